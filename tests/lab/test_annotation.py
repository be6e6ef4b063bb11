import io
import json
from collections import Counter

import pytest

from car_nlu.cli import main
from car_nlu.lab.annotation.redaction import redact_record, redact_text
from car_nlu.lab.annotation.suggesting import _least_sure_and_least_alike
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.formats.choosing import read_all
from car_nlu.lab.formats.native import record_of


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
        ("打给一三八四个八五六七八", "打给零零零零个零零零零零"),
        ("拨打138然后1234然后5678", "拨打000然后0000然后0000"),
        ("我的密码是839201", "我的密码是000000"),
        ("验证码四七二九发到li.lei@example.com", "验证码零零零零发到XX.XXX@XXXXXXX.XXX"),
        ("身份证11010519491231002X", "身份证00000000000000000X"),
        ("验证码发过来了是482193", "验证码发过来了是000000"),
        ("号码前三位是138中间1234后面5678", "号码前三位是000中间0000后面0000"),
        ("打给幺三八洞洞幺三八洞洞洞", "打给零零零洞洞零零零洞洞洞"),
        *((text, text) for text in ("我25号去上海", "加满95号", "见BUG-1234567", "打给老王温度二十二度风量三挡")),
        ("去中山路八号", "去中山路零号"),
        *((text, text) for text in ("二号座位加热", "打开3号位的灯", "来两个三明治", "四个车窗开一半", "拨打110")),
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
    kept = {
        "score": "0.9876543",
        "day": "20240501",
        "ts": 1714550400,
        "session": "20240501001",
        "template": "T3",
        "microphone": "mic2",
        "用例编号": "空调-1-2-003",
        "case_id": "TC-010-20240501",
    }
    private = {"text": "去中山路88号", "slots": "landmark=中山路88", "车牌": "A12345", "id": "13812345678"}
    blanked = {"text": "去中山路00号", "slots": "landmark=中山路00", "车牌": "X00000", "id": "00000000000"}
    assert redact_record(kept | private, Counter()) == kept | blanked


@pytest.mark.parametrize("key", ["备注", "x"])
@pytest.mark.parametrize("value", ["11010519491231002X", "01065432100", "(021) 6543 2100", "LSGKB54H8KA123456", "39.90421,116.40739", "a1@example.com"])  # fmt: skip
def test_what_can_be_nothing_else_is_blanked_in_any_column(key, value):
    assert not set(redact_record({key: value}, Counter())[key]) & set("123456789")


def test_a_nested_field_is_blanked_by_what_holds_it():
    record = {
        "location": [116.407412, 39.904211],
        "gps": {"x": 116.4074},
        "phone": {"home": "62345678"},
        "scores": [0.9876, 0.1234],
    }
    assert redact_record(record, Counter()) == record | {
        "location": [0, 0],
        "gps": {"x": 0},
        "phone": {"home": "00000000"},
    }


def test_a_column_is_blanked_by_its_name():
    record = {"纬度": 39.9042, "start_lng": "116.4074", "VIN": "ABC123", "座机": "6543210", "password": "hunter"}
    assert list(redact_record(record, Counter()).values()) == [0, "000.0000", "XXX000", "0000000", "XXXXXX"]


def test_the_same_words_after_another_turn_are_another_row(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text("文本,上一轮\n关掉吧,开窗\n关掉吧,开空调\n关掉吧,开窗")
    assert main(["annotate", f"{tmp_path}/a.csv", f"{tmp_path}/b.jsonl", "--model=sdjn"]) == 0
    monkeypatch.setattr("sys.stdin", io.StringIO("\n\n"))
    assert main(["review", f"{tmp_path}/b.jsonl", f"{tmp_path}/c.jsonl"]) == 0
    assert {row.extra["previous"]: row.count for row in read_all(tmp_path / "c.jsonl")} == {"开窗": 2, "开空调": 1}


def test_a_redacted_table_keeps_its_rows(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("文本,备注\n打给13812345678,车主京A12345\n开窗,\n", encoding="gbk")
    assert main(["redact", str(tmp_path / "a.csv"), str(tmp_path / "b.xlsx")]) == 0
    assert [(row.text, row.extra) for row in read_all(tmp_path / "b.xlsx")] == [
        ("打给00000000000", {"备注": "车主京A00000"}),
        ("开窗", {}),
    ]
    shown = capsys.readouterr().out
    assert all(
        line in shown for line in ("a.csv:2: text: 打给00000000000", "a.csv:2: 备注: 车主京A00000", "1 phone numbers")
    )


def test_the_least_sure_come_first_unless_one_like_them_has():
    texts = ["打开空调", "把那个东西弄一下", "把那个东西弄一下吧", "后备箱抬抬"]
    assert list(_least_sure_and_least_alike(texts, [0.01, 0.7, 0.65, 0.4])) == [1, 3, 2, 0]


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
