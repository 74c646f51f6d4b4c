import json
import os
from fractions import Fraction
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from calc import Question, Refusal, ask
from calc.__main__ import main
from calc.form import Form
from calc.poker.hands import sources
from calc.poker.hands.carrying import carried
from calc.poker.hands.example import ONE_HAND, session_text
from calc.poker.hands.positions import positions
from calc.poker.hands.replay import moments_of
from calc.poker.hands.sites import read_hands
from calc.topics import solve, topic_of
from tests.calc.poker.hands.invented import ALL, GG, STARS, WINAMAX, changed, hand_in


def answer_to(*paths, **fields):
    return solve(Question.of("hands", {"file": list(map(str, paths)), **fields}))


def zipped(path, members):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_the_command_line_writes_the_keys(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(STARS, encoding="utf-8")
    assert main(["hands", str(tmp_path / "a.txt")]) == 0
    (hand,) = json.loads(capsys.readouterr().out)["hands"]
    assert hand["players"][0] == {
        "name": "Åsa",
        "cards": ["As", "Ah"],
        "net": -100,
        "expected": pytest.approx(103.8485),
    }
    assert [hand[key] for key in ("id", "game", "unit", "big_blind", "rake")] == ["11", "holdem", "USD", 2, 3]
    assert len(ask(hand["link"]).players) == 3


def test_a_call_is_priced_as_far_as_the_stack_goes_but_not_across_a_side_pot():
    call = moments_of(hand_in(STARS))[-3]
    assert (call.question.text("call"), "The 94 to call is not priced" in str(call.note)) == ("", True)
    heads_up = changed(STARS, "bets $14 and is all-in", "folds", "raises $186 to $200", "bets $200", "$59", "$45")
    price = ask(answer_to(text=heads_up).hands[0].link).price
    assert (price.pot, price.call, price.all_in) == (112, 94, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "a.txt"
    path.write_text(WINAMAX, encoding=encoding)
    assert sources.holds_hands(path)
    assert answer_to(path).listed == [hand_in(WINAMAX)]


def test_a_folder_with_a_zip_opens_what_it_can_and_lists_the_rest(tmp_path):
    (tmp_path / "may").mkdir()
    zipped(tmp_path / "may" / "gg.zip", {"1.txt": GG, "__MACOSX/._1.txt": "x", "2.txt": GG, "inner.zip": "PK"})
    (tmp_path / "a.txt").write_text(STARS + changed(STARS, "Rake $3", "Rake $9"), encoding="utf-8")
    (tmp_path / "b.zip").write_text("not a zip")
    (tmp_path / "notes.txt").write_text("Fold more.")
    (tmp_path / "photo.png").write_text("")
    answer = answer_to(tmp_path, tmp_path / "gone.txt")
    assert [hand.id for hand in answer.hands] == ["11", "HD12"]
    files = ["a.txt", "b.zip", "notes.txt", "gg.zip/inner.zip", "gone.txt", ""]
    assert [entry.file for entry in answer.left_out] == files
    assert answer.left_out[0].row == STARS.count("\n") + 1
    assert str(answer.left_out[-1].reason) == "Hands that repeat another, and count once: 1."


def test_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text(STARS, encoding="utf-8")
    assert answer_to(path).count == 1
    path.write_text(STARS + GG, encoding="utf-8")
    assert answer_to(path).count == 2


def test_limits_are_refused_before_anything_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(sources.HandFile, "text", lambda _: pytest.fail("it was read"))
    large = tmp_path / "large.txt"
    large.touch()
    os.truncate(large, sources.MOST_FILE_MB * sources.MEGABYTE + 1)
    with pytest.raises(Refusal, match="at most 200 MB"):
        answer_to(large)
    monkeypatch.setattr(sources, "MEGABYTE", 1000)
    with pytest.raises(Refusal, match=r"a\.zip/1\.txt.*too large"):
        answer_to(zipped(tmp_path / "a.zip", {"0.txt": GG, "1.txt": " " * 200_001}))
    with pytest.raises(Refusal, match="too much at once"):
        answer_to(zipped(tmp_path / "b.zip", {f"{count}.txt": " " * 190_000 for count in range(3)}))
    with pytest.raises(Refusal, match="at most 1 MB"):
        answer_to(text=STARS * 1000)


def test_a_zip_that_understates_its_size_is_damaged(tmp_path):
    path = tmp_path / "a.zip"
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("1.txt", GG * 100)
        archive.filelist[0].file_size = 10
    with pytest.raises(Refusal, match="damaged"):
        answer_to(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Full Tilt Poker Game #1: Table A\nSeat 1: a (10)\na posts the big blind of 2", "Full Tilt.*does not know"),
        ("\n".join(STARS.splitlines()[1:]), "from its first line"),
        ("1.85 3.40 4.20", "no hand history"),
    ],
)
def test_with_no_hand_it_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        answer_to(text=text)


def test_units_are_never_summed():
    answer = answer_to(text="".join(ALL.values()))
    assert [(total.unit, total.net) for total in answer.totals] == [("USD", -300), ("EUR", -100), ("GBP", -100)]
    assert (len(answer.hands), len(answer.listed)) == (5, 3)
    assert [hand.site for hand in answer_to(text="".join(ALL.values()), unit="eur").hands] == ["Winamax"]


def test_luck_counts_judged_all_ins_and_the_chart_uses_the_result_of_the_others():
    unseen = changed(GG, " [Qs Qh]", "")
    (total,) = answer_to(text=STARS + unseen + ONE_HAND).totals
    expected = hand_in(STARS).you.expected
    assert (total.judged, total.unjudged, total.net) == (1, 1, Fraction("-184.5"))
    assert (total.luck, total.expected) == (-100 - expected, expected - Fraction("84.5"))
    assert list(total.curves.net) == [0, -100, -200, -184.5]
    assert total.curves.expected[-1] == pytest.approx(float(total.expected))


def test_filters_and_orders():
    every = ask("hands?example=yes")
    assert (every.count, every.left_out) == (400, ())
    lost = ask("hands?example=yes&show=lost&sort=loss&cards=Ax")
    results = [hand.you.net for hand in lost.listed]
    aces = [hand.you.net for hand in every.listed if any(card.rank == 12 for card in hand.you.cards)]
    assert results == sorted(net for net in aces if net < 0) != []
    assert lost.total.net == sum(results)
    assert len(ask("hands?example=yes&show=all-in").hands) == every.total.judged
    assert {"As"} <= set.intersection(
        *({*map(str, hand.you.cards)} for hand in ask("hands?example=yes&cards=As").listed)
    )


def test_every_moment_is_a_question_that_equity_takes_and_holds_no_name():
    for hand in [*map(hand_in, ALL.values()), *read_hands(session_text(30))]:
        for moment in moments_of(hand):
            topic_of(moment.question).read(Form(moment.question))
            told = f"{moment.question.fields} {moment.title} {moment.note}"
            assert not any(player.name in told for player in hand.players)


def test_decisions_are_priced_against_ranges_and_only_the_end_shows_cards():
    *_, bet, called, _, call, showdown = moments_of(hand_in(ONE_HAND))
    assert (str(bet.title), bet.question.text("pot"), bet.question.text("bet")) == ("Turn: you bet 4", "5.75", "4")
    assert (str(called.title), str(call.title)) == ("Turn: BB calls 4", "River: you call 10")
    assert call.question.link == "oddsmith://equity?h=AsQd&v=50%25&b=Qs9h5h2c2d&pot=23.75&call=10&stack=43.25"
    assert showdown.question.texts("v") == ("JhTh",)
    all_in = moments_of(hand_in(STARS))[-2].question
    assert (all_in.texts("chips"), all_in.text("b")) == (("100", "20", "206"), "2c7d9h3s")


@pytest.mark.parametrize(
    ("players", "names"), [(3, "BTN SB BB"), (6, "UTG HJ CO BTN SB BB"), (8, "UTG UTG+1 LJ HJ CO BTN SB BB")]
)
def test_seats_are_named_as_in_push_or_fold(players, names):
    lines = [*STARS.splitlines()[:2], *(f"Seat {seat}: P{seat} ($100 in chips)" for seat in range(1, players + 1))]
    lines += ["P2: posts small blind $1", "P3: posts big blind $2", "*** HOLE CARDS ***"]
    lines += [f"P{seat}: folds" for seat in (*range(4, players + 1), 1, 2)]
    lines += ["Uncalled bet ($1) returned to P3", "P3 collected $2 from pot", "*** SUMMARY ***"]
    assert list(positions(hand_in("\n".join([*lines, "Total pot $2 | Rake $0"]))).values()) == names.split()


def test_a_range_follows_its_player_when_another_folds():
    text = changed(STARS, "bets $14 and is all-in", "folds", "raises $186 to $200", "bets $200", "$59", "$45")
    moments = moments_of(hand_in(text))
    flop = next(place for place, moment in enumerate(moments) if moment.question.text("b"))
    edited = moments[flop].question.changed({"v": ["22+", "KK+"], "flop": ["", "set", "pair+"]})
    *_, call, all_in, _ = after = carried(moments, flop, edited)
    assert (call.question.texts("v"), call.question.texts("flop")) == (("KK+",), ("", "pair+"))
    assert (after[flop].question, all_in.question.texts("v")) == (edited, ("KsKh",))


def test_an_omaha_all_in_has_the_chance_that_a_site_paid_a_cash_out_on():
    text = changed(
        ONE_HAND[: ONE_HAND.index("*** FLOP")], "Hold'em No", "Omaha Pot", "As Qd", "Tc Ac Ad 4c", "$61.35", "$50"
    )
    text += """*** FLOP *** [Jc 7d 6c]
        Player 3: bets $48.75 and is all-in
        Hero: calls $48.75 and is all-in
        *** TURN *** [Jc 7d 6c] [2s]
        *** RIVER *** [Jc 7d 6c 2s] [2d]
        Player 3: shows [9c 7h 8h 4d]
        Hero collected $100.25 from pot"""
    assert round((hand_in(text).you.expected + 50) / Fraction("100.25"), 4) == Fraction("0.6037")


def test_chips_that_cannot_be_matched_are_not_in_a_bet_or_the_pot():
    text = changed(
        ONE_HAND,
        "Player 3: bets $10\nHero: calls $10",
        "Hero: bets $43.25\nPlayer 3: calls $10\nUncalled bet ($33.25) returned to Hero",
        "$61.35",
        "$16.75",
    )
    *_, bet, called, _ = moments_of(hand_in(text))
    assert (bet.question.text("bet"), called.question.text("pot")) == ("10", "33.75")
