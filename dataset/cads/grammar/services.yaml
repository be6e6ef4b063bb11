# Calls, apps, programmes, the weather and what the car can tell. Their names are open vocabulary.

service: |
  3* weather.get (||查一下|帮我查查|我想知道|看看)({day}|{day}{region}|{region}{day}|{region}|去{region}|)(|的)(天气|天气怎么样|气温多少|会下雨吗|风大吗|空气质量|最高温度|要带伞吗|穿什么)
  3* phone.call {pre}((打电话给|打给|呼叫|拨打|联系|拨通){contact}(|||的电话|的号码)|给{contact}(打电话|打个电话|回个电话))
  .6* phone (给{person}(发消息|发个微信|发短信)|(查一下|找一下){person}的(电话|号码))
  3.5* video.play {pre}((我要看|我想看|看|看一下)[q:{@show}{episode}]|(播放|放|打开|来个|搜索)((电影|电视剧|动画片|综艺)[q:{@show}{episode}]|[q:{@show}(电影|电视剧|动画片|第{#1-40}集)]|[q:{@show}{episode}])|(看|播放|来点|有没有)[q:({@jieba.person}|{@jieba.place}|{@music_style})的(电影|电视剧|纪录片|直播)])
  2* radio.play {pre}((播放|我想听|我要听|收听|来一段|放)[q:{@programme}{episode}]|(播放|我想听|来段|讲个|放个)[q:((相声|评书|小说|有声书|故事|广播剧|小品)({@jieba.idiom}|{@jieba.proper})|({@jieba.person}|{@jieba.noun})的(相声|评书|故事|脱口秀|新闻|有声书))])
  1* radio.play {pre}(打开|播放|调到|切换到|收听|)((FM|fm|调频)[o:({#87-107}|{#87-107}点{#1-9}|(88|91|95|97|99|101|103|106).{digit})](|||兆赫)|(AM|调幅)[o:{#531-1602}])
  2* $a=(open|open|close) app.$a {pre}({show.$a}[e:{@app}]|(|把)[e:{@app}]{shown.$a})
  6* $a=(open|open|open|close) app.$a {pre}({show.$a}[e:{subject}{sheet}]|(|把)[e:{subject}{sheet}](||给我|帮我){shown.$a}){post}
  2* $m=(battery|range|fuel|tyre_pressure|odometer) status.get (查询|查一下|看看|看一下|告诉我|现在)[m:{gauge.$m}=$m](||是多少|怎么样)
  1* status.get (|查一下|看看)(到|去|离)(目的地|终点|家|公司)([m:还有多远=distance]|[m:(还要多久|还要多长时间)=eta]|[m:堵不堵=traffic])
  .7* music.forward (快进|往后跳|快进一下|向前快进)(|[o:{while}])
  .7* music.rewind (快退|倒回去|后退|倒退)[o:{while}]
  .7* route.remove_stop (删除|取消|删掉|去掉)途经点(|[v:{destination}])
  1* place.save (把|将|)[p:{destination}](设为|设置为|存为|保存为)([m:家=家]|[m:公司=公司])(||的地址)

day: "[t:(今天|明天|后天|周末|这几天|下周|今晚|现在|{#1-12}月{#1-28}(号|日)|{#1-28}号|下午{#1-6}点|未来{#2-7}天)]"
region: "[g:{@jieba.place}]"
person: "{@jieba.person}|{@jieba.person}|(妈妈|老婆|爸爸|老公|老板|客服)|{@jieba.organisation}(|客服)|(老|小)(王|李|张|刘|陈|赵)|(王|李|张|刘|陈|赵)(总|经理|老师|师傅|哥|姐)"
digit: 0|1|2|3|4|5|6|7|8|9
said_digit: 零|幺|一|二|三|四|五|六|七|八|九
digits: "{digit}{digit}{digit}{digit}"
said_digits: "{said_digit}{said_digit}{said_digit}{said_digit}"
contact: "[c:{person}]|[c:{person}]|[c:{person}]|[k:(1{digit}{digit}(|{digits}{digits})|(9|1){digits}|幺{said_digit}{said_digit}(|{said_digits}{said_digits})|(九|幺){said_digits})]"
episode: "|||第{#1-40}集|最新一集|大结局|第{#1-5}季"
while: "{#5-59}秒|{#5-59}秒钟|{#1-10}分钟|(两分钟|半分钟|一分半)"
gauge.battery: 电量|剩余电量|电池电量
gauge.range: 续航|续航里程|剩余里程
gauge.fuel: 油量|剩余油量
gauge.tyre_pressure: 胎压|轮胎气压
gauge.odometer: 总里程|累计里程

show.open: "{verb.on}|{verb.on}|(进入|显示|切到|看一下|调出|跳转到)"
show.close: "{verb.off}|{verb.off}|退出"
shown.open: "{done.on}|{done.on}|(调出来|给我看看|找出来)"
shown.close: "{done.off}|{done.off}|(退出|退了)"
subject: |
  5* $u=({switch}|{fitting}|{levelled}) {side}{name.$u}
  1* $m={ac_mode} (|空调){@mode.$m}
  4* ({@feature}|{@feature_level}|{side}{@movable})
  1* (灯光|座椅|车辆|系统|声音|导航|显示|驾驶|语音|驾驶模式)
side: $z={zone} {place.$z}|||
sheet: 设置|设置页面|设置界面|界面|页面|设置页|调节界面|控制面板|菜单|的设置|的设置项|选项|控制页面|调节页
