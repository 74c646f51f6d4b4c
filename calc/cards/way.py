"""Some questions name their cards, or else only count them. The field `by` says which."""

BY_CARDS, BY_COUNT = WAYS = ("cards", "count")
