"""The rules of docs/commands.md, on clauses written in the corpus's markup."""

from dataclasses import replace

import pytest

from car_nlu import Command
from car_nlu.catalog.command import read_notation
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.resolve.resolver import make_commands, read_requests, resolve, settle
from car_nlu.text.reading import Thresholds

COMMANDS = {
    # Zones
    "window.open 开[l:主副驾=driver+passenger][d:车窗]": "window.open zone=driver; window.open zone=passenger",
    "window.open [l:后排=rear][d:车窗][l:全部=all]打开": "window.open zone=rear",
    "window.open 开[l:司机背后那扇=rear_left][d:窗]": "window.open zone=rear_left",
    "wheel_heat.on 开[l:主驾=driver][d:方向盘加热]": "wheel_heat.on",
    # Amounts
    "temperature.set [d:温度][o:22.3]": "temperature.set celsius=22.5",
    "temperature.up [d:空调]调高[o:一点]": "temperature.up",
    "temperature.down [d:温度]降[o:两度]": "temperature.down celsius=2",
    "fan.set [d:风速]调到[o:2.4挡]": "fan.set level=2",
    "fan.set [d:风量][o:最小]": "fan.set extent=min",
    "fan.up [d:风量]加到[o:头]": "fan.set extent=max",
    "volume.set [d:音量][o:一半]": "volume.set percent=50",
    "window.open [d:车窗]开[o:三分之一]": "window.open percent=33",
    "window.open [d:车窗]开[o:百分之百]": "window.open",
    "window.open [d:车窗]降到[o:最低]": "window.open",
    "window.open [d:车窗]开到[o:最小]": "window.open extent=little",
    "window.close [d:车窗]关[o:一点]": "window.close extent=little",
    "window.open [d:车窗][r:再]开[o:百分之十]": "window.open percent=10 relative=true",
    # Modes and names
    "ac_mode.on [m:吹脸=face][m:吹脚=feet]": "ac_mode.on mode=face; ac_mode.on mode=feet",
    "map.view 地图换成[m:2D=2d]": "map.view mode=2d",
    "music.play 放[a:Taylor Swift]的[s:Red]": 'music.play singer="Taylor Swift" song=Red',
    "music.play 放[a:甲乙]和[a:丙丁]的歌": "music.play singer=甲乙和丙丁",
    "navigation.go 先去[v:银行]再去[v:药店]最后到[p:東站]": "navigation.go destination=東站 via=银行 via=药店",
    "navigation.go 去[p:机场] ; +navigation.go [m:别上高速=avoid_highway]": (
        "navigation.go destination=机场 route=avoid_highway"
    ),
    "navigation.search [n:顺路]找个[p:药店]": "navigation.search query=药店 near=沿途",
    "navigation.search [n:附近]的[p:药店]": "navigation.search query=药店",
    # Sharing
    "seat_heat.on 开[l:后排=rear][d:座椅加热] ; +seat_vent.on 和[d:通风]": "seat_heat.on zone=rear; seat_vent.on zone=rear",
    "window.open 开[l:主驾=driver][d:车窗] ; +sunroof.open 和[d:天窗]": "window.open zone=driver; sunroof.open",
    "window.open 开[l:主驾=driver][d:车窗] ; ac.on 开[d:空调]": "window.open zone=driver; ac.on",
    "sunroof.open [d:天窗] ; +sunshade.open [d:遮阳帘]都开[o:一半]": "sunroof.open percent=50; sunshade.open percent=50",
    "temperature.up [d:温度]加[o:二] ; +fan.up [d:风]也加": "temperature.up celsius=2; fan.up",
    "seat_heat.on 打开[d:座椅加热][o:二挡]": "seat_heat.set level=2",
    "seat_heat.on 打开[d:座椅加热] ; +seat_heat.set 调到[o:二挡]": "seat_heat.set level=2",
    "ac.on 打开[d:空调] ; +temperature.set [o:二十二度]": "ac.on; temperature.set celsius=22",
    "seat_heat.on 开[d:座椅] ; +wheel_heat.on 和[d:方向盘加热]": "seat_heat.on; wheel_heat.on",
    "window.open [l:前排=front]全降 ; +window.open [l:后排=rear]降[o:一半]": "window.open zone=front; window.open zone=rear percent=50",
    "window.close/question [l:右后=rear_right][d:窗]关了吗 ; window.close 关一下": "window.close zone=rear_right",
    "navigation.go 导航到[p:银行] ; navigation.go 再导航到[p:学校]": "navigation.go destination=学校 via=银行",
    "trunk.open 开[d:后被香]": "trunk.open",
    "fuel_cap.open 开[d:油箱钙]": "fuel_cap.open",
    # Corrections and withdrawals
    "window.open 打开[d:车窗] ; ~sunroof.open 不对是[d:天窗]": "sunroof.open",
    "temperature.set [l:主驾=driver][o:二十度] ; ~temperature.set 不对[l:副驾=passenger]": (
        "temperature.set zone=passenger celsius=20"
    ),
    "fan.set [d:风量][o:五挡] ; ac.on 开[d:空调] ; ~fan.set 不[o:三挡]": "ac.on; fan.set level=3",
    "door.open 开[d:门] ; ac.on 开[d:空调] ; !door.open [d:门]不开了": "ac.on",
    "ac.on 开[d:空调] ; ac.on 开[d:空调]": "ac.on",
    "window.open 开[d:窗窗]": "window.open",
    # Exceptions
    "window.open 除了[x:主驾=driver][l:其他=rest][d:车窗]都打开": (
        "window.open zone=passenger; window.open zone=rear_left; window.open zone=rear_right"
    ),
    "window.open [d:窗][l:全=all]开 ; -window.open/prohibition [l:后排=rear]别动": (
        "window.open zone=driver; window.open zone=passenger"
    ),
    "window.open/prohibition [l:左边=left]的别开 ; window.open 打开[d:车窗]": (
        "window.open zone=passenger; window.open zone=rear_right"
    ),
    "window.open [l:前排=front][d:窗]打开 ; window.close [l:别的=rest]关上": (
        "window.open zone=front; window.close zone=rear_left; window.close zone=rear_right"
    ),
    "window.open 只开[l:副驾=passenger][d:窗] ; -window.open/prohibition [l:别的=rest]别动": "window.open zone=passenger",
    # Several rules at once
    "fan.set [l:主驾=driver][o:二挡] ; fan.set [l:全车=all][o:四挡] ; fan.set [l:主驾=driver][o:二挡]": (
        "fan.set zone=driver level=2; fan.set zone=all level=4; fan.set zone=driver level=2"
    ),
    "window.open [l:后排=rear][d:车窗]打开[l:左边=left]那个": "window.open zone=rear_left",
    "window.open 开[l:主驾=driver][d:车窗] ; +sunroof.open [d:天窗] ; +door.open 和[d:车门]": "window.open zone=driver; sunroof.open; door.open zone=driver",
    "window.open [l:后排=rear][d:窗]打开 ; +window.open [l:都=all]开[o:一半]": "window.open zone=rear percent=50",
    "window.open [l:前排=front][d:窗]开[o:一半] ; +window.open [l:其他=rest]的打开": "window.open zone=front percent=50; window.open zone=rear_left; window.open zone=rear_right",
    "seat_heat.on 开[l:主副驾=driver+passenger][d:加热] ; +seat_heat.set 调到[o:二挡]": "seat_heat.set zone=driver level=2; seat_heat.set zone=passenger level=2",
    "window.open [d:车窗] ; +door.open 和[d:车门]都打开除了[x:左边=left]": "window.open zone=passenger; window.open zone=rear_right; door.open zone=passenger; door.open zone=rear_right",
    "window.open [d:窗][l:全=all]开 ; ac.off 关[d:空调] ; -window.open [x:主驾=driver][d:窗]除外": "window.open zone=passenger; window.open zone=rear_left; window.open zone=rear_right; ac.off",
    "seat_heat.on/prohibition [l:前排=front]别开 ; seat_heat.set [d:座椅加热][l:都=all]开[o:三挡]": "seat_heat.set zone=rear_left level=3; seat_heat.set zone=rear_right level=3",
    "window.close 关[d:窗] ; door.open 开[d:门] ; ~window.open 不对是开[d:窗]": "window.open",
    "fan.set [l:主驾=driver][o:二挡] ; +fan.set [l:副驾=passenger][o:四挡] ; ~fan.set 不对[l:主驾=driver][o:三挡]": "fan.set zone=passenger level=4; fan.set zone=driver level=3",
    "door.open 打开[d:车门] ; +window.open 和[d:车窗] ; ~window.close 不对是关上": "window.close",
    "phone 打给妈妈 ; window.close 关[d:窗] ; ~phone 不对打给爸爸": "window.close",
    "navigation.go 去[p:机场] ; +navigation.go [m:走高速=prefer_highway] ; ~navigation.go 不对去[p:车站]": "navigation.go destination=车站 route=prefer_highway",
    "navigation.go 去[p:机场][m:走高速=prefer_highway] ; ~navigation.go 算了[m:不走高速=avoid_highway]": "navigation.go destination=机场 route=avoid_highway",
    "window.open [d:车窗][r:再]开[o:百分之十] ; ~window.open 不对[o:百分之二十]": "window.open percent=20 relative=true",
    "temperature.up [d:温度]调高[o:两度] ; ~temperature.down 不对是调低": "temperature.down celsius=2",
    "window.close 关[d:窗] ; phone 打给妈妈 ; !phone 电话别打了": "window.close",
    "window.open 开[l:主驾=driver][d:窗] ; +window.open 和[l:副驾=passenger][d:窗] ; !window.open [l:副驾=passenger]的算了": "window.open zone=driver",
    "temperature.set [d:温度]调到[o:最大]": "temperature.set extent=max",
    # Complaints, and requests beside what is not ours
    "temperature.up/complaint 有点冷": "temperature.up",
    "temperature.down/complaint 太热了 ; window.open 开[d:窗]": "window.open",
    "phone 给妈妈打电话 ; ac.off 关[d:空调]": "ac.off",
}

REASONS = {
    "temperature.set [d:冷气]开到[o:最强]": ["unsure"],
    "trunk.open 开[l:前=front][d:行李箱]": ["unsure"],
    "trunk.open 开[l:第五排=other][d:后备箱]": ["unsupported"],
    "window.open [d:车窗] ; +sunroof.open 和[d:天窗]都打开 ; !window.open 算了都别开了": [
        "cancelled",
        "cancelled",
        "cancelled",
    ],
    "temperature.set [d:温度][o:四十度]": ["out_of_range"],
    "temperature.up [d:温度]加[o:二十度]": ["out_of_range"],
    "seat_heat.set [d:座椅加热][o:五挡]": ["out_of_range"],
    "temperature.set [d:温度][o:三挡]": ["unsupported"],
    "temperature.set [d:温度][o:二十几度]": ["unsure"],
    "temperature.set 调一下[d:温度]": ["incomplete"],
    "navigation.go 带我去": ["incomplete"],
    "trunk.open [d:后备箱]开[o:一半]": ["unsupported"],
    "window.open 开[l:第五排=other][d:车窗]": ["unsupported"],
    "window.open 开[l:第三排=third_row][d:车窗]": ["unsupported"],
    "ac_mode.on 开[m:森林浴=other]": ["unsupported"],
    "volume.up [d:车外扬声器音量]调大": ["unsupported"],
    "seat_heat.on 打开[d:座椅]": ["unsure"],
    "window.open 开[d:天窗]": ["unsure"],
    "headlight.on 开[d:灯]": ["unsure"],
    "window.open 开[l:副驾=driver][d:车窗]": ["unsure"],
    "ac_mode.on 开[m:内循环=fresh_air]": ["unsure"],
    # A spoken value that nothing consumes
    "ambient_light.on 打开[m:红色=other][d:氛围灯]": ["unsupported"],
    "music.next 换一首[a:周杰伦]的": ["unsupported"],
    "music.next 跳过[o:两首]": ["unsure"],
    "navigation.go 去[p:机场][m:不走高速=avoid_highway][m:最快=fastest]": ["unsupported"],
    "window.open/complaint 好闷": ["unsupported"],
    "door_lock.off/complaint 门推不动": ["unsupported"],
    "window.close/question [d:车窗]关了吗": ["question"],
    "sunroof.open/prohibition 别开[d:天窗] ; +window.open 和[d:车窗]": ["prohibition", "prohibition"],
    "window.close/condition 下雨就关[d:窗] ; +sunroof.close 关[d:天窗]": ["condition", "condition"],
    "ac.off/report 我把[d:空调]关了": ["report"],
    "chat 今天真开心": ["chat"],
    "trunk.open 开[d:尾门] ; !chat 算了": ["cancelled", "cancelled"],
    "trunk.open 开[d:尾门] ; ~vehicle.on 不对是[d:冰箱]": ["corrected", "unsupported"],
    "window.open 除了[x:我这边=speaker][d:车窗]都打开": ["unsure"],
    "window.open [l:其他=rest][d:车窗]打开": ["unsure"],
    "mirror.close 除了[x:左边=left][d:后视镜]都收起": ["unsure"],
    "window.open [d:窗][l:全=all]开 ; -window.open/prohibition 孩子那个别动": ["unsure", "exception"],
}


@pytest.mark.parametrize(("markup", "expected"), COMMANDS.items())
def test_makes_commands(markup, expected, schema):
    commands, clauses = resolve(read_markup(markup, schema).clauses, schema.catalog)
    assert "; ".join(command.notation for command in commands) == expected
    assert {index for index, clause in enumerate(clauses) if not clause.reason} == {c.clause for c in commands}


@pytest.mark.parametrize(("markup", "reasons"), REASONS.items())
def test_says_why_there_is_no_command(markup, reasons, schema):
    commands, clauses = resolve(read_markup(markup, schema).clauses, schema.catalog)
    assert (commands, [clause.reason for clause in clauses]) == ((), reasons)


def test_a_doubtful_correction_still_stops_what_it_corrects(schema):
    first, second = read_markup("door.open 开[d:门] ; ~window.open 不对是[d:窗]", schema).clauses
    requests = read_requests([first, replace(second, confidence=0.4)], schema.catalog, Thresholds(0.7, 0.7))
    settle(requests, "开门不对是窗", schema.catalog, (), overheard=False)
    assert (make_commands(requests, schema.catalog), [one.reason for one in requests]) == ([], ["corrected", "unsure"])


@pytest.mark.parametrize("song", ["晴天", "Love Story", 'say "hi"', "a\nb", "x=1"])
def test_notation_reads_back(song):
    assert read_notation(Command("music", "play", song=song).notation) == ("music.play", [("song", song)])
