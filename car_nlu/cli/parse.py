"""Show the clauses, slots and commands of one utterance. With no text, hold a conversation, a turn a line."""

import argparse
import json
import sys
from dataclasses import replace

from car_nlu.catalog.command import Command, Mapped, Signal, Verdict
from car_nlu.cli.options import add_model_or_server, add_situation, parsing, situation_of
from car_nlu.cli.output import answered_by, explanation, print_json
from car_nlu.errors import InvalidTextError
from car_nlu.pipeline.result import ParseResult
from car_nlu.text.clauses import Clause, Reason, Relation
from car_nlu.text.normalising import check_text, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="what was said")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--context", default="", help="that of the turn before, from --json")
    add_situation(parser)
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    situation = replace(situation_of(arguments), context=arguments.context)
    text = " ".join(arguments.text)
    if arguments.text:
        check_text(text)  # Before the model is loaded, or fetched.
    with parsing(arguments) as parser:
        if arguments.text:
            _show(parser.parse(text, situation), arguments.json)
            return 0
        status = 0
        while (line := _next_line()) is not None:
            try:
                if line.strip():
                    result = parser.parse(line, situation)
                    situation = replace(situation, context=result.context)
                    _show(result, arguments.json)
            except InvalidTextError as error:
                print(f"car-nlu: {error}", file=sys.stderr)
                situation, status = replace(situation, context=""), 2
        return status


def _next_line() -> str | None:
    if sys.stdin.isatty():
        print("> ", end="", file=sys.stderr, flush=True)
    line = sys.stdin.buffer.readline()
    return line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n") if line else None


def _show(result: ParseResult, as_json: bool) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        print("\n".join(map(printable, _describe(result))))
    sys.stdout.flush()


def _describe(result: ParseResult) -> list[str]:
    lines = []
    for index, clause in enumerate(result.clauses):
        lines.append(_describe_clause(clause))
        lines += explanation(clause)
        lines += [line for command in result.commands if command.clause == index for line in _describe_command(command)]
        if clause.reason is Reason.SELECTION:
            lines.append(f"  selection: {result.pick or result.selection}")
        elif clause.reason:
            lacks = f", missing {clause.missing}" if clause.missing else ""
            lines.append(f"  no command: {clause.reason}{lacks} ({clause.domain})")
        choices = (choice for choice in result.choices if choice.clause == index)
        lines += [f"  choice {number}: {choice.notation}" for number, choice in enumerate(choices, 1)]
    return [*(lines or ["no command: no words"]), f"label: {result.label or '-'}  model: {answered_by(result)}"]


def _describe_clause(clause: Clause) -> str:
    relation = [] if clause.relation is Relation.NEW else [clause.relation]
    slots = [f"{slot.name}={slot.text}" for slot in clause.slots]
    slots += [f"{one.name}:={one.value}" for one in clause.implied]
    return "  ".join([clause.text, clause.intent, *relation, *slots, f"({clause.confidence:.2f})"])


def _describe_command(command: Command) -> list[str]:
    """Seats are left out where the zone says it all."""
    whose = "the driver's " if command.driver_confirms else ""
    details = [f"needs {whose}confirmation"] if command.verdict is Verdict.CONFIRM else []
    if command.seats and command.seats != (command.zone,):
        details.append(f"seats: {', '.join(command.seats)}")
    for standard, mapped in (("vss", command.vss), ("vhal", command.vhal)):
        details += [f"{standard}: {line}" for line in _describe_mapped(mapped)] if mapped else []
    return [f"  -> {command.notation}", *(f"     {detail}" for detail in details)]


def _describe_mapped(mapped: Mapped) -> list[str]:
    gap = f"not mappable for {', '.join(mapped.left_out)}" if mapped.left_out else "not mappable"
    conditional = [f"{_describe_signal(signal)}, if it is there now" for signal in mapped.conditional]
    return [*map(_describe_signal, mapped.signals), *conditional, *([gap] if mapped.not_mappable else [])]


def _describe_signal(signal: Signal) -> str:
    where = "" if signal.property_id is None else f" ({signal.property_id:#x}) area {signal.area_id:#x}"
    limits = f" within {signal.lowest:g} to {signal.highest:g}" if signal.delta else ""
    return f"{signal.name}{where} {'+=' if signal.delta else '='} {json.dumps(signal.value)}{limits}"
