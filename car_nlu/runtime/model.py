"""One loaded model, from text to clauses."""

from collections.abc import Sequence
from dataclasses import dataclass

from car_nlu.errors import Fallback, ModelError
from car_nlu.language.clauses import Clause
from car_nlu.language.situation import Situation
from car_nlu.language.text import Normalised, normalise
from car_nlu.runtime.backend import Backend
from car_nlu.runtime.decoding import Decoder
from car_nlu.runtime.manifest import Manifest
from car_nlu.runtime.mentions import Mention, read_with_mentions
from car_nlu.runtime.result import ParseResult, Reading
from car_nlu.runtime.turn import Turn
from car_nlu.vehicle.profile_file import default_profile

_TRIAL = ("打开空调", ["ac.on"])


@dataclass(frozen=True)
class ModelInfo:
    manifest: Manifest
    device: str


class Model:
    def __init__(self, backend: Backend) -> None:
        self.info = ModelInfo(backend.manifest, backend.device)
        self._backend, self._decoder = backend, Decoder(backend.manifest.labels, backend.manifest.calibration)

    def read(self, text: str, mentions: Sequence[Mention] = ()) -> Reading:
        manifest, utterance = self.info.manifest, normalise(text)
        clauses, intents = self._run(utterance) if utterance.text else ([], [])
        if mentions:
            is_sure = manifest.thresholds.passed_by
            clauses = read_with_mentions(utterance, clauses, mentions, lambda again: self._run(again)[0], is_sure)
        label = manifest.labels.cads_label(intents)
        return Reading(manifest.model, manifest.thresholds, tuple(clauses), tuple(intents), label)

    def parse(self, text: str) -> ParseResult:
        """For the default car, with nothing known but the text."""
        return Turn(text, Situation(), default_profile()).answer(self.read(text))

    def check(self) -> None:
        """A trial parse, which also warms the model up."""
        text, expected = _TRIAL
        if (got := [command.notation for command in self.parse(text).commands]) != expected:
            raise ModelError(f"the trial parse gave {got}, not {expected}", Fallback.DAMAGED)

    def _run(self, utterance: Normalised) -> tuple[list[Clause], list[str]]:
        try:
            scores = self._backend.score(self._backend.vocabulary.encode(utterance.text))
            return self._decoder.clauses(scores, utterance), self._decoder.intents(scores)
        except Exception as error:
            # The error's own message could quote the utterance, and this one is logged.
            raise ModelError(f"{self.info.manifest.model} failed with {type(error).__name__}") from error
