"""Reading a text that may be unfinished or wrong, where it is for the topic to say so."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from calc import Refusal

P = ParamSpec("P")
T = TypeVar("T")


def if_readable(read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    """What `read` makes of a text, or None if it refuses it."""
    try:
        return read(*args, **kwargs)
    except Refusal:
        return None
