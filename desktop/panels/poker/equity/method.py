"""How the answer is worked out: the method, and a simulation's trials and seed."""

from typing import Any

from PySide6.QtWidgets import QWidget

from calc import Question
from calc.poker.engine.plan import Method
from calc.question import Values
from calc.simulation import DEFAULT_TRIALS
from desktop.text.wording import style, tr
from desktop.widgets.basics import Label, row
from desktop.widgets.fields import ChoiceField, TextField

AUTO, EXACT, SIMULATE = Method
RUN_FIELDS = ("trials", "seed")


class MethodField(ChoiceField):
    """Trials and seed leave the question with Simulate, and come back with it."""

    def __init__(self, kept: dict[str, Any]) -> None:
        super().__init__(tr("Method"), "method", {AUTO: tr("Automatic"), EXACT: tr("Exact"), SIMULATE: tr("Simulate")})
        self.kept = kept

    def chosen_in(self, question: Question) -> str:
        chosen = super().chosen_in(question) or AUTO
        return SIMULATE if chosen == AUTO and question.text("trials").strip() else chosen

    def display(self, question: Question) -> None:
        super().display(question)
        if self.key == SIMULATE or any(map(question.text, RUN_FIELDS)):
            self.kept["run"] = {name: question.text(name) for name in RUN_FIELDS}

    def values(self) -> Values:
        if self.key == SIMULATE:
            return {"method": SIMULATE, **self.kept.get("run", {})}
        return {"method": EXACT if self.key == EXACT else "", **dict.fromkeys(RUN_FIELDS, "")}


class _RunField(TextField):
    """Typing in it asks for a simulation, which must not end when it is rubbed out to type something else."""

    def values(self) -> Values:
        return {**super().values(), "method": SIMULATE}


class MethodRow(QWidget):
    def __init__(self, kept: dict[str, Any]) -> None:
        super().__init__()
        self.method = MethodField(kept)
        self.trials = _RunField(tr("Deals"), "trials", style().number(DEFAULT_TRIALS), width=None)
        self.seed = _RunField(tr("Seed"), "seed", tr("Random"), width=None)
        self.seed.setToolTip(tr("The same seed gives the same run again. Without one, each run is new."))
        parts = row(self.method, on=self)
        for field in (self.trials, self.seed):
            parts.addWidget(Label(field.label, wrap=False))
            parts.addWidget(field, 1)
