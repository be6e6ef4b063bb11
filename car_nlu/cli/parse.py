"""Show the clauses, slots and commands of one utterance."""

import argparse

from car_nlu.cli.options import add_model_or_server, parsing
from car_nlu.cli.output import answered_by, print_json, printable
from car_nlu.language.clauses import Clause, Relation
from car_nlu.language.text import check_text
from car_nlu.runtime.result import ParseResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="+", metavar="TEXT", help="what was said")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_model_or_server(parser)


def run(arguments: argparse.Namespace) -> int:
    text = " ".join(arguments.text)
    check_text(text)  # Before the model is loaded, or fetched.
    with parsing(arguments) as parse:
        result = parse(text)
    if arguments.json:
        print_json(result.to_dict())
    else:
        print("\n".join(map(printable, _describe(result))))
    return 0


def _describe(result: ParseResult) -> list[str]:
    lines = []
    for index, clause in enumerate(result.clauses):
        lines.append(_describe_clause(clause))
        lines += [f"  -> {command.notation}" for command in result.commands if command.clause == index]
        if clause.reason:
            lines.append(f"  no command: {clause.reason} ({clause.domain})")
    return [*(lines or ["no command: no words"]), f"label: {result.label or '-'}  model: {answered_by(result)}"]


def _describe_clause(clause: Clause) -> str:
    relation = [] if clause.relation is Relation.NEW else [clause.relation]
    slots = [f"{slot.name}={slot.text}" for slot in clause.slots]
    return "  ".join([clause.text, clause.intent, *relation, *slots, f"({clause.confidence:.2f})"])
