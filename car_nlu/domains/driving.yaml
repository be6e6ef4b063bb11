# How the car drives, and what it is used for when it stands. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  drive_mode:
    kind: choice
    names: [驾驶模式]
    hints: [驾驶, 行驶, 动力, 能源, 驱动, 行车, 驾车, 能量, 开车, 运行, 地形]
    parts: [风格, 方式]
    options:
      eco: [经济, 节能, eco, 省电, 省油]
      comfort: [舒适]
      standard: [标准, 普通, 正常]
      sport: [运动, sport]
      snow: [雪地]
      offroad: [越野]
      custom: [自定义, 个性化]
      electric: [纯电, ev, 纯电优先]
      hybrid: [混动, hev, 油电混合]
    alone: {eco: [经济模式], comfort: [舒适模式], sport: [运动模式]}
    lies_in: [driver, speaker]
    risk: {drivers_own: any}
    vss:
      - {name: Vehicle.Powertrain.Transmission.PerformanceMode, option: eco, values: {set: ECONOMY}}
      - {name: Vehicle.Powertrain.Transmission.PerformanceMode, option: standard, values: {set: NORMAL}}
      - {name: Vehicle.Powertrain.Transmission.PerformanceMode, option: sport, values: {set: SPORT}}
      - {name: Vehicle.Powertrain.Transmission.PerformanceMode, option: snow, values: {set: SNOW}}
    examples:
      - drive_mode.set 切换到[m:运动=sport]模式 => drive_mode.set option=sport
      - drive_mode.off 退出[m:雪地=snow]模式 => drive_mode.off option=snow

  energy_recovery:
    kind: level
    names: [能量回收, 动能回收, 能量回馈, 再生制动, 能量再生, 动能再生, 动能回馈]
    hints: [回收]
    parts: [制动, 刹车, 滑行, 强度, 等级, 力度, 挡位, 档位, 级别, 动力, 电能, 能量]
    range: [1, 3]
    risk: {drivers_own: any}
    vhal:
      - {name: EV_BRAKE_REGENERATION_LEVEL, id: 0x1140040C, span: own}
    examples:
      - energy_recovery.set [d:能量回收]调到[o:最强] => energy_recovery.set extent=max

  auto_hold:
    kind: switch
    names: [自动驻车, autohold, 自动保持, 驻车保持, 制动保持]
    parts: [刹车, 制动]
    risk: {drivers_own: any}
    examples:
      - auto_hold.on 打开[d:自动驻车] => auto_hold.on

  start_stop:
    kind: switch
    names: [自动启停, 启停, 起停]
    parts: [发动机, 自动, 怠速, 智能, 引擎]
    risk: comfort
    examples:
      - start_stop.off 关闭[d:自动启停] => start_stop.off

  scene:
    kind: choice
    names: [情景模式]
    hints: [场景, 情景]
    actions: [set, off]
    options:
      nap: [小憩, 休息, 午休, 休憩, 小睡]
      camping: [露营, 野营]
      pet: [宠物]
      car_wash: [洗车]
      cinema: [影院, 观影]
      sentry: [哨兵]
    risk: {parked_only: [set option=nap, set option=camping, set option=car_wash, set option=cinema]}
    examples:
      - scene.set 打开[m:露营=camping]模式 => scene.set option=camping
