"""Each model as it stands before its first step, with its vocabulary."""

from collections import Counter
from collections.abc import Sequence

import torch

from car_nlu.corpus.rows import Row
from car_nlu.language.labels import Labels, Vocabulary
from car_nlu.language.text import normalise
from car_nlu.models.config import HpifConfig, SdjnConfig
from car_nlu.models.hpif import AutoHpif
from car_nlu.models.sdjn import Sdjn
from car_nlu.runtime.bert_files import BertFiles, read_tokens

_SPECIAL_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]


def start_hpif(config: HpifConfig, labels: Labels, bert: BertFiles, bfloat16: bool) -> tuple[AutoHpif, list[str]]:
    model = AutoHpif(config, labels)
    frozen = {name.removeprefix("bert."): torch.from_numpy(array) for name, array in bert.read_weights().items()}
    model.bert.load_state_dict({name: frozen[name] for name in model.bert.state_dict()})
    if bfloat16:
        model.bert.to(torch.bfloat16)  # Once, where autocast would convert the frozen weights at every step.
    model.bert.add_adapters(config.lora_rank, config.lora_layers)
    return model, read_tokens(bert.vocabulary)


def start_sdjn(config: SdjnConfig, labels: Labels, bert: BertFiles, rows: Sequence[Row]) -> tuple[Sdjn, list[str]]:
    """Its vocabulary is the rows' commonest characters, embedded by the principal components of BERT's embeddings."""
    counts = Counter(
        character for text in dict.fromkeys(row.text for row in rows) for character in normalise(text).text
    )
    characters = [character for character, _ in counts.most_common(config.vocabulary_size - len(_SPECIAL_TOKENS))]
    bert_ids = Vocabulary(read_tokens(bert.vocabulary)).encode("".join(characters))[1:-1]
    vectors = torch.from_numpy(bert.read_weights()["bert.embeddings.word_embeddings.weight"])[bert_ids]
    directions, strengths, _ = torch.linalg.svd(vectors - vectors.mean(0), full_matrices=False)
    components = (directions * strengths)[:, : config.embedding_width]

    model = Sdjn(config, labels)
    with torch.no_grad():
        model.embedding.weight[len(_SPECIAL_TOKENS) :][: len(characters), : components.shape[1]] = (
            components / components.std()
        )
        model.embedding.weight *= 0.5
    return model, [*_SPECIAL_TOKENS, *characters]
