"""The table of a coupon's matches, with a tick box for each sign."""

from typing import ClassVar

from calc import Question, Refusal
from calc.betting.coupon.chances import MOST_MATCHES, SIGNS
from calc.betting.coupon.pasted import PastedCoupon, read_coupon
from calc.betting.coupon.topic import MATCH_FIELDS, read_pick
from calc.message import N_, Message
from calc.question import Values
from calc.refusal import Code, if_readable
from desktop.panels.betting.odds_table import left_out_note
from desktop.text.wording import style, tr
from desktop.theme import px
from desktop.widgets.tables.columns import TICKED, Column, Kind
from desktop.widgets.tables.entry_table import EntryTable

ROW_PIXELS = 29
SIGN_PIXELS = 26
TICKS = dict(zip(("home", "draw", "away"), SIGNS, strict=True))


def written_pick(pick: str) -> str:
    return pick.translate(str.maketrans(SIGNS, "HUB")) if style().language == "nb" else pick


class MatchTable(EntryTable):
    """The question has one field `pick` for the three columns of ticks."""

    column_for: ClassVar = {"pick": "home"}

    def __init__(self) -> None:
        columns = (
            Column("name", tr("Match"), Kind.TEXT, stretch=17),
            *(Column(name, written_pick(sign), Kind.FLAG, width=SIGN_PIXELS) for name, sign in TICKS.items()),
            Column("o", tr("Three odds"), stretch=13),
            Column("p", tr("Or chances, %"), stretch=10),
            Column("public", tr("The public, %"), stretch=10),
        )
        super().__init__(tr("Matches"), columns, tr("Add match"), 1, MOST_MATCHES, MOST_MATCHES, numbered=True)
        self.view.verticalHeader().setDefaultSectionSize(px(ROW_PIXELS))
        self.names = MATCH_FIELDS
        self.take_paste = self._take_paste

    def values(self) -> Values:
        values = {name: texts for name, texts in super().values().items() if name not in TICKS}
        picks = ["".join(sign for name, sign in TICKS.items() if self.cells[name][row]) for row in range(self.rows)]
        return {**values, "pick": picks}

    def display(self, question: Question) -> None:
        picks = [if_readable(read_pick, text.strip()) or "" for text in question.texts("pick")]
        ticks = {name: [TICKED if sign in pick else "" for pick in picks] for name, sign in TICKS.items()}
        super().display(question.changed(ticks))

    def _take_paste(self, text: str, row: int, name: str) -> bool:
        """Named matches are a new coupon. Bare figures go beside the matches that are there, from the cursor down."""
        if len(text.split()) == 1:
            return False
        if "\n" not in text.strip() and name in ("o", "p", "public"):
            if "\t" in text.strip():
                self.put(row, name, " ".join(text.split()))
            return "\t" in text.strip()
        found = read_coupon(text, "p" if name == "p" else "public")
        if set(found.fields) == {"name"} and len(found.fields["name"]) == 1:
            return False
        fields = self._fields_after(found, row)
        kept = any(any(texts) for field, texts in self.values().items() if field not in fields)
        self.replaced.emit(fields)
        notes = [left_out_note(list(dict.fromkeys(found.left_out)))]
        if kept:
            notes.insert(0, tr("The signs and the other columns are kept. If this is a new coupon, clear it first."))
        if found.assumed and name not in ("p", "public") and "p" not in found.fields:
            notes.insert(0, tr("The percentages are taken as the public’s picks, not as chances."))
        self.tell(*notes)
        return True

    def _fields_after(self, found: PastedCoupon, row: int) -> Values:
        fields = dict(found.fields)
        count, named = len(next(iter(fields.values()), ())), any(self.cells["name"])
        if "name" in fields and count > 1:
            row, is_new = 0, fields["name"] != self.cells["name"]
        else:
            is_new = "name" not in fields and not named and row == 0 and count != self.rows
        if is_new:
            return {**dict.fromkeys(MATCH_FIELDS, ()), **fields}
        if "name" not in fields and named and row + count != self.rows:
            template = N_("It has figures for {count} matches, and from this row there are {rows}.")
            raise Refusal(Code.IMPOSSIBLE, Message(template, count=count, rows=self.rows - row))
        if "o" in fields or "p" in fields:  # One takes the other's place.
            fields = {"o": [""] * count, "p": [""] * count, **fields}
        if "name" in fields and count == 1:
            fields = {name: [""] for name in MATCH_FIELDS} | fields
        old = {name: [*texts, *[""] * self.rows][: self.rows] for name, texts in self.values().items()}
        return {name: [*old[name][:row], *texts, *old[name][row + count :]] for name, texts in fields.items()}
