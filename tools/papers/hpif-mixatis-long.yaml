# GL-GIN's way of training: random batches of 16, Adam at a constant rate, and no word ever hidden.
like: hpif-mixatis-short.yaml
patience: 200
config: {word_dropout: 0.0}
settings: {epochs: 60, batch_rows: 16, learning_rate: 0.001, warm_up: 0.0001, last_share: 1.0, weight_decay: 0.0}
