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
    keys: {go: {destination: landmark, via: via, route: mode}, search: {query: landmark, near: near}}
    needs: {go: [destination, via, route], search: query}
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
