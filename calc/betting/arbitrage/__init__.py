"""Backing several outcomes of a market for the same return: an arbitrage, a hedge, or some runners of a race."""
