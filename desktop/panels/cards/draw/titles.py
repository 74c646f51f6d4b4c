"""Groups of cards, and what is wanted of them, in the window's language."""

from collections.abc import Iterable, Sequence
from functools import reduce

from calc import Question
from calc.cards.deck_list import DeckList, read_deck_list
from calc.cards.draw.card_sets import read_card_set
from calc.cards.draw.decks import BY_LIST, goes_by
from calc.cards.draw.event import Event, conditions_of
from calc.cards.draw.set_names import ONE_OF_SET, SET_NAMES, CardSet, by_suit, named_parts, write_card_set
from calc.cards.interval import Bound, Interval
from calc.cards.way import BY_CARDS
from calc.message import N_
from calc.refusal import if_readable
from desktop.text.names import shortened
from desktop.text.wording import style, tr

LONGEST_NAME = 30

OF_A_KIND = {
    Bound.NONE: N_("no {kind}"),
    Bound.EXACTLY: N_("exactly {least} {kind}"),
    Bound.AT_LEAST: N_("at least {least} {kind}"),
    Bound.AT_MOST: N_("at most {most} {kind}"),
    Bound.BETWEEN: N_("{least} to {most} {kind}"),
}
OF_A_GROUP = {
    Bound.NONE: N_("none from {group:quoted}"),
    Bound.EXACTLY: N_("exactly {least} from {group:quoted}"),
    Bound.AT_LEAST: N_("at least {least} from {group:quoted}"),
    Bound.AT_MOST: N_("at most {most} from {group:quoted}"),
    Bound.BETWEEN: N_("{least} to {most} from {group:quoted}"),
}


def cards_of(text: str) -> CardSet:
    """No cards if the text is something else."""
    return if_readable(read_card_set, text) or frozenset()


def deck_of(question: Question) -> DeckList | None:
    return if_readable(read_deck_list, question.text("list").strip())


def listed_size(deck: DeckList | None, text: str) -> int:
    """No cards if the text names one that is not in the list."""
    return len(if_readable(deck.places_of, text) or ()) if deck else 0


def set_reading(text: str, most_listed: int = 2, played: CardSet = frozenset()) -> str:
    """How a text was read, such as `1 card: A♥`."""
    named = cards_of(text)
    cards = by_suit(named - played)
    if named & played:
        left = tr("{count} of {named} left", count=len(cards), named=len(named))
        return f"{left}: {style().cards(cards)}" if 0 < len(cards) <= most_listed else left
    if len(cards) == 1:
        return tr("1 card: {card:card}", card=cards[0])
    if len(cards) > most_listed:
        return tr("{count} cards", count=len(cards))
    return tr("{count} cards: {cards:cards}", count=len(cards), cards=cards) if cards else ""


def group_titles(question: Question) -> list[str]:
    """The user's name for each group; else its cards, if that is short; else its number."""
    by, texts, titles = goes_by(question), question.texts("group"), []
    for number, (name, text) in enumerate(zip(question.labels("name", len(texts)), texts, strict=True), 1):
        cards = write_card_set(cards_of(text), style().language) if by == BY_CARDS else ""
        cards = " ".join(text.split()) if by == BY_LIST else cards
        short = cards if len(cards) <= LONGEST_NAME else ""
        titles.append(shortened(name, LONGEST_NAME) or short or tr("Group {number}", number=number))
    return titles


def either_of(sets: Iterable[CardSet]) -> str:
    """Such as `a heart or a king`."""
    return _or([name for cards in sets for name in _names(cards, ONE_OF_SET)])


def single_titles(event: Event, titles: Sequence[str]) -> list[str]:
    """For one card of each group: `king` and not `kings`."""
    return [_kind(event, title, one=True) or title for title in titles]


def event_in_words(event: Event, titles: Sequence[str]) -> str:
    if event.of_counts and event.hand == 1 and event.need_all and len(event.groups) == 1:
        wanted = event.groups[0].wanted
        if 1 in wanted and 0 not in wanted and event.cards is not None:
            return tr("The card is {card}.", card=_one_card(event, titles[0]))
    sentence = tr("The event: {wants}.", wants=wants_in_words(event, titles))
    return f"{sentence} {mulligans_in_words(event, titles)}".strip()


def mulligans_in_words(event: Event, titles: Sequence[str]) -> str:
    if not (rule := event.mulligans):
        return ""
    template = N_("An opening hand of {opening} is kept with {keep}. Mulligans: at most {most}.")
    if rule.most is None:
        template = N_("An opening hand of {opening} is drawn until it has {keep}.")
    return tr(template, opening=rule.opening, keep=_want(event, rule.keep, titles[0]), most=rule.most)


def wants_in_words(event: Event, titles: Sequence[str]) -> str:
    if event.makes:
        return tr("the hand’s type is {kind:quoted}", kind=tr("{kind}", kind=event.makes.title))
    if event.order:
        names = [_one_card(event, titles[group]) for group in event.order]
        return reduce(lambda first, second: tr("{first}, then {second}", first=first, second=second), names)
    wants = [_want(event, group.wanted, title) for group, title in zip(event.groups, titles, strict=True)]
    if event.conditional:
        given = conditions_of(event).need.written(wants)
        return tr("{wants}, given {conditions}", wants=event.need.written(wants), conditions=given)
    return tr("{wants}", wants=event.need.written(wants))


def _names(cards: CardSet, names: dict[str, dict[CardSet, str]]) -> list[str]:
    parts, single = named_parts(cards)
    return [*(names[style().language][part] for part in parts), *map(style().card, single)]


def _or(names: Sequence[str]) -> str:
    return reduce(lambda left, right: tr("{left} or {right}", left=left, right=right), names)


def _own_cards(event: Event, title: str) -> CardSet:
    """The cards that a title spells out. None for a name that the user gave."""
    cards = cards_of(title) if event.cards is not None else frozenset()
    return cards if title == write_card_set(cards, style().language) else frozenset()


def _kind(event: Event, title: str, one: bool) -> str:
    """Such as `hearts or kings`, if the title is only of sets that have a name."""
    cards = _own_cards(event, title)
    if not cards or named_parts(cards)[1]:
        return ""
    return _or([name.partition(" ")[2] for name in _names(cards, ONE_OF_SET)] if one else _names(cards, SET_NAMES))


def _one_card(event: Event, title: str) -> str:
    cards = _own_cards(event, title)
    return either_of([cards]) if cards else tr("one from {group:quoted}", group=title)


def _want(event: Event, wanted: Interval, title: str) -> str:
    cards = _own_cards(event, title)
    if len(cards) == 1 and not event.replace and (0 in wanted) != (1 in wanted):
        return title if 1 in wanted else tr("not {condition}", condition=title)
    one = wanted.bound is not Bound.BETWEEN and (wanted.most or wanted.least) == 1
    kind = _kind(event, title, one)
    phrases = OF_A_KIND if kind else OF_A_GROUP
    phrase = tr(phrases[wanted.bound], kind=kind, group=title, least=wanted.least, most=wanted.most)
    return f"({phrase})" if kind and len(event.groups) > 1 and len(named_parts(cards)[0]) > 1 else phrase
