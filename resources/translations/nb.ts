<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO">
<context>
    <name></name>
    <message>
        <source>{amount:money}</source>
        <translation>{amount:money}</translation>
    </message>
    <message>
        <source>Sum of implied chances = {terms} = {book:percent}</source>
        <translation>Sum av implisitte sannsynligheter = {terms} = {book:percent}</translation>
    </message>
    <message>
        <source>Return to match = {stake} × ({odds:number6} − 1) {equals} {ideal:number4}</source>
        <translation>Utbetaling som skal nås = {stake} × ({odds:number6} − 1) {equals} {ideal:number4}</translation>
    </message>
    <message>
        <source>Return to match = {stake} × {odds:number6} {equals} {ideal:number4}</source>
        <translation>Utbetaling som skal nås = {stake} × {odds:number6} {equals} {ideal:number4}</translation>
    </message>
    <message>
        <source>Return to match = {total} / {book:number9} {equals} {ideal:number4}</source>
        <translation>Utbetaling som skal nås = {total} / {book:number9} {equals} {ideal:number4}</translation>
    </message>
    <message>
        <source>Exact further stake in row {row} = ({ideal:number4} − {held:number4}) / {odds:number6} {equals} {stake}</source>
        <translation>Eksakt tilleggsinnsats i rad {row} = ({ideal:number4} − {held:number4}) / {odds:number6} {equals} {stake}</translation>
    </message>
    <message>
        <source>Exact stake in row {row} = {ideal:number4} / {odds:number6} {equals} {stake}</source>
        <translation>Eksakt innsats i rad {row} = {ideal:number4} / {odds:number6} {equals} {stake}</translation>
    </message>
    <message>
        <source>Among stakes in steps of {step}, those shown have the best worst case.</source>
        <translation>Av alle innsatser i trinn på {step} gir disse best resultat i verste fall.</translation>
    </message>
    <message>
        <source>Result = lowest return − all that you stake = {lowest} − {staked} = {profit}</source>
        <translation>Resultat = laveste utbetaling − alt du satser = {lowest} − {staked} = {profit}</translation>
    </message>
    <message>
        <source>The total of {total} is not used, since a bet is already placed.</source>
        <translation>Den samlede innsatsen på {total} brukes ikke, siden et spill allerede er plassert.</translation>
    </message>
    <message>
        <source>Exactly one of the outcomes happens.</source>
        <translation>Nøyaktig ett av utfallene inntreffer.</translation>
    </message>
    <message>
        <source>At most one of the outcomes happens.</source>
        <translation>Høyst ett av utfallene inntreffer.</translation>
    </message>
    <message>
        <source>A free bet’s stake is neither risked nor returned.</source>
        <translation>Innsatsen i et gratisspill verken risikeres eller betales tilbake.</translation>
    </message>
    <message>
        <source>More can be staked at the odds of a bet that is already placed.</source>
        <translation>Det går an å satse mer til samme odds som på et spill som allerede er plassert.</translation>
    </message>
    <message>
        <source>Every bet is accepted at the odds shown, and settled by the same rules. Prices move, and bookmakers limit stakes and void mistakes.</source>
        <translation>Alle spill godtas til oddsen som vises, og avgjøres etter samme regler. Odds endrer seg, og spillselskaper begrenser innsatser og annullerer spill på feilodds.</translation>
    </message>
    <message>
        <source>If you back only some of the outcomes, none is sure to win. Keep one of the two ticks.</source>
        <translation>Hvis du bare spiller på noen av utfallene, er det ikke sikkert at ett av dem vinner. Kryss av i bare én av de to rutene.</translation>
    </message>
    <message>
        <source>There are {count} commissions for {outcomes} outcomes. Give one for all, or one each.</source>
        <translation>Det er {count} provisjoner til {outcomes} utfall. Oppgi én for alle, eller én for hvert.</translation>
    </message>
    <message>
        <source>Type the total to stake, or a stake that is already placed.</source>
        <translation>Skriv inn samlet innsats, eller en innsats som allerede er plassert.</translation>
    </message>
    <message>
        <source>Type the size of the free bet on outcome {row} as already placed.</source>
        <translation>Skriv inn beløpet for gratisspillet på utfall {row} som allerede plassert.</translation>
    </message>
    <message>
        <source>Kelly assumes that your chances are right, that any stake is accepted, and that no other bet is open.</source>
        <translation>Kelly forutsetter at sannsynlighetene dine stemmer, at enhver innsats godtas, og at du ikke har andre åpne spill.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a share of Kelly. Type at most 1, as in {example}, 1/4 or 25%.</source>
        <translation>{text:quoted} er ikke en andel av Kelly. Skriv høyst 1, for eksempel {example}, 1/4 eller 25%.</translation>
    </message>
    <message>
        <source>Break-even = (1 − {push:number6}) / {odds:number6} = {break_even:percent}</source>
        <translation>Nullpunkt = (1 − {push:number6}) / {odds:number6} = {break_even:percent}</translation>
    </message>
    <message>
        <source>Break-even = 1 / {odds:number6} = {break_even:percent}</source>
        <translation>Nullpunkt = 1 / {odds:number6} = {break_even:percent}</translation>
    </message>
    <message>
        <source>Book B = {terms} = {book:percent}</source>
        <translation>Samlet sannsynlighet B = {terms} = {book:percent}</translation>
    </message>
    <message>
        <source>Without the margin, the chance is from {chance:percent} to {high_chance:percent}</source>
        <translation>Uten marginen er sannsynligheten fra {chance:percent} til {high_chance:percent}</translation>
    </message>
    <message>
        <source>Chance = (1 − {push:number6}) / {fair:number6} = {chance:percent}</source>
        <translation>Sannsynlighet = (1 − {push:number6}) / {fair:number6} = {chance:percent}</translation>
    </message>
    <message>
        <source>Chance = 1 / {fair:number6} = {chance:percent}</source>
        <translation>Sannsynlighet = 1 / {fair:number6} = {chance:percent}</translation>
    </message>
    <message>
        <source>Value = {chance:number6} × ({odds:number6} − 1) − {loss:number6} = {value:signed_percent}</source>
        <translation>Verdi = {chance:number6} × ({odds:number6} − 1) − {loss:number6} = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Kelly = {value:number6} / (({odds:number6} − 1) × (1 − {push:number6})) = {kelly:percent}</source>
        <translation>Kelly = {value:number6} / (({odds:number6} − 1) × (1 − {push:number6})) = {kelly:percent}</translation>
    </message>
    <message>
        <source>Value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation>Verdi = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Kelly = {value:number6} / ({odds:number6} − 1) = {kelly:percent}</source>
        <translation>Kelly = {value:number6} / ({odds:number6} − 1) = {kelly:percent}</translation>
    </message>
    <message>
        <source>Stake = {amount} × {share} × {kelly:number6} ≈ {stake:money}</source>
        <translation>Innsats = {amount} × {share} × {kelly:number6} ≈ {stake:money}</translation>
    </message>
    <message>
        <source>The bet wins, loses or is pushed in full, with no commission or tax.</source>
        <translation>Spillet vinnes, tapes eller refunderes i sin helhet, uten provisjon eller skatt.</translation>
    </message>
    <message>
        <source>The bet wins or loses in full, with no commission or tax.</source>
        <translation>Spillet vinnes eller tapes i sin helhet, uten provisjon eller skatt.</translation>
    </message>
    <message>
        <source>The chance of a push must be under 100 %, and at most 100 % together with that of winning.</source>
        <translation>Sjansen for å få innsatsen tilbake må være under 100 %, og høyst 100 % sammen med vinnersjansen.</translation>
    </message>
    <message>
        <source>Choose which of the outcomes your bet is on.</source>
        <translation>Velg hvilket av utfallene du spiller på.</translation>
    </message>
    <message>
        <source>Type the odds that you are offered.</source>
        <translation>Skriv inn oddsen du får tilbud om.</translation>
    </message>
    <message>
        <source>The chance is given in two ways. Keep one: your own chance, fair odds or a market.</source>
        <translation>Sannsynligheten er oppgitt på to måter. Behold én: ditt eget anslag, fair odds eller et marked.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a commission. Type 0 % or more, and under 100 %.</source>
        <translation>{text:quoted} er ikke en provisjon. Skriv minst 0 % og under 100 %.</translation>
    </message>
    <message>
        <source>Every form is worked out exactly from the one that was typed, and rounded only to be shown.</source>
        <translation>Alle formater regnes eksakt ut fra det du skrev inn, og avrundes bare når de vises.</translation>
    </message>
    <message>
        <source>A bookmaker’s odds hold a margin, so the true chance is usually lower.</source>
        <translation>Spillselskapets odds inneholder en margin, så den virkelige sannsynligheten er som regel lavere.</translation>
    </message>
    <message>
        <source>Chance = 1 / {odds:number6} = {chance:percent}</source>
        <translation>Sannsynlighet = 1 / {odds:number6} = {chance:percent}</translation>
    </message>
    <message>
        <source>Fractional, winnings to stake = {odds:number6} − 1 = {winnings:fraction}</source>
        <translation>Brøk, gevinst mot innsats = {odds:number6} − 1 = {winnings:fraction}</translation>
    </message>
    <message>
        <source>American = 100 × ({odds:number6} − 1) = +{line:number2}</source>
        <translation>Amerikansk = 100 × ({odds:number6} − 1) = +{line:number2}</translation>
    </message>
    <message>
        <source>American = −100 / ({odds:number6} − 1) = {line:number2}</source>
        <translation>Amerikansk = −100 / ({odds:number6} − 1) = {line:number2}</translation>
    </message>
    <message>
        <source>For : against = 1 : ({odds:number6} − 1) = {times} : {against}</source>
        <translation>For : mot = 1 : ({odds:number6} − 1) = {times} : {against}</translation>
    </message>
    <message>
        <source>{text:quoted} is a second price. Give the odds in one form only.</source>
        <translation>{text:quoted} er enda en odds. Oppgi oddsen i bare ett format.</translation>
    </message>
    <message>
        <source>Type odds or a chance in any one of the fields.</source>
        <translation>Skriv inn odds eller en sannsynlighet i ett av feltene.</translation>
    </message>
    <message>
        <source>A coupon may have at most {most} matches. This one has {count}.</source>
        <translation>En kupong kan ha høyst {most} kamper. Denne har {count}.</translation>
    </message>
    <message>
        <source>The odds of match {row} add up to {book:percent0}. Real ones give a little over 100 %.</source>
        <translation>Oddsene i kamp {row} gir til sammen {book:percent0}. Virkelige odds gir litt over 100 %.</translation>
    </message>
    <message>
        <source>Rows = {factors} = {rows}</source>
        <translation>Rekker = {factors} = {rows}</translation>
    </message>
    <message>
        <source>Cost = {rows} × {price} = {cost}</source>
        <translation>Kostnad = {rows} × {price} = {cost}</translation>
    </message>
    <message>
        <source>All correct = {chances:percent1} ≈ {chance:percent}</source>
        <translation>Alle rette = {chances:percent1} ≈ {chance:percent}</translation>
    </message>
    <message>
        <source>Every combination of the signs is a row: the system is not reduced.</source>
        <translation>Hver kombinasjon av tegnene er én rekke: systemet er ikke redusert.</translation>
    </message>
    <message>
        <source>The matches are independent, and their chances are right.</source>
        <translation>Kampene er uavhengige av hverandre, og sannsynlighetene stemmer.</translation>
    </message>
    <message>
        <source>Each margin is spread over its market in proportion to the chances.</source>
        <translation>Hver margin fordeles på sitt marked i forhold til sannsynlighetene.</translation>
    </message>
    <message>
        <source>That is too much text for one coupon. Copy only its matches.</source>
        <translation>Det er for mye tekst til én kupong. Kopier bare kampene.</translation>
    </message>
    <message>
        <source>There are no matches in this text.</source>
        <translation>Det er ingen kamper i denne teksten.</translation>
    </message>
    <message>
        <source>Match {row} has the figures {figures:quoted}, where three are needed: for home, draw and away. Copy the headings too, or one kind of figure at a time.</source>
        <translation>Kamp {row} har tallene {figures:quoted}, men det skal være tre: for H, U og B. Kopier overskriftene også, eller én type tall om gangen.</translation>
    </message>
    <message>
        <source>This match has both odds and chances. Keep one of them.</source>
        <translation>Denne kampen har både odds og sjanser. Behold det ene.</translation>
    </message>
    <message>
        <source>The signs that you have ticked already make {rows} rows. Allow that many, or untick some.</source>
        <translation>Tegnene du har krysset av, gir allerede {rows} rekker. Tillat så mange, eller fjern noen tegn.</translation>
    </message>
    <message>
        <source>{text:quoted} does not pay for one row, which costs {price:money}.</source>
        <translation>{text:quoted} holder ikke til én rekke, som koster {price:money}.</translation>
    </message>
    <message>
        <source>Paste the coupon’s matches, or tick the signs of each.</source>
        <translation>Lim inn kampene på kupongen, eller kryss av tegn for hver kamp.</translation>
    </message>
    <message>
        <source>Type the three odds or the three chances of match {row}.</source>
        <translation>Skriv de tre oddsene eller de tre sjansene for kamp {row}.</translation>
    </message>
    <message>
        <source>Tick the signs of match {row}, or type a budget to have them picked for you.</source>
        <translation>Kryss av tegn for kamp {row}, eller oppgi et budsjett, så velges de for deg.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a pick. Give one to three of 1, X and 2, or of H, U and B.</source>
        <translation>{text:quoted} er ikke et tips. Oppgi ett til tre av tegnene H, U og B, eller av 1, X og 2.</translation>
    </message>
    <message>
        <source>{text:quoted} is not three figures. Type one each for home, draw and away, separated by spaces.</source>
        <translation>{text:quoted} er ikke tre tall. Skriv ett tall for H, ett for U og ett for B, skilt med mellomrom.</translation>
    </message>
    <message>
        <source>These add up to {total:percent1}. Make them add up to 100 %.</source>
        <translation>Summen er {total:percent1}. Den skal være 100 %.</translation>
    </message>
    <message>
        <source>It does not work with several winners.</source>
        <translation>Den kan ikke brukes med flere vinnere.</translation>
    </message>
    <message>
        <source>It would leave outcome {row} a chance of {chance:percent}.</source>
        <translation>Den ville gi utfall {row} en sannsynlighet på {chance:percent}.</translation>
    </message>
    <message>
        <source>These odds are too extreme for its chances to add up to 100 %.</source>
        <translation>Oddsene er for ekstreme til at metodens sannsynligheter blir 100 % til sammen.</translation>
    </message>
    <message>
        <source>The money back is worth {face:money} × {refund_worth} {equals} {refund:money}</source>
        <translation>Det du får tilbake, er verdt {face:money} × {refund_worth} {equals} {refund:money}</translation>
    </message>
    <message>
        <source>{stake:money} × ({back:number6} − 1)</source>
        <translation>{stake:money} × ({back:number6} − 1)</translation>
    </message>
    <message>
        <source>Lay stake = ({returned} − {refund:money}) / ({lay:number6} − {commission}) {equals} {lay_stake:money}</source>
        <translation>Lay-innsats = ({returned} − {refund:money}) / ({lay:number6} − {commission}) {equals} {lay_stake:money}</translation>
    </message>
    <message>
        <source>Lay stake = {returned} / ({lay:number6} − {commission}) {equals} {lay_stake:money}</source>
        <translation>Lay-innsats = {returned} / ({lay:number6} − {commission}) {equals} {lay_stake:money}</translation>
    </message>
    <message>
        <source>Liability = {lay_stake:money} × ({lay:number6} − 1) {equals} {liability:money}</source>
        <translation>Risiko = {lay_stake:money} × ({lay:number6} − 1) {equals} {liability:money}</translation>
    </message>
    <message>
        <source>The lay wins {lay_stake:money} × (1 − {commission}) {equals} {lay_win:money}</source>
        <translation>Lay-spillet vinner {lay_stake:money} × (1 − {commission}) {equals} {lay_win:money}</translation>
    </message>
    <message>
        <source>Commission is charged on the lay’s winnings only.</source>
        <translation>Provisjon trekkes bare av gevinsten på lay-spillet.</translation>
    </message>
    <message>
        <source>If the back bet loses, the result needs the free bet turned into that much cash.</source>
        <translation>Hvis back-spillet taper, krever resultatet at du får så mye ut av gratisspillet.</translation>
    </message>
    <message>
        <source>The refund is counted as cash. One that comes as a free bet is worth less than its face value.</source>
        <translation>Det du får tilbake, regnes som kontanter. Kommer det som et gratisspill, er det verdt mindre enn pålydende.</translation>
    </message>
    <message>
        <source>The result needs both bets matched in full at the odds shown, and settled by the same rules.</source>
        <translation>Resultatet krever at begge spill matches fullt ut til oddsen som vises, og avgjøres etter samme regler.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a free bet’s worth. Type the per cent that you can keep, such as 70.</source>
        <translation>{text:quoted} er ikke verdien av et gratisspill. Skriv hvor mange prosent du kan få ut, for eksempel 70.</translation>
    </message>
    <message>
        <source>Type the odds that you back at.</source>
        <translation>Skriv inn oddsen på back-spillet.</translation>
    </message>
    <message>
        <source>Type the stake of the back bet.</source>
        <translation>Skriv inn innsatsen på back-spillet.</translation>
    </message>
    <message>
        <source>Type the odds that you can lay at.</source>
        <translation>Skriv inn lay-oddsen du kan få.</translation>
    </message>
    <message>
        <source>With {text:quoted} back, losing pays as well as winning, so there is nothing to lay.</source>
        <translation>Med {text:quoted} tilbake gir tap minst like mye som gevinst, så du trenger ikke noe lay-spill.</translation>
    </message>
    <message>
        <source>Betfair exchange, before commission</source>
        <translation>Betfair-børsen, før provisjon</translation>
    </message>
    <message>
        <source>Best prices</source>
        <translation>Beste odds</translation>
    </message>
    <message>
        <source>Average prices</source>
        <translation>Snittodds</translation>
    </message>
    <message>
        <source>{book}, closing</source>
        <translation>{book}, sluttodds</translation>
    </message>
    <message>
        <source>The table has only {width} columns. Choose them again.</source>
        <translation>Tabellen har bare {width} kolonner. Velg dem på nytt.</translation>
    </message>
    <message>
        <source>One column is chosen for two things. Give each its own.</source>
        <translation>Samme kolonne er valgt til to ting. Velg én til hver.</translation>
    </message>
    <message>
        <source>Choose the odds of both sides, and of the draw if there is one.</source>
        <translation>Velg kolonnene med odds for begge lag, og for uavgjort hvis det finnes.</translation>
    </message>
    <message>
        <source>No match at this bookmaker has a result, so the methods cannot be scored.</source>
        <translation>Ingen kamp hos dette spillselskapet har resultat, så metodene kan ikke vurderes.</translation>
    </message>
    <message>
        <source>Too few matches have a result to tell the methods apart: {matches}.</source>
        <translation>For få kamper har resultat til å skille metodene: {matches}.</translation>
    </message>
    <message>
        <source>On these {matches} matches, {method} forecasts better than the proportional method by {errors:fixed1} standard errors. That is unlikely to be chance, though it does not show that it beats the other methods.</source>
        <translation>I disse {matches} kampene treffer {method} bedre enn den proporsjonale metoden, med {errors:fixed1} standardfeil. Det er neppe tilfeldig, men viser ikke at den slår de andre metodene.</translation>
    </message>
    <message>
        <source>On these {matches} matches, no method clearly beats the proportional one, and {method} does worse by {errors:fixed1} standard errors. That is unlikely to be chance.</source>
        <translation>I disse {matches} kampene er ingen metode klart bedre enn den proporsjonale, og {method} er {errors:fixed1} standardfeil dårligere. Det er neppe tilfeldig.</translation>
    </message>
    <message>
        <source>On these {matches} matches, nothing tells the methods apart.</source>
        <translation>I disse {matches} kampene er det ingenting som skiller metodene.</translation>
    </message>
    <message>
        <source>These {matches} matches cannot tell the methods apart, so the ranking may be chance. The clearest gap to the proportional method is {errors:fixed1} standard errors; if it is real, it would take some {needed} matches to reach {clear}.</source>
        <translation>Disse {matches} kampene er ikke nok til å skille metodene, så rangeringen kan være tilfeldig. Det tydeligste avviket fra den proporsjonale metoden er {errors:fixed1} standardfeil. Er det reelt, trengs rundt {needed} kamper for å nå {clear} standardfeil.</translation>
    </message>
    <message>
        <source>The odds in {file:quoted} were not found. Choose the columns, or title them 1, X and 2.</source>
        <translation>Fant ikke oddsene i {file:quoted}. Velg kolonnene selv, eller kall dem 1, X og 2.</translation>
    </message>
    <message>
        <source>The teams in {file:quoted} were not found. Choose the columns, or title them Home and Away.</source>
        <translation>Fant ikke lagene i {file:quoted}. Velg kolonnene selv, eller kall dem Hjemme og Borte.</translation>
    </message>
    <message>
        <source>The columns of {file:quoted} are not recognised. Choose them, or title them Home, Away, 1, X, 2.</source>
        <translation>Kolonnene i {file:quoted} ble ikke gjenkjent. Velg dem selv, eller kall dem Hjemme, Borte, 1, X, 2.</translation>
    </message>
    <message>
        <source>{file:quoted} is hidden. Unhide it to have it read.</source>
        <translation>{file:quoted} er skjult. Vis arket hvis det skal leses.</translation>
    </message>
    <message>
        <source>{file:quoted} has over {most} columns. Remove some.</source>
        <translation>{file:quoted} har over {most} kolonner. Fjern noen.</translation>
    </message>
    <message>
        <source>{file:quoted} holds no table of matches with odds. It needs a row for each match, with columns such as Home, Away, 1, X, 2.</source>
        <translation>{file:quoted} har ingen tabell over kamper med odds. Filen må ha én rad per kamp, med kolonner som Hjemme, Borte, 1, X, 2.</translation>
    </message>
    <message>
        <source>{file:quoted} has no odds. It needs a column for each outcome, with titles such as 1, X, 2 or B365H, B365D, B365A.</source>
        <translation>{file:quoted} har ingen odds. Det trengs en kolonne for hvert utfall, med overskrifter som 1, X, 2 eller B365H, B365D, B365A.</translation>
    </message>
    <message>
        <source>Over or under {line}</source>
        <translation>Over eller under {line}</translation>
    </message>
    <message>
        <source>Home win, draw or away win</source>
        <translation>Hjemmeseier, uavgjort eller borteseier</translation>
    </message>
    <message>
        <source>Winner, with no draw</source>
        <translation>Vinner, uten uavgjort</translation>
    </message>
    <message>
        <source>Over {line}</source>
        <translation>Over {line}</translation>
    </message>
    <message>
        <source>Under {line}</source>
        <translation>Under {line}</translation>
    </message>
    <message>
        <source>There are {count} bookmakers, and the most is {most}. Remove some columns.</source>
        <translation>Det er {count} spillselskaper, og grensen er {most}. Fjern noen kolonner.</translation>
    </message>
    <message>
        <source>{book} has closing odds in some files and earlier odds in others. They are added up.</source>
        <translation>{book} har sluttodds i noen filer og tidligere odds i andre. De slås sammen.</translation>
    </message>
    <message>
        <source>Matches that an earlier file or sheet also has: {count}. Each counts once.</source>
        <translation>Kamper som også står i en tidligere fil eller et tidligere ark: {count}. Hver telles én gang.</translation>
    </message>
    <message>
        <source>Odds or results that differ between two copies of a match: {count}. The first copy’s are used.</source>
        <translation>Odds eller resultater som er ulike i to kopier av en kamp: {count}. Den første kopien brukes.</translation>
    </message>
    <message>
        <source>Matches that appear twice in one table, in rows that differ: {count}. Both rows count.</source>
        <translation>Kamper som står to ganger i samme tabell, i rader som er ulike: {count}. Begge radene teller.</translation>
    </message>
    <message>
        <source>No + or −, among American odds</source>
        <translation>Uten fortegn, blant amerikanske odds</translation>
    </message>
    <message>
        <source>Not odds like {example:fixed}, 3/2 or +150</source>
        <translation>Ikke odds som {example:fixed} eller 3/2 eller +150</translation>
    </message>
    <message>
        <source>A sheet is left out. {cause}</source>
        <translation>Et ark er utelatt. {cause}</translation>
    </message>
    <message>
        <source>The dates in {file:quoted} can be read in more than one way. Which day is {text:quoted}?</source>
        <translation>Datoene i {file:quoted} kan leses på mer enn én måte. Hvilken dag er {text:quoted}?</translation>
    </message>
    <message>
        <source>The dates in {file:quoted} could be read in two ways. They are read like those in {other:quoted}.</source>
        <translation>Datoene i {file:quoted} kan leses på to måter. De leses på samme måte som i {other:quoted}.</translation>
    </message>
    <message>
        <source>{file:quoted} has a header but no matches. A match is a row with both teams, in line with the header.</source>
        <translation>{file:quoted} har overskrifter, men ingen kamper. En kamp er en rad med begge lag, rett under overskriftene sine.</translation>
    </message>
    <message>
        <source>No match in {file:quoted} has usable odds for every outcome. Row {row}, column {column}, holds {text:quoted}. {why}.</source>
        <translation>Ingen kamp i {file:quoted} har brukbare odds for alle utfall. I rad {row}, kolonne {column}, står det {text:quoted}. {why}.</translation>
    </message>
    <message>
        <source>The results in {file:quoted} are not used, since they do not fit the odds. The outcome {outcome} is counted {count} times, where the odds expect about {expected}.</source>
        <translation>Resultatene i {file:quoted} brukes ikke, fordi de ikke stemmer med oddsen. Antallet kamper med utfallet {outcome} er {count}, men oddsen tilsier omtrent {expected}.</translation>
    </message>
    <message>
        <source>The results in {file:quoted} are not used, since they do not fit the odds. The favourite wins {count} times, where the odds expect about {expected}.</source>
        <translation>Resultatene i {file:quoted} brukes ikke, fordi de ikke stemmer med oddsen. Antallet favorittseire er {count}, men oddsen tilsier omtrent {expected}.</translation>
    </message>
    <message>
        <source>{file:quoted} is too large. An odds file may be at most 100 MB.</source>
        <translation>{file:quoted} er for stor. En oddsfil kan være på høyst 100 MB.</translation>
    </message>
    <message>
        <source>{file:quoted} is neither a workbook nor text in a known encoding. If it is a table, save it as CSV UTF-8 or as an Excel workbook.</source>
        <translation>{file:quoted} er verken en arbeidsbok eller tekst med kjent tegnkoding. Er det en tabell, kan du lagre den som CSV UTF-8 eller som Excel-arbeidsbok.</translation>
    </message>
    <message>
        <source>{file:quoted} is not a table: its line {row} has over {most} characters.</source>
        <translation>{file:quoted} er ikke en tabell: linje {row} har over {most} tegn.</translation>
    </message>
    <message>
        <source>A quotation mark in row {row} of {file:quoted} is not closed. Close or remove it.</source>
        <translation>Et anførselstegn i rad {row} i {file:quoted} er ikke avsluttet. Avslutt eller fjern det.</translation>
    </message>
    <message>
        <source>{file:quoted} has a stray cell far from its table: a sheet reaches to column {column} and row {row}. Delete that cell, or copy the table to a new workbook.</source>
        <translation>{file:quoted} har en enslig celle langt fra tabellen: et ark strekker seg til kolonne {column} og rad {row}. Slett cellen, eller kopier tabellen til en ny arbeidsbok.</translation>
    </message>
    <message>
        <source>{file:quoted} is damaged, locked by a password, or not a workbook ({cause:quoted}). Download it again, or save a copy without a password.</source>
        <translation>{file:quoted} er skadet, passordbeskyttet eller ikke en arbeidsbok ({cause:quoted}). Last ned filen på nytt, eller lagre en kopi uten passord.</translation>
    </message>
    <message>
        <source>{book} (invented)</source>
        <translation>{book} (oppdiktet)</translation>
    </message>
    <message>
        <source>One team only</source>
        <translation>Bare ett lag</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Ingen lag</translation>
    </message>
    <message>
        <source>More cells than the header, out of line with it</source>
        <translation>Flere celler enn overskrifter, og forskjøvet</translation>
    </message>
    <message>
        <source>{file:quoted} has over {most} cells of odds. Split it.</source>
        <translation>{file:quoted} har over {most} celler med odds. Del opp filen.</translation>
    </message>
    <message>
        <source>Not a date like the others</source>
        <translation>Ikke en dato som de andre</translation>
    </message>
    <message>
        <source>The results in {file:quoted} are not used, since {unread} of the {filled} cells in column {column:quoted} cannot be read. They hold {texts:quoted}.</source>
        <translation>Resultatene i {file:quoted} brukes ikke, fordi {unread} av {filled} celler i kolonnen {column:quoted} ikke kan leses. Der står det {texts:quoted}.</translation>
    </message>
    <message>
        <source>Not a result such as H, X or 2-1</source>
        <translation>Ikke et resultat som H, U, B eller 2-1</translation>
    </message>
    <message>
        <source>Not a number of goals or points</source>
        <translation>Ikke et antall mål eller poeng</translation>
    </message>
    <message>
        <source>These columns of {file:quoted} are not read, since they repeat the title of another: {titles}.</source>
        <translation>Disse kolonnene i {file:quoted} leses ikke, fordi de har samme overskrift som en annen: {titles}.</translation>
    </message>
    <message>
        <source>No column of results was found in {file:quoted}, so it gives margins only.</source>
        <translation>Fant ingen resultatkolonne i {file:quoted}, så filen gir bare marginer.</translation>
    </message>
    <message>
        <source>No column of dates was found in {file:quoted}, so it is not shown over time.</source>
        <translation>Fant ingen datokolonne i {file:quoted}, så filen vises ikke over tid.</translation>
    </message>
    <message>
        <source>The handicap odds in {file:quoted}, such as {title}, are not on the winner and are skipped.</source>
        <translation>Handikapoddsen i {file:quoted}, for eksempel {title}, gjelder ikke hvem som vinner, og hoppes over.</translation>
    </message>
    <message>
        <source>The columns {titles} in {file:quoted} are not used. Read as odds, their chances do not add up to about 100 %, so they hold something else or an outcome is missing.</source>
        <translation>Kolonnene {titles} i {file:quoted} brukes ikke. Lest som odds gir de ikke sannsynligheter på til sammen omtrent 100 %, så de inneholder noe annet, eller et utfall mangler.</translation>
    </message>
    <message>
        <source>Rows in {file:quoted} that repeat an earlier row in full: {count} (row {rows}). Each match counts once.</source>
        <translation>Rader i {file:quoted} som er kopier av en tidligere rad: {count} (rad {rows}). Hver kamp teller én gang.</translation>
    </message>
    <message>
        <source>Matches in {file:quoted} that were not completed ({texts}): {count} (row {rows}). Bookmakers usually void such bets, so they count for margins, but not as results.</source>
        <translation>Kamper i {file:quoted} som ikke ble spilt ferdig ({texts}): {count} (rad {rows}). Spillselskaper annullerer vanligvis slike spill, så de teller med i marginene, men ikke som resultater.</translation>
    </message>
    <message>
        <source>Matches in {file:quoted} with no odds at all: {count} (row {rows}). They count for no bookmaker.</source>
        <translation>Kamper i {file:quoted} som helt mangler odds: {count} (rad {rows}). De teller ikke for noe spillselskap.</translation>
    </message>
    <message>
        <source>Matches in {file:quoted} where {book} lacks one or two of its odds: {count} (row {rows}). They do not count for that bookmaker.</source>
        <translation>Kamper i {file:quoted} der {book} mangler én eller to odds: {count} (rad {rows}). De telles ikke for dette spillselskapet.</translation>
    </message>
    <message>
        <source>Odds from {book} in {file:quoted} are left out as mistyped, since their chances add up to far too little or too much. Matches: {count} (row {rows}).</source>
        <translation>Odds fra {book} i {file:quoted} er ikke tatt med. De ser ut til å være tastet feil, siden summen av sannsynlighetene er altfor lav eller høy. Antall kamper: {count} (rad {rows}).</translation>
    </message>
    <message>
        <source>Open a file of matches and odds.</source>
        <translation>Åpne en fil med kamper og odds.</translation>
    </message>
    <message>
        <source>At most {most} files can be open. These are {count}.</source>
        <translation>Høyst {most} filer kan være åpne. Dette er {count}.</translation>
    </message>
    <message>
        <source>The season shown is invented: its teams, bookmakers and results are generated.</source>
        <translation>Sesongen som vises, er oppdiktet: lag, spillselskaper og resultater er generert.</translation>
    </message>
    <message>
        <source>Matches are taken as independent.</source>
        <translation>Kampene regnes som uavhengige.</translation>
    </message>
    <message>
        <source>Bookmakers cover different matches, so compare scores within one of them only.</source>
        <translation>Spillselskapene dekker ulike kamper, så sammenlign bare skår innenfor ett av dem.</translation>
    </message>
    <message>
        <source>What bets returned in the past promises nothing about the next.</source>
        <translation>Tidligere resultater lover ingenting om neste spill.</translation>
    </message>
    <message>
        <source>A match that ends level, or on the line, gives stakes back and is not scored.</source>
        <translation>En kamp som ender likt, eller akkurat på linjen, gir innsatsen tilbake og regnes ikke med.</translation>
    </message>
    <message>
        <source>Best prices are picked afterwards from many bookmakers. Nobody could have had them all.</source>
        <translation>Beste odds er plukket i ettertid fra mange spillselskaper. Ingen kunne ha fått alle.</translation>
    </message>
    <message>
        <source>The first match at {book}, {home} against {away}:</source>
        <translation>Første kamp hos {book}, {home} mot {away}:</translation>
    </message>
    <message>
        <source>Margin = {terms} − 1 = {margin:percent}</source>
        <translation>Margin = {terms} − 1 = {margin:percent}</translation>
    </message>
    <message>
        <source>A stake of 1 on each outcome gives the profit {odds} − {stakes} = {profit}</source>
        <translation>Innsatsen 1 på hvert utfall gir gevinsten {odds} − {stakes} = {profit}</translation>
    </message>
    <message>
        <source>Fair chances by the proportional method: {chances}</source>
        <translation>Fair sannsynligheter etter den proporsjonale metoden: {chances}</translation>
    </message>
    <message>
        <source>Ranked probability score = (({home} − {home_won})² + ({away} − {away_won})²) / 2 ≈ {score}</source>
        <translation>Rangert sannsynlighetsskår (RPS) = (({home} − {home_won})² + ({away} − {away_won})²) / 2 ≈ {score}</translation>
    </message>
    <message>
        <source>Ranked probability score = ({chance} − {won})² ≈ {score}</source>
        <translation>Rangert sannsynlighetsskår (RPS) = ({chance} − {won})² ≈ {score}</translation>
    </message>
    <message>
        <source>Log loss = −ln {chance} ≈ {loss}</source>
        <translation>Log-tap = −ln {chance} ≈ {loss}</translation>
    </message>
    <message>
        <source>The table shows means. A gap between two methods is taken match by match, and counts as clear from {errors} standard errors.</source>
        <translation>Tabellen viser gjennomsnitt. Avviket mellom to metoder måles kamp for kamp, og regnes som tydelig fra {errors} standardfeil.</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Proporsjonal</translation>
    </message>
    <message>
        <source>Every price is cut by the same share.</source>
        <translation>Alle odds kuttes med samme andel.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Every chance is raised by the same number of points.</source>
        <translation>Alle sannsynligheter økes med like mange prosentpoeng.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potens</translation>
    </message>
    <message>
        <source>Every chance is raised to one power, so that long shots bear more of the margin.</source>
        <translation>Alle sannsynligheter opphøyes i samme potens, slik at outsiderne bærer mer av marginen.</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Oddsforhold</translation>
    </message>
    <message>
        <source>The winnings at every price are cut by the same share.</source>
        <translation>Gevinsten utover innsatsen kuttes med samme andel for alle odds.</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>Shin</translation>
    </message>
    <message>
        <source>The bookmaker guards against a few who know the result, most of all on long shots.</source>
        <translation>Spillselskapet garderer seg mot noen få som kjenner resultatet, mest på outsiderne.</translation>
    </message>
    <message>
        <source>Probit</source>
        <translation>Probit</translation>
    </message>
    <message>
        <source>Every chance is moved the same distance along a normal curve.</source>
        <translation>Alle sannsynligheter flyttes like langt langs en normalfordelingskurve.</translation>
    </message>
    <message>
        <source>Balanced book</source>
        <translation>Balansert bok</translation>
    </message>
    <message>
        <source>The bookmaker sets prices to break even on any result, though some bettors know it.</source>
        <translation>Spillselskapet setter oddsene for å gå i null uansett resultat, selv om noen spillere kjenner det.</translation>
    </message>
    <message>
        <source>Goto</source>
        <translation>Goto</translation>
    </message>
    <message>
        <source>Every chance is raised by the same number of its own standard errors.</source>
        <translation>Hver sannsynlighet økes med like mange av sine egne standardfeil.</translation>
    </message>
    <message>
        <source>The method {title} has no answer here. {reason} Choose another method.</source>
        <translation>Metoden {title} gir ikke noe svar her. {reason} Velg en annen metode.</translation>
    </message>
    <message>
        <source>Margin = B − 1 = {margin:percent}, and payout = 1 / B = {payout:percent}</source>
        <translation>Margin = B − 1 = {margin:percent}, og tilbakebetaling = 1 / B = {payout:percent}</translation>
    </message>
    <message>
        <source>Margin = B / {winners} − 1 = {margin:percent}, and payout = {winners} / B = {payout:percent}</source>
        <translation>Margin = B / {winners} − 1 = {margin:percent}, og tilbakebetaling = {winners} / B = {payout:percent}</translation>
    </message>
    <message>
        <source>{title}: with r = 1 / odds, fair chance = {formula}</source>
        <translation>{title}: med r = 1 / odds er fair sannsynlighet = {formula}</translation>
    </message>
    <message>
        <source>Lowest value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation>Laveste verdi = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Highest value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation>Høyeste verdi = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Exactly {winners} of the outcomes win, each in full.</source>
        <translation>Nøyaktig {winners} av utfallene vinner, hvert av dem fullt ut.</translation>
    </message>
    <message>
        <source>A fair chance is an estimate from the prices, not a known truth.</source>
        <translation>En fair sannsynlighet er et anslag ut fra oddsene, ikke en fasit.</translation>
    </message>
    <message>
        <source>At most {most} bookmakers can be compared.</source>
        <translation>Høyst {most} spillselskaper kan sammenlignes.</translation>
    </message>
    <message>
        <source>There are {count} chances for {rows} outcomes. Give one for each.</source>
        <translation>Antallet sannsynligheter er {count}, men det er {rows} utfall. Oppgi én for hvert.</translation>
    </message>
    <message>
        <source>Your chances add up to {total:percent}. Make them add up to {whole:percent0}.</source>
        <translation>Sannsynlighetene dine blir til sammen {total:percent}. Sørg for at summen blir {whole:percent0}.</translation>
    </message>
    <message>
        <source>A market may have at most {most} outcomes. This one has {count}.</source>
        <translation>Et marked kan ha høyst {most} utfall. Dette har {count}.</translation>
    </message>
    <message>
        <source>1/{odds}</source>
        <translation>1/{odds}</translation>
    </message>
    <message>
        <source>{text:quoted} cannot be read as odds. Type {example:fixed}, 3/2, +150 or 40%.</source>
        <translation>{text:quoted} kan ikke leses som odds. Skriv for eksempel {example:fixed} eller 3/2, +150, 40%.</translation>
    </message>
    <message>
        <source>{text:quoted} has no odds. Type a chance above 0 % and below 100 %.</source>
        <translation>{text:quoted} gir ingen odds. Skriv en sannsynlighet over 0 % og under 100 %.</translation>
    </message>
    <message>
        <source>{text:quoted} is not decimal odds. Type a number like {example:fixed}.</source>
        <translation>{text:quoted} er ikke desimalodds. Skriv et tall som {example:fixed}.</translation>
    </message>
    <message>
        <source>{text:quoted} would win nothing. Decimal odds include the stake, so type more than 1.</source>
        <translation>{text:quoted} gir ingen gevinst. Desimalodds inkluderer innsatsen, så skriv mer enn 1.</translation>
    </message>
    <message>
        <source>{text:quoted} is not fractional odds. Type them like 5/2, or evens.</source>
        <translation>{text:quoted} er ikke brøkodds. Skriv for eksempel 5/2 eller evens.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a ratio. Type for : against, like 2 : 3.</source>
        <translation>{text:quoted} er ikke et forhold. Skriv for : mot, for eksempel 2 : 3.</translation>
    </message>
    <message>
        <source>{text:quoted} is not American odds. Type them like +150 or -200.</source>
        <translation>{text:quoted} er ikke amerikansk odds. Skriv for eksempel +150 eller -200.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a price. American odds are +100 or higher, or -100 or lower.</source>
        <translation>{text:quoted} er ikke gyldig odds. Amerikansk odds er +100 eller høyere, eller -100 eller lavere.</translation>
    </message>
    <message>
        <source>{text:quoted} has no sign, but other odds do. Type +{whole} or -{whole} for American odds, or {whole}.0 for decimal.</source>
        <translation>{text:quoted} mangler fortegn, men andre odds har det. Skriv +{whole} eller -{whole} for amerikansk odds, eller {whole},0 for desimalodds.</translation>
    </message>
    <message>
        <source>Of {outcomes} outcomes, at most {most} can win. Type fewer winners, or add outcomes.</source>
        <translation>Av {outcomes} utfall kan høyst {most} vinne. Skriv færre vinnere, eller legg til utfall.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a price. Type two numbers above 0.</source>
        <translation>{text:quoted} er ikke gyldig odds. Skriv to tall over 0.</translation>
    </message>
    <message>
        <source>The table has no outcome named {names:quoted}. If it is the same market, give its rows those names, or paste only the odds, in the table’s order.</source>
        <translation>Tabellen har ingen utfall som heter {names:quoted}. Hvis det er samme marked, kan du gi radene disse navnene eller lime inn bare oddsene, i samme rekkefølge som tabellen.</translation>
    </message>
    <message>
        <source>It has {count} prices for each bookmaker, and the market has {rows} outcomes.</source>
        <translation>Teksten har {count} odds per spillselskap, men markedet har {rows} utfall.</translation>
    </message>
    <message>
        <source>Its outcomes are in another order, and not all of them have the table’s names.</source>
        <translation>Utfallene står i en annen rekkefølge, og ikke alle heter det samme som i tabellen.</translation>
    </message>
    <message>
        <source>{name:quoted} and {known:quoted} are different lines, so they are different bets. Only odds on the same line can be compared.</source>
        <translation>{name:quoted} og {known:quoted} er ulike linjer og dermed ulike spill. Bare odds på samme linje kan sammenlignes.</translation>
    </message>
    <message>
        <source>That is too much text for one slip. Copy only its legs.</source>
        <translation>Det er for mye tekst til én kupong. Kopier bare delspillene.</translation>
    </message>
    <message>
        <source>There are no odds in this text. Copy the prices too.</source>
        <translation>Det er ingen odds i teksten. Kopier oddsene også.</translation>
    </message>
    <message>
        <source>It is unclear whether {text:quoted} is a leg. Copy only the legs, each with its odds.</source>
        <translation>Det er uklart om {text:quoted} er et delspill. Kopier bare delspillene, hvert med sin odds.</translation>
    </message>
    <message>
        <source>These are the outcomes of one match. Keep only the one that you bet on.</source>
        <translation>Dette er utfallene i én og samme kamp. Behold bare det du spiller på.</translation>
    </message>
    <message>
        <source>The line {text:quoted} has several prices. Keep only the one that you bet on.</source>
        <translation>Linjen {text:quoted} har flere odds. Behold bare den du spiller på.</translation>
    </message>
    <message>
        <source>Odds of {text} may have lost a decimal mark or a sign. If you mean them, type {odds:fixed1}.</source>
        <translation>Oddsen {text} kan ha mistet et komma eller et fortegn. Skriv {odds:fixed1} hvis den stemmer.</translation>
    </message>
    <message>
        <source>No real market has a margin of {margin:percent0}. Most have from 2 % to 20 %.</source>
        <translation>Ingen virkelige markeder har en margin på {margin:percent0}. De fleste har mellom 2 % og 20 %.</translation>
    </message>
    <message>
        <source>The cash-out offer of {offer:money} is more than the {returns:money} that the slip can return.</source>
        <translation>Cash out-tilbudet på {offer:money} er mer enn de {returns:money} kupongen kan gi.</translation>
    </message>
    <message>
        <source>These odds and chances give a value of {value:signed_percent0}, and real bets rarely do.</source>
        <translation>Disse oddsene og sannsynlighetene gir en verdi på {value:signed_percent0}, og det gjør virkelige spill sjelden.</translation>
    </message>
    <message>
        <source>A parlay may have at most {most} legs. This one has {count}.</source>
        <translation>En kombinasjon kan ha høyst {most} delspill. Denne har {count}.</translation>
    </message>
    <message>
        <source>A system may have at most {most} sizes. This one has {count}.</source>
        <translation>Et system kan ha høyst {most} rekkestørrelser. Dette har {count}.</translation>
    </message>
    <message>
        <source>{text:quoted} legs does not match the {count} odds. Give just the odds.</source>
        <translation>{text:quoted} delspill stemmer ikke med {count} odds. Oppgi bare oddsene.</translation>
    </message>
    <message>
        <source>Type the odds of leg {row}.</source>
        <translation>Skriv inn oddsen for delspill {row}.</translation>
    </message>
    <message>
        <source>Type the place terms of leg {row}, such as 1/5.</source>
        <translation>Skriv inn plassvilkårene for delspill {row}, for eksempel 1/5.</translation>
    </message>
    <message>
        <source>This leg has the other outcomes’ odds as well as your own chance. Keep one of them.</source>
        <translation>Delspillet har både odds for de andre utfallene og din egen sannsynlighet. Behold én av delene.</translation>
    </message>
    <message>
        <source>A half result has no dead heat. Remove it, or change the result.</source>
        <translation>Et halvt vunnet eller tapt spill kan ikke ha dødt løp. Fjern det, eller endre resultatet.</translation>
    </message>
    <message>
        <source>Is {stake:money} the total of all {bets} bets? Then type {share:money}. If it is for each of them, remove the question mark.</source>
        <translation>Er {stake:money} summen for alle {bets} spill? Da skriver du {share:money}. Gjelder det hvert av dem, fjerner du spørsmålstegnet.</translation>
    </message>
    <message>
        <source>Give the boosted odds or the boost in per cent, not both.</source>
        <translation>Oppgi boostet odds eller boosten i prosent, ikke begge.</translation>
    </message>
    <message>
        <source>A boost is for one line that is to win, not for a system or an each-way bet.</source>
        <translation>En boost gjelder én vinnerrekke, ikke et system eller et spill på vinner og plass.</translation>
    </message>
    <message>
        <source>Boosted odds hold only if every leg pays in full. Give the boost in per cent, or remove it.</source>
        <translation>Boostet odds gjelder bare hvis alle delspill betales fullt ut. Oppgi boosten i prosent, eller fjern den.</translation>
    </message>
    <message>
        <source>Type the stake, to compare the cash-out offer with the slip.</source>
        <translation>Skriv inn innsatsen, så kan cash out-tilbudet sammenlignes med kupongen.</translation>
    </message>
    <message>
        <source>{text:quoted} is not place terms. Type the share of the odds, such as 1/5 or 1/4.</source>
        <translation>{text:quoted} er ikke plassvilkår. Skriv andelen av oddsen, for eksempel 1/5 eller 1/4.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a dead heat. Type how many tied, or 2/3 for two places among three.</source>
        <translation>{text:quoted} er ikke et dødt løp. Skriv hvor mange som kom likt, eller 2/3 hvis tre deler to plasser.</translation>
    </message>
    <message>
        <source>The slip has a Rule 4 deduction. Type it for the leg that it applies to: 20 for 20p.</source>
        <translation>Kupongen har et Rule 4-fradrag. Skriv det ved delspillet det gjelder: 20 for 20 %.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a Rule 4 deduction. For 20p in the pound, type 20.</source>
        <translation>{text:quoted} er ikke et Rule 4-fradrag. Skriv 20 for et fradrag på 20 %.</translation>
    </message>
    <message>
        <source>Do the odds already include this boost? Then empty the field. If not, remove the question mark.</source>
        <translation>Er boosten allerede med i oddsen? Da tømmer du feltet. Hvis ikke, fjerner du spørsmålstegnet.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a boost. Type the per cent that is added, such as 25.</source>
        <translation>{text:quoted} er ikke en boost. Skriv hvor mange prosent som legges til, for eksempel 25.</translation>
    </message>
    <message>
        <source>There are {count} margins for {legs} legs. Give one for all, or one each.</source>
        <translation>Det er {count} marginer til {legs} delspill. Oppgi én for alle, eller én for hvert.</translation>
    </message>
    <message>
        <source>Type the margin of leg {row}, or give one margin for all legs.</source>
        <translation>Skriv inn marginen for delspill {row}, eller oppgi én margin for alle.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a margin. Type a percentage above -100, such as 5.</source>
        <translation>{text:quoted} er ikke en margin. Skriv et prosenttall over -100, for eksempel 5.</translation>
    </message>
    <message>
        <source>A line of {text:quoted} legs needs more than the {legs} given. Remove that size.</source>
        <translation>En rekke med {text:quoted} delspill krever flere enn de {legs} som er oppgitt. Fjern den størrelsen.</translation>
    </message>
    <message>
        <source>The size {text:quoted} is given twice. Keep one.</source>
        <translation>Størrelsen {text:quoted} er oppgitt to ganger. Behold én.</translation>
    </message>
    <message>
        <source>C({legs}, {size})</source>
        <translation>C({legs}, {size})</translation>
    </message>
    <message>
        <source>Lines = {terms} = {lines}</source>
        <translation>Rekker = {terms} = {lines}</translation>
    </message>
    <message>
        <source>Payout = the mean over all lines of 1 / Π(1 + margin) = {payout:percent}</source>
        <translation>Tilbakebetaling = snittet av 1 / Π(1 + margin) over alle rekker = {payout:percent}</translation>
    </message>
    <message>
        <source>Payout = {uplift:number6} / ({factors}) = {payout:percent}</source>
        <translation>Tilbakebetaling = {uplift:number6} / ({factors}) = {payout:percent}</translation>
    </message>
    <message>
        <source>Leg {row} counts as {formula:number6} {equals} {odds:number6}</source>
        <translation>Delspill {row} regnes som {formula:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>{share:fraction}</source>
        <translation>{share:fraction}</translation>
    </message>
    <message>
        <source>For a place, leg {row} counts as {formula:number6} {equals} {odds:number6}</source>
        <translation>På plass regnes delspill {row} som {formula:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>(1 + {factors:number6})</source>
        <translation>(1 + {factors:number6})</translation>
    </message>
    <message>
        <source>({odds:number6} + 1) / 2</source>
        <translation>({odds:number6} + 1) / 2</translation>
    </message>
    <message>
        <source>{odds:number6} × {share:fraction}</source>
        <translation>{odds:number6} × {share:fraction}</translation>
    </message>
    <message>
        <source>Win odds = {factors:number6} {equals} {odds:number6}</source>
        <translation>Vinnerodds = {factors:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Place odds = {factors:number6} {equals} {odds:number6}</source>
        <translation>Plassodds = {factors:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Win odds, summed over all lines = {odds:number6}</source>
        <translation>Summen av vinneroddsen for alle rekker = {odds:number6}</translation>
    </message>
    <message>
        <source>Place odds, summed likewise = {odds:number6}</source>
        <translation>Summen av plassoddsen for alle rekker = {odds:number6}</translation>
    </message>
    <message>
        <source>Odds = {factors:number6} {equals} {odds:number6}</source>
        <translation>Odds = {factors:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Odds, summed over all lines = {odds:number6}</source>
        <translation>Summen av oddsen for alle rekker = {odds:number6}</translation>
    </message>
    <message>
        <source>Boosted odds = 1 + {winnings:number6} × {factor} {equals} {odds:number6}</source>
        <translation>Boostet odds = 1 + {winnings:number6} × {factor} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Boosted odds = {odds:number6}</source>
        <translation>Boostet odds = {odds:number6}</translation>
    </message>
    <message>
        <source>Return = {stake:money} × ({terms:number6}) {equals} {returns:money}</source>
        <translation>Utbetaling = {stake:money} × ({terms:number6}) {equals} {returns:money}</translation>
    </message>
    <message>
        <source>Return = {stake:money} × {odds:number6} {equals} {returns:money}</source>
        <translation>Utbetaling = {stake:money} × {odds:number6} {equals} {returns:money}</translation>
    </message>
    <message>
        <source>Without the margin, leg {row} has a chance from {low:percent} to {high:percent}</source>
        <translation>Uten marginen har delspill {row} en sannsynlighet på mellom {low:percent} og {high:percent}</translation>
    </message>
    <message>
        <source>Worth = {returns:money} × {chances:percent} {equals} {worth:money}</source>
        <translation>Snittutbetaling = {returns:money} × {chances:percent} {equals} {worth:money}</translation>
    </message>
    <message>
        <source>Lowest worth = {returns:money} × {chances:percent} {equals} {worth:money}</source>
        <translation>Laveste snittutbetaling = {returns:money} × {chances:percent} {equals} {worth:money}</translation>
    </message>
    <message>
        <source>Worth = the sum over all lines of their return × their chance</source>
        <translation>Snittutbetaling = summen av hver rekkes utbetaling × sannsynligheten for den</translation>
    </message>
    <message>
        <source>Value = worth / cost − 1 = {value:signed_percent}</source>
        <translation>Verdi = snittutbetaling / kostnad − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Lowest value = lowest worth / cost − 1 = {value:signed_percent}</source>
        <translation>Laveste verdi = laveste snittutbetaling / kostnad − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>In the return, an open leg counts as won.</source>
        <translation>I utbetalingen regnes et delspill som ikke er avgjort, som vunnet.</translation>
    </message>
    <message>
        <source>The bet is not each-way, so a leg that only placed has lost.</source>
        <translation>Spillet gjelder ikke plass, så et delspill som bare ble plassert, er tapt.</translation>
    </message>
    <message>
        <source>The legs are independent, which legs in the same game are not, and no open leg will be void.</source>
        <translation>Delspillene regnes som uavhengige, noe som ikke gjelder delspill i samme kamp, og ingen av de gjenstående blir annullert.</translation>
    </message>
    <message>
        <source>An average is for the long run: most parlays return nothing.</source>
        <translation>Et snitt gjelder i det lange løp: de fleste kombinasjoner gir ingenting.</translation>
    </message>
    <message>
        <source>The bookmaker may round each line, cap the payout or add a bonus.</source>
        <translation>Spillselskapet kan runde av hver rekke, ha et gevinsttak eller legge til en bonus.</translation>
    </message>
    <message>
        <source>An each-way slip cannot be valued: the chance to win says too little of the chance to place.</source>
        <translation>En kupong på vinner og plass kan ikke verdsettes: vinnersjansen sier for lite om plassjansen.</translation>
    </message>
    <message>
        <source>To see what the slip is worth, give leg {row} the other outcomes’ odds, or your own chance.</source>
        <translation>Oppgi odds for de andre utfallene eller din egen sannsynlighet for delspill {row}, så ser du hva kupongen er verdt.</translation>
    </message>
    <message>
        <source>The implied chances of leg {row} and its other outcomes add up to {book:percent}. Give the odds of every outcome, all from the same moment.</source>
        <translation>Summen av de implisitte sannsynlighetene for delspill {row} og de andre utfallene er {book:percent}. Oppgi odds for alle utfall, fra samme tidspunkt.</translation>
    </message>
    <message>
        <source>That is too much text for one market. Copy only its prices.</source>
        <translation>Det er for mye tekst for ett marked. Kopier bare oddsene.</translation>
    </message>
    <message>
        <source>This text holds several matches or markets. Copy one at a time.</source>
        <translation>Teksten inneholder flere kamper eller markeder. Kopier ett marked om gangen.</translation>
    </message>
    <message>
        <source>It is unclear whether each row or each column is one bookmaker. Copy the headings too, or one bookmaker at a time.</source>
        <translation>Det er uklart om spillselskapene står i rader eller kolonner. Kopier overskriftene også, eller ett spillselskap om gangen.</translation>
    </message>
    <message>
        <source>The rows have different numbers of prices. Copy one market, with all its prices.</source>
        <translation>Radene har ulikt antall odds. Kopier ett marked, med alle oddsene.</translation>
    </message>
    <message>
        <source>Paste some odds.</source>
        <translation>Lim inn odds.</translation>
    </message>
    <message>
        <source>The implied chances add up to so nearly 100 % that the best stakes in such small steps would take too long to find. Type a larger step, or none.</source>
        <translation>Summen av de implisitte sannsynlighetene ligger så nær 100 % at det ville ta for lang tid å finne de beste innsatsene i så små trinn. Skriv et større trinn, eller la feltet stå tomt.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a card. Type a rank (2–9, T, J, Q, K, A) and a suit (s, h, d, c), as in Kh.</source>
        <translation>{text:quoted} er ikke et kort. Skriv en verdi (2–9, T, J, Q, K, A) og en farge (s = spar, h = hjerter, d = ruter, c = kløver), som i Kh.</translation>
    </message>
    <message>
        <source>{card:card} is used twice. The deck has only one; change one of them.</source>
        <translation>{card:card} er brukt to ganger, men finnes bare én gang i kortstokken. Bytt ut det ene kortet.</translation>
    </message>
    <message>
        <source>{n}! = {product} {value}</source>
        <translation>{n}! = {product} {value}</translation>
    </message>
    <message>
        <source>The things all differ, and each may be chosen any number of times.</source>
        <translation>Alle tingene er ulike, og hver av dem kan velges så mange ganger man vil.</translation>
    </message>
    <message>
        <source>The things all differ, and none is chosen twice.</source>
        <translation>Alle tingene er ulike, og ingen velges to ganger.</translation>
    </message>
    <message>
        <source>Each of the {k} choices can be made in {n} ways: {formula} {value}</source>
        <translation>Hvert av de {k} valgene kan gjøres på {n} måter: {formula} {value}</translation>
    </message>
    <message>
        <source>Write a choice as {k} stars, with {bars} bars between the kinds, and choose the stars’ places.</source>
        <translation>Skriv et utvalg som stjerner ({k} stk.) med streker ({bars} stk.) mellom typene, og velg plassene til stjernene.</translation>
    </message>
    <message>
        <source>{n} + {k} − 1</source>
        <translation>{n} + {k} − 1</translation>
    </message>
    <message>
        <source>{steps}</source>
        <translation>{steps}</translation>
    </message>
    <message>
        <source>There is no way to choose {k} from {n}.</source>
        <translation>Det går ikke an å velge {k} av {n}.</translation>
    </message>
    <message>
        <source>Choose them one by one: P({n}, {k}) = {product} {value}</source>
        <translation>Velg dem én og én: P({n}, {k}) = {product} {value}</translation>
    </message>
    <message>
        <source>That counts each selection once for each of its orders: {k}! = {product} {value}</source>
        <translation>Da telles hvert utvalg én gang for hver rekkefølge: {k}! = {product} {value}</translation>
    </message>
    <message>
        <source>{n}! / ({k}! × {rest}!)</source>
        <translation>{n}! / ({k}! × {rest}!)</translation>
    </message>
    <message>
        <source>{ordered} / {orders}</source>
        <translation>{ordered} / {orders}</translation>
    </message>
    <message>
        <source>So divide: C({n}, {k}) = {steps} {value}</source>
        <translation>Derfor deler vi: C({n}, {k}) = {steps} {value}</translation>
    </message>
    <message>
        <source>Type a formula, such as C(39,13)/C(52,13).</source>
        <translation>Skriv et uttrykk, for eksempel C(39,13)/C(52,13).</translation>
    </message>
    <message>
        <source>Type how many things there are to choose from.</source>
        <translation>Skriv inn hvor mange ting det er å velge blant.</translation>
    </message>
    <message>
        <source>Cards seen: {opening} in the opening hand and {drawn} drawn, which makes {seen}.</source>
        <translation>Kort du har sett: {opening} på starthånden og {drawn} fra stokken, altså {seen}.</translation>
    </message>
    <message>
        <source>One card is drawn each turn, and no card searches or draws more.</source>
        <translation>Ett kort trekkes hver runde, og ingen kort leter fram eller trekker flere.</translation>
    </message>
    <message>
        <source>Type the target in per cent, such as 90.</source>
        <translation>Skriv målet i prosent, for eksempel 90.</translation>
    </message>
    <message>
        <source>The deck may have at most {most} cards.</source>
        <translation>Kortstokken kan ha høyst {most} kort.</translation>
    </message>
    <message>
        <source>That is {seen} cards seen, and the most for this deck is {most}.</source>
        <translation>Da har du sett {seen} kort, men grensen for denne kortstokken er {most}.</translation>
    </message>
    <message>
        <source>{name:quoted} is in the list, but not in the main deck.</source>
        <translation>{name:quoted} står i listen, men ikke i hovedstokken.</translation>
    </message>
    <message>
        <source>{name:quoted} is not in the list. Did you mean {near:quoted}?</source>
        <translation>{name:quoted} står ikke i listen. Mente du {near:quoted}?</translation>
    </message>
    <message>
        <source>{name:quoted} is not in the list. Tick the cards, or type their whole names.</source>
        <translation>{name:quoted} står ikke i listen. Kryss av kortene, eller skriv hele navnene.</translation>
    </message>
    <message>
        <source>A deck list may have {lines} lines of {letters} characters. Put each card on a line of its own.</source>
        <translation>En kortliste kan ha {lines} linjer på {letters} tegn. Skriv hvert kort på egen linje.</translation>
    </message>
    <message>
        <source>The list has no main deck. Put each card on a line, as in 4 Name.</source>
        <translation>Listen mangler hovedstokk. Skriv ett kort per linje, som i 4 Navn.</translation>
    </message>
    <message>
        <source>The dice are fair, and fall independently.</source>
        <translation>Terningene er rettferdige og faller uavhengig av hverandre.</translation>
    </message>
    <message>
        <source>Possible outcomes: {formula}</source>
        <translation>Mulige utfall: {formula}</translation>
    </message>
    <message>
        <source>Favourable outcomes: {pairs}, which makes {ways}</source>
        <translation>Gunstige utfall: {pairs}, altså {ways}</translation>
    </message>
    <message>
        <source>Favourable outcomes, for each sum from {low} to {high}: {terms} = {ways}</source>
        <translation>Gunstige utfall, for hver sum fra {low} til {high}: {terms} = {ways}</translation>
    </message>
    <message>
        <source>{text:quoted} is not dice. Type 2d6 for two ordinary dice, or d20+d4 for two others.</source>
        <translation>{text:quoted} er ikke terninger. Skriv 2T6 for to vanlige terninger, eller T20+T4 for to andre.</translation>
    </message>
    <message>
        <source>The most is {most} dice, with a highest sum of {highest}.</source>
        <translation>Grensen er {most} terninger, og summen kan bli høyst {highest}.</translation>
    </message>
    <message>
        <source>The sum could be under 0. Take less away, and ask for a higher sum.</source>
        <translation>Summen kan bli under 0. Trekk fra mindre, og spør etter en høyere sum.</translation>
    </message>
    <message>
        <source>Type the dice, such as 2d6 for two ordinary ones.</source>
        <translation>Skriv terningene, for eksempel 2T6 for to vanlige.</translation>
    </message>
    <message>
        <source>Type the sum that you want.</source>
        <translation>Skriv summen du vil få.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a group of cards. Type a suit such as hearts, a rank such as aces, or a card such as queen of spades.</source>
        <translation>{text:quoted} er ikke en gruppe kort. Skriv en farge som hjerter, en valør som ess eller et kort som spar dame.</translation>
    </message>
    <message>
        <source>Type only {cards:quoted} here. How many you want goes under Number. If you mean one card, name its suit and rank, as in “queen of spades”.</source>
        <translation>Skriv bare {cards:quoted} her. Hvor mange du vil ha, skriver du under Antall. Mener du ett kort, skriver du farge og verdi, som i «hjerter 2».</translation>
    </message>
    <message>
        <source>{text:quoted} can be read in two ways. Name each part in full, with commas between, as in “red aces, all kings” or “ace of spades, king of spades”.</source>
        <translation>{text:quoted} kan leses på to måter. Skriv ut hver del, med komma mellom, som i «røde ess, alle konger» eller «spar ess, spar konge».</translation>
    </message>
    <message>
        <source>{text:quoted} is not a group of cards. Did you mean {near:quoted}?</source>
        <translation>{text:quoted} er ikke en gruppe kort. Mente du {near:quoted}?</translation>
    </message>
    <message>
        <source>Paste a deck list, with lines such as 4 Name.</source>
        <translation>Lim inn en kortliste, med linjer som 4 Navn.</translation>
    </message>
    <message>
        <source>The list has {count} cards. Leave out the size of the deck.</source>
        <translation>Listen har {count} kort. Utelat størrelsen på kortstokken.</translation>
    </message>
    <message>
        <source>Instead, delete the removed cards from the list.</source>
        <translation>Stryk heller de fjernede kortene fra listen.</translation>
    </message>
    <message>
        <source>Tick or type the cards of row {row}.</source>
        <translation>Kryss av eller skriv kortene i rad {row}.</translation>
    </message>
    <message>
        <source>{text:quoted} is a size, but the groups here are cards. Type one like hearts, aces or sevens.</source>
        <translation>{text:quoted} er et antall, men her består gruppene av kort. Skriv for eksempel hjerter, ess eller sjuere.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a number, and the groups here are sizes. Type how many cards this one has.</source>
        <translation>{text:quoted} er ikke et tall, og her oppgis gruppene som antall. Skriv inn hvor mange kort denne har.</translation>
    </message>
    <message>
        <source>Named cards belong to the deck of 52. For a deck of {deck:quoted}, give each group as a size.</source>
        <translation>Navngitte kort hører til kortstokken på 52. Med {deck:quoted} kort må du oppgi hver gruppe som et antall.</translation>
    </message>
    <message>
        <source>These groups are cards, so name the removed cards instead of counting them: {text:quoted}.</source>
        <translation>Gruppene består av kort, så oppgi hvilke kort som er fjernet, ikke hvor mange: {text:quoted}.</translation>
    </message>
    <message>
        <source>Pick or type the cards of group {row}.</source>
        <translation>Velg eller skriv inn kortene i gruppe {row}.</translation>
    </message>
    <message>
        <source>These groups are sizes, so count the cards that are out instead of naming them: {text:quoted}.</source>
        <translation>Gruppene er oppgitt som antall, så oppgi hvor mange kort som er ute, ikke hvilke: {text:quoted}.</translation>
    </message>
    <message>
        <source>Type how many cards group {row} has.</source>
        <translation>Skriv inn hvor mange kort gruppe {row} har.</translation>
    </message>
    <message>
        <source>The groups hold {total} cards, but the deck has {deck}. Make a group smaller, or the deck larger.</source>
        <translation>Gruppene har {total} kort, men kortstokken har {deck}. Gjør en gruppe mindre eller kortstokken større.</translation>
    </message>
    <message>
        <source>{out} cannot be gone from a group of {size}. Type {size} or fewer.</source>
        <translation>{out} kort kan ikke være ute av en gruppe på {size}. Skriv {size} eller færre.</translation>
    </message>
    <message>
        <source>{out} other cards cannot be gone: the deck has {rest} outside the groups. Type {rest} or fewer.</source>
        <translation>Av de andre kortene kan ikke {out} være ute: kortstokken har {rest} utenfor gruppene. Skriv {rest} eller færre.</translation>
    </message>
    <message>
        <source>{above}/{below}</source>
        <translation>{above}/{below}</translation>
    </message>
    <message>
        <source>The probability of each draw, given those before it: {steps}</source>
        <translation>Sannsynligheten for hver trekning, gitt de forrige: {steps}</translation>
    </message>
    <message>
        <source>Multiply them: {product} {value}</source>
        <translation>Multipliser dem: {product} {value}</translation>
    </message>
    <message>
        <source>This has too many cases to count. Use fewer groups, smaller numbers or a smaller hand.</source>
        <translation>Det blir for mange tilfeller å telle. Bruk færre grupper, mindre antall eller en mindre hånd.</translation>
    </message>
    <message>
        <source>{left} and {right}</source>
        <translation>{left} og {right}</translation>
    </message>
    <message>
        <source>{left} or {right}</source>
        <translation>{left} eller {right}</translation>
    </message>
    <message>
        <source>({inner})</source>
        <translation>({inner})</translation>
    </message>
    <message>
        <source>not {condition}</source>
        <translation>ikke {condition}</translation>
    </message>
    <message>
        <source>There is no row {number}. The rows are 1 to {last}.</source>
        <translation>Det finnes ingen rad {number}. Radene er 1 til {last}.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a rule. Use the rows’ numbers with and, or and brackets: (1 and 2) or 3.</source>
        <translation>{text:quoted} er ikke en regel. Bruk radnumrene med «og», «eller» og parenteser: (1 og 2) eller 3.</translation>
    </message>
    <message>
        <source>A rule may be at most {most} characters long.</source>
        <translation>En regel kan være høyst {most} tegn lang.</translation>
    </message>
    <message>
        <source>The ? stands for a row that was removed. Type another row’s number, or take that part out.</source>
        <translation>Tegnet ? står for en rad som er fjernet. Skriv nummeret til en annen rad, eller stryk den delen.</translation>
    </message>
    <message>
        <source>Brackets may be at most {most} deep.</source>
        <translation>Parenteser kan ha høyst {most} nivåer.</translation>
    </message>
    <message>
        <source>These groups overlap in so many ways that counting the hands would take over an hour. Use fewer or smaller groups, or a smaller hand.</source>
        <translation>Gruppene overlapper på så mange måter at det ville ta over en time å telle hendene. Bruk færre eller mindre grupper, eller en mindre hånd.</translation>
    </message>
    <message>
        <source>Choose five ranks and a suit for each. Take away flushes and straights, and add back those that are both.</source>
        <translation>Velg fem verdier og en farge til hver. Trekk fra hendene med flush og hendene med straight, og legg til dem som har begge deler.</translation>
    </message>
    <message>
        <source>Choose the pair’s rank and its two suits, then three other ranks and a suit for each.</source>
        <translation>Velg parets verdi og de to fargene, så tre andre verdier og en farge til hver.</translation>
    </message>
    <message>
        <source>Choose two ranks and two suits for each, then one of the 44 cards of other ranks.</source>
        <translation>Velg to verdier og to farger til hver, så ett av de 44 kortene med andre verdier.</translation>
    </message>
    <message>
        <source>Choose a rank and three of its suits, then two other ranks and a suit for each.</source>
        <translation>Velg en verdi og tre av fargene, så to andre verdier og en farge til hver.</translation>
    </message>
    <message>
        <source>Choose one of the ten runs of ranks and a suit for each card. Take away the straight flushes.</source>
        <translation>Velg en av de ti rekkene av verdier og en farge til hvert kort. Trekk fra hendene med straight flush.</translation>
    </message>
    <message>
        <source>Choose a suit and five of its cards. Take away the straight flushes.</source>
        <translation>Velg en farge og fem av kortene i den. Trekk fra hendene med straight flush.</translation>
    </message>
    <message>
        <source>Choose a rank and three of its suits, then another rank and two of its suits.</source>
        <translation>Velg en verdi og tre av fargene, så en annen verdi og to av fargene.</translation>
    </message>
    <message>
        <source>Choose the rank of the four, then one of the other 48 cards.</source>
        <translation>Velg verdien til de fire like, så ett av de andre 48 kortene.</translation>
    </message>
    <message>
        <source>Choose one of the ten runs of ranks, and a suit. The four royal flushes are among them.</source>
        <translation>Velg en av de ti rekkene av verdier, og en farge. De fire hendene med royal flush er med.</translation>
    </message>
    <message>
        <source>A hand counts only as the best type that it makes. An ace is high or low in a straight.</source>
        <translation>En hånd teller bare som den beste typen den gir. I en straight kan esset være høyest eller lavest.</translation>
    </message>
    <message>
        <source>With cards removed, the hands are counted rank by rank.</source>
        <translation>Når kort er fjernet, telles hendene verdi for verdi.</translation>
    </message>
    <message>
        <source>There can be at most {most} groups.</source>
        <translation>Det kan være høyst {most} grupper.</translation>
    </message>
    <message>
        <source>The field {name:quoted} does not go with {kind:quoted}. Leave one of them out.</source>
        <translation>Feltet {name:quoted} går ikke sammen med {kind:quoted}. Utelat ett av dem.</translation>
    </message>
    <message>
        <source>Type how many cards are drawn.</source>
        <translation>Skriv inn hvor mange kort som trekkes.</translation>
    </message>
    <message>
        <source>The cards drawn include the opening hand. Type {opening} or more.</source>
        <translation>Starthånden er med blant kortene som trekkes. Skriv {opening} eller flere.</translation>
    </message>
    <message>
        <source>With replacement, a condition, a rule, mulligans or shared cards, draw at most {most} cards.</source>
        <translation>Med tilbakelegging, betingelse, regel, mulligan eller felles kort kan høyst {most} kort trekkes.</translation>
    </message>
    <message>
        <source>Type how many cards you want of group {row}.</source>
        <translation>Skriv inn hvor mange kort du vil ha fra gruppe {row}.</translation>
    </message>
    <message>
        <source>Every row is a condition. Add a row for what you want the probability of.</source>
        <translation>Alle radene er betingelser. Legg til en rad for det du vil vite sannsynligheten for.</translation>
    </message>
    <message>
        <source>Choose how many mulligans may be taken.</source>
        <translation>Velg hvor mange mulligans som kan tas.</translation>
    </message>
    <message>
        <source>Type how many cards of the first row an opening hand needs to be kept, such as 2-5.</source>
        <translation>Skriv hvor mange kort fra første rad en starthånd må ha for å beholdes, for eksempel 2-5.</translation>
    </message>
    <message>
        <source>{hand} cards cannot be drawn from {deck}. Type {deck} or fewer.</source>
        <translation>Det går ikke an å trekke {hand} kort av {deck}. Skriv {deck} eller færre.</translation>
    </message>
    <message>
        <source>At most {most} cards can be asked for in order.</source>
        <translation>Høyst {most} kort kan oppgis i rekkefølge.</translation>
    </message>
    <message>
        <source>Choose which group card {row} comes from.</source>
        <translation>Velg hvilken gruppe kort {row} kommer fra.</translation>
    </message>
    <message>
        <source>The order names {count} cards. Leave out the number of cards drawn.</source>
        <translation>Rekkefølgen har {count} kort. Utelat antallet kort som trekkes.</translation>
    </message>
    <message>
        <source>Choose a poker hand.</source>
        <translation>Velg en pokerhånd.</translation>
    </message>
    <message>
        <source>A poker hand is drawn from the usual 52 cards, without replacement.</source>
        <translation>En pokerhånd trekkes fra en vanlig kortstokk, uten tilbakelegging.</translation>
    </message>
    <message>
        <source>A poker hand here has five cards. Type 5.</source>
        <translation>En pokerhånd har her fem kort. Skriv 5.</translation>
    </message>
    <message>
        <source>The groups overlap too much for a short formula, so the hands are counted card by card.</source>
        <translation>Gruppene overlapper for mye til en kort formel, så hendene telles kort for kort.</translation>
    </message>
    <message>
        <source>Favourable outcomes, with those in both groups counted once: {first} + {second} − {both} = {ways}</source>
        <translation>Gunstige utfall, der de som er i begge gruppene, telles én gang: {first} + {second} − {both} = {ways}</translation>
    </message>
    <message>
        <source>{size} in group {groups} only</source>
        <translation>{size} bare i gruppe {groups}</translation>
    </message>
    <message>
        <source>{size} shared by groups {groups}</source>
        <translation>{size} felles for gruppe {groups}</translation>
    </message>
    <message>
        <source>The groups overlap, so divide the deck into parts: {parts}, and {rest} in no group.</source>
        <translation>Gruppene overlapper, så del opp kortstokken: {parts} og {rest} utenfor gruppene.</translation>
    </message>
    <message>
        <source>{held} = {hand}</source>
        <translation>{held} = {hand}</translation>
    </message>
    <message>
        <source>The sum is over all cases with {conditions}.</source>
        <translation>Summen tas over alle tilfeller der {conditions}.</translation>
    </message>
    <message>
        <source>No opening hand would ever be kept. Loosen the rule for keeping one.</source>
        <translation>Ingen starthånd ville noen gang bli beholdt. Still lavere krav.</translation>
    </message>
    <message>
        <source>What is given can never happen, so change it.</source>
        <translation>Betingelsen kan aldri oppfylles. Endre den.</translation>
    </message>
    <message>
        <source>Fewer than 1 hand in {rarest} would count, which is too few to deal.</source>
        <translation>Færre enn 1 av {rarest} hender ville telle, og det er for få til å dele ut.</translation>
    </message>
    <message>
        <source>The deck is well shuffled, no card is put back, and every hand is equally likely.</source>
        <translation>Kortstokken er godt stokket, ingen kort legges tilbake, og alle hender er like sannsynlige.</translation>
    </message>
    <message>
        <source>Each card is put back and the deck is shuffled again, so the draws are independent.</source>
        <translation>Hvert kort legges tilbake og kortene stokkes på nytt, så trekningene er uavhengige.</translation>
    </message>
    <message>
        <source>Nothing is put back, and every selection is equally likely.</source>
        <translation>Ingenting legges tilbake, og alle utvalg er like sannsynlige.</translation>
    </message>
    <message>
        <source>What is drawn is put back and mixed in, so the draws are independent.</source>
        <translation>Det som trekkes, legges tilbake og blandes inn, så trekningene er uavhengige.</translation>
    </message>
    <message>
        <source>Every mulligan draws a full opening hand. Cards put on the bottom still count as seen.</source>
        <translation>Hver mulligan gir en hel starthånd. Kort som legges nederst, regnes likevel som sett.</translation>
    </message>
    <message>
        <source>Only the outcomes that meet the condition are possible: P(A | B) = P(A and B) / P(B).</source>
        <translation>Bare utfallene som oppfyller betingelsen, er mulige: P(A | B) = P(A og B) / P(B).</translation>
    </message>
    <message>
        <source>Outcomes with the condition: {formula}</source>
        <translation>Utfall som oppfyller betingelsen: {formula}</translation>
    </message>
    <message>
        <source>Favourable outcomes among them: {formula}</source>
        <translation>Gunstige utfall blant dem: {formula}</translation>
    </message>
    <message>
        <source>({p:fraction})</source>
        <translation>({p:fraction})</translation>
    </message>
    <message>
        <source>Each draw is from the group with probability {size}/{deck}, so their number is binomial.</source>
        <translation>Hver trekning gir et kort fra gruppen med sannsynlighet {size}/{deck}, så antallet er binomisk fordelt.</translation>
    </message>
    <message>
        <source>Probability: {steps} {value}</source>
        <translation>Sannsynlighet: {steps} {value}</translation>
    </message>
    <message>
        <source>An opening hand is kept with probability q {value}</source>
        <translation>En starthånd beholdes med sannsynlighet q {value}</translation>
    </message>
    <message>
        <source>Among the shuffles that count, the probability of the event {value}</source>
        <translation>Blant stokkingene som teller, er hendelsens sannsynlighet {value}</translation>
    </message>
    <message>
        <source>(1 − {last})</source>
        <translation>(1 − {last})</translation>
    </message>
    <message>
        <source>In a shuffle that is kept, the event has probability A {value}</source>
        <translation>I en stokking som beholdes, har hendelsen sannsynlighet A {value}</translation>
    </message>
    <message>
        <source>In the last shuffle, which is always kept, it has probability B {value}</source>
        <translation>I den siste stokkingen, som alltid beholdes, har den sannsynlighet B {value}</translation>
    </message>
    <message>
        <source>A number on the way would have over {most} digits.</source>
        <translation>Et tall underveis ville fått over {most} sifre.</translation>
    </message>
    <message>
        <source>The formula is not finished: a number or a bracket is missing.</source>
        <translation>Uttrykket er ikke ferdig: det mangler et tall eller en parentes.</translation>
    </message>
    <message>
        <source>The formula cannot be read from {text:quoted}. Use numbers, + − * / ^ !, C(n, r) and P(n, r).</source>
        <translation>Uttrykket kan ikke leses fra {text:quoted}. Bruk tall, + − * / ^ !, C(n, r) og P(n, r).</translation>
    </message>
    <message>
        <source>{text:quoted} can be read in two ways. Leave out the comma, or write a decimal point.</source>
        <translation>{text:quoted} kan leses på to måter. Utelat kommaet, eller skriv punktum som desimaltegn.</translation>
    </message>
    <message>
        <source>A formula may be at most {most} characters long.</source>
        <translation>Et uttrykk kan være høyst {most} tegn langt.</translation>
    </message>
    <message>
        <source>{n}! {value}</source>
        <translation>{n}! {value}</translation>
    </message>
    <message>
        <source>{name}({n}, {r}) {value}</source>
        <translation>{name}({n}, {r}) {value}</translation>
    </message>
    <message>
        <source>C, P and ! take whole numbers from 0 to {most}, and {value} is not one.</source>
        <translation>C, P og ! krever hele tall fra 0 til {most}, så {value} går ikke.</translation>
    </message>
    <message>
        <source>An exponent must be a whole number, to keep the answer exact.</source>
        <translation>En eksponent må være et helt tall, slik at svaret blir eksakt.</translation>
    </message>
    <message>
        <source>The formula divides by zero.</source>
        <translation>Uttrykket inneholder divisjon med null.</translation>
    </message>
    <message>
        <source>High card</source>
        <translation>Høyt kort</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tress</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fire like</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>{text:quoted} is not a count. Use whole numbers, as in 2, 2+, 0-2 or 1-3.</source>
        <translation>{text:quoted} er ikke et antall. Bruk hele tall, som 2, 2+, 0-2 eller 1-3.</translation>
    </message>
    <message>
        <source>Type the number that you want.</source>
        <translation>Skriv antallet du vil ha.</translation>
    </message>
    <message>
        <source>{text:quoted} runs backwards. Put the smaller number first.</source>
        <translation>{text:quoted} står i feil rekkefølge. Sett det minste tallet først.</translation>
    </message>
    <message>
        <source>Favourable outcomes: {formula}</source>
        <translation>Gunstige utfall: {formula}</translation>
    </message>
    <message>
        <source>C(n, r) is the number of ways to choose r of n, in any order.</source>
        <translation>C(n, r), «n over r», er antallet måter å velge r av n på når rekkefølgen ikke teller.</translation>
    </message>
    <message>
        <source>C({n}, {r})</source>
        <translation>C({n}, {r})</translation>
    </message>
    <message>
        <source>{base}{exponent}</source>
        <translation>{base}{exponent}</translation>
    </message>
    <message>
        <source>{sign} {count}</source>
        <translation>{sign} {count}</translation>
    </message>
    <message>
        <source>{favourable} / {possible}</source>
        <translation>{favourable} / {possible}</translation>
    </message>
    <message>
        <source>{chance:fraction}</source>
        <translation>{chance:fraction}</translation>
    </message>
    <message>
        <source>{chance:number}</source>
        <translation>{chance:number}</translation>
    </message>
    <message>
        <source>{left} × {right}</source>
        <translation>{left} ·&#xa0;{right}</translation>
    </message>
    <message>
        <source>The trials are independent, and each has the same probability.</source>
        <translation>Forsøkene er uavhengige og har alle samme sannsynlighet.</translation>
    </message>
    <message>
        <source>P({k})</source>
        <translation>P({k})</translation>
    </message>
    <message>
        <source>Exactly k successes: P(k) = C(n, k) × {p}ᵏ × {q}ⁿ⁻ᵏ, where n = {n}</source>
        <translation>Nøyaktig k suksesser: P(k) = C(n, k) · {p}ᵏ · {q}ⁿ⁻ᵏ, der n = {n}</translation>
    </message>
    <message>
        <source>Expected value: {n} × {p} = {mean}</source>
        <translation>Forventningsverdi: {n} · {p} = {mean}</translation>
    </message>
    <message>
        <source>Standard deviation: √({n} × {p} × {q}) ≈ {deviation}</source>
        <translation>Standardavvik: √({n} · {p} · {q}) ≈ {deviation}</translation>
    </message>
    <message>
        <source>{chance:number6}</source>
        <translation>{chance:number6}</translation>
    </message>
    <message>
        <source>{text:quoted} could be a decimal or a percentage. Type {decimal:number6}% or {text}%, whichever you mean.</source>
        <translation>{text:quoted} kan være et desimaltall eller prosent. Skriv {decimal:number6}% eller {text}%, alt etter hva du mener.</translation>
    </message>
    <message>
        <source>Type how many trials there are.</source>
        <translation>Skriv antall forsøk.</translation>
    </message>
    <message>
        <source>Type the probability of success in one trial, such as 1/6 or 50%.</source>
        <translation>Skriv sannsynligheten for suksess i ett forsøk, for eksempel 1/6 eller 50%.</translation>
    </message>
    <message>
        <source>Type how many successes you want.</source>
        <translation>Skriv hvor mange suksesser du vil ha.</translation>
    </message>
    <message>
        <source>Every way to fill the vacant places is equally likely: nothing is read from the bidding or the play.</source>
        <translation>Alle måter å fylle de ledige plassene på er like sannsynlige: ingenting leses ut av meldingene eller spillet.</translation>
    </message>
    <message>
        <source>Ways for the missing cards to lie: {formula}</source>
        <translation>Mulige måter de manglende kortene kan sitte på: {formula}</translation>
    </message>
    <message>
        <source>Ways to split {shape}: {formula}</source>
        <translation>Måter som gir fordelingen {shape}: {formula}</translation>
    </message>
    <message>
        <source>Ways with a void, less those that this counts more than once: {formula}</source>
        <translation>Måter som gir renons, minus dem som ellers telles flere ganger: {formula}</translation>
    </message>
    <message>
        <source>Ways with a void, where all the cards lie in the other hands: {formula}</source>
        <translation>Måter som gir renons, der alle kortene sitter på de andre hendene: {formula}</translation>
    </message>
    <message>
        <source>There can be at most {most} hidden hands.</source>
        <translation>Det kan være høyst {most} skjulte hender.</translation>
    </message>
    <message>
        <source>Type how many cards are missing.</source>
        <translation>Skriv inn hvor mange kort som mangler.</translation>
    </message>
    <message>
        <source>Type how many vacant places hand {row} has.</source>
        <translation>Skriv inn hvor mange ledige plasser hånd {row} har.</translation>
    </message>
    <message>
        <source>{missing} cards do not fit in {places} vacant places. Type fewer cards, or more places.</source>
        <translation>{missing} kort får ikke plass når antallet ledige plasser er {places}. Skriv færre kort eller flere plasser.</translation>
    </message>
    <message>
        <source>{file:quoted} was not found. It may have been moved or renamed.</source>
        <translation>Fant ikke {file:quoted}. Filen kan være flyttet eller ha fått nytt navn.</translation>
    </message>
    <message>
        <source>{file:quoted} could not be opened ({cause}).</source>
        <translation>Kunne ikke åpne {file:quoted} ({cause}).</translation>
    </message>
    <message>
        <source>{file:quoted} is a folder or a device. Open a file instead.</source>
        <translation>{file:quoted} er en mappe eller en enhet. Åpne en fil i stedet.</translation>
    </message>
    <message>
        <source>{file:quoted} is empty.</source>
        <translation>{file:quoted} er tom.</translation>
    </message>
    <message>
        <source>{text:quoted} is not one of the choices: {options}.</source>
        <translation>{text:quoted} er ikke et av valgene: {options}.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a chance. Type a percentage from 0 to 100, or a fraction such as 1/6.</source>
        <translation>{text:quoted} er ikke en sannsynlighet. Skriv et prosenttall fra 0 til 100, eller en brøk som 1/6.</translation>
    </message>
    <message>
        <source>{text:quoted} is too small. Type {least} or more.</source>
        <translation>{text:quoted} er for lite. Skriv {least} eller mer.</translation>
    </message>
    <message>
        <source>{text:quoted} is too large. The most is {most}.</source>
        <translation>{text:quoted} er for stort. Grensen er {most}.</translation>
    </message>
    <message>
        <source>{text:quoted} is not an amount. Type one like 500 or {example:money}.</source>
        <translation>{text:quoted} er ikke et beløp. Skriv for eksempel 500 eller {example:money}.</translation>
    </message>
    <message>
        <source>{text:quoted} is negative. Type the amount without a minus sign.</source>
        <translation>{text:quoted} er negativt. Skriv beløpet uten minustegn.</translation>
    </message>
    <message>
        <source>{text:quoted} is zero. Type an amount above 0.</source>
        <translation>{text:quoted} er null. Skriv et beløp over 0.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a whole number. Type digits only, as in 12.</source>
        <translation>{text:quoted} er ikke et helt tall. Skriv bare sifre, som i 12.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a number. Type one like 12 or {example}.</source>
        <translation>{text:quoted} er ikke et tall. Skriv for eksempel 12 eller {example}.</translation>
    </message>
    <message>
        <source>{text:quoted} is too long. A number may have {most} digits.</source>
        <translation>{text:quoted} er for langt. Et tall kan ha høyst {most} sifre.</translation>
    </message>
    <message>
        <source>Choose the player who is all-in.</source>
        <translation>Velg spilleren som er all-in.</translation>
    </message>
    <message>
        <source>Player {player} has no chips. Choose another.</source>
        <translation>Spiller {player} har ingen sjetonger. Velg en annen.</translation>
    </message>
    <message>
        <source>{text:quoted} leaves nothing to call. Type less than {risk}.</source>
        <translation>Med {text:quoted} er det ingenting igjen å syne. Skriv mindre enn {risk}.</translation>
    </message>
    <message>
        <source>Do you mean {meant} %? Then type {meant}. As it stands, this is under 1 %.</source>
        <translation>Mener du {meant} %? Skriv da {meant}. Slik det står, er det under 1 %.</translation>
    </message>
    <message>
        <source>There is no player {text:quoted}. Choose another.</source>
        <translation>Det finnes ingen spiller {text:quoted}. Velg en annen.</translation>
    </message>
    <message>
        <source>Do you mean {meant}? Then type {digits}. Beside the other amounts, {read} seems too small.</source>
        <translation>Mener du {meant}? Skriv da {digits}. Sammenlignet med de andre beløpene virker {read} for lite.</translation>
    </message>
    <message>
        <source>These hands and cards allow no deal.</source>
        <translation>Ingen utdeling er mulig med disse hendene og kortene.</translation>
    </message>
    <message>
        <source>Counting every deal would take more than an hour. Choose simulation instead (method=simulate).</source>
        <translation>Det ville ta over en time å telle alle utdelinger. Velg simulering i stedet (method=simulate).</translation>
    </message>
    <message>
        <source>Opponent {seat}</source>
        <translation>Motstander {seat}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The board is complete, so no card is left to come.</source>
        <translation>Bordet er fullt, så det kommer ingen flere kort.</translation>
    </message>
    <message>
        <source>Ways to complete the board: C({unseen}, {to_come}) = {boards}</source>
        <translation>Måter å fullføre bordet på: C({unseen}, {to_come}) = {boards}</translation>
    </message>
    <message>
        <source>Deals counted: sets of hands × boards = {hands} × {boards} = {deals}</source>
        <translation>Utdelinger talt: sett av hender × bord = {hands} × {boards} = {deals}</translation>
    </message>
    <message>
        <source>{player}: {win} from wins + {from_ties} from shared pots = {equity:percent}</source>
        <translation>{player}: {win} fra seire + {from_ties} fra delte potter = {equity:percent}</translation>
    </message>
    <message>
        <source>{player}: ({wins} won + {from_ties} from {ties} shared) / {deals} = {equity:percent}</source>
        <translation>{player}: ({wins} fra seire + {from_ties} fra delte potter ({ties} stk.)) / {deals} = {equity:percent}</translation>
    </message>
    <message>
        <source>{pots:fraction}</source>
        <translation>{pots:fraction}</translation>
    </message>
    <message>
        <source>Independent random deals: {trials}, from seed {seed}</source>
        <translation>Uavhengige tilfeldige utdelinger: {trials}, fra startverdi {seed}</translation>
    </message>
    <message>
        <source>{player}: pots won / deals = {pots} / {trials}; standard error √({variance} / {trials}) = {error}</source>
        <translation>{player}: vunne potter / utdelinger = {pots} / {trials}; standardfeil √({variance} / {trials}) = {error}</translation>
    </message>
    <message>
        <source>{error:percent3}</source>
        <translation>{error:percent3}</translation>
    </message>
    <message>
        <source>An error of 0 only means that these deals all ended alike. More deals may find other endings.</source>
        <translation>En feil på 0 betyr bare at disse utdelingene endte likt. Flere utdelinger kan finne andre utfall.</translation>
    </message>
    <message>
        <source>Side pot {number}: {amount}, played for by: {players}</source>
        <translation>Sidepott {number}: {amount}, med disse spillerne: {players}</translation>
    </message>
    <message>
        <source>Main pot: {amount}, played for by everyone</source>
        <translation>Hovedpott: {amount}, med alle spillerne</translation>
    </message>
    <message>
        <source>Not called, and returned: {amount} ({player})</source>
        <translation>Ikke synt, går tilbake: {amount} ({player})</translation>
    </message>
    <message>
        <source>{player}, expected chips: {terms} = {expected:money}</source>
        <translation>{player}, forventede sjetonger: {terms} = {expected:money}</translation>
    </message>
    <message>
        <source>{amount} × {share}</source>
        <translation>{amount} × {share}</translation>
    </message>
    <message>
        <source>Every hand is played to the showdown, and no rake is taken.</source>
        <translation>Alle hender spilles til showdown, og det tas ingen rake.</translation>
    </message>
    <message>
        <source>All unseen cards are equally likely, and those who tie share evenly.</source>
        <translation>Alle usette kort er like sannsynlige, og like gode hender deler likt.</translation>
    </message>
    <message>
        <source>Each deal without a shared card counts in proportion to the product of its hands’ weights.</source>
        <translation>Hver utdeling der ingen har samme kort, teller i forhold til produktet av hendenes vekter.</translation>
    </message>
    <message>
        <source>Every deal that fits the ranges, with no card shared, is equally likely.</source>
        <translation>Alle utdelinger som passer med spillernes ranges, og der ingen har samme kort, er like sannsynlige.</translation>
    </message>
    <message>
        <source>The deck runs from sixes to aces, A-6-7-8-9 is a straight, and a flush beats a full house.</source>
        <translation>Kortstokken går fra sekser til ess, A-6-7-8-9 er straight, og flush slår hus.</translation>
    </message>
    <message>
        <source>Three of a kind beats a straight.</source>
        <translation>Tress slår straight.</translation>
    </message>
    <message>
        <source>A hand plays exactly two of its own cards and three from the board.</source>
        <translation>En hånd bruker nøyaktig to egne kort og tre fra bordet.</translation>
    </message>
    <message>
        <source>Half the pot goes to the best low of eight or better. Without one, the best high takes it all.</source>
        <translation>Halve potten går til beste lave hånd med åtte eller lavere. Har ingen en slik hånd, tar beste høye hånd alt.</translation>
    </message>
    <message>
        <source>Every hand’s cards are out of the deck for every pot.</source>
        <translation>Kortene i alle hender er ute av kortstokken for alle potter.</translation>
    </message>
    <message>
        <source>Only the main pot is simulated; side pots are counted exactly.</source>
        <translation>Bare hovedpotten simuleres; sidepotter telles eksakt.</translation>
    </message>
    <message>
        <source>About two runs in three come within one standard error of the exact figure.</source>
        <translation>Omtrent to av tre kjøringer havner innenfor én standardfeil fra det eksakte tallet.</translation>
    </message>
    <message>
        <source>{card:card} is not in the short deck, which runs from {lowest} to A. Type another card, or change game.</source>
        <translation>{card:card} finnes ikke i short deck, som går fra {lowest} til A. Skriv et annet kort, eller bytt spill.</translation>
    </message>
    <message>
        <source>Hold’em</source>
        <translation>Hold’em</translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation>Short deck</translation>
    </message>
    <message>
        <source>Short deck, trips beat a straight</source>
        <translation>Short deck, tress slår straight</translation>
    </message>
    <message>
        <source>Omaha</source>
        <translation>Omaha</translation>
    </message>
    <message>
        <source>Five-card Omaha</source>
        <translation>Omaha med fem kort</translation>
    </message>
    <message>
        <source>Omaha hi-lo</source>
        <translation>Omaha hi-lo</translation>
    </message>
    <message>
        <source>The action {text:quoted} could not be read.</source>
        <translation>Handlingen {text:quoted} kunne ikke leses.</translation>
    </message>
    <message>
        <source>The start of its file, which names the game, is missing.</source>
        <translation>Starten av filen, der spillet står, mangler.</translation>
    </message>
    <message>
        <source>Its money does not add up: the bets of seat {seat} differ from their total.</source>
        <translation>Pengene går ikke opp: innsatsene fra plass {seat} stemmer ikke med den oppgitte summen.</translation>
    </message>
    <message>
        <source>Its list of seats names a player twice, or more than ten.</source>
        <translation>Listen over plasser har samme spiller to ganger, eller flere enn ti.</translation>
    </message>
    <message>
        <source>It names a player who has no seat.</source>
        <translation>Hånden nevner en spiller som ikke har noen plass.</translation>
    </message>
    <message>
        <source>Its board has too many or too few cards.</source>
        <translation>Bordet har for mange eller for få kort.</translation>
    </message>
    <message>
        <source>It has no list of seats. Copy the whole hand, in English.</source>
        <translation>Listen over plasser mangler. Kopier hele hånden, på engelsk.</translation>
    </message>
    <message>
        <source>It has no actions. Copy the whole hand, in English.</source>
        <translation>Hånden har ingen handlinger. Kopier hele hånden, på engelsk.</translation>
    </message>
    <message>
        <source>Nobody wins its pot: the hand was cancelled, or is cut short.</source>
        <translation>Ingen vinner potten: hånden ble avbrutt, eller slutten mangler.</translation>
    </message>
    <message>
        <source>Its money does not add up: the pot is {pot}, but {won} was won and {rake} went in fees.</source>
        <translation>Pengene går ikke opp: potten er {pot}, men {won} ble vunnet og {rake} gikk til avgifter.</translation>
    </message>
    <message>
        <source>Its money does not add up: seat {seat} plays with chips that it does not have.</source>
        <translation>Pengene går ikke opp: plass {seat} spiller med sjetonger som ikke finnes.</translation>
    </message>
    <message>
        <source>It was played on two boards at once, which Oddsmith does not support.</source>
        <translation>Hånden ble spilt på to bord samtidig, og det regner ikke Oddsmith på.</translation>
    </message>
    <message>
        <source>Its cards cannot all have been dealt in the game “{game}”.</source>
        <translation>Ikke alle disse kortene kan ha blitt delt ut i spillet «{game}».</translation>
    </message>
    <message>
        <source>Its money does not add up: a raise lowers the bet.</source>
        <translation>Pengene går ikke opp: en høyning senker innsatsen.</translation>
    </message>
    <message>
        <source>{text:quoted} is not an amount.</source>
        <translation>{text:quoted} er ikke et beløp.</translation>
    </message>
    <message>
        <source>{text:quoted} could not be read as cards.</source>
        <translation>{text:quoted} kunne ikke leses som kort.</translation>
    </message>
    <message>
        <source>{game:quoted} is not a game that Oddsmith supports.</source>
        <translation>Oddsmith støtter ikke spillet {game:quoted}.</translation>
    </message>
    <message>
        <source>Preflop</source>
        <translation>Preflopp</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>Flopp</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turn</translation>
    </message>
    <message>
        <source>River</source>
        <translation>River</translation>
    </message>
    <message>
        <source>{own} against {others}. The ranges are model-made guesses: narrow them as you go.</source>
        <translation>{own} mot {others}. Alle ranges er gjettet av en KI-modell: snevre dem inn underveis.</translation>
    </message>
    <message>
        <source>{own} against {others}, on guessed ranges. The {call} to call is not priced, as there is a side pot.</source>
        <translation>{own} mot {others}, med gjettede ranges. Synen på {call} vurderes ikke, siden det er en sidepott.</translation>
    </message>
    <message>
        <source>{own} against {others}, on guessed ranges. The price is in chips: for prize money, see Tournament.</source>
        <translation>{own} mot {others}, med gjettede ranges. Prisen gjelder sjetonger: for premiepenger, se Turnering.</translation>
    </message>
    <message>
        <source>{street}: you fold</source>
        <translation>{street}: du kaster deg</translation>
    </message>
    <message>
        <source>{street}: you check</source>
        <translation>{street}: du sjekker</translation>
    </message>
    <message>
        <source>{street}: you call {amount}</source>
        <translation>{street}: du syner {amount}</translation>
    </message>
    <message>
        <source>{street}: you bet {amount}</source>
        <translation>{street}: du satser {amount}</translation>
    </message>
    <message>
        <source>{street}: you raise to {amount}</source>
        <translation>{street}: du høyner til {amount}</translation>
    </message>
    <message>
        <source>{street}: {position} folds</source>
        <translation>{street}: {position} kaster seg</translation>
    </message>
    <message>
        <source>{street}: {position} checks</source>
        <translation>{street}: {position} sjekker</translation>
    </message>
    <message>
        <source>{street}: {position} calls {amount}</source>
        <translation>{street}: {position} syner {amount}</translation>
    </message>
    <message>
        <source>{street}: {position} bets {amount}</source>
        <translation>{street}: {position} satser {amount}</translation>
    </message>
    <message>
        <source>{street}: {position} raises to {amount}</source>
        <translation>{street}: {position} høyner til {amount}</translation>
    </message>
    <message>
        <source>{own} against {others}, as shown.</source>
        <translation>{own} mot {others}, med de viste kortene.</translation>
    </message>
    <message>
        <source>All-in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Showdown</translation>
    </message>
    <message>
        <source>Luck = result − all-in expectation = {net:gain} − ({expected:gain}) = {luck:gain}</source>
        <translation>Flaks = resultat − all-in-forventning = {net:gain} − ({expected:gain}) = {luck:gain}</translation>
    </message>
    <message>
        <source>An all-in’s expectation = Σ (pot − its share of the rake) × equity − what you put in</source>
        <translation>Forventningen i en all-in = Σ (pott − dens del av raken) × equity − det du la inn</translation>
    </message>
    <message>
        <source>Tournament chips are not money, and are worth more at one stage than at another.</source>
        <translation>Turneringssjetonger er ikke penger, og har ulik verdi i ulike faser.</translation>
    </message>
    <message>
        <source>Only the cards dealt after an all-in count as luck here. The cards that you were dealt, and those that you ran into, are luck too, so neither figure measures skill.</source>
        <translation>Bare kortene som kom etter en all-in, regnes som flaks her. Kortene du fikk, og dem du møtte, er også flaks, så ingen av tallene måler ferdighet.</translation>
    </message>
    <message>
        <source>An all-in is judged if all betting ended with it, before the river, and every hand was shown. Other hands count at their result.</source>
        <translation>En all-in vurderes hvis all satsing sluttet med den, før river, og alle hender ble vist. For andre hender gjelder det faktiske resultatet.</translation>
    </message>
    <message>
        <source>A history does not say how short-deck hands rank. They are taken as “{game}”.</source>
        <translation>En håndhistorikk sier ikke hvordan hendene rangeres i short deck. Her regnes de som «{game}».</translation>
    </message>
    <message>
        <source>{header:quoted} is from a site that Oddsmith does not know. It reads {sites}.</source>
        <translation>{header:quoted} kommer fra et nettsted som Oddsmith ikke kjenner. Programmet leser {sites}.</translation>
    </message>
    <message>
        <source>{file:quoted} is not text in a known encoding.</source>
        <translation>{file:quoted} er ikke tekst med kjent tegnkoding.</translation>
    </message>
    <message>
        <source>{file:quoted} is too large. A hand history may be at most {most} MB, once unpacked.</source>
        <translation>{file:quoted} er for stor. En håndhistorikk kan være høyst {most} MB utpakket.</translation>
    </message>
    <message>
        <source>That is too much at once. Open at most {files} files and {most} MB, once unpacked.</source>
        <translation>Det er for mye på én gang. Åpne høyst {files} filer og {most} MB utpakket.</translation>
    </message>
    <message>
        <source>{file:quoted} holds no hand history from a known site: {sites}.</source>
        <translation>{file:quoted} inneholder ingen håndhistorikk fra et kjent nettsted: {sites}.</translation>
    </message>
    <message>
        <source>{file:quoted} is damaged, locked or packed in an unusual way. Unpack it, and open its files.</source>
        <translation>{file:quoted} er skadet, låst eller pakket på en uvanlig måte. Pakk den ut, og åpne filene.</translation>
    </message>
    <message>
        <source>The text holds no hand history from a known site: {sites}. Copy a hand from its first line.</source>
        <translation>Teksten inneholder ingen håndhistorikk fra et kjent nettsted: {sites}. Kopier hånden fra første linje.</translation>
    </message>
    <message>
        <source>Pasted hands may be at most 1 MB. Save them as a file, and open that.</source>
        <translation>Innlimte hender kan være høyst 1 MB. Lagre dem som en fil, og åpne den.</translation>
    </message>
    <message>
        <source>Paste a hand history, or open files, a folder or a zip.</source>
        <translation>Lim inn en håndhistorikk, eller åpne filer, en mappe eller en zip-fil.</translation>
    </message>
    <message>
        <source>At most {most} hands can be open at once.</source>
        <translation>Høyst {most} hender kan være åpne samtidig.</translation>
    </message>
    <message>
        <source>Hands that repeat another, and count once: {count}.</source>
        <translation>Hender som er duplikater og bare telles én gang: {count}.</translation>
    </message>
    <message>
        <source>No hand could be read. The first is on line {row}. {cause}</source>
        <translation>Ingen hånd kunne leses. Den første står på linje {row}. {cause}</translation>
    </message>
    <message>
        <source>The hand could not be read. {cause}</source>
        <translation>Hånden kunne ikke leses. {cause}</translation>
    </message>
    <message>
        <source>The stakes {text:quoted} could not be read.</source>
        <translation>Nivået {text:quoted} kunne ikke leses.</translation>
    </message>
    <message>
        <source>A tournament may have at most {most} stacks. This one has {count}.</source>
        <translation>En turnering kan ha høyst {most} stacker. Denne har {count}.</translation>
    </message>
    <message>
        <source>Type the chips of player {row}.</source>
        <translation>Skriv inn sjetongene til spiller {row}.</translation>
    </message>
    <message>
        <source>Nobody has any chips. Type a stack above 0.</source>
        <translation>Ingen har sjetonger. Skriv inn en stack over 0.</translation>
    </message>
    <message>
        <source>At most {most} can be left to play for. More would come out of the prize that all are sure of.</source>
        <translation>Høyst {most} kan holdes igjen til å spille om. Mer ville gått av premien som alle er sikret.</translation>
    </message>
    <message>
        <source>Type the prize for place {row}.</source>
        <translation>Skriv inn premien for {row}. plass.</translation>
    </message>
    <message>
        <source>Type all the prizes as amounts, or all in per cent.</source>
        <translation>Skriv alle premiene som beløp, eller alle i prosent.</translation>
    </message>
    <message>
        <source>The prizes add up to {total} %, over 100 %.</source>
        <translation>Premiene blir til sammen {total} %, altså over 100 %.</translation>
    </message>
    <message>
        <source>First place: {own}/{chips} = {chance:percent}</source>
        <translation>Førsteplass: {own}/{chips} = {chance:percent}</translation>
    </message>
    <message>
        <source>{rival}/{chips} × {own}/{left}</source>
        <translation>{rival}/{chips} × {own}/{left}</translation>
    </message>
    <message>
        <source>Second place, after each possible winner: {terms} = {chance:percent}</source>
        <translation>Andreplass, etter hver mulige vinner: {terms} = {chance:percent}</translation>
    </message>
    <message>
        <source>Each later place goes likewise, by the chips of those who are left.</source>
        <translation>Hver senere plass regnes på samme måte, med sjetongene til dem som er igjen.</translation>
    </message>
    <message>
        <source>Prize equity: {terms} = {value:money}</source>
        <translation>ICM-verdi: {terms} = {value:money}</translation>
    </message>
    <message>
        <source>Chip chop: {sure} + {own}/{chips} × ({pool} − {players} × {sure}) = {chop:money}</source>
        <translation>Chip chop: {sure} + {own}/{chips} × ({pool} − {players} × {sure}) = {chop:money}</translation>
    </message>
    <message>
        <source>Chip chop: {own}/{chips} × {pool} = {chop:money}</source>
        <translation>Chip chop: {own}/{chips} × {pool} = {chop:money}</translation>
    </message>
    <message>
        <source>Equity needed = (fold − lose) / (win − lose)</source>
        <translation>Nødvendig equity = (fold − tap) / (seier − tap)</translation>
    </message>
    <message>
        <source>In chips: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</source>
        <translation>I sjetonger: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</translation>
    </message>
    <message>
        <source>In prize money: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</source>
        <translation>I premiepenger: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</translation>
    </message>
    <message>
        <source>Value of calling: {equity} × {win} + {rest} × {lose} − {fold} = {gain:gain}</source>
        <translation>Verdien av å syne: {equity} × {win} + {rest} × {lose} − {fold} = {gain:gain}</translation>
    </message>
    <message>
        <source>The Independent Chip Model looks at chips only. It ignores skill, position and the blinds to come, and its values are long-run averages.</source>
        <translation>Independent Chip Model ser bare på sjetongene. Modellen ser bort fra ferdigheter, posisjon og kommende blinds, og verdiene er snitt på lang sikt.</translation>
    </message>
    <message>
        <source>Prizes past the number of players count as already paid.</source>
        <translation>Premier utover antall spillere regnes som allerede utbetalt.</translation>
    </message>
    <message>
        <source>Players without chips share the last places.</source>
        <translation>Spillere uten sjetonger deler de siste plassene.</translation>
    </message>
    <message>
        <source>Each amount is rounded, so the prize equities add up to {shown:money} rather than {whole:money}.</source>
        <translation>Hvert beløp er avrundet, så ICM-verdiene blir til sammen {shown:money} i stedet for {whole:money}.</translation>
    </message>
    <message>
        <source>{chance:percent}</source>
        <translation>{chance:percent}</translation>
    </message>
    <message>
        <source>{chance} × {prize}</source>
        <translation>{chance} × {prize}</translation>
    </message>
    <message>
        <source>This range is {count} characters long. An Omaha range can have at most {most}.</source>
        <translation>Rangen er {count} tegn lang. En Omaha-range kan ha høyst {most}.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} of a hand’s {size} cards. Add the rest, or a * for each unknown one.</source>
        <translation>{text:quoted} er {count} av håndens {size} kort. Legg til resten, eller * for hvert ukjent kort.</translation>
    </message>
    <message>
        <source>{text:quoted} could be one hand or two. Remove the space, or put a comma there.</source>
        <translation>{text:quoted} kan være én hånd eller to. Fjern mellomrommet, eller sett et komma der.</translation>
    </message>
    <message>
        <source>An Omaha range can have at most {most} percentages. Join some, as in 5%-10%.</source>
        <translation>En range i Omaha kan ha høyst {most} prosenttall. Slå sammen noen, som i 5%-10%.</translation>
    </message>
    <message>
        <source>Brackets can be at most {most} deep. Remove some.</source>
        <translation>Parenteser kan ha høyst {most} nivåer. Fjern noen.</translation>
    </message>
    <message>
        <source>{text:quoted} is unfinished. Add what should follow, or close the bracket.</source>
        <translation>{text:quoted} er ikke ferdig. Legg til fortsettelsen, eller lukk parentesen.</translation>
    </message>
    <message>
        <source>{text:quoted} cannot stand here. Put a comma (or), a colon (and) or a ! (not) between two ranges, and use brackets in pairs.</source>
        <translation>{text:quoted} kan ikke stå her. Sett komma (eller), kolon (og) eller ! (ikke) mellom to ranges, og bruk parenteser parvis.</translation>
    </message>
    <message>
        <source>{text:quoted} means different things in different programs. Use $ds, $ss or $np, or a pattern.</source>
        <translation>{text:quoted} betyr ulike ting i ulike programmer. Bruk $ds, $ss eller $np, eller et mønster.</translation>
    </message>
    <message>
        <source>{text:quoted} is not an Omaha hand or range. Type one like AsAhKsKh, AAxx, JT98ds, TT+ or 10%.</source>
        <translation>{text:quoted} er ikke en hånd eller range i Omaha. Skriv for eksempel AsAhKsKh, AAxx, JT98ds, TT+ eller 10%.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards, but a hand has {size} in this game. Remove some, or change game.</source>
        <translation>{text:quoted} er {count} kort, men en hånd har {size} i dette spillet. Fjern noen, eller bytt spill.</translation>
    </message>
    <message>
        <source>This range comes to more than {most} patterns, with its spans and lists written out. Shorten it.</source>
        <translation>Rangen blir mer enn {most} mønstre når intervallene og listene skrives ut. Kort den ned.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a span. Give two ends whose ranks move together, as in KK-TT, AKQJ-T987 or AA9-AA5.</source>
        <translation>{text:quoted} er ikke et intervall. Oppgi to ender der verdiene følger hverandre, som KK-TT, AKQJ-T987 eller AA9-AA5.</translation>
    </message>
    <message>
        <source>any cards</source>
        <translation>vilkårlige kort</translation>
    </message>
    <message>
        <source>two cards in each of two suits</source>
        <translation>to kort i hver av to farger</translation>
    </message>
    <message>
        <source>two cards in one suit and one in each of two others</source>
        <translation>to kort i én farge og ett i hver av to andre</translation>
    </message>
    <message>
        <source>all four suits</source>
        <translation>alle fire fargene</translation>
    </message>
    <message>
        <source>two cards of one suit</source>
        <translation>to kort i samme farge</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>et par</translation>
    </message>
    <message>
        <source>three of one rank</source>
        <translation>tre kort med samme verdi</translation>
    </message>
    <message>
        <source>two different pairs</source>
        <translation>to ulike par</translation>
    </message>
    <message>
        <source>a pair and two other ranks</source>
        <translation>et par og to andre verdier</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} eller {other}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} og {other}</translation>
    </message>
    <message>
        <source>{one}, but not {other}</source>
        <translation>{one}, men ikke {other}</translation>
    </message>
    <message>
        <source>In {text:quoted} the s is a spade. For any one suit, write it like AxKx or JT98ds.</source>
        <translation>I {text:quoted} betyr s spar. For samme farge, uansett hvilken, skriver du som AxKx eller JT98ds.</translation>
    </message>
    <message>
        <source>Omaha ranges have no weights, so {text:quoted} asks for two more cards.</source>
        <translation>En Omaha-range har ingen vekter, så {text:quoted} krever to kort til.</translation>
    </message>
    <message>
        <source>{text:quoted} is read as hands with {cards}.</source>
        <translation>{text:quoted} leses som hender med {cards}.</translation>
    </message>
    <message>
        <source>a place from {start} to {end} down the order</source>
        <translation>en plass fra {start} til {end} ned i rangeringen</translation>
    </message>
    <message>
        <source>a place in the best {end}</source>
        <translation>en plass blant de beste {end}</translation>
    </message>
    <message>
        <source>{share} %</source>
        <translation>{share} %</translation>
    </message>
    <message>
        <source>({phrase})</source>
        <translation>({phrase})</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>{count} til</translation>
    </message>
    <message>
        <source>{cards}</source>
        <translation>{cards}</translation>
    </message>
    <message>
        <source>a {suit} of rank {rank}</source>
        <translation>en {suit} med verdien {rank}</translation>
    </message>
    <message>
        <source>a card of rank {rank}</source>
        <translation>et kort med verdien {rank}</translation>
    </message>
    <message>
        <source>any {suit}</source>
        <translation>valgfri {suit}</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>et kort</translation>
    </message>
    <message>
        <source>{card} in suit {suit}</source>
        <translation>{card} i fargen {suit}</translation>
    </message>
    <message>
        <source>This mixes a count of outs with cards. Leave out {text:quoted}, or choose one of the two ways.</source>
        <translation>Dette blander antall outs med kort. Utelat {text:quoted}, eller velg én av de to måtene.</translation>
    </message>
    <message>
        <source>Type how many outs you have.</source>
        <translation>Skriv inn hvor mange outs du har.</translation>
    </message>
    <message>
        <source>There cannot be {outs} outs among {unseen} unseen cards. Type fewer.</source>
        <translation>Det kan ikke være {outs} outs blant {unseen} usette kort. Skriv færre.</translation>
    </message>
    <message>
        <source>{cards:cards} is {count} cards, and a hand has two. Remove some.</source>
        <translation>{cards:cards} er {count} kort, og en hånd har to. Fjern noen.</translation>
    </message>
    <message>
        <source>On the river there are no outs. Use Send to Equity, which weighs a call on any street.</source>
        <translation>På river finnes det ingen outs. Velg Send til Equity, som vurderer en syn i alle runder.</translation>
    </message>
    <message>
        <source>Pick or type your two cards.</source>
        <translation>Velg eller skriv inn de to kortene dine.</translation>
    </message>
    <message>
        <source>Pick or type a board of three or four cards. For a call before the flop, use Send to Equity.</source>
        <translation>Velg eller skriv et bord med tre eller fire kort. Skal du syne før floppen, velger du Send til Equity.</translation>
    </message>
    <message>
        <source>Pick or type a board of three or four cards.</source>
        <translation>Velg eller skriv inn et bord med tre eller fire kort.</translation>
    </message>
    <message>
        <source>A board of {count} cards is not {street:quoted}. Leave the street out.</source>
        <translation>Et bord med {count} kort er ikke {street:quoted}. Utelat runden.</translation>
    </message>
    <message>
        <source>{card:card} is already seen, so it cannot be an out. Remove it here.</source>
        <translation>{card:card} er allerede sett og kan ikke være en out. Fjern kortet her.</translation>
    </message>
    <message>
        <source>{card:card} is both added and struck out. Remove one of them.</source>
        <translation>{card:card} er både lagt til og strøket. Fjern det ene.</translation>
    </message>
    <message>
        <source>A pot of {pot:quoted} leaves nothing to play for. Type the pot with the bet that you face in it.</source>
        <translation>Med en pott på {pot:quoted} er det ingenting å spille om. Skriv inn potten medregnet innsatsen du møter.</translation>
    </message>
    <message>
        <source>With {seen} other cards seen, too few are left to deal. The most is {most}.</source>
        <translation>Med {seen} andre kort sett er det for få igjen å dele ut. Grensen er {most}.</translation>
    </message>
    <message>
        <source>{outs}</source>
        <translation>{outs}</translation>
    </message>
    <message>
        <source>{terms} = {outs}</source>
        <translation>{terms} = {outs}</translation>
    </message>
    <message>
        <source>Equity = Σ P(next card) × your equity after it = {equity:percent}</source>
        <translation>Equity = Σ P(neste kort) × din equity etter det kortet = {equity:percent}</translation>
    </message>
    <message>
        <source>The same sum over only the turn cards that leave you 50 % or more = {chance:percent}</source>
        <translation>Samme sum over bare de turnkortene som gir deg minst 50 % = {chance:percent}</translation>
    </message>
    <message>
        <source>Break-even: {call} / ({pot} + {call}) = {share:percent}</source>
        <translation>Nullpunkt: {call} / ({pot} + {call}) = {share:percent}</translation>
    </message>
    <message>
        <source>Facing {bet} on every turn: Σ P(turn card) × max(0, equity after it × {pot} − {bet}) − {call} = {value:gain}</source>
        <translation>Mot {bet} på hver turn: Σ P(turnkort) × maks(0; equity etter det × {pot} − {bet}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>All unseen cards are equally likely. Nothing is read from how the opponent plays.</source>
        <translation>Alle usette kort er like sannsynlige. Ingenting leses ut av hvordan motstanderen spiller.</translation>
    </message>
    <message>
        <source>The opponent’s hands count by their weights, and a card that they often hold comes less often.</source>
        <translation>Motstanderens hender teller etter vekten sin, og et kort som motstanderen ofte har, kommer sjeldnere.</translation>
    </message>
    <message>
        <source>There is no rake, and nobody else is in the pot.</source>
        <translation>Det trekkes ingen rake, og ingen andre er med i potten.</translation>
    </message>
    <message>
        <source>{draw}: {cards:cards}</source>
        <translation>{draw}: {cards:cards}</translation>
    </message>
    <message>
        <source>In more than one draw, and counted once: {cards:cards}</source>
        <translation>Med i flere trekk, men talt én gang: {cards:cards}</translation>
    </message>
    <message>
        <source>Added: {cards:cards}</source>
        <translation>Lagt til: {cards:cards}</translation>
    </message>
    <message>
        <source>Struck out: {cards:cards}</source>
        <translation>Strøket: {cards:cards}</translation>
    </message>
    <message>
        <source>Outs: {sum}</source>
        <translation>Outs: {sum}</translation>
    </message>
    <message>
        <source>Next card: {outs}/{unseen} = {chance:percent}</source>
        <translation>Neste kort: {outs}/{unseen} = {chance:percent}</translation>
    </message>
    <message>
        <source>By the river: 1 − ({blanks}/{unseen}) × ({fewer}/{then}) = {chance:fraction} = {chance:percent}</source>
        <translation>Innen river: 1 − ({blanks}/{unseen}) × ({fewer}/{then}) = {chance:fraction} = {chance:percent}</translation>
    </message>
    <message>
        <source>Rule of 2: {outs} × 2 % = {rule:percent0}</source>
        <translation>2-regelen: {outs} × 2 % = {rule:percent0}</translation>
    </message>
    <message>
        <source>Rule of 2 and 4: {outs} × 2 % = {one:percent0} for one card, {outs} × 4 % = {two:percent0} for two</source>
        <translation>2- og 4-regelen: {outs} × 2 % = {one:percent0} for ett kort, {outs} × 4 % = {two:percent0} for to</translation>
    </message>
    <message>
        <source>Doubling counts twice the deals where both cards hit: ({outs}/{unseen}) × ({fewer}/{then}) = {both:percent}</source>
        <translation>Doblingen dobbeltteller utdelingene der begge kortene treffer: ({outs}/{unseen}) × ({fewer}/{then}) = {both:percent}</translation>
    </message>
    <message>
        <source>Value of calling: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Verdien av å syne: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Paying for one card: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Hvis du betaler for ett kort: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Seeing both cards: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Hvis du får se begge kortene: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>To win later: {call} ÷ ({chance}) − ({pot} + {call}) = {implied:money}</source>
        <translation>Må vinnes senere: {call} / ({chance}) − ({pot} + {call}) = {implied:money}</translation>
    </message>
    <message>
        <source>Copy one whole hand from your poker site’s history, and paste that.</source>
        <translation>Kopier én hel hånd fra pokersidens håndhistorikk, og lim den inn.</translation>
    </message>
    <message>
        <source>Push or fold is for Hold’em, and this hand is of another game.</source>
        <translation>Push eller fold gjelder Hold’em, og denne hånden er fra et annet spill.</translation>
    </message>
    <message>
        <source>This hand has {count} players, and the most is {most}.</source>
        <translation>Hånden har {count} spillere, og det kan være høyst {most}.</translation>
    </message>
    <message>
        <source>A table seats at most {most} players. Put the rest under other tables.</source>
        <translation>Et bord har plass til høyst {most} spillere. Skriv resten under Andre bord.</translation>
    </message>
    <message>
        <source>The small blind is greater than the big blind of {big}. Type both blinds.</source>
        <translation>Small blind er større enn big blind på {big}. Skriv begge blindene.</translation>
    </message>
    <message>
        <source>Some stacks are in big blinds and some in chips, so type the big blind.</source>
        <translation>Noen stacker er oppgitt i big blinds og andre i sjetonger, så skriv big blind.</translation>
    </message>
    <message>
        <source>Other tables count only when there are prizes. Type the prizes, or remove these stacks.</source>
        <translation>Andre bord teller bare når det er premier. Skriv premiene, eller fjern disse stackene.</translation>
    </message>
    <message>
        <source>Every place that is left pays the same, so nothing is at stake. Change the prizes.</source>
        <translation>Alle plassene som gjenstår, gir like mye, så ingenting står på spill. Endre premiene.</translation>
    </message>
    <message>
        <source>The blinds and antes put more than three players all-in. Check them against the stacks.</source>
        <translation>Flere enn tre spillere blir all-in allerede når blinds og ante legges. Sammenlign stackene med dem.</translation>
    </message>
    <message>
        <source>This stack is over a billion times the smallest stack or the big blind. Check it.</source>
        <translation>Denne stacken er over en milliard ganger den minste stacken eller big blind. Kontroller den.</translation>
    </message>
    <message>
        <source>Type an amount above 0.</source>
        <translation>Skriv et beløp over 0.</translation>
    </message>
    <message>
        <source>This bounty has no player. Remove it.</source>
        <translation>Denne bountyen hører ikke til noen spiller. Fjern den.</translation>
    </message>
    <message>
        <source>A bounty is money, so it needs the prizes in money too. Type them, or remove the bounties.</source>
        <translation>En bounty er penger, så premiene må også oppgis i penger. Skriv dem, eller fjern bountyene.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a spot at this table. Name those all-in and then the player, as in 1&gt;2.</source>
        <translation>{text:quoted} er ikke en situasjon ved dette bordet. Oppgi dem som er all-in og så spilleren, som i 1&gt;2.</translation>
    </message>
    <message>
        <source>Type a range after the spot, as in 1&gt;2 TT+,AK.</source>
        <translation>Skriv en range etter situasjonen, som i 1&gt;2 TT+,AK.</translation>
    </message>
    <message>
        <source>With these stacks, nobody has a choice in this spot. Unlock it.</source>
        <translation>Med disse stackene har ingen noe valg i denne situasjonen. Lås den opp.</translation>
    </message>
    <message>
        <source>There are more locks than this table has spots.</source>
        <translation>Det er flere låser enn situasjoner ved dette bordet.</translation>
    </message>
    <message>
        <source>The spot {spot} is locked twice. Keep one range.</source>
        <translation>Situasjonen {spot} er låst to ganger. Behold én range.</translation>
    </message>
    <message>
        <source>Type one hand, such as A5s, 99 or KhQd.</source>
        <translation>Skriv én hånd, for eksempel A5s, 99 eller KhQd.</translation>
    </message>
    <message>
        <source>Suited or not? Type {suited} or {offsuit}.</source>
        <translation>I samme farge eller ikke? Skriv {suited} eller {offsuit}.</translation>
    </message>
    <message>
        <source>{hand}, counted from before the blinds: all-in {going_in:gain}, fold {folding:gain}, so all-in − fold ≈ {gain:gain}</source>
        <translation>{hand}, regnet før blindene legges: all-in {going_in:gain}, fold {folding:gain}, altså all-in − fold ≈ {gain:gain}</translation>
    </message>
    <message>
        <source>One big blind is worth about {worth:number2} in prizes, on average.</source>
        <translation>Én big blind er i snitt verdt omtrent {worth:number2} i premier.</translation>
    </message>
    <message>
        <source>After {rounds} rounds of regret matching, no player gains over {most:number5} big blinds a hand by changing their unlocked ranges.</source>
        <translation>Etter {rounds} runder med regret matching tjener ingen spiller over {most:number5} big blinds per hånd på å endre sine ulåste ranges.</translation>
    </message>
    <message>
        <source>Everyone goes all-in or folds. Limps, small raises and later hands are left out.</source>
        <translation>Alle går all-in eller kaster seg. Limper, små høyninger og senere hender er ikke med.</translation>
    </message>
    <message>
        <source>The cards of those who fold are ignored. A hand’s share of a three-way pot comes from a simulated table, and may be off by about {error:number1} percentage points.</source>
        <translation>Modellen ser bort fra kortene til dem som kaster seg. En hånds andel av en treveispott kommer fra en simulert tabell og kan avvike med omtrent {error:number1} prosentpoeng.</translation>
    </message>
    <message>
        <source>At most three players go all-in, and those behind them fold.</source>
        <translation>Høyst tre spillere går all-in, og de som sitter etter, kaster seg.</translation>
    </message>
    <message>
        <source>Chips are turned into prize money by ICM, which assumes that all players are equally skilled.</source>
        <translation>Sjetonger regnes om til premiepenger med ICM, som antar at alle spillerne er like gode.</translation>
    </message>
    <message>
        <source>Other equilibria may exist, and another player’s mistake can cost you too.</source>
        <translation>Det kan finnes andre likevekter, og en annen spillers feil kan koste deg også.</translation>
    </message>
    <message>
        <source>The bounties that are left after this hand are shared by chips. They do not grow.</source>
        <translation>Bountyene som er igjen etter hånden, fordeles etter sjetonger. De vokser ikke.</translation>
    </message>
    <message>
        <source>Each player at another table is taken to carry this table’s median bounty, {bounty:money}.</source>
        <translation>Hver spiller ved et annet bord antas å ha dette bordets medianbounty, {bounty:money}.</translation>
    </message>
    <message>
        <source>Where a locked range holds only some suits of a hand, all its suits share that weight.</source>
        <translation>Hvis en låst range bare har noen farger av en hånd, deler alle håndens farger på den vekten.</translation>
    </message>
    <message>
        <source>{pairs} paired + {suited} suited + {offsuit} offsuit = {combos} combos</source>
        <translation>Komboer: {pairs} par + {suited} suited + {offsuit} offsuit = {combos}</translation>
    </message>
    <message>
        <source>A combo is two particular cards. It counts by its weight, and not at all if one of them is seen.</source>
        <translation>En kombo er to bestemte kort. Den teller med vekten sin, og ikke i det hele tatt hvis ett av kortene er sett.</translation>
    </message>
    <message>
        <source>{fitting} hands that fit − {blocked} that hold a seen card = {combos} combos</source>
        <translation>Komboer: {fitting} som passer − {blocked} med et kjent kort = {combos}</translation>
    </message>
    <message>
        <source>A combo is {size} particular cards. A pattern with fewer cards means at least those.</source>
        <translation>En kombo er {size} bestemte kort. Et mønster med færre kort betyr minst de kortene.</translation>
    </message>
    <message>
        <source>Type a range, as in TT+,AQs+, or paint one on the grid.</source>
        <translation>Skriv inn en range, som TT+,AQs+, eller mal en i rutenettet.</translation>
    </message>
    <message>
        <source>Type a range, as in AAxx or JT98ds.</source>
        <translation>Skriv en range, for eksempel AAxx eller JT98ds.</translation>
    </message>
    <message>
        <source>{text:quoted} is not in the short deck, which runs from {lowest} to A. Remove it, or change game.</source>
        <translation>{text:quoted} finnes ikke i short deck, som går fra {lowest} til A. Fjern det, eller bytt spill.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a hand or a range. Type one like AsKh, AKs, 77+, A5s-A2s, 10% or random.</source>
        <translation>{text:quoted} er verken en hånd eller en range. Skriv for eksempel AsKh, AKs, 77+, A5s-A2s, 10% eller random.</translation>
    </message>
    <message>
        <source>{text:quoted} is more than all hands. Type a share up to 100%.</source>
        <translation>{text:quoted} er mer enn alle hender. Skriv en andel opptil 100%.</translation>
    </message>
    <message>
        <source>{text:quoted} works in Hold’em only. In this game, name the hands, as in TT+,AQs+.</source>
        <translation>{text:quoted} virker bare i Hold’em. I dette spillet må du oppgi hendene, som i TT+,AQs+.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a run. Its ends must be of one kind and share their top card or their gap, as in 99-22, A5s-A2s or J9s-75s.</source>
        <translation>{text:quoted} er ikke en serie. Endene må være av samme type og ha samme toppkort eller samme avstand, som i 99-22, A5s-A2s eller J9s-75s.</translation>
    </message>
    <message>
        <source>{text:quoted} is a pair, which cannot be suited. Type it like 99.</source>
        <translation>{text:quoted} er et par, og kan ikke være suited. Skriv for eksempel 99.</translation>
    </message>
    <message>
        <source>{text:quoted} has a weight over 100%. Type one from 0% to 100%.</source>
        <translation>{text:quoted} har en vekt over 100%. Skriv en vekt fra 0% til 100%.</translation>
    </message>
    <message>
        <source>This is for two-card hands. Choose Hold’em or short deck.</source>
        <translation>Dette gjelder hender med to kort. Velg Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>{entry} is read as {share:percent}, since other weights here are over 1.</source>
        <translation>{entry} leses som {share:percent}, siden andre vekter her er over 1.</translation>
    </message>
    <message>
        <source>{entry} is read as {hands}.</source>
        <translation>{entry} leses som {hands}.</translation>
    </message>
    <message>
        <source>Type a hand or a range, as in AsKh or TT+,AQs+.</source>
        <translation>Skriv inn en hånd eller en range, som AsKh eller TT+,AQs+.</translation>
    </message>
    <message>
        <source>This text holds several ranges in braces. Paste one at a time.</source>
        <translation>Teksten inneholder flere ranges i klammer. Lim inn én om gangen.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a hand with a weight. Type one like AQs:0.5.</source>
        <translation>{text:quoted} er ikke en hånd med vekt. Skriv for eksempel AQs:0.5.</translation>
    </message>
    <message>
        <source>{card:card} is one card. Add the hand’s second card.</source>
        <translation>{card:card} er bare ett kort. Legg til det andre kortet i hånden.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards, and a hand in this game has 2. Write several hands like AsKh,QdQc.</source>
        <translation>{text:quoted} er {count} kort, og en hånd i dette spillet har 2. Skriv flere hender slik: AsKh,QdQc.</translation>
    </message>
    <message>
        <source>In {text:quoted} the comma could be a decimal mark or could start another hand. Use a point for decimals, or put a space after the comma.</source>
        <translation>I {text:quoted} kan kommaet være et desimaltegn eller starten på en ny hånd. Bruk punktum som desimaltegn, eller sett mellomrom etter kommaet.</translation>
    </message>
    <message>
        <source>In {text:quoted} the ! needs hands on both sides, as in TT+!AA.</source>
        <translation>I {text:quoted} må ! ha hender på begge sider, som i TT+!AA.</translation>
    </message>
    <message>
        <source>{text:quoted} cannot have a weight of its own here. Remove the weight, or write the hand apart.</source>
        <translation>{text:quoted} kan ikke ha egen vekt her. Fjern vekten, eller skriv hånden for seg.</translation>
    </message>
    <message>
        <source>{text:quoted} lacks its other half. Write it like [50]JTs,KJo[/50].</source>
        <translation>{text:quoted} mangler den andre halvdelen. Skriv det slik: [50]JTs,KJo[/50].</translation>
    </message>
    <message>
        <source>There can be at most 10 players: you and {most} opponents, not {count}.</source>
        <translation>Det kan være høyst 10 spillere: du og {most} motstandere, ikke {count}.</translation>
    </message>
    <message>
        <source>At most {most} Omaha players can have a range. Give the others cards, or “random”.</source>
        <translation>Høyst {most} spillere kan ha en range i Omaha. Gi de andre kort, eller «random».</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards. A board has at most five.</source>
        <translation>{text:quoted} er {count} kort. Et bord har høyst fem.</translation>
    </message>
    <message>
        <source>{text:quoted} looks like Omaha. Choose that game, or type a hand of two cards.</source>
        <translation>{text:quoted} ser ut som Omaha. Velg det spillet, eller skriv en hånd med to kort.</translation>
    </message>
    <message>
        <source>{text:quoted} is one card, and a hand has two. Add the other.</source>
        <translation>{text:quoted} er ett kort, og en hånd har to. Legg til det andre.</translation>
    </message>
    <message>
        <source>Pick or type your {size} cards, or type a range such as AAxx.</source>
        <translation>Velg eller skriv inn de {size} kortene dine, eller skriv en range som AAxx.</translation>
    </message>
    <message>
        <source>Pick or type the cards of opponent {seat}, or type a range such as AAxx or “random”.</source>
        <translation>Velg eller skriv inn kortene til motstander {seat}, eller skriv en range som AAxx eller «random».</translation>
    </message>
    <message>
        <source>Pick or type your hand, or type a range.</source>
        <translation>Velg eller skriv inn hånden din, eller skriv en range.</translation>
    </message>
    <message>
        <source>Pick or type a hand for opponent {seat}, or type a range such as “random”.</source>
        <translation>Velg eller skriv inn en hånd for motstander {seat}, eller skriv en range, for eksempel «random».</translation>
    </message>
    <message>
        <source>The hands, a full board and the dead cards take {needed} cards, but the deck has {deck}. Remove a player or some dead cards.</source>
        <translation>Hendene, et fullt bord og de døde kortene krever {needed} kort, men kortstokken har {deck}. Fjern en spiller eller noen døde kort.</translation>
    </message>
    <message>
        <source>No deal is possible: this range and those before it need more of some cards than there are. Widen a range, or remove a player.</source>
        <translation>Ingen utdeling er mulig: denne rangen og de foran trenger flere av noen kort enn det finnes. Utvid en range, eller fjern en spiller.</translation>
    </message>
    <message>
        <source>No deal can be found: this range and those before it need the same cards. Widen a range, or remove a player.</source>
        <translation>Finner ingen mulig utdeling: denne rangen og de foran trenger de samme kortene. Utvid en range, eller fjern en spiller.</translation>
    </message>
    <message>
        <source>Every hand in this range needs a card that is already out ({cards:cards}). Widen the range.</source>
        <translation>Alle hender i denne rangen trenger et kort som allerede er ute ({cards:cards}). Utvid rangen.</translation>
    </message>
    <message>
        <source>This range holds no hands. Add some.</source>
        <translation>Denne rangen har ingen hender. Legg til noen.</translation>
    </message>
    <message>
        <source>The value of a bet is found against one opponent, in Hold’em or short deck.</source>
        <translation>Verdien av en innsats regnes mot én motstander, i Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>Do you mean {meant:percent0}? Type how often the opponent folds in per cent.</source>
        <translation>Mener du {meant:percent0}? Skriv i prosent hvor ofte motstanderen kaster seg.</translation>
    </message>
    <message>
        <source>Names such as top-pair need a flop. Type a percentage, or the hands that fold.</source>
        <translation>Navn som top-pair krever en flopp. Skriv et prosenttall, eller hendene som kaster seg.</translation>
    </message>
    <message>
        <source>Folds that a pure bluff needs: {bet} / ({pot} + {bet}) = {share:percent}</source>
        <translation>Så ofte må en ren bløff lykkes: {bet} / ({pot} + {bet}) = {share:percent}</translation>
    </message>
    <message>
        <source>Folds: {entries} fits no hand of the opponent’s.</source>
        <translation>Kaster seg: {entries} passer ikke til noen av motstanderens hender.</translation>
    </message>
    <message>
        <source>Betting: {folds} × {pot} + (1 − {folds}) × ({equity} × ({pot} + 2 × {bet}) − {bet}) = {value:money}</source>
        <translation>Satse: {folds} × {pot} + (1 − {folds}) × ({equity} × ({pot} + 2 × {bet}) − {bet}) = {value:money}</translation>
    </message>
    <message>
        <source>Checking it down: {equity} × {pot} = {value:money}</source>
        <translation>Sjekke til showdown: {equity} × {pot} = {value:money}</translation>
    </message>
    <message>
        <source>The opponent calls or folds, and never raises. After a check, nobody bets.</source>
        <translation>Motstanderen syner eller kaster seg, og høyner aldri. Etter en sjekk satser ingen.</translation>
    </message>
    <message>
        <source>The hands that fold are those with the least equity against the bettor’s range.</source>
        <translation>Hendene som kaster seg, er de med minst equity mot rangen til den som satser.</translation>
    </message>
    <message>
        <source>The hands that fold are those with the least equity against any two cards.</source>
        <translation>Hendene som kaster seg, er de med minst equity mot to tilfeldige kort.</translation>
    </message>
    <message>
        <source>A raise of {risk:quoted} does not fit this pot and call. Type what the bettor just added.</source>
        <translation>En høyning på {risk:quoted} stemmer ikke med potten og synen. Skriv det den som høynet, nettopp la til.</translation>
    </message>
    <message>
        <source>Equity needed: {call} / ({pot} + {call}) = {share:percent}</source>
        <translation>Equity som kreves: {call} / ({pot} + {call}) = {share:percent}</translation>
    </message>
    <message>
        <source>Folding on turn cards under 50 %: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Hvis man kaster seg på turnkort under 50 %: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Minimum defence: 1 − {risk} / {pot} = {share:percent}. Fold more, and any bluff gains.</source>
        <translation>Minste forsvar: 1 − {risk} / {pot} = {share:percent}. Kaster man seg oftere, lønner enhver bløff seg.</translation>
    </message>
    <message>
        <source>Later bets are not counted.</source>
        <translation>Senere innsatser er ikke regnet med.</translation>
    </message>
    <message>
        <source>Every opponent stays in, and all that they put in is already in the pot.</source>
        <translation>Alle motstandere blir med, og alt de legger inn, er allerede i potten.</translation>
    </message>
    <message>
        <source>Top kicker</source>
        <translation>Beste kicker</translation>
    </message>
    <message>
        <source>Good kicker</source>
        <translation>God kicker</translation>
    </message>
    <message>
        <source>Weak kicker</source>
        <translation>Svak kicker</translation>
    </message>
    <message>
        <source>Pocket pair</source>
        <translation>Lommepar</translation>
    </message>
    <message>
        <source>Pocket pair under the top card</source>
        <translation>Lommepar under toppkortet</translation>
    </message>
    <message>
        <source>Middle pair</source>
        <translation>Mellompar</translation>
    </message>
    <message>
        <source>Bottom pair</source>
        <translation>Bunnpar</translation>
    </message>
    <message>
        <source>Ace high</source>
        <translation>Ess høy</translation>
    </message>
    <message>
        <source>Two overcards</source>
        <translation>To overkort</translation>
    </message>
    <message>
        <source>Nut flush</source>
        <translation>Nøtteflush</translation>
    </message>
    <message>
        <source>Nut flush draw</source>
        <translation>Nøtteflushtrekk</translation>
    </message>
    <message>
        <source>Flush and straight draw</source>
        <translation>Flush- og straighttrekk</translation>
    </message>
    <message>
        <source>Backdoor flush draw</source>
        <translation>Bakdørs flushtrekk</translation>
    </message>
    <message>
        <source>Backdoor straight draw</source>
        <translation>Bakdørs straighttrekk</translation>
    </message>
    <message>
        <source>{flops} flops fall into {count} classes that differ only in the names of the suits.</source>
        <translation>{flops} flopper danner {count} klasser, der floppene i en klasse bare skilles av navnene på fargene.</translation>
    </message>
    <message>
        <source>Equity = Σ P(flop) × equity on it = {equity:percent}</source>
        <translation>Equity = Σ P(flopp) × equity på den = {equity:percent}</translation>
    </message>
    <message>
        <source>Every turn and river is counted, and both players keep all their hands to the end.</source>
        <translation>Hver turn og river telles, og begge spillerne beholder alle hendene sine til slutten.</translation>
    </message>
    <message>
        <source>This goes through every flop. Leave the board out.</source>
        <translation>Her regnes alle flopper med. Utelat bordet.</translation>
    </message>
    <message>
        <source>The grid holds two-card hands. Choose Hold’em or short deck.</source>
        <translation>Rutenettet viser hender med to kort. Velg Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Sett</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Trips</translation>
    </message>
    <message>
        <source>Overpair</source>
        <translation>Overpar</translation>
    </message>
    <message>
        <source>Top pair</source>
        <translation>Toppar</translation>
    </message>
    <message>
        <source>Second pair</source>
        <translation>Nest beste par</translation>
    </message>
    <message>
        <source>Weaker pair</source>
        <translation>Svakere par</translation>
    </message>
    <message>
        <source>The board’s hand</source>
        <translation>Bordets hånd</translation>
    </message>
    <message>
        <source>Only a draw</source>
        <translation>Bare trekk</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ingenting</translation>
    </message>
    <message>
        <source>Flush draw</source>
        <translation>Flushtrekk</translation>
    </message>
    <message>
        <source>Open-ended</source>
        <translation>Åpent straighttrekk</translation>
    </message>
    <message>
        <source>Gutshot</source>
        <translation>Gutshot</translation>
    </message>
    <message>
        <source>Missed flush draw</source>
        <translation>Bommet flushtrekk</translation>
    </message>
    <message>
        <source>Missed straight draw</source>
        <translation>Bommet straighttrekk</translation>
    </message>
    <message>
        <source>The river has no draws. For those that missed, type missed-draw.</source>
        <translation>På river finnes ingen trekk. Skriv missed-draw for dem som bommet.</translation>
    </message>
    <message>
        <source>There is a step for player {number}, but there are only {count} players. Remove it.</source>
        <translation>Det finnes et trinn for spiller {number}, men bare {count} spillere. Fjern det.</translation>
    </message>
    <message>
        <source>Nobody sees another player’s cards, so equity cannot be judged against {cards:cards}. In their place, type the range that the player is put on.</source>
        <translation>Ingen ser en annen spillers kort, så equity kan ikke vurderes mot {cards:cards}. Skriv i stedet rangen spilleren antas å ha.</translation>
    </message>
    <message>
        <source>{street}, {player}: the hand is known, so the step changes nothing.</source>
        <translation>{street}, {player}: hånden er kjent, så trinnet endrer ingenting.</translation>
    </message>
    <message>
        <source>{street}, {player}: {entries} changes nothing here.</source>
        <translation>{street}, {player}: {entries} endrer ingenting her.</translation>
    </message>
    <message>
        <source>{street}, {player}: equities are simulated, so close cases may go either way.</source>
        <translation>{street}, {player}: equityen er simulert, så grensetilfeller kan havne på feil side.</translation>
    </message>
    <message>
        <source>The step on the flop waits until the flop is dealt.</source>
        <translation>Trinnet på floppen venter til floppen er lagt.</translation>
    </message>
    <message>
        <source>The step on the turn waits until the turn is dealt.</source>
        <translation>Trinnet på turn venter til turnkortet er lagt.</translation>
    </message>
    <message>
        <source>The step on the river waits until the river is dealt.</source>
        <translation>Trinnet på river venter til riverkortet er lagt.</translation>
    </message>
    <message>
        <source>This step leaves no hand that can be dealt. Keep more, here or on an earlier street.</source>
        <translation>Etter dette trinnet er det ingen hånd igjen som kan deles ut. Behold flere, her eller i en tidligere runde.</translation>
    </message>
    <message>
        <source>{street}, {player}: {step} keeps {after:number2} of {before:number2} combos</source>
        <translation>{street}, {player}: {step} beholder {after:number2} av {before:number2} komboer</translation>
    </message>
    <message>
        <source>The board is complete. Take a card off it to see what could come.</source>
        <translation>Bordet er fullt. Ta bort et kort for å se hva som kan komme.</translation>
    </message>
    <message>
        <source>This is about both a call and a bet. Clear one of them.</source>
        <translation>Spørsmålet gjelder både en syn og en innsats. Tøm én av dem.</translation>
    </message>
    <message>
        <source>To weigh a bet, type both the pot before it and the bet.</source>
        <translation>Skriv både innsatsen og potten før den, så ser du om det lønner seg å satse.</translation>
    </message>
    <message>
        <source>To weigh a call, type both the pot and the amount to call.</source>
        <translation>Skriv inn både potten og beløpet du må syne, så ser du om det lønner seg.</translation>
    </message>
    <message>
        <source>To weigh a call or a bet, type both the pot and the amount.</source>
        <translation>Skriv inn både potten og beløpet, så ser du om det lønner seg å syne eller satse.</translation>
    </message>
    <message>
        <source>Deal a whole flop, or leave the board empty for the average over all flops.</source>
        <translation>Legg en hel flopp, eller la bordet stå tomt for snittet over alle flopper.</translation>
    </message>
    <message>
        <source>Too few cards are left for a hand and a flop. Remove some.</source>
        <translation>Det er for få kort igjen til en hånd og en flopp. Fjern noen.</translation>
    </message>
    <message>
        <source>The chips are already in, so there is nothing to decide. Clear the chips or the price.</source>
        <translation>Sjetongene er allerede inne, så det er ingenting å avgjøre. Tøm sjetongene eller prisen.</translation>
    </message>
    <message>
        <source>There are {count} amounts of chips for {most} players. Give one for each.</source>
        <translation>Det er {count} sjetongbeløp til {most} spillere. Oppgi ett for hver.</translation>
    </message>
    <message>
        <source>Type the chips that each player put in.</source>
        <translation>Skriv inn hvor mange sjetonger hver spiller la inn.</translation>
    </message>
    <message>
        <source>These chips make a side pot, which needs every hand to be known. Give each player’s cards.</source>
        <translation>Disse sjetongene gir en sidepott, og da må alle hender være kjent. Oppgi hver spillers kort.</translation>
    </message>
    <message>
        <source>The opponent’s step on this street comes before the bet: keep in it the hands that fold.</source>
        <translation>Motstanderens trinn i denne runden kommer før innsatsen: la hendene som kaster seg, bli med i trinnet.</translation>
    </message>
    <message>
        <source>The best hands are equal, so they share. Only five cards play, and suits never break a tie.</source>
        <translation>De beste hendene er like, så de deler. Bare fem kort teller, og fargen avgjør aldri.</translation>
    </message>
    <message>
        <source>The best hand is of a higher type: {best}.</source>
        <translation>Den beste hånden er av en høyere type: {best}.</translation>
    </message>
    <message>
        <source>The best hands are of one type, and {higher:card} beats {lower:card}.</source>
        <translation>De beste hendene er av samme type, og {higher:card} slår {lower:card}.</translation>
    </message>
    <message>
        <source>Nobody has a low, so the best high takes the whole pot.</source>
        <translation>Ingen har lav hånd, så beste høye hånd tar hele potten.</translation>
    </message>
    <message>
        <source>The best lows are equal, and share half of the pot.</source>
        <translation>De beste lave hendene er like, og deler halve potten.</translation>
    </message>
    <message>
        <source>The best low takes half of the pot.</source>
        <translation>Beste lave hånd tar halve potten.</translation>
    </message>
    <message>
        <source>A showdown needs five board cards and every player’s hand.</source>
        <translation>Showdown krever fem kort på bordet og hånden til hver spiller.</translation>
    </message>
    <message>
        <source>Only ranges of two-card hands can be narrowed. Clear this, or choose Hold’em or short deck.</source>
        <translation>Bare en range av tokortshender kan snevres inn. Tøm feltet, eller velg Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>A step can have at most {most} entries.</source>
        <translation>Et trinn kan ha høyst {most} oppføringer.</translation>
    </message>
    <message>
        <source>{text:quoted} is not one entry. Put commas between entries, as in top-pair+, flush-draw:0.5, !AA.</source>
        <translation>{text:quoted} er ikke én oppføring. Skill oppføringene med komma, som i top-pair+, flush-draw:0.5, !AA.</translation>
    </message>
    <message>
        <source>In {text:quoted}, type the equity in per cent, as in equity&gt;40.</source>
        <translation>Skriv equityen i {text:quoted} i prosent, som i equity&gt;40.</translation>
    </message>
    <message>
        <source>{text:quoted} has no clear order. Name it alone, or rank by another hand, as in second-pair+.</source>
        <translation>{text:quoted} har ingen klar rekkefølge. Skriv bare navnet, eller gå ut fra en annen hånd, som i second-pair+.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a holding. Do you mean {near}?</source>
        <translation>{text:quoted} er ikke navnet på et treff. Mener du {near}?</translation>
    </message>
    <message>
        <source>{text:quoted} is not a holding or a hand. Type one like top-pair+, flush-draw, JTs or equity&gt;40.</source>
        <translation>{text:quoted} er verken et treff eller en hånd. Skriv for eksempel top-pair+, flush-draw, JTs eller equity&gt;40.</translation>
    </message>
    <message>
        <source>Choose a player with a range of two-card hands.</source>
        <translation>Velg en spiller med en range av tokortshender.</translation>
    </message>
    <message>
        <source>Deal a flop to see how the range hits it.</source>
        <translation>Legg en flopp for å se hvordan rangen treffer den.</translation>
    </message>
    <message>
        <source>Deal a flop to follow the equity street by street.</source>
        <translation>Legg en flopp for å følge equityen runde for runde.</translation>
    </message>
    <message>
        <source>This is for two players, not {count}. Remove the others.</source>
        <translation>Dette gjelder to spillere, ikke {count}. Fjern de andre.</translation>
    </message>
    <message>
        <source>You have {outs} outs on the flop. What is the chance that you hit by the river?</source>
        <translation>Du har {outs} outs på floppen. Hvor stor er sjansen for at du treffer senest på river?</translation>
    </message>
    <message>
        <source>You hold {hand:cards}, and the flop is {board:cards}. How many cards give you a straight or a flush?</source>
        <translation>Du har {hand:cards}, og floppen er {board:cards}. Hvor mange kort gir deg straight eller flush?</translation>
    </message>
    <message>
        <source>On the turn you have {outs} outs. The pot is {pot} with the bet in it, and calling costs {call}. You win only if you hit, and there is no more betting. Should you call?</source>
        <translation>På turn har du {outs} outs. Potten er {pot} med innsatsen medregnet, og det koster {call} å syne. Du vinner bare hvis du treffer, og ingen satser mer. Bør du syne?</translation>
    </message>
    <message>
        <source>On the flop you have {outs} outs, and your opponent is all-in. The pot is {pot} with the bet in it, and calling costs {call}. You see both cards, and win only if you hit. Should you call?</source>
        <translation>På floppen har du {outs} outs, og motstanderen er all-in. Potten er {pot} med innsatsen medregnet, og det koster {call} å syne. Du får se begge kortene og vinner bare hvis du treffer. Bør du syne?</translation>
    </message>
    <message>
        <source>You hold {h:cards} against {v:cards}, and the flop is {b:cards}. Estimate your equity.</source>
        <translation>Du har {h:cards} mot {v:cards}, og floppen er {b:cards}. Anslå din equity.</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of no hearts?</source>
        <translation>Du trekker {hand} kort fra en kortstokk med 52 kort. Hva er sannsynligheten for at ingen er hjerter?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of at least one ace?</source>
        <translation>Du trekker {hand} kort fra en kortstokk med 52 kort. Hva er sannsynligheten for å få minst ett ess?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability that all are red?</source>
        <translation>Du trekker {hand} kort fra en kortstokk med 52 kort. Hva er sannsynligheten for at alle er røde?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of exactly two spades?</source>
        <translation>Du trekker {hand} kort fra en kortstokk med 52 kort. Hva er sannsynligheten for å få nøyaktig to spar?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of exactly one face card?</source>
        <translation>Du trekker {hand} kort fra en kortstokk med 52 kort. Hva er sannsynligheten for å få nøyaktig ett bildekort?</translation>
    </message>
    <message>
        <source>A bag holds {group} red and {others} white balls. You take {hand} without putting any back. What is the probability that the number of red ones is exactly {want}?</source>
        <translation>I en pose ligger det {group} røde og {others} hvite kuler. Du trekker {hand} uten tilbakelegging. Hva er sannsynligheten for at antallet røde er nøyaktig {want}?</translation>
    </message>
    <message>
        <source>In how many ways can a team of {k} be chosen from {n} people?</source>
        <translation>På hvor mange måter kan man velge et lag på {k} blant {n} personer?</translation>
    </message>
    <message>
        <source>In a race with {n} runners, in how many ways can the first {k} places be filled?</source>
        <translation>I et løp deltar {n} løpere. På hvor mange måter kan de {k} første plassene fordeles?</translation>
    </message>
    <message>
        <source>In how many ways can {n} different books stand in a row?</source>
        <translation>På hvor mange måter kan {n} ulike bøker stilles på rekke?</translation>
    </message>
    <message>
        <source>You throw two dice. What is the probability that their sum is {total}?</source>
        <translation>Du kaster to terninger. Hva er sannsynligheten for at summen blir {total}?</translation>
    </message>
    <message>
        <source>You throw two dice. What is the probability that their sum is at least {total}?</source>
        <translation>Du kaster to terninger. Hva er sannsynligheten for at summen blir minst {total}?</translation>
    </message>
    <message>
        <source>You throw a die {n} times. What is the probability of at least one six?</source>
        <translation>Du kaster en terning {n} ganger. Hva er sannsynligheten for å få minst én sekser?</translation>
    </message>
    <message>
        <source>You toss a coin {n} times. What is the probability of exactly two heads?</source>
        <translation>Du kaster en mynt {n} ganger. Hva er sannsynligheten for å få kron nøyaktig to ganger?</translation>
    </message>
    <message>
        <source>The decimal odds are {price:fixed2}. How often must the bet win, to break even?</source>
        <translation>Desimaloddsen er {price:fixed2}. Hvor ofte må spillet vinne for å gå i null?</translation>
    </message>
    <message>
        <source>Write {fractional} as decimal odds.</source>
        <translation>Skriv brøkoddsen {fractional} som desimalodds.</translation>
    </message>
    <message>
        <source>Write the American odds {american} as decimal odds.</source>
        <translation>Skriv den amerikanske oddsen {american} som desimalodds.</translation>
    </message>
    <message>
        <source>A bookmaker’s odds on all the outcomes of a match are {prices:fixed2}. What is the margin?</source>
        <translation>Et spillselskaps odds på alle utfall i en kamp er {prices:fixed2}. Hvor stor er marginen?</translation>
    </message>
    <message>
        <source>{text:quoted} holds no hands. A web address needs the fields h and v; nothing is fetched.</source>
        <translation>{text:quoted} inneholder ingen hender. En nettadresse må ha feltene h og v; ingenting hentes fra nettet.</translation>
    </message>
    <message>
        <source>Give a link, such as oddsmith://equity?h=AsKh&amp;v=QdQc.</source>
        <translation>Oppgi en lenke, for eksempel oddsmith://equity?h=AsKh&amp;v=QdQc.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a topic. A link looks like oddsmith://equity?h=AsKh&amp;v=QdQc.</source>
        <translation>{text:quoted} er ikke et emne. En lenke ser slik ut: oddsmith://equity?h=AsKh&amp;v=QdQc.</translation>
    </message>
    <message>
        <source>{name:quoted} is not a field of {topic}, which takes: {known}.</source>
        <translation>{name:quoted} er ikke et felt i {topic}, som har disse: {known}.</translation>
    </message>
    <message>
        <source>The field {name:quoted} is given more than once. Keep one.</source>
        <translation>Feltet {name:quoted} er oppgitt mer enn én gang. Behold ett.</translation>
    </message>
    <message>
        <source>A link may be at most 1 MB long.</source>
        <translation>En lenke kan være på høyst 1 MB.</translation>
    </message>
    <message>
        <source>A link never opens a file. Open the file itself instead.</source>
        <translation>En lenke åpner aldri en fil. Åpne selve filen i stedet.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Lenken er kopiert.</translation>
    </message>
    <message>
        <source>The answer is copied.</source>
        <translation>Svaret er kopiert.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Eksempler</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Tøm</translation>
    </message>
    <message>
        <source>Copy answer</source>
        <translation>Kopier svar</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Kopier lenke</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Utfall</translation>
    </message>
    <message>
        <source>Best odds</source>
        <translation>Beste odds</translation>
    </message>
    <message>
        <source>Bookmaker</source>
        <translation>Spillselskap</translation>
    </message>
    <message>
        <source>Commission, %</source>
        <translation>Provisjon, %</translation>
    </message>
    <message>
        <source>Already placed</source>
        <translation>Plassert innsats</translation>
    </message>
    <message>
        <source>Free
bet</source>
        <translation>Gratis-
spill</translation>
    </message>
    <message>
        <source>Best odds by outcome</source>
        <translation>Beste odds per utfall</translation>
    </message>
    <message>
        <source>Book {number}</source>
        <translation>Selskap {number}</translation>
    </message>
    <message>
        <source>What was already placed is cleared. Type it again if it belongs to these odds.</source>
        <translation>Plassert innsats er tømt. Skriv den inn igjen hvis den hører til disse oddsene.</translation>
    </message>
    <message>
        <source>What is already placed keeps the odds that it got.</source>
        <translation>Det som alt er plassert, beholder oddsen det fikk.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>These odds have a margin of {margin:percent0}, which no real market has. They should be the outcomes of one market, each given once.</source>
        <translation>Oddsene har en margin på {margin:percent0}, og det har ingen virkelige markeder. De skal være utfallene i ett marked, hvert av dem én gang.</translation>
    </message>
    <message>
        <source>Check the odds</source>
        <translation>Kontroller oddsene</translation>
    </message>
    <message>
        <source>Is a price mistyped?</source>
        <translation>Er en odds tastet feil?</translation>
    </message>
    <message>
        <source>The total is less than one step. Raise the total, or make the step smaller.</source>
        <translation>Samlet innsats er mindre enn ett trinn. Øk innsatsen, eller gjør trinnet mindre.</translation>
    </message>
    <message>
        <source>Nothing can be staked</source>
        <translation>Ingenting kan satses</translation>
    </message>
    <message>
        <source>Profit if one of these wins</source>
        <translation>Gevinst hvis ett av disse vinner</translation>
    </message>
    <message>
        <source>Worst result if one of these wins</source>
        <translation>Dårligste resultat hvis ett av disse vinner</translation>
    </message>
    <message>
        <source>You make at least this on every outcome, if every bet is accepted at these odds.</source>
        <translation>Du tjener minst dette uansett utfall, hvis alle spill godtas til disse oddsene.</translation>
    </message>
    <message>
        <source>Sure profit</source>
        <translation>Sikker gevinst</translation>
    </message>
    <message>
        <source>Worst result with the hedge</source>
        <translation>Dårligste resultat med sikringen</translation>
    </message>
    <message>
        <source>These odds leave a little room, but it is lost when the stakes are rounded.</source>
        <translation>Oddsene gir litt rom, men det forsvinner når innsatsene rundes av.</translation>
    </message>
    <message>
        <source>This is the worst case. A sure profit needs the implied chances to add up to under 100 %.</source>
        <translation>Dette er resultatet i verste fall. Sikker gevinst krever at summen av de implisitte sannsynlighetene er under 100 %.</translation>
    </message>
    <message>
        <source>No sure profit</source>
        <translation>Ingen sikker gevinst</translation>
    </message>
    <message>
        <source>If none of them does, you lose {loss}. Is an outcome missing or mistyped? The implied chances add up to only {book:percent0}.</source>
        <translation>Hvis ingen av dem vinner, taper du {loss}. Mangler et utfall, eller er noe tastet feil? Summen av de implisitte sannsynlighetene er bare {book:percent0}.</translation>
    </message>
    <message>
        <source>If none of them does, you lose {loss}.</source>
        <translation>Hvis ingen av dem vinner, taper du {loss}.</translation>
    </message>
    <message>
        <source>If no other outcome is possible, tick that one of these is sure to win.</source>
        <translation>Hvis ingen andre utfall er mulige, krysser du av for at ett av disse må vinne.</translation>
    </message>
    <message>
        <source>No further stake would improve the worst result.</source>
        <translation>Ingen ny innsats ville forbedre det dårligste resultatet.</translation>
    </message>
    <message>
        <source>At these odds the hedge costs more than it saves: your worst result is better without it.</source>
        <translation>Til disse oddsene koster sikringen mer enn den redder: det dårligste resultatet ditt er bedre uten den.</translation>
    </message>
    <message>
        <source>The stakes below even out the result, but these odds leave no sure profit.</source>
        <translation>Innsatsene nedenfor jevner ut resultatet, men oddsene gir ingen sikker gevinst.</translation>
    </message>
    <message>
        <source>Horse {number}</source>
        <translation>Hest {number}</translation>
    </message>
    <message>
        <source>A match with a small sure profit</source>
        <translation>En kamp med en liten sikker gevinst</translation>
    </message>
    <message>
        <source>Ordinary odds: a sure loss</source>
        <translation>Vanlige odds: sikkert tap</translation>
    </message>
    <message>
        <source>Plain rounding would lose</source>
        <translation>Vanlig avrunding ville gi tap</translation>
    </message>
    <message>
        <source>One bet on an exchange</source>
        <translation>Ett spill på en spillbørs</translation>
    </message>
    <message>
        <source>Hedging a bet that is already placed</source>
        <translation>Sikre et spill som allerede er plassert</translation>
    </message>
    <message>
        <source>Hedging two placed bets</source>
        <translation>Sikre to plasserte spill</translation>
    </message>
    <message>
        <source>A free bet, hedged at another bookmaker</source>
        <translation>Et gratisspill, sikret hos et annet spillselskap</translation>
    </message>
    <message>
        <source>Backing three runners in a race</source>
        <translation>Spille på tre hester i et løp</translation>
    </message>
    <message>
        <source>Total to stake</source>
        <translation>Samlet innsats</translation>
    </message>
    <message>
        <source>Round stakes to</source>
        <translation>Rund av innsatser til</translation>
    </message>
    <message>
        <source>I am backing only some of the outcomes</source>
        <translation>Jeg spiller bare på noen av utfallene</translation>
    </message>
    <message>
        <source>One of these outcomes is sure to win</source>
        <translation>Ett av disse utfallene må vinne</translation>
    </message>
    <message>
        <source>Stakes by outcome</source>
        <translation>Innsats per utfall</translation>
    </message>
    <message>
        <source>worked out</source>
        <translation>regnes ut</translation>
    </message>
    <message>
        <source>not used: a bet is placed</source>
        <translation>brukes ikke: et spill er plassert</translation>
    </message>
    <message>
        <source>{rest} of the total is left over: no further step would improve the worst case.</source>
        <translation>{rest} av samlet innsats blir til overs: å satse mer gir ikke mer i verste fall.</translation>
    </message>
    <message>
        <source>Odds after
commission</source>
        <translation>Odds etter
provisjon</translation>
    </message>
    <message>
        <source>Still to place</source>
        <translation>Gjenstår å satse</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Innsats</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Utbetaling</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ingen av disse</translation>
    </message>
    <message>
        <source>Total staked</source>
        <translation>Satset i alt</translation>
    </message>
    <message>
        <source>Worst result without the hedge</source>
        <translation>Dårligste resultat uten sikring</translation>
    </message>
    <message>
        <source>Sum of implied chances</source>
        <translation>Sum av implisitte sannsynligheter</translation>
    </message>
    <message>
        <source>Result as a share of that</source>
        <translation>Resultat som andel av dette</translation>
    </message>
    <message>
        <source>Typical growth of the bankroll per bet</source>
        <translation>Typisk vekst i spillkassen per spill</translation>
    </message>
    <message>
        <source>Stake, as a share of the bankroll</source>
        <translation>Innsats, som andel av spillkassen</translation>
    </message>
    <message>
        <source>If the chance is right, staking {kelly:percent} of your bankroll grows it fastest. That is the full Kelly stake, and it swings hard.</source>
        <translation>Hvis sannsynligheten stemmer, vokser spillkassen raskest når du satser {kelly:percent} av den. Det er full Kelly-innsats, og den gir store svingninger.</translation>
    </message>
    <message>
        <source>Full Kelly: {growth:signed_percent} a bet</source>
        <translation>Full Kelly: {growth:signed_percent} per spill</translation>
    </message>
    <message>
        <source>Your stake: {growth:signed_percent} a bet</source>
        <translation>Din innsats: {growth:signed_percent} per spill</translation>
    </message>
    <message>
        <source>Stake {staked:percent} of your bankroll on such a bet over and over, and the risk of ever halving it is under 1 in a million, if your chance is right.</source>
        <translation>Satser du {staked:percent} av spillkassen på slike spill gang på gang, er risikoen under 1 av en million for at den noen gang halveres, hvis sannsynligheten din stemmer.</translation>
    </message>
    <message>
        <source>Stake {staked:percent} of your bankroll on such a bet over and over, and the risk of ever halving it is between {least:percent} and {most:percent}, if your chance is right.</source>
        <translation>Satser du {staked:percent} av spillkassen på slike spill gang på gang, er risikoen mellom {least:percent} og {most:percent} for at den noen gang halveres, hvis sannsynligheten din stemmer.</translation>
    </message>
    <message>
        <source>A bet with an edge</source>
        <translation>Et spill med verdi</translation>
    </message>
    <message>
        <source>Judged by another bookmaker’s odds</source>
        <translation>Vurdert ut fra oddsene hos et annet spillselskap</translation>
    </message>
    <message>
        <source>A long shot that only one method likes</source>
        <translation>En outsider som bare én metode liker</translation>
    </message>
    <message>
        <source>A total that can land on the line</source>
        <translation>Over/under som kan havne på linjen</translation>
    </message>
    <message>
        <source>A coin toss at −110</source>
        <translation>Kron eller mynt til −110</translation>
    </message>
    <message>
        <source>What a long shot needs</source>
        <translation>Hva en outsider krever</translation>
    </message>
    <message>
        <source>Odds offered</source>
        <translation>Tilbudt odds</translation>
    </message>
    <message>
        <source>Own chance</source>
        <translation>Egen sannsynl.</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Fair odds</translation>
    </message>
    <message>
        <source>Other odds</source>
        <translation>Andres odds</translation>
    </message>
    <message>
        <source>Judge it by</source>
        <translation>Vurder ut fra</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Din vinnersjanse</translation>
    </message>
    <message>
        <source>Chance of a push</source>
        <translation>Sjanse for push</translation>
    </message>
    <message>
        <source>% that the stake comes back</source>
        <translation>% for at innsatsen refunderes</translation>
    </message>
    <message>
        <source>Why this stake?</source>
        <translation>Hvorfor denne innsatsen?</translation>
    </message>
    <message>
        <source>The bar is the chance of winning, {chance}. The mark is the {needed:percent} that the bet needs.</source>
        <translation>Stolpen er vinnersjansen, {chance}. Streken er de {needed:percent} som spillet krever.</translation>
    </message>
    <message>
        <source>At {odds}, a bet must win this often just to break even. Fill in what to judge it by to see its value.</source>
        <translation>Til {odds} må spillet vinne så ofte som dette bare for å gå i null. Fyll inn hva det skal vurderes ut fra, så ser du verdien.</translation>
    </message>
    <message>
        <source>Chance needed to break even</source>
        <translation>Sannsynlighet som trengs for å gå i null</translation>
    </message>
    <message>
        <source>The odds offered are nearer those of {name:quoted}. Check what you chose under Your bet is on.</source>
        <translation>Oddsen du tilbys, ligger nærmere oddsen på {name:quoted}. Sjekk hva du valgte under Du spiller på.</translation>
    </message>
    <message>
        <source>Is your bet on another outcome?</source>
        <translation>Spiller du på et annet utfall?</translation>
    </message>
    <message>
        <source>The other odds add up to under 100 %, so one of them is probably out of date. Check them first.</source>
        <translation>De andre oddsene blir til sammen under 100 %, så én av dem er trolig utdatert. Sjekk dem først.</translation>
    </message>
    <message>
        <source>On average this bet gains, if the chance is right.</source>
        <translation>I lengden går spillet med overskudd, hvis sannsynligheten stemmer.</translation>
    </message>
    <message>
        <source>On average this bet loses. Stake nothing.</source>
        <translation>I lengden går spillet med tap. Ikke sats noe.</translation>
    </message>
    <message>
        <source>On average this bet breaks even. Stake nothing.</source>
        <translation>I lengden går spillet i null. Ikke sats noe.</translation>
    </message>
    <message>
        <source>Whether it gains depends on how the margin is taken out. Stake nothing.</source>
        <translation>Om det lønner seg, avhenger av hvordan marginen fjernes. Ikke sats noe.</translation>
    </message>
    <message>
        <source>Value at {odds}: the average result, as a share of the stake</source>
        <translation>Verdi til {odds}: snittresultatet som andel av innsatsen</translation>
    </message>
    <message>
        <source>Value of {name:quoted} at {odds}, as a share of the stake</source>
        <translation>Verdien av {name:quoted} til {odds}, som andel av innsatsen</translation>
    </message>
    <message>
        <source>{staked:percent} of the bankroll</source>
        <translation>{staked:percent} av kassen</translation>
    </message>
    <message>
        <source>Stake at most</source>
        <translation>Sats høyst</translation>
    </message>
    <message>
        <source>The value rests on the odds from {bookmaker:quoted} being right. The stake follows the lowest value.</source>
        <translation>Verdien bygger på at oddsene fra {bookmaker:quoted} stemmer. Innsatsen er regnet ut fra den laveste verdien.</translation>
    </message>
    <message>
        <source>The value rests on the other bookmaker being right. The stake follows the lowest value.</source>
        <translation>Verdien bygger på at det andre spillselskapet har rett. Innsatsen er regnet ut fra den laveste verdien.</translation>
    </message>
    <message>
        <source>The value rests on the fair odds being right, with no margin left in them.</source>
        <translation>Verdien bygger på at fair odds stemmer og er uten margin.</translation>
    </message>
    <message>
        <source>The value rests on your own estimate, which may be wrong.</source>
        <translation>Verdien bygger på ditt eget anslag, som kan være feil.</translation>
    </message>
    <message>
        <source>Another outcome</source>
        <translation>Annet utfall</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Ditt spill</translation>
    </message>
    <message>
        <source>Another bookmaker’s odds</source>
        <translation>Oddsene til et annet spillselskap</translation>
    </message>
    <message>
        <source>Your bet is on</source>
        <translation>Du spiller på</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Velg…</translation>
    </message>
    <message>
        <source>Take one bookmaker’s odds here, or compare several under Margin.</source>
        <translation>Bruk oddsene fra ett spillselskap her, eller sammenlign flere under Margin.</translation>
    </message>
    <message>
        <source>Your commission was for another bookmaker. Type it again if it applies here.</source>
        <translation>Provisjonen din gjaldt et annet spillselskap. Skriv den inn igjen hvis den gjelder her.</translation>
    </message>
    <message>
        <source>The commission is read as {cut:percent}. For {meant:percent0}, type {figure}.</source>
        <translation>Provisjonen leses som {cut:percent}. Skriv {figure} for {meant:percent0}.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Kamp</translation>
    </message>
    <message>
        <source>Three odds</source>
        <translation>Odds H U B</translation>
    </message>
    <message>
        <source>Or chances, %</source>
        <translation>Eller sjanse, %</translation>
    </message>
    <message>
        <source>The public, %</source>
        <translation>Folket, %</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Kamper</translation>
    </message>
    <message>
        <source>Add match</source>
        <translation>Legg til kamp</translation>
    </message>
    <message>
        <source>The signs and the other columns are kept. If this is a new coupon, clear it first.</source>
        <translation>Tegnene og de andre kolonnene er beholdt. Tøm først hvis dette er en ny kupong.</translation>
    </message>
    <message>
        <source>The percentages are taken as the public’s picks, not as chances.</source>
        <translation>Prosenttallene leses som folkets tips, ikke som sjanser.</translation>
    </message>
    <message>
        <source>It has figures for {count} matches, and from this row there are {rows}.</source>
        <translation>Antallet kamper i teksten er {count}, men fra denne raden er det {rows}.</translation>
    </message>
    <message>
        <source>Thirteen matches, as on Stryktipset</source>
        <translation>Tretten kamper, som på svenske Stryktipset</translation>
    </message>
    <message>
        <source>The likeliest coupon for a budget of 100</source>
        <translation>Det mest sannsynlige systemet for 100 kroner</translation>
    </message>
    <message>
        <source>Twelve matches, as on Tipping</source>
        <translation>Tolv kamper, som i Tipping</translation>
    </message>
    <message>
        <source>Price of a row</source>
        <translation>Pris per rekke</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budsjett</translation>
    </message>
    <message>
        <source>or rows</source>
        <translation>eller rekker</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Fjern alle tegn</translation>
    </message>
    <message>
        <source>Paste the coupon from its page, and tick your signs. Or type a budget to have them picked.</source>
        <translation>Lim inn kupongen fra spillsiden og kryss av tegnene dine, eller oppgi et budsjett, så velges de.</translation>
    </message>
    <message>
        <source>Number right</source>
        <translation>Antall rette</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Tegn</translation>
    </message>
    <message>
        <source>Against the public</source>
        <translation>Mot folket</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>Tabell som vises</translation>
    </message>
    <message>
        <source>The coupon’s figures</source>
        <translation>Tallene for kupongen</translation>
    </message>
    <message>
        <source>Tick these signs</source>
        <translation>Bruk disse tegnene</translation>
    </message>
    <message>
        <source>The pool keeps a large share of the stakes, so coupons lose on average. A prize depends on how many share it, and is not predicted here.</source>
        <translation>Spillselskapet beholder en stor del av innsatsene, så kuponger taper i snitt. Premien avhenger av hvor mange som deler den, og anslås ikke her.</translation>
    </message>
    <message>
        <source>Give every match its odds or its chances, to see how likely the coupon is to be right.</source>
        <translation>Oppgi odds eller sjanser for hver kamp, så ser du hvor stor sjanse kupongen har.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kostnad</translation>
    </message>
    <message>
        <source>Chance of all {count} right</source>
        <translation>Sjanse for {count} rette</translation>
    </message>
    <message>
        <source>That is 1 in {chance:one_in}.</source>
        <translation>Det er 1 av {chance:one_in}.</translation>
    </message>
    <message>
        <source>No full system of at most {most} rows is likelier to get every match right.</source>
        <translation>Ikke noe fullt system på høyst {most} rekker har større sjanse for alle rette.</translation>
    </message>
    <message>
        <source>The matches that you left open have the likeliest signs for that many rows.</source>
        <translation>Kampene du lot stå åpne, har fått de mest sannsynlige tegnene for så mange rekker.</translation>
    </message>
    <message>
        <source>Your signs make more rows than the {most} that you allow. Untick all to have them picked.</source>
        <translation>Tegnene dine gir flere rekker enn du tillater ({most}). Fjern alle tegn, så velges de for deg.</translation>
    </message>
    <message>
        <source>These are the ticked signs. Untick all to have them picked for you.</source>
        <translation>Det gjelder tegnene som er krysset av. Fjern alle tegn, så velges de for deg.</translation>
    </message>
    <message>
        <source>Rows on the coupon</source>
        <translation>Antall rekker</translation>
    </message>
    <message>
        <source>{right} right</source>
        <translation>{right} rette</translation>
    </message>
    <message>
        <source>Your best row</source>
        <translation>Din beste rekke</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Nøyaktig</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minst</translation>
    </message>
    <message>
        <source>Chance of being right</source>
        <translation>Sjanse for rett</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>for få</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>for mange</translation>
    </message>
    <message>
        <source>These signs are 5 percentage points or more from the public. A prize is shared by all who are right, so a sign that too few have picked pays more for its chance.</source>
        <translation>For disse tegnene skiller det minst 5 prosentpoeng fra det folk har tippet. Potten deles av alle som har rett, så et tegn som for få har tippet, gir mer i forhold til sjansen.</translation>
    </message>
    <message>
        <source>On every sign, the public is within 5 percentage points of the chance.</source>
        <translation>På alle tegn ligger folket innenfor 5 prosentpoeng fra sjansen.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Tegn</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sannsynlighet</translation>
    </message>
    <message>
        <source>The public</source>
        <translation>Folket</translation>
    </message>
    <message>
        <source>Picked by</source>
        <translation>Tippet av</translation>
    </message>
    <message>
        <source>Laying off a bet</source>
        <translation>Sikre et spill med lay</translation>
    </message>
    <message>
        <source>A free bet</source>
        <translation>Et gratisspill</translation>
    </message>
    <message>
        <source>Money back if the bet loses</source>
        <translation>Pengene tilbake ved tap</translation>
    </message>
    <message>
        <source>Money back as a free bet</source>
        <translation>Pengene tilbake som gratisspill</translation>
    </message>
    <message>
        <source>The price has shortened</source>
        <translation>Oddsen har falt</translation>
    </message>
    <message>
        <source>The price has drifted</source>
        <translation>Oddsen har steget</translation>
    </message>
    <message>
        <source>Back odds</source>
        <translation>Back-odds</translation>
    </message>
    <message>
        <source>Back stake</source>
        <translation>Back-innsats</translation>
    </message>
    <message>
        <source>This stake is a free bet</source>
        <translation>Innsatsen er et gratisspill</translation>
    </message>
    <message>
        <source>Money back if it loses</source>
        <translation>Tilbake ved tap</translation>
    </message>
    <message>
        <source>Its worth in cash</source>
        <translation>Verdi i kontanter</translation>
    </message>
    <message>
        <source>%, about 70 for a free bet</source>
        <translation>%, rundt 70 for et gratisspill</translation>
    </message>
    <message>
        <source>Lay odds</source>
        <translation>Lay-odds</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>Provisjon</translation>
    </message>
    <message>
        <source>The bet for it, at the bookmaker</source>
        <translation>Back-spillet, hos spillselskapet</translation>
    </message>
    <message>
        <source>The bet against it, on the exchange</source>
        <translation>Lay-spillet, på spillbørsen</translation>
    </message>
    <message>
        <source>Result by outcome</source>
        <translation>Resultat per utfall</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Spillbørs</translation>
    </message>
    <message>
        <source>Result if you lay more or less</source>
        <translation>Resultat med større eller mindre lay-innsats</translation>
    </message>
    <message>
        <source>Lay stake</source>
        <translation>Lay-innsats</translation>
    </message>
    <message>
        <source>Lay this much, and you end on {profit:gain} either way, if both bets are matched.</source>
        <translation>Med denne lay-innsatsen ender du på {profit:gain} uansett utfall, hvis begge spill matches.</translation>
    </message>
    <message>
        <source>Lay this much, and you end on {low:gain} or {high:gain}, if both bets are matched.</source>
        <translation>Med denne lay-innsatsen ender du på {low:gain} eller {high:gain}, hvis begge spillene blir matchet.</translation>
    </message>
    <message>
        <source>Needed at the exchange (liability)</source>
        <translation>Trengs på spillbørsen (risiko)</translation>
    </message>
    <message>
        <source>Lay odds to break even</source>
        <translation>Lay-odds for å gå i null</translation>
    </message>
    <message>
        <source>Share of the free bet kept</source>
        <translation>Andel av gratisspillet du beholder</translation>
    </message>
    <message>
        <source>The back bet wins</source>
        <translation>Back-spillet vinner</translation>
    </message>
    <message>
        <source>The back bet loses</source>
        <translation>Back-spillet taper</translation>
    </message>
    <message>
        <source>The same either way</source>
        <translation>Likt uansett utfall</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Visning</translation>
    </message>
    <message>
        <source>Home team</source>
        <translation>Hjemmelag</translation>
    </message>
    <message>
        <source>Away team</source>
        <translation>Bortelag</translation>
    </message>
    <message>
        <source>Odds, home win</source>
        <translation>Odds, hjemmeseier</translation>
    </message>
    <message>
        <source>Odds, draw</source>
        <translation>Odds, uavgjort</translation>
    </message>
    <message>
        <source>Odds, away win</source>
        <translation>Odds, borteseier</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Hjemmemål</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Bortemål</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Slik datoene viser</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dag først</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Måned først</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>År først</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datorekkefølge</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Lukk denne filen</translation>
    </message>
    <message>
        <source>Columns of {file:quoted}</source>
        <translation>Kolonner i {file:quoted}</translation>
    </message>
    <message>
        <source>Found: {columns}</source>
        <translation>Funnet: {columns}</translation>
    </message>
    <message>
        <source>Bookmakers found: {count}</source>
        <translation>Spillselskaper funnet: {count}</translation>
    </message>
    <message>
        <source>Choose a column…</source>
        <translation>Velg en kolonne…</translation>
    </message>
    <message>
        <source>None, or choose…</source>
        <translation>Ingen, eller velg…</translation>
    </message>
    <message>
        <source>Home win</source>
        <translation>Hjemmeseier</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Uavgjort</translation>
    </message>
    <message>
        <source>Away win</source>
        <translation>Borteseier</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Ikke noe resultat</translation>
    </message>
    <message>
        <source>{text:quoted} ({count} ×) means</source>
        <translation>{text:quoted} ({count} stk.) betyr</translation>
    </message>
    <message>
        <source>Choose another column…</source>
        <translation>Velg en annen kolonne…</translation>
    </message>
    <message>
        <source>Say what each value means, and they will be checked again.</source>
        <translation>Oppgi hva hver verdi betyr, så kontrolleres de på nytt.</translation>
    </message>
    <message>
        <source>The table is saved as {file:quoted}.</source>
        <translation>Tabellen er lagret som {file:quoted}.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolonner</translation>
    </message>
    <message>
        <source>Choose the columns of {file:quoted}</source>
        <translation>Velg kolonnene i {file:quoted}</translation>
    </message>
    <message>
        <source>Close {file:quoted}</source>
        <translation>Lukk {file:quoted}</translation>
    </message>
    <message>
        <source>Odds files</source>
        <translation>Oddsfiler</translation>
    </message>
    <message>
        <source>Methods for fair odds, compared</source>
        <translation>Metoder for fair odds</translation>
    </message>
    <message>
        <source>Gap to
proportional</source>
        <translation>Avvik fra
proporsjonal</translation>
    </message>
    <message>
        <source>Standard
error</source>
        <translation>Standard-
feil</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metode</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Plass</translation>
    </message>
    <message>
        <source>Ranked prob.
score</source>
        <translation>Rangert
skår (RPS)</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Log-tap</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Metoder</translation>
    </message>
    <message>
        <source>No clear winner</source>
        <translation>Ingen klar vinner</translation>
    </message>
    <message>
        <source>Best way to fair chances, for {book}</source>
        <translation>Beste metode for fair sannsynlighet hos {book}</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Ukjent</translation>
    </message>
    <message>
        <source>{method} has no score: it gives an impossible chance in {failed} of the matches.</source>
        <translation>{method} har ingen skår: metoden gir en umulig sannsynlighet i {failed} av kampene.</translation>
    </message>
    <message>
        <source>Both scores measure how far the fair chances were from what happened, so lower is better.</source>
        <translation>Begge skårene måler hvor langt fair sannsynlighet lå fra det som skjedde, så lavere er bedre.</translation>
    </message>
    <message>
        <source>How often it happened</source>
        <translation>Hvor ofte det skjedde</translation>
    </message>
    <message>
        <source>Fair chance</source>
        <translation>Fair sannsynlighet</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Utfall</translation>
    </message>
    <message>
        <source>Mean fair chance</source>
        <translation>Fair sannsynlighet, snitt</translation>
    </message>
    <message>
        <source>Happened</source>
        <translation>Inntraff</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfeil</translation>
    </message>
    <message>
        <source>How well the odds came true</source>
        <translation>Hvor godt oddsene slo til</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrering</translation>
    </message>
    <message>
        <source>Groups of outcomes that happened as often as {book} said</source>
        <translation>Grupper av utfall som inntraff så ofte som oddsen hos {book} tilsa</translation>
    </message>
    <message>
        <source>{some} of {groups}</source>
        <translation>{some} av {groups}</translation>
    </message>
    <message>
        <source>Outcomes are grouped by their fair chance. A group agrees with the odds if its error bar crosses the dashed line. Luck alone makes about one group in twenty miss.</source>
        <translation>Utfallene grupperes etter fair sannsynlighet. En gruppe stemmer med oddsen hvis feilstolpen krysser den stiplede linjen. Ved ren tilfeldighet bommer omtrent én av tjue grupper.</translation>
    </message>
    <message>
        <source>As forecast</source>
        <translation>Som forventet</translation>
    </message>
    <message>
        <source>Profit per 100 staked, by odds</source>
        <translation>Gevinst per 100 satset, etter odds</translation>
    </message>
    <message>
        <source>Decimal odds</source>
        <translation>Desimalodds</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Bets won</source>
        <translation>Vunne spill</translation>
    </message>
    <message>
        <source>Profit per 100 staked</source>
        <translation>Gevinst per 100 satset</translation>
    </message>
    <message>
        <source>Favourites and long shots</source>
        <translation>Favoritter og outsidere</translation>
    </message>
    <message>
        <source>Level stakes by odds</source>
        <translation>Flat innsats etter odds</translation>
    </message>
    <message>
        <source>Luck alone could move this by {spread} either way, and each bar as far as its error bar shows.</source>
        <translation>Ren tilfeldighet kan gjøre tallet {spread} høyere eller lavere, og flytte hver søyle så langt som feilstolpen viser.</translation>
    </message>
    <message>
        <source>A bar without one has too few wins or losses to tell.</source>
        <translation>En søyle uten feilstolpe har for få gevinster eller tap til at det kan sies.</translation>
    </message>
    <message>
        <source>These matches are too few to say how much of this is luck.</source>
        <translation>Kampene er for få til å si hvor mye av dette som er tilfeldig.</translation>
    </message>
    <message>
        <source>Profit per 100 staked, from the same stake on every outcome at {book}</source>
        <translation>Gevinst per 100 satset, med samme innsats på alle utfall hos {book}</translation>
    </message>
    <message>
        <source>Nothing is scored until the question above is settled.</source>
        <translation>Ingenting sammenlignes med resultatene før spørsmålet over er besvart.</translation>
    </message>
    <message>
        <source>No match of {book} has a result.</source>
        <translation>Ingen kamp hos {book} har resultat.</translation>
    </message>
    <message>
        <source>{low} to under {high}</source>
        <translation>{low} til under {high}</translation>
    </message>
    <message>
        <source>{low} or more</source>
        <translation>{low} eller mer</translation>
    </message>
    <message>
        <source>Find a team or player</source>
        <translation>Finn et lag eller en spiller</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Forrige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Send to Margin</source>
        <translation>Send til Margin</translation>
    </message>
    <message>
        <source>The odds of {book}. Double-click a match to see its fair odds.</source>
        <translation>Oddsene hos {book}. Dobbeltklikk på en kamp for å se fair odds.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vinner</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>Taper</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margin</translation>
    </message>
    <message>
        <source>Matches {first} to {last} of {count}</source>
        <translation>Kamp {first} til {last} av {count}</translation>
    </message>
    <message>
        <source>No match was found.</source>
        <translation>Fant ingen kamp.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Merknader</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Filnavn</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>Innhold</translation>
    </message>
    <message>
        <source>Why it is not used</source>
        <translation>Hvorfor det ikke brukes</translation>
    </message>
    <message>
        <source>Cells and rows that are not used</source>
        <translation>Celler og rader som ikke brukes</translation>
    </message>
    <message>
        <source>These cells and rows are not used. A bad price drops its match for that bookmaker only.</source>
        <translation>Disse cellene og radene brukes ikke. En feil i oddsen gjør bare at kampen ikke teller for det spillselskapet.</translation>
    </message>
    <message>
        <source>No cell was skipped, and no row was left out.</source>
        <translation>Ingen celler ble hoppet over, og ingen rader ble utelatt.</translation>
    </message>
    <message>
        <source>Only the first remarks are shown. Export saves them all.</source>
        <translation>Bare de første merknadene vises. Eksporten tar med alle.</translation>
    </message>
    <message>
        <source>These columns are not read: {titles}.</source>
        <translation>Disse kolonnene leses ikke: {titles}.</translation>
    </message>
    <message>
        <source>Whole row</source>
        <translation>Hele raden</translation>
    </message>
    <message>
        <source>Margin by bookmaker</source>
        <translation>Margin per spillselskap</translation>
    </message>
    <message>
        <source>Bookmaker, cheapest first</source>
        <translation>Spillselskap, billigst først</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>I filen</translation>
    </message>
    <message>
        <source>Mean margin</source>
        <translation>Snittmargin</translation>
    </message>
    <message>
        <source>Bookmakers</source>
        <translation>Spillselskaper</translation>
    </message>
    <message>
        <source>Cost per 100 staked</source>
        <translation>Kostnad per 100 satset</translation>
    </message>
    <message>
        <source>Not bookmakers:</source>
        <translation>Ikke spillselskaper:</translation>
    </message>
    <message>
        <source>Lowest mean margin: {book}</source>
        <translation>Laveste snittmargin: {book}</translation>
    </message>
    <message>
        <source>Mean margin: {book}</source>
        <translation>Snittmargin: {book}</translation>
    </message>
    <message>
        <source>At these odds, betting costs about {cost} for each 100 staked.</source>
        <translation>Med disse oddsene koster det i snitt omtrent {cost} å satse 100.</translation>
    </message>
    <message>
        <source>A margin below zero means prices from several places, or odds that are mistyped.</source>
        <translation>En margin under null betyr odds fra flere steder, eller tastefeil.</translation>
    </message>
    <message>
        <source>Margin over time</source>
        <translation>Margin over tid</translation>
    </message>
    <message>
        <source>Mean margin over time</source>
        <translation>Snittmargin over tid</translation>
    </message>
    <message>
        <source>Mean margin over time: {book}</source>
        <translation>Snittmargin over tid: {book}</translation>
    </message>
    <message>
        <source>The chosen bookmaker and those with the most matches are shown. Export saves all.</source>
        <translation>Det valgte spillselskapet og de med flest kamper vises. Eksporten tar med alle.</translation>
    </message>
    <message>
        <source>The dates are not used until the question above is answered.</source>
        <translation>Datoene brukes ikke før spørsmålet over er besvart.</translation>
    </message>
    <message>
        <source>These matches have no dates.</source>
        <translation>Disse kampene har ingen datoer.</translation>
    </message>
    <message>
        <source>All the matches are from {period}.</source>
        <translation>Alle kampene er fra {period}.</translation>
    </message>
    <message>
        <source>The first figure is for {first}, and the second for {last}.</source>
        <translation>Det første tallet gjelder {first} og det andre {last}.</translation>
    </message>
    <message>
        <source>{book} is cheaper, but has too few of the matches to be compared.</source>
        <translation>{book} er billigere, men har for få av kampene til å kunne sammenlignes.</translation>
    </message>
    <message>
        <source>The bookmakers cover different matches, so close margins may not be comparable.</source>
        <translation>Spillselskapene dekker ulike kamper, så marginer som ligger tett, kan ikke alltid sammenlignes.</translation>
    </message>
    <message>
        <source>Closing odds are the last before the start, and often have less margin than earlier ones.</source>
        <translation>Sluttodds er de siste før start, og har ofte lavere margin enn tidligere odds.</translation>
    </message>
    <message>
        <source>Best prices are picked from many bookmakers, so their margin can be below zero.</source>
        <translation>Beste odds er plukket fra mange spillselskaper, så marginen kan være under null.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Quarter {quarter}, {year}</source>
        <translation>{quarter}. kvartal {year}</translation>
    </message>
    <message>
        <source>An invented season</source>
        <translation>En oppdiktet sesong</translation>
    </message>
    <message>
        <source>Drop files of matches and odds here: a season from football-data.co.uk or tennis-data.co.uk, or your own sheet with the columns Date, Home, Away, 1, X, 2 and Result.</source>
        <translation>Slipp filer med kamper og odds her: en sesong fra football-data.co.uk eller tennis-data.co.uk, eller ditt eget ark med kolonnene Dato, Hjemme, Borte, 1, X, 2 og Resultat.</translation>
    </message>
    <message>
        <source>Show an invented season</source>
        <translation>Vis en oppdiktet sesong</translation>
    </message>
    <message>
        <source>Kind of odds</source>
        <translation>Spilltype</translation>
    </message>
    <message>
        <source>Bookmaker to study</source>
        <translation>Analyser spillselskap</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Eksporter CSV…</translation>
    </message>
    <message>
        <source>Invented season</source>
        <translation>Oppdiktet sesong</translation>
    </message>
    <message>
        <source>Matches: {matches}</source>
        <translation>Kamper: {matches}</translation>
    </message>
    <message>
        <source>With odds and a result: {matches}</source>
        <translation>Med odds og resultat: {matches}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} til {last}</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Legg til filer…</translation>
    </message>
    <message>
        <source>Open odds files…</source>
        <translation>Åpne oddsfiler…</translation>
    </message>
    <message>
        <source>The link is copied. It opens this tab, but no link holds a file.</source>
        <translation>Lenken er kopiert. Den åpner denne fanen, men en lenke inneholder aldri en fil.</translation>
    </message>
    <message>
        <source>{file:quoted} is already open.</source>
        <translation>{file:quoted} er allerede åpen.</translation>
    </message>
    <message>
        <source>{file:quoted} is an open odds file. Choose another name.</source>
        <translation>{file:quoted} er en åpen oddsfil. Velg et annet navn.</translation>
    </message>
    <message>
        <source>Open odds files</source>
        <translation>Åpne oddsfiler</translation>
    </message>
    <message>
        <source>The last table is still being saved.</source>
        <translation>Forrige tabell lagres fortsatt.</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Eksporter tabellen</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>Tabell for regneark</translation>
    </message>
    <message>
        <source>Handicap odds are skipped.</source>
        <translation>Handikapodds hoppes over.</translation>
    </message>
    <message>
        <source>Remarks on how the files were read: {count}. See Remarks.</source>
        <translation>Merknader om hvordan filene ble lest: {count}. Se Merknader.</translation>
    </message>
    <message>
        <source>In all, {count} files were not opened.</source>
        <translation>Filer som ikke ble åpnet: {count}.</translation>
    </message>
    <message>
        <source>Reading {file:quoted}…</source>
        <translation>Leser {file:quoted}…</translation>
    </message>
    <message>
        <source>The figures as a table</source>
        <translation>Tallene i en tabell</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day}. {month} {year}</translation>
    </message>
    <message>
        <source>Share of Kelly</source>
        <translation>Andel av Kelly</translation>
    </message>
    <message>
        <source>1 is the full Kelly stake</source>
        <translation>1 er full Kelly-innsats</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Spillkasse</translation>
    </message>
    <message>
        <source>Outcomes that win</source>
        <translation>Utfall som vinner</translation>
    </message>
    <message>
        <source>3 in a top-three market</source>
        <translation>3 ved spill på topp tre</translation>
    </message>
    <message>
        <source>Stake at most {staked:percent} of your bankroll.</source>
        <translation>Sats høyst {staked:percent} av spillkassen.</translation>
    </message>
    <message>
        <source>Stake at most {stake:money}, which is {staked:percent} of your bankroll.</source>
        <translation>Sats høyst {stake:money}, altså {staked:percent} av spillkassen.</translation>
    </message>
    <message>
        <source>The value would be {value:signed_percent0}</source>
        <translation>Verdien ville blitt {value:signed_percent0}</translation>
    </message>
    <message>
        <source>No real bet is worth over {most:signed_percent0}. American odds need their sign, as in +150.</source>
        <translation>Ingen virkelige spill har en verdi over {most:signed_percent0}. Amerikanske odds skrives med fortegn, som +150.</translation>
    </message>
    <message>
        <source>Is a price or a chance mistyped?</source>
        <translation>Er en odds eller en sjanse tastet feil?</translation>
    </message>
    <message>
        <source>The chances that these odds imply add up to {book:percent}</source>
        <translation>Sannsynlighetene som oddsene tilsvarer, blir til sammen {book:percent}</translation>
    </message>
    <message>
        <source>Real prices very seldom add up to so little. List every outcome, the draw too.</source>
        <translation>Virkelige odds gir svært sjelden så lav sum. Ta med alle utfall, også uavgjort.</translation>
    </message>
    <message>
        <source>Is an outcome missing or mistyped?</source>
        <translation>Mangler et utfall, eller er noe tastet feil?</translation>
    </message>
    <message>
        <source>That is too much for one market. For double chance or places, type how many outcomes win.</source>
        <translation>Det er for mye for ett marked. Ved dobbeltsjanse eller plasspill skriver du hvor mange utfall som vinner.</translation>
    </message>
    <message>
        <source>Is a price wrong, or do several win?</source>
        <translation>Er en odds feil, eller vinner flere?</translation>
    </message>
    <message>
        <source>Bookmakers seldom differ this much. Check that every column is the same match and line, with its outcomes in the same order.</source>
        <translation>Spillselskaper er sjelden så uenige. Sjekk at alle kolonnene gjelder samme kamp og linje, med utfallene i samme rekkefølge.</translation>
    </message>
    <message>
        <source>The best prices add up to only {book:percent}</source>
        <translation>De beste oddsene gir til sammen bare {book:percent}</translation>
    </message>
    <message>
        <source>Are these odds for the same market?</source>
        <translation>Gjelder oddsene samme marked?</translation>
    </message>
    <message>
        <source>Back every outcome for the same return, and of each 100 you lose {cost:money}.</source>
        <translation>Spiller du på alle utfall med samme utbetaling, taper du {cost:money} av hver hundrelapp.</translation>
    </message>
    <message>
        <source>Backing every outcome would gain, but only if every bet is accepted at these odds.</source>
        <translation>Å spille på alle utfall ville gi gevinst, men bare hvis alle spill godtas til disse oddsene.</translation>
    </message>
    <message>
        <source>These odds hold no margin: back every outcome for the same return, and you break even.</source>
        <translation>Disse oddsene har ingen margin: spiller du på alle utfall med lik utbetaling, går du i null.</translation>
    </message>
    <message>
        <source>The bookmaker’s margin</source>
        <translation>Spillselskapets margin</translation>
    </message>
    <message>
        <source>Margin at the best prices</source>
        <translation>Margin med beste odds</translation>
    </message>
    <message>
        <source>Margin at {bookmaker}</source>
        <translation>Margin hos {bookmaker}</translation>
    </message>
    <message>
        <source>Value rests on the best prices being right.</source>
        <translation>Verdien bygger på at de beste oddsene stemmer.</translation>
    </message>
    <message>
        <source>Value rests on {bookmaker} being right.</source>
        <translation>Verdien bygger på at {bookmaker} har rett.</translation>
    </message>
    <message>
        <source>Value by the odds of {basis}: {name:quoted} at {odds} with {bookmaker}</source>
        <translation>Verdi etter oddsene hos {basis}: {name:quoted} til {odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>By the odds of {rival}, whose margin is about as low, it does not gain. Choose the bookmaker that you trust under Work from.</source>
        <translation>Etter oddsene hos {rival}, som har omtrent like lav margin, lønner det seg ikke. Velg spillselskapet du stoler på, under Regn ut fra.</translation>
    </message>
    <message>
        <source>Best value: {name:quoted} at {odds} with {bookmaker}</source>
        <translation>Best verdi: {name:quoted} til {odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>Nearest to value: {name:quoted} at {odds} with {bookmaker}</source>
        <translation>Nærmest verdi: {name:quoted} til {odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>No price here gains by every method. Stake nothing.</source>
        <translation>Ingen odds her lønner seg etter alle metodene. Ikke sats noe.</translation>
    </message>
    <message>
        <source>Best value by your own chances: {name:quoted} at {odds}</source>
        <translation>Best verdi etter dine egne anslag: {name:quoted} til {odds}</translation>
    </message>
    <message>
        <source>By your own chances, no price gains. Stake nothing.</source>
        <translation>Etter dine egne anslag lønner ingen odds seg. Ikke sats noe.</translation>
    </message>
    <message>
        <source>With several winners there are no joint stakes. Weigh one bet at a time to get its stake.</source>
        <translation>Med flere vinnere gis ingen samlede innsatser. Vurder ett spill om gangen for å få innsatsen.</translation>
    </message>
    <message>
        <source>The stakes in the table are to be placed together.</source>
        <translation>Innsatsene i tabellen skal plasseres samtidig.</translation>
    </message>
    <message>
        <source>A football match</source>
        <translation>En fotballkamp</translation>
    </message>
    <message>
        <source>Three bookmakers compared</source>
        <translation>Tre spillselskaper sammenlignet</translation>
    </message>
    <message>
        <source>Two outcomes at −110</source>
        <translation>To utfall til −110</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Over</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Under</translation>
    </message>
    <message>
        <source>A race with eight runners</source>
        <translation>Et løp med åtte hester</translation>
    </message>
    <message>
        <source>To finish in the top three</source>
        <translation>Plassering blant de tre beste</translation>
    </message>
    <message>
        <source>Long shots, where the methods differ</source>
        <translation>Outsidere, der metodene spriker</translation>
    </message>
    <message>
        <source>Kelly with your own chances</source>
        <translation>Kelly med egne sannsynligheter</translation>
    </message>
    <message>
        <source>Type or paste the odds of every outcome, from one bookmaker or several.</source>
        <translation>Skriv eller lim inn oddsene for alle utfall, fra ett eller flere spillselskaper.</translation>
    </message>
    <message>
        <source>Method in the working</source>
        <translation>Metode i utregningen</translation>
    </message>
    <message>
        <source>The market’s figures</source>
        <translation>Tallene for markedet</translation>
    </message>
    <message>
        <source>Value of one bet</source>
        <translation>Verdien av ett spill</translation>
    </message>
    <message>
        <source>Best prices to Arbitrage</source>
        <translation>Beste odds til Arbitrasje</translation>
    </message>
    <message>
        <source>Arbitrage needs one winner</source>
        <translation>Arbitrasje krever én vinner</translation>
    </message>
    <message>
        <source>Payout</source>
        <translation>Tilbakebetaling</translation>
    </message>
    <message>
        <source>Is a price mistyped at {names}? Those odds make up no market, so they are not valued.</source>
        <translation>Er en odds tastet feil hos {names}? De oddsene utgjør ikke et marked og blir derfor ikke vurdert.</translation>
    </message>
    <message>
        <source>{bookmaker} has a lower margin, so its odds are likely to be a better guide to the chances.</source>
        <translation>{bookmaker} har lavere margin, så de oddsene sier trolig mer om sannsynlighetene.</translation>
    </message>
    <message>
        <source>The best prices add up to under 100 %. If they still stand, that is an arbitrage.</source>
        <translation>De beste oddsene gir til sammen under 100 %. Hvis de fortsatt gjelder, er det en arbitrasje.</translation>
    </message>
    <message>
        <source>Add bookmaker</source>
        <translation>Legg til spillselskap</translation>
    </message>
    <message>
        <source>Odds by outcome and bookmaker</source>
        <translation>Odds per utfall og spillselskap</translation>
    </message>
    <message>
        <source>Check the rows: {names}.</source>
        <translation>Sjekk radene: {names}.</translation>
    </message>
    <message>
        <source>Work from</source>
        <translation>Regn ut fra</translation>
    </message>
    <message>
        <source>The lowest margin</source>
        <translation>Laveste margin</translation>
    </message>
    <message>
        <source>mistyped?</source>
        <translation>tastefeil?</translation>
    </message>
    <message>
        <source>Each stake is for that bet alone.</source>
        <translation>Hver innsats gjelder hvis du bare plasserer det spillet.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Verdi</translation>
    </message>
    <message>
        <source>Other bookmakers offer more. To use their odds, work from the best prices.</source>
        <translation>Andre spillselskaper gir mer. Regn ut fra beste odds for å bruke oddsene deres.</translation>
    </message>
    <message>
        <source>A stake on {names:quoted} loses on average, but it pays when your other bets fail. That lets them be larger, so the bankroll grows faster.</source>
        <translation>En innsats på {names:quoted} taper i snitt, men betaler når de andre spillene dine ryker. Da kan de være større, og spillkassen vokser raskere.</translation>
    </message>
    <message>
        <source>Implied chance</source>
        <translation>Implisitt sannsynlighet</translation>
    </message>
    <message>
        <source>Nobody knows how the margin was spread, so each range covers all the methods of taking it out.</source>
        <translation>Ingen vet hvordan marginen er fordelt, så hvert intervall dekker alle metodene for å fjerne den.</translation>
    </message>
    <message>
        <source>lacks a price</source>
        <translation>mangler odds</translation>
    </message>
    <message>
        <source>lowest margin</source>
        <translation>lavest margin</translation>
    </message>
    <message>
        <source>Double chance: {home} or {draw}</source>
        <translation>Dobbeltsjanse: {home} eller {draw}</translation>
    </message>
    <message>
        <source>Double chance: {home} or {away}</source>
        <translation>Dobbeltsjanse: {home} eller {away}</translation>
    </message>
    <message>
        <source>Double chance: {draw} or {away}</source>
        <translation>Dobbeltsjanse: {draw} eller {away}</translation>
    </message>
    <message>
        <source>Draw no bet: {home}</source>
        <translation>Uavgjort tilbakebetales: {home}</translation>
    </message>
    <message>
        <source>Draw no bet: {away}</source>
        <translation>Uavgjort tilbakebetales: {away}</translation>
    </message>
    <message>
        <source>Asian handicap −{quarter}: {home}</source>
        <translation>Asiatisk handikap −{quarter}: {home}</translation>
    </message>
    <message>
        <source>Asian handicap +{quarter}: {away}</source>
        <translation>Asiatisk handikap +{quarter}: {away}</translation>
    </message>
    <message>
        <source>Asian handicap +{quarter}: {home}</source>
        <translation>Asiatisk handikap +{quarter}: {home}</translation>
    </message>
    <message>
        <source>Asian handicap −{quarter}: {away}</source>
        <translation>Asiatisk handikap −{quarter}: {away}</translation>
    </message>
    <message>
        <source>This takes the three outcomes as home win, draw and away win, in that order.</source>
        <translation>De tre utfallene tolkes som hjemmeseier, uavgjort og borteseier, i den rekkefølgen.</translation>
    </message>
    <message>
        <source>Kind of bet</source>
        <translation>Spilltype</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>ikke noe svar</translation>
    </message>
    <message>
        <source>Fair chance by method</source>
        <translation>Fair sannsynlighet per metode</translation>
    </message>
    <message>
        <source>Own chances</source>
        <translation>Egne anslag</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Marginer</translation>
    </message>
    <message>
        <source>Related bets</source>
        <translation>Andre spill</translation>
    </message>
    <message>
        <source>The usual American price, −110</source>
        <translation>Vanlig amerikansk odds, −110</translation>
    </message>
    <message>
        <source>A horse at 100/30</source>
        <translation>En hest til 100/30</translation>
    </message>
    <message>
        <source>A six on one die, 1 : 5</source>
        <translation>En sekser med én terning, 1 : 5</translation>
    </message>
    <message>
        <source>A chance of three in four</source>
        <translation>Tre sjanser av fire</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Sannsynlighet</translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation>% av gangene</translation>
    </message>
    <message>
        <source>return on 1, stake included</source>
        <translation>utbetaling per 1, med innsats</translation>
    </message>
    <message>
        <source>Fractional odds</source>
        <translation>Brøkodds</translation>
    </message>
    <message>
        <source>winnings / stake</source>
        <translation>gevinst / innsats</translation>
    </message>
    <message>
        <source>American odds</source>
        <translation>Amerikansk odds</translation>
    </message>
    <message>
        <source>+ won on 100, − staked to win 100</source>
        <translation>+ vinnes på 100, − satses for 100</translation>
    </message>
    <message>
        <source>For : against</source>
        <translation>For : mot</translation>
    </message>
    <message>
        <source>times it happens : times it fails</source>
        <translation>ganger det skjer : ganger det ikke skjer</translation>
    </message>
    <message>
        <source>Type in any field, and the other four follow.</source>
        <translation>Skriv i ett av feltene, så følger de fire andre etter.</translation>
    </message>
    <message>
        <source>Is this price good value?</source>
        <translation>Er det verdi i denne oddsen?</translation>
    </message>
    <message>
        <source>A chance of {chance:percent} is 1 in {chance:one_in}.</source>
        <translation>Sannsynligheten {chance:percent} er 1 av {chance:one_in}.</translation>
    </message>
    <message>
        <source>Fair odds for this chance</source>
        <translation>Fair odds for denne sannsynligheten</translation>
    </message>
    <message>
        <source>To break even, the bet must win 1 time in {chance:one_in}.</source>
        <translation>For å gå i null må spillet vinne 1 av {chance:one_in} ganger.</translation>
    </message>
    <message>
        <source>The chance that these odds imply</source>
        <translation>Sannsynligheten som oddsen tilsvarer</translation>
    </message>
    <message>
        <source>Judge a bet by this chance</source>
        <translation>Vurder et spill ut fra denne sjansen</translation>
    </message>
    <message>
        <source>Profit on a winning stake of 100</source>
        <translation>Nettogevinst med innsats 100</translation>
    </message>
    <message>
        <source>The other side, without a margin</source>
        <translation>Motsatt utfall, uten margin</translation>
    </message>
    <message>
        <source>Nearest standard British odds</source>
        <translation>Nærmeste vanlige britiske odds</translation>
    </message>
    <message>
        <source>This is read as {chance:percent}. If you mean {meant:percent}, type {figure}.</source>
        <translation>Dette leses som {chance:percent}. Skriv {figure} hvis du mener {meant:percent}.</translation>
    </message>
    <message>
        <source>Left out of the paste: {pieces:quoted}</source>
        <translation>Ble ikke tatt med: {pieces:quoted}</translation>
    </message>
    <message>
        <source>Add outcome</source>
        <translation>Legg til utfall</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} til {high}</translation>
    </message>
    <message>
        <source>{odds}, {chance}</source>
        <translation>{odds} · {chance}</translation>
    </message>
    <message>
        <source>Outcome {number}</source>
        <translation>Utfall {number}</translation>
    </message>
    <message>
        <source>Type odds in any form: {decimal}, 3/2, +150 or 40%.</source>
        <translation>Skriv odds i valgfritt format: {decimal} eller 3/2, +150, 40%.</translation>
    </message>
    <message>
        <source>Results of the legs</source>
        <translation>Delspillenes resultat</translation>
    </message>
    <message>
        <source>Chances, to see its value</source>
        <translation>Sannsynligheter, for å se verdien</translation>
    </message>
    <message>
        <source>Each-way</source>
        <translation>Vinner og plass (each-way)</translation>
    </message>
    <message>
        <source>A cash-out offer</source>
        <translation>Et cash out-tilbud</translation>
    </message>
    <message>
        <source>Rule 4 and dead heats</source>
        <translation>Rule 4 og dødt løp</translation>
    </message>
    <message>
        <source>Boosted odds</source>
        <translation>Boostet odds</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singler</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobler</translation>
    </message>
    <message>
        <source>Trebles</source>
        <translation>Tripler</translation>
    </message>
    <message>
        <source>{size}-folds</source>
        <translation>Rekker med {size}</translation>
    </message>
    <message>
        <source>One line on every combination of this many legs:</source>
        <translation>Én rekke for hver kombinasjon av så mange delspill:</translation>
    </message>
    <message>
        <source>Parlay (acca): all must win</source>
        <translation>Kombinasjon: alle må gå inn</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Singel</translation>
    </message>
    <message>
        <source>{name}: {size} of {legs}</source>
        <translation>{name}: {size} av {legs}</translation>
    </message>
    <message>
        <source>Another system…</source>
        <translation>Et annet system…</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Ikke avgjort</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vunnet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tapt</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Plassert</translation>
    </message>
    <message>
        <source>Void or NR</source>
        <translation>Annullert</translation>
    </message>
    <message>
        <source>Half won</source>
        <translation>Halv gevinst</translation>
    </message>
    <message>
        <source>Half lost</source>
        <translation>Halvt tap</translation>
    </message>
    <message>
        <source>Bet on</source>
        <translation>Spill på</translation>
    </message>
    <message>
        <source>Odds on
the slip</source>
        <translation>Odds på
kupongen</translation>
    </message>
    <message>
        <source>Place terms</source>
        <translation>Plassvilkår</translation>
    </message>
    <message>
        <source>such as 1/5</source>
        <translation>f.eks. 1/5</translation>
    </message>
    <message>
        <source>Rule 4, %</source>
        <translation>Rule 4, %</translation>
    </message>
    <message>
        <source>Tied in a dead heat</source>
        <translation>Antall i dødt løp</translation>
    </message>
    <message>
        <source>Odds now</source>
        <translation>Odds nå</translation>
    </message>
    <message>
        <source>same</source>
        <translation>samme</translation>
    </message>
    <message>
        <source>Other outcomes’ odds</source>
        <translation>Odds på andre utfall</translation>
    </message>
    <message>
        <source>Or your chance, %</source>
        <translation>Eller ditt anslag, %</translation>
    </message>
    <message>
        <source>Margin, %</source>
        <translation>Margin, %</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Delspill</translation>
    </message>
    <message>
        <source>Add leg</source>
        <translation>Legg til delspill</translation>
    </message>
    <message>
        <source>as leg 1</source>
        <translation>som delspill 1</translation>
    </message>
    <message>
        <source>What each line pays</source>
        <translation>Hva hver rekke gir</translation>
    </message>
    <message>
        <source>Win part</source>
        <translation>Vinnerdel</translation>
    </message>
    <message>
        <source>Place part</source>
        <translation>Plassdel</translation>
    </message>
    <message>
        <source>{legs} (not settled)</source>
        <translation>{legs} (ikke avgjort)</translation>
    </message>
    <message>
        <source>Legs in the line</source>
        <translation>Delspill i rekken</translation>
    </message>
    <message>
        <source>Kind of line</source>
        <translation>Rekketype</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rekker</translation>
    </message>
    <message>
        <source>Staked</source>
        <translation>Satset</translation>
    </message>
    <message>
        <source>Return if all win</source>
        <translation>Utbetaling hvis alle går inn</translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation>Forventet tilbakebetaling</translation>
    </message>
    <message>
        <source>A parlay of four legs</source>
        <translation>En kombinasjon med fire delspill</translation>
    </message>
    <message>
        <source>A Trixie</source>
        <translation>En Trixie</translation>
    </message>
    <message>
        <source>Settling an each-way Lucky 15</source>
        <translation>Gjøre opp en Lucky 15 på vinner og plass</translation>
    </message>
    <message>
        <source>A double with Rule 4 and a dead heat</source>
        <translation>En dobbel med Rule 4 og dødt løp</translation>
    </message>
    <message>
        <source>Is a boosted parlay good value?</source>
        <translation>Har en boostet kombinasjon verdi?</translation>
    </message>
    <message>
        <source>Should I cash out?</source>
        <translation>Bør jeg ta cash out?</translation>
    </message>
    <message>
        <source>What the margin does to ten legs</source>
        <translation>Hva marginen gjør med ti delspill</translation>
    </message>
    <message>
        <source>Or boost to the winnings</source>
        <translation>Eller boost på gevinsten</translation>
    </message>
    <message>
        <source>Cash-out offer</source>
        <translation>Cash out-tilbud</translation>
    </message>
    <message>
        <source>Paste the whole slip, or type its legs.</source>
        <translation>Lim inn hele kupongen, eller skriv delspillene.</translation>
    </message>
    <message>
        <source>Add to the slip</source>
        <translation>Legg til på kupongen</translation>
    </message>
    <message>
        <source>How the margin shrinks the expected payout</source>
        <translation>Slik krymper marginen forventet tilbakebetaling</translation>
    </message>
    <message>
        <source>The text has each-way terms. If your bet is to win only, untick Each-way.</source>
        <translation>Teksten nevner vinner og plass. Hvis du bare spiller vinner, fjerner du krysset ved Vinner og plass.</translation>
    </message>
    <message>
        <source>The slip’s own odds, {odds}, are not the product of its legs. They are used.</source>
        <translation>Kupongens egen odds, {odds}, er ikke produktet av delspillene. Det er kupongens odds som brukes.</translation>
    </message>
    <message>
        <source>Check how many tied in the dead heat. Unless the text says, it is taken as two.</source>
        <translation>Sjekk hvor mange som kom likt i det døde løpet. Står det ikke i teksten, regnes det som to.</translation>
    </message>
    <message>
        <source>Kept from before: {fields}.</source>
        <translation>Beholdt fra før: {fields}.</translation>
    </message>
    <message>
        <source>The margin is not used: it says nothing about an each-way slip, or one with results.</source>
        <translation>Marginen brukes ikke: den sier ingenting om en kupong på vinner og plass, eller om en med resultater.</translation>
    </message>
    <message>
        <source>to win, and as much to place</source>
        <translation>på vinner, og like mye på plass</translation>
    </message>
    <message>
        <source>on each of {lines} lines, to win and to place</source>
        <translation>per rekke på {lines} rekker, på vinner og på plass</translation>
    </message>
    <message>
        <source>on each of {lines} lines</source>
        <translation>per rekke på {lines} rekker</translation>
    </message>
    <message>
        <source>Check the slip</source>
        <translation>Kontroller kupongen</translation>
    </message>
    <message>
        <source>Is something mistyped?</source>
        <translation>Er noe tastet feil?</translation>
    </message>
    <message>
        <source>It returns this on average, if the chances are right and the legs are independent.</source>
        <translation>Så mye gir den i snitt, hvis sannsynlighetene stemmer og delspillene er uavhengige.</translation>
    </message>
    <message>
        <source>What the slip is worth now</source>
        <translation>Hva kupongen er verdt nå</translation>
    </message>
    <message>
        <source>This comes back, stakes included, only if every leg that is left wins.</source>
        <translation>Så mye får du tilbake, inkludert innsats, men bare hvis alle gjenstående delspill går inn.</translation>
    </message>
    <message>
        <source>Return if the rest win</source>
        <translation>Utbetaling hvis resten går inn</translation>
    </message>
    <message>
        <source>Return if it wins</source>
        <translation>Utbetaling ved gevinst</translation>
    </message>
    <message>
        <source>That includes the stake.</source>
        <translation>Innsatsen er regnet med.</translation>
    </message>
    <message>
        <source>{system}: return if all win</source>
        <translation>{system}: utbetaling hvis alle går inn</translation>
    </message>
    <message>
        <source>This comes back, stakes included, only if every leg wins.</source>
        <translation>Dette får du utbetalt, medregnet innsatsen, bare hvis alle delspill går inn.</translation>
    </message>
    <message>
        <source>Type a stake to see what the bet costs and returns.</source>
        <translation>Skriv inn en innsats for å se hva spillet koster og betaler.</translation>
    </message>
    <message>
        <source>Odds of all legs</source>
        <translation>Samlet odds</translation>
    </message>
    <message>
        <source>In the long run, this share of what you stake comes back, whatever the odds.</source>
        <translation>På lang sikt får du tilbake denne andelen av det du satser, uansett odds.</translation>
    </message>
    <message>
        <source>Type the odds to see what they return.</source>
        <translation>Skriv inn oddsene for å se hva de betaler.</translation>
    </message>
    <message>
        <source>Lines that paid</source>
        <translation>Rekker som ga utbetaling</translation>
    </message>
    <message>
        <source>{paying} of {lines}</source>
        <translation>{paying} av {lines}</translation>
    </message>
    <message>
        <source>Return on average</source>
        <translation>Utbetaling i snitt</translation>
    </message>
    <message>
        <source>Return if the rest lose</source>
        <translation>Utbetaling hvis resten taper</translation>
    </message>
    <message>
        <source>Return if it only places</source>
        <translation>Utbetaling ved bare plass</translation>
    </message>
    <message>
        <source>Profit if you win</source>
        <translation>Nettogevinst hvis du vinner</translation>
    </message>
    <message>
        <source>{system}: the slip returns</source>
        <translation>{system}: kupongen gir</translation>
    </message>
    <message>
        <source>The slip returns</source>
        <translation>Kupongen gir</translation>
    </message>
    <message>
        <source>That is {profit:money} more than the {cost:money} that it cost.</source>
        <translation>Det er {profit:money} mer enn de {cost:money} den kostet.</translation>
    </message>
    <message>
        <source>That is {loss:money} less than the {cost:money} that it cost.</source>
        <translation>Det er {loss:money} mindre enn de {cost:money} den kostet.</translation>
    </message>
    <message>
        <source>That is just what it cost.</source>
        <translation>Det er akkurat det den kostet.</translation>
    </message>
    <message>
        <source>The offer of {offer:money} is more than the slip returns on average.</source>
        <translation>Tilbudet på {offer:money} er mer enn kupongen gir i snitt.</translation>
    </message>
    <message>
        <source>The offer of {offer:money} is less than the slip returns on average.</source>
        <translation>Tilbudet på {offer:money} er mindre enn kupongen gir i snitt.</translation>
    </message>
    <message>
        <source>The offer of {offer:money} is about what the slip is worth.</source>
        <translation>Tilbudet på {offer:money} er omtrent det kupongen er verdt.</translation>
    </message>
    <message>
        <source>Cashing out, compared with letting it run</source>
        <translation>Cash out, sammenlignet med å la spillet stå</translation>
    </message>
    <message>
        <source>On average the bet returns more than it costs.</source>
        <translation>I snitt gir spillet mer enn det koster.</translation>
    </message>
    <message>
        <source>On average the bet returns less than it costs.</source>
        <translation>I snitt gir spillet mindre enn det koster.</translation>
    </message>
    <message>
        <source>On average the bet returns just what it costs.</source>
        <translation>I snitt gir spillet akkurat det det koster.</translation>
    </message>
    <message>
        <source>Whether it gains or loses depends on how the margin is taken out of the odds.</source>
        <translation>Om det lønner seg eller ikke, avhenger av hvordan marginen fjernes fra oddsene.</translation>
    </message>
    <message>
        <source>Value of the bet</source>
        <translation>Spillets verdi</translation>
    </message>
    <message>
        <source>That rests on your own chance being right.</source>
        <translation>Det forutsetter at anslaget ditt stemmer.</translation>
    </message>
    <message>
        <source>That rests on your own chances being right, and on no two legs being in the same game.</source>
        <translation>Det forutsetter at anslagene dine stemmer, og at ingen delspill gjelder samme kamp.</translation>
    </message>
    <message>
        <source>That holds only if the odds are up to date.</source>
        <translation>Det forutsetter at oddsene er oppdaterte.</translation>
    </message>
    <message>
        <source>That holds only if the odds are up to date, and no two legs are in the same game.</source>
        <translation>Det forutsetter at oddsene er oppdaterte, og at ingen delspill gjelder samme kamp.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinasjoner</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} of {n} things, when order does not matter.</source>
        <translation>Antall måter å velge {k} av {n} ting på, når rekkefølgen ikke har betydning.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutasjoner</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} of {n} things, when order matters.</source>
        <translation>Antall måter å velge {k} av {n} ting på, når rekkefølgen har betydning.</translation>
    </message>
    <message>
        <source>Combinations with repetition</source>
        <translation>Uordnet utvalg med tilbakelegging</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} times among {n} things, when order does not matter.</source>
        <translation>Antall måter å velge {k} av {n} ting på, med tilbakelegging, når rekkefølgen ikke har betydning.</translation>
    </message>
    <message>
        <source>Permutations with repetition</source>
        <translation>Ordnet utvalg med tilbakelegging</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} times among {n} things, when order matters.</source>
        <translation>Antall måter å velge {k} av {n} ting på, med tilbakelegging, når rekkefølgen har betydning.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Rekkefølger</translation>
    </message>
    <message>
        <source>The number of ways to put {n} different things in order.</source>
        <translation>Antall måter å ordne {n} ulike ting i rekkefølge på.</translation>
    </message>
    <message>
        <source>Five-card poker hands</source>
        <translation>Pokerhender med fem kort</translation>
    </message>
    <message>
        <source>Lotto rows, {k} of {n}</source>
        <translation>Lottorekker, {k} av {n}</translation>
    </message>
    <message>
        <source>Gold, silver and bronze among 8 runners</source>
        <translation>Gull, sølv og bronse blant 8 løpere</translation>
    </message>
    <message>
        <source>Four-digit codes</source>
        <translation>Firesifrede koder</translation>
    </message>
    <message>
        <source>Three scoops from five flavours</source>
        <translation>Tre kuler is blant fem smaker</translation>
    </message>
    <message>
        <source>Ways to shuffle a deck</source>
        <translation>Måter å stokke en kortstokk på</translation>
    </message>
    <message>
        <source>A formula: 13 cards without a heart</source>
        <translation>Et uttrykk: 13 kort uten hjerter</translation>
    </message>
    <message>
        <source>Choose some</source>
        <translation>Velg noen</translation>
    </message>
    <message>
        <source>Put all in order</source>
        <translation>Ordne alle</translation>
    </message>
    <message>
        <source>Type a formula</source>
        <translation>Skriv et uttrykk</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Hva som telles</translation>
    </message>
    <message>
        <source>Things to choose from</source>
        <translation>Antall å velge blant</translation>
    </message>
    <message>
        <source>Things chosen</source>
        <translation>Antall som velges</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>Rekkefølgen teller</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>A thing may be chosen again</source>
        <translation>Samme ting kan velges igjen</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Uttrykk</translation>
    </message>
    <message>
        <source>Use numbers, brackets, + − * / ^ !, C(n, r) and P(n, r). The answer is exact.</source>
        <translation>Bruk tall, parenteser, + − * / ^ !, C(n, r) og P(n, r). Svaret er eksakt.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Antall</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Hva som telles</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Måter</translation>
    </message>
    <message>
        <source>Copy every digit</source>
        <translation>Kopier alle sifre</translation>
    </message>
    <message>
        <source>Work out {formula}.</source>
        <translation>Regn ut {formula}.</translation>
    </message>
    <message>
        <source>Find this: {sentence}</source>
        <translation>Finn dette: {sentence}</translation>
    </message>
    <message>
        <source>Check the numbers</source>
        <translation>Kontroller tallene</translation>
    </message>
    <message>
        <source>Did you mean {n} of {k}?</source>
        <translation>Mente du {n} av {k}?</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>Desimaltall</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prosent</translation>
    </message>
    <message>
        <source>Exact value</source>
        <translation>Eksakt verdi</translation>
    </message>
    <message>
        <source>Value, rounded</source>
        <translation>Avrundet verdi</translation>
    </message>
    <message>
        <source>Every digit is copied.</source>
        <translation>Alle sifre er kopiert.</translation>
    </message>
    <message>
        <source>Combinations: order does not matter</source>
        <translation>Kombinasjoner: uordnet utvalg</translation>
    </message>
    <message>
        <source>Permutations: order matters</source>
        <translation>Permutasjoner: ordnet utvalg</translation>
    </message>
    <message>
        <source>Orders of all the things</source>
        <translation>Rekkefølger av alle tingene</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Lim inn en liste</translation>
    </message>
    <message>
        <source>Type numbers</source>
        <translation>Skriv antall</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kortstokk</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Kort i stokken</translation>
    </message>
    <message>
        <source>The deck has {deck} cards</source>
        <translation>Kortstokken har {deck} kort</translation>
    </message>
    <message>
        <source>Add role</source>
        <translation>Legg til rolle</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>Innen runde</translation>
    </message>
    <message>
        <source>On the play</source>
        <translation>Du starter</translation>
    </message>
    <message>
        <source>On the draw</source>
        <translation>Du trekker i runde 1</translation>
    </message>
    <message>
        <source>With more or fewer copies</source>
        <translation>Med flere eller færre eksemplarer</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>on the play</source>
        <translation>når du starter</translation>
    </message>
    <message>
        <source>on the draw</source>
        <translation>når du trekker straks</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Hvem som starter</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Starthånd</translation>
    </message>
    <message>
        <source>By turn {turn} {side} with an opening hand of {opening}</source>
        <translation>Innen runde {turn} {side} og har {opening} kort fra start</translation>
    </message>
    <message>
        <source>Row whose copies vary</source>
        <translation>Rad der antallet varieres</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>How many copies in row {row} give {target} %?</source>
        <translation>Hvor mange eksemplarer i rad {row} gir {target} %?</translation>
    </message>
    <message>
        <source>For that row alone</source>
        <translation>For den raden alene</translation>
    </message>
    <message>
        <source>{copies} (now {now})</source>
        <translation>{copies} (nå {now})</translation>
    </message>
    <message>
        <source>The first hand is kept</source>
        <translation>Første hånd beholdes</translation>
    </message>
    <message>
        <source>Copies of {role:quoted} for {target} %</source>
        <translation>Antall {role:quoted} for {target} %</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Kan ikke nås</translation>
    </message>
    <message>
        <source>Copies of {role:quoted}, in place of cards without a role</source>
        <translation>Antall {role:quoted}, i stedet for kort uten rolle</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Denne kortstokken</translation>
    </message>
    <message>
        <source>Probability in the opening hand</source>
        <translation>Sannsynlighet på starthånden</translation>
    </message>
    <message>
        <source>By turn {turn} on the play, with {seen} cards seen</source>
        <translation>Innen runde {turn} når du starter, med {seen} kort sett</translation>
    </message>
    <message>
        <source>By turn {turn} on the draw, with {seen} cards seen</source>
        <translation>Innen runde {turn} når du trekker i runde 1, med {seen} kort sett</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Basic Pokémon</source>
        <translation>Basis-Pokémon</translation>
    </message>
    <message>
        <source>Level 8</source>
        <translation>Nivå 8</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Startkort</translation>
    </message>
    <message>
        <source>(1 and 2) or 3</source>
        <translation>(1 og 2) eller 3</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Ramp</translation>
    </message>
    <message>
        <source>Magic: three lands by turn 3, with mulligans</source>
        <translation>Magic: tre land innen runde 3, med mulligans</translation>
    </message>
    <message>
        <source>Magic: Commander, by numbers alone</source>
        <translation>Magic: Commander, bare med antall</translation>
    </message>
    <message>
        <source>Pokémon: Rare Candy and Charizard by turn 2, given a legal hand</source>
        <translation>Pokémon: Rare Candy og Charizard innen runde 2, gitt en gyldig hånd</translation>
    </message>
    <message>
        <source>Yu-Gi-Oh: a starter, or a two-card combo</source>
        <translation>Yu-Gi-Oh: et startkort eller en kombo av to kort</translation>
    </message>
    <message>
        <source>Poker hands</source>
        <translation>Pokerhender</translation>
    </message>
    <message>
        <source>Hand type</source>
        <translation>Håndtype</translation>
    </message>
    <message>
        <source>1 in</source>
        <translation>1 av</translation>
    </message>
    <message>
        <source>Deal hands</source>
        <translation>Del ut</translation>
    </message>
    <message>
        <source>Hands to deal</source>
        <translation>Hender å dele ut</translation>
    </message>
    <message>
        <source>How many the hand holds</source>
        <translation>Antall kort på hånden</translation>
    </message>
    <message>
        <source>The probability as more cards are drawn</source>
        <translation>Sannsynligheten når flere kort trekkes</translation>
    </message>
    <message>
        <source>Cards drawn</source>
        <translation>Kort som trekkes</translation>
    </message>
    <message>
        <source>Copy the exact fraction</source>
        <translation>Kopier den eksakte brøken</translation>
    </message>
    <message>
        <source>Table, standard deviation and other hand sizes</source>
        <translation>Tabell, standardavvik og flere eller færre kort</translation>
    </message>
    <message>
        <source>As a tree diagram</source>
        <translation>Som valgtre</translation>
    </message>
    <message>
        <source>Expected number from {group:quoted}</source>
        <translation>Forventningsverdi for {group:quoted}</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardavvik</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Denne hånden</translation>
    </message>
    <message>
        <source>It happens</source>
        <translation>Det skjer</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Never: the event is impossible</source>
        <translation>Aldri: hendelsen er umulig</translation>
    </message>
    <message>
        <source>As a fraction</source>
        <translation>Som brøk</translation>
    </message>
    <message>
        <source>It happens, on average</source>
        <translation>Det skjer i gjennomsnitt</translation>
    </message>
    <message>
        <source>1 time in {chance:one_in}</source>
        <translation>1 av {chance:one_in} ganger</translation>
    </message>
    <message>
        <source>The complement</source>
        <translation>Komplementær hendelse</translation>
    </message>
    <message>
        <source>Expected number</source>
        <translation>Forventningsverdi</translation>
    </message>
    <message>
        <source>Probability with {hand} of {deck} cards seen, after mulligans</source>
        <translation>Sannsynlighet med {hand} av {deck} kort sett, etter mulligans</translation>
    </message>
    <message>
        <source>Probability when you draw {hand} of {deck}, with replacement</source>
        <translation>Sannsynlighet når du trekker {hand} av {deck}, med tilbakelegging</translation>
    </message>
    <message>
        <source>Probability when you draw {hand} of {deck}</source>
        <translation>Sannsynlighet når du trekker {hand} av {deck}</translation>
    </message>
    <message>
        <source>There are {deck} to draw from.</source>
        <translation>Det er {deck} å trekke fra.</translation>
    </message>
    <message>
        <source>The deck is the usual 52 cards.</source>
        <translation>Du har en vanlig kortstokk med 52 kort.</translation>
    </message>
    <message>
        <source>You draw {hand}, with replacement.</source>
        <translation>Du trekker {hand} med tilbakelegging.</translation>
    </message>
    <message>
        <source>You draw {hand}, without replacement.</source>
        <translation>Du trekker {hand} uten tilbakelegging.</translation>
    </message>
    <message>
        <source>Find the probability of this event: {wants}.</source>
        <translation>Finn sannsynligheten for denne hendelsen: {wants}.</translation>
    </message>
    <message>
        <source>{hand} of {deck}, with replacement: {wants}</source>
        <translation>{hand} av {deck}, med tilbakelegging: {wants}</translation>
    </message>
    <message>
        <source>{hand} of {deck}: {wants}</source>
        <translation>{hand} av {deck}: {wants}</translation>
    </message>
    <message>
        <source>{group:quoted} has {size} of them.</source>
        <translation>{size} av dem hører til {group:quoted}.</translation>
    </message>
    <message>
        <source>{one:quoted} and {other:quoted} have {size} in common.</source>
        <translation>{size} hører til både {one:quoted} og {other:quoted}.</translation>
    </message>
    <message>
        <source>These cards are taken out: {cards}.</source>
        <translation>Disse kortene er fjernet: {cards}.</translation>
    </message>
    <message>
        <source>{group:quoted} is these cards: {cards}.</source>
        <translation>{group:quoted} består av disse kortene: {cards}.</translation>
    </message>
    <message>
        <source>Probability of each number in the hand</source>
        <translation>Sannsynligheten for hvert antall på hånden</translation>
    </message>
    <message>
        <source>Number drawn from {group:quoted}</source>
        <translation>Antall trukket fra {group:quoted}</translation>
    </message>
    <message>
        <source>Each row alone, and the whole event</source>
        <translation>Hver rad for seg, og hele hendelsen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The event</source>
        <translation>Hendelsen</translation>
    </message>
    <message>
        <source>Copy frequency table</source>
        <translation>Kopier frekvenstabell</translation>
    </message>
    <message>
        <source>The frequency table is copied.</source>
        <translation>Frekvenstabellen er kopiert.</translation>
    </message>
    <message>
        <source>Hands dealt</source>
        <translation>Utdelte hender</translation>
    </message>
    <message>
        <source>Favourable hands</source>
        <translation>Gunstige hender</translation>
    </message>
    <message>
        <source>The last hand is favourable.</source>
        <translation>Den siste hånden er gunstig.</translation>
    </message>
    <message>
        <source>The last hand is not favourable.</source>
        <translation>Den siste hånden er ikke gunstig.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frekvens</translation>
    </message>
    <message>
        <source>Relative frequency</source>
        <translation>Relativ frekvens</translation>
    </message>
    <message>
        <source>Deck list</source>
        <translation>Kortliste</translation>
    </message>
    <message>
        <source>Tick the cards of row {row}</source>
        <translation>Kryss av kortene i rad {row}</translation>
    </message>
    <message>
        <source>Cards in the deck: {count}.</source>
        <translation>Kort i stokken: {count}.</translation>
    </message>
    <message>
        <source>Outside the main deck, and left out: {count}.</source>
        <translation>Utenfor hovedstokken, og ikke regnet med: {count}.</translation>
    </message>
    <message>
        <source>Read as headings: {lines}</source>
        <translation>Lest som overskrifter: {lines}</translation>
    </message>
    <message>
        <source>Check how your question was read</source>
        <translation>Sjekk hvordan spørsmålet ble lest</translation>
    </message>
    <message>
        <source>I mean none</source>
        <translation>Jeg mener ingen</translation>
    </message>
    <message>
        <source>Row {row} asks for at least 0, which every hand has.</source>
        <translation>Rad {row} krever minst 0, og det har alle hender.</translation>
    </message>
    <message>
        <source>Row {row} is not in the rule, so it makes no difference.</source>
        <translation>Rad {row} er ikke med i regelen og har derfor ingen betydning.</translation>
    </message>
    <message>
        <source>Only {kept:percent0} of opening hands are kept: the mulligans go by the cards of row 1.</source>
        <translation>Bare {kept:percent0} av starthendene beholdes: det er kortene i rad 1 som avgjør om det blir mulligan.</translation>
    </message>
    <message>
        <source>Take no mulligans</source>
        <translation>Ikke ta mulligan</translation>
    </message>
    <message>
        <source>There are only these {total}</source>
        <translation>Det er bare disse {total}</translation>
    </message>
    <message>
        <source>That is what I mean</source>
        <translation>Det er det jeg mener</translation>
    </message>
    <message>
        <source>You have not said how many there are in all, so 52 is used.</source>
        <translation>Du har ikke oppgitt hvor mange det er i alt, så 52 er brukt.</translation>
    </message>
    <message>
        <source>I mean both in one card</source>
        <translation>Jeg mener begge i samme kort</translation>
    </message>
    <message>
        <source>I mean at least one of each</source>
        <translation>Jeg mener minst ett av hvert</translation>
    </message>
    <message>
        <source>{text:quoted} is read as one group of {count} cards: each card that is {either}.</source>
        <translation>{text:quoted} leses som én gruppe med {count} kort: hvert kort som er {either}.</translation>
    </message>
    <message>
        <source>Your numbers</source>
        <translation>Dine tall</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rød</translation>
    </message>
    <message>
        <source>Hearts: a hand without hearts</source>
        <translation>Hjerter: en hånd uten hjerterkort</translation>
    </message>
    <message>
        <source>Lotto: {k} right of {n}</source>
        <translation>Lotto: {k} rette av {n}</translation>
    </message>
    <message>
        <source>One card: a heart or an ace</source>
        <translation>Ett kort: hjerter eller ess</translation>
    </message>
    <message>
        <source>Two hearts in five, with replacement</source>
        <translation>To hjerter av fem kort, med tilbakelegging</translation>
    </message>
    <message>
        <source>A king, and then a queen</source>
        <translation>Først en konge, så en dame</translation>
    </message>
    <message>
        <source>Three red marbles in a row, from 5 red and 3 blue</source>
        <translation>Tre røde kuler på rad, av 5 røde og 3 blå</translation>
    </message>
    <message>
        <source>Two aces, given at least one</source>
        <translation>To ess, gitt minst ett</translation>
    </message>
    <message>
        <source>Poker: a full house</source>
        <translation>Poker: et hus</translation>
    </message>
    <message>
        <source>Hearts: no hearts, after one trick</source>
        <translation>Hjerter: ingen hjerterkort etter ett stikk</translation>
    </message>
    <message>
        <source>Bridge: five spades or more, and two aces</source>
        <translation>Bridge: minst fem spar, og to ess</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>minst</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>nøyaktig</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>høyst</translation>
    </message>
    <message>
        <source>between</source>
        <translation>mellom</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ingen</translation>
    </message>
    <message>
        <source>You want</source>
        <translation>Du vil ha</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Antall</translation>
    </message>
    <message>
        <source>Already out</source>
        <translation>Allerede ute</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Gruppe {number}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gitt</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupper</translation>
    </message>
    <message>
        <source>Size of the group</source>
        <translation>Gruppens størrelse</translation>
    </message>
    <message>
        <source>Tick above, or type names</source>
        <translation>Kryss av over, eller skriv navn</translation>
    </message>
    <message>
        <source>hearts, red aces</source>
        <translation>hjerter, røde ess</translation>
    </message>
    <message>
        <source>Cards in the group</source>
        <translation>Kort i gruppen</translation>
    </message>
    <message>
        <source>{count} cards</source>
        <translation>{count} kort</translation>
    </message>
    <message>
        <source>1 card</source>
        <translation>1 kort</translation>
    </message>
    <message>
        <source>no mulligans</source>
        <translation>null mulligans</translation>
    </message>
    <message>
        <source>unlimited mulligans</source>
        <translation>mulligans uten grense</translation>
    </message>
    <message>
        <source>at most 1 mulligan</source>
        <translation>høyst 1 mulligan</translation>
    </message>
    <message>
        <source>at most {most} mulligans</source>
        <translation>høyst {most} mulligans</translation>
    </message>
    <message>
        <source>Mulligans</source>
        <translation>Mulligans</translation>
    </message>
    <message>
        <source>Cards of row 1 in a hand that is kept</source>
        <translation>Kort fra rad 1 på en hånd som beholdes</translation>
    </message>
    <message>
        <source>Keep a hand with {keep} of row 1, with {mulligans}</source>
        <translation>Behold en hånd med {keep} fra rad 1, med {mulligans}</translation>
    </message>
    <message>
        <source>With several groups</source>
        <translation>Med flere grupper</translation>
    </message>
    <message>
        <source>Every row must hold</source>
        <translation>Alle radene må gjelde</translation>
    </message>
    <message>
        <source>One row is enough</source>
        <translation>Det holder med én rad</translation>
    </message>
    <message>
        <source>As this rule says</source>
        <translation>Etter denne regelen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Cards in order</source>
        <translation>Kort i rekkefølge</translation>
    </message>
    <message>
        <source>+ One more draw</source>
        <translation>+ Én trekning til</translation>
    </message>
    <message>
        <source>− One draw fewer</source>
        <translation>− Én trekning færre</translation>
    </message>
    <message>
        <source>No. {number}</source>
        <translation>Nr. {number}</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Legg til gruppe</translation>
    </message>
    <message>
        <source>Removed cards</source>
        <translation>Fjernede kort</translation>
    </message>
    <message>
        <source>Cards that have left the deck</source>
        <translation>Kort som ikke er igjen i stokken</translation>
    </message>
    <message>
        <source>Others already out</source>
        <translation>Andre som allerede er ute</translation>
    </message>
    <message>
        <source>The deck or urn holds {deck} in all</source>
        <translation>Stokken eller urnen inneholder {deck} i alt</translation>
    </message>
    <message>
        <source>These groups have nothing in common.</source>
        <translation>Disse gruppene har ingenting felles.</translation>
    </message>
    <message>
        <source>The opening hand has {opening} cards</source>
        <translation>Starthånden har {opening} kort</translation>
    </message>
    <message>
        <source>the usual 52</source>
        <translation>en vanlig kortstokk</translation>
    </message>
    <message>
        <source>a deck or an urn</source>
        <translation>egen stokk eller urne</translation>
    </message>
    <message>
        <source>a deck list</source>
        <translation>en kortliste</translation>
    </message>
    <message>
        <source>without replacement</source>
        <translation>uten tilbakelegging</translation>
    </message>
    <message>
        <source>with replacement</source>
        <translation>med tilbakelegging</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Trekning</translation>
    </message>
    <message>
        <source>Draw {hand} from {deck} {how}</source>
        <translation>Trekk {hand} fra {deck} {how}</translation>
    </message>
    <message>
        <source>these, in any order</source>
        <translation>dette, uansett rekkefølge</translation>
    </message>
    <message>
        <source>draws in a set order</source>
        <translation>en bestemt rekkefølge</translation>
    </message>
    <message>
        <source>a poker hand</source>
        <translation>en pokerhånd</translation>
    </message>
    <message>
        <source>Probability of</source>
        <translation>Sannsynligheten for</translation>
    </message>
    <message>
        <source>Poker hand</source>
        <translation>Pokerhånd</translation>
    </message>
    <message>
        <source>Find the probability of {event} {type}</source>
        <translation>Sannsynligheten for {event} {type}</translation>
    </message>
    <message>
        <source>Pick removed cards</source>
        <translation>Velg fjernede kort</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Hva et klikk gjør</translation>
    </message>
    <message>
        <source>Suit or rank</source>
        <translation>Farge eller verdi</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Kortstokken</translation>
    </message>
    <message>
        <source>Pick for group {n}</source>
        <translation>Velg til gruppe {n}</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Fjernet</translation>
    </message>
    <message>
        <source>In the group, but removed</source>
        <translation>I gruppen, men fjernet</translation>
    </message>
    <message>
        <source>In the group</source>
        <translation>I gruppen</translation>
    </message>
    <message>
        <source>Click the cards that have left the deck.</source>
        <translation>Klikk på kortene som ikke er i stokken lenger.</translation>
    </message>
    <message>
        <source>Click the group’s cards here, or type them below.</source>
        <translation>Klikk på kortene i gruppen her, eller skriv dem nedenfor.</translation>
    </message>
    <message>
        <source>no {kind}</source>
        <translation>ingen {kind}</translation>
    </message>
    <message>
        <source>exactly {least} {kind}</source>
        <translation>nøyaktig {least} {kind}</translation>
    </message>
    <message>
        <source>at least {least} {kind}</source>
        <translation>minst {least} {kind}</translation>
    </message>
    <message>
        <source>at most {most} {kind}</source>
        <translation>høyst {most} {kind}</translation>
    </message>
    <message>
        <source>{least} to {most} {kind}</source>
        <translation>{least} til {most} {kind}</translation>
    </message>
    <message>
        <source>none from {group:quoted}</source>
        <translation>ingen fra {group:quoted}</translation>
    </message>
    <message>
        <source>exactly {least} from {group:quoted}</source>
        <translation>nøyaktig {least} fra {group:quoted}</translation>
    </message>
    <message>
        <source>at least {least} from {group:quoted}</source>
        <translation>minst {least} fra {group:quoted}</translation>
    </message>
    <message>
        <source>at most {most} from {group:quoted}</source>
        <translation>høyst {most} fra {group:quoted}</translation>
    </message>
    <message>
        <source>{least} to {most} from {group:quoted}</source>
        <translation>{least} til {most} fra {group:quoted}</translation>
    </message>
    <message>
        <source>{count} of {named} left</source>
        <translation>{count} av {named} igjen</translation>
    </message>
    <message>
        <source>1 card: {card:card}</source>
        <translation>1 kort: {card:card}</translation>
    </message>
    <message>
        <source>{count} cards: {cards:cards}</source>
        <translation>{count} kort: {cards:cards}</translation>
    </message>
    <message>
        <source>The card is {card}.</source>
        <translation>Kortet er {card}.</translation>
    </message>
    <message>
        <source>The event: {wants}.</source>
        <translation>Hendelse: {wants}.</translation>
    </message>
    <message>
        <source>An opening hand of {opening} is kept with {keep}. Mulligans: at most {most}.</source>
        <translation>En starthånd på {opening} beholdes hvis den har {keep}. Antall mulligans: høyst {most}.</translation>
    </message>
    <message>
        <source>An opening hand of {opening} is drawn until it has {keep}.</source>
        <translation>En starthånd på {opening} trekkes på nytt til den har {keep}.</translation>
    </message>
    <message>
        <source>the hand’s type is {kind:quoted}</source>
        <translation>håndens type er {kind:quoted}</translation>
    </message>
    <message>
        <source>{kind}</source>
        <translation>{kind}</translation>
    </message>
    <message>
        <source>{first}, then {second}</source>
        <translation>{first}, så {second}</translation>
    </message>
    <message>
        <source>{wants}, given {conditions}</source>
        <translation>{wants}, gitt {conditions}</translation>
    </message>
    <message>
        <source>{wants}</source>
        <translation>{wants}</translation>
    </message>
    <message>
        <source>one from {group:quoted}</source>
        <translation>én fra {group:quoted}</translation>
    </message>
    <message>
        <source>Tree diagram</source>
        <translation>Valgtre</translation>
    </message>
    <message>
        <source>another</source>
        <translation>annet</translation>
    </message>
    <message>
        <source>End the experiment</source>
        <translation>Avslutt forsøket</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startverdi</translation>
    </message>
    <message>
        <source>Relative frequency ± standard error</source>
        <translation>Relativ frekvens ± standardfeil</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Kjør på nytt</translation>
    </message>
    <message>
        <source>Runs differ by about one standard error. Seed {seed} gives this run.</source>
        <translation>Resultatet varierer med omtrent én standardfeil fra forsøk til forsøk. Startverdien {seed} gir akkurat dette forsøket.</translation>
    </message>
    <message>
        <source>Bridge: do five missing trumps break 3-2?</source>
        <translation>Bridge: sitter fem manglende trumf 3-2?</translation>
    </message>
    <message>
        <source>Bridge: the same after a pre-empt</source>
        <translation>Bridge: det samme etter en sperremelding</translation>
    </message>
    <message>
        <source>Bridge: hand patterns</source>
        <translation>Bridge: håndfordelinger</translation>
    </message>
    <message>
        <source>Hearts: you hold four spades; is someone void?</source>
        <translation>Hjerter: du har fire spar; er noen renons?</translation>
    </message>
    <message>
        <source>Missing cards</source>
        <translation>Manglende kort</translation>
    </message>
    <message>
        <source>The likeliest split</source>
        <translation>Mest sannsynlig</translation>
    </message>
    <message>
        <source>Someone has none</source>
        <translation>Noen er renons</translation>
    </message>
    <message>
        <source>Show first</source>
        <translation>Vis først</translation>
    </message>
    <message>
        <source>Unknown cards in each hidden hand</source>
        <translation>Ukjente kort på hver skjulte hånd</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Skjulte hender</translation>
    </message>
    <message>
        <source>Add hand</source>
        <translation>Legg til hånd</translation>
    </message>
    <message>
        <source>Bridge players call these vacant places: 13 at the start, less the cards that you know a hand has.</source>
        <translation>I bridge kalles de ledige plasser: 13 fra starten, minus kortene du vet at hånden har.</translation>
    </message>
    <message>
        <source>Split, whichever way round</source>
        <translation>Fordeling, uansett hånd</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Fordelinger</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Fordeling</translation>
    </message>
    <message>
        <source>What hand 1 holds</source>
        <translation>Hva hånd 1 har</translation>
    </message>
    <message>
        <source>Every split, and what hand 1 holds</source>
        <translation>Alle fordelinger, og hva hånd 1 har</translation>
    </message>
    <message>
        <source>Some hand has none</source>
        <translation>Minst én hånd er renons</translation>
    </message>
    <message>
        <source>Hand 1 has none</source>
        <translation>Hånd 1 er renons</translation>
    </message>
    <message>
        <source>Likeliest split, {shape}</source>
        <translation>Mest sannsynlige fordeling, {shape}</translation>
    </message>
    <message>
        <source>The probability that the missing cards lie {shape}, whichever hand holds which.</source>
        <translation>Sannsynligheten for at de manglende kortene sitter {shape}, uansett hvilken hånd som har hva.</translation>
    </message>
    <message>
        <source>Probability of each split</source>
        <translation>Sannsynligheten for hver fordeling</translation>
    </message>
    <message>
        <source>The probability that at least one hand is void: it has none of the missing cards.</source>
        <translation>Sannsynligheten for at minst én hånd er renons, altså ikke har noen av de manglende kortene.</translation>
    </message>
    <message>
        <source>The splits with a void</source>
        <translation>Fordelingene med renons</translation>
    </message>
    <message>
        <source>Missing cards in hand 1</source>
        <translation>Manglende kort på hånd 1</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andre</translation>
    </message>
    <message>
        <source>These are the {shown} likeliest of {total} splits.</source>
        <translation>Dette er de {shown} mest sannsynlige av {total} fordelinger.</translation>
    </message>
    <message>
        <source>There are too many splits to list.</source>
        <translation>Det er for mange fordelinger til å vise alle.</translation>
    </message>
    <message>
        <source>Read as {chance}</source>
        <translation>Leses som {chance}</translation>
    </message>
    <message>
        <source>Such as 1/6, 0.25 or 25%</source>
        <translation>Som 1/6, 0,25 eller 25%</translation>
    </message>
    <message>
        <source>Find the probability of this: {event}</source>
        <translation>Finn sannsynligheten for dette: {event}</translation>
    </message>
    <message>
        <source>The sum of dice</source>
        <translation>Summen av terninger</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>Gjentatte forsøk</translation>
    </message>
    <message>
        <source>Dice and repeats</source>
        <translation>Terninger, forsøk</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prøv</translation>
    </message>
    <message>
        <source>Times to try it</source>
        <translation>Antall ganger å prøve</translation>
    </message>
    <message>
        <source>The probability of each result</source>
        <translation>Sannsynligheten for hvert resultat</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Som tabell</translation>
    </message>
    <message>
        <source>Times tried</source>
        <translation>Antall ganger</translation>
    </message>
    <message>
        <source>Favourable results</source>
        <translation>Gunstige resultater</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Forventningsverdi</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>The sum is exactly {least}.</source>
        <translation>Summen blir nøyaktig {least}.</translation>
    </message>
    <message>
        <source>The sum is at least {least}.</source>
        <translation>Summen blir minst {least}.</translation>
    </message>
    <message>
        <source>The sum is at most {most}.</source>
        <translation>Summen blir høyst {most}.</translation>
    </message>
    <message>
        <source>The sum is from {least} to {most}.</source>
        <translation>Summen blir fra {least} til {most}.</translation>
    </message>
    <message>
        <source>Seven with two dice</source>
        <translation>Sju med to terninger</translation>
    </message>
    <message>
        <source>2d6</source>
        <translation>2T6</translation>
    </message>
    <message>
        <source>Ten or more with three dice</source>
        <translation>Minst ti med tre terninger</translation>
    </message>
    <message>
        <source>3d6</source>
        <translation>3T6</translation>
    </message>
    <message>
        <source>A role-playing roll with a bonus</source>
        <translation>Et rollespillkast med bonus</translation>
    </message>
    <message>
        <source>d20+d4+3</source>
        <translation>T20+T4+3</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>2d6 is two dice with six faces</source>
        <translation>2T6 er to terninger med seks sider</translation>
    </message>
    <message>
        <source>The sum is</source>
        <translation>Summen blir</translation>
    </message>
    <message>
        <source>{count} dice with {faces} faces</source>
        <translation>{count} terninger med {faces} sider</translation>
    </message>
    <message>
        <source>a die with {faces} faces</source>
        <translation>en terning med {faces} sider</translation>
    </message>
    <message>
        <source>You throw {dice}, and add {plus}.</source>
        <translation>Du kaster {dice} og legger til {plus}.</translation>
    </message>
    <message>
        <source>You throw {dice}.</source>
        <translation>Du kaster {dice}.</translation>
    </message>
    <message>
        <source>The last throw: {result}</source>
        <translation>Siste kast: {result}</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Suksesser</translation>
    </message>
    <message>
        <source>The number of successes is exactly {least}.</source>
        <translation>Antall suksesser er nøyaktig {least}.</translation>
    </message>
    <message>
        <source>The number of successes is at least {least}.</source>
        <translation>Antall suksesser er minst {least}.</translation>
    </message>
    <message>
        <source>The number of successes is at most {most}.</source>
        <translation>Antall suksesser er høyst {most}.</translation>
    </message>
    <message>
        <source>The number of successes is from {least} to {most}.</source>
        <translation>Antall suksesser er fra {least} til {most}.</translation>
    </message>
    <message>
        <source>At least one six in four throws</source>
        <translation>Minst én sekser på fire kast</translation>
    </message>
    <message>
        <source>Five heads in ten tosses</source>
        <translation>Kron fem ganger på ti kast</translation>
    </message>
    <message>
        <source>Passing a quiz of 20 by guessing</source>
        <translation>Gjette seg til bestått på 20 spørsmål</translation>
    </message>
    <message>
        <source>Number of trials</source>
        <translation>Antall forsøk</translation>
    </message>
    <message>
        <source>Probability of success</source>
        <translation>Sannsynlighet for suksess</translation>
    </message>
    <message>
        <source>There are {n} independent trials, each a success with probability {p}.</source>
        <translation>Du gjør {n} uavhengige forsøk, hvert med sannsynlighet {p} for suksess.</translation>
    </message>
    <message>
        <source>Successes in the last run: {count} of {trials}</source>
        <translation>Suksesser i siste serie: {count} av {trials}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Tidligere</translation>
    </message>
    <message>
        <source>Unsaved questions that newer ones have replaced</source>
        <translation>Ulagrede spørsmål som er erstattet av nyere</translation>
    </message>
    <message>
        <source>{name:quoted} is saved in the library.</source>
        <translation>{name:quoted} er lagret i biblioteket.</translation>
    </message>
    <message>
        <source>Save in the library</source>
        <translation>Lagre i biblioteket</translation>
    </message>
    <message>
        <source>This question has no answer yet. {cause}</source>
        <translation>Spørsmålet har ikke noe svar ennå. {cause}</translation>
    </message>
    <message>
        <source>The estimate as the deals add up</source>
        <translation>Anslaget etter hvert som utdelingene blir flere</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Utdelinger</translation>
    </message>
    <message>
        <source>Pots</source>
        <translation>Potter</translation>
    </message>
    <message>
        <source>Pot</source>
        <translation>Pott</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Sjetonger</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>Equity</translation>
    </message>
    <message>
        <source>Side pot {number}</source>
        <translation>Sidepott {number}</translation>
    </message>
    <message>
        <source>Main pot</source>
        <translation>Hovedpott</translation>
    </message>
    <message>
        <source>Uncalled bet</source>
        <translation>Ikke synt</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Går tilbake</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Ingen kort</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>Døde kort</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Cards that are out of the deck, such as folded or exposed ones</source>
        <translation>Kort som er ute av kortstokken, for eksempel kastet eller vist</translation>
    </message>
    <message>
        <source>Equity needed</source>
        <translation>Nødvendig equity</translation>
    </message>
    <message>
        <source>Minimum defence</source>
        <translation>Minste forsvar</translation>
    </message>
    <message>
        <source>Combos with the equity to call {call}</source>
        <translation>Komboer med nok equity til å syne {call}</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} av {whole}</translation>
    </message>
    <message>
        <source>That is {share:percent1} of the range. Calling with all of it is worth {value:gain}.</source>
        <translation>Det er {share:percent1} av rangen. Å syne med hele er verdt {value:gain}.</translation>
    </message>
    <message>
        <source>With no more bets</source>
        <translation>Uten flere innsatser</translation>
    </message>
    <message>
        <source>Equity needed to call {call}</source>
        <translation>Equity som kreves for å syne {call}</translation>
    </message>
    <message>
        <source>It is too close for this simulation to tell.</source>
        <translation>Det er for jevnt til at simuleringen kan avgjøre det.</translation>
    </message>
    <message>
        <source>What calling {call} gains or loses on average, compared with folding</source>
        <translation>Hva du i snitt vinner eller taper på å syne {call}, sammenlignet med å kaste deg</translation>
    </message>
    <message>
        <source>Your stack does not cover the bet. For a verdict, type only the part of the pot that you can win.</source>
        <translation>Stacken din dekker ikke innsatsen. Skriv bare den delen av potten du kan vinne, så får du et svar.</translation>
    </message>
    <message>
        <source>More betting is to come, so equity alone does not decide. If the call ends the betting, tick All-in.</source>
        <translation>Flere innsatser venter, så equity alene avgjør ikke. Kryss av for All-in hvis synen avslutter satsingen.</translation>
    </message>
    <message>
        <source>Your whole stack of {call} goes in, for a pot of {pot}.</source>
        <translation>Hele stacken din på {call} går inn, for en pott på {pot}.</translation>
    </message>
    <message>
        <source>This holds if the opponent bets the whole range. If not, narrow it.</source>
        <translation>Dette gjelder hvis motstanderen satser med hele rangen. Snevre den ellers inn.</translation>
    </message>
    <message>
        <source>This holds only if the opponent has what you typed.</source>
        <translation>Dette gjelder bare hvis motstanderen har det du skrev inn.</translation>
    </message>
    <message>
        <source>How often a pure bluff of {bet} must make the opponent fold</source>
        <translation>Så ofte må en ren bløff på {bet} få motstanderen til å kaste seg</translation>
    </message>
    <message>
        <source>For the value of betting, type how often the opponent folds, or which hands do.</source>
        <translation>Skriv hvor ofte motstanderen kaster seg, eller med hvilke hender, så får du verdien av å satse.</translation>
    </message>
    <message>
        <source>The opponent folds</source>
        <translation>Kaster seg</translation>
    </message>
    <message>
        <source>Equity when called</source>
        <translation>Equity ved syn</translation>
    </message>
    <message>
        <source>Betting gains more than checking, on average.</source>
        <translation>Å satse gir i snitt mer enn å sjekke.</translation>
    </message>
    <message>
        <source>Checking is worth more than betting, on average.</source>
        <translation>Å sjekke er i snitt verdt mer enn å satse.</translation>
    </message>
    <message>
        <source>Betting and checking are worth the same, on average.</source>
        <translation>Å satse og å sjekke er i snitt like mye verdt.</translation>
    </message>
    <message>
        <source>With cards and bets still to come, this figure alone does not decide.</source>
        <translation>Kort og innsatser gjenstår, så dette tallet alene avgjør ikke.</translation>
    </message>
    <message>
        <source>What betting {bet} gains or loses on average, compared with checking</source>
        <translation>Hva en innsats på {bet} gir eller koster i snitt, sammenlignet med å sjekke</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regnbue</translation>
    </message>
    <message>
        <source>Two-tone</source>
        <translation>To farger</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>Én farge</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>Uparet</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Paret</translation>
    </message>
    <message>
        <source>Equity on each flop</source>
        <translation>Equity på hver flopp</translation>
    </message>
    <message>
        <source>Click a flop to deal it, or a heading to sort by it.</source>
        <translation>Klikk på en flopp for å legge den, eller på en overskrift for å sortere.</translation>
    </message>
    <message>
        <source>Sort by: {column}</source>
        <translation>Sorter etter: {column}</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Tekstur</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endring</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Straight mulig</translation>
    </message>
    <message>
        <source>{rank} high</source>
        <translation>{rank} høyest</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Ingen straight mulig</translation>
    </message>
    <message>
        <source>Any high card</source>
        <translation>Høyeste kort: alle</translation>
    </message>
    <message>
        <source>Any suits</source>
        <translation>Farger: alle</translation>
    </message>
    <message>
        <source>Paired or not</source>
        <translation>Par eller ikke</translation>
    </message>
    <message>
        <source>Connected or not</source>
        <translation>Straight eller ikke</translation>
    </message>
    <message>
        <source>On a connected flop, two cards can make a straight.</source>
        <translation>Gjelder om to kort på hånden kan gi straight på floppen.</translation>
    </message>
    <message>
        <source>A row stands for all the flops that are the same to these hands, but for suits.</source>
        <translation>En rad står for alle flopper som er like for disse hendene, bortsett fra fargene.</translation>
    </message>
    <message>
        <source>These are for the whole ranges, before any narrowing.</source>
        <translation>Tallene gjelder spillernes ranges før de snevres inn.</translation>
    </message>
    <message>
        <source>No flop that can come is like that.</source>
        <translation>Ingen slik flopp kan komme.</translation>
    </message>
    <message>
        <source>{player}: {equity:percent} on such flops, which come {chance:percent1} of the time.</source>
        <translation>{player}: {equity:percent} på slike flopper, som kommer {chance:percent1} av gangene.</translation>
    </message>
    <message>
        <source>{player}: {equity:percent} over all {count} flops. Click one to deal it.</source>
        <translation>{player}: {equity:percent} over alle {count} flopper. Klikk på en for å legge den.</translation>
    </message>
    <message>
        <source>Simulated: one standard error is at most {points:number2} points.</source>
        <translation>Simulert: én standardfeil er høyst {points:number2} prosentpoeng.</translation>
    </message>
    <message>
        <source>Equity of each hand</source>
        <translation>Equity for hver hånd</translation>
    </message>
    <message>
        <source>The equity that {player} would have with each other hand, in per cent.</source>
        <translation>Equity i prosent for {player} med hver av de andre hendene.</translation>
    </message>
    <message>
        <source>The equity that you would have with each other hand, in per cent.</source>
        <translation>Din equity i prosent med hver av de andre hendene.</translation>
    </message>
    <message>
        <source>The equity of each hand in the range of {player}, in per cent.</source>
        <translation>Equity i prosent for hver hånd i rangen ({player}).</translation>
    </message>
    <message>
        <source>The equity of each hand in your range, in per cent.</source>
        <translation>Equity i prosent for hver hånd i rangen din.</translation>
    </message>
    <message>
        <source>Highlighted hands have the {needed:percent1} needed.</source>
        <translation>Markerte hender har de {needed:percent1} som kreves.</translation>
    </message>
    <message>
        <source>A dot marks a hand whose suits matter.</source>
        <translation>En prikk viser at fargene spiller en rolle.</translation>
    </message>
    <message>
        <source>{hand} cannot be held here.</source>
        <translation>{hand} er ikke mulig her.</translation>
    </message>
    <message>
        <source>Equity after each next card</source>
        <translation>Equity etter hvert mulige neste kort</translation>
    </message>
    <message>
        <source>{player}: equity after each card, in per cent. Click a card to deal it.</source>
        <translation>{player}: equity etter hvert kort, i prosent. Klikk på et kort for å legge det på bordet.</translation>
    </message>
    <message>
        <source>Your equity after each card, in per cent. Click a card to deal it.</source>
        <translation>Din equity etter hvert kort, i prosent. Klikk på et kort for å legge det på bordet.</translation>
    </message>
    <message>
        <source>Best: {cards}</source>
        <translation>Best: {cards}</translation>
    </message>
    <message>
        <source>Worst: {cards}</source>
        <translation>Dårligst: {cards}</translation>
    </message>
    <message>
        <source>Cards that raise it / lower it</source>
        <translation>Kort som øker / senker den</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Neste kort</translation>
    </message>
    <message>
        <source>{hand}, from {low:percent0} to {high:percent0} by its suits</source>
        <translation>{hand}, fra {low:percent0} til {high:percent0} avhengig av farge</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Eksakt</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Tilfeldig</translation>
    </message>
    <message>
        <source>The same seed gives the same run again. Without one, each run is new.</source>
        <translation>Samme startverdi gir samme kjøring igjen. Uten startverdi blir hver kjøring ny.</translation>
    </message>
    <message>
        <source>Pair or better</source>
        <translation>Par eller bedre</translation>
    </message>
    <message>
        <source>{street}, {player}: {kept:number1} of {combos:number1} combos go on</source>
        <translation>{street}, {player}: {kept:number1} av {combos:number1} komboer går videre</translation>
    </message>
    <message>
        <source>{street}, {player}: all {combos:number1} combos go on</source>
        <translation>{street}, {player}: alle komboer ({combos:number1}) går videre</translation>
    </message>
    <message>
        <source>Tick the hands that go on. Shift-click takes all better hands too. Each row shows its own equity.</source>
        <translation>Kryss av hendene som går videre. Skift-klikk tar også alle bedre. Equityen gjelder hendene i raden.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hånd</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Komboer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Går videre</translation>
    </message>
    <message>
        <source>{player}: {before} equity on this street before the step, {after} after it.</source>
        <translation>{player}: {before} equity i denne runden før trinnet, {after} etter.</translation>
    </message>
    <message>
        <source>{player}: {equity} equity on this street.</source>
        <translation>{player}: {equity} equity i denne runden.</translation>
    </message>
    <message>
        <source>Keep only a part of these hands</source>
        <translation>Behold bare en del av disse hendene</translation>
    </message>
    <message>
        <source>{entry}: {share:percent1} of the range. {kept} of {combos} combos go on.</source>
        <translation>{entry}: {share:percent1} av rangen. {kept} av {combos} komboer går videre.</translation>
    </message>
    <message>
        <source>These and all better hands</source>
        <translation>Disse og alle bedre hender</translation>
    </message>
    <message>
        <source>Ace-king against queens</source>
        <translation>Ess-konge mot damer</translation>
    </message>
    <message>
        <source>Jacks against the best 10 %</source>
        <translation>Knekter mot de beste 10 %</translation>
    </message>
    <message>
        <source>Button against big blind, on a flop</source>
        <translation>Knappen mot big blind, på floppen</translation>
    </message>
    <message>
        <source>Review a hand: call the river?</source>
        <translation>Gå gjennom en hånd: syne på river?</translation>
    </message>
    <message>
        <source>A pot that is split</source>
        <translation>En delt pott</translation>
    </message>
    <message>
        <source>Watch a simulation close in</source>
        <translation>Se en simulering nærme seg svaret</translation>
    </message>
    <message>
        <source>An all-in with a side pot</source>
        <translation>All-in med sidepott</translation>
    </message>
    <message>
        <source>Omaha: aces against a big draw</source>
        <translation>Omaha: ess mot et stort trekk</translation>
    </message>
    <message>
        <source>Omaha hi-lo: the best low draw</source>
        <translation>Omaha hi-lo: beste trekk til lav hånd</translation>
    </message>
    <message>
        <source>Short deck: aces against jack-ten</source>
        <translation>Short deck: ess mot knekt-tier</translation>
    </message>
    <message>
        <source>Chips from those who folded</source>
        <translation>Sjetonger fra dem som kastet seg</translation>
    </message>
    <message>
        <source>Send to Outs</source>
        <translation>Send til Outs</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Avgjørelse</translation>
    </message>
    <message>
        <source>Call?</source>
        <translation>Syne?</translation>
    </message>
    <message>
        <source>Bet?</source>
        <translation>Satse?</translation>
    </message>
    <message>
        <source>Whether the chosen player faces a bet, or thinks of making one</source>
        <translation>Om den valgte spilleren møter en innsats eller vurderer å satse</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Å syne</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>To bet</source>
        <translation>Innsats</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Kaster seg</translation>
    </message>
    <message>
        <source>If it was a raise, the chips just added</source>
        <translation>Ved en høyning: sjetongene som nettopp ble lagt til</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Synen</translation>
    </message>
    <message>
        <source>Optional. A stack shorter than the call plays for less of the pot.</source>
        <translation>Valgfritt. En stack som er mindre enn synen, spiller om en mindre del av potten.</translation>
    </message>
    <message>
        <source>An amount, or a part of the pot, such as 75%</source>
        <translation>Et beløp, eller en del av potten, for eksempel 75%</translation>
    </message>
    <message>
        <source>How often the opponent folds, or the hands that do, such as: worse than top pair</source>
        <translation>Hvor ofte motstanderen kaster seg, eller med hvilke hender, for eksempel: worse than top pair</translation>
    </message>
    <message>
        <source>All-in: no more betting</source>
        <translation>All-in: ingen flere innsatser</translation>
    </message>
    <message>
        <source>with bet</source>
        <translation>med bet</translation>
    </message>
    <message>
        <source>before bet</source>
        <translation>før bet</translation>
    </message>
    <message>
        <source>Pot, including the bet</source>
        <translation>Pott, med innsatsen</translation>
    </message>
    <message>
        <source>The pot before the bet</source>
        <translation>Potten før innsatsen</translation>
    </message>
    <message>
        <source>Or better</source>
        <translation>Eller bedre</translation>
    </message>
    <message>
        <source>What the range has made by the river.</source>
        <translation>Hva rangen har på river.</translation>
    </message>
    <message>
        <source>What {player} has made by the river, win or lose.</source>
        <translation>Hva {player} har på river, enten hånden vinner eller taper.</translation>
    </message>
    <message>
        <source>What you have made by the river, win or lose.</source>
        <translation>Hva du har på river, enten du vinner eller taper.</translation>
    </message>
    <message>
        <source>Simulated: {deals} deals. ± is one standard error.</source>
        <translation>Simulert: {deals} utdelinger. ± er én standardfeil.</translation>
    </message>
    <message>
        <source>{chance:percent} (1 in {chance:one_in})</source>
        <translation>{chance:percent} (1 av {chance:one_in})</translation>
    </message>
    <message>
        <source>Equity on each street</source>
        <translation>Equity i hver runde</translation>
    </message>
    <message>
        <source>{player}, combos</source>
        <translation>{player}, komboer</translation>
    </message>
    <message>
        <source>A figure with ± is simulated; that is one standard error.</source>
        <translation>Tall med ± er simulert; ± er én standardfeil.</translation>
    </message>
    <message>
        <source>Each street has the ranges that its own steps leave.</source>
        <translation>I hver runde gjelder de ranges som er igjen etter rundens egne trinn.</translation>
    </message>
    <message>
        <source>The ranges are the same on every street.</source>
        <translation>Hver spiller har samme range i alle runder.</translation>
    </message>
    <message>
        <source>Best five cards</source>
        <translation>Beste fem kort</translation>
    </message>
    <message>
        <source>Of the pot</source>
        <translation>Av potten</translation>
    </message>
    <message>
        <source>Best low</source>
        <translation>Beste lave hånd</translation>
    </message>
    <message>
        <source>Hand or range</source>
        <translation>Hånd eller range</translation>
    </message>
    <message>
        <source>Chips put in</source>
        <translation>Satsede sjetonger</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Legg til spiller</translation>
    </message>
    <message>
        <source>Side pots</source>
        <translation>Sidepotter</translation>
    </message>
    <message>
        <source>For an all-in: give what each player put in, to see the side pots and the expected chips</source>
        <translation>For en all-in: oppgi hva hver spiller la inn, så ser du sidepotter og forventede sjetonger</translation>
    </message>
    <message>
        <source>{hand}, chips {chips}</source>
        <translation>{hand}, sjetonger {chips}</translation>
    </message>
    <message>
        <source>Outs are counted for Hold’em only.</source>
        <translation>Outs telles bare for Hold’em.</translation>
    </message>
    <message>
        <source>Outs takes only one opponent, and this pot has {count}.</source>
        <translation>Fanen Outs tar bare én motstander, og denne potten har {count}.</translation>
    </message>
    <message>
        <source>Outs weighs a call, but here the chips are already in. Untick Side pots to send the cards alone.</source>
        <translation>Outs vurderer en syn, men her er sjetongene allerede inne. Fjern krysset for Sidepotter for å sende bare kortene.</translation>
    </message>
    <message>
        <source>Outs needs two known cards. Choose a player whose hand is known.</source>
        <translation>Fanen Outs trenger to kjente kort. Velg en spiller med kjent hånd.</translation>
    </message>
    <message>
        <source>Outs needs a flop or a turn: a board of three or four cards.</source>
        <translation>Fanen Outs trenger en flopp eller en turn: tre eller fire kort på bordet.</translation>
    </message>
    <message>
        <source>Each range, from its weakest hands</source>
        <translation>Hver range, fra de svakeste hendene</translation>
    </message>
    <message>
        <source>Top pair or better</source>
        <translation>Toppar eller bedre</translation>
    </message>
    <message>
        <source>Over 75 % equity</source>
        <translation>Over 75 % equity</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>På dette bordet</translation>
    </message>
    <message>
        <source>Over all flops</source>
        <translation>Over alle flopper</translation>
    </message>
    <message>
        <source>The equities are simulated.</source>
        <translation>Equityen er simulert.</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopier tabell</translation>
    </message>
    <message>
        <source>± is one standard error: runs differ by about that much. Seed {seed}.</source>
        <translation>± er én standardfeil: kjøringer varierer omtrent så mye. Startverdi {seed}.</translation>
    </message>
    <message>
        <source>Study this player</source>
        <translation>Analyser denne spilleren</translation>
    </message>
    <message>
        <source>Expected chips: {player}</source>
        <translation>Forventede sjetonger: {player}</translation>
    </message>
    <message>
        <source>Your expected chips</source>
        <translation>Dine forventede sjetonger</translation>
    </message>
    <message>
        <source>What comes back on average, not what this one all-in will pay.</source>
        <translation>Det som kommer tilbake i gjennomsnitt, ikke akkurat denne gangen.</translation>
    </message>
    <message>
        <source>Against the chips put in</source>
        <translation>Mot satsede sjetonger</translation>
    </message>
    <message>
        <source>Equity: {player}</source>
        <translation>Equity: {player}</translation>
    </message>
    <message>
        <source>Your equity</source>
        <translation>Din equity</translation>
    </message>
    <message>
        <source>The average share of the pot, not what this one hand will pay.</source>
        <translation>Andel av potten i gjennomsnitt, ikke det akkurat denne hånden gir.</translation>
    </message>
    <message>
        <source>The share of the pot, with every card on the table.</source>
        <translation>Andelen av potten når alle kort ligger på bordet.</translation>
    </message>
    <message>
        <source>Every deal in this run ended alike. A rarer ending may still be possible.</source>
        <translation>Alle utdelinger i denne kjøringen endte likt. Et sjeldnere utfall kan likevel være mulig.</translation>
    </message>
    <message>
        <source>About 1 pot in {pots:one_in}, over many such showdowns.</source>
        <translation>Omtrent 1 av {pots:one_in} potter, over mange slike showdowner.</translation>
    </message>
    <message>
        <source>Expected chips</source>
        <translation>Forventede sjetonger</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Høy</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Lav</translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation>Scoop</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Seier</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Delt</translation>
    </message>
    <message>
        <source>Simulated: {deals} deals</source>
        <translation>Simulert: {deals} utdelinger</translation>
    </message>
    <message>
        <source>Exact: every card is known</source>
        <translation>Eksakt: alle kort er kjent</translation>
    </message>
    <message>
        <source>Exact: all {deals} boards</source>
        <translation>Eksakt: alle {deals} bord</translation>
    </message>
    <message>
        <source>Exact: all {deals} deals</source>
        <translation>Eksakt: alle {deals} utdelinger</translation>
    </message>
    <message>
        <source>Narrow the range</source>
        <translation>Snevre inn rangen</translation>
    </message>
    <message>
        <source>Whose range to narrow</source>
        <translation>Rangen som snevres inn</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The hands that go on from this street, such as: top-pair+, flush-draw:0.5, !AA</source>
        <translation>Hendene som går videre fra denne runden, for eksempel: top-pair+, flush-draw:0.5, !AA</translation>
    </message>
    <message>
        <source>Narrow, as in top-pair+</source>
        <translation>Snevre inn, f.eks. top-pair+</translation>
    </message>
    <message>
        <source>Narrow a range on a flop</source>
        <translation>Snevre inn på floppen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>This is about the main pot only, which all players contest.</source>
        <translation>Dette gjelder bare hovedpotten, som alle spillerne kjemper om.</translation>
    </message>
    <message>
        <source>Grids, board hits, flop reports and narrowing are for two-card games only.</source>
        <translation>Rutenett, treff, flopprapporter og innsnevring finnes bare for spill med to kort.</translation>
    </message>
    <message>
        <source>Hand types</source>
        <translation>Håndtyper</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Snevre inn</translation>
    </message>
    <message>
        <source>Each hand</source>
        <translation>Hver hånd</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Side om side</translation>
    </message>
    <message>
        <source>All flops</source>
        <translation>Flopper</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergens</translation>
    </message>
    <message>
        <source>Board hits</source>
        <translation>Treff</translation>
    </message>
    <message>
        <source>Kickers and backdoors</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>An invented session</source>
        <translation>En oppdiktet økt</translation>
    </message>
    <message>
        <source>Its all-ins, by luck</source>
        <translation>Øktens all-iner, etter flaks</translation>
    </message>
    <message>
        <source>One hand, with a river to call</source>
        <translation>Én hånd, med en syn på river</translation>
    </message>
    <message>
        <source>Result and all-in expectation</source>
        <translation>Resultat og all-in-forventning</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hender</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alle hender</translation>
    </message>
    <message>
        <source>Not folded at once</source>
        <translation>Ikke kastet straks</translation>
    </message>
    <message>
        <source>Showdowns</source>
        <translation>Showdowner</translation>
    </message>
    <message>
        <source>All-ins</source>
        <translation>All-iner</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Vunne hender</translation>
    </message>
    <message>
        <source>Hands lost</source>
        <translation>Tapte hender</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Biggest loss</source>
        <translation>Største tap</translation>
    </message>
    <message>
        <source>Biggest win</source>
        <translation>Største gevinst</translation>
    </message>
    <message>
        <source>Biggest pot</source>
        <translation>Største pott</translation>
    </message>
    <message>
        <source>Most luck</source>
        <translation>Mest flaks/uflaks</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortering</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Med kort</translation>
    </message>
    <message>
        <source>Played for</source>
        <translation>Spilt om</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Dine kort</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Ditt resultat</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Forventet</translation>
    </message>
    <message>
        <source>Hand histories</source>
        <translation>Håndhistorikk</translation>
    </message>
    <message>
        <source>Step through in Equity</source>
        <translation>Gå gjennom i Equity</translation>
    </message>
    <message>
        <source>The link opens this panel, without your hands. To share a hand, copy its link in Equity.</source>
        <translation>Lenken åpner dette panelet, uten hendene dine. Vil du dele en hånd, kopierer du lenken til den i Equity.</translation>
    </message>
    <message>
        <source>Hands: {shown} of {count}</source>
        <translation>Hender: {shown} av {count}</translation>
    </message>
    <message>
        <source>You were not dealt in, so there is no result to add up. Click a hand to step through it.</source>
        <translation>Du fikk ikke kort, så det er ikke noe resultat å summere. Klikk på en hånd for å gå gjennom den.</translation>
    </message>
    <message>
        <source>No hand passes the filters.</source>
        <translation>Ingen hånd passer til utvalget.</translation>
    </message>
    <message>
        <source>Your result in {count} hands</source>
        <translation>Resultatet ditt på {count} hender</translation>
    </message>
    <message>
        <source>All-in expectation</source>
        <translation>All-in-forventning</translation>
    </message>
    <message>
        <source>All-in luck</source>
        <translation>Flaks i all-iner</translation>
    </message>
    <message>
        <source>Big blinds per 100 hands</source>
        <translation>Big blinds per 100 hender</translation>
    </message>
    <message>
        <source>Hands or files left out: {count}. The reasons are below.</source>
        <translation>Utelatte hender eller filer: {count}. Grunnene står nedenfor.</translation>
    </message>
    <message>
        <source>Hands played for another currency or for chips are not added. See Played for.</source>
        <translation>Hender som er spilt om en annen valuta eller om sjetonger, er ikke regnet med. Se Spilt om.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelatt</translation>
    </message>
    <message>
        <source>Further ones left out: {count}.</source>
        <translation>Flere som er utelatt: {count}.</translation>
    </message>
    <message>
        <source>{file}, line {row}: {cause}</source>
        <translation>{file}, linje {row}: {cause}</translation>
    </message>
    <message>
        <source>Line {row}: {cause}</source>
        <translation>Linje {row}: {cause}</translation>
    </message>
    <message>
        <source>Paste hands</source>
        <translation>Lim inn hender</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Åpne filer…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Åpne mappe…</translation>
    </message>
    <message>
        <source>From {names}</source>
        <translation>Fra {names}</translation>
    </message>
    <message>
        <source>From pasted text</source>
        <translation>Fra innlimt tekst</translation>
    </message>
    <message>
        <source>An invented session. Paste or drop your own hands here.</source>
        <translation>En oppdiktet økt. Lim inn eller slipp dine egne hender her.</translation>
    </message>
    <message>
        <source>From PokerStars, GGPoker, Winamax, 888 or iPoker.</source>
        <translation>Fra PokerStars, GGPoker, Winamax, 888 eller iPoker.</translation>
    </message>
    <message>
        <source>Open hand histories</source>
        <translation>Åpne håndhistorikk</translation>
    </message>
    <message>
        <source>Hand #{number}</source>
        <translation>Hånd #{number}</translation>
    </message>
    <message>
        <source>Tournament chips</source>
        <translation>Turneringssjetonger</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Lekepenger</translation>
    </message>
    <message>
        <source>{amount} chips</source>
        <translation>{amount} i sjetonger</translation>
    </message>
    <message>
        <source>{amount} play money</source>
        <translation>{amount} i lekepenger</translation>
    </message>
    <message>
        <source>{site}, {game}, big blind {blind}</source>
        <translation>{site}, {game}, big blind {blind}</translation>
    </message>
    <message>
        <source>Of that, {luck} was luck in your one all-in that could be judged.</source>
        <translation>Av dette var {luck} flaks eller uflaks i den ene all-inen som kunne vurderes.</translation>
    </message>
    <message>
        <source>Of that, {luck} was luck in your {count} all-ins that could be judged.</source>
        <translation>Av dette var {luck} flaks eller uflaks i de {count} all-inene som kunne vurderes.</translation>
    </message>
    <message>
        <source>There is no telling how much of that was luck.</source>
        <translation>Det er umulig å si hvor mye av dette som var flaks.</translation>
    </message>
    <message>
        <source>You were in no all-in with cards to come, so there is no all-in luck to measure.</source>
        <translation>Du var ikke med i noen all-in med kort igjen å dele, så det er ingen slik flaks å måle.</translation>
    </message>
    <message>
        <source>All-ins that could not be judged: {count}.</source>
        <translation>All-iner som ikke kunne vurderes: {count}.</translation>
    </message>
    <message>
        <source>Outs</source>
        <translation>Outs</translation>
    </message>
    <message>
        <source>Reset the outs</source>
        <translation>Tilbakestill outs</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Lagt til</translation>
    </message>
    <message>
        <source>You hold now: {hand}</source>
        <translation>Du har nå: {hand}</translation>
    </message>
    <message>
        <source>No card gives you a better type of hand.</source>
        <translation>Ingen kort gir deg en bedre type hånd.</translation>
    </message>
    <message>
        <source>Under each card is your equity after it.</source>
        <translation>Under hvert kort står din equity hvis det kommer.</translation>
    </message>
    <message>
        <source>Under each card is your equity after it. A red edge marks less than 50 %.</source>
        <translation>Under hvert kort står din equity etter det. Rød kant betyr under 50 %.</translation>
    </message>
    <message>
        <source>Click a card to count it as an out, or to strike it out.</source>
        <translation>Klikk på et kort for å telle det som en out eller stryke det.</translation>
    </message>
    <message>
        <source>Cards that leave you 50 % or more: {part} of {whole}</source>
        <translation>Kort som gir deg minst 50 %: {part} av {whole}</translation>
    </message>
    <message>
        <source>Other good cards</source>
        <translation>Andre gode kort</translation>
    </message>
    <message>
        <source>Cards to fear</source>
        <translation>Farlige kort</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Strøket</translation>
    </message>
    <message>
        <source>An out</source>
        <translation>En out</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Telles ikke</translation>
    </message>
    <message>
        <source>Your equity after this card is {equity:percent}.</source>
        <translation>Etter dette kortet er din equity {equity:percent}.</translation>
    </message>
    <message>
        <source>Outs and their chances</source>
        <translation>Tabell over outs og sjanser</translation>
    </message>
    <message>
        <source>Pocket pair to a set</source>
        <translation>Lommepar til sett</translation>
    </message>
    <message>
        <source>Open-ended draw</source>
        <translation>Åpent straighttrekk</translation>
    </message>
    <message>
        <source>Flush draw and gutshot</source>
        <translation>Flushtrekk og gutshot</translation>
    </message>
    <message>
        <source>Flush and open-ended draw</source>
        <translation>Flush- og åpent straighttrekk</translation>
    </message>
    <message>
        <source>Odds against</source>
        <translation>Odds imot</translation>
    </message>
    <message>
        <source>Both cards</source>
        <translation>Begge kort</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>For eksempel</translation>
    </message>
    <message>
        <source>A straight draw and a flush draw</source>
        <translation>Straighttrekk og flushtrekk</translation>
    </message>
    <message>
        <source>Hitting is not winning: against a set</source>
        <translation>Treff er ikke seier: mot et sett</translation>
    </message>
    <message>
        <source>All-in against a range</source>
        <translation>All-in mot en range</translation>
    </message>
    <message>
        <source>A made hand against a range</source>
        <translation>En ferdig hånd mot en range</translation>
    </message>
    <message>
        <source>By count: a flush draw on the flop</source>
        <translation>Med antall: flushtrekk på floppen</translation>
    </message>
    <message>
        <source>By count: a gutshot and implied odds</source>
        <translation>Med antall: gutshot og implisitte odds</translation>
    </message>
    <message>
        <source>Chance of a hit, by number of outs</source>
        <translation>Treffsjanse etter antall outs</translation>
    </message>
    <message>
        <source>From the cards</source>
        <translation>Fra kortene</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>Med antall</translation>
    </message>
    <message>
        <source>Number of outs</source>
        <translation>Antall outs</translation>
    </message>
    <message>
        <source>Other cards seen</source>
        <translation>Andre sette kort</translation>
    </message>
    <message>
        <source>not among the outs</source>
        <translation>ikke blant outsene</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Din hånd</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Motstander</translation>
    </message>
    <message>
        <source>Optional: a hand or a range</source>
        <translation>Valgfritt: hånd eller range</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valgfritt</translation>
    </message>
    <message>
        <source>Extra outs</source>
        <translation>Ekstra outs</translation>
    </message>
    <message>
        <source>Not outs</source>
        <translation>Ikke outs</translation>
    </message>
    <message>
        <source>Send to Equity</source>
        <translation>Send til Equity</translation>
    </message>
    <message>
        <source>Amount to call</source>
        <translation>Beløp å syne</translation>
    </message>
    <message>
        <source>Your stack</source>
        <translation>Din stack</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>The pot is smaller than the call. It should include the bet that you face.</source>
        <translation>Potten er mindre enn beløpet du må syne. Den skal inkludere innsatsen du møter.</translation>
    </message>
    <message>
        <source>Check the amounts</source>
        <translation>Kontroller beløpene</translation>
    </message>
    <message>
        <source>Is the bet in the pot?</source>
        <translation>Er innsatsen med i potten?</translation>
    </message>
    <message>
        <source>Chance to hit by the river</source>
        <translation>Sjanse for å treffe innen river</translation>
    </message>
    <message>
        <source>Chance to hit on the river</source>
        <translation>Sjanse for å treffe på river</translation>
    </message>
    <message>
        <source>Your outs are {outs} of the {unseen} unseen cards. Hitting is not winning: an out can still lose.</source>
        <translation>Dine outs: {outs} av {unseen} usette kort. Treff er ikke seier: du kan treffe og likevel tape.</translation>
    </message>
    <message>
        <source>Add the opponent’s hand or range to see your chance of winning.</source>
        <translation>Legg til motstanderens hånd eller range for å se sjansen din til å vinne.</translation>
    </message>
    <message>
        <source>In other words</source>
        <translation>Med andre ord</translation>
    </message>
    <message>
        <source>1 in {times:one_in}</source>
        <translation>1 av {times:one_in}</translation>
    </message>
    <message>
        <source>Rule of 4</source>
        <translation>4-regelen</translation>
    </message>
    <message>
        <source>Rule of 2</source>
        <translation>2-regelen</translation>
    </message>
    <message>
        <source>That is your share of the pot on average, if the hands are shown on the river.</source>
        <translation>Så stor del av potten får du i snitt hvis hendene vises på river.</translation>
    </message>
    <message>
        <source>Combos left in the range</source>
        <translation>Komboer igjen i rangen</translation>
    </message>
    <message>
        <source>Outs that win</source>
        <translation>Outs som vinner</translation>
    </message>
    <message>
        <source>Your equity against this opponent</source>
        <translation>Din equity mot denne motstanderen</translation>
    </message>
    <message>
        <source>Add the opponent’s hand or range to see whether calling gains.</source>
        <translation>Legg til motstanderens hånd eller range for å se om det lønner seg å syne.</translation>
    </message>
    <message>
        <source>Equity that you need to call</source>
        <translation>Equity du trenger for å syne</translation>
    </message>
    <message>
        <source>The board has four of a suit and you have none, so anyone with one card of it has a flush already.</source>
        <translation>Bordet har fire kort i samme farge og du har ingen, så den som har ett eneste kort i den fargen, har allerede flush.</translation>
    </message>
    <message>
        <source>You already have a pair or better, so you may win without improving.</source>
        <translation>Du har allerede et par eller bedre, så du kan vinne uten at hånden blir bedre.</translation>
    </message>
    <message>
        <source>You have no outs to count, but your hand may still be the best.</source>
        <translation>Du har ingen outs å telle, men hånden din kan likevel være best.</translation>
    </message>
    <message>
        <source>Needed to break even</source>
        <translation>Trengs for å gå i null</translation>
    </message>
    <message>
        <source>This assumes that every out wins, and every other card loses.</source>
        <translation>Dette forutsetter at hver out vinner, og at alle andre kort taper.</translation>
    </message>
    <message>
        <source>Calling gains, even if you must fold after a bad turn card.</source>
        <translation>Det lønner seg å syne, selv om du må kaste deg etter et dårlig turnkort.</translation>
    </message>
    <message>
        <source>Calling loses, even if you get to see the river for free.</source>
        <translation>Du taper på å syne, selv om du får se river gratis.</translation>
    </message>
    <message>
        <source>It depends: calling gains if the river comes free, but not if it buys only the turn.</source>
        <translation>Det kommer an på: det lønner seg å syne hvis river blir gratis, men ikke hvis du bare får se turn.</translation>
    </message>
    <message>
        <source>At this price, calling gains on average.</source>
        <translation>Til denne prisen lønner det seg i snitt å syne.</translation>
    </message>
    <message>
        <source>At this price, calling loses on average.</source>
        <translation>Til denne prisen taper du i snitt på å syne.</translation>
    </message>
    <message>
        <source>At this price, calling breaks even on average.</source>
        <translation>Til denne prisen går du i snitt i null ved å syne.</translation>
    </message>
    <message>
        <source>If they bet {bet} on every turn, and you go on where that pays, calling is worth {value:gain}.</source>
        <translation>Hvis motstanderen satser {bet} på hver turn og du fortsetter når det lønner seg, er synen verdt {value:gain}.</translation>
    </message>
    <message>
        <source>After {cards:cards} the board has four of a suit, and any one card of that suit beats you.</source>
        <translation>Etter {cards:cards} har bordet fire kort i samme farge, og ett eneste kort i den fargen slår deg.</translation>
    </message>
    <message>
        <source>Your stack is too short for implied odds: each win would have to bring {more:money} more later.</source>
        <translation>Stacken din er for liten til implisitte odds: hver seier måtte gitt {more:money} mer senere.</translation>
    </message>
    <message>
        <source>With implied odds, the call pays if each win brings {more:money} more later.</source>
        <translation>Med implisitte odds lønner det seg hvis hver seier gir {more:money} mer senere.</translation>
    </message>
    <message>
        <source>Hit on the next card</source>
        <translation>Treff på neste kort</translation>
    </message>
    <message>
        <source>Hit by the river</source>
        <translation>Treff innen river</translation>
    </message>
    <message>
        <source>Pot odds</source>
        <translation>Pottodds</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding</source>
        <translation>Hva hver hånd gir sammenlignet med fold</translation>
    </message>
    <message>
        <source>Multiply by {scale}.</source>
        <translation>Gang med {scale}.</translation>
    </message>
    <message>
        <source>The locked range is filled.</source>
        <translation>Hendene i den låste rangen er fylt ut.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gevinst</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding, in big blinds.</source>
        <translation>Hva hver hånd gir sammenlignet med fold, i big blinds.</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding, in per cent of the prize pool.</source>
        <translation>Hva hver hånd gir sammenlignet med fold, i prosent av premiepotten.</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding, in prize money.</source>
        <translation>Hva hver hånd gir sammenlignet med fold, i premiepenger.</translation>
    </message>
    <message>
        <source>{hand}: {gain}, all-in {share:percent0} of the time</source>
        <translation>{hand}: {gain}, all-in {share:percent0} av gangene</translation>
    </message>
    <message>
        <source>Deepest stack</source>
        <translation>Dypeste stack</translation>
    </message>
    <message>
        <source>BB calls up to this effective stack, in big blinds, when only chips count.</source>
        <translation>BB syner opp til denne effektive stacken, i big blinds, når bare sjetonger teller.</translation>
    </message>
    <message>
        <source>SB pushes up to this effective stack, in big blinds, when only chips count.</source>
        <translation>SB pusher opp til denne effektive stacken, i big blinds, når bare sjetonger teller.</translation>
    </message>
    <message>
        <source>* It folds at some shorter stacks.</source>
        <translation>* Hånden kastes ved enkelte kortere stacker.</translation>
    </message>
    <message>
        <source>The big stack on the bubble</source>
        <translation>Største stack på boblen</translation>
    </message>
    <message>
        <source>Calling an all-in on the bubble</source>
        <translation>Syne en all-in på boblen</translation>
    </message>
    <message>
        <source>Heads-up with 10 big blinds</source>
        <translation>Heads-up med 10 big blinds</translation>
    </message>
    <message>
        <source>Against a big blind who calls too little</source>
        <translation>Mot en big blind som syner for sjelden</translation>
    </message>
    <message>
        <source>Calling for a bounty</source>
        <translation>Å syne for en bounty</translation>
    </message>
    <message>
        <source>No prizes: count in chips</source>
        <translation>Ingen premier: regn i sjetonger</translation>
    </message>
    <message>
        <source>The winner takes all</source>
        <translation>Vinneren tar alt</translation>
    </message>
    <message>
        <source>Two paid: 65, 35 %</source>
        <translation>To premier: 65, 35 %</translation>
    </message>
    <message>
        <source>Three paid: 50, 30, 20 %</source>
        <translation>Tre premier: 50, 30, 20 %</translation>
    </message>
    <message>
        <source>Four paid: 40, 30, 20, 10 %</source>
        <translation>Fire premier: 40, 30, 20, 10 %</translation>
    </message>
    <message>
        <source>A final table of nine</source>
        <translation>Et finalebord med ni spillere</translation>
    </message>
    <message>
        <source>Five equal prizes</source>
        <translation>Fem like premier</translation>
    </message>
    <message>
        <source>Lock a range</source>
        <translation>Lås en range</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Lock this range</source>
        <translation>Lås denne rangen</translation>
    </message>
    <message>
        <source>Paint or type the hands that go all-in here. The other players adapt to them.</source>
        <translation>Mal eller skriv hendene som går all-in her. De andre spillerne tilpasser seg dem.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Correct the text to use the grid.</source>
        <translation>Rett teksten for å bruke rutenettet.</translation>
    </message>
    <message>
        <source>Locked ranges</source>
        <translation>Låste ranges</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Lås opp</translation>
    </message>
    <message>
        <source>The seats have changed, so the locks are gone. Undo brings them back.</source>
        <translation>Plassene er endret, så låsene er borte. Angre henter dem tilbake.</translation>
    </message>
    <message>
        <source>Big blinds</source>
        <translation>Big blinds</translation>
    </message>
    <message>
        <source>Pushes first in</source>
        <translation>Pusher først inn</translation>
    </message>
    <message>
        <source>Expected change</source>
        <translation>Forventet endring</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Hver spiller</translation>
    </message>
    <message>
        <source>Usual prizes</source>
        <translation>Vanlige premier</translation>
    </message>
    <message>
        <source>Paste a hand</source>
        <translation>Lim inn en hånd</translation>
    </message>
    <message>
        <source>Small blind</source>
        <translation>Small blind</translation>
    </message>
    <message>
        <source>Big blind</source>
        <translation>Big blind</translation>
    </message>
    <message>
        <source>Ante, each</source>
        <translation>Ante, per spiller</translation>
    </message>
    <message>
        <source>Big blind’s ante</source>
        <translation>BB-ante</translation>
    </message>
    <message>
        <source>You are</source>
        <translation>Du er</translation>
    </message>
    <message>
        <source>All-in before you</source>
        <translation>All-in før deg</translation>
    </message>
    <message>
        <source>such as A5s</source>
        <translation>f.eks. A5s</translation>
    </message>
    <message>
        <source>Chips at other tables</source>
        <translation>Sjetonger ved andre bord</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Andre bord</translation>
    </message>
    <message>
        <source>The solver has not settled, so the answer may be off.</source>
        <translation>Beregningen har ikke stabilisert seg, så svaret er usikkert.</translation>
    </message>
    <message>
        <source>The table is read, but you had no push-or-fold choice in this hand. Choose a spot.</source>
        <translation>Bordet er lest inn, men du hadde ikke noe valg mellom push og fold i denne hånden. Velg en situasjon.</translation>
    </message>
    <message>
        <source>The hand is read. Each bounty is halved, since a knockout pays half in cash.</source>
        <translation>Hånden er lest inn. Hver bounty er halvert, siden en utslagning gir halvparten i penger.</translation>
    </message>
    <message>
        <source>The hand is read. Check the prizes, bounties and other tables, which it leaves out.</source>
        <translation>Hånden er lest inn. Kontroller premier, bountyer og andre bord, som ikke følger med.</translation>
    </message>
    <message>
        <source>{player} against the all-ins of {first} and {second}</source>
        <translation>{player} mot all-in fra {first} og {second}</translation>
    </message>
    <message>
        <source>{player} against the all-in of {first}</source>
        <translation>{player} mot all-in fra {first}</translation>
    </message>
    <message>
        <source>{player}, first in</source>
        <translation>{player}, først inn i potten</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Bounty</translation>
    </message>
    <message>
        <source>The list is taken in the order of acting, with the big blind last.</source>
        <translation>Listen leses i spillerekkefølge, med big blind sist.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>This stack</source>
        <translation>Denne stacken</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabell</translation>
    </message>
    <message>
        <source>Use the range</source>
        <translation>Bruk rangen</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopier som tekst</translation>
    </message>
    <message>
        <source>Save this range…</source>
        <translation>Lagre denne rangen…</translation>
    </message>
    <message>
        <source>Send to Equity as the opponent</source>
        <translation>Send til Equity som motstander</translation>
    </message>
    <message>
        <source>The range is copied.</source>
        <translation>Rangen er kopiert.</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>To vilkårlige kort</translation>
    </message>
    <message>
        <source>No hand goes all-in here.</source>
        <translation>Ingen hånd går all-in her.</translation>
    </message>
    <message>
        <source>{amount} BB</source>
        <translation>{amount} BB</translation>
    </message>
    <message>
        <source>Effective stack</source>
        <translation>Effektiv stack</translation>
    </message>
    <message>
        <source>Hands in the range</source>
        <translation>Hender i rangen</translation>
    </message>
    <message>
        <source>Exploitability</source>
        <translation>Utnyttbarhet</translation>
    </message>
    <message>
        <source>The lock costs</source>
        <translation>Låsen koster</translation>
    </message>
    <message>
        <source>Error in this spot</source>
        <translation>Feilmargin her</translation>
    </message>
    <message>
        <source>{amount} % of the prize pool</source>
        <translation>{amount} % av premiepotten</translation>
    </message>
    <message>
        <source>{amount} in prize money</source>
        <translation>{amount} i premiepenger</translation>
    </message>
    <message>
        <source>With these stacks this spot cannot arise, or would put a fourth player all-in. Choose another.</source>
        <translation>Med disse stackene kan ikke situasjonen oppstå, eller så ville en fjerde spiller havnet all-in. Velg en annen.</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Ikke noe valg</translation>
    </message>
    <message>
        <source>The blind or ante already keeps this player in the hand.</source>
        <translation>Blinden eller anten holder allerede spilleren i hånden.</translation>
    </message>
    <message>
        <source>Type your hand, or click it in the chart, to see what it gains.</source>
        <translation>Skriv hånden din, eller klikk på den i tabellen, for å se hva den gir.</translation>
    </message>
    <message>
        <source>Pushes {share:percent1} of hands</source>
        <translation>Pusher {share:percent1} av hendene</translation>
    </message>
    <message>
        <source>Calls with {share:percent1} of hands</source>
        <translation>Syner med {share:percent1} av hendene</translation>
    </message>
    <message>
        <source>The ranges that are all-in leave no {hand} to hold.</source>
        <translation>Kortene til dem som er all-in, gjør at ingen kan ha {hand}.</translation>
    </message>
    <message>
        <source>Pushing {hand} instead of folding is worth {gain}, on average.</source>
        <translation>Å pushe {hand} i stedet for å kaste seg er i snitt verdt {gain}.</translation>
    </message>
    <message>
        <source>Calling with {hand} instead of folding is worth {gain}, on average.</source>
        <translation>Å syne med {hand} i stedet for å kaste seg er i snitt verdt {gain}.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Ingen konklusjon</translation>
    </message>
    <message>
        <source>It is close</source>
        <translation>Det er jevnt</translation>
    </message>
    <message>
        <source>Push {hand}</source>
        <translation>Push {hand}</translation>
    </message>
    <message>
        <source>Call with {hand}</source>
        <translation>Syn med {hand}</translation>
    </message>
    <message>
        <source>Fold {hand}</source>
        <translation>Kast {hand}</translation>
    </message>
    <message>
        <source>A later place pays more than an earlier one. Type the prizes from first place down.</source>
        <translation>En dårligere plassering gir mer enn en bedre. Skriv inn premiene fra førsteplass og nedover.</translation>
    </message>
    <message>
        <source>Nobody has a whole big blind. For a stack in big blinds, type it as 8bb.</source>
        <translation>Ingen har en hel big blind. En stack i big blinds skriver du som 8bb.</translation>
    </message>
    <message>
        <source>Blinds and antes put several players all-in. The model has room for only three, so it leaves out calls.</source>
        <translation>Flere spillere blir all-in allerede når blinds og ante legges. Modellen har bare plass til tre, så noen muligheter til å syne faller bort.</translation>
    </message>
    <message>
        <source>The effective stack is {depth:number1} big blinds. Past about {most}, pushing or folding is not a sound model, since smaller raises do better. Are the blinds right?</source>
        <translation>Den effektive stacken er {depth:number1} big blinds. Over omtrent {most} er push eller fold ingen god modell, siden mindre høyninger gir mer. Stemmer blindene?</translation>
    </message>
    <message>
        <source>{player} has only {depth:number2} big blinds. For a stack in big blinds, type it as 8bb.</source>
        <translation>{player} har bare {depth:number2} big blinds. En stack i big blinds skriver du som 8bb.</translation>
    </message>
    <message>
        <source>Only chips are counted. Near the money, add the prizes: they can reverse the answer.</source>
        <translation>Bare sjetonger teller. Nær pengene bør du oppgi premiene: de kan snu svaret.</translation>
    </message>
    <message>
        <source>A cut-off’s range on a flop with draws</source>
        <translation>Cutoff-range på en flopp med trekk</translation>
    </message>
    <message>
        <source>The best 15 % of hands</source>
        <translation>De beste 15 % av hendene</translation>
    </message>
    <message>
        <source>A solver’s range, with weights</source>
        <translation>En solver-range med vekter</translation>
    </message>
    <message>
        <source>Omaha: double-suited big pairs</source>
        <translation>Omaha: dobbeltsuitede høye par</translation>
    </message>
    <message>
        <source>Copy the range</source>
        <translation>Kopier rangen</translation>
    </message>
    <message>
        <source>Copy it in its shortest form, which other poker programs read too</source>
        <translation>Kopier den i kortest mulig form, som også andre pokerprogrammer kan lese</translation>
    </message>
    <message>
        <source>{share:percent1} of the {possible} possible hands.</source>
        <translation>{share:percent1} av de {possible} mulige hendene.</translation>
    </message>
    <message>
        <source>Combos in the range</source>
        <translation>Antall komboer i rangen</translation>
    </message>
    <message>
        <source>{strong:number2} of the {combos:number2} combos that are not blocked.</source>
        <translation>{strong:number2} av de {combos:number2} komboene som ikke er blokkert.</translation>
    </message>
    <message>
        <source>Top pair or better on {board:cards}</source>
        <translation>Toppar eller bedre på {board:cards}</translation>
    </message>
    <message>
        <source>As the opponent’s range, against {hands:quoted}</source>
        <translation>Som motstanderens range, mot {hands:quoted}</translation>
    </message>
    <message>
        <source>As your range, against {hands:quoted}</source>
        <translation>Som din range, mot {hands:quoted}</translation>
    </message>
    <message>
        <source>Keep only these hands</source>
        <translation>Behold bare disse hendene</translation>
    </message>
    <message>
        <source>Rewrite the range as just the ticked hands</source>
        <translation>Skriv om rangen til bare de avkryssede hendene</translation>
    </message>
    <message>
        <source>Draws, with or without a pair</source>
        <translation>Trekk, med eller uten par</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Andel</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>1 av</translation>
    </message>
    <message>
        <source>{lit:number1} of {combos:number1} combos, {share:percent1}</source>
        <translation>{lit:number1} av {combos:number1} komboer, {share:percent1}</translation>
    </message>
    <message>
        <source>Tick rows to light up their hands on the grid.</source>
        <translation>Kryss av rader for å utheve hendene i rutenettet.</translation>
    </message>
    <message>
        <source>Which ranges to list</source>
        <translation>Hvilke ranges som vises</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Ranges</translation>
    </message>
    <message>
        <source>Search ranges</source>
        <translation>Søk i ranges</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksporter…</translation>
    </message>
    <message>
        <source>Name and note…</source>
        <translation>Navn og notat…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Your ranges</source>
        <translation>Dine ranges</translation>
    </message>
    <message>
        <source>No range matches.</source>
        <translation>Ingen range passer.</translation>
    </message>
    <message>
        <source>Save a range, and it is listed here.</source>
        <translation>Lagre en range, så vises den her.</translation>
    </message>
    <message>
        <source>Ready-made ranges are model-made, not a solver’s.</source>
        <translation>Ferdige ranges er laget av en KI-modell, ikke av en solver.</translation>
    </message>
    <message>
        <source>Name and note</source>
        <translation>Navn og notat</translation>
    </message>
    <message>
        <source>{name:quoted} is now under Deleted in the library.</source>
        <translation>{name:quoted} ligger nå under Slettet i biblioteket.</translation>
    </message>
    <message>
        <source>Your hand’s equity</source>
        <translation>Håndens equity</translation>
    </message>
    <message>
        <source>Take from Equity</source>
        <translation>Hent fra Equity</translation>
    </message>
    <message>
        <source>Work it out from the cards…</source>
        <translation>Regn den ut fra kortene…</translation>
    </message>
    <message>
        <source>{hand:quoted} against {against:quoted}, before the flop.</source>
        <translation>{hand:quoted} mot {against:quoted}, før floppen.</translation>
    </message>
    <message>
        <source>The Equity tab has no answer. Give it your hand and the opponent’s.</source>
        <translation>Equity-fanen har ikke noe svar. Legg inn din og motstanderens hånd der.</translation>
    </message>
    <message>
        <source>The Equity tab has {count} players, and this all-in is between two.</source>
        <translation>Equity-fanen har {count} spillere, men her er det all-in mellom to.</translation>
    </message>
    <message>
        <source>The Equity tab has a board or dead cards, and this all-in is before the flop.</source>
        <translation>Equity-fanen har et bord eller døde kort, men her er det all-in før floppen.</translation>
    </message>
    <message>
        <source>The Equity tab has another game than Hold’em. If it is your game, type its figure here.</source>
        <translation>Equity-fanen har et annet spill enn Hold’em. Er det det dere spiller, kan du skrive inn tallet her.</translation>
    </message>
    <message>
        <source>{player}: equity needed to call</source>
        <translation>{player}: equity som trengs for å syne</translation>
    </message>
    <message>
        <source>With these prizes, winning the all-in is worth no more than losing it.</source>
        <translation>Med disse premiene er det ikke verdt mer å vinne potten enn å tape den.</translation>
    </message>
    <message>
        <source>In chips alone, {needed:percent} would do. Add your hand’s equity to see whether calling gains.</source>
        <translation>Regnet i sjetonger ville {needed:percent} vært nok. Legg inn håndens equity for å se om det lønner seg å syne.</translation>
    </message>
    <message>
        <source>Calling gains: you have {equity:percent} equity, and need {needed:percent}.</source>
        <translation>Det lønner seg å syne: du har {equity:percent} equity og trenger {needed:percent}.</translation>
    </message>
    <message>
        <source>Calling loses: you have {equity:percent} equity, and need {needed:percent}.</source>
        <translation>Du taper på å syne: du har {equity:percent} equity og trenger {needed:percent}.</translation>
    </message>
    <message>
        <source>Calling breaks even: you have just the {needed:percent} that you need.</source>
        <translation>Du går i null ved å syne: du har akkurat de {needed:percent} du trenger.</translation>
    </message>
    <message>
        <source>{player}: what calling gains or loses in prize money, on average</source>
        <translation>{player}: hva en syn i snitt gir eller koster i premiepenger</translation>
    </message>
    <message>
        <source>This assumes that nobody else calls. A split pot counts as half a win and half a loss.</source>
        <translation>Dette forutsetter at ingen andre syner. En delt pott teller som en halv seier og et halvt tap.</translation>
    </message>
    <message>
        <source>This assumes that nobody else calls. Add any blinds and antes, which usually favour calling.</source>
        <translation>Dette forutsetter at ingen andre syner. Legg inn blinds og ante, som oftest taler for å syne.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Regnet i</translation>
    </message>
    <message>
        <source>After folding</source>
        <translation>Etter fold</translation>
    </message>
    <message>
        <source>After winning</source>
        <translation>Etter seier</translation>
    </message>
    <message>
        <source>After losing</source>
        <translation>Etter tap</translation>
    </message>
    <message>
        <source>The all-in for the caller</source>
        <translation>All-in for den som syner</translation>
    </message>
    <message>
        <source>Prize money</source>
        <translation>Premiepenger</translation>
    </message>
    <message>
        <source>Use this equity</source>
        <translation>Bruk denne equityen</translation>
    </message>
    <message>
        <source>Before the flop, you have {equity:percent} equity.</source>
        <translation>Før floppen har du {equity:percent} equity.</translation>
    </message>
    <message>
        <source>The pasted list has replaced the old one. Undo brings that back.</source>
        <translation>Listen du limte inn, har erstattet den gamle. Angre henter den tilbake.</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premie</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Add prize</source>
        <translation>Legg til premie</translation>
    </message>
    <message>
        <source>Four left, three paid</source>
        <translation>Fire igjen, tre får premie</translation>
    </message>
    <message>
        <source>A deal among three</source>
        <translation>En deal mellom tre</translation>
    </message>
    <message>
        <source>A final table</source>
        <translation>Et finalebord</translation>
    </message>
    <message>
        <source>A satellite with equal prizes</source>
        <translation>En satellitt med like premier</translation>
    </message>
    <message>
        <source>200 left, 50 paid</source>
        <translation>200 igjen, 50 får premie</translation>
    </message>
    <message>
        <source>Share of the chips</source>
        <translation>Andel av sjetongene</translation>
    </message>
    <message>
        <source>Prize equity</source>
        <translation>ICM-verdi</translation>
    </message>
    <message>
        <source>Chip chop</source>
        <translation>Chip chop</translation>
    </message>
    <message>
        <source>Prize equity by player</source>
        <translation>ICM-verdi per spiller</translation>
    </message>
    <message>
        <source>Chance of each place, in per cent</source>
        <translation>Sjanse for hver plass, i prosent</translation>
    </message>
    <message>
        <source>Left to play for</source>
        <translation>Igjen å spille om</translation>
    </message>
    <message>
        <source>in a deal, out of first prize</source>
        <translation>ved deal, av førstepremien</translation>
    </message>
    <message>
        <source>All-in against you</source>
        <translation>All-in mot deg</translation>
    </message>
    <message>
        <source>Your blind or bet</source>
        <translation>Din blind eller innsats</translation>
    </message>
    <message>
        <source>still counted in your stack</source>
        <translation>telles med i stacken din</translation>
    </message>
    <message>
        <source>From those who folded</source>
        <translation>Fra dem som kastet seg</translation>
    </message>
    <message>
        <source>not counted in any stack</source>
        <translation>telles ikke i noen stack</translation>
    </message>
    <message>
        <source>Check the prizes</source>
        <translation>Kontroller premiene</translation>
    </message>
    <message>
        <source>Is the best prize first?</source>
        <translation>Står største premie først?</translation>
    </message>
    <message>
        <source>All amounts are in per cent of the prize pool.</source>
        <translation>Alle beløp er i prosent av premiepotten.</translation>
    </message>
    <message>
        <source>{player}: share of a deal by prize equity (ICM)</source>
        <translation>{player}: andel ved en deal etter ICM</translation>
    </message>
    <message>
        <source>The deal shares out {shared}. The winner also gets the {leave} that is left to play for.</source>
        <translation>Dealen fordeler {shared}. Vinneren får i tillegg de {leave} som er igjen å spille om.</translation>
    </message>
    <message>
        <source>{player}: what the chips are worth in prize money (ICM)</source>
        <translation>{player}: hva sjetongene er verdt i premiepenger (ICM)</translation>
    </message>
    <message>
        <source>{chips:percent1} of the chips is worth {prizes:percent1} of the {pool} still to be won, on average.</source>
        <translation>{chips:percent1} av sjetongene er i snitt verdt {prizes:percent1} av de {pool} som gjenstår å vinne.</translation>
    </message>
    <message>
        <source>In a chip chop</source>
        <translation>Ved chip chop</translation>
    </message>
    <message>
        <source>Chance of first place</source>
        <translation>Sjanse for førsteplass</translation>
    </message>
    <message>
        <source>Chance of a prize</source>
        <translation>Sjanse for premie</translation>
    </message>
    <message>
        <source>Sure to win at least</source>
        <translation>Sikret minst</translation>
    </message>
    <message>
        <source>With what is left to play for, the chip chop could give {player} more than first prize.</source>
        <translation>Med det som er igjen å spille om, kan en chip chop gi {player} mer enn førstepremien.</translation>
    </message>
    <message>
        <source>The chip chop gives {amount:money} to {player}, more than the first prize of {first}.</source>
        <translation>En chip chop gir {amount:money} til {player}, mer enn førstepremien på {first}.</translation>
    </message>
    <message>
        <source>Chance of each place</source>
        <translation>Sjanse for hver plass</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>6.</translation>
    </message>
    <message>
        <source>7th</source>
        <translation>7.</translation>
    </message>
    <message>
        <source>8th</source>
        <translation>8.</translation>
    </message>
    <message>
        <source>9th</source>
        <translation>9.</translation>
    </message>
    <message>
        <source>Chance for {player}</source>
        <translation>Sjanse for {player}</translation>
    </message>
    <message>
        <source>Finishing place</source>
        <translation>Plassering</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spiller {number}</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stacker</translation>
    </message>
    <message>
        <source>The players and prizes were carried over. Check the order of the seats, and the blinds.</source>
        <translation>Spillerne og premiene har fulgt med. Kontroller rekkefølgen på plassene, og blindene.</translation>
    </message>
    <message>
        <source>The players and prizes were carried over.</source>
        <translation>Spillerne og premiene har fulgt med.</translation>
    </message>
    <message>
        <source>Drawing cards</source>
        <translation>Kort og kuler</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Kombinatorikk</translation>
    </message>
    <message>
        <source>Dice and coins</source>
        <translation>Terninger og mynter</translation>
    </message>
    <message>
        <source>Counting outs</source>
        <translation>Telle outs</translation>
    </message>
    <message>
        <source>Call or fold</source>
        <translation>Syne eller kaste seg</translation>
    </message>
    <message>
        <source>Estimating equity</source>
        <translation>Anslå equity</translation>
    </message>
    <message>
        <source>Converting odds</source>
        <translation>Regne om odds</translation>
    </message>
    <message>
        <source>A bookmaker’s margin</source>
        <translation>Spillselskapets margin</translation>
    </message>
    <message>
        <source>Call the bet</source>
        <translation>Syn</translation>
    </message>
    <message>
        <source>Fold the hand</source>
        <translation>Kast hånden</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>Typer spørsmål</translation>
    </message>
    <message>
        <source>Probability and counting</source>
        <translation>Sannsynlighet og kombinatorikk</translation>
    </message>
    <message>
        <source>Poker decisions</source>
        <translation>Pokervalg</translation>
    </message>
    <message>
        <source>Odds and margins</source>
        <translation>Odds og marginer</translation>
    </message>
    <message>
        <source>Questions in a set</source>
        <translation>Spørsmål per runde</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Øving</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Resultatet ditt</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Riktig</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Besvart</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Ny runde</translation>
    </message>
    <message>
        <source>Question number</source>
        <translation>Spørsmål nummer</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Svaret ditt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Sjekk</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Vis svaret</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Neste spørsmål</translation>
    </message>
    <message>
        <source>Open in the calculator</source>
        <translation>Åpne i kalkulatoren</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>Spørsmål {number} av {count}</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Et helt tall</translation>
    </message>
    <message>
        <source>As a percentage, a decimal or a fraction</source>
        <translation>Som prosent, desimaltall eller brøk</translation>
    </message>
    <message>
        <source>In per cent. Within 5 points counts as right</source>
        <translation>I prosent. Innenfor 5 prosentpoeng teller som riktig</translation>
    </message>
    <message>
        <source>With two decimals</source>
        <translation>Med to desimaler</translation>
    </message>
    <message>
        <source>A decision is judged by its expected value, never by the card that falls.</source>
        <translation>Et valg vurderes etter forventningsverdien, aldri etter kortet som kommer.</translation>
    </message>
    <message>
        <source>You answered {reply}.</source>
        <translation>Du svarte {reply}.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Det er riktig</translation>
    </message>
    <message>
        <source>Not quite. The answer is</source>
        <translation>Ikke helt. Svaret er</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>Svaret er</translation>
    </message>
    <message>
        <source>Oddsmith help</source>
        <translation>Hjelp for Oddsmith</translation>
    </message>
    <message>
        <source>Norway</source>
        <translation>Norge</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>Sverige</translation>
    </message>
    <message>
        <source>Denmark</source>
        <translation>Danmark</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>Storbritannia</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>National helpline</source>
        <translation>Nasjonal hjelpelinje</translation>
    </message>
    <message>
        <source>Helplines</source>
        <translation>Hjelpelinjer</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Tjeneste</translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>If gambling costs you, or someone close to you, more than it should, it helps to talk about it.</source>
        <translation>Hvis pengespill koster deg eller noen som står deg nær, mer enn det burde, hjelper det å snakke om det.</translation>
    </message>
    <message>
        <source>About Oddsmith</source>
        <translation>Om Oddsmith</translation>
    </message>
    <message>
        <source>An offline calculator for card odds and betting odds. It never opens a network connection.</source>
        <translation>En kalkulator for kortsjanser og odds som virker uten internett. Den kobler seg aldri til nettet.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenser</translation>
    </message>
    <message>
        <source>Licences of the parts that it uses</source>
        <translation>Lisenser for delene den bruker</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Noe gikk galt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Kopier detaljer</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Vis detaljer</translation>
    </message>
    <message>
        <source>Oddsmith ran into an error. Your questions are safe, and you can carry on.</source>
        <translation>Det oppstod en feil i Oddsmith. Spørsmålene dine er i behold, og du kan fortsette.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Oddsmith ran into the same error again. Your questions are safe.</source>
        <translation>Den samme feilen oppstod igjen i Oddsmith. Spørsmålene dine er i behold.</translation>
    </message>
    <message>
        <source>No panel recognises {text:quoted}. Paste it in a panel’s own table, to see why not.</source>
        <translation>Ingen paneler kjenner igjen {text:quoted}. Lim det inn i panelets egen tabell for å se hvorfor.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importer spørsmål</translation>
    </message>
    <message>
        <source>New questions in the library: {count}.</source>
        <translation>Nye spørsmål i biblioteket: {count}.</translation>
    </message>
    <message>
        <source>Export questions</source>
        <translation>Eksporter spørsmål</translation>
    </message>
    <message>
        <source>Oddsmith questions</source>
        <translation>Oddsmith-spørsmål</translation>
    </message>
    <message>
        <source>Saved {name}, without the questions that hold pasted hands or point to your files.</source>
        <translation>{name} er lagret, uten spørsmålene som inneholder innlimte hender eller peker til filene dine.</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} er lagret.</translation>
    </message>
    <message>
        <source>There is no answer to save yet.</source>
        <translation>Det er ikke noe svar å lagre ennå.</translation>
    </message>
    <message>
        <source>Save answer as picture</source>
        <translation>Lagre svar som bilde</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-bilde</translation>
    </message>
    <message>
        <source>{name:quoted} holds no questions to open.</source>
        <translation>{name:quoted} har ingen spørsmål å åpne.</translation>
    </message>
    <message>
        <source>Questions in {name:quoted} that point to other files were left out.</source>
        <translation>Spørsmål i {name:quoted} som peker til andre filer, ble ikke tatt med.</translation>
    </message>
    <message>
        <source>Files that Oddsmith reads</source>
        <translation>Filer som Oddsmith leser</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Regner…</translation>
    </message>
    <message>
        <source>These have no answer, and are left out: {names}.</source>
        <translation>Disse har ikke noe svar og tas ikke med: {names}.</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Mapper</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Spørsmål</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notat</translation>
    </message>
    <message>
        <source>Search your questions</source>
        <translation>Søk i spørsmålene dine</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Nytt navn…</translation>
    </message>
    <message>
        <source>Rename the folder</source>
        <translation>Gi mappen nytt navn</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Flytt…</translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>Flytt til en mappe</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliser</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Gjenopprett</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytt opp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flytt ned</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>A folder is also a lesson: open one of its questions, and step through the rest.</source>
        <translation>En mappe er også en leksjon: åpne ett av spørsmålene, og bla videre.</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Alle spørsmål</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Slettet</translation>
    </message>
    <message>
        <source>In no folder</source>
        <translation>Uten mappe</translation>
    </message>
    <message>
        <source>Nothing is saved yet. Save, on any panel, keeps a question here with its name and a note.</source>
        <translation>Ingenting er lagret ennå. Knappen Lagre på hvert panel legger spørsmålet her, med navn og notat.</translation>
    </message>
    <message>
        <source>No question matches the search.</source>
        <translation>Ingen spørsmål passer til søket.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (kopi)</translation>
    </message>
    <message>
        <source>Deleted questions: {count}. Undo brings them back.</source>
        <translation>Slettede spørsmål: {count}. Angre henter dem tilbake.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fil</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Rediger</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gå til</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vis</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjelp</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Åpne…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Åpne nylig brukte</translation>
    </message>
    <message>
        <source>Open link…</source>
        <translation>Åpne lenke…</translation>
    </message>
    <message>
        <source>Save under a new name…</source>
        <translation>Lagre med nytt navn…</translation>
    </message>
    <message>
        <source>Export this question…</source>
        <translation>Eksporter dette spørsmålet…</translation>
    </message>
    <message>
        <source>Save answer as picture…</source>
        <translation>Lagre svar som bilde…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avslutt</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gjør om</translation>
    </message>
    <message>
        <source>Start page and search</source>
        <translation>Startside og søk</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Neste fane</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Forrige fane</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Forrige spørsmål</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>Decimal ({example})</source>
        <translation>Desimal ({example})</translation>
    </message>
    <message>
        <source>Fractional (3/2)</source>
        <translation>Brøk (3/2)</translation>
    </message>
    <message>
        <source>American (+150)</source>
        <translation>Amerikansk (+150)</translation>
    </message>
    <message>
        <source>Chance (40 %)</source>
        <translation>Sannsynlighet (40 %)</translation>
    </message>
    <message>
        <source>Show odds as</source>
        <translation>Vis odds som</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Prosessorkjerner som brukes</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Skjul svar</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Neste steg</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Større tekst</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre tekst</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Normal tekststørrelse</translation>
    </message>
    <message>
        <source>Help for this tab</source>
        <translation>Hjelp for denne fanen</translation>
    </message>
    <message>
        <source>Finding, keeping and sharing</source>
        <translation>Finne, lagre og dele</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Ingen filer ennå</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>{topic:quoted} is a topic for scripts, and has no tab of its own.</source>
        <translation>{topic:quoted} er et emne for skript, og har ingen egen fane.</translation>
    </message>
    <message>
        <source>The link was not opened. {cause}</source>
        <translation>Lenken ble ikke åpnet. {cause}</translation>
    </message>
    <message>
        <source>{name:quoted} is not a kind of file that Oddsmith reads. It reads .oddsmith, {known}.</source>
        <translation>Oddsmith leser ikke filer av samme slag som {name:quoted}. Programmet leser .oddsmith, {known}.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gjør om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lim inn</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Merk alt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Avbryt</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nei</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Å&amp;pne</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lagre</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Se i:</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Se i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;navn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtype:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fil&amp;type:</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Størrelse</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Endret</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Frem</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Overordnet mappe</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Opprett ny mappe</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listevisning</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detaljvisning</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finnes allerede.
Vil du erstatte filen?</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Om %1</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Tjenester</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Skjul %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Skjul andre</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Vis alle</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Avslutt %1</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Legg i biblioteket</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Treff</translation>
    </message>
    <message>
        <source>Search, or paste a link, some odds or a hand history</source>
        <translation>Søk, eller lim inn en lenke, odds eller en håndhistorikk</translation>
    </message>
    <message>
        <source>Search, or paste a link</source>
        <translation>Søk, eller lim inn en lenke</translation>
    </message>
    <message>
        <source>What do you want to know?</source>
        <translation>Hva vil du vite?</translation>
    </message>
    <message>
        <source>Your saved questions, ranges and lessons</source>
        <translation>Dine lagrede spørsmål, ranges og leksjoner</translation>
    </message>
    <message>
        <source>Panel on the tab {tab}</source>
        <translation>Panel på fanen {tab}</translation>
    </message>
    <message>
        <source>Example in {panel}</source>
        <translation>Eksempel i {panel}</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>I biblioteket ditt</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word, or clear the search to see the questions.</source>
        <translation>Ingen treff. Prøv et annet ord, eller tøm søkefeltet for å se spørsmålene.</translation>
    </message>
    <message>
        <source>Open in {panel}</source>
        <translation>Åpne i {panel}</translation>
    </message>
    <message>
        <source>What is the chance of this hand?</source>
        <translation>Hvor sannsynlig er denne hånden?</translation>
    </message>
    <message>
        <source>At least one ace among five cards</source>
        <translation>Minst ett ess blant fem kort</translation>
    </message>
    <message>
        <source>draw?hand=5&amp;group=aces&amp;want=1+</source>
        <translation>draw?hand=5&amp;group=ess&amp;want=1+</translation>
    </message>
    <message>
        <source>Will I draw the card that I need?</source>
        <translation>Trekker jeg kortet jeg trenger?</translation>
    </message>
    <message>
        <source>One of 4 copies, in 7 cards from a deck of 60</source>
        <translation>Ett av 4 eksemplarer, på 7 kort fra en stokk på 60</translation>
    </message>
    <message>
        <source>How will the missing cards split?</source>
        <translation>Hvordan sitter kortene som mangler?</translation>
    </message>
    <message>
        <source>Five trumps between two opponents in bridge</source>
        <translation>Fem trumf hos to motspillere i bridge</translation>
    </message>
    <message>
        <source>In how many ways can I choose?</source>
        <translation>På hvor mange måter kan jeg velge?</translation>
    </message>
    <message>
        <source>Five cards from a deck of 52</source>
        <translation>Fem kort fra en stokk på 52</translation>
    </message>
    <message>
        <source>What will the dice show?</source>
        <translation>Hva viser terningene?</translation>
    </message>
    <message>
        <source>dice?dice=2d6&amp;want=7</source>
        <translation>dice?dice=2T6&amp;want=7</translation>
    </message>
    <message>
        <source>Can I practise?</source>
        <translation>Kan jeg øve?</translation>
    </message>
    <message>
        <source>Endless questions with their working, and worksheets</source>
        <translation>Så mange spørsmål du vil, med utregning og arbeidsark</translation>
    </message>
    <message>
        <source>Should I call?</source>
        <translation>Bør jeg syne?</translation>
    </message>
    <message>
        <source>A flush draw against a bet of half the pot</source>
        <translation>Et flushtrekk mot en innsats på halve potten</translation>
    </message>
    <message>
        <source>Who is ahead, and by how much?</source>
        <translation>Hvem leder, og med hvor mye?</translation>
    </message>
    <message>
        <source>Ace-king against a pair of queens</source>
        <translation>Ess-konge mot et par damer</translation>
    </message>
    <message>
        <source>How does a range hit this flop?</source>
        <translation>Hvordan treffer en range denne floppen?</translation>
    </message>
    <message>
        <source>The best 20 % of hands on a jack-high flop</source>
        <translation>De beste 20 % av hendene på en knekthøy flopp</translation>
    </message>
    <message>
        <source>How did my session go?</source>
        <translation>Hvordan gikk økten min?</translation>
    </message>
    <message>
        <source>Results beside all-in luck, from hand histories</source>
        <translation>Resultat og flaks i all-iner, fra håndhistorikk</translation>
    </message>
    <message>
        <source>What are my chips worth?</source>
        <translation>Hva er sjetongene mine verdt?</translation>
    </message>
    <message>
        <source>Four players left, and three prizes</source>
        <translation>Fire spillere igjen og tre premier</translation>
    </message>
    <message>
        <source>Should I go all-in?</source>
        <translation>Bør jeg gå all-in?</translation>
    </message>
    <message>
        <source>A short stack on the button, with ace-five</source>
        <translation>En kort stack på knappen, med ess-fem</translation>
    </message>
    <message>
        <source>One bookmaker’s prices against a cheaper one’s</source>
        <translation>Sammenlign oddsene hos to spillselskaper</translation>
    </message>
    <message>
        <source>market?name=1&amp;name=X&amp;name=2&amp;o=2.05&amp;o=3.55&amp;o=3.90&amp;o2=2.25&amp;o2=3.20&amp;o2=3.20</source>
        <translation>market?name=H&amp;name=U&amp;name=B&amp;o=2,05&amp;o=3,55&amp;o=3,90&amp;o2=2,25&amp;o2=3,20&amp;o2=3,20</translation>
    </message>
    <message>
        <source>What does my bet slip pay?</source>
        <translation>Hva gir kupongen min?</translation>
    </message>
    <message>
        <source>A parlay of three matches</source>
        <translation>En kombinasjon av tre kamper</translation>
    </message>
    <message>
        <source>parlay?o=1.80&amp;o=2.10&amp;o=1.65&amp;stake=100</source>
        <translation>parlay?o=1,80&amp;o=2,10&amp;o=1,65&amp;stake=100</translation>
    </message>
    <message>
        <source>How do I hedge my bet?</source>
        <translation>Hvordan sikrer jeg spillet mitt?</translation>
    </message>
    <message>
        <source>A bet whose odds have moved since it was placed</source>
        <translation>Et spill der oddsen har flyttet seg siden det ble plassert</translation>
    </message>
    <message>
        <source>arbitrage?o=9.0&amp;o=1.5&amp;stake=100&amp;stake=&amp;complete=yes</source>
        <translation>arbitrage?o=9,0&amp;o=1,5&amp;stake=100&amp;stake=&amp;complete=yes</translation>
    </message>
    <message>
        <source>What chance do these odds mean?</source>
        <translation>Hvilken sannsynlighet svarer oddsen til?</translation>
    </message>
    <message>
        <source>5/2 as decimal odds, American odds and a chance</source>
        <translation>5/2 som desimalodds, amerikansk odds og sannsynlighet</translation>
    </message>
    <message>
        <source>probability hypergeometric draw deck urn lottery</source>
        <translation>sannsynlighet hypergeometrisk trekke kortstokk urne lotto</translation>
    </message>
    <message>
        <source>deck list Magic Pokémon Yu-Gi-Oh mulligan lands copies turn</source>
        <translation>kortliste kortstokk stokkbygging Magic Pokémon Yu-Gi-Oh mulligan land eksemplarer runde deck</translation>
    </message>
    <message>
        <source>dice die throw roll sum</source>
        <translation>terning terninger kast sum</translation>
    </message>
    <message>
        <source>binomial distribution coin toss trials successes</source>
        <translation>binomisk fordeling mynt forsøk</translation>
    </message>
    <message>
        <source>quiz exercise train learn worksheet PDF</source>
        <translation>øving oppgaver trene arbeidsark fasit PDF</translation>
    </message>
    <message>
        <source>bridge suit break distribution trumps</source>
        <translation>bridge farge sits fordeling trumf</translation>
    </message>
    <message>
        <source>combinations permutations factorial combinatorics nCr nPr</source>
        <translation>kombinasjoner permutasjoner fakultet kombinatorikk nCr nPr</translation>
    </message>
    <message>
        <source>pot odds call draw implied odds rule of four</source>
        <translation>pottodds syne trekk implisitte odds pot odds call</translation>
    </message>
    <message>
        <source>poker odds hand against hand win chance Hold’em Omaha short deck</source>
        <translation>pokerodds hånd mot hånd vinnersjanse Hold’em Omaha short deck</translation>
    </message>
    <message>
        <source>starting hands combos grid flop</source>
        <translation>starthender kombinasjoner rutenett flopp</translation>
    </message>
    <message>
        <source>hand history review replay session luck all-in EV PokerStars GGPoker Winamax 888 iPoker</source>
        <translation>håndhistorikk hand history gå gjennom økt flaks uflaks all-in EV PokerStars GGPoker Winamax 888 iPoker</translation>
    </message>
    <message>
        <source>ICM deal chop final table bubble prizes</source>
        <translation>ICM deal dele finalebord boble premier</translation>
    </message>
    <message>
        <source>shove jam all-in Nash chart equilibrium short stack heads-up bounty</source>
        <translation>pushe all-in Nash tabell likevekt kort stack heads-up bounty</translation>
    </message>
    <message>
        <source>decimal fractional American moneyline implied probability</source>
        <translation>desimal brøk amerikanske omregne sannsynlighet</translation>
    </message>
    <message>
        <source>expected value EV edge Kelly stake bankroll</source>
        <translation>forventet verdi EV Kelly innsats spillkasse spillekasse</translation>
    </message>
    <message>
        <source>vig overround fair odds no-vig payout bookmakers value</source>
        <translation>fair rettferdige odds tilbakebetaling spillselskaper verdi</translation>
    </message>
    <message>
        <source>accumulator acca multiple double treble system 2 of 3 4 5 each-way cash out boost</source>
        <translation>kombinasjon dobbel trippel system 2 av 3 4 5 cash out boost</translation>
    </message>
    <message>
        <source>sure bet arb dutching hedge</source>
        <translation>sikkert spill surebet dutching gardere hedge</translation>
    </message>
    <message>
        <source>exchange matched betting lay stake liability</source>
        <translation>spillbørs matched betting layinnsats ansvar risiko</translation>
    </message>
    <message>
        <source>history season CSV Excel football-data calibration</source>
        <translation>historikk sesong CSV Excel football-data kalibrering</translation>
    </message>
    <message>
        <source>Gambling is entertainment, and its expected result is a loss. Set a limit.</source>
        <translation>Pengespill er underholdning, og det forventede resultatet er tap. Sett en grense.</translation>
    </message>
    <message>
        <source>Calculators</source>
        <translation>Kalkulatorer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The choice holds until you quit: it could not be saved in {path}.</source>
        <translation>Valget gjelder til du avslutter: det kunne ikke lagres i {path}.</translation>
    </message>
    <message>
        <source>{name:quoted} needs a newer version of Oddsmith. It is kept, but cannot be shown.</source>
        <translation>{name:quoted} krever en nyere versjon av Oddsmith. Spørsmålet beholdes, men kan ikke vises.</translation>
    </message>
    <message>
        <source>The question that you had typed is kept under Earlier.</source>
        <translation>Spørsmålet du hadde skrevet, ligger under Tidligere.</translation>
    </message>
    <message>
        <source>Could not read {name:quoted} ({cause}).</source>
        <translation>Kunne ikke lese {name:quoted} ({cause}).</translation>
    </message>
    <message>
        <source>Your library was saved by a newer version of Oddsmith. Update to use it.</source>
        <translation>Biblioteket ditt ble lagret av en nyere versjon av Oddsmith. Oppdater for å bruke det.</translation>
    </message>
    <message>
        <source>Damaged lines in your library: {count}. They are left as they are, in {path}.</source>
        <translation>Skadde linjer i biblioteket ditt: {count}. De ligger urørt i {path}.</translation>
    </message>
    <message>
        <source>Your questions will not come back at the next start. {cause}</source>
        <translation>Spørsmålene dine kommer ikke tilbake ved neste oppstart. {cause}</translation>
    </message>
    <message>
        <source>Your last questions could not be read. Their file is set aside as {path}.</source>
        <translation>De siste spørsmålene dine kunne ikke leses. Filen er lagt til side som {path}.</translation>
    </message>
    <message>
        <source>The range in {path} cannot be read, and is left as it is.</source>
        <translation>Rangen i {path} kan ikke leses og blir liggende urørt.</translation>
    </message>
    <message>
        <source>From Oddsmith 1.0</source>
        <translation>Fra Oddsmith 1.0</translation>
    </message>
    <message>
        <source>Opening ranges</source>
        <translation>Åpningsranges</translation>
    </message>
    <message>
        <source>Three-bet ranges</source>
        <translation>3-bet-ranges</translation>
    </message>
    <message>
        <source>Defence ranges</source>
        <translation>Forsvarsranges</translation>
    </message>
    <message>
        <source>Under the gun</source>
        <translation>Under the gun</translation>
    </message>
    <message>
        <source>Middle position</source>
        <translation>Midtposisjon</translation>
    </message>
    <message>
        <source>Lojack</source>
        <translation>Lojack</translation>
    </message>
    <message>
        <source>Hijack</source>
        <translation>Hijack</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Cutoff</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knappen</translation>
    </message>
    <message>
        <source>Big blind, against a limp</source>
        <translation>Big blind, mot en limp</translation>
    </message>
    <message>
        <source>3-bet against UTG</source>
        <translation>3-bet mot UTG</translation>
    </message>
    <message>
        <source>Button 3-bets cut-off</source>
        <translation>Knappen 3-better cutoff</translation>
    </message>
    <message>
        <source>SB 3-bets button</source>
        <translation>SB 3-better knappen</translation>
    </message>
    <message>
        <source>BB 3-bets button</source>
        <translation>BB 3-better knappen</translation>
    </message>
    <message>
        <source>Button calls cut-off</source>
        <translation>Knappen syner cutoff</translation>
    </message>
    <message>
        <source>BB calls UTG</source>
        <translation>BB syner UTG</translation>
    </message>
    <message>
        <source>BB calls cut-off</source>
        <translation>BB syner cutoff</translation>
    </message>
    <message>
        <source>BB calls button</source>
        <translation>BB syner knappen</translation>
    </message>
    <message>
        <source>Button calls a 3-bet</source>
        <translation>Knappen syner en 3-bet</translation>
    </message>
    <message>
        <source>{name:quoted} was saved by a newer version of Oddsmith. Update to open it.</source>
        <translation>{name:quoted} er lagret av en nyere versjon av Oddsmith. Oppdater for å åpne filen.</translation>
    </message>
    <message>
        <source>{name:quoted} is damaged, or is not a file of Oddsmith questions.</source>
        <translation>{name:quoted} er skadet, eller er ikke en fil med Oddsmith-spørsmål.</translation>
    </message>
    <message>
        <source>the writing was cut short</source>
        <translation>skrivingen ble avbrutt</translation>
    </message>
    <message>
        <source>Could not save {path} ({cause}). Check that the disk has room and that the folder can be written to.</source>
        <translation>Kunne ikke lagre {path} ({cause}). Kontroller at det er plass på disken, og at du har skrivetilgang til mappen.</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>Oddsspill</translation>
    </message>
    <message>
        <source>Card chances</source>
        <translation>Kortsjanser</translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation>En korthånd</translation>
    </message>
    <message>
        <source>Deck builder</source>
        <translation>Stokkbygging</translation>
    </message>
    <message>
        <source>How cards split</source>
        <translation>Kortfordeling</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnering</translation>
    </message>
    <message>
        <source>Push or fold</source>
        <translation>Push eller fold</translation>
    </message>
    <message>
        <source>Convert odds</source>
        <translation>Regn om odds</translation>
    </message>
    <message>
        <source>Value of a bet</source>
        <translation>Verdien av et spill</translation>
    </message>
    <message>
        <source>Bet slip</source>
        <translation>Kupong</translation>
    </message>
    <message>
        <source>Parlay or system</source>
        <translation>Kombinasjon eller system</translation>
    </message>
    <message>
        <source>Pools coupon</source>
        <translation>Tippekupong</translation>
    </message>
    <message>
        <source>Arbitrage</source>
        <translation>Arbitrasje</translation>
    </message>
    <message>
        <source>Arbitrage or hedge</source>
        <translation>Arbitrasje eller sikring</translation>
    </message>
    <message>
        <source>Back and lay</source>
        <translation>Back og lay</translation>
    </message>
    <message>
        <source>{title} – answers</source>
        <translation>{title} – fasit</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fremdrift</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Start på nytt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>No answer yet: see the marked field.</source>
        <translation>Ikke noe svar ennå: se det markerte feltet.</translation>
    </message>
    <message>
        <source>Stopped early. This is the estimate so far.</source>
        <translation>Stoppet underveis. Dette er anslaget så langt.</translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation>Stoppet før det forelå et svar.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>knekt</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>konge</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>ess</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>spar</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>hjerter</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruter</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>kløver</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Keep the hands that this deck has</source>
        <translation>Behold hendene som finnes i denne kortstokken</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Choose by</source>
        <translation>Velg med</translation>
    </message>
    <message>
        <source>In a field, Alt and the down arrow lead here.</source>
        <translation>Trykk Alt og pil ned i et felt for å komme hit.</translation>
    </message>
    <message>
        <source>Random flop</source>
        <translation>Tilfeldig flopp</translation>
    </message>
    <message>
        <source>Random turn</source>
        <translation>Tilfeldig turn</translation>
    </message>
    <message>
        <source>Random river</source>
        <translation>Tilfeldig river</translation>
    </message>
    <message>
        <source>Click a card to add it or take it back.</source>
        <translation>Klikk på et kort for å legge det til eller fjerne det.</translation>
    </message>
    <message>
        <source>The text is too long for the grid.</source>
        <translation>Teksten er for lang for rutenettet.</translation>
    </message>
    <message>
        <source>Click or drag to add or remove hands.</source>
        <translation>Klikk eller dra for å velge hender.</translation>
    </message>
    <message>
        <source>A hand or a range: AAxx, JT98ds, 15%</source>
        <translation>Hånd eller range: AAxx, JT98ds, 15%</translation>
    </message>
    <message>
        <source>A hand or a range: AsKh, TT+, 15%</source>
        <translation>Hånd eller range: AsKh, TT+, 15%</translation>
    </message>
    <message>
        <source>1 combo, {share:percent1} of hands</source>
        <translation>1 kombo, {share:percent1} av hendene</translation>
    </message>
    <message>
        <source>{combos:number2} combos, {share:percent1} of hands</source>
        <translation>{combos:number2} komboer, {share:percent1} av hendene</translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation>Par i ess</translation>
    </message>
    <message>
        <source>Aces, two spades</source>
        <translation>Ess, to spar</translation>
    </message>
    <message>
        <source>Queens or better</source>
        <translation>Damer eller bedre</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Rundowns</source>
        <translation>Rundowns</translation>
    </message>
    <message>
        <source>Double-suited JT98</source>
        <translation>Dobbeltsuitet JT98</translation>
    </message>
    <message>
        <source>The best hands</source>
        <translation>De beste hendene</translation>
    </message>
    <message>
        <source>Good hands, no AA</source>
        <translation>Gode hender uten AA</translation>
    </message>
    <message>
        <source>A comma means “or”, a colon “and”, and ! “not”, as in (AA,KK):$ds</source>
        <translation>Komma betyr «eller», kolon «og» og ! «ikke», som i (AA,KK):$ds</translation>
    </message>
    <message>
        <source>Common forms</source>
        <translation>Vanlige former</translation>
    </message>
    <message>
        <source>Type a range, or click a form below.</source>
        <translation>Skriv en range, eller klikk på en form nedenfor.</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>F.eks.</translation>
    </message>
    <message>
        <source>Range grid</source>
        <translation>Rutenett for range</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Ferdige ranges</translation>
    </message>
    <message>
        <source>Clear grid</source>
        <translation>Tøm rutenettet</translation>
    </message>
    <message>
        <source>Best hands</source>
        <translation>Beste hender</translation>
    </message>
    <message>
        <source>Paint with weight</source>
        <translation>Mal med vekt</translation>
    </message>
    <message>
        <source>A hand with the weight 50 % is played this way half of the time.</source>
        <translation>En hånd med vekten 50 % spilles slik annenhver gang.</translation>
    </message>
    <message>
        <source>Right-click a hand to see its suits without changing it.</source>
        <translation>Høyreklikk på en hånd for å se fargene uten å endre den.</translation>
    </message>
    <message>
        <source>Suits of {hand}</source>
        <translation>Farger for {hand}</translation>
    </message>
    <message>
        <source>Blocked by a card that is out</source>
        <translation>Blokkert av et kort som er ute</translation>
    </message>
    <message>
        <source>Weight {weight:percent0}</source>
        <translation>Vekt {weight:percent0}</translation>
    </message>
    <message>
        <source>{hand}: {held:number2} of {live} combos</source>
        <translation>{hand}: {held:number2} av {live} komboer</translation>
    </message>
    <message>
        <source>{hand}: {held:number2} of {live} combos, with {blocked} blocked</source>
        <translation>{hand}: {held:number2} av {live} komboer, med {blocked} blokkert</translation>
    </message>
    <message>
        <source>Model-made starting points</source>
        <translation>Utgangspunkter fra en KI-modell</translation>
    </message>
    <message>
        <source>All your ranges…</source>
        <translation>Alle dine ranges…</translation>
    </message>
    <message>
        <source>Save this range</source>
        <translation>Lagre denne rangen</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Brøk</translation>
    </message>
    <message>
        <source>Show the probability as</source>
        <translation>Vis sannsynligheten som</translation>
    </message>
    <message>
        <source>Copy the chart’s figures</source>
        <translation>Kopier verdiene i diagrammet</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Tidligere kjøringer</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Anslag</translation>
    </message>
    <message>
        <source>± one standard error</source>
        <translation>± én standardfeil</translation>
    </message>
    <message>
        <source>Exact: {share}</source>
        <translation>Eksakt: {share}</translation>
    </message>
    <message>
        <source>Favourable</source>
        <translation>Gunstig</translation>
    </message>
    <message>
        <source>Not favourable</source>
        <translation>Ikke gunstig</translation>
    </message>
    <message>
        <source>Exactly
P(X = k)</source>
        <translation>Nøyaktig
P(X = k)</translation>
    </message>
    <message>
        <source>At most
P(X ≤ k)</source>
        <translation>Høyst
P(X ≤ k)</translation>
    </message>
    <message>
        <source>At least
P(X ≥ k)</source>
        <translation>Minst
P(X ≥ k)</translation>
    </message>
    <message>
        <source>For a class: show the working a step at a time, and then the answer</source>
        <translation>For en klasse: vis utregningen ett steg om gangen, og så svaret</translation>
    </message>
    <message>
        <source>Stop hiding answers</source>
        <translation>Slutt å skjule svar</translation>
    </message>
    <message>
        <source>That is all the working.</source>
        <translation>Det var hele utregningen.</translation>
    </message>
    <message>
        <source>The answer is hidden. What do you think it is?</source>
        <translation>Svaret er skjult. Hva tror du det blir?</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Merk alt</translation>
    </message>
    <message>
        <source>Working and assumptions</source>
        <translation>Utregning og forutsetninger</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>{name:quoted} already exists. Do you want to replace it?</source>
        <translation>{name:quoted} finnes allerede. Vil du erstatte filen?</translation>
    </message>
    <message>
        <source>Choose a folder, or type a new one</source>
        <translation>Velg en mappe, eller skriv en ny</translation>
    </message>
    <message>
        <source>On a worksheet, a note is printed in place of the question.</source>
        <translation>På et arbeidsark skrives notatet ut i stedet for spørsmålet.</translation>
    </message>
    <message>
        <source>Save as new</source>
        <translation>Lagre som nytt</translation>
    </message>
    <message>
        <source>Replace {name:quoted}</source>
        <translation>Erstatt {name:quoted}</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Søk</translation>
    </message>
    <message>
        <source>Name of {column}</source>
        <translation>Navn på {column}</translation>
    </message>
    <message>
        <source>{column}, row {row}</source>
        <translation>{column}, rad {row}</translation>
    </message>
    <message>
        <source>Remove row {row}</source>
        <translation>Fjern rad {row}</translation>
    </message>
    <message>
        <source>Insert row below</source>
        <translation>Sett inn rad under</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Fjern rad</translation>
    </message>
    <message>
        <source>Remove column</source>
        <translation>Fjern kolonne</translation>
    </message>
    <message>
        <source>Nothing was pasted. {reason}</source>
        <translation>Ingenting ble limt inn. {reason}</translation>
    </message>
    <message>
        <source>Nothing was filled in: a space in {text:quoted} could group thousands or separate two amounts. Put semicolons between amounts, or leave out the spaces within them.</source>
        <translation>Ingenting ble fylt inn: et mellomrom i {text:quoted} kan være et tusenskille eller skille to beløp. Sett semikolon mellom beløpene, eller sløyf mellomrommene inni dem.</translation>
    </message>
    <message>
        <source>Nothing was pasted: it has {count} columns, and from this cell there is room for {room}. Copy fewer columns, or paste further left.</source>
        <translation>Ingenting ble limt inn: innholdet har {count} kolonner, og fra denne cellen er det plass til {room}. Kopier færre kolonner, eller lim inn lenger til venstre.</translation>
    </message>
    <message>
        <source>The first row was read as headings.</source>
        <translation>Den første raden ble lest som overskrifter.</translation>
    </message>
    <message>
        <source>Row {row}: {sentence}</source>
        <translation>Rad {row}: {sentence}</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeidsark</translation>
    </message>
    <message>
        <source>Save as PDF, on A4…</source>
        <translation>Lagre som PDF i A4…</translation>
    </message>
    <message>
        <source>Save as PDF, on Letter…</source>
        <translation>Lagre som PDF i Letter…</translation>
    </message>
    <message>
        <source>There are no answered questions to put on a worksheet.</source>
        <translation>Det finnes ingen spørsmål med svar å lage et arbeidsark av.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-dokument</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Lagre arbeidsarket</translation>
    </message>
    <message>
        <source>Save its answers</source>
        <translation>Lagre fasiten</translation>
    </message>
    <message>
        <source>Not completed</source>
        <translation>Ikke fullført</translation>
    </message>
    <message>
        <source>It depends: calling gains if every out wins, but can lose if the opponent holds the board’s suit.</source>
        <translation>Det kommer an på: det lønner seg å syne hvis hver out vinner, men kan gi tap hvis motstanderen har bordets farge.</translation>
    </message>
    <message>
        <source>{stack:number1} big blinds</source>
        <translation>{stack:number1} big blinds</translation>
    </message>
    <message>
        <source>If a fourth card of the suit loses: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Hvis et fjerde kort i fargen taper: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>It depends: calling gains if the river comes free and every out wins, but not if it buys one card.</source>
        <translation>Det kommer an på: det lønner seg å syne hvis river blir gratis og hver out vinner, men ikke hvis du bare får se ett kort.</translation>
    </message>
    <message>
        <source>The lower figure counts a fourth card of that suit as a loss.</source>
        <translation>Det laveste tallet regner et fjerde kort i fargen som tap.</translation>
    </message>
    <message>
        <source>Your flush would be a low one, with four of its suit on the board: one higher card beats it.</source>
        <translation>Flushen din blir lav, med fire av kortene på bordet: ett eneste høyere kort slår den.</translation>
    </message>
    <message>
        <source>The opponent may have a flush already.</source>
        <translation>Motstanderen kan allerede ha flush.</translation>
    </message>
    <message>
        <source>The board is paired, so the opponent may have a full house already.</source>
        <translation>Bordet har et par, så motstanderen kan allerede ha hus.</translation>
    </message>
    <message>
        <source>That beats {part} of your {whole} outs.</source>
        <translation>Det slår {part} av dine {whole} outs.</translation>
    </message>
    <message>
        <source>Then no out wins.</source>
        <translation>Da vinner ingen out.</translation>
    </message>
    <message>
        <source>Amber is too close to call, or is played both ways.</source>
        <translation>Gulbrunt er for jevnt til å avgjøre, eller spilles på begge måter.</translation>
    </message>
    <message>
        <source>It depends: calling loses if you fold on every turn that leaves you under 50 %.</source>
        <translation>Det kommer an på: du taper på å syne hvis du kaster deg på hver turn under 50 %.</translation>
    </message>
    <message>
        <source>Equity if you fold on a bad turn</source>
        <translation>Equity hvis du kaster på dårlig turn</translation>
    </message>
    <message>
        <source>Equity if you see the river</source>
        <translation>Equity hvis du ser river</translation>
    </message>
    <message>
        <source>Calling gains if the opponent has a flush less than {share:percent0} of the time.</source>
        <translation>Det lønner seg å syne hvis motstanderen har flush i under {share:percent0} av tilfellene.</translation>
    </message>
    <message>
        <source>Calling gains if the opponent has a full house less than {share:percent0} of the time.</source>
        <translation>Det lønner seg å syne hvis motstanderen har hus i under {share:percent0} av tilfellene.</translation>
    </message>
    <message>
        <source>It depends on the next bet. Calling gains if you see the river for free. The lower figure is for very cautious play: you fold after every bad turn card, one that leaves you under 50 %.</source>
        <translation>Det kommer an på neste innsats. Det lønner seg å syne hvis du får se river gratis. Det laveste tallet gjelder svært forsiktig spill: du kaster deg etter hvert dårlig turnkort, et som gir deg under 50 %.</translation>
    </message>
    <message>
        <source>It depends.</source>
        <translation>Det kommer an på.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Fullført</translation>
    </message>
    <message>
        <source>Winner’s odds</source>
        <translation>Vinnerens odds</translation>
    </message>
    <message>
        <source>Loser’s odds</source>
        <translation>Taperens odds</translation>
    </message>
    <message>
        <source>Type the odds in row {row}, or remove that row if it is no outcome.</source>
        <translation>Skriv inn oddsen på rad {row}, eller fjern raden hvis den ikke er et utfall.</translation>
    </message>
    <message>
        <source>Without the doubtful outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Uten usikre outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>With the overcards as outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Med overkortene som outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>{chance}</source>
        <translation>{chance}</translation>
    </message>
    <message>
        <source>Every other cell and row was read.</source>
        <translation>Alle andre celler og rader ble lest.</translation>
    </message>
    <message>
        <source>Your chance is read as {chance:percent}. If you mean {meant} %, type {meant}.</source>
        <translation>Sjansen din leses som {chance:percent}. Skriv {meant} hvis du mener {meant} %.</translation>
    </message>
    <message>
        <source>Draws and high cards</source>
        <translation>Trekk og høye kort</translation>
    </message>
    <message>
        <source>It depends: calling loses on the draw alone, but can gain if pairing an overcard wins too.</source>
        <translation>Det kommer an på: du taper på å syne med bare trekket, men det kan lønne seg hvis par i et overkort også vinner.</translation>
    </message>
    <message>
        <source>The lower figure counts a pair under the board’s highest card as a loss.</source>
        <translation>Det laveste tallet regner et par under bordets høyeste kort som tap.</translation>
    </message>
    <message>
        <source>The higher figure also counts {cards:cards} as outs.</source>
        <translation>Det høyeste tallet regner også {cards:cards} som outs.</translation>
    </message>
    <message>
        <source>Check your chance</source>
        <translation>Sjekk sjansen din</translation>
    </message>
    <message>
        <source>It depends: calling can gain if every out wins, but a low pair often loses.</source>
        <translation>Det kommer an på: det kan lønne seg å syne hvis hver out vinner, men et lavt par taper ofte.</translation>
    </message>
    <message>
        <source>Facing that bet: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Mot den innsatsen: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Best value among those that you gave a chance: {name:quoted} at {odds}</source>
        <translation>Best verdi blant dem du har gitt en sjanse: {name:quoted} til {odds}</translation>
    </message>
    <message>
        <source>One of the others may gain more, so type their chances too.</source>
        <translation>Et av de andre kan gi mer, så skriv inn sjansene deres også.</translation>
    </message>
    <message>
        <source>Your chances leave {rest:percent} for {name:quoted}, which would be worth {value:signed_percent}. Type it in to have it weighed.</source>
        <translation>Sjansene dine lar det være igjen {rest:percent} til {name:quoted}, som da er verdt {value:signed_percent}. Skriv det inn, så regnes det med.</translation>
    </message>
    <message>
        <source>It depends: calling can gain if every out wins, but a straight may still beat you.</source>
        <translation>Det kommer an på: det kan lønne seg å syne hvis hver out vinner, men en straight kan likevel slå deg.</translation>
    </message>
    <message>
        <source>The lower figure counts {cards:cards} as losses.</source>
        <translation>Det laveste tallet regner {cards:cards} som tap.</translation>
    </message>
    <message>
        <source>The lower figure counts those outs as losses.</source>
        <translation>Det laveste tallet regner disse outsene som tap.</translation>
    </message>
    <message>
        <source>Calling gains, even if you must put in your last {behind} after a bad turn card.</source>
        <translation>Det lønner seg å syne, selv om du må legge inn dine siste {behind} etter et dårlig turnkort.</translation>
    </message>
    <message>
        <source>After {cards:cards}, a single card gives the opponent a straight that beats you.</source>
        <translation>Etter {cards:cards} er ett kort nok til at motstanderen har en straight som slår deg.</translation>
    </message>
    <message>
        <source>The solver plays this hand both ways.</source>
        <translation>Beregningen spiller denne hånden på begge måter.</translation>
    </message>
    <message>
        <source>A single hand’s figure can be off by {margin} BB here.</source>
        <translation>Tallet for en enkelt hånd kan her bomme med {margin} BB.</translation>
    </message>
    <message>
        <source>football pools treble chance Stryktipset Europatipset Tipping 1X2 rows system</source>
        <translation>Tipping tippekupong Stryktipset HUB rekker system gardering folkerekka</translation>
    </message>
    <message>
        <source>Unnamed bookmaker</source>
        <translation>Navnløst spillselskap</translation>
    </message>
    <message>
        <source>{odds} with {bookmaker}</source>
        <translation>{odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>By your own chances, no price gains with {bookmaker}.</source>
        <translation>Etter dine egne anslag lønner ingen odds seg hos {bookmaker}.</translation>
    </message>
    <message>
        <source>Missing cards: {missing}. They lie at random among hidden hands with this many unknown cards: {places}.</source>
        <translation>Manglende kort: {missing}. De ligger tilfeldig på skjulte hender med så mange ukjente kort: {places}.</translation>
    </message>
    <message>
        <source>The split of {missing} among hands of {places}</source>
        <translation>Fordelingen av {missing} på hender med {places}</translation>
    </message>
    <message>
        <source>Find the likeliest split, and its probability.</source>
        <translation>Finn den mest sannsynlige fordelingen, og sannsynligheten for den.</translation>
    </message>
    <message>
        <source>A void in {missing} among hands of {places}</source>
        <translation>Renons i {missing} på hender med {places}</translation>
    </message>
    <message>
        <source>Find the probability that some hand has none of them.</source>
        <translation>Finn sannsynligheten for at en hånd ikke har noen av dem.</translation>
    </message>
    <message>
        <source>Nobody can call their own all-in. Choose another player.</source>
        <translation>Ingen kan syne sin egen all-in. Velg en annen spiller.</translation>
    </message>
    <message>
        <source>After a bad turn card you call your last {behind} where that pays: equity × {pot} − {behind}. Over all turn cards, you then keep {kept:percent} of the present pot.</source>
        <translation>Etter et dårlig turnkort syner du med dine siste {behind} der det lønner seg: equity × {pot} − {behind}. Over alle turnkort beholder du da {kept:percent} av den nåværende potten.</translation>
    </message>
    <message>
        <source>Against a flush or better, with the cards that the call buys: {chance:percent}</source>
        <translation>Mot flush eller bedre, med kortene som synet kjøper: {chance:percent}</translation>
    </message>
    <message>
        <source>Against a full house or better, with the cards that the call buys: {chance:percent}</source>
        <translation>Mot hus eller bedre, med kortene som synet kjøper: {chance:percent}</translation>
    </message>
    <message>
        <source>If the opponent has that {share:percent0} of the time: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Hvis motstanderen har det i {share:percent0} av tilfellene: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Under each card is your equity after it. Further cards under 50 % that change little: {count}.</source>
        <translation>Under hvert kort står din equity etter det. Flere kort under 50 % som endrer lite: {count}.</translation>
    </message>
    <message>
        <source>Every card that is no out counts as a loss. If you may be ahead already, type a range.</source>
        <translation>Hvert kort som ikke er en out, regnes som tap. Skriv inn en range hvis du allerede kan ligge foran.</translation>
    </message>
    <message>
        <source>The lower figure is for an opponent who has it {share:percent0} of the time, and else loses to your outs. A set or trips can still improve, so type their range to know more.</source>
        <translation>Det laveste tallet gjelder en motstander som har det i {share:percent0} av tilfellene og ellers taper mot dine outs. Tress kan fortsatt forbedres, så skriv inn en range for å vite mer.</translation>
    </message>
    <message>
        <source>It depends: calling gains if the river comes free, but not if a bad turn card costs your last {behind}.</source>
        <translation>Det kommer an på: det lønner seg å syne hvis river blir gratis, men ikke hvis et dårlig turnkort koster dine siste {behind}.</translation>
    </message>
    <message>
        <source>Value = p × odds − 1. Kelly = p − R / odds where that is above 0; full Kelly keeps back R = {reserve:percent}. Stake = {share} × Kelly.</source>
        <translation>Verdi = p × odds − 1. Kelly = p − R / odds der det er over 0; full Kelly holder igjen R = {reserve:percent}. Innsats = {share} × Kelly.</translation>
    </message>
    <message>
        <source>With your whole stack of {call} in, you see both cards.</source>
        <translation>Med hele stacken din på {call} inne får du se begge kortene.</translation>
    </message>
    <message>
        <source>None of these prices gains. The other outcomes may, so type their chances too.</source>
        <translation>Ingen av disse oddsene lønner seg. De andre utfallene kan gjøre det, så skriv inn sjansene deres også.</translation>
    </message>
    <message>
        <source>After {cards:cards} a flush is possible. Strike those outs if you fear one.</source>
        <translation>Etter {cards:cards} er flush mulig. Stryk disse outsene hvis du frykter den.</translation>
    </message>
    <message>
        <source>Your overcards are not counted. Click {cards:cards} if they would win.</source>
        <translation>Overkortene dine regnes ikke med. Klikk på {cards:cards} hvis de ville vinne.</translation>
    </message>
</context>
</TS>
