like: sdjn-mixatis-short.yaml
data: MixSNIPS_clean
config: {hint_weight: 1.25, slot_weight: 1.0, intent_weight: 1.0, unknown_share: 0.05, word_dropout: 0.0}
settings: {epochs: 18, batch_tokens: 1600}
