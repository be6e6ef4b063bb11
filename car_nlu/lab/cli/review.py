"""Accept, fix or skip each row in the terminal. Each decision is saved at once, and the same command resumes."""

import argparse
import os
import sys
import unicodedata
from collections import deque
from contextlib import suppress
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.annotation.fixing import as_voted, check_labels, fixed
from car_nlu.lab.annotation.reviewed import Reviewed, reviewing
from car_nlu.lab.annotation.suggesting import as_reviewed, turn_before
from car_nlu.lab.annotation.team import VOTES
from car_nlu.lab.cli.file_options import add_input, add_new_labels, new_labels
from car_nlu.lab.corpus.markup import markup_of
from car_nlu.lab.corpus.rows import Row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.choosing import read_all
from car_nlu.lab.wording import LANGUAGES, translated, translated_message
from car_nlu.resolve.resolver import resolve
from car_nlu.text.normalising import printable

_KEYS = "[Enter] accept  [f]ix  [s]kip  [u]ndo  [q]uit  [h]elp > "
_HELP = (
    "A clause is a label, a space and its words. Put ; between clauses. A slot is [mark:words] or [mark:words=value].",
    "A number takes that person's labels. An empty fix changes nothing. docs/guideline.zh.md explains each label.",
)
_NOTED = ("confidence", "count", "previous")
_EXAMPLE = "window.open 打开[l:主驾=driver][d:车窗] ; temperature.set [d:温度][o:二十二度]"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument(
        "output", type=Path, metavar="OUTPUT", help="the JSON Lines file that reviewed rows are added to"
    )
    add_new_labels(parser)
    spoken = "zh" if os.environ.get("LANG", "").startswith("zh") else "en"
    parser.add_argument("--language", choices=LANGUAGES, default=spoken, help="of the prompts (default: by LANG)")


def run(arguments: argparse.Namespace) -> int:
    if arguments.output.exists() and arguments.output.samefile(arguments.file):
        raise DataError(f"{arguments.output} is the input; name another file for the reviewed rows")
    if arguments.output.suffix.lower() != ".jsonl":
        raise DataError("reviewed rows are saved as JSON Lines; end the output's name in .jsonl")
    rows, desk = dict[tuple[str, str], Row](), _Desk(new_labels(arguments), arguments.language)
    for row in read_all(arguments.file, arguments.format, arguments.project):
        if rows.setdefault(_key(row), row) is not row:
            print(printable(desk.say("{} comes again; only its first row is reviewed", f'"{row.text}"')))
    with reviewing(arguments.output, arguments.file) as reviewed, suppress(EOFError):
        _review(rows, reviewed, desk)
    left = len(rows.keys() - set(map(_key, reviewed.rows)))
    print("\n" + desk.say("{}: {} rows; {} to go", arguments.output, len(reviewed.rows), left))
    return 0


def _key(row: Row) -> tuple[str, str]:
    return row.text, turn_before(row)


class _Desk:
    """What the person sees and types."""

    def __init__(self, new: list[str], language: str) -> None:
        self._new, self._language = new, language
        self._refused: dict[str, str] = {}
        """The last fix that was refused, by its row's text."""

    def say(self, english: str, *values: object) -> str:
        return translated(english, self._language).format(*values)

    def show(self, row: Row, saved: int, waiting: int) -> None:
        notes = [self.say("{} saved, {} to go", saved, waiting)]
        notes += [f"{self.say(name)} {row.extra[name]}" for name in _NOTED if name in row.extra]
        loose = ["#".join(row.intents or ()) or self.say("no intents")]
        loose += [f"{slot.name}={slot.text}" for slot in row.slots]
        lines = ["", f"({', '.join(notes)})", row.text]
        lines.append(f"  {markup_of(row) or '  '.join(loose)}")
        lines += [f"  -> {self._meaning(row)}"] if row.clauses else []
        lines += [f"  [{number}] {who}: {vote}" for number, (who, vote) in enumerate(_votes(row).items(), 1)]
        print(*map(printable, lines), sep="\n")

    def help(self) -> None:
        marks = "  ".join(f"{mark} {name}" for mark, name in default_schema().marks.items())
        print("", self.say(_HELP[0]), f"  {_EXAMPLE}", f"  {marks}", self.say(_HELP[1]), sep="\n")

    def decide(self, row: Row, key: str) -> Row | None:
        """Accept it, fix it or take a vote. None, after saying why, if it cannot be saved so."""
        typed = dict(zip(map(str, count(1)), _votes(row).values(), strict=False)).get(key)
        if key == "f":
            start = self._refused.get(row.text) or markup_of(row) or f"chat {row.text}"
            typed = _edit(self.say("markup > "), start).strip()
        if not (typed or key in ("", "a")):
            return None
        try:
            check_labels(decided := (fixed if key == "f" else as_voted)(row, typed) if typed else row, self._new)
        except (DataError, ValueError) as error:
            self._refused |= {row.text: typed} if typed and key == "f" else {}
            print(printable(f"{self.say('not saved')}: {translated_message(str(error), self._language)}"))
            return None
        if typed and decided.clauses:
            self._refused.pop(row.text, None)
            print(printable(f"  {self.say('saved')} -> {self._meaning(decided)}"))
        return as_reviewed(replace(decided, extra=row.extra))

    def _meaning(self, row: Row) -> str:
        commands, clauses = resolve(row.clauses, default_schema().catalog)
        reasons = [f"{self.say('no command')}: {clause.reason}" for clause in clauses if clause.reason]
        return "; ".join([command.notation for command in commands] + reasons)


def _review(rows: dict[tuple[str, str], Row], reviewed: Reviewed, desk: _Desk) -> None:
    """It goes on after the last row that was saved, and comes round to the skipped ones at the end."""
    keys, done = list(rows), set(map(_key, reviewed.rows))
    at = keys.index(_key(reviewed.rows[-1])) if reviewed.rows and _key(reviewed.rows[-1]) in rows else 0
    waiting = deque(rows[key] for key in keys[at:] + keys[:at] if key not in done)
    ours = takewhile(lambda row: _key(row) in rows, reversed(reviewed.rows))  # Another file's cannot be undone.
    history: list[Row | None] = [None for _ in ours]  # A skipped row, or None for one that was saved.
    while waiting:
        desk.show(row := waiting[0], len(reviewed.rows), len(waiting))
        key = unicodedata.normalize("NFKC", input(desk.say(_KEYS))).strip().lower()
        if key == "q":
            return
        if key in ("h", "?"):
            desk.help()
        elif key == "s":
            history.append(waiting.popleft())
        elif key == "u" and history:
            waiting.appendleft(history.pop() or reviewed.undo())
        elif decided := desk.decide(row, key):
            reviewed.add(decided)
            history.append(None)
            waiting.popleft()


def _votes(row: Row) -> dict[str, str]:
    votes = row.extra.get(VOTES)
    return {who: str(vote) for who, vote in votes.items()} if isinstance(votes, dict) else {}


def _edit(prompt: str, markup: str) -> str:
    if not sys.stdin.isatty():
        return input(prompt)
    import readline

    readline.set_startup_hook(lambda: readline.insert_text(markup if markup.isprintable() else ""))
    try:
        return input(prompt)
    finally:
        readline.set_startup_hook()
