"""The in-process parser: Auto-HPIF, with SDJN when that cannot answer."""

import copy
import logging
from functools import cached_property
from os import PathLike
from pathlib import Path

from car_nlu.errors import Fallback, ModelError
from car_nlu.inference.backend import Backend
from car_nlu.inference.fallback import read_or_fall_back
from car_nlu.inference.loading import Choice, load_fallback, load_model
from car_nlu.inference.model import Model
from car_nlu.inference.query import Query
from car_nlu.pipeline.result import ParseResult
from car_nlu.pipeline.turn import Turn
from car_nlu.text.reading import Reading
from car_nlu.text.situation import Situation
from car_nlu.vehicle.profile_file import read_profile

Folder = str | PathLike[str] | None

_log = logging.getLogger(__name__)


class Parser:
    """`parse` keeps no state and may be called from several threads.

    Args:
        bundle: A folder that `car-nlu prepare` wrote. By default the shipped model, prepared on first use.
        profile: The vehicle's profile: a YAML file, or `small-car`. By default a car that has everything.
        model: `hpif` or `sdjn` pins that model. By default SDJN answers when Auto-HPIF cannot.
        device: `cpu` runs in int8. `cuda` runs in PyTorch, and on the CPU if that fails; `auto` says so more quietly.
        checkpoint: For `cuda`, a folder that `car-nlu train` wrote. By default the shipped one.
        bert: A folder that holds bert-base-chinese, in place of the model hub.
        threads: For `cpu`, how many threads one call uses.
        offline: Never download or prepare anything.

    Raises:
        DataError: The profile is bad.
        ModelError: A pinned model, or a checkpoint, cannot be fetched, read or run.
    """

    _said_off_the_gpu = False

    def __init__(
        self,
        bundle: Folder = None,
        *,
        profile: Folder = None,
        model: str | None = None,
        device: str = "cpu",
        checkpoint: Folder = None,
        bert: Folder = None,
        threads: int | None = None,
        offline: bool = False,
    ) -> None:
        self._profile = read_profile(profile)
        choice = Choice(model, _path(bundle), device, _path(checkpoint), _path(bert), threads)
        self._gpu_level = logging.WARNING if device == "cuda" else logging.INFO
        self._pinned = model is not None
        self._primary: Model | Fallback
        try:
            self._primary = load_model(choice, offline=offline)
        except ModelError as error:
            if self._pinned or checkpoint:
                raise
            _log.warning("SDJN answers instead: %s", error)
            self._primary = error.fallback

    def parse(self, text: str, situation: Situation | None = None) -> ParseResult:
        """Parse one utterance. Raises InvalidRequestError for a damaged context, or text that is empty or too long."""
        return Turn(text, situation or Situation(), self._profile).answer(self._read)

    @classmethod
    def of(cls, backend: Backend) -> "Parser":
        """For the default car, pinned to a back end that is already loaded."""
        parser = cls.__new__(cls)
        parser._profile, parser._pinned, parser._primary = read_profile(None), True, Model(backend)
        return parser

    def for_profile(self, profile: Folder) -> "Parser":
        """A parser for another car, which shares this one's model."""
        other = copy.copy(self)
        other._profile = read_profile(profile)
        return other

    def version_of(self, model: str) -> str:
        """That of the bundle which answers as `model`: the start of a hash that covers all its files."""
        if isinstance(self._primary, Model) and self._primary.info.manifest.model == model:
            return self._primary.info.manifest.version
        return self._fallback.info.manifest.version

    def _read(self, query: Query) -> Reading:
        def main() -> Reading:
            if isinstance(self._primary, Fallback):
                raise ModelError("the model is not loaded", self._primary)
            return self._primary.read(*query)

        reading = read_or_fall_back(main, None if self._pinned else lambda: self._fallback, query)
        if reading.off_the_gpu and not self._said_off_the_gpu:
            self._said_off_the_gpu = True
            _log.log(self._gpu_level, "The model runs on the CPU, not a GPU: %s", reading.off_the_gpu)
        return reading

    @cached_property
    def _fallback(self) -> Model:
        return load_fallback()


def _path(folder: Folder) -> Path | None:
    return None if folder is None else Path(folder).expanduser()
