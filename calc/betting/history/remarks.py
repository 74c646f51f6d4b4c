"""All that was not read as it stands, so that nothing is dropped silently."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from calc.message import Joined, Message

MOST_NAMED = 10


@dataclass(frozen=True, slots=True)
class Skipped:
    """A cell of a match that cannot be used. `file` also names the sheet of a workbook that has several."""

    row: int
    column: str
    text: str
    file: str
    reason: Message


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A row under the header that holds something, but no match."""

    row: int
    text: str
    file: str
    reason: Message


@dataclass
class Remarks:
    skipped: list[Skipped] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def first_few(names: Iterable[str]) -> Joined:
    """The rows or columns that a note is about, with a mark if there are more."""
    first = tuple(islice(names, MOST_NAMED + 1))
    return Joined(first if len(first) <= MOST_NAMED else (*first[:-1], "…"))
