"""Deal rows out to several people, and merge their labels by vote."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle

from car_nlu.lab.annotation.agreement import Alpha, meaning_of
from car_nlu.lab.annotation.suggesting import turn_before
from car_nlu.lab.corpus.checking import labelling
from car_nlu.lab.corpus.markup import markup_of
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.evaluation.scores import Share
from car_nlu.text.normalising import normalise

WHO, VOTES = "annotator", "votes"
"""A row's fields: who labelled it, and in a dispute each one's markup."""
_VOTERS = 3
"""Of a shared row. Two could only tie."""


def deal(rows: Sequence[Row], people: Sequence[str], overlap: float) -> dict[str, list[Row]]:
    """The shared rows are spread evenly through the file, whose order is kept. `overlap` is their percentage."""
    hands, singles, trios = {name: list[Row]() for name in people}, cycle(people), cycle(range(len(people)))
    for index, row in enumerate(rows):
        shared = (index + 1) * overlap // 100 > index * overlap // 100
        for name in [*people, *people][next(trios) :][: min(_VOTERS, len(people))] if shared else [next(singles)]:
            hands[name].append(replace(row, extra=row.extra | {WHO: name}))
    return hands


@dataclass
class Merged:
    rows: list[Row] = field(default_factory=list)
    disputes: list[Row] = field(default_factory=list)
    """Marked as suggestions, for `review`."""
    alpha: Alpha = field(default_factory=Alpha)
    shared: Share = field(default_factory=Share)
    """The rows on which all agree, among those that several labelled."""
    people: dict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    """How often each agrees with another who labelled the same row."""

    def add(self, votes: dict[str, Row]) -> None:
        """One text, as each person labelled it. More than half must mean the same."""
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
            self.rows.append(replace(row, extra=row.extra | {WHO: ", ".join(backers)}))
        else:
            cast = {who: markup_of(one) or meanings[who] for who, one in votes.items()}
            extra = {key: value for key, value in row.extra.items() if key != WHO}
            self.disputes.append(replace(row, extra=extra | {"suggested": True, VOTES: cast}))


def merge(labelled: Iterable[tuple[str, Row]]) -> Merged:
    """Each row after who labelled it. Of one person's two labellings of a text, the last counts."""
    texts = defaultdict[tuple[str, str], dict[str, Row]](dict)
    for who, row in labelled:
        texts[normalise(row.text).text, turn_before(row)][who] = row
    merged = Merged()
    for votes in texts.values():
        merged.add(votes)
    return merged
