# The rest of the cockpit: movers, choices, brightness and the other volumes. Switches and levels use devices.yaml's frames.

cockpit: |
  8* $t={fitting} $a=(on|off) $t.$a {pre}{switch.any}{post}
  3* $t={brightness} $a=(set|up|down) $t.$a {level.$a}
  3* $t={brightness} $a=(up|down) $t.$a (|把){where.$t}[d:{lit.$t}](|||[r:再]|给我){glow.$a}(|[o:{little}]|[o:{little}])
  .8* $t={brightness} $t.set (|把){where.$t}[d:{lit.$t}](|{to})[o:(最亮|最暗)]
  3* $t=(navigation_volume|call_volume|assistant_volume) $a=(set|up|down) $t.$a {level.$a}
  2.5* $t=(wheel_heat|fragrance|energy_recovery|wiper) $a=(set|set|up|down) $t.$a {level.$a}
  7* $t={mover} $w={heading.$t} $t.move {moving}
  1.5* backrest.move {reclining}
  .7* leg_rest.move {unfolding}
  .3* $t={mover} $t.stop {thing}{halt}
  3* $t=drive_mode $m={option.$t} {choosing}
  2.5* $t=scene $m={option.$t} {choosing}
  1.2* $t=theme $m={option.$t} {choosing}
  1.2* $t=play_mode $m={option.$t} {choosing}
  2* $t=ambient_color $m={option.$t} ambient_color.set ((|把){thing}{switch_to}{colour}|{switch_to}{colour}(|的)[d:氛围灯])
  1* $t=(drive_mode|ambient_color|theme|play_mode) $t.next ((换个|换一个|切换|切换一下){device}|{device}(换一个|换一下|切换一下))
  1.5* $t=(drive_mode|scene|scene|play_mode) $m={option.$t} $t.off ((退出|关闭|取消|结束|关掉){the_option.$t}|(|把){the_option.$t}({done.off}|退出|取消))
  .7* $t=(auto_headlight|auto_wiper) $t.on (|把)[d:{automated.$t}]{switch_to}[d:(自动|自动|auto)](||模式|挡)
  1* $t=(navigation_volume|navigation_volume|call_volume|assistant_volume) $t.mute ((关闭|关掉){device}|(|把){device}(静音|关了|关掉))
  .5* $t=(navigation_volume|navigation_volume|call_volume|assistant_volume) $t.unmute ((打开|恢复){device}|{device}(取消静音|恢复))

fitting: bluetooth|wifi|hotspot|mobile_data|wireless_charger|screen_mirroring|hud|surround_view|window_lock|auto_hold|start_stop|auto_headlight|auto_wiper|energy_recovery|traffic|lyrics
name.bluetooth: 蓝牙|蓝牙|蓝牙连接|车载蓝牙
name.wifi: WiFi|wifi|无线网络|无线网|WLAN|无线网络连接
name.hotspot: 热点|热点|个人热点|WiFi热点|车载热点
name.mobile_data: 流量|数据连接|移动数据|移动网络|蜂窝数据|4G|5G网络|数据流量
name.wireless_charger: 无线充电|无线充电|手机无线充电|无线充电板|无线充
name.screen_mirroring: 投屏|手机投屏|无线投屏|屏幕镜像
name.hud: 抬头显示|HUD|hud|抬头显示器|抬显
name.surround_view: 全景影像|三六零|360|360全景影像|360影像|环视|三六零全景|全景摄像头
name.window_lock: 车窗锁|车窗锁|窗锁|车窗锁止
name.auto_hold: 自动驻车|自动驻车|autohold
name.start_stop: 自动启停|发动机启停|怠速启停
name.auto_headlight: 自动大灯|自动大灯|自动灯光|自动前照灯
name.auto_wiper: 自动雨刮|自动雨刷|感应雨刮
name.energy_recovery: 能量回收|动能回收|制动能量回收
name.traffic: 路况|实时路况|路况显示|路况信息
name.lyrics: 歌词|歌词显示|桌面歌词
automated.auto_headlight: 大灯|车灯|灯光|前照灯
automated.auto_wiper: 雨刮|雨刷|雨刮器

brightness: screen_brightness|screen_brightness|ambient_brightness|ambient_brightness|cluster_brightness|hud_brightness
lit.screen_brightness: 屏幕|屏幕|中控屏|显示屏|屏|娱乐屏|中控
lit.ambient_brightness: 氛围灯
lit.cluster_brightness: 仪表|仪表盘|仪表屏
lit.hud_brightness: 抬头显示|HUD
name.screen_brightness: "{lit.$t}(|的)亮度|{lit.$t}亮度|亮度"
name.ambient_brightness: "{lit.$t}(||的)亮度"
name.cluster_brightness: "{lit.$t}(||的)亮度"
name.hud_brightness: "{lit.$t}(||的)亮度"
where.screen_brightness: "{where.screen}"
where.ambient_brightness: "{where.ambient_light}"
where.ambient_color: "{where.ambient_light}"
glow.up: 调亮|调亮|亮|变亮|弄亮
glow.down: 调暗|调暗|暗|变暗|弄暗
shine: "{percent}|{percent}|{#1-100}|{#1-10}{step}|{top}|{bottom}|(最亮|最暗|一半)"
value.screen_brightness: "{shine}"
value.ambient_brightness: "{shine}"
value.cluster_brightness: "{shine}"
value.hud_brightness: "{shine}"
move.screen_brightness: "{move.volume}"
move.ambient_brightness: "{move.volume}"
value.wiper: "{#1-4}挡|(最快|最慢)|{top}|{bottom}"

name.navigation_volume: 导航(音量|音量|声音|的声音|播报音量|语音音量|播报声音)|地图音量
name.call_volume: (通话|通话|电话|蓝牙通话)(音量|音量|声音|的声音)
name.assistant_volume: (语音|语音|语音助手|助手|语音播报)(音量|音量|声音|的声音)
value.navigation_volume: "{value.volume}"
value.call_volume: "{value.volume}"
value.assistant_volume: "{value.volume}"
move.navigation_volume: "{move.volume}"
move.call_volume: "{move.volume}"
move.assistant_volume: "{move.volume}"

# $w is a direction.
mover: seat|seat|seat|backrest|backrest|leg_rest|lumbar
name.seat: 座椅|座椅|座椅|座位|椅子|座椅位置
name.backrest: 靠背|座椅靠背|椅背|靠背角度
name.leg_rest: 腿托|腿托|座椅腿托|腿部支撑
name.lumbar: 腰托|腰部支撑|腰靠|座椅腰托|腰撑
where.seat: "{seat_zone}|"
where.backrest: "{seat_zone}|"
where.leg_rest: "{seat_zone}|"
where.lumbar: "{seat_zone}||"
heading: forward|backward|up|down
heading.backrest: forward|backward
heading.leg_rest: up|down
heading.movable: forward|backward|up|down|left|right
towards: "[w:{bearing.$w}=$w](||||面|边)"
bearing.forward: 前
bearing.backward: 后
bearing.up: 上
bearing.down: 下
bearing.left: 左|左|(主驾|主驾驶)
bearing.right: 右|右|(副驾|副驾驶)
shift: "往[w:{bearing.$w}=$w](移|调|挪)|[w:{bearing.$w}=$w]移"
shift.up: "[w:(升高|抬高|升起|上升)=up]|调[w:高=up]"
shift.down: "[w:(降低|下降|放低|降下)=down]|调[w:低=down]"
utmost: "[o:最]{towards}"
utmost.up: "[o:最][w:(高|上)=up]"
utmost.down: "[o:最][w:(低|下)=down]"
moving: |
  6* (|把){thing}(||||[r:再])(往|向|朝){towards}(|调|移|挪|滑|移动|滑动|调节|靠|调整)(||[o:{little}]|[o:{little}]|[o:({move}|{percent})]|一下|[o:到底])
  2* (|把){thing}(调|移|滑|移动|滑动|)到{utmost.$w}
  3* (|把){thing}{shift.$w}(||[o:{little}]|一下)
  1* {thing}(往|向|朝|){towards}(|[o:{little}])
  1* ((往|向){towards}(调|调节|移动)|{shift.$w}){thing}
reclining: $t=backrest (|把){where.$t}[d:(座椅|座椅|靠背|椅背|椅子)]([w:(放倒|放平|躺下|后仰|躺平)=backward]|[w:(调直|立起来|竖起来|坐直)=forward])(|||[o:{little}])|[w:(放倒|放平)=backward]{where.$t}[d:座椅]
unfolding: $t=leg_rest $s=([w:(打开|展开|伸出)=up]|[w:(收起|关闭|收回)=down]) ($s{thing}|(|把){thing}$s)

option.drive_mode: comfort|standard|sport|sport|snow|offroad|custom|electric|hybrid|eco
option.scene: nap|nap|camping|pet|car_wash|cinema|sentry
option.theme: day|night
option.play_mode: repeat_one|repeat_all|shuffle|sequential
option.ambient_color: red|orange|yellow|green|cyan|blue|purple|pink|white
name.drive_mode: 驾驶模式|驾驶模式|动力模式|行驶模式
name.scene: 情景模式|场景模式
name.theme: 主题|屏幕|地图|显示模式|主题模式
name.play_mode: 播放模式|播放模式|播放方式|循环模式
name.ambient_color: 氛围灯|氛围灯颜色|氛围灯的颜色
colour: "[m:{@option.ambient_color.$m}=$m]|[m:{@option.ambient_color.$m}=$m]|[m:{@option.ambient_color.$m}=$m]|[m:{@option.ambient_color.$m}=$m]|[m:(金色|彩色|暖色|冷色|灰色|银色)=other]"
the_option: "{option_word.$m}模式"
the_option.play_mode: "{option_word.$m}(|||模式)"
option_word: "[m:{@option.$t.$m}=$m]"
# A bare 节能模式 is the climate's.
option_word.eco: "[m:经济=eco]"
choosing: |
  4* $t.set ({verb.on}|{switch_to}|{switch_to}){the_option.$t}
  1* $t.set {the_option.$t}(||{done.on})
  .4* $n={option.$t} $t.set (|{device})从{@option.$t.$n}(|模式){switch_to}{the_option.$t}
  2* $t.set (|把){device}{switch_to}[m:{@option.$t.$m}=$m](|模式)
