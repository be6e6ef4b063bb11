"""Read a recipe's file. docs/training.md explains its keys."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from voluptuous import Invalid, Required

from car_nlu.bundles.bert_files import sha256
from car_nlu.bundles.config import Config, HpifConfig, SdjnConfig
from car_nlu.lab.training.settings import DEFAULTS, Settings
from car_nlu.validation import checking, number, record, table

_COUNT, _SHARE = number(0, 10**8, whole=True), number(0, 1)
GOES_ON_FROM = {"drilled": "hpif", "hardened": "hpif", "taught": "sdjn"}
"""The stages that a recipe may leave out, each with the model whose latest weights it starts from."""

_ROWS = ("built_in", "drills", "written", "real")
_SETTINGS = {
    **dict.fromkeys(("epochs", "batch_tokens"), number(1, 10**6, whole=True)),
    **dict.fromkeys(("learning_rate", "warm_up", "weight_decay", "perturbation"), _SHARE),
}


def _stage(config: type[Config]) -> Any:
    sizes = {one.name: _COUNT for one in fields(config) if one.type is int}
    if config is HpifConfig:
        sizes["bert"] = table(_COUNT)
    return record(
        {
            **dict.fromkeys(_ROWS, _COUNT),
            "thresholds": record({"vehicle": _SHARE, "media": _SHARE}),
            "sizes": record(sizes),
            **{key: check for key, check in _SETTINGS.items() if key != "perturbation" or config is HpifConfig},
        }
    )


_NEEDED = "a recipe needs `seed`, `held_out`, `hpif`, `pruned` and `sdjn`"
_RECIPE = record(
    {
        Required("seed", msg=_NEEDED): _COUNT,
        Required("held_out", msg=_NEEDED): _COUNT,
        Required("hpif", msg=_NEEDED): _stage(HpifConfig),
        "drilled": _stage(HpifConfig),
        "hardened": _stage(HpifConfig),
        Required("pruned", msg=_NEEDED): _stage(HpifConfig),
        Required("sdjn", msg=_NEEDED): _stage(SdjnConfig),
        "taught": _stage(SdjnConfig),
    }
)


@dataclass(frozen=True)
class Stage:
    """The training of one model."""

    name: str
    config: Config
    settings: Settings
    built_in: int
    drills: int
    """How many generated rows of each sort it learns from."""
    written: int
    real: int
    """How many times it also learns from each written sentence, and from each real row."""


@dataclass(frozen=True)
class Recipe:
    name: str
    sha256: str
    seed: int
    held_out: int
    """How many built-in dev rows join the real ones."""
    stages: dict[str, Stage]


def read_recipe(path: Path) -> Recipe:
    with checking(path) as content:
        source = _RECIPE(content)
        for name in (name for name in GOES_ON_FROM if "sizes" in source.get(name, {})):
            raise Invalid(f"it goes on from `{GOES_ON_FROM[name]}`, and has its sizes", [name, "sizes"])
        for name in (name for name in source if isinstance(source[name], dict)):
            if not any(map(source[name].get, _ROWS)):
                raise Invalid(f"a stage needs rows: {', '.join(_ROWS)}", [name])
    whole = HpifConfig(marks=True, **source["hpif"].get("sizes", {}))
    configs: dict[str, Config] = {
        "hpif": whole,
        "pruned": replace(whole.pruned(), **source["pruned"].get("sizes", {})),
        "sdjn": SdjnConfig(marks=True, **source["sdjn"].get("sizes", {})),
    }
    configs |= {name: configs[first] for name, first in GOES_ON_FROM.items() if name in source}
    stages, kept = {}, dict[str, dict[str, float]]()
    for name, config in configs.items():
        stage, usual = source[name], DEFAULTS[config.name]
        model = GOES_ON_FROM.get(name, name)
        thresholds = kept[model] = kept.get(model, {}) | stage.get("thresholds", {})
        settings = replace(
            usual,
            seed=source["seed"],
            threshold=thresholds.get("vehicle", usual.threshold),
            media_threshold=thresholds.get("media", usual.media_threshold),
            **{key: stage[key] for key in _SETTINGS if key in stage},
        )
        stages[name] = Stage(name, config, settings, *(stage.get(rows, 0) for rows in _ROWS))
    return Recipe(path.name, sha256(path), source["seed"], source["held_out"], stages)
