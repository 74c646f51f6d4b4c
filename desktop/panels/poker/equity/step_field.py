"""The steps that narrow the ranges: one line, for the chosen player and street."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal

from calc import Question, Refusal
from calc.poker.seats import MOST_PLAYERS
from calc.poker.study.narrowing import STEP_FIELDS, STREET_TITLES
from calc.question import Values
from desktop.panels.poker.equity.deal_fields import seat_name
from desktop.text.wording import reason_for, tr
from desktop.widgets.basics import row
from desktop.widgets.entry import Entry
from desktop.widgets.fields import ComboBox, Field
from desktop.widgets.segments import Segments

FLOP, *_ = STEP_FIELDS


def street_title(street: str) -> str:
    return tr(STREET_TITLES[STEP_FIELDS[street]])


def without_trailing_blanks(texts: Sequence[str]) -> list[str]:
    return list(texts[: max((place + 1 for place, text in enumerate(texts) if text), default=0)])


class StepField(Field):
    """It can be used once there is a flop and a range to narrow, and wherever a step has been typed."""

    turned = Signal()
    """Another player or street is in the line."""
    used = Signal()

    def __init__(self, kept: dict[str, Any]) -> None:
        super().__init__(tr("Narrow the range"), *STEP_FIELDS)
        self.kept = kept
        self.steps: dict[tuple[str, int], str] = {}
        self.players = ComboBox({}, tr("Whose range to narrow"))
        self.streets = Segments({street: street_title(street) for street in STEP_FIELDS}, tr("Street"))
        self.entry = Entry(self.label)
        self.line = self.entry.line
        self.line.setToolTip(tr("The hands that go on from this street, such as: top-pair+, flush-draw:0.5, !AA"))
        self.players.activated.connect(lambda: self.turn_to(self.street, int(self.players.currentData())))
        self.streets.chosen.connect(lambda street: self.turn_to(street, self.seat))
        self.line.textEdited.connect(lambda text: self.write(text, f"{self.street} {self.seat}"))
        row(self.players, self.streets, self.entry, gap=6, on=self, grows=self.entry)

    @property
    def street(self) -> str:
        return str(self.kept.get("street", FLOP))

    @property
    def seat(self) -> int:
        return int(self.kept.get("narrowed", 1))

    def is_before(self, street: str | None) -> bool:
        return STEP_FIELDS[self.street] < STEP_FIELDS.get(street or "", 0)

    def display(self, question: Question) -> None:
        cells = ((street, seat, text) for street in self.names for seat, text in enumerate(question.texts(street)))
        self.steps = {(street, seat): text for street, seat, text in cells if text and seat < MOST_PLAYERS}

    def serve(self, ranged: Sequence[int], dealt: int) -> None:
        """Offer these seats, and the streets of a board of this size. A new card turns the line to its street."""
        seats = sorted({*ranged, *(seat for _, seat in self.steps)}) or [1]
        reached = [street for street, size in STEP_FIELDS.items() if size <= dealt]
        offered = [street for street in self.names if street in {FLOP, *reached, *(name for name, _ in self.steps)}]
        if self.kept.get("dealt") != dealt or self.street not in offered:
            self.kept.update(dealt=dealt, street=(reached or [FLOP])[-1])
        if self.seat not in seats:
            self.kept["narrowed"] = next((seat for seat in seats if seat), 0)
        self.players.set_options({str(seat): seat_name(seat) for seat in seats})
        for street, segment in self.streets.buttons.items():
            segment.setEnabled(street in offered)
        self.setEnabled(bool(self.steps or (ranged and reached)) or self.line.hasFocus())
        self.line.setPlaceholderText(
            tr("Narrow, as in top-pair+") if self.isEnabled() else tr("Narrow a range on a flop")
        )
        self._show()

    def turn_to(self, street: str, seat: int) -> None:
        self.kept.update(street=street, narrowed=seat)
        self._show()
        self.turned.emit()
        self.used.emit()

    def write(self, text: str, typed_in: str = "") -> None:
        self.steps[self.street, self.seat] = text
        self.used.emit()
        self.edited.emit(typed_in)

    def values(self) -> Values:
        texts = [self.steps.get((self.street, seat), "") for seat in range(MOST_PLAYERS)]
        return {self.street: without_trailing_blanks(texts)}

    def refuse(self, refusal: Refusal | None) -> None:
        """A typist is never taken to another step, nor anyone to a later street, but is told which is at fault."""
        reason = reason_for(refusal)
        if refusal and refusal.field and (refusal.field, refusal.row) != (self.street, self.seat):
            if self.line.hasFocus() or self.is_before(refusal.field):
                reason = f"{self._place(refusal.field, refusal.row or 0)}: {reason}"
            else:
                self.kept.update(street=refusal.field, narrowed=refusal.row or 0)
                self._show()
        self.entry.error.tell(reason)

    def as_text(self) -> str:
        return "\n".join(f"{self._place(*place)}: {text}" for place, text in self.steps.items() if text.strip())

    def _place(self, street: str, seat: int) -> str:
        return f"{street_title(street)}, {seat_name(seat)}"

    def _show(self) -> None:
        self.players.set(str(self.seat))
        self.streets.set(self.street)
        self.line.set(self.steps.get((self.street, self.seat), ""))
