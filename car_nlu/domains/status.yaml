# What the car can tell. docs/adding-a-function.md explains the keys.

domain: vehicle
functions:
  status:
    kind: switch
    actions: [get]
    intents: {get: ask_status}
    options:
      battery: [电量, 剩余电量, 电池电量, 多少电]
      range: [续航, 续航里程, 剩余里程, 还能跑多远]
      fuel: [油量, 剩余油量, 多少油]
      tyre_pressure: [胎压, 轮胎气压]
      odometer: [总里程, 累计里程]
      outside_temperature: [车外温度, 外面多少度]
      cabin_temperature: [车内温度, 车里多少度]
      location: [当前位置, 我在哪]
      eta: [多久到, 几点到, 到达时间]
      distance: [还有多远, 剩余距离]
      traffic: [堵不堵, 堵车吗]
      now_playing: [什么歌, 歌名]
    keys: {get: {item: mode}}
    needs: {get: item}
    ignores: [location, offset, landmark, place, time]
    risk: comfort
    examples:
      - status.get [m:还能跑多远=range] => status.get item=range
