"""The working and the assumptions of an equity answer, in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb, sqrt

from calc.message import N_, Joined, Message
from calc.poker.deal import Deal
from calc.poker.engine.figures import Player, denoised
from calc.poker.engine.kernels.tally import WHOLE_POT
from calc.poker.game import HandType
from calc.poker.pots import Pot, Uncalled
from calc.poker.sums import true_terms
from calc.style import ENGLISH, Real


def player_name(seat: int) -> Message:
    template = N_("Opponent {seat}") if seat else N_("You")
    return Message(template, seat=seat)


def exact_working(deal: Deal, deals: int, players: Sequence[Player]) -> Iterator[Message]:
    unseen = len(deal.game.deck) - deal.game.hole_cards * len(deal.seats) - len(deal.board + deal.dead)
    boards = comb(unseen, deal.to_come)
    if not deal.to_come:
        yield Message("The board is complete, so no card is left to come.")
    else:
        template = N_("Ways to complete the board: C({unseen}, {to_come}) = {boards}")
        yield Message(template, unseen=unseen, to_come=deal.to_come, boards=boards)
    if not deal.known:
        template = N_("Deals counted: sets of hands × boards = {hands} × {boards} = {deals}")
        yield Message(template, hands=deals // boards, boards=boards, deals=deals)
    for seat, player in enumerate(players):
        yield _ranged_sum(seat, player) if deal.ranged else _counted_sum(seat, player, deals)


def _ranged_sum(seat: int, player: Player) -> Message:
    parts = player.win, denoised(player.equity - player.win)
    win, from_ties = true_terms(parts, "percent", 2, lambda terms: ENGLISH.percent(sum(terms)))
    template = N_("{player}: {win} from wins + {from_ties} from shared pots = {equity:percent}")
    return Message(template, player=player_name(seat), win=win, from_ties=from_ties, equity=player.equity)


def _counted_sum(seat: int, player: Player, deals: int) -> Message:
    wins, ties = _times(player.win, deals), _times(player.tie, deals)
    from_ties = _pots(player, deals, less=wins)
    return Message(
        "{player}: ({wins} won + {from_ties} from {ties} shared) / {deals} = {equity:percent}",
        player=player_name(seat),
        wins=wins,
        from_ties=from_ties,
        ties=ties,
        deals=deals,
        equity=player.equity,
    )


def _times(share: Real, count: int) -> int:
    """The whole number that is this share of the count."""
    above, below = share.as_integer_ratio()
    return (2 * above * count + below) // (2 * below)


def _pots(player: Player, deals: int, less: int = 0) -> Fraction | Message:
    """The pots won in so many deals, as a fraction where two decimals would not be exact."""
    pots = Fraction(_times(player.equity, deals * WHOLE_POT) - less * WHOLE_POT, WHOLE_POT)
    return Message("{pots:fraction}", pots=pots) if 100 % pots.denominator else pots


def simulated_working(trials: int, seed: int, players: Sequence[Player]) -> Iterator[Message]:
    yield Message("Independent random deals: {trials}, from seed {seed}", trials=trials, seed=str(seed))
    template = N_("{player}: pots won / deals = {pots} / {trials}; standard error √({variance} / {trials}) = {error}")
    for seat, player in enumerate(players):
        variance = player.error**2 * trials
        (shown,) = true_terms([variance], "number", 4, lambda terms: ENGLISH.percent(sqrt(terms[0] / trials), 3))
        error, pots = Message("{error:percent3}", error=player.error), _pots(player, trials)
        yield Message(template, player=player_name(seat), pots=pots, trials=trials, variance=shown, error=error)
    if not all(player.error for player in players):
        yield Message("An error of 0 only means that these deals all ended alike. More deals may find other endings.")


def pot_working(pots: Sequence[Pot], uncalled: Uncalled | None, players: Sequence[Player]) -> Iterator[Message]:
    for number, pot in enumerate(pots):
        template = (
            N_("Side pot {number}: {amount}, played for by: {players}")
            if number
            else N_("Main pot: {amount}, played for by everyone")
        )
        yield Message(template, number=number, amount=pot.amount, players=Joined(tuple(map(player_name, pot.eligible))))
    if uncalled:
        template = N_("Not called, and returned: {amount} ({player})")
        yield Message(template, amount=uncalled.amount, player=player_name(uncalled.player))
    for seat, player in enumerate(players):
        returned = [uncalled.amount] if uncalled and uncalled.player == seat else []
        terms = Joined((*_pot_terms(seat, pots, sum(returned)), *returned), " + ")
        template = N_("{player}, expected chips: {terms} = {expected:money}")
        yield Message(template, player=player_name(seat), terms=terms, expected=player.expected)


def _pot_terms(seat: int, pots: Sequence[Pot], returned: Real) -> list[Message]:
    played = [pot for pot in pots if seat in pot.eligible]

    def chips(shares: Sequence[Real]) -> str:
        return ENGLISH.money(returned + sum(pot.amount * share for pot, share in zip(played, shares, strict=True)))

    shares = true_terms([pot.equities[seat] for pot in played], "percent", 2, chips)
    return [
        Message("{amount} × {share}", amount=pot.amount, share=share) for pot, share in zip(played, shares, strict=True)
    ]


def assumptions(deal: Deal, sampled: bool, side_pots: bool) -> tuple[Message, ...]:
    ranking, short_deck, low = deal.game.ranking, deal.game.lowest_rank > 0, deal.game.low
    said = {
        N_("Every hand is played to the showdown, and no rake is taken."): True,
        N_("All unseen cards are equally likely, and those who tie share evenly."): True,
        N_("Each deal without a shared card counts in proportion to the product of its hands’ weights."): deal.ranged,
        N_("Every deal that fits the ranges, with no card shared, is equally likely."): deal.omaha_ranges,
        N_("The deck runs from sixes to aces, A-6-7-8-9 is a straight, and a flush beats a full house."): short_deck,
        N_("Three of a kind beats a straight."): ranking.index(HandType.TRIPS) > ranking.index(HandType.STRAIGHT),
        N_("A hand plays exactly two of its own cards and three from the board."): deal.game.omaha,
        N_("Half the pot goes to the best low of eight or better. Without one, the best high takes it all."): low,
        N_("Every hand’s cards are out of the deck for every pot."): side_pots,
        N_("Only the main pot is simulated; side pots are counted exactly."): side_pots and sampled,
        N_("About two runs in three come within one standard error of the exact figure."): sampled,
    }
    return tuple(Message(template) for template, applies in said.items() if applies)
