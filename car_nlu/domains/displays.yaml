# The screens and what they show. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  screen:
    kind: switch
    names: [屏幕, 显示屏, 屏, 显示器, 中控, 荧幕]
    parts: [大, 娱乐, 车机, 吸顶, 显示, 液晶, 主, 中央, 触摸, 触控, 电源, 面板, 顶棚, 椅背, 顶部, 顶, 主机, 电子]
    zones: [all]
    unspoken: [speaker, driver]
    passes_to: [screen_brightness]
    risk: {drivers_own: any zone=driver}
    examples:
      - screen.on 打开[d:屏幕] => screen.on

  screen_brightness:
    kind: level
    called: 屏幕亮度
    names: [亮度, 屏幕, 显示屏, 屏, 显示器, 中控, 荧幕, 车机]
    parts:
      [大, 娱乐, 吸顶, 显示, 液晶, 主, 中央, 触摸, 触控, 光, 光线, 背光, 明暗, 画面, 等级, 主机, 头枕, 面板, 多媒体,
       灯光, 光亮, 强度, 明亮度, 程度, 度]
    actions: [set, up, down]
    zones: [all]
    unspoken: [speaker, driver]
    unit: [percent, level]
    range: [1, 10]
    eased_by: [screen, theme]
    steps: &brighter {up: [亮, 高, 大, 强, 加, 升, 上, 增, 提], down: [暗, 低, 小, 弱, 减, 降, 下]}
    passes_to: [screen]
    risk: {drivers_own: any zone=driver}
    vss:
      - {name: Vehicle.Cabin.Infotainment.HMI.Brightness, at: [driver], span: [0, 100], whole: false}
    vhal:
      - {name: DISPLAY_BRIGHTNESS, id: 0x11400A03, at: [driver], span: [0, 100]}
    examples:
      - screen_brightness.set [d:屏幕亮度]调到[o:百分之六十] => screen_brightness.set percent=60
      - screen_brightness.down/complaint [d:屏幕]太亮了 => screen_brightness.down

  cluster_brightness:
    kind: level
    called: 仪表盘亮度
    names: [仪表, 仪表盘, 仪表屏]
    hints: [表盘, 仪表板, 仪表台]
    parts: [亮度, 屏幕, 屏, 灯光, 灯, 光, 光线, 背光, 液晶, 显示, 明暗, 组合, 驾驶, 度, 强度, 程度]
    actions: [set, up, down]
    lies_in: [driver, front, speaker]
    unit: [percent, level]
    range: [1, 10]
    steps: *brighter
    risk: {drivers_own: any}
    examples:
      - cluster_brightness.up [d:仪表盘]亮[o:一点] => cluster_brightness.up

  hud:
    kind: switch
    names: [抬头显示, hud, 抬显, 平视显示, 抬头数字显示]
    parts: [器, 屏, ar, 显示, 投影]
    lies_in: [driver, front, speaker]
    passes_to: [hud_brightness]
    risk: {drivers_own: any}
    vhal:
      - {name: HEAD_UP_DISPLAY_ENABLED, id: 0x15200A06, area: seat, at: [driver], values: {on: true, off: false}}
    examples:
      - hud.on 打开[d:抬头显示] => hud.on

  hud_brightness:
    kind: level
    called: 抬头显示亮度
    names: [抬头显示, hud, 抬显, 平视显示]
    parts: [亮度, 器, 屏, ar, 显示, 投影, 光, 明暗, w, 度, 强度, 程度]
    actions: [set, up, down]
    lies_in: [driver, front, speaker]
    unit: [percent, level]
    range: [1, 10]
    steps: *brighter
    passes_to: [hud]
    risk: {drivers_own: any}
    examples:
      - hud_brightness.set [d:抬头显示亮度][o:最低] => hud_brightness.set extent=min

  theme:
    kind: choice
    names: [主题, 屏幕, 地图, 导航, 车机, 中控, 屏, 仪表, 深浅色, 荧幕]
    hints: [显示, 界面, 外观, 日夜, 昼夜, 背景]
    parts: [颜色, 风格, 配色, 大, 盘, 色调, 切换, 白天, 黑夜, 多媒体]
    actions: [set, next]
    options:
      day: [白天, 浅色, 日间, 白昼, 亮色]
      night: [黑夜, 深色, 夜间, 夜晚, 暗色, 暗黑]
      auto: [自动, 跟随系统]
    risk: comfort
    vss:
      - {name: Vehicle.Cabin.Infotainment.HMI.DayNightMode, option: day, values: {set: DAY}}
      - {name: Vehicle.Cabin.Infotainment.HMI.DayNightMode, option: night, values: {set: NIGHT}}
    examples:
      - theme.set 切换到[m:夜间=night]模式 => theme.set option=night

  surround_view:
    kind: switch
    names: [全景影像, 三六零, "360", 环视]
    hints: [全景, 三百六, 三百六十]
    parts: [影像, 度, 摄像头, 画面, 视图, 摄像, 泊车, 倒车, 图像, 监控, 视角, 视频, 环境]
    risk: comfort
    examples:
      - surround_view.on 打开[d:全景影像] => surround_view.on

  screen_mirroring:
    kind: switch
    names: [投屏, 屏幕镜像, 手机镜像, 手机映射]
    hints: [投影到车机, 投个屏]
    parts: [手机, 无线, 车机, 屏幕, wifi]
    risk: comfort
    vss:
      - {name: Vehicle.Cabin.Infotainment.SmartphoneScreenMirroring.Active, values: {on: ACTIVE, off: INACTIVE}}
    examples:
      - screen_mirroring.off 退出[d:投屏] => screen_mirroring.off
