## Pieces. $noun is the key of a piece that has no name. A rule uses the form “a”, which for an author's piece is “the …”.

own-being = the { $noun }
own-thing = { $noun }
    .a = the { $noun }
    .the = the { $noun }
any-creature = creature
    .a = a creature
    .plural = creatures
# $count: the largest number in $amount, to select a plural
counted-pieces = { $amount } { FORM($piece, "plural") }
# An author's noun is not put into the plural, which might come out wrong.
counted-own-pieces = { $amount } × { $piece }
every-piece = every { $piece }
about-waiting-card = A card waits for the heroes here.

## Numbers and spaces

# A number for each size of party, as in “10/14 (for 2/4+ heroes)”.
amount-by-party = { $values } (for { $parties }+ heroes)
# $count: the largest number in $amount, to select a plural
amount-of-good = { $amount } { $good }
spot-here = the space where this happens
spot-rolled = a rolled space (one die for the tens, one for the ones)
spot-drawn = a space drawn from { LIST($spaces, type: "commas") }

## Titles

untitled-legend = A legend of Andor
title-of-letter = Card { $letter }
title-with-letter = { $letter }: { $title }
title-with-variant = { $card }: { $variant }
# The heading of a foe's, a figure's or a thing's own card.
piece-title = { CAPITAL($piece, "the") }
# A card within a sentence.
card-of-letter = card { $letter }
quoted-title = “{ $title }”

## The terms of sums, each after its number: “4 from the prince”

term-strength = strength
term-heroes = for the heroes ({ $each } each)
term-attackers = for its attackers ({ $each } each)
term-mirrored = as its attackers have
term-helpers = from { $helpers }
