# What opens, shuts and locks. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  window:
    kind: lid
    names: [车窗, 窗户, 窗门, 窗, 窗子, 玻璃, 侧窗, 边窗]
    hints: [窗口]
    parts: [门, 车门, 开度, 升降, 侧, 高度, 电动窗]
    zones: [front, rear]
    spoken_zones: [driver, passenger, front, rear, rear_left, rear_right, left, right, all, speaker]
    unspoken: [speaker]
    unit: [percent]
    said: {open: "[开启敞降落]", close: "[关闭合闩升]"}
    steps: {open: [大, 低, 降, 下], close: [小, 高, 升, 上]}
    risk: {drivers_own: open zone=driver}
    vss:
      - {name: "Vehicle.Cabin.Door.{row}.{side}.Window.Position", span: [0, 100]}
      - {name: "Vehicle.Cabin.Door.{row}.{side}.Window.Switch", values: {stop: INACTIVE}}
    vhal:
      - {name: WINDOW_POS, id: 0x13400BC0, area: window, span: [0, 10]}
      - {name: WINDOW_MOVE, id: 0x13400BC1, area: window, values: {stop: 0}}
    examples:
      - window.open [l:主驾=driver][d:车窗]开[o:一半] => window.open zone=driver percent=50
      - window.stop [d:车窗]停 => window.stop

  sunroof:
    kind: lid
    names: [天窗, 顶窗, 车顶窗, 车顶窗户, 车顶玻璃, 车顶的窗户, 顶上的窗, 全景窗]
    parts: [全景, 大, 玻璃, 车顶, 盖, 开度, 窗户]
    intents: {tilt: tilt_car_device}
    ends: true
    zones: [all]
    unspoken: [front, rear]
    unit: [percent]
    risk: comfort
    # Its Position is a sensor.
    vss:
      - {name: Vehicle.Cabin.Sunroof.Switch, zones: [none, front], values: {open: ONE_SHOT_OPEN, close: ONE_SHOT_CLOSE, tilt: TILT_UP}}
      - {name: Vehicle.Cabin.Sunroof.Switch, zones: [none, front, all], values: {stop: INACTIVE}}
    vhal:
      - {name: WINDOW_POS, id: 0x13400BC0, area: roof, span: [0, 10], beyond: -10, values: {tilt: -10}}
      - {name: WINDOW_MOVE, id: 0x13400BC1, area: roof, values: {stop: 0}}
    examples:
      - sunroof.tilt 把[d:天窗]翘起来 => sunroof.tilt
      - sunroof.open [d:天窗]留[o:条缝] => sunroof.open extent=little

  sunshade:
    kind: lid
    names:
      [遮阳帘, 窗帘, 天幕, 帘子, 帘, 遮光帘, 遮阳幕, 防晒帘, 卷帘, 遮阳棚, 遮阳布, 天窗帘, 天窗遮阳板, 挡光帘,
       遮阳挡, 遮光幕, 挡阳帘]
    hints: [遮阳]
    parts: [天窗, 车顶, 全景, 车窗, 侧窗, 顶棚, 顶, 开度, 窗户, 幕, 布, 百叶]
    zones: [all]
    # The roof's, which is at no seat.
    unspoken: []
    unit: [percent]
    said: {open: "[开启敞收]", close: "[关闭合闩]"}
    risk: comfort
    # A shade at position 0 is open. 后排遮阳帘 may be the roof's, the doors' or the rear window's, so it moves none of them.
    vss:
      - {name: Vehicle.Cabin.Sunroof.Shade.Position, zones: [none], span: [100, 0]}
      - {name: "Vehicle.Cabin.Door.{row}.{side}.Shade.Position", at: [driver, passenger, rear_left, rear_right], zones: [driver, passenger, rear_left, rear_right, left, right, speaker], span: [100, 0]}
      - {name: Vehicle.Cabin.Sunroof.Shade.Switch, zones: [none, all, front, rear], values: {stop: INACTIVE}}
      - {name: Vehicle.Cabin.RearShade.Switch, zones: [none, all, rear], values: {stop: INACTIVE}}
      - {name: "Vehicle.Cabin.Door.{row}.{side}.Shade.Switch", at: [driver, passenger, rear_left, rear_right], values: {stop: INACTIVE}}
    examples:
      - sunshade.open 打开[d:遮阳帘] => sunshade.open
      - sunshade.close 把[d:遮阳帘]关上 => sunshade.close

  door:
    kind: lid
    names: [车门, 门, 侧门, 滑门, 侧滑门, 电动门, 电滑门, 侧移门, 中门, 电吸门, 移门, 推拉门]
    hints: [自动门]
    parts: [子, 侧]
    zones: [front, rear]
    spoken_zones: [driver, passenger, front, rear, rear_left, rear_right, left, right, all, speaker]
    unspoken: [speaker]
    risk: {parked_only: open}
    vss:
      - {name: "Vehicle.Cabin.Door.{row}.{side}.IsOpen", values: {open: true, close: false}}
      - {name: "Vehicle.Cabin.Door.{row}.{side}.Switch", values: {stop: INACTIVE}}
    vhal:
      - {name: DOOR_POS, id: 0x16400B00, area: door, span: [0, 1]}
      - {name: DOOR_MOVE, id: 0x16400B01, area: door, values: {stop: 0}}
    examples:
      - door.open 打开[d:车门] => door.open
      - door.close 把[d:车门]关上 => door.close

  trunk:
    kind: lid
    names:
      [后备箱, 尾门, 行李箱, 后备厢, 后背箱, 尾箱, 后尾箱, 后尾门, 后箱, 行李厢, 后背门, 背门, 后盖, 后车厢, 后厢, 尾厢,
       行李舱, 电尾门, 后备舱, 掀背门, 后仓, 后备仓, 尾盖, 后行李箱, 后备箱盖]
    parts: [盖, 门, 盖子, 后]
    lies_in: [rear]
    risk: {parked_only: open}
    vss:
      - {name: Vehicle.Body.Trunk.Rear.IsOpen, values: {open: true, close: false}}
      - {name: Vehicle.Body.Trunk.Rear.Switch, values: {stop: INACTIVE}}
    vhal:
      - {name: DOOR_POS, id: 0x16400B00, area: trunk, span: [0, 1]}
      - {name: DOOR_MOVE, id: 0x16400B01, area: trunk, values: {stop: 0}}
    examples:
      - trunk.open 打开[d:后备箱] => trunk.open
      - trunk.close 把[d:后备箱]关上 => trunk.close

  frunk:
    kind: lid
    names:
      [前备箱, 前备厢, 前背箱, 前行李箱, 前储物箱, 前箱, 前舱, 前行李舱, 前面的行李箱, 车头的储物箱, 前备舱, 前置行李舱,
       车头行李箱, 前置行李箱, 前备仓, 前置储物箱]
    parts: [盖, 盖子, 门]
    lies_in: [front]
    risk: {parked_only: open}
    vss:
      - {name: Vehicle.Body.Trunk.Front.IsOpen, values: {open: true, close: false}}
      - {name: Vehicle.Body.Trunk.Front.Switch, values: {stop: INACTIVE}}
    vhal:
      - {name: DOOR_POS, id: 0x16400B00, area: hood, span: [0, 1]}
      - {name: DOOR_MOVE, id: 0x16400B01, area: hood, values: {stop: 0}}
    examples:
      - frunk.open 打开[d:前备箱] => frunk.open
      - frunk.close 把[d:前备箱]关上 => frunk.close

  charge_port:
    kind: lid
    names:
      [充电口, 充电盖, 充电接口, 充电孔, 充电插口, 快充口, 慢充口, 快充盖, 慢充盖, 充电小门, 交流口, 直流口, 交流接口,
       直流接口, 充电舱, 充电仓, 充电的口, 充电的盖, 充电的盖子, 充电的那个口, 电口盖, 充电门, 充电端口]
    hints: [充电座]
    parts: [盖, 盖子, 盖板, 交流, 直流, 门, 小门, 外盖, 快充, 慢充, 端盖]
    risk: {parked_only: open}
    vss:
      - {name: Vehicle.Powertrain.TractionBattery.Charging.ChargingPort.AnyPosition.IsFlapOpen, values: {open: true, close: false}}
    vhal:
      - {name: EV_CHARGE_PORT_OPEN, id: 0x1120030A, values: {open: true, close: false}}
    examples:
      - charge_port.open 打开[d:充电口] => charge_port.open
      - charge_port.close 把[d:充电口]关上 => charge_port.close

  fuel_cap:
    kind: lid
    names: [油箱盖, 加油口, 油箱, 加油盖, 油盖, 加油小门, 燃油加注口, 油箱门]
    parts: [盖, 盖子, 盖板, 口, 门, 外盖, 小门, 燃油]
    risk: {parked_only: open}
    vss:
      - {name: Vehicle.Powertrain.FuelSystem.IsFuelPortFlapOpen, values: {open: true, close: false}}
    vhal:
      - {name: FUEL_DOOR_OPEN, id: 0x11200308, values: {open: true, close: false}}
    examples:
      - fuel_cap.open 打开[d:油箱盖] => fuel_cap.open
      - fuel_cap.close 把[d:油箱盖]关上 => fuel_cap.close

  mirror:
    kind: lid
    names: [后视镜, 倒车镜, 反光镜, 倒后镜, 侧视镜, 倒视镜, 侧镜, 外镜, 耳镜, 后照镜, 后望镜]
    hints: [耳朵, 镜子]
    not_after: [内, 内的, 车里的, 中央]
    parts: [外, 车外, 两侧, 两边]
    zones: [front]
    spoken_zones: [driver, passenger, left, right, all, speaker]
    unspoken: [all]
    said: {open: "[开启展]", close: "[关闭合折叠收]"}
    risk: {parked_only: close, drivers_own: any}
    vss:
      - {name: "Vehicle.Body.Mirrors.{side}.IsFolded", values: {open: false, close: true}}
    vhal:
      - {name: MIRROR_FOLD, id: 0x11200B45, values: {open: false, close: true}}
    examples:
      - mirror.close 折叠[d:后视镜] => mirror.close

  door_lock:
    kind: switch
    names: [门锁, 车锁, 锁, 车门, 门, 车, 中控锁, 车子, 车辆]
    parts: [中央, 中控, 电子, 全车]
    zones: [front, rear]
    spoken_zones: [driver, passenger, front, rear, rear_left, rear_right, left, right, all, speaker]
    unspoken: [all]
    said: {on: "[关闭合闩落锁]", off: "[解开弹]"}
    verb_decides: true
    # After 锁车, 打开吧 and 关掉吧 may each mean either.
    verbs: {}
    risk: {ask_when_moving: off, releases_a_lock: off}
    vss:
      - {name: "Vehicle.Cabin.Door.{row}.{side}.IsLocked", values: {on: true, off: false}}
    vhal:
      - {name: DOOR_LOCK, id: 0x16200B02, area: door, values: {on: true, off: false}}
    examples:
      - door_lock.on 锁上[d:车门] => door_lock.on
      - door_lock.off 打开[d:门锁] => door_lock.off

  window_lock:
    kind: switch
    names: [车窗锁, 窗锁, 车窗, 窗户, 窗, 车窗童锁, 侧窗锁]
    parts: [锁, 锁止, 锁定, 按键, 升降, 玻璃, 安全, 禁用]
    lies_in: [rear]
    said: {on: "(?<![解弹])开 | [启落锁]", off: "[解关闭停]"}
    risk: {ask_when_moving: off, releases_a_lock: off}
    vhal:
      - {name: WINDOW_LOCK, id: 0x13200BC4, area: window, at: [passenger, rear_left, rear_right], values: {on: true, off: false}}
    examples:
      - window_lock.on 打开[d:车窗锁] => window_lock.on

  child_lock:
    kind: switch
    names: [儿童锁, 童锁, 儿童安全锁, 儿童保护锁, 儿童门锁, 小孩锁, 宝宝锁, 儿童安全门锁]
    parts: [车门, 门, 电子]
    zones: [front, rear]
    spoken_zones: [driver, passenger, front, rear, rear_left, rear_right, left, right, all, speaker]
    unspoken: [rear]
    said: {on: "(?<![解弹])开 | [启落锁]", off: "[解关闭停]"}
    risk: {ask_when_moving: off, releases_a_lock: off}
    vhal:
      - {name: DOOR_CHILD_LOCK_ENABLED, id: 0x16200B03, area: door, values: {on: true, off: false}}
    examples:
      - child_lock.on 打开[d:儿童锁] => child_lock.on
      - child_lock.off 解开[l:左后=rear_left][d:童锁] => child_lock.off zone=rear_left
