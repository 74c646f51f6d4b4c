from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Refusal, ask


def split(missing, places):
    return ask(f"split?missing={missing}" + "".join(f"&places={room}" for room in places))


@given(st.lists(st.integers(0, 4), min_size=2, max_size=4), st.data())
def test_splits_agree_with_brute_force(places, data):
    missing = data.draw(st.integers(0, sum(places)))
    owners = [hand for hand, room in enumerate(places) for _ in range(room)]
    layouts = [[chosen.count(hand) for hand in range(len(places))] for chosen in combinations(owners, missing)]
    shapes = Counter("-".join(map(str, sorted(layout, reverse=True))) for layout in layouts)
    first = Counter(layout[0] for layout in layouts)
    answer = split(missing, places)
    assert answer.shapes == {shape: Fraction(ways, len(layouts)) for shape, ways in shapes.items()}
    assert list(answer.shapes.values()) == sorted(answer.shapes.values(), reverse=True)
    assert answer.void == Fraction(sum(0 in layout for layout in layouts), len(layouts))
    assert answer.first == tuple(Fraction(first[held], len(layouts)) for held in range(missing + 1))


def test_too_many_shapes_leave_the_other_figures():
    answer = split(2000, [1000] * 4)
    assert answer.shapes is None
    assert 0 < answer.void < 4 * answer.first[0]
    assert "4 × C(3,000, 2,000) − 6 × C(2,000, 2,000)" in str(answer.working[1])


def test_each_hand_may_be_as_large_as_a_deck():
    assert split(2, [10_000] * 2).shapes == {"1-1": Fraction(10_000, 19_999), "2-0": Fraction(9_999, 19_999)}


def test_the_working_counts_the_seatings():
    assert str(split(5, [13, 13]).working[1]) == "Ways to split 3-2: 2 × C(13, 3) × C(13, 2) = 2 × 286 × 78 = 44,616"


def test_the_working_follows_the_headline():
    _, favourable, probability = map(str, ask("split?missing=9&headline=void" + "&places=13" * 3).working)
    assert favourable.endswith("3 × C(26, 9) − 3 × C(13, 9) = 3 × 3,124,550 − 3 × 715 = 9,371,505")
    assert probability == "Probability: 9,371,505 / 211,915,132 = 3,855/87,172 ≈ 4.42 %"


@pytest.mark.parametrize(
    ("missing", "places", "field", "code"),
    [
        (27, [13, 13], "missing", "impossible"),
        (3, [13], "places", "incomplete"),
        (3, [13] * 5, "places", "limit"),
        (3, [13, 10_001], "places", "limit"),
        ("", [13, "x"], "places", "unreadable"),
    ],
)
def test_refusals(missing, places, field, code):
    with pytest.raises(Refusal) as raised:
        split(missing, places)
    assert (raised.value.field, raised.value.code) == (field, code)


@pytest.mark.parametrize("name", ["2-3", "5-0-0", "4-2", "5-0", "03-2", "three-two", ""])
def test_only_a_possible_shape_as_it_is_written_has_a_chance(name):
    shapes = ask("split?missing=5&places=4&places=4").shapes
    assert list(shapes) == ["3-2", "4-1"]
    assert name not in shapes
