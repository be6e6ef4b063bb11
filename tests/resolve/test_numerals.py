import pytest
from hypothesis import given
from hypothesis import strategies as st

from car_nlu.resolve.numerals import Amount, read_amount


@pytest.mark.parametrize(
    ("spoken", "value", "unit"),
    [
        ("二十二点五", 22.5, None),
        ("二十三度半", 23.5, "celsius"),
        ("二十三度五", 23.5, "celsius"),
        ("22.5摄氏度", 22.5, "celsius"),
        ("一点五度", 1.5, "celsius"),
        ("半度", 0.5, "celsius"),
        ("零下五度", -5, "celsius"),
        ("十八", 18, None),
        ("二六", 26, None),
        ("两", 2, None),
        ("第二档", 2, "level"),
        ("十个点", 10, None),
        ("一百二", 120, None),
        ("一百零五", 105, None),
        *(
            (spoken, value, None)
            for spoken, value in {
                "一千零八": 1008,
                "一千二": 1200,
                "两千零三十": 2030,
                "九千九百九十九": 9999,
                "一万二": 12_000,
                "三万零五百": 30_500,
            }.items()
        ),
        ("⅓", pytest.approx(100 / 3), "percent"),
        ("一半", 50, "percent"),
        ("百分之三十", 30, "percent"),
        ("百分之百", 100, "percent"),
        ("百分之一百", 100, "percent"),
        ("百分百", 100, "percent"),
        ("35%", 35, "percent"),
        ("四分之三", 75, "percent"),
        ("1/4", 25, "percent"),
        ("三成", 30, "percent"),
    ],
)
def test_reads_numbers(spoken, value, unit):
    assert read_amount(spoken) == Amount(value, unit)


@pytest.mark.parametrize(
    ("spoken", "extent"),
    [
        ("一点", "little"),
        ("一点点", "little"),
        ("一条缝", "little"),
        ("最高", "max"),
        ("严实一点", "full"),
        ("一个拳头", "little"),
        ("中挡", "mid"),
    ],
)
def test_reads_extents(spoken, extent):
    assert read_amount(spoken) == Amount(extent=extent)


@pytest.mark.parametrize(
    "spoken", ["两三度", "一二度", "二十几度", "七十华氏度", "五厘米", "十十", "零分之一", "红色", ""]
)
def test_does_not_guess(spoken):
    assert read_amount(spoken) is None


@given(st.text("零一二两十百点半分之成度挡第负05.%/-٣²", max_size=8))
def test_any_run_of_numerals_is_a_number_an_extent_or_nothing(spoken):
    amount = read_amount(spoken)
    assert amount is None or (amount.value is None) != (amount.extent is None)
