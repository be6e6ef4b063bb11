"""Fine-tuning the shipped SDJN, alone and across processes. test_model.py has the loop on a tiny Auto-HPIF."""

import random
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
import torch

from car_nlu import Parser
from car_nlu.bundles.confidence import Calibration
from car_nlu.bundles.labels import CLAUSE_HEADS, Vocabulary
from car_nlu.bundles.manifest import PRUNED, SHIPPED, read_manifest
from car_nlu.cli import main
from car_nlu.lab.cli.train import recalled
from car_nlu.lab.corpus.generate import Generator
from car_nlu.lab.corpus.rows import Row, make_row
from car_nlu.lab.training.batching import collate, encode
from car_nlu.lab.training.calibration import fit_calibration
from car_nlu.lab.training.mixing import Corpus
from car_nlu.networks.losses import IGNORED
from car_nlu.resolve.resolver import resolve
from car_nlu.text.clauses import Slot
from car_nlu.text.reading import Thresholds

LEADS = ["", "请", "帮我", "给我", "麻烦", "现在", "快", "我想"]


@pytest.fixture
def corpus(tmp_path):
    lines = [f"{lead}{verb}洗车,wash_car," for lead in LEADS for verb in ("预约", "安排", "约个")]
    frames = ("打开{}", "把{}打开", "开一下{}")
    lines += [
        f"{lead}{one.format('冰箱')},,fridge.on {lead}{one.format('[d:冰箱]')}" for lead in LEADS for one in frames
    ]
    (tmp_path / "rows.csv").write_text("\n".join(["text,intent,markup", *lines]))
    return str(tmp_path / "rows.csv")


def test_two_processes_teach_a_new_intent_and_a_new_device_and_keep_the_rest(corpus, tmp_path, schema):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--nproc-per-node=2", "-m", "car_nlu"]
    options = [
        "--model=sdjn",
        "--fine-tune=shipped",
        "--built-in=2000",
        "--batch-tokens=200",
        "--learning-rate=3e-3",
        "--epochs=3",
    ]
    done = subprocess.run([*torchrun, "train", corpus, tmp_path / "run", *options], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (done.stdout.count("checkpoint:"), "intent wash_car (24 rows)" in done.stdout) == (1, True)
    assert re.search(r"recall of the intent wash_car: 2\d of 24 training rows\n", done.stdout)
    before, after = (read_manifest(one, "checkpoint") for one in (SHIPPED["sdjn"], tmp_path / "run" / "checkpoint"))
    assert after.calibration not in (before.calibration, Calibration())
    assert main(["prepare", f"--checkpoint={tmp_path}/run/checkpoint", f"--output={tmp_path}/bundle"]) == 0
    parser = Parser(tmp_path / "bundle", model="sdjn", profile="small-car")
    washing, fridge = parser.parse("你帮我预约洗车吧"), parser.parse("你把冰箱打开吧")
    assert (washing.intents, washing.clauses[0].intent, washing.commands) == (("wash_car",), "wash_car", ())
    assert [command.notation for command in fridge.commands] == ["fridge.on"]
    marked = Row(fridge.text, fridge.intents, fridge.clauses)
    assert recalled(("target", "fridge"), marked, fridge, after.thresholds)
    assert not recalled(("target", "fridge"), marked, fridge, Thresholds(1.1, 1.1))
    held_out = [
        (row.text, resolve(row.clauses, schema.catalog).commands)
        for row in islice(Generator(schema, 9).block("test", 0), 600)
    ]
    before, after = (
        sum(one.parse(text).commands == commands for text, commands in held_out if commands)
        for one in (Parser(model="sdjn"), parser.for_profile(None))
    )
    assert after > 0.8 * before > 150  # It loses some, at six times the default rate.


@pytest.mark.parametrize(
    ("row", "cause"),
    [("洗个车,wash_cra,", 'new intent "wash_cra" is in 1 rows'), ("洗个车,,", "rows.csv:50: the row has no")],
)
def test_a_likely_typo_or_an_unlabelled_row_stops_the_run(row, cause, corpus, tmp_path, capsys):
    with (tmp_path / "rows.csv").open("a") as file:
        file.write(f"\n{row}")
    assert main(["train", corpus, str(tmp_path / "run"), "--model=sdjn", "--fine-tune=shipped"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("teacher", [(), ("--teacher", SHIPPED["sdjn"]), ("--teacher", PRUNED)])
def test_only_a_whole_hpif_can_be_pruned(teacher, corpus, tmp_path, capsys):
    assert main(["train", corpus, str(tmp_path / "run"), "--prune", *map(str, teacher)]) == 2
    assert "is not pruned yet" in capsys.readouterr().err


def test_a_small_corpus_is_topped_up_and_a_large_one_is_not(corpus, schema):
    rows = Corpus(Path(corpus), 0, 1)
    rows.new_labels(schema.labels)
    for wanted, total in ((100, 100), (10, 48)):
        rows.top_up(wanted)
        assert sum(1 for _ in rows) == total


def test_a_row_without_clauses_trains_the_papers_heads_alone(schema):
    row = make_row("关空调", ["close_ac"], slots=[Slot("device", 1, 3, "空调")])
    example = encode(row, schema.labels, Vocabulary(["[PAD]", "[UNK]", "[CLS]", "[SEP]"]))
    targets = collate([example], schema.labels, torch.device("cpu")).targets
    assert [schema.labels.tags[tag] for tag in targets["slots"][0]] == ["O", "B-device", "I-device"]
    assert targets["intents"].sum() == 1
    assert all((targets[head] == IGNORED).all() for head in CLAUSE_HEADS)


def test_calibration_finds_how_often_a_confidence_is_right():
    rng, truth = random.Random(1), {0.999: 0.9, 0.5: 0.5}
    calibration = fit_calibration([(raw, rng.random() < share) for raw, share in truth.items() for _ in range(4000)])
    assert [calibration.apply(raw) for raw in truth] == pytest.approx(list(truth.values()), abs=0.02)
    assert fit_calibration([]).apply(0.7) == pytest.approx(0.7)


def test_a_run_that_learnt_nothing_of_a_new_label_says_so(corpus, tmp_path, capsys):
    options = ["--model=sdjn", "--fine-tune=shipped", "--built-in=0", "--learning-rate=1e-9"]
    assert main(["train", corpus, str(tmp_path / "run"), *options]) == 0
    assert "target fridge: 0 of 24 training rows; it was not learnt" in capsys.readouterr().out
