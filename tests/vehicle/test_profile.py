import re

import pytest
from turns import outcome, say, seats

from car_nlu import Parser
from car_nlu.errors import DataError
from car_nlu.vehicle.profile_file import SHIPPED, read_profile


@pytest.fixture
def profile(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "car.yaml").write_text(text, encoding=encoding)
        return tmp_path / "car.yaml"

    return write


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("sunroof.open 开[d:天窗]", "not_equipped"),
        ("sunroof.open/question [d:天窗]开了吗", "question"),
        ("ac_mode.on [m:极速升温=max_heat]", "not_equipped"),
        ("seat_heat.on 开[l:后排=rear][d:座椅加热]", "not_equipped"),
        ("reading_light.on 开[l:三排=third_row][d:阅读灯]", "not_equipped"),
        ("ac_mode.on [l:后=rear][m:除霜=defrost]", "ac_mode.on zone=rear mode=defrost"),
        ("seat_heat.set [d:座椅加热][o:三挡]", "out_of_range"),
        ("temperature.set [o:二十二点五度]", "temperature.set celsius=23"),
        ("temperature.set [o:十七度]", "out_of_range"),
        ("seat_heat.on 除了[x:主驾=driver][d:座椅加热]都开", "seat_heat.on zone=passenger"),
        ("seat_heat.on 开[d:暖宝宝]", "seat_heat.on"),
        ("vehicle.on 开[d:车载冰箱]", "fridge.on"),
        ("vehicle.set [d:冰箱温度]调到[o:零下五度]", "fridge.set celsius=-5"),
        ("vehicle.set [d:冰箱]调到[o:三十度]", "out_of_range"),
        ("vehicle.on 开[d:冰箱灯]", "unsupported"),
        ("vehicle.on 开[l:后排=rear][d:冰箱]", "not_equipped"),
        ("vehicle.up 升起[d:尾翼]", "spoiler.open"),
        ("vehicle.off 收起[d:尾翼]", "spoiler.close"),
        ("vehicle.up 调高[d:驻车舒享]", "unsupported"),
        ("vehicle.on 开[d:冰箱] ; ~vehicle.on 不对是[d:尾翼]", "spoiler.open"),
    ],
)
def test_the_small_car(markup, expected):
    assert outcome(say(markup, profile="small-car", speed=0)) == expected


@pytest.mark.parametrize(
    ("markup", "seat", "expected"),
    [
        ("seat_heat.on 开[d:座椅加热]", "passenger", "passenger"),
        ("seat_heat.on 开[d:座椅加热]", None, "driver"),
        ("seat_heat.on 开[l:主驾=driver][d:座椅加热]", "passenger", "driver"),
        ("seat_heat.on 开[l:三排=third_row][d:座椅加热]", None, "third_left third_right"),
        ("window.open 开[l:左边=left][d:窗]", None, "driver rear_left"),
        ("window.open 开[l:我这边=speaker][d:窗]", "rear_right", "rear_right"),
        ("window.open 开[l:我这边=speaker][d:窗]", None, ""),
        ("window.open 开[l:我后面=rear_left][d:窗]", "passenger", "rear_right"),
        ("window.open 开[l:我后面=rear_left][d:窗]", "rear_left", ""),
        ("window.open 除了[x:我这边=speaker][d:窗]都开", "passenger", "driver rear_left rear_right"),
        ("window.open 开[d:窗]", "third_left", ""),
        ("door_lock.on 锁[d:车]", "passenger", "driver passenger rear_left rear_right"),
        ("child_lock.on 开[d:童锁]", "driver", "rear_left rear_right"),
        ("trunk.close 关[d:尾门]", "driver", ""),
    ],
)
def test_seats(markup, seat, expected):
    assert seats(say(markup, seat=seat)) == expected


def test_a_seat_without_the_device_never_gets_another_seats():
    assert outcome(say("seat_heat.on 开[d:座椅加热]", profile="small-car", seat="rear_left")) == "not_equipped"


@pytest.mark.parametrize(
    ("zone", "expected"),
    [
        ("主驾=driver", "driver"),
        ("左前=driver", "passenger"),
        ("右前=passenger", "driver"),
        ("左后=rear_left", "rear_left"),
        ("主驾后面=rear_left", "rear_right"),
        ("我后面=rear_left", "rear_right"),
        ("左边=left", "passenger rear_left"),
        ("司机右边那个=passenger", ""),
    ],
)
def test_right_hand_drive(zone, expected, profile):
    assert seats(say(f"window.open 开[l:{zone}][d:窗]", profile=profile("drive: right"))) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_reads_a_profile_as_people_type_it(encoding, profile):
    path = profile(
        "Lacks: Sunroof，seat-vent\r\nDevices:\r\n  Fridge: {Kind: Switch, names: 冰箱、冷藏箱}\r\n", encoding
    )
    assert outcome(say("vehicle.on 开[d:冷藏箱] ; seat_vent.on 开[d:通风]", profile=path, speed=0)) == "fridge.on"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("drive: middle", 'drive: unknown value "middle"'),
        ("driev: left", 'unknown key "driev"; try drive'),
        ("rows: 2", '"rows" is given twice'),
        ("lacks: [sunrof]", "try sunroof"),
        ("lacks: [sunroof", "not YAML"),
        ("targets: {fan: {range: [7, 1]}}", "not below"),
        ("targets: {fan: {range: [1, 7.5]}}", "whole number"),
        ("targets: {temperature: {range: [16, 31, 2]}}", "do not lead"),
        ("targets: {trunk: {range: [1, 3]}}", "no levels"),
        ("targets: {trunk: {zones: [rear]}}", "no zones"),
        ("targets: {ac: {zones: [third_row]}}", "see `rows`"),
        ("targets: {ac: {zones: [front], unspoken: rear}}", "where the car has"),
        ("targets: {window: {names: [天窗]}}", "already means sunroof"),
        ("modes: {recirculate: [外循环]}", "already means fresh_air"),
        ("devices: {冰箱: {kind: switch, names: [冰箱]}}", "ASCII"),
        ("devices: {window: {kind: switch, names: [小窗]}}", "already has"),
        ("devices: {fridge: {names: [冰箱]}}", "needs `names` and a `kind`"),
        ("devices: {fridge: {kind: level, names: [冰箱]}}", "needs a `range`"),
        ("devices: {steering: {kind: choice, names: [转向手感]}}", "needs `options`"),
        ("devices: {steering: {kind: switch, names: [转向手感], options: {light: [轻]}}}", "no action takes them"),
        ("devices: {armrest: {kind: mover, names: [扶手台], directions: [sideways]}}", 'unknown direction "sideways"'),
        ("devices: {fridge: {kind: switch, names: [冰箱], risk: {parked_only: open}}}", 'no action "open"'),
        ("devices: {fridge: {kind: switch, names: [冰箱], passes_to: [fann]}}", "try fan"),
        ("devices: {fridge: {kind: switch, names: [冰箱], risk: {parked_only: }}}", "names no action"),
        ("devices: {fridge: {kind: switch, names: [冰箱], vss: [{name: X, steps: own}]}}", "whole number"),
        (
            "devices: {fridge: {kind: switch, names: [冰箱], vss: [{name: X, span: [0, 3], beyond: own}]}}",
            "where the `span` is",
        ),
        (
            "devices: {fridge: {kind: switch, names: [冰箱], vss: [{name: X, values: {on: 99999999999}}]}}",
            "is not from",
        ),
        ("safety: [{commands: [door.opn], verdict: refuse}]", 'no action "opn"'),
        ("safety: [{commands: [door.open]}]", "needs `commands` and a `verdict`"),
        ("safety: [{commands: [volume.set level=30], verdict: refuse}]", "cannot narrow"),
        ("safety: [{commands: [door.open trunk.open], verdict: refuse}]", "commas"),
        ("safety: [{commands: [door.open], verdict: refuse, above: fast}]", "not a number"),
        ("safety: [{commands: [door.open], verdict: allow, speakers: []}]", "names no seat"),
        ("vhal: {HVAC_FAN_SPEED: {areas: [0x5, 0x4]}}", "share a seat"),
    ],
)
def test_a_bad_profile_is_refused_with_its_line_and_cause(text, cause, profile):
    with pytest.raises(DataError, match=f"car.yaml:3: .*{cause}"):
        read_profile(profile(f"# A car.\nrows: 2\n{text}"))


def test_all_of_a_profiles_faults_are_reported_at_once_and_none_twice(profile):
    lines = [
        "driev: left",
        "lacks: [sunrof, frunc]",
        "targets: {fan: {range: [7, 1]}, trunk: {zones: [rear]}}",
        "devices:",
        "  fridge: {kind: level, names: [冰箱]}",
        "  step: {kind: lid, names: [踏板], passes_to: [fridge]}",
        "  roof: {kind: lid, names: [天窗]}",
        "safety:",
        "  - {commands: [fridge.on], verdict: refuse}",
        "  - {commands: [door.opn], verdict: refuse}",
        "  - {commands: [door.open], verdict: never}",
    ]
    with pytest.raises(DataError) as caught:
        read_profile(profile("\n".join(lines)))
    assert re.findall(r"car\.yaml:(\d+):", str(caught.value)) == ["1", "2", "2", "3", "3", "5", "7", "10", "11"]


def test_a_flood_of_faults_is_cut_short(profile):
    with pytest.raises(DataError, match=r"and perhaps more$") as caught:
        read_profile(profile(f"lacks: [{', '.join(f'x{number}' for number in range(5000))}]"))
    assert len(str(caught.value).splitlines()) == 51


@pytest.mark.parametrize("name", ["电动出风口", "出风温度", "风口风量", "空调电源", "制冷模式"])
def test_a_makers_name_may_be_made_of_our_words_and_never_moves_our_function(name, profile):
    parser = Parser(model="sdjn", profile=profile(f"devices: {{mine: {{kind: switch, names: [{name}]}}}}"))
    assert [command.notation for command in parser.parse(f"打开{name}").commands] == ["mine.on"]
    for frame in ("{}往前一点", "{}太亮了", "{}调高一点", "切换到{}", "把{}关了"):
        assert {command.target for command in parser.parse(frame.format(name)).commands} <= {"mine"}
    assert [command.notation for command in parser.parse("打开空调").commands] == ["ac.on"]


def test_the_daemon_does_not_start_on_a_bad_profile(cli, profile, short_path):
    done = cli("serve", "--profile", profile("rows: 9"), XDG_RUNTIME_DIR=str(short_path))
    assert (done.returncode, "car.yaml:1: rows: 9 is not from 1 to 3" in done.stderr) == (2, True)


def test_a_copy_of_the_default_profile_changes_nothing(profile):
    assert read_profile(profile(SHIPPED["default"].read_text())).catalog == read_profile(None).catalog


def test_hotwords_are_those_of_this_car(cli):
    default, small = (set(cli("hotwords", *arguments).stdout.split()) for arguments in ([], ["--profile", "small-car"]))
    assert {"座椅加热", "副驾", "内循环"} <= default & small
    assert {"天窗", "第三排", "极速升温"} <= default - small
    assert {"驻车舒享", "小太阳", "防霾模式"} <= small - default


def test_a_fault_deep_in_a_block_is_named_by_its_own_line(profile):
    text = "devices:\n  fridge:\n    kind: switch\n    names:\n      - 冰箱\n      - 天窗\n"
    with pytest.raises(DataError, match=r"car\.yaml:6: devices\.fridge\.names: .*already means sunroof"):
        read_profile(profile(text))
