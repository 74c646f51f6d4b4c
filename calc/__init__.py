"""Oddsmith's mathematics. `ask(link)` returns an answer or raises `Refusal`."""

from calc.question import Question
from calc.refusal import Refusal
from calc.topics import ask

__all__ = ["Question", "Refusal", "ask"]
