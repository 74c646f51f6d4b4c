"""A sentence with fields in it, in each language's own word order."""

from string import Formatter

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.text.wording import style
from desktop.widgets.basics import STRETCH, Label, row
from desktop.widgets.fields import Field


class Sentence(QWidget):
    """Each `{slot}` of the translated template is filled by its field. It takes one line, so keep it short."""

    def __init__(self, template: str, /, **fields: Field) -> None:
        super().__init__()
        parts: list[QWidget] = []
        for words, slot, *_ in Formatter().parse(style().translate(template)):
            if words.strip():
                parts.append(Label(words.strip(), wrap=False))
            if slot:
                parts.append(fields[slot])
        for part in parts:
            part.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for field in fields.values():
            field.error.beside = False  # There it would hide the rest of the sentence.
        row(*parts, STRETCH, gap=6, on=self)
