# The five kinds of function. Each is the start of an entry, and an entry's own keys replace these.

switch:
  intents: {on: open_car_device, off: close_car_device}

lid:
  intents: {open: open_car_device, close: close_car_device, stop: stop_car_device}
  verbs: {on: open, off: close}
  steps: {open: 大, close: 小}

level:
  intents: {on: open_car_device, off: close_car_device, set: set_device_level, up: raise_device_level, down: lower_device_level}
  unit: level
  steps: {up: [高, 大, 强, 加, 升, 上, 增, 多, 提, 重], down: [低, 小, 弱, 减, 降, 下, 少, 轻]}

mover:
  intents: {move: move_device, stop: stop_car_device}
  unit: [level, percent]
  range: [1, 10]
  keys: {move: {direction: direction}}
  needs: {move: direction}

choice:
  intents: {set: choose_option, next: next_option, off: close_car_device}
  keys: {set: {option: mode}, off: {option: mode}}
  needs: {set: option}
