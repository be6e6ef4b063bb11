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
