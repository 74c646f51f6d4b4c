<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name></name>
    <message>
        <source>Share of Kelly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is full Kelly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive value rests on your own estimate, which may be wrong, and full Kelly swings hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{odds}, {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcomes must cover all that can happen: leaving out the draw fakes a sure profit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type odds in any form: {decimal}, 3/2, +150 or 40%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match with a small sure profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordinary odds: a sure loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain rounding would lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bet on an exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One stake already placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best odds by outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total to stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes in steps of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes by outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake and return by outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows from the placed stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum of implied chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit as a share of that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rest} of the total is left over: no further step would improve the worst case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total is less than one step. Raise the total, or make the step smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chances add up to only {book:percent}, and real prices are rarely that good. If they are right, the worst case is {profit:gain}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is an outcome missing or mistyped?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You make at least this on every outcome, if every bet is accepted at these odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sure profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These odds leave a little room, but no stakes in such steps can use it. Try a smaller step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the worst case. A sure profit needs the implied chances to add up to under 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sure profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds after
commission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical growth of the bankroll per bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake, as a share of the bankroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Kelly: {growth:signed_percent} a bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your stake: {growth:signed_percent} a bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your own chance to get a stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kelly stakes nothing: by your own chance, the bet has no positive value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{staked:percent}, or {stake:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your chance is right, the stake that grows your bankroll fastest is {stake}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your chance is right, staking {kelly:percent} of your bankroll grows it fastest; {share:fraction} of that is {stake}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake {staked:percent} of your bankroll on such a bet over and over, and the risk of ever halving it is under 1 in a million, if your chance is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake {staked:percent} of your bankroll on such a bet over and over, and the risk of ever halving it is between {least:percent} and {most:percent}, if your chance is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bet with an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter of Kelly on a bankroll of 1000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Kelly and its swings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coin toss at −110</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a long shot needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much to stake (Kelly)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {odds}, a bet must win this often just to break even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance needed to break even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your own chance to see what the bet is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {chance:percent} is more than the bet needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {chance:percent} is less than the bet needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {chance:percent} is just what the bet needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of the bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average result per 100 staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair odds at your chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five-card poker hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge or Hearts hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lottery rows, 7 of 35</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to shuffle a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things to choose from, n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things chosen, r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy every digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of ways to put {n} different things in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of ways to choose {k} of {n} things, when order does not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every digit is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations: order does not matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permutations: order matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders of all n things</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of hands that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy tally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tally is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share ± one standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs differ by about one standard error. Seed {seed} deals these hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last hand fits. {counts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last hand does not fit. {counts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted of group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number wanted of group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most wanted of group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards gone from group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts, aces, Qs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: {sentence}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ({group}, of which {gone} gone): {want}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts: a hand without hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts: dealt the queen of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts: no hearts, after one trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: five spades or more, and two aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poker: a flush in five cards, straight flushes too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>60-card deck: lands in the opening hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>60-card deck: lands and a key card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lottery: 7 right of 35</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many the hand holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As more cards are drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the exact fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 52 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups that must fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All must fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any will do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card may be in two of these groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards already out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other cards gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {hands} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands to deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance when drawing {hand} of {deck} cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in {chance:one_in}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest of the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{group}: {mean:number2} on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the hand holds {want}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the hand holds all of these: {wants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the hand holds at least one of these: {wants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick played cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suit or rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick group {n}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the group, and played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} of the {suit_or_rank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} of {group}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The estimate as the deals add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side pot {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main pot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncalled bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated: one standard error is at most {points:number2} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity of each hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {player} held another hand instead: its equity, in per cent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you held another hand instead: its equity, in per cent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equity of each hand in the range of {player}, in per cent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equity of each hand in your range, in per cent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand} cannot be held here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity after each next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equity of {player} after each card, in per cent. Click to deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your equity after each card, in per cent. Click to deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equity is now {now:percent}. Cards that raise it: {better}. Cards that lower it: {worse}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow the range to the ticked hands, for the next street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws, among the hands above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick rows to see their hands. You can then keep only those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{lit:number1} of {combos:number1} combos, {share:percent1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ace-king against queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacks against the best 10 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button against big blind, on a flop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pot that is split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a simulation close in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An all-in with a side pot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omaha: aces against a rundown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omaha hi-lo: the best low draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short deck: aces against jack-ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips from those who folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to Outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the range has made by the river.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What {player} has made by the river, win or lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have made by the river, win or lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated: {deals} deals. ± is one standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{chance:percent} (1 in {chance:one_in})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity on each street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure with ± is simulated; that is one standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranges are the same on every street.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best five cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips put in: {player}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove: {player}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unequal stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give what each player put in, to see the side pots and the expected chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand}, chips {chips}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± is one standard error: runs differ by about that much. Seed {seed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected chips: {player}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your expected chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes back on average over many such all-ins, not what this one will pay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity: {player}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the pot over many such showdowns, not the outcome of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the pot, with every card on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every deal in this run ended alike. A rarer ending may still be possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 1 pot in {pots:one_in}, over many such showdowns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study this player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated: {deals} deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: every card is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: all {deals} boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: all {deals} deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flop, turn, river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that are out of the deck, such as folded or exposed ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying off a bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A free bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price has shortened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price has drifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a free bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bet for it, at the bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bet against it, on the exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit by outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit against the lay stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay this much, and you end on {profit:gain} either way, if both bets are matched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay odds to break even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the free bet kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The back bet wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The back bet loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds, home win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds, draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds, away win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of {file:quoted}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: {columns}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmakers found: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is saved as {file:quoted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out the columns of {file:quoted}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close {file:quoted}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmaker to study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which fair odds forecast best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap to
proportional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard
error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked prob.
score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clear winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best way to fair chances, for {book}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method} has no score: it gives an impossible chance in {failed} of the matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both scores measure how far the fair chances were from what happened, so lower is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match of {book} has a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean fair chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the odds came true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did outcomes happen as often as the odds of {book} said? Points on the dashed line did. The whiskers are one standard error: luck alone puts about one point in three beyond its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit as a share of the stakes, ± one standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bets won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit per 100 staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Favourites and long shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level stakes by odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same stake on every outcome at {book}. Long odds usually lose the most: that is the long-shot bias. A profit within two standard errors of zero may well be luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{low} to under {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{low} or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds of {book}. Double-click a match to see its fair odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches {first} to {last} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match is found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells and rows that are not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are not used. Bad odds cost that bookmaker that match, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell was skipped, and no row was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first remarks are shown. Export saves them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin by bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost per 100 staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmaker, cheapest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest mean margin: {book}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean margin: {book}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing every outcome at these odds cost about {cost:fixed2} for each 100 staked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A margin below zero means prices from several places, or odds that are mistyped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bookmakers cover different matches, so close margins may not be comparable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best prices are picked from many bookmakers, so their margin can be below zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean margin over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These matches have no dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen bookmaker and those with the most matches are shown. Export saves all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invented season</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a file of matches and odds on this window. Seasons of many football leagues can be downloaded from football-data.co.uk. A sheet of your own works too, with the columns Date, Home, Away, 1, X, 2 and Result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show an invented season</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invented season</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches: {matches} · Teams: {teams}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open odds files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is copied. It opens this tab, but no link holds a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is already open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is an open odds file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open odds files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last table is still being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches: {matches}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks on how the files were read: {count}. See Remarks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all, {count} files were not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading {file:quoted}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A football match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three bookmakers compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two outcomes at −110</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race with eight runners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long shots, where the methods differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kelly with your own chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair chance by method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest less lowest, in percentage points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes {first}–{last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The methods differ most on {name:quoted}, from {low:percent} to {high:percent}. Nobody knows which is right, so a fair price is at least that uncertain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no margin to remove, so the methods agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair chances by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost per 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margins by bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair chances and odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Implied against fair chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair chance to a bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best prices to Arbitrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All eight methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An implied chance is a price, margin included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real prices very seldom add up to so little. Check them before you trust the figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The implied chances add up to only {book:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost per 100 staked, at the best prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost per 100 staked, at {bookmaker}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back every outcome for the same return, and of each 100 you lose this much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing every outcome would gain, but only if every bet is accepted at these odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These odds hold no margin: back every outcome for the same return, and you break even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Implied
chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method}
fair chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{method}
fair odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair ({method})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Implied by the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks a price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cheapest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistyped?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds by outcome and bookmaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value and Kelly stakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Kelly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{share:fraction} of Kelly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kelly stakes nothing: by your own chances, no outcome has positive value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These shares of your bankroll are to be placed together. Full Kelly keeps {reserve:percent} back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stake on {names:quoted} loses on average, but it pays when your other bets fail. That lets them be larger, so the bankroll grows faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual American price, −110</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A horse at 100/30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A six on one die, 1 : 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chance of three in four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return on 1, stake included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>winnings / stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ won on 100, − staked to win 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For : against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times it happens : times it fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in any field, and the other four follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The price in every form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An implied chance is a price, margin included. The other side is shown without a margin, so a bookmaker offers less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh a bet at these odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winning stake of 100 gains {winnings:owed}. To break even, the bet must win 1 time in {chance:one_in}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Implied chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractional, winnings / stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest customary British price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outs in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outs: {sum}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold now: {hand}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under each out: your share of the pot if hands were shown then. Click to add or strike out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a card to add it as an out, or to strike it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>str. fl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No out, but you are ahead after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{draws}; your share of the pot is then {share:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight draw and a flush draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hitting is not winning: against a set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All-in against a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two overcards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By count: a flush draw on the flop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By count: a gutshot and implied odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of a hit, by number of outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other cards seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not among the outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: a hand or a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pot, including the bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All-in: no more betting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pot is smaller than the call. It should include the bet that you face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to hit by the river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to hit on the river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your outs are {outs} of the {unseen} unseen cards. Hitting is not winning: an out can still lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type both the pot and the amount to call to see the pot odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards to come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule of 2 and 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your equity, to the river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combos left in the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outs that leave you ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cards that leave you ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar is your chance, and the mark is what you need to break even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed to break even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pot odds, pot : call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of calling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit on the next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit by the river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share after one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every hit wins, calling at this price gains on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this price, calling gains on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this price, calling breaks even on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this price, calling loses on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling loses on average. Each win must bring {more:money} more later, and your stack is too short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling loses on average, unless each win brings {more:money} more later (implied odds).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With only one card, the value would be {value:gain}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All-in, with both cards, the value would be {value:gain}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your whole stack of {call} goes in, for a pot of {pot}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin of its market, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same as leg 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legs in a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlay: all legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System {size} of {legs}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parlay of four legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What ten legs cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three legs at American odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A margin for each leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Trixie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Lucky 15</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines by size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected payout of a parlay, leg by leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parlay, leg by leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds of all legs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a margin, such as 5, to see how the payout falls with each leg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comes back, stakes included, only if every leg wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{system}: return if all win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return if all win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a stake to see what the bet costs and returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the long run, this share of what you stake comes back, whatever the odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the odds to see what they return.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trebles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size}-folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cut-off’s range on a flop with draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best 15 % of hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solver’s range, with weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the opponent’s range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As your range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{share:percent1} of the {possible} possible hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked by cards that are out: {blocked:number2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: do five missing trumps break 3-2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: the same after a pre-empt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge: hand patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts: you hold four spades; is someone void?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likeliest split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vacant places in each hidden hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand’s vacant places are its cards that you know nothing about: 13 at the start of a bridge deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The likeliest splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split, whichever way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What hand 1 holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing cards in hand 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some hand has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand 1 has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likeliest split, {shape}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the missing cards lie {shape}, whichever hand holds which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often at least one hidden hand is void: it has none of the missing cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the {shown} likeliest of {total} splits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four left, three paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling an all-in on the bubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deal among three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A final table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A satellite with equal prizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>200 left, 50 paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The all-in for the caller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of
chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of
prizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize
equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain
chip split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize equity by player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the prizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is all-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller&apos;s equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An all-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller has put in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still counted in the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others have put in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not counted in any stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model ignores skill, blinds and position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later place pays more than an earlier one. Is the best prize first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {chips:percent1} of the chips, {player} expects {prizes:percent1} of the {pool} still to be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize equity of the chip leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity that {player} needs to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these prizes, winning the all-in is worth no more than losing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is in prize money. In chips alone, {needed:percent} would do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {equity:percent}, calling pays in prize money, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {equity:percent}, calling does not pay in prize money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After
folding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After
winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After
losing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity
needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain by
calling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain chip split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Equity tab has no answer. Give it the caller&apos;s hand first, then the opponent&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the equity of {hand:quoted}, from the Equity tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose places to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of each place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of each place, in per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3rd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>9th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance for {player}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the gun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lojack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hijack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big blind, against a limp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste an Oddsmith link, or a web address with poker hands in it. Nothing is fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddsmith help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>United States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>National helpline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helplines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Country</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If gambling costs you, or someone close to you, more than it should, it helps to talk about it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Oddsmith</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An offline calculator for card odds and betting odds. It never opens a network connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences of the parts that it uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddsmith met a fault of its own. Your questions are safe, and you can carry on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddsmith met the same fault again. Your questions are safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions and odds files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddsmith questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {name}, without the odds files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer to save yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save answer as picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your questions will not come back at the next start. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last questions could not be read. Their file is set aside as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save questions as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save answer as picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal ({example})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractional (3/2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American (+150)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance (40 %)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show odds as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help for this tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links, files and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link was not opened. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gambling is entertainment, and its expected result is a loss. Set a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer yet: see the marked field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped early. This is the estimate so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The down arrow leads here from a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random flop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a card to add it or take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the text to use the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>± one standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column}, row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was filled in: a space in {text:quoted} could group thousands or part two amounts. Put semicolons between amounts, or leave out the spaces within them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted: it has {count} columns, and from this cell there is room for {room}. Copy fewer columns, or paste further left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row was read as headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert row below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working and assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the hands that this deck has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards, with * for an unknown one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand or a range: AsKh, TT+, 15%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 combo, {share:percent1} of hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{combos:number2} combos, {share:percent1} of hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint with weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a hand to see its suits without changing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suits of {hand}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked by a card that is out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight {weight:percent0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand}: {held:number2} of {live} combos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand}: {held:number2} of {live} combos, with {blocked} blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening ranges: plain starting points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name:quoted} is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the range {name:quoted}? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name:quoted} is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a range of that name. Replace it, or type another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice holds until you quit: it could not be saved in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Qt</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calc</name>
    <message>
        <source>Profit = lowest return − all stakes = {lowest:owed} − {staked:money} = {profit:gain}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one of the outcomes happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds are counted after any commission on a bet&apos;s winnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “sure” profit needs every bet accepted at the odds shown, and settled by the same rules. Prices move, and bookmakers limit stakes and void mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book = {terms} = {book:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The placed bet returns {stake:money} × {price} = {ideal:owed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal return = total / book = {total:money} / {book:number6} = {ideal:owed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact stake = return / odds, as in {ideal:owed} / {price} = {stake:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among stakes in steps of {step}, those shown have the best worst case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {count} commissions for {outcomes} outcomes. Give one for all, or one each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the total to stake, or a stake that is already placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The implied chances add up to so nearly 100 % that the best stakes in steps of {text:quoted} would take too long to find. Type a larger step, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is a second placed stake. Keep one; the rest are worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A placed stake decides the total. Remove {text:quoted} or the stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kelly assumes that your chances are right, that any stake is accepted, and that no other bet is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a share of Kelly. Type at most 1, as in {example}, 1/4 or 25%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a chance. Type a percentage from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break-even = 1 / {odds:number6} = {break_even:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bet wins or loses in full, with no commission or tax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kelly = {value:number6} / ({odds:number6} − 1) = {kelly:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake = {amount} × {share} × {kelly:number6} = {stake:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the odds that you are offered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a commission. Type 0 % or more, and under 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every form is worked out exactly from the one that was typed, and rounded only to be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American = 100 × ({odds:number6} − 1) = +{line:number2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American = −100 / ({odds:number6} − 1) = {line:number2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance = 1 / {odds:number6} = {chance:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractional, winnings to stake = {odds:number6} − 1 = {winnings:fraction}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For : against = {chance:percent} : {against:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is a second price. Give the odds in one form only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type odds or a chance in any one of the fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would leave outcome {row} a chance of {chance:percent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These odds are too extreme for its chances to add up to 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay stake = {stake:money} × ({back} − 1) / ({lay} − {cut}) = {lay_stake:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay stake = {stake:money} × {back} / ({lay} − {cut}) = {lay_stake:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liability = {lay_stake:money} × ({lay} − 1) = {liability:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profit = {lay_stake:money} × (1 − {cut}) − {risked:money} = {profit:gain}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commission is charged on the lay&apos;s winnings only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A free bet&apos;s stake is neither risked nor returned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result needs both bets matched in full at the odds shown, and settled by the same rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the odds that you back at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the stake of the back bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the odds that you can lay at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Betfair exchange, before commission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{book}, closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has only {width} columns. Point them out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column is pointed out for two things. Give each its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out all three columns of odds: home win, draw and away win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {count} bookmakers, and the most is {most}. Remove some columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches that an earlier file or sheet also has: {count}. Each counts once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds or results that differ between two copies of a match: {count}. The first copy&apos;s are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that repeat a match of the same table: {count}. Each row counts, so remove any that is a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{book} has closing odds in some files and earlier odds in others. They are added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not odds like {example:fixed}, 3/2 or +150</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign, beside American odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} holds no table of matches with odds. It needs a row for each match, with columns such as Home, Away, 1, X, 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} has no odds. It needs them for home win, draw and away win, in columns such as 1, X, 2 or B365H, B365D, B365A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} has a header but no matches. A match is a row with both teams, in line with the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match in {file:quoted} has three usable odds. Row {row}, column {column}, holds {text:quoted}. {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is hidden. Unhide it to have it read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} has over {most} columns. Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns of {file:quoted} are not recognised. Point them out, or title them Home, Away, 1, X, 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teams in {file:quoted} are not found. Point out their columns, or title them Home and Away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds in {file:quoted} are not found. Point out their columns, or title them 1, X and 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet is left out. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of {file:quoted} that repeat a title or make no set of three odds are not read: {titles}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column of results is found in {file:quoted}, so it gives margins only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column of dates is found in {file:quoted}, so it is not shown over time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is neither a workbook nor text in a known encoding. If it is a table, save it as CSV UTF-8 or as an Excel workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is a folder or a device. Open a file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is too large. An odds file may be at most 100 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} was not found. It may have been moved or renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} could not be opened ({cause}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is not a table: its line {row} has over {most} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark in row {row} of {file:quoted} is not closed. Close or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} is damaged, locked by a password, or not a workbook ({cause:quoted}). Download it again, or save a copy without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One team only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More cells than the header, out of line with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not H, D, A or 1, X, 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a date like the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file:quoted} has over {most} cells of odds. Split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates in {file:quoted} could be in another order. {text:quoted} is read as {day}; if that is wrong, choose the order under Columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches in {file:quoted} where {book} lacks one or two of its odds: {count} (row {rows}). They do not count for that bookmaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches in {file:quoted} where odds of {book} are empty or hold an error such as #REF!: {count} (row {rows}). They do not count for that bookmaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches in {file:quoted} where the chances of {book} add up to under {low:percent0} or over {high:percent0}: {count} (row {rows}). They count, so check them for typing errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{book} (invented)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file of matches and odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {most} files can be open. These are {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match at this bookmaker has a result, so the methods cannot be scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few matches have a result to tell the methods apart: {matches}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these {matches} matches, {method} forecasts better than the proportional method by {errors:fixed1} standard errors. That is unlikely to be chance, though it does not show that it beats the other methods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these {matches} matches, no method clearly beats the proportional one, and {method} does worse by {errors:fixed1} standard errors. That is unlikely to be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These {matches} matches cannot tell the methods apart, so the ranking may be chance. The clearest gap to the proportional method is {errors:fixed1} standard errors; if it is real, it would take some {needed} matches to reach {clear}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On these {matches} matches, nothing tells the methods apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first match at {book}, {home} against {away}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin = 1/{odds} − 1 = {margin:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked probability score = (({home} − {home_won})² + ({away} − {away_won})²) / 2 = {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log loss = −ln {chance} = {loss}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proportional chances of a home win, a draw and an away win: {chances}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table shows means. A gap between two methods is taken match by match, and counts as clear from {errors} standard errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The season shown is invented: its teams, bookmakers and results are generated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches are taken as independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmakers cover different matches, so compare scores within one of them only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What bets returned in the past promises nothing about the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every price is cut by the same share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chance is raised by the same number of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chance is raised to one power, so that long shots bear more of the margin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every price&apos;s winnings, the stake apart, are cut by the same share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bookmaker guards against a few who know the result, most of all on long shots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chance is moved the same distance along a normal curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bookmaker sets prices to break even on any result, though some bettors know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chance is raised by the same number of its own standard errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method {title} has no answer here. {reason} Choose another method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fair chance is an estimate from the prices, not a known truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value = p × odds − 1. Kelly = p − R / odds where that is above 0; R = {reserve:percent} is kept back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book B = {terms} = {book:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin = B − 1 = {margin:percent}, and payout = 1 / B = {payout:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With r = 1 / odds, fair chance = {formula}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your chance for outcome {row} too, or leave all your chances blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chances add up to {total:percent}. Make them add up to 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {count} chances for {rows} outcomes. Give one for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {most} bookmakers can be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} cannot be read as odds. Type {example:fixed}, 3/2, +150 or 40%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not decimal odds. Type a number like {example:fixed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not fractional odds. Type them like 5/2, or evens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not American odds. Type them like +150 or -200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a ratio. Type for : against, like 2 : 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} has no odds. Type a chance above 0 % and below 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} would win nothing. Decimal odds include the stake, so type more than 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a price. American odds are +100 or higher, or -100 or lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} has no sign, but other odds do. Type +{whole} or -{whole} for American odds, or {whole}.0 for decimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A market may have at most {most} outcomes. This one has {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the odds of outcome {row}. Every outcome needs its odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a price. Type two numbers above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legs are independent, and none is void.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each margin is spread over its market in proportion to the chances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payout is a long-run average: most parlays return nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds = {factors} = {odds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines = {terms} = {lines}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return = stake × the sum of the lines&apos; odds = {stake:money} × {odds} = {returns:owed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return = {stake:money} × {odds} = {returns:owed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payout = the mean over all lines of 1 / Π(1 + margin) = {payout:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payout = 1 / ({factors}) = {payout:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parlay may have at most {most} legs. This one has {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A system may have at most {most} sizes. This one has {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the odds of leg {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} legs does not match the {count} odds. Give just the odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {count} margins for {legs} legs. Give one for all, or one each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the margin of leg {row}, or give one margin for all legs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a margin. Type a percentage above -100, such as 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of {text:quoted} legs needs more than the {legs} given. Remove that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size {text:quoted} is given twice. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a card. Type a rank (2–9, T, J, Q, K, A) and a suit (s, h, d, c), as in Kh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card:card} is used twice. The deck has only one; change one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many things there are to choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way to choose {k} from {n}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The things all differ, and none is chosen twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a group. Type a suit such as hearts, a rank such as aces, or cards such as QsKs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These groups overlap in so many ways that counting the hands would take over an hour. Use fewer or smaller groups, or a smaller hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most {most} groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many cards are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand} cards cannot be drawn from {deck}. Type {deck} or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many cards you want of group {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is a size, but the groups here are cards. Type one like hearts, aces or QsKs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a number, and the groups here are sizes. Type how many cards this one has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named cards belong to the deck of 52. For a deck of {deck:quoted}, give each group as a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These groups are cards, so name the played cards instead of counting them: {text:quoted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type the cards of group {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These groups are sizes, so count the cards that are out instead of naming them: {text:quoted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many cards group {row} has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groups hold {total} cards, but the deck has {deck}. Make a group smaller, or the deck larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out} cannot be gone from a group of {size}. Type {size} or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{out} other cards cannot be gone: the deck has {rest} outside the groups. Type {rest} or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least {least}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly {least}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a number of cards. Use whole numbers, as in 2, 2+, 0-2 or 1-3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many cards you want of each group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} runs backwards. Put the smaller number first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C(n, r), or nCr, is the number of ways to choose r of n cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is well shuffled, no card is put back, and every hand is equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All hands: {choice} = {hands}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hand fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands that fit: {ways}. The groups overlap, so these are counted card by card, each hand once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance: {ways} / {hands} = {chance:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands that fit: {formula} = {ways}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum runs over the counts where all of these hold: {wants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum runs over the counts where any of these holds: {wants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many splits to list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to fill the vacant places is equally likely: nothing is read from the bidding or the play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways for the missing cards to lie: C({places}, {missing}) = {ways}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most {most} hidden hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many cards are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many vacant places hand {row} has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{missing} cards do not fit in {places} vacant places. Type fewer cards, or more places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not one of the choices: {options}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a whole number. Type digits only, as in 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is too small. Type {least} or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is too large. The most is {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not an amount. Type one like 500 or {example:money}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is negative. An amount cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is nothing. Type an amount above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a number. Type one like 12 or {example}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is too long. A number may have {most} digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the player who is all-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the player who may call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {player} is the one who is all-in. Choose another to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} leaves nothing to call. Type less than {risk}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no player {text:quoted} with chips. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not an equity. Type a percentage from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These hands and cards allow no deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting every deal would take more than an hour. Choose simulation instead (method=simulate).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {count} amounts of chips for {most} players. Give one for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side pots need every hand to be known. Give each player’s cards, or clear the chips and the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the chips that each player put in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent {seat}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is complete, so no card is left to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to complete the board: C({unseen}, {to_come}) = {boards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals counted: sets of hands × boards = {hands} × {boards} = {deals}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player}: {win:percent} from wins + {from_ties:percent} from shared pots = {equity:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player}: ({wins} won + {from_ties:number2} from {ties} shared) / {deals} = {equity:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent random deals: {trials}, from seed {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player}: pots won / deals = {pots:number2} / {trials}; standard error √({variance} / {trials}) = {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side pot {number}: {amount}, played for by: {players}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main pot: {amount}, played for by everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not called, and returned: {amount} ({player})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{player}, expected chips: {terms} = {expected:owed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hand is played to the showdown, and no rake is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All unseen cards are equally likely, and those who tie share evenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each deal without a shared card counts in proportion to the product of its hands’ weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck runs from sixes to aces, A-6-7-8-9 is a straight, and a flush beats a full house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a kind beats a straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand plays exactly two of its own cards and three from the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the pot goes to the best low of eight or better. Without one, the best high takes it all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hand’s cards are out of the deck for every pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the main pot is simulated; side pots are counted exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About two runs in three come within one standard error of the exact figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card:card} is not in the short deck, which runs from {lowest} to A. Type another card, or change game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold’em</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short deck, trips beat a straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omaha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five-card Omaha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omaha hi-lo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of first place is the share of the chips. Each later place goes likewise among those left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {player}: {terms} = {value:owed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In chips: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In prize money: ({fold:owed} − {lose:owed}) / ({win:owed} − {lose:owed}) = {needed:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity needed = (fold − lose) / (win − lose)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the Malmuth–Harville model, computed rather than simulated. It looks at chips only, and its values are long-run averages, not outcomes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prizes past the number of players count as already paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players without chips share the last places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody else calls, and a split pot counts as half a win and half a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament may have at most {most} stacks. This one has {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the chips of player {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has any chips. Type a stack above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the prize for place {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mixes a count of outs with cards. Leave out {text:quoted}, or choose one of the two ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type how many outs you have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There cannot be {outs} outs among {unseen} unseen cards. Type fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cards:cards} is {count} cards, and a hand has two. Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After {cards:cards} no card is to come. Give a board of three or four.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type your two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type a board of three or four cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board of {count} cards is not {street:quoted}. Leave the street out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card:card} is already seen, so it cannot be an out. Remove it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card:card} is both added and struck out. Remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pot of {pot:quoted} leaves nothing to play for. Type the pot with the bet that you face in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {seen} other cards seen, too few are left to deal. The most is {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card: {outs}/{unseen} = {chance:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the river: 1 − ({blanks}/{unseen}) × ({fewer}/{then}) = {chance:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling the one-card chance gives {doubled:percent}. That is too much, since it counts twice the deals where both cards hit: ({outs}/{unseen}) × ({fewer}/{then}) = {both:percent}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outs are a fixed set, all unseen cards are equally likely, nothing is read from how the opponent plays, and there is no rake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hit is taken to win the whole pot, and every miss to lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call is valued by your share of the pot if hands were shown after the cards that it buys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In more than one draw, and counted once: {cards:cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added: {cards:cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Struck out: {cards:cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outs: {sum}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break-even: {call} / ({pot} + {call}) = {share:percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of calling: {chance:percent} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win later: {call} / {chance:percent} − ({pot} + {call}) = {implied:money}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not in the short deck, which runs from {lowest} to A. Remove it, or change game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a hand or a range. Type one like AsKh, AKs, 77+, A5s-A2s, 10% or random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} works in Hold’em only. In this game, name the hands, as in TT+,AQs+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is more than all hands. Type a share up to 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a run. Its ends must be of one kind and share their top card or their gap, as in 99-22, A5s-A2s or J9s-75s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is a pair, which cannot be suited. Type it like 99.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range holds two-card hands. Choose Hold’em or short deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a hand or a range, as in AsKh or TT+,AQs+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a hand with a weight. Type one like AQs:0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} has a weight over 100%. Type one from 0% to 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card:card} is one card. Add the hand’s second card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards, and a hand in this game has 2. Write several hands like AsKh,QdQc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {text:quoted} the comma could be a decimal mark or could start another hand. Use a point for decimals, or put a space after the comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {text:quoted} the ! needs hands on both sides, as in TT+!AA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} cannot have a weight of its own here. Remove the weight, or write the hand apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} lacks its other half. Write it like [50]JTs,KJo[/50].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pairs} paired + {suited} suited + {offsuit} offsuit = {combos} combos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A combo is two particular cards. It counts by its weight, and not at all if one of them is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a range, as in TT+,AQs+, or paint one on the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most 10 players: you and {most} opponents, not {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards. A board has at most five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause} An Omaha player is {size} cards, some cards with a * for each unknown one, or “random”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards, but a hand has {size} in this game. Remove some, or change game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is {count} of a hand’s {size} cards. Add the rest, or a * for each unknown one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is one card, and a hand has two. Add the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type your {size} cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type the cards of opponent {seat}, or type “random”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type your hand, or type a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or type a hand for opponent {seat}, or type a range such as “random”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands, a full board and the dead cards take {needed} cards, but the deck has {deck}. Remove a player or some dead cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deal is possible: this range and those before it need more of some cards than there are. Widen a range, or remove a player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hand in this range needs a card that is already out ({cards:cards}). Widen the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This range holds no hands. Add some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid holds two-card hands. Choose Hold’em or short deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overpair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weaker pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board’s hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gutshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is complete. Take a card off it to see what could come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal a flop to see how the range hits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A showdown needs five board cards and every player’s hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best hands are equal, so they share. Only five cards play, and suits never break a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best hand is of a higher type: {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best hands are of one type, and {higher:card} beats {lower:card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has a low, so the best high takes the whole pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best lows are equal, and share half of the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best low takes half of the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preflop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal a flop to follow the equity street by street.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} holds no hands. A web address needs the fields h and v; nothing is fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a link, such as oddsmith://equity?h=AsKh&amp;v=QdQc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{text:quoted} is not a topic. A link looks like oddsmith://equity?h=AsKh&amp;v=QdQc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name:quoted} is not a field of {topic}, which takes: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field {name:quoted} is given more than once. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link may be at most 1 MB long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link never opens a file. Open the file itself instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Could not delete {path} ({cause}). Check that the folder can be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range in {path} was saved by a newer Oddsmith, and is left as it is. Update to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range in {path} cannot be read, and is left as it is. Mend the file or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{topic:quoted} is a topic for scripts, and has no tab of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name:quoted} points to other files, which saved questions never do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read {name:quoted} ({cause}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name:quoted} was saved by a newer Oddsmith. Update to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name:quoted} is damaged, or is not a file of Oddsmith questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the writing was cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not save {path} ({cause}). Check that the disk has room and that the folder can be written to.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tabs</name>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Betting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How cards split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of a bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parlay or system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arbitrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across bookmakers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back and lay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
