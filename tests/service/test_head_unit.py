"""What a head unit does, over the real RPC, with each shipped model."""

import json
import os
import signal
import subprocess

import grpc
import pytest
from daemons import WITHOUT_TORCH, Daemon
from turns import outcome, seats

from car_nlu import InvalidRequestError, Names, Situation
from car_nlu.dialogue.tokens import aged
from car_nlu.errors import DeadlineError
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc


@pytest.fixture(scope="module", params=["hpif", "sdjn"])
def model(request, bundle):
    return request.param


@pytest.fixture(scope="module")
def car(model):
    with Daemon("--model", model, "--profile", "small-car", "--listen", "0") as daemon:
        yield daemon


@pytest.fixture(scope="module")
def talk(car):
    def turns(*texts, **situation):
        context = situation.pop("context", "")
        for text in texts:
            result = car.parse(text, Situation(context=context, **situation))
            context = result.context
        return result

    return turns


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("打开天窗", "not_equipped"),
        ("风量调到八挡", "out_of_range"),
        ("打开冰箱", "fridge.on"),
        ("把冰箱调到五度", "fridge.set celsius=5"),
        ("收起尾翼", "spoiler.close?"),
        ("关闭驻车舒享", "parked_comfort.off?"),
        ("打开小太阳", "reading_light.on"),
        ("播放小太阳", "music.play song=小太阳"),
        ("打开防霾模式", "ac_mode.on mode=recirculate"),
        ("温度调到二十二度 再高一点", "temperature.up"),
        ("温度调到二十二度 改成二十四", "temperature.set celsius=24"),
        ("打开座椅加热 副驾也要", "seat_heat.on zone=passenger"),
        ("打开冰箱 关掉吧", "fridge.off"),
        ("调一下温度 二十四", "temperature.set celsius=24"),
        *((text, "no_context") for text in ("再高一点", "副驾也要", "关掉吧", "改成二十四", "确认", "取消")),
        ("打开后备箱", "trunk.open?"),
        ("打开后备箱 确认", "trunk.open"),
        ("打开后备箱 取消", "cancelled"),
        ("打开后备箱 取消 确认", "no_context"),
    ],
)
def test_a_conversation(texts, expected, talk):
    assert outcome(talk(*texts.split())) == expected


def test_the_speakers_seat(talk):
    assert seats(talk("打开座椅加热", seat="passenger")) == "passenger"


def test_the_policy(talk, model):
    assert outcome(talk("打开后备箱", speed=40)) == "refused"
    assert outcome(talk("打开后备箱", speed=0)) == ("trunk.open" if model == "hpif" else "trunk.open?")
    assert outcome(talk("关闭儿童锁", speed=0, seat="rear_left")) == "refused"


def test_a_context_expires(talk):
    assert outcome(talk("关掉吧", context=aged(talk("打开空调").context, 31))) == "no_context"


def test_a_selection_and_a_missing_amount(talk):
    assert (talk("第二个").selection, talk("调一下温度").clauses[0].missing) == (2, "amount")


def test_the_recognisers_side(talk):
    assert outcome(talk("打开后备箱", partial=True)) == "partial"
    assert [outcome(talk("有点冷", overheard=overheard)) for overheard in (False, True)] == [
        "temperature.up",
        "overheard",
    ]
    assert outcome(talk("打开空调", overheard=True)) == "ac.on"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("老地方", "navigation.go destination=老地方"),
        ("导航去关窗听雨小馆打开空调", "navigation.go destination=关窗听雨小馆; ac.on"),
        ("播放不想上班的猫的歌", "music.play singer=不想上班的猫"),
        ("放一首风的第三个名字", "music.play song=风的第三个名字"),
        ("导航回家", "navigation.go destination=家"),
        ("下一首", "music.next"),
    ],
)
def test_the_users_own_names(text, expected, talk):
    names = Names(["老地方", "关窗听雨小馆"], ["不想上班的猫"], ["风的第三个名字", "回家", "下一首"])
    assert outcome(talk(text, names=names)) == expected


def test_signals_come_on_request(talk):
    assert talk("打开副驾车窗").commands[0].vss is None
    window, temperature = talk("打开副驾车窗温度调高两度", signals=True).commands
    assert [(signal.property_id, signal.area_id, signal.value) for signal in window.vhal.signals] == [
        (0x13400BC0, 0x40, 100)
    ]
    assert (temperature.vss.signals[0].value, temperature.vss.signals[0].delta) == (2.0, True)


@pytest.mark.parametrize("fields", [{"seat": 99}, {"speed": float("inf")}, {"context": "junk"}, {"names": {"places": ["地"] * 301}}])  # fmt: skip
def test_a_bad_field_is_an_invalid_argument(fields, car):
    call = nlu_pb2_grpc.NluServiceStub(car.channel).Parse.future(nlu_pb2.ParseRequest(text="开窗", **fields))
    assert call.code() is grpc.StatusCode.INVALID_ARGUMENT


def test_the_clients_errors_are_typed(car):
    with pytest.raises(InvalidRequestError):
        car.parse("关掉吧", Situation(context="junk"))
    car.process.send_signal(signal.SIGSTOP)  # A running daemon can beat any deadline.
    os.waitpid(car.process.pid, os.WUNTRACED)  # Its threads do not all stop at once.
    try:
        with pytest.raises(DeadlineError):
            car.parse("开窗", timeout=0.05)
    finally:
        car.process.send_signal(signal.SIGCONT)


ROWS = [
    {"text": "打开座椅加热", "seat": "副驾", "expect": ["seat_heat.on"], "expect_seats": ["passenger"]},
    {"text": "关掉吧", "previous": "打开冰箱", "expect": ["fridge.off"]},
    {"text": "关掉吧", "previous": "打开冰箱", "seconds_later": 60, "expect": [], "expect_reason": "no_context"},
    {"text": "确认", "previous": [{"text": "打开后备箱", "speed": None}], "speed": 9, "expect_verdict": "refuse"},
    {"text": "解锁车门", "speed": "30", "expect_verdict": "confirm"},
    {"text": "开窗", "partial": True, "expect": []},
    {"text": "有点冷", "overheard": True, "expect": []},
    {"text": "老地方", "names": {"places": ["老地方"]}, "expect": ["navigation.go destination=老地方"]},
    {"text": "第三个", "expect_selection": 3},
    {"text": "打开座椅加热", "expect": ["seat_heat.on"], "expect_seats": ["passenger"]},
]


def test_replay_rows_set_and_expect_it_all(car, cli, tmp_path):
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, ROWS)))
    done = cli("replay", tmp_path / "a.jsonl", "--server", car.address)
    assert (done.returncode, "checked 10, missed 1" in done.stdout) == (1, True), done.stdout
    assert "expect_seats passenger, got driver" in done.stdout


def test_a_row_names_its_own_profile(cli, tmp_path):
    (tmp_path / "car.yaml").write_text("lacks: [sunroof]")
    rows = [{"text": "关天窗", "profile": "car.yaml", "expect": []}, {"text": "关天窗", "expect": ["sunroof.close"]}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert "checked 2, missed 0" in cli("replay", tmp_path / "a.jsonl", "--model", "sdjn").stdout


def test_parse_keeps_the_context_between_lines(car):
    command = [*WITHOUT_TORCH, "parse", "--seat", "passenger", "--server", car.address]
    shown = subprocess.run(command, input="打开座椅加热\n\n关掉吧\n", capture_output=True, text=True, check=True).stdout
    assert "-> seat_heat.off\n     seats: passenger" in shown


def test_a_recorded_conversation_replays_and_holds_only_names_that_were_said(serve, cli, tmp_path):
    daemon, names = serve("--model", "sdjn", "--record", tmp_path / "said.jsonl"), Names(["老地方", "秘密基地"])
    context = ""
    for text in ("打开座椅加热", "关掉吧", "打开后备箱", "老地方"):
        context = daemon.parse(text, Situation("passenger", 50, context, names=names)).context
    daemon.stop()
    recorded = (tmp_path / "said.jsonl").read_text()
    assert ("seat_heat.off" in recorded, "秘密基地" in recorded) == (True, False)
    assert "checked 4, missed 0" in cli("replay", tmp_path / "said.jsonl", "--model", "sdjn").stdout
