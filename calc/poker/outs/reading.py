"""An `outs` question's fields as values."""

from dataclasses import dataclass

from calc.cards.card import DECK, Cards, UsedCards, read_cards, write_cards
from calc.cards.way import BY_CARDS, BY_COUNT, WAYS
from calc.form import Form, read_choice
from calc.message import N_, Message
from calc.numbers import read_whole
from calc.poker.chips import check_scale, read_sum
from calc.poker.deal import Deal
from calc.poker.game import FULL_BOARD, HOLDEM, HandType
from calc.poker.outs.chances import PotOdds, unseen_cards
from calc.poker.outs.draws import DRAWS
from calc.poker.seats import read_deal
from calc.question import Question
from calc.refusal import Code, Refusal

COUNT_FIELDS = ("outs", "street", "seen")
CARD_FIELDS = ("h", "b", "d", "v", "add", "strike")
NO_DRAWS = "none"
CARDS_TO_COME = {"flop": 2, "turn": 1}


@dataclass(frozen=True)
class ByCount:
    """Outs that the player has counted."""

    outs: int
    unseen: int
    to_come: int


@dataclass(frozen=True)
class ByCards:
    """The cards, with the player first in `deal`. `draws` are those to count, or None to leave that to us."""

    hand: Cards
    deal: Deal
    draws: tuple[HandType, ...] | None = None
    added: Cards = ()
    struck: Cards = ()


@dataclass(frozen=True)
class OutsQuestion:
    cards: ByCount | ByCards
    price: PotOdds | None = None
    all_in: bool = False


def read_outs_question(form: Form) -> OutsQuestion:
    by, all_in, price = read_by(form), form.flag("all_in"), read_price(form)
    if by == BY_COUNT:
        return OutsQuestion(read_by_count(form), price, all_in)
    draws = read_draws(form)
    hand, deal = read_cards_dealt(form)
    return OutsQuestion(ByCards(hand, deal, draws, *read_changes(form, deal)), price, all_in)


def goes_by(question: Question) -> str:
    """Whether the outs are found from cards or counted: as `by` says, or else as the fields suggest."""
    form = Form(question)
    counted = not (form.given("h") or form.given("b")) and any(map(form.given, COUNT_FIELDS))
    return form.stated("by", WAYS, BY_COUNT if counted else BY_CARDS)


def read_by(form: Form) -> str:
    """With `by`, the other way's fields are only kept for later. Without it, a mix could mean either."""
    by = form.choice("by", WAYS, goes_by(form.question))
    strays = ("outs", "seen") if by == BY_CARDS else (*CARD_FIELDS, "draw")
    for name in () if form.given("by") else filter(form.given, strays):
        template = N_("This mixes a count of outs with cards. Leave out {text:quoted}, or choose one of the two ways.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, text=f"{name}={form.text(name)}"), name)
    return by


def read_by_count(form: Form) -> ByCount:
    to_come = CARDS_TO_COME[form.choice("street", CARDS_TO_COME, "flop")]
    seen = form.default("seen", read_whole, 0)
    unseen = unseen_cards(to_come) - seen
    if unseen < to_come:
        raise _too_many_seen(form.text("seen"), seen + unseen - to_come, "seen")
    outs = form.required("outs", read_whole, N_("Type how many outs you have."))
    if outs > unseen:
        template = N_("There cannot be {outs} outs among {unseen} unseen cards. Type fewer.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, outs=form.text("outs"), unseen=unseen), "outs")
    return ByCount(outs, unseen, to_come)


def read_cards_dealt(form: Form) -> tuple[Cards, Deal]:
    """The player's hand, and the deal with the player first and then any opponent."""
    table = UsedCards()
    hand, board, dead = (form.optional(name, table.read) or () for name in ("h", "b", "d"))
    if len(hand) > HOLDEM.hole_cards:
        template = N_("{cards:cards} is {count} cards, and a hand has two. Remove some.")
        raise Refusal(Code.OUT_OF_RANGE, Message(template, cards=hand, count=len(hand)), "h")
    to_come = FULL_BOARD - len(board)
    if to_come < 1:
        reason = Message("On the river there are no outs. Use Send to Equity, which weighs a call on any street.")
        raise Refusal(Code.INCOMPLETE, reason, "b")  # The cards are right, so no field is marked.
    if len(hand) < HOLDEM.hole_cards:
        raise Refusal(Code.INCOMPLETE, Message("Pick or type your two cards."), "h")
    if not board:
        reason = Message("Pick or type a board of three or four cards. For a call before the flop, use Send to Equity.")
        raise Refusal(Code.INCOMPLETE, reason, "b")
    if to_come not in CARDS_TO_COME.values():
        raise Refusal(Code.INCOMPLETE, Message("Pick or type a board of three or four cards."), "b")
    street = None if form.given("by") else form.optional("street", lambda text: read_choice(text, CARDS_TO_COME))
    if street and CARDS_TO_COME[street] != to_come:
        template = N_("A board of {count} cards is not {street:quoted}. Leave the street out.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, count=len(board), street=street), "street")
    most_dead = len(DECK) - FULL_BOARD - HOLDEM.hole_cards * (2 if form.given("v") else 1)
    if len(dead) > most_dead:
        raise _too_many_seen(len(dead), most_dead, "d")
    if not form.given("v"):
        return hand, Deal(HOLDEM, (hand,), board, dead)
    fields = {"h": write_cards(hand), "v": form.text("v"), "b": form.text("b"), "d": form.text("d")}
    return hand, read_deal(Form(Question.of("equity", fields)))


def read_draws(form: Form) -> tuple[HandType, ...] | None:
    """The draws that are switched on, or None where that is left to us."""
    names = form.cells("draw", lambda text: read_choice(text, (*(draw.value for draw in DRAWS), NO_DRAWS)))
    return tuple(draw for draw in DRAWS if draw.value in names) if any(names) else None


def read_changes(form: Form, deal: Deal) -> tuple[Cards, Cards]:
    """The cards added to the outs, and those struck out."""
    added, struck = (form.optional(name, read_cards) or () for name in ("add", "strike"))
    for card in added:
        if card in deal.seen:
            reason = Message("{card:card} is already seen, so it cannot be an out. Remove it here.", card=card)
            raise Refusal(Code.DUPLICATE, reason, "add")
        if card in struck:
            reason = Message("{card:card} is both added and struck out. Remove one of them.", card=card)
            raise Refusal(Code.DUPLICATE, reason, "strike")
    return added, struck


def read_price(form: Form) -> PotOdds | None:
    """After a short stack. None until both the pot and the call are there."""
    pot, call, stack = (form.optional(name, read_sum) for name in ("pot", "call", "stack"))
    check_scale(form, "pot", "call", "stack")
    if pot is None or call is None:
        return None
    price = PotOdds(pot, call) if stack is None else PotOdds(pot, call).within(stack)
    if price.pot < 0 or not price.pot + price.call:
        template = N_(
            "A pot of {pot:quoted} leaves nothing to play for. Type the pot with the bet that you face in it."
        )
        raise Refusal(Code.IMPOSSIBLE, Message(template, pot=form.text("pot")), "pot")
    return price


def _too_many_seen(seen: int | str, most: int, field: str) -> Refusal:
    template = N_("With {seen} other cards seen, too few are left to deal. The most is {most}.")
    return Refusal(Code.IMPOSSIBLE, Message(template, seen=seen, most=most), field)
