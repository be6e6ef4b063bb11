"""What people keep asking for that makes no command, and the words that they use which the corpus lacks."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from car_nlu.lab.corpus.lexicons import source_text
from car_nlu.lab.corpus.words import catalog_words, cut
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import NAME_SLOTS, Clause, Reason
from car_nlu.text.normalising import normalise

_UNMET = (Reason.UNSUPPORTED, Reason.NOT_EQUIPPED, Reason.UNSURE)
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, example: str, count: int) -> None:
        self.counts[name] += count
        self.examples.setdefault(name, example)

    def top(self, most: int, least: int) -> list[tuple[str, int, str]]:
        return [(name, count, self.examples[name]) for name, count in self.counts.most_common(most) if count >= least]


def mine(results: Iterable[tuple[ParseResult, int]]) -> tuple[Tally, Tally]:
    """The requests, by the device that they name or else by their wording, and the new words, from counted results."""
    requests, words = Tally(), Tally()
    for result, count in results:
        for clause in result.clauses:
            if clause.reason in _UNMET:
                requests.add(f"{clause.domain}: {_subject(clause)}", clause.text, count)
        for word in {word for clause in result.clauses for word in _words(clause)}:
            words.add(word, result.text, count)
    known, listed = source_text(), catalog_words()
    words.counts = Counter({word: n for word, n in words.counts.items() if word not in listed and word not in known})
    return requests, words


def _subject(clause: Clause) -> str:
    named = "".join(slot.text for slot in clause.named("device"))
    return re.sub(r"\d+", "#", normalise(named or clause.text).text)


def _words(clause: Clause) -> list[str]:
    """A device's name is one word, however jieba cuts it. Places, singers and titles are left out."""
    text = clause.text
    for slot in reversed(clause.named(*NAME_SLOTS)):
        text = f"{text[: slot.start - clause.start]} {text[slot.end - clause.start :]}"
    pieces = [word for part in text.split() for word in cut(normalise(part).text)]
    devices = [normalise(slot.text).text for slot in clause.named("device") if clause.reason in _UNMET]
    return [word for word in pieces + devices if _WORD.fullmatch(word)]
