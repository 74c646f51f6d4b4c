from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

def holding_of(cards: Iterable[int]) -> int: ...
def holdings_with(known: Sequence[int], unseen: Sequence[int], count: int) -> NDArray[np.uint64]: ...
