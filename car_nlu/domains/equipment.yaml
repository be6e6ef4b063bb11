# Other equipment. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  mirror_heat:
    kind: switch
    called: 后视镜加热
    names: [加热, 除霜, 除雾, 去雾, 化霜, 加个热]
    hints: [除水, 除个雾, 烘干, 去霜, 除冰, 除个霜, 除个水, 加加热]
    parts: [后视镜, 倒车镜, 反光镜, 倒后镜, 镜子, 耳朵, 镜片, 外, 车外, 电, 镜面, 侧视镜, 发热]
    risk: {drivers_own: off}
    vss:
      - {name: Vehicle.Body.Mirrors.DriverSide.IsHeatingOn, values: {on: true, off: false}}
      - {name: Vehicle.Body.Mirrors.PassengerSide.IsHeatingOn, values: {on: true, off: false}}
    vhal:
      - {name: HVAC_SIDE_MIRROR_HEAT, id: 0x1440050C, area: mirrors, values: {on: 1, off: 0}}
    examples:
      - mirror_heat.on 打开[d:后视镜加热] => mirror_heat.on

  wiper:
    kind: level
    names: [雨刮, 雨刷, 雨刮器, 雨刷器, 刮水器, 刮雨器, 水拨, 雨拨]
    parts: [速度, 挡位, 档位, 频率, 窗, 挡风, 风, 玻璃, 子, 风挡, 速率, 间歇, 刮水]
    ends: true
    zones: [all]
    unspoken: [front]
    range: [1, 4]
    steps: {up: [快, 大, 高, 加], down: [慢, 小, 低, 减]}
    risk: {ask_when_moving: off, drivers_own: any}
    vss:
      - {name: "Vehicle.Body.Windshield.{end}.Wiping.Mode", values: {on: SLOW, off: OFF}, levels: [INTERVAL, SLOW, MEDIUM, FAST]}
    vhal:
      - {name: WINDSHIELD_WIPERS_SWITCH, id: 0x13400BC7, area: window, values: {on: 8, off: 1}, steps: [3, 12], levels: [5, 8, 10, 12]}
    examples:
      - wiper.up [d:雨刮]快[o:一点] => wiper.up

  auto_wiper:
    kind: switch
    called: 自动雨刮
    names: [自动, auto, 感应]
    parts: [雨刮, 雨刷, 雨刮器, 雨刷器, 刮水器, 雨量, 挡, 档, 控制]
    lies_in: [front]
    risk: {ask_when_moving: off, drivers_own: any}
    vss:
      - {name: Vehicle.Body.Windshield.Front.Wiping.Mode, values: {on: RAIN_SENSOR}}
    vhal:
      - {name: WINDSHIELD_WIPERS_SWITCH, id: 0x13400BC7, area: window, at: [front], values: {on: 13}}
    examples:
      - auto_wiper.on [d:雨刮]调到[d:自动] => auto_wiper.on

  assistant_volume:
    kind: level
    called: 语音音量
    names: [你的声音, 你的音量, 播报, tts]
    hints: [语音, 助手, 助理, 你说话, 说话, 讲话, 应答, 回答, 语助, 嗓门]
    parts: [音量, 声音, 声, 大小, 说话, 你, 智能, 交互, 提示, 回答, 小, 反馈, 回复, 响度, 静音]
    actions: [set, up, down, mute, unmute]
    intents: {mute: mute_volume, unmute: unmute_volume}
    unit: [level, percent]
    range: [0, 40]
    verbs: {on: unmute, off: mute}
    takes_over: [volume]
    risk: {ask_when_moving: set over=75}
    examples:
      - assistant_volume.set [d:语音音量]调到[o:十] => assistant_volume.set level=10

  dashcam:
    kind: switch
    called: 行车记录仪
    names: [记录仪, 行车记录, 行车录像, 记录器, dvr]
    parts: [行车, 录像, 行驶, 录制]
    risk: comfort
    examples:
      - dashcam.on 打开[d:行车记录仪] => dashcam.on

  fragrance:
    kind: level
    names: [香氛, 香薰, 香水, 车香]
    hints: [香味, 香气]
    parts: [机, 器, 喷雾, 发生器, 发射器, 扩散器, 浓度, 强度, 挡位, 档位, 等级, 味道, 味, 智能, 浓淡, 释放, 气味]
    range: [1, 3]
    steps: {up: [浓, 高, 大, 强, 加, 重], down: [淡, 低, 小, 弱, 减, 轻]}
    risk: comfort
    examples:
      - fragrance.on 打开[d:香氛] => fragrance.on

  air_purifier:
    kind: switch
    called: 空气净化
    names: [净化, 净化器, 空净, 空气清新器, 空气过滤, 空气清新]
    parts: [空气, 负离子, 等离子, 离子, 机, 空调, 过滤, 智能]
    risk: comfort
    examples:
      - air_purifier.on 打开[d:空气净化] => air_purifier.on
