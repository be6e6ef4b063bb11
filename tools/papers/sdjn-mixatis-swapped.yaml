like: sdjn-mixatis.yaml
swapped_copies: 3
shape_share: 0.15
settings: {epochs: 5}
