"""The central calculations as plain functions: values in, a value out. `calc` exports them; docs/python.md shows them.

Text is read as in the window, and refused with a `Refusal`. A number outside its domain is a `ValueError`.
"""

from collections.abc import Iterable
from fractions import Fraction

from calc.betting import fair_prices, hedge, kelly
from calc.betting.arbitrage.stakes import Backing, equal_return
from calc.betting.margin import METHODS
from calc.betting.odds import Odds, book_of, read_odds
from calc.cards.hypergeometric import holding_chance
from calc.form import Form, read_choice
from calc.poker import icm as icm_topic
from calc.poker import range_count
from calc.poker.outs import chances
from calc.poker.study import review
from calc.question import Question
from calc.style import Real

Price = Real | str
"""Decimal odds as a number, or odds in any notation as text."""


def equity(
    *hands: str, board: str = "", dead: str = "", game: str = "holdem", trials: int | None = None, seed: int = 0
) -> tuple[Real, ...]:
    """Each hand's or range's share of the pot. It is exact, unless it is to be simulated for so many `trials`."""
    how = {"method": "exact"} if trials is None else {"trials": str(trials), "seed": str(seed)}
    question = Question.of("equity", {"h": hands[:1], "v": hands[1:], "b": board, "d": dead, "game": game, **how})
    return tuple(player.equity for player in review.solve(review.read(Form(question))).players)


def combos(hands: str, *, board: str = "", dead: str = "", game: str = "holdem") -> float:
    """How many combos a range holds, each by its weight, without those that a seen card blocks."""
    question = Question.of("range", {"r": hands, "b": board, "d": dead, "game": game})
    return range_count.solve(range_count.read(Form(question))).combos


def hit_chance(outs: int, unseen: int, draws: int) -> Fraction:
    """The chance that at least one of `draws` cards is an out."""
    _require(0 <= outs <= unseen and 0 <= draws <= unseen, "outs and draws run from 0 to the unseen cards")
    return chances.hit_chance(outs, unseen, draws)


def hypergeometric(deck: int, copies: int, hand: int, *, at_least: int = 0, at_most: int | None = None) -> Fraction:
    """The chance that a hand holds so many of the deck's `copies` of a card."""
    _require(0 <= copies <= deck and 0 <= hand <= deck, "the copies and the hand run from 0 to the size of the deck")
    return holding_chance(range(at_least, (hand if at_most is None else at_most) + 1), copies, deck, hand)


def icm(stacks: Iterable[Real], prizes: Iterable[Real]) -> tuple[float, ...]:
    """What each stack is worth in prizes, by the Independent Chip Model. The first prize comes first."""
    chips, money = list(map(_amount, stacks)), list(map(_amount, prizes))
    _require(len(chips) > 1 and all(chips), "a tournament has two or more stacks, each above 0")
    return icm_topic.icm(icm_topic.Situation(chips, money)).values


def decimal_odds(odds: Price) -> Fraction:
    """What a stake of 1 returns."""
    price = read_odds(odds) if isinstance(odds, str) else _exact(odds)
    _require(price > 1, "decimal odds are above 1")
    return price


def margin(odds: Iterable[Price]) -> Fraction:
    """How far the chances implied by the odds of all outcomes add up to more than 1."""
    return book_of(_market(odds)) - 1


def fair_chances(odds: Iterable[Price], method: str = "proportional") -> tuple[Real, ...]:
    """Each outcome's chance, once this method has taken the margin out."""
    found = fair_prices.compare_methods(_market(odds))[read_choice(method, METHODS)]
    if found.fair is None:
        raise ValueError(str(found.reason))
    return found.fair


def bet_value(odds: Price, chance: Real) -> Fraction:
    """The expected profit on a stake of 1."""
    return kelly.bet_value(decimal_odds(odds), _chance(chance))


def kelly_stake(odds: Price, chance: Real) -> Fraction:
    """The share of the bankroll that makes it grow fastest in the long run; 0 for a bet without value."""
    return kelly.kelly_stake(decimal_odds(odds), _chance(chance))


def arbitrage_stakes(odds: Iterable[Price], total: Real) -> tuple[Fraction, ...]:
    """The total, divided so that every outcome returns the same. That is a profit only where `margin` is below 0."""
    prices = _market(odds)
    returned = equal_return(Backing(prices, _amount(total)))
    return tuple(returned / price for price in prices)


def lay_stake(back: Price, stake: Real, lay: Price, commission: Real = 0) -> Fraction:
    """The lay that gives the same result whichever bet wins."""
    _require(0 <= commission < 1 and stake > 0, "the stake is above 0, and commission is a share from 0 to under 1")
    bets = hedge.BackAndLay(decimal_odds(back), _exact(stake), decimal_odds(lay), _exact(commission))
    return hedge.hedge(bets).lay_stake


def _market(odds: Iterable[Price]) -> list[Odds]:
    prices = [] if isinstance(odds, str) else list(map(decimal_odds, odds))
    _require(len(prices) > 1, "a market is a list of the odds of two or more outcomes")
    return prices


def _chance(chance: Real) -> Fraction:
    _require(0 <= chance <= 1, "a chance runs from 0 to 1")
    return _exact(chance)


def _amount(amount: Real) -> Fraction:
    _require(amount >= 0, "an amount cannot be negative")
    return _exact(amount)


def _exact(number: Real) -> Fraction:
    """A float stands for the decimal that it is written as, so 2.1 is 21/10."""
    return Fraction(str(number))


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise ValueError(rule)
