"""The sum of some dice."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from calc.cards.interval import Interval, read_interval
from calc.cards.notation import FAVOURABLE, power, probability_line, product_of
from calc.cards.shown import read_shown
from calc.cards.throws import BATCH, Throws, distributed, with_throws
from calc.form import Form, Topic
from calc.message import MOST_TERMS, N_, Joined, Message
from calc.progress import stage
from calc.refusal import Code, Refusal
from calc.simulation import read_seed, read_trials

MOST_DICE, HIGHEST_SUM = 100, 2000
MOST_PAIRS_LISTED = 10
USUAL_FACES = 6
_TERM = r"(?:([0-9]{0,4})[dt]([0-9]{1,4})|([0-9]{1,4}))"
_DICE = re.compile(rf"{_TERM}(?:\+{_TERM})*(?:-[0-9]{{1,4}})?")


@dataclass(frozen=True)
class Dice:
    """Each die by its number of faces, and a number that is added to their sum."""

    faces: tuple[int, ...]
    plus: int = 0


@dataclass(frozen=True)
class Roll:
    dice: Dice
    wanted: Interval
    trials: int | None = None
    seed: int = 0


def sum_ways(faces: Sequence[int]) -> list[int]:
    """For each sum from 0, how many outcomes give it. With one more die, a sum comes from any of the last few.

    >>> sum_ways([2, 3])
    [0, 0, 1, 2, 2, 1]
    """
    ways = [1]
    for sides in faces:
        below = [0, *accumulate(ways + [0] * sides)]
        ways = [below[total] - below[max(total - sides, 0)] for total in range(len(ways) + sides)]
    return ways


def roll(asked: Roll) -> Throws:
    faces, plus = asked.dice.faces, asked.dice.plus

    def throw(bits: np.random.PCG64) -> NDArray[np.int64]:
        shown = (bits.random_raw((BATCH, len(faces))) % np.array(faces, np.uint64)).astype(np.int64) + 1
        return np.column_stack([shown, np.full(BATCH, plus)]) if plus else shown

    ways = ([0] * plus + sum_ways(faces))[max(-plus, 0) :]
    with stage(0, 0.05):
        answer = distributed(ways, asked.wanted)
    fair = Message("The dice are fair, and fall independently.")
    answer = replace(answer, working=_working(asked, ways), assumptions=(fair,))
    return with_throws(answer, throw, asked.trials, asked.seed)


def _working(asked: Roll, ways: Sequence[int]) -> tuple[Message, ...]:
    faces = asked.dice.faces
    by_sum = {total: count for total, count in enumerate(ways) if count and total in asked.wanted}
    favourable, possible = sum(by_sum.values()), sum(ways)
    factors = [power(sides, dice) if dice > 1 else sides for sides, dice in Counter(faces).items()]
    product = Joined([product_of(factors), *[possible] * (len(faces) > 1)], " = ")
    lines = [Message("Possible outcomes: {formula}", formula=product)]
    if len(faces) == 2 and 0 < favourable <= MOST_PAIRS_LISTED:
        pairs = ((one, other) for one in range(1, faces[0] + 1) for other in range(1, faces[1] + 1))
        listed = [f"({one}, {other})" for one, other in pairs if one + other + asked.dice.plus in by_sum]
        lines.append(Message("Favourable outcomes: {pairs}, which makes {ways}", pairs=Joined(listed), ways=favourable))
    elif len(by_sum) > 1 and len(faces) > 1:
        terms = Joined(list(by_sum.values()), " + ", most=2 * MOST_TERMS)
        template = N_("Favourable outcomes, for each sum from {low} to {high}: {terms} = {ways}")
        lines.append(Message(template, low=min(by_sum), high=max(by_sum), terms=terms, ways=favourable))
    else:
        lines.append(Message(FAVOURABLE, formula=favourable))
    return *lines, probability_line(favourable, possible)


def read_dice(text: str) -> Dice:
    """
    >>> read_dice("2d6"), read_dice("T20 + d4 - 1"), read_dice("3")
    (Dice(faces=(6, 6), plus=0), Dice(faces=(20, 4), plus=-1), Dice(faces=(6, 6, 6), plus=0))
    """
    spelt = re.sub(r" *([+-]) *", r"\1", text.lower())
    if spelt.isdecimal():
        spelt += f"d{USUAL_FACES}"
    terms = re.findall(rf"(-?){_TERM}", spelt) if _DICE.fullmatch(spelt) else []
    kinds = [(int(count or 1), int(sides)) for _, count, sides, _ in terms if sides]
    plus = sum(int(sign + number) for sign, _, _, number in terms if number)
    if not kinds or not all(count and sides for count, sides in kinds):
        reason = Message(
            "{text:quoted} is not dice. Type 2d6 for two ordinary dice, or d20+d4 for two others.", text=text
        )
        raise Refusal(Code.UNREADABLE, reason)
    dice, highest = sum(count for count, _ in kinds), sum(count * sides for count, sides in kinds) + plus
    if dice > MOST_DICE or highest > HIGHEST_SUM:
        template = N_("The most is {most} dice, with a highest sum of {highest}.")
        raise Refusal(Code.LIMIT, Message(template, most=MOST_DICE, highest=HIGHEST_SUM))
    if dice + plus < 0:
        raise Refusal(Code.OUT_OF_RANGE, Message("The sum could be under 0. Take less away, and ask for a higher sum."))
    return Dice(tuple(sides for count, sides in kinds for _ in range(count)), plus)


def read(form: Form) -> Roll:
    read_shown(form)
    dice = form.required("dice", read_dice, N_("Type the dice, such as 2d6 for two ordinary ones."))
    wanted = form.required("want", read_interval, N_("Type the sum that you want."))
    return Roll(dice, wanted, read_trials(form), read_seed(form))


TOPIC = Topic(read, roll, single=("dice", "want", "show", "trials", "seed"))
