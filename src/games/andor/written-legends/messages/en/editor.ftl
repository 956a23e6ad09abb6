## The text

editor-text = The legend’s text. Escape and then Tab leaves it.
editor-help = Help
editor-help-title = Writing a legend
# What a screen reader calls the list of words that can be typed.
editor-completions = Completions

## The map

map-by-letter = The map at each letter
map-letter = Letter { $letter }
# What a touch on the map chooses.
map-any-space = any space
map-heroes = Heroes on the map
map-roll-again = Roll again
map-shields-left =
    { $shields ->
        [one] At { $letter }, if the heroes only sleep: { $shields } shield left.
       *[other] At { $letter }, if the heroes only sleep: { $shields } shields left.
    }
map-castle-fallen = At { $letter }, if the heroes only sleep: the castle has fallen.
map-variants-drawn = Drawn: { LIST($variants, type: "commas") }.
# $space says what is on the touched space.
map-number-put-in = { $space }. Its number is put in.
map-number-not-put-in = { $space }. To put its number in, first put the cursor where a space belongs.

## The page for printing

printing = Printing
printing-cards = The cards
printing-numbers-for = With the numbers for
printing-any-party = Any party
printing-print = Print
printing-back = Back
