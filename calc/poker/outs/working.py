"""The steps behind an answer about outs, and what it rests on."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from calc.message import N_, Joined, Message
from calc.poker.game import HandType
from calc.poker.outs.answer import Calling, FoundOuts, Outs, ThreatCall, TurnBet
from calc.poker.outs.chances import PotOdds
from calc.poker.sums import true_terms
from calc.style import ENGLISH, Real

LONGEST_DENOMINATOR = 10_000
SEEING_BOTH = N_("Seeing both cards: {chance} × ({pot} + {call}) − {call} = {value:gain}")


def outs_sum(found: FoundOuts) -> Message:
    """Each counted draw, less the cards counted twice, then the user's own changes: `8 + 9 − 2 = 15`."""
    sizes = [len(found.draws[draw]) for draw in found.counted if draw in found.draws]
    repeated = sum(sizes) - (len(found.cards) - len(found.added) + len(found.struck))
    terms: list[object] = [Joined(tuple(sizes) or (0,), " + ")]
    for sign, count in (("−", repeated), ("+", len(found.added)), ("−", len(found.struck))):
        if count:
            terms += [sign, count]
    if len(terms) == 1 and len(sizes) < 2:
        return Message("{outs}", outs=len(found.cards))
    return Message("{terms} = {outs}", terms=Joined(tuple(terms), " "), outs=len(found.cards))


def working(answer: Outs, price: PotOdds | None) -> Iterator[Message]:
    if answer.found:
        yield from _outs_found(answer.found)
    yield from _hitting(answer)
    if answer.equity is not None:
        yield Message("Equity = Σ P(next card) × your equity after it = {equity:percent}", equity=answer.equity)
    elif answer.outs:
        yield from _rule_of_thumb(answer)
    if answer.equity is not None and len(answer.bought) > 1 and not answer.shove_call:
        template = N_("The same sum over only the turn cards that leave you 50 % or more = {chance:percent}")
        yield Message(template, chance=answer.bought[0].chance)
    if price:
        template = N_("Break-even: {call} / ({pot} + {call}) = {share:percent}")
        yield Message(template, call=price.call, pot=price.pot, share=price.break_even)
        if answer.shove_call:
            yield from shove_sums(answer.shove_call.chance, price)
            yield _valued(SEEING_BOTH, answer.bought[-1].chance, price)
        else:
            yield from _calling(answer.bought, answer.implied if answer.knows_a_win else None, price)
        if answer.overcard_call:
            template = N_("With the overcards as outs: {chance} × ({pot} + {call}) − {call} = {value:gain}")
            yield _valued(template, answer.overcard_call.chance, price)
        if answer.found and (answer.clean_call or answer.threat_call):
            yield from _doubted(answer, answer.found, price.committed if answer.committed else price)
        if answer.turn_bet and len(answer.bought) > 1 and not answer.shove_call:
            yield turn_bet_sum(answer.turn_bet, price)


def turn_bet_sum(bet: TurnBet, price: PotOdds) -> Message:
    return Message(
        "Facing {bet} on every turn: Σ P(turn card) × max(0, equity after it × {pot} − {bet}) − {call} = {value:gain}",
        bet=bet.amount,
        pot=price.pot + price.call + 2 * bet.amount,
        call=price.call,
        value=bet.value,
    )


def shove_sums(kept: Fraction, price: PotOdds) -> Iterator[Message]:
    yield Message(
        "After a bad turn card you call your last {behind} where that pays: equity × {pot} − {behind}. "
        "Over all turn cards, you then keep {kept:percent} of the present pot.",
        behind=price.behind,
        pot=price.pot + price.call + 2 * (price.behind or 0),
        kept=kept,
    )
    yield _valued(N_("Facing that bet: {chance} × ({pot} + {call}) − {call} = {value:gain}"), kept, price)


def assumptions(answer: Outs) -> Iterator[Message]:
    if answer.combos is None:
        yield Message("All unseen cards are equally likely. Nothing is read from how the opponent plays.")
    else:
        yield Message("The opponent’s hands count by their weights, and a card that they often hold comes less often.")
    if answer.verdict:
        yield Message("There is no rake, and nobody else is in the pot.")


def _outs_found(found: FoundOuts) -> Iterator[Message]:
    for draw in found.counted:
        if draw in found.draws:
            yield Message("{draw}: {cards:cards}", draw=draw.title, cards=found.draws[draw])
    twice = [card for card in sorted({*found.cards, *found.struck}, reverse=True) if len(found.draws_of(card)) > 1]
    for template, cards in (
        (N_("In more than one draw, and counted once: {cards:cards}"), twice),
        (N_("Added: {cards:cards}"), found.added),
        (N_("Struck out: {cards:cards}"), found.struck),
    ):
        if cards:
            yield Message(template, cards=cards)
    yield Message("Outs: {sum}", sum=outs_sum(found))


def _hitting(answer: Outs) -> Iterator[Message]:
    outs, unseen = answer.outs, answer.unseen
    yield Message("Next card: {outs}/{unseen} = {chance:percent}", outs=outs, unseen=unseen, chance=answer.next)
    if not outs or answer.to_come == 1:
        return
    blanks = unseen - outs
    yield Message(
        "By the river: 1 − ({blanks}/{unseen}) × ({fewer}/{then}) = {chance:fraction} = {chance:percent}",
        blanks=blanks,
        unseen=unseen,
        fewer=max(0, blanks - 1),
        then=unseen - 1,
        chance=answer.by_river,
    )


def _rule_of_thumb(answer: Outs) -> Iterator[Message]:
    outs, unseen = answer.outs, answer.unseen
    if answer.to_come == 1:
        yield Message("Rule of 2: {outs} × 2 % = {rule:percent0}", outs=outs, rule=answer.rule_next)
        return
    template = N_("Rule of 2 and 4: {outs} × 2 % = {one:percent0} for one card, {outs} × 4 % = {two:percent0} for two")
    yield Message(template, outs=outs, one=answer.rule_next, two=answer.rule_by_river)
    if outs > 1:
        template = N_(
            "Doubling counts twice the deals where both cards hit: "
            "({outs}/{unseen}) × ({fewer}/{then}) = {both:percent}"
        )
        both = 2 * answer.next - answer.by_river
        yield Message(template, outs=outs, unseen=unseen, fewer=outs - 1, then=unseen - 1, both=both)


def _calling(calls: tuple[Calling, ...], implied: Fraction | None, price: PotOdds) -> Iterator[Message]:
    templates = (
        [N_("Value of calling: {chance} × ({pot} + {call}) − {call} = {value:gain}")]
        if len(calls) == 1
        else [
            N_("Paying for one card: {chance} × ({pot} + {call}) − {call} = {value:gain}"),
            SEEING_BOTH,
        ]
    )
    for template, calling in zip(templates, calls, strict=False):
        yield _valued(template, calling.chance, price)
    if calls and implied:
        template = N_("To win later: {call} ÷ ({chance}) − ({pot} + {call}) = {implied:money}")
        yield Message(
            template, chance=_as_term(calls[0].chance, price), implied=implied, pot=price.pot, call=price.call
        )


def _doubted(answer: Outs, found: FoundOuts, price: PotOdds) -> Iterator[Message]:
    if answer.committed:
        yield Message("With your whole stack of {call} in, you see both cards.", call=price.call)
    if answer.clean_call:
        template = N_("If a fourth card of the suit loses: {chance} × ({pot} + {call}) − {call} = {value:gain}")
        if found.doubtful_outs != found.tainted:
            template = N_("Without the doubtful outs: {chance} × ({pot} + {call}) − {call} = {value:gain}")
        yield _valued(template, answer.clean_call.chance, price)
    if answer.threat_call and found.threat:
        yield from _threatened(answer.threat_call, found.threat, price)


def _threatened(call: ThreatCall, threat: HandType, price: PotOdds) -> Iterator[Message]:
    if threat is HandType.FLUSH:
        yield Message(
            "Against a flush or better, with the cards that the call buys: {chance:percent}", chance=call.chance
        )
    else:
        yield Message(
            "Against a full house or better, with the cards that the call buys: {chance:percent}", chance=call.chance
        )
    template = N_(
        "If the opponent has that {share:percent0} of the time: {chance} × ({pot} + {call}) − {call} = {value:gain}"
    )
    yield _valued(template, call.mixed, price, share=call.share)


def _valued(template: str, chance: Fraction, price: PotOdds, **more: object) -> Message:
    term, value = _as_term(chance, price), price.value(chance)
    return Message(template, chance=term, pot=price.pot, call=price.call, value=value, **more)


def _as_term(chance: Fraction, price: PotOdds) -> Message:
    """A call's chance as a fraction or, if that is long, with the decimals that make its sums come out."""
    if not chance:
        return Message("{chance}", chance=0)
    if chance.denominator < LONGEST_DENOMINATOR:
        return Message("{chance:fraction}", chance=chance)

    def comes_to(shown: Sequence[Real]) -> str:
        rounded = Fraction(shown[0])
        implied = price.implied(rounded)
        return f"{ENGLISH.money(price.value(rounded))} {ENGLISH.money(implied or 0)}"

    return true_terms([chance], "percent", 2, comes_to)[0]
