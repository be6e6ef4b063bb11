import socket
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from importlib.metadata import version

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from car_nlu import Command, Domain, Fallback, Missing, Mood, ParseResult, Reason, Relation, Seat
from car_nlu.bundles.manifest import SDJN_BUNDLE, read_manifest
from car_nlu.catalog.command import ACTIONS, DIRECTIONS, ITEMS, ROUTES
from car_nlu.service import messages
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc


@pytest.fixture(scope="module")
def channel(daemon):
    return daemon.channel


@pytest.fixture(scope="module")
def call(channel):
    return lambda text: nlu_pb2_grpc.NluServiceStub(channel).Parse(nlu_pb2.ParseRequest(text=text), timeout=30)


def test_an_app_reads_typed_fields(call):
    response = call("主驾温度二十二点五度音量调到零给妈妈发短信")
    temperature, volume = response.commands
    status, station = call("查一下胎压然后播放调频九十七点四").commands
    assert (status.action, status.item, station.frequency) == (nlu_pb2.ACTION_GET, nlu_pb2.ITEM_TYRE_PRESSURE, 97.4)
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
    words = {kind.__name__: set(kind) for kind in (Domain, Fallback, Missing, Mood, Reason, Relation, Seat)} | {
        "Action": set(ACTIONS),
        "Zone": {zone for target in targets for zone in target.zones},
        "Route": set(ROUTES),
        "Item": set(ITEMS),
        "Direction": set(DIRECTIONS),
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


@pytest.mark.parametrize("service", ["", "car_nlu.v1.NluService"])
def test_health(service, channel):
    response = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=service))
    assert response.status == health_pb2.HealthCheckResponse.SERVING


def test_reflection(channel):
    database = ProtoReflectionDescriptorDatabase(channel)
    assert "car_nlu.v1.NluService" in database.get_services()
    assert database.FindFileContainingSymbol("car_nlu.v1.NluService").service[0].method[0].name == "Parse"


def test_a_message_past_the_limit_is_resource_exhausted(daemon):
    assert daemon.start_call("开" * 30_000).code() is grpc.StatusCode.RESOURCE_EXHAUSTED


def test_info_describes_both_models(daemon, bundle):
    info = daemon.client.info()
    assert [(model.name, model.ready, model.device) for model in info.models] == [
        ("hpif", True, "cpu"),
        ("sdjn", True, "cpu"),
    ]
    assert (info.version, info.models[0].version) == (version("car-nlu"), read_manifest(bundle, "bundle").version)
    assert info.models[1].intents == read_manifest(SDJN_BUNDLE, "bundle").labels.intents


def test_the_log_is_json_and_holds_no_utterance_even_at_debug(serve):
    daemon = serve("--model", "sdjn", "--log-level", "debug")
    daemon.parse("导航去secret街")
    assert daemon.start_call("secret" * 50).code() is grpc.StatusCode.INVALID_ARGUMENT
    assert daemon.stop() == 0
    assert [event["status"] for event in daemon.events("call")] == ["OK", "INVALID_ARGUMENT"]
    assert "secret" not in "".join(daemon.log)


def test_metrics_count_answers(serve):
    daemon = serve("--model", "sdjn", "--metrics", "0")
    daemon.parse("关天窗")
    with closing(HTTPConnection(daemon.wait_for("listening")["metrics"])) as connection:
        connection.request("GET", "/metrics")
        page = connection.getresponse().read().decode()
    assert 'car_nlu_calls_total{fallback="",model="sdjn",status="OK"} 1.0' in page
    assert "car_nlu_model_up 1.0" in page


def test_systemd_is_told_of_readiness_and_stopping(serve, short_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(path := str(short_path / "notify"))
        systemd.settimeout(60)
        daemon = serve("--model", "sdjn", NOTIFY_SOCKET=path)
        assert systemd.recv(100) == b"READY=1"
        daemon.stop()
        assert systemd.recv(100) == b"STOPPING=1"


def test_text_cannot_act_on_the_terminal(cli, daemon):
    for form in ([], ["--json"]):
        shown = cli("parse", "播放\x1b[2J\x9b晴天", "--server", daemon.address, *form).stdout
        assert "\\u001b" in shown
        assert not set(shown) & {"\x1b", "\x9b"}


def test_a_field_that_the_proto_lacks_does_not_vanish():
    @dataclass(frozen=True)
    class Coloured(Command):
        colour: str = "red"

    with pytest.raises(TypeError, match="colour has no field"):
        messages.to_response(ParseResult("红色", "sdjn", (Coloured("ambient_light", "on"),)))
