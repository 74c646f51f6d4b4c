"""A panel in words, for Copy answer, pictures and worksheets."""

from collections.abc import Collection, Iterator

from PySide6.QtWidgets import QWidget

from calc import Question
from calc.version import VERSION
from desktop.state.saved import Saved
from desktop.tabs import TAB_OF
from desktop.text.asked import Asked, Task
from desktop.text.search import panel_title, summary
from desktop.text.wording import tr
from desktop.widgets.basics import descendants, in_reading_order
from desktop.widgets.fields import Field
from desktop.widgets.figures import Headline
from desktop.widgets.fold import Fold


def title(topic: str) -> str:
    titles = dict.fromkeys((tr(TAB_OF[topic].title), panel_title(topic)))
    return " · ".join((f"Oddsmith {VERSION}", *titles))


def fields_text(holder: QWidget, question: Question, leaving_out: Collection[str]) -> str:
    fields = (field for field in _told_fields(holder, question) if set(leaving_out).isdisjoint(field.names))
    return "\n".join(filter(None, (field.as_text() for field in fields)))


def without_tabs(text: str) -> str:
    """For print, where a table's cells run on in one line."""
    return text.replace("\t", "  ·  ")


def headline_text(view: QWidget) -> str:
    return next((each.as_text() for each in descendants(view, Headline) if each.isVisibleTo(view)), "")


def task(saved: Saved, asked: Asked, typed: str, answer: str, working: str) -> Task:
    """The question's note asks it, if it has one. What was `typed` is given only where nothing else words it."""
    own_name = "" if saved.name in (asked.name, summary(saved.question)) else saved.name
    text = saved.note or f"{own_name}\n{asked.text}".strip() or panel_title(saved.topic)
    return Task(text, answer, working.splitlines(), "" if saved.note or asked.text else without_tabs(typed))


def _told_fields(holder: QWidget, question: Question) -> Iterator[Field]:
    """Those in view, and those of a closed fold that holds a part of the question."""
    if isinstance(holder, Field):
        yield holder
        return
    for part in in_reading_order(holder, lambda each: isinstance(each, Field | Fold)):
        if not isinstance(part, Fold):
            yield from _told_fields(part, question)
        elif part.is_open or any(field.wants_unfolding(question) for field in descendants(part, Field)):
            yield from _told_fields(part.content, question)
