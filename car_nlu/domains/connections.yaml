# What joins the car to phones and networks. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  bluetooth:
    kind: switch
    names: [蓝牙]
    parts: [连接, 车机, 手机]
    risk: comfort
    examples:
      - bluetooth.on 打开[d:蓝牙] => bluetooth.on

  wifi:
    kind: switch
    called: 无线网络
    names: [wifi, 无线网络, 无线网, wlan, 无线局域网]
    hints: [无线]
    parts: [连接, 车机, 网络, 信号]
    risk: comfort
    examples:
      - wifi.off 关闭[d:无线网络] => wifi.off

  hotspot:
    kind: switch
    names: [热点]
    parts: [个人, wifi, 无线, 车机, 网络, 共享, 移动, 连接, 分享]
    risk: comfort
    examples:
      - hotspot.on 打开[d:热点] => hotspot.on

  mobile_data:
    kind: switch
    names: [流量, 移动网络, 蜂窝, 4g, 5g]
    hints: [数据, 网络]
    parts: [连接, 移动, 车机, 上网, 手机]
    risk: comfort
    examples:
      - mobile_data.off 关闭[d:流量] => mobile_data.off

  wireless_charger:
    kind: switch
    names: [无线充电, 无线充, 无线快充, 充电板, 感应充电, 无线设备充电]
    parts: [手机, 板, 器, 座, 面板]
    risk: comfort
    examples:
      - wireless_charger.on 打开[d:无线充电] => wireless_charger.on
