"""Deal rows out to several people, and merge their labels by vote."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import NamedTuple

from car_nlu.lab.annotation.agreement import Alpha, meaning_of
from car_nlu.lab.annotation.suggesting import turn_before
from car_nlu.lab.corpus.checking import labelling
from car_nlu.lab.corpus.markup import markup_of
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.evaluation.scores import Share
from car_nlu.lab.piles import Piles
from car_nlu.text.normalising import normalise

WHO, VOTES = "annotator", "votes"
"""A row's fields: who labelled it, and in a dispute each one's markup."""
_VOTERS = 3
"""Of a shared row. Two could only tie."""


def deal(rows: Iterable[Row], people: Sequence[str], overlap: float) -> Iterator[tuple[str, Row]]:
    """Each row after who gets it. The shared ones are spread evenly, and `overlap` is their percentage."""
    singles, trios = cycle(people), cycle(range(len(people)))
    for index, row in enumerate(rows):
        shared = (index + 1) * overlap // 100 > index * overlap // 100
        for name in [*people, *people][next(trios) :][: min(_VOTERS, len(people))] if shared else [next(singles)]:
            yield name, replace(row, extra=row.extra | {WHO: name})


class Vote(NamedTuple):
    who: str
    file: str
    row: Row


def ballots(votes: Iterable[Vote]) -> Iterator[dict[str, Row]]:
    """Each text, as each person labelled it. Of one person's two labellings in a file, the last counts."""
    with closing(Piles[Vote]()) as texts:
        for vote in votes:
            texts.add((normalise(vote.row.text).text, turn_before(vote.row)), vote)
        copies = set[tuple[str, str]]()  # Several people have labelled copies of one person's file.
        for cast in texts:
            firsts = {who: file for who, file, _ in reversed(cast)}
            copies.update((who, file) for who, file, _ in cast if file != firsts[who])
        for cast in texts:
            yield {f"{who} ({file})" if (who, file) in copies else who: row for who, file, row in cast}


@dataclass
class Tally:
    kept: int = 0
    disputed: int = 0
    alpha: Alpha = field(default_factory=Alpha)
    shared: Share = field(default_factory=Share)
    """The rows on which all agree, among those that several labelled."""
    people: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    """How often each agrees with another who labelled the same row."""

    def decide(self, votes: dict[str, Row]) -> Row:
        """More than half must mean the same. Otherwise the row is marked as a suggestion, for `review`."""
        in_full = all(row.clauses for row in votes.values())
        meanings = {who: meaning_of(row if in_full else replace(row, clauses=())) for who, row in votes.items()}
        self.alpha.add(list(meanings.values()))
        ((winner, count),) = Counter(meanings.values()).most_common(1)
        if len(votes) > 1:
            self.shared.add(count == len(votes))
        for who, meaning in meanings.items():
            for other in meanings.keys() - {who}:
                self.people[who].add(meaning == meanings[other])
        backers = [who for who in votes if meanings[who] == winner]
        spellings = Counter(tuple(labelling(votes[who])) for who in backers)
        row = max(
            (votes[who] for who in backers), key=lambda row: (bool(row.clauses), spellings[tuple(labelling(row))])
        )
        if 2 * count > len(votes):
            self.kept += 1
            return replace(row, extra=row.extra | {WHO: ", ".join(backers)})
        self.disputed += 1
        cast = {who: markup_of(one) or meanings[who] for who, one in votes.items()}
        extra = {key: value for key, value in row.extra.items() if key != WHO}
        return replace(row, extra=extra | {"suggested": True, VOTES: cast})
