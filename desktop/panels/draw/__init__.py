"""The chance that a hand holds so many cards of each of some groups."""

from desktop.panels.draw.panel import DrawPanel

PANEL = DrawPanel
