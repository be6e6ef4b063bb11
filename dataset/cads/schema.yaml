# The labels of the corpus. `cads` holds those of Li et al. (2023); `extra` holds what the command catalog needs beyond them.
intents:
  cads:
    - adjust_ac_temperature_to_number
    - adjust_ac_windspeed_to_number
    - close_ac
    - close_car_device
    - collect_music
    - lower_ac_temperature_little  # The paper's table 2 misspells it "temperate".
    - map_control_query
    - music_search_artist_song
    - navigate_landmark_poi
    - navigate_poi
    - open_ac
    - open_ac_mode
    - open_car_device
    - open_collect_music
    - play_collect_music
    - raise_ac_temperature_little
    - view_trans
  extra:
    - close_ac_mode
    - set_device_level
    - raise_device_level
    - lower_device_level
    - tilt_car_device
    - start_navigation
    - stop_navigation
    - zoom_map_in
    - zoom_map_out
    - pause_music
    - next_track
    - previous_track
    - mute_volume
    - unmute_volume
    - repeat_previous
    - confirm
    - decline
    - select
    - stop_car_device
    - reverse_previous
  # How others spell them.
  spellings: {lower_ac_temperate_little: lower_ac_temperature_little}
  # Extra intents that split one of the paper's. A row that has one has the paper's too.
  refines:
    start_navigation: map_control_query
    stop_navigation: map_control_query
    zoom_map_in: map_control_query
    zoom_map_out: map_control_query

# Each slot with its mark in the sentence markup.
slots:
  cads: {mode: m, device: d, offset: o, location: l, landmark: p, song: s, singer: a}
  extra: {excluded: x, relative: r, via: v, near: n, query: q, direction: w, contact: c, number: k, name: e, place: g, time: t}

# What `compose` puts between two requests. Real speech mostly has nothing there.
connectives: ["", "", "", "", "", "", "，", 然后, 再, 并且, 顺便, 同时]

# Characters that recognition noise never drops or changes in running text, because the label would no longer be true.
decisive: 开关闭别不没莫勿未升降高低大小上下加减增解锁停吗呢了再更前后左右冷热凉暖快慢除外如果要等说收展起折翘取消恢静

# The markup's actions for `it`, a clause that leans on the turn before, with their intents.
follow_ups:
  "on": open_car_device
  "off": close_car_device
  set: set_device_level
  up: raise_device_level
  down: lower_device_level
  same: repeat_previous
  back: reverse_previous
  move: move_device
  "yes": confirm
  "no": decline
  pick: select

# The markup's labels for clauses outside the command table, with their domains.
outside:
  vehicle: vehicle
  maps: navigation
  media: music
  phone: phone
  weather: weather
  radio: radio
  video: video
  other: other
  chat: chat
  emergency: emergency

# The markup's actions for a function outside the table, with their intents.
generic:
  "on": open_car_device
  "off": close_car_device
  set: set_device_level
  up: raise_device_level
  down: lower_device_level
  choose: choose_option
  next: next_option
  move: move_device
  stop: stop_car_device
