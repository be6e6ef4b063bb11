"""A function is one entry: its examples hold, and all else about it follows from that one place."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import functions_page
import generate_sounds
import pytest
from turns import say

import car_nlu
from car_nlu.catalog.catalog import default_catalog
from car_nlu.catalog.command import ITEMS, KEYS
from car_nlu.text.clauses import Domain

PACKAGE = Path(car_nlu.__file__).parent
TARGETS = default_catalog().targets
NEW_ENTRIES = """
  wiper_style:
    kind: choice
    names: [刮水风格]
    options: {gentle: [轻柔], comfort: [舒适]}
    risk: {drivers_own: any}
    examples:
      - wiper_style.set [d:刮水风格]换成[m:轻柔=gentle] => wiper_style.set option=gentle

  console:
    kind: mover
    names: [中岛]
    zones: [front]
    directions: [forward, backward]
    risk: {parked_only: move extent=max}
    vhal:
      - {name: CONSOLE_POS, id: 0x25400001, area: seat, span: [0, 100], moves: {forward: 1, backward: -1}}
"""
WITH_THEM = """
import json, functions_page
from google.protobuf.json_format import MessageToDict
from turns import say
from car_nlu.catalog.catalog import default_catalog
from car_nlu.lab.corpus.entries import lines_of
from car_nlu.service.messages import to_response

def over_the_wire(markup, **situation):
    response = MessageToDict(to_response(say(markup, signals=True, **situation)))
    return response.get("commands", response["clauses"])[0]

catalog = default_catalog()
print(json.dumps({
    "choice": over_the_wire("wiper_style.set [d:刮水风格]换成[m:舒适=comfort]", seat="passenger", speed=50),
    "foreign option": over_the_wire("wiper_style.set [d:刮水风格]换成[m:制冷=cool]"),
    "mover": over_the_wire("console.move [l:副驾=passenger][d:中岛]往[w:后][o:两格]", speed=50),
    "all the way": over_the_wire("console.move [d:中岛]往[w:前]调到[o:底]", speed=50),
    "no direction": over_the_wire("console.move 调一下[d:中岛]"),
    "caught": over_the_wire("chat 中岛夹到手了"),
    "page": functions_page.page(),
    "hotwords": catalog.hotwords(),
    "rows": [bool(say(line, speed=0).commands) for name in ("wiper_style", "console") for line in lines_of(catalog.targets[name])],
}))
"""


@pytest.mark.parametrize(
    ("markup", "commands"), [example for target in TARGETS.values() for example in target.examples]
)
def test_each_example_makes_its_commands(markup, commands):
    assert tuple(command.notation for command in say(markup, speed=0).commands) == commands


def test_each_function_has_an_example_of_its_own():
    assert [name for name, one in TARGETS.items() if not any(name in commands[0] for _, commands in one.examples)] == []


def test_what_is_generated_from_the_entries_is_up_to_date():
    assert functions_page.PAGE.read_text(encoding="utf-8") == functions_page.page(), "run tools/functions_page.py"
    listed = generate_sounds.TABLE.read_text(encoding="utf-8")
    assert {one for target in TARGETS.values() for one in "".join(target.names) if not one.isascii()} <= set(listed)


def test_the_code_knows_no_target_by_name():
    """Some targets share their names with domains, keys, items, fields of a request, a metric's label and VHAL's areas."""
    names = set(TARGETS) - {*Domain, *KEYS, *ITEMS, "window", "door", "trunk", "seat", "status", "screen"}
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}
    constants = (
        (path.name, node.value)
        for path, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
    )
    assert [(file, value) for file, value in constants if value in names] == []


def with_entries(entries, script, tmp_path):
    """Run `script` on a copy of the package in which one YAML file has gained `entries`."""
    shutil.copytree(PACKAGE, tmp_path / "car_nlu", ignore=shutil.ignore_patterns("weights", "__pycache__"))
    (tmp_path / "car_nlu" / "cads").symlink_to(PACKAGE.parent / "dataset" / "cads")
    with (tmp_path / "car_nlu" / "domains" / "equipment.yaml").open("a", encoding="utf-8") as file:
        file.write(entries)
    path = os.pathsep.join(str(PACKAGE.parent / folder) for folder in ("tests", "tools"))
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )


def test_a_new_choice_and_a_new_mover_need_one_yaml_file(tmp_path):
    done = with_entries(NEW_ENTRIES, WITH_THEM, tmp_path)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    choice, mover = found["choice"], found["mover"]
    assert [choice[key] for key in ("action", "option", "verdict", "driverConfirms")] == [
        "ACTION_SET",
        "comfort",
        "VERDICT_CONFIRM",
        True,
    ]
    assert [mover[key] for key in ("action", "direction", "level", "zone", "verdict")] == [
        "ACTION_MOVE",
        "DIRECTION_BACKWARD",
        2,
        "ZONE_PASSENGER",
        "VERDICT_ALLOW",
    ]
    assert [mover["vhal"]["signals"][0][key] for key in ("areaId", "intValue", "delta")] == [4, -20, True]
    assert (found["foreign option"]["reason"], found["all the way"]["reason"]) == (
        "REASON_UNSUPPORTED",
        "REASON_REFUSED",
    )
    assert (found["no direction"]["missing"], found["caught"]["notation"]) == ("MISSING_DIRECTION", "console.stop")
    assert "| `console` | mover | move, stop | zone, direction (forward, backward), level (1 to 10)" in found["page"]
    assert "| `gentle` | 轻柔 |" in found["page"]
    assert {"刮水风格", "轻柔", "中岛"} <= set(found["hotwords"])
    assert found["rows"] == [True] * 18


def test_a_fault_in_an_entry_is_named_by_its_file_and_line(tmp_path):
    lines = len((PACKAGE / "domains" / "equipment.yaml").read_text(encoding="utf-8").splitlines())
    done = with_entries(
        "  horn:\n    kind: switch\n    nmaes: [喇叭]\n", "import turns; turns.say('chat 好')", tmp_path
    )
    assert f'equipment.yaml:{lines + 3}: functions.horn.nmaes: unknown key "nmaes"; try names' in done.stderr
