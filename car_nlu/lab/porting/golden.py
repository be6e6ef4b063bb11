"""Golden vectors: what each stage makes of a set of utterances, in float32."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from car_nlu.inference.backend import Backend
from car_nlu.inference.model import Model
from car_nlu.lab.corpus.generate import Generator
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.corpus.schema import default_schema
from car_nlu.pipeline.parser import Parser
from car_nlu.text.normalising import normalise

_GENERATED = 120
_AS_RECOGNISED = ("<|zh|>副駕車窗開1半。", "打开ＡＣ，温度22.5°C", "[音乐] 放一首 Let It Go 吧😀", "二十，三挡风")
"""They try the normalisation."""
_DECIMALS = 3


def golden_vectors(backend: Backend, longest: int) -> Iterator[dict[str, Any]]:
    """For each entry's examples and some generated rows, as far as they fit in `longest` tokens."""
    schema, model, parser = default_schema(), Model(backend), Parser.of(backend)
    examples = (markup for target in schema.catalog.targets.values() for markup, _ in target.examples)
    rows = chain(
        (read_markup(markup, schema) for markup in examples), islice(Generator(schema, 1).block("test", 0), _GENERATED)
    )
    for text in dict.fromkeys([*_AS_RECOGNISED, *(row.text for row in rows)]):
        said = normalise(text).text
        if len(ids := backend.vocabulary.encode(said)) <= longest:
            result = parser.parse(text).to_dict()
            scores = {name: one.astype(float).round(_DECIMALS).tolist() for name, one in model.score(said).items()}
            yield {
                "text": text,
                "normalised": said,
                "ids": ids,
                "scores": scores,
                "clauses": result["clauses"],
                "commands": result["commands"],
            }
