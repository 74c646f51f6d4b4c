"""Reading a question's fields into typed values, so that each refusal blames the right one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from calc.answer import Answer
from calc.message import N_, Joined, Message
from calc.numbers import plain
from calc.question import Question, Values
from calc.refusal import Code, Refusal, blaming

T = TypeVar("T")
FILE_FIELD = "file"
D = TypeVar("D")
Reader = Callable[[str], T]


class Form:
    """A `prompt` is the template that asks for a missing field; in a list it may use `{row}`, counted from 1."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self._texts: dict[str, list[str]] = {}
        for name, text in question.fields:
            self._texts.setdefault(name, []).append(plain(text))

    def texts(self, name: str) -> list[str]:
        return list(self._texts.get(name, ()))

    def text(self, name: str) -> str:
        return next(filter(None, self._texts.get(name, ())), "")

    def given(self, name: str) -> bool:
        return bool(self.text(name))

    def optional(self, name: str, read: Reader[T]) -> T | None:
        text = self.text(name)
        return _read_blaming(read, text, name) if text else None

    def default(self, name: str, read: Reader[T], default: D) -> T | D:
        value = self.optional(name, read)
        return default if value is None else value

    def required(self, name: str, read: Reader[T], prompt: str) -> T:
        value = self.optional(name, read)
        if value is None:
            raise Refusal(Code.INCOMPLETE, Message(prompt), name)
        return value

    def cells(self, name: str, read: Reader[T], least: int = 0) -> list[T | None]:
        """A list of at least `least` cells, with None for each blank one."""
        values = [_read_blaming(read, text, name, row) if text else None for row, text in enumerate(self.texts(name))]
        return values + [None] * (least - len(values))

    def filled(self, name: str, read: Reader[T], prompt: str, least: int = 1) -> list[T]:
        """A list of at least `least` cells, none of them blank. What is wrong comes before what is missing."""
        return without_blanks(self.cells(name, read, least), name, prompt)

    def limit(self, name: str, most: int, template: str) -> None:
        """Refuse a list of over `most` cells before reading any. The template may use `{most}` and `{count}`."""
        count = len(self.texts(name))
        if count > most:
            raise Refusal(Code.LIMIT, Message(template, most=most, count=count), name, most)

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        return self.default(name, lambda text: read_choice(text, options), default)

    def stated(self, name: str, options: Collection[str], otherwise: str) -> str:
        """As `choice`, but it refuses nothing, so that a panel can follow a question that is wrong."""
        said = self.text(name).lower()
        return said if said in options else otherwise

    def flag(self, name: str) -> bool:
        return self.choice(name, ("yes", "no"), "no") == "yes"


def _read_blaming(read: Reader[T], text: str, name: str, row: int | None = None) -> T:
    try:
        return read(text)
    except Refusal:
        with blaming(name, row):  # Only now, since entering it takes longer than reading most texts.
            raise


def without_blanks(cells: Sequence[T | None], name: str, prompt: str) -> list[T]:
    """A field's cells, once none is blank. The first blank one is asked for."""
    if None in cells:
        row = cells.index(None)
        raise Refusal(Code.INCOMPLETE, Message(prompt, row=row + 1), name, row)
    return [cell for cell in cells if cell is not None]


def read_choice(text: str, options: Collection[str]) -> str:
    if text.lower() not in options:
        template = N_("{text:quoted} is not one of the choices: {options}.")
        raise Refusal(Code.UNKNOWN, Message(template, text=text, options=Joined(tuple(options))))
    return text.lower()


@dataclass(frozen=True)
class Topic(Generic[T]):
    """A calculator. `read` turns its fields into values, quickly, or refuses them; `solve` may take its time."""

    read: Callable[[Form], T]
    solve: Callable[[T], Answer]
    single: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    """Those of the files that it reads. Their paths go in its list `FILE_FIELD`."""
    private: tuple[str, ...] = ()
    """The fields that may hold people's names."""
    recognises: Callable[[Path], bool] | None = None
    """Tells its own files and folders by their content. It is asked before any suffix decides."""
    pasted: Callable[[str], Values | None] = lambda text: None
    """The fields of the question that some pasted text asks, if that text is of this topic's kind."""
