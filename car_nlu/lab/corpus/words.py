"""Cut text into words with jieba, which is taught the catalog's."""

import logging
from functools import cache
from typing import Any

from car_nlu.bundles.manifest import cache_folder
from car_nlu.catalog.catalog import default_catalog
from car_nlu.catalog.words import words

_FREQUENCY = 20_000
"""Enough that 主驾车窗 is cut as 主驾 and 车窗, not as 主, 驾车 and 窗."""


def catalog_words() -> set[str]:
    catalog = default_catalog()
    names = {word for target in catalog.targets.values() for word in (*target.names, target.called)}
    return {word for word in (*names, *words().zones, *dict(catalog.option_words())) if len(word) > 1}


def cut(text: str) -> list[str]:
    """The pieces join to `text` again."""
    return list(_segmenter().cut(text))


@cache
def _segmenter() -> Any:
    import jieba

    jieba.setLogLevel(logging.CRITICAL)
    segmenter = jieba.Tokenizer()
    cache_folder().mkdir(parents=True, exist_ok=True)
    segmenter.tmp_dir = str(cache_folder())  # By default it is a file that all users share.
    for word in sorted(catalog_words()):
        segmenter.add_word(word, _FREQUENCY)
    return segmenter
