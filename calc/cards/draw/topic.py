"""The `draw` topic: the exact chance, and hands dealt to compare it with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from math import comb, sqrt

from calc.answer import NOT_IN_JSON, BigCount
from calc.cards.draw.dealing import Dealt, deal
from calc.cards.draw.event import Event, conditions_of
from calc.cards.draw.in_order import Branch, order_chances, order_working, sequences, tree
from calc.cards.draw.joint import Law, keeping_chance, laws
from calc.cards.draw.overlapping import count_overlapping
from calc.cards.draw.poker_hands import count_hands
from calc.cards.draw.reading import MULLIGAN_FIELDS, ROW_FIELDS, is_plain, read_event
from calc.cards.draw.separate import count_separate
from calc.cards.draw.working import assumptions, law_working, working
from calc.cards.frequency import Probability
from calc.cards.hand_type import HandType
from calc.cards.hypergeometric import at_least, at_most, holding_chance, holding_chances, holding_deviation
from calc.cards.notation import lowest_terms
from calc.cards.shown import read_shown
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.progress import report, stage
from calc.refusal import Code, Refusal
from calc.simulation import read_seed, read_trials

RAREST_DEALT = Fraction(1, 1000)
"""The share of hands that must count, for dealing to get anywhere."""
FURTHER_CARDS = 10
MOST_CURVE_POINTS = 52


@dataclass(frozen=True)
class DrawChance(Probability):
    """`by_hand` is the chance with other numbers of cards drawn."""

    ways: BigCount
    hands: BigCount
    event: Event = field(repr=False, metadata=NOT_IN_JSON)
    distribution: tuple[Fraction, ...] = ()
    at_least: tuple[Fraction, ...] | None = None
    at_most: tuple[Fraction, ...] | None = None
    mean: Fraction | None = None
    deviation: float | None = None
    alone: tuple[Fraction, ...] = ()
    """For each group, the chance of what is wanted of it, whatever else is wanted."""
    by_hand: Mapping[int, Fraction] = field(default_factory=dict, repr=False)
    tree: tuple[Branch, ...] = field(default=(), repr=False)
    by_type: Mapping[HandType, Fraction] = field(default_factory=dict, repr=False)
    dealt: Dealt | None = None


def nearby_hands(deck: int, hand: int) -> list[int]:
    """The sizes of hand to draw a curve through.

    >>> nearby_hands(deck=6, hand=2)
    [0, 1, 2, 3, 4, 5, 6]
    """
    most = min(deck, max(2 * hand, hand + FURTHER_CARDS))
    step = max(1, -(-most // MOST_CURVE_POINTS))
    return sorted({*range(0, most, step), most, hand})


def favourable(event: Event, hands: Sequence[int]) -> dict[int, int]:
    """How many outcomes are favourable, for hands of each size. At least one condition holds unless all fail."""
    counts = count_overlapping(event, hands) if event.overlapping else count_separate(event, hands)
    return counts if event.need_all else {hand: comb(event.deck, hand) - failing for hand, failing in counts.items()}


def draw_chance(event: Event) -> DrawChance:
    """The probability of an event is its favourable outcomes over the possible ones.

    >>> from calc.cards.draw.event import Group, Interval, every
    >>> two_aces = Group(members=frozenset(range(4)), wanted=Interval(2, 2))
    >>> draw_chance(Event(deck=52, hand=2, groups=(two_aces,), need=every(1))).chance
    Fraction(1, 221)
    """
    if event.makes:
        return _poker_chance(event, event.makes)
    if event.order:
        return _order_chance(event)
    answer = _plain_chance(event) if is_plain(event) else _joint_chance(event)
    held = answer.distribution
    return replace(answer, at_least=at_least(held), at_most=at_most(held), tree=tree(event) if event.hand > 1 else ())


def law_at(found: Mapping[int, Law], event: Event) -> Law:
    """The law for the event's own hand, unless its conditions cannot hold."""
    if event.hand in found:
        return found[event.hand]
    if event.mulligans and event.mulligans.most is None and not keeping_chance(event, event.mulligans):
        raise Refusal(
            Code.IMPOSSIBLE, Message("No opening hand would ever be kept. Loosen the rule for keeping one."), "keep"
        )
    row = max(number for number, group in enumerate(event.groups) if group.given)
    raise Refusal(Code.IMPOSSIBLE, Message("What is given can never happen, so change it."), "given", row)


def _ratio(event: Event, ways: int, hands: int) -> DrawChance:
    chance, assumed = Fraction(ways, hands), assumptions(event)
    return DrawChance(chance, lowest_terms(chance), BigCount(ways), BigCount(hands), event, assumptions=assumed)


def _plain_chance(event: Event) -> DrawChance:
    size, deck, hand = event.groups[0].size, event.deck, event.hand
    with stage(0, 0.95):
        counts = favourable(event, nearby_hands(deck, hand))
    with stage(0.95, 1):
        distribution = holding_chances(size, deck, hand)
    return replace(
        _ratio(event, counts[hand], comb(deck, hand)),
        distribution=distribution,
        mean=Fraction(size * hand, deck or 1),
        deviation=holding_deviation(size, deck, hand),
        alone=tuple(holding_chance(group.wanted, group.size, deck, hand) for group in event.groups),
        by_hand={drawn: Fraction(ways, comb(deck, drawn)) for drawn, ways in counts.items()},
        working=working(event, counts[hand]),
    )


def _joint_chance(event: Event) -> DrawChance:
    most = event.hand + FURTHER_CARDS
    most = most if event.replace and event.deck else min(most, event.deck)
    found = laws(event, range(event.mulligans.opening if event.mulligans else 0, most + 1))
    law = law_at(found, event)
    distribution = tuple(Fraction(weight, law.possible) for weight in law.by_first)
    mean = Fraction(sum(held * chance for held, chance in enumerate(distribution)))
    ways, possible = law.chance.as_integer_ratio() if event.mulligans else (law.favourable, law.possible)
    return replace(
        _ratio(event, ways, possible),
        distribution=distribution,
        mean=mean,
        deviation=sqrt(sum((held - mean) ** 2 * chance for held, chance in enumerate(distribution))),
        alone=tuple(Fraction(weight, law.possible) for weight in law.alone),
        by_hand={hand: each.chance for hand, each in found.items()},
        working=law_working(event, law),
    )


def _order_chance(event: Event) -> DrawChance:
    chances, outcomes = order_chances(event), sequences(event, event.hand)
    answer = _ratio(event, int(chances[-1] * outcomes), outcomes)
    return replace(answer, tree=tree(event), working=order_working(event, chances))


def _poker_chance(event: Event, kind: HandType) -> DrawChance:
    counts, hands = count_hands(event.cards or ()), comb(event.deck, event.hand)
    return replace(
        _ratio(event, counts[kind], hands),
        by_type={each: Fraction(ways, hands) for each, ways in counts.items()},
        working=working(event, counts[kind]),
    )


def _check_dealable(event: Event) -> None:
    rule = event.mulligans
    share = keeping_chance(event, rule) if rule and rule.most is None else Fraction(1)
    if event.conditional:
        share *= laws(conditions_of(event), [event.hand])[event.hand].chance
    if share < RAREST_DEALT:
        template = N_("Fewer than 1 hand in {rarest} would count, which is too few to deal.")
        raise Refusal(Code.LIMIT, Message(template, rarest=1 / RAREST_DEALT), "trials")


def with_frequencies(answer: DrawChance, dealt: Dealt, seed: int) -> DrawChance:
    return replace(answer.observed(dealt.hits, sum(dealt.tally), seed), dealt=dealt)


@dataclass(frozen=True)
class Experiment:
    event: Event
    trials: int | None
    seed: int


def read(form: Form) -> Experiment:
    read_shown(form)
    trials, seed = read_trials(form), read_seed(form)
    return Experiment(read_event(form), trials, seed)


def solve(experiment: Experiment) -> DrawChance:
    event, trials, seed = experiment.event, experiment.trials, experiment.seed
    answer = draw_chance(event)
    if trials is None:
        return answer
    _check_dealable(event)
    for dealt in deal(event, float(answer.chance), trials, seed):
        report(sum(dealt.tally) / trials, partial(with_frequencies, answer, dealt, seed))
    return with_frequencies(answer, dealt, seed)


FURTHER_FIELDS = ("event", "replace", "makes", "list", "show", *MULLIGAN_FIELDS)
# Older links hold `kept`: each group as it was typed for the other choice of `by`. It changes no figure.
TOPIC = Topic(
    read,
    solve,
    single=("by", "deck", "hand", "need", "others_gone", "played", "trials", "seed", *FURTHER_FIELDS),
    lists=(*ROW_FIELDS, "order", "kept"),
)
