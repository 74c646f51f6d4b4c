"""The tick boxes that bring out what a plain parlay does without."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from calc import Question
from calc.message import N_
from desktop.text.wording import tr
from desktop.widgets.basics import grid_layout

IN_A_ROW = 2


@dataclass(frozen=True)
class Extra:
    """It is ticked while one of its `own` fields is in use, and `also` shows those of other extras."""

    title: str
    own: tuple[str, ...]
    also: tuple[str, ...] = ()


EXTRAS = {
    "results": Extra(N_("Results of the legs"), ("result",)),
    "value": Extra(N_("Chances, to see its value"), ("against", "p")),
    "each_way": Extra(N_("Each-way"), ("each_way", "to_place")),
    "cash_out": Extra(N_("A cash-out offer"), ("cash_out", "now"), ("result", "against", "p")),
    "deductions": Extra(N_("Rule 4 and dead heats"), ("rule4", "dead_heat"), ("result",)),
    "boost": Extra(N_("Boosted odds"), ("offered", "boost")),
    "margin": Extra(N_("The bookmaker’s margin"), ("margin",)),
}


class Extras(QWidget):
    """No field that is in use is ever out of view, so taking a tick away also empties its fields."""

    def __init__(self, ticked: set[str], toggled: Callable[[str, bool], None]) -> None:
        super().__init__()
        self.ticked, self.toggled = ticked, toggled
        grid = grid_layout(6, 4, on=self)
        self.boxes = {key: QCheckBox(tr(extra.title)) for key, extra in EXTRAS.items()}
        for place, (key, box) in enumerate(self.boxes.items()):
            box.clicked.connect(partial(self._toggle, key))
            grid.addWidget(box, *divmod(place, IN_A_ROW))

    def fields_shown(self, question: Question) -> set[str]:
        """Tick what the question uses. A tick stays when its fields are emptied, so that none vanishes mid-edit."""
        self.ticked.discard("each_way")  # This one decides the answer, so only the question holds it.
        self.ticked |= {key for key, extra in EXTRAS.items() if any(map(question.text, extra.own))}
        shown = {name for key in self.ticked for name in (*EXTRAS[key].own, *EXTRAS[key].also)}
        for key, box in self.boxes.items():
            box.setChecked(shown.issuperset(EXTRAS[key].own))
            box.setEnabled(key in self.ticked or not box.isChecked())  # Another tick needs it.
        return shown

    def _toggle(self, key: str) -> None:
        self.ticked ^= {key}
        self.toggled(key, key in self.ticked)
