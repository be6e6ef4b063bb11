import asyncio
import threading
from contextlib import closing

from car_nlu.service.calls import Calls, FullError


def threads_of(count, *, brief):
    """Where so many calls ran that came together, with room for three."""
    over = threading.Event()

    def work():
        if threading.current_thread() is not threading.main_thread():
            over.wait()
        return threading.current_thread().name.partition("_")[0]

    async def together():
        with closing(Calls(2, 1, brief=brief)) as calls:
            ran = asyncio.gather(*(calls.run(work) for _ in range(count)), return_exceptions=True)
            for _ in range(5):
                await asyncio.sleep(0)
            over.set()
            return ["full" if isinstance(one, FullError) else one for one in await ran]

    return asyncio.run(together())


def test_only_a_brief_call_that_comes_alone_stays_on_the_loop():
    assert threads_of(1, brief=True) == ["MainThread"]
    assert threads_of(1, brief=False) == ["call"]


def test_brief_calls_that_come_together_keep_to_the_limits():
    assert threads_of(5, brief=True) == ["call"] * 3 + ["full"] * 2
