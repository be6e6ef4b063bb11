"""bert-base-chinese's shape with seeded random weights, for parity and timing on a machine with no network."""

from pathlib import Path

import torch
from safetensors.torch import save_file

from car_nlu.bundles.bert_files import VOCABULARY, WEIGHTS, BertFiles
from car_nlu.bundles.config import HpifConfig
from car_nlu.bundles.labels import SPECIAL_TOKENS
from car_nlu.networks.bert import Bert


def random_bert(folder: Path) -> BertFiles:
    torch.manual_seed(0)
    config = HpifConfig()
    save_file({f"bert.{name}": weight for name, weight in Bert(config).state_dict().items()}, folder / WEIGHTS)
    characters = map(chr, [*range(0x21, 0x7F), *range(0x4E00, 0x9FA6)])
    tokens = [*SPECIAL_TOKENS, *characters][: config.bert["vocab_size"]]
    (folder / VOCABULARY).write_text("\n".join(tokens), encoding="utf-8")
    return BertFiles(folder / WEIGHTS, folder / VOCABULARY)
