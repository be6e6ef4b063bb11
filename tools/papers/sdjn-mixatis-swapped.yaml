like: sdjn-mixatis-short.yaml
swapped_copies: 3
shape_share: 0.15
config: {word_dropout: 0.005}
settings: {epochs: 5}
