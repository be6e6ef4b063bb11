# The seats and the steering wheel. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  seat_heat:
    kind: level
    called: 座椅加热
    names:
      [加热, 制热, 座椅温度, 座位温度, 电热, 座暖, 暖座, 座椅热, 发热, 加温, 加个热, 热, 加热温度, 焐热, 座椅暖气,
       座椅热度, 座椅暖风, 座椅取暖]
    parts:
      [座椅, 座位, 椅子, 座, 坐椅, 坐垫, 座垫, 椅垫, 垫子, 屁股, 位子, 位置, 座儿, 椅, 位, 挡位, 档位, 强度, 等级, 力度,
       力道, 上, 凳子, 电, 级别, 程度, 服务]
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
      [通风, 吹风, 透气, 透风, 座椅风, 座椅风量, 座椅风速, 座椅风力, 座椅风扇, 座椅制冷, 散热, 座椅里的风, 座椅的风,
       通个风, 座椅换气, 通风风量, 通风的风量, 通风风速, 座椅凉风, 座椅冷风, 座椅降温]
    parts:
      [座椅, 座位, 椅子, 座, 坐椅, 坐垫, 座垫, 椅垫, 垫子, 屁股, 位子, 位置, 座儿, 椅, 位, 挡位, 档位, 强度, 等级, 力度,
       力道, 上, 凳子, 电, 级别, 程度, 服务]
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
    names: [按摩, 按摩器, 按摩仪, 按, 按个摩, 马杀鸡, 推拿]
    parts:
      [座椅, 座位, 椅子, 座, 坐椅, 坐垫, 座垫, 椅垫, 垫子, 屁股, 位子, 位置, 座儿, 椅, 位, 挡位, 档位, 强度, 等级, 力度,
       力道, 上, 凳子, 电, 级别, 程度, 服务]
    zones: [all]
    unspoken: [speaker]
    range: [1, 3]
    risk: {drivers_own: any zone=driver}
    vss:
      - {name: "Vehicle.Cabin.Seat.{row}.{side}.Massage.Level", at: [driver, passenger, rear_left, rear_right], span: [0, 100]}
    examples:
      - seat_massage.set [d:按摩]调到[o:最强] => seat_massage.set extent=max

  wheel_heat:
    kind: switch
    called: 方向盘加热
    names: [方向盘, 转向盘]
    parts: [加热, 加温, 加个热, 焐热, 热, 制热, 电, 暖, 取暖]
    lies_in: [driver, front, speaker]
    risk: comfort
    vss:
      - {name: Vehicle.Chassis.SteeringWheel.HeatingCooling, values: {on: 100, off: 0}}
    vhal:
      - {name: HVAC_STEERING_WHEEL_HEAT, id: 0x1140050D, values: {on: 1, off: 0}}
    examples:
      - wheel_heat.on 打开[d:方向盘加热] => wheel_heat.on
