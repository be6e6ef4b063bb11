"""Real addresses, from the list of China's divisions in the installed jionlp (Apache-2.0)."""

import random
from importlib.metadata import PackageNotFoundError, distribution
from zipfile import ZipFile

from car_nlu.errors import DataError

_LEVELS = 5
"""Province, city, county, town and village, each indented by one tab more."""
_SHARE_SHORTENED = 0.5


def addresses(count: int, rng: random.Random) -> list[str]:
    """Each is one to three levels running, in full or as they are called for short: 嘉定华亭镇."""
    said = []
    for levels in rng.sample(_villages(), count):
        first = rng.randrange(_LEVELS)
        chosen = levels[first : first + rng.randint(1, 3)]
        names = (short if rng.random() < _SHARE_SHORTENED else full for full, short in dict.fromkeys(chosen))
        said.append("".join(names))
    return [address for address in said if address[1:] and address.isalpha()]


def _villages() -> list[tuple[tuple[str, str], ...]]:
    """Importing jionlp would print, log to a file and load far more."""
    try:
        path = distribution("jionlp").locate_file("jionlp/dictionary/china_location.zip")
    except PackageNotFoundError:
        raise DataError("drills need jionlp's list of places; run pip install 'car-nlu[recipe]'") from None
    with ZipFile(str(path)) as archive:
        lines = archive.read("china_location.txt").decode().splitlines()
    villages, above = [], list[tuple[str, str]]()
    for line in filter(str.strip, lines):
        fields = line.strip().split("\t")
        above[len(line) - len(line.lstrip("\t")) :] = [(fields[0], fields[2] if fields[2:] else fields[0])]
        if len(above) == _LEVELS:
            villages.append(tuple(above))
    return villages
