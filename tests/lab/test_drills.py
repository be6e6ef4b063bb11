import random
from itertools import islice

import pytest

from car_nlu.lab.corpus.addresses import addresses
from car_nlu.lab.corpus.drills import WRITTEN, drills
from car_nlu.lab.corpus.lexicons import written_sentences
from car_nlu.lab.corpus.markup import read_markup

REAL = ["navigation.go 麻烦载我一程去[p:某某某地方]", "vehicle.on 把那个[d:占位器]整开"]


@pytest.fixture(scope="module")
def rows(schema):
    real = [read_markup(line, schema) for line in REAL]
    return list(islice(drills(schema, 1, real), 3000))


def test_a_real_request_comes_after_a_wake_word_and_beside_others_with_its_labels(rows):
    found = [(row, clause) for row in rows for clause in row.clauses if "把那个占位器整开" in clause.text]
    assert {(clause.target, *(slot.text for slot in clause.slots)) for _, clause in found} == {("other", "占位器")}
    assert any(clause.text.startswith("你好") for _, clause in found)
    assert any(len(row.clauses) > 1 for row, _ in found)


def test_a_zone_that_is_said_last_comes_up(rows):
    last = [row for row in rows if row.slots and (row.slots[-1].name, row.slots[-1].end) == ("location", len(row.text))]
    assert len(last) > 10


def test_addresses_join_real_divisions_and_depend_on_the_seed_alone():
    said = addresses(300, random.Random(1))
    assert said == addresses(300, random.Random(1))
    assert any("省" in one and "市" in one for one in said)
    assert any(one.endswith("村") for one in said)


@pytest.mark.parametrize(("source", "rule"), [("trapped", "trap"), ("near", "near_miss"), ("talked", "talk")])
def test_traps_come_up_only_among_traps(rows, schema, source, rule):
    traps = {read_markup(one.markup, schema).text for one in written_sentences(WRITTEN[source])}
    assert 50 < sum(row.text in traps for row in islice(drills(schema, 1, [], rule), 500)) < 170
    assert sum(row.text in traps for row in rows) < 30  # A short one may be said by chance.
