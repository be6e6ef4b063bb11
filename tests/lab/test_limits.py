"""Small files that would unpack to gigabytes are refused, with the process's memory and CPU time capped."""

import re
import resource
import subprocess
import zipfile

import openpyxl
import pytest
from daemons import WITHOUT_TORCH

from car_nlu.files import read_lines

DEEP = "[" * 100_000 + "]" * 100_000
ALIASES = f"safety:\n- &rule {{verdict: refuse, commands: [&a door.open{', *a' * 3000}]}}\n" + "- *rule\n" * 3000


def refusal(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (600_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (30,) * 2)

    command = ["env", "OPENBLAS_NUM_THREADS=1", *WITHOUT_TORCH, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert done.returncode == 2, done.stderr[-500:]
    return done.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.json", DEEP), ("a.jsonl", f'{{"text": "好", "x": {DEEP}}}'), ("a.jsonl", f'{{"text": "好", "x": {DEEP[99_500:-99_500]}}}'), ("a.yml", f"nlu: {DEEP}"), ("a.csv", f"text,expect\n好,{DEEP[50_000:-50_000]}")],
    ids=["array", "line", "less deep", "rasa", "cell"],
)  # fmt: skip
def test_deep_nesting(name, content, tmp_path):
    (tmp_path / name).write_text(content)
    assert re.search("50 levels|nesting depth", refusal("convert", tmp_path / name, tmp_path / "out.jsonl"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b'<row r="2"', [b'<row r="2000000000"'], "1048576 rows"), (b"hello", [b"x" * 10**6] * 300, "256 MB"), (b"hello", [b"x" * 10**6] * 200, "32767 characters")],
    ids=["row", "cell", "smaller cell"],
)  # fmt: skip
def test_a_huge_workbook(old, new, cause, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.active.append(["hello"])
    book.save(tmp_path / "small.xlsx")
    with zipfile.ZipFile(tmp_path / "small.xlsx") as small, zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as huge:  # fmt: skip
        for name in small.namelist():
            before, found, after = small.read(name).partition(old)
            with huge.open(name, "w") as part:
                part.writelines([before, *(new if found else []), after])
    assert cause in refusal("replay", tmp_path / "a.xlsx", "--model=sdjn")


@pytest.mark.parametrize("content", [ALIASES, "lacks: &a [*a]", f"lacks: {DEEP}"], ids=["aliases", "itself", "deep"])
def test_a_huge_profile(content, tmp_path):
    (tmp_path / "car.yaml").write_text(content)
    assert re.search("YAML goes at most|nesting depth", refusal("hotwords", "--profile", tmp_path / "car.yaml"))


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_the_encoding_of_a_long_file_is_found_from_a_sample(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr("car_nlu.files._SAMPLE_BYTES", 64)
    lines = ["ok"] * 100 + ["把主驾的车窗升上去"] * 100
    (path := tmp_path / "a.txt").write_text("\n".join(lines), encoding=encoding)
    assert [line for _, line in read_lines(path)] == lines
