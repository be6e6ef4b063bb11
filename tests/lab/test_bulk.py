import json
import threading
from itertools import count, islice

import pytest

from car_nlu.cli import main
from car_nlu.lab.bulk import in_order, with_progress


def test_rows_keep_their_order_although_a_later_one_ends_first():
    second_is_done = threading.Event()

    def work(row):
        assert second_is_done.wait(60) if row == 0 else second_is_done.set() is None
        return row

    assert list(in_order(work, range(100), 2)) == list(range(100))


def test_it_reads_only_a_little_ahead():
    rows = count()
    assert list(islice(in_order(str, rows, 2), 3)) == ["0", "1", "2"]
    assert next(rows) < 100


def test_a_fault_comes_after_the_rows_before_it():
    results = in_order(lambda row: 6 // row, [1, 2, 0, 3], 2)
    assert list(islice(results, 2)) == [6, 3]
    with pytest.raises(ZeroDivisionError):
        next(results)


@pytest.mark.parametrize("model", ["hpif", "sdjn"])
def test_conversations_replay_alike_one_by_one_and_several_at_a_time(tmp_path, capsys, monkeypatch, model):
    monkeypatch.setattr("os.cpu_count", lambda: 4)
    talks = {"打开天窗": "sunroof.close", "打开座椅加热": "seat_heat.off", "打开氛围灯": "ambient_light.off"}
    rows = [{"text": text, "conversation": first} for _ in range(8) for first in talks for text in (first, "关掉吧")]
    (path := tmp_path / "talks.jsonl").write_text("\n".join(map(json.dumps, rows)))

    def answers(*options):
        assert main(["replay", str(path), "--json", f"--model={model}", *options]) == 0
        return [json.loads(line)["commands"] for line in capsys.readouterr().out.splitlines()]

    together = answers()
    assert together == answers("--threads=2")
    assert [commands[0]["notation"] for commands in together[1::2]] == list(talks.values()) * 8


@pytest.mark.parametrize(("quiet_seconds", "shown"), [(0, True), (3600, False)])
def test_progress_shows_only_after_a_while_and_loses_no_row(quiet_seconds, shown, monkeypatch, capsys):
    monkeypatch.setattr("car_nlu.lab.bulk._QUIET_SECONDS", quiet_seconds)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert list(with_progress(range(5), "reading", 5)) == list(range(5))
    assert ("reading" in capsys.readouterr().err) is shown
