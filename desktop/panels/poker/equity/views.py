"""The table of study views: which deals each one fits, and when it comes forward by itself."""

from calc.message import N_
from calc.poker.game import FLOP, FULL_BOARD
from desktop.panels.poker.equity.study import ViewKind

TYPES = ViewKind(
    "hand-types",
    N_("Hand types"),
    "equity.review:TypesView",
    wanted=lambda subject: subject.answer is None and len(subject.board) < FLOP,
)
NARROW = ViewKind(
    "step",
    N_("Narrow"),
    "equity.narrow:NarrowView",
    fits=lambda subject: not subject.game.omaha and not subject.known and len(subject.board) >= FLOP,
    wanted=lambda subject: subject.stepped and not subject.defending,
)
EQUITY_VIEWS = (
    TYPES,
    ViewKind(
        "hand-equities",
        N_("Each hand"),
        "equity.heat_maps:HandsView",
        fits=lambda subject: not subject.game.omaha,
        wanted=lambda subject: not subject.held,
    ),
    ViewKind(
        "next-cards",
        N_("Next card"),
        "equity.heat_maps:NextCardView",
        fits=lambda subject: len(subject.board) < FULL_BOARD,
        wanted=lambda subject: len(subject.board) >= FLOP and not subject.defending,
    ),
    NARROW,
    ViewKind(
        "compare",
        N_("Side by side"),
        "equity.side_by_side:SideBySideView",
        fits=lambda subject: subject.heads_up and not any(subject.holes) and not 0 < len(subject.board) < FLOP,
        wanted=lambda subject: len(subject.board) == FLOP and not (subject.defending or subject.stepped),
    ),
    ViewKind(
        "flops",
        N_("All flops"),
        "equity.flops:FlopsView",
        fits=lambda subject: subject.heads_up and len(subject.board) in (0, FLOP),
    ),
    ViewKind(
        "streets",
        N_("Streets"),
        "equity.review:StreetsView",
        wanted=lambda subject: len(subject.board) == FULL_BOARD and not subject.defending,
    ),
    ViewKind(
        "showdown",
        N_("Showdown"),
        "equity.review:ShowdownView",
        fits=lambda subject: subject.known and len(subject.board) == FULL_BOARD,
        wanted=lambda subject: True,
        insistent=True,
    ),
    ViewKind(
        "pots",
        N_("Pots"),
        "equity.answer_views:PotsView",
        fits=lambda subject: subject.answer is not None and subject.answer.pots is not None,
        wanted=lambda subject: True,
        insistent=True,
    ),
    ViewKind(
        "convergence",
        N_("Convergence"),
        "equity.answer_views:ConvergenceView",
        fits=lambda subject: subject.answer is not None and subject.answer.seed is not None,
        wanted=lambda subject: subject.asks_simulation,
        insistent=True,
    ),
)
HITS = ViewKind("range-hits", N_("Board hits"), "range_hits:HitsView", fits=lambda subject: not subject.game.omaha)
RANGE_VIEWS = (HITS, ViewKind("details", N_("Kickers and backdoors"), "range_hits:DetailsView", HITS.fits), TYPES)
