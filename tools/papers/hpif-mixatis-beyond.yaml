like: hpif-mixatis.yaml
constrained: true
swapped_copies: 3
shape_share: 0.15
config: {unknown_share: 0.05}
settings: {epochs: 8, batch_tokens: 2400}
