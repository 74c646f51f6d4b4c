"""Betting: odds, margins, stakes and past seasons."""
