# The paper's encoder width, dropout and loss weights.
data: MixATIS_clean
model: sdjn
patience: 10
config:
  {embedding_width: 128, lstm_width: 256, attention_width: 128, decoder_width: 128, graph_intents: 3, dropout: 0.4,
   unknown_share: 0.0, word_dropout: 0.02, teacher_forcing: true, hint_weight: 1.0, slot_weight: 0.7, intent_weight: 0.6}
settings: {epochs: 16, batch_tokens: 1000, learning_rate: 0.003, weight_decay: 0.1}
