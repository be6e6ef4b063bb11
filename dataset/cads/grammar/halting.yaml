# Speech that is clipped or halting: a verb of one character or none, a filler, or a remark on a device.

halting: |
  2* navigation.go (到|去)[p:{destination}]
  4* music.play (放|听|播|来)[s:{@song}]
  2* music.play [a:{artist}][s:{@song}]
  2* $t={levelled} $t.set {thing}({to}|)(呃|嗯|那个){to}[o:{value.$t}]
  2* $t={switch} $a=(on|off) $t.$a (打开|关闭|开|关|把)(呃|嗯|那个|呃不是|不对){verb.$a.$t}{thing}
  2* $t={switch} $a=(on|off) $t.$a/report (||嗯|哎|你看){state.$a}不(上|了|开){device}(|啊|了|怎么回事|{stray}{stray})
  1.5* $t={plain} $u={plain} $a=(on|off) $t.$a/report 我(刚|已经){state.$a}了{device} ; $u.$a 你把{second}也{done.$a}
  2* video.play {pre}(播放|放|我要看)[q:{@show}]
