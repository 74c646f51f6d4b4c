"""Reading a range, as people type it and as other programs write it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from calc.cards.card import Cards, read_cards, with_suit_letters
from calc.message import N_, Message
from calc.numbers import MOST_DIGITS, plain, read_decimal
from calc.poker.game import Game
from calc.poker.ranges.entries import NUMBER, entry_combos, is_read_differently, not_understood
from calc.poker.ranges.range import COMBOS, Range
from calc.poker.ranges.spelling import write_range
from calc.refusal import Code, Refusal

_FILLER = re.compile(r" (?=[:@%+-])|(?<=[:@-]) |\b[Tt]opp? ?(?=[0-9.,]+ ?%)")
_TOKEN = re.compile(r"!|\[[^\[\]]*\]|\[?[^ ,;!\[]+|\[")
_TAG = re.compile(r"\[ ?(/?) ?([0-9]+(?:[.,][0-9]+)?)%? ?\]")
_PREFIXED = re.compile(r"([0-9]+(?:\.[0-9]+)?)%?:(?![0-9]*\.|[01]$|100$)([^:@]+)")
_WEIGHTED = re.compile(r"([^:@]+)([:@])([0-9.]+)(%?)")
_TWO_CARDS = re.compile(r"(\W*\w\w?[shdc]){2}\W*", re.IGNORECASE)
_NUMBER = re.compile(NUMBER)
_COMMA_AND_DIGITS = re.compile(r",([0-9]+)(%|(?=[ ,;!\[]|$))")
_SHARE_SO_FAR = re.compile(r"(?:[0-9.]+%-)?[0-9]+")
_COMMA_IN_PREFIX = re.compile(r"(?:[^:]*[ ,;])?([0-9]{1,2},[0-9]:)")
# Before its braces, a line of Equilab's saved ranges has dots and a name, and a line of results a seat and figures.
_BRACED = re.compile(r"((?:\.|utg|[em]p|[lh]j|co|bu|btn|[sb]b|hand )[^{}]*)?\{([^{}]*)\}", re.IGNORECASE)

MOST_READINGS = 3
OVERWEIGHT = N_("{text:quoted} has a weight over 100%. Type one from 0% to 100%.")


class _Weight(NamedTuple):
    """A number as typed. One that is not marked as a `percentage` may still turn out to be one."""

    number: str
    percentage: bool
    token: str = ""


_WHOLE, _NONE = _Weight("100", True), _Weight("0", True)


def read_range(text: str, game: Game) -> Range:
    """Where entries overlap, the last wins. Nothing is dropped: what is not understood is refused.

    >>> from calc.poker.game import HOLDEM
    >>> [read_range(text, HOLDEM).combos for text in ("QQ+,AKs", "AA,[50]KK[/50]", "TT+!AA", "A♠ K♥")]
    [22.0, 9.0, 24.0, 1.0]
    """
    if game.omaha:
        raise Refusal(Code.IMPOSSIBLE, Message("This is for two-card hands. Choose Hold’em or short deck."))
    text = " ".join(plain(text).split())
    cards = _cards_alone(text)
    if len(cards) == 2:
        return Range.of_hand(game.check(cards))
    try:
        return _read_entries(text, game)
    except Refusal as refusal:
        if cards and refusal.code == Code.UNREADABLE:
            raise _not_two(game.check(cards), text) from None
        raise


def doubtful_readings(text: str, game: Game) -> tuple[Message, ...]:
    """How the first few entries that could be meant otherwise were read. Nothing for a text that is refused.

    >>> from calc.poker.game import HOLDEM
    >>> [str(reading) for reading in doubtful_readings("QQ+,JTs+", HOLDEM)]
    ['JTs+ is read as AKs, KQs, QJs, JTs.']
    """
    try:
        read_range(text, game)
        entries = dict.fromkeys(_entries(" ".join(plain(text).split())))
        doubtful = [hands for hands in dict.fromkeys(hands for hands, _ in entries) if is_read_differently(hands)]
    except Refusal:
        return ()
    readings = []
    if _are_percentages(weight for _, weight in entries):
        small = (weight for _, weight in entries if not weight.percentage and 0 < float(weight.number) <= 1)
        if weight := next(small, None):
            template = N_("{entry} is read as {share:percent}, since other weights here are over 1.")
            readings.append(Message(template, entry=weight.token, share=_share(weight, percentages=True)))
    for hands in doubtful[:MOST_READINGS]:
        named = write_range(_read_entries(hands, game), game).replace(",", ", ")
        readings.append(Message("{entry} is read as {hands}.", entry=hands, hands=named))
    return tuple(readings)


def _cards_alone(text: str) -> Cards:
    """The cards of a text that is nothing but a few cards."""
    try:
        return read_cards(text)
    except Refusal as refusal:
        # Among several hands a card may come twice, but not within one.
        if refusal.code == Code.DUPLICATE and _TWO_CARDS.fullmatch(with_suit_letters(text)):
            raise
        return ()


def _read_entries(text: str, game: Game) -> Range:
    # Only an entry's last mention counts, so a long text costs little more than its distinct entries.
    latest: dict[str, _Weight] = {}
    typed: dict[_Weight, None] = {}
    for hands, weight in _entries(text):
        latest.pop(hands, None)
        latest[hands], typed[weight] = weight, None
    if not latest:
        raise Refusal(Code.INCOMPLETE, Message("Type a hand or a range, as in AsKh or TT+,AQs+."))
    percentages = _are_percentages(typed)
    shares = {weight: _share(weight, percentages) for weight in typed}
    weights = np.zeros(len(COMBOS))
    for hands, weight in latest.items():
        weights[entry_combos(hands, game)] = shares[weight]
    return Range(weights)


def _are_percentages(weights: Iterable[_Weight]) -> bool:
    return any(not weight.percentage and float(weight.number) > 1 for weight in weights)


def _entries(text: str) -> Iterator[tuple[str, _Weight]]:
    """Each entry's hands, with the weight that it gives them."""
    if min(text.count("{"), text.count("}")) > 1:
        raise Refusal(Code.UNREADABLE, Message("This text holds several ranges in braces. Paste one at a time."))
    braced = _BRACED.fullmatch(text)
    text = _FILLER.sub("", braced[2] if braced else text)
    if braced and (doubtful := _COMMA_IN_PREFIX.match(text)):  # After the first percentage, a comma only parts.
        raise doubtful_comma(doubtful[1])
    prefix: _Weight | None = None
    block: _Weight | None = None
    suffixed, begun, leaving_out = "", False, False
    for found in _TOKEN.finditer(text):
        token, own = found[0], None
        if token == "!":
            if leaving_out or not begun:
                raise _stray_exclamation(text[found.start() :])
            leaving_out = True
            continue
        if token.startswith("["):
            block = _block_after(token, block)
            continue
        hands = token
        if braced and (prefixed := _PREFIXED.fullmatch(token)):
            prefix, hands = _Weight(prefixed[1], True, token), prefixed[2]
        elif ":" in token or "@" in token:
            hands, own = _weighted(token)
            suffixed = token if ":" in token else suffixed
        if token[-1].isdigit() and not prefix:
            _check_comma(token, own, _COMMA_AND_DIGITS.match(text, found.end()))
        if (own and (block or leaving_out)) or (prefix and suffixed):
            raise _two_weights(token if own else suffixed)
        yield hands, _NONE if leaving_out else own or block or prefix or _WHOLE
        begun, leaving_out = True, False
    if leaving_out:
        raise _stray_exclamation(text[-20:])
    if block:
        raise _unpaired_tag(block.token)


def _weighted(token: str) -> tuple[str, _Weight]:
    found = _WEIGHTED.fullmatch(token)
    if not found or not _NUMBER.fullmatch(found[3]):
        reason = Message("{text:quoted} is not a hand with a weight. Type one like AQs:0.5.", text=token)
        raise Refusal(Code.UNREADABLE, reason)
    return found[1], _Weight(found[3], found[2] == "@" or bool(found[4]), token)


def _block_after(token: str, block: _Weight | None) -> _Weight | None:
    """The weight in force after a tag such as `[50]` or `[/50]`."""
    tag = _TAG.fullmatch(token)
    if not tag:
        raise not_understood(token)
    closing, number = tag[1], tag[2].replace(",", ".")
    if not closing and not block:
        return _Weight(number, True, token)
    if closing and block and float(block.number) == float(number):
        return None
    raise _unpaired_tag(block.token if block else token)


def _check_comma(token: str, own: _Weight | None, tail: re.Match[str] | None) -> None:
    """Refuse a comma between digits where it could just as well be a decimal mark."""
    if tail is None:
        return
    if own:
        full = own.number == "100" or (own.number == "1" and not own.percentage)
        doubtful = own.number.isdigit() and not (full and len(tail[0]) == len(",22") and not tail[2])
    else:
        doubtful = bool(tail[2] and _SHARE_SO_FAR.fullmatch(token))
    if doubtful:
        raise doubtful_comma(token + tail[0])


def _share(weight: _Weight, percentages: bool) -> float:
    if len(weight.number) > MOST_DIGITS:
        read_decimal(weight.number)  # Refuses too many digits.
    share = float(weight.number + ("e-2" if weight.percentage or percentages else ""))
    if share > 1:
        raise Refusal(Code.OUT_OF_RANGE, Message(OVERWEIGHT, text=weight.token))
    return share


def _not_two(cards: Cards, text: str) -> Refusal:
    if len(cards) == 1:
        return Refusal(Code.INCOMPLETE, Message("{card:card} is one card. Add the hand’s second card.", card=cards[0]))
    template = N_("{text:quoted} is {count} cards, and a hand in this game has 2. Write several hands like AsKh,QdQc.")
    return Refusal(Code.UNREADABLE, Message(template, text=text, count=len(cards)))


def doubtful_comma(text: str) -> Refusal:
    template = N_(
        "In {text:quoted} the comma could be a decimal mark or could start another hand. "
        "Use a point for decimals, or put a space after the comma.",
    )
    return Refusal(Code.UNREADABLE, Message(template, text=text))


def _stray_exclamation(text: str) -> Refusal:
    template = N_("In {text:quoted} the ! needs hands on both sides, as in TT+!AA.")
    return Refusal(Code.UNREADABLE, Message(template, text=text))


def _two_weights(token: str) -> Refusal:
    template = N_("{text:quoted} cannot have a weight of its own here. Remove the weight, or write the hand apart.")
    return Refusal(Code.UNREADABLE, Message(template, text=token))


def _unpaired_tag(token: str) -> Refusal:
    template = N_("{text:quoted} lacks its other half. Write it like [50]JTs,KJo[/50].")
    return Refusal(Code.UNREADABLE, Message(template, text=token))
