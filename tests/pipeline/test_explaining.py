import pytest
from turns import say

from car_nlu import Situation


@pytest.mark.parametrize(
    ("markup", "before", "why"),
    [
        ("window.open 别开[d:窗]", None, 'a forbidden verb in "别"'),
        ("ac.off 十分钟后关[d:空调]", None, 'a delay in "十分钟后"'),
        ("window.open/question [d:窗]开了吗", None, "its mood is question"),
        ("volume.up [d:车外扬声器]大点", None, '"车外扬声器" is not one of the names of volume'),
        ("window.open 开[d:窗] ; ~sunroof.open 不对是[d:天窗]", None, '"不对是天窗" corrects it'),
        ("door_lock.off 解锁[d:车门]", None, "the default rule for ask_when_moving asks to confirm door_lock.off"),
        ("it.off 关掉吧", "ac.on 开[d:空调]", "it follows up ac.on"),
        ("it.off 关掉吧", None, "no earlier turn"),
        (
            "door.close 关[d:门]",
            "door.open 开[l:右后=rear_right][d:门]",
            "its zone is that of door.open zone=rear_right",
        ),
    ],
)
def test_a_clause_says_what_decided(markup, before, why):
    assert why in "\n".join(say(markup, before, explain=True).clauses[0].why)


def test_a_second_reading_is_shown():
    result = say("other 西湖", "navigation.go 导航去", led=["navigation.go 导航去[p:西湖]"], explain=True)
    assert 'it is read again as "导航去西湖"' in result.clauses[0].why


def test_explaining_changes_no_answer_and_every_clause_has_a_why(parser):
    for text in ("打开车窗关闭天窗", "今天真累", "温度五十度", "别开天窗", "再高一点", "导航去机场不对去火车站"):
        explained = parser.parse(text, Situation(explain=True))
        assert explained == parser.parse(text)
        assert all(clause.why and all(clause.why) and clause.guesses for clause in explained.clauses)
