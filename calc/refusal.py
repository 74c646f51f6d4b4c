"""Why a question gets no answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import ParamSpec, TypeVar

from calc.message import Message

P = ParamSpec("P")
T = TypeVar("T")


class Code(StrEnum):
    INCOMPLETE = "incomplete"
    """Something is missing, rather than wrong."""
    UNREADABLE = "unreadable"
    OUT_OF_RANGE = "out-of-range"
    LIMIT = "limit"
    IMPOSSIBLE = "impossible"
    DUPLICATE = "duplicate"
    UNKNOWN = "unknown"
    UNWRITABLE = "unwritable"


class Refusal(Exception):
    """A cause, in a sentence that says what to type instead, and the field (and row, from 0) to blame."""

    def __init__(self, code: Code, reason: Message, field: str | None = None, row: int | None = None) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason
        self.field = field
        self.row = row

    @property
    def message(self) -> str:
        return str(self.reason)

    def __str__(self) -> str:
        return self.message


def if_readable(read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    """What `read` makes of a text, or None if it refuses it."""
    try:
        return read(*args, **kwargs)
    except Refusal:
        return None


@contextmanager
def blaming(field: str, row: int | None = None) -> Iterator[None]:
    """Lay any refusal from inside on this field, unless it has one already."""
    try:
        yield
    except Refusal as refusal:
        if refusal.field is None:
            refusal.field, refusal.row = field, row
        raise


@contextmanager
def unreadable_as(reason: Message) -> Iterator[None]:
    """Where a part of a text cannot be read, give this reason, which says what form the whole should have."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code == Code.UNREADABLE:
            raise Refusal(Code.UNREADABLE, reason) from None
        raise
