# Requests for devices. $t is the target, $a the action and $m a mode. `on` stands for `open` too, and `off` for `close`.

switch.terse: |
  14* {verb.$a.$t}{thing}
  3* {thing}{done.$a.$t}
  2* 把{thing}{done.$a.$t}
switch.any: |
  9* {verb.$a.$t}{thing}
  2* {verb.$a.$t}(一下|下){thing}
  6* (把|把|把|将){thing}(||||给我|给|帮我|也){done.$a.$t}
  5* {thing}(|||给我|帮我|为我|替我|也|可以|赶紧|需要|帮我把它|请|麻烦|先){done.$a.$t}
  1* (让|使|把|){thing}(处于|保持|变成|进入|调到|设置为|设为|切换到|设成|改为|调成){state.$a}(状态|状态||)
  .4* {verb.$a.$t}(车里|车内|车上)(|的){device}
  .3* (打|开|那个|把)(|那个){verb.$a.$t}{thing}
  .3* {verb.$a.$t}{thing}(一下|一会儿|一下下|试试)
state.on: 开启|打开|开
state.off: 关闭|关

verb.on: 打开|打开|打开|打开|打开|打开|开|开启|开启|(启动|开开|启用|开个|开下)
verb.off: 关闭|关闭|关闭|关闭|关闭|关|关掉|关掉|(关上|关了|关下|关一下)
done.on: 打开|打开|打开|打开|开启|开一下|打开一下|(开开|开|开起来|开了|开下|启动|开一开|开着|弄开|整开|开上|打开来)
done.off: 关闭|关闭|关掉|关掉|关了|关上|关一下|(关|关闭一下|关起来|关下|给关了|关一关|关掉它|关咯)
verb.on.window: "{verb.on}|{verb.on}|{verb.on}|(降下|降下|摇下|放下|落下|降)"
verb.off.window: "{verb.off}|{verb.off}|{verb.off}|(升起|升上|摇上|升|关好|关紧)"
done.on.window: "{done.on}|{done.on}|(降下来|降下|摇下来|放下来|落下来|下降|降下去|敞开|摇下去|往下降)"
done.off.window: "{done.off}|{done.off}|(升起来|升上去|升上来|摇上去|上升|升起|关好|关严|合上|摇起来|往上升)"
verb.on.sunshade: "{verb.on}|{verb.on}|{verb.on}|拉开"
verb.off.sunshade: "{verb.off}|{verb.off}|{verb.off}|(拉上|合上)"
done.on.sunshade: "{done.on}|{done.on}|拉开"
done.off.sunshade: "{done.off}|{done.off}|(拉上|合上|遮上|合起来|拉起来)"
done.off.sunroof: "{done.off}|{done.off}|(合上|关好|关严|闭合)"
done.on.trunk: "{done.on}|{done.on}|{done.on}|(升起来|抬起来|弹开|掀开)"
done.off.trunk: "{done.off}|{done.off}|(合上|盖上|放下来|关好)"
verb.on.mirror: 展开|展开|打开|张开
verb.off.mirror: 折叠|折叠|收起|关闭|收回|合上
done.on.mirror: 展开|展开|打开|张开|伸出来
done.off.mirror: 折叠|收起来|折起来|收回来|折叠起来|收了|关闭
verb.on.door_lock: 锁上|锁住|锁好|锁定|锁
verb.off.door_lock: 解锁|解开|解除
done.on.door_lock: 锁上|锁住|锁好|上锁|落锁|锁起来
done.off.door_lock: 解锁|解开|解除|解一下
done.on.child_lock: "{done.on}|{done.on}|(锁上|上锁)"
done.off.child_lock: "{done.off}|{done.off}|(解开|解锁|解除|取消)"
done.on.ambient_light: "{done.on.light}"
done.off.ambient_light: "{done.off.light}"
done.on.reading_light: "{done.on.light}"
done.off.reading_light: "{done.off.light}"
done.on.headlight: "{done.on.light}"
done.off.headlight: "{done.off.light}"
done.on.cabin_light: "{done.on.light}"
done.off.cabin_light: "{done.off.light}"
done.on.screen: "{done.on.light}"
done.off.screen: "{done.off.light}"
done.on.light: "{done.on}|{done.on}|(点亮|亮起来|亮起)"
done.off.light: "{done.off}|{done.off}|(熄灭|灭了|熄了|灭掉)"
running: ac|{seat}|{seat}|wheel_heat|wiper|fragrance|air_purifier|dashcam|hazard_light|ambient_light|mirror_heat
lamp: fog_light|low_beam|high_beam|position_light

pane.on: |
  5* (||把){thing}(开|打开|开到|打开到|开启|开个|调到|开至|留)[o:{opening}]
  2* (打开|开){thing}(|到)[o:{opening}]
  4* (||把){thing}(||稍微)(开|打开|开大|开大|打开)[o:{little}]
  2* (||把){thing}(留|开|打开|留个|开个|露)[o:(条缝|一条缝|个缝|一点缝|小缝|一道缝|点缝|缝)]
  1* (开|打开)[o:(一点|点|一半|一点点)]{thing}
  2* (||把){thing}[r:(再|再|更)](开|开大|打开)[o:({little}|{little}|{percent})]
  .5* [r:再](开|开大|打开)[o:{little}]{thing}
  2* (||把){thing}((开到|打开到)[o:(最大|最大|底|头)]|[o:(完全|彻底)]打开)
  3* {lowering.$t}
pane.off: |
  4* (||把){thing}(关|关闭|关到|关上|关闭到|关掉)[o:{opening}]
  5* (||把){thing}(||稍微)(关|关小|关上|关小|关闭|开小)[o:{little}]
  .5* {thing}(关|开|调)[o:小]
  2* (||把){thing}[r:再](关|关小|关上)[o:({little}|{little}|{percent})]
  1* (||把){thing}(关到[o:(底|头)]|[o:(完全|彻底)]关(闭|上))
  4* {raising.$t}
lowering: (||把){thing}(拉开|滑开|打开)[o:({little}|{opening})]
raising: (||把){thing}(合上|拉上|关上)[o:({little}|{opening})]
lowering.window: |
  4* (||把){thing}(降|降下|往下降|下降|摇下|放下|降低|往下|调低|放低|降下来|往下调)[o:({little}|{little}|{opening})]
  2* (||把){thing}(降|下降|摇|放)到[o:(底|最低|最下面|一半)]
  1* {thing}[r:再](降|往下降|往下|低)[o:{little}]
raising.window: |
  4* (||把){thing}(升|升起|往上升|上升|摇上|升高|往上|调高|抬高|升上去|往上调)[o:({little}|{little}|{opening})]
  2* (||把){thing}(升|上升|摇)到[o:(顶|最高|最上面|头|底)]
  1* {thing}[r:再](升|往上升|往上|高)[o:{little}]

to: 调到|调到|调到|调到|调成|调为|开到|设为|设置为|调至|(设置到|设置成|设定|设定为|设置|调整到|调节到|调节为|调整为|改成|改为|打到|设成|设到|调|开|换成|变成|为|到|弄到|放到|定在|切换到|保持在|给到)
level.set: |
  12* (||||把|将){thing}(||||||||||给我|帮我|也){to}[o:{value.$t}]
  6* {thing}[o:{value.$t}]
  1.5* (||把){thing}(升到|降到|加到|减到|调高到|调低到|调大到|调小到|提高到|降低到|增加到|减小到|升至|降至|减小成|增大为)[o:{value.$t}]
  1* (设置|调节|调整|调){thing}(为|到|至|)[o:{value.$t}]
  .6* ({to}|)[o:{value.$t}](|的){device}
  .7* (|把){thing}从{value.$t}(调到|改成|升到|降到|换成)[o:{value.$t}]
  3* {own.$t}
own: (打开|开|开启){thing}(|||到|至)[o:{value.$t}]
own.temperature: |
  3* {where.$t}(|{to})[o:{#16-32}度]
  1* [d:空调]{seat_zone}(|[d:温度])(|{to})[o:{value.$t}]
own.fan: |
  4* {where.$t}[d:空调](|{to}|开到)[o:({#1-9}{step}|{#1-9}{step}|最大挡|最小挡|最大风)]
  1* (|开)[o:({#1-7}挡|最大|最小)][d:(风|风量|风速)]
own.volume: "{device}(|{to})[o:{value.$t}]"
level.up: "{level.moved}"
level.down: "{level.moved}"
level.moved: |
  9* (|||把){thing}(||||||||给我|帮我|稍微|[r:再]|[r:再]){more.$a.$t}[o:{little}]
  4* (|||把){thing}{more.$a.$t}(|||一下)
  4* (|||把){thing}(||||[r:再]){more.$a.$t}[o:{move.$t}]
  3* {thing}(|||[r:再]|稍微){adjective.$a.$t}[o:{little}]
  3* {more.$a.$t}(||||一下|[o:{little}]){thing}
  1* (|把){thing}(|给我|给){notch.$a}[o:{move.$t}]
  .6* {more.$a.$t}{thing}[o:({move.$t}|{little})]
  1.5* {bare.$a.$t}
notch.up: 加个|升个|提个|涨个|上调个
notch.down: 降个|减个|压个|下调个|低个
more.up: 调大|调大|调高|调高|加大|增大|提高|增加|(开大|加|升高|往上调|加强|调强|上调|往大调|提升|弄大)
more.down: 调小|调小|调低|调低|减小|降低|(开小|减|关小|往下调|减弱|调弱|下调|减少|往小调|降|弄小)
more.up.temperature: 调高|调高|调高|升高|提高|(上调|往上调|升|加|调热|调暖|增加|提升|上升|打高|开高)
more.down.temperature: 调低|调低|调低|降低|降低|(下调|往下调|降|减|调冷|调凉|下降|减少|打低|开低)
more.up.volume: "{more.up}|{more.up}|{more.up}|(放大|开响|调响)"
more.down.volume: "{more.down}|{more.down}|{more.down}|(放小|调轻|压低)"
adjective.up: 大|大|高|强
adjective.down: 小|小|低|弱
adjective.up.temperature: 高|高|热|暖和
adjective.down.temperature: 低|低|冷|凉快
bare: "{thing}{more.$a.$t}"
bare.up.temperature: (升温|升升温|加温|(|[r:再])(暖和|热|暖)[o:{little}]|(调高|升高|升温)[o:{#1-4}度])
bare.down.temperature: (降温|降降温|(|[r:再])(凉快|冷|凉)[o:{little}]|(调低|降低|降温)[o:{#1-4}度])
bare.up.fan: "[d:(空调|暖风|冷风|冷气|暖气)](开大|调大|加大|大)(|[o:{little}]|[o:{little}])"
bare.down.fan: "[d:(空调|暖风|冷风|冷气|暖气)](开小|调小|关小|小)(|[o:{little}]|[o:{little}])"
bare.up.volume: (|[r:再])(大[d:声][o:{little}]|大[o:点][d:声]|响[o:{little}])|[d:(音乐|歌)](放大|开大|大)[o:{little}]
bare.down.volume: (|[r:再])(小[d:声][o:{little}]|小[o:点][d:声]|轻[o:{little}])|[d:(音乐|歌)](放小|关小|小)[o:{little}]

ac_mode: cool|heat|recirculate|fresh_air|defrost|auto|face|feet|natural|(max_cool|max_heat)|(eco|comfort|compressor)|(windshield|swing|sync|compressor)
the_mode: "[m:{@mode.$m}=$m](|||模式)"
the_mode.comfort: "[d:空调][m:舒适=comfort]模式"
the_mode.auto: "[d:空调](||的)[m:(自动|auto|AUTO)=auto](模式|模式|)|[m:(自动|auto)=auto][d:空调](||模式)"
the_mode.eco: ([d:空调]|[d:空调]|)[m:(节能|经济|eco)=eco]模式
the_mode.defrost: |
  3* [m:{@mode.defrost}=defrost](|||模式|功能)
  3* ([l:前=front]|[l:后=rear])(|[d:(挡风玻璃|窗|挡|风挡|玻璃|挡风)])[m:(除霜|除雾)=defrost]
  1* ([l:前=front]|[l:后=rear])[m:(挡风加热|挡风玻璃加热|风挡加热|挡加热|窗加热)=defrost]
  1* [d:(挡风玻璃|玻璃|车窗|空调)][m:(除霜|除雾)=defrost]
  .3* [l:前=front][l:后=rear][m:(除霜|除雾)=defrost]
moded: "{where.ac_mode}{the_mode.$m}|{where.ac_mode}{the_mode.$m}|{where.ac_mode}{the_mode.$m}|{conditioned.$m}"
conditioned: "{where.ac_mode}[d:空调](|||的){the_mode.$m}"
conditioned.comfort: "{the_mode.$m}"
conditioned.auto: "{the_mode.$m}"
conditioned.eco: "{the_mode.$m}"
conditioned.defrost: "{the_mode.$m}"
switch_to: 切换到|切换成|改成|调到|调成|换成|改为|设置为|切换为|调为|开到|(切到|切|换|设为|打到|用|进入|开始|来点|使用)
mode.on: |
  8* {verb.on}{moded}
  4* {switch_to}{the_mode.$m}
  3* (|把){moded}(||||给我){done.on}
  2* (|把){where.ac_mode}[d:(空调|空调|空调模式)]({switch_to}|开|)[m:{@mode.$m}=$m](|模式)
  1.5* {moded}
  2* $m=(face|face|feet|windshield) (||[d:空调]|[d:风]|让[d:风]|[d:出风口])[m:{aimed.$m}=$m]
  1* $m=(feet|feet|windshield) (||{switch_to}|打开|[d:空调]|[d:风向]{switch_to})[m:(吹脸|吹面)=face](||和|加)[m:{@mode.$m}=$m](||模式)
mode.off: |
  8* ({verb.off}|{verb.off}|{verb.off}|(取消|退出|停止|结束)){moded}
  5* (|把){moded}(||||给我){done.off}
  1* (不要|不用|不需要){the_mode.$m}了
  .6* $m=(face|feet) (别|不要|不用)(|再)[m:({@mode.$m}|{aimed.$m})=$m]了
aimed.face: (对着|朝着|朝|往|冲着|对准)(人|脸|我|头|面部|脸上|上半身)吹|吹(脸|面|我|人|头)
aimed.feet: (对着|朝着|朝|往|冲着)(脚|腿|脚下|下面|脚部|下)吹|吹(脚|腿|下面)
aimed.windshield: (对着|朝着|朝|往)(玻璃|窗户|挡风玻璃|车窗)吹|吹(窗|玻璃)

special: |
  2* sunroof.tilt {pre}((|把)[d:天窗](翘起|翘起来|翘一下|起翘|上翘|翘起通风|后面翘起来|调到翘起)|翘起[d:天窗]){post}
  2* door_lock.on {pre}(锁[d:车]|锁[d:门]|(锁上|锁好){where.door}[d:车门]|(|把){where.door}[d:(车门|门)](锁上|上锁|锁好|落锁|锁了|锁住)|把[d:车]锁(上|了|好)|落[d:锁]|上[d:锁]){post}
  .4* $t=(door|door|window|trunk) $t.off {verb.off}{device} ; door_lock.on (||然后|并|再)(上[d:锁]|落[d:锁]|锁[d:车]|锁上|锁好)
  .2* door_lock.off (解[d:锁]|开[d:锁]|[d:车门]解锁) ; door.on (||然后|并|再)(开|打开)[d:(门|车门)]
  2* door_lock.off {pre}(解[d:锁]|解锁[d:(车辆|车)]|解锁{where.door}[d:车门]|(|把){where.door}[d:(车门|门)](解锁|解一下锁)|开[d:锁]){post}
  1* door_lock.off {pre}((打开|开|开一下)[d:{name.door_lock}]|(|把)[d:({name.door_lock}|锁)](打开|开开|开一下)){post}
  1* door_lock.on {pre}((关上|关闭|关)[d:{name.door_lock}]|(|把)[d:({name.door_lock}|锁)](关上|关好)){post}
  3* $t={stoppable} $t.stop {pre}({thing}(|快|赶紧|先){halt}|(停止|暂停|中止)(|{verb.on.$t}|{verb.off.$t}){thing}|(让|叫){thing}{halt}){post}
  1* $t={stoppable} $t.stop (|哎呀|啊)({thing}{catches}{victim}了|{victim}被{thing}{catches}了)(||快{halt})
  2* $t=wiper $a=(up|down) wiper.$a {pre}(|把){thing}(|[r:再]){pace.$a}(|[o:{little}]|[o:{little}]|[o:一挡]){post}
  2* volume.mute {pre}(静音|静音一下|(打开|开启|设为|调成)静音(|模式)|(|把)[d:{name.volume}](关掉|关了|关闭|静音)|(关闭|关掉)[d:{name.volume}]){post}
  2* volume.unmute {pre}((取消|解除|关闭|退出)静音|(恢复|打开|开启)[d:{name.volume}]|(|把)[d:{name.volume}](打开|恢复)|别静音了){post}
  3* $t={running} $t.off {pre}({thing}(不要了|不用了|不用开了|不用开着了|别开着了|停了|停掉|停一下|可以停了|不需要了|停止|取消)|(停止|取消|结束|退出|停掉){thing}|(不要|不用|不需要){thing}了){post}
  1.5* seat_heat.on {pre}([d:加热](一下|下|){where.seat_heat}[d:(座椅|座位)]|(给|把){where.seat_heat}[d:(座椅|座位)][d:加热](一下|)|{where.seat_heat}[d:座椅](打开|开|开启)[d:加热]){post}
  1.5* $t={seat} $a=(on|off) $t.$a {pre}{verb.$a}{seat_zone}[d:{short.$t}]{post}
  1.5* $t={seat} $t.on {pre}{thing}{post}
  1* $t=(window|window|door|reading_light|{seat}) $a=(on|off) $t.$a {pre}(|把){device}[l:(全部|全|都|全都|统统)=all]{done.$a.$t}{post}
  1* $t=(window|window|{seat}) $a=(on|off) $z=(front|rear|left|right) $t.$a {pre}(|把)[l:{place.$z}=$z](|的){device}(都|全部|全都){done.$a.$t}{post}
  .5* $t=(sunroof|sunshade) $a=(on|off) $t.$a {pre}{device}[o:(全|全部|完全)]{state.$a}{post}
  1* $t={lamp} $t.on {pre}(|(灯光|车灯|大灯))(切换到|切换成|换成|改成|切换为|调成)[d:{name.$t}]{post}
  .5* screen.off {pre}(息|熄|关|黑)[d:屏]{post}
  1* $t={seated} $a=(on|off) $t.$a {pre}{verb.$a.$t}{device}{seat_zone}{post}
stoppable: window|window|window|sunroof|sunroof|sunshade|door|trunk|frunk|charge_port|fuel_cap|mirror
halt: 停|停下|停一下|停住|停止|停下来|暂停|别动了
catches: 夹到|夹住|夹着|卡住|挤到|压到
victim: 手|手指|头|头发|胳膊|脚|孩子|衣服
pace.up: 调快|加快|快|开快|加速|调大|刮快
pace.down: 调慢|减慢|慢|放慢|减速|调小|刮慢
short.seat_heat: 加热
short.seat_vent: 通风
short.seat_massage: 按摩

so: 有点|太|好|有点儿|有些|真|特别|很
complaint: |
  3* temperature.up/complaint (||我|车里|我觉得|感觉|哎呀){so}(冷|冷|凉|冻)(||了|啊)
  3* temperature.down/complaint (||我|车里|我觉得|感觉|哎呀){so}热(||了|啊)
  1* temperature.up/complaint (冻死我了|冷死了|[d:(温度|空调)]{so}(低|冷|凉)(|了))
  1* temperature.down/complaint (热死我了|热死了|[d:(温度|空调温度)]{so}高(|了))
  2* fan.down/complaint [d:{name.fan}]{so}(大|猛|强)(|了)
  1.5* fan.up/complaint [d:{name.fan}]({so}(小|弱)(|了)|不够大)
  2* volume.down/complaint ({so}吵(|了)|吵死了|[d:{name.volume}]{so}(大|响|高)(|了))
  1.5* volume.up/complaint [d:{name.volume}]({so}(小|轻|低)(|了)|听不清|不够大)
  2* ac_mode.on/complaint (|[d:(玻璃|挡风玻璃|窗户)]|[l:前=front][d:挡风玻璃]|[l:后=rear][d:玻璃])(|有点|都)[m:(起雾|有雾|结霜|上雾)=defrost]了
