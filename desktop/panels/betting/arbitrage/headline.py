"""The one answer of an arbitrage or a hedge, from the stakes as they can be placed."""

from calc.betting.arbitrage.stakes import Arbitrage
from desktop.panels.betting.odds_wording import Words
from desktop.text.money import TONES
from desktop.text.wording import style, tr


def overpriced(answer: Arbitrage) -> bool:
    """Whether the odds are too poor to be one market's, so that no stakes should be shown."""
    return answer.doubtful and answer.book > 1


def headline(answer: Arbitrage) -> Words:
    bets = answer.payable
    figure = style().gain(bets.profit, bets.places)
    if overpriced(answer):
        sentence = tr(
            "These odds have a margin of {margin:percent0}, which no real market has. "
            "They should be the outcomes of one market, each given once.",
            margin=answer.book - 1,
        )
        return tr("Check the odds"), tr("Is a price mistyped?"), sentence, "warning"
    if not bets.staked and not answer.backing.placed:
        sentence = tr("The total is less than one step. Raise the total, or make the step smaller.")
        return tr("Nothing can be staked"), figure, sentence, "warning"
    if answer.otherwise is not None:
        caption = tr("Profit if one of these wins") if bets.profit > 0 else tr("Worst result if one of these wins")
        return caption, figure, _if_none_wins(answer), "warning" if answer.doubtful else ""
    tone = TONES[answer.verdict] if bets.profit else ""
    if bets.profit > 0:
        sentence = tr("You make at least this on every outcome, if every bet is accepted at these odds.")
        return tr("Sure profit"), figure, sentence, tone
    if answer.backing.placed:
        return tr("Worst result with the hedge"), figure, _of_a_hedge(answer), tone
    sentence = (
        tr("These odds leave a little room, but it is lost when the stakes are rounded.")
        if answer.book < 1
        else tr("This is the worst case. A sure profit needs the implied chances to add up to under 100 %.")
    )
    return tr("No sure profit"), figure, sentence, tone


def _if_none_wins(answer: Arbitrage) -> str:
    loss = answer.payable.written(answer.payable.staked)
    if answer.doubtful:
        return tr(
            "If none of them does, you lose {loss}. Is an outcome missing or mistyped? "
            "The implied chances add up to only {book:percent0}.",
            loss=loss,
            book=answer.book,
        )
    sentence = tr("If none of them does, you lose {loss}.", loss=loss)
    if answer.backing.some:
        return sentence
    return sentence + " " + tr("If no other outcome is possible, tick that one of these is sure to win.")


def _of_a_hedge(answer: Arbitrage) -> str:
    bets = answer.payable
    if not any(bets.more):
        return tr("No further stake would improve the worst result.")
    if bets.profit < bets.unhedged:
        return tr("At these odds the hedge costs more than it saves: your worst result is better without it.")
    return tr("The stakes below even out the result, but these odds leave no sure profit.")
