"""What a bet and a market share: the fields of the stake and of the winners, and how value and stakes are written."""

from fractions import Fraction

from calc import Question
from calc.betting.bankroll import BANKROLL_FIELDS
from calc.betting.bookmakers import Charge
from calc.betting.kelly import ABSURD_VALUE
from calc.question import Values
from desktop.panels.betting.odds_wording import Words, written_range
from desktop.state.desk import Desk
from desktop.text.wording import style, tr
from desktop.widgets.fields import AmountField, TextField


def bankroll_fields() -> tuple[AmountField, TextField]:
    share = TextField(tr("Share of Kelly"), "share", placeholder="1/4", hint=tr("1 is the full Kelly stake"))
    return AmountField(tr("Bankroll"), "bankroll"), share


def winners_field() -> TextField:
    return TextField(tr("Outcomes that win"), "winners", placeholder="1", hint=tr("3 in a top-three market"))


def new_bet(desk: Desk, fields: Values) -> Question:
    """A question for Value of a bet. Of the user's last one it keeps the standing settings, and of an example none."""
    before = desk.questions.get("bet", Question("bet"))
    return Question.of("bet", {**{name: before.text(name) for name in BANKROLL_FIELDS}, **fields})


def value_range(low: Fraction, high: Fraction) -> str:
    return written_range(low, high, style().signed_percent)


def stake_advice(staked: Fraction, stake: Fraction | None) -> str:
    if stake is None:
        return tr("Stake at most {staked:percent} of your bankroll.", staked=staked)
    return tr("Stake at most {stake:money}, which is {staked:percent} of your bankroll.", stake=stake, staked=staked)


def absurd_value(value: Fraction) -> Words:
    """The headline for a value that is too good to be true."""
    caption = tr("The value would be {value:signed_percent0}", value=value)
    sentence = tr(
        "No real bet is worth over {most:signed_percent0}. American odds need their sign, as in +150.",
        most=ABSURD_VALUE,
    )
    return caption, tr("Is a price or a chance mistyped?"), sentence, "warning"


def doubtful_book(charge: Charge) -> Words:
    """The headline for prices that make up no market."""
    caption = tr("The chances that these odds imply add up to {book:percent}", book=charge.book)
    if charge.margin < 0:
        sentence = tr("Real prices very seldom add up to so little. List every outcome, the draw too.")
        return caption, tr("Is an outcome missing or mistyped?"), sentence, "warning"
    sentence = tr("That is too much for one market. For double chance or places, type how many outcomes win.")
    return caption, tr("Is a price wrong, or do several win?"), sentence, "warning"


def share_for_percentage(chance: Fraction, odds: Fraction) -> str:
    """A doubt about a chance under 1 % that the odds are nowhere near, as when 0.5 is typed for a half."""
    if not 0 < chance < min(Fraction(1, 100), 1 / (10 * odds)):
        return ""
    meant = 10_000 * chance
    return tr(
        "Your chance is read as {chance:percent}. If you mean {meant} %, type {meant}.", chance=chance, meant=meant
    )
