"""Factorials, permutations and combinations, with or without repetition, and formulas made of them."""

import sys
from dataclasses import dataclass
from fractions import Fraction
from math import comb, factorial, perm

from calc.answer import Answer, BigCount
from calc.cards.expression import MOST_THINGS, Step, evaluate, read_expression
from calc.cards.notation import LARGEST_STEP, choose, equals, lowest_terms, power, product_of
from calc.form import Form, Topic
from calc.message import N_, Joined, Message
from calc.numbers import read_whole
from calc.question import Question
from calc.refusal import blaming
from calc.style import digits

MOST_FACTORS_SHOWN = 7
"""A lottery's seven are written out."""
CHOICE, FACTORIAL, EXPRESSION = HEADLINES = ("choice", "factorial", "expression")


@dataclass(frozen=True)
class Choice:
    n: int
    k: int | None = None
    ordered: bool = False
    repeat: bool = False
    headline: str = CHOICE


@dataclass(frozen=True)
class Counts(Answer):
    """Without a `k` there is only the factorial. `sequences` and `multisets` allow repetition."""

    n: int
    k: int | None
    factorial: BigCount
    permutations: BigCount | None = None
    combinations: BigCount | None = None
    sequences: BigCount | None = None
    multisets: BigCount | None = None


@dataclass(frozen=True)
class Value(Answer):
    """A formula's value. `value` is None where it is too large for a float."""

    value: Fraction | None
    exact: str
    numerator: BigCount
    denominator: BigCount


def falling_product(top: int, factors: int) -> object:
    """
    >>> str(falling_product(52, 13))
    '52 × 51 × … × 40'
    """
    terms = range(top, top - factors, -1)
    return product_of([*terms[:2], "…", terms[-1]] if factors > MOST_FACTORS_SHOWN else terms or [1])


def multisets(n: int, k: int) -> int:
    """The ways to choose k of n with repetition, in any order.

    >>> multisets(5, 3)
    35
    """
    return comb(n + k - 1, k) if n else int(k == 0)


def count(choice: Choice) -> Counts:
    """
    >>> count(Choice(n=52, k=5)).combinations
    2598960
    """
    n, k = choice.n, choice.k
    orders = BigCount(factorial(n))
    working: tuple[Message, ...] = (
        Message("{n}! = {product} {value}", n=n, product=falling_product(n, n), value=equals(orders)),
    )
    if k is None:
        return Counts(n, k, orders, working=working)
    assumptions: tuple[Message, ...] = ()
    if choice.headline == CHOICE and choice.repeat:
        working = _repeated_working(n, k, choice.ordered)
        assumptions = (Message("The things all differ, and each may be chosen any number of times."),)
    elif choice.headline == CHOICE:
        working = _working(n, k, choice.ordered)
        assumptions = (Message("The things all differ, and none is chosen twice."),)
    counts = [perm(n, k), comb(n, k), *((n**k, multisets(n, k)) if k <= MOST_THINGS else ())]
    return Counts(n, k, orders, *map(BigCount, counts), working=working, assumptions=assumptions)


def _repeated_working(n: int, k: int, ordered: bool) -> tuple[Message, ...]:
    if ordered:
        template = N_("Each of the {k} choices can be made in {n} ways: {formula} {value}")
        return (Message(template, n=n, k=k, formula=power(n, k), value=equals(n**k)),)
    if not n:
        return ()
    template = N_("Write a choice as {k} stars, with {bars} bars between the kinds, and choose the stars’ places.")
    steps = Joined(
        (choose(Message("{n} + {k} − 1", n=n, k=k), k), "=", choose(n + k - 1, k), equals(multisets(n, k))), " "
    )
    return Message(template, k=k, bars=n - 1), Message("{steps}", steps=steps)


def _working(n: int, k: int, ordered: bool) -> tuple[Message, ...]:
    if k > n:
        return (Message("There is no way to choose {k} from {n}.", n=n, k=k),)
    template = N_("Choose them one by one: P({n}, {k}) = {product} {value}")
    in_order = Message(template, n=n, k=k, product=falling_product(n, k), value=equals(perm(n, k)))
    if ordered:
        return (in_order,)
    template = N_("That counts each selection once for each of its orders: {k}! = {product} {value}")
    orders = Message(template, k=k, product=falling_product(k, k), value=equals(factorial(k)))
    steps = [Message("{n}! / ({k}! × {rest}!)", n=n, k=k, rest=n - k)]
    if perm(n, k) < LARGEST_STEP:
        steps.append(Message("{ordered} / {orders}", ordered=perm(n, k), orders=factorial(k)))
    template = N_("So divide: C({n}, {k}) = {steps} {value}")
    return in_order, orders, Message(template, n=n, k=k, steps=Joined(steps, " = "), value=equals(comb(n, k)))


def read_count(text: str) -> int:
    return read_whole(text, 0, MOST_THINGS)


def worked_out(steps: tuple[Step, ...]) -> Value:
    with blaming("expression"):
        value, lines = evaluate(steps)
    above, below = map(BigCount, value.as_integer_ratio())
    exact = digits(above) if below == 1 else lowest_terms(value)
    return Value(value if abs(value) < sys.float_info.max else None, exact, above, below, working=tuple(lines))


def headline_of(question: Question) -> str:
    """What a question without `headline` leads with."""
    return EXPRESSION if Form(question).given("expression") else CHOICE


def read(form: Form) -> Choice | tuple[Step, ...]:
    headline = form.choice("headline", HEADLINES, headline_of(form.question))
    if headline == EXPRESSION:
        return form.required("expression", read_expression, N_("Type a formula, such as C(39,13)/C(52,13)."))
    ordered, repeat = form.flag("ordered"), form.flag("repeat")
    k = form.optional("k", read_count if repeat else read_whole)
    n = form.required("n", read_count, N_("Type how many things there are to choose from."))
    return Choice(n, k, ordered, repeat, headline)


def solve(asked: Choice | tuple[Step, ...]) -> Counts | Value:
    return count(asked) if isinstance(asked, Choice) else worked_out(asked)


TOPIC = Topic(read, solve, single=("n", "k", "ordered", "repeat", "headline", "expression"))
