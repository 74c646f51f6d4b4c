"""The players, by the names that the question gives them."""

from collections.abc import Callable, Sequence

from calc import Question
from calc.poker.all_in_call import own_row
from calc.poker.icm import MOST_STACKS
from calc.question import Values
from desktop.panels.poker.tournament.lobby import ROWS_IN_VIEW, ListTable, seat_rows
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.fields import ChoiceField
from desktop.widgets.tables.columns import Column, Kind

FIRST = "1"


def unnamed(row: int) -> str:
    return tr("Player {number}", number=row + 1)


def player_names(question: Question) -> list[str]:
    names = question.labels("name", min(len(question.texts("stack")), MOST_STACKS))
    return [name or unnamed(row) for row, name in enumerate(names)]


def chosen_players(question: Question) -> dict[str, str]:
    """A link may name the caller apart. In the window, the caller is always the player whom the answer is for."""
    player = question.text("caller").strip() or question.text("player").strip()
    return {"player": player, "shover": question.text("shover").strip(), "caller": ""}


class StackTable(ListTable):
    """Players are chosen by row, so the choices move with them when rows come and go."""

    def __init__(
        self, columns: Sequence[Column] = (), most: int = MOST_STACKS, row_title: Callable[[int], str] | None = None
    ) -> None:
        columns = columns or (
            Column("name", tr("Player"), Kind.TEXT, unnamed),
            Column("stack", tr("Chips"), Kind.AMOUNT, required=True),
        )
        super().__init__(
            tr("Stacks"), columns, tr("Add player"), most=most, rows_in_view=ROWS_IN_VIEW, row_title=row_title
        )

    def tidied(self, text: str) -> str:
        return seat_rows(text)

    def after_paste(self, rows: range, names: Sequence[str], before: dict[str, list[str]]) -> str:
        note = super().after_paste(rows, names, before)
        if rows.start or len(rows) < 2:
            return note
        as_many = len(rows) == max((row + 1 for row, chips in enumerate(before["stack"]) if chips), default=0)
        # Names that all hold figures may be lines with chips in them, of a shape that we do not know.
        if "stack" not in names and (not as_many or all(any(map(str.isdigit, name)) for name in self.cells["name"])):
            self.cells["stack"] = [""] * self.rows
        if "name" not in names and not as_many and any(before["stack"]):
            self.cells["name"] = [""] * self.rows
        if not as_many or ("stack" in names and self.cells["name"] != before["name"]):
            self._choose_by_name(before["name"])
        return note

    def renumbered(self, rows: Sequence[int | None]) -> Values:
        chosen, own = chosen_players(self.question), own_row(self.cells["name"])
        player, shover = chosen["player"], chosen["shover"]
        gone = [str(number) for number in range(1, self.rows + 1) if number not in rows]
        if (player or str(own + 1)) in gone:
            return {"player": "", "shover": ""}
        moves = {str(old): str(new) for new, old in enumerate(rows, 1) if old and old != new} | dict.fromkeys(gone, "")
        return {"player": moves.get(player or ("" if own else FIRST), player), "shover": moves.get(shover, shover)}

    def _choose_by_name(self, old_names: list[str]) -> None:
        """In a new list the user stays who they were, if that name is in it. An all-in was the old list's."""
        old = {str(row): name for row, name in enumerate(old_names, 1)}
        rows = {name: str(row) for row, name in enumerate(self.cells["name"], 1) if name}
        self.alongside = {"player": rows.get(old.get(chosen_players(self.question)["player"], ""), ""), "shover": ""}


class PlayerField(ChoiceField):
    """Its options follow the table's players. With `nobody`, it may be left blank."""

    def __init__(self, label: str, name: str, *other_names: str, nobody: str = "") -> None:
        super().__init__(label, name, {"" if nobody else FIRST: nobody}, listed=True)
        if not nobody:
            self.default = lambda question: str(own_row(player_names(question)) + 1)
        self.control.setFixedWidth(px(190))
        self.names, self._nobody = (name, *other_names), {"": nobody} if nobody else {}

    def chosen_in(self, question: Question) -> str:
        return chosen_players(question)[self.name]

    def display(self, question: Question) -> None:
        players = {str(row): name for row, name in enumerate(player_names(question) or [unnamed(0)], 1)}
        self.set_options(self._nobody | players)
        super().display(question)

    def as_text(self) -> str:
        return super().as_text() if self.key else ""
