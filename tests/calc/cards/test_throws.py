"""Dice and repeated trials, against listing every outcome."""

from fractions import Fraction
from itertools import product
from math import prod
from statistics import pstdev

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal, ask
from calc.cards.interval import read_interval

WANTS = st.sampled_from(["0", "2", "5", "1+", "4+", "0-3", "2-7", "30"])


@given(st.lists(st.integers(1, 6), min_size=1, max_size=4), st.integers(-1, 3), WANTS)
def test_dice_agree_with_every_outcome(faces, plus, want):
    answer = ask(f"dice?dice={'+'.join(f'd{sides}' for sides in faces)}{plus:+}&want={want}")
    sums = [sum(shown) + plus for shown in product(*(range(1, sides + 1) for sides in faces))]
    assert answer.chance == Fraction(sum(total in read_interval(want) for total in sums), len(sums))
    assert answer.distribution == tuple(Fraction(sums.count(total), len(sums)) for total in range(max(sums) + 1))
    assert (answer.mean, answer.deviation) == (Fraction(sum(sums), len(sums)), pytest.approx(pstdev(sums)))


@given(st.integers(1, 7), st.fractions(0, 1, max_denominator=9), WANTS)
def test_repeats_agree_with_every_outcome(n, p, want):
    answer = ask(f"repeat?n={n}&p={p.numerator}/{p.denominator}&want={want}")
    runs = [run for run in product((0, 1), repeat=n) if sum(run) in read_interval(want)]
    assert answer.chance == sum(prod(p if success else 1 - p for success in run) for run in runs)
    assert (answer.mean, answer.deviation**2) == (n * p, pytest.approx(float(n * p * (1 - p))))


@pytest.mark.parametrize("link", ["dice?dice=3T6-2&want=8+", "repeat?n=6&p=30%25&want=1-2"])
def test_about_two_runs_in_three_lie_within_one_standard_error(link):
    runs = [ask(f"{link}&trials=1500&seed={seed}") for seed in range(120)]
    assert 0.55 < np.mean([abs(run.frequency - run.chance) <= run.error for run in runs]) < 0.8


def test_more_trials_begin_with_the_same_throws():
    short, long = (ask(f"dice?dice=2d6&want=7&seed=4&trials={trials}").thrown.trace for trials in (1000, 3000))
    assert short == long[: len(short)]


@pytest.mark.parametrize(
    ("link", "line"),
    [
        ("dice?dice=2d6&want=4", "Favourable outcomes: (1, 3), (2, 2), (3, 1), which makes 3"),
        ("dice?dice=3&want=16+", "Favourable outcomes, for each sum from 16 to 18: 6 + 3 + 1 = 10"),
        ("repeat?n=4&p=1/6&want=1+", "Probability: 1 − P(0) = 1 − (5/6)⁴ ≈ 51.77 %"),
        ("repeat?n=4&p=1/6&want=1+", "Expected value: 4 × (1/6) = 2/3"),
        ("repeat?n=5&p=30&want=2", "Probability: P(2) = C(5, 2) × 0.3² × 0.7³ = 30.87 %"),
    ],
)
def test_the_working_is_the_textbooks(link, line):
    assert line in map(str, ask(link).working)


@pytest.mark.parametrize(
    ("link", "field", "cause"),
    [
        ("dice?dice=2d&want=7", "dice", "not dice"),
        ("dice?dice=2d6-d4&want=7", "dice", "not dice"),
        ("dice?dice=0d6&want=7", "dice", "not dice"),
        ("dice?dice=9999d9999&want=7", "dice", "The most"),
        ("dice?dice=d4-3&want=1", "dice", "under 0"),
        ("repeat?n=10&p=0,5&want=5", "p", "Type 50% or 0,5%"),
        ("repeat?n=1001&p=50&want=5", "n", "too large"),
    ],
)
def test_refusals(link, field, cause):
    with pytest.raises(Refusal) as refusal:
        ask(link)
    assert (refusal.value.field, cause in refusal.value.message) == (field, True)
