# A BiLSTM in place of BERT.
data: MixATIS_clean
model: hpif
patience: 10
config: {embedding_width: 128, dropout: 0.4, unknown_share: 0.02}
settings: {epochs: 10, batch_tokens: 1600, learning_rate: 0.003, weight_decay: 0.01}
