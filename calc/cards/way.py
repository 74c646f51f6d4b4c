"""Some questions name their cards, or else only count them. The field `by` says which."""

from calc.form import Form

BY_CARDS, BY_COUNT = WAYS = ("cards", "count")


def stated_way(form: Form, looks_counted: bool) -> str:
    """As `by` says, or else as the other fields suggest."""
    said = form.text("by").lower()
    if said in WAYS:
        return said
    return BY_COUNT if looks_counted else BY_CARDS
