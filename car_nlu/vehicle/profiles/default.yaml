# A left-hand-drive car that has everything in the catalog. Every other profile starts from this one.

drive: left
rows: 3
context_seconds: 30

# A profile's own rules come before these. Only one that allows sets these aside.
safety:
  - commands: [door.open, trunk.open, frunk.open, charge_port.open, fuel_cap.open, mirror.close, headlight.off, low_beam.off]
    above: 0
    verdict: refuse
  - commands: [door_lock.off, child_lock.off, wiper.off, volume.set over=75]
    above: 0
    verdict: confirm
  # The driver's own things.
  - commands:
      [
        headlight, low_beam, high_beam, fog_light, position_light, daytime_light, hazard_light, wiper,
        ac_mode.off mode=defrost, mirror, mirror_heat.off, screen zone=driver, seat_massage zone=driver, window.open zone=driver,
      ]
    speakers: [passenger, rear, third_row]
    above: 0
    verdict: confirm
    confirmed_by: driver
  - commands: [door_lock.off, child_lock.off]
    speakers: [rear, third_row]
    verdict: confirm
    confirmed_by: driver
