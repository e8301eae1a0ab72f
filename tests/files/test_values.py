import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.common.values import (
    format_time,
    parse_date,
    parse_flag,
    parse_money,
    parse_number,
    parse_time,
    parse_whole,
)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


@pytest.mark.parametrize(
    ("written", "number"),
    [
        (3, 3), (" 3 ", 3), ("7,5", 7.5), ("0,125", 0.125), ("1.250", 1.25), ("1,234.5", 1234.5),
        ("1.234,5", 1234.5), ("1 234", 1234), ("1,234,567", 1234567), ("−0,5", -0.5), ("3,1E+01", 31),
        ("３１", 31),
    ],
)  # fmt: skip
def test_numbers(written, number):
    assert parse_number(written) == number


@pytest.mark.parametrize(
    "written", ["nan", "inf", float("nan"), "1e999", 10**400, True, "", "7 years", "1_0"]
)
def test_what_is_not_a_number(written):
    with pytest.raises(ValueError, match="number"):
        parse_number(written)


def test_a_comma_before_three_digits_is_ambiguous():
    with pytest.raises(ValueError, match=r"Write 1234 or 1\.234"):
        parse_number("1,234")


def test_money_may_carry_its_sign():
    written = ("$1,200", "1.200 €", "£1,200.00", "€ 1200,00", 1200)
    assert [parse_money(each) for each in written] == [1200] * 5
    with pytest.raises(ValueError, match="ambiguous"):
        parse_money("1,200")


def test_whole_numbers_keep_every_digit():
    assert parse_whole("12.0") == 12
    assert parse_whole(str(2**63 + 1)) == 2**63 + 1
    with pytest.raises(ValueError, match="whole"):
        parse_whole("12.5")


def test_flags():
    assert [parse_flag(word) for word in ("Yes", " no", True, 0, "FALSE")] == [
        True,
        False,
        True,
        False,
        False,
    ]
    with pytest.raises(ValueError, match="yes or no"):
        parse_flag("maybe")


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("8:30", "08:30"), ("8.30am", "08:30"), ("9 PM", "21:00"), ("12am", "00:00"), ("12:30 p.m.", "12:30"),
        ("08:30:00", "08:30"), ("8h30", "08:30"), ("0830", "08:30"), (9, "09:00"), ("Noon", "12:00"),
        ("24:00", "00:00"), ("8:30\u202fAM", "08:30"), (1430, "14:30"), ("12 noon", "12:00"),
        ("12:00 midnight", "00:00"), ("13:00 pm", "13:00"), ("0:30am", "00:30"),
        ("1899-12-30 23:00:00", "23:00"), ("30/12/1899 7:15 AM", "07:15"),
    ],
)  # fmt: skip
def test_times(written, time):
    assert format_time(parse_time(written)) == time


@pytest.mark.parametrize(
    "written", ["25:00", "8:75", "13pm", "13:00 am", 8.5, 480, 1475, "2027-04-30 08:00", "-1", True, None]
)
def test_what_is_not_a_time(written):
    with pytest.raises(ValueError, match="not a time of day"):
        parse_time(written)


@pytest.mark.parametrize("written", ["2027-04-30", "30/04/2027", "4/30/2027", "30.04.2027", "April 30, 2027"])
def test_dates(written):
    assert parse_date(written) == "2027-04-30"


def test_a_date_with_two_readings_is_refused():
    with pytest.raises(ValueError, match="2027-01-02 or 2027-02-01"):
        parse_date("01/02/2027")


@seeded
@given(st.integers(0, 1439), st.sampled_from([":", "."]), st.sampled_from(["", " "]))
def test_every_minute_reads_back_from_both_clocks(minute, mark, space):
    hour = minute // 60
    twelve_hour = f"{hour % 12 or 12}{mark}{minute % 60:02d}{space}{'pm' if hour >= 12 else 'am'}"
    assert parse_time(twelve_hour) == parse_time(format_time(minute)) == minute


@seeded
@given(st.integers(-(10**8), 10**8))
def test_a_decimal_comma_equals_a_decimal_point(cents):
    written = f"{cents / 100:.2f}"
    assert parse_number(written.replace(".", ",")) == parse_number(f"{cents / 100:,.2f}") == float(written)
