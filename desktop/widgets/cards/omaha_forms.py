"""What stands in the grid's place for an Omaha range: how it was read, a few of its hands, and forms to click."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from calc.message import N_
from calc.poker.omaha.range import OmahaRange
from desktop.text.wording import tr
from desktop.widgets.basics import SMALL, STRETCH, Label, button, column, heading, row
from desktop.widgets.cards.card_entry import CardRow

FORMS = {
    "AAxx": N_("A pair of aces"),
    "AA:ss": N_("Aces, two spades"),
    "QQ+": N_("Queens or better"),
    "RROO": N_("Two pairs"),
    "AKQJ-8765": N_("Rundowns"),
    "JT98ds": N_("Double-suited JT98"),
    "15%": N_("The best hands"),
    "30%!AA": N_("Good hands, no AA"),
}
FORMS_DOWN = 4
CARDS_ACROSS = 12
FEWEST_LINES, MOST_LINES = 3, 7


class OmahaForms(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.reading = Label()
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Its height follows the room and not the text, so that no form moves. The tooltip has what is cut off.
        self.reading.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.reading.setMinimumHeight(FEWEST_LINES * self.reading.fontMetrics().lineSpacing())
        self.reading.setMaximumHeight(MOST_LINES * self.reading.fontMetrics().lineSpacing())
        self.samples = [CardRow() for _ in range(CARDS_ACROSS // 4)]
        self.buttons = {text: button(text, partial(self.chosen.emit, text), "link") for text in FORMS}
        forms = QGridLayout()
        forms.setVerticalSpacing(0)
        for place, (text, link) in enumerate(self.buttons.items()):
            link.setProperty("small", True)
            link.setAccessibleDescription(tr(FORMS[text]))
            side, line = divmod(place, FORMS_DOWN)
            forms.addWidget(link, line, 2 * side)
            forms.addWidget(Label(tr(FORMS[text]), "muted", SMALL), line, 2 * side + 1)
            forms.setColumnStretch(2 * side + 1, 1)
        signs = Label(tr("A comma means “or”, a colon “and”, and ! “not”, as in (AA,KK):$ds"), "muted", SMALL)
        self.such_as = Label(role="muted", wrap=False)
        samples = row(self.such_as, *self.samples, STRETCH, gap=14)
        column(samples, self.reading, heading(tr("Common forms")), forms, signs, STRETCH, gap=6, on=self).setStretch(
            1, 1000
        )

    def set(self, reading: str, hands: OmahaRange | None) -> None:
        """`hands` are those that can still be dealt."""
        self.reading.set(reading or tr("Type a range, or click a form below."), "" if reading else "muted")
        self.reading.setToolTip(reading and f"<p>{escape(reading)}</p>")
        shown = list(hands.samples(CARDS_ACROSS // hands.size)) if hands else []
        self.such_as.set(tr("Such as") if shown else "")
        for sample in self.samples:
            sample.set(shown.pop(0) if shown else ())
