"""Prize equity and Push or fold are about the same players and prizes, which go along from one to the other."""

from calc import Question, Refusal
from calc.numbers import read_amount
from calc.poker.chips import IN_BIG_BLINDS
from calc.poker.hands.model import written
from calc.poker.push_fold.reading import read_stack
from calc.poker.push_fold.table import MOST_PLAYERS, first_spot, spot_name
from desktop.panels.poker.tournament.players import chosen_players
from desktop.state.desk import Desk
from desktop.text.wording import tr

PRIZE_EQUITY, PUSH_FOLD = "icm", "push-fold"
ABOUT_PLAYERS = {
    PRIZE_EQUITY: ("player", "caller", "shover", "posted", "pot", "equity", "hand", "against"),
    PUSH_FOLD: ("spot", "hand", "lock", "bounty"),
}
"""The fields that go by row, and so mean nothing among other players."""


def carry_players(desk: Desk, source: str, target: str) -> None:
    here, there = desk.question(source), desk.question(target)
    if source == target or not here.text("stack") or _shared(here, there) == _shared(there, here):
        return
    if here == desk.opening_question(source):  # An example's players must not replace the user's.
        return
    is_example = there == desk.opening_question(target)  # Its blinds and hand must not enter the user's answer.
    desk.open(with_players(here, Question(target) if is_example else there))
    if target == PUSH_FOLD:
        desk.tell(tr("The players and prizes were carried over. Check the order of the seats, and the blinds."))
    else:
        desk.tell(tr("The players and prizes were carried over."))


def with_players(here: Question, there: Question) -> Question:
    """Push or fold seats the first players, and has the rest at other tables."""
    stacks, prizes = _stacks(here), here.texts("prize")
    names = here.labels("name", len(stacks))
    same_seats = len(stacks) == len(_stacks(there)) and _shared(here, there)[1] == _shared(there, here)[1]
    seated = len(there.texts("stack")) if there.text("other") else MOST_PLAYERS
    seated = min(seated, len(stacks))
    fields: dict[str, str | tuple[str, ...]] = {"prize": prizes}
    if not same_seats:
        fields |= dict.fromkeys((*ABOUT_PLAYERS[there.topic], "leave"), "")
    if _shared(here, there)[2] != _shared(there, here)[2]:
        fields["leave"] = ""
    if there.topic == PRIZE_EQUITY:
        names = there.labels("name", len(stacks)) if same_seats else names
        fields |= {"stack": stacks, "name": names if any(names) else ""}
        if not same_seats:
            fields["player"] = here.text("spot").rpartition(">")[2].strip()
    else:
        fields |= {"stack": stacks[:seated], "other": stacks[seated:], "name": names[:seated] if any(names) else ""}
        rows = {str(row + 1): row for row in range(seated)}
        if not same_seats and seated > 1 and (player := rows.get(chosen_players(here)["player"])) is not None:
            fields["spot"] = spot_name(first_spot(player, seated))
    return there.changed(fields)


def _stacks(question: Question) -> tuple[str, ...]:
    texts = (*question.texts("stack"), *filter(None, question.texts("other")))
    return tuple(_in_chips(text, question.text("big") or "1") for text in texts)


def _in_chips(stack: str, big: str) -> str:
    """Prize equity has no big blind to count in."""
    try:
        return written(read_stack(stack, read_amount(big))) if IN_BIG_BLINDS.fullmatch(stack.strip()) else stack
    except Refusal:
        return stack


def _shared(question: Question, other: Question) -> tuple[tuple[str, ...], ...]:
    """The stacks, the names of those whom both questions list, and the prizes."""
    named = min(len(each.texts("stack")) for each in (question, other))
    return _stacks(question), question.labels("name", named), tuple(filter(None, question.texts("prize")))
