"""What the user says of a player's range at one moment of a hand holds at its other moments too."""

from collections.abc import Sequence
from dataclasses import replace

from calc.poker.hands.replay import Moment
from calc.poker.study.narrowing import STEP_FIELDS
from calc.question import Question


def carried(moments: Sequence[Moment], place: int, edited: Question) -> list[Moment]:
    """After an edit of one. With a player added or removed there is no telling who is who, so nothing carries."""
    before = moments[place]
    given: dict[tuple[int, str], str] = {}
    if not before.shown and len(edited.texts("v")) == len(before.question.texts("v")):
        was, now = _about_players(before), _about_players(replace(before, question=edited))
        given = {key: text for key, text in now.items() if text != was[key]}
    return [replace(moment, question=edited) if moment is before else _told(moment, given) for moment in moments]


def _about_players(moment: Moment) -> dict[tuple[int, str], str]:
    question = moment.question
    lists = {"hand": (question.text("h"), *question.texts("v")), **{name: question.texts(name) for name in STEP_FIELDS}}
    return {
        (player, name): texts[seat] if seat < len(texts) else ""
        for name, texts in lists.items()
        for seat, player in enumerate(moment.places)
    }


def _told(moment: Moment, given: dict[tuple[int, str], str]) -> Moment:
    known = _about_players(moment)
    if moment.shown or not given.keys() & known.keys() or len(moment.question.texts("v")) + 1 != len(moment.places):
        return moment
    known |= given
    own, *others = (known[player, "hand"] for player in moment.places)
    steps = {name: [known[player, name] for player in moment.places] for name in STEP_FIELDS}
    fields = {"h": own, "v": others, **{name: texts if any(texts) else [] for name, texts in steps.items()}}
    return replace(moment, question=moment.question.changed(fields))
