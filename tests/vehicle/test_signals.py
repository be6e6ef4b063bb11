import pytest
from check_vss import every_command, fault_of
from turns import say

from car_nlu import Signal
from car_nlu.vehicle.profile_file import read_profile


def signals(markup, standard, **situation):
    mapped = [getattr(command, standard) for command in say(markup, signals=True, **situation).commands]
    return "; ".join(
        f"{signal.name.removeprefix('Vehicle.')}{'' if signal.area_id is None else f'@{signal.area_id:x}'}"
        + (
            f"<={signal.highest:g}"
            if signal.delta and not signal.value
            else f"{'+=' if signal.delta else '='}{signal.value}"
        )
        for one in mapped
        for signal in one.signals
    )


@pytest.mark.parametrize(
    ("markup", "vss", "vhal"),
    [
        ("temperature.set [l:副驾=passenger][o:22.5度]", "Cabin.HVAC.Station.Row1.Passenger.Temperature=22.5", "HVAC_TEMPERATURE_SET@4=22.5"),
        ("temperature.down 降温", "Cabin.HVAC.Station.Row1.Driver.Temperature+=-1.0", "HVAC_TEMPERATURE_SET@1+=-1.0"),
        ("fan.set [l:主驾=driver][o:三挡]", "Cabin.HVAC.Station.Row1.Driver.FanSpeed=30", "HVAC_FAN_SPEED@1=3"),
        ("window.close [l:右后=rear_right]关[o:30%]", "Cabin.Door.Row2.PassengerSide.Window.Position<=70", "WINDOW_POS@400<=7"),
        ("window.stop [l:副驾=passenger][d:车窗]停", "Cabin.Door.Row1.PassengerSide.Window.Switch=INACTIVE", "WINDOW_MOVE@40=0"),
        ("sunroof.stop [d:天窗]停", "Cabin.Sunroof.Switch=INACTIVE", "WINDOW_MOVE@10000=0; WINDOW_MOVE@20000=0"),
        ("trunk.stop [d:尾门]停", "Body.Trunk.Rear.Switch=INACTIVE", "DOOR_MOVE@20000000=0"),
        ("ac.off 关[l:后排=rear][d:空调]", "", "HVAC_POWER_ON@10=False; HVAC_POWER_ON@20=False; HVAC_POWER_ON@40=False"),
        ("ac_mode.on [l:前排=front][m:温度同步=sync]", "", "HVAC_DUAL_ON@5=True"),
        ("mirror_heat.on 开[d:后视镜加热]", "Body.Mirrors.DriverSide.IsHeatingOn=True; Body.Mirrors.PassengerSide.IsHeatingOn=True", "HVAC_SIDE_MIRROR_HEAT@3=1"),
        ("window.close 关[o:一点]", "Cabin.Door.Row1.DriverSide.Window.Position+=-10", "WINDOW_POS@10+=-1"),
        ("sunshade.open 开[d:遮阳帘]", "Cabin.Sunroof.Shade.Position=0", ""),
        ("sunshade.open [d:遮阳帘]开[o:30%]", "Cabin.Sunroof.Shade.Position=70", ""),
        ("sunroof.open [d:天窗]开[o:一半]", "", "WINDOW_POS@10000=5"),
        ("sunroof.tilt 翘[d:天窗]", "Cabin.Sunroof.Switch=TILT_UP", "WINDOW_POS@10000=-10"),
        ("seat_vent.set [d:通风][o:一挡]", "Cabin.Seat.Row1.DriverSide.HeatingCooling=-33", "HVAC_SEAT_VENTILATION@1=1"),
        ("seat_heat.off 关[d:加热]", "Cabin.Seat.Row1.DriverSide.HeatingCooling<=0", "HVAC_SEAT_TEMPERATURE@1<=0"),
        ("ac.on 开[l:主驾=driver][d:空调]", "", "HVAC_POWER_ON@1=True"),
        ("ac_mode.on [l:后=rear][m:除霜=defrost]", "Cabin.HVAC.IsRearDefrosterActive=True", "HVAC_DEFROSTER@2=True"),
        ("ac_mode.on [l:主驾=driver][m:吹脸=face][m:吹脚=feet]", "", "HVAC_FAN_DIRECTION@1=3; HVAC_FAN_DIRECTION@1=3"),
        ("trunk.close 关[d:尾门]", "Body.Trunk.Rear.IsOpen=False", "DOOR_POS@20000000=0"),
        ("mirror.open 展开[l:左=left][d:后视镜]", "Body.Mirrors.DriverSide.IsFolded=False", ""),
        ("fog_light.on 开[l:后=rear][d:雾灯]", "Body.Lights.Fog.Rear.IsOn=True", "REAR_FOG_LIGHTS_SWITCH@0=1"),
        ("cabin_light.on 开[l:后排=rear][d:灯]", "", ""),
        ("volume.set [d:音量][o:十]", "Cabin.Infotainment.Media.Volume=25", ""),
        ("music.play 放[s:某歌]", "", ""),
        ("music.pause 暂停", "", ""),
        ("music.forward 快进[o:十秒]", "", ""),
        ("seat.move [d:座椅]往[w:后=backward][o:两格]", "", "SEAT_FORE_AFT_POS@1+=-4"),
        ("backrest.stop [l:副驾=passenger][d:靠背]停", "", "SEAT_BACKREST_ANGLE_1_MOVE@4=0"),
        ("screen_brightness.set [d:亮度][o:三挡]", "Cabin.Infotainment.HMI.Brightness=30.0", "DISPLAY_BRIGHTNESS@0=30"),
        ("screen_brightness.set [d:亮度][o:35%]", "Cabin.Infotainment.HMI.Brightness=35.0", "DISPLAY_BRIGHTNESS@0=35"),
        ("screen_brightness.up [l:后排=rear][d:屏幕]亮[o:点]", "", ""),
        ("wiper.set [d:雨刮][o:最快]", "Body.Windshield.Front.Wiping.Mode=FAST", "WINDSHIELD_WIPERS_SWITCH@1=12"),
        ("auto_wiper.on 开[d:自动雨刮]", "Body.Windshield.Front.Wiping.Mode=RAIN_SENSOR", "WINDSHIELD_WIPERS_SWITCH@1=13"),
        ("hud.on 开[d:抬头显示]", "", "HEAD_UP_DISPLAY_ENABLED@1=True"),
        ("drive_mode.set [m:雪地=snow]模式", "Powertrain.Transmission.PerformanceMode=SNOW", ""),
        ("window.open 开[l:我这边=speaker][d:窗]", "", ""),
    ],
)  # fmt: skip
def test_a_command_as_signals(markup, vss, vhal):
    assert (signals(markup, "vss"), signals(markup, "vhal")) == (vss, vhal)


def after(signal, present, conditional):
    """What an app does with a signal, as docs/signals.md tells it to."""
    if not signal.delta:
        return signal.value
    if conditional and not signal.lowest <= present <= signal.highest:
        return present
    return min(max(present + signal.value, signal.lowest), signal.highest)


def every_value_and_strength(command, name):
    """Each value that the signal can hold, and how much of the command's target that is. None where it is something else."""
    if "WIPERS" in name:
        return {1: 0, 2: None, 13: None, 14: None} | {value: value for value in range(3, 13)}
    if name == "WINDOW_POS":
        return {value: abs(value) for value in range(-10 * (command.target == "sunroof"), 11)}
    if name.endswith(("HeatingCooling", "SEAT_TEMPERATURE", "WHEEL_HEAT")):
        top, sign = 100 if "." in name else 3, -1 if command.target == "seat_vent" else 1
        return {value: max(sign * value, 0) for value in range(-top, top + 1)}
    if name.endswith("Intensity"):
        return {value: value for value in range(1, 101)}
    if "temperature" in name.lower():
        return {half / 2: half for half in range(32, 65)}
    values = {
        "HVAC_FAN_SPEED": range(1, 11),
        "HVAC_SEAT_VENTILATION": range(4),
        "EV_BRAKE_REGENERATION_LEVEL": range(4),
        "DOOR_POS": range(2),
    }.get(name, range(101))
    return {value: -value if "Shade" in name else value for value in values}


def test_no_move_goes_against_its_request_from_any_starting_value():
    checked = set()
    for command in every_command(read_profile(None)):
        more = command.action == "up" or (command.action == "open" and command.relative)
        if not (more or command.action in ("down", "close") or (command.action == "off" and "seat" in command.target)):
            continue
        for mapped in (command.vss, command.vhal):
            for signal in (one for one in (*mapped.signals, *mapped.conditional) if type(one.value) in (int, float)):
                strengths = every_value_and_strength(command, signal.name)
                checked.add(command.target)
                for present, before in strengths.items():
                    result = after(signal, present, signal in mapped.conditional)
                    if before is None or (before == 0 and not more and command.target != "sunshade"):
                        assert result == present or not signal.delta, (command, signal, present)
                    else:
                        assert strengths[result] >= before if more else strengths[result] <= before, (
                            command,
                            signal,
                            present,
                        )
    assert checked >= {
        "window",
        "sunroof",
        "sunshade",
        "wiper",
        "seat_heat",
        "seat_vent",
        "fan",
        "temperature",
        "volume",
    }


@pytest.mark.parametrize(
    ("areas", "markup", "expected"),
    [
        ("0x75", "ac.off 关[l:后排=rear][d:空调]", ""),
        ("0x75", "ac.off 关[d:空调]", "HVAC_POWER_ON@75=False"),
        ("0x75", "ac.off 关[l:前排=front]和[l:后排=rear][d:空调]", "HVAC_POWER_ON@75=False; HVAC_POWER_ON@75=False"),
        ("0x5, 0x70", "ac.off 关[l:后排=rear][d:空调]", "HVAC_POWER_ON@70=False"),
        ("0x5, 0x70", "ac.off 关[l:左后=rear_left][d:空调]", ""),
        ("0x10, 0x20, 0x40", "ac.off 关[l:左后=rear_left][d:空调]", "HVAC_POWER_ON@10=False"),
    ],
)
def test_a_joined_area_moves_no_seat_that_was_not_named(areas, markup, expected, tmp_path):
    (profile := tmp_path / "car.yaml").write_text(f"rows: 2\nvhal: {{HVAC_POWER_ON: {{areas: [{areas}]}}}}")
    assert signals(markup, "vhal", profile=profile) == expected


def test_says_what_is_not_mappable():
    massage = say("seat_massage.on 开[l:所有=all][d:按摩]", signals=True).commands[0]
    assert (len(massage.vss.signals), massage.vss.not_mappable) == (4, True)
    assert massage.vss.left_out == ("third_left", "third_right")
    assert (massage.vhal.signals, massage.vhal.not_mappable) == ((), True)


def test_vss_follows_the_driver_and_vhal_the_side(tmp_path):
    (profile := tmp_path / "car.yaml").write_text("drive: right")
    markup = "door_lock.on 锁[l:主驾=driver]和[l:左后=rear_left][d:门]"
    assert signals(markup, "vhal", profile=profile) == "DOOR_LOCK@4=True; DOOR_LOCK@10=True"
    assert signals(markup, "vss", profile=profile) == (
        "Cabin.Door.Row1.DriverSide.IsLocked=True; Cabin.Door.Row2.PassengerSide.IsLocked=True"
    )


def test_a_profile_sets_vhal_areas_and_ranges():
    assert signals("ac.on 开[d:空调] ; window.open 开[o:30%]", "vhal", profile="small-car") == (
        "HVAC_POWER_ON@5=True; WINDOW_POS@10=30"
    )


def test_an_area_that_joins_seats_moves_once_and_never_for_a_seat_left_out():
    both, but = "temperature.up [l:主副驾=driver+passenger]高[o:两度]", "ac.off 除了[x:主驾=driver]都关"
    assert [signals(markup, "vhal", profile="small-car") for markup in (both, but)] == [
        "HVAC_TEMPERATURE_SET@5+=2.0",
        "",
    ]


def test_every_vhal_value_has_the_type_and_area_that_its_id_encodes():
    every = [signal for command in every_command(read_profile(None)) for signal in command.vhal.signals]
    assert len({signal.name for signal in every}) > 25
    for signal in every:
        assert type(signal.value) is {0x20: bool, 0x40: int, 0x60: float}[signal.property_id >> 16 & 0xFF], signal
        assert (signal.area_id == 0) == (signal.property_id >> 24 & 0xF == 1), signal


@pytest.mark.parametrize(
    ("signal", "fault"),
    [
        (Signal("A.Set", 100), None),
        (Signal("A.Gone", 1), "no such path"),
        (Signal("A.Read", 1), "sensor"),
        (Signal("A.Set", True), "is no uint8"),
        (Signal("A.Set", 101), "not from 0 to 100"),
        (Signal("A.Set", -5, True, -100, 0), "not from 0 to 100"),
    ],
)
def test_the_vss_check_finds_faults(signal, fault):
    leaves = {"Set": {"type": "actuator", "datatype": "uint8", "max": 100}, "Read": {"type": "sensor"}}
    found = fault_of(signal, {"A": {"children": leaves}})
    assert fault in found if fault else found is None


@pytest.mark.parametrize("markup", ["window.open 开[d:窗]", "window.open 开[l:主副驾=driver+passenger][d:窗]"])
def test_a_joined_area_is_no_way_past_the_policy(markup, tmp_path):
    (profile := tmp_path / "car.yaml").write_text("vhal: {WINDOW_POS: {areas: [0x50, 0x500]}}")
    commands = say(markup, profile=profile, seat="passenger", speed=100, signals=True).commands
    assert [command.vhal.not_mappable for command in commands if command.verdict == "allow"] == [True]


@pytest.mark.parametrize(("markup", "expected"), [("vehicle.down [d:冰箱]低[o:一点]", [(-1, -18, 0)]), ("vehicle.on 开[d:冰箱]", [(-9, None, None)]), ("vehicle.off 关[d:冰箱]", [])])  # fmt: skip
def test_zero_degrees_is_not_off(markup, expected, tmp_path):
    (profile := tmp_path / "car.yaml").write_text(
        "devices: {freezer: {kind: level, names: [冰箱], unit: celsius, range: [-18, 0], vss: [{name: X, span: own}]}}"
    )
    (command,) = say(markup, profile=profile, signals=True).commands
    assert [(signal.value, signal.lowest, signal.highest) for signal in command.vss.signals] == expected
