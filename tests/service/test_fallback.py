"""Each fault, injected into a real daemon."""

import json
import os
import shutil
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from daemons import eventually
from grpc_health.v1 import health_pb2, health_pb2_grpc

from car_nlu import Fallback, ModelError, Parser, Situation
from car_nlu.bundles.manifest import FILES, MATRICES, SDJN_BUNDLE, read_manifest, writing
from car_nlu.v1 import nlu_pb2

TEXT, COMMAND = "关闭天窗", "sunroof.close"
POISON = "𠀀"
"""A character that `make_throw` gives an id beyond the model's embeddings."""


def answer(result):
    assert [command.notation for command in result.commands] == [COMMAND]
    return result.model, result.fallback


def rewrite(folder, source, change=lambda draft: None):
    """Write a bundle with right checksums from the files of `source`."""
    with writing(folder, "bundle", read_manifest(source, "bundle")) as draft:
        for path in source.iterdir():
            if path.name in FILES["bundle"]:
                shutil.copy(path, draft)
        change(draft)


def change_vocabulary(edit):
    def change(draft):
        path = draft / "vocab.txt"
        path.write_text("\n".join(edit(path.read_text(encoding="utf-8").split("\n"))), encoding="utf-8")

    return change


make_throw = change_vocabulary(lambda tokens: [*tokens, POISON])
make_stupid = change_vocabulary(lambda tokens: [token if len(token) > 1 else "[unused]" for token in tokens])


def damage(folder):
    with (folder / "vocab.txt").open("a") as file:
        file.write("x")


def cut_manifest(folder):
    (folder / "bundle.json").write_text('{"format": 2, "sha')


def make_newer(folder):
    (folder / "bundle.json").write_text(json.dumps({"format": 99}))


FAULTS = [
    (shutil.rmtree, Fallback.MISSING),
    (damage, Fallback.DAMAGED),
    (cut_manifest, Fallback.DAMAGED),
    (make_newer, Fallback.NEWER_FORMAT),
]


@pytest.fixture
def copy(bundle, short_path):
    rewrite(short_path / "bundle", bundle)
    return short_path / "bundle"


@pytest.fixture
def start(serve, copy):
    def loaded(*arguments):
        daemon = serve("--bundle", copy, *arguments)
        daemon.wait_for("model_loaded")
        return daemon

    return loaded


def test_sdjn_answers_while_hpif_loads(serve, copy):
    manifest = (copy / "bundle.json").read_bytes()
    (copy / "bundle.json").unlink()
    os.mkfifo(copy / "bundle.json")  # Like a slow disk, it holds its reader until we write.
    daemon = serve("--bundle", copy)
    assert answer(daemon.parse(TEXT)) == ("sdjn", Fallback.LOADING)
    assert [(model.name, model.ready) for model in daemon.client.info().models] == [("hpif", False), ("sdjn", True)]
    with (copy / "bundle.json").open("wb") as slow:
        (copy / "bundle.json").unlink()
        (copy / "bundle.json").write_bytes(manifest)
        slow.write(manifest)
    daemon.wait_for("model_loaded")
    assert answer(daemon.parse(TEXT)) == ("hpif", None)


@pytest.mark.parametrize(("spoil", "why"), FAULTS)
def test_a_bad_bundle_falls_back_until_it_is_mended(spoil, why, serve, copy, bundle):
    spoil(copy)
    daemon = serve("--bundle", copy)
    assert daemon.wait_for("load_failed")["fallback"] == why
    assert answer(daemon.parse(TEXT)) == ("sdjn", why)
    rewrite(copy, bundle)
    daemon.wait_for("model_loaded")
    assert answer(daemon.parse(TEXT)) == ("hpif", None)


@pytest.mark.parametrize(("spoil", "why"), FAULTS)
def test_the_library_falls_back_too_unless_pinned(spoil, why, copy):
    spoil(copy)
    assert answer(Parser(copy).parse(TEXT)) == ("sdjn", why)
    with pytest.raises(ModelError):
        Parser(copy, model="hpif")


def test_a_plain_install_answers_with_no_network(cli, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "hub"), "CAR_NLU_CACHE": str(tmp_path / "cache")}
    (tmp_path / "said.txt").write_text(TEXT, encoding="utf-8")
    done = cli("replay", tmp_path / "said.txt", **offline)
    assert COMMAND in done.stdout
    assert "answered by: sdjn (fallback: unprepared) 1" in done.stdout
    assert cli("parse", TEXT, "--model", "hpif", **offline).returncode == 2
    assert cli("parse", TEXT, "--model", "sdjn", **offline).stdout.endswith("model: sdjn\n")


def test_serve_without_a_bundle_names_the_command_and_prepares_nothing(serve, cli, tmp_path):
    assert "car-nlu prepare" in serve(CAR_NLU_CACHE=str(tmp_path)).wait_for("load_failed")["cause"]
    done = cli("serve", "--model", "hpif", "--listen", "0", CAR_NLU_CACHE=str(tmp_path))
    assert done.returncode == 2
    assert "car-nlu prepare" in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_pin_refuses_the_other_models_bundle(bundle):
    with pytest.raises(ModelError, match="holds hpif, not sdjn"):
        Parser(bundle, model="sdjn")


def test_the_fallback_asks_before_what_is_safe_only_when_parked(daemon, serve, tmp_path):
    parked, fallen_back = Situation(speed=0), serve("--bundle", tmp_path / "none")
    answers = [one.parse("打开后备箱", parked) for one in (daemon, fallen_back)]
    assert [(one.model, one.commands[0].verdict) for one in answers] == [("hpif", "allow"), ("sdjn", "confirm")]


def test_a_model_that_throws(start, copy, bundle):
    rewrite(copy, bundle, make_throw)
    daemon, poisoned = start(), f"{TEXT}{POISON}"
    worker = daemon.workers()
    for result in (daemon.parse(poisoned), Parser(copy).parse(poisoned)):
        assert (result.model, result.fallback) == ("sdjn", Fallback.ERROR)
    assert (answer(daemon.parse(TEXT)), daemon.workers()) == (("hpif", None), worker)
    for _ in range(3):
        assert daemon.parse(poisoned).fallback is Fallback.ERROR
    daemon.wait_for("model_loaded", 2)
    assert daemon.workers() != worker
    assert not any(TEXT in line or json.dumps(TEXT)[1:-1] in line for line in daemon.log)


@pytest.mark.parametrize(("number", "why"), [(signal.SIGKILL, Fallback.ERROR), (signal.SIGSTOP, Fallback.TIMEOUT)])
def test_a_model_that_crashes_or_hangs_comes_back(number, why, start):
    daemon = start("--hang-seconds", 1.5)
    daemon.signal_worker(number)
    assert answer(daemon.parse(TEXT)) == ("sdjn", why)
    daemon.wait_for("model_loaded", 2)
    assert answer(daemon.parse(TEXT)) == ("hpif", None)
    assert len(daemon.workers()) == 1


def test_a_pinned_model_that_hangs_is_unavailable(start, copy):
    daemon = start("--model", "hpif", "--hang-seconds", 1.5)
    damage(copy)  # So that it stays down.
    daemon.signal_worker(signal.SIGSTOP)
    assert daemon.start_call(TEXT).exception().code() is grpc.StatusCode.UNAVAILABLE
    check = health_pb2_grpc.HealthStub(daemon.channel).Check
    eventually(lambda: check(health_pb2.HealthCheckRequest()).status == health_pb2.HealthCheckResponse.NOT_SERVING)


def test_a_deadline_that_leaves_no_time(start):
    daemon = start("--hang-seconds", 600, "--reserve-seconds", 30)
    assert daemon.start_call(TEXT, timeout=20).result().fallback == nlu_pb2.FALLBACK_DEADLINE
    daemon.signal_worker(signal.SIGSTOP)
    response = daemon.start_call(TEXT, timeout=31).result()  # It waits a second, until only the reserve is left.
    assert (response.fallback, response.commands[0].notation) == (nlu_pb2.FALLBACK_DEADLINE, COMMAND)
    daemon.signal_worker(signal.SIGCONT)
    assert answer(daemon.parse(TEXT)) == ("hpif", None)


def test_a_late_answer_goes_to_no_other_caller(start):
    daemon = start("--hang-seconds", 600, "--reserve-seconds", 30)
    daemon.signal_worker(signal.SIGSTOP)
    for text in ("打开车门", "打开后备箱"):
        assert daemon.start_call(text, timeout=30.3).result().fallback == nlu_pb2.FALLBACK_DEADLINE
    waiting = daemon.start_call(TEXT, timeout=90)
    daemon.signal_worker(signal.SIGCONT)
    assert (waiting.result().model, [one.notation for one in waiting.result().commands]) == ("hpif", [COMMAND])


def test_a_hang_is_found_when_no_caller_is_left_waiting(start):
    daemon = start("--hang-seconds", 1.5, "--reserve-seconds", 30)
    daemon.signal_worker(signal.SIGSTOP)
    assert daemon.start_call(TEXT, timeout=30.3).result().fallback == nlu_pb2.FALLBACK_DEADLINE
    assert daemon.wait_for("model_failed")["fallback"] == "timeout"
    daemon.wait_for("model_loaded", 2)


def test_a_full_line_falls_back(start):
    daemon = start("--hang-seconds", 600, "--model-queue", 1)
    daemon.signal_worker(signal.SIGSTOP)
    calls = [daemon.start_call(TEXT) for _ in range(6)]
    eventually(lambda: sum(call.done() for call in calls) == 4)
    daemon.signal_worker(signal.SIGCONT)
    answers = sorted((call.result().model, call.result().fallback) for call in calls)
    assert answers == [("hpif", 0)] * 2 + [("sdjn", nlu_pb2.FALLBACK_BUSY)] * 4


def test_a_full_daemon_is_resource_exhausted(start):
    daemon = start("--hang-seconds", 600, "--workers", 2, "--queue", 1, "--model", "hpif")
    daemon.signal_worker(signal.SIGSTOP)
    calls = [daemon.start_call(TEXT) for _ in range(5)]
    eventually(lambda: sum(call.done() for call in calls) == 2)
    daemon.signal_worker(signal.SIGCONT)
    assert sorted(call.code().name for call in calls) == ["OK"] * 3 + ["RESOURCE_EXHAUSTED"] * 2


def test_no_work_is_done_for_a_cancelled_or_expired_call(start, tmp_path):
    daemon = start("--hang-seconds", 600, "--workers", 1, "--record", tmp_path / "said.jsonl", "--model", "hpif")
    daemon.signal_worker(signal.SIGSTOP)
    assert daemon.start_call(TEXT, timeout=2).code() is grpc.StatusCode.DEADLINE_EXCEEDED  # It was begun, and blocks.
    cancelled = daemon.start_call("取消")
    assert daemon.start_call("过期", timeout=1).code() is grpc.StatusCode.DEADLINE_EXCEEDED
    cancelled.cancel()
    assert daemon.start_call("过期", timeout=1).code() is grpc.StatusCode.DEADLINE_EXCEEDED
    daemon.signal_worker(signal.SIGCONT)
    assert daemon.parse("最后").model == "hpif"
    daemon.stop()
    parsed = [json.loads(line)["text"] for line in (tmp_path / "said.jsonl").read_text(encoding="utf-8").splitlines()]
    assert parsed == [TEXT, "最后"]


def test_sigterm_drains(start):
    daemon = start("--hang-seconds", 600, "--model-queue", 0)
    (worker,) = daemon.workers()
    daemon.signal_worker(signal.SIGSTOP)
    calls = [daemon.start_call(TEXT) for _ in range(2)]
    eventually(lambda: any(call.done() for call in calls))  # One was turned to SDJN, so the other is in hand.
    daemon.process.terminate()
    eventually(lambda: daemon.start_call(TEXT).code() is grpc.StatusCode.UNAVAILABLE)
    os.kill(worker, signal.SIGCONT)
    assert sorted(call.result().model for call in calls) == ["hpif", "sdjn"]
    assert daemon.process.wait(60) == 0
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@pytest.mark.parametrize("model", [None, "sdjn"])
def test_sighup_loads_a_new_bundle_with_no_failed_call(model, start, copy, bundle):
    source = SDJN_BUNDLE if model else bundle
    rewrite(copy, source)
    daemon, done = start(*(["--model", model] if model else [])), threading.Event()
    before = daemon.client.info().models[0].version

    def keep_calling():
        answers = {answer(daemon.parse(TEXT))}
        while not done.is_set():
            answers.add(answer(daemon.parse(TEXT)))
        return answers

    with ThreadPoolExecutor(2) as pool:
        callers = [pool.submit(keep_calling) for _ in range(2)]
        try:
            rewrite(copy, source, make_throw)
            daemon.process.send_signal(signal.SIGHUP)
            daemon.wait_for("model_loaded", 2)
        finally:
            done.set()
    assert [caller.result() for caller in callers] == [{(model or "hpif", None)}] * 2
    assert daemon.client.info().models[0].version == read_manifest(copy, "bundle").version != before


def test_sighup_keeps_the_old_bundle_if_the_new_one_is_bad(start, copy, bundle):
    daemon = start()
    (copy / MATRICES).write_bytes(b"half a copy")  # In place, under the running model.
    daemon.process.send_signal(signal.SIGHUP)
    assert "damaged" in daemon.wait_for("reload_refused")["cause"]
    rewrite(copy, bundle, make_stupid)
    daemon.process.send_signal(signal.SIGHUP)
    assert "trial parse" in daemon.wait_for("reload_refused", 2)["cause"]
    assert answer(daemon.parse(TEXT)) == ("hpif", None)
    assert len(daemon.workers()) == 1
