"""Recordings as input. Most use a stand-in recogniser, whose "audio" is the text that it hears."""

import json
import shlex
import shutil
import subprocess
import sys
import wave

import pytest
from bs4 import BeautifulSoup

from car_nlu.cli import main
from car_nlu.lab.audio.recognisers import Whisper
from car_nlu.lab.formats.choosing import read_all

RECOGNISER = """
import pathlib, sys
with open(__file__ + ".log", "a") as log:
    print(sys.argv[1], file=log)
sys.stdout.buffer.write(pathlib.Path(sys.argv[1]).read_bytes().removeprefix(b"!") or sys.exit("no voice"))
"""
HEARD = {"a.wav": "关闭天窗", "b; rm $x.MP3": "今天几号", "c.wav": "一加一等于几"}
CASES = "音频,文本,预期\na.wav,关闭天窗,sunroof.close\n.\\b; rm $x.MP3,打开空调,ac.on\nc.wav,一加一等于几,ac.on\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CAR_NLU_CACHE", str(tmp_path / "cache"))
    (folder := tmp_path / "recordings").mkdir()
    for name, heard in HEARD.items():
        (folder / name).write_text(heard, encoding="utf-8")
    return folder


@pytest.fixture
def run(tmp_path, capsys):
    (program := tmp_path / "asr.py").write_text(RECOGNISER)

    def call(*arguments, hearing=None):
        hearing = hearing or f"--recogniser={shlex.join([sys.executable, str(program)])}"
        status = main([*map(str, arguments), "--model=sdjn", hearing])
        captured = capsys.readouterr()
        return status, captured.out + captured.err

    return call


def test_a_folder_is_heard_once(folder, run, tmp_path):
    (folder / "._a.wav").write_text("")
    for _ in range(2):
        status, shown = run("replay", folder)
        assert (status, shown.splitlines()[0]) == (0, "[a] 关闭天窗  ->  sunroof.close")
    assert len((tmp_path / "asr.py.log").read_text().splitlines()) == 3
    assert (tmp_path / "cache" / "transcripts").stat().st_mode & 0o077 == 0
    (folder / "a.wav").write_text("打开天窗", encoding="utf-8")
    assert "sunroof.open" in run("replay", folder / "a.wav")[1]


def test_each_miss_is_the_recognisers_or_ours(folder, run, tmp_path):
    (cases := folder / "cases.csv").write_text(CASES, encoding="gbk")
    status, shown = run("replay", cases)
    assert status == 1
    assert 'heard "今天几号" for "打开空调"\n  cause: recogniser' in shown
    assert "character error rate 28.6% (4/14); misses caused by the recogniser 1, by car-nlu 1" in shown
    assert "missed 1" in run("replay", cases, hearing="--text-only")[1]

    run("evaluate", cases, "--report", page := tmp_path / "a.html", "--language=zh")
    soup = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")
    assert "字错误率28.6%" in soup.text
    assert [one["src"] for one in soup.select("audio")] == [(folder / name).as_uri() for name in list(HEARD)[1:]]


def test_kaldis_list_gives_ids_and_transcripts_and_runs_nothing(folder, run):
    (folder / "wav.scp").write_text("one a.wav\n")
    (folder / "text").write_text("one 关上 天窗\n", encoding="utf-8")
    row = json.loads(run("replay", folder, "--json")[1].splitlines()[0])
    assert (row["id"], row["text"], row["true_text"]) == ("one", "关闭天窗", "关上天窗")
    assert "character error rate 25.0%" in run("evaluate", folder / "wav.scp")[1]
    (folder / "wav.scp").write_text(f"one touch {folder / 'ran'} |\n")
    assert "wav.scp:1: expected an id and an audio file" in run("replay", folder)[1]
    assert not (folder / "ran").exists()


def test_annotate_labels_what_was_heard_and_keeps_the_recording(folder, run, tmp_path):
    (folder / "a.txt").write_text("关上天窗", encoding="gbk")
    output = tmp_path / "rows.xlsx"
    assert run("annotate", folder, output)[0] == 0
    row = next(row for row in read_all(output) if row.text == "关闭天窗")
    assert (row.extra["audio"], row.extra["true_text"], row.clauses[0].target) == (
        str(folder / "a.wav"),
        "关上天窗",
        "sunroof",
    )


def test_labels_on_the_true_transcript_are_scored_by_their_commands(folder, run):
    (rows := folder / "rows.jsonl").write_text(json.dumps({"markup": "sunroof.close 把[d:天窗]关了", "audio": "a.wav"}))
    figures = json.loads(run("evaluate", rows, "--json")[1])
    assert (figures["exact"]["value"], figures["slots"]) == (1, {})


def test_rows_whose_recordings_are_elsewhere_replay_as_text(folder, run, tmp_path):
    (cases := tmp_path / "cases.csv").write_text(CASES, encoding="utf-8")
    shown = run("replay", cases)[1]
    assert ("names recordings that are not there" in shown, "missed 1" in shown) == (True, True)


def test_a_bad_recording_is_a_bad_row(folder, run):
    (folder / "quiet.wav").write_text("!")
    (cases := folder / "cases.csv").write_text(
        "录音文件,预期\na.wav,sunroof.close\ngone.wav,-\nquiet.wav,-", encoding="utf-8"
    )
    status, shown = run("replay", cases)
    assert status == 2
    assert "cases.csv:3: there is no " in shown
    assert "cases.csv:4: the recogniser ended with status 1: no voice" in shown
    assert run("replay", cases, "--skip-bad")[0] == 0


def test_a_redacted_row_keeps_its_recording_and_is_not_heard_again(folder, run, tmp_path):
    (recording := folder / "录音_20240501_093012.wav").write_text("打给13912345678", encoding="utf-8")
    heard, shared = tmp_path / "heard.jsonl", tmp_path / "shared.jsonl"
    run("annotate", recording, heard)
    assert main(["redact", str(heard), str(shared)]) == 0
    shown = run("replay", shared, "--json")[1]
    assert ("12345678" in shown, f'"audio": "{recording}"' in shown) == (False, True)


def test_silence_is_the_recognisers_miss_and_nothing_to_label(folder, run, tmp_path):
    (folder / "quiet.wav").write_text(" ")
    (cases := folder / "a.csv").write_text("噪声,录音,文本,意图\nc.wav,quiet.wav,打开空调,open_ac", encoding="utf-8")
    assert json.loads(run("evaluate", cases, "--json")[1])["character_error_rate"] == 1
    status, shown = run("annotate", folder, tmp_path / "rows.jsonl")
    assert (status, "quiet.wav: nothing was heard" in shown) == (0, True)


def silence(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(4 * 8000 * seconds))
    return path


def test_whisper_is_spared_silence_and_what_is_no_utterance(tmp_path):
    whisper = Whisper(str(tmp_path / "never loaded"))
    assert whisper.hear(silence(tmp_path / "a.wav", 1)) == ""
    with pytest.raises(ValueError, match="at most 30 seconds"):
        whisper.hear(silence(tmp_path / "a.wav", 31))
    (playlist := tmp_path / "b.wav").write_text("ffconcat version 1.0\nfile a.wav\n")
    with pytest.raises(ValueError, match="holds no audio"):
        whisper.hear(playlist)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng to speak")
def test_a_real_whisper_hears_synthesised_speech(folder, run):
    """The voice is a robot's, and the model a small one, so only the number is sure to come through."""
    speech = ["espeak-ng", "-v", "cmn-latn-pinyin", "-s", "140", "-w", folder / "a.wav"]
    subprocess.run([*speech, "wen1 du4 tiao2 dao4 er4 shi2 er4 du4"], check=True)
    row = json.loads(
        run("replay", folder / "a.wav", "--json", hearing="--speech-model=openai/whisper-base")[1].splitlines()[0]
    )
    assert row["text"].endswith(("二十二度", "22度"))


def test_a_recording_or_a_folder_in_the_wrong_place_is_named(folder, run, tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    assert "holds no recordings" in run("replay", tmp_path / "empty")[1]
    assert main(["convert", str(folder / "a.wav"), str(tmp_path / "a.jsonl")]) == 2
    assert "is a recording; `car-nlu annotate`" in capsys.readouterr().err
