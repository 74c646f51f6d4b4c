"""A panel's Save, and its way back to earlier questions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from desktop.state.desk import Desk
from desktop.state.saved import Saved
from desktop.text.search import summary
from desktop.text.wording import tr
from desktop.widgets.basics import button, menu_button, menu_text, set_shown
from desktop.widgets.library import EntryDialog, name_of


class Keeping(QObject):
    def __init__(self, panel: QWidget, desk: Desk, topic: str, suggest_name: Callable[[], str]) -> None:
        super().__init__(panel)
        self.panel, self.desk, self.topic, self.suggest_name = panel, desk, topic, suggest_name
        self.save_button = button(tr("Save"), self.save)
        self.earlier_button, self.earlier_menu = menu_button(tr("Earlier"), self._list_earlier)
        self.earlier_button.setToolTip(tr("Unsaved questions that newer ones have replaced"))
        desk.opened.connect(self._offer_earlier)
        self._offer_earlier()

    def save(self) -> None:
        """An edited entry may be a correction or the next hand, so the user says which."""
        entry = self.desk.library_entry(self.topic)
        if entry and entry.question == self.desk.question(self.topic):
            self.desk.tell(tr("{name:quoted} is saved in the library.", name=name_of(entry)))
        else:
            self.save_as(replacing=entry)

    def save_as(self, replacing: Saved | None = None) -> None:
        desk = self.desk
        latest = next(reversed(desk.library.entries().values()), Saved(""))
        origin = desk.origins.get(self.topic) or Saved("")
        folder = origin.folder if origin.name or latest.topic == "range" else latest.folder
        named = Saved("") if replacing else origin.unfiled()
        suggestion = replace(
            named, name=named.name or self.suggest_name(), link=desk.question(self.topic).link, folder=folder
        )
        dialog = EntryDialog(
            self.panel, tr("Save in the library"), desk.library, suggestion, self._store, replacing=replacing
        )
        if refusal := desk.inquiry(self.topic).refusal:
            dialog.error.set(tr("This question has no answer yet. {cause}", cause=refusal.reason))
        dialog.open()

    def _store(self, saved: Saved) -> None:
        question = self.desk.question(self.topic)
        saved = replace(saved, link=question.link)
        if saved.id:
            self.desk.library.update([saved])
        else:
            (saved,) = self.desk.library.add([saved])
        self.desk.put(question, saved)
        self.desk.tell(tr("{name:quoted} is saved in the library.", name=name_of(saved)))

    def _offer_earlier(self) -> None:
        set_shown(self.earlier_button, bool(self.desk.earlier[self.topic]))

    def _list_earlier(self) -> None:
        self.earlier_menu.clear()
        for question in self.desk.earlier[self.topic]:
            self.earlier_menu.addAction(menu_text(summary(question)), partial(self.desk.bring_back, question))
