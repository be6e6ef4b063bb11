# Clauses that lean on the turn before, and requests that lack their amount. Each opens its row.

follow_up: |
  3* $a=(on|off|off) it.$a {lead}{bare_verb.$a}{post}
  1.5* $a=(on|off) it.$a {lead}{seat_zone}(也|也|也给我|也帮我|){done.$a}{post}
  .5* $a=(on|off) it.$a {lead}[l:(全部|全|都|全都)=all]{done.$a}{post}
  1* $a=(on|off) it.$a {lead}[r:再]{short_verb.$a}[o:({little}|{little}|{percent})]{post}
  4* it.set {lead}({to}|改成|改成|换成|还是|)[o:{any_value}](|||吧|就行|好了)
  1* it.set {lead}{seat_zone}(改成|换成|调到|也|)[o:({#16-32}|{#1-3}{step})]{post}
  6* $a=(up|down) it.$a {lead}(||||||{seat_zone})([r:再]|[r:再]|[r:再]|[r:更]|稍微|)(||调|开|往)[w:{way_of.$a}][o:({little}|{little}|{little}|{move})]{post}
  1* $a=(up|down) it.$a {lead}(|[r:再])(调[w:{way_of.$a}]|[w:{move_of.$a}][o:({little}|{move}|{#1-5})]){post}
  1* it.move {lead}(||||{seat_zone})([r:再]|[r:再]|稍微|)(往|往|向|朝|靠)([w:前=forward]|[w:后=backward]|[w:前=forward]|[w:后=backward]|[w:左=left]|[w:右=right])(||||调|挪|移)([o:{little}]|[o:{little}]|[o:{move}]|){post}
  3* it.same {lead}({seat_zone}|{seat_zone}|{seat_zone}|[l:我=speaker]|给[l:我=speaker]|[l:(我这边|俺)=speaker])(也要|也要|也是|也一样|也来一个|也这样|也需要|同样|一样|也弄一下){post}
  .5* it.same (还有|那){seat_zone}(|呢)
  1* it.same {lead}[r:再](来|多|调)[o:{little}]{post}
  3* it.yes (||||嗯|好|对|是的)(确认|确认|确定|是的|好的|可以|对|没错|我确定|执行|同意|是|好|行|继续执行)(||||吧|了)
  3* it.no (||||嗯|哦|那)(取消|取消|不用了|算了|不要|不要了|不|不是|别|先不要|不用|不了|否|不确认|不同意|不可以|不行|不对)(||||吧|谢谢)
  3* it.pick {lead}(|||选|选择|就|我要|要|去|导航到|播放|就要)[o:第({#1-10}|{#1-5})](个|个|个|条|项|家|首)(|||吧)
  .6* it.pick {lead}(||选|就)[o:(最后一|最后|倒数第{#1-3})](个|个|条|那个)(|||吧)
lead: "||||||||那|那就|嗯|还是|帮我|给我|好"
bare_verb.on: 打开吧|开吧|把它打开|再打开|重新打开|打开它|开起来|开开吧|还是开着吧
bare_verb.off: 关掉|关掉|关了|关闭|关上|把它关了|把它关掉|关掉它|关一下|关
any_value: "{#16-32}|{#16-32}|{#0-40}|{#1-7}{step}|{#1-3}{step}|{percent}|一半|{top}|{bottom}|二十(一|二|三|四|五)点五"
way_of.up: 高|高|高|大|大|大|强|快|亮|上
way_of.down: 低|低|低|小|小|小|弱|慢|暗|下
move_of.up: 加|升
move_of.down: 减|降

unfinished: |
  4* $t={levelled} $t.set {pre}((调|调节|调整|设置|改)(一下|一下|下|){thing}|(|把){thing}(调|调节|调整|改)一下|(|把){thing}(调到|调成|设为)){post}
  1* ac_mode.on {pre}(换|切换|调|改)(个|一下|)[d:空调]模式{post}
  1* navigation.go (|帮我|我要)(导航去|导航到|带我去)(||一个地方|个地方)
