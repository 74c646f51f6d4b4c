"""The `arbitrage` topic: its fields, which may also describe a hedge."""

from contextlib import suppress

from calc.betting.arbitrage.stakes import Backing, Placed, arbitrage
from calc.betting.bookmakers import DOUBTFUL_BOOK
from calc.betting.commission import after_commission, read_commission
from calc.betting.money import NOTHING
from calc.betting.odds import book_of, complete_outcomes, limit_outcomes, odds_reader, read_odds
from calc.betting.prices import read_prices
from calc.form import Form, Topic, read_choice
from calc.message import N_, Message
from calc.numbers import read_amount, read_positive_amount
from calc.question import Values
from calc.refusal import Code, Refusal

ROW_FIELDS = ("o", "commission", "stake", "free", "name", "bookmaker")


def read(form: Form) -> Backing:
    limit_outcomes(form, *ROW_FIELDS)
    commissions = form.cells("commission", read_commission)
    step, some = form.optional("step", read_positive_amount), form.flag("some")
    complete = form.flag("complete")
    if some and complete:
        reason = Message("If you back only some of the outcomes, none is sure to win. Keep one of the two ticks.")
        raise Refusal(Code.IMPOSSIBLE, reason, "complete")
    total, placed = form.optional("total", read_positive_amount), _read_placed(form)
    odds = complete_outcomes(form.cells("o", odds_reader(form, "o"), least=2), "o")
    if any(any(form.texts(name)[len(odds) :]) for name in ("name", "bookmaker", "stake")):
        complete_outcomes([*odds, None], "o")
    if len(commissions) == 1 or not any(commissions):
        commissions = [commissions[0] if commissions else None] * len(odds)
    if len(commissions) != len(odds):
        template = N_("There are {count} commissions for {outcomes} outcomes. Give one for all, or one each.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, count=len(commissions), outcomes=len(odds)), "commission")
    if not total and not placed:
        raise Refusal(Code.INCOMPLETE, Message("Type the total to stake, or a stake that is already placed."), "total")
    net = [after_commission(price, cut or NOTHING) for price, cut in zip(odds, commissions, strict=True)]
    if placed:
        return Backing(net, placed=placed, step=step, some=some, unused_total=total, complete=complete)
    return Backing(net, total or NOTHING, step=step, some=some)


def pasted(text: str) -> Values | None:
    """A list of named runners whose prices are too long to be a whole market. Bare whole numbers may be anything."""
    with suppress(Refusal):
        prices = read_prices(text)
        texts, is_list = prices.texts[0], len(prices.texts) == 1 < len(prices.names) <= len(text.splitlines())
        priced = (
            is_list and all(prices.names) and all(each and not each.isdigit() and "%" not in each for each in texts)
        )
        if priced and book_of(list(map(read_odds, texts))) < DOUBTFUL_BOOK:
            return {"name": prices.names, "o": texts, "some": "yes"}
    return None


def _read_placed(form: Form) -> list[Placed]:
    stakes = {row: stake for row, stake in enumerate(form.cells("stake", read_amount)) if stake}
    ticks = form.cells("free", lambda text: read_choice(text, ("yes", "no")))
    free = {row for row, tick in enumerate(ticks) if tick == "yes"}
    if unstaked := free - set(stakes):
        reason = Message("Type the size of the free bet on outcome {row} as already placed.", row=min(unstaked) + 1)
        raise Refusal(Code.INCOMPLETE, reason, "stake", min(unstaked))
    return [Placed(row, stake, row in free) for row, stake in stakes.items()]


TOPIC = Topic(read, arbitrage, single=("total", "step", "some", "complete"), lists=ROW_FIELDS, pasted=pasted)
