"""One loaded model, from text to commands."""

from dataclasses import dataclass

from car_nlu.commands.catalog import default_catalog
from car_nlu.commands.resolver import resolve
from car_nlu.errors import Fallback, ModelError
from car_nlu.language.text import check_text, normalise
from car_nlu.runtime.backend import Backend
from car_nlu.runtime.decoding import Decoder
from car_nlu.runtime.manifest import Manifest
from car_nlu.runtime.result import ParseResult

_TRIAL = ("打开空调", ["ac.on"])


@dataclass(frozen=True)
class ModelInfo:
    manifest: Manifest
    device: str


class Model:
    def __init__(self, backend: Backend) -> None:
        self.info = ModelInfo(backend.manifest, backend.device)
        self._backend, self._decoder, self._catalog = backend, Decoder(backend.manifest.labels), default_catalog()

    def parse(self, text: str) -> ParseResult:
        check_text(text)
        manifest, utterance = self.info.manifest, normalise(text)
        if not utterance.text:
            return ParseResult(text, manifest.model)
        try:
            scores = self._backend.score(self._backend.vocabulary.encode(utterance.text))
            clauses, intents = self._decoder.clauses(scores, utterance), self._decoder.intents(scores)
        except Exception as error:
            # The error's own message could quote the utterance, and this one is logged.
            raise ModelError(f"{manifest.model} failed with {type(error).__name__}") from error
        commands, resolved = resolve(clauses, self._catalog, manifest.threshold)
        return ParseResult(
            text, manifest.model, commands, resolved, tuple(intents), manifest.labels.cads_label(intents)
        )

    def check(self) -> None:
        """A trial parse, which also warms the model up."""
        text, expected = _TRIAL
        if (got := [command.notation for command in self.parse(text).commands]) != expected:
            raise ModelError(f"the trial parse gave {got}, not {expected}", Fallback.DAMAGED)
