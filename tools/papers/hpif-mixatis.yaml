# The paper's batch of about 16 rows, and plain Adam at its default rate.
like: hpif-mixatis-short.yaml
settings: {epochs: 26, batch_tokens: 420, learning_rate: 0.001, weight_decay: 0.0}
