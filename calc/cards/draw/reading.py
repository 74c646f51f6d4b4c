"""A `draw` question's fields as an event."""

from collections.abc import Sequence

from calc.cards.card import Cards
from calc.cards.draw.decks import read_deck
from calc.cards.draw.event import Event, Group, Members, Mulligans
from calc.cards.draw.in_order import MOST_IN_ORDER
from calc.cards.draw.joint import MOST_DRAWN
from calc.cards.draw.need import Link, Need, every, group_numbered, read_need
from calc.cards.draw.poker_hands import HAND
from calc.cards.hand_type import HandType
from calc.cards.interval import Interval, read_interval
from calc.form import Form, read_choice
from calc.message import N_, Message
from calc.numbers import read_whole
from calc.question import Question
from calc.refusal import Code, Refusal

MOST_GROUPS = 12
MOST_MULLIGANS = 10
USUAL_OPENING = 7
ALWAYS = "always"
NEEDED_FIELDS = ("group", "want")
ROW_FIELDS = (*NEEDED_FIELDS, "name", "gone", "given")
MULLIGAN_FIELDS = ("opening", "keep", "mulligans")
COUNTS, ORDER, MAKES = KINDS = ("counts", "order", "makes")
_NOT_WITH = {
    COUNTS: (),
    ORDER: ("want", "need", "given", "makes", *MULLIGAN_FIELDS),
    MAKES: ("group", "want", "need", "given", "list", *MULLIGAN_FIELDS),
}


def kind_of(question: Question) -> str:
    """What the event is about: as `event` says, or else as the other fields suggest."""
    form = Form(question)
    return form.stated("event", KINDS, next(filter(form.given, (ORDER, MAKES)), COUNTS))


def row_count(form: Form) -> int:
    for name in ROW_FIELDS:
        form.limit(name, MOST_GROUPS, N_("There can be at most {most} groups."))
    rows = (row for name in ROW_FIELDS for row, text in enumerate(form.texts(name), 1) if text or name in NEEDED_FIELDS)
    return max(rows, default=1)


def read_event(form: Form) -> Event:
    rows, replace = row_count(form), form.flag("replace")
    kind = form.choice("event", KINDS, kind_of(form.question))
    for name in () if form.given("event") else filter(form.given, _NOT_WITH[kind]):
        template = N_("The field {name:quoted} does not go with {kind:quoted}. Leave one of them out.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, name=name, kind=kind), name)
    form.optional("hand", read_whole)  # What is wrong comes before what is missing.
    if kind == COUNTS:
        form.cells("want", read_interval)
    deck, members, cards = read_deck(form, 0 if kind == MAKES else rows)
    if kind == MAKES:
        return _read_poker_hand(form, cards, replace)
    if kind == ORDER:
        order = _read_order(form, rows)
        _check_room(form, len(order), deck, replace, "order")
        groups = tuple(Group(each, Interval(0, None)) for each in members)
        return Event(deck, len(order), groups, every(rows), cards, replace, order=order)
    hand = form.required("hand", read_whole, N_("Type how many cards are drawn."))
    _check_room(form, hand, deck, replace, "hand")
    groups = read_groups(form, members)
    event = Event(deck, hand, groups, read_rule(form, groups), cards, replace, read_mulligans(form))
    if event.mulligans and hand < event.mulligans.opening:
        template = N_("The cards drawn include the opening hand. Type {opening} or more.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, opening=event.mulligans.opening), "hand")
    if hand > MOST_DRAWN and not is_plain(event):
        template = N_("With replacement, a condition, a rule, mulligans or shared cards, draw at most {most} cards.")
        raise Refusal(Code.LIMIT, Message(template, most=MOST_DRAWN), "hand")
    return event


def is_plain(event: Event) -> bool:
    """Whether it asks for all or any of the wants, in one hand that is simply dealt."""
    dealt_simply = not (event.replace or event.mulligans or event.conditional)
    return dealt_simply and (event.need_all or event.need_any) and (event.cards is not None or not event.overlapping)


def read_groups(form: Form, members: Sequence[Members]) -> tuple[Group, ...]:
    wants = form.filled("want", read_interval, N_("Type how many cards you want of group {row}."), len(members))
    given = form.cells("given", lambda text: read_choice(text, ("yes", "no")), len(members))
    return tuple(Group(each, wanted, flag == "yes") for each, wanted, flag in zip(members, wants, given, strict=False))


def read_rule(form: Form, groups: Sequence[Group]) -> Need:
    asked = tuple(number for number, group in enumerate(groups) if not group.given)
    if not asked:
        reason = Message("Every row is a condition. Add a row for what you want the probability of.")
        raise Refusal(Code.INCOMPLETE, reason, "given")
    if link := {"": Link.AND, "all": Link.AND, "any": Link.OR}.get(form.text("need").lower()):
        return Need(link, asked)
    return form.required("need", lambda text: read_need(text, len(groups)), "")


def read_opening(form: Form) -> int:
    return form.default("opening", lambda text: read_whole(text, 1, MOST_DRAWN), USUAL_OPENING)


def read_mulligans(form: Form) -> Mulligans | None:
    opening, keep, said = read_opening(form), form.optional("keep", read_interval), form.text("mulligans").lower()
    if keep and not said:
        raise Refusal(Code.INCOMPLETE, Message("Choose how many mulligans may be taken."), "mulligans")
    most = None if said == ALWAYS else form.default("mulligans", lambda text: read_whole(text, 0, MOST_MULLIGANS), 0)
    if most == 0:
        return None
    prompt = N_("Type how many cards of the first row an opening hand needs to be kept, such as 2-5.")
    return Mulligans(opening, form.required("keep", read_interval, prompt), most)


def _check_room(form: Form, hand: int, deck: int, replace: bool, field: str) -> None:
    if hand > deck and not (replace and deck):
        template = N_("{hand} cards cannot be drawn from {deck}. Type {deck} or fewer.")
        typed = form.text(field) if field == "hand" else hand
        raise Refusal(Code.IMPOSSIBLE, Message(template, hand=typed, deck=deck), field)


def _read_order(form: Form, rows: int) -> tuple[int, ...]:
    def read_group(text: str) -> int:
        return group_numbered(read_whole(text), text, rows)

    form.limit("order", MOST_IN_ORDER, N_("At most {most} cards can be asked for in order."))
    order = tuple(form.filled("order", read_group, N_("Choose which group card {row} comes from.")))
    if not form.given("event") and form.default("hand", read_whole, len(order)) != len(order):
        template = N_("The order names {count} cards. Leave out the number of cards drawn.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, count=len(order)), "hand")
    return order


def _read_poker_hand(form: Form, cards: Cards | None, replace: bool) -> Event:
    keys = [kind.value for kind in HandType]
    kind = HandType(form.required("makes", lambda text: read_choice(text, keys), N_("Choose a poker hand.")))
    if cards is None or replace:
        reason = Message("A poker hand is drawn from the usual 52 cards, without replacement.")
        raise Refusal(Code.IMPOSSIBLE, reason, "replace" if replace else "by" if form.given("by") else "deck")
    if not form.given("event") and form.default("hand", read_whole, HAND) != HAND:
        raise Refusal(Code.IMPOSSIBLE, Message("A poker hand here has five cards. Type 5."), "hand")
    _check_room(form, HAND, len(cards), replace, "played")
    return Event(len(cards), HAND, (), every(0), cards, makes=kind)
