# The recipe of the weights in car_nlu/weights. docs/training.md explains it.

seed: 1
held_out: 1000

hpif:
  built_in: 150000
  written: 2
  real: 4
  sizes: {lora_layers: 12, lora_rank: 20}

drilled:
  from: hpif
  drills: 160000
  real: 1
  learning_rate: 0.0006
  batch_tokens: 768

hardened:
  from: drilled
  drills: 45000
  real: 1
  learning_rate: 0.0003
  batch_tokens: 768
  perturbation: 0.04

sdjn:
  drills: 360000
  written: 2
  real: 4
  epochs: 2

taught:
  from: sdjn
  teacher: hardened
  drills: 70000
  real: 2
  epochs: 1
  batch_tokens: 1000
  learning_rate: 0.001

pruned:
  teacher: hardened
  drills: 60000
  real: 1
  batch_tokens: 768

trapped:
  from: hardened
  traps: 90000
  learning_rate: 0.0004
  batch_tokens: 1024

pruned_trapped:
  from: pruned
  teacher: trapped
  traps: 80000
  learning_rate: 0.0007
  batch_tokens: 1024
  thresholds: {vehicle: 0.8, media: 0.8}

sdjn_trapped:
  from: taught
  teacher: trapped
  traps: 80000
  epochs: 1
  learning_rate: 0.001
  batch_tokens: 1200

wary:
  from: trapped
  near_misses: 40000
  learning_rate: 0.0003
  batch_tokens: 1024
  perturbation: 0.04
  blend: 0.3
  thresholds: {vehicle: 0.75, media: 0.7}

sdjn_wary:
  from: sdjn_trapped
  teacher: wary
  near_misses: 40000
  epochs: 1
  learning_rate: 0.0007
  batch_tokens: 1200
  blend: 0.3
  thresholds: {vehicle: 0.78, media: 0.75}

heedful:
  from: wary
  talk: 50000
  learning_rate: 0.0003
  batch_tokens: 1024
  perturbation: 0.04
  blend: 0.45

sdjn_heedful:
  from: sdjn_wary
  teacher: heedful
  talk: 70000
  epochs: 1
  learning_rate: 0.0008
  batch_tokens: 1200
  blend: 0.4
  thresholds: {vehicle: 0.78, media: 0.77}

pruned_heedful:
  from: pruned_trapped
  teacher: heedful
  talk: 60000
  learning_rate: 0.0005
  batch_tokens: 1024
  blend: 0.2
