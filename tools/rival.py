"""What car-nlu is timed against, in a process of its own: `rival.py bert THREADS`, or `rival.py rasa MODEL`.

For each line of stdin it prints the milliseconds that the call took, with no RPC around it. Rasa's Python runs this
too, so it imports nothing of ours.
"""

import asyncio
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

Call = Callable[[], object]


def bert(threads: str) -> Callable[[str], Call]:
    """One eager float32 pass. Tokenising is outside the clock."""
    import torch
    from transformers import AutoTokenizer, BertModel

    from car_nlu.bundles.bert_files import REPOSITORY, REVISION

    torch.set_num_threads(int(threads))
    torch.set_grad_enabled(False)
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
    model = BertModel.from_pretrained(REPOSITORY, revision=REVISION, add_pooling_layer=False)
    model.eval()
    return lambda text: partial(model, **tokenizer(text, return_tensors="pt"))


def rasa(model: str) -> Callable[[str], Call]:
    agent: Any = import_module("rasa.core.agent").Agent.load(model)
    loop = asyncio.new_event_loop()
    return lambda text: lambda: loop.run_until_complete(agent.parse_message(text))


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    prepare = {"bert": bert, "rasa": rasa}[sys.argv[1]](sys.argv[2])
    for line in sys.stdin:
        call = prepare(line.strip())
        started = time.perf_counter()
        call()
        print(1000 * (time.perf_counter() - started), file=answers, flush=True)


if __name__ == "__main__":
    main()
