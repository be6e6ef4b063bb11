like: hpif-mixatis.yaml
config: {graph_layers: 0}
