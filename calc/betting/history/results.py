"""The results of a table's matches, and whether they can be believed."""

import math
import re
from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import NDArray

from calc.betting.history.columns import MEANINGS
from calc.betting.history.markets import AWAY_WIN, DRAW, HOME_WIN, NO_RESULT, FileMarket
from calc.betting.history.prices import Codes
from calc.betting.roots import Floats
from calc.message import N_, Message
from calc.style import rounded

UNREAD = -3
MOST_ERRORS = 5
MOST_GAP = 1 / 3

_SPELLINGS = {
    HOME_WIN: "h|1|1.0|1,0|home|home win|hemma|hemmaseger|hemmavinst|hjemme|hjemmeseier",
    DRAW: "d|x|u|draw|tie|score draw|no-score draw|no score draw|oavgjort|uavgjort",
    AWAY_WIN: "a|2|2.0|2,0|b|away|away win|borta|bortaseger|bortavinst|borte|borteseier",
}
MARKS = {mark: result for result, marks in _SPELLINGS.items() for mark in marks.split("|")}
_GOALS = re.compile(r"([0-9]{1,3})(?:[.,]0+)?")
_SCORE = re.compile(r"([0-9]{1,3}) ?[-:] ?([0-9]{1,3})")
_SET = re.compile(r"\[?([0-9]{1,2})(?:\([0-9]+\))?[-:]([0-9]{1,2})\]?(?: ?\([0-9]+(?:[-:][0-9]+)?\))?")
_SETS = re.compile(rf"(?:{_SET.pattern}(?:[,; ]+|$)){{2,5}}")
_UNFINISHED = re.compile(
    r"(?:[0-9][-0-9:,;()\[\] ]*)?(?:ret(?:ired|'?d)?|w/?o|w\.o|walkover|def(?:ault(?:ed)?)?"
    r"|awarded|disqualified|cancell?ed|abandoned|postponed|unfinished|not completed)\.?\)?",
    re.IGNORECASE,
)
_FINISHED = re.compile(r"complete.*|finished|ended|played|final|full.?time|ft|aet", re.IGNORECASE)
GAMES_IN_A_SET = 6


def result_of(text: str, meanings: Mapping[str, str]) -> int:
    """A mark, a score, the sets of a tennis match, or a text whose meaning the user has given.

    >>> [result_of(text, {"0": "x"}) for text in ("H", "0", "1-3", "", "P-P")]
    [0, 1, 2, -1, -3]
    """
    if text in meanings:
        return MEANINGS[meanings[text]]
    if score := _SCORE.fullmatch(text):
        return int(results_of_scores(np.array(int(score[1])), np.array(int(score[2]))))
    if _SETS.fullmatch(text):
        return _result_of_sets([(int(first), int(second)) for first, second in _SET.findall(text)])
    return MARKS.get(text.lower(), UNREAD) if text and not _UNFINISHED.fullmatch(text) else NO_RESULT


def not_completed(texts: Collection[str]) -> set[str]:
    """Those of a column's texts that say so. Where the column says `Completed`, any word does that has another sense.

    >>> not_completed(["6-4 6-2", "6-4 2-0 RET", "Rain"]), not_completed(["Completed", "", "Finished", "Rrtired"])
    ({'6-4 2-0 RET'}, {'Rrtired'})
    """
    if any(text.lower().startswith("completed") for text in texts):
        return {text for text in texts if text and not _FINISHED.fullmatch(text)}
    return set(filter(_UNFINISHED.fullmatch, texts))


def _result_of_sets(sets: list[tuple[int, int]]) -> int:
    """Only whole sets, of which the winner took the last, so that two halves or two legs are not taken for them."""
    lead = sum(1 if first > second else -1 for first, second in sets)
    whole = all(max(games) >= GAMES_IN_A_SET and games[0] != games[1] for games in sets)
    if not whole or lead * (sets[-1][0] - sets[-1][1]) <= 0:
        return UNREAD
    return HOME_WIN if lead > 0 else AWAY_WIN


def goals_of(text: str) -> int:
    goals = _GOALS.fullmatch(text)
    return int(goals[1]) if goals else UNREAD if text else NO_RESULT


def goals_of_score(text: str) -> int:
    """Both sides' together, from a result such as 2-1."""
    score = _SCORE.fullmatch(text)
    return int(score[1]) + int(score[2]) if score else NO_RESULT


def results_of_scores(home: Codes, away: Codes) -> Codes:
    return np.select([(home < 0) | (away < 0), home > away, home < away], [NO_RESULT, HOME_WIN, AWAY_WIN], DRAW)


def misfit(market: FileMarket, odds: Floats, outcomes: Codes, file: str) -> Message | None:
    """Why results are not used, if an outcome, or the favourite, wins far more or less often than these odds expect."""
    decided = outcomes != NO_RESULT
    implied, winners = 1 / odds[decided], outcomes[decided]
    chances = implied / implied.sum(axis=1, keepdims=True)
    for place, name in enumerate(market.outcome_names):
        if counts := _far_apart(winners == place, chances[:, place]):
            template = N_(
                "The results in {file:quoted} are not used, since they do not fit the odds. "
                "The outcome {outcome} is counted {count} times, where the odds expect about {expected}."
            )
            return Message(template, file=file, outcome=name, **counts)
    # Where both sides win equally often, only this shows that they are swapped.
    if counts := _far_apart(winners == chances.argmax(axis=1), chances.max(axis=1)):
        template = N_(
            "The results in {file:quoted} are not used, since they do not fit the odds. "
            "The favourite wins {count} times, where the odds expect about {expected}."
        )
        return Message(template, file=file, **counts)
    return None


def _far_apart(happened: NDArray[np.bool_], chances: Floats) -> dict[str, int]:
    """The count and the expected count, unless chance could explain the gap."""
    count, expected = int(happened.sum()), float(chances.sum())
    error = math.sqrt((chances * (1 - chances)).sum())
    far = abs(count - expected) > max(MOST_ERRORS * error, MOST_GAP * expected)
    return {"count": count, "expected": int(rounded(expected))} if far else {}
