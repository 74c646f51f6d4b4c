"""The table of calculators, and the one way from a question to its answer."""

from functools import cache
from importlib import import_module
from typing import Any

from calc.answer import Answer
from calc.form import FILE_FIELD, Form, Topic
from calc.message import N_, Joined, Message
from calc.numbers import plain
from calc.question import LONGEST_LINK, Question
from calc.refusal import Code, Refusal

# Each module has a `TOPIC`. It is imported when first asked, so that start-up pays for one calculator only.
MODULES = {
    "outs": "calc.poker.outs.topic",
    "count": "calc.cards.counting",
    "draw": "calc.cards.draw.topic",
    "split": "calc.cards.split",
    "deck": "calc.cards.deck_builder",
    "equity": "calc.poker.study.review",
    "range": "calc.poker.range_count",
    "hand-equities": "calc.poker.study.hand_equities",
    "next-cards": "calc.poker.study.next_cards",
    "hand-types": "calc.poker.study.hand_types",
    "range-hits": "calc.poker.study.range_hits",
    "price": "calc.poker.study.price",
    "step": "calc.poker.study.step_hits",
    "compare": "calc.poker.study.compare",
    "flops": "calc.poker.study.flops",
    "streets": "calc.poker.study.streets",
    "showdown": "calc.poker.study.showdown",
    "hands": "calc.poker.hands.topic",
    "icm": "calc.poker.icm",
    "push-fold": "calc.poker.push_fold.topic",
    "push-fold-depths": "calc.poker.push_fold.depths",
    "odds": "calc.betting.conversion",
    "bet": "calc.betting.bet",
    "market": "calc.betting.market",
    "prices": "calc.betting.prices",
    "parlay": "calc.betting.parlay.topic",
    "coupon": "calc.betting.coupon.topic",
    "arbitrage": "calc.betting.arbitrage.topic",
    "hedge": "calc.betting.hedge",
    "dice": "calc.cards.dice",
    "repeat": "calc.cards.repeat",
    "practice": "calc.practice.topic",
    "history": "calc.betting.history.topic",
}


@cache
def topic_named(name: str) -> Topic[Any]:
    topic: Topic[Any] = import_module(MODULES[name]).TOPIC
    return topic


def topic_of(question: Question) -> Topic[Any]:
    """The question's calculator, once the names of its fields have been checked."""
    if not question.topic:
        raise Refusal(Code.INCOMPLETE, Message("Give a link, such as oddsmith://equity?h=AsKh&v=QdQc."), "topic")
    if question.topic not in MODULES:
        template = N_("{text:quoted} is not a topic. A link looks like oddsmith://equity?h=AsKh&v=QdQc.")
        raise Refusal(Code.UNKNOWN, Message(template, text=question.topic), "topic")
    topic = topic_named(question.topic)
    known = topic.single + topic.lists
    seen = set()
    for name, text in question.fields:
        if name in topic.lists or not plain(text):
            continue
        if name not in known:
            template = N_("{name:quoted} is not a field of {topic}, which takes: {known}.")
            raise Refusal(Code.UNKNOWN, Message(template, name=name, topic=question.topic, known=Joined(known)), name)
        if name in seen:
            reason = Message("The field {name:quoted} is given more than once. Keep one.", name=name)
            raise Refusal(Code.DUPLICATE, reason, name)
        seen.add(name)
    return topic


def read_link(link: str) -> Question:
    """A link from outside as a question. Links come from anyone, so none may open a file."""
    if len(link.encode(errors="replace")) > LONGEST_LINK:
        raise Refusal(Code.LIMIT, Message("A link may be at most 1 MB long."), "link")
    question = Question.from_link(link)
    if topic_of(question).suffixes and FILE_FIELD in question.names:
        reason = Message("A link never opens a file. Open the file itself instead.")
        raise Refusal(Code.UNKNOWN, reason, FILE_FIELD)
    return question


def solve(question: Question) -> Answer:
    topic = topic_of(question)
    return topic.solve(topic.read(Form(question)))


def ask(link: str) -> Any:
    """The answer to a link: a frozen dataclass of its topic's own type.

    >>> ask("count?n=52&k=5").combinations
    2598960
    """
    return solve(read_link(link))
