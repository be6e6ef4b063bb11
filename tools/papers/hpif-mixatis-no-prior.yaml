like: hpif-mixatis-short.yaml
config: {query_noise: 0.0, distance_prior: false}
