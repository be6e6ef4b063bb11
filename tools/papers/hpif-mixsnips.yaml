like: hpif-mixatis-short.yaml
data: MixSNIPS_clean
config: {unknown_share: 0.05, word_dropout: 0.0}
settings: {epochs: 12, batch_tokens: 1600}
