import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from car_nlu import Domain, Mood, Reason, Relation
from car_nlu.errors import ServiceError
from car_nlu.service.address import read_address
from car_nlu.service.client import Client
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc


@pytest.fixture(scope="module")
def channel(daemon):
    with grpc.insecure_channel(daemon) as channel:
        yield channel


@pytest.fixture(scope="module")
def call(channel):
    return lambda text: nlu_pb2_grpc.NluServiceStub(channel).Parse(nlu_pb2.ParseRequest(text=text), timeout=30)


def test_an_app_reads_typed_fields(call):
    response = call("主驾温度二十二点五度音量调到零给妈妈打电话")
    temperature, volume = response.commands
    assert (temperature.target, temperature.action) == ("temperature", nlu_pb2.ACTION_SET)
    assert (temperature.zone, temperature.celsius) == (nlu_pb2.ZONE_DRIVER, 22.5)
    assert not temperature.HasField("level")
    assert 0.5 < temperature.confidence <= 1
    assert (volume.HasField("level"), volume.level, volume.clause) == (True, 0, 1)
    assert (response.clauses[2].reason, response.clauses[2].domain) == (
        nlu_pb2.REASON_UNSUPPORTED,
        nlu_pb2.DOMAIN_PHONE,
    )
    assert (response.model, response.label) == ("hpif", "adjust_ac_temperature_to_number")


def test_the_proto_has_a_value_for_everything_that_can_come_out(schema):
    targets = schema.catalog.targets.values()
    words = {kind.__name__: set(kind) for kind in (Domain, Mood, Reason, Relation)} | {
        "Action": {action for target in targets for action in target.intents},
        "Zone": {zone for target in targets for zone in target.zones},
        "Route": set(schema.catalog.modes["navigation"]),
    }
    for name, expected in words.items():
        assert set(getattr(nlu_pb2, name).keys()) == {f"{name}_{word}".upper() for word in [*expected, "unspecified"]}


@pytest.mark.parametrize(("text", "cause"), [("", "empty"), ("  ", "empty"), ("开" * 257, "the limit is 256")])
def test_bad_text_is_an_invalid_argument(text, cause, call):
    with pytest.raises(grpc.RpcError) as raised:
        call(text)
    assert raised.value.code() is grpc.StatusCode.INVALID_ARGUMENT
    assert cause in raised.value.details()


def test_the_longest_text_is_answered_to_its_end(call):
    assert call("嗯" * 256).clauses[-1].end == 256


def test_calls_at_once_get_their_own_answers(call):
    degrees = list(range(16, 33))
    with ThreadPoolExecutor(8) as pool:
        responses = pool.map(call, [f"温度调到{value}度" for value in degrees])
    assert [response.commands[0].celsius for response in responses] == degrees


@pytest.mark.parametrize("service", ["", "car_nlu.v1.NluService"])
def test_health(service, channel):
    response = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=service))
    assert response.status == health_pb2.HealthCheckResponse.SERVING


def test_reflection(channel):
    database = ProtoReflectionDescriptorDatabase(channel)
    assert "car_nlu.v1.NluService" in database.get_services()
    assert database.FindFileContainingSymbol("car_nlu.v1.NluService").service[0].method[0].name == "Parse"


def test_the_default_socket_is_private_and_found(daemon, cli):
    socket = Path(daemon.removeprefix("unix:"))
    assert [stat.S_IMODE(path.stat().st_mode) for path in (socket.parent, socket)] == [0o700, 0o600]
    assert json.loads(cli("parse", "关天窗", "--json", "--server").stdout)["commands"][0]["notation"] == "sunroof.close"


def test_a_default_folder_that_others_can_enter_is_refused(short_path, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", os.fspath(short_path))
    (short_path / "car-nlu").mkdir()
    (short_path / "car-nlu").chmod(0o777)
    with pytest.raises(ServiceError, match="private"):
        read_address(None)


def test_serves_a_loopback_port_alone_and_stops_cleanly(serve, cli):
    with serve("--listen", "0") as (process, address), Client(address) as client:
        assert client.parse("关天窗").commands[0].notation == "sunroof.close"
        assert "cannot listen" in cli("serve", "--listen", address).stderr
        process.terminate()
        assert process.wait(30) == 0


def test_a_live_socket_and_a_users_file_are_left_alone(daemon, cli, short_path):
    assert "already listening" in cli("serve").stderr
    (short_path / "notes").write_text("mine")
    assert "not a socket" in cli("serve", "--listen", f"unix:{short_path}/notes").stderr
    assert (short_path / "notes").read_text() == "mine"


@pytest.mark.parametrize(
    "text", ["0.0.0.0:50051", "example.invalid:50051", "nlu.sock", "99999", "unix:", "unix:/" + "a" * 200]
)
def test_other_addresses_are_refused(text):
    with pytest.raises(ServiceError):
        read_address(text)


def test_serve_without_a_bundle_names_the_command(cli, short_path):
    done = cli("serve", CAR_NLU_CACHE=str(short_path))
    assert done.returncode == 2
    assert "car-nlu prepare" in done.stderr
    assert not list(short_path.iterdir())


def test_a_missing_daemon_names_the_command(short_path):
    with Client(f"unix:{short_path}/none.sock") as client, pytest.raises(ServiceError, match="car-nlu serve"):
        client.parse("关天窗")


def test_text_cannot_act_on_the_terminal(cli, daemon):
    for form in ([], ["--json"]):
        shown = cli("parse", "播放\x1b[2J\x9b晴天", "--server", daemon, *form).stdout
        assert "\\u001b" in shown
        assert not set(shown) & {"\x1b", "\x9b"}
