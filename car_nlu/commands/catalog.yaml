# What the car can be told to do, and the words for it. A string of words is split at spaces.
# Words are in normalised form: simplified characters and lower case.

# kinds: what targets share.
#   actions   each action, with the clause intent that asks for it
#   units     the amounts that it takes; a bare number has the first
# targets:
#   names     words that name it; a spoken device must hold one
#   parts     words that may stand beside a name; a device with any other word is not this target
#   called    its usual name, where that is not the first of `names`
#   zones     the zones that may be spoken with it
#   places    where the car has one: seats, or its two ends. A target with zones and no places has one at every seat.
#   unspoken  the zone that it means when none is spoken; of several, the first where the car has one
#   glass     modes that belong to the front and rear glass, not to seats
#   ranges    [lowest, highest, step] for each unit but percent
#   scale     a strength (最大) needs one of these in the name: the strongest 冷气 is not the highest temperature
#   eased_by  other targets that answer a complaint whose remedy is this one
#   lies_in   for a target with no zones, those that may be spoken with it and change nothing; `all` never does
#   said      the verbs that ask for each action, where they are not those of guard.yaml
#   verb_decides  the models mix up its two actions, so a clause with the verbs of just one asks for that one
# and for follow-ups:
#   verbs       the action that 打开吧 ("on") and 关掉吧 ("off") ask for, where it is not the usual one
#   directions  the action that each word of direction (再高一点) asks for
#   passes_to   the targets that take a follow-up which this one cannot
#   warms       再热一点 after it is for it, not for the cabin

kinds:
  switch:
    actions: {"on": open_car_device, "off": close_car_device}
  lid:
    actions: {open: open_car_device, close: close_car_device, stop: stop_car_device}
  pane:
    actions: {open: open_car_device, close: close_car_device, stop: stop_car_device}
    units: [percent]
    directions: {open: 大, close: 小}
  seat:
    actions:
      {"on": open_car_device, "off": close_car_device, set: set_device_level, up: raise_device_level, down: lower_device_level}
    units: [level]
    ranges: {level: [1, 3, 1]}
    zones: &three_rows [driver, passenger, front, rear, rear_left, rear_right, left, right, third_row, all, speaker]
    unspoken: [speaker]
    directions: &strength {up: 高 大 强 加 升 上 增 多 提 重, down: 低 小 弱 减 降 下 少 轻}
    parts: 座椅 座位 椅子 座 坐椅 坐垫 座垫 椅垫 垫子 屁股 位子 位置 座儿 椅 位 挡位 档位 强度 等级 力度 力道 上 凳子 电 级别 程度 服务

targets:
  ac:
    actions: {"on": open_ac, "off": close_ac}
    zones: *three_rows
    passes_to: [temperature, fan]
    names: 空调 冷暖机 风机 风扇 鼓风机
    parts: 风 通风 吹风 机 器 冷暖 电源 机组
  temperature:
    actions: {set: adjust_ac_temperature_to_number, up: raise_ac_temperature_little, down: lower_ac_temperature_little}
    units: [celsius]
    ranges: {celsius: [16, 32, 0.5]}
    zones: *three_rows
    unspoken: [speaker, all]
    directions: {up: 高 加 升 上 增 提, down: 低 减 降 下}
    passes_to: [ac]
    names: 温度 空调 气温 室温 度数 暖风 暖气 冷气 冷风 热风 制冷 制热 温 温控 冷热 温区
    parts: 风 出风 设定 目标 设置 设定的 度 区
    scale: 温 度
    eased_by: [ac, fan, ac_mode, window, sunroof, sunshade, door, seat_heat, seat_vent, wheel_heat]
  fan:
    actions: {set: adjust_ac_windspeed_to_number, up: raise_device_level, down: lower_device_level}
    units: [level, percent]
    ranges: {level: [1, 10, 1]}
    zones: *three_rows
    directions: {up: 高 大 强 加 升 上 增 多 提 快 猛, down: 低 小 弱 减 降 下 少 轻 慢}
    passes_to: [ac]
    names: 风量 风速 风力 风挡 风档 风 空调 风扇 风机 鼓风机 出风 吹风 送风 暖风 暖气 冷气 冷风 热风 凉风 风级 气流 风势 风力值
    parts: 挡位 档位 挡 档 量 速度 转速 强度 等级 大小 力度 出风口 风口 排 通 级别 速率 力道
    eased_by: [ac, temperature, ac_mode, window, sunroof]
  ac_mode:
    actions: {"on": open_ac_mode, "off": close_ac_mode}
    zones: *three_rows
    glass: [defrost]
    passes_to: [temperature, fan]
    names: 空调 风 出风 吹风 风向 出风口 风口 循环 温度 玻璃 挡风 风挡 挡 档 窗 送风 进气 气流
    parts: 车窗 窗户 方向 空气 方式 出风模式
    eased_by: [ac, temperature, fan, window, sunroof, wiper, mirror_heat, air_purifier]
  window:
    kind: pane
    zones: &two_rows [driver, passenger, front, rear, rear_left, rear_right, left, right, all, speaker]
    places: &four_seats [driver, passenger, rear_left, rear_right]
    unspoken: [speaker]
    directions: {open: 大 低 降 下, close: 小 高 升 上}
    said: {open: "[开启敞降落]", close: "[关闭合闩升]"}
    names: 车窗 窗户 窗门 窗 窗子 玻璃 窗口 侧窗 边窗
    parts: 门 车门 开度 升降 侧 高度 电动窗
  sunroof:
    kind: pane
    actions: {open: open_car_device, close: close_car_device, tilt: tilt_car_device, stop: stop_car_device}
    zones: &ends [front, rear, all]
    places: [front, rear]
    unspoken: [front, rear]
    names: 天窗 顶窗 车顶窗 车顶窗户 车顶玻璃 车顶的窗户 顶上的窗 全景窗
    parts: 全景 大 玻璃 车顶 盖 开度 窗户
  sunshade:
    kind: pane
    zones: *three_rows
    unspoken: []  # The roof's, which is at no seat.
    said: {open: "[开启敞收]", close: "[关闭合闩]"}
    names: 遮阳帘 窗帘 天幕 帘子 帘 遮光帘 遮阳幕 防晒帘 卷帘 遮阳棚 遮阳布 天窗帘 天窗遮阳板 遮阳 挡光帘 遮阳挡 遮光幕 挡阳帘
    parts: 天窗 车顶 全景 车窗 侧窗 顶棚 顶 开度 窗户 幕
  door:
    kind: lid
    zones: *two_rows
    places: *four_seats
    unspoken: [speaker]
    names: 车门 门 侧门 滑门 侧滑门 电动门 电滑门 侧移门 中门 电吸门 自动门 移门 推拉门
    parts: 子 侧
  trunk:
    kind: lid
    lies_in: [rear]
    names: 后备箱 尾门 行李箱 后备厢 后背箱 尾箱 后尾箱 后尾门 后箱 行李厢 后背门 背门 后盖 后车厢 后厢 尾厢 行李舱 电尾门 后备舱 掀背门 后仓 后备仓 尾盖 后行李箱 后备箱盖
    parts: 盖 门 盖子 后
  frunk:
    kind: lid
    lies_in: [front]
    names: 前备箱 前备厢 前背箱 前行李箱 前储物箱 前箱 前舱 前行李舱 前面的行李箱 车头的储物箱 前备舱 前置行李舱 车头行李箱 前置行李箱 前备仓 前置储物箱
    parts: 盖 盖子 门
  charge_port:
    kind: lid
    names: 充电口 充电盖 充电接口 充电孔 充电插口 快充口 慢充口 快充盖 慢充盖 充电小门 交流口 直流口 交流接口 直流接口 充电舱 充电仓 充电的口 充电的盖 充电的盖子 充电的那个口 电口盖 充电门 充电端口 充电座
    parts: 盖 盖子 盖板 交流 直流 门 小门 外盖 快充 慢充
  fuel_cap:
    kind: lid
    names: 油箱盖 加油口 油箱 加油盖 油盖 加油小门 燃油加注口 油箱门
    parts: 盖 盖子 盖板 口 门 外盖 小门 燃油
  mirror:
    kind: lid
    zones: [driver, passenger, left, right, all, speaker]
    places: [driver, passenger]
    said: {open: "[开启展]", close: "[关闭合折叠收]"}
    names: 后视镜 倒车镜 反光镜 倒后镜 耳朵 镜子 侧视镜 倒视镜 侧镜 外镜 耳镜 后照镜 后望镜
    parts: 外 车外 两侧 两边
  door_lock:
    kind: switch
    zones: *two_rows
    places: *four_seats
    verbs: {}  # After 锁车, 打开吧 and 关掉吧 may each mean either.
    said: {"on": "[关闭合闩落锁]", "off": "[解开弹]"}
    verb_decides: true
    names: 门锁 车锁 锁 车门 门 车 中控锁 车子 车辆
    parts: 中央 中控 电子 全车
  child_lock:
    kind: switch
    zones: *two_rows
    places: *four_seats
    unspoken: [rear]
    said: {"on": "(?<![解弹])开 | [启落锁]", "off": "[解关闭停]"}
    names: 儿童锁 童锁 儿童安全锁 儿童保护锁 儿童门锁 小孩锁 宝宝锁 儿童安全门锁
    parts: 车门 门 电子
  seat_heat:
    kind: seat
    called: 座椅加热
    warms: true
    names: 加热 制热 座椅温度 座位温度 电热 座暖 暖座 座椅热 发热 加温 加个热 热 加热温度 焐热 座椅暖气 座椅热度 座椅暖风 座椅取暖
  seat_vent:
    kind: seat
    called: 座椅通风
    names: 通风 吹风 透气 透风 座椅风 座椅风量 座椅风速 座椅风力 座椅风扇 座椅制冷 散热 座椅里的风 座椅的风 通个风 座椅换气 通风风量 通风的风量 通风风速 座椅凉风 座椅冷风 座椅降温
  seat_massage:
    kind: seat
    called: 座椅按摩
    names: 按摩 按摩器 按摩仪 按 按个摩 马杀鸡 推拿
  wheel_heat:
    kind: switch
    called: 方向盘加热
    lies_in: [driver, front, speaker]
    names: 方向盘 转向盘
    parts: 加热 加温 加个热 焐热 热 制热 电 暖 取暖
  mirror_heat:
    kind: switch
    called: 后视镜加热
    names: 加热 除霜 除雾 去雾 除水 化霜 加个热 除个雾 烘干 去霜 除冰 除个霜 除个水 加加热
    parts: 后视镜 倒车镜 反光镜 倒后镜 镜子 耳朵 镜片 外 车外 电 镜面 侧视镜
  headlight:
    kind: switch
    lies_in: [front]
    names: 大灯 车灯 前照灯 头灯 前灯 车头灯
    parts: 前 车头 车外 行车 照明
  low_beam:
    kind: switch
    lies_in: [front]
    names: 近光灯 近光 近灯 低光灯
    parts: 大灯 车灯 照明
  high_beam:
    kind: switch
    lies_in: [front]
    names: 远光灯 远光 远灯 高灯 远射灯
    parts: 大灯 车灯 照明
  fog_light:
    kind: switch
    zones: *ends
    places: [front, rear]
    names: 雾灯 防雾灯
  position_light:
    kind: switch
    names: 示廓灯 示宽灯 示位灯 位置灯 小灯 轮廓灯 示宽小灯 廓灯
    parts: 行车
  daytime_light:
    kind: switch
    names: 日行灯 日间行车灯 行车灯 日间灯 昼行灯 日间行驶灯 白天行车灯 日间行车
  hazard_light:
    kind: switch
    names: 双闪 双跳 应急灯 警示灯 危险灯 报警灯 警报灯 警告灯 危险报警闪光灯 故障灯 紧急灯 死火灯 双蹦 危险信号灯 警报 报警闪光灯
    parts: 灯 危险 紧急 故障 应急
  ambient_light:
    kind: switch
    zones: *three_rows
    names: 氛围灯 气氛灯 环境灯 彩灯 灯带 氛围光 情景灯 氛围照明 情调灯
    parts: 光 氛围 环境 内饰 灯光
  reading_light:
    kind: switch
    zones: *three_rows
    unspoken: [speaker]
    names: 阅读灯 读书灯 看书灯 阅读照明 阅读小灯
    parts: 灯光 车顶
  cabin_light:
    kind: switch
    zones: *three_rows
    names: 车内灯 顶灯 灯 室内灯 照明灯 灯光 照明 顶棚灯 内灯 棚灯 内饰灯
    parts: 车顶 车厢 头顶 座舱 内部 顶上 顶
  wiper:
    actions: {"on": open_car_device, "off": close_car_device, up: raise_device_level, down: lower_device_level}
    zones: *ends
    places: [front, rear]
    unspoken: [front]
    directions: {up: 快 大 高 加, down: 慢 小 低 减}
    names: 雨刮 雨刷 雨刮器 雨刷器 刮水器 刮雨器 水拨 雨拨
    parts: 速度 挡位 档位 频率 窗 挡风 玻璃 子 风挡 速率
  screen:
    kind: switch
    zones: *three_rows
    unspoken: [speaker, driver]
    names: 屏幕 显示屏 屏 显示器 中控 荧幕
    parts: 大 娱乐 车机 吸顶 显示 液晶 主 中央 触摸 触控 电源
  dashcam:
    kind: switch
    called: 行车记录仪
    names: 记录仪 行车记录 行车录像 记录器 dvr
    parts: 行车 录像 行驶
  fragrance:
    kind: switch
    names: 香氛 香薰 香水 香味 车香 香气
    parts: 机 器 喷雾 发生器 发射器 扩散器
  air_purifier:
    kind: switch
    called: 空气净化
    names: 净化 净化器 空净 空气清新器 空气过滤 空气清新
    parts: 空气 负离子 等离子 离子 机 空调 过滤
  navigation:
    domain: navigation
    actions:
      {go: navigate_poi, search: navigate_landmark_poi, start: start_navigation, stop: stop_navigation, help: map_control_query}
    verbs: {"on": start, "off": stop}
  map:
    domain: navigation
    actions: {view: view_trans, zoom_in: zoom_map_in, zoom_out: zoom_map_out}
    directions: {zoom_in: 大 近, zoom_out: 小 远}
  music:
    domain: music
    actions: {play: music_search_artist_song, pause: pause_music, next: next_track, previous: previous_track}
    verbs: {"on": play, "off": pause}
    passes_to: [volume]
  favorites:
    domain: music
    actions: {add: collect_music, open: open_collect_music, play: play_collect_music}
    passes_to: [music, volume]
  volume:
    domain: music
    actions:
      {set: set_device_level, up: raise_device_level, down: lower_device_level, mute: mute_volume, unmute: unmute_volume}
    units: [level, percent]
    ranges: {level: [0, 40, 1]}
    verbs: {"on": unmute, "off": mute}
    directions: *strength
    names: 音量 声音 声 音响 音箱 喇叭 音乐 歌 音 响度 扬声器 媒体 声量 声响 多媒体
    parts: 多媒体 歌曲 播放 大小 播放器 车机 听歌 放歌 级别 等级
    eased_by: [music, window, sunroof, fan]

# Words that may stand in any device's or mode's name without changing it.
neutral: 的 功能 模式 系统 开关 键 按钮 车 车载 车内 车里 车上 汽车 车子 车辆 电动 那个 这个 儿 装置 车里面 车里头 状态 值 数值 设备 总 按键 室内 舱内 座舱 车厢 车室

# A value of two zones makes two commands. `rest` is what the other clauses leave; `other` is a zone that the car lacks.
zones:
  driver: 主驾 主驾驶 驾驶位 驾驶座 驾驶员 驾驶室 主驾位 主驾驶位 主驾驶座 正驾 主驾侧 驾驶侧 司机 司机位 左前 左前方 前排左侧 前排左边 正驾驶
  passenger: 副驾 副驾驶 副驾位 副驾驶位 副驾驶座 副驾侧 副座 右前 右前方 前排右侧 前排右边
  driver+passenger: 主副驾 主副驾驶 正副驾驶 正副驾 主副
  front: 前排 前 前面 前边 第一排 一排 前座 前部
  rear: 后排 后 后面 后边 第二排 二排 后座 中排 后部
  rear_left: 左后 左后方 左后排 左后座 后排左侧 后排左边 后排左 二排左 二排左侧 第二排左边 主驾后面 主驾后排 后左
  rear_right: 右后 右后方 右后排 右后座 后排右侧 后排右边 后排右 二排右 二排右侧 第二排右边 副驾后面 副驾后排 后右
  left: 左边 左侧 左 左面
  right: 右边 右侧 右 右面
  third_row: 第三排 三排
  all: 所有 全部 全车 整车 四门 四个 全 都 四扇 所有位置 每个
  speaker: 我这边 我这 我这里 我这儿 我旁边 我这侧 我的
  rest: 其他 其它 其余 别的 剩下的 剩下
  other: 第四排 四排 第五排 五排 第六排 六排 第七排 七排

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

# The models name a seat as the driver of a left-hand-drive car would. These words show what a phrase counts from, so
# that it can be read again for another car or speaker.
bearings:
  side: 左 右
  role: 主 副 付 驾 司机 开车
  self: 我 俺

# The models read these in place of the user's own names, of a maker's devices, and of modes whose word needs a lead.
stand_ins:
  {places: 人民广场, singers: 周杰伦, titles: 青花瓷, device: 冰箱, auto: 空调自动, eco: 空调节能, comfort: 空调舒适}

# Before an amount, words that say how far open a closing part stays: 关到只剩一半.
leaving: 剩 留

# Words that pick from the end of a list.
last: 最后 末 倒数

# The values of a `mode` slot, by the target that takes them.
modes:
  ac_mode:
    cool: 制冷 冷气 冷风 凉风
    heat: 制热 制暖 暖风 暖气 热风
    max_cool: 极速降温 快速制冷 极速制冷 快速降温 强力制冷 最大制冷 急速降温
    max_heat: 极速升温 快速制热 极速制热 快速升温 强力制热 最大制热 急速升温
    auto: 自动 auto 全自动
    eco: 节能 经济 eco 省电
    comfort: 舒适
    compressor: ac 压缩机
    recirculate: 内循环 内部循环 室内循环
    fresh_air: 外循环 外部循环 室外循环
    natural: 自然风
    defrost: 除霜 除雾 挡风加热 去雾 化霜 风挡加热 挡风玻璃加热
    face: 吹脸 对着人吹 吹面 吹人 吹头 对着脸吹
    feet: 吹脚 吹腿 吹足 对着脚吹
    windshield: 吹窗 吹玻璃 吹挡风玻璃
    swing: 扫风 摆风 左右扫风 上下扫风 自动扫风
    sync: 温度同步 同步 温区同步
  map:
    2d: 2d 二维 平面 二d
    3d: 3d 三维 立体 三d
    north_up: 正北朝上 北向上 正北向上 北朝上 正北
    heading_up: 车头朝上 车头向上 跟随车头
  navigation:
    avoid_highway: 不走高速 避开高速 不上高速 别走高速
    prefer_highway: 高速优先 走高速 优先高速
    avoid_congestion: 躲避拥堵 避开拥堵 不堵车 避免拥堵
    avoid_toll: 避免收费 不收费 少收费 避开收费
    shortest: 最短 距离最短 路程最短
    fastest: 最快 时间最短 用时最少

# Searches that are not around a named place. The empty key is around the car.
near:
  目的地: 目的地 终点
  沿途: 沿途 沿路 路上 顺路 途中 一路上 这一路上 这一路 沿线 半路 半路上 路途中 顺道
  "": 附近 周边 周围 这里 这儿 这 我 当前位置 这边

# An amount that is no number holds one of these words. `little` gives way to the others: 严一点.
# `most` and `least` are strengths, `max` and `min` heights: a window opened the least has a gap, at its lowest none.
extents:
  most: 最大 最强 最响 最快 最猛 最足 最高挡 最高档 高挡 高档 满
  max: 最高 最热 最暖 最上 顶 max hi
  least: 最小 最弱 最轻 最慢 最低挡 最低档 低挡 低档
  min: 最低 最冷 最凉 最下 min lo
  mid: 中 适中 中等 中间
  little: 点 啲 些 丢 缝 稍 微 丝 小 截 口子 拳头 指 少
  full: 全 完全 底 头 严 死 紧 彻底 大开 整个

# Words that may stand around a number without changing it.
hedges: 左右 上下 大概 大约 差不多 摄氏 的样子

units:
  celsius: 度 度c 个度
  level: 挡 档 级 格 挡位 档位 段 当 个挡 个档 个挡位 个档位
  "": 个 个点 个音量 个单位
