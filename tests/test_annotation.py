import io
import json
from collections import Counter

import pytest

from car_nlu.annotation.redaction import redact_record, redact_text
from car_nlu.annotation.suggesting import _least_sure_and_least_alike
from car_nlu.cli import main
from car_nlu.corpus.markup import read_markup
from car_nlu.corpus.rows import Row
from car_nlu.formats.choosing import read_all
from car_nlu.formats.native import record_of


@pytest.mark.parametrize(
    ("said", "redacted"),
    [
        ("打给138-1234-5678", "打给000-0000-0000"),
        ("拨打幺三八 一二三四 五六七八", "拨打零零零 零零零零 零零零零"),
        ("座机（021）６５４３２１００", "座机（000）00000000"),
        ("查京A·D12345的违章", "查京A·X00000的违章"),
        ("车牌粤b八八五九k", "车牌粤b零零零零X"),
        ("一三八嗯一二三四嗯五六七八尾号是5678", "零零零嗯零零零零嗯零零零零尾号是0000"),
        ("幸福小区3-2-502和5号楼，1203", "幸福小区0-0-000和0号楼，0000"),
        *((text, text) for text in ("加95号油", "2号航站楼", "提醒我2024-05-01 08:30", "FM 103.9 104.5")),
        ("去人民路128号3栋2单元501", "去人民路000号0栋0单元000"),
        ("导航到中山路二百三十五号", "导航到中山路零零零零零号"),
        *((text, text) for text in ("温度二十二点五风量三挡", "五月三号的天气", "去二号线地铁站", "音量百分之三十", "播放新Remix版")),
    ],
)  # fmt: skip
def test_redacts_text(said, redacted):
    assert redact_text(said) == redacted


def test_redacts_every_field_and_keeps_the_offsets(schema):
    markup = "phone 打1381234 ; navigation.go 5678然后去[p:和平路98]号"
    extra = {"recorded": "2026-01-05T08:30:00.000+00:00", "expect": ["navigation.go destination=和平路98号"], "phone": 13812345678, "markup": markup}  # fmt: skip
    redacted = redact_record(record_of(read_markup(markup, schema)) | extra, Counter())
    assert redacted["clauses"][1]["slots"][0]["text"] == "和平路00"
    assert redacted["recorded"] == extra["recorded"]
    assert not any(secret in json.dumps(redacted) for secret in ("138", "5678", "98"))


def test_a_column_is_blanked_by_what_it_is():
    kept = {"score": "0.9876543", "day": "20240501", "ts": 1714550400, "session": "20240501001"}
    private = {"text": "去中山路88号", "slots": "landmark=中山路88", "车牌": "A12345", "id": "13812345678"}
    blanked = {"text": "去中山路00号", "slots": "landmark=中山路00", "车牌": "X00000", "id": "00000000000"}
    assert redact_record(kept | private, Counter()) == kept | blanked


def test_a_redacted_table_keeps_its_rows(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("文本,备注\n打给13812345678,车主京A12345\n开窗,\n", encoding="gbk")
    assert main(["redact", str(tmp_path / "a.csv"), str(tmp_path / "b.xlsx")]) == 0
    assert [(row.text, row.extra) for row in read_all(tmp_path / "b.xlsx")] == [
        ("打给00000000000", {"备注": "车主京A00000"}),
        ("开窗", {}),
    ]
    assert "1 phone numbers" in capsys.readouterr().out


def test_the_least_sure_come_first_unless_one_like_them_has():
    doubts = {"打开空调": 0.99, "把那个东西弄一下": 0.3, "把那个东西弄一下吧": 0.35, "后备箱抬抬": 0.6}
    rows = _least_sure_and_least_alike([Row(text, extra={"confidence": value}) for text, value in doubts.items()])
    assert [row.text for row in rows] == ["把那个东西弄一下", "后备箱抬抬", "把那个东西弄一下吧", "打开空调"]


@pytest.fixture
def suggested(tmp_path):
    (tmp_path / "raw.txt").write_text("关闭天窗。\n打开冰箱\n打开空调\n打开空调！\n")
    assert main(["annotate", str(tmp_path / "raw.txt"), str(tmp_path / "todo.jsonl"), "--model", "sdjn"]) == 0
    rows = sorted((tmp_path / "todo.jsonl").read_text().splitlines())
    (tmp_path / "todo.jsonl").write_text("\n".join(rows))
    return tmp_path / "todo.jsonl"


def test_suggestions_are_whole_rows_and_repeats_are_counted(suggested):
    assert [
        (row.text, row.clauses[0].target, row.extra["count"], row.is_suggestion) for row in read_all(suggested)
    ] == [
        ("关闭天窗。", "sunroof", 1, True),
        ("打开冰箱", "other", 1, True),
        ("打开空调", "ac", 2, True),
    ]


@pytest.fixture
def review(suggested, monkeypatch):
    output = suggested.with_name("done.jsonl")

    def run(*typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(["review", str(suggested), str(output), "--new", "fridge"]) == 0
        rows = read_all(output) if output.stat().st_size else []
        assert not any(row.is_suggestion for row in rows)
        return [row.clauses[0].target for row in rows]

    return run


def test_review_accepts_fixes_skips_and_undoes(review):
    assert review("s", "u", "", "", "u", "f", "fridge.on 打开[d:冰箱]", "s") == ["sunroof", "fridge"]


def test_a_fix_may_change_neither_the_text_nor_the_known_labels(review, capsys):
    assert review("f", "sunroof.close 关[d:天窗]", "f", "sunrof.close 关闭[d:天窗]。", "f", "nonsense", "q") == []
    assert capsys.readouterr().out.count("not saved") == 3


def test_review_resumes_after_a_crash_in_the_middle_of_a_row(review, suggested):
    assert review("s", "") == ["other"]
    with suggested.with_name("done.jsonl").open("ab") as file:
        file.write('{"text": "打开空'.encode()[:-1])
    assert review("", "") == ["other", "ac", "sunroof"]


def test_review_leaves_another_file_alone(suggested):
    (other := suggested.with_name("notes.jsonl")).write_text("my notes")
    assert (main(["review", str(suggested), str(other)]), other.read_text()) == (2, "my notes")
    assert main(["review", str(suggested), str(suggested)]) == 2


def test_mines_frequent_unsupported_requests_and_new_words(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("打开冰箱\n关闭冰箱\n把冰箱打开\n打开空调\n打开空调\n打开量子座舱\n关闭量子座舱\n")
    assert main(["mine", str(tmp_path / "a.txt"), "--json", "--model", "sdjn"]) == 0
    mined = json.loads(capsys.readouterr().out)
    assert [(one["name"], one["count"]) for one in mined["requests"]] == [
        ("vehicle: 冰箱", 3),
        ("vehicle: 量子座舱", 2),
    ]
    assert "量子座舱" in (words := [one["name"] for one in mined["words"]])
    assert not {"冰箱", "空调", "打开"} & set(words)
