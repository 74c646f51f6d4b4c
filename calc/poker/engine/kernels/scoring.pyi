import numpy as np
from numpy.typing import NDArray

TYPE_SHIFT: int

class Scorer:
    def __init__(
        self,
        highs: NDArray[np.uint16],
        flushes: NDArray[np.uint16],
        lows: NDArray[np.uint16] | None,
        hole_cards: int,
        lowest_rank: int,
    ) -> None: ...
    def score(self, holes: NDArray[np.uint8], boards: NDArray[np.uint8], low: bool) -> NDArray[np.uint16]: ...
