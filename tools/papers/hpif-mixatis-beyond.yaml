like: hpif-mixatis.yaml
constrained: true
swap_values: true
config: {unknown_share: 0.08}
settings: {epochs: 14, batch_tokens: 2000}
