<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE">
<context>
    <name></name>
    <message>
        <source>{amount:money}</source>
        <translation>{amount:money}</translation>
    </message>
    <message>
        <source>Sum of implied chances = {terms} = {book:percent}</source>
        <translation>Summa av implicita chanser = {terms} = {book:percent}</translation>
    </message>
    <message>
        <source>Return to match = {stake} × ({odds:number6} − 1) {equals} {ideal:number4}</source>
        <translation>Utbetalning att nå = {stake} × ({odds:number6} − 1) {equals} {ideal:number4}</translation>
    </message>
    <message>
        <source>Return to match = {stake} × {odds:number6} {equals} {ideal:number4}</source>
        <translation>Utbetalning att nå = {stake} × {odds:number6} {equals} {ideal:number4}</translation>
    </message>
    <message>
        <source>Return to match = {total} / {book:number9} {equals} {ideal:number4}</source>
        <translation>Utbetalning att nå = {total} / {book:number9} {equals} {ideal:number4}</translation>
    </message>
    <message>
        <source>Exact further stake in row {row} = ({ideal:number4} − {held:number4}) / {odds:number6} {equals} {stake}</source>
        <translation>Exakt ytterligare insats på rad {row} = ({ideal:number4} − {held:number4}) / {odds:number6} {equals} {stake}</translation>
    </message>
    <message>
        <source>Exact stake in row {row} = {ideal:number4} / {odds:number6} {equals} {stake}</source>
        <translation>Exakt insats på rad {row} = {ideal:number4} / {odds:number6} {equals} {stake}</translation>
    </message>
    <message>
        <source>Among stakes in steps of {step}, those shown have the best worst case.</source>
        <translation>Inga andra insatser i steg om {step} ger mer i sämsta fall.</translation>
    </message>
    <message>
        <source>Result = lowest return − all that you stake = {lowest} − {staked} = {profit}</source>
        <translation>Resultat = lägsta utbetalning − allt du satsar = {lowest} − {staked} = {profit}</translation>
    </message>
    <message>
        <source>The total of {total} is not used, since a bet is already placed.</source>
        <translation>Den totala insatsen på {total} används inte, eftersom ett spel redan är lagt.</translation>
    </message>
    <message>
        <source>Exactly one of the outcomes happens.</source>
        <translation>Exakt ett av utfallen inträffar.</translation>
    </message>
    <message>
        <source>At most one of the outcomes happens.</source>
        <translation>Högst ett av utfallen inträffar.</translation>
    </message>
    <message>
        <source>A free bet’s stake is neither risked nor returned.</source>
        <translation>Insatsen i ett gratisspel riskeras inte och betalas inte tillbaka.</translation>
    </message>
    <message>
        <source>More can be staked at the odds of a bet that is already placed.</source>
        <translation>Det går att satsa mer till samma odds som på ett redan lagt spel.</translation>
    </message>
    <message>
        <source>Every bet is accepted at the odds shown, and settled by the same rules. Prices move, and bookmakers limit stakes and void mistakes.</source>
        <translation>Alla spel godtas till de odds som visas och rättas efter samma regler. Odds ändras, och spelbolag begränsar insatser och makulerar spel på felaktiga odds.</translation>
    </message>
    <message>
        <source>If you back only some of the outcomes, none is sure to win. Keep one of the two ticks.</source>
        <translation>Om du bara spelar på några av utfallen är det inte säkert att något vinner. Kryssa bara i en av de två rutorna.</translation>
    </message>
    <message>
        <source>There are {count} commissions for {outcomes} outcomes. Give one for all, or one each.</source>
        <translation>Det finns {count} provisioner för {outcomes} utfall. Ange en för alla eller en för varje.</translation>
    </message>
    <message>
        <source>Type the total to stake, or a stake that is already placed.</source>
        <translation>Skriv den totala insatsen, eller en insats som redan är lagd.</translation>
    </message>
    <message>
        <source>Type the size of the free bet on outcome {row} as already placed.</source>
        <translation>Skriv gratisspelets belopp på utfall {row} som redan lagt.</translation>
    </message>
    <message>
        <source>Kelly assumes that your chances are right, that any stake is accepted, and that no other bet is open.</source>
        <translation>Kelly förutsätter att dina chanser stämmer, att alla insatser godtas och att du inte har andra öppna spel.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a share of Kelly. Type at most 1, as in {example}, 1/4 or 25%.</source>
        <translation>{text:quoted} är ingen andel av Kelly. Skriv högst 1, till exempel 1/4, 25% eller {example}.</translation>
    </message>
    <message>
        <source>Break-even = (1 − {push:number6}) / {odds:number6} = {break_even:percent}</source>
        <translation>Break-even = (1 − {push:number6}) / {odds:number6} = {break_even:percent}</translation>
    </message>
    <message>
        <source>Break-even = 1 / {odds:number6} = {break_even:percent}</source>
        <translation>Break-even = 1 / {odds:number6} = {break_even:percent}</translation>
    </message>
    <message>
        <source>Book B = {terms} = {book:percent}</source>
        <translation>Sammanlagd chans B = {terms} = {book:percent}</translation>
    </message>
    <message>
        <source>Without the margin, the chance is from {chance:percent} to {high_chance:percent}</source>
        <translation>Utan marginalen är chansen från {chance:percent} till {high_chance:percent}</translation>
    </message>
    <message>
        <source>Chance = (1 − {push:number6}) / {fair:number6} = {chance:percent}</source>
        <translation>Chans = (1 − {push:number6}) / {fair:number6} = {chance:percent}</translation>
    </message>
    <message>
        <source>Chance = 1 / {fair:number6} = {chance:percent}</source>
        <translation>Chans = 1 / {fair:number6} = {chance:percent}</translation>
    </message>
    <message>
        <source>Value = {chance:number6} × ({odds:number6} − 1) − {loss:number6} = {value:signed_percent}</source>
        <translation>Värde = {chance:number6} × ({odds:number6} − 1) − {loss:number6} = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Kelly = {value:number6} / (({odds:number6} − 1) × (1 − {push:number6})) = {kelly:percent}</source>
        <translation>Kelly = {value:number6} / (({odds:number6} − 1) × (1 − {push:number6})) = {kelly:percent}</translation>
    </message>
    <message>
        <source>Value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation>Värde = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Kelly = {value:number6} / ({odds:number6} − 1) = {kelly:percent}</source>
        <translation>Kelly = {value:number6} / ({odds:number6} − 1) = {kelly:percent}</translation>
    </message>
    <message>
        <source>Stake = {amount} × {share} × {kelly:number6} ≈ {stake:money}</source>
        <translation>Insats = {amount} × {share} × {kelly:number6} ≈ {stake:money}</translation>
    </message>
    <message>
        <source>The bet wins, loses or is pushed in full, with no commission or tax.</source>
        <translation>Spelet vinner, förlorar eller återbetalas i sin helhet, utan provision eller skatt.</translation>
    </message>
    <message>
        <source>The bet wins or loses in full, with no commission or tax.</source>
        <translation>Spelet vinner eller förlorar i sin helhet, utan provision eller skatt.</translation>
    </message>
    <message>
        <source>The chance of a push must be under 100 %, and at most 100 % together with that of winning.</source>
        <translation>Chansen att få insatsen tillbaka måste vara under 100 %, och högst 100 % tillsammans med vinstchansen.</translation>
    </message>
    <message>
        <source>Choose which of the outcomes your bet is on.</source>
        <translation>Välj vilket av utfallen du spelar på.</translation>
    </message>
    <message>
        <source>Type the odds that you are offered.</source>
        <translation>Skriv oddset som du erbjuds.</translation>
    </message>
    <message>
        <source>The chance is given in two ways. Keep one: your own chance, fair odds or a market.</source>
        <translation>Chansen anges på två sätt. Behåll ett: din egen chans, rättvist odds eller en marknad.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a commission. Type 0 % or more, and under 100 %.</source>
        <translation>{text:quoted} är ingen provision. Skriv minst 0 % och under 100 %.</translation>
    </message>
    <message>
        <source>Every form is worked out exactly from the one that was typed, and rounded only to be shown.</source>
        <translation>Varje format räknas ut exakt från det du skrev och avrundas först när det visas.</translation>
    </message>
    <message>
        <source>A bookmaker’s odds hold a margin, so the true chance is usually lower.</source>
        <translation>Spelbolagets odds innehåller en marginal, så den verkliga chansen är oftast lägre.</translation>
    </message>
    <message>
        <source>Chance = 1 / {odds:number6} = {chance:percent}</source>
        <translation>Chans = 1 / {odds:number6} = {chance:percent}</translation>
    </message>
    <message>
        <source>Fractional, winnings to stake = {odds:number6} − 1 = {winnings:fraction}</source>
        <translation>Bråk, vinst mot insats = {odds:number6} − 1 = {winnings:fraction}</translation>
    </message>
    <message>
        <source>American = 100 × ({odds:number6} − 1) = +{line:number2}</source>
        <translation>Amerikanskt = 100 × ({odds:number6} − 1) = +{line:number2}</translation>
    </message>
    <message>
        <source>American = −100 / ({odds:number6} − 1) = {line:number2}</source>
        <translation>Amerikanskt = −100 / ({odds:number6} − 1) = {line:number2}</translation>
    </message>
    <message>
        <source>For : against = 1 : ({odds:number6} − 1) = {times} : {against}</source>
        <translation>För : emot = 1 : ({odds:number6} − 1) = {times} : {against}</translation>
    </message>
    <message>
        <source>{text:quoted} is a second price. Give the odds in one form only.</source>
        <translation>{text:quoted} är ett odds till. Ange oddset i bara ett format.</translation>
    </message>
    <message>
        <source>Type odds or a chance in any one of the fields.</source>
        <translation>Skriv ett odds eller en chans i något av fälten.</translation>
    </message>
    <message>
        <source>A coupon may have at most {most} matches. This one has {count}.</source>
        <translation>En kupong får ha högst {most} matcher. Den här har {count}.</translation>
    </message>
    <message>
        <source>The odds of match {row} add up to {book:percent0}. Real ones give a little over 100 %.</source>
        <translation>Oddsen i match {row} ger sammanlagt {book:percent0}. Verkliga odds ger lite över 100 %.</translation>
    </message>
    <message>
        <source>Rows = {factors} = {rows}</source>
        <translation>Rader = {factors} = {rows}</translation>
    </message>
    <message>
        <source>Cost = {rows} × {price} = {cost}</source>
        <translation>Kostnad = {rows} × {price} = {cost}</translation>
    </message>
    <message>
        <source>All correct = {chances:percent1} ≈ {chance:percent}</source>
        <translation>Alla rätt = {chances:percent1} ≈ {chance:percent}</translation>
    </message>
    <message>
        <source>Every combination of the signs is a row: the system is not reduced.</source>
        <translation>Varje kombination av tecknen är en rad: systemet är inte reducerat.</translation>
    </message>
    <message>
        <source>The matches are independent, and their chances are right.</source>
        <translation>Matcherna är oberoende av varandra, och chanserna stämmer.</translation>
    </message>
    <message>
        <source>Each margin is spread over its market in proportion to the chances.</source>
        <translation>Varje marginal fördelas över sin marknad i proportion till chanserna.</translation>
    </message>
    <message>
        <source>That is too much text for one coupon. Copy only its matches.</source>
        <translation>Det är för mycket text för en kupong. Kopiera bara matcherna.</translation>
    </message>
    <message>
        <source>There are no matches in this text.</source>
        <translation>Det finns inga matcher i den här texten.</translation>
    </message>
    <message>
        <source>Match {row} has the figures {figures:quoted}, where three are needed: for home, draw and away. Copy the headings too, or one kind of figure at a time.</source>
        <translation>Match {row} har talen {figures:quoted}, men det ska vara tre: för 1, X och 2. Kopiera rubrikerna också, eller en sorts tal i taget.</translation>
    </message>
    <message>
        <source>This match has both odds and chances. Keep one of them.</source>
        <translation>Den här matchen har både odds och chanser. Behåll det ena.</translation>
    </message>
    <message>
        <source>The signs that you have ticked already make {rows} rows. Allow that many, or untick some.</source>
        <translation>Tecknen du har markerat ger redan {rows} rader. Tillåt så många, eller ta bort några tecken.</translation>
    </message>
    <message>
        <source>{text:quoted} does not pay for one row, which costs {price:money}.</source>
        <translation>{text:quoted} räcker inte till en rad, som kostar {price:money}.</translation>
    </message>
    <message>
        <source>Paste the coupon’s matches, or tick the signs of each.</source>
        <translation>Klistra in kupongens matcher, eller markera tecken för varje match.</translation>
    </message>
    <message>
        <source>Type the three odds or the three chances of match {row}.</source>
        <translation>Skriv de tre oddsen eller de tre chanserna för match {row}.</translation>
    </message>
    <message>
        <source>Tick the signs of match {row}, or type a budget to have them picked for you.</source>
        <translation>Markera tecken för match {row}, eller ange en budget så väljs de åt dig.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a pick. Give one to three of 1, X and 2, or of H, U and B.</source>
        <translation>{text:quoted} är inget tips. Ange ett till tre av tecknen 1, X och 2, eller av H, U och B.</translation>
    </message>
    <message>
        <source>{text:quoted} is not three figures. Type one each for home, draw and away, separated by spaces.</source>
        <translation>{text:quoted} är inte tre tal. Skriv ett tal för 1, ett för X och ett för 2, åtskilda med mellanslag.</translation>
    </message>
    <message>
        <source>These add up to {total:percent1}. Make them add up to 100 %.</source>
        <translation>Summan är {total:percent1}. Den ska vara 100 %.</translation>
    </message>
    <message>
        <source>It does not work with several winners.</source>
        <translation>Den går inte att använda med flera vinnare.</translation>
    </message>
    <message>
        <source>It would leave outcome {row} a chance of {chance:percent}.</source>
        <translation>Den skulle ge utfall {row} chansen {chance:percent}.</translation>
    </message>
    <message>
        <source>These odds are too extreme for its chances to add up to 100 %.</source>
        <translation>Oddsen är för extrema för att metodens chanser ska bli 100 % tillsammans.</translation>
    </message>
    <message>
        <source>The money back is worth {face:money} × {refund_worth} {equals} {refund:money}</source>
        <translation>Det du får tillbaka är värt {face:money} × {refund_worth} {equals} {refund:money}</translation>
    </message>
    <message>
        <source>{stake:money} × ({back:number6} − 1)</source>
        <translation>{stake:money} × ({back:number6} − 1)</translation>
    </message>
    <message>
        <source>Lay stake = ({returned} − {refund:money}) / ({lay:number6} − {commission}) {equals} {lay_stake:money}</source>
        <translation>Lay-insats = ({returned} − {refund:money}) / ({lay:number6} − {commission}) {equals} {lay_stake:money}</translation>
    </message>
    <message>
        <source>Lay stake = {returned} / ({lay:number6} − {commission}) {equals} {lay_stake:money}</source>
        <translation>Lay-insats = {returned} / ({lay:number6} − {commission}) {equals} {lay_stake:money}</translation>
    </message>
    <message>
        <source>Liability = {lay_stake:money} × ({lay:number6} − 1) {equals} {liability:money}</source>
        <translation>Riskbelopp = {lay_stake:money} × ({lay:number6} − 1) {equals} {liability:money}</translation>
    </message>
    <message>
        <source>The lay wins {lay_stake:money} × (1 − {commission}) {equals} {lay_win:money}</source>
        <translation>Lay-spelet vinner {lay_stake:money} × (1 − {commission}) {equals} {lay_win:money}</translation>
    </message>
    <message>
        <source>Commission is charged on the lay’s winnings only.</source>
        <translation>Provision tas bara ut på lay-spelets vinst.</translation>
    </message>
    <message>
        <source>If the back bet loses, the result needs the free bet turned into that much cash.</source>
        <translation>Om back-spelet förlorar kräver resultatet att du får ut så mycket av gratisspelet.</translation>
    </message>
    <message>
        <source>The refund is counted as cash. One that comes as a free bet is worth less than its face value.</source>
        <translation>Det du får tillbaka räknas som kontanter. Kommer det som ett gratisspel är det värt mindre än sitt belopp.</translation>
    </message>
    <message>
        <source>The result needs both bets matched in full at the odds shown, and settled by the same rules.</source>
        <translation>Resultatet kräver att båda spelen matchas helt till de odds som visas och rättas efter samma regler.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a free bet’s worth. Type the per cent that you can keep, such as 70.</source>
        <translation>{text:quoted} är inget värde på ett gratisspel. Skriv hur många procent du kan få ut, till exempel 70.</translation>
    </message>
    <message>
        <source>Type the odds that you back at.</source>
        <translation>Skriv oddset för back-spelet.</translation>
    </message>
    <message>
        <source>Type the stake of the back bet.</source>
        <translation>Skriv insatsen för back-spelet.</translation>
    </message>
    <message>
        <source>Type the odds that you can lay at.</source>
        <translation>Skriv oddset som du kan få för lay-spelet.</translation>
    </message>
    <message>
        <source>With {text:quoted} back, losing pays as well as winning, so there is nothing to lay.</source>
        <translation>Med {text:quoted} tillbaka ger en förlust minst lika mycket som en vinst, så inget lay-spel behövs.</translation>
    </message>
    <message>
        <source>Betfair exchange, before commission</source>
        <translation>Betfairs spelbörs, före provision</translation>
    </message>
    <message>
        <source>Best prices</source>
        <translation>Bästa odds</translation>
    </message>
    <message>
        <source>Average prices</source>
        <translation>Snittodds</translation>
    </message>
    <message>
        <source>{book}, closing</source>
        <translation>{book}, stängningsodds</translation>
    </message>
    <message>
        <source>The table has only {width} columns. Choose them again.</source>
        <translation>Tabellen har bara {width} kolumner. Välj dem igen.</translation>
    </message>
    <message>
        <source>One column is chosen for two things. Give each its own.</source>
        <translation>Samma kolumn är vald för två saker. Välj en för varje.</translation>
    </message>
    <message>
        <source>Choose the odds of both sides, and of the draw if there is one.</source>
        <translation>Välj kolumnerna med odds för båda lagen, och för oavgjort om det finns.</translation>
    </message>
    <message>
        <source>No match at this bookmaker has a result, so the methods cannot be scored.</source>
        <translation>Ingen match hos det här spelbolaget har något resultat, så metoderna kan inte bedömas.</translation>
    </message>
    <message>
        <source>Too few matches have a result to tell the methods apart: {matches}.</source>
        <translation>För få matcher har resultat för att metoderna ska gå att skilja åt: {matches}.</translation>
    </message>
    <message>
        <source>On these {matches} matches, {method} forecasts better than the proportional method by {errors:fixed1} standard errors. That is unlikely to be chance, though it does not show that it beats the other methods.</source>
        <translation>I dessa {matches} matcher ger {method} bättre prognoser än den proportionella metoden, med {errors:fixed1} standardfel. Det är knappast en slump, men visar inte att den slår de andra metoderna.</translation>
    </message>
    <message>
        <source>On these {matches} matches, no method clearly beats the proportional one, and {method} does worse by {errors:fixed1} standard errors. That is unlikely to be chance.</source>
        <translation>I dessa {matches} matcher slår ingen metod tydligt den proportionella, och {method} är {errors:fixed1} standardfel sämre. Det är knappast en slump.</translation>
    </message>
    <message>
        <source>On these {matches} matches, nothing tells the methods apart.</source>
        <translation>I dessa {matches} matcher skiljer ingenting metoderna åt.</translation>
    </message>
    <message>
        <source>These {matches} matches cannot tell the methods apart, so the ranking may be chance. The clearest gap to the proportional method is {errors:fixed1} standard errors; if it is real, it would take some {needed} matches to reach {clear}.</source>
        <translation>Dessa {matches} matcher räcker inte för att skilja metoderna åt, så ordningen kan bero på slumpen. Den tydligaste skillnaden mot den proportionella metoden är {errors:fixed1} standardfel. Om den är verklig krävs omkring {needed} matcher för att nå {clear}.</translation>
    </message>
    <message>
        <source>The odds in {file:quoted} were not found. Choose the columns, or title them 1, X and 2.</source>
        <translation>Oddsen i {file:quoted} hittades inte. Välj kolumnerna själv, eller ge dem rubrikerna 1, X och 2.</translation>
    </message>
    <message>
        <source>The teams in {file:quoted} were not found. Choose the columns, or title them Home and Away.</source>
        <translation>Lagen i {file:quoted} hittades inte. Välj kolumnerna själv, eller ge dem rubrikerna Hemma och Borta.</translation>
    </message>
    <message>
        <source>The columns of {file:quoted} are not recognised. Choose them, or title them Home, Away, 1, X, 2.</source>
        <translation>Kolumnerna i {file:quoted} känns inte igen. Välj dem själv, eller ge dem rubrikerna Hemma, Borta, 1, X, 2.</translation>
    </message>
    <message>
        <source>{file:quoted} is hidden. Unhide it to have it read.</source>
        <translation>Bladet {file:quoted} är dolt. Ta fram det om det ska läsas.</translation>
    </message>
    <message>
        <source>{file:quoted} has over {most} columns. Remove some.</source>
        <translation>{file:quoted} har över {most} kolumner. Ta bort några.</translation>
    </message>
    <message>
        <source>{file:quoted} holds no table of matches with odds. It needs a row for each match, with columns such as Home, Away, 1, X, 2.</source>
        <translation>{file:quoted} innehåller ingen tabell med matcher och odds. Det behövs en rad per match, med kolumner som Hemma, Borta, 1, X, 2.</translation>
    </message>
    <message>
        <source>{file:quoted} has no odds. It needs a column for each outcome, with titles such as 1, X, 2 or B365H, B365D, B365A.</source>
        <translation>{file:quoted} har inga odds. Det behövs en kolumn för varje utfall, med rubriker som 1, X, 2 eller B365H, B365D, B365A.</translation>
    </message>
    <message>
        <source>Over or under {line}</source>
        <translation>Över eller under {line}</translation>
    </message>
    <message>
        <source>Home win, draw or away win</source>
        <translation>Hemmavinst, oavgjort eller bortavinst</translation>
    </message>
    <message>
        <source>Winner, with no draw</source>
        <translation>Vinnare, utan oavgjort</translation>
    </message>
    <message>
        <source>Over {line}</source>
        <translation>Över {line}</translation>
    </message>
    <message>
        <source>Under {line}</source>
        <translation>Under {line}</translation>
    </message>
    <message>
        <source>There are {count} bookmakers, and the most is {most}. Remove some columns.</source>
        <translation>Det finns {count} spelbolag, och gränsen är {most}. Ta bort några kolumner.</translation>
    </message>
    <message>
        <source>{book} has closing odds in some files and earlier odds in others. They are added up.</source>
        <translation>{book} har stängningsodds i vissa filer och tidigare odds i andra. De räknas ihop.</translation>
    </message>
    <message>
        <source>Matches that an earlier file or sheet also has: {count}. Each counts once.</source>
        <translation>Matcher som också finns i en tidigare fil eller på ett tidigare blad: {count}. Var och en räknas en gång.</translation>
    </message>
    <message>
        <source>Odds or results that differ between two copies of a match: {count}. The first copy’s are used.</source>
        <translation>Odds eller resultat som skiljer sig mellan två kopior av en match: {count}. Den första kopian gäller.</translation>
    </message>
    <message>
        <source>Matches that appear twice in one table, in rows that differ: {count}. Both rows count.</source>
        <translation>Matcher som står två gånger i samma tabell, på rader som skiljer sig åt: {count}. Båda raderna räknas.</translation>
    </message>
    <message>
        <source>No + or −, among American odds</source>
        <translation>Saknar tecken, bland amerikanska odds</translation>
    </message>
    <message>
        <source>Not odds like {example:fixed}, 3/2 or +150</source>
        <translation>Inte odds som 3/2, +150 eller {example:fixed}</translation>
    </message>
    <message>
        <source>A sheet is left out. {cause}</source>
        <translation>Ett blad utelämnas. {cause}</translation>
    </message>
    <message>
        <source>The dates in {file:quoted} can be read in more than one way. Which day is {text:quoted}?</source>
        <translation>Datumen i {file:quoted} kan läsas på mer än ett sätt. Vilken dag är {text:quoted}?</translation>
    </message>
    <message>
        <source>The dates in {file:quoted} could be read in two ways. They are read like those in {other:quoted}.</source>
        <translation>Datumen i {file:quoted} kan läsas på två sätt. De läses på samma sätt som i {other:quoted}.</translation>
    </message>
    <message>
        <source>{file:quoted} has a header but no matches. A match is a row with both teams, in line with the header.</source>
        <translation>{file:quoted} har en rubrikrad men inga matcher. En match är en rad med båda lagen, i linje med rubrikerna.</translation>
    </message>
    <message>
        <source>No match in {file:quoted} has usable odds for every outcome. Row {row}, column {column}, holds {text:quoted}. {why}.</source>
        <translation>Ingen match i {file:quoted} har användbara odds för alla utfall. På rad {row}, kolumn {column}, står {text:quoted}. {why}.</translation>
    </message>
    <message>
        <source>The results in {file:quoted} are not used, since they do not fit the odds. The outcome {outcome} is counted {count} times, where the odds expect about {expected}.</source>
        <translation>Resultaten i {file:quoted} används inte, eftersom de inte stämmer med oddsen. Antalet matcher med utfallet {outcome} är {count}, men enligt oddsen borde det vara ungefär {expected}.</translation>
    </message>
    <message>
        <source>The results in {file:quoted} are not used, since they do not fit the odds. The favourite wins {count} times, where the odds expect about {expected}.</source>
        <translation>Resultaten i {file:quoted} används inte, eftersom de inte stämmer med oddsen. Antalet favoritsegrar är {count}, men enligt oddsen borde det vara ungefär {expected}.</translation>
    </message>
    <message>
        <source>{file:quoted} is too large. An odds file may be at most 100 MB.</source>
        <translation>{file:quoted} är för stor. En oddsfil får vara högst 100 MB.</translation>
    </message>
    <message>
        <source>{file:quoted} is neither a workbook nor text in a known encoding. If it is a table, save it as CSV UTF-8 or as an Excel workbook.</source>
        <translation>{file:quoted} är varken en arbetsbok eller text i en känd teckenkodning. Om det är en tabell, spara den som CSV UTF-8 eller som Excel-arbetsbok.</translation>
    </message>
    <message>
        <source>{file:quoted} is not a table: its line {row} has over {most} characters.</source>
        <translation>{file:quoted} är ingen tabell: rad {row} har över {most} tecken.</translation>
    </message>
    <message>
        <source>A quotation mark in row {row} of {file:quoted} is not closed. Close or remove it.</source>
        <translation>Ett citattecken på rad {row} i {file:quoted} saknar sitt par. Lägg till det andra eller ta bort det.</translation>
    </message>
    <message>
        <source>{file:quoted} has a stray cell far from its table: a sheet reaches to column {column} and row {row}. Delete that cell, or copy the table to a new workbook.</source>
        <translation>{file:quoted} har en enstaka cell långt från tabellen: ett blad sträcker sig till kolumn {column} och rad {row}. Ta bort cellen, eller kopiera tabellen till en ny arbetsbok.</translation>
    </message>
    <message>
        <source>{file:quoted} is damaged, locked by a password, or not a workbook ({cause:quoted}). Download it again, or save a copy without a password.</source>
        <translation>{file:quoted} är skadad, lösenordsskyddad eller inte en arbetsbok ({cause:quoted}). Ladda ned den igen, eller spara en kopia utan lösenord.</translation>
    </message>
    <message>
        <source>{book} (invented)</source>
        <translation>{book} (påhittat)</translation>
    </message>
    <message>
        <source>One team only</source>
        <translation>Bara ett lag</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Inga lag</translation>
    </message>
    <message>
        <source>More cells than the header, out of line with it</source>
        <translation>Fler celler än rubriker, och inte i linje med dem</translation>
    </message>
    <message>
        <source>{file:quoted} has over {most} cells of odds. Split it.</source>
        <translation>{file:quoted} har över {most} celler med odds. Dela upp filen.</translation>
    </message>
    <message>
        <source>Not a date like the others</source>
        <translation>Inte ett datum som de andra</translation>
    </message>
    <message>
        <source>The results in {file:quoted} are not used, since {unread} of the {filled} cells in column {column:quoted} cannot be read. They hold {texts:quoted}.</source>
        <translation>Resultaten i {file:quoted} används inte, eftersom {unread} av {filled} celler i kolumnen {column:quoted} inte går att läsa. Där står {texts:quoted}.</translation>
    </message>
    <message>
        <source>Not a result such as H, X or 2-1</source>
        <translation>Inte ett resultat som 1, X eller 2-1</translation>
    </message>
    <message>
        <source>Not a number of goals or points</source>
        <translation>Inte ett antal mål eller poäng</translation>
    </message>
    <message>
        <source>These columns of {file:quoted} are not read, since they repeat the title of another: {titles}.</source>
        <translation>Dessa kolumner i {file:quoted} läses inte, eftersom de har samma rubrik som en annan: {titles}.</translation>
    </message>
    <message>
        <source>No column of results was found in {file:quoted}, so it gives margins only.</source>
        <translation>Ingen resultatkolumn hittades i {file:quoted}, så bara marginaler räknas ut.</translation>
    </message>
    <message>
        <source>No column of dates was found in {file:quoted}, so it is not shown over time.</source>
        <translation>Ingen datumkolumn hittades i {file:quoted}, så matcherna visas inte över tid.</translation>
    </message>
    <message>
        <source>The handicap odds in {file:quoted}, such as {title}, are not on the winner and are skipped.</source>
        <translation>Handikappoddsen i {file:quoted}, till exempel {title}, gäller inte vem som vinner och hoppas över.</translation>
    </message>
    <message>
        <source>The columns {titles} in {file:quoted} are not used. Read as odds, their chances do not add up to about 100 %, so they hold something else or an outcome is missing.</source>
        <translation>Kolumnerna {titles} i {file:quoted} används inte. Lästa som odds ger de inte chanser på sammanlagt ungefär 100 %, så de innehåller något annat eller så saknas ett utfall.</translation>
    </message>
    <message>
        <source>Rows in {file:quoted} that repeat an earlier row in full: {count} (row {rows}). Each match counts once.</source>
        <translation>Rader i {file:quoted} som är kopior av en tidigare rad: {count} (rad {rows}). Varje match räknas en gång.</translation>
    </message>
    <message>
        <source>Matches in {file:quoted} that were not completed ({texts}): {count} (row {rows}). Bookmakers usually void such bets, so they count for margins, but not as results.</source>
        <translation>Matcher i {file:quoted} som inte spelades färdigt ({texts}): {count} (rad {rows}). Spelbolag brukar makulera sådana spel, så de räknas med i marginalerna men inte som resultat.</translation>
    </message>
    <message>
        <source>Matches in {file:quoted} with no odds at all: {count} (row {rows}). They count for no bookmaker.</source>
        <translation>Matcher i {file:quoted} som helt saknar odds: {count} (rad {rows}). De räknas inte för något spelbolag.</translation>
    </message>
    <message>
        <source>Matches in {file:quoted} where {book} lacks one or two of its odds: {count} (row {rows}). They do not count for that bookmaker.</source>
        <translation>Matcher i {file:quoted} där {book} saknar ett eller två odds: {count} (rad {rows}). De räknas inte för det spelbolaget.</translation>
    </message>
    <message>
        <source>Odds from {book} in {file:quoted} are left out as mistyped, since their chances add up to far too little or too much. Matches: {count} (row {rows}).</source>
        <translation>Odds från {book} i {file:quoted} räknas inte med. De verkar felskrivna, eftersom chanserna blir alldeles för små eller stora tillsammans. Antal matcher: {count} (rad {rows}).</translation>
    </message>
    <message>
        <source>Open a file of matches and odds.</source>
        <translation>Öppna en fil med matcher och odds.</translation>
    </message>
    <message>
        <source>At most {most} files can be open. These are {count}.</source>
        <translation>Högst {most} filer kan vara öppna. Här är det {count}.</translation>
    </message>
    <message>
        <source>The season shown is invented: its teams, bookmakers and results are generated.</source>
        <translation>Säsongen som visas är påhittad: lag, spelbolag och resultat är genererade.</translation>
    </message>
    <message>
        <source>Matches are taken as independent.</source>
        <translation>Matcherna antas vara oberoende.</translation>
    </message>
    <message>
        <source>Bookmakers cover different matches, so compare scores within one of them only.</source>
        <translation>Spelbolagen täcker olika matcher, så jämför bara måtten inom ett och samma bolag.</translation>
    </message>
    <message>
        <source>What bets returned in the past promises nothing about the next.</source>
        <translation>Vad spelen har gett tidigare lovar ingenting om nästa spel.</translation>
    </message>
    <message>
        <source>A match that ends level, or on the line, gives stakes back and is not scored.</source>
        <translation>En match som slutar lika, eller precis på linan, ger insatsen tillbaka och räknas inte med.</translation>
    </message>
    <message>
        <source>Best prices are picked afterwards from many bookmakers. Nobody could have had them all.</source>
        <translation>Bästa odds är plockade i efterhand från många spelbolag. Ingen hade kunnat få dem alla.</translation>
    </message>
    <message>
        <source>The first match at {book}, {home} against {away}:</source>
        <translation>Den första matchen hos {book}, {home} mot {away}:</translation>
    </message>
    <message>
        <source>Margin = {terms} − 1 = {margin:percent}</source>
        <translation>Marginal = {terms} − 1 = {margin:percent}</translation>
    </message>
    <message>
        <source>A stake of 1 on each outcome gives the profit {odds} − {stakes} = {profit}</source>
        <translation>Insatsen 1 på varje utfall ger vinsten {odds} − {stakes} = {profit}</translation>
    </message>
    <message>
        <source>Fair chances by the proportional method: {chances}</source>
        <translation>Rättvisa chanser enligt den proportionella metoden: {chances}</translation>
    </message>
    <message>
        <source>Ranked probability score = (({home} − {home_won})² + ({away} − {away_won})²) / 2 ≈ {score}</source>
        <translation>RPS (ranked probability score) = (({home} − {home_won})² + ({away} − {away_won})²) / 2 ≈ {score}</translation>
    </message>
    <message>
        <source>Ranked probability score = ({chance} − {won})² ≈ {score}</source>
        <translation>RPS (ranked probability score) = ({chance} − {won})² ≈ {score}</translation>
    </message>
    <message>
        <source>Log loss = −ln {chance} ≈ {loss}</source>
        <translation>Logförlust = −ln {chance} ≈ {loss}</translation>
    </message>
    <message>
        <source>The table shows means. A gap between two methods is taken match by match, and counts as clear from {errors} standard errors.</source>
        <translation>Tabellen visar medelvärden. Skillnaden mellan två metoder mäts match för match och räknas som tydlig från {errors} standardfel.</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Proportionell</translation>
    </message>
    <message>
        <source>Every price is cut by the same share.</source>
        <translation>Alla odds sänks med samma andel.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Every chance is raised by the same number of points.</source>
        <translation>Alla chanser höjs med lika många procentenheter.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potens</translation>
    </message>
    <message>
        <source>Every chance is raised to one power, so that long shots bear more of the margin.</source>
        <translation>Alla chanser upphöjs till samma exponent, så att högoddsare bär mer av marginalen.</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Oddskvot</translation>
    </message>
    <message>
        <source>The winnings at every price are cut by the same share.</source>
        <translation>Vinsten utöver insatsen sänks med samma andel för alla odds.</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>Shin</translation>
    </message>
    <message>
        <source>The bookmaker guards against a few who know the result, most of all on long shots.</source>
        <translation>Spelbolaget skyddar sig mot ett fåtal som vet resultatet, mest på högoddsare.</translation>
    </message>
    <message>
        <source>Probit</source>
        <translation>Probit</translation>
    </message>
    <message>
        <source>Every chance is moved the same distance along a normal curve.</source>
        <translation>Alla chanser flyttas lika långt längs en normalkurva.</translation>
    </message>
    <message>
        <source>Balanced book</source>
        <translation>Balanserad bok</translation>
    </message>
    <message>
        <source>The bookmaker sets prices to break even on any result, though some bettors know it.</source>
        <translation>Spelbolaget sätter oddsen för att gå jämnt upp oavsett resultat, trots att vissa spelare känner till det.</translation>
    </message>
    <message>
        <source>Goto</source>
        <translation>Goto</translation>
    </message>
    <message>
        <source>Every chance is raised by the same number of its own standard errors.</source>
        <translation>Varje chans höjs med lika många av sina egna standardfel.</translation>
    </message>
    <message>
        <source>The method {title} has no answer here. {reason} Choose another method.</source>
        <translation>Metoden {title} ger inget svar här. {reason} Välj en annan metod.</translation>
    </message>
    <message>
        <source>Margin = B − 1 = {margin:percent}, and payout = 1 / B = {payout:percent}</source>
        <translation>Marginal = B − 1 = {margin:percent} och återbetalning = 1 / B = {payout:percent}</translation>
    </message>
    <message>
        <source>Margin = B / {winners} − 1 = {margin:percent}, and payout = {winners} / B = {payout:percent}</source>
        <translation>Marginal = B / {winners} − 1 = {margin:percent} och återbetalning = {winners} / B = {payout:percent}</translation>
    </message>
    <message>
        <source>{title}: with r = 1 / odds, fair chance = {formula}</source>
        <translation>{title}: med r = 1 / odds är rättvis chans = {formula}</translation>
    </message>
    <message>
        <source>Lowest value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation>Lägsta värde = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Highest value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</source>
        <translation>Högsta värde = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Exactly {winners} of the outcomes win, each in full.</source>
        <translation>Exakt {winners} av utfallen vinner, vart och ett fullt ut.</translation>
    </message>
    <message>
        <source>A fair chance is an estimate from the prices, not a known truth.</source>
        <translation>En rättvis chans är en skattning utifrån oddsen, ingen känd sanning.</translation>
    </message>
    <message>
        <source>At most {most} bookmakers can be compared.</source>
        <translation>Högst {most} spelbolag kan jämföras.</translation>
    </message>
    <message>
        <source>There are {count} chances for {rows} outcomes. Give one for each.</source>
        <translation>Antalet chanser är {count}, men det finns {rows} utfall. Ange en för varje.</translation>
    </message>
    <message>
        <source>Your chances add up to {total:percent}. Make them add up to {whole:percent0}.</source>
        <translation>Dina chanser blir tillsammans {total:percent}. Se till att summan blir {whole:percent0}.</translation>
    </message>
    <message>
        <source>A market may have at most {most} outcomes. This one has {count}.</source>
        <translation>En marknad får ha högst {most} utfall. Den här har {count}.</translation>
    </message>
    <message>
        <source>1/{odds}</source>
        <translation>1/{odds}</translation>
    </message>
    <message>
        <source>{text:quoted} cannot be read as odds. Type {example:fixed}, 3/2, +150 or 40%.</source>
        <translation>{text:quoted} går inte att läsa som odds. Skriv till exempel 3/2, +150, 40% eller {example:fixed}.</translation>
    </message>
    <message>
        <source>{text:quoted} has no odds. Type a chance above 0 % and below 100 %.</source>
        <translation>{text:quoted} motsvarar inget odds. Skriv en chans över 0 % och under 100 %.</translation>
    </message>
    <message>
        <source>{text:quoted} is not decimal odds. Type a number like {example:fixed}.</source>
        <translation>{text:quoted} är inget decimalodds. Skriv ett tal som {example:fixed}.</translation>
    </message>
    <message>
        <source>{text:quoted} would win nothing. Decimal odds include the stake, so type more than 1.</source>
        <translation>{text:quoted} skulle inte ge någon vinst. I decimalodds ingår insatsen, så skriv mer än 1.</translation>
    </message>
    <message>
        <source>{text:quoted} is not fractional odds. Type them like 5/2, or evens.</source>
        <translation>{text:quoted} är inget bråkodds. Skriv till exempel 5/2 eller evens.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a ratio. Type for : against, like 2 : 3.</source>
        <translation>{text:quoted} är inget förhållande. Skriv för : emot, till exempel 2 : 3.</translation>
    </message>
    <message>
        <source>{text:quoted} is not American odds. Type them like +150 or -200.</source>
        <translation>{text:quoted} är inget amerikanskt odds. Skriv till exempel +150 eller -200.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a price. American odds are +100 or higher, or -100 or lower.</source>
        <translation>{text:quoted} är inget odds. Amerikanska odds är +100 eller högre, eller -100 eller lägre.</translation>
    </message>
    <message>
        <source>{text:quoted} has no sign, but other odds do. Type +{whole} or -{whole} for American odds, or {whole}.0 for decimal.</source>
        <translation>{text:quoted} saknar tecken, men andra odds har det. Skriv +{whole} eller -{whole} för amerikanskt odds, eller {whole},0 för decimalodds.</translation>
    </message>
    <message>
        <source>Of {outcomes} outcomes, at most {most} can win. Type fewer winners, or add outcomes.</source>
        <translation>Av {outcomes} utfall kan högst {most} vinna. Skriv färre vinnare eller lägg till utfall.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a price. Type two numbers above 0.</source>
        <translation>{text:quoted} är inget odds. Skriv två tal över 0.</translation>
    </message>
    <message>
        <source>The table has no outcome named {names:quoted}. If it is the same market, give its rows those names, or paste only the odds, in the table’s order.</source>
        <translation>Tabellen har inget utfall som heter {names:quoted}. Om det är samma marknad kan du ge raderna de namnen, eller klistra in bara oddsen i tabellens ordning.</translation>
    </message>
    <message>
        <source>It has {count} prices for each bookmaker, and the market has {rows} outcomes.</source>
        <translation>Texten har {count} odds per spelbolag, men marknaden har {rows} utfall.</translation>
    </message>
    <message>
        <source>Its outcomes are in another order, and not all of them have the table’s names.</source>
        <translation>Utfallen står i en annan ordning, och alla heter inte som i tabellen.</translation>
    </message>
    <message>
        <source>{name:quoted} and {known:quoted} are different lines, so they are different bets. Only odds on the same line can be compared.</source>
        <translation>{name:quoted} och {known:quoted} är olika linor och därmed olika spel. Bara odds på samma lina kan jämföras.</translation>
    </message>
    <message>
        <source>That is too much text for one slip. Copy only its legs.</source>
        <translation>Det är för mycket text för en kupong. Kopiera bara delspelen.</translation>
    </message>
    <message>
        <source>There are no odds in this text. Copy the prices too.</source>
        <translation>Det finns inga odds i texten. Kopiera oddsen också.</translation>
    </message>
    <message>
        <source>It is unclear whether {text:quoted} is a leg. Copy only the legs, each with its odds.</source>
        <translation>Det är oklart om {text:quoted} är ett delspel. Kopiera bara delspelen, vart och ett med sitt odds.</translation>
    </message>
    <message>
        <source>These are the outcomes of one match. Keep only the one that you bet on.</source>
        <translation>Det här är utfallen i en och samma match. Behåll bara det som du spelar på.</translation>
    </message>
    <message>
        <source>The line {text:quoted} has several prices. Keep only the one that you bet on.</source>
        <translation>Raden {text:quoted} har flera odds. Behåll bara det som du spelar på.</translation>
    </message>
    <message>
        <source>Odds of {text} may have lost a decimal mark or a sign. If you mean them, type {odds:fixed1}.</source>
        <translation>Oddset {text} kan ha tappat ett decimaltecken eller ett plus- eller minustecken. Skriv {odds:fixed1} om det stämmer.</translation>
    </message>
    <message>
        <source>No real market has a margin of {margin:percent0}. Most have from 2 % to 20 %.</source>
        <translation>Ingen verklig marknad har en marginal på {margin:percent0}. De flesta har mellan 2 % och 20 %.</translation>
    </message>
    <message>
        <source>The cash-out offer of {offer:money} is more than the {returns:money} that the slip can return.</source>
        <translation>Cash out-budet på {offer:money} är mer än de {returns:money} som kupongen kan ge.</translation>
    </message>
    <message>
        <source>These odds and chances give a value of {value:signed_percent0}, and real bets rarely do.</source>
        <translation>De här oddsen och chanserna ger värdet {value:signed_percent0}, och det gör verkliga spel sällan.</translation>
    </message>
    <message>
        <source>A parlay may have at most {most} legs. This one has {count}.</source>
        <translation>En kombination får ha högst {most} delspel. Den här har {count}.</translation>
    </message>
    <message>
        <source>A system may have at most {most} sizes. This one has {count}.</source>
        <translation>Ett system får ha högst {most} radstorlekar. Det här har {count}.</translation>
    </message>
    <message>
        <source>{text:quoted} legs does not match the {count} odds. Give just the odds.</source>
        <translation>{text:quoted} delspel stämmer inte med {count} odds. Ange bara oddsen.</translation>
    </message>
    <message>
        <source>Type the odds of leg {row}.</source>
        <translation>Skriv oddset för delspel {row}.</translation>
    </message>
    <message>
        <source>Type the place terms of leg {row}, such as 1/5.</source>
        <translation>Skriv platsvillkoren för delspel {row}, till exempel 1/5.</translation>
    </message>
    <message>
        <source>This leg has the other outcomes’ odds as well as your own chance. Keep one of them.</source>
        <translation>Delspelet har både de andra utfallens odds och din egen chans. Behåll det ena.</translation>
    </message>
    <message>
        <source>A half result has no dead heat. Remove it, or change the result.</source>
        <translation>Ett halvt vunnet eller förlorat spel kan inte ha dött lopp. Ta bort det eller ändra resultatet.</translation>
    </message>
    <message>
        <source>Is {stake:money} the total of all {bets} bets? Then type {share:money}. If it is for each of them, remove the question mark.</source>
        <translation>Är {stake:money} summan för alla {bets} spel? Skriv då {share:money}. Gäller det vart och ett tar du bort frågetecknet.</translation>
    </message>
    <message>
        <source>Give the boosted odds or the boost in per cent, not both.</source>
        <translation>Ange det boostade oddset eller boosten i procent, inte båda.</translation>
    </message>
    <message>
        <source>A boost is for one line that is to win, not for a system or an each-way bet.</source>
        <translation>En boost gäller en enda vinnarrad, inte ett system eller ett spel på vinnare och plats.</translation>
    </message>
    <message>
        <source>Boosted odds hold only if every leg pays in full. Give the boost in per cent, or remove it.</source>
        <translation>Ett boostat odds gäller bara om alla delspel betalas fullt ut. Ange boosten i procent eller ta bort den.</translation>
    </message>
    <message>
        <source>Type the stake, to compare the cash-out offer with the slip.</source>
        <translation>Skriv insatsen, så kan cash out-budet jämföras med kupongen.</translation>
    </message>
    <message>
        <source>{text:quoted} is not place terms. Type the share of the odds, such as 1/5 or 1/4.</source>
        <translation>{text:quoted} är inga platsvillkor. Skriv andelen av oddset, till exempel 1/5 eller 1/4.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a dead heat. Type how many tied, or 2/3 for two places among three.</source>
        <translation>{text:quoted} är inget dött lopp. Skriv hur många som kom lika, eller 2/3 om tre delar på två platser.</translation>
    </message>
    <message>
        <source>The slip has a Rule 4 deduction. Type it for the leg that it applies to: 20 for 20p.</source>
        <translation>Kupongen har ett Rule 4-avdrag. Skriv det vid det delspel det gäller: 20 för 20 %.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a Rule 4 deduction. For 20p in the pound, type 20.</source>
        <translation>{text:quoted} är inget Rule 4-avdrag. Skriv 20 för ett avdrag på 20 %.</translation>
    </message>
    <message>
        <source>Do the odds already include this boost? Then empty the field. If not, remove the question mark.</source>
        <translation>Ingår boosten redan i oddset? Töm då fältet. Annars tar du bort frågetecknet.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a boost. Type the per cent that is added, such as 25.</source>
        <translation>{text:quoted} är ingen boost. Skriv hur många procent som läggs till, till exempel 25.</translation>
    </message>
    <message>
        <source>There are {count} margins for {legs} legs. Give one for all, or one each.</source>
        <translation>Det finns {count} marginaler för {legs} delspel. Ange en för alla eller en för varje.</translation>
    </message>
    <message>
        <source>Type the margin of leg {row}, or give one margin for all legs.</source>
        <translation>Skriv marginalen för delspel {row}, eller ange en marginal för alla delspel.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a margin. Type a percentage above -100, such as 5.</source>
        <translation>{text:quoted} är ingen marginal. Skriv ett procenttal över -100, till exempel 5.</translation>
    </message>
    <message>
        <source>A line of {text:quoted} legs needs more than the {legs} given. Remove that size.</source>
        <translation>En rad med {text:quoted} delspel kräver fler än de {legs} som finns. Ta bort den storleken.</translation>
    </message>
    <message>
        <source>The size {text:quoted} is given twice. Keep one.</source>
        <translation>Storleken {text:quoted} anges två gånger. Behåll en.</translation>
    </message>
    <message>
        <source>C({legs}, {size})</source>
        <translation>C({legs}, {size})</translation>
    </message>
    <message>
        <source>Lines = {terms} = {lines}</source>
        <translation>Rader = {terms} = {lines}</translation>
    </message>
    <message>
        <source>Payout = the mean over all lines of 1 / Π(1 + margin) = {payout:percent}</source>
        <translation>Återbetalning = snittet över alla rader av 1 / Π(1 + marginal) = {payout:percent}</translation>
    </message>
    <message>
        <source>Payout = {uplift:number6} / ({factors}) = {payout:percent}</source>
        <translation>Återbetalning = {uplift:number6} / ({factors}) = {payout:percent}</translation>
    </message>
    <message>
        <source>Leg {row} counts as {formula:number6} {equals} {odds:number6}</source>
        <translation>Delspel {row} räknas som {formula:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>{share:fraction}</source>
        <translation>{share:fraction}</translation>
    </message>
    <message>
        <source>For a place, leg {row} counts as {formula:number6} {equals} {odds:number6}</source>
        <translation>På plats räknas delspel {row} som {formula:number6} {equals} {odds:number6}</translation>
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
        <translation>Vinnarodds = {factors:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Place odds = {factors:number6} {equals} {odds:number6}</source>
        <translation>Platsodds = {factors:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Win odds, summed over all lines = {odds:number6}</source>
        <translation>Summan av alla raders vinnarodds = {odds:number6}</translation>
    </message>
    <message>
        <source>Place odds, summed likewise = {odds:number6}</source>
        <translation>Summan av alla raders platsodds = {odds:number6}</translation>
    </message>
    <message>
        <source>Odds = {factors:number6} {equals} {odds:number6}</source>
        <translation>Odds = {factors:number6} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Odds, summed over all lines = {odds:number6}</source>
        <translation>Summan av alla raders odds = {odds:number6}</translation>
    </message>
    <message>
        <source>Boosted odds = 1 + {winnings:number6} × {factor} {equals} {odds:number6}</source>
        <translation>Boostat odds = 1 + {winnings:number6} × {factor} {equals} {odds:number6}</translation>
    </message>
    <message>
        <source>Boosted odds = {odds:number6}</source>
        <translation>Boostat odds = {odds:number6}</translation>
    </message>
    <message>
        <source>Return = {stake:money} × ({terms:number6}) {equals} {returns:money}</source>
        <translation>Utbetalning = {stake:money} × ({terms:number6}) {equals} {returns:money}</translation>
    </message>
    <message>
        <source>Return = {stake:money} × {odds:number6} {equals} {returns:money}</source>
        <translation>Utbetalning = {stake:money} × {odds:number6} {equals} {returns:money}</translation>
    </message>
    <message>
        <source>Without the margin, leg {row} has a chance from {low:percent} to {high:percent}</source>
        <translation>Utan marginalen har delspel {row} en chans på mellan {low:percent} och {high:percent}</translation>
    </message>
    <message>
        <source>Worth = {returns:money} × {chances:percent} {equals} {worth:money}</source>
        <translation>Snittutbetalning = {returns:money} × {chances:percent} {equals} {worth:money}</translation>
    </message>
    <message>
        <source>Lowest worth = {returns:money} × {chances:percent} {equals} {worth:money}</source>
        <translation>Lägsta snittutbetalning = {returns:money} × {chances:percent} {equals} {worth:money}</translation>
    </message>
    <message>
        <source>Worth = the sum over all lines of their return × their chance</source>
        <translation>Snittutbetalning = summan av varje rads utbetalning × dess chans</translation>
    </message>
    <message>
        <source>Value = worth / cost − 1 = {value:signed_percent}</source>
        <translation>Värde = snittutbetalning / kostnad − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>Lowest value = lowest worth / cost − 1 = {value:signed_percent}</source>
        <translation>Lägsta värde = lägsta snittutbetalning / kostnad − 1 = {value:signed_percent}</translation>
    </message>
    <message>
        <source>In the return, an open leg counts as won.</source>
        <translation>I utbetalningen räknas ett delspel som inte är avgjort som vunnet.</translation>
    </message>
    <message>
        <source>The bet is not each-way, so a leg that only placed has lost.</source>
        <translation>Spelet gäller inte plats, så ett delspel som bara blev placerat är förlorat.</translation>
    </message>
    <message>
        <source>The legs are independent, which legs in the same game are not, and no open leg will be void.</source>
        <translation>Delspelen antas vara oberoende, vilket inte gäller delspel i samma match, och inget av de återstående makuleras.</translation>
    </message>
    <message>
        <source>An average is for the long run: most parlays return nothing.</source>
        <translation>Ett snitt gäller i längden: de flesta kombinationer ger ingenting.</translation>
    </message>
    <message>
        <source>The bookmaker may round each line, cap the payout or add a bonus.</source>
        <translation>Spelbolaget kan avrunda varje rad, ha ett vinsttak eller lägga till en bonus.</translation>
    </message>
    <message>
        <source>An each-way slip cannot be valued: the chance to win says too little of the chance to place.</source>
        <translation>En kupong på vinnare och plats kan inte värderas: vinstchansen säger för lite om platschansen.</translation>
    </message>
    <message>
        <source>To see what the slip is worth, give leg {row} the other outcomes’ odds, or your own chance.</source>
        <translation>Ange de andra utfallens odds eller din egen chans för delspel {row}, så ser du vad kupongen är värd.</translation>
    </message>
    <message>
        <source>The implied chances of leg {row} and its other outcomes add up to {book:percent}. Give the odds of every outcome, all from the same moment.</source>
        <translation>Summan av de implicita chanserna för delspel {row} och dess andra utfall är {book:percent}. Ange odds för alla utfall, från samma tidpunkt.</translation>
    </message>
    <message>
        <source>That is too much text for one market. Copy only its prices.</source>
        <translation>Det är för mycket text för en marknad. Kopiera bara oddsen.</translation>
    </message>
    <message>
        <source>This text holds several matches or markets. Copy one at a time.</source>
        <translation>Texten innehåller flera matcher eller marknader. Kopiera en i taget.</translation>
    </message>
    <message>
        <source>It is unclear whether each row or each column is one bookmaker. Copy the headings too, or one bookmaker at a time.</source>
        <translation>Det framgår inte om spelbolagen står i rader eller kolumner. Kopiera rubrikerna också, eller ett spelbolag i taget.</translation>
    </message>
    <message>
        <source>The rows have different numbers of prices. Copy one market, with all its prices.</source>
        <translation>Raderna har olika många odds. Kopiera en marknad, med alla dess odds.</translation>
    </message>
    <message>
        <source>Paste some odds.</source>
        <translation>Klistra in odds.</translation>
    </message>
    <message>
        <source>The implied chances add up to so nearly 100 % that the best stakes in such small steps would take too long to find. Type a larger step, or none.</source>
        <translation>Summan av de implicita chanserna ligger så nära 100 % att det skulle ta för lång tid att hitta de bästa insatserna i så små steg. Skriv ett större steg, eller lämna fältet tomt.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a card. Type a rank (2–9, T, J, Q, K, A) and a suit (s, h, d, c), as in Kh.</source>
        <translation>{text:quoted} är inget kort. Skriv en valör (2–9, T, J, Q, K, A) och en färg (s = spader, h = hjärter, d = ruter, c = klöver), som i Kh.</translation>
    </message>
    <message>
        <source>{card:card} is used twice. The deck has only one; change one of them.</source>
        <translation>{card:card} används två gånger, men finns bara en gång i leken. Byt ut det ena.</translation>
    </message>
    <message>
        <source>{n}! = {product} {value}</source>
        <translation>{n}! = {product} {value}</translation>
    </message>
    <message>
        <source>The things all differ, and each may be chosen any number of times.</source>
        <translation>Alla saker är olika, och var och en får väljas hur många gånger som helst.</translation>
    </message>
    <message>
        <source>The things all differ, and none is chosen twice.</source>
        <translation>Alla saker är olika, och ingen väljs två gånger.</translation>
    </message>
    <message>
        <source>Each of the {k} choices can be made in {n} ways: {formula} {value}</source>
        <translation>Vart och ett av de {k} valen kan göras på {n} sätt: {formula} {value}</translation>
    </message>
    <message>
        <source>Write a choice as {k} stars, with {bars} bars between the kinds, and choose the stars’ places.</source>
        <translation>Skriv ett urval som stjärnor ({k} st) med streck ({bars} st) mellan sorterna, och välj stjärnornas platser.</translation>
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
        <translation>Det går inte att välja {k} av {n}.</translation>
    </message>
    <message>
        <source>Choose them one by one: P({n}, {k}) = {product} {value}</source>
        <translation>Välj dem en i taget: P({n}, {k}) = {product} {value}</translation>
    </message>
    <message>
        <source>That counts each selection once for each of its orders: {k}! = {product} {value}</source>
        <translation>Då räknas varje urval en gång för varje ordningsföljd: {k}! = {product} {value}</translation>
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
        <translation>Dividera därför: C({n}, {k}) = {steps} {value}</translation>
    </message>
    <message>
        <source>Type a formula, such as C(39,13)/C(52,13).</source>
        <translation>Skriv ett uttryck, till exempel C(39,13)/C(52,13).</translation>
    </message>
    <message>
        <source>Type how many things there are to choose from.</source>
        <translation>Skriv hur många saker det finns att välja bland.</translation>
    </message>
    <message>
        <source>Cards seen: {opening} in the opening hand and {drawn} drawn, which makes {seen}.</source>
        <translation>Sedda kort: {opening} på starthanden och {drawn} från leken, alltså {seen}.</translation>
    </message>
    <message>
        <source>One card is drawn each turn, and no card searches or draws more.</source>
        <translation>Ett kort dras varje runda, och inga kort söker upp eller drar fler.</translation>
    </message>
    <message>
        <source>Type the target in per cent, such as 90.</source>
        <translation>Skriv målet i procent, till exempel 90.</translation>
    </message>
    <message>
        <source>The deck may have at most {most} cards.</source>
        <translation>Leken får ha högst {most} kort.</translation>
    </message>
    <message>
        <source>That is {seen} cards seen, and the most for this deck is {most}.</source>
        <translation>Det blir {seen} sedda kort, men gränsen för den här leken är {most}.</translation>
    </message>
    <message>
        <source>{name:quoted} is in the list, but not in the main deck.</source>
        <translation>{name:quoted} står i listan, men inte i huvudleken.</translation>
    </message>
    <message>
        <source>{name:quoted} is not in the list. Did you mean {near:quoted}?</source>
        <translation>{name:quoted} finns inte i listan. Menade du {near:quoted}?</translation>
    </message>
    <message>
        <source>{name:quoted} is not in the list. Tick the cards, or type their whole names.</source>
        <translation>{name:quoted} finns inte i listan. Kryssa i korten, eller skriv ut hela namnen.</translation>
    </message>
    <message>
        <source>A deck list may have {lines} lines of {letters} characters. Put each card on a line of its own.</source>
        <translation>En leklista får ha {lines} rader med {letters} tecken. Skriv varje kort på en egen rad.</translation>
    </message>
    <message>
        <source>The list has no main deck. Put each card on a line, as in 4 Name.</source>
        <translation>Listan saknar huvudlek. Skriv ett kort per rad, som i 4 Namn.</translation>
    </message>
    <message>
        <source>The dice are fair, and fall independently.</source>
        <translation>Tärningarna är symmetriska och faller oberoende av varandra.</translation>
    </message>
    <message>
        <source>Possible outcomes: {formula}</source>
        <translation>Möjliga utfall: {formula}</translation>
    </message>
    <message>
        <source>Favourable outcomes: {pairs}, which makes {ways}</source>
        <translation>Gynnsamma utfall: {pairs}, alltså {ways}</translation>
    </message>
    <message>
        <source>Favourable outcomes, for each sum from {low} to {high}: {terms} = {ways}</source>
        <translation>Gynnsamma utfall, för varje summa från {low} till {high}: {terms} = {ways}</translation>
    </message>
    <message>
        <source>{text:quoted} is not dice. Type 2d6 for two ordinary dice, or d20+d4 for two others.</source>
        <translation>{text:quoted} är inga tärningar. Skriv 2T6 för två vanliga tärningar, eller T20+T4 för två andra.</translation>
    </message>
    <message>
        <source>The most is {most} dice, with a highest sum of {highest}.</source>
        <translation>Gränsen är {most} tärningar, och summan får bli högst {highest}.</translation>
    </message>
    <message>
        <source>The sum could be under 0. Take less away, and ask for a higher sum.</source>
        <translation>Summan kan bli mindre än 0. Dra av mindre och fråga efter en högre summa.</translation>
    </message>
    <message>
        <source>Type the dice, such as 2d6 for two ordinary ones.</source>
        <translation>Skriv tärningarna, till exempel 2T6 för två vanliga.</translation>
    </message>
    <message>
        <source>Type the sum that you want.</source>
        <translation>Skriv summan du vill få.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a group of cards. Type a suit such as hearts, a rank such as aces, or a card such as queen of spades.</source>
        <translation>{text:quoted} är ingen grupp av kort. Skriv en färg som hjärter, en valör som ess eller ett kort som spader dam.</translation>
    </message>
    <message>
        <source>Type only {cards:quoted} here. How many you want goes under Number. If you mean one card, name its suit and rank, as in “queen of spades”.</source>
        <translation>Skriv bara {cards:quoted} här. Hur många du vill ha skriver du under Antal. Menar du ett enda kort, skriv färg och valör, som i ”hjärter 2”.</translation>
    </message>
    <message>
        <source>{text:quoted} can be read in two ways. Name each part in full, with commas between, as in “red aces, all kings” or “ace of spades, king of spades”.</source>
        <translation>{text:quoted} kan läsas på två sätt. Skriv ut varje del, med komma emellan, som i ”röda ess, alla kungar” eller ”spader ess, spader kung”.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a group of cards. Did you mean {near:quoted}?</source>
        <translation>{text:quoted} är ingen grupp av kort. Menade du {near:quoted}?</translation>
    </message>
    <message>
        <source>Paste a deck list, with lines such as 4 Name.</source>
        <translation>Klistra in en leklista, med rader som 4 Namn.</translation>
    </message>
    <message>
        <source>The list has {count} cards. Leave out the size of the deck.</source>
        <translation>Listan har {count} kort. Utelämna lekens storlek.</translation>
    </message>
    <message>
        <source>Instead, delete the removed cards from the list.</source>
        <translation>Stryk i stället de borttagna korten ur listan.</translation>
    </message>
    <message>
        <source>Tick or type the cards of row {row}.</source>
        <translation>Kryssa i eller skriv korten på rad {row}.</translation>
    </message>
    <message>
        <source>{text:quoted} is a size, but the groups here are cards. Type one like hearts, aces or sevens.</source>
        <translation>{text:quoted} är ett antal, men här består grupperna av kort. Skriv till exempel hjärter, ess eller sjuor.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a number, and the groups here are sizes. Type how many cards this one has.</source>
        <translation>{text:quoted} är inget tal, och här anges grupperna med storlek. Skriv hur många kort gruppen har.</translation>
    </message>
    <message>
        <source>Named cards belong to the deck of 52. For a deck of {deck:quoted}, give each group as a size.</source>
        <translation>Namngivna kort hör till leken med 52 kort. För en lek med {deck:quoted} kort anger du varje grupps storlek.</translation>
    </message>
    <message>
        <source>These groups are cards, so name the removed cards instead of counting them: {text:quoted}.</source>
        <translation>Grupperna består av kort, så ange vilka kort som är borttagna i stället för hur många: {text:quoted}.</translation>
    </message>
    <message>
        <source>Pick or type the cards of group {row}.</source>
        <translation>Välj eller skriv korten i grupp {row}.</translation>
    </message>
    <message>
        <source>These groups are sizes, so count the cards that are out instead of naming them: {text:quoted}.</source>
        <translation>Grupperna anges med storlek, så ange hur många kort som är ute i stället för vilka: {text:quoted}.</translation>
    </message>
    <message>
        <source>Type how many cards group {row} has.</source>
        <translation>Skriv hur många kort grupp {row} har.</translation>
    </message>
    <message>
        <source>The groups hold {total} cards, but the deck has {deck}. Make a group smaller, or the deck larger.</source>
        <translation>Grupperna har {total} kort, men leken har {deck}. Gör en grupp mindre eller leken större.</translation>
    </message>
    <message>
        <source>{out} cannot be gone from a group of {size}. Type {size} or fewer.</source>
        <translation>{out} kort kan inte vara ute ur en grupp på {size}. Skriv högst {size}.</translation>
    </message>
    <message>
        <source>{out} other cards cannot be gone: the deck has {rest} outside the groups. Type {rest} or fewer.</source>
        <translation>Av de övriga korten kan inte {out} vara ute: leken har {rest} utanför grupperna. Skriv högst {rest}.</translation>
    </message>
    <message>
        <source>{above}/{below}</source>
        <translation>{above}/{below}</translation>
    </message>
    <message>
        <source>The probability of each draw, given those before it: {steps}</source>
        <translation>Sannolikheten för varje dragning, givet de tidigare: {steps}</translation>
    </message>
    <message>
        <source>Multiply them: {product} {value}</source>
        <translation>Multiplicera dem: {product} {value}</translation>
    </message>
    <message>
        <source>This has too many cases to count. Use fewer groups, smaller numbers or a smaller hand.</source>
        <translation>Det blir för många fall att räkna. Använd färre grupper, mindre antal eller en mindre hand.</translation>
    </message>
    <message>
        <source>{left} and {right}</source>
        <translation>{left} och {right}</translation>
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
        <translation>inte {condition}</translation>
    </message>
    <message>
        <source>There is no row {number}. The rows are 1 to {last}.</source>
        <translation>Det finns ingen rad {number}. Raderna är 1 till {last}.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a rule. Use the rows’ numbers with and, or and brackets: (1 and 2) or 3.</source>
        <translation>{text:quoted} är ingen regel. Använd radernas nummer med ”och”, ”eller” och parenteser: (1 och 2) eller 3.</translation>
    </message>
    <message>
        <source>A rule may be at most {most} characters long.</source>
        <translation>En regel får vara högst {most} tecken lång.</translation>
    </message>
    <message>
        <source>The ? stands for a row that was removed. Type another row’s number, or take that part out.</source>
        <translation>Tecknet ? står för en rad som har tagits bort. Skriv numret på en annan rad, eller stryk den delen.</translation>
    </message>
    <message>
        <source>Brackets may be at most {most} deep.</source>
        <translation>Parenteser får ha högst {most} nivåer.</translation>
    </message>
    <message>
        <source>These groups overlap in so many ways that counting the hands would take over an hour. Use fewer or smaller groups, or a smaller hand.</source>
        <translation>Grupperna överlappar på så många sätt att det skulle ta över en timme att räkna händerna. Använd färre eller mindre grupper, eller en mindre hand.</translation>
    </message>
    <message>
        <source>Choose five ranks and a suit for each. Take away flushes and straights, and add back those that are both.</source>
        <translation>Välj fem valörer och en färg till varje. Dra bort händerna med färg och händerna med stege, och lägg tillbaka dem som har bådadera.</translation>
    </message>
    <message>
        <source>Choose the pair’s rank and its two suits, then three other ranks and a suit for each.</source>
        <translation>Välj parets valör och dess två färger, sedan tre andra valörer och en färg till varje.</translation>
    </message>
    <message>
        <source>Choose two ranks and two suits for each, then one of the 44 cards of other ranks.</source>
        <translation>Välj två valörer och två färger till varje, sedan ett av de 44 korten i andra valörer.</translation>
    </message>
    <message>
        <source>Choose a rank and three of its suits, then two other ranks and a suit for each.</source>
        <translation>Välj en valör och tre av dess färger, sedan två andra valörer och en färg till varje.</translation>
    </message>
    <message>
        <source>Choose one of the ten runs of ranks and a suit for each card. Take away the straight flushes.</source>
        <translation>Välj en av de tio följderna av valörer och en färg till varje kort. Dra bort färgstegarna.</translation>
    </message>
    <message>
        <source>Choose a suit and five of its cards. Take away the straight flushes.</source>
        <translation>Välj en färg och fem av dess kort. Dra bort färgstegarna.</translation>
    </message>
    <message>
        <source>Choose a rank and three of its suits, then another rank and two of its suits.</source>
        <translation>Välj en valör och tre av dess färger, sedan en annan valör och två av dess färger.</translation>
    </message>
    <message>
        <source>Choose the rank of the four, then one of the other 48 cards.</source>
        <translation>Välj fyrtalets valör, sedan ett av de övriga 48 korten.</translation>
    </message>
    <message>
        <source>Choose one of the ten runs of ranks, and a suit. The four royal flushes are among them.</source>
        <translation>Välj en av de tio följderna av valörer, och en färg. De fyra händerna med royal flush ingår.</translation>
    </message>
    <message>
        <source>A hand counts only as the best type that it makes. An ace is high or low in a straight.</source>
        <translation>En hand räknas bara som den bästa typ den bildar. I en stege kan esset vara högst eller lägst.</translation>
    </message>
    <message>
        <source>With cards removed, the hands are counted rank by rank.</source>
        <translation>När kort är borttagna räknas händerna valör för valör.</translation>
    </message>
    <message>
        <source>There can be at most {most} groups.</source>
        <translation>Det får finnas högst {most} grupper.</translation>
    </message>
    <message>
        <source>The field {name:quoted} does not go with {kind:quoted}. Leave one of them out.</source>
        <translation>Fältet {name:quoted} går inte ihop med {kind:quoted}. Utelämna det ena.</translation>
    </message>
    <message>
        <source>Type how many cards are drawn.</source>
        <translation>Skriv hur många kort som dras.</translation>
    </message>
    <message>
        <source>The cards drawn include the opening hand. Type {opening} or more.</source>
        <translation>Starthanden ingår i de dragna korten. Skriv {opening} eller fler.</translation>
    </message>
    <message>
        <source>With replacement, a condition, a rule, mulligans or shared cards, draw at most {most} cards.</source>
        <translation>Med återläggning, villkor, regel, mulligan eller gemensamma kort får högst {most} kort dras.</translation>
    </message>
    <message>
        <source>Type how many cards you want of group {row}.</source>
        <translation>Skriv hur många kort du vill ha ur grupp {row}.</translation>
    </message>
    <message>
        <source>Every row is a condition. Add a row for what you want the probability of.</source>
        <translation>Alla rader är villkor. Lägg till en rad för det du vill veta sannolikheten för.</translation>
    </message>
    <message>
        <source>Choose how many mulligans may be taken.</source>
        <translation>Välj hur många mulligans som får tas.</translation>
    </message>
    <message>
        <source>Type how many cards of the first row an opening hand needs to be kept, such as 2-5.</source>
        <translation>Skriv hur många kort från första raden en starthand ska ha för att behållas, till exempel 2-5.</translation>
    </message>
    <message>
        <source>{hand} cards cannot be drawn from {deck}. Type {deck} or fewer.</source>
        <translation>Det går inte att dra {hand} kort av {deck}. Skriv högst {deck}.</translation>
    </message>
    <message>
        <source>At most {most} cards can be asked for in order.</source>
        <translation>Högst {most} kort kan anges i ordning.</translation>
    </message>
    <message>
        <source>Choose which group card {row} comes from.</source>
        <translation>Välj vilken grupp kort {row} kommer från.</translation>
    </message>
    <message>
        <source>The order names {count} cards. Leave out the number of cards drawn.</source>
        <translation>Ordningen anger {count} kort. Utelämna antalet dragna kort.</translation>
    </message>
    <message>
        <source>Choose a poker hand.</source>
        <translation>Välj en pokerhand.</translation>
    </message>
    <message>
        <source>A poker hand is drawn from the usual 52 cards, without replacement.</source>
        <translation>En pokerhand dras ur en vanlig kortlek, utan återläggning.</translation>
    </message>
    <message>
        <source>A poker hand here has five cards. Type 5.</source>
        <translation>En pokerhand har här fem kort. Skriv 5.</translation>
    </message>
    <message>
        <source>The groups overlap too much for a short formula, so the hands are counted card by card.</source>
        <translation>Grupperna överlappar för mycket för en kort formel, så händerna räknas kort för kort.</translation>
    </message>
    <message>
        <source>Favourable outcomes, with those in both groups counted once: {first} + {second} − {both} = {ways}</source>
        <translation>Gynnsamma utfall, där de som hör till båda grupperna räknas en gång: {first} + {second} − {both} = {ways}</translation>
    </message>
    <message>
        <source>{size} in group {groups} only</source>
        <translation>{size} bara i grupp {groups}</translation>
    </message>
    <message>
        <source>{size} shared by groups {groups}</source>
        <translation>{size} som delas av grupp {groups}</translation>
    </message>
    <message>
        <source>The groups overlap, so divide the deck into parts: {parts}, and {rest} in no group.</source>
        <translation>Grupperna överlappar, så dela upp leken: {parts} och {rest} utanför grupperna.</translation>
    </message>
    <message>
        <source>{held} = {hand}</source>
        <translation>{held} = {hand}</translation>
    </message>
    <message>
        <source>The sum is over all cases with {conditions}.</source>
        <translation>Summan tas över alla fall där {conditions}.</translation>
    </message>
    <message>
        <source>No opening hand would ever be kept. Loosen the rule for keeping one.</source>
        <translation>Ingen starthand skulle någonsin behållas. Ställ lägre krav.</translation>
    </message>
    <message>
        <source>What is given can never happen, so change it.</source>
        <translation>Villkoret kan aldrig uppfyllas. Ändra det.</translation>
    </message>
    <message>
        <source>Fewer than 1 hand in {rarest} would count, which is too few to deal.</source>
        <translation>Färre än 1 hand av {rarest} skulle räknas, och det är för få för att dela ut.</translation>
    </message>
    <message>
        <source>The deck is well shuffled, no card is put back, and every hand is equally likely.</source>
        <translation>Leken är väl blandad, inget kort läggs tillbaka och alla händer är lika sannolika.</translation>
    </message>
    <message>
        <source>Each card is put back and the deck is shuffled again, so the draws are independent.</source>
        <translation>Varje kort läggs tillbaka och leken blandas om, så dragningarna är oberoende.</translation>
    </message>
    <message>
        <source>Nothing is put back, and every selection is equally likely.</source>
        <translation>Inget läggs tillbaka, och alla urval är lika sannolika.</translation>
    </message>
    <message>
        <source>What is drawn is put back and mixed in, so the draws are independent.</source>
        <translation>Det som dras läggs tillbaka och blandas in, så dragningarna är oberoende.</translation>
    </message>
    <message>
        <source>Every mulligan draws a full opening hand. Cards put on the bottom still count as seen.</source>
        <translation>Varje mulligan ger en hel starthand. Kort som läggs underst räknas ändå som sedda.</translation>
    </message>
    <message>
        <source>Only the outcomes that meet the condition are possible: P(A | B) = P(A and B) / P(B).</source>
        <translation>Bara de utfall som uppfyller villkoret är möjliga: P(A | B) = P(A och B) / P(B).</translation>
    </message>
    <message>
        <source>Outcomes with the condition: {formula}</source>
        <translation>Utfall som uppfyller villkoret: {formula}</translation>
    </message>
    <message>
        <source>Favourable outcomes among them: {formula}</source>
        <translation>Gynnsamma utfall bland dem: {formula}</translation>
    </message>
    <message>
        <source>({p:fraction})</source>
        <translation>({p:fraction})</translation>
    </message>
    <message>
        <source>Each draw is from the group with probability {size}/{deck}, so their number is binomial.</source>
        <translation>Varje dragning ger ett kort ur gruppen med sannolikheten {size}/{deck}, så antalet är binomialfördelat.</translation>
    </message>
    <message>
        <source>Probability: {steps} {value}</source>
        <translation>Sannolikhet: {steps} {value}</translation>
    </message>
    <message>
        <source>An opening hand is kept with probability q {value}</source>
        <translation>En starthand behålls med sannolikheten q {value}</translation>
    </message>
    <message>
        <source>Among the shuffles that count, the probability of the event {value}</source>
        <translation>Bland de blandningar som räknas är händelsens sannolikhet {value}</translation>
    </message>
    <message>
        <source>(1 − {last})</source>
        <translation>(1 − {last})</translation>
    </message>
    <message>
        <source>In a shuffle that is kept, the event has probability A {value}</source>
        <translation>I en blandning som behålls har händelsen sannolikheten A {value}</translation>
    </message>
    <message>
        <source>In the last shuffle, which is always kept, it has probability B {value}</source>
        <translation>I den sista blandningen, som alltid behålls, har den sannolikheten B {value}</translation>
    </message>
    <message>
        <source>A number on the way would have over {most} digits.</source>
        <translation>Ett tal på vägen skulle få över {most} siffror.</translation>
    </message>
    <message>
        <source>The formula is not finished: a number or a bracket is missing.</source>
        <translation>Uttrycket är inte färdigt: ett tal eller en parentes saknas.</translation>
    </message>
    <message>
        <source>The formula cannot be read from {text:quoted}. Use numbers, + − * / ^ !, C(n, r) and P(n, r).</source>
        <translation>Uttrycket går inte att läsa från {text:quoted}. Använd tal, + − * / ^ !, C(n, k) och P(n, k).</translation>
    </message>
    <message>
        <source>{text:quoted} can be read in two ways. Leave out the comma, or write a decimal point.</source>
        <translation>{text:quoted} kan läsas på två sätt. Utelämna kommat, eller skriv decimalpunkt.</translation>
    </message>
    <message>
        <source>A formula may be at most {most} characters long.</source>
        <translation>Ett uttryck får vara högst {most} tecken långt.</translation>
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
        <translation>C, P och ! kräver heltal från 0 till {most}, så {value} går inte.</translation>
    </message>
    <message>
        <source>An exponent must be a whole number, to keep the answer exact.</source>
        <translation>En exponent måste vara ett heltal, så att svaret blir exakt.</translation>
    </message>
    <message>
        <source>The formula divides by zero.</source>
        <translation>Uttrycket innehåller division med noll.</translation>
    </message>
    <message>
        <source>High card</source>
        <translation>Högt kort</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Tvåpar</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Triss</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Stege</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Färg</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Kåk</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fyrtal</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Färgstege</translation>
    </message>
    <message>
        <source>{text:quoted} is not a count. Use whole numbers, as in 2, 2+, 0-2 or 1-3.</source>
        <translation>{text:quoted} är inget antal. Använd heltal, som 2, 2+, 0-2 eller 1-3.</translation>
    </message>
    <message>
        <source>Type the number that you want.</source>
        <translation>Skriv antalet du vill ha.</translation>
    </message>
    <message>
        <source>{text:quoted} runs backwards. Put the smaller number first.</source>
        <translation>{text:quoted} står i fel ordning. Skriv det mindre talet först.</translation>
    </message>
    <message>
        <source>Favourable outcomes: {formula}</source>
        <translation>Gynnsamma utfall: {formula}</translation>
    </message>
    <message>
        <source>C(n, r) is the number of ways to choose r of n, in any order.</source>
        <translation>C(n, k), ”n över k”, är antalet sätt att välja k av n utan hänsyn till ordningen.</translation>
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
        <translation>Försöken är oberoende och har alla samma sannolikhet.</translation>
    </message>
    <message>
        <source>P({k})</source>
        <translation>P({k})</translation>
    </message>
    <message>
        <source>Exactly k successes: P(k) = C(n, k) × {p}ᵏ × {q}ⁿ⁻ᵏ, where n = {n}</source>
        <translation>Exakt k lyckade försök: P(k) = C(n, k) · {p}ᵏ · {q}ⁿ⁻ᵏ, där n = {n}</translation>
    </message>
    <message>
        <source>Expected value: {n} × {p} = {mean}</source>
        <translation>Väntevärde: {n} · {p} = {mean}</translation>
    </message>
    <message>
        <source>Standard deviation: √({n} × {p} × {q}) ≈ {deviation}</source>
        <translation>Standardavvikelse: √({n} · {p} · {q}) ≈ {deviation}</translation>
    </message>
    <message>
        <source>{chance:number6}</source>
        <translation>{chance:number6}</translation>
    </message>
    <message>
        <source>{text:quoted} could be a decimal or a percentage. Type {decimal:number6}% or {text}%, whichever you mean.</source>
        <translation>{text:quoted} kan vara decimalform eller procent. Skriv {decimal:number6}% eller {text}%, beroende på vad du menar.</translation>
    </message>
    <message>
        <source>Type how many trials there are.</source>
        <translation>Skriv antalet försök.</translation>
    </message>
    <message>
        <source>Type the probability of success in one trial, such as 1/6 or 50%.</source>
        <translation>Skriv sannolikheten att ett försök lyckas, till exempel 1/6 eller 50%.</translation>
    </message>
    <message>
        <source>Type how many successes you want.</source>
        <translation>Skriv hur många försök som ska lyckas.</translation>
    </message>
    <message>
        <source>Every way to fill the vacant places is equally likely: nothing is read from the bidding or the play.</source>
        <translation>Alla sätt att fylla de lediga platserna är lika sannolika: inga slutsatser dras av budgivningen eller spelet.</translation>
    </message>
    <message>
        <source>Ways for the missing cards to lie: {formula}</source>
        <translation>Möjliga sätt för de saknade korten att sitta: {formula}</translation>
    </message>
    <message>
        <source>Ways to split {shape}: {formula}</source>
        <translation>Sätt som ger fördelningen {shape}: {formula}</translation>
    </message>
    <message>
        <source>Ways with a void, less those that this counts more than once: {formula}</source>
        <translation>Sätt som ger renons, minus de som annars räknas flera gånger: {formula}</translation>
    </message>
    <message>
        <source>Ways with a void, where all the cards lie in the other hands: {formula}</source>
        <translation>Sätt som ger renons, där alla korten sitter på de andra händerna: {formula}</translation>
    </message>
    <message>
        <source>There can be at most {most} hidden hands.</source>
        <translation>Det får finnas högst {most} dolda händer.</translation>
    </message>
    <message>
        <source>Type how many cards are missing.</source>
        <translation>Skriv hur många kort som saknas.</translation>
    </message>
    <message>
        <source>Type how many vacant places hand {row} has.</source>
        <translation>Skriv hur många lediga platser hand {row} har.</translation>
    </message>
    <message>
        <source>{missing} cards do not fit in {places} vacant places. Type fewer cards, or more places.</source>
        <translation>{missing} kort ryms inte när antalet lediga platser är {places}. Skriv färre kort eller fler platser.</translation>
    </message>
    <message>
        <source>{file:quoted} was not found. It may have been moved or renamed.</source>
        <translation>{file:quoted} hittades inte. Filen kan ha flyttats eller bytt namn.</translation>
    </message>
    <message>
        <source>{file:quoted} could not be opened ({cause}).</source>
        <translation>{file:quoted} gick inte att öppna ({cause}).</translation>
    </message>
    <message>
        <source>{file:quoted} is a folder or a device. Open a file instead.</source>
        <translation>{file:quoted} är en mapp eller en enhet. Öppna en fil i stället.</translation>
    </message>
    <message>
        <source>{file:quoted} is empty.</source>
        <translation>{file:quoted} är tom.</translation>
    </message>
    <message>
        <source>{text:quoted} is not one of the choices: {options}.</source>
        <translation>{text:quoted} är inget av alternativen: {options}.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a chance. Type a percentage from 0 to 100, or a fraction such as 1/6.</source>
        <translation>{text:quoted} är ingen sannolikhet. Skriv ett procenttal från 0 till 100, eller ett bråk som 1/6.</translation>
    </message>
    <message>
        <source>{text:quoted} is too small. Type {least} or more.</source>
        <translation>{text:quoted} är för litet. Skriv minst {least}.</translation>
    </message>
    <message>
        <source>{text:quoted} is too large. The most is {most}.</source>
        <translation>{text:quoted} är för stort. Gränsen är {most}.</translation>
    </message>
    <message>
        <source>{text:quoted} is not an amount. Type one like 500 or {example:money}.</source>
        <translation>{text:quoted} är inget belopp. Skriv till exempel 500 eller {example:money}.</translation>
    </message>
    <message>
        <source>{text:quoted} is negative. Type the amount without a minus sign.</source>
        <translation>{text:quoted} är negativt. Skriv beloppet utan minustecken.</translation>
    </message>
    <message>
        <source>{text:quoted} is zero. Type an amount above 0.</source>
        <translation>{text:quoted} är noll. Skriv ett belopp över 0.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a whole number. Type digits only, as in 12.</source>
        <translation>{text:quoted} är inget heltal. Skriv bara siffror, till exempel 12.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a number. Type one like 12 or {example}.</source>
        <translation>{text:quoted} är inget tal. Skriv till exempel 12 eller {example}.</translation>
    </message>
    <message>
        <source>{text:quoted} is too long. A number may have {most} digits.</source>
        <translation>{text:quoted} är för långt. Ett tal får ha högst {most} siffror.</translation>
    </message>
    <message>
        <source>Choose the player who is all-in.</source>
        <translation>Välj spelaren som är all-in.</translation>
    </message>
    <message>
        <source>Player {player} has no chips. Choose another.</source>
        <translation>Spelare {player} har inga marker. Välj en annan.</translation>
    </message>
    <message>
        <source>{text:quoted} leaves nothing to call. Type less than {risk}.</source>
        <translation>Med {text:quoted} finns inget kvar att syna. Skriv mindre än {risk}.</translation>
    </message>
    <message>
        <source>Do you mean {meant} %? Then type {meant}. As it stands, this is under 1 %.</source>
        <translation>Menar du {meant} %? Skriv då {meant}. Som det står är det under 1 %.</translation>
    </message>
    <message>
        <source>There is no player {text:quoted}. Choose another.</source>
        <translation>Det finns ingen spelare {text:quoted}. Välj en annan.</translation>
    </message>
    <message>
        <source>Do you mean {meant}? Then type {digits}. Beside the other amounts, {read} seems too small.</source>
        <translation>Menar du {meant}? Skriv då {digits}. Jämfört med de andra beloppen verkar {read} för litet.</translation>
    </message>
    <message>
        <source>These hands and cards allow no deal.</source>
        <translation>Med de här händerna och korten är ingen giv möjlig.</translation>
    </message>
    <message>
        <source>Counting every deal would take more than an hour. Choose simulation instead (method=simulate).</source>
        <translation>Att räkna alla givar skulle ta över en timme. Välj simulering i stället (method=simulate).</translation>
    </message>
    <message>
        <source>Opponent {seat}</source>
        <translation>Motståndare {seat}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The board is complete, so no card is left to come.</source>
        <translation>Bordet är komplett, så inga fler kort kommer.</translation>
    </message>
    <message>
        <source>Ways to complete the board: C({unseen}, {to_come}) = {boards}</source>
        <translation>Sätt att fylla bordet: C({unseen}, {to_come}) = {boards}</translation>
    </message>
    <message>
        <source>Deals counted: sets of hands × boards = {hands} × {boards} = {deals}</source>
        <translation>Räknade givar: uppsättningar av händer × bord = {hands} × {boards} = {deals}</translation>
    </message>
    <message>
        <source>{player}: {win} from wins + {from_ties} from shared pots = {equity:percent}</source>
        <translation>{player}: {win} från vinster + {from_ties} från delade potter = {equity:percent}</translation>
    </message>
    <message>
        <source>{player}: ({wins} won + {from_ties} from {ties} shared) / {deals} = {equity:percent}</source>
        <translation>{player}: ({wins} från vinster + {from_ties} från delade potter ({ties} st)) / {deals} = {equity:percent}</translation>
    </message>
    <message>
        <source>{pots:fraction}</source>
        <translation>{pots:fraction}</translation>
    </message>
    <message>
        <source>Independent random deals: {trials}, from seed {seed}</source>
        <translation>Oberoende slumpade givar: {trials}, med slumpfrö {seed}</translation>
    </message>
    <message>
        <source>{player}: pots won / deals = {pots} / {trials}; standard error √({variance} / {trials}) = {error}</source>
        <translation>{player}: vunna potter / givar = {pots} / {trials}; standardfel √({variance} / {trials}) = {error}</translation>
    </message>
    <message>
        <source>{error:percent3}</source>
        <translation>{error:percent3}</translation>
    </message>
    <message>
        <source>An error of 0 only means that these deals all ended alike. More deals may find other endings.</source>
        <translation>Ett fel på 0 betyder bara att de här givarna slutade likadant. Fler givar kan hitta andra utfall.</translation>
    </message>
    <message>
        <source>Side pot {number}: {amount}, played for by: {players}</source>
        <translation>Sidopott {number}: {amount}, deltagare: {players}</translation>
    </message>
    <message>
        <source>Main pot: {amount}, played for by everyone</source>
        <translation>Huvudpott: {amount}, alla deltar</translation>
    </message>
    <message>
        <source>Not called, and returned: {amount} ({player})</source>
        <translation>Osynat, går tillbaka: {amount} ({player})</translation>
    </message>
    <message>
        <source>{player}, expected chips: {terms} = {expected:money}</source>
        <translation>{player}, förväntade marker: {terms} = {expected:money}</translation>
    </message>
    <message>
        <source>{amount} × {share}</source>
        <translation>{amount} × {share}</translation>
    </message>
    <message>
        <source>Every hand is played to the showdown, and no rake is taken.</source>
        <translation>Alla händer spelas till showdown, och ingen rake tas ut.</translation>
    </message>
    <message>
        <source>All unseen cards are equally likely, and those who tie share evenly.</source>
        <translation>Alla osedda kort är lika sannolika, och lika händer delar jämnt.</translation>
    </message>
    <message>
        <source>Each deal without a shared card counts in proportion to the product of its hands’ weights.</source>
        <translation>Varje giv där inget kort förekommer två gånger räknas i proportion till produkten av händernas vikter.</translation>
    </message>
    <message>
        <source>Every deal that fits the ranges, with no card shared, is equally likely.</source>
        <translation>Alla givar som stämmer med spelarnas ranges, och där inget kort förekommer två gånger, är lika sannolika.</translation>
    </message>
    <message>
        <source>The deck runs from sixes to aces, A-6-7-8-9 is a straight, and a flush beats a full house.</source>
        <translation>Leken går från sexor till ess, A-6-7-8-9 är en stege och färg slår kåk.</translation>
    </message>
    <message>
        <source>Three of a kind beats a straight.</source>
        <translation>Triss slår stege.</translation>
    </message>
    <message>
        <source>A hand plays exactly two of its own cards and three from the board.</source>
        <translation>En hand använder exakt två egna kort och tre från bordet.</translation>
    </message>
    <message>
        <source>Half the pot goes to the best low of eight or better. Without one, the best high takes it all.</source>
        <translation>Halva potten går till bästa låga hand, åtta eller lägre. Om ingen har en sådan tar bästa höga hand allt.</translation>
    </message>
    <message>
        <source>Every hand’s cards are out of the deck for every pot.</source>
        <translation>Korten i alla händer är borta ur leken för alla potter.</translation>
    </message>
    <message>
        <source>Only the main pot is simulated; side pots are counted exactly.</source>
        <translation>Bara huvudpotten simuleras; sidopotterna räknas exakt.</translation>
    </message>
    <message>
        <source>About two runs in three come within one standard error of the exact figure.</source>
        <translation>Ungefär två körningar av tre hamnar inom ett standardfel från det exakta värdet.</translation>
    </message>
    <message>
        <source>{card:card} is not in the short deck, which runs from {lowest} to A. Type another card, or change game.</source>
        <translation>{card:card} finns inte i short deck, som går från {lowest} till A. Skriv ett annat kort eller byt spelform.</translation>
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
        <translation>Short deck, triss slår stege</translation>
    </message>
    <message>
        <source>Omaha</source>
        <translation>Omaha</translation>
    </message>
    <message>
        <source>Five-card Omaha</source>
        <translation>Femkorts-Omaha</translation>
    </message>
    <message>
        <source>Omaha hi-lo</source>
        <translation>Omaha hi-lo</translation>
    </message>
    <message>
        <source>The action {text:quoted} could not be read.</source>
        <translation>Handlingen {text:quoted} gick inte att läsa.</translation>
    </message>
    <message>
        <source>The start of its file, which names the game, is missing.</source>
        <translation>Början av filen, där spelet anges, saknas.</translation>
    </message>
    <message>
        <source>Its money does not add up: the bets of seat {seat} differ from their total.</source>
        <translation>Pengarna går inte ihop: satsningarna från plats {seat} stämmer inte med den angivna summan.</translation>
    </message>
    <message>
        <source>Its list of seats names a player twice, or more than ten.</source>
        <translation>Listan över platser har samma spelare två gånger, eller fler än tio.</translation>
    </message>
    <message>
        <source>It names a player who has no seat.</source>
        <translation>Handen nämner en spelare som inte har någon plats.</translation>
    </message>
    <message>
        <source>Its board has too many or too few cards.</source>
        <translation>Bordet har för många eller för få kort.</translation>
    </message>
    <message>
        <source>It has no list of seats. Copy the whole hand, in English.</source>
        <translation>Listan över platser saknas. Kopiera hela handen, på engelska.</translation>
    </message>
    <message>
        <source>It has no actions. Copy the whole hand, in English.</source>
        <translation>Handen har inga handlingar. Kopiera hela handen, på engelska.</translation>
    </message>
    <message>
        <source>Nobody wins its pot: the hand was cancelled, or is cut short.</source>
        <translation>Ingen vinner potten: handen avbröts, eller så saknas slutet.</translation>
    </message>
    <message>
        <source>Its money does not add up: the pot is {pot}, but {won} was won and {rake} went in fees.</source>
        <translation>Pengarna går inte ihop: potten är {pot}, men {won} vanns och {rake} gick till avgifter.</translation>
    </message>
    <message>
        <source>Its money does not add up: seat {seat} plays with chips that it does not have.</source>
        <translation>Pengarna går inte ihop: plats {seat} spelar med marker som inte finns.</translation>
    </message>
    <message>
        <source>It was played on two boards at once, which Oddsmith does not support.</source>
        <translation>Handen spelades på två bord samtidigt, och det räknar Oddsmith inte på.</translation>
    </message>
    <message>
        <source>Its cards cannot all have been dealt in the game “{game}”.</source>
        <translation>De här korten kan inte alla ha delats ut i spelformen ”{game}”.</translation>
    </message>
    <message>
        <source>Its money does not add up: a raise lowers the bet.</source>
        <translation>Pengarna går inte ihop: en höjning sänker satsningen.</translation>
    </message>
    <message>
        <source>{text:quoted} is not an amount.</source>
        <translation>{text:quoted} är inget belopp.</translation>
    </message>
    <message>
        <source>{text:quoted} could not be read as cards.</source>
        <translation>{text:quoted} gick inte att läsa som kort.</translation>
    </message>
    <message>
        <source>{game:quoted} is not a game that Oddsmith supports.</source>
        <translation>Oddsmith stöder inte spelformen {game:quoted}.</translation>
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
        <translation>{own} mot {others}. Alla ranges är gissade av en AI-modell: smalna av dem efter hand.</translation>
    </message>
    <message>
        <source>{own} against {others}, on guessed ranges. The {call} to call is not priced, as there is a side pot.</source>
        <translation>{own} mot {others}, med gissade ranges. Synen på {call} värderas inte, eftersom det finns en sidopott.</translation>
    </message>
    <message>
        <source>{own} against {others}, on guessed ranges. The price is in chips: for prize money, see Tournament.</source>
        <translation>{own} mot {others}, med gissade ranges. Priset gäller marker: för prispengar, se Turnering.</translation>
    </message>
    <message>
        <source>{street}: you fold</source>
        <translation>{street}: du lägger dig</translation>
    </message>
    <message>
        <source>{street}: you check</source>
        <translation>{street}: du checkar</translation>
    </message>
    <message>
        <source>{street}: you call {amount}</source>
        <translation>{street}: du synar {amount}</translation>
    </message>
    <message>
        <source>{street}: you bet {amount}</source>
        <translation>{street}: du satsar {amount}</translation>
    </message>
    <message>
        <source>{street}: you raise to {amount}</source>
        <translation>{street}: du höjer till {amount}</translation>
    </message>
    <message>
        <source>{street}: {position} folds</source>
        <translation>{street}: {position} lägger sig</translation>
    </message>
    <message>
        <source>{street}: {position} checks</source>
        <translation>{street}: {position} checkar</translation>
    </message>
    <message>
        <source>{street}: {position} calls {amount}</source>
        <translation>{street}: {position} synar {amount}</translation>
    </message>
    <message>
        <source>{street}: {position} bets {amount}</source>
        <translation>{street}: {position} satsar {amount}</translation>
    </message>
    <message>
        <source>{street}: {position} raises to {amount}</source>
        <translation>{street}: {position} höjer till {amount}</translation>
    </message>
    <message>
        <source>{own} against {others}, as shown.</source>
        <translation>{own} mot {others}, med de visade korten.</translation>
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
        <translation>Tur = resultat − all-in-väntevärde = {net:gain} − ({expected:gain}) = {luck:gain}</translation>
    </message>
    <message>
        <source>An all-in’s expectation = Σ (pot − its share of the rake) × equity − what you put in</source>
        <translation>Väntevärdet av en all-in = Σ (pott − dess del av raken) × equity − det du lade in</translation>
    </message>
    <message>
        <source>Tournament chips are not money, and are worth more at one stage than at another.</source>
        <translation>Turneringsmarker är inte pengar, och är värda olika mycket i olika skeden.</translation>
    </message>
    <message>
        <source>Only the cards dealt after an all-in count as luck here. The cards that you were dealt, and those that you ran into, are luck too, so neither figure measures skill.</source>
        <translation>Bara korten som kom efter en all-in räknas som tur här. Korten du fick, och de du mötte, är också tur, så inget av talen mäter skicklighet.</translation>
    </message>
    <message>
        <source>An all-in is judged if all betting ended with it, before the river, and every hand was shown. Other hands count at their result.</source>
        <translation>En all-in bedöms om allt satsande slutade med den, före river, och alla händer visades. För övriga händer gäller det faktiska resultatet.</translation>
    </message>
    <message>
        <source>A history does not say how short-deck hands rank. They are taken as “{game}”.</source>
        <translation>En handhistorik anger inte hur händerna rankas i short deck. Här räknas de som ”{game}”.</translation>
    </message>
    <message>
        <source>{header:quoted} is from a site that Oddsmith does not know. It reads {sites}.</source>
        <translation>{header:quoted} kommer från en sajt som Oddsmith inte känner till. Programmet läser {sites}.</translation>
    </message>
    <message>
        <source>{file:quoted} is not text in a known encoding.</source>
        <translation>{file:quoted} är inte text i någon känd teckenkodning.</translation>
    </message>
    <message>
        <source>{file:quoted} is too large. A hand history may be at most {most} MB, once unpacked.</source>
        <translation>{file:quoted} är för stor. En handhistorik får vara högst {most} MB uppackad.</translation>
    </message>
    <message>
        <source>That is too much at once. Open at most {files} files and {most} MB, once unpacked.</source>
        <translation>Det är för mycket på en gång. Öppna högst {files} filer och {most} MB uppackat.</translation>
    </message>
    <message>
        <source>{file:quoted} holds no hand history from a known site: {sites}.</source>
        <translation>{file:quoted} innehåller ingen handhistorik från en känd sajt: {sites}.</translation>
    </message>
    <message>
        <source>{file:quoted} is damaged, locked or packed in an unusual way. Unpack it, and open its files.</source>
        <translation>{file:quoted} är skadad, låst eller packad på ett ovanligt sätt. Packa upp den och öppna filerna.</translation>
    </message>
    <message>
        <source>The text holds no hand history from a known site: {sites}. Copy a hand from its first line.</source>
        <translation>Texten innehåller ingen handhistorik från en känd sajt: {sites}. Kopiera handen från första raden.</translation>
    </message>
    <message>
        <source>Pasted hands may be at most 1 MB. Save them as a file, and open that.</source>
        <translation>Inklistrade händer får vara högst 1 MB. Spara dem som en fil och öppna den.</translation>
    </message>
    <message>
        <source>Paste a hand history, or open files, a folder or a zip.</source>
        <translation>Klistra in en handhistorik, eller öppna filer, en mapp eller en zip-fil.</translation>
    </message>
    <message>
        <source>At most {most} hands can be open at once.</source>
        <translation>Högst {most} händer kan vara öppna på en gång.</translation>
    </message>
    <message>
        <source>Hands that repeat another, and count once: {count}.</source>
        <translation>Händer som är dubbletter och bara räknas en gång: {count}.</translation>
    </message>
    <message>
        <source>No hand could be read. The first is on line {row}. {cause}</source>
        <translation>Ingen hand gick att läsa. Den första står på rad {row}. {cause}</translation>
    </message>
    <message>
        <source>The hand could not be read. {cause}</source>
        <translation>Handen gick inte att läsa. {cause}</translation>
    </message>
    <message>
        <source>The stakes {text:quoted} could not be read.</source>
        <translation>Nivån {text:quoted} gick inte att läsa.</translation>
    </message>
    <message>
        <source>A tournament may have at most {most} stacks. This one has {count}.</source>
        <translation>En turnering får ha högst {most} stackar. Den här har {count}.</translation>
    </message>
    <message>
        <source>Type the chips of player {row}.</source>
        <translation>Skriv hur många marker spelare {row} har.</translation>
    </message>
    <message>
        <source>Nobody has any chips. Type a stack above 0.</source>
        <translation>Ingen har några marker. Skriv en stack över 0.</translation>
    </message>
    <message>
        <source>At most {most} can be left to play for. More would come out of the prize that all are sure of.</source>
        <translation>Högst {most} kan lämnas kvar att spela om. Mer än så skulle tas från priset som alla är säkra på.</translation>
    </message>
    <message>
        <source>Type the prize for place {row}.</source>
        <translation>Skriv priset för plats {row}.</translation>
    </message>
    <message>
        <source>Type all the prizes as amounts, or all in per cent.</source>
        <translation>Skriv alla priser som belopp, eller alla i procent.</translation>
    </message>
    <message>
        <source>The prizes add up to {total} %, over 100 %.</source>
        <translation>Priserna blir tillsammans {total} %, alltså över 100 %.</translation>
    </message>
    <message>
        <source>First place: {own}/{chips} = {chance:percent}</source>
        <translation>Förstaplats: {own}/{chips} = {chance:percent}</translation>
    </message>
    <message>
        <source>{rival}/{chips} × {own}/{left}</source>
        <translation>{rival}/{chips} × {own}/{left}</translation>
    </message>
    <message>
        <source>Second place, after each possible winner: {terms} = {chance:percent}</source>
        <translation>Andraplats, efter varje möjlig vinnare: {terms} = {chance:percent}</translation>
    </message>
    <message>
        <source>Each later place goes likewise, by the chips of those who are left.</source>
        <translation>Varje senare plats räknas på samma sätt, med markerna hos dem som är kvar.</translation>
    </message>
    <message>
        <source>Prize equity: {terms} = {value:money}</source>
        <translation>ICM-värde: {terms} = {value:money}</translation>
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
        <translation>Equity som krävs = (fold − förlust) / (vinst − förlust)</translation>
    </message>
    <message>
        <source>In chips: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</source>
        <translation>I marker: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</translation>
    </message>
    <message>
        <source>In prize money: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</source>
        <translation>I prispengar: ({fold} − {lose}) / ({win} − {lose}) = {needed:percent}</translation>
    </message>
    <message>
        <source>Value of calling: {equity} × {win} + {rest} × {lose} − {fold} = {gain:gain}</source>
        <translation>Värdet av att syna: {equity} × {win} + {rest} × {lose} − {fold} = {gain:gain}</translation>
    </message>
    <message>
        <source>The Independent Chip Model looks at chips only. It ignores skill, position and the blinds to come, and its values are long-run averages.</source>
        <translation>Independent Chip Model ser bara till markerna. Modellen bortser från skicklighet, position och kommande mörkar, och värdena är snitt på lång sikt.</translation>
    </message>
    <message>
        <source>Prizes past the number of players count as already paid.</source>
        <translation>Priser utöver antalet spelare räknas som redan utbetalda.</translation>
    </message>
    <message>
        <source>Players without chips share the last places.</source>
        <translation>Spelare utan marker delar på de sista platserna.</translation>
    </message>
    <message>
        <source>Each amount is rounded, so the prize equities add up to {shown:money} rather than {whole:money}.</source>
        <translation>Varje belopp är avrundat, så ICM-värdena blir tillsammans {shown:money} i stället för {whole:money}.</translation>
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
        <translation>Rangen är {count} tecken lång. En Omaha-range kan ha högst {most}.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} of a hand’s {size} cards. Add the rest, or a * for each unknown one.</source>
        <translation>{text:quoted} är {count} av handens {size} kort. Lägg till resten, eller en * för varje okänt.</translation>
    </message>
    <message>
        <source>{text:quoted} could be one hand or two. Remove the space, or put a comma there.</source>
        <translation>{text:quoted} kan vara en hand eller två. Ta bort mellanslaget, eller sätt ett kommatecken där.</translation>
    </message>
    <message>
        <source>An Omaha range can have at most {most} percentages. Join some, as in 5%-10%.</source>
        <translation>En range i Omaha kan ha högst {most} procenttal. Slå ihop några, som i 5%-10%.</translation>
    </message>
    <message>
        <source>Brackets can be at most {most} deep. Remove some.</source>
        <translation>Parenteser får ha högst {most} nivåer. Ta bort några.</translation>
    </message>
    <message>
        <source>{text:quoted} is unfinished. Add what should follow, or close the bracket.</source>
        <translation>{text:quoted} är inte färdigskrivet. Lägg till fortsättningen, eller avsluta parentesen.</translation>
    </message>
    <message>
        <source>{text:quoted} cannot stand here. Put a comma (or), a colon (and) or a ! (not) between two ranges, and use brackets in pairs.</source>
        <translation>{text:quoted} kan inte stå här. Sätt kommatecken (eller), kolon (och) eller ! (inte) mellan två ranges, och använd parenteser parvis.</translation>
    </message>
    <message>
        <source>{text:quoted} means different things in different programs. Use $ds, $ss or $np, or a pattern.</source>
        <translation>{text:quoted} betyder olika saker i olika program. Använd $ds, $ss eller $np, eller ett mönster.</translation>
    </message>
    <message>
        <source>{text:quoted} is not an Omaha hand or range. Type one like AsAhKsKh, AAxx, JT98ds, TT+ or 10%.</source>
        <translation>{text:quoted} är ingen hand eller range i Omaha. Skriv till exempel AsAhKsKh, AAxx, JT98ds, TT+ eller 10%.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards, but a hand has {size} in this game. Remove some, or change game.</source>
        <translation>{text:quoted} är {count} kort, men en hand har {size} i den här spelformen. Ta bort de överflödiga eller byt spelform.</translation>
    </message>
    <message>
        <source>This range comes to more than {most} patterns, with its spans and lists written out. Shorten it.</source>
        <translation>Rangen blir fler än {most} mönster när dess intervall och listor skrivs ut. Korta ned den.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a span. Give two ends whose ranks move together, as in KK-TT, AKQJ-T987 or AA9-AA5.</source>
        <translation>{text:quoted} är inget intervall. Ange två ändar vars valörer följs åt, som KK-TT, AKQJ-T987 eller AA9-AA5.</translation>
    </message>
    <message>
        <source>any cards</source>
        <translation>vilka kort som helst</translation>
    </message>
    <message>
        <source>two cards in each of two suits</source>
        <translation>två kort i var och en av två färger</translation>
    </message>
    <message>
        <source>two cards in one suit and one in each of two others</source>
        <translation>två kort i en färg och ett i var och en av två andra</translation>
    </message>
    <message>
        <source>all four suits</source>
        <translation>alla fyra färgerna</translation>
    </message>
    <message>
        <source>two cards of one suit</source>
        <translation>två kort i samma färg</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>ett par</translation>
    </message>
    <message>
        <source>three of one rank</source>
        <translation>tre kort av samma valör</translation>
    </message>
    <message>
        <source>two different pairs</source>
        <translation>två olika par</translation>
    </message>
    <message>
        <source>a pair and two other ranks</source>
        <translation>ett par och två andra valörer</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} eller {other}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} och {other}</translation>
    </message>
    <message>
        <source>{one}, but not {other}</source>
        <translation>{one}, men inte {other}</translation>
    </message>
    <message>
        <source>In {text:quoted} the s is a spade. For any one suit, write it like AxKx or JT98ds.</source>
        <translation>I {text:quoted} betyder s spader. För samma färg, vilken som helst, skriv som AxKx eller JT98ds.</translation>
    </message>
    <message>
        <source>Omaha ranges have no weights, so {text:quoted} asks for two more cards.</source>
        <translation>En Omaha-range har inga vikter, så {text:quoted} kräver två kort till.</translation>
    </message>
    <message>
        <source>{text:quoted} is read as hands with {cards}.</source>
        <translation>{text:quoted} läses som händer med {cards}.</translation>
    </message>
    <message>
        <source>a place from {start} to {end} down the order</source>
        <translation>en plats från {start} till {end} ned i rangordningen</translation>
    </message>
    <message>
        <source>a place in the best {end}</source>
        <translation>en plats bland de bästa {end}</translation>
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
        <translation>{count} till</translation>
    </message>
    <message>
        <source>{cards}</source>
        <translation>{cards}</translation>
    </message>
    <message>
        <source>a {suit} of rank {rank}</source>
        <translation>en {suit} av valören {rank}</translation>
    </message>
    <message>
        <source>a card of rank {rank}</source>
        <translation>ett kort av valören {rank}</translation>
    </message>
    <message>
        <source>any {suit}</source>
        <translation>valfri {suit}</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>ett kort</translation>
    </message>
    <message>
        <source>{card} in suit {suit}</source>
        <translation>{card} i färgen {suit}</translation>
    </message>
    <message>
        <source>This mixes a count of outs with cards. Leave out {text:quoted}, or choose one of the two ways.</source>
        <translation>Här blandas ett antal outs med kort. Utelämna {text:quoted}, eller välj ett av de två sätten.</translation>
    </message>
    <message>
        <source>Type how many outs you have.</source>
        <translation>Skriv hur många outs du har.</translation>
    </message>
    <message>
        <source>There cannot be {outs} outs among {unseen} unseen cards. Type fewer.</source>
        <translation>Det kan inte finnas {outs} outs bland {unseen} osedda kort. Skriv färre.</translation>
    </message>
    <message>
        <source>{cards:cards} is {count} cards, and a hand has two. Remove some.</source>
        <translation>{cards:cards} är {count} kort, och en hand har två. Ta bort de överflödiga.</translation>
    </message>
    <message>
        <source>On the river there are no outs. Use Send to Equity, which weighs a call on any street.</source>
        <translation>På river finns inga outs. Välj Skicka till Equity, som bedömer en syn på alla gator.</translation>
    </message>
    <message>
        <source>Pick or type your two cards.</source>
        <translation>Välj eller skriv dina två kort.</translation>
    </message>
    <message>
        <source>Pick or type a board of three or four cards. For a call before the flop, use Send to Equity.</source>
        <translation>Välj eller skriv ett bord med tre eller fyra kort. Gäller det en syn före floppen väljer du Skicka till Equity.</translation>
    </message>
    <message>
        <source>Pick or type a board of three or four cards.</source>
        <translation>Välj eller skriv ett bord med tre eller fyra kort.</translation>
    </message>
    <message>
        <source>A board of {count} cards is not {street:quoted}. Leave the street out.</source>
        <translation>Ett bord med {count} kort är inte {street:quoted}. Utelämna gatan.</translation>
    </message>
    <message>
        <source>{card:card} is already seen, so it cannot be an out. Remove it here.</source>
        <translation>{card:card} har redan setts och kan inte vara en out. Ta bort det här.</translation>
    </message>
    <message>
        <source>{card:card} is both added and struck out. Remove one of them.</source>
        <translation>{card:card} är både tillagt och struket. Ta bort det ena.</translation>
    </message>
    <message>
        <source>A pot of {pot:quoted} leaves nothing to play for. Type the pot with the bet that you face in it.</source>
        <translation>Med en pott på {pot:quoted} finns inget att spela om. Skriv potten inklusive satsningen du möter.</translation>
    </message>
    <message>
        <source>With {seen} other cards seen, too few are left to deal. The most is {most}.</source>
        <translation>Med {seen} andra sedda kort finns för få kvar att dela ut. Gränsen är {most}.</translation>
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
        <translation>Equity = Σ P(nästa kort) × din equity efter det kortet = {equity:percent}</translation>
    </message>
    <message>
        <source>The same sum over only the turn cards that leave you 50 % or more = {chance:percent}</source>
        <translation>Samma summa över bara de turnkort som ger dig minst 50 % = {chance:percent}</translation>
    </message>
    <message>
        <source>Break-even: {call} / ({pot} + {call}) = {share:percent}</source>
        <translation>Break-even: {call} / ({pot} + {call}) = {share:percent}</translation>
    </message>
    <message>
        <source>Facing {bet} on every turn: Σ P(turn card) × max(0, equity after it × {pot} − {bet}) − {call} = {value:gain}</source>
        <translation>Mot {bet} på varje turn: Σ P(turnkort) × max(0; equity efter det × {pot} − {bet}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>All unseen cards are equally likely. Nothing is read from how the opponent plays.</source>
        <translation>Alla osedda kort är lika sannolika. Inga slutsatser dras av hur motståndaren spelar.</translation>
    </message>
    <message>
        <source>The opponent’s hands count by their weights, and a card that they often hold comes less often.</source>
        <translation>Motståndarens händer räknas efter sina vikter, och ett kort som motståndaren ofta har kommer mer sällan.</translation>
    </message>
    <message>
        <source>There is no rake, and nobody else is in the pot.</source>
        <translation>Ingen rake dras, och ingen annan är med i potten.</translation>
    </message>
    <message>
        <source>{draw}: {cards:cards}</source>
        <translation>{draw}: {cards:cards}</translation>
    </message>
    <message>
        <source>In more than one draw, and counted once: {cards:cards}</source>
        <translation>Ingår i flera drag och räknas en gång: {cards:cards}</translation>
    </message>
    <message>
        <source>Added: {cards:cards}</source>
        <translation>Tillagda: {cards:cards}</translation>
    </message>
    <message>
        <source>Struck out: {cards:cards}</source>
        <translation>Strukna: {cards:cards}</translation>
    </message>
    <message>
        <source>Outs: {sum}</source>
        <translation>Outs: {sum}</translation>
    </message>
    <message>
        <source>Next card: {outs}/{unseen} = {chance:percent}</source>
        <translation>Nästa kort: {outs}/{unseen} = {chance:percent}</translation>
    </message>
    <message>
        <source>By the river: 1 − ({blanks}/{unseen}) × ({fewer}/{then}) = {chance:fraction} = {chance:percent}</source>
        <translation>Senast på river: 1 − ({blanks}/{unseen}) × ({fewer}/{then}) = {chance:fraction} = {chance:percent}</translation>
    </message>
    <message>
        <source>Rule of 2: {outs} × 2 % = {rule:percent0}</source>
        <translation>2-regeln: {outs} × 2 % = {rule:percent0}</translation>
    </message>
    <message>
        <source>Rule of 2 and 4: {outs} × 2 % = {one:percent0} for one card, {outs} × 4 % = {two:percent0} for two</source>
        <translation>2- och 4-regeln: {outs} × 2 % = {one:percent0} för ett kort, {outs} × 4 % = {two:percent0} för två</translation>
    </message>
    <message>
        <source>Doubling counts twice the deals where both cards hit: ({outs}/{unseen}) × ({fewer}/{then}) = {both:percent}</source>
        <translation>Dubblingen dubbelräknar de givar där båda korten träffar: ({outs}/{unseen}) × ({fewer}/{then}) = {both:percent}</translation>
    </message>
    <message>
        <source>Value of calling: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Värdet av att syna: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Paying for one card: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Om du betalar för ett kort: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Seeing both cards: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Om du får se båda korten: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>To win later: {call} ÷ ({chance}) − ({pot} + {call}) = {implied:money}</source>
        <translation>Att vinna senare: {call} / ({chance}) − ({pot} + {call}) = {implied:money}</translation>
    </message>
    <message>
        <source>Copy one whole hand from your poker site’s history, and paste that.</source>
        <translation>Kopiera en enda hel hand från pokersajtens handhistorik och klistra in den.</translation>
    </message>
    <message>
        <source>Push or fold is for Hold’em, and this hand is of another game.</source>
        <translation>Push eller fold gäller Hold’em, och den här handen är från en annan spelform.</translation>
    </message>
    <message>
        <source>This hand has {count} players, and the most is {most}.</source>
        <translation>Handen har {count} spelare, och det får vara högst {most}.</translation>
    </message>
    <message>
        <source>A table seats at most {most} players. Put the rest under other tables.</source>
        <translation>Ett bord har plats för högst {most} spelare. Skriv resten under Andra bord.</translation>
    </message>
    <message>
        <source>The small blind is greater than the big blind of {big}. Type both blinds.</source>
        <translation>Lilla mörken är större än stora mörken på {big}. Skriv båda mörkarna.</translation>
    </message>
    <message>
        <source>Some stacks are in big blinds and some in chips, so type the big blind.</source>
        <translation>Vissa stackar anges i stora mörkar och andra i marker, så skriv stora mörken.</translation>
    </message>
    <message>
        <source>Other tables count only when there are prizes. Type the prizes, or remove these stacks.</source>
        <translation>Andra bord räknas bara när det finns priser. Skriv priserna eller ta bort de här stackarna.</translation>
    </message>
    <message>
        <source>Every place that is left pays the same, so nothing is at stake. Change the prizes.</source>
        <translation>Alla platser som återstår ger lika mycket, så inget står på spel. Ändra priserna.</translation>
    </message>
    <message>
        <source>The blinds and antes put more than three players all-in. Check them against the stacks.</source>
        <translation>Fler än tre spelare blir all-in redan när mörkar och ante läggs. Jämför stackarna med dem.</translation>
    </message>
    <message>
        <source>This stack is over a billion times the smallest stack or the big blind. Check it.</source>
        <translation>Den här stacken är över en miljard gånger den minsta stacken eller stora mörken. Kontrollera den.</translation>
    </message>
    <message>
        <source>Type an amount above 0.</source>
        <translation>Skriv ett belopp över 0.</translation>
    </message>
    <message>
        <source>This bounty has no player. Remove it.</source>
        <translation>Denna bounty hör inte till någon spelare. Ta bort den.</translation>
    </message>
    <message>
        <source>A bounty is money, so it needs the prizes in money too. Type them, or remove the bounties.</source>
        <translation>En bounty är pengar, så även priserna måste anges i pengar. Skriv dem eller ta bort alla bounties.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a spot at this table. Name those all-in and then the player, as in 1&gt;2.</source>
        <translation>{text:quoted} är inget läge vid det här bordet. Ange dem som är all-in och sedan spelaren, som i 1&gt;2.</translation>
    </message>
    <message>
        <source>Type a range after the spot, as in 1&gt;2 TT+,AK.</source>
        <translation>Skriv en range efter läget, som i 1&gt;2 TT+,AK.</translation>
    </message>
    <message>
        <source>With these stacks, nobody has a choice in this spot. Unlock it.</source>
        <translation>Med de här stackarna har ingen något val i det här läget. Lås upp det.</translation>
    </message>
    <message>
        <source>There are more locks than this table has spots.</source>
        <translation>Det finns fler lås än lägen vid det här bordet.</translation>
    </message>
    <message>
        <source>The spot {spot} is locked twice. Keep one range.</source>
        <translation>Läget {spot} är låst två gånger. Behåll en range.</translation>
    </message>
    <message>
        <source>Type one hand, such as A5s, 99 or KhQd.</source>
        <translation>Skriv en enda hand, till exempel A5s, 99 eller KhQd.</translation>
    </message>
    <message>
        <source>Suited or not? Type {suited} or {offsuit}.</source>
        <translation>I samma färg eller inte? Skriv {suited} eller {offsuit}.</translation>
    </message>
    <message>
        <source>{hand}, counted from before the blinds: all-in {going_in:gain}, fold {folding:gain}, so all-in − fold ≈ {gain:gain}</source>
        <translation>{hand}, räknat innan mörkarna läggs: all-in {going_in:gain}, fold {folding:gain}, alltså all-in − fold ≈ {gain:gain}</translation>
    </message>
    <message>
        <source>One big blind is worth about {worth:number2} in prizes, on average.</source>
        <translation>En stor mörk är i snitt värd ungefär {worth:number2} i priser.</translation>
    </message>
    <message>
        <source>After {rounds} rounds of regret matching, no player gains over {most:number5} big blinds a hand by changing their unlocked ranges.</source>
        <translation>Efter {rounds} varv av regret matching tjänar ingen spelare över {most:number5} stora mörkar per hand på att ändra sina olåsta ranges.</translation>
    </message>
    <message>
        <source>Everyone goes all-in or folds. Limps, small raises and later hands are left out.</source>
        <translation>Alla går all-in eller lägger sig. Limpar, små höjningar och senare händer ingår inte.</translation>
    </message>
    <message>
        <source>The cards of those who fold are ignored. A hand’s share of a three-way pot comes from a simulated table, and may be off by about {error:number1} percentage points.</source>
        <translation>Modellen bortser från korten hos dem som lägger sig. En hands andel av en trevägspott kommer från en simulerad tabell och kan avvika med ungefär {error:number1} procentenheter.</translation>
    </message>
    <message>
        <source>At most three players go all-in, and those behind them fold.</source>
        <translation>Högst tre spelare går all-in, och de som sitter efter lägger sig.</translation>
    </message>
    <message>
        <source>Chips are turned into prize money by ICM, which assumes that all players are equally skilled.</source>
        <translation>Marker räknas om till prispengar med ICM, som antar att alla spelare är lika skickliga.</translation>
    </message>
    <message>
        <source>Other equilibria may exist, and another player’s mistake can cost you too.</source>
        <translation>Det kan finnas andra jämvikter, och en annan spelares misstag kan kosta även dig.</translation>
    </message>
    <message>
        <source>The bounties that are left after this hand are shared by chips. They do not grow.</source>
        <translation>De bounties som finns kvar efter handen fördelas efter marker. De växer inte.</translation>
    </message>
    <message>
        <source>Each player at another table is taken to carry this table’s median bounty, {bounty:money}.</source>
        <translation>Varje spelare vid ett annat bord antas ha det här bordets medianbounty, {bounty:money}.</translation>
    </message>
    <message>
        <source>Where a locked range holds only some suits of a hand, all its suits share that weight.</source>
        <translation>Om en låst range bara har vissa färger av en hand delar alla handens färger på den vikten.</translation>
    </message>
    <message>
        <source>{pairs} paired + {suited} suited + {offsuit} offsuit = {combos} combos</source>
        <translation>Kombos: {pairs} par + {suited} suited + {offsuit} offsuit = {combos}</translation>
    </message>
    <message>
        <source>A combo is two particular cards. It counts by its weight, and not at all if one of them is seen.</source>
        <translation>En kombo är två bestämda kort. Den räknas efter sin vikt, och inte alls om något av korten har setts.</translation>
    </message>
    <message>
        <source>{fitting} hands that fit − {blocked} that hold a seen card = {combos} combos</source>
        <translation>Kombos: {fitting} som passar − {blocked} med ett känt kort = {combos}</translation>
    </message>
    <message>
        <source>A combo is {size} particular cards. A pattern with fewer cards means at least those.</source>
        <translation>En kombo är {size} bestämda kort. Ett mönster med färre kort betyder minst de korten.</translation>
    </message>
    <message>
        <source>Type a range, as in TT+,AQs+, or paint one on the grid.</source>
        <translation>Skriv en range, som TT+,AQs+, eller måla en i rutnätet.</translation>
    </message>
    <message>
        <source>Type a range, as in AAxx or JT98ds.</source>
        <translation>Skriv en range, till exempel AAxx eller JT98ds.</translation>
    </message>
    <message>
        <source>{text:quoted} is not in the short deck, which runs from {lowest} to A. Remove it, or change game.</source>
        <translation>{text:quoted} finns inte i short deck, som går från {lowest} till A. Ta bort det eller byt spelform.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a hand or a range. Type one like AsKh, AKs, 77+, A5s-A2s, 10% or random.</source>
        <translation>{text:quoted} är varken en hand eller en range. Skriv till exempel AsKh, AKs, 77+, A5s-A2s, 10% eller random.</translation>
    </message>
    <message>
        <source>{text:quoted} is more than all hands. Type a share up to 100%.</source>
        <translation>{text:quoted} är mer än alla händer. Skriv en andel upp till 100%.</translation>
    </message>
    <message>
        <source>{text:quoted} works in Hold’em only. In this game, name the hands, as in TT+,AQs+.</source>
        <translation>{text:quoted} fungerar bara i Hold’em. I den här spelformen anger du händerna, som i TT+,AQs+.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a run. Its ends must be of one kind and share their top card or their gap, as in 99-22, A5s-A2s or J9s-75s.</source>
        <translation>{text:quoted} är ingen följd. Ändarna måste vara av samma slag och ha samma högsta kort eller samma lucka, som i 99-22, A5s-A2s eller J9s-75s.</translation>
    </message>
    <message>
        <source>{text:quoted} is a pair, which cannot be suited. Type it like 99.</source>
        <translation>{text:quoted} är ett par och kan inte vara i samma färg. Skriv det som 99.</translation>
    </message>
    <message>
        <source>{text:quoted} has a weight over 100%. Type one from 0% to 100%.</source>
        <translation>{text:quoted} har en vikt över 100%. Skriv en från 0% till 100%.</translation>
    </message>
    <message>
        <source>This is for two-card hands. Choose Hold’em or short deck.</source>
        <translation>Det här gäller händer med två kort. Välj Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>{entry} is read as {share:percent}, since other weights here are over 1.</source>
        <translation>{entry} läses som {share:percent}, eftersom andra vikter här är över 1.</translation>
    </message>
    <message>
        <source>{entry} is read as {hands}.</source>
        <translation>{entry} läses som {hands}.</translation>
    </message>
    <message>
        <source>Type a hand or a range, as in AsKh or TT+,AQs+.</source>
        <translation>Skriv en hand eller en range, som AsKh eller TT+,AQs+.</translation>
    </message>
    <message>
        <source>This text holds several ranges in braces. Paste one at a time.</source>
        <translation>Texten innehåller flera ranges inom klamrar. Klistra in en i taget.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a hand with a weight. Type one like AQs:0.5.</source>
        <translation>{text:quoted} är ingen hand med vikt. Skriv till exempel AQs:0.5.</translation>
    </message>
    <message>
        <source>{card:card} is one card. Add the hand’s second card.</source>
        <translation>{card:card} är bara ett kort. Lägg till handens andra kort.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards, and a hand in this game has 2. Write several hands like AsKh,QdQc.</source>
        <translation>{text:quoted} är {count} kort, och en hand har 2 i den här spelformen. Skriv flera händer som AsKh,QdQc.</translation>
    </message>
    <message>
        <source>In {text:quoted} the comma could be a decimal mark or could start another hand. Use a point for decimals, or put a space after the comma.</source>
        <translation>I {text:quoted} kan kommat vara ett decimaltecken eller inleda en ny hand. Använd punkt för decimaler, eller sätt ett mellanslag efter kommat.</translation>
    </message>
    <message>
        <source>In {text:quoted} the ! needs hands on both sides, as in TT+!AA.</source>
        <translation>I {text:quoted} behöver ! händer på båda sidor, som i TT+!AA.</translation>
    </message>
    <message>
        <source>{text:quoted} cannot have a weight of its own here. Remove the weight, or write the hand apart.</source>
        <translation>{text:quoted} kan inte ha en egen vikt här. Ta bort vikten, eller skriv handen för sig.</translation>
    </message>
    <message>
        <source>{text:quoted} lacks its other half. Write it like [50]JTs,KJo[/50].</source>
        <translation>{text:quoted} saknar sin andra halva. Skriv som i [50]JTs,KJo[/50].</translation>
    </message>
    <message>
        <source>There can be at most 10 players: you and {most} opponents, not {count}.</source>
        <translation>Det får vara högst 10 spelare: du och {most} motståndare, inte {count}.</translation>
    </message>
    <message>
        <source>At most {most} Omaha players can have a range. Give the others cards, or “random”.</source>
        <translation>Högst {most} spelare kan ha en range i Omaha. Ge de andra kort, eller ”random”.</translation>
    </message>
    <message>
        <source>{text:quoted} is {count} cards. A board has at most five.</source>
        <translation>{text:quoted} är {count} kort. Ett bord har högst fem.</translation>
    </message>
    <message>
        <source>{text:quoted} looks like Omaha. Choose that game, or type a hand of two cards.</source>
        <translation>{text:quoted} ser ut som Omaha. Välj den spelformen eller skriv en hand med två kort.</translation>
    </message>
    <message>
        <source>{text:quoted} is one card, and a hand has two. Add the other.</source>
        <translation>{text:quoted} är ett kort, och en hand har två. Lägg till det andra.</translation>
    </message>
    <message>
        <source>Pick or type your {size} cards, or type a range such as AAxx.</source>
        <translation>Välj eller skriv dina {size} kort, eller skriv en range som AAxx.</translation>
    </message>
    <message>
        <source>Pick or type the cards of opponent {seat}, or type a range such as AAxx or “random”.</source>
        <translation>Välj eller skriv korten för motståndare {seat}, eller skriv en range som AAxx eller ”random”.</translation>
    </message>
    <message>
        <source>Pick or type your hand, or type a range.</source>
        <translation>Välj eller skriv din hand, eller skriv en range.</translation>
    </message>
    <message>
        <source>Pick or type a hand for opponent {seat}, or type a range such as “random”.</source>
        <translation>Välj eller skriv en hand för motståndare {seat}, eller skriv en range som ”random”.</translation>
    </message>
    <message>
        <source>The hands, a full board and the dead cards take {needed} cards, but the deck has {deck}. Remove a player or some dead cards.</source>
        <translation>Händerna, ett fullt bord och de döda korten kräver {needed} kort, men leken har {deck}. Ta bort en spelare eller några döda kort.</translation>
    </message>
    <message>
        <source>No deal is possible: this range and those before it need more of some cards than there are. Widen a range, or remove a player.</source>
        <translation>Ingen giv är möjlig: den här rangen och de föregående kräver fler av vissa kort än det finns. Bredda en range eller ta bort en spelare.</translation>
    </message>
    <message>
        <source>No deal can be found: this range and those before it need the same cards. Widen a range, or remove a player.</source>
        <translation>Det går inte att hitta någon giv: den här rangen och de före den behöver samma kort. Bredda en range eller ta bort en spelare.</translation>
    </message>
    <message>
        <source>Every hand in this range needs a card that is already out ({cards:cards}). Widen the range.</source>
        <translation>Varje hand i rangen kräver ett kort som redan är ute ({cards:cards}). Bredda rangen.</translation>
    </message>
    <message>
        <source>This range holds no hands. Add some.</source>
        <translation>Rangen innehåller inga händer. Lägg till några.</translation>
    </message>
    <message>
        <source>The value of a bet is found against one opponent, in Hold’em or short deck.</source>
        <translation>Värdet av en satsning räknas mot en enda motståndare, i Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>Do you mean {meant:percent0}? Type how often the opponent folds in per cent.</source>
        <translation>Menar du {meant:percent0}? Skriv i procent hur ofta motståndaren lägger sig.</translation>
    </message>
    <message>
        <source>Names such as top-pair need a flop. Type a percentage, or the hands that fold.</source>
        <translation>Namn som top-pair kräver en flopp. Skriv ett procenttal, eller händerna som lägger sig.</translation>
    </message>
    <message>
        <source>Folds that a pure bluff needs: {bet} / ({pot} + {bet}) = {share:percent}</source>
        <translation>Så ofta måste en ren bluff lyckas: {bet} / ({pot} + {bet}) = {share:percent}</translation>
    </message>
    <message>
        <source>Folds: {entries} fits no hand of the opponent’s.</source>
        <translation>Lägger sig: {entries} passar inte på någon av motståndarens händer.</translation>
    </message>
    <message>
        <source>Betting: {folds} × {pot} + (1 − {folds}) × ({equity} × ({pot} + 2 × {bet}) − {bet}) = {value:money}</source>
        <translation>Satsa: {folds} × {pot} + (1 − {folds}) × ({equity} × ({pot} + 2 × {bet}) − {bet}) = {value:money}</translation>
    </message>
    <message>
        <source>Checking it down: {equity} × {pot} = {value:money}</source>
        <translation>Checka till showdown: {equity} × {pot} = {value:money}</translation>
    </message>
    <message>
        <source>The opponent calls or folds, and never raises. After a check, nobody bets.</source>
        <translation>Motståndaren synar eller lägger sig, och höjer aldrig. Efter en check satsar ingen.</translation>
    </message>
    <message>
        <source>The hands that fold are those with the least equity against the bettor’s range.</source>
        <translation>De händer som lägger sig är de med minst equity mot rangen hos den som satsar.</translation>
    </message>
    <message>
        <source>The hands that fold are those with the least equity against any two cards.</source>
        <translation>De händer som lägger sig är de med minst equity mot två slumpmässiga kort.</translation>
    </message>
    <message>
        <source>A raise of {risk:quoted} does not fit this pot and call. Type what the bettor just added.</source>
        <translation>En höjning på {risk:quoted} stämmer inte med potten och synen. Skriv vad den som höjde just lade till.</translation>
    </message>
    <message>
        <source>Equity needed: {call} / ({pot} + {call}) = {share:percent}</source>
        <translation>Equity som krävs: {call} / ({pot} + {call}) = {share:percent}</translation>
    </message>
    <message>
        <source>Folding on turn cards under 50 %: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Om man lägger sig på turnkort under 50 %: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Minimum defence: 1 − {risk} / {pot} = {share:percent}. Fold more, and any bluff gains.</source>
        <translation>Minsta försvar: 1 − {risk} / {pot} = {share:percent}. Lägger man sig oftare lönar sig varje bluff.</translation>
    </message>
    <message>
        <source>Later bets are not counted.</source>
        <translation>Senare satsningar räknas inte.</translation>
    </message>
    <message>
        <source>Every opponent stays in, and all that they put in is already in the pot.</source>
        <translation>Alla motståndare är kvar, och allt de lägger in finns redan i potten.</translation>
    </message>
    <message>
        <source>Top kicker</source>
        <translation>Bästa kicker</translation>
    </message>
    <message>
        <source>Good kicker</source>
        <translation>Bra kicker</translation>
    </message>
    <message>
        <source>Weak kicker</source>
        <translation>Svag kicker</translation>
    </message>
    <message>
        <source>Pocket pair</source>
        <translation>Pocketpar</translation>
    </message>
    <message>
        <source>Pocket pair under the top card</source>
        <translation>Pocketpar under toppkortet</translation>
    </message>
    <message>
        <source>Middle pair</source>
        <translation>Mellanpar</translation>
    </message>
    <message>
        <source>Bottom pair</source>
        <translation>Bottenpar</translation>
    </message>
    <message>
        <source>Ace high</source>
        <translation>Ess högt</translation>
    </message>
    <message>
        <source>Two overcards</source>
        <translation>Två överkort</translation>
    </message>
    <message>
        <source>Nut flush</source>
        <translation>Nötfärg</translation>
    </message>
    <message>
        <source>Nut flush draw</source>
        <translation>Nötfärgdrag</translation>
    </message>
    <message>
        <source>Flush and straight draw</source>
        <translation>Färg- och stegdrag</translation>
    </message>
    <message>
        <source>Backdoor flush draw</source>
        <translation>Bakdörrsfärgdrag</translation>
    </message>
    <message>
        <source>Backdoor straight draw</source>
        <translation>Bakdörrsstegdrag</translation>
    </message>
    <message>
        <source>{flops} flops fall into {count} classes that differ only in the names of the suits.</source>
        <translation>{flops} floppar bildar {count} klasser, där flopparna i en klass bara skiljer sig åt i färgernas namn.</translation>
    </message>
    <message>
        <source>Equity = Σ P(flop) × equity on it = {equity:percent}</source>
        <translation>Equity = Σ P(flopp) × equity på den = {equity:percent}</translation>
    </message>
    <message>
        <source>Every turn and river is counted, and both players keep all their hands to the end.</source>
        <translation>Varje turn och river räknas, och båda spelarna behåller alla sina händer till slutet.</translation>
    </message>
    <message>
        <source>This goes through every flop. Leave the board out.</source>
        <translation>Här räknas alla floppar. Utelämna bordet.</translation>
    </message>
    <message>
        <source>The grid holds two-card hands. Choose Hold’em or short deck.</source>
        <translation>Rutnätet visar händer med två kort. Välj Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Trips</translation>
    </message>
    <message>
        <source>Overpair</source>
        <translation>Överpar</translation>
    </message>
    <message>
        <source>Top pair</source>
        <translation>Toppar</translation>
    </message>
    <message>
        <source>Second pair</source>
        <translation>Andrapar</translation>
    </message>
    <message>
        <source>Weaker pair</source>
        <translation>Lägre par</translation>
    </message>
    <message>
        <source>The board’s hand</source>
        <translation>Bordets hand</translation>
    </message>
    <message>
        <source>Only a draw</source>
        <translation>Bara drag</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ingenting</translation>
    </message>
    <message>
        <source>Flush draw</source>
        <translation>Färgdrag</translation>
    </message>
    <message>
        <source>Open-ended</source>
        <translation>Öppet stegdrag</translation>
    </message>
    <message>
        <source>Gutshot</source>
        <translation>Hålstege</translation>
    </message>
    <message>
        <source>Missed flush draw</source>
        <translation>Missat färgdrag</translation>
    </message>
    <message>
        <source>Missed straight draw</source>
        <translation>Missat stegdrag</translation>
    </message>
    <message>
        <source>The river has no draws. For those that missed, type missed-draw.</source>
        <translation>På river finns inga drag. Skriv missed-draw för dem som missade.</translation>
    </message>
    <message>
        <source>There is a step for player {number}, but there are only {count} players. Remove it.</source>
        <translation>Det finns ett steg för spelare {number}, men bara {count} spelare. Ta bort det.</translation>
    </message>
    <message>
        <source>Nobody sees another player’s cards, so equity cannot be judged against {cards:cards}. In their place, type the range that the player is put on.</source>
        <translation>Ingen ser en annan spelares kort, så equity kan inte bedömas mot {cards:cards}. Skriv i stället den range som spelaren antas ha.</translation>
    </message>
    <message>
        <source>{street}, {player}: the hand is known, so the step changes nothing.</source>
        <translation>{street}, {player}: handen är känd, så steget ändrar ingenting.</translation>
    </message>
    <message>
        <source>{street}, {player}: {entries} changes nothing here.</source>
        <translation>{street}, {player}: {entries} ändrar ingenting här.</translation>
    </message>
    <message>
        <source>{street}, {player}: equities are simulated, so close cases may go either way.</source>
        <translation>{street}, {player}: equityn är simulerad, så gränsfall kan hamna på fel sida.</translation>
    </message>
    <message>
        <source>The step on the flop waits until the flop is dealt.</source>
        <translation>Steget på floppen väntar tills floppen har lagts.</translation>
    </message>
    <message>
        <source>The step on the turn waits until the turn is dealt.</source>
        <translation>Steget på turn väntar tills turnkortet har lagts.</translation>
    </message>
    <message>
        <source>The step on the river waits until the river is dealt.</source>
        <translation>Steget på river väntar tills riverkortet har lagts.</translation>
    </message>
    <message>
        <source>This step leaves no hand that can be dealt. Keep more, here or on an earlier street.</source>
        <translation>Efter det här steget finns ingen hand kvar som kan delas ut. Behåll fler, här eller på en tidigare gata.</translation>
    </message>
    <message>
        <source>{street}, {player}: {step} keeps {after:number2} of {before:number2} combos</source>
        <translation>{street}, {player}: {step} behåller {after:number2} av {before:number2} kombos</translation>
    </message>
    <message>
        <source>The board is complete. Take a card off it to see what could come.</source>
        <translation>Bordet är komplett. Ta bort ett kort för att se vad som kan komma.</translation>
    </message>
    <message>
        <source>This is about both a call and a bet. Clear one of them.</source>
        <translation>Frågan gäller både en syn och en satsning. Töm en av dem.</translation>
    </message>
    <message>
        <source>To weigh a bet, type both the pot before it and the bet.</source>
        <translation>Skriv både satsningen och potten före den, så ser du om det lönar sig att satsa.</translation>
    </message>
    <message>
        <source>To weigh a call, type both the pot and the amount to call.</source>
        <translation>Skriv både potten och beloppet att syna, så ser du om en syn lönar sig.</translation>
    </message>
    <message>
        <source>To weigh a call or a bet, type both the pot and the amount.</source>
        <translation>Skriv både potten och beloppet, så ser du om en syn eller en satsning lönar sig.</translation>
    </message>
    <message>
        <source>Deal a whole flop, or leave the board empty for the average over all flops.</source>
        <translation>Lägg en hel flopp, eller lämna bordet tomt för snittet över alla floppar.</translation>
    </message>
    <message>
        <source>Too few cards are left for a hand and a flop. Remove some.</source>
        <translation>För få kort återstår till en hand och en flopp. Ta bort några.</translation>
    </message>
    <message>
        <source>The chips are already in, so there is nothing to decide. Clear the chips or the price.</source>
        <translation>Markerna är redan inne, så det finns inget att besluta. Töm markerna eller priset.</translation>
    </message>
    <message>
        <source>There are {count} amounts of chips for {most} players. Give one for each.</source>
        <translation>Det finns {count} markerbelopp för {most} spelare. Ange ett för varje.</translation>
    </message>
    <message>
        <source>Type the chips that each player put in.</source>
        <translation>Skriv hur många marker varje spelare har satsat.</translation>
    </message>
    <message>
        <source>These chips make a side pot, which needs every hand to be known. Give each player’s cards.</source>
        <translation>De här markerna ger en sidopott, och då måste alla händer vara kända. Ange varje spelares kort.</translation>
    </message>
    <message>
        <source>The opponent’s step on this street comes before the bet: keep in it the hands that fold.</source>
        <translation>Motståndarens steg på den här gatan kommer före satsningen: låt händerna som lägger sig vara kvar i steget.</translation>
    </message>
    <message>
        <source>The best hands are equal, so they share. Only five cards play, and suits never break a tie.</source>
        <translation>De bästa händerna är lika och delar. Bara fem kort räknas, och kortens färg avgör aldrig.</translation>
    </message>
    <message>
        <source>The best hand is of a higher type: {best}.</source>
        <translation>Den bästa handen är av högre typ: {best}.</translation>
    </message>
    <message>
        <source>The best hands are of one type, and {higher:card} beats {lower:card}.</source>
        <translation>De bästa händerna är av samma typ, och {higher:card} slår {lower:card}.</translation>
    </message>
    <message>
        <source>Nobody has a low, so the best high takes the whole pot.</source>
        <translation>Ingen har en låg hand, så bästa höga hand tar hela potten.</translation>
    </message>
    <message>
        <source>The best lows are equal, and share half of the pot.</source>
        <translation>De bästa låga händerna är lika och delar på halva potten.</translation>
    </message>
    <message>
        <source>The best low takes half of the pot.</source>
        <translation>Bästa låga hand tar halva potten.</translation>
    </message>
    <message>
        <source>A showdown needs five board cards and every player’s hand.</source>
        <translation>En showdown kräver fem kort på bordet och alla spelares händer.</translation>
    </message>
    <message>
        <source>Only ranges of two-card hands can be narrowed. Clear this, or choose Hold’em or short deck.</source>
        <translation>Bara en range av tvåkortshänder kan smalnas av. Töm fältet, eller välj Hold’em eller short deck.</translation>
    </message>
    <message>
        <source>A step can have at most {most} entries.</source>
        <translation>Ett steg kan ha högst {most} poster.</translation>
    </message>
    <message>
        <source>{text:quoted} is not one entry. Put commas between entries, as in top-pair+, flush-draw:0.5, !AA.</source>
        <translation>{text:quoted} är inte en enda post. Skilj posterna åt med komma, som i top-pair+, flush-draw:0.5, !AA.</translation>
    </message>
    <message>
        <source>In {text:quoted}, type the equity in per cent, as in equity&gt;40.</source>
        <translation>Skriv equityn i {text:quoted} i procent, som i equity&gt;40.</translation>
    </message>
    <message>
        <source>{text:quoted} has no clear order. Name it alone, or rank by another hand, as in second-pair+.</source>
        <translation>{text:quoted} har ingen tydlig ordning. Skriv bara namnet, eller utgå från en annan hand, som i second-pair+.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a holding. Do you mean {near}?</source>
        <translation>{text:quoted} är inget namn på en träff. Menar du {near}?</translation>
    </message>
    <message>
        <source>{text:quoted} is not a holding or a hand. Type one like top-pair+, flush-draw, JTs or equity&gt;40.</source>
        <translation>{text:quoted} är varken en träff eller en hand. Skriv till exempel top-pair+, flush-draw, JTs eller equity&gt;40.</translation>
    </message>
    <message>
        <source>Choose a player with a range of two-card hands.</source>
        <translation>Välj en spelare med en range av tvåkortshänder.</translation>
    </message>
    <message>
        <source>Deal a flop to see how the range hits it.</source>
        <translation>Lägg en flopp för att se hur rangen träffar den.</translation>
    </message>
    <message>
        <source>Deal a flop to follow the equity street by street.</source>
        <translation>Lägg en flopp för att följa equityn gata för gata.</translation>
    </message>
    <message>
        <source>This is for two players, not {count}. Remove the others.</source>
        <translation>Det här gäller två spelare, inte {count}. Ta bort de andra.</translation>
    </message>
    <message>
        <source>You have {outs} outs on the flop. What is the chance that you hit by the river?</source>
        <translation>Du har {outs} outs på floppen. Hur stor är chansen att du träffar senast på river?</translation>
    </message>
    <message>
        <source>You hold {hand:cards}, and the flop is {board:cards}. How many cards give you a straight or a flush?</source>
        <translation>Du har {hand:cards} och floppen är {board:cards}. Hur många kort ger dig stege eller färg?</translation>
    </message>
    <message>
        <source>On the turn you have {outs} outs. The pot is {pot} with the bet in it, and calling costs {call}. You win only if you hit, and there is no more betting. Should you call?</source>
        <translation>På turn har du {outs} outs. Potten är {pot} inklusive satsningen, och det kostar {call} att syna. Du vinner bara om du träffar, och ingen satsar mer. Ska du syna?</translation>
    </message>
    <message>
        <source>On the flop you have {outs} outs, and your opponent is all-in. The pot is {pot} with the bet in it, and calling costs {call}. You see both cards, and win only if you hit. Should you call?</source>
        <translation>På floppen har du {outs} outs, och motståndaren är all-in. Potten är {pot} inklusive satsningen, och det kostar {call} att syna. Du får se båda korten och vinner bara om du träffar. Ska du syna?</translation>
    </message>
    <message>
        <source>You hold {h:cards} against {v:cards}, and the flop is {b:cards}. Estimate your equity.</source>
        <translation>Du har {h:cards} mot {v:cards}, och floppen är {b:cards}. Uppskatta din equity.</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of no hearts?</source>
        <translation>Du drar {hand} kort ur en kortlek med 52 kort. Hur stor är sannolikheten att inget är hjärter?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of at least one ace?</source>
        <translation>Du drar {hand} kort ur en kortlek med 52 kort. Hur stor är sannolikheten att få minst ett ess?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability that all are red?</source>
        <translation>Du drar {hand} kort ur en kortlek med 52 kort. Hur stor är sannolikheten att alla är röda?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of exactly two spades?</source>
        <translation>Du drar {hand} kort ur en kortlek med 52 kort. Hur stor är sannolikheten att få exakt två spader?</translation>
    </message>
    <message>
        <source>You draw {hand} cards from a deck of 52. What is the probability of exactly one face card?</source>
        <translation>Du drar {hand} kort ur en kortlek med 52 kort. Hur stor är sannolikheten att få exakt ett klätt kort (knekt, dam eller kung)?</translation>
    </message>
    <message>
        <source>A bag holds {group} red and {others} white balls. You take {hand} without putting any back. What is the probability that the number of red ones is exactly {want}?</source>
        <translation>I en påse finns {group} röda och {others} vita kulor. Du tar {hand} utan återläggning. Hur stor är sannolikheten att antalet röda är exakt {want}?</translation>
    </message>
    <message>
        <source>In how many ways can a team of {k} be chosen from {n} people?</source>
        <translation>På hur många sätt kan man välja ut {k} av {n} personer till ett lag?</translation>
    </message>
    <message>
        <source>In a race with {n} runners, in how many ways can the first {k} places be filled?</source>
        <translation>I ett lopp deltar {n} löpare. På hur många sätt kan de {k} första platserna fördelas?</translation>
    </message>
    <message>
        <source>In how many ways can {n} different books stand in a row?</source>
        <translation>På hur många sätt kan {n} olika böcker ställas i rad?</translation>
    </message>
    <message>
        <source>You throw two dice. What is the probability that their sum is {total}?</source>
        <translation>Du kastar två tärningar. Hur stor är sannolikheten att summan blir {total}?</translation>
    </message>
    <message>
        <source>You throw two dice. What is the probability that their sum is at least {total}?</source>
        <translation>Du kastar två tärningar. Hur stor är sannolikheten att summan blir minst {total}?</translation>
    </message>
    <message>
        <source>You throw a die {n} times. What is the probability of at least one six?</source>
        <translation>Du kastar en tärning {n} gånger. Hur stor är sannolikheten att få minst en sexa?</translation>
    </message>
    <message>
        <source>You toss a coin {n} times. What is the probability of exactly two heads?</source>
        <translation>Du singlar slant {n} gånger. Hur stor är sannolikheten att få krona exakt två gånger?</translation>
    </message>
    <message>
        <source>The decimal odds are {price:fixed2}. How often must the bet win, to break even?</source>
        <translation>Decimaloddset är {price:fixed2}. Hur ofta måste spelet vinna för att gå jämnt upp?</translation>
    </message>
    <message>
        <source>Write {fractional} as decimal odds.</source>
        <translation>Skriv bråkoddset {fractional} som decimalodds.</translation>
    </message>
    <message>
        <source>Write the American odds {american} as decimal odds.</source>
        <translation>Skriv det amerikanska oddset {american} som decimalodds.</translation>
    </message>
    <message>
        <source>A bookmaker’s odds on all the outcomes of a match are {prices:fixed2}. What is the margin?</source>
        <translation>Ett spelbolags odds på alla utfall i en match är {prices:fixed2}. Hur stor är marginalen?</translation>
    </message>
    <message>
        <source>{text:quoted} holds no hands. A web address needs the fields h and v; nothing is fetched.</source>
        <translation>{text:quoted} innehåller inga händer. En webbadress behöver fälten h och v; ingenting hämtas.</translation>
    </message>
    <message>
        <source>Give a link, such as oddsmith://equity?h=AsKh&amp;v=QdQc.</source>
        <translation>Ange en länk, till exempel oddsmith://equity?h=AsKh&amp;v=QdQc.</translation>
    </message>
    <message>
        <source>{text:quoted} is not a topic. A link looks like oddsmith://equity?h=AsKh&amp;v=QdQc.</source>
        <translation>{text:quoted} är inget ämne. En länk ser ut som oddsmith://equity?h=AsKh&amp;v=QdQc.</translation>
    </message>
    <message>
        <source>{name:quoted} is not a field of {topic}, which takes: {known}.</source>
        <translation>{name:quoted} är inget fält i {topic}, som har: {known}.</translation>
    </message>
    <message>
        <source>The field {name:quoted} is given more than once. Keep one.</source>
        <translation>Fältet {name:quoted} anges mer än en gång. Behåll ett.</translation>
    </message>
    <message>
        <source>A link may be at most 1 MB long.</source>
        <translation>En länk får vara högst 1 MB lång.</translation>
    </message>
    <message>
        <source>A link never opens a file. Open the file itself instead.</source>
        <translation>En länk öppnar aldrig en fil. Öppna själva filen i stället.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Länken är kopierad.</translation>
    </message>
    <message>
        <source>The answer is copied.</source>
        <translation>Svaret är kopierat.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exempel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Rensa</translation>
    </message>
    <message>
        <source>Copy answer</source>
        <translation>Kopiera svar</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Kopiera länk</translation>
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
        <translation>Bästa odds</translation>
    </message>
    <message>
        <source>Bookmaker</source>
        <translation>Spelbolag</translation>
    </message>
    <message>
        <source>Commission, %</source>
        <translation>Provision, %</translation>
    </message>
    <message>
        <source>Already placed</source>
        <translation>Redan lagt</translation>
    </message>
    <message>
        <source>Free
bet</source>
        <translation>Gratis-
spel</translation>
    </message>
    <message>
        <source>Best odds by outcome</source>
        <translation>Bästa odds per utfall</translation>
    </message>
    <message>
        <source>Book {number}</source>
        <translation>Bolag {number}</translation>
    </message>
    <message>
        <source>What was already placed is cleared. Type it again if it belongs to these odds.</source>
        <translation>De redan lagda insatserna är tömda. Skriv in dem igen om de hör till dessa odds.</translation>
    </message>
    <message>
        <source>What is already placed keeps the odds that it got.</source>
        <translation>Det som redan är lagt behåller sitt odds.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>These odds have a margin of {margin:percent0}, which no real market has. They should be the outcomes of one market, each given once.</source>
        <translation>Oddsen har en marginal på {margin:percent0}, och det har ingen verklig marknad. De ska vara utfallen på en och samma marknad, vart och ett en gång.</translation>
    </message>
    <message>
        <source>Check the odds</source>
        <translation>Kontrollera oddsen</translation>
    </message>
    <message>
        <source>Is a price mistyped?</source>
        <translation>Är något odds felskrivet?</translation>
    </message>
    <message>
        <source>The total is less than one step. Raise the total, or make the step smaller.</source>
        <translation>Den totala insatsen är mindre än ett steg. Höj den, eller minska steget.</translation>
    </message>
    <message>
        <source>Nothing can be staked</source>
        <translation>Inget kan satsas</translation>
    </message>
    <message>
        <source>Profit if one of these wins</source>
        <translation>Vinst om något av dessa vinner</translation>
    </message>
    <message>
        <source>Worst result if one of these wins</source>
        <translation>Sämsta resultat om något av dessa vinner</translation>
    </message>
    <message>
        <source>You make at least this on every outcome, if every bet is accepted at these odds.</source>
        <translation>Du får minst så här mycket oavsett utfall, om alla spel godtas till dessa odds.</translation>
    </message>
    <message>
        <source>Sure profit</source>
        <translation>Säker vinst</translation>
    </message>
    <message>
        <source>Worst result with the hedge</source>
        <translation>Sämsta resultat med säkringen</translation>
    </message>
    <message>
        <source>These odds leave a little room, but it is lost when the stakes are rounded.</source>
        <translation>Oddsen ger lite utrymme, men det försvinner när insatserna avrundas.</translation>
    </message>
    <message>
        <source>This is the worst case. A sure profit needs the implied chances to add up to under 100 %.</source>
        <translation>Så blir det i sämsta fall. En säker vinst kräver att summan av de implicita chanserna är under 100 %.</translation>
    </message>
    <message>
        <source>No sure profit</source>
        <translation>Ingen säker vinst</translation>
    </message>
    <message>
        <source>If none of them does, you lose {loss}. Is an outcome missing or mistyped? The implied chances add up to only {book:percent0}.</source>
        <translation>Om inget av dem vinner förlorar du {loss}. Saknas ett utfall, eller är något felskrivet? Summan av de implicita chanserna är bara {book:percent0}.</translation>
    </message>
    <message>
        <source>If none of them does, you lose {loss}.</source>
        <translation>Om inget av dem vinner förlorar du {loss}.</translation>
    </message>
    <message>
        <source>If no other outcome is possible, tick that one of these is sure to win.</source>
        <translation>Om inget annat utfall är möjligt, kryssa i att ett av dessa säkert vinner.</translation>
    </message>
    <message>
        <source>No further stake would improve the worst result.</source>
        <translation>Ingen ytterligare insats skulle förbättra det sämsta resultatet.</translation>
    </message>
    <message>
        <source>At these odds the hedge costs more than it saves: your worst result is better without it.</source>
        <translation>Till de här oddsen kostar säkringen mer än den räddar: ditt sämsta resultat är bättre utan den.</translation>
    </message>
    <message>
        <source>The stakes below even out the result, but these odds leave no sure profit.</source>
        <translation>Insatserna nedan jämnar ut resultatet, men oddsen ger ingen säker vinst.</translation>
    </message>
    <message>
        <source>Horse {number}</source>
        <translation>Häst {number}</translation>
    </message>
    <message>
        <source>A match with a small sure profit</source>
        <translation>En match med en liten säker vinst</translation>
    </message>
    <message>
        <source>Ordinary odds: a sure loss</source>
        <translation>Vanliga odds: en säker förlust</translation>
    </message>
    <message>
        <source>Plain rounding would lose</source>
        <translation>Vanlig avrundning skulle ge förlust</translation>
    </message>
    <message>
        <source>One bet on an exchange</source>
        <translation>Ett av spelen på en spelbörs</translation>
    </message>
    <message>
        <source>Hedging a bet that is already placed</source>
        <translation>Säkra ett spel som redan är lagt</translation>
    </message>
    <message>
        <source>Hedging two placed bets</source>
        <translation>Säkra två lagda spel</translation>
    </message>
    <message>
        <source>A free bet, hedged at another bookmaker</source>
        <translation>Ett gratisspel, säkrat hos ett annat spelbolag</translation>
    </message>
    <message>
        <source>Backing three runners in a race</source>
        <translation>Spela på tre hästar i ett lopp</translation>
    </message>
    <message>
        <source>Total to stake</source>
        <translation>Total insats</translation>
    </message>
    <message>
        <source>Round stakes to</source>
        <translation>Avrunda insatser till</translation>
    </message>
    <message>
        <source>I am backing only some of the outcomes</source>
        <translation>Jag spelar bara på några av utfallen</translation>
    </message>
    <message>
        <source>One of these outcomes is sure to win</source>
        <translation>Ett av dessa utfall vinner säkert</translation>
    </message>
    <message>
        <source>Stakes by outcome</source>
        <translation>Insatser per utfall</translation>
    </message>
    <message>
        <source>worked out</source>
        <translation>räknas ut</translation>
    </message>
    <message>
        <source>not used: a bet is placed</source>
        <translation>används inte: ett spel är lagt</translation>
    </message>
    <message>
        <source>{rest} of the total is left over: no further step would improve the worst case.</source>
        <translation>{rest} av den totala insatsen blir över: att satsa mer ger inte mer i sämsta fall.</translation>
    </message>
    <message>
        <source>Odds after
commission</source>
        <translation>Odds efter
provision</translation>
    </message>
    <message>
        <source>Still to place</source>
        <translation>Kvar att satsa</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Insats</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Utbetalning</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Inget av dessa</translation>
    </message>
    <message>
        <source>Total staked</source>
        <translation>Totalt satsat</translation>
    </message>
    <message>
        <source>Worst result without the hedge</source>
        <translation>Sämsta resultat utan säkring</translation>
    </message>
    <message>
        <source>Sum of implied chances</source>
        <translation>Summa implicita chanser</translation>
    </message>
    <message>
        <source>Result as a share of that</source>
        <translation>Resultat som andel av det</translation>
    </message>
    <message>
        <source>Typical growth of the bankroll per bet</source>
        <translation>Spelkassans typiska tillväxt per spel</translation>
    </message>
    <message>
        <source>Stake, as a share of the bankroll</source>
        <translation>Insats, som andel av spelkassan</translation>
    </message>
    <message>
        <source>If the chance is right, staking {kelly:percent} of your bankroll grows it fastest. That is the full Kelly stake, and it swings hard.</source>
        <translation>Om chansen stämmer växer spelkassan snabbast när du satsar {kelly:percent} av den. Det är full Kelly-insats, och den ger stora svängningar.</translation>
    </message>
    <message>
        <source>Full Kelly: {growth:signed_percent} a bet</source>
        <translation>Full Kelly: {growth:signed_percent} per spel</translation>
    </message>
    <message>
        <source>Your stake: {growth:signed_percent} a bet</source>
        <translation>Din insats: {growth:signed_percent} per spel</translation>
    </message>
    <message>
        <source>Stake {staked:percent} of your bankroll on such a bet over and over, and the risk of ever halving it is under 1 in a million, if your chance is right.</source>
        <translation>Satsar du {staked:percent} av spelkassan på sådana spel gång på gång är risken under 1 på miljonen att den någonsin halveras, om din chans stämmer.</translation>
    </message>
    <message>
        <source>Stake {staked:percent} of your bankroll on such a bet over and over, and the risk of ever halving it is between {least:percent} and {most:percent}, if your chance is right.</source>
        <translation>Satsar du {staked:percent} av spelkassan på sådana spel gång på gång är risken mellan {least:percent} och {most:percent} att den någonsin halveras, om din chans stämmer.</translation>
    </message>
    <message>
        <source>A bet with an edge</source>
        <translation>Ett spel med överodds</translation>
    </message>
    <message>
        <source>Judged by another bookmaker’s odds</source>
        <translation>Bedömt efter ett annat spelbolags odds</translation>
    </message>
    <message>
        <source>A long shot that only one method likes</source>
        <translation>En högoddsare som bara en metod gillar</translation>
    </message>
    <message>
        <source>A total that can land on the line</source>
        <translation>Över/under som kan hamna på linan</translation>
    </message>
    <message>
        <source>A coin toss at −110</source>
        <translation>Slantsingling till −110</translation>
    </message>
    <message>
        <source>What a long shot needs</source>
        <translation>Vad en högoddsare kräver</translation>
    </message>
    <message>
        <source>Odds offered</source>
        <translation>Erbjudet odds</translation>
    </message>
    <message>
        <source>Own chance</source>
        <translation>Egen chans</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Rättvist odds</translation>
    </message>
    <message>
        <source>Other odds</source>
        <translation>Andras odds</translation>
    </message>
    <message>
        <source>Judge it by</source>
        <translation>Bedöm efter</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Din vinstchans</translation>
    </message>
    <message>
        <source>Chance of a push</source>
        <translation>Chans till push</translation>
    </message>
    <message>
        <source>% that the stake comes back</source>
        <translation>% att insatsen betalas tillbaka</translation>
    </message>
    <message>
        <source>Why this stake?</source>
        <translation>Varför den här insatsen?</translation>
    </message>
    <message>
        <source>The bar is the chance of winning, {chance}. The mark is the {needed:percent} that the bet needs.</source>
        <translation>Stapeln är vinstchansen, {chance}. Strecket är de {needed:percent} som spelet kräver.</translation>
    </message>
    <message>
        <source>At {odds}, a bet must win this often just to break even. Fill in what to judge it by to see its value.</source>
        <translation>Till {odds} måste spelet vinna så här ofta bara för att gå jämnt upp. Fyll i vad det ska bedömas efter, så ser du värdet.</translation>
    </message>
    <message>
        <source>Chance needed to break even</source>
        <translation>Chans som krävs för att gå jämnt upp</translation>
    </message>
    <message>
        <source>The odds offered are nearer those of {name:quoted}. Check what you chose under Your bet is on.</source>
        <translation>Det erbjudna oddset ligger närmare oddset på {name:quoted}. Kontrollera vad du valde under Du spelar på.</translation>
    </message>
    <message>
        <source>Is your bet on another outcome?</source>
        <translation>Spelar du på ett annat utfall?</translation>
    </message>
    <message>
        <source>The other odds add up to under 100 %, so one of them is probably out of date. Check them first.</source>
        <translation>De andra oddsen summerar till under 100 %, så något av dem är troligen inaktuellt. Kontrollera dem först.</translation>
    </message>
    <message>
        <source>On average this bet gains, if the chance is right.</source>
        <translation>I längden går spelet med vinst, om chansen stämmer.</translation>
    </message>
    <message>
        <source>On average this bet loses. Stake nothing.</source>
        <translation>I längden går spelet med förlust. Satsa inget.</translation>
    </message>
    <message>
        <source>On average this bet breaks even. Stake nothing.</source>
        <translation>I längden går spelet jämnt upp. Satsa inget.</translation>
    </message>
    <message>
        <source>Whether it gains depends on how the margin is taken out. Stake nothing.</source>
        <translation>Om det lönar sig beror på hur marginalen räknas bort. Satsa inget.</translation>
    </message>
    <message>
        <source>Value at {odds}: the average result, as a share of the stake</source>
        <translation>Värde till {odds}: snittresultatet som andel av insatsen</translation>
    </message>
    <message>
        <source>Value of {name:quoted} at {odds}, as a share of the stake</source>
        <translation>Värdet av {name:quoted} till {odds}, som andel av insatsen</translation>
    </message>
    <message>
        <source>{staked:percent} of the bankroll</source>
        <translation>{staked:percent} av kassan</translation>
    </message>
    <message>
        <source>Stake at most</source>
        <translation>Satsa högst</translation>
    </message>
    <message>
        <source>The value rests on the odds from {bookmaker:quoted} being right. The stake follows the lowest value.</source>
        <translation>Värdet bygger på att oddsen från {bookmaker:quoted} stämmer. Insatsen utgår från det lägsta värdet.</translation>
    </message>
    <message>
        <source>The value rests on the other bookmaker being right. The stake follows the lowest value.</source>
        <translation>Värdet bygger på att det andra spelbolaget har rätt. Insatsen utgår från det lägsta värdet.</translation>
    </message>
    <message>
        <source>The value rests on the fair odds being right, with no margin left in them.</source>
        <translation>Värdet bygger på att det rättvisa oddset stämmer och är fritt från marginal.</translation>
    </message>
    <message>
        <source>The value rests on your own estimate, which may be wrong.</source>
        <translation>Värdet bygger på din egen bedömning, som kan vara fel.</translation>
    </message>
    <message>
        <source>Another outcome</source>
        <translation>Annat utfall</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Ditt spel</translation>
    </message>
    <message>
        <source>Another bookmaker’s odds</source>
        <translation>Ett annat spelbolags odds</translation>
    </message>
    <message>
        <source>Your bet is on</source>
        <translation>Du spelar på</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Välj…</translation>
    </message>
    <message>
        <source>Take one bookmaker’s odds here, or compare several under Margin.</source>
        <translation>Ta oddsen från ett spelbolag här, eller jämför flera under Marginal.</translation>
    </message>
    <message>
        <source>Your commission was for another bookmaker. Type it again if it applies here.</source>
        <translation>Din provision gällde ett annat spelbolag. Skriv in den igen om den gäller här.</translation>
    </message>
    <message>
        <source>The commission is read as {cut:percent}. For {meant:percent0}, type {figure}.</source>
        <translation>Provisionen läses som {cut:percent}. Skriv {figure} för {meant:percent0}.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Three odds</source>
        <translation>Odds 1 X 2</translation>
    </message>
    <message>
        <source>Or chances, %</source>
        <translation>Eller chans, %</translation>
    </message>
    <message>
        <source>The public, %</source>
        <translation>Folket, %</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matcher</translation>
    </message>
    <message>
        <source>Add match</source>
        <translation>Lägg till match</translation>
    </message>
    <message>
        <source>The signs and the other columns are kept. If this is a new coupon, clear it first.</source>
        <translation>Tecknen och de andra kolumnerna är kvar. Rensa först om det är en ny kupong.</translation>
    </message>
    <message>
        <source>The percentages are taken as the public’s picks, not as chances.</source>
        <translation>Procenttalen läses som folkets streck, inte som chanser.</translation>
    </message>
    <message>
        <source>It has figures for {count} matches, and from this row there are {rows}.</source>
        <translation>Antalet matcher i texten är {count}, men från den här raden finns det {rows}.</translation>
    </message>
    <message>
        <source>Thirteen matches, as on Stryktipset</source>
        <translation>Tretton matcher, som på Stryktipset</translation>
    </message>
    <message>
        <source>The likeliest coupon for a budget of 100</source>
        <translation>Det troligaste systemet för 100 kronor</translation>
    </message>
    <message>
        <source>Twelve matches, as on Tipping</source>
        <translation>Tolv matcher, som på norska Tipping</translation>
    </message>
    <message>
        <source>Price of a row</source>
        <translation>Radpris</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>or rows</source>
        <translation>eller rader</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Ta bort alla tecken</translation>
    </message>
    <message>
        <source>Paste the coupon from its page, and tick your signs. Or type a budget to have them picked.</source>
        <translation>Klistra in kupongen från spelsidan och markera dina tecken, eller ange en budget så väljs de.</translation>
    </message>
    <message>
        <source>Number right</source>
        <translation>Antal rätt</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Tecken</translation>
    </message>
    <message>
        <source>Against the public</source>
        <translation>Mot folket</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>Tabell att visa</translation>
    </message>
    <message>
        <source>The coupon’s figures</source>
        <translation>Kupongens siffror</translation>
    </message>
    <message>
        <source>Tick these signs</source>
        <translation>Markera dessa tecken</translation>
    </message>
    <message>
        <source>The pool keeps a large share of the stakes, so coupons lose on average. A prize depends on how many share it, and is not predicted here.</source>
        <translation>Spelbolaget behåller en stor del av insatserna, så kuponger förlorar i snitt. Utdelningen beror på hur många som delar på den, och förutsägs inte här.</translation>
    </message>
    <message>
        <source>Give every match its odds or its chances, to see how likely the coupon is to be right.</source>
        <translation>Ange odds eller chanser för varje match, så ser du hur stor chans kupongen har.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kostnad</translation>
    </message>
    <message>
        <source>Chance of all {count} right</source>
        <translation>Chans till {count} rätt</translation>
    </message>
    <message>
        <source>That is 1 in {chance:one_in}.</source>
        <translation>Det är 1 på {chance:one_in}.</translation>
    </message>
    <message>
        <source>No full system of at most {most} rows is likelier to get every match right.</source>
        <translation>Inget matematiskt system på högst {most} rader har större chans till alla rätt.</translation>
    </message>
    <message>
        <source>The matches that you left open have the likeliest signs for that many rows.</source>
        <translation>Matcherna du lämnade tomma har fått de troligaste tecknen för så många rader.</translation>
    </message>
    <message>
        <source>Your signs make more rows than the {most} that you allow. Untick all to have them picked.</source>
        <translation>Dina tecken ger fler rader än du tillåter ({most}). Ta bort alla tecken så väljs de åt dig.</translation>
    </message>
    <message>
        <source>These are the ticked signs. Untick all to have them picked for you.</source>
        <translation>Det gäller de markerade tecknen. Ta bort alla tecken så väljs de åt dig.</translation>
    </message>
    <message>
        <source>Rows on the coupon</source>
        <translation>Antal rader</translation>
    </message>
    <message>
        <source>{right} right</source>
        <translation>{right} rätt</translation>
    </message>
    <message>
        <source>Your best row</source>
        <translation>Din bästa rad</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minst</translation>
    </message>
    <message>
        <source>Chance of being right</source>
        <translation>Chans till rätt</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>för få</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>för många</translation>
    </message>
    <message>
        <source>These signs are 5 percentage points or more from the public. A prize is shared by all who are right, so a sign that too few have picked pays more for its chance.</source>
        <translation>För de här tecknen skiljer det minst 5 procentenheter mot strecken. Potten delas av alla som har rätt, så ett understreckat tecken ger mer i förhållande till sin chans.</translation>
    </message>
    <message>
        <source>On every sign, the public is within 5 percentage points of the chance.</source>
        <translation>På alla tecken ligger folket inom 5 procentenheter från chansen.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Tecken</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sannolikhet</translation>
    </message>
    <message>
        <source>The public</source>
        <translation>Folket</translation>
    </message>
    <message>
        <source>Picked by</source>
        <translation>Streckat av</translation>
    </message>
    <message>
        <source>Laying off a bet</source>
        <translation>Säkra ett spel med lay</translation>
    </message>
    <message>
        <source>A free bet</source>
        <translation>Ett gratisspel</translation>
    </message>
    <message>
        <source>Money back if the bet loses</source>
        <translation>Pengarna tillbaka vid förlust</translation>
    </message>
    <message>
        <source>Money back as a free bet</source>
        <translation>Pengarna tillbaka som gratisspel</translation>
    </message>
    <message>
        <source>The price has shortened</source>
        <translation>Oddset har sjunkit</translation>
    </message>
    <message>
        <source>The price has drifted</source>
        <translation>Oddset har stigit</translation>
    </message>
    <message>
        <source>Back odds</source>
        <translation>Back-odds</translation>
    </message>
    <message>
        <source>Back stake</source>
        <translation>Back-insats</translation>
    </message>
    <message>
        <source>This stake is a free bet</source>
        <translation>Insatsen är ett gratisspel</translation>
    </message>
    <message>
        <source>Money back if it loses</source>
        <translation>Tillbaka vid förlust</translation>
    </message>
    <message>
        <source>Its worth in cash</source>
        <translation>Värde i kontanter</translation>
    </message>
    <message>
        <source>%, about 70 for a free bet</source>
        <translation>%, runt 70 för ett gratisspel</translation>
    </message>
    <message>
        <source>Lay odds</source>
        <translation>Lay-odds</translation>
    </message>
    <message>
        <source>Commission</source>
        <translation>Provision</translation>
    </message>
    <message>
        <source>The bet for it, at the bookmaker</source>
        <translation>Back-spelet, hos spelbolaget</translation>
    </message>
    <message>
        <source>The bet against it, on the exchange</source>
        <translation>Lay-spelet, på spelbörsen</translation>
    </message>
    <message>
        <source>Result by outcome</source>
        <translation>Resultat per utfall</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Spelbörs</translation>
    </message>
    <message>
        <source>Result if you lay more or less</source>
        <translation>Resultat med större eller mindre lay-insats</translation>
    </message>
    <message>
        <source>Lay stake</source>
        <translation>Lay-insats</translation>
    </message>
    <message>
        <source>Lay this much, and you end on {profit:gain} either way, if both bets are matched.</source>
        <translation>Med den här lay-insatsen slutar du på {profit:gain} hur det än går, om båda spelen matchas.</translation>
    </message>
    <message>
        <source>Lay this much, and you end on {low:gain} or {high:gain}, if both bets are matched.</source>
        <translation>Med den här lay-insatsen slutar du på {low:gain} eller {high:gain}, om båda spelen matchas.</translation>
    </message>
    <message>
        <source>Needed at the exchange (liability)</source>
        <translation>Behövs på spelbörsen (riskbelopp)</translation>
    </message>
    <message>
        <source>Lay odds to break even</source>
        <translation>Lay-odds för att gå jämnt upp</translation>
    </message>
    <message>
        <source>Share of the free bet kept</source>
        <translation>Del av gratisspelet du behåller</translation>
    </message>
    <message>
        <source>The back bet wins</source>
        <translation>Back-spelet vinner</translation>
    </message>
    <message>
        <source>The back bet loses</source>
        <translation>Back-spelet förlorar</translation>
    </message>
    <message>
        <source>The same either way</source>
        <translation>Lika oavsett utfall</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Visa</translation>
    </message>
    <message>
        <source>Home team</source>
        <translation>Hemmalag</translation>
    </message>
    <message>
        <source>Away team</source>
        <translation>Bortalag</translation>
    </message>
    <message>
        <source>Odds, home win</source>
        <translation>Odds, hemmavinst</translation>
    </message>
    <message>
        <source>Odds, draw</source>
        <translation>Odds, oavgjort</translation>
    </message>
    <message>
        <source>Odds, away win</source>
        <translation>Odds, bortavinst</translation>
    </message>
    <message>
        <source>Match result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Hemmamål</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Bortamål</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Enligt datumen</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dag först</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Månad först</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>År först</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumordning</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Stäng filen</translation>
    </message>
    <message>
        <source>Columns of {file:quoted}</source>
        <translation>Kolumner i {file:quoted}</translation>
    </message>
    <message>
        <source>Found: {columns}</source>
        <translation>Hittade: {columns}</translation>
    </message>
    <message>
        <source>Bookmakers found: {count}</source>
        <translation>Hittade spelbolag: {count}</translation>
    </message>
    <message>
        <source>Choose a column…</source>
        <translation>Välj en kolumn…</translation>
    </message>
    <message>
        <source>None, or choose…</source>
        <translation>Ingen, eller välj…</translation>
    </message>
    <message>
        <source>Home win</source>
        <translation>Hemmavinst</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Oavgjort</translation>
    </message>
    <message>
        <source>Away win</source>
        <translation>Bortavinst</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Inget resultat</translation>
    </message>
    <message>
        <source>{text:quoted} ({count} ×) means</source>
        <translation>{text:quoted} ({count} st) betyder</translation>
    </message>
    <message>
        <source>Choose another column…</source>
        <translation>Välj en annan kolumn…</translation>
    </message>
    <message>
        <source>Say what each value means, and they will be checked again.</source>
        <translation>Ange vad varje värde betyder, så kontrolleras de på nytt.</translation>
    </message>
    <message>
        <source>The table is saved as {file:quoted}.</source>
        <translation>Tabellen har sparats som {file:quoted}.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumner</translation>
    </message>
    <message>
        <source>Choose the columns of {file:quoted}</source>
        <translation>Välj kolumnerna i {file:quoted}</translation>
    </message>
    <message>
        <source>Close {file:quoted}</source>
        <translation>Stäng {file:quoted}</translation>
    </message>
    <message>
        <source>Odds files</source>
        <translation>Oddsfiler</translation>
    </message>
    <message>
        <source>Methods for fair odds, compared</source>
        <translation>Metoder för rättvisa odds</translation>
    </message>
    <message>
        <source>Gap to
proportional</source>
        <translation>Skillnad mot
proportionell</translation>
    </message>
    <message>
        <source>Standard
error</source>
        <translation>Standard-
fel</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metod</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Ranked prob.
score</source>
        <translation>Ranked prob.
score (RPS)</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Logförlust</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Metoder</translation>
    </message>
    <message>
        <source>No clear winner</source>
        <translation>Ingen tydlig vinnare</translation>
    </message>
    <message>
        <source>Best way to fair chances, for {book}</source>
        <translation>Bästa metod för rättvisa chanser hos {book}</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Okänt</translation>
    </message>
    <message>
        <source>{method} has no score: it gives an impossible chance in {failed} of the matches.</source>
        <translation>{method} kan inte bedömas: metoden ger en omöjlig chans i {failed} av matcherna.</translation>
    </message>
    <message>
        <source>Both scores measure how far the fair chances were from what happened, so lower is better.</source>
        <translation>Både RPS (ranked probability score) och logförlust mäter hur långt de rättvisa chanserna låg från det som hände, så lägre är bättre.</translation>
    </message>
    <message>
        <source>How often it happened</source>
        <translation>Hur ofta det hände</translation>
    </message>
    <message>
        <source>Fair chance</source>
        <translation>Rättvis chans</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Utfall</translation>
    </message>
    <message>
        <source>Mean fair chance</source>
        <translation>Rättvis chans i snitt</translation>
    </message>
    <message>
        <source>Happened</source>
        <translation>Inträffade</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfel</translation>
    </message>
    <message>
        <source>How well the odds came true</source>
        <translation>Hur väl oddsen slog in</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrering</translation>
    </message>
    <message>
        <source>Groups of outcomes that happened as often as {book} said</source>
        <translation>Grupper av utfall som inträffade så ofta som oddsen hos {book} angav</translation>
    </message>
    <message>
        <source>{some} of {groups}</source>
        <translation>{some} av {groups}</translation>
    </message>
    <message>
        <source>Outcomes are grouped by their fair chance. A group agrees with the odds if its error bar crosses the dashed line. Luck alone makes about one group in twenty miss.</source>
        <translation>Utfallen grupperas efter sin rättvisa chans. En grupp stämmer med oddsen om felstapeln korsar den streckade linjen. Av ren slump missar ungefär en grupp av tjugo.</translation>
    </message>
    <message>
        <source>As forecast</source>
        <translation>Enligt prognos</translation>
    </message>
    <message>
        <source>Profit per 100 staked, by odds</source>
        <translation>Vinst per 100 satsade, efter odds</translation>
    </message>
    <message>
        <source>Decimal odds</source>
        <translation>Decimalodds</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Bets won</source>
        <translation>Vunna spel</translation>
    </message>
    <message>
        <source>Profit per 100 staked</source>
        <translation>Vinst per 100 satsade</translation>
    </message>
    <message>
        <source>Favourites and long shots</source>
        <translation>Favoriter och högoddsare</translation>
    </message>
    <message>
        <source>Level stakes by odds</source>
        <translation>Lika insatser, per oddsintervall</translation>
    </message>
    <message>
        <source>Luck alone could move this by {spread} either way, and each bar as far as its error bar shows.</source>
        <translation>Ren slump kan göra talet {spread} högre eller lägre, och flytta varje stapel så långt som felstapeln visar.</translation>
    </message>
    <message>
        <source>A bar without one has too few wins or losses to tell.</source>
        <translation>En stapel utan felstapel har för få vinster eller förluster för att det ska gå att säga.</translation>
    </message>
    <message>
        <source>These matches are too few to say how much of this is luck.</source>
        <translation>Matcherna är för få för att säga hur mycket av detta som är slump.</translation>
    </message>
    <message>
        <source>Profit per 100 staked, from the same stake on every outcome at {book}</source>
        <translation>Vinst per 100 satsade, med samma insats på alla utfall hos {book}</translation>
    </message>
    <message>
        <source>Nothing is scored until the question above is settled.</source>
        <translation>Inget jämförs med resultaten förrän frågan ovan är besvarad.</translation>
    </message>
    <message>
        <source>No match of {book} has a result.</source>
        <translation>Ingen match hos {book} har något resultat.</translation>
    </message>
    <message>
        <source>{low} to under {high}</source>
        <translation>{low} till under {high}</translation>
    </message>
    <message>
        <source>{low} or more</source>
        <translation>{low} eller mer</translation>
    </message>
    <message>
        <source>Find a team or player</source>
        <translation>Sök lag eller spelare</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Föregående</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Send to Margin</source>
        <translation>Skicka till Marginal</translation>
    </message>
    <message>
        <source>The odds of {book}. Double-click a match to see its fair odds.</source>
        <translation>Oddsen hos {book}. Dubbelklicka på en match för att se dess rättvisa odds.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vinnare</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>Förlorare</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marginal</translation>
    </message>
    <message>
        <source>Matches {first} to {last} of {count}</source>
        <translation>Match {first}–{last} av {count}</translation>
    </message>
    <message>
        <source>No match was found.</source>
        <translation>Ingen match hittades.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmärkningar</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Filnamn</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolumn</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>Innehåll</translation>
    </message>
    <message>
        <source>Why it is not used</source>
        <translation>Varför det inte används</translation>
    </message>
    <message>
        <source>Cells and rows that are not used</source>
        <translation>Celler och rader som inte används</translation>
    </message>
    <message>
        <source>These cells and rows are not used. A bad price drops its match for that bookmaker only.</source>
        <translation>Dessa celler och rader används inte. Ett felaktigt odds gör bara att matchen inte räknas för det spelbolaget.</translation>
    </message>
    <message>
        <source>No cell was skipped, and no row was left out.</source>
        <translation>Ingen cell hoppades över, och ingen rad utelämnades.</translation>
    </message>
    <message>
        <source>Only the first remarks are shown. Export saves them all.</source>
        <translation>Bara de första anmärkningarna visas. Exporten tar med alla.</translation>
    </message>
    <message>
        <source>These columns are not read: {titles}.</source>
        <translation>Dessa kolumner läses inte: {titles}.</translation>
    </message>
    <message>
        <source>Whole row</source>
        <translation>Hela raden</translation>
    </message>
    <message>
        <source>Margin by bookmaker</source>
        <translation>Marginal per spelbolag</translation>
    </message>
    <message>
        <source>Bookmaker, cheapest first</source>
        <translation>Spelbolag, billigast först</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>I filen</translation>
    </message>
    <message>
        <source>Mean margin</source>
        <translation>Snittmarginal</translation>
    </message>
    <message>
        <source>Bookmakers</source>
        <translation>Spelbolag</translation>
    </message>
    <message>
        <source>Cost per 100 staked</source>
        <translation>Kostnad per 100 satsade</translation>
    </message>
    <message>
        <source>Not bookmakers:</source>
        <translation>Inte spelbolag:</translation>
    </message>
    <message>
        <source>Lowest mean margin: {book}</source>
        <translation>Lägst snittmarginal: {book}</translation>
    </message>
    <message>
        <source>Mean margin: {book}</source>
        <translation>Snittmarginal: {book}</translation>
    </message>
    <message>
        <source>At these odds, betting costs about {cost} for each 100 staked.</source>
        <translation>Med dessa odds kostar det i snitt ungefär {cost} att satsa 100.</translation>
    </message>
    <message>
        <source>A margin below zero means prices from several places, or odds that are mistyped.</source>
        <translation>En marginal under noll tyder på odds från flera håll, eller på felskrivna odds.</translation>
    </message>
    <message>
        <source>Margin over time</source>
        <translation>Marginal över tid</translation>
    </message>
    <message>
        <source>Mean margin over time</source>
        <translation>Snittmarginal över tid</translation>
    </message>
    <message>
        <source>Mean margin over time: {book}</source>
        <translation>Snittmarginal över tid: {book}</translation>
    </message>
    <message>
        <source>The chosen bookmaker and those with the most matches are shown. Export saves all.</source>
        <translation>Det valda spelbolaget och de med flest matcher visas. Exporten tar med alla.</translation>
    </message>
    <message>
        <source>The dates are not used until the question above is answered.</source>
        <translation>Datumen används inte förrän frågan ovan är besvarad.</translation>
    </message>
    <message>
        <source>These matches have no dates.</source>
        <translation>Matcherna saknar datum.</translation>
    </message>
    <message>
        <source>All the matches are from {period}.</source>
        <translation>Alla matcher är från {period}.</translation>
    </message>
    <message>
        <source>The first figure is for {first}, and the second for {last}.</source>
        <translation>Det första talet gäller {first} och det andra {last}.</translation>
    </message>
    <message>
        <source>{book} is cheaper, but has too few of the matches to be compared.</source>
        <translation>{book} är billigare, men har för få av matcherna för att kunna jämföras.</translation>
    </message>
    <message>
        <source>The bookmakers cover different matches, so close margins may not be comparable.</source>
        <translation>Spelbolagen täcker olika matcher, så marginaler som ligger nära varandra går inte alltid att jämföra.</translation>
    </message>
    <message>
        <source>Closing odds are the last before the start, and often have less margin than earlier ones.</source>
        <translation>Stängningsodds är de sista före start, och har ofta lägre marginal än tidigare odds.</translation>
    </message>
    <message>
        <source>Best prices are picked from many bookmakers, so their margin can be below zero.</source>
        <translation>De bästa oddsen plockas från många spelbolag, så deras marginal kan vara under noll.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Period</translation>
    </message>
    <message>
        <source>Quarter {quarter}, {year}</source>
        <translation>Kvartal {quarter}, {year}</translation>
    </message>
    <message>
        <source>An invented season</source>
        <translation>En påhittad säsong</translation>
    </message>
    <message>
        <source>Drop files of matches and odds here: a season from football-data.co.uk or tennis-data.co.uk, or your own sheet with the columns Date, Home, Away, 1, X, 2 and Result.</source>
        <translation>Släpp filer med matcher och odds här: en säsong från football-data.co.uk eller tennis-data.co.uk, eller ett eget blad med kolumnerna Datum, Hemma, Borta, 1, X, 2 och Resultat.</translation>
    </message>
    <message>
        <source>Show an invented season</source>
        <translation>Visa en påhittad säsong</translation>
    </message>
    <message>
        <source>Kind of odds</source>
        <translation>Speltyp</translation>
    </message>
    <message>
        <source>Bookmaker to study</source>
        <translation>Spelbolag att granska</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportera CSV…</translation>
    </message>
    <message>
        <source>Invented season</source>
        <translation>Påhittad säsong</translation>
    </message>
    <message>
        <source>Matches: {matches}</source>
        <translation>Matcher: {matches}</translation>
    </message>
    <message>
        <source>With odds and a result: {matches}</source>
        <translation>Med odds och resultat: {matches}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} till {last}</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Lägg till filer…</translation>
    </message>
    <message>
        <source>Open odds files…</source>
        <translation>Öppna oddsfiler…</translation>
    </message>
    <message>
        <source>The link is copied. It opens this tab, but no link holds a file.</source>
        <translation>Länken är kopierad. Den öppnar den här fliken, men en länk innehåller aldrig en fil.</translation>
    </message>
    <message>
        <source>{file:quoted} is already open.</source>
        <translation>{file:quoted} är redan öppen.</translation>
    </message>
    <message>
        <source>{file:quoted} is an open odds file. Choose another name.</source>
        <translation>{file:quoted} är en öppen oddsfil. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>Open odds files</source>
        <translation>Öppna oddsfiler</translation>
    </message>
    <message>
        <source>The last table is still being saved.</source>
        <translation>Den förra tabellen sparas fortfarande.</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Exportera tabellen</translation>
    </message>
    <message>
        <source>Table for a spreadsheet</source>
        <translation>Tabell för kalkylprogram</translation>
    </message>
    <message>
        <source>Handicap odds are skipped.</source>
        <translation>Handikappodds hoppas över.</translation>
    </message>
    <message>
        <source>Remarks on how the files were read: {count}. See Remarks.</source>
        <translation>Anmärkningar om hur filerna lästes: {count}. Se Anmärkningar.</translation>
    </message>
    <message>
        <source>In all, {count} files were not opened.</source>
        <translation>Antal filer som inte öppnades: {count}.</translation>
    </message>
    <message>
        <source>Reading {file:quoted}…</source>
        <translation>Läser {file:quoted}…</translation>
    </message>
    <message>
        <source>The figures as a table</source>
        <translation>Siffrorna i en tabell</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>Share of Kelly</source>
        <translation>Andel av Kelly</translation>
    </message>
    <message>
        <source>1 is the full Kelly stake</source>
        <translation>1 är full Kelly-insats</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <translation>Spelkassa</translation>
    </message>
    <message>
        <source>Outcomes that win</source>
        <translation>Vinnande utfall</translation>
    </message>
    <message>
        <source>3 in a top-three market</source>
        <translation>3 vid spel på topp tre</translation>
    </message>
    <message>
        <source>Stake at most {staked:percent} of your bankroll.</source>
        <translation>Satsa högst {staked:percent} av spelkassan.</translation>
    </message>
    <message>
        <source>Stake at most {stake:money}, which is {staked:percent} of your bankroll.</source>
        <translation>Satsa högst {stake:money}, alltså {staked:percent} av spelkassan.</translation>
    </message>
    <message>
        <source>The value would be {value:signed_percent0}</source>
        <translation>Värdet skulle bli {value:signed_percent0}</translation>
    </message>
    <message>
        <source>No real bet is worth over {most:signed_percent0}. American odds need their sign, as in +150.</source>
        <translation>Inget verkligt spel har ett värde över {most:signed_percent0}. Amerikanska odds skrivs med tecken, som +150.</translation>
    </message>
    <message>
        <source>Is a price or a chance mistyped?</source>
        <translation>Är något odds eller någon chans fel?</translation>
    </message>
    <message>
        <source>The chances that these odds imply add up to {book:percent}</source>
        <translation>Chanserna som oddsen motsvarar blir tillsammans {book:percent}</translation>
    </message>
    <message>
        <source>Real prices very seldom add up to so little. List every outcome, the draw too.</source>
        <translation>Verkliga odds ger mycket sällan så låg summa. Ta med alla utfall, även oavgjort.</translation>
    </message>
    <message>
        <source>Is an outcome missing or mistyped?</source>
        <translation>Saknas ett utfall, eller är något felskrivet?</translation>
    </message>
    <message>
        <source>That is too much for one market. For double chance or places, type how many outcomes win.</source>
        <translation>Det är för mycket för en marknad. Vid dubbelchans eller platsspel skriver du hur många utfall som vinner.</translation>
    </message>
    <message>
        <source>Is a price wrong, or do several win?</source>
        <translation>Är ett odds fel, eller vinner flera?</translation>
    </message>
    <message>
        <source>Bookmakers seldom differ this much. Check that every column is the same match and line, with its outcomes in the same order.</source>
        <translation>Spelbolag skiljer sig sällan så här mycket. Kontrollera att alla kolumner gäller samma match och lina, med utfallen i samma ordning.</translation>
    </message>
    <message>
        <source>The best prices add up to only {book:percent}</source>
        <translation>De bästa oddsen ger sammanlagt bara {book:percent}</translation>
    </message>
    <message>
        <source>Are these odds for the same market?</source>
        <translation>Gäller oddsen samma marknad?</translation>
    </message>
    <message>
        <source>Back every outcome for the same return, and of each 100 you lose {cost:money}.</source>
        <translation>Spelar du på alla utfall med samma utbetalning förlorar du {cost:money} av varje hundralapp.</translation>
    </message>
    <message>
        <source>Backing every outcome would gain, but only if every bet is accepted at these odds.</source>
        <translation>Att spela på alla utfall skulle ge vinst, men bara om alla spel godtas till dessa odds.</translation>
    </message>
    <message>
        <source>These odds hold no margin: back every outcome for the same return, and you break even.</source>
        <translation>Oddsen har ingen marginal: spelar du på alla utfall för samma utbetalning går det jämnt upp.</translation>
    </message>
    <message>
        <source>The bookmaker’s margin</source>
        <translation>Spelbolagets marginal</translation>
    </message>
    <message>
        <source>Margin at the best prices</source>
        <translation>Marginal med bästa odds</translation>
    </message>
    <message>
        <source>Margin at {bookmaker}</source>
        <translation>Marginal hos {bookmaker}</translation>
    </message>
    <message>
        <source>Value rests on the best prices being right.</source>
        <translation>Värdet bygger på att de bästa oddsen stämmer.</translation>
    </message>
    <message>
        <source>Value rests on {bookmaker} being right.</source>
        <translation>Värdet bygger på att {bookmaker} har rätt.</translation>
    </message>
    <message>
        <source>Value by the odds of {basis}: {name:quoted} at {odds} with {bookmaker}</source>
        <translation>Värde enligt oddsen hos {basis}: {name:quoted} till {odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>By the odds of {rival}, whose margin is about as low, it does not gain. Choose the bookmaker that you trust under Work from.</source>
        <translation>Enligt oddsen hos {rival}, som har ungefär lika låg marginal, lönar det sig inte. Välj det spelbolag du litar på under Räkna utifrån.</translation>
    </message>
    <message>
        <source>Best value: {name:quoted} at {odds} with {bookmaker}</source>
        <translation>Bäst spelvärde: {name:quoted} till {odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>Nearest to value: {name:quoted} at {odds} with {bookmaker}</source>
        <translation>Närmast spelvärde: {name:quoted} till {odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>No price here gains by every method. Stake nothing.</source>
        <translation>Inget odds här lönar sig enligt alla metoder. Satsa inget.</translation>
    </message>
    <message>
        <source>Best value by your own chances: {name:quoted} at {odds}</source>
        <translation>Bäst värde med dina egna chanser: {name:quoted} till {odds}</translation>
    </message>
    <message>
        <source>By your own chances, no price gains. Stake nothing.</source>
        <translation>Med dina egna chanser lönar sig inget odds. Satsa inget.</translation>
    </message>
    <message>
        <source>With several winners there are no joint stakes. Weigh one bet at a time to get its stake.</source>
        <translation>Med flera vinnare ges inga gemensamma insatser. Bedöm ett spel i taget för att få insatsen.</translation>
    </message>
    <message>
        <source>The stakes in the table are to be placed together.</source>
        <translation>Insatserna i tabellen ska läggas samtidigt.</translation>
    </message>
    <message>
        <source>A football match</source>
        <translation>En fotbollsmatch</translation>
    </message>
    <message>
        <source>Three bookmakers compared</source>
        <translation>Tre spelbolag jämförs</translation>
    </message>
    <message>
        <source>Two outcomes at −110</source>
        <translation>Två utfall till −110</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Över</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Under</translation>
    </message>
    <message>
        <source>A race with eight runners</source>
        <translation>Ett lopp med åtta hästar</translation>
    </message>
    <message>
        <source>To finish in the top three</source>
        <translation>Placering bland de tre främsta</translation>
    </message>
    <message>
        <source>Long shots, where the methods differ</source>
        <translation>Högoddsare, där metoderna skiljer sig</translation>
    </message>
    <message>
        <source>Kelly with your own chances</source>
        <translation>Kelly med dina egna chanser</translation>
    </message>
    <message>
        <source>Type or paste the odds of every outcome, from one bookmaker or several.</source>
        <translation>Skriv eller klistra in oddsen för alla utfall, från ett eller flera spelbolag.</translation>
    </message>
    <message>
        <source>Method in the working</source>
        <translation>Metod i uträkningen</translation>
    </message>
    <message>
        <source>The market’s figures</source>
        <translation>Marknadens siffror</translation>
    </message>
    <message>
        <source>Value of one bet</source>
        <translation>Värdet av ett spel</translation>
    </message>
    <message>
        <source>Best prices to Arbitrage</source>
        <translation>Bästa odds till Arbitrage</translation>
    </message>
    <message>
        <source>Arbitrage needs one winner</source>
        <translation>Arbitrage kräver en enda vinnare</translation>
    </message>
    <message>
        <source>Payout</source>
        <translation>Återbetalning</translation>
    </message>
    <message>
        <source>Is a price mistyped at {names}? Those odds make up no market, so they are not valued.</source>
        <translation>Är ett odds felskrivet hos {names}? De oddsen bildar ingen marknad och värderas därför inte.</translation>
    </message>
    <message>
        <source>{bookmaker} has a lower margin, so its odds are likely to be a better guide to the chances.</source>
        <translation>{bookmaker} har lägre marginal, så de oddsen säger troligen mer om chanserna.</translation>
    </message>
    <message>
        <source>The best prices add up to under 100 %. If they still stand, that is an arbitrage.</source>
        <translation>De bästa oddsen ger sammanlagt under 100 %. Om de fortfarande gäller är det ett arbitrage.</translation>
    </message>
    <message>
        <source>Add bookmaker</source>
        <translation>Lägg till spelbolag</translation>
    </message>
    <message>
        <source>Odds by outcome and bookmaker</source>
        <translation>Odds per utfall och spelbolag</translation>
    </message>
    <message>
        <source>Check the rows: {names}.</source>
        <translation>Kontrollera raderna: {names}.</translation>
    </message>
    <message>
        <source>Work from</source>
        <translation>Räkna utifrån</translation>
    </message>
    <message>
        <source>The lowest margin</source>
        <translation>Lägsta marginalen</translation>
    </message>
    <message>
        <source>mistyped?</source>
        <translation>felskrivet?</translation>
    </message>
    <message>
        <source>Each stake is for that bet alone.</source>
        <translation>Varje insats gäller om du bara lägger det spelet.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Värde</translation>
    </message>
    <message>
        <source>Other bookmakers offer more. To use their odds, work from the best prices.</source>
        <translation>Andra spelbolag ger mer. Räkna utifrån bästa odds för att använda deras odds.</translation>
    </message>
    <message>
        <source>A stake on {names:quoted} loses on average, but it pays when your other bets fail. That lets them be larger, so the bankroll grows faster.</source>
        <translation>En insats på {names:quoted} förlorar i snitt, men betalar när dina andra spel missar. Då kan de vara större, så att spelkassan växer snabbare.</translation>
    </message>
    <message>
        <source>Implied chance</source>
        <translation>Implicit chans</translation>
    </message>
    <message>
        <source>Nobody knows how the margin was spread, so each range covers all the methods of taking it out.</source>
        <translation>Ingen vet hur marginalen är fördelad, så varje intervall täcker alla metoder att räkna bort den.</translation>
    </message>
    <message>
        <source>lacks a price</source>
        <translation>saknar odds</translation>
    </message>
    <message>
        <source>lowest margin</source>
        <translation>lägst marginal</translation>
    </message>
    <message>
        <source>Double chance: {home} or {draw}</source>
        <translation>Dubbelchans: {home} eller {draw}</translation>
    </message>
    <message>
        <source>Double chance: {home} or {away}</source>
        <translation>Dubbelchans: {home} eller {away}</translation>
    </message>
    <message>
        <source>Double chance: {draw} or {away}</source>
        <translation>Dubbelchans: {draw} eller {away}</translation>
    </message>
    <message>
        <source>Draw no bet: {home}</source>
        <translation>Insatsen tillbaka vid oavgjort: {home}</translation>
    </message>
    <message>
        <source>Draw no bet: {away}</source>
        <translation>Insatsen tillbaka vid oavgjort: {away}</translation>
    </message>
    <message>
        <source>Asian handicap −{quarter}: {home}</source>
        <translation>Asiatiskt handikapp −{quarter}: {home}</translation>
    </message>
    <message>
        <source>Asian handicap +{quarter}: {away}</source>
        <translation>Asiatiskt handikapp +{quarter}: {away}</translation>
    </message>
    <message>
        <source>Asian handicap +{quarter}: {home}</source>
        <translation>Asiatiskt handikapp +{quarter}: {home}</translation>
    </message>
    <message>
        <source>Asian handicap −{quarter}: {away}</source>
        <translation>Asiatiskt handikapp −{quarter}: {away}</translation>
    </message>
    <message>
        <source>This takes the three outcomes as home win, draw and away win, in that order.</source>
        <translation>De tre utfallen tolkas som hemmavinst, oavgjort och bortavinst, i den ordningen.</translation>
    </message>
    <message>
        <source>Kind of bet</source>
        <translation>Speltyp</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>inget svar</translation>
    </message>
    <message>
        <source>Fair chance by method</source>
        <translation>Rättvis chans per metod</translation>
    </message>
    <message>
        <source>Own chances</source>
        <translation>Egna chanser</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Marginaler</translation>
    </message>
    <message>
        <source>Related bets</source>
        <translation>Andra spel</translation>
    </message>
    <message>
        <source>The usual American price, −110</source>
        <translation>Det vanliga amerikanska oddset, −110</translation>
    </message>
    <message>
        <source>A horse at 100/30</source>
        <translation>En häst till 100/30</translation>
    </message>
    <message>
        <source>A six on one die, 1 : 5</source>
        <translation>En sexa med en tärning, 1 : 5</translation>
    </message>
    <message>
        <source>A chance of three in four</source>
        <translation>Tre chanser av fyra</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Sannolikhet</translation>
    </message>
    <message>
        <source>% of the time</source>
        <translation>% av gångerna</translation>
    </message>
    <message>
        <source>return on 1, stake included</source>
        <translation>utbetalning på 1, med insatsen</translation>
    </message>
    <message>
        <source>Fractional odds</source>
        <translation>Bråkodds</translation>
    </message>
    <message>
        <source>winnings / stake</source>
        <translation>vinst / insats</translation>
    </message>
    <message>
        <source>American odds</source>
        <translation>Amerikanskt odds</translation>
    </message>
    <message>
        <source>+ won on 100, − staked to win 100</source>
        <translation>+ vinst på 100, − insats för att vinna 100</translation>
    </message>
    <message>
        <source>For : against</source>
        <translation>För : emot</translation>
    </message>
    <message>
        <source>times it happens : times it fails</source>
        <translation>gånger det sker : gånger det inte sker</translation>
    </message>
    <message>
        <source>Type in any field, and the other four follow.</source>
        <translation>Skriv i valfritt fält, så följer de andra fyra med.</translation>
    </message>
    <message>
        <source>Is this price good value?</source>
        <translation>Är det här oddset spelvärt?</translation>
    </message>
    <message>
        <source>A chance of {chance:percent} is 1 in {chance:one_in}.</source>
        <translation>Sannolikheten {chance:percent} är 1 på {chance:one_in}.</translation>
    </message>
    <message>
        <source>Fair odds for this chance</source>
        <translation>Rättvist odds för den här sannolikheten</translation>
    </message>
    <message>
        <source>To break even, the bet must win 1 time in {chance:one_in}.</source>
        <translation>För att gå jämnt upp måste spelet vinna 1 gång av {chance:one_in}.</translation>
    </message>
    <message>
        <source>The chance that these odds imply</source>
        <translation>Sannolikheten som oddset motsvarar</translation>
    </message>
    <message>
        <source>Judge a bet by this chance</source>
        <translation>Bedöm ett spel efter den här chansen</translation>
    </message>
    <message>
        <source>Profit on a winning stake of 100</source>
        <translation>Nettovinst med insatsen 100</translation>
    </message>
    <message>
        <source>The other side, without a margin</source>
        <translation>Motsatt utfall, utan marginal</translation>
    </message>
    <message>
        <source>Nearest standard British odds</source>
        <translation>Närmaste gängse brittiska odds</translation>
    </message>
    <message>
        <source>This is read as {chance:percent}. If you mean {meant:percent}, type {figure}.</source>
        <translation>Det här läses som {chance:percent}. Skriv {figure} om du menar {meant:percent}.</translation>
    </message>
    <message>
        <source>Left out of the paste: {pieces:quoted}</source>
        <translation>Togs inte med: {pieces:quoted}</translation>
    </message>
    <message>
        <source>Add outcome</source>
        <translation>Lägg till utfall</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} till {high}</translation>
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
        <translation>Skriv odds i valfritt format: 3/2, +150, 40% eller {decimal}.</translation>
    </message>
    <message>
        <source>Results of the legs</source>
        <translation>Delspelens resultat</translation>
    </message>
    <message>
        <source>Chances, to see its value</source>
        <translation>Chanser, för att se värdet</translation>
    </message>
    <message>
        <source>Each-way</source>
        <translation>Vinnare och plats (each-way)</translation>
    </message>
    <message>
        <source>A cash-out offer</source>
        <translation>Ett cash out-bud</translation>
    </message>
    <message>
        <source>Rule 4 and dead heats</source>
        <translation>Rule 4 och dött lopp</translation>
    </message>
    <message>
        <source>Boosted odds</source>
        <translation>Boostat odds</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Singlar</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dubblar</translation>
    </message>
    <message>
        <source>Trebles</source>
        <translation>Tripplar</translation>
    </message>
    <message>
        <source>{size}-folds</source>
        <translation>{size}-lingar</translation>
    </message>
    <message>
        <source>One line on every combination of this many legs:</source>
        <translation>En rad för varje kombination av så här många delspel:</translation>
    </message>
    <message>
        <source>Parlay (acca): all must win</source>
        <translation>Kombination: alla ska vinna</translation>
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
        <translation>Ett annat system…</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Inte avgjort</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vunnet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förlorat</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Placerad</translation>
    </message>
    <message>
        <source>Void or NR</source>
        <translation>Makulerat</translation>
    </message>
    <message>
        <source>Half won</source>
        <translation>Halv vinst</translation>
    </message>
    <message>
        <source>Half lost</source>
        <translation>Halv förlust</translation>
    </message>
    <message>
        <source>Bet on</source>
        <translation>Spel på</translation>
    </message>
    <message>
        <source>Odds on
the slip</source>
        <translation>Odds på
kupongen</translation>
    </message>
    <message>
        <source>Place terms</source>
        <translation>Platsvillkor</translation>
    </message>
    <message>
        <source>such as 1/5</source>
        <translation>t.ex. 1/5</translation>
    </message>
    <message>
        <source>Rule 4, %</source>
        <translation>Rule 4, %</translation>
    </message>
    <message>
        <source>Tied in a dead heat</source>
        <translation>Antal i dött lopp</translation>
    </message>
    <message>
        <source>Odds now</source>
        <translation>Odds nu</translation>
    </message>
    <message>
        <source>same</source>
        <translation>samma</translation>
    </message>
    <message>
        <source>Other outcomes’ odds</source>
        <translation>Andra utfalls odds</translation>
    </message>
    <message>
        <source>Or your chance, %</source>
        <translation>Eller din chans, %</translation>
    </message>
    <message>
        <source>Margin, %</source>
        <translation>Marginal, %</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Delspel</translation>
    </message>
    <message>
        <source>Add leg</source>
        <translation>Lägg till delspel</translation>
    </message>
    <message>
        <source>as leg 1</source>
        <translation>som delspel 1</translation>
    </message>
    <message>
        <source>What each line pays</source>
        <translation>Vad varje rad ger</translation>
    </message>
    <message>
        <source>Win part</source>
        <translation>Vinnardel</translation>
    </message>
    <message>
        <source>Place part</source>
        <translation>Platsdel</translation>
    </message>
    <message>
        <source>{legs} (not settled)</source>
        <translation>{legs} (inte avgjord)</translation>
    </message>
    <message>
        <source>Legs in the line</source>
        <translation>Delspel i raden</translation>
    </message>
    <message>
        <source>Kind of line</source>
        <translation>Radtyp</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Rader</translation>
    </message>
    <message>
        <source>Staked</source>
        <translation>Satsat</translation>
    </message>
    <message>
        <source>Return if all win</source>
        <translation>Utbetalning om alla vinner</translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation>Förväntad återbetalning</translation>
    </message>
    <message>
        <source>A parlay of four legs</source>
        <translation>En kombination med fyra delspel</translation>
    </message>
    <message>
        <source>A Trixie</source>
        <translation>En Trixie</translation>
    </message>
    <message>
        <source>Settling an each-way Lucky 15</source>
        <translation>Rätta en Lucky 15 på vinnare och plats</translation>
    </message>
    <message>
        <source>A double with Rule 4 and a dead heat</source>
        <translation>En dubbel med Rule 4 och dött lopp</translation>
    </message>
    <message>
        <source>Is a boosted parlay good value?</source>
        <translation>Är en boostad kombination spelvärd?</translation>
    </message>
    <message>
        <source>Should I cash out?</source>
        <translation>Ska jag ta cash out?</translation>
    </message>
    <message>
        <source>What the margin does to ten legs</source>
        <translation>Vad marginalen gör med tio delspel</translation>
    </message>
    <message>
        <source>Or boost to the winnings</source>
        <translation>Eller boost på vinsten</translation>
    </message>
    <message>
        <source>Cash-out offer</source>
        <translation>Cash out-bud</translation>
    </message>
    <message>
        <source>Paste the whole slip, or type its legs.</source>
        <translation>Klistra in hela kupongen eller skriv delspelen.</translation>
    </message>
    <message>
        <source>Add to the slip</source>
        <translation>Lägg till på kupongen</translation>
    </message>
    <message>
        <source>How the margin shrinks the expected payout</source>
        <translation>Så krymper marginalen den förväntade återbetalningen</translation>
    </message>
    <message>
        <source>The text has each-way terms. If your bet is to win only, untick Each-way.</source>
        <translation>Texten nämner vinnare och plats. Om du bara spelar vinnare tar du bort krysset vid Vinnare och plats.</translation>
    </message>
    <message>
        <source>The slip’s own odds, {odds}, are not the product of its legs. They are used.</source>
        <translation>Kupongens eget odds, {odds}, är inte produkten av delspelen. Det är kupongens odds som används.</translation>
    </message>
    <message>
        <source>Check how many tied in the dead heat. Unless the text says, it is taken as two.</source>
        <translation>Kontrollera hur många som kom lika i det döda loppet. Står det inte i texten räknas det som två.</translation>
    </message>
    <message>
        <source>Kept from before: {fields}.</source>
        <translation>Kvar sedan tidigare: {fields}.</translation>
    </message>
    <message>
        <source>The margin is not used: it says nothing about an each-way slip, or one with results.</source>
        <translation>Marginalen används inte: den säger inget om en kupong på vinnare och plats, eller om en med resultat.</translation>
    </message>
    <message>
        <source>to win, and as much to place</source>
        <translation>på vinnare, och lika mycket på plats</translation>
    </message>
    <message>
        <source>on each of {lines} lines, to win and to place</source>
        <translation>per rad på {lines} rader, på vinnare och på plats</translation>
    </message>
    <message>
        <source>on each of {lines} lines</source>
        <translation>per rad på {lines} rader</translation>
    </message>
    <message>
        <source>Check the slip</source>
        <translation>Kontrollera kupongen</translation>
    </message>
    <message>
        <source>Is something mistyped?</source>
        <translation>Är något felskrivet?</translation>
    </message>
    <message>
        <source>It returns this on average, if the chances are right and the legs are independent.</source>
        <translation>Så mycket ger den i snitt, om chanserna stämmer och delspelen är oberoende.</translation>
    </message>
    <message>
        <source>What the slip is worth now</source>
        <translation>Vad kupongen är värd nu</translation>
    </message>
    <message>
        <source>This comes back, stakes included, only if every leg that is left wins.</source>
        <translation>Så mycket får du tillbaka, inklusive insatser, men bara om alla återstående delspel vinner.</translation>
    </message>
    <message>
        <source>Return if the rest win</source>
        <translation>Utbetalning om resten vinner</translation>
    </message>
    <message>
        <source>Return if it wins</source>
        <translation>Utbetalning vid vinst</translation>
    </message>
    <message>
        <source>That includes the stake.</source>
        <translation>Insatsen är inräknad.</translation>
    </message>
    <message>
        <source>{system}: return if all win</source>
        <translation>{system}: utbetalning om alla vinner</translation>
    </message>
    <message>
        <source>This comes back, stakes included, only if every leg wins.</source>
        <translation>Så mycket betalas ut, inklusive insatser, men bara om alla delspel vinner.</translation>
    </message>
    <message>
        <source>Type a stake to see what the bet costs and returns.</source>
        <translation>Skriv en insats för att se vad spelet kostar och betalar.</translation>
    </message>
    <message>
        <source>Odds of all legs</source>
        <translation>Totalodds</translation>
    </message>
    <message>
        <source>In the long run, this share of what you stake comes back, whatever the odds.</source>
        <translation>På lång sikt får du tillbaka den här andelen av det du satsar, oavsett odds.</translation>
    </message>
    <message>
        <source>Type the odds to see what they return.</source>
        <translation>Skriv oddsen för att se vad de betalar.</translation>
    </message>
    <message>
        <source>Lines that paid</source>
        <translation>Rader som gav utdelning</translation>
    </message>
    <message>
        <source>{paying} of {lines}</source>
        <translation>{paying} av {lines}</translation>
    </message>
    <message>
        <source>Return on average</source>
        <translation>Utbetalning i snitt</translation>
    </message>
    <message>
        <source>Return if the rest lose</source>
        <translation>Utbetalning om resten förlorar</translation>
    </message>
    <message>
        <source>Return if it only places</source>
        <translation>Utbetalning vid bara plats</translation>
    </message>
    <message>
        <source>Profit if you win</source>
        <translation>Nettovinst om du vinner</translation>
    </message>
    <message>
        <source>{system}: the slip returns</source>
        <translation>{system}: kupongen ger</translation>
    </message>
    <message>
        <source>The slip returns</source>
        <translation>Kupongen ger</translation>
    </message>
    <message>
        <source>That is {profit:money} more than the {cost:money} that it cost.</source>
        <translation>Det är {profit:money} mer än de {cost:money} som den kostade.</translation>
    </message>
    <message>
        <source>That is {loss:money} less than the {cost:money} that it cost.</source>
        <translation>Det är {loss:money} mindre än de {cost:money} som den kostade.</translation>
    </message>
    <message>
        <source>That is just what it cost.</source>
        <translation>Det är precis vad den kostade.</translation>
    </message>
    <message>
        <source>The offer of {offer:money} is more than the slip returns on average.</source>
        <translation>Budet på {offer:money} är mer än kupongen ger i snitt.</translation>
    </message>
    <message>
        <source>The offer of {offer:money} is less than the slip returns on average.</source>
        <translation>Budet på {offer:money} är mindre än kupongen ger i snitt.</translation>
    </message>
    <message>
        <source>The offer of {offer:money} is about what the slip is worth.</source>
        <translation>Budet på {offer:money} är ungefär vad kupongen är värd.</translation>
    </message>
    <message>
        <source>Cashing out, compared with letting it run</source>
        <translation>Cash out, jämfört med att låta spelet löpa</translation>
    </message>
    <message>
        <source>On average the bet returns more than it costs.</source>
        <translation>I snitt ger spelet mer än det kostar.</translation>
    </message>
    <message>
        <source>On average the bet returns less than it costs.</source>
        <translation>I snitt ger spelet mindre än det kostar.</translation>
    </message>
    <message>
        <source>On average the bet returns just what it costs.</source>
        <translation>I snitt ger spelet precis vad det kostar.</translation>
    </message>
    <message>
        <source>Whether it gains or loses depends on how the margin is taken out of the odds.</source>
        <translation>Om det lönar sig eller inte beror på hur marginalen räknas bort ur oddsen.</translation>
    </message>
    <message>
        <source>Value of the bet</source>
        <translation>Spelets värde</translation>
    </message>
    <message>
        <source>That rests on your own chance being right.</source>
        <translation>Det förutsätter att din egen chans stämmer.</translation>
    </message>
    <message>
        <source>That rests on your own chances being right, and on no two legs being in the same game.</source>
        <translation>Det förutsätter att dina egna chanser stämmer och att inga delspel gäller samma match.</translation>
    </message>
    <message>
        <source>That holds only if the odds are up to date.</source>
        <translation>Det förutsätter att oddsen är aktuella.</translation>
    </message>
    <message>
        <source>That holds only if the odds are up to date, and no two legs are in the same game.</source>
        <translation>Det förutsätter att oddsen är aktuella och att inga delspel gäller samma match.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationer</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} of {n} things, when order does not matter.</source>
        <translation>Antalet sätt att välja {k} av {n} saker, när ordningen inte spelar någon roll.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutationer</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} of {n} things, when order matters.</source>
        <translation>Antalet sätt att välja {k} av {n} saker, när ordningen spelar roll.</translation>
    </message>
    <message>
        <source>Combinations with repetition</source>
        <translation>Kombinationer med upprepning</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} times among {n} things, when order does not matter.</source>
        <translation>Antalet sätt att välja {k} av {n} saker med upprepning, när ordningen inte spelar någon roll.</translation>
    </message>
    <message>
        <source>Permutations with repetition</source>
        <translation>Permutationer med upprepning</translation>
    </message>
    <message>
        <source>The number of ways to choose {k} times among {n} things, when order matters.</source>
        <translation>Antalet sätt att välja {k} av {n} saker med upprepning, när ordningen spelar roll.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordningsföljder</translation>
    </message>
    <message>
        <source>The number of ways to put {n} different things in order.</source>
        <translation>Antalet sätt att ordna {n} olika saker.</translation>
    </message>
    <message>
        <source>Five-card poker hands</source>
        <translation>Pokerhänder med fem kort</translation>
    </message>
    <message>
        <source>Lotto rows, {k} of {n}</source>
        <translation>Lottorader, {k} av {n}</translation>
    </message>
    <message>
        <source>Gold, silver and bronze among 8 runners</source>
        <translation>Guld, silver och brons bland 8 löpare</translation>
    </message>
    <message>
        <source>Four-digit codes</source>
        <translation>Fyrsiffriga koder</translation>
    </message>
    <message>
        <source>Three scoops from five flavours</source>
        <translation>Tre kulor glass bland fem smaker</translation>
    </message>
    <message>
        <source>Ways to shuffle a deck</source>
        <translation>Sätt att blanda en kortlek</translation>
    </message>
    <message>
        <source>A formula: 13 cards without a heart</source>
        <translation>Ett uttryck: 13 kort utan hjärter</translation>
    </message>
    <message>
        <source>Choose some</source>
        <translation>Välj några</translation>
    </message>
    <message>
        <source>Put all in order</source>
        <translation>Ordna alla</translation>
    </message>
    <message>
        <source>Type a formula</source>
        <translation>Skriv ett uttryck</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Vad som räknas</translation>
    </message>
    <message>
        <source>Things to choose from</source>
        <translation>Antal att välja bland</translation>
    </message>
    <message>
        <source>Things chosen</source>
        <translation>Antal som väljs</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>Ordningen spelar roll</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nej</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>A thing may be chosen again</source>
        <translation>Samma sak får väljas igen</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Uttryck</translation>
    </message>
    <message>
        <source>Use numbers, brackets, + − * / ^ !, C(n, r) and P(n, r). The answer is exact.</source>
        <translation>Använd tal, parenteser, + − * / ^ !, C(n, k) och P(n, k). Svaret är exakt.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Antal</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Vad som räknas</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Antal sätt</translation>
    </message>
    <message>
        <source>Copy every digit</source>
        <translation>Kopiera alla siffror</translation>
    </message>
    <message>
        <source>Work out {formula}.</source>
        <translation>Beräkna {formula}.</translation>
    </message>
    <message>
        <source>Find this: {sentence}</source>
        <translation>Bestäm detta: {sentence}</translation>
    </message>
    <message>
        <source>Check the numbers</source>
        <translation>Kontrollera talen</translation>
    </message>
    <message>
        <source>Did you mean {n} of {k}?</source>
        <translation>Menade du {n} av {k}?</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>Decimaltal</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Procent</translation>
    </message>
    <message>
        <source>Exact value</source>
        <translation>Exakt värde</translation>
    </message>
    <message>
        <source>Value, rounded</source>
        <translation>Avrundat värde</translation>
    </message>
    <message>
        <source>Every digit is copied.</source>
        <translation>Alla siffror är kopierade.</translation>
    </message>
    <message>
        <source>Combinations: order does not matter</source>
        <translation>Kombinationer: utan hänsyn till ordning</translation>
    </message>
    <message>
        <source>Permutations: order matters</source>
        <translation>Permutationer: med hänsyn till ordning</translation>
    </message>
    <message>
        <source>Orders of all the things</source>
        <translation>Ordningsföljder av alla sakerna</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Klistra in en lista</translation>
    </message>
    <message>
        <source>Type numbers</source>
        <translation>Skriv antal</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kortlek</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Kort i leken</translation>
    </message>
    <message>
        <source>The deck has {deck} cards</source>
        <translation>Leken har {deck} kort</translation>
    </message>
    <message>
        <source>Add role</source>
        <translation>Lägg till roll</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>Senast runda</translation>
    </message>
    <message>
        <source>On the play</source>
        <translation>Du börjar</translation>
    </message>
    <message>
        <source>On the draw</source>
        <translation>Du drar i runda 1</translation>
    </message>
    <message>
        <source>With more or fewer copies</source>
        <translation>Med fler eller färre exemplar</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>on the play</source>
        <translation>när du börjar</translation>
    </message>
    <message>
        <source>on the draw</source>
        <translation>när du drar direkt</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Vem som börjar</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Starthand</translation>
    </message>
    <message>
        <source>By turn {turn} {side} with an opening hand of {opening}</source>
        <translation>Senast runda {turn} {side} och har {opening} kort från start</translation>
    </message>
    <message>
        <source>Row whose copies vary</source>
        <translation>Rad vars antal varieras</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>How many copies in row {row} give {target} %?</source>
        <translation>Hur många exemplar på rad {row} ger {target} %?</translation>
    </message>
    <message>
        <source>For that row alone</source>
        <translation>För enbart den raden</translation>
    </message>
    <message>
        <source>{copies} (now {now})</source>
        <translation>{copies} (nu {now})</translation>
    </message>
    <message>
        <source>The first hand is kept</source>
        <translation>Första handen behålls</translation>
    </message>
    <message>
        <source>Copies of {role:quoted} for {target} %</source>
        <translation>Antal {role:quoted} för {target} %</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Går inte att nå</translation>
    </message>
    <message>
        <source>Copies of {role:quoted}, in place of cards without a role</source>
        <translation>Antal {role:quoted}, i stället för kort utan roll</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Den här leken</translation>
    </message>
    <message>
        <source>Probability in the opening hand</source>
        <translation>Sannolikhet på starthanden</translation>
    </message>
    <message>
        <source>By turn {turn} on the play, with {seen} cards seen</source>
        <translation>Senast runda {turn} när du börjar, med {seen} sedda kort</translation>
    </message>
    <message>
        <source>By turn {turn} on the draw, with {seen} cards seen</source>
        <translation>Senast runda {turn} när du drar i runda 1, med {seen} sedda kort</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Basic Pokémon</source>
        <translation>Bas-Pokémon</translation>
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
        <translation>(1 och 2) eller 3</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Ramp</translation>
    </message>
    <message>
        <source>Magic: three lands by turn 3, with mulligans</source>
        <translation>Magic: tre länder senast runda 3, med mulligans</translation>
    </message>
    <message>
        <source>Magic: Commander, by numbers alone</source>
        <translation>Magic: Commander, bara med antal</translation>
    </message>
    <message>
        <source>Pokémon: Rare Candy and Charizard by turn 2, given a legal hand</source>
        <translation>Pokémon: Rare Candy och Charizard senast runda 2, givet en giltig hand</translation>
    </message>
    <message>
        <source>Yu-Gi-Oh: a starter, or a two-card combo</source>
        <translation>Yu-Gi-Oh: ett startkort eller en kombo av två kort</translation>
    </message>
    <message>
        <source>Poker hands</source>
        <translation>Pokerhänder</translation>
    </message>
    <message>
        <source>Hand type</source>
        <translation>Handtyp</translation>
    </message>
    <message>
        <source>1 in</source>
        <translation>1 på</translation>
    </message>
    <message>
        <source>Deal hands</source>
        <translation>Dela ut</translation>
    </message>
    <message>
        <source>Hands to deal</source>
        <translation>Händer att dela ut</translation>
    </message>
    <message>
        <source>How many the hand holds</source>
        <translation>Antal kort på handen</translation>
    </message>
    <message>
        <source>The probability as more cards are drawn</source>
        <translation>Sannolikheten när fler kort dras</translation>
    </message>
    <message>
        <source>Cards drawn</source>
        <translation>Dragna kort</translation>
    </message>
    <message>
        <source>Copy the exact fraction</source>
        <translation>Kopiera det exakta bråket</translation>
    </message>
    <message>
        <source>Table, standard deviation and other hand sizes</source>
        <translation>Tabell, standardavvikelse och fler eller färre kort</translation>
    </message>
    <message>
        <source>As a tree diagram</source>
        <translation>Som träddiagram</translation>
    </message>
    <message>
        <source>Expected number from {group:quoted}</source>
        <translation>Väntevärde för {group:quoted}</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardavvikelse</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Den här handen</translation>
    </message>
    <message>
        <source>It happens</source>
        <translation>Det inträffar</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Never: the event is impossible</source>
        <translation>Aldrig: händelsen är omöjlig</translation>
    </message>
    <message>
        <source>As a fraction</source>
        <translation>I bråkform</translation>
    </message>
    <message>
        <source>It happens, on average</source>
        <translation>Det inträffar i genomsnitt</translation>
    </message>
    <message>
        <source>1 time in {chance:one_in}</source>
        <translation>1 gång av {chance:one_in}</translation>
    </message>
    <message>
        <source>The complement</source>
        <translation>Komplementhändelsen</translation>
    </message>
    <message>
        <source>Expected number</source>
        <translation>Väntevärde</translation>
    </message>
    <message>
        <source>Probability with {hand} of {deck} cards seen, after mulligans</source>
        <translation>Sannolikhet med {hand} sedda kort av {deck}, efter mulligans</translation>
    </message>
    <message>
        <source>Probability when you draw {hand} of {deck}, with replacement</source>
        <translation>Sannolikhet när du drar {hand} av {deck}, med återläggning</translation>
    </message>
    <message>
        <source>Probability when you draw {hand} of {deck}</source>
        <translation>Sannolikhet när du drar {hand} av {deck}</translation>
    </message>
    <message>
        <source>There are {deck} to draw from.</source>
        <translation>Det finns {deck} att dra bland.</translation>
    </message>
    <message>
        <source>The deck is the usual 52 cards.</source>
        <translation>Du har en vanlig kortlek med 52 kort.</translation>
    </message>
    <message>
        <source>You draw {hand}, with replacement.</source>
        <translation>Du drar {hand} med återläggning.</translation>
    </message>
    <message>
        <source>You draw {hand}, without replacement.</source>
        <translation>Du drar {hand} utan återläggning.</translation>
    </message>
    <message>
        <source>Find the probability of this event: {wants}.</source>
        <translation>Bestäm sannolikheten för denna händelse: {wants}.</translation>
    </message>
    <message>
        <source>{hand} of {deck}, with replacement: {wants}</source>
        <translation>{hand} av {deck}, med återläggning: {wants}</translation>
    </message>
    <message>
        <source>{hand} of {deck}: {wants}</source>
        <translation>{hand} av {deck}: {wants}</translation>
    </message>
    <message>
        <source>{group:quoted} has {size} of them.</source>
        <translation>{size} av dem hör till {group:quoted}.</translation>
    </message>
    <message>
        <source>{one:quoted} and {other:quoted} have {size} in common.</source>
        <translation>{size} hör till både {one:quoted} och {other:quoted}.</translation>
    </message>
    <message>
        <source>These cards are taken out: {cards}.</source>
        <translation>Dessa kort är borttagna: {cards}.</translation>
    </message>
    <message>
        <source>{group:quoted} is these cards: {cards}.</source>
        <translation>{group:quoted} består av dessa kort: {cards}.</translation>
    </message>
    <message>
        <source>Probability of each number in the hand</source>
        <translation>Sannolikheten för varje antal på handen</translation>
    </message>
    <message>
        <source>Number drawn from {group:quoted}</source>
        <translation>Antal dragna ur {group:quoted}</translation>
    </message>
    <message>
        <source>Each row alone, and the whole event</source>
        <translation>Varje rad för sig, och hela händelsen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupp</translation>
    </message>
    <message>
        <source>The event</source>
        <translation>Händelsen</translation>
    </message>
    <message>
        <source>Copy frequency table</source>
        <translation>Kopiera frekvenstabell</translation>
    </message>
    <message>
        <source>The frequency table is copied.</source>
        <translation>Frekvenstabellen är kopierad.</translation>
    </message>
    <message>
        <source>Hands dealt</source>
        <translation>Utdelade händer</translation>
    </message>
    <message>
        <source>Favourable hands</source>
        <translation>Gynnsamma händer</translation>
    </message>
    <message>
        <source>The last hand is favourable.</source>
        <translation>Den senaste handen är gynnsam.</translation>
    </message>
    <message>
        <source>The last hand is not favourable.</source>
        <translation>Den senaste handen är inte gynnsam.</translation>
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
        <translation>Leklista</translation>
    </message>
    <message>
        <source>Tick the cards of row {row}</source>
        <translation>Kryssa i korten på rad {row}</translation>
    </message>
    <message>
        <source>Cards in the deck: {count}.</source>
        <translation>Kort i leken: {count}.</translation>
    </message>
    <message>
        <source>Outside the main deck, and left out: {count}.</source>
        <translation>Utanför huvudleken, och inte medräknade: {count}.</translation>
    </message>
    <message>
        <source>Read as headings: {lines}</source>
        <translation>Läst som rubriker: {lines}</translation>
    </message>
    <message>
        <source>Check how your question was read</source>
        <translation>Kontrollera hur frågan lästes</translation>
    </message>
    <message>
        <source>I mean none</source>
        <translation>Jag menar inga</translation>
    </message>
    <message>
        <source>Row {row} asks for at least 0, which every hand has.</source>
        <translation>Rad {row} kräver minst 0, och det har varje hand.</translation>
    </message>
    <message>
        <source>Row {row} is not in the rule, so it makes no difference.</source>
        <translation>Rad {row} ingår inte i regeln och spelar därför ingen roll.</translation>
    </message>
    <message>
        <source>Only {kept:percent0} of opening hands are kept: the mulligans go by the cards of row 1.</source>
        <translation>Bara {kept:percent0} av starthänderna behålls: det är korten på rad 1 som avgör om det blir mulligan.</translation>
    </message>
    <message>
        <source>Take no mulligans</source>
        <translation>Ta inga mulligans</translation>
    </message>
    <message>
        <source>There are only these {total}</source>
        <translation>Det finns bara dessa {total}</translation>
    </message>
    <message>
        <source>That is what I mean</source>
        <translation>Det menar jag</translation>
    </message>
    <message>
        <source>You have not said how many there are in all, so 52 is used.</source>
        <translation>Du har inte angett hur många det finns totalt, så 52 används.</translation>
    </message>
    <message>
        <source>I mean both in one card</source>
        <translation>Jag menar båda i samma kort</translation>
    </message>
    <message>
        <source>I mean at least one of each</source>
        <translation>Jag menar minst ett av varje</translation>
    </message>
    <message>
        <source>{text:quoted} is read as one group of {count} cards: each card that is {either}.</source>
        <translation>{text:quoted} läses som en enda grupp med {count} kort: varje kort som är {either}.</translation>
    </message>
    <message>
        <source>Your numbers</source>
        <translation>Dina nummer</translation>
    </message>
    <message>
        <source>red</source>
        <translation>röd</translation>
    </message>
    <message>
        <source>Hearts: a hand without hearts</source>
        <translation>Hjärter: en hand utan hjärter</translation>
    </message>
    <message>
        <source>Lotto: {k} right of {n}</source>
        <translation>Lotto: {k} rätt av {n}</translation>
    </message>
    <message>
        <source>One card: a heart or an ace</source>
        <translation>Ett kort: hjärter eller ess</translation>
    </message>
    <message>
        <source>Two hearts in five, with replacement</source>
        <translation>Två hjärter av fem kort, med återläggning</translation>
    </message>
    <message>
        <source>A king, and then a queen</source>
        <translation>Först en kung, sedan en dam</translation>
    </message>
    <message>
        <source>Three red marbles in a row, from 5 red and 3 blue</source>
        <translation>Tre röda kulor i rad, av 5 röda och 3 blå</translation>
    </message>
    <message>
        <source>Two aces, given at least one</source>
        <translation>Två ess, givet minst ett</translation>
    </message>
    <message>
        <source>Poker: a full house</source>
        <translation>Poker: en kåk</translation>
    </message>
    <message>
        <source>Hearts: no hearts, after one trick</source>
        <translation>Hjärter: inga hjärter, efter ett stick</translation>
    </message>
    <message>
        <source>Bridge: five spades or more, and two aces</source>
        <translation>Bridge: minst fem spader och två ess</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>minst</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>högst</translation>
    </message>
    <message>
        <source>between</source>
        <translation>mellan</translation>
    </message>
    <message>
        <source>none</source>
        <translation>inga</translation>
    </message>
    <message>
        <source>You want</source>
        <translation>Du vill ha</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Antal</translation>
    </message>
    <message>
        <source>Already out</source>
        <translation>Redan ute</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Grupp {number}</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Givet</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupper</translation>
    </message>
    <message>
        <source>Size of the group</source>
        <translation>Gruppens storlek</translation>
    </message>
    <message>
        <source>Tick above, or type names</source>
        <translation>Kryssa i ovan, eller skriv namn</translation>
    </message>
    <message>
        <source>hearts, red aces</source>
        <translation>hjärter, röda ess</translation>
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
        <translation>noll mulligans</translation>
    </message>
    <message>
        <source>unlimited mulligans</source>
        <translation>mulligans utan gräns</translation>
    </message>
    <message>
        <source>at most 1 mulligan</source>
        <translation>högst 1 mulligan</translation>
    </message>
    <message>
        <source>at most {most} mulligans</source>
        <translation>högst {most} mulligans</translation>
    </message>
    <message>
        <source>Mulligans</source>
        <translation>Mulligans</translation>
    </message>
    <message>
        <source>Cards of row 1 in a hand that is kept</source>
        <translation>Kort från rad 1 på en hand som behålls</translation>
    </message>
    <message>
        <source>Keep a hand with {keep} of row 1, with {mulligans}</source>
        <translation>Behåll en hand med {keep} från rad 1, med {mulligans}</translation>
    </message>
    <message>
        <source>With several groups</source>
        <translation>Med flera grupper</translation>
    </message>
    <message>
        <source>Every row must hold</source>
        <translation>Alla rader ska gälla</translation>
    </message>
    <message>
        <source>One row is enough</source>
        <translation>Det räcker med en rad</translation>
    </message>
    <message>
        <source>As this rule says</source>
        <translation>Enligt denna regel</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Cards in order</source>
        <translation>Kort i ordning</translation>
    </message>
    <message>
        <source>+ One more draw</source>
        <translation>+ En dragning till</translation>
    </message>
    <message>
        <source>− One draw fewer</source>
        <translation>− En dragning färre</translation>
    </message>
    <message>
        <source>No. {number}</source>
        <translation>Nr {number}</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Lägg till grupp</translation>
    </message>
    <message>
        <source>Removed cards</source>
        <translation>Borttagna kort</translation>
    </message>
    <message>
        <source>Cards that have left the deck</source>
        <translation>Kort som inte är kvar i leken</translation>
    </message>
    <message>
        <source>Others already out</source>
        <translation>Andra som redan är ute</translation>
    </message>
    <message>
        <source>The deck or urn holds {deck} in all</source>
        <translation>Leken eller urnan innehåller {deck} totalt</translation>
    </message>
    <message>
        <source>These groups have nothing in common.</source>
        <translation>Grupperna har inget gemensamt.</translation>
    </message>
    <message>
        <source>The opening hand has {opening} cards</source>
        <translation>Starthanden har {opening} kort</translation>
    </message>
    <message>
        <source>the usual 52</source>
        <translation>en vanlig kortlek</translation>
    </message>
    <message>
        <source>a deck or an urn</source>
        <translation>en egen lek eller urna</translation>
    </message>
    <message>
        <source>a deck list</source>
        <translation>en leklista</translation>
    </message>
    <message>
        <source>without replacement</source>
        <translation>utan återläggning</translation>
    </message>
    <message>
        <source>with replacement</source>
        <translation>med återläggning</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dragning</translation>
    </message>
    <message>
        <source>Draw {hand} from {deck} {how}</source>
        <translation>Dra {hand} ur {deck} {how}</translation>
    </message>
    <message>
        <source>these, in any order</source>
        <translation>detta, oavsett ordning</translation>
    </message>
    <message>
        <source>draws in a set order</source>
        <translation>en viss ordning</translation>
    </message>
    <message>
        <source>a poker hand</source>
        <translation>en pokerhand</translation>
    </message>
    <message>
        <source>Probability of</source>
        <translation>Sannolikheten för</translation>
    </message>
    <message>
        <source>Poker hand</source>
        <translation>Pokerhand</translation>
    </message>
    <message>
        <source>Find the probability of {event} {type}</source>
        <translation>Sannolikheten för {event} {type}</translation>
    </message>
    <message>
        <source>Pick removed cards</source>
        <translation>Välj borttagna kort</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Vad ett klick gör</translation>
    </message>
    <message>
        <source>Suit or rank</source>
        <translation>Färg eller valör</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Kortleken</translation>
    </message>
    <message>
        <source>Pick for group {n}</source>
        <translation>Välj till grupp {n}</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Borttaget</translation>
    </message>
    <message>
        <source>In the group, but removed</source>
        <translation>I gruppen, men borttaget</translation>
    </message>
    <message>
        <source>In the group</source>
        <translation>I gruppen</translation>
    </message>
    <message>
        <source>Click the cards that have left the deck.</source>
        <translation>Klicka på de kort som inte är kvar i leken.</translation>
    </message>
    <message>
        <source>Click the group’s cards here, or type them below.</source>
        <translation>Klicka på gruppens kort här, eller skriv dem nedanför.</translation>
    </message>
    <message>
        <source>no {kind}</source>
        <translation>inga {kind}</translation>
    </message>
    <message>
        <source>exactly {least} {kind}</source>
        <translation>exakt {least} {kind}</translation>
    </message>
    <message>
        <source>at least {least} {kind}</source>
        <translation>minst {least} {kind}</translation>
    </message>
    <message>
        <source>at most {most} {kind}</source>
        <translation>högst {most} {kind}</translation>
    </message>
    <message>
        <source>{least} to {most} {kind}</source>
        <translation>{least} till {most} {kind}</translation>
    </message>
    <message>
        <source>none from {group:quoted}</source>
        <translation>inget ur {group:quoted}</translation>
    </message>
    <message>
        <source>exactly {least} from {group:quoted}</source>
        <translation>exakt {least} ur {group:quoted}</translation>
    </message>
    <message>
        <source>at least {least} from {group:quoted}</source>
        <translation>minst {least} ur {group:quoted}</translation>
    </message>
    <message>
        <source>at most {most} from {group:quoted}</source>
        <translation>högst {most} ur {group:quoted}</translation>
    </message>
    <message>
        <source>{least} to {most} from {group:quoted}</source>
        <translation>{least} till {most} ur {group:quoted}</translation>
    </message>
    <message>
        <source>{count} of {named} left</source>
        <translation>{count} av {named} kvar</translation>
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
        <translation>Kortet är {card}.</translation>
    </message>
    <message>
        <source>The event: {wants}.</source>
        <translation>Händelse: {wants}.</translation>
    </message>
    <message>
        <source>An opening hand of {opening} is kept with {keep}. Mulligans: at most {most}.</source>
        <translation>En starthand på {opening} behålls om den har {keep}. Antal mulligans: högst {most}.</translation>
    </message>
    <message>
        <source>An opening hand of {opening} is drawn until it has {keep}.</source>
        <translation>En starthand på {opening} dras om tills den har {keep}.</translation>
    </message>
    <message>
        <source>the hand’s type is {kind:quoted}</source>
        <translation>handens typ är {kind:quoted}</translation>
    </message>
    <message>
        <source>{kind}</source>
        <translation>{kind}</translation>
    </message>
    <message>
        <source>{first}, then {second}</source>
        <translation>{first}, sedan {second}</translation>
    </message>
    <message>
        <source>{wants}, given {conditions}</source>
        <translation>{wants}, givet {conditions}</translation>
    </message>
    <message>
        <source>{wants}</source>
        <translation>{wants}</translation>
    </message>
    <message>
        <source>one from {group:quoted}</source>
        <translation>en ur {group:quoted}</translation>
    </message>
    <message>
        <source>Tree diagram</source>
        <translation>Träddiagram</translation>
    </message>
    <message>
        <source>another</source>
        <translation>annat</translation>
    </message>
    <message>
        <source>End the experiment</source>
        <translation>Avsluta försöket</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Slumpfrö</translation>
    </message>
    <message>
        <source>Relative frequency ± standard error</source>
        <translation>Relativ frekvens ± standardfel</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Kör igen</translation>
    </message>
    <message>
        <source>Runs differ by about one standard error. Seed {seed} gives this run.</source>
        <translation>Resultatet varierar med ungefär ett standardfel från försök till försök. Slumpfröet {seed} ger just detta försök.</translation>
    </message>
    <message>
        <source>Bridge: do five missing trumps break 3-2?</source>
        <translation>Bridge: sitter fem saknade trumf 3-2?</translation>
    </message>
    <message>
        <source>Bridge: the same after a pre-empt</source>
        <translation>Bridge: samma sak efter ett spärrbud</translation>
    </message>
    <message>
        <source>Bridge: hand patterns</source>
        <translation>Bridge: handmönster</translation>
    </message>
    <message>
        <source>Hearts: you hold four spades; is someone void?</source>
        <translation>Hjärter: du har fyra spader; är någon renons?</translation>
    </message>
    <message>
        <source>Missing cards</source>
        <translation>Saknade kort</translation>
    </message>
    <message>
        <source>The likeliest split</source>
        <translation>Troligaste fördelningen</translation>
    </message>
    <message>
        <source>Someone has none</source>
        <translation>Någon är renons</translation>
    </message>
    <message>
        <source>Show first</source>
        <translation>Visa först</translation>
    </message>
    <message>
        <source>Unknown cards in each hidden hand</source>
        <translation>Okända kort på varje dold hand</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Dolda händer</translation>
    </message>
    <message>
        <source>Add hand</source>
        <translation>Lägg till hand</translation>
    </message>
    <message>
        <source>Bridge players call these vacant places: 13 at the start, less the cards that you know a hand has.</source>
        <translation>I bridge kallas de lediga platser: 13 från början, minus de kort som du vet att handen har.</translation>
    </message>
    <message>
        <source>Split, whichever way round</source>
        <translation>Fördelning, oavsett åt vilket håll</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Fördelningar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Fördelning</translation>
    </message>
    <message>
        <source>What hand 1 holds</source>
        <translation>Vad hand 1 har</translation>
    </message>
    <message>
        <source>Every split, and what hand 1 holds</source>
        <translation>Alla fördelningar, och vad hand 1 har</translation>
    </message>
    <message>
        <source>Some hand has none</source>
        <translation>Någon hand är renons</translation>
    </message>
    <message>
        <source>Hand 1 has none</source>
        <translation>Hand 1 är renons</translation>
    </message>
    <message>
        <source>Likeliest split, {shape}</source>
        <translation>Troligaste fördelning, {shape}</translation>
    </message>
    <message>
        <source>The probability that the missing cards lie {shape}, whichever hand holds which.</source>
        <translation>Sannolikheten att de saknade korten sitter {shape}, oavsett vilken hand som har vad.</translation>
    </message>
    <message>
        <source>Probability of each split</source>
        <translation>Sannolikheten för varje fördelning</translation>
    </message>
    <message>
        <source>The probability that at least one hand is void: it has none of the missing cards.</source>
        <translation>Sannolikheten att minst en hand är renons, alltså inte har något av de saknade korten.</translation>
    </message>
    <message>
        <source>The splits with a void</source>
        <translation>Fördelningarna med renons</translation>
    </message>
    <message>
        <source>Missing cards in hand 1</source>
        <translation>Saknade kort på hand 1</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Övriga</translation>
    </message>
    <message>
        <source>These are the {shown} likeliest of {total} splits.</source>
        <translation>Detta är de {shown} troligaste av {total} fördelningar.</translation>
    </message>
    <message>
        <source>There are too many splits to list.</source>
        <translation>Fördelningarna är för många för att listas.</translation>
    </message>
    <message>
        <source>Read as {chance}</source>
        <translation>Läses som {chance}</translation>
    </message>
    <message>
        <source>Such as 1/6, 0.25 or 25%</source>
        <translation>Som 1/6, 0,25 eller 25%</translation>
    </message>
    <message>
        <source>Find the probability of this: {event}</source>
        <translation>Bestäm sannolikheten för detta: {event}</translation>
    </message>
    <message>
        <source>The sum of dice</source>
        <translation>Summan av tärningar</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>Upprepade försök</translation>
    </message>
    <message>
        <source>Dice and repeats</source>
        <translation>Tärningar, försök</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pröva</translation>
    </message>
    <message>
        <source>Times to try it</source>
        <translation>Antal gånger att pröva</translation>
    </message>
    <message>
        <source>The probability of each result</source>
        <translation>Sannolikheten för varje resultat</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Som tabell</translation>
    </message>
    <message>
        <source>Times tried</source>
        <translation>Antal gånger</translation>
    </message>
    <message>
        <source>Favourable results</source>
        <translation>Gynnsamma resultat</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Väntevärde</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summa</translation>
    </message>
    <message>
        <source>The sum is exactly {least}.</source>
        <translation>Summan blir exakt {least}.</translation>
    </message>
    <message>
        <source>The sum is at least {least}.</source>
        <translation>Summan blir minst {least}.</translation>
    </message>
    <message>
        <source>The sum is at most {most}.</source>
        <translation>Summan blir högst {most}.</translation>
    </message>
    <message>
        <source>The sum is from {least} to {most}.</source>
        <translation>Summan blir från {least} till {most}.</translation>
    </message>
    <message>
        <source>Seven with two dice</source>
        <translation>Sju med två tärningar</translation>
    </message>
    <message>
        <source>2d6</source>
        <translation>2T6</translation>
    </message>
    <message>
        <source>Ten or more with three dice</source>
        <translation>Minst tio med tre tärningar</translation>
    </message>
    <message>
        <source>3d6</source>
        <translation>3T6</translation>
    </message>
    <message>
        <source>A role-playing roll with a bonus</source>
        <translation>Ett rollspelsslag med bonus</translation>
    </message>
    <message>
        <source>d20+d4+3</source>
        <translation>T20+T4+3</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Tärningar</translation>
    </message>
    <message>
        <source>2d6 is two dice with six faces</source>
        <translation>2T6 är två tärningar med sex sidor</translation>
    </message>
    <message>
        <source>The sum is</source>
        <translation>Summan blir</translation>
    </message>
    <message>
        <source>{count} dice with {faces} faces</source>
        <translation>{count} tärningar med {faces} sidor</translation>
    </message>
    <message>
        <source>a die with {faces} faces</source>
        <translation>en tärning med {faces} sidor</translation>
    </message>
    <message>
        <source>You throw {dice}, and add {plus}.</source>
        <translation>Du kastar {dice} och lägger till {plus}.</translation>
    </message>
    <message>
        <source>You throw {dice}.</source>
        <translation>Du kastar {dice}.</translation>
    </message>
    <message>
        <source>The last throw: {result}</source>
        <translation>Senaste kastet: {result}</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Lyckade försök</translation>
    </message>
    <message>
        <source>The number of successes is exactly {least}.</source>
        <translation>Antalet lyckade försök är exakt {least}.</translation>
    </message>
    <message>
        <source>The number of successes is at least {least}.</source>
        <translation>Antalet lyckade försök är minst {least}.</translation>
    </message>
    <message>
        <source>The number of successes is at most {most}.</source>
        <translation>Antalet lyckade försök är högst {most}.</translation>
    </message>
    <message>
        <source>The number of successes is from {least} to {most}.</source>
        <translation>Antalet lyckade försök är från {least} till {most}.</translation>
    </message>
    <message>
        <source>At least one six in four throws</source>
        <translation>Minst en sexa på fyra kast</translation>
    </message>
    <message>
        <source>Five heads in ten tosses</source>
        <translation>Krona fem gånger på tio kast</translation>
    </message>
    <message>
        <source>Passing a quiz of 20 by guessing</source>
        <translation>Gissa sig till godkänt på 20 frågor</translation>
    </message>
    <message>
        <source>Number of trials</source>
        <translation>Antal försök</translation>
    </message>
    <message>
        <source>Probability of success</source>
        <translation>Sannolikhet att lyckas</translation>
    </message>
    <message>
        <source>There are {n} independent trials, each a success with probability {p}.</source>
        <translation>Du gör {n} oberoende försök, som vart och ett lyckas med sannolikheten {p}.</translation>
    </message>
    <message>
        <source>Successes in the last run: {count} of {trials}</source>
        <translation>Lyckade försök i senaste serien: {count} av {trials}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Tidigare</translation>
    </message>
    <message>
        <source>Unsaved questions that newer ones have replaced</source>
        <translation>Osparade frågor som har ersatts av nyare</translation>
    </message>
    <message>
        <source>{name:quoted} is saved in the library.</source>
        <translation>{name:quoted} har sparats i biblioteket.</translation>
    </message>
    <message>
        <source>Save in the library</source>
        <translation>Spara i biblioteket</translation>
    </message>
    <message>
        <source>This question has no answer yet. {cause}</source>
        <translation>Frågan har inget svar än. {cause}</translation>
    </message>
    <message>
        <source>The estimate as the deals add up</source>
        <translation>Skattningen allteftersom givarna blir fler</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Givar</translation>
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
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Equity</source>
        <translation>Equity</translation>
    </message>
    <message>
        <source>Side pot {number}</source>
        <translation>Sidopott {number}</translation>
    </message>
    <message>
        <source>Main pot</source>
        <translation>Huvudpott</translation>
    </message>
    <message>
        <source>Uncalled bet</source>
        <translation>Osynat</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Går tillbaka</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spelform</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Inga kort</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>Döda kort</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Inga</translation>
    </message>
    <message>
        <source>Cards that are out of the deck, such as folded or exposed ones</source>
        <translation>Kort som är borta ur leken, till exempel kastade eller visade</translation>
    </message>
    <message>
        <source>Equity needed</source>
        <translation>Equity som krävs</translation>
    </message>
    <message>
        <source>Minimum defence</source>
        <translation>Minsta försvar</translation>
    </message>
    <message>
        <source>Combos with the equity to call {call}</source>
        <translation>Kombos med equity nog att syna {call}</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} av {whole}</translation>
    </message>
    <message>
        <source>That is {share:percent1} of the range. Calling with all of it is worth {value:gain}.</source>
        <translation>Det är {share:percent1} av rangen. Att syna med hela är värt {value:gain}.</translation>
    </message>
    <message>
        <source>With no more bets</source>
        <translation>Utan fler satsningar</translation>
    </message>
    <message>
        <source>Equity needed to call {call}</source>
        <translation>Equity som krävs för att syna {call}</translation>
    </message>
    <message>
        <source>It is too close for this simulation to tell.</source>
        <translation>Det är för jämnt för att simuleringen ska kunna avgöra.</translation>
    </message>
    <message>
        <source>What calling {call} gains or loses on average, compared with folding</source>
        <translation>Vad du i snitt vinner eller förlorar på att syna {call}, jämfört med att lägga dig</translation>
    </message>
    <message>
        <source>Your stack does not cover the bet. For a verdict, type only the part of the pot that you can win.</source>
        <translation>Din stack täcker inte satsningen. Skriv bara den del av potten som du kan vinna, så får du ett besked.</translation>
    </message>
    <message>
        <source>More betting is to come, so equity alone does not decide. If the call ends the betting, tick All-in.</source>
        <translation>Fler satsningar väntar, så equityn ensam avgör inte. Kryssa i All-in om synen avslutar satsandet.</translation>
    </message>
    <message>
        <source>Your whole stack of {call} goes in, for a pot of {pot}.</source>
        <translation>Hela din stack på {call} går in, för en pott på {pot}.</translation>
    </message>
    <message>
        <source>This holds if the opponent bets the whole range. If not, narrow it.</source>
        <translation>Det gäller om motståndaren satsar med hela rangen. Smalna annars av den.</translation>
    </message>
    <message>
        <source>This holds only if the opponent has what you typed.</source>
        <translation>Det gäller bara om motståndaren har det du skrev.</translation>
    </message>
    <message>
        <source>How often a pure bluff of {bet} must make the opponent fold</source>
        <translation>Så ofta måste en ren bluff på {bet} få motståndaren att lägga sig</translation>
    </message>
    <message>
        <source>For the value of betting, type how often the opponent folds, or which hands do.</source>
        <translation>Skriv hur ofta motståndaren lägger sig, eller med vilka händer, så får du satsningens värde.</translation>
    </message>
    <message>
        <source>The opponent folds</source>
        <translation>Lägger sig</translation>
    </message>
    <message>
        <source>Equity when called</source>
        <translation>Equity vid syn</translation>
    </message>
    <message>
        <source>Betting gains more than checking, on average.</source>
        <translation>Att satsa ger i snitt mer än att checka.</translation>
    </message>
    <message>
        <source>Checking is worth more than betting, on average.</source>
        <translation>Att checka är i snitt värt mer än att satsa.</translation>
    </message>
    <message>
        <source>Betting and checking are worth the same, on average.</source>
        <translation>Att satsa och att checka är i snitt värt lika mycket.</translation>
    </message>
    <message>
        <source>With cards and bets still to come, this figure alone does not decide.</source>
        <translation>Kort och satsningar återstår, så den här siffran ensam avgör inte.</translation>
    </message>
    <message>
        <source>What betting {bet} gains or loses on average, compared with checking</source>
        <translation>Vad en satsning på {bet} ger eller kostar i snitt, jämfört med att checka</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regnbåge</translation>
    </message>
    <message>
        <source>Two-tone</source>
        <translation>Två färger</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>En färg</translation>
    </message>
    <message>
        <source>Unpaired</source>
        <translation>Oparad</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Parad</translation>
    </message>
    <message>
        <source>Equity on each flop</source>
        <translation>Equity på varje flopp</translation>
    </message>
    <message>
        <source>Click a flop to deal it, or a heading to sort by it.</source>
        <translation>Klicka på en flopp för att lägga den, eller på en rubrik för att sortera.</translation>
    </message>
    <message>
        <source>Sort by: {column}</source>
        <translation>Sortera efter: {column}</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändring</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Stege möjlig</translation>
    </message>
    <message>
        <source>{rank} high</source>
        <translation>{rank} högst</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Ingen stege möjlig</translation>
    </message>
    <message>
        <source>Any high card</source>
        <translation>Högsta kort: alla</translation>
    </message>
    <message>
        <source>Any suits</source>
        <translation>Färger: alla</translation>
    </message>
    <message>
        <source>Paired or not</source>
        <translation>Par eller inte</translation>
    </message>
    <message>
        <source>Connected or not</source>
        <translation>Stege eller inte</translation>
    </message>
    <message>
        <source>On a connected flop, two cards can make a straight.</source>
        <translation>Gäller om två kort på handen kan ge stege på floppen.</translation>
    </message>
    <message>
        <source>A row stands for all the flops that are the same to these hands, but for suits.</source>
        <translation>En rad står för alla floppar som är lika för de här händerna, bortsett från färgerna.</translation>
    </message>
    <message>
        <source>These are for the whole ranges, before any narrowing.</source>
        <translation>Siffrorna gäller spelarnas ranges innan de smalnas av.</translation>
    </message>
    <message>
        <source>No flop that can come is like that.</source>
        <translation>Ingen sådan flopp kan komma.</translation>
    </message>
    <message>
        <source>{player}: {equity:percent} on such flops, which come {chance:percent1} of the time.</source>
        <translation>{player}: {equity:percent} på sådana floppar, som kommer {chance:percent1} av gångerna.</translation>
    </message>
    <message>
        <source>{player}: {equity:percent} over all {count} flops. Click one to deal it.</source>
        <translation>{player}: {equity:percent} över alla {count} floppar. Klicka på en för att lägga den.</translation>
    </message>
    <message>
        <source>Simulated: one standard error is at most {points:number2} points.</source>
        <translation>Simulerat: ett standardfel är högst {points:number2} procentenheter.</translation>
    </message>
    <message>
        <source>Equity of each hand</source>
        <translation>Equity för varje hand</translation>
    </message>
    <message>
        <source>The equity that {player} would have with each other hand, in per cent.</source>
        <translation>Equity i procent för {player} med varje annan hand.</translation>
    </message>
    <message>
        <source>The equity that you would have with each other hand, in per cent.</source>
        <translation>Din equity i procent med varje annan hand.</translation>
    </message>
    <message>
        <source>The equity of each hand in the range of {player}, in per cent.</source>
        <translation>Equity i procent för varje hand i rangen ({player}).</translation>
    </message>
    <message>
        <source>The equity of each hand in your range, in per cent.</source>
        <translation>Equity för varje hand i din range, i procent.</translation>
    </message>
    <message>
        <source>Highlighted hands have the {needed:percent1} needed.</source>
        <translation>Markerade händer har de {needed:percent1} som krävs.</translation>
    </message>
    <message>
        <source>A dot marks a hand whose suits matter.</source>
        <translation>En prick visar att färgerna spelar roll.</translation>
    </message>
    <message>
        <source>{hand} cannot be held here.</source>
        <translation>{hand} är inte möjlig här.</translation>
    </message>
    <message>
        <source>Equity after each next card</source>
        <translation>Equity efter varje möjligt nästa kort</translation>
    </message>
    <message>
        <source>{player}: equity after each card, in per cent. Click a card to deal it.</source>
        <translation>{player}: equity efter varje kort, i procent. Klicka på ett kort för att lägga det på bordet.</translation>
    </message>
    <message>
        <source>Your equity after each card, in per cent. Click a card to deal it.</source>
        <translation>Din equity efter varje kort, i procent. Klicka på ett kort för att lägga det på bordet.</translation>
    </message>
    <message>
        <source>Best: {cards}</source>
        <translation>Bäst: {cards}</translation>
    </message>
    <message>
        <source>Worst: {cards}</source>
        <translation>Sämst: {cards}</translation>
    </message>
    <message>
        <source>Cards that raise it / lower it</source>
        <translation>Kort som höjer / sänker den</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nästa kort</translation>
    </message>
    <message>
        <source>{hand}, from {low:percent0} to {high:percent0} by its suits</source>
        <translation>{hand}, från {low:percent0} till {high:percent0} beroende på färg</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulera</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Slumpas</translation>
    </message>
    <message>
        <source>The same seed gives the same run again. Without one, each run is new.</source>
        <translation>Samma slumpfrö ger samma körning igen. Utan slumpfrö blir varje körning ny.</translation>
    </message>
    <message>
        <source>Pair or better</source>
        <translation>Par eller bättre</translation>
    </message>
    <message>
        <source>{street}, {player}: {kept:number1} of {combos:number1} combos go on</source>
        <translation>{street}, {player}: {kept:number1} av {combos:number1} kombos går vidare</translation>
    </message>
    <message>
        <source>{street}, {player}: all {combos:number1} combos go on</source>
        <translation>{street}, {player}: alla kombos ({combos:number1}) går vidare</translation>
    </message>
    <message>
        <source>Tick the hands that go on. Shift-click takes all better hands too. Each row shows its own equity.</source>
        <translation>Kryssa i händerna som går vidare. Skift-klick tar även alla bättre. Equityn gäller radens händer.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombos</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Går vidare</translation>
    </message>
    <message>
        <source>{player}: {before} equity on this street before the step, {after} after it.</source>
        <translation>{player}: {before} equity på den här gatan före steget, {after} efter.</translation>
    </message>
    <message>
        <source>{player}: {equity} equity on this street.</source>
        <translation>{player}: {equity} equity på den här gatan.</translation>
    </message>
    <message>
        <source>Keep only a part of these hands</source>
        <translation>Behåll bara en del av de här händerna</translation>
    </message>
    <message>
        <source>{entry}: {share:percent1} of the range. {kept} of {combos} combos go on.</source>
        <translation>{entry}: {share:percent1} av rangen. {kept} av {combos} kombos går vidare.</translation>
    </message>
    <message>
        <source>These and all better hands</source>
        <translation>De här och alla bättre händer</translation>
    </message>
    <message>
        <source>Ace-king against queens</source>
        <translation>Ess-kung mot damer</translation>
    </message>
    <message>
        <source>Jacks against the best 10 %</source>
        <translation>Knektar mot de bästa 10 %</translation>
    </message>
    <message>
        <source>Button against big blind, on a flop</source>
        <translation>Knappen mot stora mörken, på floppen</translation>
    </message>
    <message>
        <source>Review a hand: call the river?</source>
        <translation>Gå igenom en hand: syna på river?</translation>
    </message>
    <message>
        <source>A pot that is split</source>
        <translation>En pott som delas</translation>
    </message>
    <message>
        <source>Watch a simulation close in</source>
        <translation>Se en simulering närma sig svaret</translation>
    </message>
    <message>
        <source>An all-in with a side pot</source>
        <translation>En all-in med sidopott</translation>
    </message>
    <message>
        <source>Omaha: aces against a big draw</source>
        <translation>Omaha: ess mot ett stort drag</translation>
    </message>
    <message>
        <source>Omaha hi-lo: the best low draw</source>
        <translation>Omaha hi-lo: bästa lågdraget</translation>
    </message>
    <message>
        <source>Short deck: aces against jack-ten</source>
        <translation>Short deck: ess mot knekt-tia</translation>
    </message>
    <message>
        <source>Chips from those who folded</source>
        <translation>Marker från dem som lagt sig</translation>
    </message>
    <message>
        <source>Send to Outs</source>
        <translation>Skicka till Outs</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Beslut</translation>
    </message>
    <message>
        <source>Call?</source>
        <translation>Syna?</translation>
    </message>
    <message>
        <source>Bet?</source>
        <translation>Satsa?</translation>
    </message>
    <message>
        <source>Whether the chosen player faces a bet, or thinks of making one</source>
        <translation>Om den valda spelaren möter en satsning eller funderar på att satsa</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Att syna</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>To bet</source>
        <translation>Satsning</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Lägger sig</translation>
    </message>
    <message>
        <source>If it was a raise, the chips just added</source>
        <translation>Vid en höjning: markerna som just lades till</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Synen</translation>
    </message>
    <message>
        <source>Optional. A stack shorter than the call plays for less of the pot.</source>
        <translation>Valfritt. En stack som är mindre än synen spelar om en mindre del av potten.</translation>
    </message>
    <message>
        <source>An amount, or a part of the pot, such as 75%</source>
        <translation>Ett belopp, eller en del av potten, till exempel 75%</translation>
    </message>
    <message>
        <source>How often the opponent folds, or the hands that do, such as: worse than top pair</source>
        <translation>Hur ofta motståndaren lägger sig, eller med vilka händer, till exempel: worse than top pair</translation>
    </message>
    <message>
        <source>All-in: no more betting</source>
        <translation>All-in: ingen satsar mer</translation>
    </message>
    <message>
        <source>with bet</source>
        <translation>med bet</translation>
    </message>
    <message>
        <source>before bet</source>
        <translation>före bet</translation>
    </message>
    <message>
        <source>Pot, including the bet</source>
        <translation>Pott, med satsningen</translation>
    </message>
    <message>
        <source>The pot before the bet</source>
        <translation>Potten före satsningen</translation>
    </message>
    <message>
        <source>Or better</source>
        <translation>Eller bättre</translation>
    </message>
    <message>
        <source>What the range has made by the river.</source>
        <translation>Vad rangen har på river.</translation>
    </message>
    <message>
        <source>What {player} has made by the river, win or lose.</source>
        <translation>Vad {player} har på river, oavsett vem som vinner.</translation>
    </message>
    <message>
        <source>What you have made by the river, win or lose.</source>
        <translation>Vad du har på river, oavsett vem som vinner.</translation>
    </message>
    <message>
        <source>Simulated: {deals} deals. ± is one standard error.</source>
        <translation>Simulerat: {deals} givar. ± är ett standardfel.</translation>
    </message>
    <message>
        <source>{chance:percent} (1 in {chance:one_in})</source>
        <translation>{chance:percent} (1 på {chance:one_in})</translation>
    </message>
    <message>
        <source>Equity on each street</source>
        <translation>Equity på varje gata</translation>
    </message>
    <message>
        <source>{player}, combos</source>
        <translation>{player}, kombos</translation>
    </message>
    <message>
        <source>A figure with ± is simulated; that is one standard error.</source>
        <translation>Ett värde med ± är simulerat; ± anger ett standardfel.</translation>
    </message>
    <message>
        <source>Each street has the ranges that its own steps leave.</source>
        <translation>På varje gata gäller de ranges som är kvar efter gatans egna steg.</translation>
    </message>
    <message>
        <source>The ranges are the same on every street.</source>
        <translation>Varje spelare har samma range på alla gator.</translation>
    </message>
    <message>
        <source>Best five cards</source>
        <translation>Bästa fem korten</translation>
    </message>
    <message>
        <source>Of the pot</source>
        <translation>Av potten</translation>
    </message>
    <message>
        <source>Best low</source>
        <translation>Bästa låga hand</translation>
    </message>
    <message>
        <source>Hand or range</source>
        <translation>Hand eller range</translation>
    </message>
    <message>
        <source>Chips put in</source>
        <translation>Satsade marker</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Lägg till spelare</translation>
    </message>
    <message>
        <source>Side pots</source>
        <translation>Sidopotter</translation>
    </message>
    <message>
        <source>For an all-in: give what each player put in, to see the side pots and the expected chips</source>
        <translation>För en all-in: ange vad varje spelare har satsat, så ser du sidopotter och förväntade marker</translation>
    </message>
    <message>
        <source>{hand}, chips {chips}</source>
        <translation>{hand}, marker {chips}</translation>
    </message>
    <message>
        <source>Outs are counted for Hold’em only.</source>
        <translation>Outs räknas bara för Hold’em.</translation>
    </message>
    <message>
        <source>Outs takes only one opponent, and this pot has {count}.</source>
        <translation>Fliken Outs tar bara en motståndare, och den här potten har {count}.</translation>
    </message>
    <message>
        <source>Outs weighs a call, but here the chips are already in. Untick Side pots to send the cards alone.</source>
        <translation>Outs värderar en syn, men här är markerna redan inne. Ta bort krysset vid Sidopotter för att skicka bara korten.</translation>
    </message>
    <message>
        <source>Outs needs two known cards. Choose a player whose hand is known.</source>
        <translation>Fliken Outs behöver två kända kort. Välj en spelare vars hand är känd.</translation>
    </message>
    <message>
        <source>Outs needs a flop or a turn: a board of three or four cards.</source>
        <translation>Fliken Outs behöver en flopp eller en turn: tre eller fyra kort på bordet.</translation>
    </message>
    <message>
        <source>Each range, from its weakest hands</source>
        <translation>Varje range, från de svagaste händerna</translation>
    </message>
    <message>
        <source>Top pair or better</source>
        <translation>Toppar eller bättre</translation>
    </message>
    <message>
        <source>Over 75 % equity</source>
        <translation>Över 75 % equity</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>På det här bordet</translation>
    </message>
    <message>
        <source>Over all flops</source>
        <translation>Över alla floppar</translation>
    </message>
    <message>
        <source>The equities are simulated.</source>
        <translation>Equityn är simulerad.</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopiera tabell</translation>
    </message>
    <message>
        <source>± is one standard error: runs differ by about that much. Seed {seed}.</source>
        <translation>± är ett standardfel: ungefär så mycket skiljer sig körningar åt. Slumpfrö {seed}.</translation>
    </message>
    <message>
        <source>Study this player</source>
        <translation>Analysera den här spelaren</translation>
    </message>
    <message>
        <source>Expected chips: {player}</source>
        <translation>Förväntade marker: {player}</translation>
    </message>
    <message>
        <source>Your expected chips</source>
        <translation>Dina förväntade marker</translation>
    </message>
    <message>
        <source>What comes back on average, not what this one all-in will pay.</source>
        <translation>Vad som kommer tillbaka i genomsnitt, inte just den här gången.</translation>
    </message>
    <message>
        <source>Against the chips put in</source>
        <translation>Mot satsade marker</translation>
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
        <translation>Andel av potten i genomsnitt, inte vad just den här handen ger.</translation>
    </message>
    <message>
        <source>The share of the pot, with every card on the table.</source>
        <translation>Andelen av potten, med alla kort på bordet.</translation>
    </message>
    <message>
        <source>Every deal in this run ended alike. A rarer ending may still be possible.</source>
        <translation>Alla givar i körningen slutade likadant. Ett ovanligare slut kan ändå vara möjligt.</translation>
    </message>
    <message>
        <source>About 1 pot in {pots:one_in}, over many such showdowns.</source>
        <translation>Ungefär 1 pott på {pots:one_in}, över många sådana showdowns.</translation>
    </message>
    <message>
        <source>Expected chips</source>
        <translation>Förv. marker</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hög</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Låg</translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation>Scoop</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vinst</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Delad</translation>
    </message>
    <message>
        <source>Simulated: {deals} deals</source>
        <translation>Simulerat: {deals} givar</translation>
    </message>
    <message>
        <source>Exact: every card is known</source>
        <translation>Exakt: alla kort är kända</translation>
    </message>
    <message>
        <source>Exact: all {deals} boards</source>
        <translation>Exakt: alla {deals} bord</translation>
    </message>
    <message>
        <source>Exact: all {deals} deals</source>
        <translation>Exakt: alla {deals} givar</translation>
    </message>
    <message>
        <source>Narrow the range</source>
        <translation>Smalna av rangen</translation>
    </message>
    <message>
        <source>Whose range to narrow</source>
        <translation>Vems range som smalnas av</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Gata</translation>
    </message>
    <message>
        <source>The hands that go on from this street, such as: top-pair+, flush-draw:0.5, !AA</source>
        <translation>Händerna som går vidare från den här gatan, till exempel: top-pair+, flush-draw:0.5, !AA</translation>
    </message>
    <message>
        <source>Narrow, as in top-pair+</source>
        <translation>Smalna av, t.ex. top-pair+</translation>
    </message>
    <message>
        <source>Narrow a range on a flop</source>
        <translation>Smalna av på floppen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>This is about the main pot only, which all players contest.</source>
        <translation>Det här gäller bara huvudpotten, som alla spelare tävlar om.</translation>
    </message>
    <message>
        <source>Grids, board hits, flop reports and narrowing are for two-card games only.</source>
        <translation>Rutnät, träffar, flopprapporter och avsmalning finns bara för spel med två kort.</translation>
    </message>
    <message>
        <source>Hand types</source>
        <translation>Handtyper</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Smalna av</translation>
    </message>
    <message>
        <source>Each hand</source>
        <translation>Varje hand</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Jämför</translation>
    </message>
    <message>
        <source>All flops</source>
        <translation>Floppar</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Gator</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergens</translation>
    </message>
    <message>
        <source>Board hits</source>
        <translation>Träffar</translation>
    </message>
    <message>
        <source>Kickers and backdoors</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>An invented session</source>
        <translation>En påhittad session</translation>
    </message>
    <message>
        <source>Its all-ins, by luck</source>
        <translation>Sessionens all-ins, efter tur och otur</translation>
    </message>
    <message>
        <source>One hand, with a river to call</source>
        <translation>En hand, med en syn på river</translation>
    </message>
    <message>
        <source>Result and all-in expectation</source>
        <translation>Resultat och all-in-väntevärde</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Händer</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alla händer</translation>
    </message>
    <message>
        <source>Not folded at once</source>
        <translation>Inte lagda direkt</translation>
    </message>
    <message>
        <source>Showdowns</source>
        <translation>Showdowns</translation>
    </message>
    <message>
        <source>All-ins</source>
        <translation>All-ins</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Vunna händer</translation>
    </message>
    <message>
        <source>Hands lost</source>
        <translation>Förlorade händer</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tid</translation>
    </message>
    <message>
        <source>Biggest loss</source>
        <translation>Största förlust</translation>
    </message>
    <message>
        <source>Biggest win</source>
        <translation>Största vinst</translation>
    </message>
    <message>
        <source>Biggest pot</source>
        <translation>Största pott</translation>
    </message>
    <message>
        <source>Most luck</source>
        <translation>Mest tur/otur</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Visa</translation>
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
        <translation>Spelat om</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Dina kort</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Ditt resultat</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Förväntat</translation>
    </message>
    <message>
        <source>Hand histories</source>
        <translation>Handhistorik</translation>
    </message>
    <message>
        <source>Step through in Equity</source>
        <translation>Gå igenom i Equity</translation>
    </message>
    <message>
        <source>The link opens this panel, without your hands. To share a hand, copy its link in Equity.</source>
        <translation>Länken öppnar den här panelen, utan dina händer. Vill du dela en hand kopierar du dess länk i Equity.</translation>
    </message>
    <message>
        <source>Hands: {shown} of {count}</source>
        <translation>Händer: {shown} av {count}</translation>
    </message>
    <message>
        <source>You were not dealt in, so there is no result to add up. Click a hand to step through it.</source>
        <translation>Du var inte med i given, så det finns inget resultat att summera. Klicka på en hand för att gå igenom den.</translation>
    </message>
    <message>
        <source>No hand passes the filters.</source>
        <translation>Ingen hand passar urvalet.</translation>
    </message>
    <message>
        <source>Your result in {count} hands</source>
        <translation>Ditt resultat på {count} händer</translation>
    </message>
    <message>
        <source>All-in expectation</source>
        <translation>All-in-väntevärde</translation>
    </message>
    <message>
        <source>All-in luck</source>
        <translation>Tur i all-ins</translation>
    </message>
    <message>
        <source>Big blinds per 100 hands</source>
        <translation>Stora mörkar per 100 händer</translation>
    </message>
    <message>
        <source>Hands or files left out: {count}. The reasons are below.</source>
        <translation>Utelämnade händer eller filer: {count}. Skälen står nedan.</translation>
    </message>
    <message>
        <source>Hands played for another currency or for chips are not added. See Played for.</source>
        <translation>Händer som spelats om en annan valuta eller om marker räknas inte in. Se Spelat om.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelämnat</translation>
    </message>
    <message>
        <source>Further ones left out: {count}.</source>
        <translation>Ytterligare utelämnade: {count}.</translation>
    </message>
    <message>
        <source>{file}, line {row}: {cause}</source>
        <translation>{file}, rad {row}: {cause}</translation>
    </message>
    <message>
        <source>Line {row}: {cause}</source>
        <translation>Rad {row}: {cause}</translation>
    </message>
    <message>
        <source>Paste hands</source>
        <translation>Klistra in händer</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Öppna filer…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Öppna mapp…</translation>
    </message>
    <message>
        <source>From {names}</source>
        <translation>Från {names}</translation>
    </message>
    <message>
        <source>From pasted text</source>
        <translation>Från inklistrad text</translation>
    </message>
    <message>
        <source>An invented session. Paste or drop your own hands here.</source>
        <translation>En påhittad session. Klistra in eller släpp dina egna händer här.</translation>
    </message>
    <message>
        <source>From PokerStars, GGPoker, Winamax, 888 or iPoker.</source>
        <translation>Från PokerStars, GGPoker, Winamax, 888 eller iPoker.</translation>
    </message>
    <message>
        <source>Open hand histories</source>
        <translation>Öppna handhistorik</translation>
    </message>
    <message>
        <source>Hand #{number}</source>
        <translation>Hand #{number}</translation>
    </message>
    <message>
        <source>Tournament chips</source>
        <translation>Turneringsmarker</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Låtsaspengar</translation>
    </message>
    <message>
        <source>{amount} chips</source>
        <translation>{amount} i marker</translation>
    </message>
    <message>
        <source>{amount} play money</source>
        <translation>{amount} i låtsaspengar</translation>
    </message>
    <message>
        <source>{site}, {game}, big blind {blind}</source>
        <translation>{site}, {game}, stor mörk {blind}</translation>
    </message>
    <message>
        <source>Of that, {luck} was luck in your one all-in that could be judged.</source>
        <translation>Av det var {luck} tur eller otur i din enda all-in som gick att bedöma.</translation>
    </message>
    <message>
        <source>Of that, {luck} was luck in your {count} all-ins that could be judged.</source>
        <translation>Av det var {luck} tur eller otur i dina {count} all-ins som gick att bedöma.</translation>
    </message>
    <message>
        <source>There is no telling how much of that was luck.</source>
        <translation>Hur mycket av det som var tur går inte att säga.</translation>
    </message>
    <message>
        <source>You were in no all-in with cards to come, so there is no all-in luck to measure.</source>
        <translation>Du var inte med i någon all-in med kort kvar att dela, så det finns ingen sådan tur att mäta.</translation>
    </message>
    <message>
        <source>All-ins that could not be judged: {count}.</source>
        <translation>All-ins som inte gick att bedöma: {count}.</translation>
    </message>
    <message>
        <source>Outs</source>
        <translation>Outs</translation>
    </message>
    <message>
        <source>Reset the outs</source>
        <translation>Återställ outs</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Tillagt</translation>
    </message>
    <message>
        <source>You hold now: {hand}</source>
        <translation>Du har nu: {hand}</translation>
    </message>
    <message>
        <source>No card gives you a better type of hand.</source>
        <translation>Inget kort ger dig en bättre typ av hand.</translation>
    </message>
    <message>
        <source>Under each card is your equity after it.</source>
        <translation>Under varje kort står din equity om det kommer.</translation>
    </message>
    <message>
        <source>Under each card is your equity after it. A red edge marks less than 50 %.</source>
        <translation>Under varje kort står din equity efter det. Röd kant betyder under 50 %.</translation>
    </message>
    <message>
        <source>Click a card to count it as an out, or to strike it out.</source>
        <translation>Klicka på ett kort för att räkna det som en out eller stryka det.</translation>
    </message>
    <message>
        <source>Cards that leave you 50 % or more: {part} of {whole}</source>
        <translation>Kort som ger dig minst 50 %: {part} av {whole}</translation>
    </message>
    <message>
        <source>Other good cards</source>
        <translation>Andra bra kort</translation>
    </message>
    <message>
        <source>Cards to fear</source>
        <translation>Farliga kort</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Strukna</translation>
    </message>
    <message>
        <source>An out</source>
        <translation>En out</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Räknas inte</translation>
    </message>
    <message>
        <source>Your equity after this card is {equity:percent}.</source>
        <translation>Efter det här kortet är din equity {equity:percent}.</translation>
    </message>
    <message>
        <source>Outs and their chances</source>
        <translation>Tabell över outs och chanser</translation>
    </message>
    <message>
        <source>Pocket pair to a set</source>
        <translation>Pocketpar till set</translation>
    </message>
    <message>
        <source>Open-ended draw</source>
        <translation>Öppet stegdrag</translation>
    </message>
    <message>
        <source>Flush draw and gutshot</source>
        <translation>Färgdrag och hålstege</translation>
    </message>
    <message>
        <source>Flush and open-ended draw</source>
        <translation>Färgdrag och öppet stegdrag</translation>
    </message>
    <message>
        <source>Odds against</source>
        <translation>Odds emot</translation>
    </message>
    <message>
        <source>Both cards</source>
        <translation>Båda korten</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Till exempel</translation>
    </message>
    <message>
        <source>A straight draw and a flush draw</source>
        <translation>Ett stegdrag och ett färgdrag</translation>
    </message>
    <message>
        <source>Hitting is not winning: against a set</source>
        <translation>Träff är inte vinst: mot ett set</translation>
    </message>
    <message>
        <source>All-in against a range</source>
        <translation>All-in mot en range</translation>
    </message>
    <message>
        <source>A made hand against a range</source>
        <translation>En färdig hand mot en range</translation>
    </message>
    <message>
        <source>By count: a flush draw on the flop</source>
        <translation>Med antal: färgdrag på floppen</translation>
    </message>
    <message>
        <source>By count: a gutshot and implied odds</source>
        <translation>Med antal: hålstege och implicita odds</translation>
    </message>
    <message>
        <source>Chance of a hit, by number of outs</source>
        <translation>Chans att träffa, efter antal outs</translation>
    </message>
    <message>
        <source>From the cards</source>
        <translation>Med kort</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>Med antal</translation>
    </message>
    <message>
        <source>Number of outs</source>
        <translation>Antal outs</translation>
    </message>
    <message>
        <source>Other cards seen</source>
        <translation>Andra sedda kort</translation>
    </message>
    <message>
        <source>not among the outs</source>
        <translation>inte bland dina outs</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Din hand</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Motståndare</translation>
    </message>
    <message>
        <source>Optional: a hand or a range</source>
        <translation>Valfritt: en hand eller en range</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valfritt</translation>
    </message>
    <message>
        <source>Extra outs</source>
        <translation>Extra outs</translation>
    </message>
    <message>
        <source>Not outs</source>
        <translation>Inte outs</translation>
    </message>
    <message>
        <source>Send to Equity</source>
        <translation>Skicka till Equity</translation>
    </message>
    <message>
        <source>Amount to call</source>
        <translation>Belopp att syna</translation>
    </message>
    <message>
        <source>Your stack</source>
        <translation>Din stack</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>The pot is smaller than the call. It should include the bet that you face.</source>
        <translation>Potten är mindre än synen. Satsningen du möter ska ingå i den.</translation>
    </message>
    <message>
        <source>Check the amounts</source>
        <translation>Kontrollera beloppen</translation>
    </message>
    <message>
        <source>Is the bet in the pot?</source>
        <translation>Ingår satsningen i potten?</translation>
    </message>
    <message>
        <source>Chance to hit by the river</source>
        <translation>Chans att träffa senast på river</translation>
    </message>
    <message>
        <source>Chance to hit on the river</source>
        <translation>Chans att träffa på river</translation>
    </message>
    <message>
        <source>Your outs are {outs} of the {unseen} unseen cards. Hitting is not winning: an out can still lose.</source>
        <translation>Dina outs: {outs} av de {unseen} osedda korten. Träff är inte vinst: en out kan ändå förlora.</translation>
    </message>
    <message>
        <source>Add the opponent’s hand or range to see your chance of winning.</source>
        <translation>Lägg till motståndarens hand eller range för att se din chans att vinna.</translation>
    </message>
    <message>
        <source>In other words</source>
        <translation>Med andra ord</translation>
    </message>
    <message>
        <source>1 in {times:one_in}</source>
        <translation>1 på {times:one_in}</translation>
    </message>
    <message>
        <source>Rule of 4</source>
        <translation>4-regeln</translation>
    </message>
    <message>
        <source>Rule of 2</source>
        <translation>2-regeln</translation>
    </message>
    <message>
        <source>That is your share of the pot on average, if the hands are shown on the river.</source>
        <translation>Så stor del av potten får du i snitt om händerna visas på river.</translation>
    </message>
    <message>
        <source>Combos left in the range</source>
        <translation>Kombos kvar i rangen</translation>
    </message>
    <message>
        <source>Outs that win</source>
        <translation>Outs som vinner</translation>
    </message>
    <message>
        <source>Your equity against this opponent</source>
        <translation>Din equity mot den här motståndaren</translation>
    </message>
    <message>
        <source>Add the opponent’s hand or range to see whether calling gains.</source>
        <translation>Lägg till motståndarens hand eller range för att se om en syn lönar sig.</translation>
    </message>
    <message>
        <source>Equity that you need to call</source>
        <translation>Equity som du behöver för att syna</translation>
    </message>
    <message>
        <source>The board has four of a suit and you have none, so anyone with one card of it has a flush already.</source>
        <translation>Bordet har fyra kort i samma färg och du har inget, så den som har ett enda kort i den färgen har redan färg.</translation>
    </message>
    <message>
        <source>You already have a pair or better, so you may win without improving.</source>
        <translation>Du har redan ett par eller bättre, så du kan vinna utan att handen förbättras.</translation>
    </message>
    <message>
        <source>You have no outs to count, but your hand may still be the best.</source>
        <translation>Du har inga outs att räkna, men din hand kan ändå vara bäst.</translation>
    </message>
    <message>
        <source>Needed to break even</source>
        <translation>Krävs för att gå jämnt upp</translation>
    </message>
    <message>
        <source>This assumes that every out wins, and every other card loses.</source>
        <translation>Det förutsätter att varje out vinner och att alla andra kort förlorar.</translation>
    </message>
    <message>
        <source>Calling gains, even if you must fold after a bad turn card.</source>
        <translation>En syn lönar sig, även om du måste lägga dig efter ett dåligt turnkort.</translation>
    </message>
    <message>
        <source>Calling loses, even if you get to see the river for free.</source>
        <translation>Du förlorar på att syna, även om du får se rivern gratis.</translation>
    </message>
    <message>
        <source>It depends: calling gains if the river comes free, but not if it buys only the turn.</source>
        <translation>Det beror på: en syn lönar sig om rivern blir gratis, men inte om du bara får se turnkortet.</translation>
    </message>
    <message>
        <source>At this price, calling gains on average.</source>
        <translation>Till det här priset lönar sig en syn i snitt.</translation>
    </message>
    <message>
        <source>At this price, calling loses on average.</source>
        <translation>Till det här priset förlorar du i snitt på att syna.</translation>
    </message>
    <message>
        <source>At this price, calling breaks even on average.</source>
        <translation>Till det här priset går en syn jämnt upp i snitt.</translation>
    </message>
    <message>
        <source>If they bet {bet} on every turn, and you go on where that pays, calling is worth {value:gain}.</source>
        <translation>Om motståndaren satsar {bet} på varje turn och du fortsätter när det lönar sig är synen värd {value:gain}.</translation>
    </message>
    <message>
        <source>After {cards:cards} the board has four of a suit, and any one card of that suit beats you.</source>
        <translation>Efter {cards:cards} har bordet fyra kort i samma färg, och ett enda kort i den färgen slår dig.</translation>
    </message>
    <message>
        <source>Your stack is too short for implied odds: each win would have to bring {more:money} more later.</source>
        <translation>Din stack är för liten för implicita odds: varje vinst skulle behöva ge ytterligare {more:money} senare.</translation>
    </message>
    <message>
        <source>With implied odds, the call pays if each win brings {more:money} more later.</source>
        <translation>Med implicita odds lönar sig synen om varje vinst ger ytterligare {more:money} senare.</translation>
    </message>
    <message>
        <source>Hit on the next card</source>
        <translation>Träff på nästa kort</translation>
    </message>
    <message>
        <source>Hit by the river</source>
        <translation>Träff senast på river</translation>
    </message>
    <message>
        <source>Pot odds</source>
        <translation>Pottodds</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding</source>
        <translation>Vad varje hand ger jämfört med fold</translation>
    </message>
    <message>
        <source>Multiply by {scale}.</source>
        <translation>Multiplicera med {scale}.</translation>
    </message>
    <message>
        <source>The locked range is filled.</source>
        <translation>Händerna i den låsta rangen är ifyllda.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Vinst</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding, in big blinds.</source>
        <translation>Vad varje hand ger jämfört med fold, i stora mörkar.</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding, in per cent of the prize pool.</source>
        <translation>Vad varje hand ger jämfört med fold, i procent av prispotten.</translation>
    </message>
    <message>
        <source>Each hand’s gain over folding, in prize money.</source>
        <translation>Vad varje hand ger jämfört med fold, i prispengar.</translation>
    </message>
    <message>
        <source>{hand}: {gain}, all-in {share:percent0} of the time</source>
        <translation>{hand}: {gain}, all-in {share:percent0} av gångerna</translation>
    </message>
    <message>
        <source>Deepest stack</source>
        <translation>Djupaste stack</translation>
    </message>
    <message>
        <source>BB calls up to this effective stack, in big blinds, when only chips count.</source>
        <translation>BB synar upp till denna effektiva stack, i stora mörkar, när bara marker räknas.</translation>
    </message>
    <message>
        <source>SB pushes up to this effective stack, in big blinds, when only chips count.</source>
        <translation>SB pushar upp till denna effektiva stack, i stora mörkar, när bara marker räknas.</translation>
    </message>
    <message>
        <source>* It folds at some shorter stacks.</source>
        <translation>* Handen läggs vid vissa kortare stackar.</translation>
    </message>
    <message>
        <source>The big stack on the bubble</source>
        <translation>Största stacken på bubblan</translation>
    </message>
    <message>
        <source>Calling an all-in on the bubble</source>
        <translation>Att syna en all-in på bubblan</translation>
    </message>
    <message>
        <source>Heads-up with 10 big blinds</source>
        <translation>Heads-up med 10 stora mörkar</translation>
    </message>
    <message>
        <source>Against a big blind who calls too little</source>
        <translation>Mot en stor mörk som synar för sällan</translation>
    </message>
    <message>
        <source>Calling for a bounty</source>
        <translation>Att syna för en bounty</translation>
    </message>
    <message>
        <source>No prizes: count in chips</source>
        <translation>Inga priser: räkna i marker</translation>
    </message>
    <message>
        <source>The winner takes all</source>
        <translation>Vinnaren tar allt</translation>
    </message>
    <message>
        <source>Two paid: 65, 35 %</source>
        <translation>Två priser: 65, 35 %</translation>
    </message>
    <message>
        <source>Three paid: 50, 30, 20 %</source>
        <translation>Tre priser: 50, 30, 20 %</translation>
    </message>
    <message>
        <source>Four paid: 40, 30, 20, 10 %</source>
        <translation>Fyra priser: 40, 30, 20, 10 %</translation>
    </message>
    <message>
        <source>A final table of nine</source>
        <translation>Ett finalbord med nio spelare</translation>
    </message>
    <message>
        <source>Five equal prizes</source>
        <translation>Fem lika stora priser</translation>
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
        <translation>Lås denna range</translation>
    </message>
    <message>
        <source>Paint or type the hands that go all-in here. The other players adapt to them.</source>
        <translation>Måla eller skriv de händer som går all-in här. De andra spelarna anpassar sig efter dem.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Correct the text to use the grid.</source>
        <translation>Rätta texten för att använda rutnätet.</translation>
    </message>
    <message>
        <source>Locked ranges</source>
        <translation>Låsta ranges</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Lås upp</translation>
    </message>
    <message>
        <source>The seats have changed, so the locks are gone. Undo brings them back.</source>
        <translation>Platserna har ändrats, så låsen är borta. Ångra tar tillbaka dem.</translation>
    </message>
    <message>
        <source>Big blinds</source>
        <translation>Stora mörkar</translation>
    </message>
    <message>
        <source>Pushes first in</source>
        <translation>Pushar först in</translation>
    </message>
    <message>
        <source>Expected change</source>
        <translation>Förväntad ändring</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Varje spelare</translation>
    </message>
    <message>
        <source>Usual prizes</source>
        <translation>Vanliga priser</translation>
    </message>
    <message>
        <source>Paste a hand</source>
        <translation>Klistra in en hand</translation>
    </message>
    <message>
        <source>Small blind</source>
        <translation>Lilla mörken</translation>
    </message>
    <message>
        <source>Big blind</source>
        <translation>Stora mörken</translation>
    </message>
    <message>
        <source>Ante, each</source>
        <translation>Ante, per spelare</translation>
    </message>
    <message>
        <source>Big blind’s ante</source>
        <translation>BB-ante</translation>
    </message>
    <message>
        <source>You are</source>
        <translation>Du är</translation>
    </message>
    <message>
        <source>All-in before you</source>
        <translation>All-in före dig</translation>
    </message>
    <message>
        <source>such as A5s</source>
        <translation>t.ex. A5s</translation>
    </message>
    <message>
        <source>Chips at other tables</source>
        <translation>Marker vid andra bord</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Andra bord</translation>
    </message>
    <message>
        <source>The solver has not settled, so the answer may be off.</source>
        <translation>Beräkningen har inte stabiliserats, så svaret är osäkert.</translation>
    </message>
    <message>
        <source>The table is read, but you had no push-or-fold choice in this hand. Choose a spot.</source>
        <translation>Bordet är inläst, men du hade inget val mellan push och fold i den här handen. Välj ett läge.</translation>
    </message>
    <message>
        <source>The hand is read. Each bounty is halved, since a knockout pays half in cash.</source>
        <translation>Handen är inläst. Varje bounty är halverad, eftersom en utslagning ger hälften i pengar.</translation>
    </message>
    <message>
        <source>The hand is read. Check the prizes, bounties and other tables, which it leaves out.</source>
        <translation>Handen är inläst. Kontrollera priser, bounties och andra bord, som inte följer med.</translation>
    </message>
    <message>
        <source>{player} against the all-ins of {first} and {second}</source>
        <translation>{player} mot all-in från {first} och {second}</translation>
    </message>
    <message>
        <source>{player} against the all-in of {first}</source>
        <translation>{player} mot all-in från {first}</translation>
    </message>
    <message>
        <source>{player}, first in</source>
        <translation>{player}, först in i potten</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Bounty</translation>
    </message>
    <message>
        <source>The list is taken in the order of acting, with the big blind last.</source>
        <translation>Listan läses i spelordning, med stora mörken sist.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>This stack</source>
        <translation>Denna stack</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Tabell</translation>
    </message>
    <message>
        <source>Use the range</source>
        <translation>Använd rangen</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopiera som text</translation>
    </message>
    <message>
        <source>Save this range…</source>
        <translation>Spara rangen…</translation>
    </message>
    <message>
        <source>Send to Equity as the opponent</source>
        <translation>Skicka till Equity som motståndare</translation>
    </message>
    <message>
        <source>The range is copied.</source>
        <translation>Rangen är kopierad.</translation>
    </message>
    <message>
        <source>Any two cards</source>
        <translation>Två valfria kort</translation>
    </message>
    <message>
        <source>No hand goes all-in here.</source>
        <translation>Ingen hand går all-in här.</translation>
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
        <translation>Händer i rangen</translation>
    </message>
    <message>
        <source>Exploitability</source>
        <translation>Exploaterbarhet</translation>
    </message>
    <message>
        <source>The lock costs</source>
        <translation>Låset kostar</translation>
    </message>
    <message>
        <source>Error in this spot</source>
        <translation>Felmarginal här</translation>
    </message>
    <message>
        <source>{amount} % of the prize pool</source>
        <translation>{amount} % av prispotten</translation>
    </message>
    <message>
        <source>{amount} in prize money</source>
        <translation>{amount} i prispengar</translation>
    </message>
    <message>
        <source>With these stacks this spot cannot arise, or would put a fourth player all-in. Choose another.</source>
        <translation>Med de här stackarna kan läget inte uppstå, eller så skulle en fjärde spelare hamna all-in. Välj ett annat.</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Inget val</translation>
    </message>
    <message>
        <source>The blind or ante already keeps this player in the hand.</source>
        <translation>Mörken eller anten håller redan kvar spelaren i handen.</translation>
    </message>
    <message>
        <source>Type your hand, or click it in the chart, to see what it gains.</source>
        <translation>Skriv din hand, eller klicka på den i tabellen, för att se vad den ger.</translation>
    </message>
    <message>
        <source>Pushes {share:percent1} of hands</source>
        <translation>Pushar {share:percent1} av händerna</translation>
    </message>
    <message>
        <source>Calls with {share:percent1} of hands</source>
        <translation>Synar med {share:percent1} av händerna</translation>
    </message>
    <message>
        <source>The ranges that are all-in leave no {hand} to hold.</source>
        <translation>Korten hos dem som är all-in gör att ingen kan ha {hand}.</translation>
    </message>
    <message>
        <source>Pushing {hand} instead of folding is worth {gain}, on average.</source>
        <translation>Att pusha {hand} i stället för att lägga sig är i snitt värt {gain}.</translation>
    </message>
    <message>
        <source>Calling with {hand} instead of folding is worth {gain}, on average.</source>
        <translation>Att syna med {hand} i stället för att lägga sig är i snitt värt {gain}.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Inget besked</translation>
    </message>
    <message>
        <source>It is close</source>
        <translation>Det är jämnt</translation>
    </message>
    <message>
        <source>Push {hand}</source>
        <translation>Pusha {hand}</translation>
    </message>
    <message>
        <source>Call with {hand}</source>
        <translation>Syna med {hand}</translation>
    </message>
    <message>
        <source>Fold {hand}</source>
        <translation>Lägg {hand}</translation>
    </message>
    <message>
        <source>A later place pays more than an earlier one. Type the prizes from first place down.</source>
        <translation>En sämre placering ger mer än en bättre. Skriv priserna från första plats och nedåt.</translation>
    </message>
    <message>
        <source>Nobody has a whole big blind. For a stack in big blinds, type it as 8bb.</source>
        <translation>Ingen har en hel stor mörk. En stack i stora mörkar skriver du som 8bb.</translation>
    </message>
    <message>
        <source>Blinds and antes put several players all-in. The model has room for only three, so it leaves out calls.</source>
        <translation>Flera spelare blir all-in redan när mörkar och ante läggs. Modellen har bara plats för tre, så vissa synar kommer inte med.</translation>
    </message>
    <message>
        <source>The effective stack is {depth:number1} big blinds. Past about {most}, pushing or folding is not a sound model, since smaller raises do better. Are the blinds right?</source>
        <translation>Den effektiva stacken är {depth:number1} stora mörkar. Över ungefär {most} är push eller fold ingen bra modell, eftersom mindre höjningar ger mer. Stämmer mörkarna?</translation>
    </message>
    <message>
        <source>{player} has only {depth:number2} big blinds. For a stack in big blinds, type it as 8bb.</source>
        <translation>{player} har bara {depth:number2} stora mörkar. En stack i stora mörkar skriver du som 8bb.</translation>
    </message>
    <message>
        <source>Only chips are counted. Near the money, add the prizes: they can reverse the answer.</source>
        <translation>Bara marker räknas. Nära pengarna bör du ange priserna: de kan ändra svaret.</translation>
    </message>
    <message>
        <source>A cut-off’s range on a flop with draws</source>
        <translation>En cutoff-range på en flopp med drag</translation>
    </message>
    <message>
        <source>The best 15 % of hands</source>
        <translation>De bästa 15 % av händerna</translation>
    </message>
    <message>
        <source>A solver’s range, with weights</source>
        <translation>En range från en solver, med vikter</translation>
    </message>
    <message>
        <source>Omaha: double-suited big pairs</source>
        <translation>Omaha: dubbelsuitade höga par</translation>
    </message>
    <message>
        <source>Copy the range</source>
        <translation>Kopiera rangen</translation>
    </message>
    <message>
        <source>Copy it in its shortest form, which other poker programs read too</source>
        <translation>Kopiera den i kortast möjliga form, som även andra pokerprogram kan läsa</translation>
    </message>
    <message>
        <source>{share:percent1} of the {possible} possible hands.</source>
        <translation>{share:percent1} av de {possible} möjliga händerna.</translation>
    </message>
    <message>
        <source>Combos in the range</source>
        <translation>Antal kombos i rangen</translation>
    </message>
    <message>
        <source>{strong:number2} of the {combos:number2} combos that are not blocked.</source>
        <translation>{strong:number2} av de {combos:number2} kombos som inte är blockerade.</translation>
    </message>
    <message>
        <source>Top pair or better on {board:cards}</source>
        <translation>Toppar eller bättre på {board:cards}</translation>
    </message>
    <message>
        <source>As the opponent’s range, against {hands:quoted}</source>
        <translation>Som motståndarens range, mot {hands:quoted}</translation>
    </message>
    <message>
        <source>As your range, against {hands:quoted}</source>
        <translation>Som din range, mot {hands:quoted}</translation>
    </message>
    <message>
        <source>Keep only these hands</source>
        <translation>Behåll bara de här händerna</translation>
    </message>
    <message>
        <source>Rewrite the range as just the ticked hands</source>
        <translation>Skriv om rangen till bara de ikryssade händerna</translation>
    </message>
    <message>
        <source>Draws, with or without a pair</source>
        <translation>Drag, med eller utan par</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Andel</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>1 på</translation>
    </message>
    <message>
        <source>{lit:number1} of {combos:number1} combos, {share:percent1}</source>
        <translation>{lit:number1} av {combos:number1} kombos, {share:percent1}</translation>
    </message>
    <message>
        <source>Tick rows to light up their hands on the grid.</source>
        <translation>Kryssa i rader så markeras händerna i rutnätet.</translation>
    </message>
    <message>
        <source>Which ranges to list</source>
        <translation>Vilka ranges som visas</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Ranges</translation>
    </message>
    <message>
        <source>Search ranges</source>
        <translation>Sök bland ranges</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importera…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportera…</translation>
    </message>
    <message>
        <source>Name and note…</source>
        <translation>Namn och anteckning…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Your ranges</source>
        <translation>Dina ranges</translation>
    </message>
    <message>
        <source>No range matches.</source>
        <translation>Ingen range matchar.</translation>
    </message>
    <message>
        <source>Save a range, and it is listed here.</source>
        <translation>Spara en range så visas den här.</translation>
    </message>
    <message>
        <source>Ready-made ranges are model-made, not a solver’s.</source>
        <translation>Färdiga ranges är gjorda av en AI-modell, inte av en solver.</translation>
    </message>
    <message>
        <source>Name and note</source>
        <translation>Namn och anteckning</translation>
    </message>
    <message>
        <source>{name:quoted} is now under Deleted in the library.</source>
        <translation>{name:quoted} ligger nu under Borttagna i biblioteket.</translation>
    </message>
    <message>
        <source>Your hand’s equity</source>
        <translation>Din hands equity</translation>
    </message>
    <message>
        <source>Take from Equity</source>
        <translation>Hämta från Equity</translation>
    </message>
    <message>
        <source>Work it out from the cards…</source>
        <translation>Räkna ut den från korten…</translation>
    </message>
    <message>
        <source>{hand:quoted} against {against:quoted}, before the flop.</source>
        <translation>{hand:quoted} mot {against:quoted}, före floppen.</translation>
    </message>
    <message>
        <source>The Equity tab has no answer. Give it your hand and the opponent’s.</source>
        <translation>Fliken Equity har inget svar. Ange din och motståndarens hand där.</translation>
    </message>
    <message>
        <source>The Equity tab has {count} players, and this all-in is between two.</source>
        <translation>Fliken Equity har {count} spelare, men här är det all-in mellan två.</translation>
    </message>
    <message>
        <source>The Equity tab has a board or dead cards, and this all-in is before the flop.</source>
        <translation>Fliken Equity har ett bord eller döda kort, men här är det all-in före floppen.</translation>
    </message>
    <message>
        <source>The Equity tab has another game than Hold’em. If it is your game, type its figure here.</source>
        <translation>Fliken Equity har en annan spelform än Hold’em. Om det är den ni spelar kan du skriva siffran här.</translation>
    </message>
    <message>
        <source>{player}: equity needed to call</source>
        <translation>{player}: equity som krävs för att syna</translation>
    </message>
    <message>
        <source>With these prizes, winning the all-in is worth no more than losing it.</source>
        <translation>Med dessa priser är det inte värt mer att vinna all-in-potten än att förlora den.</translation>
    </message>
    <message>
        <source>In chips alone, {needed:percent} would do. Add your hand’s equity to see whether calling gains.</source>
        <translation>Räknat i marker skulle {needed:percent} räcka. Ange din hands equity för att se om en syn lönar sig.</translation>
    </message>
    <message>
        <source>Calling gains: you have {equity:percent} equity, and need {needed:percent}.</source>
        <translation>En syn lönar sig: du har {equity:percent} equity och behöver {needed:percent}.</translation>
    </message>
    <message>
        <source>Calling loses: you have {equity:percent} equity, and need {needed:percent}.</source>
        <translation>Du förlorar på att syna: du har {equity:percent} equity och behöver {needed:percent}.</translation>
    </message>
    <message>
        <source>Calling breaks even: you have just the {needed:percent} that you need.</source>
        <translation>En syn går jämnt upp: du har precis de {needed:percent} som behövs.</translation>
    </message>
    <message>
        <source>{player}: what calling gains or loses in prize money, on average</source>
        <translation>{player}: vad en syn i snitt ger eller kostar i prispengar</translation>
    </message>
    <message>
        <source>This assumes that nobody else calls. A split pot counts as half a win and half a loss.</source>
        <translation>Det förutsätter att ingen annan synar. En delad pott räknas som en halv vinst och en halv förlust.</translation>
    </message>
    <message>
        <source>This assumes that nobody else calls. Add any blinds and antes, which usually favour calling.</source>
        <translation>Det förutsätter att ingen annan synar. Lägg till mörkar och ante, som oftast talar för en syn.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Räknat i</translation>
    </message>
    <message>
        <source>After folding</source>
        <translation>Efter fold</translation>
    </message>
    <message>
        <source>After winning</source>
        <translation>Efter vinst</translation>
    </message>
    <message>
        <source>After losing</source>
        <translation>Efter förlust</translation>
    </message>
    <message>
        <source>The all-in for the caller</source>
        <translation>All-in för den som synar</translation>
    </message>
    <message>
        <source>Prize money</source>
        <translation>Prispengar</translation>
    </message>
    <message>
        <source>Use this equity</source>
        <translation>Använd denna equity</translation>
    </message>
    <message>
        <source>Before the flop, you have {equity:percent} equity.</source>
        <translation>Före floppen har du {equity:percent} equity.</translation>
    </message>
    <message>
        <source>The pasted list has replaced the old one. Undo brings that back.</source>
        <translation>Den inklistrade listan har ersatt den gamla. Ångra tar tillbaka den.</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Pris</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Priser</translation>
    </message>
    <message>
        <source>Add prize</source>
        <translation>Lägg till pris</translation>
    </message>
    <message>
        <source>Four left, three paid</source>
        <translation>Fyra kvar, tre får pris</translation>
    </message>
    <message>
        <source>A deal among three</source>
        <translation>En deal mellan tre</translation>
    </message>
    <message>
        <source>A final table</source>
        <translation>Ett finalbord</translation>
    </message>
    <message>
        <source>A satellite with equal prizes</source>
        <translation>En satellit med lika priser</translation>
    </message>
    <message>
        <source>200 left, 50 paid</source>
        <translation>200 kvar, 50 får pris</translation>
    </message>
    <message>
        <source>Share of the chips</source>
        <translation>Andel av markerna</translation>
    </message>
    <message>
        <source>Prize equity</source>
        <translation>ICM-värde</translation>
    </message>
    <message>
        <source>Chip chop</source>
        <translation>Chip chop</translation>
    </message>
    <message>
        <source>Prize equity by player</source>
        <translation>ICM-värde per spelare</translation>
    </message>
    <message>
        <source>Chance of each place, in per cent</source>
        <translation>Chans till varje placering, i procent</translation>
    </message>
    <message>
        <source>Left to play for</source>
        <translation>Kvar att spela om</translation>
    </message>
    <message>
        <source>in a deal, out of first prize</source>
        <translation>vid en deal, av förstapriset</translation>
    </message>
    <message>
        <source>All-in against you</source>
        <translation>All-in mot dig</translation>
    </message>
    <message>
        <source>Your blind or bet</source>
        <translation>Din mörk eller bet</translation>
    </message>
    <message>
        <source>still counted in your stack</source>
        <translation>ingår i din stack</translation>
    </message>
    <message>
        <source>From those who folded</source>
        <translation>Från dem som lagt sig</translation>
    </message>
    <message>
        <source>not counted in any stack</source>
        <translation>ingår inte i någon stack</translation>
    </message>
    <message>
        <source>Check the prizes</source>
        <translation>Kontrollera priserna</translation>
    </message>
    <message>
        <source>Is the best prize first?</source>
        <translation>Står högsta priset först?</translation>
    </message>
    <message>
        <source>All amounts are in per cent of the prize pool.</source>
        <translation>Alla belopp är i procent av prispotten.</translation>
    </message>
    <message>
        <source>{player}: share of a deal by prize equity (ICM)</source>
        <translation>{player}: andel vid en deal enligt ICM</translation>
    </message>
    <message>
        <source>The deal shares out {shared}. The winner also gets the {leave} that is left to play for.</source>
        <translation>Dealen fördelar {shared}. Vinnaren får dessutom de {leave} som är kvar att spela om.</translation>
    </message>
    <message>
        <source>{player}: what the chips are worth in prize money (ICM)</source>
        <translation>{player}: vad markerna är värda i prispengar (ICM)</translation>
    </message>
    <message>
        <source>{chips:percent1} of the chips is worth {prizes:percent1} of the {pool} still to be won, on average.</source>
        <translation>{chips:percent1} av markerna är i snitt värda {prizes:percent1} av de {pool} som återstår att vinna.</translation>
    </message>
    <message>
        <source>In a chip chop</source>
        <translation>Vid chip chop</translation>
    </message>
    <message>
        <source>Chance of first place</source>
        <translation>Chans till förstaplats</translation>
    </message>
    <message>
        <source>Chance of a prize</source>
        <translation>Chans till ett pris</translation>
    </message>
    <message>
        <source>Sure to win at least</source>
        <translation>Garanterat minst</translation>
    </message>
    <message>
        <source>With what is left to play for, the chip chop could give {player} more than first prize.</source>
        <translation>Med det som är kvar att spela om kan en chip chop ge {player} mer än förstapriset.</translation>
    </message>
    <message>
        <source>The chip chop gives {amount:money} to {player}, more than the first prize of {first}.</source>
        <translation>En chip chop ger {amount:money} till {player}, mer än förstapriset på {first}.</translation>
    </message>
    <message>
        <source>Chance of each place</source>
        <translation>Chans till varje placering</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1:a</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2:a</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3:e</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4:e</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5:e</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>6:e</translation>
    </message>
    <message>
        <source>7th</source>
        <translation>7:e</translation>
    </message>
    <message>
        <source>8th</source>
        <translation>8:e</translation>
    </message>
    <message>
        <source>9th</source>
        <translation>9:e</translation>
    </message>
    <message>
        <source>Chance for {player}</source>
        <translation>Chans för {player}</translation>
    </message>
    <message>
        <source>Finishing place</source>
        <translation>Slutplacering</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spelare {number}</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stackar</translation>
    </message>
    <message>
        <source>The players and prizes were carried over. Check the order of the seats, and the blinds.</source>
        <translation>Spelarna och priserna har följt med. Kontrollera platsernas ordning och mörkarna.</translation>
    </message>
    <message>
        <source>The players and prizes were carried over.</source>
        <translation>Spelarna och priserna har följt med.</translation>
    </message>
    <message>
        <source>Drawing cards</source>
        <translation>Kort och kulor</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Kombinatorik</translation>
    </message>
    <message>
        <source>Dice and coins</source>
        <translation>Tärningar och mynt</translation>
    </message>
    <message>
        <source>Counting outs</source>
        <translation>Räkna outs</translation>
    </message>
    <message>
        <source>Call or fold</source>
        <translation>Syna eller lägga sig</translation>
    </message>
    <message>
        <source>Estimating equity</source>
        <translation>Uppskatta equity</translation>
    </message>
    <message>
        <source>Converting odds</source>
        <translation>Omvandla odds</translation>
    </message>
    <message>
        <source>A bookmaker’s margin</source>
        <translation>Spelbolagets marginal</translation>
    </message>
    <message>
        <source>Call the bet</source>
        <translation>Syna</translation>
    </message>
    <message>
        <source>Fold the hand</source>
        <translation>Lägg dig</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>Typer av frågor</translation>
    </message>
    <message>
        <source>Probability and counting</source>
        <translation>Sannolikhet och kombinatorik</translation>
    </message>
    <message>
        <source>Poker decisions</source>
        <translation>Pokerbeslut</translation>
    </message>
    <message>
        <source>Odds and margins</source>
        <translation>Odds och marginaler</translation>
    </message>
    <message>
        <source>Questions in a set</source>
        <translation>Frågor per omgång</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Övning</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ditt resultat</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rätt</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Besvarade</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Ny omgång</translation>
    </message>
    <message>
        <source>Question number</source>
        <translation>Fråga nummer</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ditt svar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Rätta</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Visa svaret</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nästa fråga</translation>
    </message>
    <message>
        <source>Open in the calculator</source>
        <translation>Öppna i kalkylatorn</translation>
    </message>
    <message>
        <source>Question {number} of {count}</source>
        <translation>Fråga {number} av {count}</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Ett heltal</translation>
    </message>
    <message>
        <source>As a percentage, a decimal or a fraction</source>
        <translation>I procent, decimalform eller bråkform</translation>
    </message>
    <message>
        <source>In per cent. Within 5 points counts as right</source>
        <translation>I procent. Inom 5 procentenheter räknas som rätt</translation>
    </message>
    <message>
        <source>With two decimals</source>
        <translation>Med två decimaler</translation>
    </message>
    <message>
        <source>A decision is judged by its expected value, never by the card that falls.</source>
        <translation>Ett beslut bedöms efter sitt väntevärde, aldrig efter kortet som kommer.</translation>
    </message>
    <message>
        <source>You answered {reply}.</source>
        <translation>Du svarade {reply}.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Det är rätt</translation>
    </message>
    <message>
        <source>Not quite. The answer is</source>
        <translation>Inte riktigt. Svaret är</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>Svaret är</translation>
    </message>
    <message>
        <source>Oddsmith help</source>
        <translation>Hjälp för Oddsmith</translation>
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
        <translation>Storbritannien</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>National helpline</source>
        <translation>Nationell stödlinje</translation>
    </message>
    <message>
        <source>Helplines</source>
        <translation>Stödlinjer</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Tjänst</translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>If gambling costs you, or someone close to you, more than it should, it helps to talk about it.</source>
        <translation>Om spelandet kostar dig eller någon närstående mer än det borde, hjälper det att prata om det.</translation>
    </message>
    <message>
        <source>About Oddsmith</source>
        <translation>Om Oddsmith</translation>
    </message>
    <message>
        <source>An offline calculator for card odds and betting odds. It never opens a network connection.</source>
        <translation>En kalkylator för kortchanser och spelodds som fungerar utan internet. Den ansluter aldrig till nätet.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Licences of the parts that it uses</source>
        <translation>Licenser för de delar som används</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Något gick fel</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Kopiera detaljer</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Visa detaljer</translation>
    </message>
    <message>
        <source>Oddsmith ran into an error. Your questions are safe, and you can carry on.</source>
        <translation>Ett fel uppstod i Oddsmith. Dina frågor finns kvar, och du kan fortsätta.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Oddsmith ran into the same error again. Your questions are safe.</source>
        <translation>Samma fel uppstod igen i Oddsmith. Dina frågor finns kvar.</translation>
    </message>
    <message>
        <source>No panel recognises {text:quoted}. Paste it in a panel’s own table, to see why not.</source>
        <translation>Ingen panel känner igen {text:quoted}. Klistra in det i panelens egen tabell för att se varför.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Importera frågor</translation>
    </message>
    <message>
        <source>New questions in the library: {count}.</source>
        <translation>Nya frågor i biblioteket: {count}.</translation>
    </message>
    <message>
        <source>Export questions</source>
        <translation>Exportera frågor</translation>
    </message>
    <message>
        <source>Oddsmith questions</source>
        <translation>Oddsmith-frågor</translation>
    </message>
    <message>
        <source>Saved {name}, without the questions that hold pasted hands or point to your files.</source>
        <translation>{name} har sparats, utan de frågor som innehåller inklistrade händer eller pekar på dina filer.</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} har sparats.</translation>
    </message>
    <message>
        <source>There is no answer to save yet.</source>
        <translation>Det finns inget svar att spara än.</translation>
    </message>
    <message>
        <source>Save answer as picture</source>
        <translation>Spara svar som bild</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-bild</translation>
    </message>
    <message>
        <source>{name:quoted} holds no questions to open.</source>
        <translation>{name:quoted} innehåller inga frågor att öppna.</translation>
    </message>
    <message>
        <source>Questions in {name:quoted} that point to other files were left out.</source>
        <translation>Frågor i {name:quoted} som pekar på andra filer togs inte med.</translation>
    </message>
    <message>
        <source>Files that Oddsmith reads</source>
        <translation>Filer som Oddsmith läser</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Räknar…</translation>
    </message>
    <message>
        <source>These have no answer, and are left out: {names}.</source>
        <translation>De här saknar svar och tas inte med: {names}.</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Mappar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Frågor</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Fråga</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anteckning</translation>
    </message>
    <message>
        <source>Search your questions</source>
        <translation>Sök bland dina frågor</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Byt namn…</translation>
    </message>
    <message>
        <source>Rename the folder</source>
        <translation>Byt namn på mappen</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Flytta…</translation>
    </message>
    <message>
        <source>Move to a folder</source>
        <translation>Flytta till en mapp</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicera</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Återställ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytta upp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flytta ned</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>A folder is also a lesson: open one of its questions, and step through the rest.</source>
        <translation>En mapp är också en lektion: öppna en av frågorna och bläddra vidare.</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Alla frågor</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Borttagna</translation>
    </message>
    <message>
        <source>In no folder</source>
        <translation>Utan mapp</translation>
    </message>
    <message>
        <source>Nothing is saved yet. Save, on any panel, keeps a question here with its name and a note.</source>
        <translation>Inget är sparat än. Knappen Spara på varje panel lägger frågan här, med namn och anteckning.</translation>
    </message>
    <message>
        <source>No question matches the search.</source>
        <translation>Ingen fråga stämmer med sökningen.</translation>
    </message>
    <message>
        <source>{name} (copy)</source>
        <translation>{name} (kopia)</translation>
    </message>
    <message>
        <source>Deleted questions: {count}. Undo brings them back.</source>
        <translation>Borttagna frågor: {count}. Ångra tar tillbaka dem.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliotek</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arkiv</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Redigera</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gå till</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öppna…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Öppna senaste</translation>
    </message>
    <message>
        <source>Open link…</source>
        <translation>Öppna länk…</translation>
    </message>
    <message>
        <source>Save under a new name…</source>
        <translation>Spara med nytt namn…</translation>
    </message>
    <message>
        <source>Export this question…</source>
        <translation>Exportera den här frågan…</translation>
    </message>
    <message>
        <source>Save answer as picture…</source>
        <translation>Spara svar som bild…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Start page and search</source>
        <translation>Startsida och sökning</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nästa flik</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Föregående flik</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Föregående fråga</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Samma som systemet</translation>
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
        <translation>Ljust</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörkt</translation>
    </message>
    <message>
        <source>Decimal ({example})</source>
        <translation>Decimal ({example})</translation>
    </message>
    <message>
        <source>Fractional (3/2)</source>
        <translation>Bråk (3/2)</translation>
    </message>
    <message>
        <source>American (+150)</source>
        <translation>Amerikanskt (+150)</translation>
    </message>
    <message>
        <source>Chance (40 %)</source>
        <translation>Chans (40 %)</translation>
    </message>
    <message>
        <source>Show odds as</source>
        <translation>Visa odds som</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>Processorkärnor att använda</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Dölj svar</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nästa steg</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Större text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Mindre text</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Normal textstorlek</translation>
    </message>
    <message>
        <source>Help for this tab</source>
        <translation>Hjälp för den här fliken</translation>
    </message>
    <message>
        <source>Finding, keeping and sharing</source>
        <translation>Hitta, spara och dela</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Inga filer än</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>{topic:quoted} is a topic for scripts, and has no tab of its own.</source>
        <translation>{topic:quoted} är ett ämne för skript och har ingen egen flik.</translation>
    </message>
    <message>
        <source>The link was not opened. {cause}</source>
        <translation>Länken öppnades inte. {cause}</translation>
    </message>
    <message>
        <source>{name:quoted} is not a kind of file that Oddsmith reads. It reads .oddsmith, {known}.</source>
        <translation>Oddsmith läser inte filer av samma slag som {name:quoted}. Programmet läser .oddsmith, {known}.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Klipp &amp;ut</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>K&amp;listra in</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Markera allt</translation>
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
        <translation>&amp;Nej</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Öppna</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spara</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Leta i:</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Leta i:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fil&amp;namn:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Filtyp:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fil&amp;typ:</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Storlek</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Senast ändrad</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mapp</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Bakåt</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Framåt</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Överordnad mapp</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Skapa ny mapp</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listvy</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detaljvy</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 finns redan.
Vill du ersätta den?</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Om %1</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Tjänster</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Göm %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Göm övriga</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Visa alla</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Avsluta %1</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Lägg i biblioteket</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Träffar</translation>
    </message>
    <message>
        <source>Search, or paste a link, some odds or a hand history</source>
        <translation>Sök, eller klistra in en länk, odds eller en handhistorik</translation>
    </message>
    <message>
        <source>Search, or paste a link</source>
        <translation>Sök, eller klistra in en länk</translation>
    </message>
    <message>
        <source>What do you want to know?</source>
        <translation>Vad vill du veta?</translation>
    </message>
    <message>
        <source>Your saved questions, ranges and lessons</source>
        <translation>Dina sparade frågor, ranges och lektioner</translation>
    </message>
    <message>
        <source>Panel on the tab {tab}</source>
        <translation>Panel på fliken {tab}</translation>
    </message>
    <message>
        <source>Example in {panel}</source>
        <translation>Exempel i {panel}</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>I ditt bibliotek</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word, or clear the search to see the questions.</source>
        <translation>Inga träffar. Prova ett annat ord, eller töm sökfältet för att se frågorna.</translation>
    </message>
    <message>
        <source>Open in {panel}</source>
        <translation>Öppna i {panel}</translation>
    </message>
    <message>
        <source>What is the chance of this hand?</source>
        <translation>Hur sannolik är den här handen?</translation>
    </message>
    <message>
        <source>At least one ace among five cards</source>
        <translation>Minst ett ess bland fem kort</translation>
    </message>
    <message>
        <source>draw?hand=5&amp;group=aces&amp;want=1+</source>
        <translation>draw?hand=5&amp;group=ess&amp;want=1+</translation>
    </message>
    <message>
        <source>Will I draw the card that I need?</source>
        <translation>Drar jag kortet jag behöver?</translation>
    </message>
    <message>
        <source>One of 4 copies, in 7 cards from a deck of 60</source>
        <translation>Ett av 4 exemplar, på 7 kort ur en lek med 60</translation>
    </message>
    <message>
        <source>How will the missing cards split?</source>
        <translation>Hur sitter de saknade korten?</translation>
    </message>
    <message>
        <source>Five trumps between two opponents in bridge</source>
        <translation>Fem trumf hos två motspelare i bridge</translation>
    </message>
    <message>
        <source>In how many ways can I choose?</source>
        <translation>På hur många sätt kan jag välja?</translation>
    </message>
    <message>
        <source>Five cards from a deck of 52</source>
        <translation>Fem kort ur en lek med 52</translation>
    </message>
    <message>
        <source>What will the dice show?</source>
        <translation>Vad visar tärningarna?</translation>
    </message>
    <message>
        <source>dice?dice=2d6&amp;want=7</source>
        <translation>dice?dice=2T6&amp;want=7</translation>
    </message>
    <message>
        <source>Can I practise?</source>
        <translation>Kan jag öva?</translation>
    </message>
    <message>
        <source>Endless questions with their working, and worksheets</source>
        <translation>Hur många frågor som helst, med uträkning och arbetsblad</translation>
    </message>
    <message>
        <source>Should I call?</source>
        <translation>Ska jag syna?</translation>
    </message>
    <message>
        <source>A flush draw against a bet of half the pot</source>
        <translation>Ett färgdrag mot en satsning på halva potten</translation>
    </message>
    <message>
        <source>Who is ahead, and by how much?</source>
        <translation>Vem leder, och med hur mycket?</translation>
    </message>
    <message>
        <source>Ace-king against a pair of queens</source>
        <translation>Ess-kung mot ett par damer</translation>
    </message>
    <message>
        <source>How does a range hit this flop?</source>
        <translation>Hur träffar en range den här floppen?</translation>
    </message>
    <message>
        <source>The best 20 % of hands on a jack-high flop</source>
        <translation>De bästa 20 % av händerna på en knekthög flopp</translation>
    </message>
    <message>
        <source>How did my session go?</source>
        <translation>Hur gick min session?</translation>
    </message>
    <message>
        <source>Results beside all-in luck, from hand histories</source>
        <translation>Resultat och tur i all-ins, ur handhistorik</translation>
    </message>
    <message>
        <source>What are my chips worth?</source>
        <translation>Vad är mina marker värda?</translation>
    </message>
    <message>
        <source>Four players left, and three prizes</source>
        <translation>Fyra spelare kvar och tre priser</translation>
    </message>
    <message>
        <source>Should I go all-in?</source>
        <translation>Ska jag gå all-in?</translation>
    </message>
    <message>
        <source>A short stack on the button, with ace-five</source>
        <translation>En kort stack på knappen, med ess-fem</translation>
    </message>
    <message>
        <source>One bookmaker’s prices against a cheaper one’s</source>
        <translation>Jämför oddsen hos två spelbolag</translation>
    </message>
    <message>
        <source>market?name=1&amp;name=X&amp;name=2&amp;o=2.05&amp;o=3.55&amp;o=3.90&amp;o2=2.25&amp;o2=3.20&amp;o2=3.20</source>
        <translation>market?name=1&amp;name=X&amp;name=2&amp;o=2,05&amp;o=3,55&amp;o=3,90&amp;o2=2,25&amp;o2=3,20&amp;o2=3,20</translation>
    </message>
    <message>
        <source>What does my bet slip pay?</source>
        <translation>Vad ger min kupong?</translation>
    </message>
    <message>
        <source>A parlay of three matches</source>
        <translation>En kombination av tre matcher</translation>
    </message>
    <message>
        <source>parlay?o=1.80&amp;o=2.10&amp;o=1.65&amp;stake=100</source>
        <translation>parlay?o=1,80&amp;o=2,10&amp;o=1,65&amp;stake=100</translation>
    </message>
    <message>
        <source>How do I hedge my bet?</source>
        <translation>Hur säkrar jag mitt spel?</translation>
    </message>
    <message>
        <source>A bet whose odds have moved since it was placed</source>
        <translation>Ett lagt spel där oddsen har rört sig</translation>
    </message>
    <message>
        <source>arbitrage?o=9.0&amp;o=1.5&amp;stake=100&amp;stake=&amp;complete=yes</source>
        <translation>arbitrage?o=9,0&amp;o=1,5&amp;stake=100&amp;stake=&amp;complete=yes</translation>
    </message>
    <message>
        <source>What chance do these odds mean?</source>
        <translation>Vilken sannolikhet motsvarar oddset?</translation>
    </message>
    <message>
        <source>5/2 as decimal odds, American odds and a chance</source>
        <translation>5/2 som decimalodds, amerikanskt odds och sannolikhet</translation>
    </message>
    <message>
        <source>probability hypergeometric draw deck urn lottery</source>
        <translation>sannolikhet hypergeometrisk dra kortlek urna lotto</translation>
    </message>
    <message>
        <source>deck list Magic Pokémon Yu-Gi-Oh mulligan lands copies turn</source>
        <translation>leklista kortlek lekbygge Magic Pokémon Yu-Gi-Oh mulligan länder exemplar runda deck</translation>
    </message>
    <message>
        <source>dice die throw roll sum</source>
        <translation>tärning tärningar kast slag summa</translation>
    </message>
    <message>
        <source>binomial distribution coin toss trials successes</source>
        <translation>binomialfördelning mynt slant försök</translation>
    </message>
    <message>
        <source>quiz exercise train learn worksheet PDF</source>
        <translation>övning uppgifter träna arbetsblad facit PDF</translation>
    </message>
    <message>
        <source>bridge suit break distribution trumps</source>
        <translation>bridge färg sits fördelning trumf</translation>
    </message>
    <message>
        <source>combinations permutations factorial combinatorics nCr nPr</source>
        <translation>kombinationer permutationer fakultet kombinatorik nCr nPr</translation>
    </message>
    <message>
        <source>pot odds call draw implied odds rule of four</source>
        <translation>pottodds syna drag implicita odds pot odds call</translation>
    </message>
    <message>
        <source>poker odds hand against hand win chance Hold’em Omaha short deck</source>
        <translation>pokerodds hand mot hand vinstchans Hold’em Omaha short deck</translation>
    </message>
    <message>
        <source>starting hands combos grid flop</source>
        <translation>starthänder kombinationer rutnät flopp</translation>
    </message>
    <message>
        <source>hand history review replay session luck all-in EV PokerStars GGPoker Winamax 888 iPoker</source>
        <translation>handhistorik hand history gå igenom session tur otur all-in EV PokerStars GGPoker Winamax 888 iPoker</translation>
    </message>
    <message>
        <source>ICM deal chop final table bubble prizes</source>
        <translation>ICM deal dela finalbord bubbla priser</translation>
    </message>
    <message>
        <source>shove jam all-in Nash chart equilibrium short stack heads-up bounty</source>
        <translation>pusha ställa all-in Nash tabell jämvikt kort stack heads-up bounty</translation>
    </message>
    <message>
        <source>decimal fractional American moneyline implied probability</source>
        <translation>decimal bråk amerikanska omvandla sannolikhet</translation>
    </message>
    <message>
        <source>expected value EV edge Kelly stake bankroll</source>
        <translation>väntevärde EV spelvärde Kelly insats spelkassa</translation>
    </message>
    <message>
        <source>vig overround fair odds no-vig payout bookmakers value</source>
        <translation>rättvisa odds återbetalning spelbolag spelvärde</translation>
    </message>
    <message>
        <source>accumulator acca multiple double treble system 2 of 3 4 5 each-way cash out boost</source>
        <translation>kombination dubbel trippel system 2 av 3 4 5 cash out boost</translation>
    </message>
    <message>
        <source>sure bet arb dutching hedge</source>
        <translation>säkert spel surebet dutching gardera hedge</translation>
    </message>
    <message>
        <source>exchange matched betting lay stake liability</source>
        <translation>spelbörs matched betting layinsats risk</translation>
    </message>
    <message>
        <source>history season CSV Excel football-data calibration</source>
        <translation>historik säsong CSV Excel football-data kalibrering</translation>
    </message>
    <message>
        <source>Gambling is entertainment, and its expected result is a loss. Set a limit.</source>
        <translation>Spel om pengar är underhållning, och det förväntade resultatet är en förlust. Sätt en gräns.</translation>
    </message>
    <message>
        <source>Calculators</source>
        <translation>Kalkylatorer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The choice holds until you quit: it could not be saved in {path}.</source>
        <translation>Valet gäller tills du avslutar: det gick inte att spara i {path}.</translation>
    </message>
    <message>
        <source>{name:quoted} needs a newer version of Oddsmith. It is kept, but cannot be shown.</source>
        <translation>{name:quoted} kräver en nyare version av Oddsmith. Frågan finns kvar men kan inte visas.</translation>
    </message>
    <message>
        <source>The question that you had typed is kept under Earlier.</source>
        <translation>Frågan du hade skrivit finns kvar under Tidigare.</translation>
    </message>
    <message>
        <source>Could not read {name:quoted} ({cause}).</source>
        <translation>Det gick inte att läsa {name:quoted} ({cause}).</translation>
    </message>
    <message>
        <source>Your library was saved by a newer version of Oddsmith. Update to use it.</source>
        <translation>Ditt bibliotek sparades av en nyare version av Oddsmith. Uppdatera för att använda det.</translation>
    </message>
    <message>
        <source>Damaged lines in your library: {count}. They are left as they are, in {path}.</source>
        <translation>Skadade rader i ditt bibliotek: {count}. De ligger kvar orörda i {path}.</translation>
    </message>
    <message>
        <source>Your questions will not come back at the next start. {cause}</source>
        <translation>Dina frågor kommer inte tillbaka vid nästa start. {cause}</translation>
    </message>
    <message>
        <source>Your last questions could not be read. Their file is set aside as {path}.</source>
        <translation>Dina senaste frågor gick inte att läsa. Filen har lagts undan som {path}.</translation>
    </message>
    <message>
        <source>The range in {path} cannot be read, and is left as it is.</source>
        <translation>Rangen i {path} går inte att läsa och lämnas orörd.</translation>
    </message>
    <message>
        <source>From Oddsmith 1.0</source>
        <translation>Från Oddsmith 1.0</translation>
    </message>
    <message>
        <source>Opening ranges</source>
        <translation>Öppningsranges</translation>
    </message>
    <message>
        <source>Three-bet ranges</source>
        <translation>3-bet-ranges</translation>
    </message>
    <message>
        <source>Defence ranges</source>
        <translation>Försvarsranges</translation>
    </message>
    <message>
        <source>Under the gun</source>
        <translation>Under the gun</translation>
    </message>
    <message>
        <source>Middle position</source>
        <translation>Mittposition</translation>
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
        <translation>Stora mörken, mot en limp</translation>
    </message>
    <message>
        <source>3-bet against UTG</source>
        <translation>3-bet mot UTG</translation>
    </message>
    <message>
        <source>Button 3-bets cut-off</source>
        <translation>Knappen 3-bettar cutoff</translation>
    </message>
    <message>
        <source>SB 3-bets button</source>
        <translation>SB 3-bettar knappen</translation>
    </message>
    <message>
        <source>BB 3-bets button</source>
        <translation>BB 3-bettar knappen</translation>
    </message>
    <message>
        <source>Button calls cut-off</source>
        <translation>Knappen synar cutoff</translation>
    </message>
    <message>
        <source>BB calls UTG</source>
        <translation>BB synar UTG</translation>
    </message>
    <message>
        <source>BB calls cut-off</source>
        <translation>BB synar cutoff</translation>
    </message>
    <message>
        <source>BB calls button</source>
        <translation>BB synar knappen</translation>
    </message>
    <message>
        <source>Button calls a 3-bet</source>
        <translation>Knappen synar en 3-bet</translation>
    </message>
    <message>
        <source>{name:quoted} was saved by a newer version of Oddsmith. Update to open it.</source>
        <translation>{name:quoted} sparades av en nyare version av Oddsmith. Uppdatera för att öppna den.</translation>
    </message>
    <message>
        <source>{name:quoted} is damaged, or is not a file of Oddsmith questions.</source>
        <translation>{name:quoted} är skadad, eller så är det ingen fil med Oddsmith-frågor.</translation>
    </message>
    <message>
        <source>the writing was cut short</source>
        <translation>skrivningen avbröts</translation>
    </message>
    <message>
        <source>Could not save {path} ({cause}). Check that the disk has room and that the folder can be written to.</source>
        <translation>Det gick inte att spara {path} ({cause}). Kontrollera att det finns plats på disken och att det går att skriva till mappen.</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Betting</source>
        <translation>Betting</translation>
    </message>
    <message>
        <source>Card chances</source>
        <translation>Kortchanser</translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation>En korthand</translation>
    </message>
    <message>
        <source>Deck builder</source>
        <translation>Lekbygge</translation>
    </message>
    <message>
        <source>How cards split</source>
        <translation>Hur korten sitter</translation>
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
        <translation>Omvandla odds</translation>
    </message>
    <message>
        <source>Value of a bet</source>
        <translation>Spelvärde</translation>
    </message>
    <message>
        <source>Bet slip</source>
        <translation>Kupong</translation>
    </message>
    <message>
        <source>Parlay or system</source>
        <translation>Kombination eller system</translation>
    </message>
    <message>
        <source>Pools coupon</source>
        <translation>Tipskupong</translation>
    </message>
    <message>
        <source>Arbitrage</source>
        <translation>Arbitrage</translation>
    </message>
    <message>
        <source>Arbitrage or hedge</source>
        <translation>Arbitrage eller säkring</translation>
    </message>
    <message>
        <source>Back and lay</source>
        <translation>Back och lay</translation>
    </message>
    <message>
        <source>{title} – answers</source>
        <translation>{title} – facit</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Förlopp</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Börja om</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppa</translation>
    </message>
    <message>
        <source>No answer yet: see the marked field.</source>
        <translation>Inget svar än: se det markerade fältet.</translation>
    </message>
    <message>
        <source>Stopped early. This is the estimate so far.</source>
        <translation>Stoppat i förtid. Detta är skattningen hittills.</translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation>Stoppat innan det fanns något svar.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>knekt</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>dam</translation>
    </message>
    <message>
        <source>King</source>
        <translation>kung</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>ess</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>spader</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>hjärter</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruter</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>klöver</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Keep the hands that this deck has</source>
        <translation>Behåll de händer som finns i den här leken</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Choose by</source>
        <translation>Välj med</translation>
    </message>
    <message>
        <source>In a field, Alt and the down arrow lead here.</source>
        <translation>Tryck på Alt och nedåtpil i ett fält för att komma hit.</translation>
    </message>
    <message>
        <source>Random flop</source>
        <translation>Slumpa flopp</translation>
    </message>
    <message>
        <source>Random turn</source>
        <translation>Slumpa turn</translation>
    </message>
    <message>
        <source>Random river</source>
        <translation>Slumpa river</translation>
    </message>
    <message>
        <source>Click a card to add it or take it back.</source>
        <translation>Klicka på ett kort för att lägga till eller ta bort det.</translation>
    </message>
    <message>
        <source>The text is too long for the grid.</source>
        <translation>Texten är för lång för rutnätet.</translation>
    </message>
    <message>
        <source>Click or drag to add or remove hands.</source>
        <translation>Klicka eller dra för att välja händer.</translation>
    </message>
    <message>
        <source>A hand or a range: AAxx, JT98ds, 15%</source>
        <translation>Hand eller range: AAxx, JT98ds, 15%</translation>
    </message>
    <message>
        <source>A hand or a range: AsKh, TT+, 15%</source>
        <translation>Hand eller range: AsKh, TT+, 15%</translation>
    </message>
    <message>
        <source>1 combo, {share:percent1} of hands</source>
        <translation>1 kombo, {share:percent1} av händerna</translation>
    </message>
    <message>
        <source>{combos:number2} combos, {share:percent1} of hands</source>
        <translation>{combos:number2} kombos, {share:percent1} av händerna</translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation>Par i ess</translation>
    </message>
    <message>
        <source>Aces, two spades</source>
        <translation>Ess, två spader</translation>
    </message>
    <message>
        <source>Queens or better</source>
        <translation>Damer eller bättre</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Tvåpar</translation>
    </message>
    <message>
        <source>Rundowns</source>
        <translation>Rundowns</translation>
    </message>
    <message>
        <source>Double-suited JT98</source>
        <translation>Dubbelsuitad JT98</translation>
    </message>
    <message>
        <source>The best hands</source>
        <translation>De bästa händerna</translation>
    </message>
    <message>
        <source>Good hands, no AA</source>
        <translation>Bra händer utan AA</translation>
    </message>
    <message>
        <source>A comma means “or”, a colon “and”, and ! “not”, as in (AA,KK):$ds</source>
        <translation>Komma betyder ”eller”, kolon ”och” och ! ”inte”, som i (AA,KK):$ds</translation>
    </message>
    <message>
        <source>Common forms</source>
        <translation>Vanliga former</translation>
    </message>
    <message>
        <source>Type a range, or click a form below.</source>
        <translation>Skriv en range, eller klicka på en form nedan.</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>T.ex.</translation>
    </message>
    <message>
        <source>Range grid</source>
        <translation>Rutnät för range</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Färdiga ranges</translation>
    </message>
    <message>
        <source>Clear grid</source>
        <translation>Töm rutnätet</translation>
    </message>
    <message>
        <source>Best hands</source>
        <translation>Bästa händer</translation>
    </message>
    <message>
        <source>Paint with weight</source>
        <translation>Måla med vikt</translation>
    </message>
    <message>
        <source>A hand with the weight 50 % is played this way half of the time.</source>
        <translation>En hand med vikten 50 % spelas så här varannan gång.</translation>
    </message>
    <message>
        <source>Right-click a hand to see its suits without changing it.</source>
        <translation>Högerklicka på en hand för att se dess färger utan att ändra den.</translation>
    </message>
    <message>
        <source>Suits of {hand}</source>
        <translation>Färger för {hand}</translation>
    </message>
    <message>
        <source>Blocked by a card that is out</source>
        <translation>Blockerad av ett kort som är ute</translation>
    </message>
    <message>
        <source>Weight {weight:percent0}</source>
        <translation>Vikt {weight:percent0}</translation>
    </message>
    <message>
        <source>{hand}: {held:number2} of {live} combos</source>
        <translation>{hand}: {held:number2} av {live} kombos</translation>
    </message>
    <message>
        <source>{hand}: {held:number2} of {live} combos, with {blocked} blocked</source>
        <translation>{hand}: {held:number2} av {live} kombos, blockerade: {blocked}</translation>
    </message>
    <message>
        <source>Model-made starting points</source>
        <translation>Utgångspunkter från en AI-modell</translation>
    </message>
    <message>
        <source>All your ranges…</source>
        <translation>Alla dina ranges…</translation>
    </message>
    <message>
        <source>Save this range</source>
        <translation>Spara rangen</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Bråk</translation>
    </message>
    <message>
        <source>Show the probability as</source>
        <translation>Visa sannolikheten som</translation>
    </message>
    <message>
        <source>Copy the chart’s figures</source>
        <translation>Kopiera diagrammets värden</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Tidigare körningar</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Skattning</translation>
    </message>
    <message>
        <source>± one standard error</source>
        <translation>± ett standardfel</translation>
    </message>
    <message>
        <source>Exact: {share}</source>
        <translation>Exakt: {share}</translation>
    </message>
    <message>
        <source>Favourable</source>
        <translation>Gynnsamt</translation>
    </message>
    <message>
        <source>Not favourable</source>
        <translation>Inte gynnsamt</translation>
    </message>
    <message>
        <source>Exactly
P(X = k)</source>
        <translation>Exakt
P(X = k)</translation>
    </message>
    <message>
        <source>At most
P(X ≤ k)</source>
        <translation>Högst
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
        <translation>För en klass: visa uträkningen ett steg i taget och sedan svaret</translation>
    </message>
    <message>
        <source>Stop hiding answers</source>
        <translation>Sluta dölja svar</translation>
    </message>
    <message>
        <source>That is all the working.</source>
        <translation>Det var hela uträkningen.</translation>
    </message>
    <message>
        <source>The answer is hidden. What do you think it is?</source>
        <translation>Svaret är dolt. Vad tror du att det blir?</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Klistra in</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Markera allt</translation>
    </message>
    <message>
        <source>Working and assumptions</source>
        <translation>Uträkning och antaganden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>{name:quoted} already exists. Do you want to replace it?</source>
        <translation>{name:quoted} finns redan. Vill du ersätta filen?</translation>
    </message>
    <message>
        <source>Choose a folder, or type a new one</source>
        <translation>Välj en mapp eller skriv en ny</translation>
    </message>
    <message>
        <source>On a worksheet, a note is printed in place of the question.</source>
        <translation>På ett arbetsblad skrivs anteckningen ut i stället för frågan.</translation>
    </message>
    <message>
        <source>Save as new</source>
        <translation>Spara som ny</translation>
    </message>
    <message>
        <source>Replace {name:quoted}</source>
        <translation>Ersätt {name:quoted}</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Name of {column}</source>
        <translation>Namn på {column}</translation>
    </message>
    <message>
        <source>{column}, row {row}</source>
        <translation>{column}, rad {row}</translation>
    </message>
    <message>
        <source>Remove row {row}</source>
        <translation>Ta bort rad {row}</translation>
    </message>
    <message>
        <source>Insert row below</source>
        <translation>Infoga rad nedanför</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Ta bort rad</translation>
    </message>
    <message>
        <source>Remove column</source>
        <translation>Ta bort kolumn</translation>
    </message>
    <message>
        <source>Nothing was pasted. {reason}</source>
        <translation>Inget klistrades in. {reason}</translation>
    </message>
    <message>
        <source>Nothing was filled in: a space in {text:quoted} could group thousands or separate two amounts. Put semicolons between amounts, or leave out the spaces within them.</source>
        <translation>Inget fylldes i: ett mellanslag i {text:quoted} kan avgränsa tusental eller skilja två belopp åt. Sätt semikolon mellan beloppen, eller ta bort mellanslagen inuti dem.</translation>
    </message>
    <message>
        <source>Nothing was pasted: it has {count} columns, and from this cell there is room for {room}. Copy fewer columns, or paste further left.</source>
        <translation>Inget klistrades in: innehållet har {count} kolumner, och från den här cellen finns plats för {room}. Kopiera färre kolumner, eller klistra in längre åt vänster.</translation>
    </message>
    <message>
        <source>The first row was read as headings.</source>
        <translation>Första raden lästes som rubriker.</translation>
    </message>
    <message>
        <source>Row {row}: {sentence}</source>
        <translation>Rad {row}: {sentence}</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbetsblad</translation>
    </message>
    <message>
        <source>Save as PDF, on A4…</source>
        <translation>Spara som PDF i A4…</translation>
    </message>
    <message>
        <source>Save as PDF, on Letter…</source>
        <translation>Spara som PDF i Letter…</translation>
    </message>
    <message>
        <source>There are no answered questions to put on a worksheet.</source>
        <translation>Det finns inga frågor med svar att göra ett arbetsblad av.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-dokument</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Spara arbetsbladet</translation>
    </message>
    <message>
        <source>Save its answers</source>
        <translation>Spara facit</translation>
    </message>
    <message>
        <source>Not completed</source>
        <translation>Ej färdigspelad</translation>
    </message>
    <message>
        <source>It depends: calling gains if every out wins, but can lose if the opponent holds the board’s suit.</source>
        <translation>Det beror på: en syn lönar sig om varje out vinner, men kan förlora om motståndaren har bordets färg.</translation>
    </message>
    <message>
        <source>{stack:number1} big blinds</source>
        <translation>{stack:number1} stora mörkar</translation>
    </message>
    <message>
        <source>If a fourth card of the suit loses: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Om ett fjärde kort i färgen förlorar: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>It depends: calling gains if the river comes free and every out wins, but not if it buys one card.</source>
        <translation>Det beror på: en syn lönar sig om rivern blir gratis och varje out vinner, men inte om du bara får se ett kort.</translation>
    </message>
    <message>
        <source>The lower figure counts a fourth card of that suit as a loss.</source>
        <translation>Den lägre siffran räknar ett fjärde kort i färgen som en förlust.</translation>
    </message>
    <message>
        <source>Your flush would be a low one, with four of its suit on the board: one higher card beats it.</source>
        <translation>Din färg blir låg, med fyra av korten på bordet: ett enda högre kort slår den.</translation>
    </message>
    <message>
        <source>The opponent may have a flush already.</source>
        <translation>Motståndaren kan redan ha färg.</translation>
    </message>
    <message>
        <source>The board is paired, so the opponent may have a full house already.</source>
        <translation>Bordet har ett par, så motståndaren kan redan ha kåk.</translation>
    </message>
    <message>
        <source>That beats {part} of your {whole} outs.</source>
        <translation>Det slår {part} av dina {whole} outs.</translation>
    </message>
    <message>
        <source>Then no out wins.</source>
        <translation>Då vinner ingen out.</translation>
    </message>
    <message>
        <source>Amber is too close to call, or is played both ways.</source>
        <translation>Gulbrunt är för jämnt för att avgöra, eller spelas på båda sätten.</translation>
    </message>
    <message>
        <source>It depends: calling loses if you fold on every turn that leaves you under 50 %.</source>
        <translation>Det beror på: en syn går back om du lägger dig på varje turn under 50 %.</translation>
    </message>
    <message>
        <source>Equity if you fold on a bad turn</source>
        <translation>Equity om du lägger dig på dålig turn</translation>
    </message>
    <message>
        <source>Equity if you see the river</source>
        <translation>Equity om du ser rivern</translation>
    </message>
    <message>
        <source>Calling gains if the opponent has a flush less than {share:percent0} of the time.</source>
        <translation>En syn lönar sig om motståndaren har färg i mindre än {share:percent0} av fallen.</translation>
    </message>
    <message>
        <source>Calling gains if the opponent has a full house less than {share:percent0} of the time.</source>
        <translation>En syn lönar sig om motståndaren har kåk i mindre än {share:percent0} av fallen.</translation>
    </message>
    <message>
        <source>It depends on the next bet. Calling gains if you see the river for free. The lower figure is for very cautious play: you fold after every bad turn card, one that leaves you under 50 %.</source>
        <translation>Det beror på nästa satsning. En syn lönar sig om du får se rivern gratis. Den lägre siffran gäller mycket försiktigt spel: du lägger dig efter varje dåligt turnkort, ett som ger dig under 50 %.</translation>
    </message>
    <message>
        <source>It depends.</source>
        <translation>Det beror på.</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Färdigspelad</translation>
    </message>
    <message>
        <source>Winner’s odds</source>
        <translation>Vinnarens odds</translation>
    </message>
    <message>
        <source>Loser’s odds</source>
        <translation>Förlorarens odds</translation>
    </message>
    <message>
        <source>Type the odds in row {row}, or remove that row if it is no outcome.</source>
        <translation>Skriv oddset på rad {row}, eller ta bort raden om den inte är ett utfall.</translation>
    </message>
    <message>
        <source>Without the doubtful outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Utan osäkra outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>With the overcards as outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Med överkorten som outs: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>{chance}</source>
        <translation>{chance}</translation>
    </message>
    <message>
        <source>Every other cell and row was read.</source>
        <translation>Alla andra celler och rader lästes in.</translation>
    </message>
    <message>
        <source>Your chance is read as {chance:percent}. If you mean {meant} %, type {meant}.</source>
        <translation>Din chans läses som {chance:percent}. Skriv {meant} om du menar {meant} %.</translation>
    </message>
    <message>
        <source>Draws and high cards</source>
        <translation>Drag och höga kort</translation>
    </message>
    <message>
        <source>It depends: calling loses on the draw alone, but can gain if pairing an overcard wins too.</source>
        <translation>Det beror på: en syn går back på bara draget, men kan löna sig om ett par i ett överkort också vinner.</translation>
    </message>
    <message>
        <source>The lower figure counts a pair under the board’s highest card as a loss.</source>
        <translation>Den lägre siffran räknar ett par under bordets högsta kort som en förlust.</translation>
    </message>
    <message>
        <source>The higher figure also counts {cards:cards} as outs.</source>
        <translation>Den högre siffran räknar också {cards:cards} som outs.</translation>
    </message>
    <message>
        <source>Check your chance</source>
        <translation>Kontrollera din chans</translation>
    </message>
    <message>
        <source>It depends: calling can gain if every out wins, but a low pair often loses.</source>
        <translation>Det beror på: en syn kan löna sig om varje out vinner, men ett lågt par förlorar ofta.</translation>
    </message>
    <message>
        <source>Facing that bet: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Mot den satsningen: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Best value among those that you gave a chance: {name:quoted} at {odds}</source>
        <translation>Bäst värde bland dem som du har gett en chans: {name:quoted} till {odds}</translation>
    </message>
    <message>
        <source>One of the others may gain more, so type their chances too.</source>
        <translation>Något av de andra kan ge mer, så skriv in deras chanser också.</translation>
    </message>
    <message>
        <source>Your chances leave {rest:percent} for {name:quoted}, which would be worth {value:signed_percent}. Type it in to have it weighed.</source>
        <translation>Dina chanser lämnar {rest:percent} åt {name:quoted}, som då är värt {value:signed_percent}. Skriv in det så räknas det med.</translation>
    </message>
    <message>
        <source>It depends: calling can gain if every out wins, but a straight may still beat you.</source>
        <translation>Det beror på: en syn kan löna sig om varje out vinner, men en stege kan ändå slå dig.</translation>
    </message>
    <message>
        <source>The lower figure counts {cards:cards} as losses.</source>
        <translation>Den lägre siffran räknar {cards:cards} som förluster.</translation>
    </message>
    <message>
        <source>The lower figure counts those outs as losses.</source>
        <translation>Den lägre siffran räknar dessa outs som förluster.</translation>
    </message>
    <message>
        <source>Calling gains, even if you must put in your last {behind} after a bad turn card.</source>
        <translation>En syn lönar sig, även om du måste satsa dina sista {behind} efter ett dåligt turnkort.</translation>
    </message>
    <message>
        <source>After {cards:cards}, a single card gives the opponent a straight that beats you.</source>
        <translation>Efter {cards:cards} räcker ett enda kort för att motståndaren ska ha en stege som slår dig.</translation>
    </message>
    <message>
        <source>The solver plays this hand both ways.</source>
        <translation>Beräkningen spelar den här handen på båda sätten.</translation>
    </message>
    <message>
        <source>A single hand’s figure can be off by {margin} BB here.</source>
        <translation>Siffran för en enskild hand kan här slå fel på {margin} BB.</translation>
    </message>
    <message>
        <source>football pools treble chance Stryktipset Europatipset Tipping 1X2 rows system</source>
        <translation>Stryktipset Europatipset Topptipset tips 1X2 rader system gardering svenska folket</translation>
    </message>
    <message>
        <source>Unnamed bookmaker</source>
        <translation>Namnlöst spelbolag</translation>
    </message>
    <message>
        <source>{odds} with {bookmaker}</source>
        <translation>{odds} hos {bookmaker}</translation>
    </message>
    <message>
        <source>By your own chances, no price gains with {bookmaker}.</source>
        <translation>Med dina egna chanser lönar sig inget odds hos {bookmaker}.</translation>
    </message>
    <message>
        <source>Missing cards: {missing}. They lie at random among hidden hands with this many unknown cards: {places}.</source>
        <translation>Saknade kort: {missing}. De ligger slumpvis på dolda händer med så här många okända kort: {places}.</translation>
    </message>
    <message>
        <source>The split of {missing} among hands of {places}</source>
        <translation>Fördelningen av {missing} på händer om {places}</translation>
    </message>
    <message>
        <source>Find the likeliest split, and its probability.</source>
        <translation>Bestäm den troligaste fördelningen och dess sannolikhet.</translation>
    </message>
    <message>
        <source>A void in {missing} among hands of {places}</source>
        <translation>Renons i {missing} på händer om {places}</translation>
    </message>
    <message>
        <source>Find the probability that some hand has none of them.</source>
        <translation>Bestäm sannolikheten att någon hand inte har något av dem.</translation>
    </message>
    <message>
        <source>Nobody can call their own all-in. Choose another player.</source>
        <translation>Ingen kan syna sin egen all-in. Välj en annan spelare.</translation>
    </message>
    <message>
        <source>After a bad turn card you call your last {behind} where that pays: equity × {pot} − {behind}. Over all turn cards, you then keep {kept:percent} of the present pot.</source>
        <translation>Efter ett dåligt turnkort synar du med dina sista {behind} där det lönar sig: equity × {pot} − {behind}. Över alla turnkort behåller du då {kept:percent} av den nuvarande potten.</translation>
    </message>
    <message>
        <source>Against a flush or better, with the cards that the call buys: {chance:percent}</source>
        <translation>Mot färg eller bättre, med de kort som synen köper: {chance:percent}</translation>
    </message>
    <message>
        <source>Against a full house or better, with the cards that the call buys: {chance:percent}</source>
        <translation>Mot kåk eller bättre, med de kort som synen köper: {chance:percent}</translation>
    </message>
    <message>
        <source>If the opponent has that {share:percent0} of the time: {chance} × ({pot} + {call}) − {call} = {value:gain}</source>
        <translation>Om motståndaren har det i {share:percent0} av fallen: {chance} × ({pot} + {call}) − {call} = {value:gain}</translation>
    </message>
    <message>
        <source>Under each card is your equity after it. Further cards under 50 % that change little: {count}.</source>
        <translation>Under varje kort står din equity efter det. Fler kort under 50 % som ändrar lite: {count}.</translation>
    </message>
    <message>
        <source>Every card that is no out counts as a loss. If you may be ahead already, type a range.</source>
        <translation>Varje kort som inte är en out räknas som en förlust. Skriv in en range om du redan kan ligga före.</translation>
    </message>
    <message>
        <source>The lower figure is for an opponent who has it {share:percent0} of the time, and else loses to your outs. A set or trips can still improve, so type their range to know more.</source>
        <translation>Den lägre siffran gäller en motståndare som har det i {share:percent0} av fallen och annars förlorar mot dina outs. En triss kan fortfarande förbättras, så skriv in en range för att veta mer.</translation>
    </message>
    <message>
        <source>It depends: calling gains if the river comes free, but not if a bad turn card costs your last {behind}.</source>
        <translation>Det beror på: en syn lönar sig om river blir gratis, men inte om ett dåligt turnkort kostar dina sista {behind}.</translation>
    </message>
    <message>
        <source>Value = p × odds − 1. Kelly = p − R / odds where that is above 0; full Kelly keeps back R = {reserve:percent}. Stake = {share} × Kelly.</source>
        <translation>Värde = p × odds − 1. Kelly = p − R / odds där det är över 0; full Kelly behåller R = {reserve:percent}. Insats = {share} × Kelly.</translation>
    </message>
    <message>
        <source>With your whole stack of {call} in, you see both cards.</source>
        <translation>Med hela din stack på {call} inne får du se båda korten.</translation>
    </message>
    <message>
        <source>None of these prices gains. The other outcomes may, so type their chances too.</source>
        <translation>Inget av dessa odds lönar sig. De andra utfallen kan göra det, så skriv in deras chanser också.</translation>
    </message>
    <message>
        <source>After {cards:cards} a flush is possible. Strike those outs if you fear one.</source>
        <translation>Efter {cards:cards} är färg möjlig. Stryk dessa outs om du fruktar den.</translation>
    </message>
    <message>
        <source>Your overcards are not counted. Click {cards:cards} if they would win.</source>
        <translation>Dina överkort räknas inte. Klicka på {cards:cards} om de skulle vinna.</translation>
    </message>
</context>
</TS>
