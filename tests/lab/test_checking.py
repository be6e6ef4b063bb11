"""`check` and `compose`."""

from collections import Counter

import pytest

from car_nlu.cli import main
from car_nlu.errors import DataError
from car_nlu.lab.corpus.composing import PRESETS, compose, split_rows
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.rows import make_row


@pytest.fixture
def check(tmp_path, capsys):
    def run(*arguments, **files):
        for name, lines in files.items():
            (tmp_path / f"{name}.tsv").write_text("\n".join(["text\tmarkup", *(f'""\t{line}' for line in lines)]))
        status = main(["check", *(str(tmp_path / one) if one.endswith((".tsv", ".")) else one for one in arguments)])
        return status, capsys.readouterr().out

    return run


def test_a_clean_corpus_passes_and_shows_its_balance(check):
    status, shown = check(
        ".", train=["ac.on 开[d:空调]", "ac.on 开[d:空调]。", "chat 你好"], dev=["ac.on 打开[d:空调]"]
    )
    assert (status, shown.splitlines()[1].split()) == (0, ["open_ac", "2", "1", "75.0%", "few"])


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("ac.off 开[d:空调]！", 'train.tsv:3: "开空调！" has another labelling at'),
        ("ac.on [d:开空调]", "device=开空调 against device=空调"),
        ("sunrof.open 开[d:天窗]", 'train.tsv:3: unknown target "sunrof"; did you mean sunroof?'),
        ("chat 你好", 'dev.tsv:2: leak: "你好" is in train too'),
        ("ac.on 开[d:空", "train.tsv:3:"),
    ],
)
def test_finds_each_kind_of_fault(line, fault, check):
    status, shown = check(".", train=["ac.on 开[d:空调]", line], dev=["chat 你好"])
    assert (status, fault in shown, "1 faults" in shown) == (1, True, True), shown


def test_a_declared_label_is_known(check):
    assert check("a.tsv", "--new", "fridge", a=["fridge.on 开[d:冰箱]"])[0] == 0


def test_agreement(check):
    same = ["ac.on 开[d:空调]", "ac.off 关[d:空调]", "ac.on 打开[d:空调]"]
    _, shown = check("a.tsv", "--against", "b.tsv", a=[*same, "ac.off 动下[d:空调]"], b=[*same, "ac.on 动下空调"])
    assert "3 of 4 rows alike, alpha 0.533, slot F1 0.857" in shown
    _, shown = check("a.tsv", "--against", "b.tsv", "--against", "c.tsv", c=same)
    assert ("3 of 4 rows" in shown, "3 of 3 rows" in shown) == (True, True)


@pytest.fixture(scope="module")
def singles(schema):
    labels = ["ac.on"] * 3 + ["ac.off", "window.open", "navigation.start"]
    return [read_markup(f"{labels[n % 6]} 第{n}句[d:{'空调' if n % 6 < 4 else '车窗'}]", schema) for n in range(6000)]


def test_splits_about_8_1_1_and_no_row_changes_sides_as_the_corpus_grows(singles):
    before, after = split_rows(singles[:600], 1), split_rows([*singles[:700], *singles[:700]][::-1], 1)
    assert [len(rows) for rows in before.values()] == pytest.approx([480, 60, 60], abs=20)
    assert all(set(before[split]) <= set(after[split]) for split in before)
    assert sum(len(set(rows)) for rows in after.values()) == 700


def test_every_single_row_can_be_asked_for(singles):
    assert len({row for rows in compose(singles[:500], [500], 1).values() for row in rows}) == 500


def test_the_preset_has_cadss_shape_and_no_part_leaks(singles):
    splits = compose(singles, PRESETS["cads"], 1)
    assert [Counter(len(row.clauses) for row in rows) for rows in splits.values()] == [
        {1: 4000, 2: 5960, 3: 520},
        *[{1: 500, 2: 745, 3: 65}] * 2,
    ]
    parts = [{one.text.partition("第")[2] for row in rows for one in row.clauses} for rows in splits.values()]
    assert not parts[0] & (parts[1] | parts[2])
    for row in splits["dev"]:
        assert make_row(row.text, None, row.clauses) == row


def test_too_few_rows_are_refused(singles):
    with pytest.raises(DataError, match="there are 100"):
        compose(singles[:100], PRESETS["cads"], 1)
