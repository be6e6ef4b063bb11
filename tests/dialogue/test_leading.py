"""The second reading, led in by what the talk is about."""

import pytest
from turns import outcome, say

SCREEN, WARM = "screen_brightness.up [l:后排=rear][d:屏幕]亮点", "temperature.set [o:二十二度]"
GO, CALL = "navigation.go 导航去", "phone.call 打电话"


@pytest.mark.parametrize(
    ("before", "markup", "led", "expected"),
    [
        (SCREEN, "it.up/complaint 还是太暗", "screen_brightness.up/complaint [d:屏幕亮度]还是太暗", "screen_brightness.up zone=rear"),
        ("scene.set [m:宠物=pet]模式", "it.up 退出吧", "scene.off [d:情景模式]退出吧", "scene.off option=pet"),
        ("drive_mode.set [m:运动=sport]模式", "ac_mode.on 换成[m:舒适=comfort]", "drive_mode.set [d:驾驶模式]换成[m:舒适=comfort]", "drive_mode.set option=comfort"),
        ("ac_mode.on [m:内循环=recirculate]", "vehicle.off 好了关了", "ac_mode.off [m:内循环=recirculate]好了关了", "ac_mode.off mode=recirculate"),
        (GO, "other 西湖", "navigation.go 导航去[p:西湖]", "navigation.go destination=西湖"),
        (CALL, "music.play [a:张伟]", "phone.call 打电话给[c:张伟]", "phone.call contact=张伟"),
        ("sunroof.open 开[d:天窗]", "wiper.off 掉雨点了赶紧合上", "sunroof.close [d:天窗]掉雨点了赶紧合上", "sunroof.close"),
        ("seat_massage.on 开[d:按摩]", "it.up [d:力度]大[o:点]", "seat_massage.up [d:座椅按摩力度]大[o:点]", "seat_massage.up"),
        ("ambient_color.set [d:氛围灯颜色]调成", "chat 红的吧过年了", "ambient_color.set [d:氛围灯颜色][m:红=red]的吧过年了", "ambient_color.set option=red"),
        (GO, "place.save [m:公司=公司]", "navigation.go 导航去[p:公司]", "navigation.go destination=公司"),
        # The name alone must not make a request of what is none.
        ("seat_heat.off 关[d:加热]", "chat 好了", "seat_heat.on [d:座椅加热]好了", "chat"),
        ("wiper.on 开[d:雨刮]", "chat 这首歌太慢了", "wiper.up/complaint [d:雨刮]这首歌太慢了", "chat"),
        (WARM, "it.up/complaint 还是太暗", "temperature.up/complaint [d:温度]还是太暗", "unsupported"),
        (SCREEN, "vehicle.off 关上吧", "window.close 屏幕亮度关上吧", "unsupported"),
        ("window.open 开[d:窗]", "vehicle.off 先别关", "window.close [d:车窗]先别关", "unsupported"),
        ("window.open 开[d:窗]", "sunshade.close 把挡光的拉上", "window.close [d:车窗]把挡光的拉上", "sunshade.close"),
        (CALL, "chat 我想想", "phone.call 打电话给[c:我想想]", "chat"),
        ("door_lock.on 锁[d:车]", "it.off 关掉吧", "door_lock.on [d:门锁]关掉吧", "unsupported"),
        (WARM, "vehicle.on 让车飞起来", "temperature.up [d:温度]让车飞起来", "unsupported"),
        (CALL, "chat 红灯", "phone.call 打电话给[c:红灯]", "chat"),
        (CALL, "it.yes 好的", "phone.call 打电话给[c:好的]", "no_context"),
        (GO, "ac.on 打开[d:空调]", "navigation.go 导航去[p:打开空调]", "ac.on"),
    ],
)  # fmt: skip
def test_the_second_reading_stands_only_where_the_speakers_words_bear_it_out(before, markup, led, expected):
    assert outcome(say(markup, before, led=[led])) == expected


def test_the_result_holds_only_what_was_said():
    (clause,) = say("other 西湖吧", GO, led=["navigation.go 导航去[p:西湖]吧"]).clauses
    assert (clause.start, clause.end, clause.text) == (0, 3, "西湖吧")
    assert [(slot.start, slot.end, slot.text) for slot in clause.slots] == [(0, 2, "西湖")]


def test_only_the_caller_says_whom_to_call():
    asked, led = say(CALL, seat="driver"), ["phone.call 打电话给[c:妈妈]"]
    assert outcome(say("chat 妈妈", asked, led=led, seat="rear_left")) == "chat"
    assert outcome(say("chat 妈妈", asked, led=led, seat="driver", screen=["妈妈的歌单"])) == "phone.call contact=妈妈"


def test_giving_up_ends_the_question():
    assert outcome(say("chat 小胖", say("chat 不打了", CALL), led=["phone.call 打电话给[c:小胖]"])) == "chat"


def test_overheard_talk_is_never_led_in():
    assert outcome(say("chat 小胖", CALL, led=["phone.call 打电话给[c:小胖]"], overheard=True)) == "chat"


def test_a_follow_up_that_fits_two_devices_moves_neither():
    led = [
        "screen_brightness.down/complaint [d:屏幕亮度]太亮了",
        "ambient_brightness.down/complaint [d:氛围灯亮度]太亮了",
    ]
    result = say("it.down/complaint 太亮了", f"{SCREEN} ; ambient_brightness.up [d:氛围灯]亮点", led=led)
    assert (outcome(result), len(result.choices)) == ("incomplete", 2)


def test_a_no_is_never_led_into_the_command_that_it_declines():
    asked = say("child_lock.off 解开[d:儿童锁]", speed=30)
    led = ["child_lock.off [d:儿童锁]取消别听他的"]
    assert outcome(say("vehicle.off 取消别听他的", asked, led=led, speed=30)) == "unsupported"


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("ambient_light.on 打开[l:后排=rear][d:氛围灯]", "ambient_brightness.up zone=rear"),
        ("cluster_brightness.up [d:仪表盘]亮[o:一点]", "cluster_brightness.up"),
        ("ambient_light.off 关闭[d:氛围灯]", "screen_brightness.up"),
        ("ac.on 打开[d:空调]", "screen_brightness.up"),
    ],
)
def test_a_bare_brightness_is_that_of_the_turn_before(before, expected):
    assert outcome(say("screen_brightness.up [d:亮度]调高", before, speed=0)) == expected
