"""A bet slip: a single, a parlay, or a system with a line on every combination of so many legs."""
