"""Qt's own menus and dialogs in the window's language. Qt ships no Norwegian, so these are translated with ours."""

from PySide6.QtCore import QTranslator

from calc.message import QT_TRANSLATE_NOOP
from desktop.wording import style

QT_TEXTS = frozenset(
    {
        QT_TRANSLATE_NOOP("Qt", "&Undo"),
        QT_TRANSLATE_NOOP("Qt", "&Redo"),
        QT_TRANSLATE_NOOP("Qt", "Cu&t"),
        QT_TRANSLATE_NOOP("Qt", "&Copy"),
        QT_TRANSLATE_NOOP("Qt", "&Paste"),
        QT_TRANSLATE_NOOP("Qt", "Delete"),
        QT_TRANSLATE_NOOP("Qt", "Select All"),
        QT_TRANSLATE_NOOP("Qt", "OK"),
        QT_TRANSLATE_NOOP("Qt", "Cancel"),
        QT_TRANSLATE_NOOP("Qt", "&Cancel"),
        QT_TRANSLATE_NOOP("Qt", "&Yes"),
        QT_TRANSLATE_NOOP("Qt", "&No"),
        QT_TRANSLATE_NOOP("Qt", "&Open"),
        QT_TRANSLATE_NOOP("Qt", "&Save"),
        QT_TRANSLATE_NOOP("Qt", "Open"),
        QT_TRANSLATE_NOOP("Qt", "Save"),
        QT_TRANSLATE_NOOP("Qt", "Look in:"),
        QT_TRANSLATE_NOOP("Qt", "&Look in:"),
        QT_TRANSLATE_NOOP("Qt", "File &name:"),
        QT_TRANSLATE_NOOP("Qt", "Files of type:"),
        QT_TRANSLATE_NOOP("Qt", "Files of &type:"),
        QT_TRANSLATE_NOOP("Qt", "Name"),
        QT_TRANSLATE_NOOP("Qt", "Size"),
        QT_TRANSLATE_NOOP("Qt", "Type"),
        QT_TRANSLATE_NOOP("Qt", "Date Modified"),
        QT_TRANSLATE_NOOP("Qt", "Computer"),
        QT_TRANSLATE_NOOP("Qt", "Folder"),
        QT_TRANSLATE_NOOP("Qt", "Back"),
        QT_TRANSLATE_NOOP("Qt", "Forward"),
        QT_TRANSLATE_NOOP("Qt", "Parent Directory"),
        QT_TRANSLATE_NOOP("Qt", "Create New Folder"),
        QT_TRANSLATE_NOOP("Qt", "List View"),
        QT_TRANSLATE_NOOP("Qt", "Detail View"),
        QT_TRANSLATE_NOOP("Qt", "%1 already exists.\nDo you want to replace it?"),
        QT_TRANSLATE_NOOP("Qt", "About %1"),
        QT_TRANSLATE_NOOP("Qt", "Services"),
        QT_TRANSLATE_NOOP("Qt", "Hide %1"),
        QT_TRANSLATE_NOOP("Qt", "Hide Others"),
        QT_TRANSLATE_NOOP("Qt", "Show All"),
        QT_TRANSLATE_NOOP("Qt", "Quit %1"),
    }
)


class QtWording(QTranslator):
    def isEmpty(self) -> bool:
        return False

    def translate(self, context: object, text: object, disambiguation: object = None, n: int = -1) -> str:
        return style().translate(str(text)) if text in QT_TEXTS else str(text)
