like: sdjn-mixatis.yaml
config: {hint_weight: 0.0}
