# The seats and the steering wheel. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  seat:
    kind: mover
    names: [座椅, 座位, 椅子, 座, 坐椅, 位子, 座子]
    parts: [位置, 高度, 前后, 整体, 高低, 整个]
    zones: [all]
    unspoken: [speaker]
    directions: [forward, backward, up, down]
    risk: {parked_only: move zone=driver extent=max, ask_when_moving: move zone=driver, drivers_own: move zone=driver}
    vhal:
      - {name: SEAT_FORE_AFT_POS, id: 0x15400B85, area: seat, span: [-10, 10], moves: {forward: 1, backward: -1}}
      - {name: SEAT_HEIGHT_POS, id: 0x15400B8B, area: seat, span: [-10, 10], moves: {up: 1, down: -1}}
      - {name: SEAT_FORE_AFT_MOVE, id: 0x15400B86, area: seat, values: {stop: 0}}
      - {name: SEAT_HEIGHT_MOVE, id: 0x15400B8C, area: seat, values: {stop: 0}}
    examples:
      - seat.move [d:座椅]往[w:前=forward][o:一点] => seat.move direction=forward

  backrest:
    kind: mover
    names: [靠背, 椅背, 座椅, 座位, 椅子, 座, 背靠, 坐椅, 位子]
    hints: [后背]
    parts: [角度, 位置, 背, 倾斜度, 后, 部分]
    zones: [all]
    unspoken: [speaker]
    directions: [forward, backward]
    all_the_way: [放倒, 放平, 躺平, 躺倒, 调平]
    risk: {parked_only: move zone=driver extent=max, ask_when_moving: move zone=driver, drivers_own: move zone=driver}
    vhal:
      - {name: SEAT_BACKREST_ANGLE_1_POS, id: 0x15400B87, area: seat, span: [-10, 10], moves: {forward: 1, backward: -1}}
      - {name: SEAT_BACKREST_ANGLE_1_MOVE, id: 0x15400B88, area: seat, values: {stop: 0}}
    examples:
      - backrest.move [d:靠背][w:调直=forward] => backrest.move direction=forward
      - backrest.move [l:副驾=passenger][d:座椅][w:放倒=backward] => backrest.move zone=passenger direction=backward extent=max

  leg_rest:
    kind: mover
    names: [腿托, 腿部支撑, 腿撑, 腿靠, 托腿, 腿架, 腿部支托]
    parts: [座椅, 座位, 高度, 角度, 位置, 板, 小]
    zones: [all]
    unspoken: [speaker]
    directions: [up, down]
    risk: {ask_when_moving: move zone=driver, drivers_own: move zone=driver}
    examples:
      - leg_rest.move [w:收起=down][d:腿托] => leg_rest.move direction=down

  lumbar:
    kind: mover
    names: [腰托, 腰部支撑, 腰撑, 腰靠, 腰枕, 腰垫, 腰椎支撑, 腰, 护腰, 腰部支托]
    hints: [腰部]
    parts: [座椅, 座位, 高度, 位置, 气囊]
    zones: [all]
    unspoken: [speaker]
    directions: [forward, backward, up, down]
    risk: {drivers_own: move zone=driver}
    vss:
      - {name: "Vehicle.Cabin.Seat.{row}.{side}.Backrest.LumbarSupport", at: [driver, passenger, rear_left, rear_right], span: [0, 100], whole: false, moves: {forward: 1, backward: -1}}
    vhal:
      - {name: SEAT_LUMBAR_FORE_AFT_POS, id: 0x15400B91, area: seat, span: [-10, 10], moves: {forward: 1, backward: -1}}
      - {name: SEAT_LUMBAR_VERTICAL_POS, id: 0x15400BA1, area: seat, span: [-10, 10], moves: {up: 1, down: -1}}
      - {name: SEAT_LUMBAR_FORE_AFT_MOVE, id: 0x15400B92, area: seat, values: {stop: 0}}
      - {name: SEAT_LUMBAR_VERTICAL_MOVE, id: 0x15400BA2, area: seat, values: {stop: 0}}
    examples:
      - lumbar.move [d:腰托]往[w:上=up][o:两格] => lumbar.move direction=up level=2

  seat_heat:
    kind: level
    called: 座椅加热
    names:
      [加热, 制热, 座椅温度, 座位温度, 座暖, 暖座, 加个热, 热, 座椅暖气,
       座椅热度, 座椅暖风, 座椅取暖, 座椅的温度, 椅子温度, 坐垫温度, 座位的温度, 座位热度]
    hints: [电热, 座椅热, 发热, 加温, 加热温度, 焐热, 升温]
    parts:
      [座椅, 座位, 椅子, 座, 坐椅, 坐垫, 座垫, 椅垫, 垫子, 屁股, 位子, 位置, 座儿, 椅, 位, 挡位, 档位, 强度, 等级, 力度,
       力道, 上, 凳子, 电, 级别, 程度, 服务, 椅背, 靠背, 背部, 腰部, 腿部, 颈部]
    eased_by: [ac, ac_mode, temperature]
    zones: [all]
    unspoken: [speaker]
    range: [1, 3]
    takes_over: [temperature]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.Seat.{row}.{side}.HeatingCooling", at: [driver, passenger, rear_left, rear_right], span: [0, 100], beyond: -100}
    vhal:
      - {name: HVAC_SEAT_TEMPERATURE, id: 0x1540050B, area: seat, span: own, beyond: own}
    examples:
      - seat_heat.on 打开[d:座椅加热][o:二挡] => seat_heat.set level=2

  seat_vent:
    kind: level
    called: 座椅通风
    names:
      [通风, 吹风, 座椅风, 座椅风量, 座椅风速, 座椅风力, 座椅风扇, 座椅制冷, 座椅里的风, 座椅的风,
       座椅换气, 通风风量, 通风的风量, 通风风速, 座椅凉风, 座椅冷风, 座椅降温, 座椅出风, 座椅送风, 座位风力,
       座位风量]
    hints: [透气, 透风, 散热, 通个风]
    parts:
      [座椅, 座位, 椅子, 座, 坐椅, 坐垫, 座垫, 椅垫, 垫子, 屁股, 位子, 位置, 座儿, 椅, 位, 挡位, 档位, 强度, 等级, 力度,
       力道, 上, 凳子, 电, 级别, 程度, 服务, 椅背, 靠背, 背部, 腰部, 风力, 风量, 风速, 力]
    eased_by: [ac, ac_mode, temperature]
    zones: [all]
    unspoken: [speaker]
    range: [1, 3]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.Seat.{row}.{side}.HeatingCooling", at: [driver, passenger, rear_left, rear_right], span: [0, -100], beyond: 100}
    vhal:
      - {name: HVAC_SEAT_VENTILATION, id: 0x15400513, area: seat, span: own}
    examples:
      - seat_vent.up [l:副驾=passenger][d:座椅通风]调大 => seat_vent.up zone=passenger

  seat_massage:
    kind: level
    called: 座椅按摩
    names: [按摩, 按摩器, 按摩仪, 按, 马杀鸡, 推拿]
    hints: [按个摩]
    parts:
      [座椅, 座位, 椅子, 座, 坐椅, 坐垫, 座垫, 椅垫, 垫子, 屁股, 位子, 位置, 座儿, 椅, 位, 挡位, 档位, 强度, 等级, 力度,
       力道, 上, 凳子, 电, 级别, 程度, 服务, 椅背, 靠背, 背部, 腰部, 腿部, 颈部, 肩部, 肩颈, 臀部, 全身]
    zones: [all]
    unspoken: [speaker]
    range: [1, 3]
    risk: {drivers_own: any zone=driver}
    vss:
      - {name: "Vehicle.Cabin.Seat.{row}.{side}.Massage.Level", at: [driver, passenger, rear_left, rear_right], span: [0, 100]}
    examples:
      - seat_massage.set [d:按摩]调到[o:最强] => seat_massage.set extent=max

  wheel_heat:
    kind: level
    called: 方向盘加热
    hints: [方向盘, 转向盘]
    parts: [加热, 加温, 加个热, 焐热, 热, 制热, 电, 暖, 取暖, 温度, 挡位, 档位, 强度, 等级, 热度, 发热, 暖和, 变暖]
    lies_in: [driver, front, speaker]
    range: [1, 3]
    takes_over: [temperature]
    risk: comfort
    vss:
      - {name: Vehicle.Chassis.SteeringWheel.HeatingCooling, values: {on: 100, off: 0}, span: [0, 100], beyond: -100}
    vhal:
      - {name: HVAC_STEERING_WHEEL_HEAT, id: 0x1140050D, values: {on: 1, off: 0}, span: own, beyond: own}
    examples:
      - wheel_heat.on 打开[d:方向盘加热] => wheel_heat.on
