data: MixATIS_clean
model: hpif
bert: google-bert/bert-base-uncased
patience: 4
config: {lora_layers: 12, lora_rank: 16, intent_weight: 0.5}
settings: {epochs: 4, batch_tokens: 700}
