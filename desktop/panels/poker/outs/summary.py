"""An answer about outs in words: the headline, and the figures under it."""

from dataclasses import dataclass
from fractions import Fraction

from calc.poker.game import HandType
from calc.poker.outs.answer import Outs
from calc.verdict import Verdict
from desktop.panels.poker.outs import caveats
from desktop.text.money import TONES
from desktop.text.wording import style, tr


@dataclass(frozen=True)
class Summary:
    caption: str
    figure: str
    sentence: str
    figures: list[tuple[str, str]]
    caveat: str = ""
    tone: str = ""


def summary(answer: Outs) -> Summary:
    if answer.pot is None or answer.call is None or answer.break_even is None:
        return _hitting(answer) if answer.equity is None else _equity(answer, answer.equity)
    if answer.doubtful:
        return doubtful_pot(_hit_chances(answer))
    if answer.verdict is None:
        return _needed(answer, answer.break_even)
    return _calling(answer, answer.verdict, answer.break_even)


def doubtful_pot(figures: list[tuple[str, str]]) -> Summary:
    sentence = tr("The pot is smaller than the call. It should include the bet that you face.")
    return Summary(tr("Check the amounts"), tr("Is the bet in the pot?"), sentence, figures)


def _hitting(answer: Outs) -> Summary:
    on_flop = answer.to_come > 1
    caption = tr("Chance to hit by the river") if on_flop else tr("Chance to hit on the river")
    sentence = tr(
        "Your outs are {outs} of the {unseen} unseen cards. Hitting is not winning: an out can still lose.",
        outs=answer.outs,
        unseen=answer.unseen,
    )
    figures = _hit_chances(answer)[:-1]
    if not answer.is_draw:
        caveat = caveats.without_a_draw(answer, tr("Add the opponent’s hand or range to see your chance of winning."))
        return Summary(caption, style().percent(answer.by_river), _no_draw(answer), figures, caveat)
    if 0 < answer.by_river < 1:
        figures.append((tr("In other words"), tr("1 in {times:one_in}", times=answer.by_river)))
    figures.append((tr("Rule of 4") if on_flop else tr("Rule of 2"), style().percent(answer.rule_by_river, 0)))
    caveat = caveats.on_a_draw(answer) or tr("To weigh a call, type both the pot and the amount to call.")
    return Summary(caption, style().percent(answer.by_river), sentence, figures, caveat)


def _equity(answer: Outs, equity: Fraction) -> Summary:
    sentence = tr("That is your share of the pot on average, if the hands are shown on the river.")
    figures = []
    if answer.combos is not None:
        figures.append((tr("Combos left in the range"), style().number(answer.combos, 2)))
    elif answer.to_come == 1:
        figures.append((tr("Outs that win"), tr("{part} of {whole}", part=answer.winning_outs, whole=answer.outs)))
    caveat = tr("To weigh a call, type both the pot and the amount to call.")
    return Summary(tr("Your equity against this opponent"), style().percent(equity), sentence, figures, caveat)


def _needed(answer: Outs, break_even: Fraction) -> Summary:
    figures = [*_hit_chances(answer), *_pot_odds(answer)]
    caveat = caveats.without_a_draw(answer, tr("Add the opponent’s hand or range to see whether calling gains."))
    return Summary(tr("Equity that you need to call"), style().percent(break_even), _no_draw(answer), figures, caveat)


def _no_draw(answer: Outs) -> str:
    if answer.found and answer.found.four_flush:
        return tr("The board has four of a suit and you have none, so anyone with one card of it has a flush already.")
    if answer.found and answer.found.made:
        return tr("You already have a pair or better, so you may win without improving.")
    return tr("You have no outs to count, but your hand may still be the best.")


def _calling(answer: Outs, verdict: Verdict, break_even: Fraction) -> Summary:
    low, high = style().gain(min(answer.values)), style().gain(max(answer.values))
    figures = [(_chance_title(answer, each.cards), style().percent(each.chance)) for each in answer.bought]
    figures += [(tr("Needed to break even"), style().percent(break_even)), *_pot_odds(answer)]
    if answer.equity is None:
        sentence = _verdict_on_outs(answer, verdict)
    elif answer.shove_call and answer.behind:
        sentence = verdict_facing_a_shove(verdict, answer.behind)
    else:
        sentence = verdict_sentence(verdict, ranged=False) if low == high else verdict_against(verdict)
    if answer.shove_call:
        figures = figures[1:]
    return Summary(
        tr("What calling {call} gains or loses on average, compared with folding", call=answer.call),
        low if low == high else tr("{low} to {high}", low=low, high=high),
        sentence,
        figures[:3],
        caveats.on_a_call(answer),
        TONES[verdict],
    )


def _verdict_on_outs(answer: Outs, verdict: Verdict) -> str:
    ranged = len(answer.bought) > 1
    if answer.overcard_call:
        return tr("It depends: calling loses on the draw alone, but can gain if pairing an overcard wins too.")
    if answer.found and verdict is Verdict.DEPENDS and max(answer.values) > 0:
        if answer.found.under_straight:
            return tr("It depends: calling can gain if every out wins, but a straight may still beat you.")
        if answer.found.low_pairs:
            return tr("It depends: calling can gain if every out wins, but a low pair often loses.")
    if answer.threat_call and answer.threat_call.bearable and answer.found and answer.found.threat:
        condition = _gains_if(answer.found.threat, answer.threat_call.bearable)
        return condition if verdict is Verdict.GAINS else " ".join((tr("It depends."), condition))
    if answer.clean_call and verdict is Verdict.DEPENDS and (answer.bought[0].value or 0) > 0:
        return tr("It depends: calling gains if every out wins, but can lose if the opponent holds the board’s suit.")
    if answer.shove_call and answer.behind:
        return verdict_facing_a_shove(verdict, answer.behind)
    if answer.clean_call and verdict is Verdict.DEPENDS and ranged:
        return tr("It depends: calling gains if the river comes free and every out wins, but not if it buys one card.")
    return verdict_sentence(verdict, ranged)


def _gains_if(threat: HandType, bearable: Fraction) -> str:
    if threat is HandType.FLUSH:
        return tr("Calling gains if the opponent has a flush less than {share:percent0} of the time.", share=bearable)
    return tr("Calling gains if the opponent has a full house less than {share:percent0} of the time.", share=bearable)


def verdict_sentence(verdict: Verdict, ranged: bool) -> str:
    if ranged:
        return {
            Verdict.GAINS: tr("Calling gains, even if you must fold after a bad turn card."),
            Verdict.LOSES: tr("Calling loses, even if you get to see the river for free."),
            Verdict.DEPENDS: tr("It depends: calling gains if the river comes free, but not if it buys only the turn."),
        }[verdict]
    return {
        Verdict.GAINS: tr("At this price, calling gains on average."),
        Verdict.LOSES: tr("At this price, calling loses on average."),
        Verdict.DEPENDS: tr("At this price, calling breaks even on average."),
    }[verdict]


def verdict_against(verdict: Verdict) -> str:
    """The lower figure is a floor, and not how anyone should play: it folds with almost half of the pot to come."""
    return {
        Verdict.GAINS: tr("Calling gains, even if you must fold after a bad turn card."),
        Verdict.LOSES: tr("Calling loses, even if you get to see the river for free."),
        Verdict.DEPENDS: tr(
            "It depends on the next bet. Calling gains if you see the river for free. The lower figure is for "
            "very cautious play: you fold after every bad turn card, one that leaves you under 50 %."
        ),
    }[verdict]


def verdict_facing_a_shove(verdict: Verdict, behind: Fraction) -> str:
    if verdict is Verdict.GAINS:
        return tr("Calling gains, even if you must put in your last {behind} after a bad turn card.", behind=behind)
    if verdict is Verdict.LOSES:
        return verdict_against(verdict)
    return tr(
        "It depends: calling gains if the river comes free, but not if a bad turn card costs your last {behind}.",
        behind=behind,
    )


def _hit_chances(answer: Outs) -> list[tuple[str, str]]:
    figures = (tr("Hit on the next card"), answer.next), (tr("Hit by the river"), answer.by_river)
    return [(title, style().percent(chance)) for title, chance in figures[: answer.to_come] if chance]


def _chance_title(answer: Outs, cards: int) -> str:
    if answer.equity is None:
        return tr("Hit on the next card") if cards == 1 else tr("Hit by the river")
    if cards < answer.to_come:
        return tr("Equity if you fold on a bad turn")
    return tr("Equity if you see the river") if len(answer.bought) > 1 else tr("Your equity")


def _pot_odds(answer: Outs) -> list[tuple[str, str]]:
    return [] if answer.pot_odds is None else [(tr("Pot odds"), f"{style().number(answer.pot_odds, 2)} : 1")]
