"""The price of a call on any street: the equity needed, what calling is worth, and the hands that have enough."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from calc.answer import Answer
from calc.form import Form
from calc.message import N_, Message
from calc.numbers import read_positive_amount
from calc.poker.chips import read_sum
from calc.poker.deal import Deal
from calc.poker.engine.combos import combo_equities
from calc.poker.engine.figures import Player, denoised
from calc.poker.engine.omaha import chances_held
from calc.poker.engine.possible import is_possible
from calc.poker.equity import equity
from calc.poker.game import FLOP
from calc.poker.outs.answer import TurnBet
from calc.poker.outs.chances import PotOdds
from calc.poker.outs.opponent import HALF
from calc.poker.outs.reading import read_price
from calc.poker.outs.working import shove_sums, turn_bet_sum
from calc.poker.ranges.range import COMBO_CARDS, Range, Weights
from calc.poker.study.narrowing import repeatable_equities
from calc.poker.study.sifting import EQUITY_PLACES
from calc.poker.study.subject import ONE_OF_MANY, SURE_ERRORS
from calc.poker.sums import true_terms
from calc.progress import tracked
from calc.refusal import Code, Refusal
from calc.style import ENGLISH, Real
from calc.verdict import Verdict


@dataclass(frozen=True)
class Facing:
    """A bet faced, after a short stack. `risk` is what the bettor just added; `short` says that it was cut down."""

    odds: PotOdds
    risk: Fraction
    all_in: bool = False
    short: bool = False


@dataclass(frozen=True)
class Outlook:
    """What the price needs beyond the player's equity, and takes longer to find."""

    calling: float | None = None
    combos: float | None = None
    cautious: float | None = None
    cautious_error: float = 0
    shoved: float | None = None
    shoved_error: float = 0
    turn_bet: TurnBet | None = None


@dataclass(frozen=True, kw_only=True)
class Price(Answer):
    """`calling` is the weight of those of the player's `combos` that have the equity `needed`.

    On the flop, `cautious_equity` is that of a player who gives up after each turn card that leaves under a half.
    `shove_value` takes its place where the stack is so short that it pays to call the rest after some bad turn card.
    `doubtful` is for a pot that cannot hold the bet, and `behind` is the stack after the call.
    """

    pot: Fraction
    call: Fraction
    behind: Fraction | None
    all_in: bool
    needed: Fraction
    defence: Fraction | None
    equity: Real
    error: float
    call_value: Real
    call_error: float
    cautious_equity: float | None
    cautious_value: Real | None
    shove_value: Fraction | None
    turn_bet: TurnBet | None
    calling: float | None
    combos: float | None
    doubtful: bool
    verdict: Verdict | None


def read_facing(form: Form) -> Facing | None:
    """None until both the pot and the call are there."""
    odds, all_in, risk = read_price(form), form.flag("all_in"), form.optional("risk", read_positive_amount)
    if odds is None:
        return None
    unmatched = form.default("call", read_sum, odds.call) - odds.call
    if risk and not unmatched <= risk <= odds.pot + unmatched:
        template = N_("A raise of {risk:quoted} does not fit this pot and call. Type what the bettor just added.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, risk=form.text("risk")), "risk")
    return Facing(odds, risk - unmatched if risk else odds.call, all_in or odds.behind == 0, bool(unmatched))


def has_enough(share: Real, needed: Real) -> bool:
    return round(float(share), EQUITY_PLACES) >= round(float(needed), EQUITY_PLACES)


def look_ahead(deal: Deal, seat: int, facing: Facing) -> Outlook:
    outlook = Outlook()
    if isinstance(held := deal.seats[seat], Range):
        equities = repeatable_equities(deal, seat).equities
        enough = [has_enough(share, facing.odds.break_even) for share in equities]
        outlook = Outlook(math.fsum(held.weights[enough]), math.fsum(held.weights[~np.isnan(equities)]))
    if len(deal.board) != FLOP or facing.all_in or not _turns_can_be_weighed(deal, seat):
        return outlook
    chances, shares, errors = _after_the_turn(deal, seat)
    played = shares.round(EQUITY_PLACES) >= float(HALF)
    outlook = replace(
        outlook, cautious=denoised(float(chances @ (shares * played))), cautious_error=float(chances @ errors)
    )
    if len(deal.seats) > 2:
        return outlook
    pot, bet = facing.odds.pot + facing.odds.call, facing.odds.half_pot_next
    worth = chances @ np.maximum(0, shares * float(pot + 2 * bet) - float(bet))
    outlook = replace(outlook, turn_bet=TurnBet(bet, Fraction(str(worth)) - facing.odds.call))
    if not facing.odds.short_depth:
        return outlook
    # As `kept_facing_a_shove`, for all cases at once. An error grows with the stack that is at risk.
    depth = float(facing.odds.short_depth)
    kept = np.clip(shares - (1 - 2 * shares) * depth, 0, shares)
    if not kept[~played].any():
        return outlook
    return replace(outlook, shoved=float(chances @ kept), shoved_error=outlook.cautious_error * (1 + 2 * depth))


def _turns_can_be_weighed(deal: Deal, seat: int) -> bool:
    """In Omaha that takes the player's own cards."""
    return not deal.game.omaha or (isinstance(held := deal.seats[seat], tuple) and len(held) == deal.game.hole_cards)


def _after_the_turn(deal: Deal, seat: int) -> Weights:
    """For each turn card with each hand of the player's: its chance, the equity then, and that equity's error."""
    free = np.ones(max(deal.game.deck) + 1)
    for other in deal.ranged:  # A card that a range often holds comes the less often.
        np.subtract.at(free, COMBO_CARDS, repeatable_equities(deal, other).weights[:, None])
    if deal.omaha_ranges:
        free -= chances_held(deal.omaha_ranges)
    chances, cases = free / free[list(deal.unseen)].sum(), []
    for card in tracked(deal.unseen):
        if not is_possible(turn := replace(deal, board=(*deal.board, card))):
            continue
        if seat in deal.ranged:
            found = combo_equities(turn, seat, ONE_OF_MANY)
            cases.append(np.array([chances[card] * found.weights, found.equities, found.errors])[:, found.weights > 0])
        else:
            player = equity(turn, ONE_OF_MANY).players[seat]
            cases.append(np.array([[chances[card]], [float(player.equity)], [player.error]]))
    return np.hstack(cases)


def price(deal: Deal, seat: int, facing: Facing, player: Player, outlook: Outlook) -> Price:
    odds, doubtful = facing.odds, facing.odds.pot < facing.odds.call
    ends = [(player.equity, player.error)]
    if outlook.shoved is not None:
        ends.append((outlook.shoved, outlook.shoved_error))
    elif outlook.cautious is not None:
        ends.append((outlook.cautious, outlook.cautious_error))
    # With cards to come on more than one street, a call buys only the next, and that is weighed only from the flop.
    weighed = facing.all_in or len(deal.board) > FLOP or outlook.cautious is not None
    fits = weighed and not doubtful and not (facing.short and len(deal.seats) > 2)
    values = [_value(odds, share + side * SURE_ERRORS * error) for share, error in ends for side in (-1, 1)]
    known = isinstance(held := deal.seats[seat], tuple) and len(held) == deal.game.hole_cards
    found = Price(
        pot=odds.pot,
        call=odds.call,
        behind=odds.behind,
        all_in=facing.all_in,
        needed=odds.break_even,
        defence=1 - facing.risk / odds.pot if odds.pot and not doubtful else None,
        equity=player.equity,
        error=player.error,
        call_value=_value(odds, player.equity),
        call_error=player.error * float(odds.pot + odds.call),
        cautious_equity=outlook.cautious,
        cautious_value=None if outlook.cautious is None else _value(odds, outlook.cautious),
        shove_value=None if outlook.shoved is None else _value(odds, outlook.shoved),
        turn_bet=outlook.turn_bet,
        calling=float(has_enough(player.equity, odds.break_even)) if known else outlook.calling,
        combos=1.0 if known else outlook.combos,
        doubtful=doubtful,
        verdict=Verdict.of(*values) if fits else None,
    )
    return replace(
        found, working=tuple(_working(found, facing, outlook.shoved)), assumptions=tuple(_assumptions(deal, facing))
    )


def _value(odds: PotOdds, share: Real) -> Fraction:
    """An equity within the noise of floats of the break-even point is at it."""
    even = has_enough(share, odds.break_even) and has_enough(odds.break_even, share)
    return Fraction(0) if even else odds.value(Fraction(str(share)))


def _working(found: Price, facing: Facing, shoved: float | None) -> Iterator[Message]:
    terms = {"pot": found.pot, "call": found.call}
    yield Message("Equity needed: {call} / ({pot} + {call}) = {share:percent}", share=found.needed, **terms)
    for template, share in (
        (N_("Value of calling: {chance} × ({pot} + {call}) − {call} = {value:gain}"), found.equity),
        (
            N_("Folding on turn cards under 50 %: {chance} × ({pot} + {call}) − {call} = {value:gain}"),
            None if shoved else found.cautious_equity,
        ),
    ):
        if share is not None:
            (shown,) = true_terms([share], "percent", 2, lambda terms: ENGLISH.money(_value(facing.odds, terms[0])))
            yield Message(template, chance=shown, value=_value(facing.odds, share), **terms)
    if shoved:
        yield from shove_sums(Fraction(str(shoved)), facing.odds)
    elif found.turn_bet:
        yield turn_bet_sum(found.turn_bet, facing.odds)
    if found.defence is not None:
        template = N_("Minimum defence: 1 − {risk} / {pot} = {share:percent}. Fold more, and any bluff gains.")
        yield Message(template, risk=facing.risk, pot=found.pot, share=found.defence)


def _assumptions(deal: Deal, facing: Facing) -> Iterator[Message]:
    if not facing.all_in and deal.to_come:
        yield Message("Later bets are not counted.")
    if len(deal.seats) > 2:
        yield Message("Every opponent stays in, and all that they put in is already in the pot.")
