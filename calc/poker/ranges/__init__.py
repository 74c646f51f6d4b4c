"""Ranges: weighted sets of two-card hands, and their notation."""
