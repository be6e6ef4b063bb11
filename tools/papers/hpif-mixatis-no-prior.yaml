like: hpif-mixatis.yaml
config: {query_noise: 0.0, distance_prior: false}
