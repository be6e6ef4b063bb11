# Trips and the map. docs/adding-a-function.md explains the keys.

domain: navigation
functions:
  navigation:
    kind: switch
    actions: [go, search, start, stop, help]
    intents:
      go: navigate_poi
      search: navigate_landmark_poi
      start: start_navigation
      stop: stop_navigation
      help: map_control_query
    options:
      avoid_highway: [不走高速, 避开高速, 不上高速, 别走高速]
      prefer_highway: [高速优先, 走高速, 优先高速]
      avoid_congestion: [躲避拥堵, 避开拥堵, 不堵车, 避免拥堵]
      avoid_toll: [避免收费, 不收费, 少收费, 避开收费]
      shortest: [最短, 距离最短, 路程最短]
      fastest: [最快, 时间最短, 用时最少]
      avoid_elevated: [不走高架, 避开高架, 不上高架]
    keys: {go: {destination: landmark, via: via, route: mode}, search: {query: landmark, near: near}}
    needs: {go: [destination, via, route], search: query}
    lead_ins: {go: 导航去, search: 找附近的}
    # On a trip, 前面 and 左边 are about the road.
    ignores: [location]
    verbs: {on: start, off: stop}
    risk: comfort
    examples:
      - navigation.go 导航去[p:机场][m:不走高速=avoid_highway] => navigation.go destination=机场 route=avoid_highway
      - navigation.search [n:沿途]找个[p:加油站] => navigation.search query=加油站 near=沿途

  map:
    kind: choice
    actions: [view, zoom_in, zoom_out]
    intents: {view: view_trans, zoom_in: zoom_map_in, zoom_out: zoom_map_out}
    options:
      2d: [2d, 二维, 平面, 二d]
      3d: [3d, 三维, 立体, 三d]
      north_up: [正北朝上, 北向上, 正北向上, 北朝上, 正北]
      heading_up: [车头朝上, 车头向上, 跟随车头]
    keys: {view: {mode: mode}}
    needs: {view: mode}
    ignores: [location]
    steps: {zoom_in: [大, 近], zoom_out: [小, 远]}
    risk: comfort
    examples:
      - map.view 地图切到[m:三维=3d] => map.view mode=3d

  route:
    kind: switch
    actions: [overview, switch, main_road, side_road, remove_stop]
    intents: {overview: show_route, switch: switch_route, main_road: take_main_road, side_road: take_side_road, remove_stop: remove_stop}
    keys: {remove_stop: {via: via}}
    risk: comfort
    examples:
      - route.switch 换条路 => route.switch
      - route.remove_stop 删掉途经点[v:西湖] => route.remove_stop via=西湖

  traffic:
    kind: switch
    names: [路况, 交通状况, 交通信息, 拥堵情况, 交通情况, 实时交通, 交通图层, 道路状况, 拥堵图层, 拥堵显示]
    parts: [实时, 信息, 显示, 图层, 地图, 交通, 导航, 行车, 线]
    risk: comfort
    examples:
      - traffic.on 打开[d:路况] => traffic.on

  place:
    kind: switch
    actions: [save]
    intents: {save: save_place}
    options: {家: [家], 公司: [公司, 单位]}
    keys: {save: {name: mode, destination: landmark}}
    risk: comfort
    examples:
      - place.save 把[p:西湖]设为[m:家=家] => place.save name=家 destination=西湖

  navigation_volume:
    kind: level
    called: 导航音量
    names: [导航, 地图, 播报, 路况播报, 路线播报]
    hints: [指路, 路线引导]
    parts: [音量, 声音, 声, 音, 大小, 语音, 提示, 说话, 响度, 静音, 嗓门]
    actions: [set, up, down, mute, unmute]
    intents: {mute: mute_volume, unmute: unmute_volume}
    unit: [level, percent]
    range: [0, 40]
    verbs: {on: unmute, off: mute}
    takes_over: [volume]
    risk: {ask_when_moving: set over=75}
    vss:
      - {name: Vehicle.Cabin.Infotainment.Navigation.Volume, span: [0, 100]}
      - {name: Vehicle.Cabin.Infotainment.Navigation.Mute, values: {mute: MUTED, unmute: UNMUTED}}
    examples:
      - navigation_volume.mute 关闭[d:导航播报] => navigation_volume.mute
