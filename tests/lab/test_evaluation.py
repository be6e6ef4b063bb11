import json
import random
from shutil import copytree
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from seqeval.metrics import f1_score
from sklearn.metrics import f1_score as label_f1

from car_nlu import Command
from car_nlu.bundles.bert_files import sha256
from car_nlu.bundles.manifest import SDJN_BUNDLE
from car_nlu.cli import main
from car_nlu.inference.tags import spans_of
from car_nlu.lab.evaluation.metrics import PaperScores
from car_nlu.lab.evaluation.scores import Scores, Share

HOSTILE = "播放<script>alert(1)</script>"
TABLE = f"""text,markup
关闭天窗,sunroof.close 关闭[d:天窗]
打开空调,ac.on 打开[d:空调]
关闭空调,ac.on 关闭[d:空调]
{HOSTILE},chat {HOSTILE}\x07
""".replace(f"{HOSTILE},", f"{HOSTILE}\x07,")


def test_the_f1s_are_seqevals_and_scikit_learns():
    rng, scores, tags, intents = random.Random(1), PaperScores(), ([], []), ([], [])
    for _ in range(300):
        for side in (0, 1):
            tags[side].append(rng.choices(["O", "B-a", "I-a", "B-b", "I-b"], k=6))
            intents[side].append([rng.random() < 0.4 for _ in "xyz"])
        named = [[name for name, has in zip("xyz", side[-1], strict=True) if has] for side in intents]
        scores.add(spans_of(tags[0][-1]), named[0], spans_of(tags[1][-1]), named[1])
    value, low, high = scores.slot_f1()
    assert value == pytest.approx(f1_score(*tags))
    assert low < value < high
    assert scores.intent_f1()[0] == pytest.approx(label_f1(*intents, average="macro"))


def test_the_interval_is_wilsons():
    assert Share(81, 263).interval()[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe (1998).


def test_calibration_error(schema):
    scores = Scores(schema.catalog)
    for action in ("on", "on", "on", "off"):
        scores.judge([["ac.on"]], [Command("ac", action, confidence=0.95)])
    assert scores.calibration_error == pytest.approx(0.2)


@pytest.fixture
def table(tmp_path):
    (tmp_path / "a.csv").write_text(TABLE)
    return tmp_path / "a.csv"


def test_evaluate_scores_and_reports(table, capsys):
    page = table.with_name("report.html")
    assert main(["evaluate", str(table), "--model", "sdjn", "--json", "--report", str(page)]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["exact"]["low"] < figures["exact"]["value"] == pytest.approx(2 / 3)
    assert {"slot_f1", "intent_accuracy", "intent_f1", "overall_accuracy", "wrong_actuation"} < set(figures)
    soup = BeautifulSoup(page.read_text(), "html.parser")
    assert soup.select_one('#matrix td[title="ac → ac"]')["class"] == ["right"]
    assert soup.select_one("#misses tbody tr mark")["data-slot"] == "device"
    assert (len(soup.select("script")), soup.select("[src], [href]")) == (1, [])


def test_suggestions_are_no_ground_to_score_on(tmp_path, capsys):
    (tmp_path / "a.jsonl").write_text('{"text": "打开空调", "intents": ["open_ac"], "suggested": true}')
    assert main(["evaluate", str(tmp_path / "a.jsonl"), "--model", "sdjn"]) == 2
    assert "nothing to score" in capsys.readouterr().err


def test_replay_writes_junit(tmp_path):
    rows = [
        {"text": "关闭天窗", "expect": ["sunroof.close"]},
        {"text": "<&\x01关闭空调", "expect": []},
        {"text": "你好"},
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert main(["replay", str(tmp_path / "a.jsonl"), "--model", "sdjn", "--junit", str(tmp_path / "a.xml")]) == 1
    suite = ElementTree.parse(tmp_path / "a.xml").find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert suite[1].find("failure").get("message") == "expected no command, got ac.off"


@pytest.fixture
def timid(tmp_path):
    """The shipped SDJN, never sure enough to move anything."""

    manifest = copytree(SDJN_BUNDLE, tmp_path / "timid") / "bundle.json"
    record = json.loads(manifest.read_text()) | {"threshold": 2, "media_threshold": 0.5}
    manifest.write_text(json.dumps({key: value for key, value in record.items() if key != "manifest_sha256"}))
    return str(manifest.parent)


def test_compare_tells_fixed_from_broken(timid, tmp_path, capsys):
    (tmp_path / "a.csv").write_text("text,expect\n关闭天窗,sunroof.close\n下一首,music.next\n")
    file = str(tmp_path / "a.csv")
    assert main(["compare", file, timid, "sdjn"]) == 0
    assert "2 rows: 1 fixed, 0 broken" in capsys.readouterr().out
    assert [main(["compare", file, "sdjn", timid, *allow]) for allow in ([], ["--allow=49"], ["--allow=50"])] == [
        1,
        1,
        0,
    ]
    assert "a.csv:2: broken: 关闭天窗" in capsys.readouterr().out
    assert main(["compare", file, "sdjn", str(tmp_path / "nowhere")]) == 2


def test_each_function_and_slot_has_its_precision_and_recall(tmp_path, capsys):
    rows = [
        {"markup": "sunroof.close 关闭[d:天窗]"},
        {"markup": "window.close 关闭天[d:窗]"},
        {"text": "打开天窗", "expect": ["sunroof.open percent=50"]},
        {"text": "打开空调", "expect": ["fan.up"], "accept": [["ac.on"]]},
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    page = tmp_path / "a.html"
    assert (
        main(["evaluate", str(tmp_path / "a.jsonl"), "--model=sdjn", "--json", f"--report={page}", "--language=zh"])
        == 0
    )
    record = json.loads(capsys.readouterr().out)
    assert record["functions"] == {
        "sunroof": {"precision": 1 / 3, "recall": 1 / 2, "expected": 2},
        "window": {"precision": None, "recall": 0, "expected": 1},
        "ac": {"precision": 1, "recall": 1, "expected": 1},
    }
    assert record["slots"] == {"device": {"precision": 1 / 2, "recall": 1 / 2, "expected": 2}}
    version = sha256(SDJN_BUNDLE / "bundle.json")[:12]
    assert record["bundles"] == {"sdjn": version}
    for part in (f"模型为 sdjn {version}，日期为 {record['date']}", 'title="window → sunroof">1<', "天窗 sunroof"):
        assert part in page.read_text(encoding="utf-8")
