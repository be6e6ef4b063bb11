# The paper's batch of about 16 rows too, and plain Adam at its default rate.
like: sdjn-mixatis-short.yaml
settings: {epochs: 30, batch_tokens: 420, learning_rate: 0.001, weight_decay: 0.0}
