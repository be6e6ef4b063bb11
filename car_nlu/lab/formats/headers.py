"""What a column's header, or a JSON key, stands for. headers.yaml lists the names."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from car_nlu.files import read_packaged

Columns = tuple[tuple[str, str], ...]
"""A team's own headers, each spelt plainly and followed by our key."""

_AUDIO = re.compile("(?:audio|wave?|recording|音频|录音)(?:file|path|name|文件名?|路径|名称?)?|语音文件|文件名")
_AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".m4a", ".aac", ".ogg", ".opus", ".amr", ".wma", ".aiff")
_QUALIFIED = re.compile("(?:测试|用户|语音|输入|原始|唤醒后|test|user|input)+(.+)")


@cache
def known_keys() -> dict[str, str]:
    return {name: key for key, names in read_packaged(__package__, "headers.yaml").items() for name in names.split()}


def plainly(header: str) -> str:
    """In lower case, without spaces, marks or a note in brackets."""
    return re.sub(r"[\s_\-:*]|\(.*\)", "", unicodedata.normalize("NFKC", header).lower()) or header


@lru_cache(maxsize=1024)
def key_of(header: str) -> str:
    """Our name for a column. One that is not ours keeps its own, in lower case."""
    own = re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", header).strip().lower())
    return known_keys().get(plainly(header), own)


def heads_audio(header: str) -> bool:
    return bool(_AUDIO.fullmatch(plainly(header)))


def names_audio(value: object) -> bool:
    return isinstance(value, str) and value.lower().endswith(_AUDIO_SUFFIXES)


def plainness(cells: Sequence[str], columns: Columns) -> int:
    """How surely a row is a header: 3 with a plain name for the text, 2 with one such as 测试话术, 1 with audio's."""
    if "text" in (dict(columns).get(plainly(cell)) or key_of(cell) for cell in cells):
        return 3
    keys = keys_of(cells, columns)
    return 2 if "text" in keys else int(any(map(heads_audio, keys)))


def keys_of(headers: Sequence[str], columns: Columns = ()) -> list[str]:
    """A project's names come before ours. A header such as 测试话术 is the text only if no other is."""
    theirs = dict(columns)
    taken = {theirs[name] for name in map(plainly, headers) if name in theirs}
    keys = [
        theirs.get(plainly(header)) or (f"{header.lower()}_" if key_of(header) in taken else key_of(header))
        for header in headers
    ]
    if "text" in keys:
        return keys
    qualified = (_QUALIFIED.fullmatch(plainly(header)) for header in headers)
    return ["text" if match and key_of(match[1]) == "text" else key for match, key in zip(qualified, keys, strict=True)]
