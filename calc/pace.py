"""Turning work of many small steps into progress about every 50 ms."""

from collections.abc import Callable, Generator
from contextlib import closing
from time import monotonic
from typing import TypeVar

from calc.answer import Progress, Work

S = TypeVar("S")
T = TypeVar("T")

PROGRESS_SECONDS = 0.05

Steps = Generator[float, None, T]
"""Work that yields how far it has come, from 0 to 1, after every step however small."""


def paced(steps: Generator[S, None, T], report: Callable[[S], Progress]) -> Work[T]:
    """Run the steps, and `report` what the latest one yielded whenever progress is due."""
    due = monotonic() + PROGRESS_SECONDS
    with closing(steps):
        while True:
            try:
                step = next(steps)
            except StopIteration as end:
                result: T = end.value
                return result
            if monotonic() >= due:
                yield report(step)
                due = monotonic() + PROGRESS_SECONDS


def stage(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """These steps as the part of a larger job that runs from `start` to `end`."""
    while True:
        try:
            done = next(steps)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield start + (end - start) * done
