from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from calc.poker.engine.piles import Pile

class Crowd:
    ceiling: float
    def __init__(self, piles: Sequence[Pile], leanings: Sequence[NDArray[np.float64]]) -> None: ...
    def trial_weights(self, seed: int, count: int) -> NDArray[np.float64]: ...
