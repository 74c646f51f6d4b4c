"""Saved questions in words, and finding things by their words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from calc import Question
from desktop.tabs import TITLES
from desktop.text.names import shortened
from desktop.text.wording import style

T = TypeVar("T")

LONGEST_SUMMARY = 70
SHORTEST_WORD, STEM = 4, 6
CLICKED = ("by", "method", "player", "use", "view", "event", "headline", "list", "show", "side", "spot")
"""Fields whose texts are keys, which the user never saw."""


def panel_title(topic: str) -> str:
    return style().translate(TITLES.get(topic, topic))


def summary(question: Question) -> str:
    """What was typed, to know a question by when it has no name."""
    typed = (
        " ".join(text.split()) for name, text in question.fields if name not in CLICKED and text not in ("", "yes")
    )
    return shortened(" · ".join(typed), LONGEST_SUMMARY)


def matching(items: Iterable[T], query: str, text_of: Callable[[T], str]) -> list[T]:
    """The items whose text holds every word of the query."""
    words = query.casefold().split()
    return [item for item in items if not words or all(map(text_of(item).casefold().__contains__, words))]


def nearest(items: Sequence[T], query: str, text_of: Callable[[T], str]) -> list[T]:
    """For a whole sentence: the items that share its word stems, a rare stem counting for more than a common one."""
    scores: defaultdict[int, float] = defaultdict(float)
    for stem in {word[:STEM] for word in query.split() if len(word) >= SHORTEST_WORD}:
        places = matching(range(len(items)), stem, lambda place: text_of(items[place]))
        for place in places:
            scores[place] += 1 / len(places)
    return [items[place] for place in sorted(scores, key=lambda place: (-scores[place], place))]
