# Each kind of stage in shipped.yaml in a minute or two, to check that they run. Its models understand nothing.

seed: 1
held_out: 20
hpif: {built_in: 100, sizes: {lora_layers: 1}}
drilled: {from: hpif, drills: 60}
hardened: {from: drilled, traps: 10, near_misses: 10, talk: 10, perturbation: 0.04, blend: 0.5}
sdjn: {built_in: 200, epochs: 1}
pruned: {teacher: hardened, built_in: 40}
taught: {from: sdjn, teacher: hardened, drills: 40, epochs: 1}
