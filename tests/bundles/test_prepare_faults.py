"""`prepare` when it is killed, when the disk fills, and twice at once. SDJN's small checkpoint keeps these quick."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from car_nlu import Parser
from car_nlu.bundles.manifest import SDJN_BUNDLE, SHIPPED, read_manifest, writing

KILLED_AT = """
import os, signal, sys
from car_nlu.cli import main
left = int(sys.argv.pop(1))
def hook(event, arguments):
    global left
    changes = event in ("os.rename", "os.mkdir", "shutil.rmtree") or (event == "open" and arguments[2] & os.O_CREAT)
    if changes and sys.argv[-1].rpartition("/")[0] in str(arguments[0]):
        if left == 0:
            os.kill(os.getpid(), signal.SIGKILL)
        left -= 1
sys.addaudithook(hook)
raise SystemExit(main())
"""
LIMITED_TO = """
import resource, sys
from car_nlu.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv.pop(1)),) * 2)
raise SystemExit(main())
"""


@pytest.fixture
def earlier(tmp_path):
    return shutil.copytree(SDJN_BUNDLE, tmp_path / "bundle")


def prepare_under(script, setting, output):
    command = [
        sys.executable,
        "-c",
        script,
        str(setting),
        "prepare",
        "--checkpoint",
        SHIPPED["sdjn"],
        "--output",
        output,
    ]
    return subprocess.run(command, capture_output=True, text=True)


def fallback_of(folder):
    result = Parser(folder).parse("关闭天窗")
    assert [command.notation for command in result.commands] == ["sunroof.close"]
    return result.fallback


def test_killed_before_each_change_to_the_disk(earlier):
    states = []
    for changes in count():
        if prepare_under(KILLED_AT, changes, earlier).returncode == 0:
            break
        states.append(fallback_of(earlier))
        # The next run puts back a bundle that was moved aside, even if that run then fails.
        with pytest.raises(InterruptedError), writing(earlier, "bundle", read_manifest(SDJN_BUNDLE, "bundle")):
            raise InterruptedError
        assert read_manifest(earlier, "bundle").model == "sdjn"
    assert len(states) > 8
    assert set(states) == {None}


@pytest.mark.parametrize("most_bytes", [1000, 4_000_000])
def test_a_full_disk_keeps_the_earlier_bundle(most_bytes, earlier):
    done = prepare_under(LIMITED_TO, most_bytes, earlier)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    assert fallback_of(earlier) is None
    assert {path.name for path in earlier.parent.iterdir()} <= {"bundle", ".bundle.lock"}


def test_two_at_once_leave_one_whole_bundle(cli, tmp_path):
    arguments = ("prepare", "--checkpoint", SHIPPED["sdjn"], "--output", tmp_path / "bundle")
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(cli, *arguments) for _ in range(2)]
    assert [run.result().returncode for run in runs] == [0, 0]
    assert fallback_of(tmp_path / "bundle") is None
