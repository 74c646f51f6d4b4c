"""The price: the pot, and the bet that the chosen player faces or makes."""

from typing import Any

from PySide6.QtWidgets import QWidget

from calc import Question, Refusal
from calc.poker.study.price import BET_FIELDS, CALL_FIELDS
from desktop.text.wording import tr
from desktop.theme import px
from desktop.widgets.basics import Label, row
from desktop.widgets.fields import AmountField, ComboBox, Field, FlagField, TextField

CALL, BET = "call", "bet"
OWN_FIELDS = {CALL: CALL_FIELDS, BET: BET_FIELDS}


class _ActionField(Field):
    """The amounts of the other action leave the question, and come back with it."""

    def __init__(self, kept: dict[str, Any]) -> None:
        super().__init__(tr("Decision"))
        self.kept, self.question = kept, Question("")
        self.box = ComboBox({CALL: tr("Call?"), BET: tr("Bet?")}, self.label)
        self.box.setToolTip(tr("Whether the chosen player faces a bet, or thinks of making one"))
        self.box.activated.connect(self._choose)
        row(self.box, on=self)

    @property
    def key(self) -> str:
        return str(self.kept.get("action", CALL))

    def display(self, question: Question) -> None:
        self.question = question
        typed = [action for action, names in OWN_FIELDS.items() if any(map(question.text, names))]
        if typed and self.key not in typed:
            self.kept["action"] = typed[0]
        self.box.set(self.key)

    def start(self, question: Question) -> None:
        """A question that opens with a pot and nothing to call, as a hand does at a check, is about a bet."""
        if question.text("pot") and not any(map(question.text, (*CALL_FIELDS, "chips"))):
            self.kept["action"] = BET
        self.display(question)

    def refuse(self, refusal: Refusal | None) -> None:
        """It has no field of its own to be blamed for."""

    def as_text(self) -> str:
        return ""

    def _choose(self) -> None:
        if self.box.currentData() != self.key:
            set_aside = self.kept.setdefault("other action", {})
            leaving = {name: self.question.text(name) for name in ("pot", "all_in", *OWN_FIELDS[self.key])}
            values = dict.fromkeys(leaving, "") | set_aside.pop(self.box.currentData(), {})
            set_aside[self.key] = leaving
            self.kept["action"] = self.box.currentData()
            self.replaced.emit(values)


class PriceRow(QWidget):
    """`risk` is for few people, and the panel places it."""

    def __init__(self, kept: dict[str, Any]) -> None:
        super().__init__()
        self.action = _ActionField(kept)
        self.pot = AmountField(tr("Pot"), "pot", width=None)
        self.call = AmountField(tr("To call"), "call", width=None)
        self.stack = AmountField(tr("Stack"), "stack", width=None)
        self.bet = AmountField(tr("To bet"), "bet", width=None)
        self.folds = TextField(tr("Folds"), "folds", "40%", width=None)
        self.all_in = FlagField(tr("All-in"), "all_in")
        self.risk = AmountField(tr("If it was a raise, the chips just added"), "risk", tr("The call"))
        self.risk.unfolds = False  # The working shows it, and it decides no verdict.
        self.stack.setToolTip(tr("Optional. A stack shorter than the call plays for less of the pot."))
        self.bet.setToolTip(tr("An amount, or a part of the pot, such as 75%"))
        self.folds.setToolTip(tr("How often the opponent folds, or the hands that do, such as: worse than top pair"))
        self.all_in.setToolTip(tr("All-in: no more betting"))
        parts = row(self.action, gap=5, on=self)
        self._labels: dict[Field, Label] = {}
        for field in (self.pot, self.call, self.stack, self.bet, self.folds):
            self._labels[field] = Label(field.label, wrap=False)
            parts.addWidget(self._labels[field])
            parts.addWidget(field, 4 if field is self.folds else 3)
            field.line.setMinimumWidth(px(48))
        parts.addWidget(self.all_in)

    def follow(self) -> None:
        calling = self.action.key == CALL
        for field, label in self._labels.items():
            for widget in (field, label):
                widget.setVisible(field is self.pot or field.names[0] in OWN_FIELDS[self.action.key])
        self.pot.line.setPlaceholderText(tr("with bet") if calling else tr("before bet"))
        self.pot.setToolTip(tr("Pot, including the bet") if calling else tr("The pot before the bet"))
