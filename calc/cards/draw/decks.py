"""The deck of a `draw` question, and the cards of its groups: named among the 52, counted, or named in a list."""

import re

from calc.cards.card import DECK, ORDINARY_DECK, Cards, read_cards
from calc.cards.deck_list import read_deck_list
from calc.cards.draw.card_sets import read_card_set
from calc.cards.draw.event import Members, side_by_side
from calc.cards.expression import MOST_THINGS
from calc.cards.way import BY_CARDS, BY_COUNT, WAYS
from calc.form import Form
from calc.message import N_, Message
from calc.numbers import read_whole
from calc.question import Question
from calc.refusal import Code, Refusal

BY_LIST = "list"

_NUMBER = re.compile(r"[+-]?[0-9 .,]+")


def goes_by(question: Question) -> str:
    """Whether the groups are cards, sizes or names in a list: as `by` says, or else as the other fields suggest."""
    form = Form(question)
    first = form.text("group")
    other_deck = form.given("deck") and not (form.given("makes") and form.text("deck") == str(len(DECK)))
    counted = _NUMBER.fullmatch(first) if first else other_deck
    return form.stated("by", (*WAYS, BY_LIST), BY_LIST if form.given("list") else BY_COUNT if counted else BY_CARDS)


def read_deck(form: Form, rows: int) -> tuple[int, list[Members], Cards | None]:
    """The cards that are left in the deck, those of each of `rows` groups, and their names if they are of the 52."""
    by = form.choice("by", (*WAYS, BY_LIST), goes_by(form.question))
    if by == BY_CARDS:
        played = form.optional("played", lambda text: read_cards(text, ORDINARY_DECK)) or ()
        cards = tuple(card for card in ORDINARY_DECK if card not in played)
        return len(cards), _read_card_groups(form, rows, cards), cards
    if not rows:
        return 0, [], None
    return *(read_sized_groups if by == BY_COUNT else read_listed_groups)(form, rows), None


def read_listed_groups(form: Form, rows: int) -> tuple[int, list[Members]]:
    deck = form.required("list", read_deck_list, N_("Paste a deck list, with lines such as 4 Name."))
    if not form.given("by"):
        if form.default("deck", read_whole, deck.size) != deck.size:
            reason = Message("The list has {count} cards. Leave out the size of the deck.", count=deck.size)
            raise Refusal(Code.IMPOSSIBLE, reason, "deck")
        for name in filter(form.given, ("gone", "others_gone", "played")):
            raise Refusal(Code.IMPOSSIBLE, Message("Instead, delete the removed cards from the list."), name)
    return deck.size, form.filled("group", deck.places_of, N_("Tick or type the cards of row {row}."), rows)


def _read_cards_group(text: str) -> frozenset[int]:
    if _NUMBER.fullmatch(text):
        template = N_("{text:quoted} is a size, but the groups here are cards. Type one like hearts, aces or sevens.")
        raise Refusal(Code.UNREADABLE, Message(template, text=text))
    return read_card_set(text)


def _read_size(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        template = N_("{text:quoted} is not a number, and the groups here are sizes. Type how many cards this one has.")
        raise Refusal(Code.UNREADABLE, Message(template, text=text))
    return read_whole(text)


def _read_card_groups(form: Form, rows: int, cards: tuple[int, ...]) -> list[Members]:
    if not form.given("by"):
        if form.default("deck", read_whole, len(DECK)) != len(DECK):
            template = N_(
                "Named cards belong to the deck of 52. For a deck of {deck:quoted}, give each group as a size."
            )
            raise Refusal(Code.IMPOSSIBLE, Message(template, deck=form.text("deck")), "deck")
        for name in ("gone", "others_gone"):
            if any(form.cells(name, read_whole)):
                template = N_(
                    "These groups are cards, so name the removed cards instead of counting them: {text:quoted}."
                )
                raise Refusal(Code.IMPOSSIBLE, Message(template, text=form.text(name)), name)
    prompt = N_("Pick or type the cards of group {row}.")
    sets = form.filled("group", _read_cards_group, prompt, rows) if rows else []
    return [frozenset(place for place, card in enumerate(cards) if card in members) for members in sets]


def read_sized_groups(form: Form, rows: int, usual: int = len(DECK)) -> tuple[int, list[Members]]:
    """The cards that are left in the deck, and the members that are left of each group."""
    if form.given("played") and not form.given("by"):
        template = N_("These groups are sizes, so count the cards that are out instead of naming them: {text:quoted}.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, text=form.text("played")), "played")
    deck = form.default("deck", lambda text: read_whole(text, 1, MOST_THINGS), usual)
    gone = [cell or 0 for cell in form.cells("gone", read_whole)]
    others_gone = form.default("others_gone", read_whole, 0)
    sizes = form.filled("group", _read_size, N_("Type how many cards group {row} has."), rows)
    left = []
    for row, (size, out) in enumerate(zip(sizes, gone + [0] * rows, strict=False)):
        if sum(sizes[: row + 1]) > deck:
            template = N_(
                "The groups hold {total} cards, but the deck has {deck}. Make a group smaller, or the deck larger.",
            )
            raise Refusal(Code.IMPOSSIBLE, Message(template, total=sum(sizes), deck=deck), "group", row)
        if out > size:
            template = N_("{out} cannot be gone from a group of {size}. Type {size} or fewer.")
            raise Refusal(Code.IMPOSSIBLE, Message(template, out=form.texts("gone")[row], size=size), "gone", row)
        left.append(size - out)
    rest = deck - sum(sizes)
    if others_gone > rest:
        template = N_("{out} other cards cannot be gone: the deck has {rest} outside the groups. Type {rest} or fewer.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, out=form.text("others_gone"), rest=rest), "others_gone")
    return sum(left) + rest - others_gone, side_by_side(left)
