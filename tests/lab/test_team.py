"""Several people label one file."""

import json
import random
from collections import Counter

import pytest
from nltk.metrics.agreement import AnnotationTask

from car_nlu.cli import main
from car_nlu.lab.annotation.agreement import Alpha, meaning_of
from car_nlu.lab.annotation.team import deal
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.formats.choosing import read_all

WINDOW, SUNROOF, SHADE = (f"{target}.open 把上面那个打开" for target in ("window", "sunroof", "sunshade"))


def labels(path, *lines):
    path.write_text("\n".join(json.dumps({"markup": line}) for line in lines))
    return str(path)


@pytest.fixture
def typing(monkeypatch):
    def answer(*keys):
        waiting = iter(keys)
        monkeypatch.setattr("builtins.input", lambda _: next(waiting))

    return answer


def test_alpha_is_that_of_krippendorffs_own_example():
    """Computing Krippendorff's alpha-reliability (2011), section C: four observers, with missing data."""
    alpha = Alpha()
    for unit in ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]:
        alpha.add(unit)
    assert alpha.value == pytest.approx(0.743, abs=0.0005)


@pytest.mark.parametrize("seed", range(5))
def test_alpha_is_nltks(seed):
    rng, alpha = random.Random(seed), Alpha()
    units = [rng.choices("aaaabbcde", k=rng.randint(1, 5)) for _ in range(40)]
    for unit in units:
        alpha.add(unit)
    labelled = [(who, item, label) for item, unit in enumerate(units) for who, label in enumerate(unit)]
    assert alpha.value == pytest.approx(AnnotationTask(labelled).alpha())


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        (WINDOW, SUNROOF, False),
        ("ac.on 开[d:空调]", "ac.on 开空调", True),
        ("fridge.on 动一下[d:冰箱]", "fridge.off 动一下[d:冰箱]", False),
        ("other:book_car_wash 约洗车", "other 约洗车", False),
        ("chat 约洗车", "other 约洗车", True),
    ],
)
def test_two_labellings_agree_if_they_mean_the_same(first, second, alike, schema):
    meanings = {meaning_of(read_markup(line, schema, open_labels=True)) for line in (first, second)}
    assert (len(meanings) == 1) is alike


@pytest.mark.parametrize(("to", "suffix"), [("jsonl", "jsonl"), ("xlsx", "xlsx"), ("label-studio", "json")])
def test_every_row_is_dealt_and_a_share_to_three(tmp_path, to, suffix):
    (source := tmp_path / "rows.txt").write_text("\n".join(texts := [f"温度{n}度" for n in range(100)]))
    people = ["甲", "乙", "丙", "丁"]
    assert main(["deal", str(source), str(tmp_path / "hands"), f"--to={to}", "--people", *people]) == 0
    hands = {name: read_all(tmp_path / "hands" / f"{name}.{suffix}") for name in people}
    dealt = [row.text for rows in hands.values() for row in rows]
    assert sorted(map(dealt.count, texts)) == [1] * 80 + [3] * 20
    assert all({row.extra["annotator"] for row in rows} == {name} and len(rows) == 35 for name, rows in hands.items())


@pytest.mark.parametrize("people", [["a", "A"], ["../a", "b"]])
def test_a_name_is_one_persons_and_stays_in_the_folder(tmp_path, people):
    (source := tmp_path / "rows.txt").write_text("开窗\n关窗")
    assert main(["deal", str(source), str(tmp_path / "hands"), "--people", *people]) == 2
    assert list(tmp_path.iterdir()) == [source]


def test_the_majority_wins_and_a_tie_goes_to_review(tmp_path, capsys, typing):
    files = [
        labels(tmp_path / "a.jsonl", "ac.off 来点冷气", WINDOW, "chat 你好"),
        labels(tmp_path / "b.jsonl", "ac.on 来点[d:冷气]", SUNROOF),
        labels(tmp_path / "c.jsonl", "ac.on 来点[d:冷气]", SHADE),
    ]
    assert main(["merge", *files, f"--output={(merged := tmp_path / 'all.jsonl')}"]) == 0
    shown = capsys.readouterr().out
    assert "a agrees with another on 0.0% (0/4)" in shown
    assert "all agree on 0.0% (0/2) of the shared rows; Krippendorff's alpha 0.107" in shown
    assert [(row.intents, row.extra["annotator"]) for row in read_all(merged)] == [(("open_ac",), "b, c"), ((), "a")]

    typing("u", "2")
    assert main(["review", str(tmp_path / "all.disputes.jsonl"), str(merged)]) == 0
    assert f"[2] b: {SUNROOF}" in capsys.readouterr().out
    assert [row.clauses[0].target for row in read_all(merged)] == ["ac", "other", "sunroof"]
    assert not any(row.is_suggestion for row in read_all(merged))


def test_check_tells_a_window_from_a_sunroof(tmp_path, capsys):
    first = labels(tmp_path / "a.jsonl", WINDOW, "sunroof.open 开那个")
    second = labels(tmp_path / "b.jsonl", SUNROOF, "window.open 开那个")
    main(["check", first, "--against", second])
    assert "0 of 2 rows alike, alpha -0.500" in capsys.readouterr().out


def test_review_takes_a_chinese_keyboard_and_speaks_chinese(tmp_path, capsys, typing):
    rows = labels(tmp_path / "a.jsonl", "chat 打开主驾车窗关天窗")
    right = "window。open　打开【l：主驾＝driver】【d：车窗】；sunroof。close 关【d：天窗】"
    typing("？", "f", right.replace("window", "widow"), "ｆ", right)
    assert main(["review", rows, str(tmp_path / "b.jsonl"), "--language=zh"]) == 0
    shown = capsys.readouterr().out
    for part in ("槽位写作", "d device", "是否想写 window？", "已保存 -> window.open zone=driver; sunroof.close"):
        assert part in shown


def test_a_refused_fix_is_there_to_be_mended(tmp_path, typing, monkeypatch):
    offered, typed = [], iter(["ac.onn 开空调", "ac.on 开空调"])
    monkeypatch.setattr("car_nlu.lab.cli.review._edit", lambda _, start: offered.append(start) or next(typed))
    typing("f", "f")
    assert main(["review", labels(tmp_path / "a.jsonl", "chat 开空调"), str(tmp_path / "b.jsonl")]) == 0
    assert offered == ["chat 开空调", "ac.onn 开空调"]


def test_one_export_of_label_studio_holds_several_votes(tmp_path, capsys):
    tasks = []
    for line in (WINDOW, SUNROOF, SUNROOF):
        assert main(["convert", labels(tmp_path / "a.jsonl", line), str(tmp_path / "a.json"), "--force"]) == 0
        tasks += json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))
    annotations = [task["annotations"][0] | {"completed_by": user} for user, task in enumerate(tasks, 1)]
    (tmp_path / "a.json").write_text(json.dumps([tasks[0] | {"annotations": annotations}]))
    assert main(["merge", str(tmp_path / "a.json"), f"--output={tmp_path / 'all.jsonl'}"]) == 0
    (row,) = read_all(tmp_path / "all.jsonl")
    assert (row.clauses[0].target, row.extra) == ("sunroof", {"annotator": "user 2, user 3"})


def test_label_studio_gets_the_recording_and_the_turn_before_as_text(tmp_path):
    extra = {"previous": "<script>开窗", "audio": '/a b/"c".wav'}
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": "关掉吧"} | extra))
    assert main(["convert", str(tmp_path / "a.jsonl"), str(tmp_path / "a.json")]) == 0
    shown = json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))[0]["data"]["around_html"]
    assert shown == '<p>↑ &lt;script&gt;开窗</p><audio controls src="/data/local-files/?d=a%20b/%22c%22.wav"></audio>'
    assert read_all(tmp_path / "a.json")[0].extra == extra


def test_everyone_gets_shared_rows():
    dealt = list(deal([Row(str(number)) for number in range(280)], list("abcdefg"), 20))
    copies = Counter(row.text for _, row in dealt)
    assert Counter(who for who, row in dealt if copies[row.text] > 1) == dict.fromkeys("abcdefg", 24)


def test_copies_of_one_persons_file_have_a_vote_each_even_for_intents_alone(tmp_path, typing):
    for name, intent in (("a", "open_ac"), ("b", "close_ac")):
        (tmp_path / f"{name}.jsonl").write_text(json.dumps({"text": "空调", "intents": [intent], "annotator": "x"}))
    main(["merge", str(tmp_path / "a.jsonl"), str(tmp_path / "b.jsonl"), f"--output={tmp_path / 'all.jsonl'}"])
    typing("2")
    assert main(["review", str(tmp_path / "all.disputes.jsonl"), str(tmp_path / "all.jsonl")]) == 0
    assert [row.intents for row in read_all(tmp_path / "all.jsonl")] == [("close_ac",)]
