# The words that belong to no one function. They are in normalised form: simplified characters and lower case.

# Words that may stand in any device's or option's name without changing it.
neutral:
  [的, 功能, 模式, 系统, 开关, 键, 按钮, 车, 车载, 车内, 车里, 车上, 汽车, 车子, 车辆, 电动, 那个, 这个, 儿, 装置,
   车里面, 车里头, 状态, 值, 数值, 设备, 总, 按键, 室内, 舱内, 座舱, 车厢, 车室]

# The same for a function with levels that lists no `parts`, by its unit.
beside_a_level:
  level: [挡位, 档位, 强度, 等级, 力度]
  celsius: [温度]
  percent: [强度]

# And for a maker's function that is at the seats.
beside_a_seat: [座椅, 座位]

# A value of two zones makes two commands. `rest` is what the other clauses leave; `other` is a zone that the car lacks.
zones:
  driver:
    [主驾, 主驾驶, 驾驶位, 驾驶座, 驾驶员, 驾驶室, 主驾位, 主驾驶位, 主驾驶座, 正驾, 主驾侧, 驾驶侧, 司机, 司机位,
     左前, 左前方, 前排左侧, 前排左边, 正驾驶]
  passenger: [副驾, 副驾驶, 副驾位, 副驾驶位, 副驾驶座, 副驾侧, 副座, 右前, 右前方, 前排右侧, 前排右边]
  driver+passenger: [主副驾, 主副驾驶, 正副驾驶, 正副驾, 主副]
  front: [前排, 前, 前面, 前边, 第一排, 一排, 前座, 前部]
  rear: [后排, 后, 后面, 后边, 第二排, 二排, 后座, 中排, 后部]
  rear_left: [左后, 左后方, 左后排, 左后座, 后排左侧, 后排左边, 后排左, 二排左, 二排左侧, 第二排左边, 主驾后面, 主驾后排, 后左]
  rear_right: [右后, 右后方, 右后排, 右后座, 后排右侧, 后排右边, 后排右, 二排右, 二排右侧, 第二排右边, 副驾后面, 副驾后排, 后右]
  left: [左边, 左侧, 左, 左面]
  right: [右边, 右侧, 右, 右面]
  third_row: [第三排, 三排]
  third_left: [三排左, 三排左侧, 三排左边, 第三排左, 第三排左侧, 第三排左边]
  third_right: [三排右, 三排右侧, 三排右边, 第三排右, 第三排右侧, 第三排右边]
  last_row: [最后一排, 最后排, 末排]
  all: [所有, 全部, 全车, 整车, 四门, 四个, 全, 都, 四扇, 所有位置, 每个]
  speaker: [我这边, 我这, 我这里, 我这儿, 我旁边, 我这侧, 我的]
  rest: [其他, 其它, 其余, 别的, 剩下的, 剩下]
  other: [第四排, 四排, 第五排, 五排, 第六排, 六排, 第七排, 七排]

# The seats that a zone covers in a left-hand-drive car. They are always named in the order of `all`.
seats:
  all: [driver, passenger, rear_left, rear_right, third_left, third_right]
  driver: [driver]
  passenger: [passenger]
  front: [driver, passenger]
  rear: [rear_left, rear_right]
  rear_left: [rear_left]
  rear_right: [rear_right]
  left: [driver, rear_left, third_left]
  right: [passenger, rear_right, third_right]
  third_row: [third_left, third_right]
  third_left: [third_left]
  third_right: [third_right]

# The models name a seat as the driver of a left-hand-drive car would. These words show what a phrase counts from, so
# that it can be read again for another car or speaker.
bearings:
  side: [左, 右]
  role: [主, 副, 付, 驾, 司机, 开车]
  self: [我, 俺]

# Which way a mover goes.
directions:
  forward: [前]
  backward: [后]
  up: [上, 高, 升, 抬]
  down: [下, 低, 降]
  left: [左]
  right: [右]

# What takes back a step.
opposites: {up: down, forward: backward, left: right, open: close, next: previous, zoom_in: zoom_out}

# The models read these in place of the user's own names and of a maker's devices.
stand_ins:
  places: 人民广场
  singers: 周杰伦
  titles: 青花瓷
  contacts: 王芳
  device: 冰箱

# Contacts are looked for only in text that has one of these.
calling: [电话, 打给, 拨, 呼, 联系, 接通, 通话, call]

# Beside a title, these say which player it is for.
players: [看, 影, 剧, 片, 视频, 集, 书, 小说, 故事, 相声, 歌, 首, 曲, 唱]

# After a name that is both a singer's and a song's, these make it the singer's.
of_a_singer: [的歌, 的音乐, 的专辑, 唱的]

# Words that several functions share. Alone, each means the one that was just spoken of.
qualities: [亮度]

# Words that end many names, and that a model may cut in two.
name_endings: [目的地, 地方, 区域, 故事, 大学, 医院, 广场, 中心, 酒吧, 网吧, 手机]

# For each slot, words of the request itself, which a model may take for a name.
no_names:
  song: [music, 音乐, 歌, 歌曲, 一些, 一下, 播放]
  near: [导航, 搜索, 查找]
  contact: [手机, 电话, 号码]

# A model must read this rightly before it may answer.
trial:
  text: 打开空调
  target: ac
  intent: open_ac

# Before an amount, words that say how far open a closing part stays: 关到只剩一半.
leaving: [剩, 留]

# After a number, words that count things.
counting: [个, 扇]

# How an amount begins that moves a part all the way.
utmost: [最]

# Words that pick from the end of a list.
last: [最后, 末, 倒数]

# Searches that are not around a named place. The empty key is around the car.
near:
  目的地: [目的地, 终点]
  沿途: [沿途, 沿路, 路上, 顺路, 途中, 一路上, 这一路上, 这一路, 沿线, 半路, 半路上, 路途中, 顺道]
  "": [附近, 周边, 周围, 这里, 这儿, 这, 我, 当前位置, 这边]

# An amount that is no number holds one of these words. `little` gives way to the others: 严一点.
# `most` and `least` are strengths, `max` and `min` heights: a window opened the least has a gap, at its lowest none.
extents:
  most: [最大, 最强, 最响, 最快, 最猛, 最足, 最重, 全速, 极速, 强挡, 强档, 高速, 最亮, 最浓, 最远, 最长, 最高挡, 最高档, 高挡, 高档, 满]
  max: [最高, 最热, 最暖, 最上, 顶, max, hi]
  least: [最小, 最弱, 最轻, 最慢, 低速, 最暗, 最淡, 最近, 最短, 最低挡, 最低档, 低挡, 低档]
  min: [最低, 最冷, 最凉, 最下, min, lo]
  mid: [中, 适中, 中等, 中间]
  little: [点, 啲, 些, 丢, 缝, 稍, 微, 丝, 小, 截, 口子, 拳头, 指, 少]
  full: [全, 完全, 底, 头, 严, 死, 紧, 彻底, 大开, 整个]

# Words that may stand around a number without changing it.
hedges: [左右, 上下, 大概, 大约, 差不多, 摄氏, 的样子, 的位置, 处]

# The empty key is a word that names no unit.
units:
  celsius: [度, 度c, 个度]
  level: [挡, 档, 级, 个等级, 个级别, 个档次, 格, 挡位, 档位, 段, 当, 个挡, 个档, 个挡位, 个档位]
  "": [个, 个点, 个数, 个音量, 个单位]
