"""Saving a table as CSV, a few rows at a time, so that a long one does not stall the window."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject

from desktop.state import storage
from desktop.state.desk import Desk
from desktop.state.timers import countdown
from desktop.text.spreadsheet import table_text
from desktop.text.wording import style, tr

ROWS_A_TURN = 200


class Export(QObject):
    """It is the desk's, to outlive a change of theme."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self._turns: Iterator[None] = iter(())
        self._timer = countdown(self, 0, self._take_turn)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, path: Path, rows: Iterable[Sequence[str]], text_columns: int) -> None:
        """The first row is the header."""
        self._turns = self._save(path, iter(rows), text_columns)
        self._take_turn()

    def _take_turn(self) -> None:
        next(self._turns, None)

    def _save(self, path: Path, rows: Iterator[Sequence[str]], text_columns: int) -> Iterator[None]:
        delimiter = ";" if style().decimal_mark == "," else ","
        # Without the byte-order mark, Excel does not take the text for UTF-8.
        text, parts = "\ufeff" + table_text([], delimiter, headers=next(rows)), []
        while text:
            parts.append(text.encode(errors="replace"))
            self._timer.start()
            yield
            text = table_text(islice(rows, ROWS_A_TURN), delimiter, text_columns)
        with self.desk.telling():
            storage.write(path, b"".join(parts))
            self.desk.tell(tr("The table is saved as {file:quoted}.", file=path.name))
