"""The table's seats, and the choice of a spot among them."""

from collections.abc import Callable, Sequence

from calc import Question
from calc.poker.all_in_call import own_row
from calc.poker.positions import seat_names
from calc.poker.push_fold.reading import read_spot
from calc.poker.push_fold.table import MOST_PLAYERS, Spot, first_spot, spot_name, spots_of
from calc.question import Values
from calc.refusal import if_readable
from desktop.panels.poker.tournament.players import StackTable
from desktop.text.names import shortened
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.fields import ChoiceField
from desktop.widgets.tables.columns import Column, Kind

CHOICE_PIXELS = 168
LONGEST_NAME = 10


def players_in(question: Question) -> int:
    return min(max(2, len(question.texts("stack"))), MOST_PLAYERS)


def seat_titles(question: Question) -> list[str]:
    seats = seat_names(players_in(question))
    names = question.labels("name", len(seats))
    return [
        f"{seat} ({shortened(name, LONGEST_NAME)})" if name else seat for seat, name in zip(seats, names, strict=True)
    ]


def spot_in(text: str, players: int) -> Spot | None:
    return if_readable(read_spot, text.strip(), players)


def chosen_spot(question: Question) -> Spot:
    players = players_in(question)
    return spot_in(question.text("spot"), players) or first_spot(own_row(question.labels("name", players)), players)


def spot_title(spot: Spot, seats: Sequence[str]) -> str:
    *all_in, player = (seats[seat] for seat in spot)
    if len(all_in) == 2:
        return tr(
            "{player} against the all-ins of {first} and {second}", player=player, first=all_in[0], second=all_in[1]
        )
    if all_in:
        return tr("{player} against the all-in of {first}", player=player, first=all_in[0])
    return tr("{player}, first in", player=player)


def reseated(before: Question, after: Question) -> Question:
    """Spots go by number, so at another table they would mean something else. The user keeps their name or seat."""
    (was, old), (now, new) = ((players_in(each), each.labels("name", players_in(each))) for each in (before, after))
    player = chosen_spot(before)[-1]
    moved = old != new and sum(one != other for one, other in zip(old, new, strict=False)) > 1
    if was == now and not moved:
        return after
    player = new.index(old[player]) if old[player] and old[player] in new else max(0, player + now - was)
    keeps = before.text("spot") and (not any(new) or old[chosen_spot(before)[-1]] in new)
    return after.changed({"lock": [], "spot": spot_name(first_spot(player, now)) if keeps else ""})


class SeatTable(StackTable):
    def __init__(self) -> None:
        columns = (
            Column("name", tr("Player"), Kind.TEXT),
            Column("stack", tr("Chips"), Kind.AMOUNT, required=True, stretch=3),
            Column("bounty", tr("Bounty"), Kind.AMOUNT),
        )
        super().__init__(columns, MOST_PLAYERS, self._seat)

    def renumbered(self, rows: Sequence[int | None]) -> Values:
        return {}  # The panel has `reseated` for that.

    def after_paste(self, rows: range, names: Sequence[str], before: dict[str, list[str]]) -> str:
        super().after_paste(rows, names, before)
        if rows.start or len(rows) < 2:
            return ""
        if "bounty" not in names:
            self.cells["bounty"] = [""] * self.rows
        return tr("The list is taken in the order of acting, with the big blind last.")

    def _seat(self, row: int) -> str:
        return seat_names(self.rows)[row] if row < self.rows <= MOST_PLAYERS else ""


class SpotChoice(ChoiceField):
    """One of the two lists that name a spot together. Each option is a whole spot."""

    def __init__(self, label: str, offered: Callable[[Spot, list[str]], dict[Spot, str]]) -> None:
        super().__init__(label, "spot", {"1": ""}, listed=True)
        self.control.setFixedWidth(px(CHOICE_PIXELS))
        self.offered = offered

    def chosen_in(self, question: Question) -> str:
        return spot_name(chosen_spot(question))

    def display(self, question: Question) -> None:
        offered = self.offered(chosen_spot(question), seat_titles(question))
        self.set_options({spot_name(spot): title for spot, title in offered.items()})
        super().display(question)


def other_seats(chosen: Spot, seats: list[str]) -> dict[Spot, str]:
    """Those who are all-in stay so, if they act before the new seat."""
    spots = ((*(other for other in chosen[:-1] if other < seat), seat) for seat in range(len(seats)))
    return {spot if len(spot) > 1 else first_spot(spot[0], len(seats)): seats[spot[-1]] for spot in spots}


def other_all_ins(chosen: Spot, seats: list[str]) -> dict[Spot, str]:
    spots = sorted((spot for spot in spots_of(len(seats))[:-1] if spot[-1] == chosen[-1]), key=len)
    places = seat_names(len(seats))
    return {
        spot: seats[spot[0]] if len(spot) == 2 else " + ".join(places[seat] for seat in spot[:-1]) or tr("Nobody")
        for spot in spots
    }
