"""What a maker can change with a profile alone: phrases, trim levels and shared climate zones."""

import pytest
from turns import outcome, say, seats

from car_nlu.errors import DataError
from car_nlu.vehicle.profile_file import read_profile

PHRASES = """
phrases:
  - {say: [我要睡一会儿, 眯一会], commands: [scene.set option=nap, window.close zone=all]}
  - {say: [打开天窗], commands: []}
  - {say: 暖和一下, commands: [Seat_Heat.Set LEVEL=2]}
  - {say: 接孩子, commands: ['navigation.go destination="第一 小学" via=面包店 via=Bank']}
  - {say: 芝麻开门, commands: [door_lock.off]}
"""
BASE = """
rows: 2
lacks: [sunroof, seat_vent]
targets: {fan: {range: [1, 7], names: [大风车]}}
devices: {fridge: {kind: switch, names: [冰箱], risk: comfort}}
safety: [{commands: [window.open], verdict: refuse}]
phrases: [{say: [你好, 嗨], commands: [ac.on]}]
"""


@pytest.fixture
def car(tmp_path):
    def write(text, name="car.yaml"):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("chat 我要睡一会儿", "scene.set option=nap; window.close zone=all"),
        ("music.play 嗯，帮我眯一會吧！", "scene.set option=nap; window.close zone=all"),
        ("chat 你眯一会了", "chat"),
        ("chat 我不要睡一会儿", "chat"),
        ("sunroof.open 打开[d:天窗]", "phrase"),
        ("chat 接孩子", 'navigation.go destination="第一 小学" via=面包店 via=Bank'),
    ],
)
def test_a_phrase_wins_over_the_model(markup, expected, car):
    assert outcome(say(markup, profile=car(PHRASES), speed=0)) == expected


def test_a_phrase_passes_the_policy(car):
    moving = say("chat 我要睡一会儿", profile=(profile := car(PHRASES)), speed=60)
    assert (outcome(moving), moving.clauses[0].reason) == ("window.close zone=all", "refused")
    assert outcome(asked := say("chat 芝麻开门", profile=profile, speed=60)) == "door_lock.off?"
    assert outcome(say("it.yes 确认", asked, profile=profile, speed=60)) == "door_lock.off"


def test_a_phrase_is_for_the_speakers_seat_and_can_be_followed_up(car):
    warmed = say("chat 暖和一下", profile=(profile := car(PHRASES)), seat="passenger")
    assert (outcome(warmed), seats(warmed)) == ("seat_heat.set level=2", "passenger")
    assert outcome(say("it.off 关掉吧", warmed, profile=profile, seat="passenger")) == "seat_heat.off"


def test_a_stop_and_an_answer_come_before_a_phrase(car):
    profile = car("phrases: [{say: [停, 好的], commands: [sunroof.open]}]")
    assert outcome(say("chat 停", "window.close 关[d:窗]", profile=profile)) == "window.stop"
    assert outcome(say("it.yes 好的", "door_lock.off 解锁[d:车门]", profile=profile)) == "door_lock.off"


@pytest.mark.parametrize("flag", ["partial", "dictating"])
def test_a_phrase_does_nothing_in_unfinished_or_dictated_text(flag, car):
    assert not say("chat 暖和一下", profile=car(PHRASES), **{flag: True}).commands


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{say: 走}", "needs `say` and `commands`"),
        ("{say: [], commands: []}", "expected one value"),
        ("{say: ['！'], commands: []}", "from 1 to"),
        ("{say: 开窗，关门, commands: []}", "one sentence or several"),
        ("{say: 你好, commands: []}", "earlier phrase"),
        ("{say: 走, commands: [windw.open]}", "try window"),
        ("{say: 走, commands: [window]}", "not of the form"),
        ("{say: 走, commands: [window.open song=某歌]}", "not song"),
        ("{say: 走, commands: [window.open zone=driver zone=rear]}", "each once"),
        ("{say: 走, commands: [fan.set]}", "needs level"),
        ("{say: 走, commands: [scene.set]}", "needs option"),
        ("{say: 走, commands: [fan.set level=99]}", "cannot do"),
        ("{say: 走, commands: [fan.set level=高]}", "not a whole number"),
        ("{say: 走, commands: [temperature.set celsius=22.3]}", "cannot do"),
        ("{say: 走, commands: [window.open percent=0]}", "cannot do"),
        ("{say: 走, commands: [sunroof.open]}", "cannot do"),
    ],
)
def test_a_bad_phrase_is_named_with_its_line(entry, cause, car):
    with pytest.raises(DataError, match=rf"car\.yaml:4: .*{cause}"):
        read_profile(car(f"lacks: sunroof\nphrases:\n  - {{say: 你好, commands: []}}\n  - {entry}"))


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("sunroof.open 开[d:天窗]", "sunroof.open"),
        ("seat_vent.on 开[d:通风]", "not_equipped"),
        ("trunk.close 关[d:尾门]", "not_equipped"),
        ("fan.set [d:大风车][o:九挡]", "fan.set level=9"),
        ("vehicle.on 开[d:冰箱]", "fridge.on"),
        ("ac.on 开[l:三排=third_row][d:空调]", "not_equipped"),
        ("window.open 开[l:副驾=passenger][d:窗]", "window.open zone=passenger"),
        ("window.open 开[l:后排=rear][d:窗]", "refused"),
        ("chat 你好", "ac.off"),
        ("chat 嗨", "ac.on"),
    ],
)
def test_a_trim_level_changes_its_base(markup, expected, car):
    car(BASE, "base.yaml")
    top = """
extend: base.yaml
has: [sunroof]
lacks: [trunk]
targets: {fan: {range: [1, 9]}}
safety: [{commands: [window.open zone=passenger], verdict: allow}]
phrases: [{say: 你好, commands: [ac.off]}]
"""
    assert outcome(say(markup, profile=car(top))) == expected


def test_the_version_changes_with_the_base(car):
    car("extend: small-car", "base.yaml")
    before = read_profile(top := car("extend: base.yaml")).version
    car("extend: small-car\ndrive: right", "base.yaml")
    assert read_profile(top).version != before


@pytest.mark.parametrize(
    ("base", "top", "fault"),
    [
        ("rows: 2\nlacks: [roof]", "extend: base.yaml", r"base\.yaml:2: lacks"),
        (BASE, "extend: base.yaml\nsafety:\n  - {commands: [ac], verdict: maybe}", r"car\.yaml:3: safety"),
        (BASE, "extend: base.yaml\nhas: [trunk]", r"car\.yaml:2: has"),
        (BASE, "extend: base.yaml\ntargets: [fan]", r"car\.yaml:2: targets"),
        (BASE, "extend: base.yaml\nhas: sunroof\nlacks: sunroof", r"car\.yaml:3: lacks"),
        (BASE, "rows: 2\nhas: [trunk]", r"car\.yaml:2: has"),
        (BASE, "rows: 2\nextend: none.yaml", r"car\.yaml:2: extend: there is no profile"),
        ("extend: car.yaml", "extend: base.yaml", r"base\.yaml:1: extend: .*leads back"),
    ],
)
def test_a_fault_is_named_in_the_file_that_has_it(base, top, fault, car):
    car(base, "base.yaml")
    with pytest.raises(DataError, match=fault):
        read_profile(car(top))


@pytest.mark.parametrize(
    ("shared", "markup", "seat", "expected"),
    [
        ("{rear: [third_row]}", "temperature.up [d:温度]高点", "third_left", "rear_left"),
        ("{rear: [third_row]}", "fan.up [l:三排=third_row][d:风]大点", "driver", "rear_left rear_right"),
        ("{rear: [third_row]}", "ac.on 开[d:空调]", "driver", "driver passenger rear_left rear_right"),
        ("{rear: [third_row]}", "seat_heat.on 开[d:座椅加热]", "third_left", "third_left"),
        ("{passenger: [rear, third_row]}", "ac_mode.on [l:后排=rear][m:吹脚=feet]", "driver", "passenger"),
    ],
)
def test_one_zones_climate_serves_anothers_seats(shared, markup, seat, expected, car):
    assert seats(say(markup, profile=car(f"shared_climate: {shared}"), seat=seat)) == expected


def test_a_seat_is_served_from_its_own_side_in_a_right_hand_drive_car(car):
    profile = car("drive: right\nshared_climate: {front: [rear]}")
    assert seats(say("temperature.up [d:温度]高点", profile=profile, seat="rear_left")) == "passenger"


def test_an_exception_for_served_seats_cannot_be_honoured(car):
    markup = "ac.off 除了[x:第三排=third_row][d:空调][l:都=all]关掉"
    assert outcome(say(markup, profile=car("shared_climate: {rear: [third_row]}"))) == "unsure"


def test_a_served_seats_request_reaches_the_serving_zones_signal(car):
    profile = car("shared_climate: {rear: [third_row]}")
    result = say("temperature.set [l:三排右=third_right][o:二十度]", profile=profile, signals=True)
    assert [signal.area_id for signal in result.commands[0].vhal.signals] == [0x40]
    assert outcome(say("it.up [r:再][w:高][o:一点]", result, profile=profile)) == "temperature.up zone=third_right"


@pytest.mark.parametrize(
    "shared",
    ["{rear: [rear]}", "{roof: [rear]}", "{rear: [third_row], front: [rear]}", "{driver: [rear], passenger: [rear]}"],
)
def test_a_bad_sharing_is_refused(shared, car):
    with pytest.raises(DataError, match=r"car\.yaml:1: shared_climate"):
        read_profile(car(f"shared_climate: {shared}"))
