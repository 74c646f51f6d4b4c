"""The outs of a hand on a board, after the player's own choices, and which of them are in doubt."""

from calc.poker.game import HandType
from calc.poker.outs.answer import FoundOuts
from calc.poker.outs.dangers import loses_to_one_card_flush, loses_to_one_card_straight, opens_a_flush, threat_to
from calc.poker.outs.draws import USUAL_DRAWS, find_draws, held_type, is_made, usual_draws
from calc.poker.outs.reading import ByCards


def find_outs(dealt: ByCards) -> FoundOuts:
    hand, board = dealt.hand, dealt.deal.board
    unseen = tuple(sorted(dealt.deal.unseen, key=lambda card: (-card.rank, card.suit)))
    draws = find_draws(hand, board, unseen)
    counted = usual_draws(draws) if dealt.draws is None else dealt.draws
    union = {card for draw in counted for card in draws.get(draw, ())}
    added = tuple(card for card in unseen if card in dealt.added and card not in union)
    struck = tuple(card for card in unseen if card in dealt.struck and card in union)
    cards = tuple(card for card in unseen if card in added or (card in union and card not in struck))

    holding, made = held_type(hand, board), is_made(hand, board)
    spoilers = tuple(card for card in unseen if loses_to_one_card_flush(hand, (*board, card)))
    threat, beaten = threat_to(hand, board, cards)
    highest = max(card.rank for card in board)
    better = {card for draw in USUAL_DRAWS for card in draws.get(draw, ())}
    pairing = [card for card in unseen if card not in better and any(card.rank == own.rank for own in hand)]
    over = (card for card in pairing if card.rank > highest and card not in (*cards, *dealt.struck, *spoilers))
    return FoundOuts(
        holding=holding,
        made=made,
        draws=draws,
        counted=counted,
        added=added,
        struck=struck,
        cards=cards,
        seen=dealt.deal.seen,
        tainted=tuple(card for card in cards if card in spoilers),
        spoilers=spoilers,
        four_flush=holding is not HandType.FLUSH and loses_to_one_card_flush(hand, board),
        threat=threat,
        beaten=beaten,
        low_pairs=tuple(card for card in pairing if not made and card in cards and card.rank < highest),
        under_straight=tuple(card for card in cards if loses_to_one_card_straight(hand, (*board, card))),
        three_flush=tuple(card for card in cards if opens_a_flush(hand, board, card)),
        overcard_outs=tuple(over) if dealt.draws is None else (),
    )
