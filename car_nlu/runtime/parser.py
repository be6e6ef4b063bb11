"""The in-process parser: Auto-HPIF, with SDJN when that cannot answer."""

import logging
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path

from car_nlu.errors import Fallback, ModelError
from car_nlu.runtime.loading import Choice, load_fallback, load_model
from car_nlu.runtime.model import Model
from car_nlu.runtime.result import ParseResult

Folder = str | PathLike[str] | None

_log = logging.getLogger(__name__)


class Parser:
    """`parse` keeps no state and may be called from several threads.

    Args:
        bundle: A folder that `car-nlu prepare` wrote. By default the shipped model, prepared on first use.
        model: `hpif` or `sdjn` pins that model. By default SDJN answers when Auto-HPIF cannot.
        device: `cpu` runs a bundle in int8. `cuda` runs a checkpoint in PyTorch.
        checkpoint: For `cuda`, a folder that `car-nlu train` wrote. By default the shipped one.
        bert: A folder that holds bert-base-chinese, in place of the model hub.
        threads: For `cpu`, how many threads one call uses.
        offline: Never download or prepare anything.

    Raises:
        ModelError: A pinned model, or one on `cuda`, cannot be fetched, read or run.
    """

    def __init__(
        self,
        bundle: Folder = None,
        *,
        model: str | None = None,
        device: str = "cpu",
        checkpoint: Folder = None,
        bert: Folder = None,
        threads: int | None = None,
        offline: bool = False,
    ) -> None:
        choice = Choice(model, _path(bundle), device, _path(checkpoint), _path(bert), threads)
        self._pinned = model is not None
        self._primary: Model | Fallback
        try:
            self._primary = load_model(choice, offline=offline)
        except ModelError as error:
            if self._pinned or device == "cuda":
                raise
            _log.warning("SDJN answers instead: %s", error)
            self._primary = error.fallback

    def parse(self, text: str) -> ParseResult:
        """Parse one utterance. Raises InvalidTextError if it is empty or over 256 characters."""
        if isinstance(self._primary, Fallback):
            return replace(self._fallback.parse(text), fallback=self._primary)
        try:
            return self._primary.parse(text)
        except ModelError as error:
            if self._pinned:
                raise
            return replace(self._fallback.parse(text), fallback=error.fallback)

    @cached_property
    def _fallback(self) -> Model:
        return load_fallback()


def _path(folder: Folder) -> Path | None:
    return None if folder is None else Path(folder).expanduser()
