"""Whether so many matches can tell the methods apart, in a sentence."""

from collections.abc import Mapping

from calc.betting.history.scoring import BASELINE, CLEAR_ERRORS, FEWEST_TO_JUDGE, Score
from calc.betting.margin import METHODS
from calc.message import QT_TRANSLATE_NOOP, Message
from calc.style import exponent, rounded

_NO_RESULTS = QT_TRANSLATE_NOOP("calc", "No match of this book has a result, so the methods cannot be scored.")
_TOO_FEW = QT_TRANSLATE_NOOP("calc", "Too few matches have a result to tell the methods apart: {matches}.")
_BETTER = QT_TRANSLATE_NOOP(
    "calc",
    "On these {matches} matches, {method} forecasts better than the proportional method by {errors:fixed1} standard "
    "errors. That is unlikely to be chance, though it does not show that it beats the other methods.",
)
_WORSE = QT_TRANSLATE_NOOP(
    "calc",
    "On these {matches} matches, no method clearly beats the proportional one, and {method} does worse by "
    "{errors:fixed1} standard errors. That is unlikely to be chance.",
)
_UNCLEAR = QT_TRANSLATE_NOOP(
    "calc",
    "These {matches} matches cannot tell the methods apart, so the ranking may be chance. The clearest gap to the "
    "proportional method is {errors:fixed1} standard errors; if it is real, it would take some {needed} matches to "
    "reach {clear}.",
)
_ALIKE = QT_TRANSLATE_NOOP("calc", "On these {matches} matches, nothing tells the methods apart.")


def ranking(scores: Mapping[str, Score]) -> list[str]:
    """The methods by ranked probability score, best first. Those without a score come last."""
    return sorted(scores, key=lambda method: (scores[method].rps is None, round(scores[method].rps or 0, 12)))


def verdict(scores: Mapping[str, Score], matches: int) -> Message:
    if matches < FEWEST_TO_JUDGE:
        return Message(_TOO_FEW, matches=matches) if matches else Message(_NO_RESULTS)
    leads = {method: scores[method].leads for method in ranking(scores) if method != BASELINE and scores[method].leads}
    for template, side in ((_BETTER, 1), (_WORSE, -1)):
        for method in list(leads)[::side]:
            errors = max(side * lead for lead in leads[method])
            if errors >= CLEAR_ERRORS:
                return Message(template, matches=matches, method=METHODS[method].title, errors=errors)
    errors = max((abs(lead) for both in leads.values() for lead in both), default=0)
    if not errors:
        return Message(_ALIKE, matches=matches)
    needed = matches * (CLEAR_ERRORS / errors) ** 2
    needed = max(matches + 1, int(rounded(needed, 1 - exponent(needed))))
    return Message(_UNCLEAR, matches=matches, errors=errors, needed=needed, clear=CLEAR_ERRORS)
