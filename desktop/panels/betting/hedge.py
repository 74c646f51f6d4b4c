"""Back and lay: the lay that evens out a bet."""

from fractions import Fraction

from calc.betting.hedge import Hedge, laying
from calc.betting.money import CENT
from desktop.panels.base import WIDE_QUESTION, Example, Panel
from desktop.panels.betting.commissions import commission_doubt
from desktop.panels.betting.gain_cell import gain_cell
from desktop.panels.betting.odds_wording import OddsField, odds_forms, written_odds
from desktop.text.wording import style, tr, typed
from desktop.theme import colours, px
from desktop.widgets.basics import Label, heading
from desktop.widgets.charts.chart import Chart, as_number
from desktop.widgets.fields import AmountField, FlagField, Inputs, TextField
from desktop.widgets.figures import Figures, Headline
from desktop.widgets.tables.result_table import ResultTable

SHARES_DRAWN = [Fraction(quarters, 4) for quarters in range(7)]


class HedgePanel(Panel[Hedge]):
    topic = "hedge"
    widths = WIDE_QUESTION
    standing = ("commission",)

    @classmethod
    def examples(cls) -> list[Example]:
        def bets(back: str, stake: str, lay: str, commission: str) -> dict[str, str]:
            return {"back": typed(back), "stake": stake, "lay": typed(lay), "commission": commission}

        money_back = {**bets("4.0", "50", "4.2", "2"), "refund": "50"}
        return [
            Example(tr("Laying off a bet"), bets("7.0", "10", "7.2", "5")),
            Example(tr("A free bet"), {**bets("5.0", "25", "5.2", "2"), "free": "yes"}),
            Example(tr("Money back if the bet loses"), money_back),
            Example(tr("Money back as a free bet"), {**money_back, "refund_worth": "70"}),
            Example(tr("The price has shortened"), bets("4.0", "100", "2.5", "2")),
            Example(tr("The price has drifted"), bets("2.0", "100", "2.8", "2")),
        ]

    def build(self) -> None:
        self.back = OddsField(tr("Back odds"), "back")
        self.stake = AmountField(tr("Back stake"), "stake")
        self.free = FlagField(tr("This stake is a free bet"), "free")
        self.refund = AmountField(tr("Money back if it loses"), "refund", "0")
        self.refund_worth = TextField(
            tr("Its worth in cash"), "refund_worth", "100", unit=tr("%, about 70 for a free bet")
        )
        self.lay = OddsField(tr("Lay odds"), "lay")
        self.commission = TextField(tr("Commission"), "commission", "0", unit="%")
        inputs = Inputs()
        inputs.add_wide(_heading(tr("The bet for it, at the bookmaker")))
        inputs.add(self.back, self.stake, self.free, self.refund, self.refund_worth)
        inputs.add_wide(_heading(tr("The bet against it, on the exchange")))
        inputs.add(self.lay, self.commission)
        self.add_question(Label(odds_forms(), "muted"), inputs)

        self.headline = Headline()
        self.figures = Figures(2)
        self.table = ResultTable(
            tr("Result by outcome"), [tr("Outcome"), tr("Bookmaker"), tr("Exchange"), tr("Result")]
        )
        self.chart = Chart(tr("Result if you lay more or less"), tr("Lay stake"), y_format=as_number, height=130)
        self.doubt = Label(role="warning")
        self.add_answer(self.headline, self.doubt, self.figures, self.table, self.chart)

    def present(self, answer: Hedge) -> None:
        self.doubt.set(commission_doubt(self.question.texts("commission")))
        laid = answer.payable
        wins, loses = laid.profits
        sentence = (
            tr("Lay this much, and you end on {profit:gain} either way, if both bets are matched.", profit=wins)
            if wins == loses
            else tr(
                "Lay this much, and you end on {low:gain} or {high:gain}, if both bets are matched.",
                low=min(wins, loses),
                high=max(wins, loses),
            )
        )
        self.headline.set(tr("Lay stake"), style().money(laid.lay_stake), sentence)
        figures = [(tr("Needed at the exchange (liability)"), style().money(laid.liability))]
        if answer.break_even:
            figures.append((tr("Lay odds to break even"), written_odds(answer.break_even)))
        elif answer.free:
            figures.append((tr("Share of the free bet kept"), style().percent(min(wins, loses) / answer.bets.stake)))
        self.figures.set(figures)
        gain = style().gain
        self.table.set(
            [
                (tr("The back bet wins"), gain(laid.back_win), gain(-laid.liability), gain_cell(wins, bold=True)),
                (tr("The back bet loses"), gain(-laid.back_loss), gain(laid.lay_win), gain_cell(loses, bold=True)),
            ]
        )
        self._draw(answer)

    def _draw(self, answer: Hedge) -> None:
        lays = [laying(answer.bets, share * answer.lay_stake) for share in SHARES_DRAWN]
        stakes = [float(laid.lay_stake) for laid in lays]
        wins, loses = ([float(laid.profits[side]) for laid in lays] for side in (0, 1))
        even = float(answer.payable.lay_stake), float(min(answer.payable.profits))
        self.chart.clear()
        self.chart.line(stakes, wins, colours().series[0], tr("The back bet wins"))
        self.chart.line(stakes, loses, colours().series[1], tr("The back bet loses"), dashed=True)
        self.chart.points(even[:1], even[1:], colours().text, tr("The same either way"), 9)
        self.chart.set_x_range(0, max(stakes[-1], float(CENT)))


def _heading(text: str) -> Label:
    label = heading(text)
    label.setContentsMargins(0, px(8), 0, 0)
    return label
