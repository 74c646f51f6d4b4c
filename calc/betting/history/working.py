"""A history's formulas, worked for one match of the chosen book, and its assumptions."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from calc.betting.history.matches import NO_RESULT
from calc.betting.history.scoring import BASELINE, CLEAR_ERRORS, log_losses, ranked_probability_scores
from calc.betting.history.summary import History
from calc.betting.margin import fair_chances
from calc.betting.odds import read_odds
from calc.message import QT_TRANSLATE_NOOP, Joined, Message

_MARGIN = QT_TRANSLATE_NOOP("calc", "Margin of {home} against {away} at {book}: 1/{odds} − 1 = {margin:percent}")
_RPS = QT_TRANSLATE_NOOP(
    "calc",
    "Its ranked probability score, from the proportional chances of a home and an away win: "
    "(({home} − {home_won})² + ({away} − {away_won})²) / 2 = {score}",
)
_LOG_LOSS = QT_TRANSLATE_NOOP("calc", "Its log loss, from the chance of what happened: −ln {chance} = {loss}")
_MEANS = QT_TRANSLATE_NOOP(
    "calc",
    "The tables show means over the matches. A gap between two methods is taken match by match, and counts as clear "
    "from {errors} standard errors.",
)
_INVENTED = QT_TRANSLATE_NOOP("calc", "The season shown is invented: its teams, bookmakers and results are generated.")
_ASSUMPTIONS = (
    QT_TRANSLATE_NOOP("calc", "Matches are taken as independent."),
    QT_TRANSLATE_NOOP("calc", "Books may cover different matches, so scores compare methods within one book."),
    QT_TRANSLATE_NOOP("calc", "What bets returned in the past promises nothing about the next."),
)


def explained(history: History) -> History:
    assumptions = (_INVENTED, *_ASSUMPTIONS) if history.invented else _ASSUMPTIONS
    working = (*_first_match(history), Message(_MEANS, errors=CLEAR_ERRORS))
    return replace(history, working=working, assumptions=tuple(map(Message, assumptions)))


def _first_match(history: History) -> Iterator[Message]:
    book = history.books[history.book]
    if not book.matches:
        return
    match, texts = history.quoted(0)
    odds = tuple(float(read_odds(text)) for text in texts)
    teams = {"home": match.home, "away": match.away}
    yield Message(_MARGIN, book=book.title, odds=Joined(odds, " + 1/"), margin=float(book.margins[0]), **teams)
    if match.result != NO_RESULT:
        chances, results = fair_chances([odds], BASELINE).chances, np.array([match.result])
        home, _, away = each = chances[0].tolist()
        happened = {"home_won": int(match.result == 0), "away_won": int(match.result == 2)}
        yield Message(_RPS, home=home, away=away, score=ranked_probability_scores(chances, results).item(), **happened)
        yield Message(_LOG_LOSS, chance=each[match.result], loss=log_losses(chances, results).item())
