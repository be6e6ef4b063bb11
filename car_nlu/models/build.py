"""Make the untrained model that a config describes."""

from car_nlu.language.labels import Labels
from car_nlu.models.config import Config, HpifConfig
from car_nlu.models.hpif import AutoHpif
from car_nlu.models.sdjn import Sdjn


def build_model(config: Config, labels: Labels) -> AutoHpif | Sdjn:
    return AutoHpif(config, labels) if isinstance(config, HpifConfig) else Sdjn(config, labels)
