"""One loaded model, from text to clauses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from car_nlu.bundles.manifest import Manifest
from car_nlu.catalog.words import words
from car_nlu.errors import Fallback, ModelError
from car_nlu.inference.backend import Backend, Scores
from car_nlu.inference.decoding import Decoded, Decoder
from car_nlu.inference.early_exit import LONGEST_EARLY, may_stand
from car_nlu.inference.mentions import Mention, read_with_mentions, with_marks
from car_nlu.text.clauses import Mood
from car_nlu.text.normalising import Normalised, normalise
from car_nlu.text.reading import Reading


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
        self._backend, self._spare, manifest = backend, spare, (spare or backend).manifest
        self._decoder = Decoder(manifest.labels, backend.names, manifest.calibration)
        self._early_decoder = Decoder(manifest.labels, backend.names, manifest.early) if manifest.early else None

    def read(self, text: str, mentions: Sequence[Mention] = (), explain: bool = False) -> Reading:
        manifest, utterance = self.info.manifest, normalise(text)
        to_mark = [mention for mention in mentions if mention.is_a_makers and manifest.config.get("marks")]
        marks = {utterance.text[mention.start : mention.end]: mention.slots[0] for mention in to_mark}
        own = manifest.labels.are_own

        def run(said: Normalised) -> Decoded:
            return self._run(with_marks(said, marks), explain, beyond_ours=own or bool(marks))

        decoded = run(utterance) if utterance.text else Decoded([], [], {})
        clauses, intents = decoded.clauses, decoded.intents
        if others := [mention for mention in mentions if not (own or mention in to_mark)]:
            clauses = read_with_mentions(
                utterance, clauses, others, lambda again: run(again).clauses, manifest.thresholds.passed_by
            )
        label, info = manifest.labels.cads_label(intents), self.info
        return Reading(
            manifest.model, manifest.thresholds, tuple(clauses), tuple(intents), label, None, info.off_the_gpu, own
        )

    def check(self) -> None:
        """A trial reading, which also warms the model up."""
        trial, thresholds = words().trial, self.info.manifest.thresholds
        readings = [self.read(trial["text"]).clauses]
        if self._early_decoder:  # That reading may have stopped short of the whole model.
            readings.append(tuple(self._decoder.decode(self.score(trial["text"]), normalise(trial["text"])).clauses))
        for clauses in () if self.info.manifest.labels.are_own else readings:
            got = [
                (one.target, one.intent) for one in clauses if one.mood is Mood.REQUEST and thresholds.passed_by(one)
            ]
            if got != [(trial["target"], trial["intent"])]:
                raise ModelError(f"the trial parse gave {got}, not {trial['intent']}", Fallback.DAMAGED)

    def _run(self, utterance: Normalised, explain: bool, *, beyond_ours: bool) -> Decoded:
        try:
            backend, short = self._backend, len(utterance.text) <= LONGEST_EARLY
            early = short and backend.score_early(backend.vocabulary.encode(utterance.text))
            if early and self._early_decoder:
                decoded = self._early_decoder.decode(early, utterance, explain)
                if may_stand(decoded, backend.names, beyond_ours=beyond_ours):
                    return decoded
            return self._decoder.decode(self.score(utterance.text), utterance, explain)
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
