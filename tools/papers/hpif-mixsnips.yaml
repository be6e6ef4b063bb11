like: hpif-mixatis.yaml
data: MixSNIPS_clean
config: {unknown_share: 0.05}
settings: {epochs: 18, batch_tokens: 2800}
