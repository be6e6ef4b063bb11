# Clauses that lean on one another, and clauses that withhold a request.

structure: |
  9* {sharing}
  4* {correction}
  1.2* {withdrawal}
  3.5* {exception}

and: 和|和|和|跟|还有|以及|与|及||
second: $t=$u {thing}
second.bare: $t=$u {device}
sharing: |
  6* $t={switch} $u={plain} $a=(on|off) $t.$a {pre}{verb.$a}{thing} ; +$u.$a {and}{second}
  2* $t={plain} $u={plain} $v={plain} $a=(on|off) $t.$a {verb.$a}{thing} ; +$u.$a (|||和){second} ; +$v.$a {and}[d:{name.$v}]
  4* $t={plain} $u={plain} $a=(on|off) $t.$a (|把){thing} ; +$u.$a {and}{second}(都|都|一起|){done.$a}
  4* $t={seat} $u={seat} $a=(on|off) $t.$a {verb.$a}({seat_zone}|{seat_zone}|){device} ; +$u.$a {and}[d:({short.$u}|{short.$u}|{name.$u})]
  1* $a=(on|off) seat_vent.$a {verb.$a}{where.seat_vent}[d:座椅通风] ; +seat_heat.$a [d:加热] ; +seat_massage.$a (|和)[d:按摩]
  1.5* $t={pane} $u=(sunroof|sunshade) $a=(on|on|off) $t.$a (|把){thing} ; +$u.$a {and}{second.bare}(都|都|){state.$a}(|到)[o:({opening}|{little})]
  1* $a=(up|down) $t=temperature $u=fan $t.$a {thing} ; +$u.$a {and}[d:{name.$u}]都{more.$a}(|[o:{little}])
  1.5* $t={seat} $u={seat} $t.set (|把){thing} ; +$u.set {and}[d:({short.$u}|{name.$u})](都|都|){to}[o:{value.$u}]
  4* $t=ac ac.on {verb.on}{thing} ; +temperature.set (||{to}|{to}|并{to})[o:{#16-32}度]
  1.5* $t=ac ac.on {verb.on}{thing} ; +fan.set (|{to})[o:{#1-8}{step}]
  2* $t={seat} $t.on {verb.on}{thing} ; +$t.set (|并|然后){to}[o:{value.$t}]
  1.5* $t=temperature temperature.set {thing}(|{to})[o:{#16-32}度] ; +fan.set [o:({#1-8}挡|最大|最小)](|[d:(风|风量)])
  1* fan.set [d:空调](|{to})[o:{#1-8}挡] ; +temperature.set (|{to})[o:{#16-32}度]
  1* $m=(cool|heat) ac_mode.on (|打开)[d:空调][m:{@mode.$m}=$m] ; +temperature.set (|{to})[o:{#16-32}度]
  2* $t={levelled_seat} $z=(driver|front) $y=(passenger|rear) $t.set [l:{place.$z}=$z]{device}(|{to})[o:{value.$t}] ; +$t.set [l:{place.$y}=$y](|{to}|的)[o:{value.$t}]
  1* $t={levelled_seat} $y={one_seat} $t.set {thing}{to}[o:{value.$t}] ; +$t.set [l:{place.$y}=$y](也是|也一样|也要)
  2* $t={seated} $a=(on|off) $b=(on|off) $z=(driver|front|rear_left) $y=(passenger|rear_right) $t.$a [l:{place.$z}=$z]{device}{done.$a.$t} ; $t.$b [l:{place.$y}=$y](|的|的){done.$b.$t}
  1* $t={seated} $a=(on|off) $y={one_seat} $t.$a {switch.terse} ; +$t.$a [l:{place.$y}=$y](|的)也(要|是|{done.$a})
  1* $t={plain} $u={plain} $a=(on|off) $t.$a {switch.terse} ; $u.$a {second}也{done.$a}
  2* $t={plain} $a=(on|off) $t.$a {verb.$a}{thing} ; +vehicle.$a {and}[d:{@feature}]
  2* $t={plain} $a=(on|off) vehicle.$a {verb.$a}[d:{@feature}] ; +$t.$a {and}{thing}
  1* $t={plain} $a=(on|off) $m={ac_mode} $t.$a {verb.$a}{thing} ; +ac_mode.$a {and}{the_mode.$m}
  .6* $a=(on|off) seat_heat.$a {verb.$a}[d:座椅] ; +wheel_heat.$a (和|跟)[d:方向盘(|的)加热]
  .4* $a=(on|off) wheel_heat.$a (|把)[d:方向盘] ; +seat_heat.$a (和|跟)[d:座椅(|的)加热](都|){done.$a}
  1.5* $t={seated} $a=(on|off) $b=(on|off) $z=(driver|front|rear_left) $y=(passenger|rear_right) $t.$a [l:{place.$z}=$z]{device}{done.$a.$t} ; $t.$b [l:{place.$y}=$y]{device}{done.$b.$t}
  1* $t={plain} $u={plain} $t.off {verb.off}{thing} ; $u.off/prohibition {second}(留着|不用关|别关|保持不动)
  1* $t={plain} $a=(on|off) $s={switch.terse} $t.$a $s ; $t.$a $s
plain: ac|window|window|sunroof|sunshade|{seat}|{seat}|{unzoned}|ambient_light|reading_light|screen|trunk|{fitting}
levelled_seat: temperature|temperature|{seat}

sorry: 不对|不对|哦不|不是|啊不|说错了|错了|不不不|呃不对|哦不对|等等|我是说|算了还是|不对不对
correction: |
  4* $t={plain} $u={plain} $a=(on|off) $t.$a {switch.terse} ; ~$u.$a {sorry}(是|是||应该是|我说的是){second}
  2* $t={plain} $u={plain} $a=(on|off) $b=(on|off) $t.$a {switch.terse} ; ~$u.$b {sorry}(|是){verb.$b}{second}
  1* $t={plain} $t.on {verb.on}{thing} ; ~$t.off {sorry}(是|是|)(关闭|关上|关掉|关)
  1* $t={plain} $t.off {verb.off}{thing} ; ~$t.on {sorry}(是|是|)(打开|开)
  3* $t={seated} $a=(on|off) $z={one_seat} $y={one_seat} $t.$a {verb.$a}[l:{place.$z}=$z]{device} ; ~$t.$a {sorry}(是|)[l:{place.$y}=$y](|的)
  4* $t={levelled} $t.set {thing}(|{to})[o:{value.$t}] ; ~$t.set ({sorry}|{sorry}|还是)(||是|改成|{to})[o:{value.$t}](||吧)
  1* $t={levelled} $t.up {thing}{more.up.$t} ; ~$t.down {sorry}(|是){more.down.$t}
  1* $t={levelled} $t.down {thing}{more.down.$t} ; ~$t.up {sorry}(|是){more.up.$t}
  1* $m={ac_mode} $n={ac_mode} ac_mode.on {verb.on}{the_mode.$m} ; ~ac_mode.on {sorry}(|是|换成)[m:{@mode.$n}=$n]
  1* $t={mover} $w={heading.$t} $v={heading.$t} $t.move {thing}往{towards} ; ~$t.move {sorry}(|是)往[w:{bearing.$v}=$v](|[o:{little}])
  .5* $t=(drive_mode|scene) $m={option.$t} $n={option.$t} $t.set {switch_to}{the_option} ; ~$t.set {sorry}(|是)[m:{@option.$t.$n}=$n]模式
  .5* phone.call 打给{contact} ; ~phone.call {sorry}(是|打给){contact}
  1* $t=(wiper|wheel_heat|energy_recovery) $t.set {thing}{to}[o:{value}] ; ~$t.set {sorry}(|还是)[o:{value}]
  1.5* navigation.go {go}[p:{destination}] ; ~navigation.go {sorry}(去|是|是去|到)[p:{destination}]
  1* music.play {play}[s:{title}] ; ~music.play {sorry}(是|放|听)[s:{title}]
  1* $t={plain} $u={plain} $a=(on|off) $t.$a/prohibition 不是(|{verb.$a}){thing} ; $u.$a 是{verb.$a}{second}
  .7* $t={plain} $u={plain} $a=(on|off) $t.$a (||我要的是|是|我说的是){verb.$a}{thing} ; $u.$a/prohibition 不是(|{verb.$a}){second}
  .4* $m=(face|cool|recirculate) $n=(feet|heat|fresh_air) ac_mode.on (要|我要的是|是|开)[m:{@mode.$m}=$m] ; ac_mode.on/prohibition (不是|不要)[m:{@mode.$n}=$n]
  .4* $m=(face|cool|recirculate) $n=(feet|heat|fresh_air) ac_mode.on (要|我要的是|是|开)[m:{@mode.$n}=$n] ; ac_mode.on/prohibition (不是|不要)[m:{@mode.$m}=$m]
withdrawal: |
  3* {terse} ; !chat (|啊|哦|哎)(算了|算了算了|算了吧|不用了|算了不用了|还是算了|当我没说|取消|等等不要了|还是不要了)
  1* $t={plain} $t.on {verb.on}{thing} ; !$t.on (|啊|哎)(算了|等等|等一下|还是)(别开了|不开了|先别开|不用开了|先不开)
  1* $t={plain} $t.off {verb.off}{thing} ; !$t.off (|啊|哎)(算了|等等|等一下|还是)(别关了|不关了|先别关|不用关了|先不关)
  1* $t={plain} $u={plain} $t.on {verb.on}{thing} ; $u.on {verb.on}{second} ; !$t.on (算了|等等){device}(不开了|就不开了|还是别开了)

rest: "[l:{@zone.rest}=rest]"
left_out: $z={one_seat} [x:{place.$z}=$z]|[x:{place.$z}=$z]|[x:{place.$z}=$z]|[x:{place.$z}=$z]|[x:{place.$z}=$z]|[x:主驾=driver]和[x:副驾=passenger]|[x:我这边=speaker]
every: "[l:(所有|全部|全车)=all]"
exception: |
  4* $t={seated} $a=(on|off) $t.$a {pre}(除了|除了|除|除开){left_out}(||以外|之外|的|外)({rest}|{rest}|{every}|){device}(都|都|全部|){done.$a.$t}
  2* $t={seated} $a=(on|off) $t.$a {pre}(|把){left_out}(以外|之外)的{device}(都|全|){done.$a.$t}
  1.5* $t={seated} $a=(on|off) $t.$a {verb.$a.$t}(除|除了){left_out}(以外|之外|外)的(|{every}){device}
  1.5* $t={seated} $a=(on|off) $t.$a 除了{left_out}{device}{rest}(都|全部){done.$a.$t}
  2* $t={seated} $a=(on|off) $t.$a ({verb.$a.$t}{every}{device}|{device}[l:(都|全)=all]{done.$a.$t})(除了{left_out}(|的)|{left_out}(|的)除外|不包括{left_out})
  3* $t={seated} $a=(on|off) $z={one_seat} $t.$a ({verb.$a.$t}{every}{device}|{device}[l:(都|全)=all]{done.$a.$t}) ; -$t.$a/prohibition (||但是|就|不过)[l:{place.$z}=$z](|的|那个)(别动|不要动|不用|不要|留着|不动|别{state.$a}|不用{state.$a}|保持不变)
  1* $t={seated} $a=(on|off) $z={one_seat} $t.$a/prohibition [l:{place.$z}=$z](|的){device}(别动|不要动|不用{state.$a}|别{state.$a}) ; $t.$a {rest}(都|全部){done.$a.$t}
  1* $t={seated} $a=(on|off) $z={one_seat} $t.$a (只|就){verb.$a}[l:{place.$z}=$z](|的){device}(|就行) ; -$t.$a/prohibition {rest}(|都)(别动|不用|不动|不用管)
  1* $t={seated} $z={one_seat} $t.on [l:{place.$z}=$z]{device}{done.on.$t} ; $t.off {rest}(|都){done.off.$t}

withheld: "{question}|{prohibition}|{condition}|{condition}|{report}"
question: |
  4* $t={switch} $a=(on|off) $t.$a/question (|||现在|看看|请问|我的|帮我看下){thing}({state.$a}了吗|{state.$a}了没|{state.$a}了没有|是{state.$a}着的吗|是不是{state.$a}了|有没有{state.$a}|{state.$a}没{state.$a}|是不是没{state.$a}|还{state.$a}着吗|{state.$a}好了吗)
  3* $t={switch} $a=(on|off) $t.$a/question ({thing}(怎么|如何|在哪|在哪里|要怎么|从哪儿){state.$a}(||啊|的)|(怎么|如何|怎样|为什么要|什么时候该|谁让你){verb.$a}{thing}|{thing}(为什么|怎么)(自己{state.$a}了|{state.$a}不了))
  2* $t={levelled} $t.set/question (|现在|当前|查一下|查询){thing}(是多少|多少|现在多少|是几|开的多少|最高能到多少|怎么调|是[o:{value.$t}]吗)
  1.5* $t={switch} $a=(on|on|off) $t.$a/question {verb.$a.$t}{thing}(费不费电|耗油吗|有什么用|安全吗|会怎么样|是按哪个键|用英语怎么说|的按钮在哪|有没有影响)
  .6* $t={plain} $u={plain} $t.on/question {verb.on}{thing} ; +$u.on/question (和|跟|还是){verb.on}{second}(哪个好|哪个省电|有什么区别|哪个更安全)
  1* $m={ac_mode} ac_mode.on/question (现在是{the_mode.$m}吗|{the_mode.$m}(是什么意思|怎么开|开了吗|有什么用|费电吗))
dont: 可别|你可别|别|不要|不要|先别|不用|不许|千万别|暂时不要|不准|先不要|请不要|不需要|我不想|我没让你
prohibition: |
  6* $t={switch} $a=(on|on|off) $t.$a/prohibition ({dont}{verb.$a.$t}{thing}|{dont}把{thing}{done.$a.$t}|{thing}(别|不要|先别|不用|先不){state.$a})
  1* $t={levelled} $a=(up|down) $t.$a/prohibition ({dont}{more.$a.$t}{thing}|{thing}(别|不要|不用|先别)(||再){more.$a.$t})
  1* $t={plain} $u={plain} $a=(on|off) $t.$a/prohibition {dont}{verb.$a}{thing} ; +$u.$a/prohibition (和|跟){second}
  .7* $t={fitting} $a=(on|off) $t.$a/prohibition {dont}{verb.$a}{thing}
  .4* $t=(drive_mode|scene) $m={option.$t} $t.set/prohibition {dont}(开|切换到|进入){the_option}
  .4* $t={mover} $w={heading.$t} $t.move/prohibition {dont}把{thing}往{towards}调
  .4* phone.call/prohibition {dont}给{contact}打电话
  .5* $m={ac_mode} ac_mode.on/prohibition {dont}(开|打开){the_mode.$m}
  1* (music.next/prohibition {dont}(切歌|换歌)|navigation.stop/prohibition ({dont}(退出|关)导航|导航{dont}(退出|关|结束))|music.pause/prohibition ({dont}(暂停|关音乐)|音乐{dont}(停|关)))
  .7* $t={plain} $t.off/prohibition {thing}(留着|保持不动|就这样|不用管|别动)
when: |
  4* (过|||等){#1-40}(分钟|分钟|秒|个小时)(后|以后|之后)(|再|帮我)
  4* (如果|要是|假如|万一|一旦)(下雨|太热|冷|天黑|堵车|有人上车|我睡着|温度超过三十度|起雾|电量低|进隧道|上高速|车停)(|了|的话)(就|就|你就|)
  4* (等|等到|)(到家|停车|下车|到公司|我上车|锁车|雨停|出隧道|到了|孩子睡着|天黑|下高速|充满电)(以后|之后|的时候|后|了再|时)(|帮我|记得|自动)
  2* (待会儿|等会儿|一会儿|过一会|等下|稍后|晚点)(再|再|)
  2* (明天早上|下午|晚上|每天|明早){#1-11}点(|半)(|帮我|自动)
  .5* (半小时后|每次上车都|下次|定时)
condition: |
  5* $t={switch} $a=(on|off) $t.$a/condition {when}{switch.terse}
  .6* $t={fitting} $a=(on|off) $t.$a/condition {when}{switch.terse}
  .4* $t=(drive_mode|scene) $m={option.$t} $t.set/condition {when}(打开|切换到){the_option}
  .4* phone.call/condition {when}给{contact}打电话
  1.5* $t={levelled} $t.set/condition {when}{level.set}
  .5* $t={plain} $a=(on|off) $t.$a/condition {thing}{when}{done.$a}
  2* $t={plain} $u={plain} $a=(on|off) $b=(on|off) $t.$a/condition {when}{switch.terse} ; $u.$b/condition (|||然后|并){verb.$b}{second}
  .5* (music.pause/condition {when}(暂停|关闭)音乐|navigation.go/condition {when}导航去[p:{destination}]|music.play/condition {when}播放[s:{title}])
somebody: 他|她|我妈|孩子|我老婆|刚才有人|教练|师傅|朋友|我儿子|他们|说明书上|视频里
says: "{somebody}(|刚才|刚刚|老是|昨天)(说|说|在喊|说要|说了句|跟我说)"
report: |
  4* $t={switch} $a=(on|off) $t.$a/report (我|我|他|她|我们|孩子|我爸)(刚才|刚刚|已经|昨天|早上|早就|忘了|上次|之前)(把{thing}{state.$a}了|{state.$a}了{thing}|{state.$a}过{thing})
  1.5* $t={switch} $a=(on|off) $t.$a/report {thing}(已经{state.$a}了|一直{state.$a}着呢|本来就是{state.$a}的|是我{state.$a}的|我{state.$a}过了|刚才{state.$a}着的)
  3* $t={switch} $a=(on|off) $t.$a/report {says}{switch.terse}
  1.5* $t={plain} $u={plain} $a=(on|off) $b=(on|off) $t.$a/report {says}{switch.terse} ; $u.$b/report {verb.$b}{second}
  1* $t={levelled} $t.set/report (我|他|她)(平时|一般|刚才|昨天|已经)(都|)把{thing}(调到|开到)[o:{value.$t}](了|的|)
