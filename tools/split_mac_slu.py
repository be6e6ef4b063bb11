"""Cut MAC-SLU's training set into train and dev, in its own form, without the texts that its test set has too."""

import argparse
import json
from pathlib import Path

from car_nlu.lab.corpus.mac_slu import TRAIN_FILE, query_of, split_of, without_phone_numbers
from car_nlu.lab.formats.records import write_json_lines
from car_nlu.text.normalising import normalise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of train_set.jsonl and test_set.jsonl")
    parser.add_argument("corpus", type=Path, help="a new folder")
    arguments = parser.parse_args()
    train, test = (
        [json.loads(without_phone_numbers(line)) for line in (arguments.data / name).read_text("utf-8").splitlines()]
        for name in (TRAIN_FILE, "test_set.jsonl")
    )
    left_out = {"", *(normalise(query_of(record)).text for record in test)}
    kept = [
        record | {"query": query_of(record)} for record in train if normalise(query_of(record)).text not in left_out
    ]
    arguments.corpus.mkdir(parents=True)
    for split in ("train", "dev"):
        write_json_lines(arguments.corpus / f"{split}.jsonl", (one for one in kept if split_of(one["id"]) == split))
    print(f"{len(kept)} of {len(train)} rows kept")


if __name__ == "__main__":
    main()
