"""A table to type or paste in, whose columns are list fields of the question."""

import csv
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from PySide6.QtGui import QGuiApplication

from calc import Question, Refusal
from calc.question import Values
from desktop.text.pasting import Ambiguous, block_of, is_amount
from desktop.text.spreadsheet import table_text
from desktop.text.wording import reason_for, style, tr
from desktop.widgets.basics import button, column
from desktop.widgets.callout import Callout
from desktop.widgets.fields import Field
from desktop.widgets.tables.blocks import arranged, has_headings
from desktop.widgets.tables.columns import TITLE_ROW, Column, Place, Repeated
from desktop.widgets.tables.entry_keys import CellLine, Command, EntryKeys
from desktop.widgets.tables.entry_model import EntryModel
from desktop.widgets.tables.entry_view import EntryView


class EntryTable(Field):
    """It has at least `least` rows, then a blank one. Only a paste takes it past `most`, for the topic to refuse."""

    take_paste: Callable[[str, int, str], bool] | None = None
    """Given a pasted text with its row and column's name, it may take all of it or refuse it. It says if it took it."""
    column_for: ClassVar[Mapping[str, str]] = {}
    """Where to show a refusal of a field that several columns make up."""

    def __init__(
        self,
        label: str,
        columns: Sequence[Column | Repeated],
        add_text: str,
        least: int = 2,
        most: int = 500,
        rows_in_view: int = 8,
        numbered: bool = False,
        row_title: Callable[[int], str] | None = None,
    ) -> None:
        model = EntryModel(columns, least, most, (lambda row: style().number(row + 1)) if numbered else row_title)
        self._fields = [*model.columns, *([model.repeated.titles] if model.repeated else [])]
        super().__init__(label, *self._fields)
        self.model, self.most, self.line = model, most, CellLine(label)
        self.view = EntryView(model, self.line, add_text, rows_in_view)
        model.setParent(self.view)
        self.view.setAccessibleName(label)
        self.keys = EntryKeys(self.view, self._commands)
        self.error, self.note = self.view.callout, Callout(self.view, role="remark")
        offer = f"+ {model.repeated.add_text}" if model.repeated else ""
        self.add_column_button = button(offer, self.add_column, "link")
        column(self.view, self.add_column_button, gap=0, on=self)
        self.add_column_button.setVisible(model.repeated is not None)
        self.line.textEdited.connect(self._take_typing)
        self.line.pasted.connect(self._paste)
        self.view.moved.connect(self._show_refusal)
        self.view.left.connect(self.tell)
        self.view.row_crossed.connect(self.remove_row)
        self.view.header.crossed.connect(self.remove_column)
        self.keys.chosen.connect(self.put)
        self.question = Question("")
        self.alongside: Values = {}
        """Other fields to change with the next edit, so that one Undo brings all back."""
        self._shown: dict[str, list[str]] = {}
        self._typing = False
        self._refusal: tuple[Place | None, str] = None, ""

    @property
    def rows(self) -> int:
        return self.model.rows

    @property
    def cells(self) -> dict[str, list[str]]:
        return self.model.cells

    def go_to(self, row: int, name: str) -> None:
        if self.model.has(row, name):
            self.view.go_to(row, name)

    def cell(self, row: int, name: str) -> CellLine:
        """The line edit, once the cursor has been put in this cell."""
        self.view.go_to(row, name)
        return self.line

    def values(self) -> Values:
        return self.model.values()

    def display(self, question: Question) -> None:
        self.question = question
        asked = {name: list(question.texts(name)) for name in self._fields}
        if asked != self._shown:
            self._shown, self._typing = asked, False
            self.model.load(question)
            self.tell()
        self._refresh()

    def refuse(self, refusal: Refusal | None) -> None:
        name = (refusal and refusal.field) or ""
        place = (refusal.row, self.column_for.get(name, name)) if refusal and refusal.row is not None else None
        place = place if place and self.model.has(*place) else None
        if place and place != self.model.refused and not self._typing:  # It never scrolls away from a typist.
            self.view.reveal(*place)
        self._refusal = place, reason_for(refusal)
        self._show_refusal()

    def turn_away(self, sentence: str) -> None:
        """Say at the cursor, until it moves, why a paste was not taken."""
        self._object(self.view.place, sentence)

    def as_text(self) -> str:
        return self._text([name for name in self.model.shown if any(self.cells[name])]).removesuffix("\n")

    def paste_at(self, text: str, row: int, name: str) -> None:
        self.go_to(row, name)
        self._paste(text)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self._text(self.model.shown))

    def tell(self, *sentences: str) -> None:
        """A note under the table, or none. It lies over what is there, so it goes with the next edit or the cursor."""
        self.note.tell(" ".join(filter(None, sentences)))

    def change_column(self, name: str, **changes: Any) -> None:
        """Any attribute of a `Column`. One that is not shown keeps its texts."""
        changed = replace(self.model.columns[name], **changes)
        if changed != self.model.columns[name]:
            self.model.columns[name] = changed
            self._refresh()

    def put(self, row: int, name: str, text: str) -> None:
        self.model.put(row, name, text)
        self._announce()

    def add_row(self) -> None:
        self.insert_row(self.rows)

    def insert_row(self, row: int) -> None:
        if self.rows < self.most:
            numbers = range(1, self.rows + 1)
            self.alongside = self.renumbered([*numbers[:row], None, *numbers[row:]])
            self.model.insert_rows(row)
            self._announce()
            shown = self.model.shown
            self.go_to(row, next((name for name in shown if self.model.columns[name].required), shown[0]))

    def remove_row(self, row: int) -> None:
        (at, name), focused = self.view.place, self.view.focused
        self.alongside = self.renumbered([number for number in range(1, self.rows + 1) if number != row + 1])
        self.model.remove_row(row)
        self._announce()
        if focused:
            self.go_to(min(at - (at > row), self.rows - 1), name)

    def renumbered(self, rows: Sequence[int | None]) -> Values:
        """The fields that name rows, for when the rows are these: each by its present number, or None for a new one."""
        return {}

    def tidied(self, text: str) -> str:
        """A pasted text as rows and columns, for a table that knows more shapes than a spreadsheet's."""
        return text

    def after_paste(self, rows: range, names: Sequence[str], before: dict[str, list[str]]) -> str:
        """These cells have been filled. A table may change more in the same step of undo, and give a note on it."""
        return ""

    def add_column(self) -> None:
        self.model.titles.append("")
        self._announce()
        self.go_to(TITLE_ROW, self.model.repeatable[len(self.model.titles) - 1])

    def remove_column(self, name: str) -> None:
        self.model.remove_column(name)
        self._announce()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return (self.view.focused and self.keys.step_across(forwards)) or self._leave(forwards)

    def _leave(self, forwards: bool = True) -> bool:
        if self.view.focused:
            self.view.setFocus()  # The window knows the view's place among its stops, but not the line edit's.
        return super().focusNextPrevChild(forwards)

    def _commands(self) -> list[Command]:
        row, name = self.view.place
        commands: list[Command] = [("", "Return", self._enter), ("", "Esc", self._leave)]
        if 0 <= row < self.rows:
            commands.append((tr("Insert row below"), "Ctrl+Return", partial(self.insert_row, row + 1)))
            commands.append((tr("Remove row"), "Ctrl+Del", partial(self.remove_row, row)))
        if name in self.model.repeatable:
            keys = "Ctrl+Del" if row == TITLE_ROW else ""
            commands.append((tr("Remove column"), keys, partial(self.remove_column, name)))
        return [*commands, (tr("Copy table"), "" if self.line.hasSelectedText() else "Ctrl+C", self.copy)]

    def _enter(self) -> None:
        (row, name), text = self.view.place, self.line.text()
        # What already reads as one number stays one, so that passing through a column changes nothing.
        several = row != TITLE_ROW and self.model.columns[name].figures and not is_amount(text)
        if not (several and len(self.tidied(text).replace(";", " ").split()) > 1 and self._spread(text)):
            self.keys.step(1)

    def _paste(self, text: str) -> None:
        if not self._spread(text) and self.view.on_text:
            self.line.insert(text.strip("\t\r\n"))

    def _take_typing(self, text: str) -> None:
        row, name = self.view.place
        if {"\t", "\n"} & set(text) and self._spread(text):  # The middle button's paste comes this way.
            self._refresh()
        else:
            self.model.put(row, name, text)
            self._announce(f"{name} {row}")

    def _spread(self, text: str) -> bool:
        """Lay a text of several values out from the cursor on. False if it is one value."""
        row, name = self.view.place
        columns = [column for column in self.model.columns.values() if column.shown]
        start = columns.index(self.model.columns[name])
        try:
            if self.take_paste and self.take_paste(text, row, name):
                return True
            block = block_of(self.tidied(text))
            if block and row != TITLE_ROW:
                block, start = arranged(block, columns, start)
        except csv.Error:
            return False
        except Refusal as refusal:
            self.turn_away(tr("Nothing was pasted. {reason}", reason=refusal.reason))
            return True
        except Ambiguous as doubt:
            sentence = tr(
                "Nothing was filled in: a space in {text:quoted} could group thousands or separate two amounts. "
                "Put semicolons between amounts, or leave out the spaces within them.",
                text=str(doubt),
            )
            self.turn_away(sentence)
            return True
        if sum(map(len, block)) <= 1:
            return False
        room = columns[start:]
        if len(block[0]) > len(room):
            sentence = tr(
                "Nothing was pasted: it has {count} columns, and from this cell there is room for {room}. "
                "Copy fewer columns, or paste further left.",
                count=len(block[0]),
                room=len(room),
            )
            self.turn_away(sentence)
            return True
        headed = row != TITLE_ROW and has_headings(block, room)
        self.model.insert_rows(self.rows, row + len(block) - headed - self.rows)
        before = {name: list(texts) for name, texts in self.cells.items()}
        for at, texts in zip([TITLE_ROW] * headed + list(range(row, self.rows)), block, strict=False):
            for each, piece in zip(room, texts, strict=False):
                self.model.put(at, each.name, piece)
        note = self.after_paste(
            range(row, row + len(block) - headed), [each.name for each in room[: len(block[0])]], before
        )
        self._announce()
        self.tell(tr("The first row was read as headings.") if headed else note)
        return True

    def _text(self, names: Sequence[str]) -> str:
        columns = [self.model.columns[name] for name in names]
        rows = zip(*(map(each.written, self.cells[each.name]) for each in columns), strict=True)
        words = [at for at, each in enumerate(columns) if not each.figures]
        return table_text(rows, text_columns=words, headers=list(map(self.model.title, names)))

    def _show_refusal(self) -> None:
        self._object(*self._refusal)

    def _object(self, place: Place | None, sentence: str) -> None:
        if (place, sentence) != (self.model.refused, self.model.reason):
            self.model.refused, self.model.reason = place, sentence
            self._refresh()

    def _announce(self, typed_in: str = "") -> None:
        self._shown, self._typing = self.model.values(), bool(typed_in)
        self.tell()
        self.model.publish()
        alongside, self.alongside = self.alongside, {}
        if alongside:
            self.replaced.emit({**self.values(), **alongside})
        else:
            self.edited.emit(typed_in)
        self._refresh()

    def _refresh(self) -> None:
        self.view.refresh()
        self.add_column_button.setEnabled(len(self.model.titles) < len(self.model.repeatable))
