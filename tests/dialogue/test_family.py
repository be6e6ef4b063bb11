"""One context, whoever speaks."""

import pytest
from turns import outcome, say, seats

from car_nlu.dialogue.tokens import aged, rewritten
from car_nlu.text.situation import MAX_CONTEXT_CHARACTERS

HEAT, LIGHT, SONG = "seat_heat.on 开[d:座椅加热]", "reading_light.on 开[d:阅读灯]", "music.play 放[s:儿歌]"
UNLOCK, WEATHER = "door_lock.off 解锁[d:车门]", "weather.get [t:明天]下雨吗"
OFF, CONFIRM, FINE = "it.off 关掉吧", "it.yes 确认", "it.yes 好的"
DAD, MUM, SON = "driver", "passenger", "rear_left"


def talk(*turns, speed=30):
    """Each turn is a seat and its markup. It gives the last result."""
    result = None
    for seat, markup in turns:
        result = say(markup, result, seat=seat, speed=speed)
    return result


def test_each_seat_follows_up_its_own_subject():
    both = [(DAD, HEAT), (SON, LIGHT)]
    assert (outcome(last := talk(*both, (DAD, OFF))), seats(last)) == ("seat_heat.off", DAD)
    assert (outcome(last := talk(*both, (DAD, OFF), (SON, OFF))), seats(last)) == ("reading_light.off", SON)


@pytest.mark.parametrize(
    ("theirs", "markup", "expected"),
    [
        ((SON, LIGHT), OFF, "no_context"),
        ((DAD, "hud.on 开[d:抬头显示]"), OFF, "no_context"),
        ((SON, LIGHT), "it.off [l:左后=rear_left]的关掉", "reading_light.off zone=rear_left"),
        ((SON, LIGHT), "it.same 给我也来一个", "reading_light.on zone=speaker"),
        ((SON, SONG), OFF, "music.pause"),
        ((SON, "sunroof.open 开[d:天窗]"), OFF, "sunroof.close"),
        ((SON, "temperature.set 调一下[d:温度]"), OFF, "no_context"),
    ],
)
def test_another_seats_subject_counts_only_if_it_is_shared_or_pointed_at(theirs, markup, expected):
    assert outcome(talk(theirs, (MUM, markup))) == expected


def test_a_follow_up_that_misses_the_speakers_own_device_does_not_fall_to_anothers():
    turns = [(MUM, "leg_rest.move [d:腿托][w:升=up]起来"), (SON, "sunroof.open 开[d:天窗]"), (MUM, "it.off 收起来吧")]
    assert outcome(talk(*turns)) == "unsupported"


def test_me_too_is_about_the_others_request_and_not_the_speakers_own():
    assert (
        outcome(talk((MUM, HEAT), (SON, LIGHT), (MUM, "it.same [l:我=speaker]也要"))) == "reading_light.on zone=speaker"
    )


@pytest.mark.parametrize("aside", [WEATHER, "status.get [m:还有多远=distance]", "chat 今天真累", "other 现在几点"])
def test_an_aside_erases_nothing(aside):
    assert outcome(talk((DAD, HEAT), (DAD, aside), (DAD, OFF))) == "seat_heat.off"
    assert outcome(talk((DAD, UNLOCK), (DAD, aside), (DAD, CONFIRM))) == "door_lock.off"


@pytest.mark.parametrize(
    "unknown", ["other 打开客厅的灯", "vehicle.on 开[d:小桌板]", "window.close/question [d:窗]关了吗"]
)
def test_a_turn_about_something_unknown_ends_the_subject(unknown):
    assert outcome(talk((DAD, HEAT), (DAD, unknown), (DAD, OFF))) == "no_context"


def test_a_question_waits_through_other_peoples_turns():
    assert outcome(talk((DAD, UNLOCK), (SON, SONG), (MUM, FINE), (DAD, FINE))) == "door_lock.off"


def test_after_the_speakers_own_aside_only_an_explicit_yes_confirms():
    thanks = [(DAD, UNLOCK), (DAD, WEATHER), (DAD, FINE)]
    assert outcome(talk(*thanks)) == "no_context"
    assert outcome(talk(*thanks, (DAD, CONFIRM))) == "door_lock.off"


@pytest.mark.parametrize(
    "between",
    [(SON, "it.no 取消"), (SON, "chat 算了不下去了"), (DAD, "it.no 不行"), (DAD, CONFIRM), (MUM, "door_lock.on 锁[d:车]"), (MUM, "door_lock.off/prohibition 别解[d:锁]")],
)  # fmt: skip
def test_a_question_ends_when_it_is_answered_or_overtaken(between):
    assert outcome(talk((SON, UNLOCK), between, (DAD, CONFIRM))) == "no_context"


def test_the_driver_confirms_their_own_request_first():
    asked = [(DAD, "wiper.off 关[d:雨刮]"), (SON, UNLOCK), (DAD, CONFIRM)]
    assert outcome(talk(*asked)) == "wiper.off"
    assert outcome(talk(*asked, (DAD, CONFIRM))) == "door_lock.off"


def test_a_subject_lasts_eight_turns():
    assert outcome(talk((DAD, HEAT), *[(SON, WEATHER)] * 7, (DAD, OFF))) == "seat_heat.off"
    assert outcome(talk((DAD, HEAT), *[(SON, WEATHER)] * 8, (DAD, OFF))) == "no_context"


def test_each_turn_expires_at_its_own_time():
    later = say(LIGHT, seat=SON, context=aged(talk((DAD, UNLOCK)).context, 20))
    context = aged(later.context, 20)
    assert outcome(say(CONFIRM, seat=DAD, context=context)) == "no_context"
    assert outcome(say(OFF, seat=SON, context=context)) == "reading_light.off"


def test_a_bare_stop_is_for_what_last_moved_and_the_talk_stays_with_it():
    moved = [(MUM, "window.open 开[l:后排=rear][d:窗]"), (SON, SONG), (MUM, "chat 停")]
    assert outcome(talk(*moved)) == "window.stop"
    assert outcome(talk(*moved, (MUM, "it.off 关上吧"))) == "window.close zone=rear"


def test_a_door_is_remembered_past_another_request():
    turns = [(DAD, "door.open 开[l:右后=rear_right][d:门]"), (DAD, SONG), (DAD, "door.close 关[d:门]")]
    assert seats(talk(*turns, speed=0)) == "rear_right"


@pytest.mark.parametrize(
    ("answer", "expected"), [("it.pick [o:第二]个", "window.close"), ("vehicle 座椅加热", "seat_heat.off")]
)
def test_an_unclear_follow_up_offers_choices_and_takes_a_bare_answer(answer, expected):
    unclear = [(DAD, f"{HEAT} ; window.open 开[d:窗]"), (DAD, OFF)]
    assert [choice.notation for choice in talk(*unclear).choices] == ["seat_heat.off", "window.close"]
    assert outcome(talk(*unclear, (DAD, answer))) == expected


def test_a_context_stays_within_its_limit():
    many = " ; ".join(["window.open 开[l:主副驾=driver+passenger][d:窗]", UNLOCK, HEAT, LIGHT] * 12)
    assert 0 < len(talk(*[(seat, many) for seat in (DAD, MUM, SON) * 4]).context) <= MAX_CONTEXT_CHARACTERS


def test_redaction_reaches_the_earlier_turns():
    context = talk((DAD, UNLOCK), (SON, SONG)).context
    assert outcome(say(CONFIRM, seat=DAD, context=rewritten(context, lambda _: []))) == "no_context"


def test_a_cry_stops_all_that_has_moved_and_a_stop_what_last_did():
    moved = [(DAD, "sunroof.close 关[d:天窗]"), (MUM, "seat.move [d:座椅]往[w:后=backward]"), (SON, "window.open 开[l:主驾=driver][d:窗]")]  # fmt: skip
    assert outcome(talk(*moved, (SON, "chat 夹到手了"))) == "seat.stop; sunroof.stop"
    assert outcome(talk(*moved, (SON, "chat 停"))) == "seat.stop"  # The window still awaits the driver's yes.


def test_after_a_stop_the_speaker_goes_on_with_their_own_window():
    turns = [(SON, "window.open 开[d:窗]"), (DAD, "window.open 开[l:主驾=driver][d:窗]"), (SON, "chat 停"), (SON, OFF)]
    assert seats(talk(*turns)) == SON


def test_a_spoken_zone_comes_before_a_remembered_one():
    both = "seat_heat.off 关闭[l:副驾=passenger][d:座椅加热] ; +window.close 和[d:车窗]"
    assert seats(talk((DAD, "window.open 开[l:左后=rear_left][d:窗]"), (DAD, both))) == "passenger passenger"


def test_me_too_after_something_unknown_asks_for_nothing():
    assert (
        outcome(talk((DAD, HEAT), (DAD, "vehicle.on 开[d:小桌板]"), (MUM, "it.same [l:我=speaker]也要")))
        == "no_context"
    )


def test_the_driver_confirms_anothers_request_with_its_verb():
    assert outcome(talk((SON, "door.open 开[d:门]"), (DAD, "it.on 打开吧"), speed=None)) == "door.open zone=rear_left"


def test_a_door_that_was_stopped_is_the_one_to_shut():
    turns = [(DAD, "door.close 关[l:左后=rear_left][d:门]"), (SON, "chat 停"), (DAD, "door.close 关[d:门]")]
    assert seats(talk(*turns)) == SON


@pytest.mark.parametrize("mood", ["question", "condition"])
def test_shutting_is_for_the_door_that_was_last_named(mood):
    assert (
        outcome(say("door.close 关[d:门]", f"door.open/{mood} [l:右后=rear_right][d:门]开"))
        == "door.close zone=rear_right"
    )


def test_a_request_that_was_missed_keeps_its_follow_up_off_anothers_device():
    missed = say("vehicle.on 打开[d:小桌板]", seat="passenger")
    other = say("scene.set [m:哨兵=sentry]模式", missed, seat="driver")
    assert outcome(say("it.off 关掉吧", other, seat="passenger")) == "no_context"


@pytest.mark.parametrize(
    ("before", "markup", "expected"),
    [
        ("window.open [l:副驾=passenger][d:窗]开[o:三成]", "it.on [l:全=all]开吧", "window.open zone=passenger"),
        ("window.open 开[l:副驾=passenger][d:窗]", "it.on [l:全=all]开吧", "window.open zone=all"),
        (
            "reading_light.on 开[l:左后=rear_left][d:阅读灯]",
            "cabin_light.off [d:灯]关了吧",
            "reading_light.off zone=rear_left",
        ),
        ("fog_light.on 开[d:雾灯]", "cabin_light.off [d:灯]关了吧", "cabin_light.off"),
        ("ac_mode.on [l:后排=rear][m:暖风=heat]", "ac_mode.on 改成[m:吹脚=feet]", "ac_mode.on zone=rear mode=feet"),
        ("sunshade.close 关[d:遮阳帘]", "it.on [r:再]打开吧", "sunshade.open"),
        ("sunshade.open 开[d:遮阳帘]", "it.on [r:再]开开", "sunshade.open extent=little relative=true"),
    ],
)
def test_the_last_turn_settles_a_short_word(before, markup, expected):
    assert outcome(say(markup, before)) == expected


def test_a_plain_yes_confirms_whatever_the_model_makes_of_it():
    asked = say("door_lock.off 解锁", speed=30)
    assert outcome(say("chat 没问题", asked, speed=30)) == "door_lock.off"
    assert outcome(say("chat 没问题", "ac.on 开[d:空调]", speed=30)) == "chat"
