"""Every sentence that Qt Linguist finds in the code has a translation with the same slots."""

import ast
import subprocess
from collections import defaultdict
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import PySide6
import pytest

import resources
from desktop.tabs import TABS
from desktop.text import wording
from run import LUPDATE_OPTIONS, PACKAGES, ROOT

TRANSLATED = ["sv", "nb"]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    found = tmp_path_factory.mktemp("linguist") / "found.ts"
    lupdate = Path(PySide6.__file__).with_name("lupdate")
    subprocess.run([lupdate, *LUPDATE_OPTIONS, *PACKAGES, "-ts", found], check=True)
    return {source.text for source in ElementTree.parse(found).iter("source")}


def slots(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_and_none_is_left_over(sources, language):
    translations = wording.read_translations(language)
    assert translations.keys() == sources
    assert [source for source, text in translations.items() if slots(source) != slots(text)] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_sentence_has_one_finished_translation(language):
    versions = defaultdict(set)
    for message in ElementTree.parse(resources.FOLDER / "translations" / f"{language}.ts").iter("message"):
        assert "type" not in message.find("translation").attrib, message.findtext("source")
        versions[message.findtext("source")].add(message.findtext("translation"))
    assert [source for source, texts in versions.items() if len(texts) > 1] == []


def test_linguist_sees_every_template(sources):
    missed = []
    for file in [*ROOT.glob("calc/**/*.py"), *ROOT.glob("desktop/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Message", "N_"):
                template = node.args[0]
                if isinstance(template, ast.JoinedStr | ast.BinOp):
                    missed.append(ast.unparse(template))
                elif isinstance(template, ast.Constant) and template.value not in sources:
                    missed.append(template.value)
    assert missed == []


@pytest.mark.parametrize("language", wording.LOCALES)
def test_every_tab_has_its_help_page(language):
    pages = {page.stem for page in (resources.FOLDER / "help" / language).glob("*.md")}
    assert pages == {"general", *(tab.name for tab in TABS)}
