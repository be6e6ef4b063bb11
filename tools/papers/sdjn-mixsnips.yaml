like: sdjn-mixatis.yaml
data: MixSNIPS_clean
config: {hint_weight: 1.25, slot_weight: 1.0, intent_weight: 1.0, unknown_share: 0.05}
settings: {epochs: 11, batch_tokens: 2800, learning_rate: 0.004}
