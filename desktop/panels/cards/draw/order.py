"""The group of each draw in turn."""

from calc import Question
from calc.cards.draw.in_order import MOST_IN_ORDER
from desktop.panels.cards.draw.titles import group_titles
from desktop.text.wording import tr
from desktop.widgets.basics import STRETCH, Label, button, column, grid_layout, row
from desktop.widgets.callout import Callout
from desktop.widgets.fields import ComboBox, Field

ACROSS = 3


class OrderField(Field):
    def __init__(self) -> None:
        super().__init__(tr("Cards in order"), "order")
        self.order: list[str] = []
        self.places: list[tuple[Label, ComboBox]] = []
        self.grid = grid_layout(6, 6)
        for place in range(ACROSS):
            self.grid.setColumnStretch(2 * place + 1, 1)
        self.more = button(tr("+ One more draw"), lambda: self._put([*self.order, *(self.order[-1:] or "1")]), "link")
        self.fewer = button(tr("− One draw fewer"), lambda: self._put(self.order[:-1]), "link")
        column(row(self.more, self.fewer, STRETCH), self.grid, gap=2, on=self)
        self.error = Callout(self)

    def display(self, question: Question) -> None:
        self.order = [text.strip() for text in question.texts("order")]
        while len(self.places) < min(len(self.order), MOST_IN_ORDER):
            self._add_place()
        options = {str(number): title for number, title in enumerate(group_titles(question), 1)}
        for place, (label, box) in enumerate(self.places):
            label.setVisible(place < len(self.order))
            box.setVisible(place < len(self.order))
            box.set_options(options)
            box.set("".join(self.order[place : place + 1]))
        self.more.setEnabled(len(self.order) < MOST_IN_ORDER)
        self.fewer.setEnabled(len(self.order) > 1)

    def as_text(self) -> str:
        return self.labelled("; ".join(box.currentText() for _, box in self.places[: len(self.order)]))

    def _add_place(self) -> None:
        line, place = divmod(len(self.places), ACROSS)
        title = tr("No. {number}", number=len(self.places) + 1)
        label, box = Label(title, wrap=False), ComboBox({}, title, letters=3)
        box.activated.connect(self._take_choice)
        self.grid.addWidget(label, line, 2 * place)
        self.grid.addWidget(box, line, 2 * place + 1)
        self.places.append((label, box))

    def _take_choice(self) -> None:
        self._put([box.currentData() or "" for _, box in self.places[: len(self.order)]])

    def _put(self, order: list[str]) -> None:
        self.replaced.emit({"order": order})
