"""The `deck` topic: the chance of having drawn some cards by each turn, and how many copies reach a target."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction

from calc.answer import NOT_IN_JSON, Answer
from calc.cards.deck_list import LIMITED_DECK, counted_line, lines_of, read_deck_list
from calc.cards.draw.decks import BY_LIST, read_listed_groups, read_sized_groups
from calc.cards.draw.event import Event
from calc.cards.draw.joint import MOST_DRAWN, keeping_chance, laws, limit_steps, most_cases
from calc.cards.draw.need import Link, Need
from calc.cards.draw.reading import MULLIGAN_FIELDS, read_groups, read_mulligans, read_opening, read_rule, row_count
from calc.cards.draw.topic import law_at
from calc.cards.draw.working import assumptions, law_working
from calc.cards.shown import read_shown
from calc.cards.way import BY_COUNT
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.numbers import read_chance, read_whole
from calc.progress import stage, tracked
from calc.question import Question, Values
from calc.refusal import Code, Refusal

LARGEST_DECK = 250
USUAL_DECK = 60
USUAL_TARGET = Fraction(9, 10)
LAST_TURN = 40
TURNS_TABLED = 8
FURTHER_COPIES = 2
FEWEST_PASTED_LINES = 5
PLAY, DRAW = SIDES = ("play", "draw")
"""On the play, a player draws no card on the first turn."""
ROW_FIELDS = ("group", "want", "name", "given")
_PRICE = re.compile(r"[0-9][.,/][0-9]| [+-][0-9]{3}")


@dataclass(frozen=True)
class Build:
    """The event's hand is the cards seen by `turn`, where turn 0 is the opening hand. `vary` is a group, from 0."""

    event: Event
    opening: int
    turn: int
    side: str
    vary: int
    target: Fraction


@dataclass(frozen=True)
class Turn:
    """A chance is None where the deck has run out, or what is given cannot hold yet."""

    turn: int
    play: Fraction | None
    draw: Fraction | None


@dataclass(frozen=True)
class DeckChance(Answer):
    """`copies` is the fewest cards in the varied role that reach the target, and None if no number does."""

    chance: Fraction
    seen: int
    kept: Fraction | None
    """The chance that the first opening hand is kept."""
    by_turn: tuple[Turn, ...]
    copies: int | None
    copies_alone: int | None
    """Where the whole event is out of reach, the fewest with which the role's own want reaches the target."""
    by_copies: Mapping[int, Fraction]
    build: Build = field(repr=False, metadata=NOT_IN_JSON)


def cards_seen(opening: int, turn: int, side: str) -> int:
    """
    >>> cards_seen(7, 3, PLAY), cards_seen(7, 3, DRAW), cards_seen(7, 0, PLAY)
    (9, 10, 7)
    """
    return opening + max(0, turn - (side == PLAY))


def varied(event: Event, role: int) -> Iterator[Event]:
    """The event with ever more cards in one role, in place of cards that have none. Those with two roles stay."""
    group = event.groups[role]
    others = frozenset[int]().union(*(each.members for number, each in enumerate(event.groups) if number != role))
    free = sorted(set(range(event.deck)) - others)
    for count in range(len(free) + 1):
        resized = replace(group, members=(group.members & others).union(free[:count]))
        yield replace(event, groups=(*event.groups[:role], resized, *event.groups[role + 1 :]))


def chances_by_copies(event: Event, role: int, target: Fraction) -> tuple[int | None, dict[int, Fraction]]:
    """The fewest copies that reach the target, and the chances up to a little past both that and today's number."""
    fewest, chances = None, {}
    for each in tracked(list(varied(event, role))):
        copies = each.groups[role].size
        if fewest is not None and copies > max(fewest, event.groups[role].size) + FURTHER_COPIES:
            break
        for law in laws(each, [event.hand]).values():
            chances[copies] = law.chance
            if fewest is None and law.chance >= target:
                fewest = copies
    return fewest, chances


def copies_alone(event: Event, role: int, target: Fraction) -> int | None:
    """The other roles' wants are dropped. The first role stays for the mulligans, and so do the conditions."""
    kept = [number for number, group in enumerate(event.groups) if number in (0, role) or group.given]
    need = Need(Link.AND, (kept.index(role),))
    for each in tracked(list(varied(event, role))):
        alone = replace(each, groups=tuple(each.groups[number] for number in kept), need=need)
        if any(law.chance >= target for law in laws(alone, [event.hand]).values()):
            return each.groups[role].size
    return None


def solve(build: Build) -> DeckChance:
    event, turns = build.event, range(max(TURNS_TABLED, build.turn) + 1)
    with stage(0, 0.2):
        found = laws(event, range(build.opening, min(event.deck, build.opening + turns[-1]) + 1))
    law, chances = law_at(found, event), {hand: each.chance for hand, each in found.items()}
    with stage(0.2, 0.9):
        copies, by_copies = chances_by_copies(event, build.vary, build.target)
    one_of_several = len(event.need.groups) > 1 and not event.groups[build.vary].given
    with stage(0.9, 1):
        alone = copies_alone(event, build.vary, build.target) if copies is None and one_of_several else None
    template = N_("Cards seen: {opening} in the opening hand and {drawn} drawn, which makes {seen}.")
    seen = Message(template, opening=build.opening, drawn=event.hand - build.opening, seen=event.hand)
    return DeckChance(
        law.chance,
        event.hand,
        keeping_chance(event, event.mulligans) if event.mulligans else None,
        tuple(Turn(turn, *(chances.get(cards_seen(build.opening, turn, side)) for side in SIDES)) for turn in turns),
        copies,
        alone,
        by_copies,
        build,
        working=(seen, *law_working(event, law)),
        assumptions=(*assumptions(event), Message("One card is drawn each turn, and no card searches or draws more.")),
    )


def goes_by(question: Question) -> str:
    """Whether roles are names in a list, or sizes: as `by` says, or else as the other fields suggest."""
    form = Form(question)
    counted = not form.given("list") and (form.given("deck") or form.given("group"))
    return form.stated("by", (BY_LIST, BY_COUNT), BY_COUNT if counted else BY_LIST)


def read_target(text: str) -> Fraction:
    target = read_chance(text)
    if target <= Fraction(1, 100):
        raise Refusal(Code.OUT_OF_RANGE, Message("Type the target in per cent, such as 90."))
    return target


def read(form: Form) -> Build:
    read_shown(form)
    rows, opening, side = row_count(form), read_opening(form), form.choice("side", SIDES, PLAY)
    turn = form.default("turn", lambda text: read_whole(text, 0, LAST_TURN), 0)
    target = form.default("target", read_target, USUAL_TARGET)
    vary = form.default("vary", lambda text: read_whole(text, 1, rows), 1) - 1
    listed = form.choice("by", (BY_LIST, BY_COUNT), goes_by(form.question)) == BY_LIST
    deck, members = read_listed_groups(form, rows) if listed else read_sized_groups(form, rows, USUAL_DECK)
    if deck > LARGEST_DECK:
        reason = Message("The deck may have at most {most} cards.", most=LARGEST_DECK)
        raise Refusal(Code.LIMIT, reason, "list" if listed else "deck")
    hand = cards_seen(opening, turn, side)
    if hand > min(deck, MOST_DRAWN):
        template = N_("That is {seen} cards seen, and the most for this deck is {most}.")
        reason = Message(template, seen=hand, most=min(deck, MOST_DRAWN))
        raise Refusal(Code.IMPOSSIBLE, reason, "opening" if opening > deck else "turn")
    groups = read_groups(form, members)
    event = Event(deck, hand, groups, read_rule(form, groups), mulligans=read_mulligans(form))
    limit_steps(most_cases(event) * (event.rest + groups[vary].size))  # Every number of copies may be tried.
    return Build(event, opening, turn, side, vary, target)


def pasted(text: str) -> Values | None:
    """Only lines of a count and a name that make up a deck, so that a table of prices is not taken for one."""
    with suppress(Refusal):
        lines = [line for line in lines_of(text) if line]
        named = [line for line in map(counted_line, lines) if line and line["name"][0].isalpha()]
        enough = len(named) >= max(FEWEST_PASTED_LINES, len(lines) / 2)
        priced = sum(bool(_PRICE.search(line["name"])) for line in named) > len(named) / 2
        if enough and not priced and LIMITED_DECK / 2 <= read_deck_list(text).size <= LARGEST_DECK:
            return {"list": text.strip()}
    return None


TOPIC = Topic(
    read,
    solve,
    single=("by", "list", "deck", "need", "turn", "side", "vary", "target", "show", *MULLIGAN_FIELDS),
    lists=ROW_FIELDS,
    pasted=pasted,
)
