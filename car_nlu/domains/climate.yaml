# The climate. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  ac:
    kind: switch
    names: [空调, 冷暖机, 风机, 风扇, 鼓风机, 吹风]
    parts: [风, 通风, 吹风, 机, 器, 冷暖, 电源, 机组]
    intents: {on: open_ac, off: close_ac}
    zones: [all]
    climate: true
    unspoken: [all]
    passes_to: [temperature, fan]
    risk: comfort
    vhal:
      - {name: HVAC_POWER_ON, id: 0x15200510, area: seat, values: {on: true, off: false}}
    examples:
      - ac.on 打开[d:空调] => ac.on
      - ac.off 把[l:后排=rear][d:空调]关了 => ac.off zone=rear

  temperature:
    kind: level
    names: [温度, 空调, 室温, 暖风, 暖气, 冷气, 冷风, 热风, 制冷, 制热, 温]
    hints: [气温, 度数, 温控, 冷热, 温区]
    parts: [风, 出风, 设定, 目标, 设置, 设定的, 度, 区]
    actions: [set, up, down]
    intents: {set: adjust_ac_temperature_to_number, up: raise_ac_temperature_little, down: lower_ac_temperature_little}
    zones: [all]
    climate: true
    unspoken: [speaker, all]
    unit: [celsius]
    range: [16, 32, 0.5]
    # The strongest 冷气 is not the highest temperature.
    scale: [温, 度]
    complaints: {down: [不够冷, 不够凉, 闷热], up: [不够热, 不够暖]}
    eased_by: [ac, fan, ac_mode, window, sunroof, sunshade, door, seat_heat, seat_vent, wheel_heat]
    steps: {up: [高, 加, 升, 上, 增, 提], down: [低, 减, 降, 下]}
    passes_to: [ac]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.Temperature", span: own, whole: false}
    vhal:
      - {name: HVAC_TEMPERATURE_SET, id: 0x15600503, area: seat, span: own, whole: false}
    examples:
      - temperature.set [d:温度]调到[o:二十二点五度] => temperature.set celsius=22.5
      - temperature.up/complaint 有点冷 => temperature.up

  fan:
    kind: level
    names:
      [风量, 风速, 风力, 风挡, 风档, 风, 空调, 风扇, 风机, 鼓风机, 出风, 吹风, 送风, 暖风, 暖气, 冷气, 冷风, 热风, 凉风,
       风级, 气流, 风势, 风力值]
    parts: [挡位, 档位, 挡, 档, 量, 速度, 转速, 强度, 等级, 大小, 力度, 出风口, 风口, 排, 通, 级别, 速率, 力道]
    actions: [set, up, down]
    intents: {set: adjust_ac_windspeed_to_number}
    zones: [all]
    climate: true
    unspoken: [all]
    unit: [level, percent]
    range: [1, 10]
    eased_by: [ac, temperature, ac_mode, window, sunroof]
    steps: {up: [高, 大, 强, 加, 升, 上, 增, 多, 提, 快, 猛], down: [低, 小, 弱, 减, 降, 下, 少, 轻, 慢]}
    passes_to: [ac]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.FanSpeed", span: [0, 100], rests: true}
    vhal:
      - {name: HVAC_FAN_SPEED, id: 0x15400500, area: seat, span: own}
    examples:
      - fan.set [d:风量]调到[o:三挡] => fan.set level=3
      - fan.down [l:副驾=passenger][d:风]小[o:一点] => fan.down zone=passenger

  ac_mode:
    kind: switch
    names: [空调, 风, 出风, 吹风, 风向, 出风口, 风口, 循环, 温度, 玻璃, 挡风, 风挡, 挡, 档, 窗, 送风, 进气, 气流]
    hints: [空气]
    parts: [车窗, 窗户, 方向, 方式, 出风模式]
    intents: {on: open_ac_mode, off: close_ac_mode}
    zones: [all]
    climate: true
    unspoken: [all]
    options:
      cool: [制冷, 冷气, 冷风, 凉风]
      heat: [制热, 制暖, 暖风, 暖气, 热风]
      max_cool: [极速降温, 快速制冷, 极速制冷, 快速降温, 强力制冷, 最大制冷, 急速降温]
      max_heat: [极速升温, 快速制热, 极速制热, 快速升温, 强力制热, 最大制热, 急速升温]
      auto: [自动, auto, 全自动]
      eco: [节能, 经济, eco, 省电]
      comfort: [舒适]
      compressor: [ac, 压缩机]
      recirculate: [内循环, 内部循环, 室内循环]
      fresh_air: [外循环, 外部循环, 室外循环]
      natural: [自然风]
      defrost: [除霜, 除雾, 挡风加热, 去雾, 化霜, 风挡加热, 挡风玻璃加热]
      face: [吹脸, 对着人吹, 吹面, 吹人, 吹头, 对着脸吹]
      feet: [吹脚, 吹腿, 吹足, 对着脚吹]
      windshield: [吹窗, 吹玻璃, 吹挡风玻璃]
      swing: [扫风, 摆风, 左右扫风, 上下扫风, 自动扫风]
      sync: [温度同步, 同步, 温区同步]
    options_at_ends: [defrost]
    complaints: {fresh_air: [闷]}
    stand_ins: {auto: 空调自动, eco: 空调节能, comfort: 空调舒适}
    keys: {on: {mode: mode}, off: {mode: mode}}
    needs: {on: mode, off: mode}
    eased_by: [ac, temperature, fan, window, sunroof, wiper, mirror_heat, air_purifier]
    passes_to: [temperature, fan]
    risk: {drivers_own: off mode=defrost}
    vss:
      - {name: Vehicle.Cabin.HVAC.IsAirConditioningActive, option: cool, values: {on: true, off: false}}
      - {name: Vehicle.Cabin.HVAC.IsAirConditioningActive, option: compressor, values: {on: true, off: false}}
      - {name: Vehicle.Cabin.HVAC.IsRecirculationActive, option: recirculate, values: {on: true, off: false}}
      - {name: Vehicle.Cabin.HVAC.IsRecirculationActive, option: fresh_air, values: {on: false, off: true}}
      - {name: "Vehicle.Cabin.HVAC.Is{end}DefrosterActive", option: defrost, values: {on: true, off: false}}
      - {name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.AirDistribution", option: face, values: {on: MIDDLE}, flags: true}
      - {name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.AirDistribution", option: feet, values: {on: DOWN}, flags: true}
      - {name: "Vehicle.Cabin.HVAC.Station.{row}.{station}.AirDistribution", option: windshield, values: {on: UP}, flags: true}
    vhal:
      - {name: HVAC_AC_ON, id: 0x15200505, option: cool, area: seat, values: {on: true, off: false}}
      - {name: HVAC_AC_ON, id: 0x15200505, option: compressor, area: seat, values: {on: true, off: false}}
      - {name: HVAC_MAX_AC_ON, id: 0x15200506, option: max_cool, area: seat, values: {on: true, off: false}}
      - {name: HVAC_AUTO_ON, id: 0x1520050A, option: auto, area: seat, values: {on: true, off: false}}
      - {name: HVAC_DUAL_ON, id: 0x15200509, option: sync, area: seat, ties: true, values: {on: true, off: false}}
      - {name: HVAC_RECIRC_ON, id: 0x15200508, option: recirculate, area: seat, values: {on: true, off: false}}
      - {name: HVAC_RECIRC_ON, id: 0x15200508, option: fresh_air, area: seat, values: {on: false, off: true}}
      - {name: HVAC_DEFROSTER, id: 0x13200504, option: defrost, area: window, values: {on: true, off: false}}
      - {name: HVAC_FAN_DIRECTION, id: 0x15400501, option: face, area: seat, values: {on: 1}, flags: true}
      - {name: HVAC_FAN_DIRECTION, id: 0x15400501, option: feet, area: seat, values: {on: 2}, flags: true}
      - {name: HVAC_FAN_DIRECTION, id: 0x15400501, option: windshield, area: seat, values: {on: 4}, flags: true}
    examples:
      - ac_mode.on 打开[m:内循环=recirculate] => ac_mode.on mode=recirculate
      - ac_mode.off 别[m:吹脸=face]了 => ac_mode.off mode=face
