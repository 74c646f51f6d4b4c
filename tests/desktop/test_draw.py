import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from calc import Question, ask
from calc.cards.card import DECK, ORDINARY_DECK, read_cards
from calc.cards.draw.card_sets import read_card_set
from calc.cards.draw.set_names import SET_NAMES
from desktop.panels.cards.count import CountPanel
from desktop.panels.cards.draw.panel import DrawPanel
from desktop.panels.cards.draw.titles import event_in_words, group_titles, set_reading
from desktop.text.wording import speak, style
from desktop.theme import colours
from desktop.widgets.cards.card_face import card_name, ink_of
from tests.desktop.driving import click, clipboard, settle, shown, told, type_into, wait_until


def figure(panel):
    settle(panel)
    assert not panel.view.greyed
    return shown(panel.result.headline.figure)


def choose(panel, row, bound):
    panel.groups.keys.chosen.emit(row, "bound", bound)


def pick(panel, cards):
    for (card,) in map(read_cards, cards.split()):
        click(panel.picking.picker.buttons[card])


def test_it_opens_on_a_hand_without_hearts(open_panel):
    panel = open_panel("draw")
    assert figure(panel) == "1.28 %"
    for text in ("The event: no hearts.", "1 time in 78.2", "17,063,919/1,334,062,100", "C(13, 0) × C(39, 13)"):
        assert text in shown(panel.view)
    click(panel.result.details.handle)
    assert "3\t28.63%\t58.51%\t70.13%" in shown(panel.result.table)


@pytest.mark.parametrize(
    ("bound", "number", "text", "chance"),
    [
        ("exactly", "3", "3", "28.63 %"),
        ("exactly", "03", "03", "28.63 %"),
        ("at_least", "1", "1+", "98.72 %"),
        ("at_most", "1", "0-1", "9.29 %"),
        ("between", "0-2", "0-2", "29.87 %"),
    ],
)
def test_every_kind_of_want(open_panel, bound, number, text, chance):
    panel = open_panel("draw")
    choose(panel, 0, bound)
    type_into(panel.groups.cell(0, "number"), number)
    assert (figure(panel), panel.question.text("want"), panel.groups.cells["bound"]) == (chance, text, [bound])


def test_groups_are_picked_named_and_removed(open_panel):
    panel = open_panel("draw")
    panel.groups.go_to(1, "group")
    pick(panel, "Qs Ah Ah")
    choose(panel, 1, "none")
    type_into(panel.groups.cell(1, "name"), "<b>Lady")
    assert figure(panel) == "0.85 %"
    assert "no hearts and none from “<b>Lady”" in shown(panel.result.headline)
    panel.need.choose("any")
    assert figure(panel) == "75.43 %"
    panel.groups.remove_row(0)
    assert (figure(panel), panel.groups.cells["name"]) == ("75.00 %", ["<b>Lady"])


def test_after_clear_a_group_wants_at_least_one(open_panel):
    panel = open_panel("draw")
    click(panel.clear_button)
    type_into(panel.hand.line, "1")
    type_into(panel.groups.cell(0, "group"), "hjärter ess")
    assert (figure(panel), panel.groups.model.reading(0, "group")) == ("1.92 %", "1 card: A♥")


def test_played_cards_are_clicked_away(open_panel):
    panel = open_panel("draw")
    type_into(panel.hand.line, "12")
    click(panel.picking.target.buttons["played"])
    pick(panel, "2h 3h 4c Ks")
    assert figure(panel) == "2.66 %"


def test_a_whole_rank_comes_from_the_menu(open_panel):
    panel = open_panel("draw")
    next(action for action in panel.picking.whole.menu().actions() if action.text() == "Aces").trigger()
    assert panel.question.text("group") == "hearts, aces"


def test_changing_the_kind_of_deck_loses_nothing(open_panel):
    panel = open_panel("draw")
    panel.by.choose("count")
    assert (figure(panel), panel.groups.cells["group"]) == ("1.28 %", ["13"])
    type_into(panel.hand.line, "10")
    type_into(panel.groups.cell(0, "gone"), "4")
    type_into(panel.others_gone.line, "8")
    assert figure(panel) == "5.23 %"
    assert "hearts" not in panel.link()
    panel.by.choose("cards")
    assert (figure(panel), panel.groups.cells["group"]) == ("4.02 %", ["hearts"])
    panel.by.choose("count")
    assert figure(panel) == "5.23 %"


def test_a_link_that_kept_its_cards_opens_whole(open_panel):
    panel = open_panel("draw?by=count&hand=13&group=13&want=0&kept=spades")
    assert figure(panel) == "1.28 %"
    panel.by.choose("cards")
    assert (figure(panel), panel.groups.cells["group"]) == ("1.28 %", ["spades"])


def test_a_refusal_marks_its_cell(open_panel):
    panel = open_panel("draw?deck=40&hand=5&group=30&want=1&group=20&want=1")
    assert "The groups hold 50 cards" in told(panel.groups.error)
    assert panel.groups.cell(1, "group").property("refused")
    type_into(panel.deck.line, "60")
    assert (figure(panel), told(panel.groups.error)) == ("1.32 %", "")
    type_into(panel.groups.cell(1, "number"), "x")
    settle(panel)
    assert panel.groups.cell(1, "number").property("refused")


def test_dealing_adds_up_and_its_link_deals_the_same(open_panel):
    panel = open_panel("draw")
    for hands in (1, 10, 1000):
        click(panel.result.deal.buttons[hands])
    settle(panel)
    dealt = ask(panel.link()).dealt
    assert panel.result.dealt.figures.shown["Hands dealt"] == "1,011"
    assert not panel.more.is_open
    assert set(panel.result.dealt.cards[0].cards) == set(dealt.last_cards)
    click(panel.result.dealt.copy_table)
    assert f"\n3\t{dealt.tally[3]}\t" in clipboard()
    click(panel.result.deal.finish)
    settle(panel)
    assert not panel.result.dealt.isVisible()


def test_endless_dealing_gives_way_to_a_new_question_and_to_stop(open_panel):
    panel = open_panel(f"draw?hand=13&group=hearts&want=0&trials={10**12}", wait=False)
    wait_until(lambda: panel.answer)
    type_into(panel.hand.line, "1")
    wait_until(lambda: panel.answer and panel.progress.isVisible())
    click(panel.progress.button)
    assert figure(panel) == "75.00 %"
    dealt = panel.answer.trials
    click(panel.result.deal.buttons[1])
    assert panel.question.text("trials") == str(dealt + 1)


def test_every_example_answers(open_panel):
    panel = open_panel("draw")
    figures = []
    for action in panel.examples_button.menu().actions():
        action.trigger()
        figures.append(figure(panel))
    assert figures == [
        "1.28 %",
        "0.0000022 %",
        "30.77 %",
        "26.37 %",
        "0.60 %",
        "17.86 %",
        "3.03 %",
        "0.14 %",
        "1.20 %",
        "3.79 %",
    ]


@pytest.mark.parametrize(
    "fields",
    [
        "deck=60&hand=7&group=24&want=2-4",
        "deck=60&hand=7&group=24&want=2-4&group=4&want=1+",
        "hand=5&group=hearts&want=3+&group=aces&want=2&need=any",
        "deck=35&hand=7&group=7&want=7",
    ],
)
def test_the_coloured_bars_add_up_to_the_headline(open_panel, fields):
    panel = open_panel("draw?" + fields)
    (coloured,) = (shape for shape in panel.result.bars.drawing.shapes if shape.colour == colours().series[0])
    assert sum(coloured.y) == pytest.approx(float(panel.answer.chance))


@pytest.mark.parametrize("more", ["", "&group=aces&want=1", "&trials=10"])
def test_a_name_like_a_formula_never_starts_a_copied_line_or_cell(open_panel, more):
    panel = open_panel("draw?hand=5&group=hearts&want=1&name=%3D1%2B1" + more)
    click(panel.result.dealt.copy_table if panel.answer.dealt else panel.result.details.handle)
    copied = f"{clipboard()}\n{panel.citation()}"
    assert "'=1+1" in copied
    assert not any(cell.startswith("=") for line in copied.splitlines() for cell in line.split("\t"))


def test_a_half_is_rounded_up_in_the_headline_the_bars_and_the_working(open_panel):
    panel = open_panel("draw?hand=1&deck=800&group=23&want=1")  # Exactly 2.875 %.
    for part in (panel.result.headline, panel.result.bars, panel.working):
        assert "2.88" in shown(part)


@pytest.mark.parametrize("language", ["en", "sv", "nb"])
def test_what_an_answer_prints_can_be_typed_back(language):
    speak(language)

    @given(
        st.sets(st.sampled_from(DECK), min_size=1, max_size=3),
        st.sets(st.sampled_from(list(SET_NAMES["en"])), max_size=1),
    )
    def reads_back(single, named):
        for cards in (single, single.union(*named), *named):
            text = " ".join(map(str, cards))
            assert read_card_set(group_titles(Question.of("draw", {"group": text}))[0]) == cards
            assert read_card_set(set_reading(text, most_listed=52).partition(": ")[2]) == cards

    reads_back()
    for cards, name in SET_NAMES[language].items():
        assert read_card_set(name.capitalize()) == cards
    for deck in (DECK, ORDINARY_DECK):
        assert read_cards(style().cards(deck)) == read_cards(", ".join(map(card_name, deck))) == DECK


@pytest.mark.parametrize(
    ("language", "fields", "sentence"),
    [
        ("sv", "hand=13&group=Qs&want=0", "Händelse: inte D♠."),
        ("nb", "hand=13&group=hearts&want=0", "Hendelse: ingen hjerter."),
        ("en", "hand=13&group=Ts Js&want=0", "The event: none from “J♠ 10♠”."),
        ("sv", "hand=1&group=hjärter eller kung&want=1+", "Kortet är ett hjärter eller en kung."),
        ("sv", "hand=5&group=ess&want=3+&group=kung&want=2+", "Händelse: minst 3 ess och minst 2 kungar."),
        (
            "en",
            "hand=5&group=red,A&want=1&group=K&want=1",
            "The event: (exactly 1 red card or ace) and exactly 1 king.",
        ),
        ("nb", "group=K&group=Q&order=1&order=2", "Hendelse: en konge, så en dame."),
    ],
)
def test_the_event_is_a_whole_sentence(language, fields, sentence):
    speak(language)
    question = Question.from_link("draw?" + fields)
    assert event_in_words(ask(question.link).event, group_titles(question)) == sentence


@pytest.mark.parametrize(("language", "numbers"), [("sv", "35"), ("nb", "34")])
def test_the_lottery_is_the_languages_own(language, numbers):
    speak(language)
    assert DrawPanel.examples()[1].fields["deck"] == CountPanel.examples()[1].fields["n"] == numbers


def test_cards_are_red_and_black_but_keep_four_colours_in_poker(open_panel):
    assert len({ink_of(button.card) for button in open_panel("draw").picking.picker.buttons.values()}) == 2
    assert len(set(map(ink_of, DECK))) == 4


def test_no_click_moves_what_was_clicked(open_panel):
    panel = open_panel("draw")

    def place_of(widget):
        settle(panel)
        QApplication.processEvents()
        return widget.mapTo(panel, QPoint())

    deck, switch = place_of(panel.picking.picker), place_of(panel.by)
    panel.groups.go_to(1, "group")
    pick(panel, "Qs")
    assert (panel.groups.rows, place_of(panel.picking.picker)) == (2, deck)
    panel.by.choose("count")
    assert place_of(panel.by) == switch
