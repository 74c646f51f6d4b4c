"""The chance that a hand holds so many cards of each of some groups."""

from calc.cards.draw.topic import TOPIC

__all__ = ["TOPIC"]
