"""The table of tabs and their panels."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from calc.message import QT_TRANSLATE_NOOP

if TYPE_CHECKING:
    from desktop.panels.base import Panel


@dataclass(frozen=True)
class Tab:
    """`name` also names its help page. `panels` gives each topic's title and its module in `desktop.panels`."""

    name: str
    title: str
    group: str
    panels: dict[str, tuple[str, str]]


CARDS = QT_TRANSLATE_NOOP("tabs", "Cards")
BETTING = QT_TRANSLATE_NOOP("tabs", "Betting")

TABS = (
    Tab("outs", QT_TRANSLATE_NOOP("tabs", "Outs"), CARDS, {"outs": ("", "outs")}),
    Tab(
        "card-chances",
        QT_TRANSLATE_NOOP("tabs", "Card chances"),
        CARDS,
        {
            "draw": (QT_TRANSLATE_NOOP("tabs", "A hand of cards"), "draw"),
            "split": (QT_TRANSLATE_NOOP("tabs", "How cards split"), "split"),
            "count": (QT_TRANSLATE_NOOP("tabs", "Counting"), "count"),
        },
    ),
    Tab(
        "equity",
        QT_TRANSLATE_NOOP("tabs", "Equity"),
        CARDS,
        {
            "equity": (QT_TRANSLATE_NOOP("tabs", "Equity"), "equity"),
            "range": (QT_TRANSLATE_NOOP("tabs", "One range"), "range"),
        },
    ),
    Tab("tournament", QT_TRANSLATE_NOOP("tabs", "Tournament"), CARDS, {"icm": ("", "tournament")}),
    Tab(
        "odds",
        QT_TRANSLATE_NOOP("tabs", "Odds"),
        BETTING,
        {
            "odds": (QT_TRANSLATE_NOOP("tabs", "Convert odds"), "odds"),
            "bet": (QT_TRANSLATE_NOOP("tabs", "Value of a bet"), "bet"),
        },
    ),
    Tab(
        "margin",
        QT_TRANSLATE_NOOP("tabs", "Margin"),
        BETTING,
        {
            "market": (QT_TRANSLATE_NOOP("tabs", "One market"), "market"),
            "parlay": (QT_TRANSLATE_NOOP("tabs", "Parlay or system"), "parlay"),
        },
    ),
    Tab(
        "arbitrage",
        QT_TRANSLATE_NOOP("tabs", "Arbitrage"),
        BETTING,
        {
            "arbitrage": (QT_TRANSLATE_NOOP("tabs", "Across bookmakers"), "arbitrage"),
            "hedge": (QT_TRANSLATE_NOOP("tabs", "Back and lay"), "hedge"),
        },
    ),
    Tab("history", QT_TRANSLATE_NOOP("tabs", "History"), BETTING, {"history": ("", "history")}),
)

TAB_OF = {topic: tab for tab in TABS for topic in tab.panels}


def panel_class(topic: str) -> "type[Panel[Any]]":
    """Each module names its class `PANEL`. It is imported when first shown, so that start-up pays for one."""
    _, module = TAB_OF[topic].panels[topic]
    panel: type[Panel[Any]] = import_module(f"desktop.panels.{module}").PANEL
    return panel
