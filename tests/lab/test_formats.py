import json
from dataclasses import replace
from itertools import islice
from xml.etree import ElementTree

import openpyxl
import pytest

from car_nlu.cli import main
from car_nlu.errors import DataError
from car_nlu.lab.corpus.generate import Generator
from car_nlu.lab.corpus.markup import read_markup, write_markup
from car_nlu.lab.corpus.rows import Row, make_row
from car_nlu.lab.evaluation.replay import read_cases
from car_nlu.lab.formats.choosing import format_of, read_all, write_any

NAMES = {"jsonl": "a.jsonl", "csv": "a.csv", "tsv": "a.tsv", "xlsx": "a.xlsx", "doccano": "a.jsonl", "label-studio": "a.json", "cads": "a.txt", "seq": "a", "rasa": "a.yml"}  # fmt: skip
EMOJI = "window.open 🥵👍打开[l:主驾=driver][d:车窗] ; vehicle:wash_car 再🚿洗个[wash_kind:快]车 ; fridge.on 开[d:冰箱]"


@pytest.fixture(scope="module")
def rows(schema):
    generated = [row for row in islice(Generator(schema, 1).block("train", 0), 300) if " " not in row.text]
    return [read_markup(EMOJI, schema, open_labels=True), *generated]


def written(path, content, encoding="utf-8"):
    path.write_bytes(content.encode(encoding))
    return path


def shallow(row):
    return row.text, row.intents, [(slot.name, slot.start, slot.end) for slot in row.slots]


@pytest.mark.parametrize("name", NAMES)
def test_a_format_is_recognised_and_gives_back_what_it_can_hold(name, rows, tmp_path):
    write_any(path := tmp_path / NAMES[name], rows, [], name=name)
    assert format_of(path) == name
    if name in ("cads", "seq", "rasa"):
        assert sorted(map(shallow, read_all(path))) == sorted(map(shallow, rows))
    else:
        assert read_all(path) == rows


def test_markup_is_written_as_it_is_read(rows, schema):
    assert write_markup(rows[0], schema) == EMOJI
    assert rows[0].intents == ("open_car_device", "wash_car")


def test_says_what_a_format_cannot_hold(rows, tmp_path, capsys):
    write_any(tmp_path / "a.jsonl", rows[:5], [])
    assert main(["convert", str(tmp_path / "a.jsonl"), str(tmp_path / "a.yml")]) == 0
    assert "rasa cannot hold clauses, which 5 of the 5 rows had" in capsys.readouterr().err


def test_doccano_counts_utf16_and_label_studio_code_points(rows, tmp_path):
    write_any(tmp_path / "d.jsonl", rows[:1], [], name="doccano")
    write_any(tmp_path / "l.json", rows[:1], [])
    assert [6, 8, "location=driver"] in json.loads((tmp_path / "d.jsonl").read_text())["label"]
    values = [
        result["value"] for result in json.loads((tmp_path / "l.json").read_text())[0]["annotations"][0]["result"]
    ]
    assert {"start": 4, "end": 6, "text": "主驾", "labels": ["location=driver"]} in values
    offered = {label.get("value") for label in ElementTree.parse(tmp_path / "l.config.xml").iter()}
    assert {label for value in values for label in value.get("labels") or value["choices"]} <= offered


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '{"text": "😀关空调", "cats": ["Close_AC"], "entities": [[3, 5, "DEVICE"]], "Comments": []}'),
        ("a.jsonl", '{"text": "😀关空调", "cats": ["close_ac"], "entities": [{"id": 1, "start_offset": 3, "end_offset": 5, "label": "device"}], "relations": []}'),
        ("a.json", '[{"data": {"text": "😀关空调"}, "annotations": [{"result": [{"value": {"start": 2, "end": 4, "labels": ["device"]}}, {"value": {"choices": ["close_ac"]}}]}, {"was_cancelled": true, "result": []}]}]'),
        ("a.json", '[{"id": 1, "text": "😀关空调", "cats": ["close_ac"], "entities": [[3, 5, "device"]], "Comments": []}]'),
        ("a.json", '[{"text": "😀关空调", "annotation_id": 4, "intent": "close_ac", "ner": [{"start": 2, "end": 4, "labels": ["device"]}]}]'),
        ("a.json", '[{"text": "😀关空调", "intents": ["close_ac"], "slots": [{"name": "device", "start": 2, "end": 4}]}]'),
        ("a.json", '[{"data": {"text": "😀关空调"}, "annotations": [{"ground_truth": true, "result": [{"value": {"start": 2, "end": 4, "labels": ["device"]}}, {"value": {"choices": ["close_ac"]}}]}, {"result": [{"value": {"choices": ["open_ac"]}}]}]}]'),
        ("a.yml", "nlu:\n- intent: close_ac\n  examples: |\n    # - 开空调\n    - 😀关[空调](device)"),
        ("a.txt", "😀 O\r\n关 O\r\n空调\tB-device\r\nclose_ac"),
        ("a.txt", "\n😀 O\n关 o\n空 B_device\n调 E_device\nclose_ac\n\n\n"),
        ("a.yml", "nlu:\n- synonym: x\n  examples: |\n    - y\n- examples:\n  - text: |\n      😀关[空调]{\"entity\": \"device\"}\n  intent: close_ac"),
        ("a.csv", "语料表\n\n编号;文本;意图;槽位\n1;😀关空调;close_ac;device=空调\n;;;\n"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_reads_each_as_others_write_it(name, content, encoding, tmp_path):
    (row,) = read_all(written(tmp_path / name, content, encoding))
    assert shallow(row) == ("😀关空调", ("close_ac",), [("device", 2, 4)])


def test_reads_the_papers_spelling_and_english_words(tmp_path):
    rows = read_all(
        written(tmp_path / "a.txt", "冷 O\nlower_ac_temperate_little#open_ac\n\nto O\nnew B-city\nyork I-city\nfly\n")
    )
    assert rows[0].intents == ("lower_ac_temperature_little", "open_ac")
    assert (rows[1].text, rows[1].slots[0].text) == ("to new york", "new york")


def test_words_follow_the_catalog_and_the_slots(schema, tmp_path):
    rows = [make_row("主驾车窗开", ["a"]), read_markup("music.play 播放[s:天空]气球", schema)]
    write_any(tmp_path / "a", rows, [], name="seq", words=True)
    assert (tmp_path / "a" / "seq.in").read_text() == "主驾 车窗 开\n播放 天空 气球\n"
    assert (tmp_path / "a" / "seq.out").read_text() == "O O O\nO B-song O\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", '\n{"text": "关空调", "intents": [], "slots": [{"name": "device", "start": 1, "end": 9}]}', ':2: slot "device" ends at 9, but the text has 3'),
        ("a.jsonl", '{"text": "关空调", "slots": [{"name": "device", "start": 1, "end": 3, "text": "窗"}]}', ":1: .*offsets hold"),
        ("a.jsonl", '{"text": "😀关", "label": [[1, 2, "x"]]}', ":1: .*inside an emoji"),
        ("a.json", '[{"data": {}}]', "item 1: .*needs \"text\""),
        ("a.json", '[{"data": {"text": "好"}}, {', "after item 1: not JSON"),
        ("a.txt", "关 O\n空 B-d\n调 I-d\n\n开 O\nopen\n", ":3: .*one line of intents"),
        ("a.yml", "nlu:\n- intent: a\n  examples: |\n    - 好\n    - ！", ":5: the text has no words"),
        ("a.csv", "text,intent\n开窗,开门,open", ":2: the row has 3 cells"),
        ("a.csv", "甲,乙\n开窗,open", ":1: no column is headed"),
        ("a.csv", "text,文本\n开窗,开门", "could each be"),
        ("a.csv", 'text\n"开窗\n关门', ":2: .*quote"),
        ("a.csv", "text,markup\n开窗,ac.on 开[d:空调]", ":2: the markup spells"),
        ("a.csv", "intent,text,markup\nclose_ac,开空调,ac.on 开[d:空调]", ":2: .*disagree"),
        ("a.json", '[{"data": {"text": "好"}, "annotations": [{"result": [{"value": {"choices": ["a"]}}]}, {"result": [{"value": {"choices": ["b"]}}]}]}]', "2 annotations disagree"),
        ("a.json", '[{"text": "关空调", "spans": [{"start": 1, "end": 3, "label": "device"}]}]', '"spans" holds labelled spans'),
        ("a.xlsx", "text", "not an xlsx"),
    ],
)  # fmt: skip
def test_a_bad_row_is_reported_with_its_place_and_cause(name, content, cause, tmp_path):
    with pytest.raises(DataError, match=f"{name}.*{cause}"):
        read_all(written(tmp_path / name, content))


def test_a_bad_row_stops_the_output_unless_it_is_skipped_aloud(tmp_path, capsys):
    source, output = str(written(tmp_path / "a.txt", "开窗\n？？\n关门\n")), tmp_path / "b.jsonl"
    assert (main(["convert", source, str(output)]), [path.name for path in tmp_path.iterdir()]) == (2, ["a.txt"])
    assert main(["convert", source, str(output), "--skip-bad"]) == 0
    assert [row.text for row in read_all(output)] == ["开窗", "关门"]
    assert capsys.readouterr().err.count("a.txt:2: the text has no words") == 2


def test_output_never_goes_over_an_input_nor_unasked_over_anything(tmp_path):
    source, other = written(tmp_path / "a.txt", "开窗\n"), written(tmp_path / "b.txt", "mine")
    (tmp_path / "link.txt").symlink_to(source)
    for output in ([source, "--force"], [tmp_path / "link.txt", "--force"], [other]):
        assert main(["convert", str(source), *map(str, output)]) == 2
    assert (source.read_text(), other.read_text()) == ("开窗\n", "mine")
    assert (main(["convert", str(source), str(other), "--force"]), other.read_text()) == (0, "开窗\n")


def test_what_is_made_from_a_private_file_is_private(tmp_path):
    written(tmp_path / "a.txt", "开窗").chmod(0o600)
    assert main(["convert", str(tmp_path / "a.txt"), str(tmp_path / "a.csv")]) == 0
    assert (tmp_path / "a.csv").stat().st_mode & 0o777 == 0o600


def test_text_stays_text_in_a_spreadsheet_and_other_fields_come_along(tmp_path):
    rows = [replace(Row(text), extra={"id": "7"}) for text in ("=1+1等于几", "'=是什么", "@某人")]
    for name in ("a.csv", "a.xlsx"):
        write_any(tmp_path / name, rows, [])
        assert [(row.text, row.extra) for row in read_all(tmp_path / name)] == [(row.text, row.extra) for row in rows]
    assert (tmp_path / "a.csv").read_text().splitlines()[1].startswith("'=1+1")
    assert openpyxl.load_workbook(tmp_path / "a.xlsx").active["A2"].data_type == "s"


TABLE = [["回归用例"], [], ["序号", "话术", "预期结果", "座位"], [1, "关空调和天窗", "ac.off；sunroof.close", "副驾"], [2, "你好", "无"], [3, 24]]  # fmt: skip


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv", "a.tsv", "a.txt"])
def test_replay_reads_tables(name, tmp_path):
    if name == "a.xlsx":
        book = openpyxl.Workbook()
        for row in TABLE:
            book.active.append(row)
        book.save(tmp_path / name)
    else:
        lines = (("," if name == "a.csv" else "\t").join(map(str, row)) for row in TABLE)
        written(tmp_path / name, "\r\n".join(lines), "utf-16" if name == "a.txt" else "gbk")
    cases = read_cases(tmp_path / name)
    assert [(case.place[-2:], case.text, case.answers) for case in cases] == [
        (":4", "关空调和天窗", (("ac.off", "sunroof.close"),)),
        (":5", "你好", ((),)),
        (":6", "24", ()),
    ]
    assert cases[0].situation.seat == "passenger"


def test_a_replay_table_still_replays_as_json_lines(tmp_path):
    table = written(tmp_path / "a.csv", "文本,预期结果,车速\n打开空调,ac.on,30")
    write_any(tmp_path / "a.jsonl", read_all(table), [])
    (case,) = read_cases(tmp_path / "a.jsonl")
    assert (case.answers, case.situation.speed) == ((("ac.on",),), 30)


def test_a_text_that_looks_like_a_header_costs_no_row(tmp_path):
    assert len(read_all(written(tmp_path / "a.csv", "开窗\n关窗\n语料\n下一首"))) == 4


def test_a_suggestion_cannot_lose_its_mark(rows, tmp_path):
    with pytest.raises(DataError, match="unreviewed"):
        write_any(tmp_path / "a.yml", [replace(rows[1], extra={"suggested": True})], [])


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_reads_an_export_that_is_one_long_line(encoding, tmp_path):
    tasks = json.dumps([{"data": {"text": "开" * 250}}] * 5000, ensure_ascii=False)
    assert [row.text for row in read_all(written(tmp_path / "a.json", tasks, encoding))] == ["开" * 250] * 5000


def test_replay_reads_mac_slu(tmp_path):
    (case,) = read_cases(written(tmp_path / "a.jsonl", '{"id": "1", "query": "关空调", "semantics": {}}'))
    assert case.text == "关空调"


def test_a_merged_cell_holds_for_its_rows_and_a_hidden_sheet_is_no_test(tmp_path):
    book = openpyxl.Workbook()
    for row in (["文本", "期望输出"], ["开空调", "ac.on"], ["打开空调"], [], ["你好"]):
        book.active.append(row)
    book.active.merge_cells("B2:B4")
    (hidden := book.create_sheet("旧")).append(["文本"])
    hidden.append(["关窗"])
    hidden.sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    assert [(case.text, case.answers) for case in read_cases(tmp_path / "a.xlsx")] == [
        ("开空调", (("ac.on",),)),
        ("打开空调", (("ac.on",),)),
        ("你好", ()),
    ]


@pytest.mark.parametrize(
    ("content", "column"),
    [("文本,期望动作\n开空调,开", "期望动作"), ("文本,结果\n开空调,ac.on", "结果"), ("文本,目标指令,expect_verdict\n开窗,window.close,allow", "目标指令"), ("文本,标准答案\n你好,无", "标准答案"), ("文本,预期结果,预期座位\n开窗,window.open,主驾", "预期座位")],
)  # fmt: skip
def test_a_likely_expectation_is_never_left_unread(content, column, tmp_path):
    with pytest.raises(DataError, match=f'"{column}".*unchecked'):
        read_cases(written(tmp_path / "a.csv", content))


def test_commands_written_as_objects_are_not_left_unread_unless_they_are_results(tmp_path, capsys):
    row = '{"text": "车窗停", "commands": [{"target": "window", "action": "stop"}]}'
    with pytest.raises(DataError, match=r'"commands".*unchecked'):
        read_cases(written(tmp_path / "a.jsonl", row))
    assert main(["parse", "车窗停", "--json", "--model=sdjn"]) == 0
    assert [case.text for case in read_cases(written(tmp_path / "b.jsonl", capsys.readouterr().out))] == ["车窗停"]


def test_a_report_on_nothing_fails(tmp_path, capsys):
    table = written(tmp_path / "a.csv", "文本,备注\n开空调,好")
    assert main(["replay", str(table), "--model=sdjn", f"--junit={tmp_path}/a.xml"]) == 2
    assert "备注" in capsys.readouterr().err


def test_in_doccano_a_suggestion_is_a_span_to_delete(rows, tmp_path):
    both = [replace(rows[0], extra={"suggested": True}), make_row("你好", [], slots=[])]
    write_any(path := tmp_path / "a.jsonl", both, [], name="doccano")
    assert (read_all(path), [row.is_suggestion for row in read_all(path)]) == (both, [True, False])
    assert main(["convert", str(path), str(tmp_path / "b.jsonl"), "--reviewed"]) == 0
    record = json.loads(path.read_text().splitlines()[0])
    record["label"] = [span for span in record["label"] if span[2] != "suggested"]
    for checked in (tmp_path / "b.jsonl", written(path, json.dumps(record))):
        assert not read_all(checked)[0].is_suggestion


def test_notes_and_actual_results_are_no_expectations(tmp_path):
    table = written(
        tmp_path / "a.csv", "文本,期望结果,预期说明,实际结果,标准说法\n开空调,ac.on,会开,ac.on,x\n关空调,,,ac.off,y"
    )
    assert [case.answers for case in read_cases(table)] == [(("ac.on",),), ()]


def test_fields_that_another_tool_also_has_do_not_change_a_rows_format(tmp_path):
    line = '{"text": "关空调", "intents": ["close_ac"], "slots": [{"name": "device", "start": 1, "end": 3}], "data": {}, "annotation_id": 4}'
    assert shallow(*read_all(written(tmp_path / "a.jsonl", line))) == ("关空调", ("close_ac",), [("device", 1, 3)])


def test_rasa_files_that_were_joined_lose_no_row(tmp_path):
    assert len(read_all(written(tmp_path / "a.yml", "nlu:\n- intent: a\n  examples: |\n    - 好\n" * 2))) == 2
