"""Poker: outs, equity, ranges and tournaments."""
