from collections.abc import Sequence

from calc.poker.engine.kernels.scoring import Scorer
from calc.poker.engine.kernels.tally import Kernel, Tally
from calc.poker.engine.piles import Pile, Renaming

class Matchups(Kernel):
    def __init__(
        self,
        scorer: Scorer,
        piles: Sequence[Pile],
        board: Sequence[int],
        free: Sequence[int],
        renamings: Sequence[Renaming],
        parts: int,
    ) -> None: ...
    def run(self, part: int, tally: Tally) -> None: ...
