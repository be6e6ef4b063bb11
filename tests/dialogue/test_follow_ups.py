import pytest
from turns import outcome, say, seats

from car_nlu import InvalidRequestError, Names, Seat, Situation
from car_nlu.dialogue.tokens import aged, timeless
from car_nlu.service.messages import to_response

WARM, HEAT = "temperature.set [l:副驾=passenger][o:二十二度]", "seat_heat.set [d:座椅加热][o:二挡]"
WINDOW, AC = "window.open [d:窗]开[o:一半]", "ac.on 开[d:空调]"
SEAT = "seat.move [l:副驾=passenger][d:座椅]往[w:后=backward]"
DOOR = "door.open 打开[l:右后=rear_right][d:门]"
HIGHER, LARGER, OFF = "it.up [r:再][w:高][o:一点]", "it.up [r:再][w:大][o:一点]", "it.off 关掉吧"
TOO, TO_24, MORE = "it.same [l:后排=rear]也要", "it.set 改成[o:二十四]", "it.same [r:再]来[o:一点]"


@pytest.mark.parametrize(
    ("before", "markup", "expected"),
    [
        (WARM, HIGHER, "temperature.up zone=passenger"),
        (WARM, TO_24, "temperature.set zone=passenger celsius=24"),
        (WARM, "temperature.set 改成[o:二十四度]", "temperature.set zone=passenger celsius=24"),
        (WARM, "temperature.set [d:温度][o:二十四度]", "temperature.set celsius=24"),
        (WARM, TOO, "temperature.set zone=rear celsius=22"),
        (WARM, OFF, "ac.off zone=passenger"),
        (WARM, "it.up [r:再][w:亮][o:一点]", "unsupported"),
        (WARM, MORE, "unsupported"),
        (HEAT, OFF, "seat_heat.off"),
        (HEAT, "it.no 不用了关掉", "seat_heat.off"),
        (f"fan.down [l:后排=rear][d:风]小点 ; {WARM}", "fan.down [d:风][r:再]小点", "fan.down zone=rear"),
        (HEAT, TO_24, "out_of_range"),
        (HEAT, "temperature.up [r:再]热[o:一点]", "seat_heat.up"),
        (HEAT, "temperature.set [o:二十四度]", "temperature.set celsius=24"),
        (WINDOW, HIGHER, "window.close extent=little relative=true"),
        (WINDOW, "it.up [w:升]上去", "window.close"),
        (WINDOW, "it.back 过了退回去[o:一点]", "window.close extent=little relative=true"),
        (SEAT, "it.move [r:再]往[w:前=forward][o:一点]", "seat.move zone=passenger direction=forward"),
        (SEAT, "it.up 往[w:上][o:一点]", "seat.move zone=passenger direction=up"),
        (SEAT, MORE, "seat.move zone=passenger direction=backward"),
        (SEAT, "it.back 过了", "seat.move zone=passenger direction=forward"),
        (WARM, "it.move 往[w:前=forward]", "unsupported"),
        (WARM, "it.back 过了", "unsupported"),
        (HEAT, "temperature.down/complaint 太烫了", "seat_heat.down"),
        (HEAT, "temperature.down/complaint 车里太热了", "temperature.down"),
        (HEAT, "temperature.up/complaint 有点冷", "temperature.up"),
        (HEAT, "temperature.up/complaint 还是冷", "seat_heat.up"),
        ("navigation_volume.up [d:导航音量]大点", "volume.down/complaint 太响了", "navigation_volume.down"),
        (DOOR, "door.close 关[d:门]", "door.close zone=rear_right"),
        (DOOR, "door.close 关[l:主驾=driver][d:门]", "door.close zone=driver"),
        (DOOR, "door.open 开[d:门]", "door.open?"),
        (DOOR, "window.close 关[d:窗]", "window.close"),
        ("window.close 关[l:后排=rear][d:窗]", "window.open 开[d:窗]", "window.open"),
        ("door_lock.off 解锁[l:右后=rear_right][d:门]", "door_lock.on 锁[d:车]", "door_lock.on"),
        ("radio.play 听[q:新闻]", "music.next 下一个", "radio.next"),
        ("radio.play 听[q:新闻]", "music.next 下一首", "music.next"),
        ("ambient_color.set [l:后排=rear][d:灯][m:红色=red]", "music.next 换一个", "ambient_color.next zone=rear"),
        (WINDOW, LARGER, "window.open extent=little relative=true"),
        (WINDOW, MORE, "window.open extent=little relative=true"),
        (WINDOW, TOO, "window.open zone=rear percent=50"),
        (WINDOW, "it.set 改成[o:百分之三十]", "window.open percent=30"),
        (WINDOW, "it.set [o:最高]", "unsure"),
        ("window.close 关[o:一点]", "it.set 改成[o:百分之二十]", "window.open percent=20"),
        ("window.close 关[l:后排=rear][d:窗]", "it.on [l:左边=left]的打开", "window.open zone=rear_left"),
        ("window.close 关[l:后排=rear][d:窗]", "it.on [l:都=all]打开", "window.open zone=rear"),
        ("door.close 关[d:门]", "it.set [o:一半]", "unsupported"),
        ("ac_mode.on [l:后排=rear][m:吹脚=feet]", "ac_mode.on 开[m:除雾=defrost]", "ac_mode.on mode=defrost"),
        ("seat_heat.off 关[d:加热]", "temperature.up [r:再]热[o:一点]", "temperature.up"),
        (HEAT, "temperature.set 调到[o:二十二]", "temperature.set celsius=22"),
        ("window.open 开[d:窗] ; window.open [l:副驾=passenger][d:窗]也开", OFF, "incomplete"),
        (AC, HIGHER, "temperature.up"),
        (AC, LARGER, "fan.up"),
        (AC, "it.set [o:三挡]", "fan.set level=3"),
        (f"{AC} ; +temperature.set [o:二十度]", OFF, "ac.off"),
        ("ac_mode.on [m:吹脸=face][m:吹脚=feet]", OFF, "ac_mode.off mode=face; ac_mode.off mode=feet"),
        ("music.play 放[s:某歌]", LARGER, "volume.up"),
        ("music.play 放[s:某歌]", OFF, "music.pause"),
        ("door_lock.on 锁[d:车]", OFF, "unsupported"),
        ("trunk.close 关[d:尾门]", TOO, "unsupported"),
        (f"{HEAT} ; {WINDOW}", OFF, "incomplete"),
        (f"{HEAT} ; vehicle.on 开[d:蓝牙]", OFF, "no_context"),
        (HEAT, f"vehicle.on 开[d:蓝牙] ; {OFF}", "unsupported; no_context"),
        ("temperature.set 调一下[l:副驾=passenger][d:温度]", TO_24, "temperature.set zone=passenger celsius=24"),
    ],
)
def test_follows_the_turn_before(before, markup, expected):
    assert outcome(say(markup, before)) == expected


@pytest.mark.parametrize("markup", [HIGHER, TOO, OFF, TO_24])
def test_makes_no_command_without_a_live_context_of_this_car(markup):
    context = say(WARM).context
    assert say(markup, context=aged(context, 29)).commands
    for stale in ("", aged(context, 31), aged(context, -60), say(WARM, profile="small-car").context):
        assert outcome(say(markup, context=stale)) == "no_context"


def test_a_withheld_follow_up_keeps_the_subject():
    assert outcome(say(OFF, say("it.off/prohibition 先别关", HEAT))) == "seat_heat.off"


def test_follow_ups_chain():
    assert outcome(say(OFF, say(TOO, HEAT))) == "seat_heat.off zone=rear"


def test_another_speakers_own_request_is_for_their_own_seat():
    assert seats(say("temperature.set [o:二十六度]", say(WARM, seat="passenger"), seat="driver")) == "driver"


@pytest.mark.parametrize(
    ("markup", "missing"),
    [("temperature.set 调一下[d:温度]", "amount"), ("ac_mode.on 换个模式", "mode"), ("navigation.go 导航去", "place")],
)
def test_says_what_is_missing(markup, missing):
    (clause,) = say(markup).clauses
    assert (clause.reason, clause.missing) == ("incomplete", missing)


@pytest.mark.parametrize(("spoken", "number"), [("第二", 2), ("第12", 12), ("最后一", -1), ("最后", -1), ("倒数第二", -2), ("那", None)])  # fmt: skip
def test_a_selection(spoken, number):
    result = say(f"it.pick [o:{spoken}]个")
    assert (result.selection, outcome(result)) == (number, "selection" if number else "unsure")


def test_partial_text_makes_no_command_and_keeps_the_context():
    before = say(WARM)
    result = say("trunk.open 打开[d:后备箱]", before, partial=True)
    assert (outcome(result), result.clauses[0].target, result.context) == ("partial", "trunk", before.context)
    assert say("it.pick [o:第二]个", partial=True).selection is None


def test_an_overheard_complaint_makes_no_command_and_chatter_keeps_the_context():
    assert outcome(say("temperature.up/complaint 好冷", overheard=True)) == "overheard"
    assert outcome(say(OFF, say("chat 你吃了吗", HEAT, overheard=True))) == "seat_heat.off"


def test_a_context_that_is_cut_anywhere_is_refused():
    context = timeless(say(WARM).context)  # With its time, its length changes from run to run.
    for cut in range(1, len(context) - 7):
        for part in (context[:cut], context[cut:]):
            with pytest.raises(InvalidRequestError, match="context"):
                say(OFF, context=part)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Situation(seat="roof"),
        lambda: Situation(speed=float("nan")),
        lambda: Situation(speed="30"),
        lambda: Situation(context=None),
        lambda: Names(places=["某地"] * 301),
        lambda: Names(singers=["名" * 65]),
        lambda: Names(titles="一个字符串"),
    ],
)
def test_a_situation_past_its_limits_is_refused(make):
    with pytest.raises(InvalidRequestError):
        make()


@pytest.mark.parametrize("seat", [None, *Seat])
@pytest.mark.parametrize("asked", ["seat_heat.on 开[d:加热]", "fan.set 调一下[l:后排=rear][d:风量]", "fan.set [l:第五排=other][d:风量][o:九十]", "vehicle.on 开[d:小桌板]"])  # fmt: skip
def test_whatever_context_is_given_can_be_sent_back(asked, seat, tmp_path):
    (profile := tmp_path / "car.yaml").write_text(
        "targets: {seat_heat: {zones: [rear]}, fan: {zones: [front]}}\n"
        "devices: {table: {kind: switch, names: [小桌板], zones: [rear, third_row]}}"
    )
    confirmed = say("it.yes 确认", say(asked, seat=seat, profile=profile), seat="driver", profile=profile)
    assert to_response(say("it.off 关掉吧", confirmed, seat=seat, profile=profile)).clauses
    assert len(to_response(confirmed).commands) == len(confirmed.commands)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("music.play 帮我放一首[s:某歌]", "music.play song=某歌"),
        ("navigation.go 导航去[p:机场]", "navigation.go destination=机场"),
        ("navigation.go 我要去[p:机场]", "navigation.go destination=机场"),
        ("phone.call 给[c:妈妈]打电话", "phone.call contact=妈妈"),
        ("navigation.go 下周咱们去[p:机场]", "overheard"),
        ("music.play [a:某人]的歌", "overheard"),
    ],
)
def test_an_overheard_name_needs_a_plain_request(markup, expected):
    assert outcome(say(markup, overheard=True)) == expected
