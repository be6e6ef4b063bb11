"""Read a recipe's file. docs/training.md explains its keys."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from voluptuous import Invalid, Required

from car_nlu.bundles.bert_files import sha256
from car_nlu.bundles.config import CONFIGS, Config, HpifConfig, SdjnConfig
from car_nlu.lab.training.settings import DEFAULTS, Settings
from car_nlu.validation import checking, number, record, table

_COUNT, _SHARE = number(0, 10**8, whole=True), number(0, 1)
_ROWS = ("built_in", "drills", "traps", "near_misses", "talk", "written", "real")
_SETTINGS = {
    **dict.fromkeys(("epochs", "batch_tokens"), number(1, 10**6, whole=True)),
    **dict.fromkeys(("learning_rate", "warm_up", "weight_decay", "perturbation"), _SHARE),
}
_STAGE = {
    **dict.fromkeys(_ROWS, _COUNT),
    **_SETTINGS,
    "teacher": str,
    "thresholds": record({"vehicle": _SHARE, "media": _SHARE}),
}


def _first_stage(config: type[Config]) -> Any:
    sizes = {one.name: _COUNT for one in fields(config) if one.type is int}
    if config is HpifConfig:
        sizes["bert"] = table(_COUNT)
    return record({**_STAGE, "sizes": record(sizes)})


_LATER_STAGE = record(
    {**_STAGE, "blend": _SHARE, Required("from", msg="a later stage goes on `from` an earlier one"): str}
)
_NEEDED = "a recipe needs `seed`, `held_out`, `hpif`, `pruned` and `sdjn`"
_RECIPE = record(
    {
        Required("seed", msg=_NEEDED): _COUNT,
        Required("held_out", msg=_NEEDED): _COUNT,
        Required("hpif", msg=_NEEDED): _first_stage(HpifConfig),
        Required("pruned", msg=_NEEDED): _first_stage(HpifConfig),
        Required("sdjn", msg=_NEEDED): _first_stage(SdjnConfig),
        str: _LATER_STAGE,
    },
    open_ended=True,
)


@dataclass(frozen=True)
class Stage:
    """One run of training."""

    name: str
    model: str
    """`hpif`, `pruned` or `sdjn`: the name of the first stage that trained it."""
    start: str | None
    teacher: str | None
    """Earlier stages."""
    config: Config
    settings: Settings
    built_in: int
    drills: int
    traps: int
    near_misses: int
    talk: int
    """How many generated rows of each sort it learns from."""
    written: int
    real: int
    """How many times it also learns from each written sentence, and from each real row."""
    blend: float
    """It ends with this share of the weights that it started from."""


@dataclass(frozen=True)
class Recipe:
    name: str
    sha256: str
    seed: int
    held_out: int
    """How many built-in dev rows join the real ones."""
    stages: dict[str, Stage]
    """In the order that they run. Each model is shipped as its last stage leaves it."""


def read_recipe(path: Path) -> Recipe:
    with checking(path) as content:
        source, stages = _RECIPE(content), dict[str, Stage]()
        for name in (name for name in content if name not in ("seed", "held_out")):
            stages[name] = _stage(name, source, stages)
    return Recipe(path.name, sha256(path), source["seed"], source["held_out"], stages)


def _stage(name: str, recipe: dict[str, Any], earlier: dict[str, Stage]) -> Stage:
    stage = recipe[name]
    if not str(name).isidentifier():
        raise Invalid("a stage's name is one word, since it names a folder", [name])
    for key in (key for key in ("from", "teacher") if key in stage and stage[key] not in earlier):
        raise Invalid(f'no earlier stage is named "{stage[key]}"', [name, key])
    if not any(map(stage.get, _ROWS)):
        raise Invalid(f"a stage needs rows: {', '.join(_ROWS)}", [name])
    start, teacher = earlier.get(stage.get("from")), earlier.get(stage.get("teacher"))
    config: Config
    if start:
        config = start.config
    elif name != "pruned":
        config = CONFIGS[name](marks=True, **stage.get("sizes", {}))
    elif teacher and teacher.model == "hpif" and isinstance(teacher.config, HpifConfig):
        config = replace(teacher.config.pruned(), **stage.get("sizes", {}))
    else:
        raise Invalid("it is cut from its `teacher`, a stage of `hpif`", [name])
    if "perturbation" in stage and not isinstance(config, HpifConfig):
        raise Invalid("only Auto-HPIF takes it", [name, "perturbation"])
    usual, thresholds = DEFAULTS[config.name], stage.get("thresholds", {})
    kept = start.settings if start else usual
    settings = replace(
        usual,
        seed=recipe["seed"],
        threshold=thresholds.get("vehicle", kept.threshold),
        media_threshold=thresholds.get("media", kept.media_threshold),
        **{key: stage[key] for key in _SETTINGS if key in stage},
    )
    model, counts = start.model if start else name, {key: stage.get(key, 0) for key in (*_ROWS, "blend")}
    return Stage(name, model, stage.get("from"), stage.get("teacher"), config, settings, **counts)
