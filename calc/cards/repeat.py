"""Repeated trials: the binomial distribution."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

import numpy as np
from numpy.typing import NDArray

from calc.cards.interval import Interval, read_interval
from calc.cards.notation import CHOOSE_MEANS, chance_value, choose, power, product_of
from calc.cards.shown import read_shown
from calc.cards.throws import BATCH, Throws, distributed, with_throws
from calc.form import Form, Topic
from calc.message import N_, Joined, Message
from calc.numbers import plain, read_chance, read_whole
from calc.progress import stage, tracked
from calc.refusal import Code, Refusal
from calc.simulation import read_seed, read_trials

MOST_REPEATS = 1000
MOST_TERMS = 3
MOST_DECIMALS = 12


@dataclass(frozen=True)
class Repeats:
    n: int
    p: Fraction
    wanted: Interval
    trials: int | None = None
    seed: int = 0


def binomial_ways(n: int, p: Fraction) -> list[int]:
    """For each k, C(n, k) pᵏ (1 − p)ⁿ⁻ᵏ, over the common denominator.

    >>> binomial_ways(2, Fraction(1, 6))
    [25, 10, 1]
    """
    success, failure = p.numerator, p.denominator - p.numerator
    return [comb(n, k) * success**k * failure ** (n - k) for k in tracked(range(n + 1))]


def repeat(asked: Repeats) -> Throws:
    def throw(bits: np.random.PCG64) -> NDArray[np.int64]:
        return (bits.random_raw((BATCH, asked.n)) >> np.uint64(1) < np.uint64(round(asked.p * 2**63))).astype(np.int64)

    with stage(0, 0.05):
        answer = distributed(binomial_ways(asked.n, asked.p), asked.wanted)
    independent = Message("The trials are independent, and each has the same probability.")
    answer = replace(answer, working=_working(asked, answer), assumptions=(independent, CHOOSE_MEANS))
    return with_throws(answer, throw, asked.trials, asked.seed)


def _working(asked: Repeats, answer: Throws) -> tuple[Message, ...]:
    """The favourable counts added up or, where those are more, the others taken from 1."""
    n, (p, q) = asked.n, (_written(chance) for chance in (asked.p, 1 - asked.p))

    def term(k: int) -> object:
        factors = [choose(n, k)] * (0 < k < n) + [power(p, k)] * (k > 0) + [power(q, n - k)] * (k < n)
        return product_of(factors)

    inside = [k for k in range(n + 1) if k in asked.wanted]
    outside = [k for k in range(n + 1) if k not in asked.wanted]
    by_complement = 0 < len(outside) < len(inside)
    counts, sign, start = (outside, " − ", [1]) if by_complement else (inside, " + ", [])
    sums: list[list[object]] = [[Message("P({k})", k=k) for k in counts], [term(k) for k in counts]]
    steps = [Joined([*start, *terms], sign, most=MOST_TERMS + len(start)) for terms in sums] if counts else [0]
    return (
        Message("Exactly k successes: P(k) = C(n, k) × {p}ᵏ × {q}ⁿ⁻ᵏ, where n = {n}", n=n, p=p, q=q),
        Message("Probability: {steps} {value}", steps=Joined(steps, " = "), value=chance_value(answer.chance)),
        Message("Expected value: {n} × {p} = {mean}", n=n, p=p, mean=_written(answer.mean, "{chance:fraction}")),
        Message("Standard deviation: √({n} × {p} × {q}) ≈ {deviation}", n=n, p=p, q=q, deviation=answer.deviation),
    )


def _written(chance: Fraction, as_fraction: str = "({chance:fraction})") -> Message:
    is_short_decimal = (chance * 10**6).denominator == 1
    return Message("{chance:number6}" if is_short_decimal else as_fraction, chance=chance)


def as_decimal(text: str) -> Fraction | None:
    """The probability that a textbook would mean by a bare number under 1.

    >>> as_decimal("0,85"), as_decimal("0,85%"), as_decimal("85")
    (Fraction(17, 20), None, None)
    """
    found = re.fullmatch(rf"0|0?[.,]([0-9]{{1,{MOST_DECIMALS}}})|0[.,]", plain(text))
    return Fraction(f"0.{found[1] or 0}") if found else None


def _read_p(text: str) -> Fraction:
    chance = read_chance(text)
    if chance <= Fraction(1, 100) and plain(text).strip("0123456789.,") == "":
        reason = Message(
            "{text:quoted} could be a decimal or a percentage. Type {decimal:number6}% or {text}%, whichever you mean.",
            text=plain(text),
            decimal=chance * 10_000,
        )
        raise Refusal(Code.UNREADABLE, reason)
    return chance


def read(form: Form) -> Repeats:
    read_shown(form)
    n = form.required("n", lambda text: read_whole(text, 1, MOST_REPEATS), N_("Type how many trials there are."))
    p = form.required("p", _read_p, N_("Type the probability of success in one trial, such as 1/6 or 50%."))
    wanted = form.required("want", read_interval, N_("Type how many successes you want."))
    return Repeats(n, p, wanted, read_trials(form), read_seed(form))


TOPIC = Topic(read, repeat, single=("n", "p", "want", "show", "trials", "seed"))
