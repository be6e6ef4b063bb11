# What a row is made of. The weights set the corpus's mix.

# Held-out rows lean to the written sentences, which are nearer real speech, because confidence is calibrated on them.
row.dev: "{held_out}"
row.test: "{held_out}"
held_out: |
  35* {row}
  38* {@written.request}
  14* {@written.outside}
  10* {@written.chat}
  3* {@written.other}

row: |
  15* {request}
  7* {cockpit}
  4* {service}
  1.5* video.play (播放|播放|放|给我播放|我要播放|搜索|找一下|来个)[q:{@show}]{please}
  .7* radio.play (播放|播放|我想听|我要听|听|放|给我放)[q:{@programme}]{please}
  3* music.play {ask}{wanted}{please}
  32* {@written.request}
  6* {@written.request}{particle}
  1.5* {@written.outside}{particle}
  6* {structure}
  1* {@entries}
  1.5* {halting}
  3* {withheld}
  3.5* {@written.other}
  6* {outside}
  4.5* {@written.outside}
  6* {@written.chat}
  1.8* {noise}
  2.2* {follow_up}
  2.5* {@written.follow_up}
  .2* {follow_up} {join} {terse}
  .5* {unfinished}
  .5* {complaint} & {unrelated}
  .2* {unrelated} & {complaint}
  8* {item} {join} {item}
  3* {item} {join} {item} {join} {item}
  .8* {item} {join} {item} {join} {item} {join} {item}
  .4* {item} {join} {item} {join} {item} {join} {item} {join} {item}
  .2* {item} {join} {item} {join} {item} {join} {item} {join} {item} {join} {item}
  .1* {item} {join} {item} {join} {item} {join} {item} {join} {item} {join} {item} {join} {item}
  .1* {item} {join} {item} {join} {item} {join} {item} {join} {item} {join} {item} {join} {item} {join} {item}
  3* {clipped} & {clipped}
  2* {clipped} & {clipped} & {clipped}
  .8* {item} {join} {withheld}
  .5* {prohibition} {join} {item}
  .3* {question} {join} {item}
  .5* {@written.chat} & {request}
  .5* {@written.request} {join} {@written.request}

item: |
  56* {terse}
  15* {request}
  6* {structure}
  5* {clipped}
  5* {@written.request}
  11* {outside.terse}
  14* {cockpit}
  3* {service}
  3* {outside}
  2* {@written.outside}

unrelated: |
  3* {navigation.terse}
  2* music.play {play}{wanted}
  2* $t=(trunk|headlight|wiper|dashcam|ambient_light|reading_light|screen) $a=(on|off) $t.$a {switch.terse}

join: |
  30* &
  6* &(然后|再|并|并且|同时|顺便|还有|另外|然后再|接着|再帮我|还要|以及|后|之后|对了)
  2* &，

request: |
  24* $t={switch} $a=(on|off) $t.$a {wrapped.switch}
  8* $t={pane} $a=(on|on|off) $t.$a {wrapped.pane}
  17* $t={levelled} $a=(set|set|up|down) $t.$a {wrapped.level}
  9* $a=(on|on|off) $m={ac_mode} ac_mode.$a {pre}{mode.$a}{post}
  .7* $t=(ac|window|sunroof|seat_vent) $a=on $t.on (太热了|好热啊|热死了|有点热|太闷了)(||赶紧|帮我){switch.any}
  .7* $t=(seat_heat|wheel_heat|ac) $a=on $t.on (有点冷|好冷啊|冷死了|太冷了)(||赶紧|帮我){switch.any}
  .7* $t=(ac|window|sunroof|seat_vent) $a=off $t.off (有点冷|好冷啊|冷死了|太冷了)(||赶紧|帮我){switch.any}
  2.5* {special}
  1.5* {complaint}
  25* {music}
  17* {navigation}

terse: |
  44* $t={switch} $a=(on|off) $t.$a {switch.terse}
  4* $t={pane} $a=(on|on|off) $t.$a {pane.$a}
  26* $t={levelled} $a=(set|set|set|up|down) $t.$a {level.$a}
  10* $a=(on|on|on|off) $m={ac_mode} ac_mode.$a {mode.$a}
  2* {special}
  7* {music.terse}
  7* {navigation.terse}

# The shortest forms, where only the sense shows which verb goes with which device.
clipped: |
  5* $t={switch} $a=(on|off) $t.$a {short_verb.$a.$t}{thing}
  5* $t={switch} $a=(on|off) $t.$a {thing}{done.$a.$t}
  2* $a=(on|on|off) $m={ac_mode} ac_mode.$a {state.$a}{the_mode.$m}
  2* $m={ac_mode} ac_mode.on {the_mode.$m}
  1* $a=(on|off) $m={ac_mode} ac_mode.$a {the_mode.$m}{state.$a}
  3* $t={levelled} $t.set {thing}[o:{value.$t}]
  3* {special}
  3* {music.control}
  2* {navigation.control}
short_verb.on: 开|开|打开
short_verb.off: 关|关|关闭
short_verb.on.door_lock: "{verb.on.door_lock}"
short_verb.off.door_lock: "{verb.off.door_lock}"

wrapped.switch: "{pre}{switch.any}{post}"
wrapped.pane: "{pre}{pane.$a}{post}"
wrapped.level: "{pre}{level.$a}{post}"

pre: |
  24* ()
  8* (帮我|给我|请|请帮我|麻烦|帮忙|替我|为我|你帮我|请你|麻烦你|麻烦帮我|请给我|你给我|快|赶紧|快点|先)
  3* (我想|我要|我想要|我需要|我希望|我需要你|我想让你|我要你|需要|想|我现在要|你能帮我|你可以|给俺)
  1.5* (能不能|可不可以|能否|可以|能|是否能|能不能帮我|可以帮我|劳驾|帮个忙|拜托|辛苦你)
  2* (嗯|呃|那个|哎|啊|好|那|现在|好的|喂|哦|就是|然后|还是|马上|立刻|对)(|||帮我|给我)
  1* (你好|你好小智|小车小车|嗨|小助手|你好小宝|哈喽|小艾同学)(|||帮我|请)
  .8* (下雨了|天黑了|孩子睡着了|我接个电话|快到了|看不清了|我有点困|要下车了|太晒了)(||赶紧|帮我|你先)

particle: 啊|呀|呗|哈|喽|哦|咯|啦|吧|哟|哇|嘛

post: |
  30* ()
  5* (吧|吧|啊|呀|呗|哈|啦|哦|嘛|呢)
  2* (好吗|好不好|行吗|可以吗|行不行|谢谢|好吧|行不|谢谢你|快点|就行|就好|就可以了)
