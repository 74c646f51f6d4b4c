"""A slip's headline and figures. What the user has filled in tells which question they are asking."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from calc.betting.fair_prices import Bounds
from calc.betting.money import cents
from calc.betting.parlay.settlement import Parlay
from calc.style import Real
from calc.verdict import Verdict
from desktop.panels.betting.odds_wording import Words, also_as_typed, written_odds, written_range
from desktop.text.money import TONES
from desktop.text.wording import say, style, tr

MOST_FIGURES = 3

Figure = tuple[str, str]


def headline(answer: Parlay) -> Words:
    slip = answer.slip
    if answer.doubt:
        return tr("Check the slip"), tr("Is something mistyped?"), say(answer.doubt), "warning"
    if answer.cost and answer.returns is not None and _is_decided(answer):
        return _settled(answer, answer.cost, answer.returns)
    if slip.cash_out and answer.worth:
        return _cash_out(answer, slip.cash_out, answer.worth)
    if answer.value and answer.verdict:
        return _value(answer, answer.value, answer.verdict)
    if answer.worth:
        sentence = tr("It returns this on average, if the chances are right and the legs are independent.")
        return tr("What the slip is worth now"), _span(answer.worth, style().money), sentence, ""
    if answer.returns and slip.started:
        sentence = tr("This comes back, stakes included, only if every leg that is left wins.")
        return tr("Return if the rest win"), style().money(answer.returns), sentence, ""
    if answer.returns and answer.legs == 1:
        return tr("Return if it wins"), style().money(answer.returns), tr("That includes the stake."), ""
    if answer.returns:
        caption = tr("{system}: return if all win", system=answer.system) if answer.system else tr("Return if all win")
        sentence = tr("This comes back, stakes included, only if every leg wins.")
        return caption, style().money(answer.returns), sentence, ""
    if answer.odds:
        sentence = tr("Type a stake to see what the bet costs and returns.")
        if slip.bets > 1 or slip.started:
            return tr("Lines"), style().number(answer.lines), sentence, ""
        return tr("Odds of all legs"), written_odds(answer.boosted_odds or answer.odds), sentence, ""
    if answer.payout:
        sentence = tr("In the long run, this share of what you stake comes back, whatever the odds.")
        return tr("Expected payout"), style().percent(answer.payout), sentence, ""
    return tr("Lines"), style().number(answer.lines), tr("Type the odds to see what they return."), ""


def figures(answer: Parlay, typed_odds: Sequence[str]) -> list[Figure]:
    """The few that bear most on the headline."""
    slip, money = answer.slip, style().money
    found: list[Figure] = []
    if answer.doubt:
        return found
    if answer.cost and answer.returns is not None and _is_decided(answer):
        found += [(tr("Total staked"), money(answer.cost))]
        found += [(tr("Result"), style().gain(cents(answer.returns) - cents(answer.cost)))]
        if answer.paid and answer.lines > 1:
            paying = sum(bool(line.returns) for line in answer.paid)
            found.append((tr("Lines that paid"), tr("{paying} of {lines}", paying=paying, lines=answer.lines)))
        return found
    if answer.worth and (slip.cash_out or answer.verdict):
        found.append((tr("Return on average"), _span(answer.worth, money)))
    if answer.worth and answer.returns:
        found.append((tr("Return if the rest win") if slip.started else tr("Return if all win"), money(answer.returns)))
    if slip.started and answer.settled is not None:
        found.append((tr("Return if the rest lose"), money(answer.settled)))
    if answer.payout and answer.odds:
        found.append((tr("Expected payout"), style().percent(answer.payout)))
    if answer.if_placed and not slip.started:
        found.append((tr("Return if it only places"), money(answer.if_placed)))
    if answer.cost and answer.returns and not slip.started and not answer.worth:
        found.append((tr("Profit if you win"), money(cents(answer.returns) - cents(answer.cost))))
    if answer.cost and (slip.bets > 1 or slip.started or answer.worth or not answer.odds):
        found.append((tr("Total staked"), money(answer.cost)))
    if answer.cost and answer.lines > 1:
        found.append((tr("Lines"), style().number(answer.lines)))
    if answer.odds and slip.bets == 1 and not slip.started and (answer.cost or answer.value):
        found.append((tr("Odds of all legs"), also_as_typed(answer.odds, typed_odds)))
        if answer.boosted_odds:
            found.append((tr("Boosted odds"), written_odds(answer.boosted_odds)))
        found.append((tr("Chance needed to break even"), style().percent(1 / (answer.boosted_odds or answer.odds))))
    return found[:MOST_FIGURES]


def _is_decided(answer: Parlay) -> bool:
    """Whether no open leg can change the return."""
    return answer.slip.started and answer.returns == answer.settled


def _settled(answer: Parlay, cost: Fraction, returns: Fraction) -> Words:
    caption = tr("{system}: the slip returns", system=answer.system) if answer.system else tr("The slip returns")
    result = cents(returns) - cents(cost)
    if result > 0:
        sentence = tr("That is {profit:money} more than the {cost:money} that it cost.", profit=result, cost=cost)
    elif result < 0:
        sentence = tr("That is {loss:money} less than the {cost:money} that it cost.", loss=-result, cost=cost)
    else:
        sentence = tr("That is just what it cost.")
    return caption, style().money(returns), sentence, ""


def _cash_out(answer: Parlay, offer: Fraction, worth: Bounds) -> Words:
    shown = Bounds(cents(offer) - cents(worth.high), cents(offer) - cents(worth.low))
    verdict = Verdict.of(shown.low, shown.high)
    if verdict is Verdict.GAINS:
        sentence = tr("The offer of {offer:money} is more than the slip returns on average.", offer=offer)
    elif verdict is Verdict.LOSES:
        sentence = tr("The offer of {offer:money} is less than the slip returns on average.", offer=offer)
    else:
        sentence = tr("The offer of {offer:money} is about what the slip is worth.", offer=offer)
    caption = tr("Cashing out, compared with letting it run")
    return caption, _span(shown, style().gain), f"{sentence} {_resting_on(answer)}", TONES[answer.cash_out_verdict]


def _value(answer: Parlay, value: Bounds, verdict: Verdict) -> Words:
    if verdict is Verdict.GAINS:
        sentence = tr("On average the bet returns more than it costs.")
    elif verdict is Verdict.LOSES:
        sentence = tr("On average the bet returns less than it costs.")
    elif value.low == value.high:
        sentence = tr("On average the bet returns just what it costs.")
    else:
        sentence = tr("Whether it gains or loses depends on how the margin is taken out of the odds.")
    figure = _span(value, style().signed_percent)
    return tr("Value of the bet"), figure, f"{sentence} {_resting_on(answer)}", TONES[verdict]


def _resting_on(answer: Parlay) -> str:
    """The assumption that could reverse the verdict."""
    legs = [answer.slip.legs[place] for place in answer.slip.open_legs]
    if any(leg.chance is not None for leg in legs):
        if len(legs) == 1:
            return tr("That rests on your own chance being right.")
        return tr("That rests on your own chances being right, and on no two legs being in the same game.")
    if len(legs) == 1:
        return tr("That holds only if the odds are up to date.")
    return tr("That holds only if the odds are up to date, and no two legs are in the same game.")


def _span(bounds: Bounds, write: Callable[[Real], str]) -> str:
    return written_range(bounds.low, bounds.high, write)
