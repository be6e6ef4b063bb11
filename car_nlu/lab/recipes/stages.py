"""Run a recipe's stages. Each has a folder named after all that it depends on, so a finished one is not run again."""

import hashlib
import logging
import subprocess
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, starmap
from pathlib import Path
from tempfile import TemporaryDirectory

from car_nlu.bundles.bert_files import BertFiles, sha256
from car_nlu.bundles.checkpoint import read_trained
from car_nlu.bundles.manifest import PRUNED, SDJN_BUNDLE, SHIPPED, TRAINED, manifest_path, read_manifest
from car_nlu.inference.model import Model
from car_nlu.inference.onnx_backend import OnnxBackend
from car_nlu.lab.corpus.drills import drills
from car_nlu.lab.corpus.generate import generate
from car_nlu.lab.corpus.lexicons import written_lines
from car_nlu.lab.corpus.mac_slu import real_rows
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.choosing import read_any
from car_nlu.lab.formats.faults import Faults
from car_nlu.lab.formats.native import write_rows
from car_nlu.lab.recipes.file import Recipe, Stage
from car_nlu.lab.recipes.shipping import ship
from car_nlu.lab.training.calibration import calibrate
from car_nlu.lab.training.course import CHECKPOINT, Course, train
from car_nlu.lab.training.processes import Processes
from car_nlu.lab.training.settings import Settings
from car_nlu.preparing.bundle import prepare

_PACKAGE = Path(__file__).parents[2]
_DRILLS = {"drills": "drill", "traps": "trap", "near_misses": "near_miss", "talk": "talk"}
"""A stage's key, and the rule that makes such rows."""

_log = logging.getLogger(__name__)


class Making:
    def __init__(self, recipe: Recipe, work: Path, bert: BertFiles, mac_slu: Path | None, processes: Processes) -> None:
        self._recipe, self._work, self._bert, self._processes = recipe, work, bert, processes
        self._commit = _commit()
        self._data = self._corpus(mac_slu)

    def run(self, weights: Path) -> None:
        """Train what is not trained yet, and then write all the models into `weights`."""
        stages, trained = self._recipe.stages.values(), dict[str | None, Path]()
        for stage in stages:
            start = trained.get(stage.start)
            trained[stage.name] = _blended(self._trained(stage, start, trained.get(stage.teacher)), start, stage.blend)
        for model, last in {stage.model: stage for stage in stages}.items():
            self.install(last, trained[last.name], weights / SHIPPED.get(model, PRUNED).name)
        prepare(weights / SHIPPED["sdjn"].name, weights / SDJN_BUNDLE.name, lambda: self._bert)

    def _corpus(self, mac_slu: Path | None) -> dict[str, Path]:
        """Files named by their content. They take a minute or two, so they are made afresh."""
        recipe, schema = self._recipe, default_schema()
        _log.info("Making the corpus")
        most = max(stage.built_in for stage in recipe.stages.values())
        splits = islice(generate(schema, recipe.seed, most, recipe.held_out), 2)
        data = {f"built_in_{split}": self._stored(rows) for split, rows in splits}
        if any(stage.written for stage in recipe.stages.values()):
            data["written_train"] = self._stored(read_markup(line, schema) for line in written_lines("train"))
        real = list(real_rows(mac_slu, schema)) if mac_slu else []
        for wanted in ("train", "dev") if mac_slu else ():
            data[f"mac_slu_{wanted}"] = self._stored(row for split, row in real if split == wanted)
        heard = [row for split, row in real if split == "train"]
        for name, rule in _DRILLS.items():
            if most := max(getattr(stage, name) for stage in recipe.stages.values()):
                data[name] = self._stored(islice(drills(schema, recipe.seed, heard, rule), most))
        return data

    def _stored(self, rows: Iterable[Row]) -> Path:
        (folder := self._work / "rows").mkdir(parents=True, exist_ok=True)
        write_rows(draft := folder / "draft.jsonl", rows)
        return draft.replace(folder / f"{sha256(draft)}.jsonl")

    def _rows(self, name: str, most: int | None = None) -> Iterator[Row]:
        if name in self._data:
            faults = Faults()
            yield from islice((row for _, row in read_any(self._data[name], faults)), most)
            faults.check()

    def _trained(self, stage: Stage, start: Path | None, teacher: Path | None) -> Path:
        """Thresholds and the blend play no part in training, so changing one does not train this stage again."""
        settings = replace(stage.settings, threshold=Settings.threshold, media_threshold=Settings.media_threshold)
        labels = default_schema().labels
        data = {name: path.stem for name, path in self._data.items() if name not in _DRILLS or getattr(stage, name)}
        earlier = [folder and sha256(folder / TRAINED) for folder in (start, teacher)]
        inputs = (replace(stage, settings=settings, blend=0), labels, data, earlier)
        run = self._work / f"{stage.name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]}"
        if manifest_path(run / CHECKPOINT, "checkpoint").exists():
            _log.info("%s is already trained, in %s", stage.name, run)
            return run / CHECKPOINT
        _log.info("Training %s in %s", stage.name, run)
        parts: list[tuple[str, int | None]] = [("built_in_train", stage.built_in)]
        parts += [(name, getattr(stage, name)) for name in _DRILLS]
        parts += [("written_train", None)] * stage.written + [("mac_slu_train", None)] * stage.real
        rows = _Again(lambda: chain.from_iterable(starmap(self._rows, parts)))
        origin = {"seed": self._recipe.seed, "trained_at": self._commit, "data": data}
        course = Course(stage.config, settings, labels, self._bert, start, teacher, origin, pulled_back=0)
        return train(course, rows, (), run, self._processes, to_choose_by=self._dev_rows)

    @cached_property
    def _dev_rows(self) -> list[Row]:
        return [*self._rows("mac_slu_dev"), *self._rows("built_in_dev")]

    def install(self, stage: Stage, checkpoint: Path, folder: Path) -> None:
        """Calibrated on the dev rows, as a bundle runs it: quantising makes a model a little less sure."""
        _log.info("Calibrating %s", stage.name)
        recipe, manifest = self._recipe, read_manifest(checkpoint, "checkpoint")
        origin = {"recipe": recipe.name, "recipe_sha256": recipe.sha256, "commit": self._commit} | manifest.origin
        manifest = replace(
            manifest, threshold=stage.settings.threshold, media_threshold=stage.settings.media_threshold, origin=origin
        )
        weights = read_trained(checkpoint)
        with TemporaryDirectory(dir=self._work) as scratch:
            ship(checkpoint, weights, draft := Path(scratch, "checkpoint"), manifest)
            prepare(draft, bundle := Path(scratch, "bundle"), lambda: self._bert)
            calibration = calibrate(Model(OnnxBackend(bundle)), self._dev_rows)
        ship(checkpoint, weights, folder, replace(manifest, calibration=calibration))


class _Again:
    """Rows that can be read several times, without all being in memory."""

    def __init__(self, read: Callable[[], Iterator[Row]]) -> None:
        self._read = read

    def __iter__(self) -> Iterator[Row]:
        return self._read()


def _blended(checkpoint: Path, start: Path | None, share: float) -> Path:
    """A copy beside it, with that share of the weights that it started from."""
    if not (start and share):
        return checkpoint
    weights, before = read_trained(checkpoint), read_trained(start)
    weights = {name: weight + share * (before[name] - weight) for name, weight in weights.items()}
    ship(checkpoint, weights, folder := checkpoint.with_name("blended"), read_manifest(checkpoint, "checkpoint"))
    return folder


def _commit() -> str:
    """That of the checkout which this code runs from, with `-dirty` if it has been changed."""
    with suppress(OSError, subprocess.CalledProcessError):
        if (_PACKAGE.parent / ".git").exists():
            command = ["git", "-C", str(_PACKAGE), "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
            return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    return "unknown"
