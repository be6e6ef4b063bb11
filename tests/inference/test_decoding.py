import numpy as np
import pytest

from car_nlu.bundles.confidence import Calibration
from car_nlu.bundles.known_names import KnownNames
from car_nlu.inference.decoding import Decoder
from car_nlu.text.normalising import normalise


@pytest.fixture
def decode(schema):
    """Decode four characters from the probabilities given for some heads; the rest are sure of their first class."""
    classes = schema.labels.clause_heads | {"slots": schema.labels.tags}

    def run(text="开窗，关门", **heads):
        scores = {}
        for head, names in classes.items():
            rows = heads.get(head, [{names[0]: 1}] * 4)
            scores[head] = np.log([[row.get(name, 1e-9) for name in names] for row in rows]).astype(np.float32)
        return Decoder(schema.labels, KnownNames([]), Calibration()).clauses(scores, normalise(text))

    return run


NO, YES, OUTSIDE = {"no": 1}, {"yes": 1}, {"O": 1}


def test_an_inside_tag_never_opens_a_slot(decode):
    (clause,) = decode(slots=[OUTSIDE, {"I-device": 0.6, "B-device": 0.3, "O": 0.1}, OUTSIDE, OUTSIDE])
    assert [(slot.name, slot.text) for slot in clause.slots] == [("device", "窗")]


def test_no_clause_starts_inside_a_title(decode):
    title = [OUTSIDE, {"B-song": 1}, {"I-song": 1}, {"I-song": 1}]
    (clause,) = decode(slots=title, start=[YES, NO, {"yes": 0.6, "no": 0.4}, NO])
    assert clause.slots[0].text == "窗，关门"


@pytest.mark.parametrize(("text", "amounts"), [("二十二度", ["二十二度"]), ("二十二挡", ["二十", "二挡"])])
def test_an_amount_does_not_split_a_number(text, amounts, decode):
    slots = [{"B-offset": 1}, {"I-offset": 1}, {"B-offset": 0.99, "I-offset": 0.01}, {"I-offset": 1}]
    clauses = decode(text, slots=slots, start=[YES, NO, {"yes": 0.99, "no": 0.01}, NO])
    assert [slot.text for clause in clauses for slot in clause.slots] == amounts


def test_a_possible_correction_casts_doubt_on_the_clause_before(decode):
    maybe = {"new": 0.6, "corrects": 0.4}
    clauses = decode(start=[YES, NO, YES, NO], relation=[{"new": 1}] * 2 + [maybe] * 2)
    assert [(clause.text, clause.confidence) for clause in clauses] == [("开窗", 0.6), ("关门", 1.0)]


def test_a_zone_that_may_have_been_missed_casts_doubt(decode):
    (clause,) = decode(slots=[OUTSIDE, {"O": 0.55, "B-excluded": 0.45}, OUTSIDE, OUTSIDE])
    assert (clause.slots, clause.confidence) == ((), 0.55)
