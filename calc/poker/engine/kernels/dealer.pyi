from collections.abc import Sequence

from calc.poker.engine.kernels.crowd import Crowd
from calc.poker.engine.kernels.scoring import Scorer
from calc.poker.engine.kernels.tally import Kernel, Tally
from calc.poker.engine.piles import Pile

BOARD_SEAT: int

class Dealer(Kernel):
    crowd: Crowd | None
    def __init__(self, scorer: Scorer, ranges: Sequence[Pile], parts: Sequence[tuple[Pile, int]]) -> None: ...
    @property
    def attempts_a_deal(self) -> float: ...
    def run(self, seed: int, start: int, stop: int, tally: Tally) -> None: ...
