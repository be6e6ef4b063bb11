"""The default bundle's pruned model reads first, and the whole one only when that is in doubt."""

import pytest

from car_nlu import ModelError, Parser
from car_nlu.bundles.manifest import EARLY_MODEL, MODEL, PRUNED, SHIPPED
from car_nlu.cli import main
from car_nlu.inference.onnx_backend import OnnxBackend
from car_nlu.preparing.bundle import prepare


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("关闭主驾车窗", [EARLY_MODEL]),
        ("播放周杰伦的晴天", [EARLY_MODEL]),
        ("播放歌曲铁皮屋顶下的第九场雨", [EARLY_MODEL, MODEL]),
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
