import json

import pytest

from car_nlu import Command
from car_nlu.errors import DataError
from car_nlu.lab.evaluation.replay import read_cases
from car_nlu.lab.evaluation.scores import Scores, matches

ROWS = '{"text": "关掉空调", "expect": ["ac.off"]}\n\n{"Text": "别开门", "Expect": []}\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "content", "answers"),
    [("a.jsonl", ROWS, [(("ac.off",),), ((),)]), ("a.txt", "关掉空调\n\n别开门", [(), ()])],
)
def test_reads_files_as_people_save_them(name, content, answers, encoding, newline, tmp_path):
    (tmp_path / name).write_bytes(content.replace("\n", newline).encode(encoding))
    cases = read_cases(tmp_path / name)
    assert [(case.text, case.place[-2:]) for case in cases] == [("关掉空调", ":1"), ("别开门", ":3")]
    assert [case.answers for case in cases] == answers


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "开窗"', "not JSON"),
        ('{"expect": []}', 'needs "text"'),
        ('{"text": " "}', "empty"),
        ('{"text": "开窗", "expect": "window.open"}', "must be a list"),
        ('{"text": "开窗", "expect": [], "accept": ["window.open"]}', "lists of commands"),
        ('{"text": "开窗", "expect": ["open the window"]}', "not of the form"),
        ('{"text": "开窗", "expect": [], "overherd": true}', "try overheard"),
        ('{"text": "开窗", "expect": [], "expect_policy": "refuse"}', "expect_verdict"),
        ('{"text": "开窗", "seat": "roof"}', "no seat"),
        ('{"text": "开窗", "expect_reason": "nope"}', 'unknown reason "nope"'),
        ('{"text": "开窗", "expected": []}', 'no "expect"'),
    ],
)
def test_a_bad_row_names_its_line_and_fault(line, cause, tmp_path):
    (tmp_path / "a.jsonl").write_text(ROWS + line, encoding="utf-8")
    with pytest.raises(DataError, match=f"a.jsonl:4: .*{cause}"):
        read_cases(tmp_path / "a.jsonl")


@pytest.mark.parametrize(
    ("notation", "same"),
    [
        ("temperature.set celsius=22.0 zone=rear", True),
        ("temperature.set zone=* celsius=22", True),
        ("temperature.set celsius=22", False),
        ("temperature.set zone=rear celsius=23", False),
        ("temperature.up zone=rear celsius=22", False),
    ],
)
def test_matches_by_keys_and_values(notation, same):
    assert matches(notation, Command("temperature", "set", zone="rear", celsius=22)) is same


def test_counts_the_three_scores(schema):
    scores = Scores(schema.catalog)
    scores.judge([["ac.on"], ["ac.off"]], [Command("ac", "off")])  # Right, by the other answer.
    scores.judge([["ac.on", "door.open"]], [Command("ac", "on")])  # Short, but nothing wrong moved.
    scores.judge([[]], [Command("music", "next")])  # A false accept that actuates nothing.
    scores.judge([[]], [Command("door", "open")])
    scores.judge([[]], [])
    assert str(scores) == "exact 50.0% (1/2), wrong actuation 20.0% (1/5), false accept 66.7% (2/3)"


@pytest.mark.parametrize("where", [[], ["--server"]])
def test_replay_prints_a_row_each_and_exits_0(where, cli, daemon, tmp_path):
    (tmp_path / "a.jsonl").write_text(ROWS, encoding="utf-8")
    done = cli("replay", tmp_path / "a.jsonl", "--json", "--model", "hpif", *where)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["text"], row["model"], [command["notation"] for command in row["commands"]]) for row in rows] == [
        ("关掉空调", "hpif", ["ac.off"]),
        ("别开门", "hpif", []),
    ]
    assert done.returncode == 0
    assert "exact 100.0% (1/1)" in done.stderr


def test_replay_reports_a_miss_and_exits_1(cli, bundle, tmp_path):
    (tmp_path / "a.jsonl").write_text(ROWS.replace("ac.off", "ac.on"), encoding="utf-8")
    done = cli("replay", tmp_path / "a.jsonl")
    assert done.returncode == 1
    assert "a.jsonl:1: wrong actuation: 关掉空调" in done.stdout
    assert "latency: median" in done.stdout
