# Requests with a part that the command does not hold: an app, a starting point, a play mode, a restart or a purpose.

aside: |
  3* navigation.go {pre}(用|使用|打开|拿|通过)(高德|百度|腾讯|车机|自带)(地图|地图|导航|)(导航到|导航去|导航|带我去|去)[p:{destination}]
  3* navigation.go {pre}(|导航|我要|开车)从({destination}|这里|家|公司)(|出发)(到|去|导航到)[p:{destination}](||{by}{stop}|{by}{stop}和{stop})
  2* navigation.go 先(导航到|导航去|带我去){stop}(再|然后|接着|之后)(导航到|导航去|去)[p:{destination}]
  2* navigation.go (到|去)[p:{destination}]
  2* $m=(fastest|shortest|avoid_toll|avoid_congestion) navigation.go {pre}(走|选|换|找|规划)(|一条|条)[m:{better.$m}=$m]的(路|道路|路线|线路|行车路线)
  3* music.play {pre}(循环|循环|单曲循环|重复|连续|顺序)(播放|播放|放){wanted}
  3* music.play {pre}(用|使用|通过|从|在)[q:(蓝牙|U盘|USB|手机蓝牙|酷狗|酷我|QQ音乐|网易云|本地)](|里|上)(播放|放|听)({songs}|{songs}|[s:{title}]|[a:{artist}]的歌)
  2* music.play {ask}(|专辑)[q:({@album}|{@album}|{@show})](里的|里面的|中的|专辑里的)[s:{title}]
  2* music.play {ask}(歌|歌曲|音乐)(|要)[q:({@music_style}|最新|最火|好听)](的|点的)
  2* music.play (就这样吧|好了|行吧|这个不好|算了|那个啥|不错){ask}[s:{title}]
  1.5* music.play {play}[s:{title}] ; music.play (播放|播放歌曲|再放)[s:{title}]
  4* music.play (放|听|播|来)[s:{@song}]
  2* music.play [a:{artist}][s:{@song}]
  .7* music.play {play}(music|Music|MUSIC|song|点声儿|点动静)
  1.5* favorites.play {pre}(打开|放|来)(我的最爱|我最爱的|我最喜欢的)(音乐|歌|歌曲)
  2* $t={switch} $a=(on|off) $t.$a (把|){thing}(|开关|键|按钮|按键)(|为我|替我|帮我)(设置成|设为|调成|改成|弄成){powered.$a}
  2* $t={switch} $a=(on|off) $t.$a {thing}(开关|键|按钮|按键)(为我|替我|帮我|给我|){done.$a.$t}
  1.5* $t={seat} $a=(on|off) $t.$a {pre}(|把)[d:座椅]{seat_zone}[d:{short.$t}]{done.$a}
  1.5* $t=(window|window|sunroof|door) $t.on {pre}{verb.on}{thing}(通风|透气|通通风|散散味|换气)
  1* sunroof.tilt {pre}(|把)[d:天窗](倾斜|翘起|上翘|斜着开)(||[o:{little}])
  2* $t={levelled} $t.set {thing}({to}|)(呃|嗯|那个){to}[o:{value.$t}]
  2* $t={switch} $a=(on|off) $t.$a (打开|关闭|开|关|把)(呃|嗯|那个|呃不是|不对){verb.$a.$t}{thing}
  1* fragrance.on {pre}{verb.on}[d:(香氛|香薰)(机|器|装置|发生器|扩散器|喷雾)]
  2* $t={switch} $a=(on|off) $t.$a/report (||嗯|哎|你看){state.$a}不(上|了|开){device}(|啊|了|怎么回事|{stray}{stray})
  1.5* $t={plain} $u={plain} $a=(on|off) $t.$a/report 我(刚|已经){state.$a}了{device} ; $u.$a 你把{second}也{done.$a}
  3* video {pre}(播放|放|我要看){@show}
better.fastest: 时间较少|用时较短|耗时少|省时间|比较快|时间少
better.shortest: 距离较短|路程较近|里程少|比较近
better.avoid_toll: 收费较少|花钱少|省过路费|便宜
better.avoid_congestion: 车少|不太堵|比较通畅
powered.on: 开机|开启|工作|运行|开
powered.off: 关机|关闭|停止|停用|关
