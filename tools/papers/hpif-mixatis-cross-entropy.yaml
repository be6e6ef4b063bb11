like: hpif-mixatis.yaml
config: {zlpr: false}
