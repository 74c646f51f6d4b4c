"""The questions that the start page offers, in the words that people ask them, each with its worked example."""

from calc.message import N_

# By group: the question, what its example shows, and the example's link.
# A link with words or decimals in it is translated too.
START_QUESTIONS = {
    "chance": (
        (
            N_("What is the chance of this hand?"),
            N_("At least one ace among five cards"),
            N_("draw?hand=5&group=aces&want=1+"),
        ),
        (
            N_("Will I draw the card that I need?"),
            N_("One of 4 copies, in 7 cards from a deck of 60"),
            "draw?deck=60&hand=7&group=4&want=1+",
        ),
        (
            N_("How will the missing cards split?"),
            N_("Five trumps between two opponents in bridge"),
            "split?missing=5&places=13&places=13",
        ),
        (N_("In how many ways can I choose?"), N_("Five cards from a deck of 52"), "count?n=52&k=5"),
        (N_("What will the dice show?"), N_("Seven with two dice"), N_("dice?dice=2d6&want=7")),
        (
            N_("Can I practise?"),
            N_("Endless questions with their working, and worksheets"),
            "practice?kind=draw&kind=count&kind=dice",
        ),
    ),
    "poker": (
        (
            N_("Should I call?"),
            N_("A flush draw against a bet of half the pot"),
            "outs?h=Ah 5h&b=Kh 8h 2c 9s&pot=150&call=50",
        ),
        (N_("Who is ahead, and by how much?"), N_("Ace-king against a pair of queens"), "equity?h=As Kh&v=Qd Qc"),
        (
            N_("How does a range hit this flop?"),
            N_("The best 20 % of hands on a jack-high flop"),
            "range?r=20%25&b=Jh 9h 4c",
        ),
        (N_("How did my session go?"), N_("Results beside all-in luck, from hand histories"), "hands?example=yes"),
        (
            N_("What are my chips worth?"),
            N_("Four players left, and three prizes"),
            "icm?stack=4500&stack=3000&stack=2000&stack=500&prize=500&prize=300&prize=200",
        ),
        (
            N_("Should I go all-in?"),
            N_("A short stack on the button, with ace-five"),
            "push-fold?stack=8&stack=12&stack=10&hand=A5o",
        ),
    ),
    "betting": (
        (
            N_("Is this price good value?"),
            N_("One bookmaker’s prices against a cheaper one’s"),
            N_("market?name=1&name=X&name=2&o=2.05&o=3.55&o=3.90&o2=2.25&o2=3.20&o2=3.20"),
        ),
        (
            N_("What does my bet slip pay?"),
            N_("A parlay of three matches"),
            N_("parlay?o=1.80&o=2.10&o=1.65&stake=100"),
        ),
        (
            N_("How do I hedge my bet?"),
            N_("A bet whose odds have moved since it was placed"),
            N_("arbitrage?o=9.0&o=1.5&stake=100&stake=&complete=yes"),
        ),
        (
            N_("What chance do these odds mean?"),
            N_("5/2 as decimal odds, American odds and a chance"),
            "odds?fractional=5/2",
        ),
    ),
}

# Other words that people search for a panel by.
SEARCH_WORDS = {
    "draw": N_("probability hypergeometric draw deck urn lottery"),
    "deck": N_("deck list Magic Pokémon Yu-Gi-Oh mulligan lands copies turn"),
    "dice": N_("dice die throw roll sum"),
    "repeat": N_("binomial distribution coin toss trials successes"),
    "practice": N_("quiz exercise train learn worksheet PDF"),
    "split": N_("bridge suit break distribution trumps"),
    "count": N_("combinations permutations factorial combinatorics nCr nPr"),
    "outs": N_("pot odds call draw implied odds rule of four"),
    "equity": N_("poker odds hand against hand win chance Hold’em Omaha short deck"),
    "range": N_("starting hands combos grid flop"),
    "hands": N_("hand history review replay session luck all-in EV PokerStars GGPoker Winamax 888 iPoker"),
    "icm": N_("ICM deal chop final table bubble prizes"),
    "push-fold": N_("shove jam all-in Nash chart equilibrium short stack heads-up bounty"),
    "odds": N_("decimal fractional American moneyline implied probability"),
    "bet": N_("expected value EV edge Kelly stake bankroll"),
    "market": N_("vig overround fair odds no-vig payout bookmakers value"),
    "parlay": N_("accumulator acca multiple double treble system 2 of 3 4 5 each-way cash out boost"),
    "coupon": N_("football pools treble chance Stryktipset Europatipset Tipping 1X2 rows system"),
    "arbitrage": N_("sure bet arb dutching hedge"),
    "hedge": N_("exchange matched betting lay stake liability"),
    "history": N_("history season CSV Excel football-data calibration"),
}
