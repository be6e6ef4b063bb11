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

from car_nlu.evaluation.metrics import PaperScores
from car_nlu.language.labels import SPECIAL_TOKENS, Labels
from car_nlu.language.tags import TagDecoder, spans_of
from car_nlu.models.build import build_model
from car_nlu.models.config import CONFIGS
from car_nlu.training.batching import Example, collate, plan_batches
from car_nlu.training.loop import Job, fit
from car_nlu.training.processes import joining
from car_nlu.training.settings import Settings

_LONGEST_SHAPE = 5


class Utterance(NamedTuple):
    words: list[str]
    tags: list[str]
    intents: list[str]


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

    A share of the values' words keep only their shapes.
    """
    values = defaultdict(set)
    for row in rows:
        for name, start, end in spans_of(row.tags):
            values[name.rpartition(".")[2]].add(tuple(row.words[start:end]))
    choices = {kind: sorted(found) for kind, found in values.items()}
    swapped = []
    for row in rows:
        words, tags = list(row.words), list(row.tags)
        for name, start, end in reversed(spans_of(row.tags)):
            value = rng.choice(choices[name.rpartition(".")[2]])
            words[start:end] = [shape(word) if rng.random() < shape_share else word for word in value]
            tags[start:end] = [f"B-{name}", *[f"I-{name}"] * (len(value) - 1)]
        swapped.append(Utterance(words, tags, row.intents))
    return swapped


class Experiment:
    def __init__(self, spec: dict[str, Any], train: list[Utterance], device: torch.device) -> None:
        tokens = [*SPECIAL_TOKENS, *sorted({word for row in train for word in row.words})]
        slots = sorted({tag[2:] for row in train for tag in row.tags if tag != "O"})
        self.labels = Labels(sorted({intent for row in train for intent in row.intents}), [], slots, {})
        self.ids, self.tag_ids = ({name: at for at, name in enumerate(names)} for names in (tokens, self.labels.tags))
        self.decoder = TagDecoder(self.labels.tags) if spec.get("constrained") else None
        self.device, settings = device, Settings(**spec["settings"])
        config = replace(CONFIGS[spec["model"]](**spec["config"]), vocabulary_size=len(tokens))
        torch.manual_seed(settings.seed)
        self.job = Job(build_model(config, self.labels), config, self.labels, settings)

    def encode(self, row: Utterance) -> Example:
        words = (word if word in self.ids else shape(word) for word in ("[CLS]", *row.words, "[SEP]"))
        ids = np.array([self.ids.get(word, self.ids["[UNK]"]) for word in words], np.int32)
        intents = [index for index, name in enumerate(self.labels.intents) if name in row.intents]
        return Example(ids, intents, np.array([[self.tag_ids.get(tag, 0)] for tag in row.tags], np.int16))

    @torch.no_grad()
    def score(self, rows: list[Utterance]) -> dict[str, float]:
        """Against the rows' own labels, so one that training never saw is a miss."""
        examples = [self.encode(row) for row in rows]
        row_of, scores = {id(example): row for example, row in zip(examples, rows, strict=True)}, PaperScores()
        for group in plan_batches(examples, 8000, random.Random(0)):
            batch = collate(group, self.labels, self.device)
            outputs = self.job.model.eval()(batch.ids, batch.mask)
            slots, intents = outputs["slots"].log_softmax(-1).cpu().numpy(), outputs["intents"].cpu().numpy()
            for example, tag_scores, intent_scores in zip(group, slots, intents, strict=True):
                row = row_of[id(example)]
                tag_scores = tag_scores[: len(row.words)]
                tags = self.decoder.best(tag_scores) if self.decoder else tag_scores.argmax(-1)
                found = [name for name, score in zip(self.labels.intents, intent_scores, strict=True) if score > 0]
                scores.add(spans_of(row.tags), row.intents, spans_of([self.labels.tags[tag] for tag in tags]), found)
        shares = {"intent": scores.intent_accuracy, "overall": scores.overall_accuracy}
        figures = {"slot_f1": scores.slot_f1()[0]} | {name: one.count / one.total for name, one in shares.items()}
        return {name: round(100 * figure, 1) for name, figure in figures.items()}


def read_spec(path: Path) -> dict[str, Any]:
    """`like` names a file that this one differs from."""
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    base = read_spec(path.with_name(spec.pop("like"))) if "like" in spec else {}
    return base | {key: base.get(key, {}) | value if isinstance(value, dict) else value for key, value in spec.items()}


def reproduce(config: Path, data: Path, run: Path, device: torch.device, splits: Sequence[str]) -> dict[str, Any]:
    spec, best_file = read_spec(config), run / "best.pt"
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
            figures = experiment.score(dev)
            print(f"epoch {epoch}: dev {figures}", flush=True)
            if figures["overall"] >= best["overall"]:
                best.update(overall=figures["overall"], epoch=epoch, weights=copy.deepcopy(model.state_dict()))
            done = epoch - best["epoch"] >= spec["patience"] or epoch == experiment.job.settings.epochs
            best.update(epochs=epoch, seconds=round(time.monotonic() - started), done=done)
            torch.save(best, draft := best_file.with_suffix(".draft"))
            draft.replace(best_file)
            return not done

        if not best.get("done"):
            fit(experiment.job, [experiment.encode(row) for row in rows], run, processes, go_on)
        model.load_state_dict(best["weights"])
        scores = {split: experiment.score(read_split(data / spec["data"] / split)) for split in splits}
        return {"config": config.stem, **{key: best[key] for key in ("epoch", "epochs", "seconds")}, **scores}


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
