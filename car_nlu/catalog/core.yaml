# The functions whose keys and names a profile cannot take. Any other of ours gives way to a maker's entry with its key or
# one of its names, so that a profile which declared 蓝牙 for itself means the same after the catalog has gained it. So
# does a corpus that uses one of those keys with actions of its own.
core:
  [ac, temperature, fan, ac_mode, window, sunroof, sunshade, door, trunk, frunk, charge_port, fuel_cap, mirror, door_lock,
   child_lock, seat_heat, seat_vent, seat_massage, wheel_heat, mirror_heat, headlight, low_beam, high_beam, fog_light,
   position_light, daytime_light, hazard_light, ambient_light, reading_light, cabin_light, wiper, screen, dashcam, fragrance,
   air_purifier, navigation, map, music, favorites, volume]
