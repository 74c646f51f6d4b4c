"""An invented season, to show what a file of real odds would give."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

SEED = 2
TEAMS = (
    *("Alder", "Aspen", "Beech", "Birch", "Cedar", "Cherry", "Elm", "Fir", "Hazel", "Holly"),
    *("Juniper", "Larch", "Lime", "Maple", "Oak", "Pine", "Rowan", "Spruce", "Willow", "Yew"),
)
MARGINS = {"Amber": 0.028, "Cobalt": 0.048, "Indigo": 0.061, "Jade": 0.074, "Ochre": 0.095}
FIRST_DAY = date(2024, 8, 17)


def season_text(matches: int = 380, seed: int = SEED, best_prices: bool = True) -> str:
    """A CSV file of a league in which all meet home and away, for as many weeks as it takes.

    Only `random()` is drawn, whose stream for a seed is the same in every version of Python.

    >>> season_text(1).splitlines()[0][:42]
    'Date,HomeTeam,AwayTeam,FTR,AmberH,AmberD,A'
    """
    draw = random.Random(seed).random
    strengths = [0.25 + 2.6 * draw() ** 2 for _ in TEAMS]
    books = [*MARGINS, "Max", "Avg"] if best_prices else list(MARGINS)
    lines = [["Date", "HomeTeam", "AwayTeam", "FTR", *(book + mark for book in books for mark in "HDA")]]
    for _, (week, home, away) in zip(range(matches), _fixtures(), strict=False):
        weights = [1.45 * strengths[home], 0.88 * (strengths[home] * strengths[away]) ** 0.5, strengths[away]]
        chances = [weight / sum(weights) for weight in weights]
        luck = draw()
        result = "HDA"[(luck > chances[0]) + (luck > chances[0] + chances[1])]
        drift = 1.08 - 0.16 * (week % 38) / 38
        prices = [_prices(chances, margin * drift, [draw() for _ in chances]) for margin in MARGINS.values()]
        if best_prices:
            outcomes = list(zip(*prices, strict=True))
            prices += [[max(odds) for odds in outcomes], [sum(odds) / len(odds) for odds in outcomes]]
        day = FIRST_DAY + timedelta(weeks=week)
        odds = (f"{price:.2f}" for book in prices for price in book)
        lines.append([day.isoformat(), TEAMS[home], TEAMS[away], result, *odds])
    return "".join(",".join(line) + "\n" for line in lines)


def _fixtures() -> Iterator[tuple[int, int, int]]:
    """Week, home and away, without end: one team stays while the others turn round it."""
    order, week = list(range(len(TEAMS))), 0
    while True:
        for place in range(len(TEAMS) // 2):
            pair = order[place], order[-1 - place]
            yield (week, *pair) if week % 2 else (week, pair[1], pair[0])
        order.insert(1, order.pop())
        week += 1


def _prices(chances: list[float], margin: float, noise: list[float]) -> list[float]:
    """Half of the margin is spread evenly, so that long shots bear more of it, as they do at real bookmakers."""
    opinion = [chance * (0.96 + 0.08 * jolt) for chance, jolt in zip(chances, noise, strict=True)]
    return [1 / (chance / sum(opinion) * (1 + margin / 2) + margin / 6) for chance in opinion]
