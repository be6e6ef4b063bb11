"""What users stored with 0.2.1 still opens whole. Commit 1b05a41 wrote, or read, each file in release_0_2_1.

Its model is a tiny SDJN that was trained on the three requests below.
"""

import json
from pathlib import Path

import pytest

from car_nlu import Parser, Situation
from car_nlu.lab.formats.choosing import read_all
from car_nlu.lab.formats.native import record_of
from car_nlu.service.config import Config, read_config

RELEASED = Path(__file__).with_name("release_0_2_1")
LEARNT = {"打开空调": "ac.on", "关闭天窗": "sunroof.close", "播放晴天": "music.play song=晴天"}


def answers(bundle):
    parser = Parser(bundle, model="sdjn")
    return {text: parser.parse(text).commands[0].notation for text in LEARNT}


def test_a_bundle():
    assert answers(RELEASED / "bundle") == LEARNT


def test_a_checkpoint(cli, tmp_path):
    assert cli("prepare", "--checkpoint", RELEASED / "checkpoint", "--output", tmp_path / "bundle").returncode == 0
    assert answers(tmp_path / "bundle") == LEARNT


def test_profiles():
    small = Parser(model="sdjn", profile=RELEASED / "profile.yaml")
    assert small.parse("打开天窗").clauses[0].reason == "not_equipped"
    assert small.parse("温度调到二十度", Situation(signals=True)).commands[0].vhal.signals[0].area_id == 0x5
    default = small.for_profile(RELEASED / "default-profile.yaml")
    assert default.parse("打开后备箱", Situation(speed=50)).clauses[0].reason == "refused"


def test_settings():
    config = Config(**read_config(RELEASED / "settings.yaml"))
    assert (config.model, config.profile, config.workers, config.hang_seconds) == (
        "sdjn",
        RELEASED / "profile.yaml",
        4,
        1.5,
    )


@pytest.mark.parametrize("name", ["corpus.jsonl", "corpus.csv", "corpus-doccano.jsonl"])
def test_a_corpus(name):
    stored = [json.loads(line) for line in (RELEASED / "corpus.jsonl").read_text(encoding="utf-8").splitlines()]
    assert [json.loads(json.dumps(record_of(row))) for row in read_all(RELEASED / name)] == stored


def test_a_recording_with_its_contexts(cli):
    done = cli("replay", RELEASED / "recording.jsonl", "--model=sdjn", "--profile", RELEASED / "profile.yaml")
    assert "checked 6, missed 0" in done.stdout
