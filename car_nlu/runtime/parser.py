"""The parser: text in, commands out."""

from os import PathLike
from pathlib import Path

from car_nlu.commands.catalog import default_catalog
from car_nlu.commands.resolver import resolve
from car_nlu.errors import ModelError
from car_nlu.language.text import check_text, normalise
from car_nlu.runtime.backend import Backend
from car_nlu.runtime.decoding import Decoder
from car_nlu.runtime.loading import load_cpu, load_cuda
from car_nlu.runtime.result import ParseResult

Folder = str | PathLike[str] | None


class Parser:
    """Holds one model. `parse` keeps no state and may be called from several threads.

    Args:
        bundle: A folder that `car-nlu prepare` wrote. By default the shipped model, prepared on first use.
        device: `cpu` runs a bundle in int8. `cuda` runs a checkpoint in PyTorch.
        checkpoint: For `cuda`, a folder that `car-nlu train` wrote. By default the shipped one.
        bert: A folder that holds bert-base-chinese, in place of the model hub.
        threads: For `cpu`, how many threads one call uses. By default two.
        offline: Never download or prepare anything; a missing model is an error.
        backend: A back end that is already loaded, in place of all the above.

    Raises:
        ModelError: The model cannot be fetched, read or run.
    """

    def __init__(
        self,
        bundle: Folder = None,
        *,
        device: str = "cpu",
        checkpoint: Folder = None,
        bert: Folder = None,
        threads: int | None = None,
        offline: bool = False,
        backend: Backend | None = None,
    ) -> None:
        if backend is not None:
            self._backend = backend
        elif device == "cpu" and checkpoint is None:
            self._backend = load_cpu(_path(bundle), _path(bert), threads, offline)
        elif device == "cuda" and bundle is None:
            self._backend = load_cuda(_path(checkpoint), _path(bert), offline)
        else:
            raise ModelError(
                "the device is `cpu`, which runs a bundle, or `cuda`, which runs a checkpoint; "
                "`car-nlu prepare --checkpoint FOLDER --output BUNDLE` makes a bundle of a checkpoint"
            )
        self._decoder = Decoder(self._backend.manifest.labels)
        self._catalog = default_catalog()

    def parse(self, text: str) -> ParseResult:
        """Parse one utterance. Raises InvalidTextError if it is empty or over 256 characters."""
        check_text(text)
        manifest, utterance = self._backend.manifest, normalise(text)
        if not utterance.text:
            return ParseResult(text, manifest.model)
        scores = self._backend.score(self._backend.vocabulary.encode(utterance.text))
        commands, clauses = resolve(self._decoder.clauses(scores, utterance), self._catalog, manifest.threshold)
        intents = self._decoder.intents(scores)
        return ParseResult(text, manifest.model, commands, clauses, tuple(intents), manifest.labels.cads_label(intents))


def _path(folder: Folder) -> Path | None:
    return None if folder is None else Path(folder).expanduser()
