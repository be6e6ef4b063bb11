"""The lock in deploy/requirements.txt is all that the daemon needs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from daemons import Daemon

ROOT = Path(__file__).parents[2]


def test_the_daemon_serves_from_the_lock_in_under_220_mb(bundle, short_path):
    source, venv = short_path / "source", short_path / "venv"
    for folder in ("car_nlu", "dataset"):  # A copy, since building leaves files behind.
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        venv / "bin" / "python",
        "install",
        "--quiet",
        "--no-compile",
        "--no-deps",
    ]
    subprocess.run([*install, "--requirement", ROOT / "deploy" / "requirements.txt", source], check=True)
    assert sum(path.lstat().st_size for path in venv.rglob("*")) < 220_000_000

    (profile := short_path / "car.yaml").write_text(
        "devices: {fridge: {kind: switch, names: [冰箱], risk: comfort}}", encoding="gbk"
    )
    options = (
        "--bundle",
        bundle,
        "--profile",
        profile,
        "--record",
        short_path / "said.jsonl",
        "--listen",
        f"unix:{short_path}/s",
    )
    with Daemon(*options, program=[venv / "bin" / "car-nlu"]) as daemon:
        daemon.wait_for("model_loaded")
        result = daemon.parse("打开冰箱播放晴天")
        assert (result.model, [one.notation for one in result.commands]) == (
            "hpif",
            ["fridge.on", "music.play song=晴天"],
        )
        assert daemon.client.info().version

    def run(*arguments):
        return subprocess.run([venv / "bin" / "car-nlu", *arguments], capture_output=True, text=True, env=os.environ)

    assert "serve" in run("--help").stdout
    assert (
        "checked 1, missed 0"
        in run("replay", short_path / "said.jsonl", "--bundle", bundle, "--profile", profile).stdout
    )
    assert "the car's install lacks" in run("prepare", "--output", short_path / "new").stderr
