"""A plain cry for help has the domain `emergency`, whatever the model read. Other wordings are the model's to find."""

from dataclasses import replace

from car_nlu.resolve.outline import pattern, without_names
from car_nlu.text.clauses import NO_INTENT, OTHER, Clause, Domain, Mood
from car_nlu.text.normalising import normalise


def heard_as_a_cry(clause: Clause) -> Clause:
    in_distress = clause.target == OTHER and pattern("{in_distress}").search(without_names(clause))
    if not (in_distress or pattern("{emergency}").fullmatch(normalise(clause.text).text)):
        return clause
    return replace(clause, intent=NO_INTENT, target=OTHER, mood=Mood.REQUEST, domain=Domain.EMERGENCY, slots=())
