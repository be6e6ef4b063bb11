"""One loaded model, from text to clauses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from car_nlu.errors import Fallback, ModelError
from car_nlu.language.clauses import Clause
from car_nlu.language.situation import Situation
from car_nlu.language.text import Normalised, normalise
from car_nlu.runtime.backend import Backend, Scores
from car_nlu.runtime.decoding import Decoder
from car_nlu.runtime.early_exit import LONGEST_EARLY, may_stand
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
    off_the_gpu: str | None = None
    """Why it runs on the CPU although a GPU was asked for."""


class Model:
    def __init__(self, backend: Backend, *, spare: Backend | None = None, off_the_gpu: str | None = None) -> None:
        """`spare` is the same model on the CPU, which takes over for good at the back end's first error."""
        self.info = ModelInfo(backend.manifest, backend.device, off_the_gpu)
        self._backend, self._decoder = backend, Decoder(backend.manifest.labels, backend.manifest.calibration)
        self._early_decoder, self._spare = Decoder(backend.manifest.labels, (spare or backend).manifest.early), spare

    def read(self, text: str, mentions: Sequence[Mention] = ()) -> Reading:
        manifest, utterance = self.info.manifest, normalise(text)
        clauses, intents = self._run(utterance) if utterance.text else ([], [])
        if mentions:
            is_sure = manifest.thresholds.passed_by
            clauses = read_with_mentions(utterance, clauses, mentions, lambda again: self._run(again)[0], is_sure)
        label, info = manifest.labels.cads_label(intents), self.info
        return Reading(
            manifest.model, manifest.thresholds, tuple(clauses), tuple(intents), label, None, info.off_the_gpu
        )

    def parse(self, text: str) -> ParseResult:
        """For the default car, with nothing known but the text."""
        return Turn(text, Situation(), default_profile()).answer(self.read(text))

    def check(self) -> None:
        """A trial parse, which also warms the model up."""
        text, expected = _TRIAL
        turn = Turn(text, Situation(), default_profile())
        readings = [self.read(text)]
        if self.info.manifest.early:  # That reading may have stopped short of the whole model.
            clauses = self._decoder.clauses(self.score(text), normalise(text))
            readings.append(replace(readings[0], clauses=tuple(clauses)))
        for reading in readings:
            if (got := [command.notation for command in turn.answer(reading).commands]) != expected:
                raise ModelError(f"the trial parse gave {got}, not {expected}", Fallback.DAMAGED)

    def _run(self, utterance: Normalised) -> tuple[list[Clause], list[str]]:
        try:
            backend, short = self._backend, len(utterance.text) <= LONGEST_EARLY
            early = short and backend.score_early(backend.vocabulary.encode(utterance.text))
            if early and may_stand(clauses := self._early_decoder.clauses(early, utterance)):
                return clauses, self._early_decoder.intents(early)
            scores = self.score(utterance.text)
            return self._decoder.clauses(scores, utterance), self._decoder.intents(scores)
        except Exception as error:
            # The error's own message could quote the utterance, and this one is logged.
            raise ModelError(f"{self.info.manifest.model} failed with {type(error).__name__}") from error

    def score(self, text: str) -> Scores:
        """For normalised text."""
        backend = self._backend
        try:
            return backend.score(backend.vocabulary.encode(text))
        except Exception as error:
            if self._spare is None or backend is self._spare:
                raise
            self._backend = self._spare
            self.info = replace(self.info, device="cpu", off_the_gpu=f"it failed with {type(error).__name__}")
        return self.score(text)
