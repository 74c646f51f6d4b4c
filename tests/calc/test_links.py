import json
import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import Question, Refusal, ask
from calc.cards.card import read_cards


@pytest.mark.parametrize(
    "link",
    [
        "oddsmith://equity?h=As,Kh&v=QQ+",
        "ODDSMITH://Equity/?h=As%2CKh&v=QQ%2B",
        " equity?h=As,Kh&v=QQ+& \n",
        "?h=As,Kh&v=QQ+",
        "https://example.org/odds?utm_source=x&h=As,Kh&v=QQ+#top",
        "example.org/?h=As,Kh&v=QQ+",
        "https://example.org/?ref=x#/odds?h=As,Kh&v=QQ+",
        "https://example.org/#h=As,Kh&v=QQ+",
        "localhost:8000/?h=As,Kh&v=QQ+",
        "file:///odds.html?h=As,Kh&v=QQ+",
    ],
)
def test_the_forms_of_a_link(link):
    assert Question.from_link(link) == Question("equity", (("h", "As,Kh"), ("v", "QQ+")))


def test_a_stray_per_cent_sign_is_itself():
    assert Question.from_link("range?r=5%-10%").text("r") == "5%-10%"


@given(st.lists(st.tuples(st.sampled_from(["o", "name"]), st.text())))
def test_any_question_comes_back_from_its_link(fields):
    question = Question("market", tuple(fields))
    assert Question.from_link(question.link) == question


@pytest.mark.parametrize(
    ("link", "field", "code", "mentions"),
    [
        ("count?n=4&n=5", "n", "duplicate", "more than once"),
        ("count?n=4&r=2", "r", "unknown", "n, k"),
        ("count?n=&k=2", "n", "incomplete", "how many"),
        ("count?n=10001", "n", "limit", "10,000"),
        ("count?n=" + "1" * 1_000_000, "link", "limit", "1 MB"),
        (" ", "topic", "incomplete", "oddsmith://"),
        ("roulette?n=1", "topic", "unknown", "roulette"),
        ("https://example.org/?q=1", "link", "unknown", "h and v"),
        ("history?file=season.csv", "file", "unknown", "never opens a file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_field_and_cause(link, field, code, mentions):
    with pytest.raises(Refusal) as raised:
        ask(link)
    assert (raised.value.field, raised.value.code) == (field, code)
    assert mentions in raised.value.message


def test_an_answer_is_frozen():
    with pytest.raises(FrozenInstanceError):
        ask("count?n=4").factorial = 1


@pytest.mark.parametrize("text", ["AsTh", "As,Th", "as th", "A♠ 10♥", "[As Th]", "A♠\ufe0fT♥\ufe0e", "AS\u00a0TH"])
def test_cards_as_people_type_them(text):
    assert list(map(str, read_cards(text))) == ["As", "Th"]


def test_the_command_line_answers_line_by_line_and_exits_2_after_a_refusal():
    lines = "\ufeffcount?n=4&k=2\r\ncount?n=x\n\ncount?n=3\n".encode()
    run = subprocess.run([sys.executable, "-m", "calc", "-"], input=lines, capture_output=True, check=False)
    replies = [json.loads(line) for line in run.stdout.splitlines()]
    assert [reply.get("factorial") for reply in replies] == ["24", None, None, "6"]
    assert list(replies[1]["refused"]) == ["field", "row", "code", "message"]
    assert (run.returncode, run.stderr) == (2, b"")


@pytest.mark.parametrize(
    "link",
    [
        "outs?outs=1500",
        "outs?outs=1&seen=1500",
        "draw?group=1&want=1&hand=1500",
        "draw?group=1&want=1&hand=1&gone=1500",
        "draw?group=aces&want=1&hand=1&gone=1500",
        "draw?group=1&want=1&hand=1&others_gone=1500",
        "split?places=1&places=1&missing=1500",
    ],
)
def test_a_count_that_cannot_be_is_quoted_as_typed(link):
    with pytest.raises(Refusal, match="1500"):
        ask(link)
