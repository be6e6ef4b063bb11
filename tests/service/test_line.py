import threading

import pytest
from daemons import eventually

from car_nlu import Fallback, ModelError
from car_nlu.service.line import Line


def test_turns_come_in_order_even_when_one_gives_up():
    line, served = Line(), []

    def call(name):
        with line.turn():
            served.append(name)

    threads = [threading.Thread(target=call, args=(name,)) for name in range(5)]
    with line.turn():
        for count, thread in enumerate(threads, 2):
            thread.start()
            eventually(lambda count=count: len(line._waiting) == count)
            with pytest.raises(ModelError), line.turn(seconds=0.01):
                served.append("late")
        assert served == []
    for thread in threads:
        thread.join()
    assert served == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("limits", "why"), [({"most": 1}, Fallback.BUSY), ({"seconds": 600, "each": 400}, Fallback.DEADLINE)]
)
def test_a_call_that_cannot_be_served_does_not_wait(limits, why):
    line = Line()
    with line.turn(**limits), pytest.raises(ModelError) as refused, line.turn(**limits):
        pass
    assert refused.value.fallback is why
