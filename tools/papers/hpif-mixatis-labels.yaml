# The graph as GL-GIN builds it.
like: hpif-mixatis-short.yaml
config: {label_nodes: true}
