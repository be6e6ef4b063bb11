"""What drivers say, through a real daemon with the shipped weights."""

import pytest

SINGLE = {
    "adjust_ac_temperature_to_number": ("副驾那边的空调设成二十六度", "temperature.set zone=passenger celsius=26"),
    "adjust_ac_windspeed_to_number": ("空调风速调到四挡", "fan.set level=4"),
    "close_ac": ("把车里的空调关了吧", "ac.off"),
    "close_car_device": ("右后车窗关一点", "window.close zone=rear_right extent=little"),
    "collect_music": ("把这首歌收藏起来", "favorites.add"),
    "lower_ac_temperature_little": ("后排温度调低一点", "temperature.down zone=rear"),
    "map_control_query": ("这个导航要怎么使用", "navigation.help"),
    "music_search_artist_song": ("播放周深的大鱼", "music.play singer=周深 song=大鱼"),
    "navigate_landmark_poi": ("附近哪里有药店", "navigation.search query=药店"),
    "navigate_poi": ("导航去杭州东站避开拥堵", "navigation.go destination=杭州东站 route=avoid_congestion"),
    "open_ac": ("帮我把空调开一下", "ac.on"),
    "open_ac_mode": ("空调切换到节能模式", "ac_mode.on mode=eco"),
    "open_car_device": ("帮我打开后备箱", "trunk.open"),
    "play_collect_music": ("放我收藏的歌", "favorites.play"),
    "open_collect_music": ("打开歌曲收藏列表", "favorites.open"),
    "raise_ac_temperature_little": ("右前空调温度调高一点", "temperature.up zone=passenger"),
    "view_trans": ("地图切换成2D模式", "map.view mode=2d"),
}
COMBINATIONS = [  # The paper's table 3 and figure 3.
    "close_ac#close_car_device",
    "collect_music#lower_ac_temperature_little",
    "map_control_query#music_search_artist_song",
    "open_ac_mode#open_car_device",
    "collect_music#lower_ac_temperature_little#map_control_query",
    "open_collect_music#play_collect_music#raise_ac_temperature_little",
    "adjust_ac_temperature_to_number#adjust_ac_windspeed_to_number",
]


@pytest.fixture(scope="module")
def parse(daemon):
    return daemon.parse


def notations(result):
    return [command.notation for command in result.commands]


def test_the_table_has_all_17_intents(schema):
    assert set(SINGLE) == set(schema.labels.cads_intents)


@pytest.mark.parametrize("label", [*SINGLE, *COMBINATIONS])
@pytest.mark.parametrize("joint", ["", "，然后"])
def test_cads_intents_and_combinations(label, joint, parse):
    texts, commands = zip(*(SINGLE[intent] for intent in label.split("#")), strict=True)
    result = parse(joint.join(texts))
    assert (notations(result), result.label) == (list(commands), label)


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("打开主驾车窗关闭天窗温度二十二点五", "window.open zone=driver; sunroof.close; temperature.set celsius=22.5"),
        ("打开方向盘加热座椅加热", "wheel_heat.on; seat_heat.on"),
        ("打开空调二十二度", "ac.on; temperature.set celsius=22"),
        ("打开座椅加热二挡", "seat_heat.set level=2"),
        ("打开车窗不对是天窗", "sunroof.open"),
        (
            "除了主驾其他车窗都打开",
            "window.open zone=passenger; window.open zone=rear_left; window.open zone=rear_right",
        ),
        ("导航去世界之窗", "navigation.go destination=世界之窗"),
        ("别吹脸了", "ac_mode.off mode=face"),
        ("有点冷", "temperature.up"),
        ("有点冷放首歌", "temperature.up; music.play"),
        ("关车门上锁", "door.close; door_lock.on"),
        ("打开座椅和方向盘的加热", "seat_heat.on; wheel_heat.on"),
        ("座椅加热不用开了", "seat_heat.off"),
        ("关闭副驾空条", "ac.off zone=passenger"),
        ("放一首周深的大鱼", "music.play singer=周深 song=大鱼"),
        ("打开车道保持关闭雨刮", "wiper.off"),
    ],
)
def test_the_rules_of_the_contract(text, commands, parse):
    assert "; ".join(notations(parse(text))) == commands


@pytest.mark.parametrize(
    ("text", "reason", "domain"),
    [
        ("车窗关了吗", "question", "vehicle"),
        ("别开天窗", "prohibition", "vehicle"),
        ("十分钟后关空调", "condition", "vehicle"),
        ("我刚才把空调关了", "report", "vehicle"),
        ("温度调到五十度", "out_of_range", "vehicle"),
        ("头枕往后调一点", "unsupported", "vehicle"),
        ("悬架高度调高", "unsupported", "vehicle"),
        ("给妈妈发个短信", "unsupported", "phone"),
        ("关闭电子眼播报", "unsupported", "navigation"),
        ("红烧肉怎么做", "unsupported", "other"),
        ("他昨天说的那个事你还记得不", "chat", "chat"),
    ],
)
def test_no_command_comes_with_a_reason_and_a_domain(text, reason, domain, parse):
    result = parse(text)
    assert (result.commands, [(clause.reason, clause.domain) for clause in result.clauses]) == ((), [(reason, domain)])


@pytest.mark.parametrize(
    "text", ["關閉後排車窗，溫度２４度。", "关 闭 后 排 车 窗 温 度 2 4 度", "🙂关闭後排车窗！温度24℃"]
)
def test_any_spelling_parses_like_clean_text(text, parse):
    result = parse(text)
    assert notations(result) == ["window.close zone=rear", "temperature.set celsius=24"]
    assert [slot.name for slot in result.clauses[0].slots] == ["location", "device"]


def test_names_keep_the_speakers_own_characters(parse):
    assert notations(parse("導航到廣州塔")) == ["navigation.go destination=廣州塔"]
