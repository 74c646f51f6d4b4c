import pytest

from calc import Question
from desktop.panels.poker.tournament.hands_dialog import HandsDialog
from tests.desktop.driving import click, settle, shown, told, type_into, wait_until
from tests.desktop.test_entry_table import paste

BUBBLE = "icm?stack=10&stack=10&stack=10&prize=70&prize=30"


def test_pasted_stacks_and_prizes_give_prize_equity_beside_the_chip_split(open_panel):
    panel = open_panel("icm")
    click(panel.clear_button)
    paste(panel.stacks.cell(0, "name"), "Ada\t5 000\nBo\t3 000\nCy\t2 000\n")
    paste(panel.prizes.cell(0, "prize"), "50 30 20")
    settle(panel)
    assert [(row[0], *row[2:]) for row in panel.table.rows] == [
        ("Ada", "38.39", "40.00"),
        ("Bo", "32.75", "32.00"),
        ("Cy", "28.86", "28.00"),
    ]
    assert panel.places.rows[1] == ["Bo", "30.0", "37.5", "32.5"]


def test_the_headline_and_the_link_are_for_the_chosen_player(open_panel):
    panel = open_panel("icm?stack=5000&stack=3000&stack=2000&prize=500&prize=300&prize=200")
    panel.player.choose("2")
    settle(panel)
    assert shown(panel.headline.figure) == shown(open_panel(panel.link()).headline.figure) == "327.50"
    type_into(panel.to_play_for.line, "100")
    settle(panel)
    assert (shown(panel.headline.figure), panel.figures.shown["In a chip chop"]) == ("297.50", "290.00")


def test_a_chop_over_first_prize_is_pointed_out(open_panel):
    panel = open_panel("icm?stack=90&stack=5&stack=5&prize=500&prize=300&prize=200")
    assert "560.00 to Player 1, more than the first prize of 500" in shown(panel.overpaid)


def test_prizes_in_the_wrong_order_are_asked_about(open_panel):
    assert shown(open_panel("icm?stack=9&stack=5&prize=30&prize=50").headline.figure) == "Is the best prize first?"


def test_an_all_in_needs_more_equity_in_money_than_in_chips(open_panel):
    panel = open_panel(BUBBLE)
    place = panel.shover.pos()
    panel.shover.choose("2")
    settle(panel)
    assert (shown(panel.headline.figure), panel.shover.pos()) == ("58.82 %", place)
    assert [row[4][:5] for row in panel.call.rows] == ["50.00", "58.82"]
    type_into(panel.equity.line, "55")
    settle(panel)
    assert (shown(panel.headline.figure), panel.headline.figure.property("role")) == ("-2.17", "bad")
    assert "blinds and antes" in shown(panel.caveat)


def test_taking_the_all_in_away_keeps_the_caller_of_a_link_chosen(open_panel):
    panel = open_panel(BUBBLE + "&shover=1&caller=3")
    panel.shover.choose("")
    settle(panel)
    assert panel.call.isHidden()
    assert panel.answer.player == 2


def take_equity(panel, link):
    panel.desk.put(Question.from_link(link))
    click(panel.equity.take)
    wait_until(panel.equity.take.isEnabled)
    return panel.equity.line.text(), shown(panel.equity.note)


def test_the_equity_comes_from_the_equity_tab_with_its_source(open_panel):
    panel = open_panel(BUBBLE + "&shover=1&caller=2")
    assert take_equity(panel, "?h=AsKh&v=QdQc")[0] == "42.84"
    figure, source = take_equity(panel, "?h=AsKh&v=QdQc&player=2")
    assert (figure, "“QdQc” against “AsKh”" in source) == ("57.16", True)
    assert shown(open_panel(panel.link()).equity.note) == source
    type_into(panel.equity.line, "50")
    assert shown(panel.equity.note) == ""


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("?h=AsKh&v=QdQc&v=7s7h&v=JcTc&b=2h7dTs", "has 4 players"),
        ("?h=AsKh&v=QdQc&b=2h7dTs", "before the flop"),
        ("?h=AsKhQhJh&v=QdQc2s3s&game=omaha", "another game"),
        ("?h=AsKh", "no answer"),
    ],
)
def test_only_an_all_in_between_two_before_the_flop_is_taken(open_panel, link, reason):
    figure, said = take_equity(open_panel(BUBBLE + "&shover=2&equity=55"), link)
    assert (figure, reason in said) == ("55", True)


@pytest.mark.parametrize(("row", "chosen"), [(0, ("C", "B")), (1, ("C", "Nobody")), (2, ("A", "Nobody"))])
def test_the_choices_follow_their_players_when_a_row_goes(open_panel, row, chosen):
    panel = open_panel(BUBBLE + "&name=A&name=B&name=C&shover=2&caller=3")
    panel.stacks.remove_row(row)
    assert (panel.player.control.currentText(), panel.shover.control.currentText()) == chosen


def test_a_large_field_shows_the_places_of_the_chosen_player(open_panel):
    panel = open_panel("icm?prize=100&player=40" + "&stack=5" * 39 + "&stack=55")
    assert (len(panel.places.rows), panel.places.rows[0][2][:5]) == (40, "22.00")
    assert shown(panel.headline.figure) == "22.00"


def test_a_pasted_list_replaces_the_old_one(open_panel):
    panel = open_panel("icm")
    paste(panel.stacks.cell(0, "name"), "Kim\t5200\nHero\t3100\nRaj\t900")
    paste(panel.prizes.cell(0, "prize"), "650\n350")
    settle(panel)
    assert (panel.table.rows[-1][::2], panel.answer.pool) == (["Raj", "125.50"], 1000)
    assert panel.player.control.currentText() == "Hero" == panel.headline.caption.text()[:4]


@pytest.mark.parametrize(
    ("column", "pasted", "names", "chips", "you"),
    [
        ("name", "Seat 1: C (5,200 in chips)\nSeat 4: Raj (900 in chips) is out", "C Raj", "5,200 900", "C"),
        ("name", "Kim: 5200 chips\nRaj: 900 chips\nBo: 10 chips", None, "", None),
        ("name", "X\nY\nZ", "X Y Z", "10 10 10", "Z"),
        ("name", "X\nY", "X Y", "", "X"),
        ("stack", "300\n200\n1.2M", "A B C", "300 200 1.2M", "C"),
        ("stack", "300\n200", "", "300 200", "Player 1"),
    ],
)
def test_nothing_of_another_list_stays(open_panel, column, pasted, names, chips, you):
    panel = open_panel(BUBBLE + "&name=A&name=B&name=C&player=3")
    paste(panel.stacks.cell(0, column), pasted)
    assert " ".join(panel.question.texts("stack")).strip() == chips
    assert names is None or (" ".join(panel.question.texts("name")), panel.player.control.currentText()) == (names, you)


@pytest.mark.parametrize(
    ("pasted", "prizes"),
    [
        ("1st $4,200\n2nd $2,700", [4200, 2700, 0]),
        ("Place\tPrize\n1\t500\n2-3\t200", [500, 200, 200]),
        ("1. 5 000 kr\n2. 3 000 kr", [5000, 3000, 0]),
        ("1 500\n1 000", [1500, 1000, 0]),
        ("50%\n30%\n20%", [50, 30, 20]),
        ("50/30/20", [50, 30, 20]),
    ],
)
def test_prizes_are_read_as_a_lobby_gives_them(open_panel, pasted, prizes):
    panel = open_panel(BUBBLE)
    paste(panel.prizes.cell(0, "prize"), pasted)
    settle(panel)
    assert (list(panel.answer.prizes), "per cent of the prize pool" in shown(panel.caveat)) == (prizes, "%" in pasted)


def test_an_equity_typed_as_a_share_is_asked_about(open_panel):
    assert "Do you mean 66 %?" in told(open_panel(BUBBLE + "&shover=2&equity=0.66").equity.entry.error)


def test_with_an_all_in_a_stack_has_one_worth_and_every_player_shows(open_panel):
    panel = open_panel("icm?stack=5&stack=4&stack=3&stack=2&stack=1&prize=50&prize=30&leave=10&shover=2")
    assert panel.call.rows[1][1] == panel.table.rows[0][2]
    assert panel.table.verticalScrollBar().maximum() == 0


def test_the_equity_is_worked_out_from_the_cards_in_place(open_panel):
    panel = open_panel(BUBBLE + "&shover=2")
    click(panel.equity.from_cards)
    dialog = panel.findChild(HandsDialog)
    for entry, text in zip(dialog.entries, ("AsKh", "QdQc"), strict=True):
        type_into(entry.line, text)
    wait_until(dialog.use.isEnabled)
    click(dialog.use)
    assert [panel.question.text(name) for name in ("equity", "hand", "against")] == ["42.84", "AsKh", "QdQc"]
