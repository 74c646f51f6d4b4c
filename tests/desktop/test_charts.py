import gc
import weakref

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip, QWidget

from calc import Question
from calc.numbers import plain
from calc.simulation import TracePoint
from desktop.widgets.basics import STRETCH, column
from desktop.widgets.charts.chart import Chart
from desktop.widgets.charts.convergence import ConvergenceChart
from desktop.widgets.figures import Meter
from desktop.widgets.pane import scrolling
from desktop.widgets.tables.bar_table import BarRow, BarTable
from desktop.widgets.tables.result_table import ResultTable
from tests.desktop.driving import clipboard, wait_until


def drawn(chart):
    chart.resize(500, 260)
    chart.show()
    wait_until(lambda: chart.accessibleDescription())
    return chart


def paired_bars():
    chart = Chart("Chances", "Outcome")
    chart.bars([-0.2, 0.8], [0.5, 0.25], name="Implied", width=0.3)
    chart.bars([0.2, 1.2], [0.4, 0.2], "#e07b1a", "Fair", width=0.3)
    chart.name_ticks(["1 2", "=1+1"])
    return drawn(chart)


@pytest.fixture
def chart(qtbot):
    made = paired_bars()
    qtbot.addWidget(made)
    return made


def test_the_figures_are_copied_as_a_table_whose_names_stay_text(chart):
    table = "Outcome\tImplied\tFair\n1 2\t50.00%\t40.00%\n'=1+1\t25.00%\t20.00%"
    chart.copy()
    assert (chart.as_text(), clipboard()) == (f"Chances\n{table}", f"{table}\n")


def test_the_pointer_and_screen_readers_get_the_values(chart):
    QTest.mouseMove(chart.view, QPoint(400, 50))
    assert "Outcome: =1+1<br>Implied: 25.00 %<br>Fair: 20.00 %" in plain(QToolTip.text())
    assert plain(chart.accessibleDescription()).startswith("Outcome: 1 2, Implied: 50.00 %, Fair: 40.00 %;")
    QToolTip.hideText()


def test_a_long_curve_is_thinned_in_the_answer_but_keeps_its_marked_point(chart):
    chart.clear()
    chart.line(range(1000), [0.5] * 1000)
    chart.points([333], [0.5], name="Here")
    lines = chart.as_text().splitlines()
    assert len(lines) < 25
    assert "333\t50.00%\t50.00%" in lines


def test_a_range_that_is_too_small_cuts_nothing_off(chart):
    chart.set_y_range(0.1, 0.3)
    assert chart.drawing.ranges()[1] == (0, 0.5)


def test_the_early_swings_of_a_simulation_are_in_view(qtbot):
    chart = ConvergenceChart("Share", "Deals")
    qtbot.addWidget(chart)
    trace = [TracePoint(trials, (share,), (0.0,)) for trials, share in ((1, 1.0), (4, 0.25), (10_000, 0.5))]
    chart.show_run(Question("x"), 1, trace, 0.5)
    low, high = drawn(chart).plot.box.viewRange()[1]
    assert low < 0.25 < 1 < high


def test_a_deleted_chart_is_freed():
    chart = paired_bars()
    parts = [weakref.ref(part) for part in (chart, chart.plot, chart.plot.box, *chart.plot.box.addedItems)]
    chart.deleteLater()
    del chart
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [part() for part in parts] == [None] * 5


def test_a_bar_in_a_table_tells_its_figures(qtbot):
    table = BarTable()
    qtbot.addWidget(table)
    table.set("", ["Equity"], [BarRow("<b>You", 0.5, ["50 %"])])
    meter = table.findChild(Meter)
    assert meter.accessibleDescription() == "Equity: 50 %"
    assert "&lt;b&gt;You<br>Equity: 50 %" in meter.toolTip()


def test_a_chart_survives_being_redrawn_at_ever_new_scales(qtbot):
    chart = ConvergenceChart("Share", "Deals")
    qtbot.addWidget(chart)
    trace = []
    for step in range(1, 16):
        trace.append(TracePoint(3**step, (0.5 + (-0.7) ** step / 2,), (0.3 / step,)))
        chart.setAccessibleDescription("")
        chart.show_run(Question("x"), 1, trace, 0.5)
        drawn(chart).grab()
    assert len(chart.plot.box.addedItems) == 3


def test_bars_carry_their_values_in_the_fullest_form_that_fits(chart):
    assert [plain(text) for _, text in chart.plot.bar_labels()] == ["50.0 %", "40.0 %", "25.0 %", "20.0 %"]
    chart.clear()
    chart.setAccessibleDescription("")
    chart.bars(range(16), [0.125] * 8 + [0] * 8)
    assert [text for _, text in drawn(chart).plot.bar_labels()] == ["13"] * 8


def test_a_chart_and_a_long_table_grow_with_the_window_and_shrink_again(qtbot):
    window = scrolling(QWidget())
    chart, table = Chart("Share", height=100), ResultTable("Rows", ["Row"], most_rows=5)
    qtbot.addWidget(window)
    table.set([[str(line)] for line in range(50)])
    column(chart, table, STRETCH, on=window.widget())
    window.show()
    seen = []
    for height in (720, 1080, 720):
        window.resize(600, height)
        QCoreApplication.processEvents()
        last = table.indexAt(QPoint(5, table.viewport().height() - 5))
        seen.append((chart.view.height(), last.data()))
    assert seen == [(100, "4"), (280, "14"), (100, "4")]


def test_error_bars_end_where_the_figure_must(qtbot):
    chart = Chart("Happened", "Chance")
    qtbot.addWidget(chart)
    chart.whiskers([0.2, 0.9], [0.1, 0.75], [0.25, 0.5])
    (shape,) = chart.drawing.shapes
    assert (shape.y.tolist(), shape.top.tolist()) == ([0, 0.25], [0.35, 1])
