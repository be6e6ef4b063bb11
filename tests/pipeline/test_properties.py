"""What holds for any text, with either model."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from car_nlu import Call, Names, Parser, Seat, Situation, Source
from car_nlu.lab.corpus.generate import generate

WORDS = "打开 关闭 车窗 温度 风量 音量 座椅加热 调到 调高 不对 除了 主驾 后排 再 度 挡 百分之 零下 点五 二十 三 ， 🥵"
ANY_TEXT = st.one_of(
    st.text(min_size=1, max_size=256),
    st.lists(st.sampled_from(WORDS.split()) | st.integers(-5, 120).map(str), min_size=1, max_size=12).map("".join),
    st.builds(
        "{}{}{}".format,
        st.sampled_from(["温度调到", "温度调高", "风量", "音量调到", "音量减", "车窗开", "座椅通风调到"]),
        st.integers(0, 120) | st.decimals(0, 40, places=1),
        st.sampled_from(["", "度", "挡", "%"]),
    ),
).filter(str.strip)
RANGES = {"temperature": (16, 32), "fan": (1, 10), "volume": (0, 40)}  # Seats have 1 to 3.


@pytest.fixture(scope="module", params=["hpif", "sdjn"])
def pinned(request, bundle):
    return Parser(model=request.param)


@settings(max_examples=200)
@given(text=ANY_TEXT)
def test_any_text_parses_with_spans_inside_it_and_values_in_range(pinned, text):
    result = pinned.parse(text)
    for index, clause in enumerate(result.clauses):
        assert all(span.text == text[span.start : span.end] != "" for span in (clause, *clause.slots))
        assert bool(clause.reason) != any(command.clause == index for command in result.commands)
    for command in result.commands:
        assert 0 <= command.confidence <= 1
        assert command.percent in (None, *range(101))
        lowest, highest = RANGES.get(command.target, (1, 3))
        for value in {command.celsius, command.level} - {None}:
            assert lowest <= value <= highest if command.action == "set" else 0 < value <= highest - lowest
            assert value % 0.5 == 0


def test_a_pinned_model_answers_the_same_alone_and_under_load(pinned, serve, schema):
    rows = list(next(generate(schema, seed=5, train_rows=200, held_out_rows=1))[1])
    alone = [pinned.parse(row.text) for row in rows]
    daemon = serve("--model", alone[0].model)
    with ThreadPoolExecutor(16) as pool:
        loaded = pool.map(daemon.parse, [row.text for row in rows])
    timeless = [[result.to_dict() | {"context": ""} for result in results] for results in (loaded, alone)]
    assert timeless[0] == timeless[1]


TURNS = "打开后排车窗 座椅往后 解锁车门 导航去 打电话 打给张伟 西湖 妈妈 关掉吧 再来一点 过了 我也要 换成蓝色 太暗了 下一个 第二个 确认 算了 停 🥵"
SITUATIONS = st.fixed_dictionaries(
    {"seat": st.sampled_from([None, *Seat])},
    optional={
        **{flag: st.booleans() for flag in ("partial", "overheard", "dictating", "navigating", "explain", "signals")},
        "call": st.sampled_from(Call),
        "playing": st.sampled_from(Source),
        "screen": st.lists(st.sampled_from(["西湖", "", "确认", "章炜"]), max_size=3),
        "names": st.just(Names(contacts=["张伟", "章炜", "", "妈妈(家)"])),
    },
)


@settings(max_examples=150)
@given(turns=st.lists(st.tuples(st.sampled_from(TURNS.split()), SITUATIONS), min_size=2, max_size=8))
def test_any_conversation_has_spans_inside_its_text_and_never_unlocks_unasked(pinned, turns):
    context, said = "", set()
    for text, situation in turns:
        result = pinned.parse(text, Situation(context=context, speed=50, **situation))
        context, said = result.context, said | {text}
        for index, clause in enumerate(result.clauses):
            assert all(span.text == text[span.start : span.end] != "" for span in (clause, *clause.slots))
            assert bool(clause.reason) != any(command.clause == index for command in result.commands)
        if any(one.notation.startswith("door_lock.off") and one.verdict == "allow" for one in result.commands):
            assert (text, "解锁车门" in said) == ("确认", True)
