"""Each model as it stands before its first step, with its vocabulary."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, nn

from car_nlu.bundles.bert_files import VOCABULARY, BertFiles, read_tokens
from car_nlu.bundles.checkpoint import KEPT, kept_of, read_trained
from car_nlu.bundles.config import HpifConfig, SdjnConfig
from car_nlu.bundles.labels import CLAUSE_HEADS, SPECIAL_TOKENS, Labels, Vocabulary
from car_nlu.lab.corpus.rows import Row
from car_nlu.networks.bert import Bert
from car_nlu.networks.hpif import AutoHpif
from car_nlu.networks.sdjn import Sdjn
from car_nlu.text.marks import MARKS
from car_nlu.text.normalising import normalise


def trained_tensors(checkpoint: Path) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array) for name, array in read_trained(checkpoint).items()}


def start_hpif(
    config: HpifConfig, labels: Labels, bert: BertFiles, bfloat16: bool, trained: dict[str, Tensor]
) -> AutoHpif:
    """BERT is cut down to the masks among `trained`, and the rest of those weights are left for `load_into`."""
    model = AutoHpif(config, labels)
    assert isinstance(model.bert, Bert)
    frozen = {name.removeprefix("bert."): torch.from_numpy(array) for name, array in kept_of(bert, trained).items()}
    model.bert.load_state_dict({name: frozen[name] for name in model.bert.state_dict()})
    if bfloat16:
        model.bert.to(torch.bfloat16)  # Once, where autocast would convert the frozen weights at every step.
    model.bert.add_adapters(config.lora_rank, config.lora_layers)
    for name in (name for name in trained if name.endswith(KEPT)):
        output = model.get_submodule(name.removesuffix(KEPT))
        output.register_buffer(KEPT[1:], trained[name].float())
        output.bias = nn.Parameter(torch.zeros(model.bert.width))
    return model


def start_sdjn(
    config: SdjnConfig, labels: Labels, bert: BertFiles, rows: Iterable[Row], checkpoint: Path | None
) -> tuple[Sdjn, list[str]]:
    """Its vocabulary is the rows' commonest characters, embedded by the principal components of BERT's embeddings."""
    if checkpoint:
        return Sdjn(config, labels), read_tokens(checkpoint / VOCABULARY)
    counts = Counter(character for row in rows for character in normalise(row.text).text)
    characters = [*"".join(MARKS.values()) * config.marks, *(character for character, _ in counts.most_common())]
    del characters[config.vocabulary_size - len(SPECIAL_TOKENS) :]
    bert_ids = Vocabulary(read_tokens(bert.vocabulary)).encode("".join(characters))[1:-1]
    vectors = torch.from_numpy(bert.read_weights()["bert.embeddings.word_embeddings.weight"])[bert_ids]
    directions, strengths, _ = torch.linalg.svd(vectors - vectors.mean(0), full_matrices=False)
    components = (directions * strengths)[:, : config.embedding_width]

    model = Sdjn(config, labels)
    with torch.no_grad():
        model.embedding.weight[len(SPECIAL_TOKENS) :][: len(characters), : components.shape[1]] = (
            0.5 * components / components.std()
        )
    return model, [*SPECIAL_TOKENS, *characters]


@torch.no_grad()
def load_into(model: nn.Module, labels: Labels, trained: dict[str, Tensor], before: Labels, share: float = 1.0) -> None:
    """Each list of `labels` begins with that of `before`. Of a weight that has grown, the rest is untouched."""
    weights = dict(model.named_parameters())
    for name, old in trained.items():
        if name.endswith(KEPT):
            continue
        olds, news = [old], [weights[name].data]
        if name.startswith("clause_heads.classify."):  # One matrix holds them all.
            olds, news = _by_head(old, before), _by_head(news[0], labels)
        for source, destination in zip(olds, news, strict=True):
            destination[tuple(slice(size) for size in source.shape)].lerp_(source.to(destination), share)


def _by_head(weight: Tensor, labels: Labels) -> list[Tensor]:
    return list(weight.split([len(labels.clause_heads[head]) for head in CLAUSE_HEADS]))
