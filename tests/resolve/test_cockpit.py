"""The functions beyond the climate and the body, from labelled clauses."""

import pytest
from turns import outcome, say, seats

from car_nlu import Situation
from car_nlu.pipeline.turn import Turn
from car_nlu.resolve.measures import read_frequency, read_phone_number, read_seconds
from car_nlu.text.clauses import Clause, Domain, Mood
from car_nlu.text.reading import Reading, Thresholds
from car_nlu.vehicle.profile_file import read_profile


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("seat.move [d:座椅]调到[o:最][w:后=backward]", "seat.move direction=backward extent=max"),
        ("seat.move [d:座椅][w:升高=up][o:百分之二十]", "seat.move direction=up percent=20"),
        ("seat.move [d:座椅]往[w:前=backward]", "unsupported"),
        ("seat.move/complaint [d:座椅]太靠[w:前=backward]了", "seat.move direction=backward"),
        ("seat.move [d:座椅]往[w:左=left]", "unsupported"),
        ("seat.move [d:座椅]往[w:后=backward][o:五厘米]", "unsure"),
        ("seat.move 别把[d:座椅]往[w:后=backward]调", "prohibition"),
        ("seat.move 调一下[d:座椅]", "incomplete"),
        ("backrest.move [d:靠背]往[w:下=backward]", "backrest.move direction=backward"),
        ("backrest.move [d:座椅][w:放平=backward]", "backrest.move direction=backward extent=max"),
        ("backrest.move [d:座椅][w:放倒=backward][o:一点]", "backrest.move direction=backward"),
        ("backrest.move [d:靠背]别动了", "backrest.stop"),
        ("seat_heat.on [l:三排左=third_left][d:座椅加热]打开", "seat_heat.on zone=third_left"),
        ("seat_heat.on [l:最后一排=last_row][d:座椅加热]打开", "seat_heat.on zone=third_row"),
        ("seat_massage.on 打开[d:腰部按摩]", "seat_massage.on"),
        ("screen_brightness.set [d:亮度][o:六十]", "screen_brightness.set percent=60"),
        ("screen_brightness.set [d:亮度][o:六挡]", "screen_brightness.set level=6"),
        ("screen_brightness.set [d:亮度][o:十二挡]", "out_of_range"),
        ("ambient_brightness.down [d:氛围灯]调到[o:最暗]", "ambient_brightness.set extent=min"),
        ("ambient_color.set [d:氛围灯]换成[m:金色=other]", "unsupported"),
        ("drive_mode.set [d:转向模式]换成[m:运动=sport]", "unsupported"),
        ("wiper.set [d:雨刮][o:最快]", "wiper.set extent=max"),
        ("wheel_heat.on 打开[d:方向盘加热][o:二挡]", "wheel_heat.set level=2"),
        ("music.rewind 倒回去[o:一点]", "music.rewind"),
        ("favorites.remove 取消收藏", "favorites.remove"),
        ("radio.play 调频[o:三十]", "unsupported"),
        ("phone.call 打电话", "incomplete"),
        ("phone.call 打给[c:他]", "unsure"),
        ("seat_heat.on 开[l:付驾=driver][d:加热]", "unsure"),
        ("seat.move [d:座椅]降到[o:最低]", "seat.move direction=down extent=max"),
        ("music.pause 关闭[q:蓝牙]音乐", "music.pause"),
        ("music.next 换一首[q:英文]歌", "unsupported"),
        ("status.get/question [m:胎压=tyre_pressure]高吗", "status.get item=tyre_pressure"),
        ("temperature.up/complaint 不够冷", "temperature.down"),
        ("temperature.up/complaint [l:后排=rear]好闷", "ac_mode.on zone=rear mode=fresh_air"),
        ("ac_mode.on [d:温度]改成[m:各调各的=sync]", "unsure"),
        ("seat_heat.up [l:左后=rear_left]那个座 ; seat_heat.up [d:加热]调高", "seat_heat.up zone=rear_left"),
        ("fan.down [l:后排=rear][d:风量]减[o:两挡] ; fan.down 吹得头疼", "fan.down zone=rear level=2"),
        ("fan.down [l:后排=rear][d:风量]小[o:点] ; fan.set 调到[o:一挡]", "fan.set zone=rear level=1"),
        ("window.close/question [l:右后=rear_right][d:窗]关了吗 ; window.close 关一下", "window.close zone=rear_right"),
        ("sunroof.open 播放《打开[d:天窗]》", "unsure"),
        ("phone.call 别给[c:老板]打电话", "prohibition"),
        ("phone.call 十分钟后给[c:老板]打电话", "condition"),
        ("phone.call 我给[c:老板]打过电话了吗", "question"),
        ("app.open 打开[e:车窗设置]", "app.open name=车窗设置"),
        ("place.save 这里存成[m:单位=公司]", "place.save name=公司"),
        ("place.save 收藏这个地点", "place.save"),
        ("weather.get [t:明天]要不要加衣服", "weather.get time=明天"),
        ("status.get 看看[m:电量=battery]和[m:胎压=tyre_pressure]", "status.get item=battery; status.get item=tyre_pressure"),
    ],
)  # fmt: skip
def test_makes_the_command_or_says_why_not(markup, expected):
    assert outcome(say(markup, speed=0)) == expected


@pytest.mark.parametrize(
    ("markup", "seat", "parked", "moving"),
    [
        ("seat.move [d:座椅]往[w:前=forward]", "driver", "allow", "confirm"),
        ("seat.move [d:座椅]往[w:前=forward]", "passenger", "allow", "allow"),
        ("seat.move [d:座椅]往[w:后=backward][o:到底]", "driver", "allow", "refused"),
        ("backrest.move [l:主驾=driver][d:座椅][w:放倒=backward]", "passenger", "allow", "refused"),
        ("backrest.move [l:副驾=passenger][d:座椅][w:放倒=backward]", "driver", "allow", "allow"),
        ("scene.set [m:影院=cinema]模式", "driver", "allow", "refused"),
        ("scene.off 退出[m:影院=cinema]模式", "driver", "allow", "allow"),
        ("scene.set [m:宠物=pet]模式", "driver", "allow", "allow"),
        ("drive_mode.set [m:运动=sport]模式", "driver", "allow", "allow"),
        ("drive_mode.set [m:运动=sport]模式", "rear_left", "allow", "confirm"),
        ("hud.off 关闭[d:抬头显示]", "passenger", "allow", "confirm"),
        ("window_lock.off 解除[d:车窗锁]", "rear_right", "confirm", "confirm"),
        ("navigation_volume.set [d:导航音量][o:最大]", "driver", "allow", "confirm"),
    ],
)
def test_the_default_policy(markup, seat, parked, moving):
    results = [say(markup, seat=seat, speed=speed) for speed in (0, 60)]
    assert [one.commands[0].verdict if one.commands else one.clauses[0].reason for one in results] == [parked, moving]


@pytest.mark.parametrize(("overheard", "expected"), [(False, "music.next"), (True, "chat")])
def test_a_listed_word_alone_settles_what_the_model_is_unsure_of(overheard, expected):
    clause = Clause(0, 3, "下一个", "none", "other", mood=Mood.CHAT, domain=Domain.CHAT, confidence=0.4)
    turn = Turn("下一个", Situation(overheard=overheard), read_profile(None))
    assert outcome(turn.answer(lambda _: Reading("hpif", Thresholds(0.8, 0.8), (clause,), (), ""))) == expected


def test_the_last_row_of_a_small_car_is_its_second():
    assert seats(say("window.open 打开[l:最后一排=last_row][d:车窗]", profile="small-car")) == "rear_left rear_right"


@pytest.mark.parametrize(
    "markup",
    ["chat 救命啊", "music.play [s:救命]", "other 我们出车祸了", "vehicle 车起火了快报警", "emergency 我爸晕过去了"],
)
def test_a_cry_for_help_is_an_emergency_whatever_the_model_read(markup):
    result = say(markup)
    assert (result.commands, result.clauses[0].domain) == ((), "emergency")


def test_a_cry_for_help_also_stops_what_is_moving_and_a_title_is_no_cry():
    result = say("chat 救命", "window.close 关闭[d:车窗]")
    assert (outcome(result), result.clauses[0].domain) == ("window.stop", "emergency")
    assert outcome(say("music.play 播放[s:救命]")) == "music.play song=救命"


@pytest.mark.parametrize(
    ("read", "spoken", "value"),
    [
        (read_seconds, "三十秒", 30),
        (read_seconds, "一分半", 90),
        (read_seconds, "两分零五秒", 125),
        (read_seconds, "半分钟", 30),
        (read_seconds, "半个小时", 1800),
        (read_seconds, "一个半小时", 5400),
        (read_seconds, "10min", 600),
        (read_seconds, "两三分钟", None),
        (read_seconds, "一半", None),
        (read_frequency, "一零三点九", 103.9),
        (read_frequency, "fm88.7兆赫", 88.7),
        (read_frequency, "九七四", 97.4),
        (read_frequency, "639", 639),
        (read_frequency, "三百", None),
        (read_phone_number, "幺二零", "120"),
        (read_phone_number, "010,12345", "01012345"),
        (read_phone_number, "幺三八四个八", None),
    ],
)
def test_reads_numbers_that_are_no_level(read, spoken, value):
    assert read(spoken) == value
