"""From an utterance to the requests that it holds, in the light of the turns before and of what the app knows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from car_nlu.catalog.catalog import Catalog
from car_nlu.catalog.command import Command
from car_nlu.dialogue.calls import about_the_call, find_contact
from car_nlu.dialogue.context import Context
from car_nlu.dialogue.expecting import as_expected
from car_nlu.dialogue.follow_ups import as_a_reply, as_switching_off, follow_up, with_the_speaker
from car_nlu.dialogue.leading import Lead, fit, is_taken, leads_for
from car_nlu.dialogue.phrasing import bare_forms
from car_nlu.dialogue.players import redirect
from car_nlu.dialogue.trips import keep_the_destination, leads_on_a_trip
from car_nlu.inference.mentions import find_mentions
from car_nlu.inference.query import Query, Reader
from car_nlu.resolve.edges import with_whole_words
from car_nlu.resolve.emergencies import heard_as_a_cry
from car_nlu.resolve.listed import (
    moved_by_its_name,
    said_alone,
    with_its_item,
    with_its_owner,
    with_its_play_mode,
    with_its_remedy,
)
from car_nlu.resolve.locks import settled_by_its_verb
from car_nlu.resolve.pieces import rejoined
from car_nlu.resolve.request import Request
from car_nlu.resolve.resolver import make_commands, read_requests, settle
from car_nlu.text.clauses import Clause, Missing, Reason
from car_nlu.text.normalising import normalise
from car_nlu.text.reading import Reading, Thresholds
from car_nlu.text.situation import Situation

_OVERHEARD_DOUBT = 0.25
"""The share of the usual doubt that overheard text is allowed."""


@dataclass(frozen=True)
class Understood:
    reading: Reading
    requests: list[Request]
    commands: list[Command]
    lead: str = ""
    """What was put before the text. The requests' offsets count it."""


@dataclass(frozen=True)
class Listener:
    """It hears one turn."""

    text: str
    now: Situation
    before: Context
    catalog: Catalog
    read: Reader

    def first_reading(self) -> Reading:
        return self.read(self._query(self.text))

    def understand(self, reading: Reading) -> Understood:
        """As the text stands, or else led in by what the talk is about."""
        first, now = self._understood(reading), self.now
        if now.overheard or now.partial or now.dictating:
            return first
        leads = leads_on_a_trip(first.requests, self.catalog) if now.navigating else []
        leads = leads or leads_for(first.requests, self.before, now.seat, self.catalog)
        taken = list(filter(None, map(self._led, leads)))
        if all(other.commands == taken[0].commands for other in taken):
            return taken[0] if taken else first
        doubt = first.requests[0]
        doubt.overrule(Reason.INCOMPLETE, f"it fits {' and '.join(one.lead for one in taken)} alike")
        doubt.missing, doubt.rivals = Missing.DEVICE, [one.requests[0] for one in taken if one.commands]
        return replace(first, commands=[one for one in first.commands if one.clause])

    def _led(self, lead: Lead) -> Understood | None:
        reading = self.read(self._query(lead.words + self.text))
        second = self._understood(reading, lead) if reading.clauses else None
        return second if second and is_taken(lead, second.requests, self.now.names.contacts, self.catalog) else None

    def _query(self, text: str) -> Query:
        mentions = find_mentions(text, self.now.names, self.catalog)
        if self.now.overheard:  # Someone may just have said the name.
            mentions = [mention for mention in mentions if mention.start or not mention.is_name]
        return Query(text, mentions, self.now.explain)

    def _understood(self, reading: Reading, lead: Lead | None = None) -> Understood:
        now, before, catalog, words = self.now, self.before, self.catalog, lead.words if lead else ""
        thresholds = self._thresholds(reading)
        requests = read_requests(self._mended(reading.clauses, thresholds), catalog, thresholds)
        for request in requests:
            if request.reason is None and now.explain:
                clause = request.clause
                request.notes.append(
                    f"its confidence, {clause.confidence:g}, meets the threshold, {thresholds.of(clause):g}"
                )
        if lead:
            fit(lead, requests, catalog)
        else:
            requests = follow_up(requests, before, now.seat, catalog)
        settle(requests, words + self.text, catalog, before.moving, overheard=now.overheard)
        for request in requests:
            redirect(request, before, now, catalog)
            find_contact(request, now.names.contacts)
        if now.navigating:
            keep_the_destination(requests)
        return Understood(reading, requests, make_commands(requests, catalog), words)

    def _mended(self, read: Sequence[Clause], thresholds: Thresholds) -> list[Clause]:
        """Where the words fix the meaning, and the models are known to miss it."""
        now, catalog = self.now, self.catalog
        clauses = [with_the_speaker(heard_as_a_cry(with_whole_words(clause, catalog))) for clause in rejoined(read)]
        clauses = [with_its_remedy(settled_by_its_verb(clause, catalog), catalog) for clause in clauses]
        clauses = [part for clause in clauses for part in with_its_play_mode(clause, catalog)]
        clauses[1:] = [with_its_owner(clause, before, catalog) for before, clause in pairwise(clauses)]
        awaited = bool(self.before.awaiting(now.seat))
        if not awaited:
            clauses = list(map(as_switching_off, clauses))
        if len(clauses) == 1:
            clauses = [as_a_reply(clauses[0], awaited=awaited)]
        if len(clauses) == 1 and now.call:
            clauses = [about_the_call(clauses[0], now, catalog, thresholds, asked=awaited)]
        if len(clauses) == 1 and not (now.overheard or thresholds.passed_by(clauses[0])):
            clauses = [said_alone(clauses[0], bare_forms(normalise(clauses[0].text).text), catalog)]
        if now.overheard:
            return clauses
        clauses = [with_its_item(one, catalog, sure=thresholds.passed_by(one)) for one in clauses]
        clauses = [one if thresholds.passed_by(one) else moved_by_its_name(one, catalog) for one in clauses]
        return [one if thresholds.passed_by(one) else as_expected(one, self.before, now) for one in clauses]

    def _thresholds(self, reading: Reading) -> Thresholds:
        if not self.now.overheard:
            return reading.thresholds
        return Thresholds(*(1 - (1 - threshold) * _OVERHEARD_DOUBT for threshold in reading.thresholds))
