"""The Hold'em ranges that ship."""

import tomllib
from dataclasses import dataclass

import resources
from desktop.text.wording import tr

_TABLES = tomllib.loads((resources.FOLDER / "presets" / "ranges.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Preset:
    group: str
    name: str
    text: str


def presets() -> dict[str, Preset]:
    groups = {"opening": tr("Opening ranges"), "three-bet": tr("Three-bet ranges"), "defence": tr("Defence ranges")}
    names = {
        "utg": tr("Under the gun"),
        "middle": tr("Middle position"),
        "lojack": tr("Lojack"),
        "hijack": tr("Hijack"),
        "cutoff": tr("Cut-off"),
        "button": tr("Button"),
        "small-blind": tr("Small blind"),
        "big-blind": tr("Big blind, against a limp"),
        "three-bet-early": tr("3-bet against UTG"),
        "three-bet-button": tr("Button 3-bets cut-off"),
        "three-bet-small-blind": tr("SB 3-bets button"),
        "three-bet-big-blind": tr("BB 3-bets button"),
        "call-button": tr("Button calls cut-off"),
        "call-big-blind-early": tr("BB calls UTG"),
        "call-big-blind-cutoff": tr("BB calls cut-off"),
        "call-big-blind": tr("BB calls button"),
        "call-three-bet": tr("Button calls a 3-bet"),
    }
    return {
        key: Preset(groups[group], names[key], text) for group, texts in _TABLES.items() for key, text in texts.items()
    }
