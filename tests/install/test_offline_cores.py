"""A Jetson with cores switched off. tools/mock_orin.sh shows the real abort, under QEMU."""

import sys

import pytest

from car_nlu.cli import offline_cores


def cores(folder, present, online, with_frequencies):
    (folder / "present").write_text(f"{present}\n")
    (folder / "online").write_text(f"{online}\n")
    for core in with_frequencies:
        (folder / f"cpu{core}" / "cpufreq").mkdir(parents=True)
    return folder


@pytest.mark.parametrize(
    ("present", "online", "with_frequencies", "trips"),
    [
        ("0-11", "0-7", range(12), True),
        ("0-5", "0,2-5", range(6), True),
        ("0-11", "0-11", range(12), False),
        ("0-11", "0-7", range(8), False),
        ("0", "0", [0], False),
    ],
)
def test_only_an_offline_core_that_keeps_its_frequencies_trips_it(tmp_path, present, online, with_frequencies, trips):
    assert offline_cores.trips_onnx_runtime(cores(tmp_path, present, online, with_frequencies)) is trips


def test_a_machine_that_lists_no_cores_is_left_alone(tmp_path):
    assert not offline_cores.trips_onnx_runtime(tmp_path)


@pytest.mark.parametrize(
    ("python", "machine", "anew"), [((3, 10), "aarch64", True), ((3, 11), "aarch64", False), ((3, 10), "x86_64", False)]
)
def test_the_command_starts_anew_with_its_arguments_untouched(tmp_path, monkeypatch, python, machine, anew):
    started, arguments = [], ["car-nlu", "parse", "开窗; $(reboot)"]
    monkeypatch.setattr(offline_cores, "CORES", cores(tmp_path, "0-11", "0-7", range(12)))
    monkeypatch.setattr("os.execvp", lambda _, command: started.append(command[-4:]))
    monkeypatch.setattr("platform.machine", lambda: machine)
    with monkeypatch.context() as briefly:
        briefly.setattr(sys, "version_info", python)
        briefly.setattr(sys, "orig_argv", ["python", *arguments])
        offline_cores.hide_offline_cores()
    assert started == [[sys.executable, *arguments]] * anew
