"""Accept, fix or skip each row in the terminal. Each decision is saved at once, and the same command resumes."""

import argparse
import sys
from collections import deque
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from car_nlu.errors import DataError
from car_nlu.lab.annotation.reviewed import Reviewed, reviewing
from car_nlu.lab.annotation.suggesting import as_reviewed, turn_before
from car_nlu.lab.cli.file_options import add_input, add_new_labels
from car_nlu.lab.corpus.markup import read_markup, write_markup
from car_nlu.lab.corpus.new_labels import unknown_in
from car_nlu.lab.corpus.rows import Row, make_row
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.lab.formats.choosing import read_all
from car_nlu.resolve.resolver import resolve
from car_nlu.text.normalising import printable

_KEYS = "[Enter] accept  [f]ix  [s]kip  [u]ndo  [q]uit > "


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument(
        "output", type=Path, metavar="OUTPUT", help="the JSON Lines file that reviewed rows are added to"
    )
    add_new_labels(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output.exists() and arguments.output.samefile(arguments.file):
        raise DataError(f"{arguments.output} is the input; name another file for the reviewed rows")
    if arguments.output.suffix.lower() != ".jsonl":
        raise DataError("reviewed rows are saved as JSON Lines; end the output's name in .jsonl")
    rows: dict[tuple[str, str], Row] = {}
    for row in read_all(arguments.file, arguments.format):
        if rows.setdefault(_key(row), row) is not row:
            print(printable(f'"{row.text}" comes again; only its first row is reviewed'))
    with reviewing(arguments.output, arguments.file) as reviewed, suppress(EOFError):
        _review(rows, reviewed, arguments.new)
    print(f"\n{arguments.output}: {len(reviewed.rows)} rows; {len(rows.keys() - set(map(_key, reviewed.rows)))} to go")
    return 0


def _key(row: Row) -> tuple[str, str]:
    return row.text, turn_before(row)


def _review(rows: dict[tuple[str, str], Row], reviewed: Reviewed, new: list[str]) -> None:
    """It goes on after the last row that was saved, and comes round to the skipped ones at the end."""
    keys, done = list(rows), set(map(_key, reviewed.rows))
    at = keys.index(_key(reviewed.rows[-1])) if reviewed.rows and _key(reviewed.rows[-1]) in rows else 0
    waiting = deque(rows[key] for key in keys[at:] + keys[:at] if key not in done)
    history: list[Row | None] = [None] * len(reviewed.rows)  # A skipped row, or None for one that was saved.
    while waiting:
        row = waiting[0]
        _show(row, f"{len(reviewed.rows)} saved, {len(waiting)} to go")
        key = input(_KEYS).strip().lower()
        if key == "q":
            return
        if key == "s":
            history.append(waiting.popleft())
        elif key == "u" and history:
            waiting.appendleft(history.pop() or reviewed.undo())
        elif key in ("", "a", "f") and (decided := _checked(row, new, fix=key == "f")):
            reviewed.add(as_reviewed(replace(decided, extra=row.extra)))
            history.append(None)
            waiting.popleft()


def _show(row: Row, progress: str) -> None:
    schema = default_schema()
    resolution = resolve(row.clauses, schema.catalog)
    reasons = [f"no command: {clause.reason}" for clause in resolution.clauses if clause.reason]
    labels = write_markup(row, schema) if row.clauses else None
    loose = ["#".join(row.intents or ()) or "no intents", *(f"{slot.name}={slot.text}" for slot in row.slots)]
    meaning = "; ".join([command.notation for command in resolution.commands] + reasons)
    notes = "".join(f", {name} {row.extra[name]}" for name in ("confidence", "count", "previous") if name in row.extra)
    for line in (
        "",
        f"({progress}{notes})",
        row.text,
        f"  {labels or '  '.join(loose)}",
        *([f"  -> {meaning}"] * bool(meaning)),
    ):
        print(printable(line))


def _checked(row: Row, new: list[str], *, fix: bool) -> Row | None:
    """None, after saying why, if it cannot be saved so."""
    schema = default_schema()
    try:
        if fix:
            typed = _edit(write_markup(row, schema) or f"chat {row.text}" if row.clauses else f"chat {row.text}")
            fixed = read_markup(typed.replace("；", " ; ") if "；" not in row.text else typed, schema, open_labels=True)
            if fixed.text != row.text:
                raise DataError(f'that spells "{fixed.text}"; the text itself must stay as it is')
            row = make_row(fixed.text, None, fixed.clauses)
        if row.intents is None:
            raise DataError("it has no labels to accept; fix it or skip it")
        for kind, name in unknown_in(row, schema.labels):
            if name not in new:
                raise DataError(f'unknown {kind} "{name}"; if it is one of yours, start with --new {name}')
    except (DataError, ValueError) as error:
        print(printable(f"not saved: {error}"))
        return None
    return row


def _edit(markup: str) -> str:
    if not sys.stdin.isatty():
        return input("markup > ")
    import readline

    readline.set_startup_hook(lambda: readline.insert_text(markup if markup.isprintable() else ""))
    try:
        return input("markup > ")
    finally:
        readline.set_startup_hook()
