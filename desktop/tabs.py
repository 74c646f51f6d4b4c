"""The table of tabs and their panels."""

from dataclasses import dataclass

from calc.message import N_

GROUPS = {"chance": N_("Chance"), "poker": N_("Poker"), "betting": N_("Betting")}
GAMBLING = ("poker", "betting")


@dataclass(frozen=True)
class Tab:
    """`name` also names its help page. `panels` gives each topic's title and its class in `desktop.panels`."""

    name: str
    title: str
    group: str
    key: str
    panels: dict[str, tuple[str, str]]


TABS = (
    Tab(
        "card-chances",
        N_("Card chances"),
        "chance",
        "Ctrl+1",
        {
            "draw": (N_("A hand of cards"), "cards.draw.panel:DrawPanel"),
            "deck": (N_("Deck builder"), "cards.deck:DeckPanel"),
            "dice": (N_("Dice and repeats"), "cards.throws:DicePanel"),
            "repeat": (N_("Dice and repeats"), "cards.throws:RepeatPanel"),
            "split": (N_("How cards split"), "cards.split:SplitPanel"),
            "count": (N_("Counting"), "cards.count:CountPanel"),
        },
    ),
    Tab("practice", N_("Practice"), "chance", "Ctrl+P", {"practice": (N_("Practice"), "practice.panel:PracticePanel")}),
    Tab("outs", N_("Outs"), "poker", "Ctrl+2", {"outs": (N_("Outs"), "poker.outs.panel:OutsPanel")}),
    Tab(
        "equity",
        N_("Equity"),
        "poker",
        "Ctrl+3",
        {
            "equity": (N_("Equity"), "poker.equity.panel:EquityPanel"),
            "range": (N_("Ranges"), "poker.range:RangePanel"),
            "hands": (N_("Hand histories"), "poker.hands.panel:HandsPanel"),
        },
    ),
    Tab(
        "tournament",
        N_("Tournament"),
        "poker",
        "Ctrl+4",
        {
            "icm": (N_("Prize equity"), "poker.tournament.panel:TournamentPanel"),
            "push-fold": (N_("Push or fold"), "poker.push_fold.panel:PushFoldPanel"),
        },
    ),
    Tab(
        "odds",
        N_("Odds"),
        "betting",
        "Ctrl+5",
        {
            "odds": (N_("Convert odds"), "betting.odds:OddsPanel"),
            "bet": (N_("Value of a bet"), "betting.bet.panel:BetPanel"),
        },
    ),
    Tab("margin", N_("Margin"), "betting", "Ctrl+6", {"market": (N_("Margin"), "betting.market.panel:MarketPanel")}),
    Tab(
        "bet-slip",
        N_("Bet slip"),
        "betting",
        "Ctrl+7",
        {
            "parlay": (N_("Parlay or system"), "betting.parlay.panel:ParlayPanel"),
            "coupon": (N_("Pools coupon"), "betting.coupon.panel:CouponPanel"),
        },
    ),
    Tab(
        "arbitrage",
        N_("Arbitrage"),
        "betting",
        "Ctrl+8",
        {
            "arbitrage": (N_("Arbitrage or hedge"), "betting.arbitrage.panel:ArbitragePanel"),
            "hedge": (N_("Back and lay"), "betting.hedge:HedgePanel"),
        },
    ),
    Tab(
        "history",
        N_("Odds files"),
        "betting",
        "Ctrl+9",
        {"history": (N_("Odds files"), "betting.history.panel:HistoryPanel")},
    ),
)

TAB_OF = {topic: tab for tab in TABS for topic in tab.panels}
TITLES = {topic: title for tab in TABS for topic, (title, _) in tab.panels.items()}
OWN_TITLES = {"dice": N_("The sum of dice"), "repeat": N_("Repeated trials")}
"""Of the topics that share a title, to tell them apart."""


def place_of(topic: str) -> str:
    """Topics with one title share a place on their tab, which leads to the first of them."""
    return next(each for each in TAB_OF[topic].panels if TITLES[each] == TITLES[topic])
