"""The rest of the cockpit and a maker's functions, as spoken, with the shipped weights."""

import pytest

from car_nlu import Parser, Situation

MAKER = """
devices:
  sport: {kind: switch, names: [运动模式]}
  spoiler: {kind: lid, names: [尾翼], raised: open}
  fridge: {kind: level, names: [冰箱], unit: celsius, range: [0, 10]}
  armrest: {kind: mover, names: [扶手台], directions: [forward, backward]}
  steering: {kind: choice, names: [转向手感], options: {light: [轻盈], firm: [稳重]}}
"""


def notations(result):
    return "; ".join(command.notation for command in result.commands)


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("副驾座椅往后一点靠背调直", "seat.move zone=passenger direction=backward; backrest.move direction=forward"),
        ("三排左侧座椅加热打开", "seat_heat.on zone=third_left"),
        ("屏幕亮度调到百分之四十", "screen_brightness.set percent=40"),
        ("氛围灯换成蓝色", "ambient_color.set option=blue"),
        ("切换到雪地模式", "drive_mode.set option=snow"),
        ("打开蓝牙打开热点", "bluetooth.on; hotspot.on"),
        ("导航声音小一点", "navigation_volume.down"),
        ("不走高架", "navigation.go route=avoid_elevated"),
        ("把西湖设为家", "place.save name=家 destination=西湖"),
        ("快进三十秒", "music.forward seconds=30"),
        ("调频九十七点四", "radio.play frequency=97.4"),
        ("给老婆打电话", "phone.call contact=老婆"),
        ("拨打幺零零八六", "phone.call number=10086"),
        ("打开空调设置页面", "app.open name=空调设置页面"),
        ("胎压正常吗", "status.get item=tyre_pressure"),
        ("明天苏州下雨吗", "weather.get place=苏州 time=明天"),
    ],
)
def test_each_new_key_comes_through_the_rpc(text, commands, daemon):
    assert notations(daemon.parse(text)) == commands


@pytest.fixture(scope="module", params=["hpif", "sdjn"])
def makers(request, parser, tmp_path_factory):
    (path := tmp_path_factory.mktemp("maker") / "car.yaml").write_text(MAKER, encoding="utf-8")
    return (parser if request.param == "hpif" else Parser(model="sdjn")).for_profile(path)


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        *((f"{verb}运动模式", "sport.on") for verb in ("打开", "切换到", "进入", "换成")),
        ("退出运动模式", "sport.off"),
        ("把尾翼升起来", "spoiler.open"),
        ("冰箱调到五度", "fridge.set celsius=5"),
        ("扶手台往前一点", "armrest.move direction=forward"),
        ("转向手感换成轻盈", "steering.set option=light"),
        ("换个转向手感", "steering.next"),
        ("别打开尾翼", ""),
    ],
)
def test_a_makers_function_of_each_kind_needs_no_training(text, commands, makers):
    assert notations(makers.parse(text, Situation(speed=0))) == commands


def test_a_function_that_nobody_declared_comes_back_with_its_action_device_and_value(parser):
    (clause,) = parser.parse("把悬架模式换成柔软").clauses
    assert (clause.reason, clause.domain, clause.intent) == ("unsupported", "vehicle", "choose_option")
    assert [(slot.name, slot.text) for slot in clause.slots] == [("device", "悬架模式"), ("mode", "柔软")]


@pytest.mark.parametrize("text", ["救命", "出车祸了", "快叫救护车有人受伤了"])
def test_a_cry_for_help(text, daemon):
    assert "emergency" in [clause.domain for clause in daemon.parse(text).clauses]
