"""What could reverse an answer about outs, in the small print under its headline."""

from calc.poker.game import HandType
from calc.poker.outs.answer import Outs, TurnBet
from calc.verdict import Verdict
from desktop.text.wording import tr


def on_a_call(answer: Outs) -> str:
    if answer.equity is None:
        said = _about_outs(answer)
    else:
        bet = _turn_bet_shown(answer)
        said = [turn_bet_sentence(bet) if bet else "", tr("This holds only if the opponent has what you typed.")]
    return _together(_short_stack(answer), *said, _later_betting(answer))


def on_a_draw(answer: Outs) -> str:
    return _together(*_dangers(answer))


def without_a_draw(answer: Outs, advice: str) -> str:
    said_already = answer.found and answer.found.four_flush
    return advice if said_already else _together(_tainted(answer), advice)


def _together(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _dangers(answer: Outs) -> list[str]:
    return [_tainted(answer), _under_straight(answer), _threat(answer)]


def _about_outs(answer: Outs) -> list[str]:
    lower = _lower_figure(answer)
    said = [*_dangers(answer), lower, _beyond_the_count(answer)]
    if answer.overcard_call and answer.found:
        return [*said, tr("The higher figure also counts {cards:cards} as outs.", cards=answer.found.overcard_outs)]
    if answer.verdict is Verdict.LOSES and answer.found:
        return [*said, tr("Every card that is no out counts as a loss. If you may be ahead already, type a range.")]
    if lower:
        return said
    return [tr("This assumes that every out wins, and every other card loses."), *said]


def _beyond_the_count(answer: Outs) -> str:
    """What no figure weighs, where it could tell against the verdict."""
    found = answer.found
    if found and found.three_flush and answer.verdict is Verdict.GAINS:
        return tr(
            "After {cards:cards} a flush is possible. Strike those outs if you fear one.", cards=found.three_flush
        )
    if found and found.overcard_outs and answer.verdict is Verdict.DEPENDS and not answer.overcard_call:
        return tr("Your overcards are not counted. Click {cards:cards} if they would win.", cards=found.overcard_outs)
    return ""


def _lower_figure(answer: Outs) -> str:
    found = answer.found
    if answer.threat_call:
        return tr(
            "The lower figure is for an opponent who has it {share:percent0} of the time, and else loses to your outs. "
            "A set or trips can still improve, so type their range to know more.",
            share=answer.threat_call.share,
        )
    if not (found and answer.clean_call):
        return ""
    if found.under_straight == found.doubtful_outs:
        return tr("The lower figure counts those outs as losses.")
    if found.under_straight:
        return tr("The lower figure counts {cards:cards} as losses.", cards=found.doubtful_outs)
    if found.low_pairs:
        return tr("The lower figure counts a pair under the board’s highest card as a loss.")
    return tr("The lower figure counts a fourth card of that suit as a loss.")


def turn_bet_sentence(bet: TurnBet) -> str:
    return tr(
        "If they bet {bet} on every turn, and you go on where that pays, calling is worth {value:gain}.",
        bet=bet.amount,
        value=bet.value,
    )


def _turn_bet_shown(answer: Outs) -> TurnBet | None:
    return answer.turn_bet if answer.verdict is Verdict.DEPENDS and not answer.shove_call else None


def _tainted(answer: Outs) -> str:
    if not answer.found or not answer.found.tainted:
        return ""
    if HandType.FLUSH in answer.found.draws:
        return tr("Your flush would be a low one, with four of its suit on the board: one higher card beats it.")
    return tr(
        "After {cards:cards} the board has four of a suit, and any one card of that suit beats you.",
        cards=answer.found.tainted,
    )


def _under_straight(answer: Outs) -> str:
    if not answer.found or not answer.found.under_straight:
        return ""
    return tr(
        "After {cards:cards}, a single card gives the opponent a straight that beats you.",
        cards=answer.found.under_straight,
    )


def _threat(answer: Outs) -> str:
    if not (found := answer.found) or not found.threat:
        return ""
    flush = tr("The opponent may have a flush already.")
    full_house = tr("The board is paired, so the opponent may have a full house already.")
    effect = tr("That beats {part} of your {whole} outs.", part=len(found.beaten), whole=answer.outs)
    if found.beaten == found.cards:
        effect = tr("Then no out wins.")
    return f"{flush if found.threat is HandType.FLUSH else full_house} {effect}"


def _later_betting(answer: Outs) -> str:
    bet = _turn_bet_shown(answer)
    if answer.all_in or answer.shove_call or (bet and bet.value > 0):
        return ""
    if not (answer.implied and answer.knows_a_win):
        return "" if bet else tr("Later bets are not counted.")
    if answer.behind is not None and answer.implied > answer.behind:
        return tr(
            "Your stack is too short for implied odds: each win would have to bring {more:money} more later.",
            more=answer.implied,
        )
    return tr("With implied odds, the call pays if each win brings {more:money} more later.", more=answer.implied)


def _short_stack(answer: Outs) -> str:
    if answer.behind != 0:
        return ""
    return tr("Your whole stack of {call} goes in, for a pot of {pot}.", call=answer.call, pot=answer.pot)
