import random
from collections import Counter
from itertools import combinations

import pytest

from car_nlu.errors import DataError
from car_nlu.lab.corpus.generate import generate
from car_nlu.lab.corpus.lexicons import written_lines, written_sentences
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.noise import mishear
from car_nlu.lab.corpus.rows import intents_of
from car_nlu.lab.evaluation.scores import Scores
from car_nlu.resolve.resolver import resolve
from car_nlu.text.clauses import NAME_SLOTS, Domain, Mood, Relation


@pytest.fixture(scope="module")
def splits(schema):
    return {split: list(rows) for split, rows in generate(schema, seed=3, train_rows=15_000, held_out_rows=400)}


@pytest.fixture(scope="module")
def resolved(splits, schema):
    return [resolve(row.clauses, schema.catalog) for row in splits["train"]]


def test_has_the_papers_17_intents_and_7_slots(splits, schema):
    assert len(schema.labels.cads_intents) == 17
    intents = {intent for row in splits["train"] for intent in (*row.intents, *(one.intent for one in row.clauses))}
    assert intents == {"none", *schema.labels.intents}
    slots = {slot.name for row in splits["train"] for slot in row.slots}
    assert slots >= {"mode", "device", "offset", "location", "landmark", "song", "singer"}


def test_covers_the_command_table(resolved, schema):
    written = (resolve(read_markup(line, schema).clauses, schema.catalog) for line in written_lines("train"))
    commands = [command for resolution in (*resolved, *written) for command in resolution.commands]
    table = {(name, action) for name, target in schema.catalog.targets.items() for action in target.intents}
    assert {(command.target, command.action) for command in commands} == table
    modes = {option for _, option in schema.catalog.option_words()}
    assert {command.choice or command.name for command in commands} >= modes
    assert {command.zone for command in commands} - {None} == set(schema.catalog.targets["ac"].zones)


def test_covers_every_structure(splits, resolved):
    clauses = [clause for row in splits["train"] for clause in row.clauses]
    for field, kind in (("mood", Mood), ("relation", Relation), ("domain", Domain)):
        assert {getattr(clause, field) for clause in clauses} == set(kind)
    assert {len(resolution.commands) for resolution in resolved} >= set(range(9))
    assert 0.2 < sum(not resolution.commands for resolution in resolved) / len(resolved) < 0.35


def test_the_catalog_knows_the_corpus_words(resolved):
    """The few that remain are meant: zones that no car has, and exceptions that cannot be honoured."""
    reasons = Counter(
        clause.reason for resolution in resolved for clause in resolution.clauses if clause.target != "other"
    )
    assert reasons["unsure"] + reasons["unsupported"] + reasons["incomplete"] < 0.025 * reasons.total()


def test_splits_share_no_pattern_or_name(splits):
    for one, other in combinations(splits.values(), 2):
        assert not {row.pattern for row in one} & {row.pattern for row in other}
        names = [{slot.text for row in rows for slot in row.slots if slot.name in NAME_SLOTS} for rows in (one, other)]
        assert all(names)
        assert not names[0] & names[1]


def test_the_seed_decides_the_files(cli, tmp_path):
    def files(folder, seed, hash_seed):
        done = cli("corpus", tmp_path / folder, "--rows=200", "--held-out=20", "--seed", seed, PYTHONHASHSEED=hash_seed)
        assert done.returncode == 0, done.stderr
        return [path.read_bytes() for path in sorted((tmp_path / folder).iterdir())]

    assert files("a", 1, "1") == files("b", 1, "2") != files("c", 2, "1")
    assert "exists" in cli("corpus", tmp_path / "a").stderr


def test_markup_gives_offsets_and_intents(schema):
    row = read_markup("ac.off 关[d:空调] ; navigation.start 开始导航 ; door.open/prohibition 别开[d:门]", schema)
    assert row.text == "关空调开始导航别开门"
    assert [(slot.start, slot.end) for slot in row.slots] == [(1, 3), (9, 10)]
    assert schema.labels.cads_label(row.intents) == "close_ac#map_control_query"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("boot.open 开", "unknown target"),
        ("ac.tilt 开", "no action"),
        ("ac.on [l:后排]", "values"),
        ("ac.on [d:空", "slot"),
    ],
)
def test_bad_markup_names_its_fault(line, cause, schema):
    with pytest.raises(DataError, match=cause):
        read_markup(line, schema)


def test_written_sentences_make_the_commands_that_they_state(schema):
    stated = [sentence for sentence in written_sentences() if sentence.expect is not None]
    rows = [read_markup(sentence.markup, schema) for sentence in stated]
    scores = Scores(schema.catalog)
    wrong = [
        sentence.place
        for sentence, row in zip(stated, rows, strict=True)
        if not scores.judge([sentence.expect], resolve(row.clauses, schema.catalog).commands).right
    ]
    assert wrong == []
    assert len(rows) >= 8000
    assert len({row.pattern for row in rows}) >= 0.9 * len(rows)


def test_noise_changes_the_text_and_keeps_the_commands(schema):
    line, rng = (
        "temperature.set 请把[l:副驾=passenger][d:温度]调到[o:二十二点五度] ; trunk.close 关[d:尾箱]",
        random.Random(1),
    )
    rows = [read_markup(mishear(line, schema, rng), schema) for _ in range(3000)]
    assert {resolve(row.clauses, schema.catalog).commands for row in rows} == {
        resolve(read_markup(line, schema).clauses, schema.catalog).commands
    }
    heard = " ".join(row.text for row in rows)
    assert all(fault in heard for fault in ("付驾", "22.5度", "温温度", "尾厢"))


def test_a_users_own_target_keeps_its_actions_after_the_catalog_has_gained_its_key(schema):
    (clause,) = read_markup("drive_mode.on 打开[d:运动模式]", schema, open_labels=True).clauses
    assert (clause.target, clause.intent) == ("drive_mode", "open_car_device")


def test_intents_are_those_of_the_resolver_although_plain_rows_skip_it(splits, schema, monkeypatch):
    monkeypatch.setattr("car_nlu.lab.corpus.rows._are_plain", lambda _: False)
    assert all(row.intents == intents_of(row.clauses, schema) for row in splits["train"])
