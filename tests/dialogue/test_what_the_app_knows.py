import pytest
from turns import outcome, say

from car_nlu import InvalidRequestError, Names, Situation

LIST = ["万达广场(江桥店)", "西湖文化广场", "空调", "打开天窗", "确认", "2号航站楼"]
CONTACTS = Names(contacts=["张伟", "章炜", "李鑫", "曾昊", "Tom", "妈妈"])


@pytest.mark.parametrize(
    ("markup", "situation", "expected"),
    [
        ("it.yes 好的", {"call": "ringing"}, "phone.answer"),
        ("it.yes 好的", {"call": "ringing", "overheard": True}, "no_context"),
        ("it.yes 好的", {"call": "active"}, "no_context"),
        ("chat 是快递快接", {"call": "ringing"}, "phone.answer"),
        ("phone.answer 不接", {"call": "ringing"}, "phone.hang_up"),
        ("chat 挂了吧", {"call": "active"}, "phone.hang_up"),
        ("phone.hang_up/question 怎么挂了", {"call": "active"}, "question"),
        ("chat 我昨天考试挂了", {"call": "active"}, "chat"),
        ("chat 等会我接", {"call": "ringing"}, "chat"),
        ("navigation.go 去下一个[p:换电站]", {"navigating": True}, "navigation.go via=换电站"),
        ("navigation.go 去[p:幸福路上海银行]", {"navigating": True}, "navigation.go destination=幸福路上海银行"),
        ("chat 接不接", {"call": "ringing"}, "chat"),
        ("chat 我先挂了啊", {"call": "active", "overheard": True}, "chat"),
        ("navigation.go 不去[p:服务区]", {"navigating": True}, "prohibition"),
        ("chat 你先别挂", {"call": "active"}, "chat"),
        ("chat 我不接", {"call": "active"}, "chat"),
        ("volume.up [d:声音]大点", {"call": "active"}, "call_volume.up"),
        ("volume.down [d:音乐]小点", {"call": "active"}, "volume.down"),
        ("window.open 你把[d:窗户]打开 ; navigation.go 去[p:机场]", {"dictating": True}, "dictated; dictated"),
        ("music.pause 暂停", {"playing": "video"}, "video.pause"),
        ("music.next 下一个", {"playing": "radio"}, "radio.next"),
        ("radio.next 下一个", {"playing": "music"}, "music.next"),
        ("music.play 放[s:某歌]", {"playing": "radio"}, "music.play song=某歌"),
        ("navigation.go 去[p:下一个服务区]", {"navigating": True}, "navigation.go via=下一个服务区"),
        ("navigation.go 去[p:下一个服务区]", {}, "navigation.go destination=下一个服务区"),
        ("navigation.go 去[p:机场]", {"navigating": True}, "navigation.go destination=机场"),
        ("navigation.go 改去[p:加油站]", {"navigating": True}, "navigation.go destination=加油站"),
        ("trunk.open 开[d:尾门]", {"gear": "park"}, "trunk.open"),
        ("trunk.open 开[d:尾门]", {"gear": "park", "speed": 20}, "refused"),
        ("trunk.open 开[d:尾门]", {"gear": "drive", "speed": 0}, "trunk.open?"),
        ("trunk.open 开[d:尾门]", {"gear": "neutral", "speed": 0}, "trunk.open"),
    ],
)
def test_it_settles_what_is_meant(markup, situation, expected):
    assert outcome(say(markup, **situation)) == expected


def test_a_yes_that_may_be_for_our_question_or_for_the_call_is_for_neither():
    assert outcome(say("it.yes 好的", "door_lock.off 解锁[d:车门]", call="ringing")) == "no_context"
    assert outcome(say("it.yes 确认", "door_lock.off 解锁[d:车门]", call="ringing")) == "door_lock.off"


def test_the_next_one_is_the_players_and_not_the_drive_modes():
    assert outcome(say("music.next 下一个", "drive_mode.set [m:运动=sport]模式", playing="music")) == "music.next"


def test_a_dictation_confirms_nothing_and_keeps_the_context():
    asked = say("door_lock.off 解锁[d:车门]")
    dictated = say("it.yes 确认", asked, dictating=True)
    assert (outcome(dictated), dictated.context) == ("dictated", asked.context)


def test_a_dictation_can_stop_only_what_has_just_moved():
    assert outcome(say("window.stop [d:车窗]夹到手了", dictating=True)) == "dictated"
    assert outcome(say("window.stop [d:车窗]夹到手了", say("window.close 关[d:窗]"), dictating=True)) == "window.stop"


def test_a_rule_may_turn_on_the_gear(tmp_path):
    (profile := tmp_path / "car.yaml").write_text(
        "safety: [{commands: [screen.off], gears: [reverse], verdict: refuse}]"
    )
    got = [outcome(say("screen.off 关[d:屏幕]", gear=gear, profile=profile)) for gear in ("reverse", "drive", None)]
    assert got == ["refused", "screen.off", "screen.off?"]


@pytest.mark.parametrize(
    ("markup", "expected", "selection"),
    [
        ("other 西湖文化广场", "selection", 2),
        ("navigation.go 导航去[p:西湖文化广场]吧", "selection", 2),
        ("other 西胡文化广场", "selection", 2),
        ("chat 江桥店那个", "selection", 1),
        ("sunroof.open 打开[d:天窗]", "selection", 4),
        ("navigation.go 去[p:江桥店]", "selection", 1),
        ("other 二号航站楼", "selection", 6),
        ("it.pick 不要[o:第二]个", "unsure", None),
        ("other 广场", "ambiguous", None),
        ("navigation.go 导航去[p:西湖]", "navigation.go destination=西湖", None),
        ("ac.on 打开[d:空调]", "ac.on", None),
        ("it.pick [o:第二]个", "selection", 2),
        ("it.pick [o:第九]个", "out_of_range", None),
        ("app.back 还是上一页吧", "selection", "previous_page"),
        ("chat 下一页", "selection", "next_page"),
        ("navigation.search 去最近的那个", "selection", "nearest"),
        ("navigation.search 最近的[p:加油站]", "navigation.search query=加油站", None),
    ],
)
def test_a_label_on_the_screen_comes_back_as_a_selection(markup, expected, selection):
    result = say(markup, screen=LIST)
    assert (outcome(result), result.pick or result.selection) == (expected, selection)


def test_a_reply_and_a_stop_come_before_a_label():
    assert outcome(say("it.yes 确认", "door_lock.off 解锁[d:车门]", screen=LIST)) == "door_lock.off"
    assert outcome(say("chat 停", "window.close 关[d:窗]", screen=["停"])) == "window.stop"


@pytest.mark.parametrize(
    ("heard", "listed"), [("李新", "李鑫"), ("增浩", "曾昊"), ("TOM", "Tom"), ("媽媽", "妈妈"), ("李鑫明", "李鑫明")]
)
def test_a_contact_is_matched_by_sound(heard, listed):
    assert say(f"phone.call 打给[c:{heard}]", names=CONTACTS).commands[0].contact == listed


@pytest.mark.parametrize("heard", ["张伟", "张维"])
def test_contacts_that_sound_alike_come_back_as_a_choice(heard):
    asked = say(f"phone.call 打给[c:{heard}]", names=CONTACTS)
    assert (outcome(asked), [choice.contact for choice in asked.choices]) == ("ambiguous", ["张伟", "章炜"])
    assert outcome(say("it.pick [o:第二]个", asked)) == "phone.call contact=章炜"
    assert outcome(say("it.pick [o:第二]个", asked, screen=["章炜", "张伟"])) == "phone.call contact=张伟"
    assert outcome(say("it.pick [o:第二]个", asked, screen=["面馆", "茶馆"])) == "selection"
    assert outcome(say("it.pick [o:第二]个", say("chat 都不是", asked))) == "selection"
    others = ("it.yes 好的", "it.pick [o:第三]个", "it.pick 不是[o:第二]个", "it.no 算了")
    assert [outcome(say(markup, asked)) for markup in others] == ["no_context", "out_of_range", "unsure", "cancelled"]


@pytest.mark.parametrize(
    ("heard", "book", "expected"),
    [
        ("张伟", ["张伟(公司)", "章薇"], "ambiguous"),
        ("张伟", ["销售-张伟", "章薇"], "ambiguous"),
        ("李强", ["A李强 138", "王芳"], 'phone.call contact="A李强 138"'),
        ("我老婆", ["❤️老婆❤️"], "phone.call contact=❤️老婆❤️"),
        ("我妈", ["妈妈"], "phone.call contact=妈妈"),
        ("王芳", ["王芳", "王芳\n"], "phone.call contact=王芳"),
        ("公司", ["张伟(公司)"], "phone.call contact=公司"),
        ("张伟", ["张伟明"], "phone.call contact=张伟"),
    ],
)
def test_a_phone_book_as_people_keep_it(heard, book, expected):
    assert outcome(say(f"phone.call 打给[c:{heard}]", names=Names(contacts=book))) == expected


@pytest.mark.parametrize(
    "make",
    [
        lambda: Situation(call="busy"),
        lambda: Situation(gear="first"),
        lambda: Situation(playing="tape"),
        lambda: Situation(screen="一个字符串"),
        lambda: Situation(screen=["项"] * 101),
        lambda: Situation(screen=[1]),
        lambda: Names(contacts=["某人"] * 2001),
        lambda: Names(contacts=["\ud800"]),
    ],
)
def test_what_is_past_its_limits_is_refused(make):
    with pytest.raises(InvalidRequestError):
        make()
