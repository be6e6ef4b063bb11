"""One request that a model has cut in two."""

import pytest
from turns import outcome, say


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("wiper.off [d:雨刷] ; wiper.off [l:后排=rear]关掉", "wiper.off zone=rear?"),
        ("child_lock.on [d:儿童锁] ; child_lock.off [l:左后=rear_left]关掉", "child_lock.off zone=rear_left?"),
        ("fan.set [d:风量][o:三挡] ; fan.set [l:右后=rear_right]吧", "fan.set zone=rear_right level=3"),
        ("window.open 开[d:窗] ; +window.open [l:副驾=passenger]也开", "window.open; window.open zone=passenger"),
        ("window.open 开[d:窗] ; +window.open 还有[l:副驾=passenger]", "window.open; window.open zone=passenger"),
    ],
)
def test_a_zone_that_was_cut_off_moves_no_other_seat(markup, expected):
    assert outcome(say(markup)) == expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("window.close [d:车窗]升[o:到][o:底]", "window.close"),
        ("temperature.set [d:温度]调到[o:二十度] ; temperature.set [l:全车=all][d:温度]", "temperature.set zone=all celsius=20"),
        ("seat.move [l:副驾=passenger][d:座椅] ; +backrest.move 和[d:靠背]都往[w:前=forward]", "seat.move zone=passenger direction=forward; backrest.move zone=passenger direction=forward"),
        ("fog_light.on 开[l:后=rear][d:雾灯] ; -fog_light.on/prohibition [l:前面=front]的不用开", "fog_light.on zone=rear"),
        ("window.open [l:后排=rear][d:车窗]降下来 ; window.open [x:左边=left]的除外", "window.open zone=rear_right"),
        ("window.close [d:车窗]关到[o:只剩][o:百分之二十]", "window.open percent=20"),
        ("temperature.set [o:二十六度]太热了调到[o:二十二]", "temperature.set celsius=22"),
        ("fan.set [d:风量]调到[o:最大]的那[o:一挡]", "fan.set extent=max"),
        ("fan.set [d:风量][o:二挡挡]", "fan.set level=2"),
        ("sunroof.close [d:天窗]关[o:那么][o:一点]", "sunroof.close extent=little"),
        ("seat.move [d:座椅]往[w:后=backward]挪[o:一]哈", "seat.move direction=backward"),
        ("music.play [m:随机=shuffle]播放[a:王菲]的歌", "play_mode.set option=shuffle; music.play singer=王菲"),
        ("hud.on 打开[d:抬头显示] ; screen_brightness.up [d:亮度]调高", "hud.on; hud_brightness.up"),
        ("hud.off 关闭[d:抬头显示] ; screen_brightness.up [d:亮度]调高", "hud.off; screen_brightness.up"),
        ("weather.get [m:外面=outside_temperature]多少度", "status.get item=outside_temperature"),
    ],
)  # fmt: skip
def test_what_belongs_together_makes_one_request(markup, expected):
    assert outcome(say(markup, speed=0)) == expected
