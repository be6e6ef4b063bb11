# What the command table cannot express, with many near misses.

outside: |
  14* $a=(on|off) $t=feature vehicle.$a {pre}{switch.any}{post}
  .8* $a=(on|off) vehicle.$a {pre}({unfold.$a}[d:{lid}]|(|把)[d:{lid}]{unfold.$a}){post}
  9* $a=(set|up|down) $t=feature_level vehicle.$a {pre}{outside.$a}{post}
  7* vehicle {pre}{moving}{post}
  5* vehicle {pre}{page}{post}
  7* vehicle {pre}{styling}{post}
  1.5* vehicle {status}
  9* {elsewhere}
outside.terse: |
  12* $a=(on|on|off) $t=feature vehicle.$a {switch.terse}
  3* $a=(set|up|down) $t=feature_level vehicle.$a {outside.$a}
  2* vehicle {moving}
  2* vehicle {styling}
  1* {elsewhere}

lid: 尾翼|冰箱|小桌板|踏板|幕布|拖车钩|{@jieba.noun}
unfold.on: 展开|伸出|弹出
unfold.off: 收起|收回|合上
name.feature: |
  14* {@feature}
  3* (蓝牙|热点|无线充电|座椅|仪表|车机|冰箱|全景影像|抬头显示|WiFi|出风口|尾翼|童趣灯|引擎盖|遮阳板|手套箱|桌板|发动机|自动大灯|自动雨刮|转向灯|尾灯)
  2* ({@jieba.verb}|{@jieba.noun}|{@jieba.adjective}|运动|露营|休息|宠物|哨兵|洗车|雪地|影院|夜间)(模式|模式|模式|功能|辅助|提醒|监测)
  1* {@jieba.noun}(灯|加热|通风|锁|盖|门|镜)
  1* ({@jieba.verb}|驻车|离车|行车|智能|自动){@jieba.verb}
  2* $u={switch} {name.$u}(自动{@jieba.verb}|(开启|未关|关闭)(预警|提醒|警示|提示)|提醒|提示音|联动|记忆|感应|延时|自动调节|自适应|保护|维修模式|自清洁|手动模式|防夹|随速调节)
  1* $m=(defrost|defrost|recirculate|fresh_air) (自动|智能|自动|远程|定时|隧道自动)(|||{@jieba.noun}){@mode.$m}
  1* (儿童座椅|扶手|脚托|腿托|杯架|脚垫|安全带|电池|头枕|杯托|小桌板)(加热|通风|按摩|制冷|风扇)
name.feature_level: |
  10* {@feature_level}
  3* (屏幕|中控屏|仪表|氛围灯|阅读灯|大灯|副驾屏|显示屏|HUD|按键|顶灯)(|的)亮度
  4* (导航|通话|电话|语音|播报|提示音|铃声|助手|耳机|外放|蓝牙通话|导航播报|车外|报警|按键)(|的)(音量|声音)
  1* (冰箱|电池|杯架|扶手|靠背|脚托|保温箱|头枕|热水器)(|的)(温度|加热)
  1* 冰箱(||温度)
  1* (远光灯|近光灯|大灯|座椅|方向盘|后视镜|头枕|尾门|悬架|屏幕|氛围灯|香氛|阅读灯)
  .5* (天幕|车窗|玻璃|天窗)(|的)(透明度|透光度|颜色深浅|遮光等级)
where.feature: "{seat_zone}|||||||"
where.feature_level: "{seat_zone}|||||||||"
value.feature_level: "{value.volume}|{value}|{percent}|(最亮|最暗|{#1-60}度)"
move.feature_level: "{move.volume}|{move}"
more.up.feature_level: "{more.up}|{more.up}|调亮"
more.down.feature_level: "{more.down}|{more.down}|调暗"
outside.set: (|把){thing}({to}|{to}|)[o:{value.$t}]
outside.up: "{outside.moved}"
outside.down: "{outside.moved}"
outside.moved: (|把){thing}{more.$a.$t}(|[o:{little}]|[o:{little}]|[o:{move.$t}])|{more.$a.$t}{thing}

side: $z={zone} {place.$z}||
part: "{side}({@movable}|{@movable}|座椅|靠背|屏幕|屏|后视镜|方向盘)"
direction: 前|后|上|下|左|右|前面|后面|左边|右边|中间|主驾|副驾|我这边|里|外
moving: |
  6* (|把){part}(往|向|朝){direction}(|调|移|挪|滑|移动|滑动|调节|转|靠|调整)(||一点|一些|点|{#1-30}(度|厘米)|一下)
  2* (|把){part}(调|移|滑|移动|滑动|转|)到(最前|最后|最高|最低|中间|最前面|最后面|这边|那边|左边|右边|原位)
  3* (|把){part}(放倒|放平|调直|抬高|降低|升高|复位|收起来|立起来|躺下|前移|后移|调高|调低|转过来|翻起来|滑过来|回去|归位|调一下)(|||一点)
  1* (调节|调整|移动|放倒|升高|降低|操作|旋转|控制|暂停调节){part}
subject: |
  5* $u=({switch}|{switch}|{levelled}) {side}{name.$u}
  1* $m={ac_mode} (|空调){@mode.$m}
  3* ({@feature}|{@feature_level}|{part})
  1* (灯光|座椅|车辆|系统|声音|导航|显示|驾驶|语音)
setting: $u=(window|sunroof|mirror|headlight|ambient_light|screen|wiper|door_lock|fragrance|dashcam|trunk) {side}{name.$u}|{side}{name.$u}|{@feature}|{part}
sheet: 设置|设置页面|设置界面|界面|页面|设置页|调节界面|控制面板|菜单|的设置|的设置项|选项|控制页面|调节页
page: |
  5* ({verb.on}|{verb.on}|{verb.off}|进入|显示|退出|切到|看一下|调出|跳转到){subject}{sheet}
  3* (|把){subject}{sheet}(||给我|帮我)({done.on}|{done.off}|调出来|给我看看|找出来)
  1.5* (设置|调节|调整|修改|配置|更改|设定)(|一下){setting}
  1* {setting}(|帮我)(设置|调节|调整|配置|改)一下
  .6* (修改|调整|改一下|想调){subject}(的|的那个|){sheet}(|帮我|给我)(打开|开一下|看看)
  .5* {subject}({done.on}|{done.off})(设置页面|设置界面|设置页)
colour: 红色|蓝色|绿色|紫色|黄色|白色|粉色|橙色|暖色|冷色|彩色|冰蓝色
manner: ({@jieba.noun}|{@jieba.verb}|{@jieba.adjective}|{@jieba.noun}{@jieba.verb})(模式|模式|)
styling: |
  3* (|把){side}(氛围灯|氛围灯颜色|氛围灯的颜色|灯光|颜色|阅读灯){switch_to}({colour}|{colour}|{manner}|呼吸模式|随音乐律动)
  4* ((|把){side}(按摩|按摩模式|座椅按摩|座椅按摩模式){switch_to}|(切换|设置|调整)(按摩|按摩模式|座椅按摩)(到|为|成))({manner}|(腰部|背部|肩部|全身|臀部|颈部|波浪|脉冲|猫步|蝶形)(|模式|放松|按摩|舒缓))
  2* (|把){side}(雨刮|大灯|车灯|天幕|座椅通风|座椅加热|屏幕亮度|车门|后视镜|远光灯|尾门|遮阳帘|方向盘加热)({switch_to}|)(自动|auto|自动模式|手动|手动模式|自动挡)
  3* (|把)(驾驶模式|模式|能量回收|悬架|转向|音效|主题|壁纸|香氛|香氛味道|屏幕|仪表|出风口模式|{@feature}){switch_to}({manner}|运动|舒适|标准|运动模式|舒适模式|自定义|夜间模式|深色)
  2* {switch_to}(运动|舒适|标准|越野|雪地|纯电|混动|白天|黑夜|夜间|护眼|自定义|露营|{@jieba.noun})模式
  1* (|把){side}(屏幕|中控屏|氛围灯|阅读灯|仪表|灯光)((|调)(亮|暗)(一点|点|一些)|(太|有点)(亮|暗|刺眼)(|了)|调到最(亮|暗))
  .5* (|把){side}出风口(往|向|朝){direction}(调|转|偏|拨)(|一点)
status: (|查询|查一下|看看|看一下|告诉我|现在)(胎压|电量|续航|剩余里程|油量|总里程|能耗|车速|保养时间|机油|充电进度|车况|电池温度|车外温度|平均油耗)(||是多少|还有多少|怎么样|正常吗)

day: 今天|明天|后天|周末|这几天|下周|今晚|现在|{#1-12}月{#1-28}(号|日)|{#1-28}号|下午{#1-6}点|未来{#2-7}天
contact: "{@jieba.person}|{@jieba.person}|(妈妈|老婆|爸爸|老公|老板|客服)|{@jieba.organisation}(|客服)|{#100-99999}"
episode: "|||第{#1-40}集|最新一集|大结局|第{#1-5}季"
elsewhere: |
  3* weather (||查一下|帮我查查|我想知道|看看)({day}|{day}{@jieba.place}|{@jieba.place}{day}|{@jieba.place}|去{@jieba.place})(|的)(天气|天气怎么样|温度|气温多少|多少度|冷不冷|热不热|会下雨吗|风大吗|空气质量|最高温度|要带伞吗|穿什么)
  3* phone {pre}((打电话给|打给|呼叫|拨打|联系|拨通){contact}(||的电话|的号码)|给{contact}(打电话|打个电话|发消息|回个电话|发个微信))
  3.5* video {pre}((我要看|我想看|看|看一下){@show}{episode}|(播放|放|打开|来个|搜索)((电影|电视剧|动画片|综艺|视频){@show}{episode}|{@show}(电影|电视剧|动画片|的视频|第{#1-40}集)|{@show}{episode})|(看|播放|来点|有没有)({@jieba.person}|{@jieba.place}|{@music_style})的(电影|电视剧|视频|纪录片|直播))
  3* radio {pre}((播放|我想听|我要听|收听|来一段|打开|放){@programme}{episode}|(播放|我想听|来段|讲个|放个)((相声|评书|小说|有声书|故事|广播剧|小品)({@jieba.idiom}|{@jieba.proper})|({@jieba.person}|{@jieba.noun})的(相声|评书|故事|脱口秀|新闻|有声书))|(打开|播放|调到|切换到|收听)(FM|fm|调频|AM|调幅)({#87-107}|{#87-99}点{#1-9})(|兆赫)|(打开|关闭|播放|搜索|扫描|收藏|刷新)(|本地|在线|{@jieba.place})(电台|收音机|广播|新闻|频道))
  1.5* other {pre}({verb.on}|{verb.off}|退出){@app}
  1.5* other (({@jieba.noun}|{@jieba.idiom}|{@jieba.proper})(是什么|是什么意思|怎么写|用英语怎么说|多少钱)|({@singer}|{@jieba.person})(是谁|多大了|是哪里人)|{@dish}(怎么做|的做法|热量高吗)|{@song}是谁唱的)
  1.5* maps ((|查一下|看看)(到|去|离){destination}(还有多远|要多久|堵不堵|还要多长时间|的路况)|(删除|取消|清空|查看|收藏)(途经点|这个地址|当前位置|导航记录|家的地址)|{pre}(|把)(导航|地图)(播报|语音|播报模式){switch_to}(简洁|详细|静音|极简|标准)(|模式))

# Stray words and broken-off speech, as an open microphone hears them.
stray: "{@jieba.noun}|{@jieba.verb}|{@jieba.adjective}|{@jieba.verb}|(我|你|他|我们|那个|这个|就是|然后|了|的|啊|嘛|不是|没有|还有|都|在|去|到|说|要|吧|呢|好|什么|怎么|一下|一个|看|走|来|开|关|放|听)"
noise: |
  6* chat {stray}{stray}(|{stray})(|{stray})(|{stray}{stray})
  2* chat (|{stray}){stray}(车窗|空调|导航|音乐|后备箱|车门|温度|声音|座椅|大灯|歌|天窗|雨刮){stray}(|{stray}{stray})
  3* {@written.chat} & {@written.chat}
  1* chat {pre}(把|调到|调一下|那个|我想|给我|设置成)
