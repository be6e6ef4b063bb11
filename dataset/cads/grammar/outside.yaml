# What the command table cannot express, with many near misses.

outside: |
  14* $a=(on|off) $t=feature vehicle.$a {pre}{switch.any}{post}
  .8* $a=(on|off) vehicle.$a {pre}({unfold.$a}[d:{lid}]|(|把)[d:{lid}]{unfold.$a}){post}
  9* $a=(set|up|down) $t=feature_level vehicle.$a {pre}{outside.$a}{post}
  6* $t=movable $w={heading.$t} vehicle.move {pre}{moving}{post}
  1.5* vehicle {pre}((设置|调节|调整|修改|配置|更改|设定)(|一下){setting}|{setting}(|帮我)(设置|调节|调整|配置|改)一下){post}
  10* {styling}
  .7* vehicle (|查询|查一下|看看|看一下|告诉我|现在)(能耗|车速|保养时间|机油|车况|电池温度|平均油耗)(||是多少|怎么样|正常吗)
  1* other (({@jieba.noun}|{@jieba.idiom}|{@jieba.proper})(是什么|是什么意思|怎么写|用英语怎么说|多少钱)|({@singer}|{@jieba.person})(是谁|多大了|是哪里人)|{@dish}(怎么做|的做法|热量高吗)|{@song}是谁唱的)
outside.terse: |
  12* $a=(on|on|off) $t=feature vehicle.$a {switch.terse}
  3* $a=(set|up|down) $t=feature_level vehicle.$a {outside.$a}
  1.5* $t=movable $w={heading.$t} vehicle.move {moving}
  2.5* {styling}

lid: 尾翼|冰箱|小桌板|踏板|幕布|拖车钩|{@jieba.noun}
unfold.on: 展开|伸出|弹出
unfold.off: 收起|收回|合上|收
name.feature: |
  14* {@feature}
  3* (座椅|仪表|车机|冰箱|出风口|尾翼|引擎盖|遮阳板|手套箱|桌板|发动机|转向灯|尾灯)
  2* ({@jieba.verb}|{@jieba.noun}|{@jieba.adjective})(模式|模式|模式|功能|辅助|提醒|监测)
  1* {@jieba.noun}(灯|加热|通风|锁|盖|门|镜)
  1* ({@jieba.verb}|驻车|离车|行车|智能|自动){@jieba.verb}
  2* $u={switch} {name.$u}(自动{@jieba.verb}|(开启|未关|关闭)(预警|提醒|警示|提示)|提醒|提示音|联动|记忆|感应|延时|自动调节|自适应|保护|维修模式|自清洁|手动模式|防夹|随速调节)
  1* $m=(defrost|defrost|recirculate|fresh_air) (自动|智能|自动|远程|定时|隧道自动)(|||{@jieba.noun}){@mode.$m}
  1* (儿童座椅|扶手|脚托|腿托|杯架|脚垫|安全带|电池|头枕|杯托|小桌板)(加热|通风|按摩|制冷|风扇)
name.feature_level: |
  10* {@feature_level}
  3* (阅读灯|大灯|按键|顶灯|{@jieba.noun}灯)(|的)亮度
  2* (提示音|铃声|耳机|车外|车外扬声器|报警|按键|麦克风)(|的)(音量|声音)
  1* (冰箱|电池|杯架|扶手|靠背|脚托|保温箱|头枕|热水器)(|的)(温度|加热)
  1* 冰箱(||温度)
  1* (远光灯|近光灯|大灯|尾门|悬架|阅读灯)
  .5* (天幕|车窗|玻璃|天窗)(|的)(透明度|透光度|颜色深浅|遮光等级)
where.feature: "{seat_zone}|||||||"
where.feature_level: "{seat_zone}|||||||||"
value.feature_level: "{value.volume}|{value}|{percent}|(最亮|最暗|{#1-60}度|{#1-60}(秒|分钟))"
move.feature_level: "{move.volume}|{move}"
more.up.feature_level: "{more.up}|{more.up}|(调亮|调快|调远|调长)"
more.down.feature_level: "{more.down}|{more.down}|(调暗|调慢|调近|调短)"
outside.set: (|把){thing}({to}|{to}|)[o:{value.$t}]
outside.up: "{outside.moved}"
outside.down: "{outside.moved}"
outside.moved: (|把){thing}{more.$a.$t}(|[o:{little}]|[o:{little}]|[o:{move.$t}])|{more.$a.$t}{thing}

name.movable: "{@movable}|{@movable}|(屏幕|屏|后视镜|方向盘|出风口)"
where.movable: "{seat_zone}||"
setting: $u=(window|sunroof|mirror|headlight|ambient_light|screen|wiper|door_lock|fragrance|dashcam|trunk) {side}{name.$u}|{side}{name.$u}|{@feature}|{@movable}

name.style: |
  5* {@feature_choice}
  2* (按摩|按摩模式|座椅按摩|座椅按摩模式|氛围灯|氛围灯模式|香氛)
  2* ({@feature}|{@jieba.noun})(|模式|风格|类型|方式|效果)
where.style: "{seat_zone}|||||||"
manner: "[m:({@jieba.noun}|{@jieba.verb}|{@jieba.adjective}|{@jieba.adjective}|{@jieba.noun}{@jieba.verb}|(腰部|背部|全身|波浪|脉冲|呼吸|律动|手动))=other](|模式)"
styling: |
  6* $t=style vehicle.choose (|把){thing}{switch_to}{manner}
  2* $t=style vehicle.choose (切换|设置|调整|更换){thing}(到|为|成){manner}
  1* $t=style vehicle.choose ({thing}{manner}|{switch_to}{manner}的{device})
  1* vehicle.choose (|把)[d:{@feature_choice}]{switch_to}[m:(标准|舒适|运动|自动|经济|自定义|红色|夜间)=other](|模式)
  1* vehicle.next ((换个|换一个|切换下一个)[d:{@feature_choice}]|[d:{@feature_choice}](换一个|换一种))
  1* vehicle.choose (|把)[d:(天幕|座椅通风|座椅加热|屏幕亮度|车门|后视镜|远光灯|尾门|遮阳帘|方向盘加热)]({switch_to}|)[m:(自动|auto|手动)=other](||模式|挡)
  2* $t=feature vehicle.on {switch_to}[d:({@jieba.noun}|{@jieba.verb})模式]

# Stray words and broken-off speech, as an open microphone hears them.
stray: "{@jieba.noun}|{@jieba.verb}|{@jieba.adjective}|{@jieba.verb}|(我|你|他|我们|那个|这个|就是|然后|了|的|啊|嘛|不是|没有|还有|都|在|去|到|说|要|吧|呢|好|什么|怎么|一下|一个|看|走|来|开|关|放|听)"
noise: |
  6* chat {stray}{stray}(|{stray})(|{stray})(|{stray}{stray})
  2* chat (|{stray}){stray}(车窗|空调|导航|音乐|后备箱|车门|温度|声音|座椅|大灯|歌|天窗|雨刮){stray}(|{stray}{stray})
  3* {@written.chat} & {@written.chat}
  1* chat {pre}(把|调到|调一下|那个|我想|给我|设置成)
