"""Train a paper's model on MixATIS or MixSNIPS, choose the epoch on dev, and score test once.

    python tools/reproduce.py tools/papers/sdjn-mixatis.yaml DATA RUN [--device cuda] [--dev-only]

DATA holds MixATIS_clean and MixSNIPS_clean, each with train, dev and test folders of seq.in, seq.out and label.
The same command goes on from where a stopped run was saved.
"""

import argparse
import copy
import json
import random
import re
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import yaml
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from car_nlu.bundles.bert_files import VOCABULARY, WEIGHTS, BertFiles
from car_nlu.bundles.config import CONFIGS, HpifConfig
from car_nlu.bundles.labels import SPECIAL_TOKENS, Labels
from car_nlu.inference.tags import TagDecoder, spans_of
from car_nlu.lab.evaluation.metrics import PaperScores
from car_nlu.lab.training.batching import Example, collate, plan_batches
from car_nlu.lab.training.export import trained_weights
from car_nlu.lab.training.loop import Job, fit, uses_bfloat16
from car_nlu.lab.training.processes import joining
from car_nlu.lab.training.settings import Settings
from car_nlu.lab.training.starting import start_hpif
from car_nlu.networks.build import build_model
from car_nlu.networks.losses import IGNORED

_LONGEST_SHAPE = 5


class Utterance(NamedTuple):
    words: list[str]
    tags: list[str]
    intents: list[str]


class Guess(NamedTuple):
    tags: NDArray[np.float32]
    """Probabilities, [words, tags]."""
    intents: NDArray[np.float32]


def read_split(folder: Path) -> list[Utterance]:
    columns = ((folder / name).read_text(encoding="utf-8").splitlines() for name in ("seq.in", "seq.out", "label"))
    return [
        Utterance(words.split(), tags.split(), label.split("#")) for words, tags, label in zip(*columns, strict=True)
    ]


def shape(word: str) -> str:
    """What is left of a word that the model does not know: 1291 is <0000>, and lga is <aaa>."""
    return f"<{re.sub('[a-z]', 'a', re.sub('[0-9]', '0', word))[:_LONGEST_SHAPE]}>"


def with_swapped_values(rows: list[Utterance], shape_share: float, rng: random.Random) -> list[Utterance]:
    """Each row with its slots' values drawn anew from those of their kind: any city for `toloc.city_name`.

    A share of the values' words, and a tenth of that share of the others, keep only their shapes.
    """
    values = defaultdict(set)
    for row in rows:
        for name, start, end in spans_of(row.tags):
            values[name.rpartition(".")[2]].add(tuple(row.words[start:end]))
    choices = {kind: sorted(found) for kind, found in values.items()}
    swapped = []
    for row in rows:
        words = [shape(word) if rng.random() < shape_share / 10 else word for word in row.words]
        tags = list(row.tags)
        for name, start, end in reversed(spans_of(row.tags)):
            value = rng.choice(choices[name.rpartition(".")[2]])
            words[start:end] = [shape(word) if rng.random() < shape_share else word for word in value]
            tags[start:end] = [f"B-{name}", *[f"I-{name}"] * (len(value) - 1)]
        swapped.append(Utterance(words, tags, row.intents))
    return swapped


class Experiment:
    """With `bert` in its spec, a word is one or more of that model's pieces, and its tag stands on the first."""

    def __init__(self, spec: dict[str, Any], train: list[Utterance], device: torch.device) -> None:
        tokens = [*SPECIAL_TOKENS, *sorted({word for row in train for word in row.words})]
        slots = sorted({tag[2:] for row in train for tag in row.tags if tag != "O"})
        self.labels = Labels(sorted({intent for row in train for intent in row.intents}), [], slots, {})
        self.ids, self.tag_ids = ({name: at for at, name in enumerate(names)} for names in (tokens, self.labels.tags))
        self.device, settings = device, Settings(**spec["settings"])
        torch.manual_seed(settings.seed)
        self.pieces: Any = None
        if "bert" in spec:
            weights, vocabulary = (Path(hf_hub_download(spec["bert"], name)) for name in (WEIGHTS, VOCABULARY))
            self.pieces = Tokenizer.from_pretrained(spec["bert"])
            adapted = HpifConfig(bert={"vocab_size": self.pieces.get_vocab_size()}, **spec["config"])
            model = start_hpif(adapted, self.labels, BertFiles(weights, vocabulary), uses_bfloat16(adapted, device), {})
            self.job = Job(model, adapted, self.labels, settings)
        else:
            config = replace(CONFIGS[spec["model"]](**spec["config"]), vocabulary_size=len(tokens))
            self.job = Job(build_model(config, self.labels), config, self.labels, settings)

    def encode(self, row: Utterance) -> Example:
        if self.pieces:
            cut = self.pieces.encode(row.words, is_pretokenized=True)
            ids, firsts = cut.ids, [cut.word_ids.index(word) - 1 for word in range(len(row.words))]
        else:
            words = (word if word in self.ids else shape(word) for word in ("[CLS]", *row.words, "[SEP]"))
            ids, firsts = [self.ids.get(word, self.ids["[UNK]"]) for word in words], list(range(len(row.words)))
        classes = np.full((len(ids) - 2, 1), IGNORED, np.int16)
        classes[firsts, 0] = [self.tag_ids.get(tag, 0) for tag in row.tags]
        intents = [index for index, name in enumerate(self.labels.intents) if name in row.intents]
        return Example(np.array(ids, np.int32), intents, classes)

    @torch.no_grad()
    def guess(self, rows: list[Utterance]) -> list[Guess]:
        examples, guesses = [self.encode(row) for row in rows], {}
        halved = bool(self.pieces) and uses_bfloat16(self.job.config, self.device)  # As BERT's own weights then are.
        for group in plan_batches(examples, 8000, random.Random(0)):
            batch = collate(group, self.labels, self.device)
            with torch.autocast(self.device.type, torch.bfloat16, enabled=halved):
                outputs = self.job.model.eval()(batch.ids, batch.mask)
            slots, intents = outputs["slots"].float().softmax(-1).cpu(), outputs["intents"].float().sigmoid().cpu()
            for example, tags, intent in zip(group, slots.numpy(), intents.numpy(), strict=True):
                guesses[id(example)] = Guess(tags[np.flatnonzero(example.classes != IGNORED)], intent)
        return [guesses[id(example)] for example in examples]


def score(rows: list[Utterance], members: Sequence[Experiment], constrained: bool = False) -> dict[str, float]:
    """The members' mean guess against the rows' own labels, so a label that training never saw is a miss."""
    labels, scores = members[0].labels, PaperScores()
    decoder = TagDecoder(labels.tags)
    for row, *guesses in zip(rows, *(member.guess(rows) for member in members), strict=True):
        tags, intents = (np.mean(part, axis=0) for part in zip(*guesses, strict=True))
        best = decoder.best(np.log(tags + 1e-30)) if constrained else tags.argmax(-1)
        found = [name for name, odds in zip(labels.intents, intents, strict=True) if odds > 0.5]
        scores.add(spans_of(row.tags), row.intents, spans_of([labels.tags[tag] for tag in best]), found)
    shares = {"intent": scores.intent_accuracy, "overall": scores.overall_accuracy}
    figures = {"slot_f1": scores.slot_f1()[0]} | {name: one.count / one.total for name, one in shares.items()}
    return {name: round(100 * figure, 1) for name, figure in figures.items()}


def read_spec(path: Path) -> dict[str, Any]:
    """`like` names a file that this one differs from."""
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    base = read_spec(path.with_name(spec.pop("like"))) if "like" in spec else {}
    return base | {key: base.get(key, {}) | value if isinstance(value, dict) else value for key, value in spec.items()}


def trained(spec: dict[str, Any], data: Path, run: Path, device: torch.device) -> tuple[Experiment, dict[str, int]]:
    """The model at its best epoch, and what it took to train."""
    best_file = run / "best.pt"
    train, dev = (read_split(data / spec["data"] / split) for split in ("train", "dev"))
    rng, rows = random.Random(0), list(train)
    for _ in range(spec.get("swapped_copies", 0)):
        rows += with_swapped_values(train, spec.get("shape_share", 0), rng)
    best: dict[str, Any] = torch.load(best_file) if best_file.exists() else {"spec": spec, "overall": -1, "seconds": 0}
    if best["spec"] != spec:
        raise SystemExit(f"{run} holds a run of another config; name a new folder")
    with joining(device) as processes:
        experiment = Experiment(spec, rows, processes.device)
        model, started = experiment.job.model.to(processes.device), time.monotonic() - best["seconds"]

        def go_on(epoch: int) -> bool:
            figures = score(dev, [experiment])
            print(f"epoch {epoch}: dev {figures}", flush=True)
            if figures["overall"] >= best["overall"]:
                best.update(overall=figures["overall"], epoch=epoch, weights=copy.deepcopy(trained_weights(model)))
            done = epoch - best["epoch"] >= spec["patience"] or epoch == experiment.job.settings.epochs
            best.update(epochs=epoch, seconds=round(time.monotonic() - started), done=done)
            torch.save(best, draft := best_file.with_suffix(".draft"))
            draft.replace(best_file)
            return not done

        if not best.get("done"):
            fit(experiment.job, [experiment.encode(row) for row in rows], run, processes, go_on)
        model.load_state_dict(best["weights"], strict=False)  # Without BERT's own.
        return experiment, {key: best[key] for key in ("epoch", "epochs", "seconds")}


def reproduce(config: Path, data: Path, run: Path, device: torch.device, splits: Sequence[str]) -> dict[str, Any]:
    """`members` names the files of an ensemble's models, each of which trains in a folder of its name in `run`."""
    spec = read_spec(config)
    runs = [(read_spec(config.with_name(name)), run / Path(name).stem) for name in spec.get("members", ())]
    members, costs = zip(*(trained(one, data, folder, device) for one, folder in runs or [(spec, run)]), strict=True)
    rows = {split: read_split(data / spec["data"] / split) for split in splits}
    scores = {split: score(rows[split], members, spec.get("constrained", False)) for split in splits}
    return {"config": config.stem, "training": costs, **scores}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("config", "data", "run"):
        parser.add_argument(name, type=Path, metavar=name.upper())
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    parser.add_argument("--dev-only", action="store_true", help="leave test unscored, while choosing settings")
    given = parser.parse_args()
    splits = ["dev"] if given.dev_only else ["dev", "test"]
    print(json.dumps(reproduce(given.config, given.data, given.run, torch.device(given.device), splits)))


if __name__ == "__main__":
    main()
