import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest
from turns import outcome, say, seats

from car_nlu import InvalidRequestError

REFUSED = ["door.open 开[d:门]", "trunk.open 开[d:尾门]", "frunk.open 开[d:前备箱]", "charge_port.open 开[d:充电口]", "fuel_cap.open 开[d:油箱盖]", "mirror.close 收[d:后视镜]", "headlight.off 关[d:大灯]", "low_beam.off 关[d:近光]"]  # fmt: skip
CONFIRMED = ["door_lock.off 解[d:锁]", "child_lock.off 关[d:童锁]", "wiper.off 关[d:雨刮]", *(f"volume.set [d:音量][o:{top}]" for top in ("最大", "四十", "三十一", "76%")), "volume.up [d:音量]加[o:四十]"]  # fmt: skip
UNLOCK, YES = CONFIRMED[0], "it.yes 确认"


def verdict(markup, **situation):
    result = say(markup, **situation)
    return result.commands[0].verdict if result.commands else result.clauses[0].reason


@pytest.mark.parametrize("markup", REFUSED + CONFIRMED)
def test_the_default_policy(markup):
    moving = "refused" if markup in REFUSED else "confirm"
    speeds = (0, None, 0.5, -3, 120)
    assert [verdict(markup, speed=speed) for speed in speeds] == ["allow", "confirm", moving, moving, moving]
    assert [verdict(markup, speed=speed, model="sdjn") for speed in speeds] == ["confirm"] * 2 + [moving] * 3


@pytest.mark.parametrize("markup", ["door.close 关[d:门]", "window.open 开[d:窗]", "volume.set [d:音量][o:三十]"])
def test_the_rest_is_allowed(markup):
    assert {verdict(markup, speed=speed, model="sdjn") for speed in (None, 120)} == {"allow"}


def test_a_refusal_spares_the_other_requests():
    assert outcome(say("trunk.open 开[d:尾门] ; ac.on 开[d:空调]", speed=50)) == "ac.on"


def test_a_profiles_rules_come_first_and_the_defaults_stay(tmp_path):
    (profile := tmp_path / "car.yaml").write_text("""safety:
      - {commands: [mirror.close], up_to: 10, verdict: allow}
      - {commands: [window.open zone=driver], speakers: [rear], verdict: refuse}""")
    fold, every = "mirror.close 收[d:后视镜]", "window.open 开[l:所有=all][d:窗]"
    assert [verdict(fold, profile=profile, speed=speed) for speed in (5, 11, None)] == ["allow", "refused", "confirm"]
    speakers = ("rear_left", "driver", None)
    assert [verdict(every, profile=profile, seat=seat) for seat in speakers] == ["refused", "allow", "confirm"]
    assert verdict("window.open 开[d:窗]", profile=profile, seat="rear_left") == "allow"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (YES, "door_lock.off"),
        ("it.no 取消", "cancelled"),
        ("it.yes 确认 ; it.no 不不", "unsure; cancelled"),
        ("it.yes 确认 ; !chat 算了", "cancelled; cancelled"),
        ("it.yes/question 确认吗", "question"),
        ("it.yes 确认 ; ac.on 再开[d:空调]", "door_lock.off; ac.on"),
        ("it.yes 好 ; -door_lock.off/prohibition [l:后排=rear]的别动", "unsure; exception"),
        ("it.yes 确认除了[x:后排=rear]", "unsure"),
        ("it.yes 好 ; door_lock.on 还是[d:锁]着吧", "door_lock.on"),
        (UNLOCK, "door_lock.off?"),
    ],
)
def test_replies(reply, expected):
    assert outcome(say(reply, UNLOCK, speed=30)) == expected


def test_only_what_is_pending_is_confirmed_and_only_once():
    confirmed = say(YES, f"ac.on 开[d:空调] ; {UNLOCK}")
    assert outcome(confirmed) == "door_lock.off"
    for before in (None, confirmed, say("it.no 取消", UNLOCK)):
        assert outcome(say(YES, before)) == "no_context"


def test_overheard_speech_never_confirms():
    assert outcome(say(YES, say(UNLOCK), overheard=True)) == "no_context"
    assert outcome(say("it.off 关掉吧", say(CONFIRMED[2]), overheard=True)) == "wiper.off?"


def test_a_rule_that_confirms_softens_no_refusal_unless_one_allows(tmp_path):
    asks = "safety:\n- {commands: [door.open], verdict: confirm}\n"
    for rules, expected in ((asks, "refused"), (asks + "- {commands: [door.open], verdict: allow}", "confirm")):
        (tmp_path / "car.yaml").write_text(rules)
        assert verdict(REFUSED[0], profile=tmp_path / "car.yaml", speed=100) == expected


def test_saying_the_verb_again_confirms():
    replies = ("it.on 打开吧", "it.yes 好的 ; it.on 打开吧", "it.on 打开 ; it.no 不用了")
    assert [outcome(say(reply, REFUSED[1])) for reply in replies] == [
        "trunk.open",
        "trunk.open",
        "prohibition; cancelled",
    ]


def test_a_car_that_has_moved_off_refuses_after_all():
    assert outcome(say(YES, say(REFUSED[1]), speed=20)) == "refused"


def test_the_asker_or_the_driver_confirms_for_the_askers_seat():
    asked = say(REFUSED[0], seat="rear_left")
    assert [seats(say(YES, asked, seat=seat)) for seat in ("rear_left", "driver", "rear_right")] == [
        "rear_left",
        "rear_left",
        "",
    ]


DRIVERS_OWN = ["high_beam.on 开[d:远光]", "fog_light.off 关[d:雾灯]", "wiper.up [d:雨刮]快点", "ac_mode.off 关[m:除霜=defrost]", "mirror.open 展开[d:后视镜]", "screen.off 关[l:主驾=driver][d:屏幕]", "seat_massage.on 开[l:所有=all][d:按摩]", "window.open 开[l:主驾=driver][d:窗]", "window.close [l:主驾=driver][d:车窗]关到[o:百分之十]"]  # fmt: skip


@pytest.mark.parametrize("markup", DRIVERS_OWN)
def test_the_drivers_own_things_need_the_drivers_yes_when_moving(markup):
    assert [verdict(markup, speed=120, seat=seat) for seat in ("driver", None)] == ["allow"] * 2
    assert verdict(markup, speed=0, seat="rear_left") == "allow"
    asked = say(markup, speed=120, seat="rear_left")
    assert (asked.commands[0].verdict, asked.commands[0].driver_confirms) == ("confirm", True)
    by_the_child = say(YES, asked, speed=120, seat="rear_left")
    assert outcome(by_the_child) == "needs_driver"
    assert say(YES, by_the_child, speed=120, seat="driver").commands[0].verdict == "allow"


@pytest.mark.parametrize("speed", [0, 120, None])
@pytest.mark.parametrize("reply", [YES, "it.off 关掉吧", "it.yes 好 ; it.off 关掉吧"])
def test_a_child_cannot_release_the_child_lock(speed, reply):
    asked = say(CONFIRMED[1], speed=speed, seat="rear_right")
    replied = say(reply, asked, speed=speed, seat="rear_right")
    assert (replied.commands, replied.clauses[-1].reason) == ((), "needs_driver")
    assert outcome(say(YES, replied, speed=speed, seat="driver")) == "child_lock.off"


def test_no_rule_holds_up_a_stop(tmp_path):
    (profile := tmp_path / "car.yaml").write_text("safety: [{commands: [window], verdict: refuse}]")
    assert verdict("window.stop [d:车窗]停", profile=profile, seat="rear_left", model="sdjn") == "allow"


def test_a_makers_device_is_confirmed_when_moving_unless_it_is_for_comfort():
    asked = ("vehicle.on 开[d:尾翼]", "vehicle.on 开[d:冰箱]")
    assert [verdict(markup, profile="small-car", speed=50) for markup in asked] == ["confirm", "allow"]


@pytest.mark.parametrize(
    "edit",
    [{"celsius": 999}, {"celsius": "22"}, {"celsius": None, "level": 2}, {"extent": "huge"}, {"mode": "cool"}, {"seats": 5}, {"via": [1]}, {"relative": "x"}, {"route": "fastest"}, {"zone": []}],
)  # fmt: skip
def test_an_edited_context_is_refused(edit):
    record = json.loads(zlib.decompress(urlsafe_b64decode(say("temperature.set [o:二十二度]").context)))
    record["subjects"][0] |= edit
    with pytest.raises(InvalidRequestError, match="context"):
        say(
            "it.same [l:副驾=passenger]也要",
            context=urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode(),
        )
