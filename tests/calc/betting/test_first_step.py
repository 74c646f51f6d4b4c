"""Opening a link runs a topic's first step, which must find what is wrong and leave the long work for later."""

import pytest

from calc import Refusal
from calc.answer import Progress
from calc.topics import read_link, solve


@pytest.mark.parametrize(
    ("link", "field"),
    [
        ("market?o=2&o=2&o2=2&o2=x", "o2"),
        ("market?o=2&o=", "o"),
        ("market?o=2&o=2&p=60&p=60", "p"),
        ("market?o=2&o=2&share=2", "share"),
        ("market?o=1.15&o=5&o=10&o=25&method=additive", "method"),
        ("arbitrage?o=2&o=2&total=1&commission=1&commission=2&commission=3", "commission"),
        ("icm?stack=1&stack=2&prize=1&caller=3&shover=1", "caller"),
    ],
)
def test_a_refusal_comes_in_the_first_step(link, field):
    with pytest.raises(Refusal) as refusal:
        next(solve(read_link(link)))
    assert refusal.value.field == field


@pytest.mark.parametrize("link", ["arbitrage?o=2.1&o=2.1&total=100&step=1", "icm?stack=1&stack=2&prize=1"])
def test_the_first_step_only_reads(link):
    assert next(solve(read_link(link))) == Progress(0)
