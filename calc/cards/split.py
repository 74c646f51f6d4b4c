"""How missing cards lie among hidden hands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice, permutations
from math import comb, prod
from operator import getitem, le

import numpy as np
from numpy.typing import NDArray

from calc.answer import Answer
from calc.cards.counting import read_count
from calc.cards.hypergeometric import at_least, binomials, holding_chances
from calc.cards.notation import CHOOSE_MEANS, probability_line, sum_of
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.progress import stage, tracked
from calc.refusal import Code, Refusal

FEWEST_HANDS = 2
MOST_HANDS = 4
LIKELIEST, VOID = HEADLINES = ("likeliest", "void")
MOST_SHAPES = 100_000
MOST_SHAPE_BITS = 2 * 10**8
"""Of all their denominators together. It bounds the memory, and leaves room for every split between two hands."""
EQUALLY_LIKELY = Message(
    "Every way to fill the vacant places is equally likely: nothing is read from the bidding or the play."
)

Shape = tuple[int, ...]
"""How many of the missing cards each hand holds, longest first."""


@dataclass(frozen=True)
class HiddenHands:
    missing: int
    places: tuple[int, ...]
    """The vacant places of each hand."""
    headline: str = LIKELIEST
    """Which chance the working is for."""


@dataclass(frozen=True)
class Split(Answer):
    """`shapes` has the likeliest first, and is None where there are too many to list."""

    missing: int
    places: tuple[int, ...]
    shapes: Mapping[str, Fraction] | None
    void: Fraction
    first: tuple[Fraction, ...]
    first_at_least: tuple[Fraction, ...] | None


def possible_shapes(missing: int, places: Sequence[int]) -> Iterator[Shape]:
    """
    >>> list(possible_shapes(4, [2, 13]))
    [(4, 0), (3, 1), (2, 2)]
    """
    if not places:
        yield ()
        return
    room, *others = sorted(places, reverse=True)
    for longest in range(min(room, missing), -1, -1):
        capped = [min(other, longest) for other in others]
        if longest + sum(capped) < missing:
            return
        for rest in possible_shapes(missing - longest, capped):
            yield longest, *rest


class ShapeChances(Mapping[str, Fraction]):
    """Each shape's chance in any seating, likeliest first. A chance is worked out when it is read, as few ever are.

    >>> ShapeChances(2, [13, 13], np.array([(2, 0), (1, 1)]))
    {'1-1': Fraction(13, 25), '2-0': Fraction(12, 25)}
    """

    def __init__(self, missing: int, places: Sequence[int], shapes: NDArray[np.int32]) -> None:
        self._missing, self._layouts = missing, comb(sum(places), missing)
        self._choices = [binomials(room, missing) + [0] * (missing - room) for room in places]
        counts = [self._ways(shapes[row].tolist()) for row in tracked(range(len(shapes)))]
        self._shapes = shapes[sorted(range(len(counts)), key=counts.__getitem__, reverse=True)]

    def __getitem__(self, name: str) -> Fraction:
        shape = sorted((int(held) for held in name.split("-") if held.isdecimal()), reverse=True)
        fits = (len(shape), sum(shape), _written(shape)) == (len(self._choices), self._missing, name)
        if not (ways := fits and self._ways(shape)):
            raise KeyError(name)
        return Fraction(ways, self._layouts)

    def __iter__(self) -> Iterator[str]:
        return map(_written, self._shapes)

    def __len__(self) -> int:
        return len(self._shapes)

    def __repr__(self) -> str:
        return repr(dict(self))

    def _ways(self, shape: Sequence[int]) -> int:
        return sum(prod(map(getitem, self._choices, seating)) for seating in set(permutations(shape)))


def shape_chances(missing: int, places: Sequence[int]) -> ShapeChances | None:
    """None if there are too many to list."""
    most = min(MOST_SHAPES, MOST_SHAPE_BITS // comb(sum(places), missing).bit_length())
    shapes = np.fromiter(islice(possible_shapes(missing, places), most + 1), (np.int32, len(places)))
    return ShapeChances(missing, places, shapes) if len(shapes) <= most else None


def _rooms_beside_voids(missing: int, places: Sequence[int]) -> tuple[list[int], list[int]]:
    """For inclusion and exclusion: the places that are left when an odd number of hands is void, and an even one."""
    rooms: tuple[list[int], list[int]] = [], []
    for count in range(1, len(places) + 1):
        left = (sum(places) - sum(void) for void in combinations(places, count))
        rooms[count % 2 == 0].extend(room for room in left if room >= missing)
    return rooms


def split(hidden: HiddenHands) -> Split:
    missing, places = hidden.missing, hidden.places
    with stage(0, 0.05):
        first = holding_chances(missing, sum(places), places[0])
    first += (Fraction(0),) * (missing + 1 - len(first))
    with stage(0.05, 1):
        shapes = shape_chances(missing, places)
    layouts = comb(sum(places), missing)
    included, excluded = (sum(comb(room, missing) for room in rooms) for rooms in _rooms_beside_voids(missing, places))
    void = Fraction(included - excluded, layouts)
    if shapes and hidden.headline == LIKELIEST:
        name, chance = next(iter(shapes.items()))
        favourable = _ways_to_split(tuple(map(int, name.split("-"))), places)
    else:
        chance, favourable = void, _ways_to_a_void(missing, places)
    possible = Message("Ways for the missing cards to lie: {formula}", formula=sum_of([((sum(places), missing),)]))
    return Split(
        missing,
        places,
        shapes,
        void,
        first,
        at_least(first),
        working=(possible, favourable, probability_line(int(chance * layouts), layouts)),
        assumptions=(CHOOSE_MEANS, EQUALLY_LIKELY),
    )


def _written(shape: Iterable[int]) -> str:
    return "-".join(map(str, shape))


def _ways_to_split(shape: Shape, places: Sequence[int]) -> Message:
    seatings = sorted({seating for seating in permutations(shape) if all(map(le, seating, places))}, reverse=True)
    products = [tuple(sorted(zip(places, seating, strict=True), reverse=True)) for seating in seatings]
    return Message("Ways to split {shape}: {formula}", shape=_written(shape), formula=sum_of(products))


def _ways_to_a_void(missing: int, places: Sequence[int]) -> Message:
    included, excluded = ([((room, missing),) for room in rooms] for rooms in _rooms_beside_voids(missing, places))
    if excluded:
        template = N_("Ways with a void, less those that this counts more than once: {formula}")
    else:
        template = N_("Ways with a void, where all the cards lie in the other hands: {formula}")
    return Message(template, formula=sum_of(included, less=excluded) if included else 0)


def read(form: Form) -> HiddenHands:
    form.limit("places", MOST_HANDS, N_("There can be at most {most} hidden hands."))
    headline = form.choice("headline", HEADLINES, LIKELIEST)
    form.cells("places", read_count)  # What is wrong comes before what is missing.
    missing = form.required("missing", read_count, N_("Type how many cards are missing."))
    prompt = N_("Type how many vacant places hand {row} has.")
    places = tuple(form.filled("places", read_count, prompt, FEWEST_HANDS))
    if missing > sum(places):
        template = N_("{missing} cards do not fit in {places} vacant places. Type fewer cards, or more places.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, missing=form.text("missing"), places=sum(places)), "missing")
    return HiddenHands(missing, places, headline)


TOPIC = Topic(read, split, single=("missing", "headline"), lists=("places",))
