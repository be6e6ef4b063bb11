import pytest
from turns import outcome, say, seats

REFUSED = ["door.open 开[d:门]", "trunk.open 开[d:尾门]", "frunk.open 开[d:前备箱]", "mirror.close 收[d:后视镜]", "headlight.off 关[d:大灯]", "low_beam.off 关[d:近光]"]  # fmt: skip
CONFIRMED = ["door_lock.off 解[d:锁]", "child_lock.off 关[d:童锁]", "wiper.off 关[d:雨刮]", *(f"volume.set [d:音量][o:{top}]" for top in ("最大", "四十", "100%")), "volume.up [d:音量]加[o:四十]"]  # fmt: skip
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


@pytest.mark.parametrize("markup", ["door.close 关[d:门]", "window.open 开[d:窗]", "volume.set [d:音量][o:三十九]"])
def test_the_rest_is_allowed(markup):
    assert {verdict(markup, speed=speed, model="sdjn") for speed in (None, 120)} == {"allow"}


def test_a_refusal_spares_the_other_requests():
    assert outcome(say("trunk.open 开[d:尾门] ; ac.on 开[d:空调]", speed=50)) == "ac.on"


def test_a_profiles_rules_come_first_and_the_defaults_stay(tmp_path):
    (profile := tmp_path / "car.yaml").write_text("""safety:
      - {commands: [mirror.close], up_to: 10, verdict: allow}
      - {commands: [window.open zone=driver], speakers: [rear], verdict: refuse}""")
    fold, every = REFUSED[3], "window.open 开[l:所有=all][d:窗]"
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
    for before in (None, confirmed, say("it.no 取消", UNLOCK), say("chat 你好", UNLOCK)):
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
    assert [outcome(say(reply, REFUSED[1])) for reply in replies] == ["trunk.open", "trunk.open", "trunk.open?"]


def test_a_car_that_has_moved_off_refuses_after_all():
    assert outcome(say(YES, say(REFUSED[1]), speed=20)) == "refused"


def test_the_asker_or_the_driver_confirms_for_the_askers_seat():
    asked = say(REFUSED[0], seat="rear_left")
    assert [seats(say(YES, asked, seat=seat)) for seat in ("rear_left", "driver", "rear_right")] == [
        "rear_left",
        "rear_left",
        "",
    ]
