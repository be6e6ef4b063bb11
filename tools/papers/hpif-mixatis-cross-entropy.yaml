like: hpif-mixatis-short.yaml
config: {zlpr: false}
