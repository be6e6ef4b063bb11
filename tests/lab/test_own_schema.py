"""Frames in another schema: reading them, learning them, and scoring them. The sentences are made up."""

import json
import random
from collections import Counter
from itertools import chain

import numpy as np
import pytest

from car_nlu import Parser
from car_nlu.bundles.labels import SPECIAL_TOKENS, Vocabulary
from car_nlu.cli import main
from car_nlu.inference.implied import classes_of, implied_by
from car_nlu.inference.loading import Choice, load_model
from car_nlu.lab.annotation.agreement import meaning_of
from car_nlu.lab.annotation.redaction import redact_record
from car_nlu.lab.corpus.frames import Frame, clauses_of, frame_of
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.new_labels import extended, labels_in, with_none_of
from car_nlu.lab.corpus.rows import make_row
from car_nlu.lab.evaluation.frame_scores import FrameScores
from car_nlu.lab.formats.choosing import read_all
from car_nlu.lab.formats.native import cells_of, record_of
from car_nlu.lab.formats.project import read_project
from car_nlu.lab.training.batching import encode
from car_nlu.service.messages import from_response, to_response
from car_nlu.text.clauses import Implied


def frame(intent="go", **values):
    return Frame(intent, tuple(values.items()))


def request(verb, thing):
    values = {"intent": "开关", "操作": verb, "对象": thing, "状态": "on" if verb == "点亮" else "off", "灯名": thing}
    return {"家居": [{"name": name, "value": value} for name, value in values.items()]}


def saved(path, requests):
    with path.open("w", encoding="utf-8") as file:
        for row in requests:
            parts, meanings = ["".join(one) for one in row], {f"意图{at}": request(*one) for at, one in enumerate(row)}
            print(json.dumps({"query": "".join(parts), "split_sens": parts, "semantics": meanings}), file=file)
    return str(path)


def test_a_clause_holds_the_most_of_its_values_and_implies_the_rest():
    frames = [frame(verb="点亮", thing="台灯"), frame(verb="调到", to="到", thing="台灯", level="MAX")]
    first, second = clauses_of("点亮台灯再调到max", frames)
    assert (first.text, first.implied) == ("点亮台灯", ())
    assert [(slot.name, slot.text) for slot in second.slots] == [("verb", "调到"), ("level", "max")]
    assert second.implied == (Implied("thing", "台灯"), Implied("to", "到"))


def test_a_known_break_decides_between_equals():
    frames = [frame(thing="甲"), frame(thing="乙")]
    assert [clause.text for clause in clauses_of("开甲吧开乙", frames, {3})] == ["开甲吧", "开乙"]


@pytest.mark.parametrize("seed", range(20))
def test_no_value_is_lost(seed):
    rng = random.Random(seed)
    text = "".join(rng.choices("甲乙丙", k=rng.randint(3, 12)))
    frames = [
        frame(**{name: "".join(rng.choices("甲乙丙", k=rng.randint(0, 3))) for name in "abc"})
        for _ in range(rng.randint(1, 3))
    ]
    clauses = clauses_of(text, frames)
    assert "".join(clause.text for clause in clauses) == text
    assert [sorted(frame_of(clause).values) for clause in clauses] == [sorted(one.values) for one in frames]


def test_a_span_wins_over_an_implied_value_and_lends_its_text():
    (clause,) = clauses_of("点亮台灯", [frame(a="台灯", b="台灯", c="on")])
    assert classes_of(clause) == ["b~a", "c=on"]
    scores = {"a=吊灯": 9, "b~a": 1, "c=off": 1, "c=on": 2, "d=x": -1, "e~missing": 3}
    assert implied_by(np.array(list(scores.values())), list(scores), clause.slots) == clause.implied


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ([frame(a="两A", b="x"), frame("stop")], (1, 1, 1)),
        ([frame(b="x", a="2a！"), frame("stop")], (1, 1, 1)),
        ([frame("stop"), frame(a="两A", b="x")], (0, 1, 1)),
        ([frame(a="两A", b="y")], (0, 0, 0.5)),
    ],
)
def test_frames_are_scored_in_order_and_their_values_plainly(found, expected):
    scores = FrameScores()
    scores.add(clauses_of("甲乙", [frame(a="两A", b="x"), frame("stop")]), clauses_of("甲乙", found))
    assert tuple(figure[0] for figure in scores.figures().values()) == expected


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx"])
def test_implied_values_survive_a_conversion(tmp_path, suffix):
    source = saved(tmp_path / "a.jsonl", [[("点亮", "台灯"), ("熄灭", "吊灯")]])
    assert main(["convert", source, str(tmp_path / f"b.{suffix}")]) == 0
    (row,) = read_all(tmp_path / f"b.{suffix}")
    assert row.clauses[1].implied == (Implied("灯名", "吊灯"), Implied("状态", "off"))


def test_a_project_renames_frames_or_leads_them_to_our_labels(tmp_path):
    saved(source := tmp_path / "a.jsonl", [[("点亮", "台灯")]])
    (project := tmp_path / "project.yaml").write_text("slots: {状态: state, 灯名: '-'}", encoding="utf-8")
    assert read_all(source, project=read_project(project))[0].clauses[0].implied == (Implied("state", "on"),)
    project.write_text("intents: {家居_开关: open_car_device}\nslots: {对象: device, 操作: '-'}", encoding="utf-8")
    (row,) = read_all(source, project=read_project(project))
    assert (row.intents, row.clauses, [slot.name for slot in row.slots]) == (("open_car_device",), (), ["device"])


@pytest.mark.parametrize(
    ("markup", "secret"),
    [("回拨[号码:=13812345678]", "2345678"), ("密码是8421[code:=8421]", "8421"), ("照旧[密码:=8421]", "8421")],
)
def test_an_implied_value_is_redacted(markup, secret, schema):
    row = read_markup(f"other:call {markup}", schema, open_labels=True)
    for record in (cells_of(row), record_of(row)):
        assert secret in str(record)
        assert secret not in str(redact_record(record, Counter()))


def test_people_who_differ_in_a_value_do_not_agree(schema):
    lines = [f"other:adjust 有点冷[setting:={value}]" for value in ("fan", "heat")]
    assert len({meaning_of(read_markup(line, schema, open_labels=True)) for line in lines}) == 2


def test_an_own_label_may_have_a_name_of_ours(schema):
    rows = [
        read_markup("other:make_call 打给[who:老王]", schema, open_labels=True),
        make_row("别导了", ["stop_navigation"]),
    ]
    labels = extended(with_none_of(schema.labels), chain(*map(labels_in, rows)))
    taught = [encode(row, labels, Vocabulary(SPECIAL_TOKENS)).intents for row in rows]
    assert [[labels.intents[index] for index in some] for some in taught] == [["make_call"], ["stop_navigation"]]


def test_from_training_to_parsing(tmp_path, capsys):
    singles = [(verb, f"{kind}灯") for verb in ("点亮", "熄灭") for kind in "台吊壁夜顶路"]
    rows = [[one] for one in singles] + [[one, other] for one in singles for other in singles if one != other]
    (corpus := tmp_path / "corpus").mkdir()
    saved(corpus / "train.jsonl", rows[:-4])
    dev, bundle = saved(corpus / "dev.jsonl", rows[-4:]), tmp_path / "bundle"
    options = ["--own-schema", "--model=sdjn", "--epochs=8", "--batch-tokens=200"]
    assert main(["train", str(corpus), str(tmp_path / "run"), *options]) == 0
    assert "1 intents, 2 slots, 3 implied values" in capsys.readouterr().out
    assert main(["prepare", f"--checkpoint={tmp_path / 'run' / 'checkpoint'}", f"--output={bundle}"]) == 0
    capsys.readouterr()
    assert (
        main(["evaluate", dev, f"--bundle={bundle}", "--json", "--language=zh", f"--report={tmp_path / 'page.html'}"])
        == 0
    )
    assert json.loads(capsys.readouterr().out)["frame_accuracy"]["value"] == 1

    load_model(Choice(bundle=bundle), offline=True).check()
    result = Parser(bundle).parse("熄灭夜灯")
    assert result.clauses[0].implied == (Implied("灯名", "夜灯"), Implied("状态", "off"))
    assert from_response(result.text, to_response(result)) == result
    assert Parser(bundle).parse("车窗夹到手了快停").commands == ()


def test_the_shipped_labels_are_no_schema_of_ones_own(tmp_path, capsys):
    source = saved(tmp_path / "a.jsonl", [[("点亮", "台灯")]])
    assert main(["train", source, str(tmp_path / "run"), "--own-schema", "--fine-tune=shipped"]) == 2
    assert "no checkpoint that has the built-in labels" in capsys.readouterr().err
