# The recipe of the weights in car_nlu/weights. docs/training.md explains it.

seed: 1
held_out: 1000

hpif:
  built_in: 160000
  written: 1
  real: 3
  thresholds: {vehicle: 0.75, media: 0.6}

sdjn:
  built_in: 150000
  written: 1
  real: 3
  thresholds: {vehicle: 0.8, media: 0.8}

pruned:
  built_in: 50000
  real: 2
  batch_tokens: 768
  thresholds: {vehicle: 0.8, media: 0.8}
