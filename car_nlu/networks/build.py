"""Make the untrained model that a config describes."""

from car_nlu.bundles.config import Config, HpifConfig
from car_nlu.bundles.labels import Labels
from car_nlu.networks.hpif import AutoHpif
from car_nlu.networks.sdjn import Sdjn


def build_model(config: Config, labels: Labels) -> AutoHpif | Sdjn:
    return AutoHpif(config, labels) if isinstance(config, HpifConfig) else Sdjn(config, labels)
