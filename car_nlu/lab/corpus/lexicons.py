"""The word lists and written sentences that the grammar draws on, divided between the splits."""

import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from car_nlu.catalog.command import GET
from car_nlu.catalog.words import words
from car_nlu.errors import DataError
from car_nlu.lab.corpus.entries import lines_of
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.schema import SOURCES, Schema
from car_nlu.text.clauses import ASKING, PREVIOUS, Domain
from car_nlu.text.normalising import normalise

SPLITS = ("train", "dev", "test")

_DIVIDED_FROM = 500
"""A list this long is open vocabulary, and each split gets its own part of it."""
_HELD_OUT_PERCENT = 2
_JIEBA_LISTS = {
    "ns": "jieba.place",
    "nt": "jieba.organisation",
    "nr": "jieba.person",
    "nrt": "jieba.foreigner",
    "nz": "jieba.proper",
    "i": "jieba.idiom",
    "l": "jieba.idiom",
    "n": "jieba.noun",
    "v": "jieba.verb",
    "a": "jieba.adjective",
}
_KNOWN_KINDS = {"song": "song", "singer": "singer", "show": "video", "programme": "radio"}
_COMMON_WORD = 40
"""Nouns, verbs and adjectives rarer than this in jieba's counts are left out."""


def read_lexicons(schema: Schema) -> dict[str, dict[str, list[str]]]:
    """For each split, each list by name."""
    lists: dict[str, list[str]] = defaultdict(list)
    for name, entry in (*_word_lists(), *_jieba_words(), *_catalog_words(schema)):
        lists[name].append(entry)
    splits: dict[str, dict[str, list[str]]] = {split: defaultdict(list) for split in SPLITS}
    for name, entries in lists.items():
        for entry in entries:
            for split in [_split_of(entry)] if len(entries) >= _DIVIDED_FROM else SPLITS:
                splits[split][name].append(entry)
    for lexicons in splits.values():
        lexicons["entries"] = [line for target in schema.catalog.targets.values() for line in lines_of(target)]
    for place, line, _ in written_sentences():
        splits[_split_of(line)][f"written.{kind_of(place, line, schema)}"].append(line)
    return {split: dict(lexicons) for split, lexicons in splits.items()}


class Sentence(NamedTuple):
    place: str
    markup: str
    expect: list[str] | None
    """The commands that it should make, where the line states them."""


def written_sentences(folder: str = "sentences") -> Iterator[Sentence]:
    for name, number, line in _source_lines(folder):
        markup, stated, commands = line.partition(" => ")
        expect = ([] if commands == "-" else commands.split("; ")) if stated else None
        yield Sentence(f"{folder}/{name}.txt:{number}", markup, expect)


def written_lines(split: str) -> list[str]:
    return [sentence.markup for sentence in written_sentences() if _split_of(sentence.markup) == split]


def known_names() -> dict[str, set[str]]:
    """The normalised names of each kind, for a checkpoint. Those of `names/` play no part in training."""
    names: dict[str, set[str]] = {kind: set() for kind in _KNOWN_KINDS.values()}
    for name, word in (*_word_lists(), *_word_lists("names")):
        if name in _KNOWN_KINDS:
            names[_KNOWN_KINDS[name]].add(normalise(word).text)
    both = names["song"] & names["singer"]
    return names | {"": both, "song": names["song"] - both, "singer": names["singer"] - both}


def word_list(name: str) -> list[str]:
    return [word for its_list, word in _word_lists() if its_list == name]


def source_text() -> str:
    """All the words that the corpus is made of, as one text."""
    return "\n".join(line for folder in ("sentences", "lexicons", "grammar") for *_, line in _source_lines(folder))


def _split_of(entry: str) -> str:
    share = crc32(entry.encode()) % 100 // _HELD_OUT_PERCENT
    return SPLITS[share + 1] if share < 2 else "train"


def kind_of(place: str, line: str, schema: Schema) -> str:
    try:
        clauses = read_markup(line, schema).clauses
    except DataError as error:
        raise DataError(f"{place}: {error}") from None
    if any(clause.target == PREVIOUS for clause in clauses):
        return "follow_up"
    if all(clause.domain is Domain.CHAT for clause in clauses):
        return "chat"
    if all(clause.target not in schema.catalog.targets for clause in clauses):
        return "outside"
    if all(clause.mood in ASKING for clause in clauses):
        return "request"
    return "other"


def _source_lines(folder: str) -> Iterator[tuple[str, int, str]]:
    for path in sorted(SOURCES.joinpath(folder).iterdir(), key=lambda path: path.name):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                yield path.name.removesuffix(".txt"), number, line.strip()


def _word_lists(folder: str = "lexicons") -> Iterator[tuple[str, str]]:
    return ((name, word.replace("_", " ")) for name, _, line in _source_lines(folder) for word in line.split())


def jieba_dictionary() -> Iterator[tuple[str, int, str]]:
    """Each word with its count and its part of speech. Importing jieba would load a segmenter too."""
    for line in Path(str(distribution("jieba").locate_file("jieba/dict.txt"))).read_text(encoding="utf-8").splitlines():
        word, count, tag = line.split()
        yield word, int(count), tag


def _jieba_words() -> Iterator[tuple[str, str]]:
    for word, count, tag in jieba_dictionary():
        common = tag not in ("n", "v", "a") or count >= _COMMON_WORD
        if tag in _JIEBA_LISTS and common and re.fullmatch(r"[一-鿿]{2,10}", word):
            yield _JIEBA_LISTS[tag], word


def _catalog_words(schema: Schema) -> Iterator[tuple[str, str]]:
    catalog = schema.catalog
    yield from ((f"zone.{zone}", word) for word, zone in words().zones.items())
    for target in catalog.targets.values():
        for option, listed in target.options.items():
            under = f"option.{target.name}" if target.option_key("set") or target.option_key(GET) else "mode"
            yield from ((f"{under}.{option}", word) for word in listed)
    yield from ((f"name.{name}", word) for name, target in catalog.targets.items() for word in sorted(target.names))
