"""A question in words."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Asked:
    """`name` is short, to save it under. `text` is all that a pupil needs. Both are empty if a panel has no words."""

    name: str = ""
    text: str = ""


@dataclass(frozen=True)
class Task:
    """On a worksheet. `given` is what was typed in the panel, for a question that has no sentence of its own."""

    text: str
    answer: str
    working: Sequence[str]
    given: str = ""
