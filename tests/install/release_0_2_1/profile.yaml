# An example: a two-row hatchback with one climate zone, heated front seats, and three devices of its maker's own.

rows: 2
lacks: [sunroof, sunshade, door, frunk, fuel_cap, seat_vent, seat_massage, wheel_heat, fragrance, max_heat, sync]

targets:
  ac: {zones: [front]}
  ac_mode: {zones: [front]}
  temperature: {zones: [front], unspoken: all, range: [18, 30, 1]}
  fan: {zones: [front], range: [1, 7]}
  seat_heat: {zones: [front], range: [1, 2], names: [暖宝宝]}
  screen: {zones: [driver]}
  reading_light: {names: [小太阳]}

modes:
  recirculate: [防霾模式]

devices:
  fridge: {kind: level, names: [冰箱, 冷暖箱], unit: celsius, range: [-6, 15]}
  spoiler: {kind: lid, names: [尾翼], raised: open}
  parked_comfort: {kind: switch, names: [驻车舒享]}

safety:
  - commands: [parked_comfort.on]
    above: 0
    verdict: refuse
  - commands: [child_lock.off]
    speakers: [rear]
    verdict: refuse

vhal:
  HVAC_POWER_ON: {areas: [0x5]}
  HVAC_TEMPERATURE_SET: {areas: [0x5]}
  HVAC_FAN_SPEED: {areas: [0x5]}
  WINDOW_POS: {highest: 100}
