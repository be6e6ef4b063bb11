import os
import stat
from contextlib import closing

import pytest

from car_nlu import Command, ParseResult, Situation
from car_nlu.errors import ServiceError
from car_nlu.lab.evaluation.replay import read_cases
from car_nlu.service.recorder import Recorder


def record(path, texts, most_bytes=100_000):
    with closing(Recorder(path, most_bytes)) as recorder:
        for text in texts:
            recorder.record(ParseResult(text, "sdjn", (Command("ac", "on"),)), Situation())


def texts(path):
    return [case.text for case in read_cases(path)]


def test_a_daemons_recording_is_private_and_replays(serve, cli, tmp_path):
    path, said = tmp_path / "said.jsonl", ["关闭天窗", '给"老王"\n打电话\u2028']
    daemon = serve("--model", "sdjn", "--record", path)
    for text in said:
        daemon.parse(text)
    daemon.stop()
    assert (texts(path), stat.S_IMODE(path.stat().st_mode)) == (said, 0o600)
    assert "checked 2, missed 0" in cli("replay", path, "--model", "sdjn").stdout


def test_a_start_that_fails_leaves_no_recording(cli, tmp_path):
    path, profile = tmp_path / "said.jsonl", tmp_path / "missing.yaml"
    ended = cli("serve", "--model=sdjn", f"--listen=unix:{tmp_path}/s", f"--record={path}", f"--profile={profile}")
    assert "missing.yaml" in ended.stderr
    assert not path.exists()


@pytest.mark.parametrize("filler", [b"", b"\0" * 50, b'\0\0on"]}\n'])
def test_a_line_torn_at_any_byte_loses_nothing_else(filler, tmp_path):
    path = tmp_path / "said.jsonl"
    record(path, ["第一句", "第二句"])
    data = path.read_bytes()
    for cut in range(data.index(b"\n") + 1, len(data) - 1):
        path.write_bytes(data[:cut] + filler)
        assert texts(path) == ["第一句"]
        record(path, ["第三句"])
        assert texts(path) == ["第一句", "第三句"]


def test_a_whole_line_without_its_newline_is_kept(tmp_path):
    record(path := tmp_path / "said.jsonl", ["第一句"])
    path.write_bytes(path.read_bytes().rstrip())
    record(path, ["第二句"])
    assert texts(path) == ["第一句", "第二句"]


def test_the_size_is_bounded_and_the_newest_stay(tmp_path):
    said = [f"第{number}句" for number in range(500)]
    record(tmp_path / "said.jsonl", said, most_bytes=20_000)
    newer, older = sorted(tmp_path.iterdir())
    assert newer.stat().st_size + older.stat().st_size <= 20_000
    kept = texts(older) + texts(newer)
    assert kept == said[-len(kept) :]
    assert {stat.S_IMODE(path.stat().st_mode) for path in (newer, older)} == {0o600}


def test_a_full_disk_leaves_whole_lines(tmp_path, monkeypatch):
    record(path := tmp_path / "said.jsonl", ["第一句"])
    write = os.write
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", lambda descriptor, data: write(descriptor, data[:20]))
        record(path, ["第二句"])
    assert path.read_bytes().endswith(b"\n")
    assert texts(path) == ["第一句"]


@pytest.mark.parametrize("name", ["said.jsonl", "said.jsonl.1"])
def test_another_file_is_never_written_over(name, tmp_path):
    (tmp_path / name).write_text("my notes")
    with pytest.raises(ServiceError, match="not a recording"):
        record(tmp_path / "said.jsonl", ["第一句"])
    assert (tmp_path / name).read_text() == "my notes"


def test_two_daemons_cannot_share_a_recording(tmp_path):
    with closing(Recorder(tmp_path / "said.jsonl", 100_000)), pytest.raises(ServiceError, match="another daemon"):
        record(tmp_path / "said.jsonl", [])


@pytest.mark.parametrize("name", ["said.jsonl", "said.jsonl.1"])
def test_a_damaged_recording_is_left_alone_and_the_daemon_answers(name, serve, tmp_path):
    (tmp_path / name).write_bytes(damage := bytes(range(256)) * 20)
    daemon = serve("--model", "sdjn", "--record", tmp_path / "said.jsonl")
    assert daemon.parse("关闭天窗").commands
    assert name in daemon.wait_for("recording_failed")["cause"]
    assert (tmp_path / name).read_bytes() == damage
