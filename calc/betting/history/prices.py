"""Cells of odds as small codes. A file repeats a few hundred prices, so each text is read once."""

import math
import re
from array import array

import numpy as np
from numpy.typing import NDArray

from calc.betting.odds import SIGNS, odds_if_any
from calc.betting.roots import Floats
from calc.message import Message
from calc.numbers import plain

Codes = NDArray[np.int32]

BLANK = 0
MISSING = ("-", "--", "na", "n/a", "nan", "null", "none")

_PLAIN_DECIMAL = re.compile(r"[0-9]{1,9}[.,][0-9]{1,20}")
_FROM_100 = re.compile(r"[1-9][0-9]{2,}(?:[.,][0-9]+)?")


def filled_text(cell: str) -> str:
    """A cell's text, or nothing if it only says that it has none.

    >>> [filled_text(cell) for cell in (" 2.5", "–", "Na", "#N/A")]
    ['2.5', '', '', '#N/A']
    """
    text = plain(cell)
    return "" if text.lower() in MISSING else text


class PriceCodes(dict[str, int]):
    """The code of each text. A text that is blank or no price has the odds `nan`.

    >>> prices = PriceCodes()
    >>> prices.odds(np.array([prices[text] for text in ("2,5", "3/2", " ", "0")])).tolist()
    [2.5, 2.5, nan, nan]
    """

    def __init__(self) -> None:
        super().__init__()
        self.texts = [""]
        self._odds = array("d", [math.nan])
        self._signed = bytearray(1)

    def __missing__(self, cell: str) -> int:
        text = filled_text(cell)
        self[cell] = self._add(cell.strip(), _decimal_odds(text)) if text else BLANK
        return self[cell]

    def _add(self, text: str, odds: float) -> int:
        self.texts.append(text)
        self._odds.append(odds if odds > 1 else math.nan)
        self._signed.append(odds > 1 and plain(text).startswith(SIGNS))
        return len(self.texts) - 1

    def odds(self, codes: Codes) -> Floats:
        return np.frombuffer(self._odds)[codes]

    def with_lost_signs(self, codes: Codes) -> Codes:
        """For all the cells of one book. A spreadsheet keeps the minus of American odds, but drops every plus.

        In a book that does write the plus, `150` may have lost either sign, so it is no price.
        """
        if not np.frombuffer(self._signed, bool)[codes].any():
            return codes
        distinct, places = np.unique(codes, return_inverse=True)
        texts = [plain(self.texts[code]) for code in distinct]
        writes_plus = any(text.startswith("+") for text in texts)
        for place, text in enumerate(texts):
            if _FROM_100.fullmatch(text):
                distinct[place] = self._add(text, math.nan) if writes_plus else self["+" + text]
        return distinct[places].reshape(codes.shape)


def price_fault(text: str) -> Message:
    """Why a cell of a book is no price."""
    if _FROM_100.fullmatch(text) and _decimal_odds(text) > 1:
        return Message("No + or −, among American odds")
    return Message("Not odds like {example:fixed}, 3/2 or +150", example=2.5)


def _decimal_odds(text: str) -> float:
    if _PLAIN_DECIMAL.fullmatch(text):  # Computed odds all differ, and fractions would be ten times slower.
        return float(text.replace(",", "."))
    return float(odds_if_any(text) or math.nan)
