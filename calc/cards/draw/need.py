"""Which of the groups' wants must be met: all, any, or as a rule such as `(1 and 2) or 3` says."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import reduce
from typing import Any

from calc.message import N_, Message
from calc.refusal import Code, Refusal

LONGEST_RULE = 300
DEEPEST = 20
REMOVED = "?"
"""In a rule, in place of a row that has been removed."""


class Link(Enum):
    AND = "and"
    OR = "or"
    NOT = "not"


_LINKS = {
    **dict.fromkeys(("and", "och", "og", "&"), Link.AND),
    **dict.fromkeys(("or", "eller", "|"), Link.OR),
    **dict.fromkeys(("not", "inte", "ikke"), Link.NOT),
}
_WORDS = {Link.AND: N_("{left} and {right}"), Link.OR: N_("{left} or {right}")}
_TOKEN = re.compile(r"[0-9]+|[^\W\d]+|\S")


@dataclass(frozen=True)
class Need:
    """A part that is a number is a group, counted from 0."""

    link: Link
    parts: tuple["Need | int", ...]

    def holds(self, met: Sequence[Any]) -> Any:
        """`met` says for each group whether its want is met: in one hand, or as arrays for many.

        >>> rule = read_need("(1 and 2) or 3", groups=3)
        >>> rule.holds([True, False, False]), rule.holds([False, False, True])
        (False, True)
        """
        truths = [met[part] if isinstance(part, int) else part.holds(met) for part in self.parts]
        if self.link is Link.NOT:
            return truths[0] ^ True
        return reduce(operator.and_ if self.link is Link.AND else operator.or_, truths)

    @property
    def groups(self) -> set[int]:
        return {group for part in self.parts for group in ([part] if isinstance(part, int) else part.groups)}

    def written(self, wants: Sequence[object]) -> object:
        """A slot's value for a message, with each group's want in place of its number, and every bracket.

        >>> str(read_need("1 eller 2 och inte 3", groups=3).written("ABC"))
        'A or (B and (not C))'
        """
        texts = [
            wants[part] if isinstance(part, int) else Message("({inner})", inner=part.written(wants))
            for part in self.parts
        ]
        if self.link is Link.NOT:
            return Message("not {condition}", condition=texts[0])
        return reduce(lambda left, right: Message(_WORDS[self.link], left=left, right=right), texts)


def every(groups: int, link: Link = Link.AND) -> Need:
    return Need(link, tuple(range(groups)))


def group_numbered(number: int, typed: str, groups: int) -> int:
    """Users count the rows from 1."""
    if not 1 <= number <= groups:
        reason = Message("There is no row {number}. The rows are 1 to {last}.", number=typed, last=groups)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return number - 1


def read_need(text: str, groups: int) -> Need:
    """`not` binds tightest, and then `and`."""
    template = N_("{text:quoted} is not a rule. Use the rows’ numbers with and, or and brackets: (1 and 2) or 3.")
    unreadable = Refusal(Code.UNREADABLE, Message(template, text=text))
    if len(text) > LONGEST_RULE:
        raise Refusal(Code.LIMIT, Message("A rule may be at most {most} characters long.", most=LONGEST_RULE))
    if REMOVED in text:
        reason = Message("The ? stands for a row that was removed. Type another row’s number, or take that part out.")
        raise Refusal(Code.UNREADABLE, reason)
    tokens = ["", *reversed(_TOKEN.findall(text.lower()))]

    def chain(link: Link, depth: int) -> Need | int:
        parts: list[Need | int] = []
        while not parts or (_LINKS.get(tokens[-1]) is link and tokens.pop()):
            parts.append(chain(Link.AND, depth) if link is Link.OR else single(depth))
        return Need(link, tuple(parts)) if parts[1:] else parts[0]

    def single(depth: int) -> Need | int:
        token = tokens.pop()
        if depth > DEEPEST:
            raise Refusal(Code.LIMIT, Message("Brackets may be at most {most} deep.", most=DEEPEST))
        if _LINKS.get(token) is Link.NOT:
            return Need(Link.NOT, (single(depth + 1),))
        if token == "(":
            inner = chain(Link.OR, depth + 1)
            if tokens.pop() == ")":
                return inner
        if not token.isdecimal():
            raise unreadable
        return group_numbered(int(token), token, groups)

    rule = chain(Link.OR, 0)
    if tokens != [""]:
        raise unreadable
    return Need(Link.AND, (rule,)) if isinstance(rule, int) else rule
