"""The answer in words: the headline, and the warning that goes with it."""

from collections.abc import Sequence
from fractions import Fraction

from calc.poker.push_fold.answer import DEEPEST_SOUND, Advice, Advised, PushFold, SpotPlay
from calc.poker.push_fold.working import rounded_up
from calc.style import exponent
from desktop.text.names import NO_FIGURE
from desktop.text.wording import style, tr

Words = tuple[str, str, str]
"""A headline's figure, sentence and tone."""
SUSPECT_DEPTH = Fraction(1, 5)
"""In big blinds. A shorter stack is more often a slip than a fact."""


def in_unit(answer: PushFold, worth: float) -> float:
    """Chips are counted in big blinds, and prizes as they were typed."""
    return worth if answer.table.prizes else worth / answer.big_blind


def worth_text(answer: PushFold, worth: float) -> str:
    """To about a hundredth of a big blind."""
    if not answer.table.prizes:
        return tr("{amount} BB", amount=style().gain(in_unit(answer, worth), 2))
    amount = style().gain(worth, max(2, 2 - exponent(answer.big_blind)))
    if answer.in_percent:
        return tr("{amount} % of the prize pool", amount=amount)
    return tr("{amount} in prize money", amount=amount)


def headline(answer: PushFold) -> Words:
    play = answer.chosen
    if play is None:
        sentence = tr("With these stacks this spot cannot arise, or would put a fourth player all-in. Choose another.")
        return NO_FIGURE, sentence, ""
    if play.forced:
        return tr("No choice"), tr("The blind or ante already keeps this player in the hand."), ""
    if answer.advice:
        return _advised(answer, play, answer.advice)
    return _share(answer, play), tr("Type your hand, or click it in the chart, to see what it gains."), ""


def _share(answer: PushFold, play: SpotPlay) -> str:
    if len(answer.spot) == 1:
        return tr("Pushes {share:percent1} of hands", share=play.share)
    return tr("Calls with {share:percent1} of hands", share=play.share)


def _advised(answer: PushFold, play: SpotPlay, advice: Advice) -> Words:
    if advice.gain is None:
        return NO_FIGURE, tr("The ranges that are all-in leave no {hand} to hold.", hand=advice.hand), ""
    facts = {"hand": advice.hand, "gain": worth_text(answer, advice.gain)}
    if len(answer.spot) == 1:
        sentence = tr("Pushing {hand} instead of folding is worth {gain}, on average.", **facts)
    else:
        sentence = tr("Calling with {hand} instead of folding is worth {gain}, on average.", **facts)
    if advice.action is None:
        return tr("No verdict"), sentence, ""
    if advice.action is Advised.CLOSE:
        doubt = tr("The solver plays this hand both ways.")
        if abs(advice.gain) <= play.margin:
            margin = style().number(rounded_up(play.margin / answer.big_blind), 5)
            doubt = tr("A single hand’s figure can be off by {margin} BB here.", margin=margin)
        return tr("It is close"), f"{sentence} {doubt}", "warning"
    word = {Advised.PUSH: tr("Push {hand}", **facts), Advised.CALL: tr("Call with {hand}", **facts)}.get(advice.action)
    return word or tr("Fold {hand}", **facts), sentence, "good" if word else "bad"


def misfit(answer: PushFold) -> str:
    """Why the model does not fit the chosen spot, if it does not."""
    if answer.doubtful:
        return tr("A later place pays more than an earlier one. Type the prizes from first place down.")
    if answer.table.out_of_scale:
        return tr("Nobody has a whole big blind. For a stack in big blinds, type it as 8bb.")
    if answer.table.crowded:
        return tr(
            "Blinds and antes put several players all-in. The model has room for only three, so it leaves out calls."
        )
    if answer.chosen and answer.chosen.depth > DEEPEST_SOUND:
        return tr(
            "The effective stack is {depth:number1} big blinds. Past about {most}, pushing or folding is not a sound "
            "model, since smaller raises do better. Are the blinds right?",
            depth=answer.chosen.depth,
            most=DEEPEST_SOUND,
        )
    return ""


def reminder(answer: PushFold, seats: Sequence[str]) -> str:
    """What may well have been overlooked, though the answer is right for the question as it stands."""
    table = answer.table
    stack, seat = min(zip(table.stacks, seats, strict=True))
    if stack < SUSPECT_DEPTH * table.big:
        return tr(
            "{player} has only {depth:number2} big blinds. For a stack in big blinds, type it as 8bb.",
            player=seat,
            depth=stack / table.big,
        )
    if table.players > 2 and not table.prizes:
        return tr("Only chips are counted. Near the money, add the prizes: they can reverse the answer.")
    return ""
