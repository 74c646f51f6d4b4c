"""A draw as a textbook would set it, for a worksheet, a class and the library."""

from calc import Question
from calc.cards.draw.event import Event
from calc.message import N_
from desktop.panels.cards.draw.titles import cards_of, group_titles, mulligans_in_words, wants_in_words
from desktop.text.asked import Asked
from desktop.text.wording import tr


def draw_asked(question: Question, event: Event) -> Asked:
    titles = group_titles(question) if event.groups else []
    wants = wants_in_words(event, titles)
    if event.cards is None:
        deck = [tr("There are {deck} to draw from.", deck=event.deck), *_sizes(event, titles)]
    else:
        deck = [tr("The deck is the usual 52 cards."), *_named_cards(question, titles)]
    how = N_("You draw {hand}, with replacement.") if event.replace else N_("You draw {hand}, without replacement.")
    asking = tr("Find the probability of this event: {wants}.", wants=wants)
    sentences = *deck, tr(how, hand=event.hand), mulligans_in_words(event, titles), asking
    name = N_("{hand} of {deck}, with replacement: {wants}") if event.replace else N_("{hand} of {deck}: {wants}")
    return Asked(tr(name, hand=event.hand, deck=event.deck, wants=wants), " ".join(filter(None, sentences)))


def _sizes(event: Event, titles: list[str]) -> list[str]:
    sized = list(zip(titles, event.groups, strict=True))
    sentences = [tr("{group:quoted} has {size} of them.", group=title, size=group.size) for title, group in sized]
    for place, (title, group) in enumerate(sized):
        for other_title, other in sized[place + 1 :]:
            if shared := len(group.members & other.members):
                template = N_("{one:quoted} and {other:quoted} have {size} in common.")
                sentences.append(tr(template, one=title, other=other_title, size=shared))
    return sentences


def _named_cards(question: Question, titles: list[str]) -> list[str]:
    """The cards that are out, and those of each group whose title does not say them."""
    played = question.text("played").strip()
    sentences = [tr("These cards are taken out: {cards}.", cards=played)] if played else []
    for title, text in zip(titles, question.texts("group"), strict=False):
        if not cards_of(title) or cards_of(title) != cards_of(text):
            sentences.append(tr("{group:quoted} is these cards: {cards}.", group=title, cards=text.strip()))
    return sentences
