"""A family's conversation, what the app knows, and a fix in the field: over the real RPC, with each shipped model."""

import json
import signal

import grpc
import pytest
from daemons import Daemon
from turns import outcome, seats

from car_nlu import Names, Situation
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc

PROFILE = """
shared_climate: {rear: [third_row]}
devices:
  armrest: {kind: mover, names: [扶手台], directions: [forward, backward], risk: comfort}
  steering: {kind: choice, names: [转向手感], options: {light: [轻盈, 轻], firm: [稳重, 重]}, risk: comfort}
  spoiler: {kind: lid, names: [尾翼], raised: open, risk: comfort}
  fridge: {kind: level, names: [冰箱], unit: celsius, range: [0, 10], risk: comfort}
phrases:
  - {say: [我要睡一会儿], commands: [scene.set option=nap, window.close zone=all]}
"""
SEATS = {"爸": "driver", "妈": "passenger", "娃": "rear_left", "奶": "third_left"}
CONTACTS = Names(contacts=["张伟", "章炜", "李鑫", "诸葛楠", *(f"客户{number}" for number in range(1996))])


@pytest.fixture(scope="module", params=["hpif", "sdjn"])
def car(request, bundle, tmp_path_factory):
    (profile := tmp_path_factory.mktemp("car") / "car.yaml").write_text(PROFILE)
    with Daemon("--model", request.param, "--profile", profile, "--listen", "0") as daemon:
        yield daemon


def talk(car, turns, **situation):
    """The passenger speaks, unless a turn begins with someone else and a colon."""
    context = ""
    for speaker, _, text in (turn.rpartition(":") for turn in turns.split()):
        result = car.parse(text, Situation(SEATS[speaker or "妈"], context=context, **situation))
        context = result.context
    return result


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ("爸:打开座椅加热 娃:打开阅读灯 爸:关掉吧", "seat_heat.off"),
        ("娃:打开阅读灯 爸:关掉吧", "no_context"),
        ("爸:解锁车门 娃:放首小星星 爸:确认", "door_lock.off"),
        ("打开座椅加热 明天下雨吗 关掉吧", "seat_heat.off"),
        ("座椅往后一点 再往后一点", "seat.move direction=backward"),
        ("打开后排氛围灯 换成蓝色", "ambient_color.set zone=rear option=blue"),
        ("屏幕亮一点 还是太暗", "screen_brightness.up"),
        ("打开宠物模式 退出吧", "scene.off option=pet"),
        ("打开收音机 下一个", "radio.next"),
        ("打开天窗 娃:放首小星星 停", "sunroof.stop"),
        ("扶手台往前一点 往后一点", "armrest.move direction=backward"),
        ("转向手感换成轻盈 换成重", "steering.set option=firm"),
        ("打开尾翼 关上吧", "spoiler.close"),
        ("冰箱调到五度 再低一点", "fridge.down"),
        ("打开右后门 关门", "door.close zone=rear_right"),
        ("打开座椅加热 太烫了", "seat_heat.down"),
        ("车窗降下来 升上去", "window.close"),
        ("后排风小一点温度高一点", "fan.down zone=rear; temperature.up zone=rear"),
        ("导航去 西湖", "navigation.go destination=西湖"),
        ("导航去 打开空调", "ac.on"),
        ("打电话 张伟", "phone.call contact=张伟"),
        ("我要睡一会儿", "scene.set option=nap?; window.close zone=all"),
    ],
)
def test_a_conversation(turns, expected, car):
    assert outcome(talk(car, turns)) == expected


@pytest.mark.parametrize(
    ("turns", "situation", "expected"),
    [
        ("接吧", {"call": "ringing"}, "phone.answer"),
        ("声音大一点", {"call": "active"}, "call_volume.up"),
        ("打开车窗", {"dictating": True}, "dictated"),
        ("暂停", {"playing": "video"}, "video.pause"),
        ("关闭远光灯", {"gear": "drive", "speed": 0}, "high_beam.off?"),
        ("给李新打电话", {"names": CONTACTS}, "phone.call contact=李鑫"),
        ("打电话 朱葛南", {"names": CONTACTS}, "phone.call contact=诸葛楠"),
        ("打给张伟", {"names": CONTACTS}, "ambiguous"),
        ("打给张伟 第二个", {"names": CONTACTS}, "phone.call contact=章炜"),
    ],
)
def test_what_the_app_knows(turns, situation, expected, car):
    assert outcome(talk(car, turns, **situation)) == expected


def test_a_stop_on_the_way_keeps_the_destination(car):
    (command,) = talk(car, "去下一个服务区", navigating=True).commands
    assert (command.destination, command.via[0][-3:]) == (None, "服务区")


def test_the_screen(car):
    results = [talk(car, text, screen=["万达广场", "银泰城"]) for text in ("银泰城", "第二个", "最近的那个", "下一页")]
    assert [one.pick or one.selection for one in results] == [2, 2, "nearest", "next_page"]
    assert {outcome(one) for one in results} == {"selection"}


def test_a_shared_climate_zone(car):
    assert seats(talk(car, "奶:温度调到二十四度")) == "rear_left"


@pytest.mark.parametrize("fields", [{"call": 9}, {"gear": 9}, {"playing": 9}, {"screen": ["项"] * 101}])
def test_a_bad_field_is_an_invalid_argument(fields, car):
    call = nlu_pb2_grpc.NluServiceStub(car.channel).Parse.future(nlu_pb2.ParseRequest(text="开窗", **fields))
    assert call.code() is grpc.StatusCode.INVALID_ARGUMENT


def test_explain_shows_the_readings_and_what_decided(car, cli):
    shown = cli("parse", "打开后备箱温度五十度", "--explain", "--speed", "30", "--server", car.address).stdout
    for line in ("target: trunk", "meets the threshold", "parked_only refuses trunk.open", "50 is not from 16 to 32"):
        assert line in shown
    assert not any(clause.guesses or clause.why for clause in talk(car, "打开后备箱温度五十度").clauses)


ROWS = [
    {"conversation": 1, "seat": "driver", "text": "打开座椅加热", "expect": ["seat_heat.on"]},
    {"conversation": 1, "seat": "rear_left", "text": "打开阅读灯", "expect": ["reading_light.on"]},
    {"conversation": 1, "seat": "driver", "text": "关掉吧", "expect": ["seat_heat.off"]},
    {"conversation": 2, "seat": "driver", "text": "关掉吧", "expect": []},
    {"text": "下一个", "playing": "Radio", "expect": ["radio.next"]},
    {"text": "关闭远光灯", "seat": "passenger", "gear": "D挡", "speed": 0, "expect_verdict": "confirm"},
    {"text": "银泰城", "screen": ["万达广场", "银泰城"], "expect_selection": 2},
    {"text": "下一页", "expect_selection": "next_page"},
    {"text": "打给张伟", "names": {"contacts": ["张伟", "章炜"]}, "expect_choices": ["phone.call contact=张伟", "phone.call contact=章炜"]},
]  # fmt: skip


def test_replay_rows_hold_a_conversation_and_what_the_app_knows(car, cli, tmp_path):
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, ROWS)))
    assert "checked 9, missed 0" in (done := cli("replay", tmp_path / "a.jsonl", "--server", car.address)).stdout, done


def test_a_recording_replays_and_holds_only_the_contact_that_was_called(serve, cli, tmp_path):
    daemon = serve("--model", "sdjn", "--record", said := tmp_path / "said.jsonl")
    talk(daemon, "给李新打电话 打开右后车窗 关窗", names=CONTACTS, screen=["私密标签"])
    talk(daemon, "暂停 银泰城", playing="radio", screen=["银泰城"])
    talk(daemon, "私密标签", dictating=True)
    daemon.stop()
    assert [word in said.read_text() for word in ("李鑫", "张伟", "私密标签")] == [True, False, False]
    assert "checked 5, missed 0" in cli("replay", said, "--model", "sdjn").stdout


@pytest.mark.parametrize("model", ["hpif", "sdjn"])
def test_sighup_reloads_the_profile_and_keeps_the_old_one_if_the_new_one_is_bad(model, bundle, serve, tmp_path):
    (base := tmp_path / "base.yaml").write_text("rows: 2")
    (profile := tmp_path / "car.yaml").write_text("extend: base.yaml")
    daemon = serve("--model", model, "--profile", profile)
    before = daemon.client.info().profile
    base.write_text("phrases: [{say: 芝麻开门, commands: [ac.on]}]")
    daemon.process.send_signal(signal.SIGHUP)
    assert daemon.wait_for("profile_loaded")["version"] == daemon.client.info().profile != before
    for count, spoil in enumerate((lambda: profile.write_text("rows: 9"), profile.unlink), 1):
        spoil()
        daemon.process.send_signal(signal.SIGHUP)
        assert "car.yaml" in daemon.wait_for("profile_refused", count)["cause"]
        assert outcome(daemon.parse("芝麻开门")) == "ac.on"
