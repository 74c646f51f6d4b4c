"""The `hands` topic: hand histories from files, folders, zips or pasted text, or an invented session."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from pathlib import Path
from typing import overload

from calc.answer import NOT_IN_JSON, Answer
from calc.cards.card import Cards, read_cards
from calc.form import FILE_FIELD, Form, Topic
from calc.message import N_, Message
from calc.poker.game import HOLDEM
from calc.poker.hands.example import session_text
from calc.poker.hands.model import CHIPS, PLAY_MONEY, Hand, Unread
from calc.poker.hands.replay import review_link
from calc.poker.hands.results import FILTERS, ORDERS, Total, assumptions, total_of, working
from calc.poker.hands.sites import SITES, is_hand_history, read_hands
from calc.poker.hands.sources import SUFFIXES, HandFile, holds_hands, no_hands, sources_in
from calc.poker.ranges.notation import read_range
from calc.poker.ranges.range import combo_index
from calc.progress import stage, tracked
from calc.question import LONGEST_LINK, Values
from calc.refusal import Code, Refusal, blaming, if_readable

MOST_HANDS = 500_000
READING_SHARE = 0.95
NO_HANDS_PASTED = Message(
    "The text holds no hand history from a known site: {sites}. Copy a hand from its first line.", sites=SITES
)


@dataclass(frozen=True)
class PlayerRecord:
    name: str
    cards: Cards
    net: Fraction
    expected: Fraction | None


@dataclass(frozen=True)
class HandRecord:
    """A hand as scripts get it. `rake` is all the fees taken from the pot, and `link` opens its last decision."""

    id: str
    site: str
    time: str
    game: str
    unit: str
    big_blind: Fraction
    board: Cards
    hero: str | None
    rake: Fraction
    link: str
    players: tuple[PlayerRecord, ...]

    @classmethod
    def of(cls, hand: Hand) -> "HandRecord":
        players = tuple(PlayerRecord(each.name, each.cards, each.net, each.expected) for each in hand.players)
        table = hand.game.name, hand.unit, hand.big_blind, hand.board, hand.hero, hand.rake
        return cls(hand.id, hand.site, hand.time, *table, review_link(hand), players)


@dataclass(frozen=True)
class Records(Sequence[HandRecord]):
    """Each is made when it is asked for, since it takes several times the room of its hand."""

    hands: Sequence[Hand] = field(repr=False)

    def __len__(self) -> int:
        return len(self.hands)

    @overload
    def __getitem__(self, place: int) -> HandRecord: ...
    @overload
    def __getitem__(self, place: slice) -> "Records": ...
    def __getitem__(self, place: int | slice) -> "HandRecord | Records":
        return Records(self.hands[place]) if isinstance(place, slice) else HandRecord.of(self.hands[place])


@dataclass(frozen=True, kw_only=True)
class Hands(Answer):
    """`count` hands were read, and `hands` pass the filters. `totals` has one for each unit, as units are never summed.

    The window shows one `unit` at a time, of all the `units` read, and lists its hands.
    """

    count: int
    totals: tuple[Total, ...]
    hands: Records
    left_out: tuple[Unread, ...]
    unit: str = field(metadata=NOT_IN_JSON)
    units: tuple[str, ...] = field(metadata=NOT_IN_JSON)
    listed: Sequence[Hand] = field(metadata=NOT_IN_JSON, repr=False)

    @property
    def total(self) -> Total | None:
        return next((total for total in self.totals if total.unit == self.unit), None)


@dataclass(frozen=True)
class HandsQuestion:
    """With neither paths nor text, it is of the invented session."""

    paths: tuple[Path, ...]
    text: str
    unit: str
    filters: tuple[Callable[[Hand], bool], ...]
    order: str


def read(form: Form) -> HandsQuestion:
    # Not by way of the form, which would change the dashes and spaces of a path or a name.
    paths, text = tuple(map(Path, filter(None, form.question.texts(FILE_FIELD)))), form.question.text("text").strip()
    if len(text) > LONGEST_LINK:
        reason = Message("Pasted hands may be at most 1 MB. Save them as a file, and open that.")
        raise Refusal(Code.LIMIT, reason, "text")
    if text and not is_hand_history(text):
        raise Refusal(Code.UNKNOWN, NO_HANDS_PASTED, "text")
    filters = FILTERS[form.choice("show", FILTERS, "all")], form.optional("cards", _read_holding)
    order = form.choice("sort", ORDERS, "time")
    if not (paths or text or form.flag("example")):
        raise Refusal(Code.INCOMPLETE, Message("Paste a hand history, or open files, a folder or a zip."), FILE_FIELD)
    return HandsQuestion(paths, text, form.text("unit").lower(), tuple(filter(None, filters)), order)


def _read_holding(text: str) -> Callable[[Hand], bool]:
    """Whether the hero has a hand of this range, or in Omaha any two cards that are one. One card is that card."""
    try:
        weights = read_range(text, HOLDEM).weights
    except Refusal:
        if (cards := if_readable(read_cards, text)) is None:
            raise
        wanted = set(cards)
        return lambda hand: bool(hand.you and wanted <= set(hand.you.cards))
    return lambda hand: bool(hand.you and any(weights[combo_index(*pair)] for pair in combinations(hand.you.cards, 2)))


def solve(asked: HandsQuestion) -> Hands:
    with blaming(FILE_FIELD if asked.paths else "text"), stage(0, READING_SHARE):
        hands, left_out = _latest_reading(sources_in(asked.paths), asked.text if asked.paths or asked.text else None)
    by_unit: defaultdict[str, list[Hand]] = defaultdict(list)
    for hand in hands:
        by_unit[hand.unit].append(hand)
    units = sorted(by_unit, key=lambda unit: (unit == PLAY_MONEY, unit == CHIPS, -len(by_unit[unit])))
    # The chosen unit may have left with a file. The answer says which stands in.
    unit = next((unit for unit in units if unit.lower() == asked.unit), units[0])
    kept = by_unit[unit] if unit.lower() == asked.unit else hands
    for passes in asked.filters:
        kept = list(filter(passes, kept))
    own = ([hand for hand in kept if hand.unit == each and hand.own is not None] for each in units)
    totals = tuple(map(total_of, filter(None, own)))
    kept = sorted(kept, key=ORDERS[asked.order])
    listed = [hand for hand in kept if hand.unit == unit]
    total = next((total for total in totals if total.unit == unit), None)
    return Hands(
        count=len(hands),
        totals=totals,
        hands=Records(kept),
        left_out=tuple(left_out),
        unit=unit,
        units=tuple(units),
        listed=listed,
        working=working(total) if total and total.judged else (),
        assumptions=tuple(assumptions(listed, total)) if total else (),
    )


@lru_cache(maxsize=1)
def _latest_reading(sources: tuple[HandFile, ...], text: str | None) -> tuple[list[Hand], list[Unread]]:
    """Kept until a file changes, so that another filter reads nothing."""
    _latest_reading.cache_clear()  # The last hands need not wait in memory beside the new ones.
    return collected(_entries(sources, session_text() if text is None else text))


def _entries(sources: Sequence[HandFile], text: str) -> Iterator[Hand | Unread]:
    yield from read_hands(text)
    for source in tracked(sources):
        try:
            entries = read_hands(source.text(), source.name)
        except Refusal as refusal:
            yield Unread(source.name, None, refusal.reason)
        else:
            yield next(entries, Unread(source.name, None, no_hands(source.name)))
            yield from entries


def collected(entries: Iterable[Hand | Unread]) -> tuple[list[Hand], list[Unread]]:
    """The hands in order of time, each once, and what is left out. Refused if there is no hand."""
    hands: list[Hand] = []
    left_out: list[Unread] = []
    numbered: dict[str, Hand] = {}
    repeats = 0
    for count, entry in enumerate(entries, 1):
        if count > MOST_HANDS:
            raise Refusal(Code.LIMIT, Message("At most {most} hands can be open at once.", most=MOST_HANDS))
        if isinstance(entry, Unread):
            left_out.append(entry)
        elif (first := numbered.setdefault(entry.id, entry)) is not entry and first == entry:
            repeats += 1
        else:
            hands.append(entry)
    if not hands:
        raise Refusal(Code.UNREADABLE, _why_none(left_out))
    if repeats:
        left_out.append(Unread("", None, Message("Hands that repeat another, and count once: {count}.", count=repeats)))
    return sorted(hands, key=attrgetter("time")), left_out


def _why_none(left_out: Sequence[Unread]) -> Message:
    first = next((entry for entry in left_out if entry.row), left_out[0] if left_out else None)
    if first is None:
        return NO_HANDS_PASTED
    if first.row is None:
        return first.reason
    template = (
        N_("No hand could be read. The first is on line {row}. {cause}")
        if len(left_out) > 1
        else N_("The hand could not be read. {cause}")
    )
    return Message(template, row=first.row, cause=first.reason)


def pasted(text: str) -> Values | None:
    return {"text": text} if is_hand_history(text[:LONGEST_LINK]) else None


TOPIC = Topic(
    read,
    solve,
    single=("text", "example", "unit", "show", "cards", "sort"),
    lists=(FILE_FIELD,),
    suffixes=SUFFIXES,
    private=("text",),
    recognises=holds_hands,
    pasted=pasted,
)
