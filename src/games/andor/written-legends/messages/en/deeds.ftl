### A deed is what a goal asks for, or what sets a card off. Each is worded in three ways.

## As an order without a full stop, which is also the name of a goal

deed-deliver = Bring { FORM($pieces, "a") } to { $place }
deed-defeat = Defeat { FORM($pieces, "a") }
deed-defeat-with = Defeat { FORM($pieces, "a") } with { FORM($thing, "the") } there
deed-enter-one = Enter space { LIST($places, type: "or") }
deed-enter-one-with = Enter space { LIST($places, type: "or") } with { FORM($thing, "the") }
deed-enter-all = Enter the spaces { $places }
deed-enter-all-with = Enter the spaces { $places } with { FORM($thing, "the") }
# $count: the largest number in $amount, to select a plural
deed-enter-some = Enter { $amount } of the spaces { $places }
# $count: the largest number in $amount, to select a plural
deed-enter-some-with = Enter { $amount } of the spaces { $places } with { FORM($thing, "the") }
# $count: the largest number in $amount, to select a plural
deed-pay = Pay { $amount } gold on { $place }
deed-lead = Lead { $figure } to { $place }
deed-hold = Hold the castle until { $letter }

## At the head of a printed card

read-when-deliver = Read this when the heroes bring { FORM($pieces, "a") } to { $place }.
read-when-defeat = Read this when the heroes defeat { FORM($pieces, "a") }.
read-when-defeat-with = Read this when the heroes defeat { FORM($pieces, "a") } with { FORM($thing, "the") } there.
read-when-enter-one = Read this when the heroes enter space { LIST($places, type: "or") }.
read-when-enter-one-with = Read this when the heroes enter space { LIST($places, type: "or") } with { FORM($thing, "the") }.
read-when-enter-all = Read this when the heroes enter the spaces { $places }.
read-when-enter-all-with = Read this when the heroes enter the spaces { $places } with { FORM($thing, "the") }.
# $count: the largest number in $amount, to select a plural
read-when-enter-some = Read this when the heroes enter { $amount } of the spaces { $places }.
# $count: the largest number in $amount, to select a plural
read-when-enter-some-with = Read this when the heroes enter { $amount } of the spaces { $places } with { FORM($thing, "the") }.
# $count: the largest number in $amount, to select a plural
read-when-pay = Read this when the heroes pay { $amount } gold on { $place }.
read-when-lead = Read this when the heroes lead { $figure } to { $place }.

## At the table, of a card that has not been read yet

waiting-deliver = A card is read when the heroes bring { FORM($pieces, "a") } to { $place }.
waiting-defeat = A card is read when the heroes defeat { FORM($pieces, "a") }.
waiting-defeat-with = A card is read when the heroes defeat { FORM($pieces, "a") } with { FORM($thing, "the") } there.
waiting-enter-one = A card is read when the heroes enter space { LIST($places, type: "or") }.
waiting-enter-one-with = A card is read when the heroes enter space { LIST($places, type: "or") } with { FORM($thing, "the") }.
waiting-enter-all = A card is read when the heroes enter the spaces { $places }.
waiting-enter-all-with = A card is read when the heroes enter the spaces { $places } with { FORM($thing, "the") }.
# $count: the largest number in $amount, to select a plural
waiting-enter-some = A card is read when the heroes enter { $amount } of the spaces { $places }.
# $count: the largest number in $amount, to select a plural
waiting-enter-some-with = A card is read when the heroes enter { $amount } of the spaces { $places } with { FORM($thing, "the") }.
# $count: the largest number in $amount, to select a plural
waiting-pay = A card is read when the heroes pay { $amount } gold on { $place }.
waiting-lead = A card is read when the heroes lead { $figure } to { $place }.
