"""Files in the shapes that others publish and type. The sentences are made up."""

import json

import pytest
import xlwt

from car_nlu.cli import main
from car_nlu.errors import DataError
from car_nlu.lab.evaluation.replay import read_cases
from car_nlu.lab.formats.choosing import format_of, read_all
from car_nlu.lab.formats.project import read_project
from car_nlu.text.clauses import Implied


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def labelled(path):
    return [(row.text, row.intents, [(one.name, one.start, one.text) for one in row.slots]) for row in read_all(path)]


def test_mac_slu_places_each_value_in_its_own_clause_and_loses_none(saved, tmp_path):
    def frame(thing):
        pairs = {"intent": "车身控制", "操作": "掀开", "对象": thing, "位置": "all"}
        return {"车载控制": [{"name": name, "value": value} for name, value in pairs.items()]}

    record = {
        "query": "掀开甲掀开乙",
        "semantics": {"意图2": frame("乙"), "意图1": frame("甲")},
        "split_sens": ["掀开甲", "掀开乙"],
    }
    slots = [("操作", 0, "掀开"), ("对象", 2, "甲"), ("操作", 3, "掀开"), ("对象", 5, "乙")]
    assert main(["convert", str(saved("a.jsonl", record)), str(tmp_path / "b.jsonl")]) == 0
    for path in (tmp_path / "a.jsonl", tmp_path / "b.jsonl"):
        assert labelled(path) == [("掀开甲掀开乙", ("车载控制_车身控制",), slots)]
        assert [clause.implied for clause in read_all(path)[0].clauses] == [(Implied("位置", "all"),)] * 2


def test_smp(saved):
    slots = {"endLoc_city": "甲城", "startLoc_city": "甲城南", "date": "TODAY"}
    path = saved("a.json", [{"text": "甲城南到甲城的车", "domain": "bus", "intent": "QUERY", "slots": slots}])
    assert labelled(path) == [
        ("甲城南到甲城的车", ("bus_query",), [("startloc_city", 0, "甲城南"), ("endloc_city", 4, "甲城")])
    ]
    assert read_all(path)[0].clauses[0].implied == (Implied("date", "TODAY"),)


def test_rasas_json(saved):
    example = {
        "text": "去甲城",
        "intent": "go",
        "entities": [{"start": 1, "end": 3, "value": "甲城", "entity": "city"}],
    }
    path = saved("a.json", {"rasa_nlu_data": {"common_examples": [example], "entity_synonyms": []}})
    assert labelled(path) == [("去甲城", ("go",), [("city", 1, "甲城")])]


def test_cais_has_its_intents_beside_it(saved):
    path = saved("ch.train", "去 O\n甲 B-city\n城 E-city\n\n停 O\n\n")
    saved("ch.train.intent", "Go\nStop\n")
    assert labelled(path) == [("去甲城", ("go",), [("city", 1, "甲城")]), ("停", ("stop",), [])]
    saved("ch.train.intent", "Go\n")
    with pytest.raises(DataError, match=r"has 1 intents, but .* has 2 utterances"):
        read_all(path)


@pytest.mark.parametrize("content", ["去\tO\n甲城\tB-LOC", "-DOCSTART- -X- O\n\n# id = 1\n去 v O\n甲城 ns B-LOC\n"])
def test_plain_conll_has_slots_alone(saved, content):
    assert format_of(path := saved("a.txt", content)) == "conll"
    assert labelled(path) == [("去甲城", None, [("loc", 1, "甲城")])]


def test_xls(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("用例")
    for row, cells in enumerate([["测试话术", "车速", "期望输出"], ["关天窗", 60], ["关闭天窗", "60km/h"]]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.write_merge(1, 2, 2, 2, "sunroof.close")
    book.save(path := tmp_path / "a.xls")
    assert [(one.situation.speed, one.answers) for one in read_cases(path)] == [(60, (("sunroof.close",),))] * 2
    path.write_text("<html>")
    with pytest.raises(DataError, match="save it as xlsx"):
        read_all(path)


def test_a_total_and_a_note_beside_the_table_are_no_cases(saved):
    path = saved("a.csv", "序号,话术,预期\n1,关天窗,sunroof.close,,下周再测\n,,,,负责人待定\n2,合计,-\n合计,2条,\n")
    assert [one.text for one in read_cases(path)] == ["关天窗", "合计"]


def test_a_plain_header_comes_before_a_qualified_one(saved):
    assert read_all(saved("a.csv", "测试话术,文本\n甲甲,乙乙"))[0].text == "乙乙"


@pytest.mark.parametrize("name", ["a.tsv", "a.txt"])
def test_two_columns_with_no_header(saved, name):
    assert labelled(saved(name, "开空调\topen_ac\n你好\tnone"))[0] == ("开空调", ("open_ac",), [])
    assert [one.answers for one in read_cases(saved(name, "开空调\tac.on\n你好\t-"))] == [(("ac.on",),), ((),)]
    with pytest.raises(DataError, match="add a header row"):
        read_all(saved(name, "开空调\t打开空调\n你好\t问候"))


def test_a_project_maps_columns_and_labels_and_lists_the_new(saved, tmp_path, capsys):
    project = "columns: {顾客原话: text, 类别: intents}\nintents: {空调开: open_ac, 杂项: '-'}\nslots: {物件: device}\nnew: [洗车]"
    option = f"--project={saved('p.yaml', project)}"
    rows = saved("a.csv", "内容;顾客原话;类别;槽位\n甲;开空调;空调开;物件=空调\n乙;洗个车;洗车;\n丙;你好;杂项;")
    assert main(["check", str(rows), option]) == main(["convert", str(rows), str(tmp_path / "b.jsonl"), option]) == 0
    assert labelled(tmp_path / "b.jsonl") == [
        ("开空调", ("open_ac",), [("device", 1, "空调")]),
        ("洗个车", ("洗车",), []),
        ("你好", (), []),
    ]
    assert main(["replay", str(rows), "--model=sdjn", option]) == 0
    assert "开空调  ->  ac.on" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main(["check", str(rows), f"--project={saved('p.yaml', 'colums: {a: text}')}"])
    assert 'p.yaml:1: colums: unknown key "colums"; try columns' in capsys.readouterr().err


def test_check_reports_a_repeated_fault_once(saved, capsys):
    assert main(["check", str(saved("a.csv", "text,intents\n" + "".join(f"第{n}句,wash\n" for n in range(30))))]) == 1
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "unknown" in line]
    assert line.endswith('a.csv:2: unknown intent "wash"; declare it with --new wash (30 times, first here)')


def test_a_title_that_looks_like_a_header_loses_to_a_plain_one(saved):
    (case,) = read_cases(saved("a.csv", "测试内容,空调,文件名,甲\n文本,预期\n开空调,ac.on"))
    assert (case.text, case.answers) == ("开空调", (("ac.on",),))


def test_labels_after_tabs_are_never_taken_for_text(saved):
    with pytest.raises(DataError, match="add a header row"):
        read_cases(saved("a.txt", "# 空调\n开空调\tac.on\n关空调\tac.off\n你好"))


def test_a_project_keeps_labels_and_keys_apart(saved):
    project = read_project(
        saved("p.yaml", "columns: {原话: text, 类别: 意图}\nintents: {空调(开): open_ac, 空调(关): close_ac}")
    )
    (row,) = read_all(saved("a.jsonl", {"text": "甲", "原话": "乙", "类别": "空调（开）"}), None, project)
    assert (row.text, row.intents, row.extra) == ("乙", ("open_ac",), {"text_": "甲"})


@pytest.mark.parametrize("content", ["开空调;open_ac\n你好;none", "open_ac,开空调\nnone,你好"])
def test_with_no_header_the_separator_and_the_order_do_not_matter(saved, content):
    assert labelled(saved("a.tsv", content)) == [("开空调", ("open_ac",), []), ("你好", (), [])]
