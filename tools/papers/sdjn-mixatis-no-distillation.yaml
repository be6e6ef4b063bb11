like: sdjn-mixatis-short.yaml
config: {hint_weight: 0.0}
