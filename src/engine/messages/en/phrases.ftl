## Ways to put phrases together

sentences = { LIST($parts, type: "sentences") }
lines = { LIST($parts, type: "lines") }
labels = { LIST($parts, type: "dots") }
list-and = { LIST($items) }
list-or = { LIST($items, type: "or") }
list-commas = { LIST($items, type: "commas") }
list-plus = { LIST($items, type: "plus") }
label = { CAPITAL($name, "label") }
percent = { PERCENT($share) }
# The parts are a card's story and its rule.
passage = { $title }. { LIST($parts, type: "sentences") }

## Sums, as in "Damage: 4 Axe − 1 Shield = 3"

sum = { LIST($terms, type: "sentences") } = { $total }
sum-with-label = { $label }: { $sum }
term =
    { $sign ->
       *[none] { $size } { $why }
        [plus] + { $size } { $why }
        [minus] − { $size } { $why }
    }

## Values in a message

yes = yes
no = no
a-list = a list
a-group = a group of fields
