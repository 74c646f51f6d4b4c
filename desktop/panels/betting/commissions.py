"""An exchange's commission: whose it is, and whether it was typed in per cent."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from calc import Question
from calc.betting.commission import read_commission
from calc.refusal import if_readable
from desktop.text.wording import tr

LEAST_USUAL = Fraction(2, 1000)


def commissions_for(arbitrage: Question, books: Sequence[str]) -> tuple[list[str], bool]:
    """Its commissions for rows with these bookmakers, and whether all found a place. Each follows its bookmaker."""
    cuts = arbitrage.texts("commission")
    if len(set(cuts)) <= 1:
        return list(cuts[:1]), True
    charging = arbitrage.labels("bookmaker", len(cuts))
    charged = {book.casefold(): cut for book, cut in zip(charging, cuts, strict=True) if cut.strip()}
    keys = [book.casefold() or None for book in books]
    return [charged.get(key, "") if key else "" for key in keys], set(charged) <= set(keys)


def commission_lost() -> str:
    return tr("Your commission was for another bookmaker. Type it again if it applies here.")


def commission_doubt(texts: Iterable[str]) -> str:
    """For one who may have typed 0.02 for 2 %."""
    for text in texts:
        if (cut := if_readable(read_commission, text)) and 0 < cut < LEAST_USUAL:
            return tr(
                "The commission is read as {cut:percent}. For {meant:percent0}, type {figure}.",
                cut=cut,
                meant=100 * cut,
                figure=10_000 * cut,
            )
    return ""
