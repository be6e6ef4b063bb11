"""Spans that a model has ended in the wrong place."""

import pytest
from turns import outcome, say


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("mirror.close 折叠[d:后视]镜", "mirror.close"),
        ("bluetooth.on 连上[d:手]机[d:蓝牙]", "bluetooth.on"),
        ("navigation.search 找个[p:洗车的地]方", "navigation.search query=洗车的地方"),
        ("music.play 放点[s:音乐]", "music.play"),
        ("navigation.search [n:搜索][p:加油站]", "navigation.search query=加油站"),
        ("phone.call 拨个[c:手]机号", "incomplete"),
        ("temperature.up/complaint [l:我这=speaker]身衣服太薄了好冷", "temperature.up"),
        ("temperature.up/complaint [l:我这=speaker]好冷", "temperature.up zone=speaker"),
        ("door_lock.on 然后[d:锁车]", "door_lock.on"),
    ],
)
def test_a_span_holds_whole_words_that_name_something(markup, expected):
    assert outcome(say(markup, speed=0)) == expected


def test_a_span_never_shrinks_to_a_name_that_the_catalog_has():
    assert outcome(say("window.open 打开[d:车窗膜]")) == "unsupported"
