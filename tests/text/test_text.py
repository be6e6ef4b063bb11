import pytest
from hypothesis import given
from hypothesis import strategies as st

from car_nlu import InvalidTextError
from car_nlu.text.normalising import check_text, normalise


@pytest.mark.parametrize(
    ("spoken", "clean"),
    [
        ("關閉後備箱", "关闭后备箱"),
        ("對著腳吹", "对着脚吹"),
        ("溫度２２．５℃", "温度22.5度"),
        ("关 闭\u3000尾\t门", "关闭尾门"),
        ("好冷啊🥶，开暖风！", "好冷啊开暖风"),
        ("打开ＡＣ和2D地图", "打开ac和2d地图"),
        ("车窗开５０％。", "车窗开50%"),
        ("温度 2 2 . 5", "温度22.5"),
        ("温度调到-5度", "温度调到-5度"),
        ("音量+5", "音量加5"),
        ("温度二十，三挡风", "温度二十,三挡风"),
        ("开\u200b窗", "开窗"),
        ("<|zh|><|NEUTRAL|>开窗<|2.40|>", "开窗"),
        ("[00:00.000 --> 00:02.180] （咳嗽）<unk>开窗", "开窗"),
        ("开1下窗高1点开1半", "开一下窗高一点开一半"),
        ("温度21点5风量1挡", "温度21点5风量1挡"),
        ("二十，六度", "二十六度"),
    ],
)
def test_folds_every_spelling_to_one(spoken, clean):
    assert normalise(spoken).text == clean


def test_spans_point_into_the_original():
    utterance = normalise("🥵 打開 車 窗。")
    assert utterance.original[slice(*utterance.locate(2, 4))] == "車 窗"


@given(st.text(max_size=80))
def test_each_character_has_its_own_place(text):
    utterance = normalise(text)
    assert len(utterance.text) == len(utterance.offsets)
    assert list(utterance.offsets) == sorted(set(utterance.offsets) & set(range(len(text))))


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), (" \n", "empty"), ("开" * 257, "257"), ("\ud800", "Unicode")]
)
def test_refuses_what_is_no_utterance(text, cause):
    with pytest.raises(InvalidTextError, match=cause):
        check_text(text)
