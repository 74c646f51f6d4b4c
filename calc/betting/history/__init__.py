"""Odds files: what each bookmaker charged, and which fair chances forecast best."""
