# What a drill is made of. These rules may use those of ../../grammar, and one of the same name replaces theirs.

drill: |
  # The corpus again, so that nothing is forgotten.
  36* {row}
  8* {@real}
  11* {@drilled}
  # Coverage: every name, action and word order.
  4* {@covering}
  1.5* &{opening} {@covering}{post}
  1.5* {@covering.request} {join} {neighbour}
  1.5* {neighbour} {join} {@covering.request}
  # Invariance: what stands around a request changes nothing.
  3* &{wake_word} ({@real}|{@real}|{@covering}|{@drilled}|{terse}|{@written.request})
  1.5* &{opening} {@real.request}{post}
  1.5* {@real.request}{particle}
  4* {neighbour} {join} {neighbour}
  1.2* {neighbour} {join} {neighbour} {join} {neighbour}
  .3* {neighbour} & {neighbour} & {neighbour} & {neighbour} & {neighbour} & {neighbour}
  1* {@real.outside} {join} {neighbour}
  1* {neighbour} {join} {@real.outside}
  1* {@drilled.request} {join} {neighbour}
  # Names. A title that nothing else marks out is a song.
  3.5* music.play {just_play}[s:{title}]
  .6* music.play {just_play}[a:{@singer}]
  .8* music.play {ask}[a:{nickname}](的|的|唱的){songs}
  .4* video.play {just_play}[q:{@show}]
  .2* radio.play {just_play}[q:{@programme}]
  2* {@trip}
  .8* chat ({business}|{business}|{@jieba.person}|我在{destination}|我(已经|现在|)到{destination}了)

# Utterances on which the wrong thing is likely to move, among fresh drills.
trap: |
  62* {drill}
  8* {@real}
  24* {@trapped}
  2* &{wake_word} {@trapped}
  1.5* {@trapped.request} {join} {neighbour}
  1.5* {neighbour} {join} {@trapped.request}

# Wordy requests for functions outside the catalog, beside those for their neighbours inside it.
near_miss: |
  64* {trap}
  8* {@real}
  27* {@near}
  1* &{wake_word} {@near}

# Talk that holds the words of a request and asks for nothing, beside requests with such talk for a reason.
talk: |
  62* {near_miss}
  12* {@real}
  24* {@talked}
  1* &{wake_word} {@talked}
  .5* {@talked.request} {join} {neighbour}
  .5* {neighbour} {join} {@talked.request}

neighbour: |
  5* {@real.request}
  2* {terse}
  1* {cockpit}
  1* {service}
  1* {music.control}

opening: 帮我|给我|请|麻烦|麻烦你|能不能|我想|我要|嗯|那个|哎|呃|请帮我|你给我|赶紧|现在|好的|就是|可以帮我|来
wake_word: $n={assistant} (你好$n|你好$n|$n$n|$n$n|嗨$n|$n你好|$n|$n同学|hi$n|嘿$n)(||||，|帮我|请)
assistant: 小(安|白|迪|智|爱|艺|度|驰|鹏|跑|蚁|魔|乐|菱|红|新|宝|奇|星|悦|云|慧|维|飞|龙|雅|美|可|贝|塔|途|岚|哥|凯)|(魔方|悠悠|哈弗|领克|欧拉|红旗|斑马|nomi|eva|理想|银河|大众)

just_play: 播放|播放|播放|播放|放|我想听|我要听|请播放|帮我播放|给我放|来个|听|搜索|播放一下|给我播放
nickname: |
  3* {@singer}
  2* {@jieba.person}
  2* ({@jieba.noun}|{@jieba.adjective}|{@jieba.proper})(|||哥|姐|叔|妹|先生|同学|酱)

destination: |
  6* {@place}
  2* {@jieba.place}
  1* {@jieba.organisation}
  5* {@address}
  6* {business}
  2* {@address}{street}(|{#1-400}号|{shop}|{shop}|和{street}交叉口)
  1* {@jieba.place}(|的){@place}
  .6* {@place}(东门|南门|西门|北门|停车场|地下车库|{#1-9}号门|门口|二期|分店)
  .7* (机场|火车站|高铁站|学校|汽车站|市中心|单位|我妈家|幼儿园|市政府)
street: ({@jieba.noun}|{@jieba.place}|{@jieba.adjective})(|||东|西|南|北|中)(路|路|街|大道|巷)
business: |
  3* {@address}{site}
  2* (|{@address}){shop}{site}
  2* {@address}{shop}
shop: |
  3* ({@jieba.proper}|{@jieba.noun}|{@jieba.person}|{@jieba.adjective}{@jieba.noun})
  1* ({@jieba.idiom}|{@jieba.person}{@dish}|{@jieba.proper}{@dish})(|店)
