"""A replay as JUnit XML, a test case a row."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import quoteattr

from car_nlu.lab.evaluation.evaluating import expected_of, found_of
from car_nlu.lab.evaluation.mishearing import what_was_heard
from car_nlu.lab.evaluation.playing import Played
from car_nlu.lab.evaluation.suite import FAILING, Status
from car_nlu.text.normalising import printable


@contextmanager
def junit_writer(path: Path, suite: str) -> Iterator[Callable[[Played, Status], None]]:
    """The totals come first in the file, so the cases wait in a temporary one."""
    counts = Counter(dict.fromkeys(("tests", "failures", "errors", "skipped"), 0))
    suite = printable(suite)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as cases:

        def add(played: Played, status: Status) -> None:
            row, seconds = played.case, f"{played.milliseconds / 1000:.4f}"
            group = ".".join(filter(None, [Path(row.value("file")).name, row.value("module")]))
            name = f"{row.id or row.place.rpartition(':')[2]} {row.text}"
            case = Element("testcase", classname=printable(group), name=printable(name), time=seconds)
            found = "; ".join([found_of(played), *what_was_heard(played)])
            message = printable(f"expected {expected_of(played)}, got {found}")
            if status is Status.UNCHECKED:
                SubElement(case, "skipped", message="the row expects nothing in particular")
            elif status is Status.KNOWN:
                SubElement(case, "skipped", message=f"{status}: {message}")
            elif status in FAILING:
                SubElement(case, "failure", message=message, type=status.value).text = message
            counts.update(["tests", *("skipped" if child.tag == "skipped" else "failures" for child in case)])
            cases.write(tostring(case, encoding="unicode") + "\n")

        yield add
        totals = " ".join(f'{name}="{count}"' for name, count in counts.items())
        with path.open("w", encoding="utf-8") as file:
            file.write(
                f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites><testsuite name={quoteattr(suite)} {totals}>\n'
            )
            cases.seek(0)
            shutil.copyfileobj(cases, file)
            file.write("</testsuite></testsuites>\n")
