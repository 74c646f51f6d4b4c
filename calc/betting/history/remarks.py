"""All that was not read as it stands, so that nothing is dropped silently."""

from dataclasses import dataclass, field

from calc.message import Message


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
