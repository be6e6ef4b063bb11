# The lights, outside and in. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  headlight:
    kind: switch
    names: [大灯, 车灯, 前照灯, 头灯, 前灯, 车头灯]
    parts: [前, 车头, 车外, 行车, 照明]
    lies_in: [front]
    risk: {parked_only: off, drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.LightSwitch, values: {on: BEAM, off: OFF}}
    vhal:
      - {name: HEADLIGHTS_SWITCH, id: 0x11400E10, values: {on: 1, off: 0}}
    examples:
      - headlight.on 打开[d:大灯] => headlight.on

  auto_headlight:
    kind: switch
    called: 自动大灯
    names: [自动, auto, 感应]
    parts: [大灯, 车灯, 灯光, 前照灯, 头灯, 灯, 挡, 档, 前, 近光灯, 控制]
    lies_in: [front]
    # Switching it off at night can put the lights out.
    risk: {ask_when_moving: off, drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.LightSwitch, values: {on: AUTO}}
    vhal:
      - {name: HEADLIGHTS_SWITCH, id: 0x11400E10, values: {on: 0x100}}
    examples:
      - auto_headlight.on 打开[d:自动大灯] => auto_headlight.on

  low_beam:
    kind: switch
    names: [近光灯, 近光, 近灯, 低光灯]
    parts: [大灯, 车灯, 照明]
    lies_in: [front]
    risk: {parked_only: off, drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.Beam.Low.IsOn, values: {on: true, off: false}}
    vhal:
      - {name: HEADLIGHTS_SWITCH, id: 0x11400E10, values: {on: 1, off: 0}}
    examples:
      - low_beam.on 打开[d:近光灯] => low_beam.on

  high_beam:
    kind: switch
    names: [远光灯, 远光, 远灯, 高灯, 远射灯]
    parts: [大灯, 车灯, 照明]
    lies_in: [front]
    risk: {drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.Beam.High.IsOn, values: {on: true, off: false}}
    vhal:
      - {name: HIGH_BEAM_LIGHTS_SWITCH, id: 0x11400E11, values: {on: 1, off: 0}}
    examples:
      - high_beam.on 打开[d:远光灯] => high_beam.on

  fog_light:
    kind: switch
    names: [雾灯, 防雾灯]
    ends: true
    zones: [all]
    unspoken: [all]
    risk: {drivers_own: any}
    vss:
      - {name: "Vehicle.Body.Lights.Fog.{end}.IsOn", values: {on: true, off: false}}
    vhal:
      - {name: FRONT_FOG_LIGHTS_SWITCH, id: 0x11400F3C, at: [front], values: {on: 1, off: 0}}
      - {name: REAR_FOG_LIGHTS_SWITCH, id: 0x11400F3E, at: [rear], values: {on: 1, off: 0}}
    examples:
      - fog_light.on 打开[l:后=rear][d:雾灯] => fog_light.on zone=rear

  position_light:
    kind: switch
    names: [示廓灯, 示宽灯, 示位灯, 位置灯, 小灯, 轮廓灯, 示宽小灯, 廓灯]
    parts: [行车]
    risk: {drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.Parking.IsOn, values: {on: true, off: false}}
    examples:
      - position_light.on 打开[d:示廓灯] => position_light.on

  daytime_light:
    kind: switch
    names: [日行灯, 日间行车灯, 行车灯, 日间灯, 昼行灯, 日间行驶灯, 白天行车灯]
    hints: [日间行车]
    # VHAL has it as a position of HEADLIGHTS_SWITCH, which would put the headlights out, so it has no such signal.
    risk: {drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.Running.IsOn, values: {on: true, off: false}}
    examples:
      - daytime_light.on 打开[d:日行灯] => daytime_light.on

  hazard_light:
    kind: switch
    names:
      [双闪, 双跳, 应急灯, 警示灯, 危险灯, 报警灯, 警报灯, 危险报警闪光灯, 紧急灯, 死火灯, 双蹦,
       危险信号灯, 报警闪光灯]
    hints: [警告灯, 故障灯, 警报]
    parts: [灯, 危险, 紧急, 故障, 应急]
    risk: {drivers_own: any}
    vss:
      - {name: Vehicle.Body.Lights.Hazard.IsSignaling, values: {on: true, off: false}}
    vhal:
      - {name: HAZARD_LIGHTS_SWITCH, id: 0x11400E13, values: {on: 1, off: 0}}
    examples:
      - hazard_light.on 打开[d:双闪] => hazard_light.on

  ambient_light:
    kind: switch
    names: [氛围灯, 气氛灯, 环境灯, 彩灯, 灯带, 氛围光, 情景灯, 氛围照明, 情调灯]
    parts: [光, 氛围, 环境, 内饰, 灯光]
    zones: [all]
    unspoken: [all]
    passes_to: [ambient_brightness, ambient_color]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.IsLightOn", at: [driver, passenger, rear_left, rear_right], values: {on: true, off: false}}
    examples:
      - ambient_light.on 打开[d:氛围灯] => ambient_light.on

  ambient_brightness:
    kind: level
    called: 氛围灯亮度
    names: [氛围灯, 气氛灯, 环境灯, 彩灯, 灯带, 氛围光, 情景灯]
    parts: [亮度, 光, 灯光, 光线, 明暗, 内饰, 等级, 照明, 灯, 度, 强度, 程度, 光亮, 明亮]
    actions: [set, up, down]
    zones: [all]
    unspoken: [all]
    unit: [percent, level]
    range: [1, 10]
    eased_by: [ambient_light, ambient_color]
    steps: {up: [亮, 高, 大, 强, 加, 升, 上, 增, 提], down: [暗, 低, 小, 弱, 减, 降, 下]}
    passes_to: [ambient_light, ambient_color]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Intensity", at: [driver, passenger, rear_left, rear_right], span: [0, 100], least: 1}
    examples:
      - ambient_brightness.up [d:氛围灯]亮[o:一点] => ambient_brightness.up

  ambient_color:
    kind: choice
    called: 氛围灯颜色
    names: [氛围灯, 气氛灯, 环境灯, 彩灯, 灯带, 氛围光, 情景灯, 灯光, 灯, 色]
    hints: [颜色, 色彩, 色调]
    parts: [光, 内饰, 氛围, 装饰]
    actions: [set, next]
    zones: [all]
    unspoken: [all]
    options:
      red: [红色, 红]
      orange: [橙色, 橘色, 橙]
      yellow: [黄色, 黄]
      green: [绿色, 绿]
      cyan: [青色, 青]
      blue: [蓝色, 蓝]
      purple: [紫色, 紫]
      pink: [粉色, 粉红色, 粉]
      white: [白色, 白]
    passes_to: [ambient_light, ambient_brightness]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: red, at: &lit [driver, passenger, rear_left, rear_right], values: {set: "#FF0000"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: orange, at: *lit, values: {set: "#FFA500"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: yellow, at: *lit, values: {set: "#FFFF00"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: green, at: *lit, values: {set: "#00FF00"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: cyan, at: *lit, values: {set: "#00FFFF"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: blue, at: *lit, values: {set: "#0000FF"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: purple, at: *lit, values: {set: "#800080"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: pink, at: *lit, values: {set: "#FFC0CB"}}
      - {name: "Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color", option: white, at: *lit, values: {set: "#FFFFFF"}}
    examples:
      - ambient_color.set [d:氛围灯]换成[m:蓝色=blue] => ambient_color.set option=blue

  reading_light:
    kind: switch
    names: [阅读灯, 读书灯, 看书灯, 阅读照明, 阅读小灯]
    parts: [灯光, 车顶]
    zones: [all]
    unspoken: [speaker]
    risk: comfort
    vss:
      - {name: "Vehicle.Cabin.Light.Spotlight.{row}.{side}.IsLightOn", values: {on: true, off: false}}
    vhal:
      - {name: READING_LIGHTS_SWITCH, id: 0x15400F04, area: seat, values: {on: 1, off: 0}}
    examples:
      - reading_light.on 打开[d:阅读灯] => reading_light.on

  cabin_light:
    kind: switch
    names: [车内灯, 顶灯, 灯, 室内灯, 照明灯, 灯光, 顶棚灯, 内灯, 棚灯, 内饰灯]
    hints: [照明]
    parts: [车顶, 车厢, 头顶, 座舱, 内部, 顶上, 顶]
    zones: [all]
    unspoken: [all]
    risk: comfort
    vss:
      - {name: Vehicle.Cabin.Light.IsDomeOn, values: {on: true, off: false}}
    vhal:
      - {name: CABIN_LIGHTS_SWITCH, id: 0x11400F02, values: {on: 1, off: 0}}
    examples:
      - cabin_light.off 把[d:灯]关了 => cabin_light.off
