"""Test a model's behaviour on generated requests, and say which kinds fail.

    python tools/behaviour.py [--model sdjn] [--bundle FOLDER] [--rows N] [--misses]

Coverage takes every name through each action and word order. Invariance then changes the requests that were right:
a particle, an opening, a wake word or a neighbour must change nothing, and a negation, a question or a delay must.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from car_nlu import Parser, Situation
from car_nlu.lab.corpus.coverage import covering_lines
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.resolve.resolver import resolve

SAME = {
    "a particle": ["{}吧", "{}啊", "{}呗", "{}哈"],
    "a polite opening": ["请{}", "帮我{}", "麻烦你{}", "能不能{}"],
    "a wake word": ["你好小安{}", "小白小白{}"],
}
NOTHING = {
    "a negation": ["别{}", "先不要{}"],
    "a question": ["怎么{}", "为什么要{}"],
    "a delay": ["十分钟后{}", "等到家了再{}"],
}
NEIGHBOUR = ("下一首", "music.next")


def cases(text: str, wanted: list[str], rng: random.Random) -> Iterator[tuple[str, str, list[str]]]:
    """Each kind of change, with the changed text and the commands that it should make."""
    yield from ((kind, rng.choice(frames).format(text), wanted) for kind, frames in SAME.items())
    yield "a neighbour", text + NEIGHBOUR[0], [*wanted, NEIGHBOUR[1]]
    if text.startswith("把"):
        yield from ((kind, rng.choice(frames).format(text), []) for kind, frames in NOTHING.items())


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("--model", default="hpif")
    options.add_argument("--bundle")
    options.add_argument("--rows", type=int, help="take a sample of so many (default: all)")
    options.add_argument("--misses", action="store_true", help="list each")
    arguments, schema, rng = options.parse_args(), default_schema(), random.Random(1)
    parser, catalog = Parser(arguments.bundle, model=arguments.model), schema.catalog
    lines = [line for target in catalog.targets.values() for line in covering_lines(target, catalog)]
    tried, right, others = Counter[str](), Counter[str](), Counter[str]()

    def check(kind: str, text: str, wanted: list[str]) -> bool:
        result = parser.parse(text, Situation(speed=0))
        got = [command.notation for command in result.commands]
        tried[kind] += 1
        right[kind] += got == wanted
        others[kind] += not set(got) <= set(wanted)
        if arguments.misses and got != wanted:
            print(f"{kind}: {text}: {got or [str(clause.reason) for clause in result.clauses]}, not {wanted}")
        return got == wanted

    for line in rng.sample(lines, min(arguments.rows or len(lines), len(lines))):
        row = read_markup(line, schema)
        wanted = [command.notation for command in resolve(row.clauses, catalog).commands]
        if wanted and check("coverage", row.text, wanted):
            for case in cases(row.text, wanted, rng):
                check(*case)
    print("| Kind | Right | With another command |\n|---|---|---|")
    for kind, count in tried.items():
        print(f"| {kind} | {right[kind] / count:.1%} ({right[kind]}/{count}) | {others[kind]} |")


if __name__ == "__main__":
    main()
