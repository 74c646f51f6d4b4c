"""Outs, the chance of hitting one, and what a call is worth."""

from desktop.panels.outs.panel import OutsPanel

PANEL = OutsPanel
