import pytest
from turns import outcome, say

from car_nlu import Names
from car_nlu.inference.mentions import find_mentions, with_marks
from car_nlu.text.normalising import normalise
from car_nlu.vehicle.profile_file import read_profile

PROFILE = """
devices:
  tow: {kind: switch, names: [拖车模式]}
  recorder: {kind: switch, names: [录像]}
  spoiler: {kind: lid, names: [尾翼], raised: open}
  gap: {kind: level, names: [跟车距离], range: [1, 4]}
  wheel: {kind: mover, names: [方向盘高度], directions: [up, down]}
  steering: {kind: choice, names: [转向手感], options: {light: [轻盈, 轻], sport: [运动]}}
  bluetooth: {kind: level, names: [蓝牙], range: [1, 3]}
  tether: {kind: switch, names: [热点], vhal: [{name: VENDOR_TETHER, id: 0x21200101, values: {on: true, off: false}}]}
"""


@pytest.fixture(scope="module")
def profile(tmp_path_factory):
    (path := tmp_path_factory.mktemp("maker") / "car.yaml").write_text(PROFILE, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("vehicle.choose 换成[d:拖车模式]", "tow.on"),
        ("vehicle.stop 停掉[d:拖车模式]", "tow.off"),
        ("vehicle.move [w:升起=up][d:尾翼]", "spoiler.open"),
        ("vehicle.down 降下[d:尾翼]", "spoiler.close"),
        ("vehicle.on 打开[d:尾翼灯]", "unsupported"),
        ("maps.up [d:跟车距离]远[o:一点]", "gap.up"),
        ("vehicle.up [d:方向盘高度]调高", "wheel.move direction=up"),
        ("vehicle.move [d:方向盘高度]往[w:前=forward]", "unsupported"),
        ("vehicle.choose [d:转向手感]换成[m:运动=other]", "steering.set option=sport"),
        ("vehicle.set [d:转向手感]调到[o:轻]", "steering.set option=light"),
        ("vehicle.choose [d:转向手感]换成[m:飘逸=other]", "unsupported"),
        ("vehicle.on 打开[d:轻盈模式]", "steering.set option=light"),
        ("vehicle.choose [d:音效]换成[m:轻盈=other]", "unsupported"),
        ("vehicle.choose 换成[m:运动=other]", "unsupported"),
        ("vehicle.next 换个[d:转向手感]", "steering.next"),
        ("vehicle.set [d:蓝牙][o:二挡]", "bluetooth.set level=2"),
        ("vehicle.on 打开[d:热点]", "tether.on"),
        ("hotspot.on 打开[d:热点]", "unsure"),
    ],
)
def test_a_clause_outside_the_catalog_is_read_by_the_functions_kind(markup, expected, profile):
    assert outcome(say(markup, profile=profile, speed=0)) == expected


def test_a_makers_function_has_its_own_signals(profile):
    (signal,) = say("vehicle.on 打开[d:热点]", profile=profile, signals=True).commands[0].vhal.signals
    assert (signal.name, signal.property_id, signal.value) == ("VENDOR_TETHER", 0x21200101, True)


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("转向手感，轻一点", "《转向手感》「轻」一点"),
        ("换成轻盈", "换成「轻盈」"),
        ("声音轻一点运动模式", "声音轻一点运动模式"),
        ("打开行车录像", "打开行车录像"),
        ("打开《车窗》", "打开车窗"),
    ],
)
def test_a_makers_words_are_marked_for_the_model(text, read_as, profile):
    utterance, mentions = normalise(text), find_mentions(text, Names(), read_profile(profile).catalog)
    marked = with_marks(utterance, {utterance.text[one.start : one.end]: one.slots[0] for one in mentions})
    assert marked.text == read_as
    assert all(one in "《》「」" or one == text[at] for one, at in zip(marked.text, marked.offsets, strict=True))


@pytest.mark.parametrize(
    ("lacks", "markup", "expected"),
    [
        ("navigation.*", "route.switch 换条路", "not_equipped"),
        ("navigation.*", "map.zoom_in 放大地图", "not_equipped"),
        ("navigation.*", "music.next 下一首", "music.next"),
        ("navigation", "map.zoom_in 放大地图", "map.zoom_in"),
        ("phone", "phone.answer 接电话", "not_equipped"),
        ("eco", "ac_mode.on [m:节能=eco]模式", "not_equipped"),
        ("eco", "drive_mode.set [m:经济=eco]模式", "drive_mode.set option=eco"),
        ("drive_mode.eco", "drive_mode.set [m:经济=eco]模式", "not_equipped"),
        ("drive_mode.eco", "ac_mode.on [m:节能=eco]模式", "ac_mode.on mode=eco"),
    ],
)
def test_a_car_can_lack_a_domain_or_one_functions_option(lacks, markup, expected, tmp_path):
    (path := tmp_path / "car.yaml").write_text(f"lacks: [{lacks}]")
    assert outcome(say(markup, profile=path)) == expected
