from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal
from calc.numbers import (
    read_amount,
    read_chance,
    read_decimal,
    read_grouped,
    read_percent,
    read_whole,
    swap_ambiguous_mark,
)
from calc.style import ENGLISH, Style

READERS = [read_amount, read_chance, read_decimal, read_grouped, read_percent, read_whole]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1000", "1000"),
        ("1 000,50", "1000.5"),
        ("1\u202f000,50", "1000.5"),
        ("1,000.50", "1000.5"),
        ("1.000,50", "1000.5"),
        ("1.000.000", "1000000"),
        ("1,000", "1000"),
        ("1.000", "1"),
        ("0,125", "0.125"),
        ("1234,567", "1234.567"),
        ("12,5", "12.5"),
        (",5", "0.5"),
        ("12.", "12"),
        ("500 kr", "500"),
        ("kr. 500,-", "500"),
        ("500,–", "500"),
        ("500:-", "500"),
        ("1.500,-", "1500"),
        ("$1,000", "1000"),
        ("€ 12,50", "12.5"),
        ("500 SEK", "500"),
        ("Nkr 500", "500"),
        ("12,50 zł", "12.5"),
        ("₩5,000", "5000"),
        ("20 dollars", "20"),
        ("4.5k", "4500"),
        ("4,5 K", "4500"),
        ("$2k", "2000"),
        ("12k kr", "12000"),
    ],
)
def test_amounts_as_people_type_them(text, value):
    assert read_amount(text) == Fraction(value)


@pytest.mark.parametrize("text", ["1,00,0", "10 00", "1,000,50", "5kk", "k", "kr", "-5", "$-5", "−5 kr"])
def test_a_doubtful_or_negative_amount_is_refused_and_quoted(text):
    with pytest.raises(Refusal) as raised:
        read_amount(text)
    assert text in raised.value.message


@pytest.mark.parametrize("text", ["12.5", "12,5 %", "1/8", "1 / 8", "1 in 8", "1 på 8", "2 av 16", "125 in 1,000"])
def test_chances_as_people_type_them(text):
    assert read_chance(text) == Fraction(1, 8)


@pytest.mark.parametrize("text", ["101", "-1", "7/6", "1/0", "0/0", "-1/-6", "1 in", "1/6 %", "1/2/3", "even"])
def test_what_is_no_chance_is_refused_and_quoted(text):
    with pytest.raises(Refusal) as raised:
        read_chance(text)
    assert text in raised.value.message


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    "text", ["nan", "inf", "1e3", "1_0", "٣", "²", ".", "", "+-1", "1" * 31, "1" * 500_000], ids=len
)
def test_what_is_not_a_number(read, text):
    with pytest.raises(Refusal):
        read(text)


@pytest.mark.parametrize("read", READERS)
@given(text=st.text("0123456789.,+-−:% kr$'e", max_size=12))
def test_any_text_is_a_number_or_a_refusal(read, text):
    try:
        assert isinstance(read(text), int | Fraction)
    except Refusal as refusal:
        assert refusal.message  # noqa: PT017


@given(cents=st.integers(0, 10**12), marks=st.sampled_from([(".", ","), (",", "\u00a0"), (",", "\u202f")]))
def test_what_is_shown_reads_back(cents, marks):
    style = Style(*marks, minus="−", space="\u00a0")
    assert read_amount(style.money(Fraction(cents, 100))) == Fraction(cents, 100)
    assert read_whole(style.number(cents)) == cents
    assert read_percent(style.percent(Fraction(-(cents % 10_000), 10_000))) == Fraction(-(cents % 10_000), 10_000)


@given(st.text("0123456789., kr-", max_size=10))
def test_swapping_marks_twice_changes_nothing(text):
    assert swap_ambiguous_mark(swap_ambiguous_mark(text)) == text


@given(st.fractions(0, 1).filter(lambda chance: 0 < chance < 1), st.integers(0, 40))
def test_an_open_chance_never_shows_as_settled(chance, zeros):
    for each in (chance / 10**zeros, 1 - chance / 10**zeros):
        assert 0 < read_percent(Style().percent(each).lstrip("<> ")) < 1


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (Fraction(507, 635013559600), "0.000000080 %"),
        (1 - Fraction(507, 635013559600), "99.999999920 %"),
        (Fraction(1, 10**10), "0.000000010 %"),
        (Fraction(99, 10**12), "< 0.00000001 %"),
    ],
)
def test_a_bound_is_given_only_where_it_holds(share, text):
    assert ENGLISH.percent(share) == text
