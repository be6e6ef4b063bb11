# A BiLSTM in place of BERT.
data: MixATIS_clean
model: hpif
patience: 10
config:
  {embedding_width: 128, node_width: 64, dropout: 0.4, unknown_share: 0.0, word_dropout: 0.02, intent_vote: true,
   intent_weight: 0.5}
settings: {epochs: 12, batch_tokens: 1000, learning_rate: 0.003, weight_decay: 0.1}
