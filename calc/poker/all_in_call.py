"""Whether to call an all-in in a tournament, where chips won are worth less than chips lost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calc.form import Form
from calc.message import N_, Message
from calc.numbers import read_amount, read_chance, read_whole
from calc.refusal import Code, Refusal
from calc.verdict import Verdict

FIELDS = ("caller", "shover", "posted", "pot", "equity", "hand", "against")
"""`hand` and `against` only say what the equity is that of."""
OWN_NAMES = ("me", "hero", "you", "jag", "jeg", "meg", "mig")


@dataclass(frozen=True)
class AllIn:
    """Players count from 0. Both stacks include what they have put in, which for the caller is `posted`.

    `pot` came from players who folded, and is in no stack. `equity` is that of the caller's hand.
    """

    caller: int
    shover: int
    posted: Fraction = Fraction(0)
    pot: Fraction = Fraction(0)
    equity: Fraction | None = None

    def at_risk(self, stacks: Sequence[Fraction]) -> Fraction:
        return min(stacks[self.caller], stacks[self.shover])

    def endings(self, stacks: Sequence[Fraction]) -> list[list[Fraction]]:
        """The stacks after the caller folds, wins and loses.

        >>> [[int(stack) for stack in ending] for ending in AllIn(0, 1, Fraction(1)).endings([30, 20, 10])]
        [[29, 21, 10], [50, 0, 10], [10, 40, 10]]
        """
        risk, endings = self.at_risk(stacks), []
        for gain in (-self.posted, risk + self.pot, -risk):
            endings.append(list(stacks))
            endings[-1][self.caller] += gain
            endings[-1][self.shover] += self.pot - gain
        return endings


@dataclass(frozen=True)
class Worths:
    """The caller's worth after each ending, in chips or in prize money.

    `needed` is the equity at which calling is as good as folding; it is None where winning gains nothing.
    `gain` is what calling is worth over folding, with the hand's equity.
    """

    fold: Fraction
    win: Fraction
    lose: Fraction
    needed: Fraction | None
    gain: Fraction | None


@dataclass(frozen=True)
class Decision:
    """An all-in as the caller sees it. The `verdict` goes by prize money."""

    caller: int
    shover: int
    equity: Fraction | None
    chips: Worths
    money: Worths
    verdict: Verdict | None
    blinds_counted: bool


def weigh_call(worths: Sequence[Fraction], equity: Fraction | None) -> Worths:
    """
    >>> weigh_call([Fraction(30), Fraction(40), Fraction(0)], equity=Fraction(1, 2)).needed
    Fraction(3, 4)
    """
    fold, win, lose = worths
    needed = (fold - lose) / (win - lose) if win > lose else None
    return Worths(fold, win, lose, needed, None if equity is None else lose + equity * (win - lose) - fold)


def decide(all_in: AllIn, stacks: Sequence[Fraction], worths: Sequence[Fraction], doubtful: bool) -> Decision:
    """From the caller's stack and prize equity after each ending."""
    chips, money = weigh_call(stacks, all_in.equity), weigh_call(worths, all_in.equity)
    verdict = None if doubtful or money.gain is None or money.needed is None else Verdict.of(money.gain)
    blinds_counted = bool(all_in.posted or all_in.pot)
    return Decision(all_in.caller, all_in.shover, all_in.equity, chips, money, verdict, blinds_counted)


def read_all_in(form: Form, stacks: Sequence[Fraction]) -> AllIn | None:
    """None until someone is all-in. The caller is `caller`, or else the player whom the answer is for."""
    if not form.given("shover") and not form.given("caller"):
        return None
    shover = form.required(
        "shover", lambda text: read_player_number(text, stacks), N_("Choose the player who is all-in.")
    )
    caller = chosen_player(form, stacks)
    posted, pot = (form.default(name, read_amount, Fraction(0)) for name in ("posted", "pot"))
    equity = form.optional("equity", read_equity)
    for name, player in (("shover", shover), (player_field(form), caller)):
        if not stacks[player]:
            reason = Message("Player {player} has no chips. Choose another.", player=player + 1)
            raise Refusal(Code.IMPOSSIBLE, reason, name)
    if caller == shover:
        reason = Message("Nobody can call their own all-in. Choose another player.")
        raise Refusal(Code.IMPOSSIBLE, reason, "caller" if form.given("caller") else "shover")
    all_in = AllIn(caller, shover, posted, pot, equity)
    if posted >= (risk := all_in.at_risk(stacks)):
        template = N_("{text:quoted} leaves nothing to call. Type less than {risk}.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, text=form.text("posted"), risk=risk), "posted")
    return all_in


def read_equity(text: str) -> Fraction:
    """No hand has under 1 % before the flop, so a bare `0.66` is a share typed for a percentage."""
    equity = read_chance(text)
    if 0 < equity < Fraction(1, 100) and re.fullmatch(r"0?[.,][0-9]+", text):
        template = N_("Do you mean {meant} %? Then type {meant}. As it stands, this is under 1 %.")
        raise Refusal(Code.UNREADABLE, Message(template, meant=10_000 * equity))
    return equity


def own_row(names: Sequence[str]) -> int:
    """The row that is named as the user's own, or else the first.

    >>> own_row(["Kim", "Hero"]), own_row(["Kim", "Raj"])
    (1, 0)
    """
    return next((row for row, name in enumerate(names) if name.strip().lower() in OWN_NAMES), 0)


def player_field(form: Form) -> str:
    return "caller" if form.given("caller") else "player"


def chosen_player(form: Form, stacks: Sequence[Fraction]) -> int:
    """The player whom the answer is for: the one chosen, or else the one named as the user."""
    return form.default(player_field(form), lambda text: read_player_number(text, stacks), own_row(form.texts("name")))


def read_player_number(text: str, stacks: Sequence[Fraction]) -> int:
    number = read_whole(text, 1)
    if number > len(stacks):
        raise Refusal(Code.IMPOSSIBLE, Message("There is no player {text:quoted}. Choose another.", text=text))
    return number - 1
