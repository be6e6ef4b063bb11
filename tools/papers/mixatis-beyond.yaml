data: MixATIS_clean
members: [sdjn-mixatis-swapped.yaml, hpif-mixatis.yaml]
constrained: true
