"""`replay` as a test lead uses it."""

import json
from xml.etree import ElementTree

import openpyxl
import pytest
from openpyxl.styles import Font

from car_nlu.cli import main

HEADER = ["序号", "用例编号", "模块", "优先级", "话术", "预期结果"]
CASES = [
    [1, "AC-1", "空调", "P0", "打开空调", "ac.on"],
    [2, "AC-2", "空调", "P1", "一加一等于几", "ac.off"],
    [3, "RF-1", "天窗", "P0", "关闭天窗", "sunroof.close"],
    [4, "RF-2", "天窗", "P0", "打开天窗", "sunroof.open"],
]


def table(path, rows=CASES):
    path.write_text("\n".join(",".join(map(str, row)) for row in [HEADER, *rows]), encoding="gbk")
    return path


@pytest.fixture
def replay(capsys):
    def run(*arguments):
        status = main(["replay", *map(str, arguments), "--model=sdjn"])
        captured = capsys.readouterr()
        return status, captured.out, captured.err

    return run


def test_a_cases_id_and_module_reach_the_console_the_json_and_junit(tmp_path, replay):
    cases = table(tmp_path / "cases.csv")
    assert "cases.csv:3: miss: [空调 AC-2] 一加一等于几" in replay(cases, "--junit", tmp_path / "a.xml")[1]
    case = ElementTree.parse(tmp_path / "a.xml").find("testsuite")[1]
    assert (case.get("classname"), case.get("name")) == ("cases.csv.空调", "AC-2 一加一等于几")
    row = json.loads(replay(cases, "--json")[1].splitlines()[1])
    assert (row["id"], row["module"], row["status"]) == ("AC-2", "空调", "miss")


def test_scores_come_by_file_by_module_and_by_any_column(tmp_path, replay):
    first, second = table(tmp_path / "a.csv", CASES[:3]), table(tmp_path / "b.csv", CASES[3:])
    out = replay(first, second, "--by", "优先级")[1]
    for line in ("a.csv: passed 66.7% (2/3)", "module 空调: passed 50.0% (1/2)", "优先级 P0: passed 100.0% (3/3)"):
        assert line in out
    assert "utterances 4, checked 4, missed 1" in out
    assert 'no column "负责人"; it has' in replay(first, "--by", "负责人")[2]


def test_a_conversation_does_not_run_on_into_the_next_file(tmp_path, replay):
    (first := tmp_path / "a.jsonl").write_text('{"text": "打开天窗", "conversation": 1}')
    (second := tmp_path / "b.jsonl").write_text('{"text": "关掉吧", "conversation": 1, "expect": []}')
    assert replay(first, second)[0] == 0


@pytest.mark.parametrize(("mark", "status"), [("75", 0), ("75%", 0), ("76", 1)])
def test_a_pass_mark(tmp_path, replay, mark, status):
    assert replay(table(tmp_path / "a.csv"), "--pass-mark", mark)[0] == status


def test_no_pass_mark_excuses_a_wrong_actuation(tmp_path, replay):
    cases = table(tmp_path / "a.csv", [*CASES, [5, "RF-3", "天窗", "P0", "关闭车窗", "sunroof.close"]])
    status, out, _ = replay(cases, "--pass-mark", 10)
    assert (status, out.splitlines()[-1]) == (1, "failed: 60.0% (3/5) against a mark of 10%, with 1 wrong actuations")


def test_a_share_is_no_pass_mark(tmp_path, replay):
    with pytest.raises(SystemExit):
        replay(table(tmp_path / "a.csv"), "--pass-mark", 0.95)


def test_known_failures_fail_no_run_and_stale_ones_are_named(tmp_path, replay):
    (known := tmp_path / "known.txt").write_text("# Until the next release\nAC-2\n打开天窗\nXX-9\n", encoding="gbk")
    status, out, _ = replay(table(tmp_path / "a.csv"), "--known", known, "--junit", tmp_path / "a.xml")
    assert status == 0
    assert "known failure that now passes: [天窗 RF-2]" in out
    assert out.splitlines()[-2:] == [
        "known failures: 1 still fail, 1 now pass",
        "known failures that name no case: XX-9",
    ]
    suite = ElementTree.parse(tmp_path / "a.xml").find("testsuite")
    assert (suite.get("failures"), suite.get("skipped")) == ("0", "1")


def test_a_bad_row_is_skipped_only_on_request_and_told_of_once(tmp_path, replay):
    cases = table(tmp_path / "a.csv", [CASES[0], [2, "AC-2", "空调", "P0", "关空调", "关闭"]])
    assert replay(cases)[0] == 2
    status, out, err = replay(cases, "--skip-bad")
    assert (status, err.count("a.csv:3"), "checked 1" in out) == (0, 1, True)


def test_the_results_are_the_testers_own_workbook_with_our_columns(tmp_path, replay):
    book = openpyxl.Workbook()
    for row in (["语音测试"], HEADER, *CASES[:2], [], CASES[2]):
        book.active.append(row)
    book.active.merge_cells("A1:G1")
    book.active["B3"].font = Font(bold=True)
    book.create_sheet("说明")["A1"] = "=1+1"
    book.save(source := tmp_path / "cases.xlsx")
    replay(source, "--results", first := tmp_path / "first.xlsx")
    replay(first, "--results", second := tmp_path / "second.xlsx")
    for path in (first, second):
        sheet, notes = openpyxl.load_workbook(path).worksheets
        assert [[cell.value for cell in sheet[row][7:9]] for row in range(2, 7)] == [
            ["car-nlu 结果", "car-nlu 实际指令"],
            ["通过", "ac.on"],
            ["未通过", "-"],
            [None, None],
            ["通过", "sunroof.close"],
        ]
        assert (sheet.max_column, sheet["B3"].font.bold, sheet["A3"].value, notes["A1"].value) == (11, True, 1, "=1+1")
    assert "is an input" in replay(source, "--results", source, "--force")[2]


def test_other_files_become_workbooks_whose_cells_stay_text(tmp_path, replay):
    (lines := tmp_path / "b.jsonl").write_text('{"text": "=关闭天窗", "expect": ["sunroof.close"]}')
    cases = table(tmp_path / "a.csv", [[1, "=1+1", "空调", "P0", "打开空调", "ac.on"]])
    assert "a folder for several" in replay(cases, lines, "--results", tmp_path / "out.xlsx")[2]
    assert replay(cases, lines, "--results", tmp_path / "out")[0] == 0
    first, second = (openpyxl.load_workbook(tmp_path / "out" / name).active for name in ("a.xlsx", "b.xlsx"))
    assert (first["B2"].data_type, first["G2"].value) == ("s", "通过")
    assert (second["A2"].data_type, second["C1"].value, second["C2"].value) == ("s", "car-nlu result", "passed")


def test_a_known_failure_excuses_no_other_case(tmp_path, replay):
    first, second = table(tmp_path / "a.csv"), table(tmp_path / "b.csv")
    (known := tmp_path / "known.txt").write_text("AC-2")
    assert "write it as a.csv:AC-2" in replay(first, second, "--known", known)[2]
    known.write_text("a.csv:AC-2")
    assert "b.csv:3: miss" in replay(first, second, "--known", known)[1]
    known.write_text('{"note": "later"}')
    assert "needs an id or a text" in replay(first, "--known", known)[2]
