# A left-hand-drive car that has everything in the catalog. Every other profile starts from this one.

drive: left
rows: 3
context_seconds: 30

# A profile's own rules come before these. Only one that allows sets these aside.
safety:
  - commands: [door.open, trunk.open, frunk.open, mirror.close, headlight.off, low_beam.off]
    above: 0
    verdict: refuse
  - commands: [door_lock.off, child_lock.off, wiper.off, volume.set extent=max]
    above: 0
    verdict: confirm
