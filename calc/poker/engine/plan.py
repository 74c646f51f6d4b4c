"""How an answer is to be worked out."""

import os
from dataclasses import dataclass, field
from enum import StrEnum

from calc.form import Form
from calc.numbers import read_whole
from calc.simulation import fresh_seed, read_seed, read_trials

PLAN_FIELDS = ("method", "trials", "seed", "threads")
CORES = os.cpu_count() or 1


class Method(StrEnum):
    AUTO = "auto"
    EXACT = "exact"
    SIMULATE = "simulate"


@dataclass(frozen=True)
class Plan:
    """With `trials`, `AUTO` simulates that many deals.

    Without, it is exact where the size of the work says that one core needs at most `exact_seconds`; else it simulates
    until every player's standard error is under `error`, or for `simulate_seconds`.
    """

    method: Method = Method.AUTO
    trials: int | None = None
    seed: int = field(default_factory=fresh_seed)
    threads: int = CORES
    exact_seconds: float = 2.0
    simulate_seconds: float = 5.0
    error: float = 1e-4


def read_plan(form: Form) -> Plan:
    method = Method(form.choice("method", tuple(Method), Method.AUTO))
    threads = form.default("threads", lambda text: read_whole(text, 1), CORES)
    return Plan(method, read_trials(form), read_seed(form), min(threads, CORES))
