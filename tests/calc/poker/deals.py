"""Deals for tests: from a link's fields, and at random."""

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from calc.form import Form
from calc.poker.deal import Deal
from calc.poker.engine.possible import is_possible
from calc.poker.game import GAMES
from calc.poker.ranges.range import COMBOS, Range, combo_index
from calc.poker.seats import read_deal
from calc.question import Question

TWO_CARD_GAMES = [game for game in GAMES.values() if not game.omaha]


def deal_of(fields):
    return read_deal(Form(Question.from_link(f"equity?{fields}")))


def clustered_deck(game, random):
    """The deck shuffled, often with a few suits or ranks on top, so that flushes, ties and collisions are common."""
    suits, ranks = random.sample(range(4), random.randint(1, 4)), random.sample(range(13), random.randint(4, 13))
    return sorted(
        random.sample(game.deck, len(game.deck)), key=lambda card: (card.suit not in suits) + (card.rank not in ranks)
    )


def range_among(cards, random, combos):
    weights = np.zeros(len(COMBOS))
    for _ in range(combos):
        weights[combo_index(*random.sample(cards, 2))] = random.choice([1, 1, 0.5, 0.3, 0.01])
    return Range(weights)


@st.composite
def known_deals(draw, game, most_players=6):
    """Known hands and any number of board cards, with so many dead that the plain evaluator can list the boards."""
    random = draw(st.randoms(use_true_random=True))
    players = random.randint(2, min(most_players, (len(game.deck) - 9) // game.hole_cards))
    board_size, size = random.randint(0, 5), game.hole_cards
    cards = clustered_deck(game, random)
    in_play = random.sample(cards[: players * size + 9], players * size + 9)
    seats = tuple(tuple(in_play[9 + size * seat :][:size]) for seat in range(players))
    return Deal(game, seats, tuple(in_play[:board_size]), tuple(cards[len(in_play) :]))


@st.composite
def range_deals(draw):
    """Two to four seats, mostly weighted ranges over a few cards, which often collide."""
    random, game = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(TWO_CARD_GAMES))
    players, board_size = random.randint(2, 4), random.randint(0, 5)
    cards = clustered_deck(game, random)
    in_play = random.sample(cards[: 2 * players + 7], 2 * players + 7)
    board, rest = in_play[:board_size], in_play[board_size:]
    seats = [range_among(in_play, random, 6 if players < 4 else 4) for _ in range(players)]
    if random.random() < 0.3:
        seats[random.randrange(players)] = tuple(rest[:2])
    deal = Deal(game, tuple(seats), tuple(board), tuple(cards[len(in_play) :]))
    assume(is_possible(deal))
    return deal
