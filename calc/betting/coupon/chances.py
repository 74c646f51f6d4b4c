"""How many a coupon gets right, and the likeliest coupon for a number of rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import lcm, prod

from calc.answer import NOT_IN_JSON, Answer
from calc.betting.bookmakers import is_doubtful
from calc.betting.money import NOTHING, WHOLE
from calc.message import N_, Joined, Message

SIGNS = "1X2"
MOST_MATCHES = 14
TOO_MANY = N_("A coupon may have at most {most} matches. This one has {count}.")
NOTABLE_GAP = Fraction(5, 100)

Shares = tuple[Fraction, ...]
"""One for each sign. They add up to 1."""


@dataclass(frozen=True)
class Fixture:
    """`pick` holds its signs in order. `book` is the sum of the implied chances, where the chances came from odds."""

    pick: str = ""
    chances: Shares = ()
    public: Shares = ()
    name: str = ""
    book: Fraction | None = None

    def chance_of(self, pick: str) -> Fraction:
        return sum((self.chances[SIGNS.index(sign)] for sign in pick), NOTHING)

    def likeliest(self, count: int) -> str:
        """
        >>> Fixture(chances=(Fraction(3, 10), Fraction(2, 10), Fraction(5, 10))).likeliest(2)
        '12'
        """
        return "".join(sorted(sorted(SIGNS, key=self.chance_of, reverse=True)[:count], key=SIGNS.index))


@dataclass(frozen=True)
class Ticket:
    """The question. Matches without a pick get theirs so that there are at `most` so many rows."""

    matches: Sequence[Fixture]
    price: Fraction = WHOLE
    most: int | None = None


@dataclass(frozen=True)
class Gap:
    """A sign that the public picks more or less often than its chance. `match` counts from 1."""

    match: int
    sign: str
    chance: Fraction
    public: Fraction


@dataclass(frozen=True)
class Coupon(Answer):
    """`best[k]` is the chance that the best row has exactly k right. `covered` is each match's chance of being right.

    `chosen` lists the matches, from 1, whose signs were picked for the user.
    """

    picks: tuple[str, ...]
    chosen: tuple[int, ...]
    rows: int
    cost: Fraction
    covered: tuple[Fraction, ...] | None
    best: tuple[Fraction, ...] | None
    gaps: tuple[Gap, ...]
    doubtful: bool
    doubt: Message | None
    ticket: Ticket = field(metadata=NOT_IN_JSON)


def number_right(covered: Sequence[Fraction]) -> list[Fraction]:
    """The Poisson binomial distribution. Every combination is a row, so one row is right wherever a pick is.

    >>> [str(chance) for chance in number_right([Fraction(1, 2), Fraction(3, 4)])]
    ['1/8', '1/2', '3/8']
    """
    ways = [1]
    for chance in covered:
        hits, misses = chance.numerator, chance.denominator - chance.numerator
        ways = [same * misses + fewer * hits for same, fewer in zip([*ways, 0], [0, *ways], strict=True)]
    return [Fraction(count, sum(ways)) for count in ways]


def likeliest_picks(matches: Sequence[Fixture], most: int) -> tuple[str, ...]:
    """The picks of at most so many rows that are likeliest to be all right; among equals, the fewest rows.

    A coupon has 2^a × 3^b rows, so it is enough to keep the best one of each size as the matches are added.
    """
    best: dict[int, tuple[int, tuple[str, ...]]] = {1: (1, ())}
    for match in matches:
        options = [match.pick] if match.pick else [match.likeliest(count) for count in (1, 2, 3)]
        whole = lcm(*(chance.denominator for chance in match.chances))  # Whole weights are quicker than fractions.
        weights = {pick: int(whole * match.chance_of(pick)) for pick in options}
        before, best = best, {}
        for rows, (weight, picks) in before.items():
            for pick, factor in weights.items():
                if (size := rows * len(pick)) <= most and (size not in best or weight * factor > best[size][0]):
                    best[size] = weight * factor, (*picks, pick)
    return best[max(best, key=lambda rows: (best[rows][0], -rows))][1]


def coupon(ticket: Ticket) -> Coupon:
    matches = ticket.matches
    picks = tuple(match.pick for match in matches)
    if ticket.most and not all(picks):
        picks = likeliest_picks(matches, ticket.most)
    rows = prod(map(len, picks))
    known = all(match.chances for match in matches)
    covered = tuple(match.chance_of(pick) for match, pick in zip(matches, picks, strict=True)) if known else None
    doubt = next(_doubts(matches), None)
    answer = Coupon(
        picks=picks,
        chosen=tuple(number for number, match in enumerate(matches, 1) if not match.pick),
        rows=rows,
        cost=rows * ticket.price,
        covered=covered,
        best=tuple(number_right(covered)) if covered else None,
        gaps=tuple(sorted(_gaps(matches), key=lambda gap: -abs(gap.chance - gap.public))),
        doubtful=doubt is not None,
        doubt=doubt,
        ticket=ticket,
    )
    return replace(answer, working=tuple(_working(answer)), assumptions=tuple(_assumptions(answer)))


def _gaps(matches: Sequence[Fixture]) -> Iterator[Gap]:
    for number, match in enumerate(matches, 1):
        for sign, chance, public in zip(SIGNS, match.chances, match.public, strict=False):
            if abs(chance - public) >= NOTABLE_GAP:
                yield Gap(number, sign, chance, public)


def _doubts(matches: Sequence[Fixture]) -> Iterator[Message]:
    for number, match in enumerate(matches, 1):
        if match.book and is_doubtful(match.book, len(SIGNS)):
            template = N_("The odds of match {row} add up to {book:percent0}. Real ones give a little over 100 %.")
            yield Message(template, row=number, book=match.book)


def _working(answer: Coupon) -> Iterator[Message]:
    doubles, triples = (sum(len(pick) == size for pick in answer.picks) for size in (2, 3))
    factors = [2] * doubles + [3] * triples
    if len(factors) > 1:
        yield Message("Rows = {factors} = {rows}", factors=Joined(factors, " × "), rows=answer.rows)
    yield Message("Cost = {rows} × {price} = {cost}", rows=answer.rows, price=answer.ticket.price, cost=answer.cost)
    if answer.covered and answer.best:
        chances = Joined([chance for chance in answer.covered if chance < 1] or [WHOLE], " × ")
        yield Message("All correct = {chances:percent1} ≈ {chance:percent}", chances=chances, chance=answer.best[-1])


def _assumptions(answer: Coupon) -> Iterator[Message]:
    yield Message("Every combination of the signs is a row: the system is not reduced.")
    if answer.best:
        yield Message("The matches are independent, and their chances are right.")
    if any(match.book for match in answer.ticket.matches):
        yield Message("Each margin is spread over its market in proportion to the chances.")
