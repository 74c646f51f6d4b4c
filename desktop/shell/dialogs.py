"""Help, the helplines, About, and the report of an unexpected error."""

import platform
from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QLocale, qVersion
from PySide6.QtGui import QFont, QGuiApplication, QShowEvent, QTextBlock, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QTextBrowser, QWidget

import resources
from calc.version import VERSION
from desktop.text.search import panel_title
from desktop.text.wording import style, tr
from desktop.theme import font, px
from desktop.widgets.basics import STRETCH, Label, button, column, descendants, icon, row
from desktop.widgets.dialog import Dialog
from desktop.widgets.fields import ComboBox
from desktop.widgets.tables.result_table import ResultTable


class HelpDialog(Dialog):
    """It opens at the `topic`'s own section, if the page has one."""

    def __init__(self, parent: QWidget, page: str, topic: str = "") -> None:
        super().__init__(parent, tr("Oddsmith help"), 420)
        self.page, self.topic = page, topic
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(self.windowTitle())
        self.browser.setOpenLinks(False)
        self.browser.document().setDocumentMargin(px(18))
        self.browser.document().setIndentWidth(px(20))
        self.browser.setFont(font(1.08))
        self.browser.setMarkdown((resources.FOLDER / "help" / style().language / f"{page}.md").read_text("utf-8"))
        self._typeset()
        self.fill(self.browser)
        self.resize(min(px(700), parent.width()), min(px(640), parent.height() - px(40)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        title = panel_title(self.topic) if self.topic and not event.spontaneous() else None
        for block in self._blocks():
            if block.blockFormat().headingLevel() > 1 and block.text() == title:
                top = self.browser.document().documentLayout().blockBoundingRect(block).top()
                self.browser.verticalScrollBar().setValue(round(top) - px(8))

    def _blocks(self) -> Iterator[QTextBlock]:
        document = self.browser.document()
        return map(document.findBlockByNumber, range(document.blockCount()))

    def _typeset(self) -> None:
        for block in self._blocks():
            cursor, layout = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable():
                layout.setTopMargin(px(16) if layout.headingLevel() > 1 else 0)
                layout.setBottomMargin(px(4 if block.textList() and block.next().textList() else 8))
                cursor.setBlockFormat(layout)
            _unsmear(block)


def _unsmear(block: QTextBlock) -> None:
    """The typeface's bold is a semibold, which Qt would thicken by smearing it."""
    semibold, cursor = QTextCharFormat(), QTextCursor(block)
    semibold.setFontWeight(QFont.Weight.DemiBold)
    runs: list[Any] = block.textFormats()  # PySide's stubs lack their members.
    for run in runs:
        if run.format.fontWeight() > semibold.fontWeight():
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(semibold)


def helplines(country: QLocale.Country) -> list[tuple[str, str, str]]:
    """Country, service and telephone number, with the given country first."""
    lines = {
        QLocale.Country.Norway: (tr("Norway"), "Hjelpelinjen", "800 800 40"),
        QLocale.Country.Sweden: (tr("Sweden"), "Stödlinjen", "020-81 91 00"),
        QLocale.Country.Denmark: (tr("Denmark"), "StopSpillet", "70 22 28 25"),
        QLocale.Country.UnitedKingdom: (tr("United Kingdom"), "GamCare", "0808 8020 133"),
        QLocale.Country.UnitedStates: (tr("United States"), tr("National helpline"), "1-800-MY-RESET"),
    }
    return [lines[each] for each in sorted(lines, key=lambda each: each != country)]


def home_country() -> QLocale.Country:
    """English has no one country, so there the system's counts."""
    return (QLocale.system() if style().language == "en" else QLocale()).territory()


class HelplinesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Helplines"), 500)
        self.table = ResultTable(tr("Helplines"), [tr("Country"), tr("Service"), tr("Telephone")], text_columns=2)
        self.table.set(helplines(home_country()))
        advice = tr("If gambling costs you, or someone close to you, more than it should, it helps to talk about it.")
        self.fill(Label(advice), self.table)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Oddsmith"), 640)
        logo = QLabel()
        logo.setPixmap(icon("oddsmith").pixmap(px(64)))
        name = column(
            Label(f"Oddsmith {VERSION}", scale=1.5, bold=True),
            Label(tr("An offline calculator for card odds and betting odds. It never opens a network connection.")),
            Label(_platform(), "muted"),
            gap=2,
        )
        top = row(logo, gap=14)
        top.addLayout(name, 1)
        files = sorted((resources.FOLDER / "licences").glob("*.txt"), key=lambda file: file.name.lower())
        self.parts = ComboBox({file.name: file.stem for file in files}, tr("Licences"))
        self.licence = _reading_box(tr("Licences"))
        self.parts.currentIndexChanged.connect(self._show_licence)
        self._show_licence()
        self.fill(
            top, row(Label(tr("Licences of the parts that it uses"), wrap=False), STRETCH, self.parts), self.licence
        )

    def _show_licence(self) -> None:
        file = resources.FOLDER / "licences" / self.parts.currentData()
        self.licence.setPlainText(file.read_text("utf-8", errors="replace"))


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget, trace: str) -> None:
        super().__init__(parent, tr("Something went wrong"), 580)
        self.details = _reading_box(tr("Details"))
        self.details.setPlainText(f"Oddsmith {VERSION}, {_platform()}\n\n{trace}")
        self.details.hide()
        self.copy_button = button(
            tr("Copy details"), lambda: QGuiApplication.clipboard().setText(self.details.toPlainText())
        )
        reveal = button(tr("Show details"), self.details.show)
        reveal.clicked.connect(reveal.hide)
        sentence = tr("Oddsmith ran into an error. Your questions are safe, and you can carry on.")
        self.fill(Label(sentence), self.details, buttons=(reveal, self.copy_button, button(tr("Close"), self.reject)))


def reopen_dialogs(window: QWidget) -> None:
    """Those that stay open beside the window must follow it into a new language or look."""
    for dialog in descendants(window, Dialog):
        if isinstance(dialog, HelpDialog) and dialog.isVisible():
            HelpDialog(window, dialog.page, dialog.topic).show()
        elif isinstance(dialog, AboutDialog | HelplinesDialog) and dialog.isVisible():
            type(dialog)(window).show()


def _reading_box(description: str) -> QPlainTextEdit:
    box = QPlainTextEdit()
    box.setAccessibleName(description)
    box.setReadOnly(True)
    box.setTabChangesFocus(True)
    box.setFont(font(0.9))
    box.setMinimumHeight(px(240))
    return box


def _platform() -> str:
    return f"Python {platform.python_version()}, Qt {qVersion()}, {platform.system()} {platform.machine()}"
