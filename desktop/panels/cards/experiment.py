"""Trying an event out: buttons that add trials, and the relative frequency closing in on the probability.

They serve any panel whose topic takes `trials` and `seed`, and whose answer has them with `frequency` and `error`.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from calc.form import Form
from calc.refusal import if_readable
from calc.simulation import MOST_TRIALS, TracePoint, fresh_seed, read_trials
from desktop.panels.base import Panel
from desktop.text.wording import style, tr
from desktop.widgets.basics import SMALL, STRETCH, Label, Part, button, column, row
from desktop.widgets.charts.convergence import ConvergenceChart
from desktop.widgets.fields import Inputs, TextField
from desktop.widgets.figures import Figures

STEPS = (1, 10, 1000, 100_000)


class TrialButtons(QWidget):
    """`fields` holds the trials and the seed, for the panel's fold."""

    def __init__(self, panel: Panel[Any], label: str, trials_label: str) -> None:
        super().__init__()
        self.panel = panel
        self.buttons = {step: button(f"+{style().number(step)}", partial(self._add, step)) for step in STEPS}
        for made in self.buttons.values():
            made.setAccessibleName(f"{label} {made.text()}")
        self.finish = button(tr("End the experiment"), lambda: panel.edit({"trials": "", "seed": ""}), "link")
        row(Label(label, wrap=False), *self.buttons.values(), STRETCH, self.finish, gap=6, on=self)
        trials, seed = TextField(trials_label, "trials", width=160), TextField(tr("Seed"), "seed", width=160)
        trials.unfolds = seed.unfolds = False
        self.fields = Inputs(trials, seed)

    def present(self, answer: Any) -> None:
        self.finish.setVisible(answer.trials is not None)

    def as_text(self) -> str:
        return ""

    def _add(self, more: int) -> None:
        """The same seed begins with the same outcomes, so more trials carry on from those on show."""
        panel = self.panel
        done = if_readable(read_trials, Form(panel.question)) or 0
        pinned = panel.answer.pinned() if panel.answer else {}
        seed = pinned.get("seed") or panel.question.text("seed") or str(fresh_seed())
        if pinned and panel.inquiry.stopped:
            done = int(pinned["trials"])
        panel.edit({"trials": str(min(done + more, MOST_TRIALS)), "seed": seed})


class FrequencyView(QWidget):
    """`last` shows the latest outcome, and `actions` stand beside Run again."""

    def __init__(self, panel: Panel[Any], trials_title: str, hits_title: str, last: Part, *actions: QWidget) -> None:
        super().__init__()
        self.panel, self.titles = panel, (trials_title, hits_title, tr("Relative frequency ± standard error"))
        self.figures = Figures()
        self.chart = ConvergenceChart(tr("Relative frequency"), trials_title)
        self.note = Label(role="muted", scale=SMALL)
        self.run_again = button(tr("Run again"), lambda: panel.edit({"seed": str(fresh_seed())}))
        column(self.figures, last, self.chart, row(self.run_again, *actions, STRETCH), self.note, gap=8, on=self)

    def show_run(self, answer: Any, hits: int, trace: Sequence[TracePoint]) -> None:
        values = style().number(answer.trials), style().number(hits), style().estimate(answer.frequency, answer.error)
        self.figures.set(list(zip(self.titles, values, strict=True)))
        self.chart.show_run(self.panel.question, answer.seed, trace, float(answer.chance))
        sentence = tr("Runs differ by about one standard error. Seed {seed} gives this run.", seed=str(answer.seed))
        self.note.set(sentence)
