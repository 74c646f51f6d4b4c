"""A history's formulas, worked for one match of the chosen book, and its assumptions."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from calc.betting.history.books import Kind
from calc.betting.history.markets import NO_RESULT, THREE_WAY
from calc.betting.history.scoring import BASELINE, CLEAR_ERRORS, log_losses, ranked_probability_scores
from calc.betting.history.summary import SCORED_VIEWS, History
from calc.betting.margin import fair_chances
from calc.betting.odds import book_of, book_terms, read_odds
from calc.betting.roots import Floats
from calc.message import N_, Joined, Message


def explained(history: History) -> History:
    """With the working of its view only."""
    return replace(history, working=tuple(_working(history)), assumptions=tuple(_assumptions(history)))


def _assumptions(history: History) -> Iterator[Message]:
    book, view = history.chosen_book, history.view
    if history.invented:
        yield Message("The season shown is invented: its teams, bookmakers and results are generated.")
    if view not in SCORED_VIEWS or not book.scored:
        return
    yield Message("Matches are taken as independent.")
    if view == "methods":
        yield Message("Bookmakers cover different matches, so compare scores within one of them only.")
    if view == "long-shots":
        yield Message("What bets returned in the past promises nothing about the next.")
    if history.chosen_market.market != THREE_WAY and book.scored < book.matches:
        yield Message("A match that ends level, or on the line, gives stakes back and is not scored.")
    if view == "long-shots" and book.kind == Kind.BEST:
        yield Message("Best prices are picked afterwards from many bookmakers. Nobody could have had them all.")


def _working(history: History) -> Iterator[Message]:
    book, view = history.chosen_book, history.view
    if not book.matches or view == "remarks":
        return
    match, texts = history.quoted(history.positions("")[0])
    odds, outcome = [read_odds(text) for text in texts], history.outcome(match)
    if view in SCORED_VIEWS and outcome == NO_RESULT:
        return
    yield Message("The first match at {book}, {home} against {away}:", book=book.title, **match._asdict())
    if view not in SCORED_VIEWS:
        yield Message("Margin = {terms} − 1 = {margin:percent}", terms=book_terms(odds), margin=book_of(odds) - 1)
    elif view == "long-shots":
        template = N_("A stake of 1 on each outcome gives the profit {odds} − {stakes} = {profit}")
        yield Message(template, odds=odds[outcome], stakes=len(odds), profit=odds[outcome] - len(odds))
    else:
        chances = fair_chances([list(map(float, odds))], BASELINE).chances
        yield Message("Fair chances by the proportional method: {chances}", chances=Joined(chances[0].tolist(), " · "))
        if view == "methods":
            yield from _scores(chances, outcome)


def _scores(chances: Floats, outcome: int) -> Iterator[Message]:
    each, outcomes = chances[0].tolist(), np.array([outcome])
    score, home_won = ranked_probability_scores(chances, outcomes).item(), int(outcome == 0)
    if len(each) == THREE_WAY.size:
        template = N_("Ranked probability score = (({home} − {home_won})² + ({away} − {away_won})²) / 2 ≈ {score}")
        yield Message(template, home=each[0], home_won=home_won, away=each[2], away_won=int(outcome == 2), score=score)
    else:
        template = N_("Ranked probability score = ({chance} − {won})² ≈ {score}")
        yield Message(template, chance=each[0], won=home_won, score=score)
    yield Message("Log loss = −ln {chance} ≈ {loss}", chance=each[outcome], loss=log_losses(chances, outcomes).item())
    yield Message(
        "The table shows means. A gap between two methods is taken match by match, "
        "and counts as clear from {errors} standard errors.",
        errors=CLEAR_ERRORS,
    )
