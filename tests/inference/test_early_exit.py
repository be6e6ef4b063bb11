"""The default bundle's pruned model reads first, and the whole one only when that is in doubt."""

from dataclasses import replace

import numpy as np
import pytest

from car_nlu import Clause, ModelError, Parser, Slot
from car_nlu.bundles.known_names import KnownNames
from car_nlu.bundles.manifest import EARLY_MODEL, MODEL, PRUNED, SHIPPED
from car_nlu.cli import main
from car_nlu.inference.decoding import Decoded
from car_nlu.inference.early_exit import may_stand
from car_nlu.inference.onnx_backend import OnnxBackend
from car_nlu.preparing.bundle import prepare
from car_nlu.text.clauses import CONFIRM, NO_INTENT, OTHER


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("关闭主驾车窗", [EARLY_MODEL]),
        ("播放周杰伦的晴天", [EARLY_MODEL]),
        ("给王小明打电话", [EARLY_MODEL]),
        ("拨打10086", [EARLY_MODEL, MODEL]),
        ("导航去杭州东站吧", [EARLY_MODEL]),
        ("导航去杭州东站接个人", [EARLY_MODEL, MODEL]),
        ("关闭主驾车窗" * 9, [MODEL]),
    ],
)
def test_the_whole_model_runs_only_when_it_is_needed(text, files, parser, monkeypatch):
    ran, run = [], OnnxBackend.run
    monkeypatch.setattr(OnnxBackend, "run", lambda self, file, ids: (ran.append(file), run(self, file, ids))[1])
    assert parser.parse(text).commands
    assert ran == files


def stands(*clauses, beyond_ours=False, unsure_of=(), odds_of_one=0.5):
    """Every head is sure of each character, but for those named, which give one character `odds_of_one`."""
    heads = ("slots", "target", "domain", "intent")
    odds = {head: np.array([[1, 0], [odds_of_one, 1 - odds_of_one] if head in unsure_of else [1, 0]]) for head in heads}
    return may_stand(Decoded(clauses, [], odds), KnownNames([("song", ["晴天"])]), beyond_ours=beyond_ours)


def song(title):
    return Clause(0, 2, title, "play_music", "music", slots=(Slot("song", 0, 2, title),), confidence=0.95)


def naming(intent, target, *slots):
    named = tuple(Slot(slot, 0, 2, "甲乙") for slot in slots)
    return Clause(0, 2, "甲乙", intent, target, slots=named, confidence=0.95)


def test_a_listed_title_stands_whatever_its_tags():
    assert stands(song("晴天"), unsure_of=["slots"])


@pytest.mark.parametrize(
    ("clause", "enough", "too_little"),
    [
        (song("甲乙"), 0.91, 0.89),
        (naming("play_programme", "video", "query"), 0.91, 0.89),
        (naming("make_call", "phone", "contact"), 0.995, 0.98),
        (naming("navigate_poi", "navigation", "via", "landmark"), 0.995, 0.98),
        (naming("navigate_poi", "navigation", "landmark", "landmark"), 0.995, 0.98),
    ],
)
def test_a_name_stands_only_when_every_tag_is_sure(clause, enough, too_little):
    assert stands(clause, unsure_of=["slots"], odds_of_one=enough)
    assert not stands(clause, unsure_of=["slots"], odds_of_one=too_little)


def test_what_is_plainly_not_ours_stands_at_a_low_confidence():
    device = Clause(0, 2, "甲乙", "open_car_device", OTHER, slots=(Slot("device", 0, 2, "甲乙"),), confidence=0.5)
    chat = replace(device, intent=NO_INTENT, slots=())
    assert stands(device, unsure_of=["intent"])
    assert stands(chat)
    assert not stands(device, unsure_of=["target"])
    assert not stands(device, beyond_ours=True)
    assert not stands(replace(device, target="window"))
    assert not stands(song("晴天"), device)
    assert not stands(chat, unsure_of=["domain"])  # It may be an emergency.
    assert not stands(chat, unsure_of=["intent"])  # It may be a yes.
    assert not stands(replace(chat, intent=CONFIRM))


def test_a_pruned_model_in_doubt_has_no_say(bundle, monkeypatch):
    whole, doubting = OnnxBackend(bundle), OnnxBackend(bundle)
    other = doubting.score_early(doubting.vocabulary.encode("打开天窗"))
    whole.score_early, doubting.score_early = lambda _: None, lambda _: {name: one / 4 for name, one in other.items()}
    result = Parser.of(doubting).parse("关闭车窗")
    assert [one.notation for one in result.commands] == ["window.close"]
    assert result.clauses == Parser.of(whole).parse("关闭车窗").clauses


def test_the_pruned_model_serves_alone(tmp_path):
    assert main(["prepare", "--only=pruned", f"--output={tmp_path}/small"]) == 0
    assert sum(path.stat().st_size for path in (tmp_path / "small").iterdir()) < 35e6
    assert [one.notation for one in Parser(tmp_path / "small", model="hpif").parse("关天窗").commands] == [
        "sunroof.close"
    ]


def test_an_early_model_of_another_kind_is_refused(tmp_path):
    with pytest.raises(ModelError, match="same labels"):
        prepare(SHIPPED["sdjn"], tmp_path / "bundle", lambda: None, early=PRUNED)
    assert not (tmp_path / "bundle").exists()
