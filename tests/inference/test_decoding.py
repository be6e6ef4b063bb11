import numpy as np
import pytest

from car_nlu.bundles.confidence import Calibration
from car_nlu.bundles.known_names import KnownNames
from car_nlu.inference.decoding import Decoder
from car_nlu.inference.titles import PLAY_MUSIC
from car_nlu.text.normalising import normalise


@pytest.fixture
def decode(schema):
    """Decode four characters from the probabilities given for some heads; the rest are sure of their first class."""
    classes = schema.labels.clause_heads | {"slots": schema.labels.tags}

    def run(text="开窗，关门", names=None, **heads):
        scores = {"intents": np.zeros(len(schema.labels.intents), np.float32)}
        for head, listed in classes.items():
            rows = heads.get(head, [{listed[0]: 1}] * 4)
            scores[head] = np.log([[row.get(name, 1e-9) for name in listed] for row in rows]).astype(np.float32)
        decoder = Decoder(schema.labels, KnownNames((names or {}).items()), Calibration())
        return decoder.decode(scores, normalise(text)).clauses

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


@pytest.mark.parametrize(("text", "amount"), [("两度半吧", "两度半"), ("十度半开", "十度"), ("十度半夜", "十度")])
def test_degrees_keep_their_half_unless_it_opens_a_word(text, amount, decode):
    (clause,) = decode(text, slots=[{"B-offset": 1}, {"I-offset": 1}, {"O": 0.99, "I-offset": 0.01}, OUTSIDE])
    assert [slot.text for slot in clause.slots] == [amount]


def test_a_possible_correction_casts_doubt_on_the_clause_before(decode):
    maybe = {"new": 0.6, "corrects": 0.4}
    clauses = decode(start=[YES, NO, YES, NO], relation=[{"new": 1}] * 2 + [maybe] * 2)
    assert [(clause.text, clause.confidence) for clause in clauses] == [("开窗", 0.6), ("关门", 1.0)]


def test_a_zone_that_may_have_been_missed_casts_doubt(decode):
    (clause,) = decode(slots=[OUTSIDE, {"O": 0.55, "B-excluded": 0.45}, OUTSIDE, OUTSIDE])
    assert (clause.slots, clause.confidence) == ((), 0.55)


@pytest.mark.parametrize(
    ("title", "read_as", "target", "slot"),
    [("甲乙", "video", "music", "song"), ("丙丁", "music", "video", "query"), ("戊己", "video", "music", "singer"), ("庚辛", "video", "video", "query")],
)  # fmt: skip
def test_a_listed_title_says_which_player_it_is_for(title, read_as, target, slot, decode):
    players = {"music": ("music_search_artist_song", "song"), "video": ("play_programme", "query")}
    (other,) = set(players) - {read_as}
    (clause,) = decode(
        f"播放{title}",
        names={"song": ["甲乙"], "video": ["丙丁"], "singer": ["戊己"]},
        slots=[OUTSIDE, OUTSIDE, *({f"{edge}-{players[read_as][1]}": 1} for edge in "BI")],
        target=[{read_as: 0.7, other: 0.3}] * 4,
        intent=[{players[read_as][0]: 0.7, players[other][0]: 0.3}] * 4,
    )
    assert (clause.target, clause.intent, clause.slots[0].name) == (target, players[target][0], slot)
    assert clause.confidence > 0.99  # That something is to play is not in doubt.


@pytest.mark.parametrize(("app", "read"), [(0.55, ("app", "open_app", "name")), (0.45, ("music", PLAY_MUSIC, "query"))])
def test_to_waver_between_opening_a_player_and_playing_from_it_is_no_doubt(app, read, decode):
    (clause,) = decode(
        "打开甲乙",
        slots=[OUTSIDE, OUTSIDE, {"B-name": 1}, {"I-name": 1}],
        target=[{"app": app, "music": 1 - app}] * 4,
        intent=[{"open_app": 0.52, PLAY_MUSIC: 0.48}] * 4,
    )
    assert (clause.target, clause.intent, clause.slots[0].name, clause.confidence) == (*read, 1.0)


@pytest.mark.parametrize(("text", "slot"), [("放甲乙的歌", "singer"), ("放甲乙这首", "song")])
def test_a_name_that_is_a_song_and_a_singer_is_settled_by_the_words_after_it(text, slot, decode):
    playing = {"intent": PLAY_MUSIC, "target": "music", "domain": "music", "start": "no", "relation": "new"}
    playing |= {"mood": "request", "zone": "other", "mode": "other"}
    slots = [OUTSIDE, {"B-song": 1}, {"I-song": 1}, OUTSIDE, OUTSIDE]
    (clause,) = decode(text, {"": ["甲乙"]}, slots=slots, **{head: [{one: 1}] * 5 for head, one in playing.items()})
    assert [one.name for one in clause.slots] == [slot]
