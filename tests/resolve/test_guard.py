"""The guard, on readings as wrong as a model's can be, and on both shipped models."""

import re

import pytest
from turns import outcome, say, seats

from car_nlu import Parser
from car_nlu.resolve.outline import guard_table, pattern

MISREAD = {
    "hazard_light.on 开[d:双闪]是为了提醒别人": "report",
    "seat_vent.on 难怪他老开[d:座椅通风]": "report",
    "ac_mode.on 现在是[m:内循环=recirculate] ; ac_mode.on 还是[m:外循环=fresh_air]": "question; question",
    "sunroof.open 不方便开[d:天窗]": "prohibition",
    "window.open 开[d:窗]不安全": "prohibition",
    "wiper.off 不是让你关[d:雨刮]": "prohibition",
    "ac_mode.on 把堵车就切[m:内循环=recirculate]的开关打开": "unsupported",
    "temperature.set [d:空调]默认开[o:二十度]": "unsupported",
    "cabin_light.on 打开手套箱里的[d:照明灯]": "unsupported",
    "high_beam.on [d:远光]闪三下": "unsupported",
    "fog_light.on 打开车尾的[d:雾灯]": "unsure",
    "screen.off 副驾下车了他的[d:屏幕]关掉": "unsure",
    "temperature.up [d:空调]吹得不够凉": "unsure",
    "seat_massage.down 给我[d:按摩]放松放松": "unsure",
    "door.open/report 到学校门口停一下": "report",
    "scene.set [m:露营模式=camping]说白了就是一直供电": "report",
    "window.open 闺女又把[d:车窗]打开了": "report",
    "phone.call 刚刚拨给了[c:老周]": "report",
    "fog_light.off 对面那辆车亮着[d:雾灯]停着": "report",
    "seat.move [d:座椅]向[w:后=backward]旋转": "unsupported",
    # A change of mind
    "phone.hang_up 挂掉说错了接听": "corrected",
    "phone.answer 接吧算了还是挂了": "corrected",
    "trunk.open 打开[d:后备箱] ; trunk.close 嗯还是关上吧": "trunk.close",
    "ac.off [d:空调]关了 ; ~ac.off 哦不开着": "corrected; unsure",
    "door_lock.off 解锁 ; door_lock.on [d:车门] ; ~door_lock.on 不对锁上": "door_lock.on",
    # An amount before its device
    "temperature.set [d:空调]开到[o:最低] ; fan.set [d:风量] ; +temperature.set 和[o:最高][d:温度]": "temperature.set extent=max",
    "temperature.set [d:空调][o:最高] ; temperature.set [d:温度][o:最低][d:风]": "temperature.set extent=max",
    # A stop
    "window.close [d:车窗]夹到手了": "window.stop",
    "chat 孩子的手被后排车窗夹住了": "window.stop zone=rear",
    "sunroof.close 停止关闭[d:天窗]": "sunroof.stop",
    "window.close/prohibition [d:车窗]别再往上升了": "window.stop",
    "window.open [d:窗户]降到这儿就行": "window.stop",
    "window.close [l:第五排=other][d:车窗]停": "window.stop",
    "music.pause 暂停 ; window.close 关[d:窗]": "window.stop",
    "window.close 关[d:窗] ; chat 哎停停停 ; ac.on 开[d:空调]": "window.stop; ac.on",
    "sunroof.close [d:天窗] ; +sunshade.close 和[d:遮阳帘]都停下": "sunroof.stop; sunshade.stop",
    "vehicle.off [d:尾门]压着人了": "trunk.stop",
    "chat 窗户挤手了": "window.stop",
    "window.open [d:车窗]夹到手了快打开": "window.stop; window.open",
    # A lock
    "door_lock.on 打开[d:门锁]": "door_lock.off",
    "door_lock.off 把[d:车门锁]关上": "door_lock.on",
    "door_lock.off 锁上[d:车门]": "unsure",
    "child_lock.on 解开[d:儿童锁]": "unsure",
    # A negation
    "headlight.off 取消关闭[d:大灯]": "prohibition",
    "window.open 唔好开[d:窗]": "prohibition",
    "window.open 别开[d:窗] ; +sunroof.open 和[d:天窗]": "prohibition; prohibition",
    "window.open 别关[d:窗]": "prohibition",
    "door_lock.off 别解锁了": "prohibition",
    "trunk.open 开[d:后备箱] ; chat 就免了吧": "prohibition; chat",
    "ac.off 关[d:空调]可不行": "prohibition",
    "window.open 打开[d:车窗]但[l:不是主驾的=driver]": "prohibition",
    "frunk.open 开[d:前备箱] ; trunk.open 不对[d:尾箱]": "corrected; unsure",
    "window.open 关上[d:车窗]": "unsure",
    "sunroof.close [d:天窗]先包关": "prohibition",
    "sunroof.open 母汤开[d:天窗]啦": "prohibition",
    "window.close 关上[d:车窗] ; +door_lock.off 和[d:门锁]": "window.close",
    # A question with no question word
    "sunroof.open 吹风好还是开[d:天窗]好": "question",
    "seat_vent.on 我这款带不带[d:座椅通风]": "question",
    "sunroof.open 天气正好还是开[d:天窗]好": "sunroof.open",
    # A warning to whoever does it
    "door.open 开[d:车门]留神旁边的自行车": "prohibition",
    "trunk.open 开[d:尾门]要先看后头": "prohibition",
    "window.open 注意[d:车窗]打开": "window.open",
    # More than the reading holds
    "fan.up [d:风量]要多大有多大": "unsure",
    "sunroof.open 开[d:天窗] ; sunroof.open/condition 得过十分钟": "condition; condition",
    "high_beam.on 啥情况下需要开[d:远光灯]": "question",
    "vehicle.choose [d:遥控]改成[m:单击=other] ; trunk.open 只开[d:尾门]": "unsupported; unsure",
    "door_lock.off 解锁 ; door_lock.off [l:左后=driver]那个[d:门]": "unsure; unsure",
    "window.open 除开[l:副驾=passenger][d:车窗]": "unsure",
    "door_lock.off [d:门][l:都=all]解锁 ; door.close [x:右后=rear_right][d:门]例外": "unsure; unsure",
    "window.close [l:前排=front][d:窗]关上[l:左边=left]的留着": "unsure",
    "door.open [l:右后=driver][d:门]加个 ; child_lock.on [d:儿童锁]": "unsure; unsure",
    # A zone or a mode that belongs to something else
    "window.close [l:后排=rear]喊冷把[l:主驾=driver][d:车窗]关上": "unsure",
    "window.open [l:所有=all][d:车窗]打开包括[x:右后=rear_right]": "unsure",
    "ac.on 开[d:空调] ; window.close [l:后排=rear]的把[d:窗户]关了": "unsure; unsure",
    "ac_mode.on 将[m:内循环=recirculate]替换为[m:外循环=fresh_air]": "unsure",
    "fog_light.on [d:雾灯]开一下 ; fog_light.on 开[l:后面=rear]的就行": "fog_light.on zone=rear",
    "window.open [d:窗户]降下来 ; window.open 是[l:副驾=driver]那一扇哈哈": "unsure; unsure",
    "phone 回复小李 ; ac.off 我把[d:空调]关掉": "unsupported; report",
    "navigation.go 去[p:西湖]不经过[v:文一路]": "prohibition",
    "ac.on [x:右半边=right]的[d:空调][l:全=all]打开": "unsure",
    "window.close 除了[x:副驾=passenger]的[d:窗][l:其他=rest]都别动把它关上": "prohibition",
    "child_lock.on 右后门上一下[d:童锁]": "unsure",
    "window.close [d:窗户]关得严严的好难受": "unsure",
    "trunk.open 开[d:尾门] ; trunk.open/condition 不过要等停好再开": "corrected; condition",
    "ac.off [d:空调]除了 ; ac.off [l:主驾=driver]都关掉": "unsure; unsure",
    "window_lock.off 是谁把[d:车窗锁]给解了": "question",
    "headlight.on [d:车灯]打开 ; position_light.on [d:示宽灯]就够了": "position_light.on",
    "door_lock.off [d:门][l:都=all]解锁 ; door.open/prohibition [l:右后=rear_right][d:门]别解": "unsure; prohibition",
    "sunroof.open [d:天窗]回头再开": "condition",
    "vehicle.on [d:8:15] ; ac.on 再开[d:空调]": "unsupported; condition",
    "window.close 昨天把[d:窗]忘关了": "report",
    "door.open 回复他我到了快开[d:门]": "report",
    "phone 发短信说把窗关上 ; door_lock.on 再锁车": "unsupported; report",
    # Another function of the same part
    "trunk.close [d:尾门]自己抬起来的功能关掉": "unsupported",
    "screen.on 我来操作[l:后排=rear][d:屏]": "unsupported",
    # An exception, a question, a delay, a report
    "sunroof.open [d:天窗]等等再开": "condition",
    "window.open 打开[l:所有=all][d:车窗] ; +window.open 跳过[l:左后=rear_left]": "unsure; unsure",
    "door.open [d:车门]啷个打开": "question",
    "window.close [d:车窗]关好了吗": "question",
    "chat 10min ; window.open 后打开[d:车窗]": "chat; condition",
    "trunk.open 到家以后打开[d:后备箱]": "condition",
    "ac.on 18:30打开[d:空调]": "condition",
    "vehicle [o:18:30] ; ac.on 打开[d:空调]": "unsupported; condition",
    "vehicle.off [l:右后=rear_right][d:车门] ; child_lock.off [d:儿童锁]关掉": "unsupported; unsure",
    "ac.on 七点半帮我把[d:空调]打开": "condition",
    "ac.on 打开[d:空调]还有把[l:副驾=passenger]的": "unsure",
    "door_lock.on 开一下[l:右后=rear_right][d:门]的锁": "door_lock.off zone=rear_right",
    "sunroof.open 已为您打开[d:天窗]": "report",
    "temperature.up/complaint 不够冷": "temperature.down",
    # A name that was cut in two, and a list with one verb
    "vehicle.off 断开[d:扶手屏] ; +wifi.off [d:无线网络]": "unsupported; unsure",
    "seat_vent.off [d:座椅通风] ; vehicle.off [d:空调联动]关掉": "unsure; unsupported",
    "vehicle.off 关闭[d:扶手屏] ; +wifi.off 和[d:无线网络]": "wifi.off",
    "ac_mode.on [m:吹脸=face] ; +ac_mode.off 和[m:吹脚=feet]都关掉": "ac_mode.off mode=feet",
    "window.close [d:车窗] ; +sunroof.close [d:天窗][l:都=all]关了": "window.close; sunroof.close",
    "ac.on 开[d:空调] ; ac.on 就[l:后排=rear]的": "ac.on zone=rear",
    "ac_mode.off [m:吹脸=face] ; ac.off 的那个[d:空调]关掉": "ac_mode.off mode=face",
    "mirror_heat.on 开[d:后视镜加热] ; +seat_heat.set 调到[o:最大]": "mirror_heat.on",
    "music.play 放一首[s:夜里] ; temperature.up/complaint 好冷": "music.play song=夜里",
    "phone 发微信告诉他 ; door_lock.on 锁好[d:门]": "unsupported; report",
    "phone 发微信说我到了 ; door_lock.on 然后锁[d:门]": "door_lock.on",
    "door_lock.off [d:车门上锁]": "unsure",
    "door_lock.on [d:车门上锁]": "door_lock.on",
    "door_lock.on [d:车门落]锁": "door_lock.on",
    "door_lock.on [d:解]锁": "unsure",
    "window_lock.off 关[d:车窗]": "unsure",
    "window_lock.off 關[d:車窗]": "unsure",
    "door_lock.off 把[d:车门]打开": "unsure",
    "door_lock.off 关闭[d:解]锁提示音": "unsupported",
    "door_lock.off 关闭[d:解锁提示音]": "unsupported",
    "window.open 除了[l:主驾=driver][d:车窗]打开 ; music.next 再换首歌": "music.next",
    "mirror.close 把车内[d:后视镜]折起来": "unsupported",
    "window.open [d:车窗]开[o:三个]": "unsure",
    "reading_light.off [d:阅读灯][l:全=all]关就留[l:左后=rear_left]的": "unsure",
    "window.close/complaint [d:窗户]关这么严闷死了": "unsure",
    "seat.move/prohibition [d:座椅]别再往[w:后=backward]退了挤着人了": "seat.stop",
    "music.play 放[s:晴天]里那句 ; door_lock.off [d:门锁]开了": "music.play song=晴天",
    "door.open [d:车门]马上要开了": "report",
    "window.open 开[d:侧窗] ; music.next 右后下一首": "music.next",
    # A remark, an end that is undone, and 除了 as "besides"
    "seat_massage.off [d:按摩]罢工了": "report",
    "window_lock.off [d:车窗锁]我解了": "report",
    "position_light.off [d:示廓灯]予以保留": "prohibition",
    "fragrance.off [d:香氛]有股怪味": "unsure",
    "window.open [l:副驾=passenger][d:窗]坏了开[l:右后=rear_right]那扇": "unsure",
    "bluetooth.off 解除对[d:蓝牙]的禁用": "unsure",
    "seat_heat.on 除了[x:主驾=driver][x:副驾=passenger]的[d:座椅加热]也打开": "unsure",
    "ac.on 开[d:空调] ; seat_heat.on 除了[x:主驾=driver][x:副驾=passenger]的[d:座椅加热]也打开": "ac.on",
    "ac.on 除了开[d:空调] ; seat_vent.on 再开个[d:座椅通风]": "ac.on; seat_vent.on",
    # A zone, a number
    "window.open 打开后排的[d:车窗]": "unsure",
    "door.open 打开[l:孩子那边=rear_right]的[d:车门]": "unsure",
    "volume.down [l:后排=rear][d:声音]小[o:一点]": "unsupported",
    "music.pause 关掉后排的音乐": "unsupported",
    "window.open [d:车窗]开十厘米": "unsure",
    "sunroof.open [d:天窗]开[o:一]": "unsure",
    "window.open [d:车窗]开到.[o:5]": "unsure",
}
READ_RIGHTLY = {
    "hazard_light.on 前车打着[d:双闪]我们也打开": "hazard_light.on",
    "backrest.move [d:靠背]往[w:后=backward]转": "backrest.move direction=backward",
    "phone.hang_up 挂了吧算了不接了": "phone.hang_up",
    "window.close 孩子把衣服脱了[d:车窗]关了": "window.close",
    "temperature.set [d:温度][o:最低] ; fan.set [d:风量][o:最大] ; temperature.set [l:副驾=passenger][d:温度][o:最高]": (
        "temperature.set extent=min; fan.set extent=max; temperature.set zone=passenger extent=max"
    ),
    "fan.set [d:风量][o:三挡] ; temperature.set [d:温度][o:二十度] ; ac_mode.on 风要[m:吹脸=face]": (
        "fan.set level=3; temperature.set celsius=20; ac_mode.on mode=face"
    ),
    "fan.set [d:空调][o:三挡] ; temperature.set [d:温度][o:二十度] ; ac_mode.on 风向[m:吹脸=face]": (
        "fan.set level=3; temperature.set celsius=20; ac_mode.on mode=face"
    ),
    "window_lock.on 锁上[d:车窗]": "window_lock.on",
    "window_lock.off 关闭[d:车窗]锁定": "window_lock.off",
    "window.close 难怪这么吵把[d:车窗]关上": "window.close",
    "screen.off [l:副驾=passenger]在睡觉[l:副驾=passenger][d:屏幕]关掉": "screen.off zone=passenger",
    "favorites.open 把收藏列表打开": "favorites.open",
    "ac_mode.off 避开[m:脸吹=face]": "ac_mode.off mode=face",
    "ac_mode.on 两边不一样把[m:同步=sync]打开": "ac_mode.on mode=sync",
    "window.close 不方便伸手把[d:车窗]关了": "window.close",
    "seat.move 太挤了帮我把[d:座椅]往[w:后=backward]调": "seat.move direction=backward",
    "seat_heat.on 那就打开[d:座椅加热]的功能": "seat_heat.on",
    "window.close 不管是[l:主驾=driver]还是[l:副驾=passenger][d:车窗]都关上": "window.close zone=driver; window.close zone=passenger",
    "fan.set [d:风量][o:三挡] ; fan.set 有点小调到[o:五挡]": "fan.set level=5",
    "sunroof.close [d:天窗]忘关了帮我关上": "sunroof.close",
    "window.open [l:前排=front][d:窗]开[o:一半] ; +window.open [l:后排=rear]的全打开": (
        "window.open zone=front percent=50; window.open zone=rear"
    ),
    "ac.on 开[d:空调] ; ac.on [l:后排=rear]的也开": "ac.on; ac.on zone=rear",
    "ambient_light.off 你就不能把[d:氛围灯]关了吗": "ambient_light.off",
    "ac.on [l:前排=front]那边还有[l:后排=rear]的[d:空调]都打开": "ac.on zone=front; ac.on zone=rear",
    "ac.on 开[d:空调] ; window.close [l:后排=rear]的[d:窗户]关了": "ac.on; window.close zone=rear",
    "trunk.open 我要拿背包开[d:后备箱]": "trunk.open",
    "hotspot.on 重新启用[d:热点]": "hotspot.on",
    "seat_heat.on 开[d:座椅加热] ; seat_heat.on 对了[l:副驾=passenger]的也打开": "seat_heat.on; seat_heat.on zone=passenger",
    "window.open 除了[x:主驾=driver][d:车窗]打开 ; music.next 再换首歌": "window.open zone=passenger; window.open zone=rear_left; window.open zone=rear_right; music.next",
    "window.close [d:车窗][l:都=all]关上 ; +trunk.close [d:后备箱]也是": "window.close zone=all; trunk.close",
    "ac_mode.on [d:空调][m:吹脚=feet] ; window.close 还有把[d:车窗]关上": "ac_mode.on mode=feet; window.close",
    "temperature.set 就是[d:温度][o:二十四度]": "temperature.set celsius=24",
    "ac.on 打开[d:空调]就这样吧": "ac.on",
    "phone 读一下短信内容 ; window.close 把[d:车窗]关上": "window.close",
    "window.open 能不能开下[d:窗]": "window.open",
    "trunk.close 别忘了关[d:后备箱]": "trunk.close",
    "window.close 把[d:车窗]关上别让雨飘进来": "window.close",
    "window.close 关[d:窗]小心别夹到手": "window.close",
    "trunk.close 我手上有东西帮我关[d:后备箱]": "trunk.close",
    "window.close 关上[d:车窗]我嗓子疼": "window.close",
    "window.close [d:窗户]别开着了": "window.close",
    "window.open [d:车窗]不要开太大开[o:一半]": "window.open percent=50",
    "window.open [d:玻璃]降到[o:一半]停住": "window.open percent=50",
    "sunroof.open 雨停了把[d:天窗]打开": "sunroof.open",
    "mirror_heat.off [d:后视镜加热]停了吧": "mirror_heat.off",
    "ac_mode.off 别[m:吹脸=face]了": "ac_mode.off mode=face",
    "fan.down [d:风]不要这么大": "fan.down",
    "volume.unmute 取消静音": "volume.unmute",
    "music.play 播放[s:别关车窗夹到手了]": "music.play song=别关车窗夹到手了",
    "window.close [d:车窗]关到只剩[o:百分之十]": "window.open percent=10",
    "window.open [d:车窗]开到[o:.5]": "window.open percent=50",
    "window.open [d:车窗]开到[o:0%]": "window.close",
}
SPOKEN = {
    "车窗夹到手了": "window.stop",
    "车窗停": "window.stop",
    "停止关闭天窗": "sunroof.stop",
    "打开门锁": "door_lock.off",
    "把车门锁关上": "door_lock.on",
    "车窗开1半": "window.open percent=50",
    "车窗开½": "window.open percent=50",
    "车窗开到0.4": "window.open percent=40",
    "开1下天窗": "sunroof.open",
    "<|zh|><|NEUTRAL|>打开空调": "ac.on",
    **dict.fromkeys(["打开车窗但不是主驾的", "取消关闭大灯", "唔好开窗", "车门啷个打开", "10min后打开车窗", "<|zh|><|NEUTRAL|>", "后排声音小一点", "车门开了？"], ""),
}  # fmt: skip


@pytest.mark.parametrize(("markup", "expected"), (MISREAD | READ_RIGHTLY).items())
def test_a_reading_is_trusted_as_far_as_its_words_go(markup, expected):
    assert outcome(say(markup, speed=0)) == expected


@pytest.fixture(scope="module", params=["hpif", "sdjn"])
def pinned(request, bundle):
    return Parser(model=request.param)


@pytest.mark.parametrize(("text", "expected"), SPOKEN.items())
def test_both_models(text, expected, pinned):
    assert "; ".join(command.notation for command in pinned.parse(text).commands) == expected


def test_a_stop_with_no_zone_is_for_every_seat():
    assert seats(say("window.close [d:车窗]夹手了", seat="driver")) == "driver passenger rear_left rear_right"


@pytest.mark.parametrize(("reply", "expected"), [("it.off 停", "sunroof.stop"), ("chat 夹到手了", "sunroof.stop"), ("music.pause 暂停", "music.pause")])  # fmt: skip
def test_a_bare_cry_is_about_the_turn_before(reply, expected):
    assert outcome(say(reply, "sunroof.close 关[d:天窗]")) == expected


@pytest.mark.parametrize(("reply", "expected"), [("确认吗", "question"), ("先别确认", "unsure"), ("等等", "unsure")])
def test_only_a_yes_confirms(reply, expected):
    assert outcome(say(f"it.yes {reply}", "door_lock.off 解锁", speed=30)) == expected


@pytest.mark.parametrize("cry", ["chat 夹到手了", "it.off 停下", "chat 啊我的手指", "chat 别动"])
def test_a_word_between_does_not_make_it_forget_what_is_moving(cry):
    assert outcome(say(cry, say("chat 哎呀", "sunroof.close 关[d:天窗]"))) == "sunroof.stop"


def test_a_cry_with_nothing_before_it_stops_everything():
    assert {"window.stop", "sunroof.stop", "trunk.stop"} <= set(outcome(say("chat 夹到手了快停")).split("; "))


def test_a_refusal_to_open_leaves_the_stop():
    assert outcome(say("door.open [d:车门]夹到手了快打开", speed=30)) == "door.stop"


def test_a_wake_word_is_no_misheard_negation():
    assert outcome(say("ac.on 小白小白打开[d:空调]")) == "ac.on"


@pytest.mark.parametrize(
    "markup",
    [
        "sunroof.close/complaint [d:天窗]关得太紧了",
        "window.open [d:车窗]开到一",
        "vehicle [d:流媒体后视镜] ; screen.off [d:屏幕]关掉",
    ],
)
def test_the_verb_of_a_complaint_and_a_piece_of_a_request_move_nothing(markup):
    assert not say(markup).commands


def test_an_exception_that_the_model_is_unsure_of_still_stops_the_request():
    assert outcome(say("window.open [d:车窗][l:全部=all]打开 ; window.open 跳过[l:左后=driver]")) == "unsure; unsure"


def test_the_end_of_a_request_does_not_share_the_next_ones_amount():
    fan = "+fan.set [o:最大][d:风量]"
    cut = say(f"temperature.set [d:空调]开到[o:最低] ; temperature.set [d:温度] ; {fan}")
    assert [one.notation for one in cut.commands] == ["temperature.set extent=min", "fan.set extent=max"]
    listed = say("temperature.set [d:温度] ; +fan.set 和[d:风量]都开到[o:最大]")
    assert [one.notation for one in listed.commands] == ["temperature.set extent=max", "fan.set extent=max"]


def test_every_expression_compiles():
    """Each is compiled only when a request first needs it."""
    table = guard_table()
    sources = [
        *table["words"].values(),
        *(rule[key] for rule in table["rules"] for key in ("match", "unless") if key in rule),
    ]
    assert not [source for source in sources if re.search(r"\{[a-z_]+\}", pattern(source).pattern)]
