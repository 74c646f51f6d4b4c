"""The window's language: its sentences, and its way with numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from xml.etree import ElementTree

from PySide6.QtCore import QLocale

import resources
from calc.cards.card import Card, OrdinaryCard
from calc.message import Message
from calc.numbers import is_doubtful_amount, read_amount, swap_ambiguous_mark
from calc.refusal import Refusal, if_readable
from calc.style import Real, Style

NO_BREAK = "\u00a0"
LOCALES = {"en": "en_GB", "sv": "sv_SE", "nb": "nb_NO"}
QUOTES = {"en": "“”", "sv": "””", "nb": "«»"}
NORWEGIAN = ("no", "nn")


@dataclass(frozen=True)
class WindowStyle(Style):
    language: str = "en"
    translations: Mapping[str, str] = field(default_factory=dict, repr=False)

    def translate(self, template: str) -> str:
        return self.translations.get(template, template)

    def card(self, card: int) -> str:
        return card.written(self.language) if isinstance(card, OrdinaryCard) else Card(card).symbol


_style = WindowStyle(minus="−", space=NO_BREAK)


def style() -> WindowStyle:
    """Writes numbers for the window, as in `style().percent(chance)`."""
    return _style


def say(message: Message) -> str:
    return message.render(_style)


def tr(template: str, /, **values: object) -> str:
    """Translate a template and fill it in as a `Message`. Qt Linguist finds the templates by this name."""
    return say(Message(template, **values))


def reason_for(refusal: Refusal | None) -> str:
    """Nothing, if there is no refusal."""
    return say(refusal.reason) if refusal else ""


def typed(number: str) -> str:
    """A number such as `2.10`, as this language's users would type it."""
    return number.replace(".", _style.decimal_mark)


def points(share: Real, places: int = 0) -> str:
    """A share in per cent without its sign, for a small cell. Only a certainty reads 0 or 100."""
    least = Fraction(1, 10**places)
    if 0 < 100 * share < least:
        return "<" + _style.fixed(least, places)
    if 0 < 100 * (1 - share) < least:
        return ">" + _style.fixed(100 - least, places)
    return _style.fixed(100 * share, places if 0 < share < 1 else 0)


def respelt_amount(text: str) -> str:
    """An amount from a link's spelling to the window's, or back."""
    return swap_ambiguous_mark(text) if _style.decimal_mark == "," else text


def amount_reading(text: str) -> str:
    """How a typed `1.500` or `1,500` was read, in a form that cannot be taken two ways. Nothing for other texts."""
    amount = if_readable(read_amount, respelt_amount(text)) if is_doubtful_amount(text) else None
    if amount is None:
        return ""
    sign = "=" if (100 * amount).denominator == 1 else "≈"
    return f"{sign} {amount if amount.denominator == 1 else _style.number(amount, 2)}"


def system_language() -> str:
    codes = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in ("nb" if code in NORWEGIAN else code for code in codes) if code in LOCALES), "en")


def speak(language: str) -> None:
    global _style
    locale = QLocale(LOCALES[language])
    QLocale.setDefault(locale)
    marks = locale.decimalPoint(), locale.groupSeparator(), "−", NO_BREAK, QUOTES[language]
    _style = WindowStyle(*marks, language, read_translations(language))


def read_translations(language: str) -> dict[str, str]:
    """Qt Linguist's own source file, read as it is: a compiled copy could go stale. A sentence has one translation."""
    if language == "en":
        return {}
    messages = ElementTree.parse(resources.FOLDER / "translations" / f"{language}.ts").iter("message")
    return {message.findtext("source", ""): text for message in messages if (text := message.findtext("translation"))}
