"""A call or a bet in words: the headline, the figures beside it, and what could reverse it."""

from dataclasses import replace

from calc.poker.game import FLOP
from calc.poker.study.betting import Betting
from calc.poker.study.calling import Price
from calc.poker.study.review import Review
from calc.verdict import Verdict
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.panels.poker.outs.caveats import turn_bet_sentence
from desktop.panels.poker.outs.summary import (
    Summary,
    doubtful_pot,
    verdict_against,
    verdict_facing_a_shove,
    verdict_sentence,
)
from desktop.text.money import TONES
from desktop.text.wording import style, tr


def decision(answer: Review, seat: int) -> Summary | None:
    if answer.price:
        told = _calling(answer, answer.price, seat)
    elif answer.betting:
        told = _betting(answer.betting)
    else:
        return None
    return replace(told, caption=f"{seat_name(seat)} · {told.caption}") if seat else told


def _calling(answer: Review, price: Price, seat: int) -> Summary:
    if price.doubtful:
        return doubtful_pot([])
    needed = (tr("Equity needed"), style().percent(price.needed))
    defence = [] if price.defence is None else [(tr("Minimum defence"), style().percent(price.defence))]
    caveat = " ".join(filter(None, _caveats(answer, price, seat)))
    if seat in answer.deal.ranged and price.calling is not None and price.combos:
        caption = tr("Combos with the equity to call {call}", call=price.call)
        figure = tr("{part} of {whole}", part=style().number(price.calling, 1), whole=style().number(price.combos, 1))
        sentence = tr(
            "That is {share:percent1} of the range. Calling with all of it is worth {value:gain}.",
            share=price.calling / price.combos,
            value=price.call_value,
        )
        return Summary(caption, figure, sentence, [needed, *defence], caveat)
    if price.verdict is None:
        figures = [(tr("With no more bets"), style().gain(price.call_value)), *defence]
        return Summary(tr("Equity needed to call {call}", call=price.call), needed[1], _no_verdict(price), figures)
    high = style().gain(price.call_value)
    low = high if price.cautious_value is None else style().gain(price.cautious_value)
    sentence = verdict_sentence(price.verdict, ranged=False) if low == high else verdict_against(price.verdict)
    if low != high and price.verdict is Verdict.DEPENDS:
        sentence = tr("It depends: calling loses if you fold on every turn that leaves you under 50 %.")
    if price.shove_value is not None and price.behind:
        low, sentence = style().gain(price.shove_value), verdict_facing_a_shove(price.verdict, price.behind)
    figure = high if low == high else tr("{low} to {high}", low=low, high=high)
    if price.error:
        figure += f" ±{style().space}{style().money(price.call_error)}"
    if price.error and low == high and price.verdict is Verdict.DEPENDS:
        sentence = tr("It is too close for this simulation to tell.")
    return Summary(
        tr("What calling {call} gains or loses on average, compared with folding", call=price.call),
        figure,
        sentence,
        [needed, *defence],
        caveat,
        TONES[price.verdict],
    )


def _no_verdict(price: Price) -> str:
    if price.all_in:
        return tr("Your stack does not cover the bet. For a verdict, type only the part of the pot that you can win.")
    return tr("More betting is to come, so equity alone does not decide. If the call ends the betting, tick All-in.")


def _caveats(answer: Review, price: Price, seat: int) -> list[str]:
    deal, said = answer.deal, []
    if price.behind == 0:
        said.append(tr("Your whole stack of {call} goes in, for a pot of {pot}.", call=price.call, pot=price.pot))
    if price.turn_bet and price.shove_value is None and price.verdict is Verdict.DEPENDS and seat not in deal.ranged:
        return [*said, turn_bet_sentence(price.turn_bet)]
    if deal.to_come and not price.all_in and price.shove_value is None:
        said.append(tr("Later bets are not counted."))
    if len(deal.seats) > 2:
        said.append(tr("Every opponent stays in, and all that they put in is already in the pot."))
    elif len(deal.board) >= FLOP and 1 - seat in deal.ranged and all(step.seat == seat for step in answer.steps):
        said.append(tr("This holds if the opponent bets the whole range. If not, narrow it."))
    else:
        said.append(tr("This holds only if the opponent has what you typed."))
    return said


def _betting(bet: Betting) -> Summary:
    if bet.folds is None or bet.gain is None:
        caption = tr("How often a pure bluff of {bet} must make the opponent fold", bet=bet.bet)
        sentence = tr("For the value of betting, type how often the opponent folds, or which hands do.")
        return Summary(caption, style().percent(bet.folds_needed), sentence, [])
    figures = [(tr("The opponent folds"), style().percent(bet.folds))]
    if bet.called_equity is not None:
        figures.append((tr("Equity when called"), style().percent(bet.called_equity)))
    sentence = {
        Verdict.GAINS: tr("Betting gains more than checking, on average."),
        Verdict.LOSES: tr("Checking is worth more than betting, on average."),
        Verdict.DEPENDS: tr("Betting and checking are worth the same, on average."),
        None: tr("With cards and bets still to come, this figure alone does not decide."),
    }[bet.verdict]
    return Summary(
        tr("What betting {bet} gains or loses on average, compared with checking", bet=bet.bet),
        style().gain(bet.gain),
        sentence,
        figures,
        tr("The opponent calls or folds, and never raises. After a check, nobody bets."),
        TONES[bet.verdict],
    )
