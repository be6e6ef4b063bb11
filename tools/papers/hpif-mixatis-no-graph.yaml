like: hpif-mixatis-short.yaml
config: {graph_layers: 0}
