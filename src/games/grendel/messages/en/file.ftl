## A card list as a whole

same-names = Each card needs a name of its own.
deck-too-large = The deck has { $size } cards; the limit is { $most }.
track-size = A track has 2 to { $most } spaces, not { $spaces }.
nobody-draws = Nobody draws a card on any space, so nobody could win.
no-weapon = No card deals damage, so nobody could win. Add one of type A or L.
range-too-long = The range of { $card } is { $range }, but on { $spaces } spaces the pawns are never more than { $apart } apart. It can be played only with range=up-to.
never-draws = { $name } draws no card on any space.
never-wounds = No card lets { $name } deal damage.
deck-may-jam = The deck has only { $size } cards, so each player may come to hold all of the other’s weapons and never have to discard one. The game is then a draw. Give it more than { $least } cards.

## One cell. Each of these follows "Row 3, column notes:". What stands in quotes is the file's notation, and stays English.

not-a-choice = { $value } is not valid here. Choose from: { LIST($choices, type: "commas") }.
travel-notes = a travel card says what it does, as in "TR +2" or "TR -1".
hindrance-notes = a card that is played on the opponent lowers the roll, as in "TR -1".
special-notes = a special card does one of "Draw 3 cards", "Gain back 2 hits" and "Look at the hand".
rout-damage = a card that makes the foe discard deals no damage. Write 0.
space-notes = a space says what Beowulf and Grendel draw there, as in "Dane BD 3 GD 1".
notes-unread = not all of { $note } is understood, and the rest is left out.
too-long = the limit is { $most } characters.
needs-name = a row needs a name with a letter or a digit.
row-of-type = a row of the type { $type }
does-nothing = with 0, this card does nothing.
name-taken = { $name } is taken by row { $row }. Use the column copies, or another name.
hits-twice = this takes the place of the { $hits } hits that an earlier row gives { $name }.

## The grid in the workshop

notation =
    { $word ->
        [beowulf] Beowulf
        [grendel] Grendel
       *[either] Either
        [attack] Attack
        [defence] Defence
        [ally] Ally
        [travel] Travel
        [special] Special
        [space] Space
        [hits] Hits
    }
column-name = name
column-user = user
column-type = type
column-dam = dam
column-notes = notes
column-copies = copies
add-card = Add a card
add-space = Add a space
add-hits = Set a side’s hits
help-fighting = An attack, defence or ally deals or stops its dam. The notes of an attack may say “Range = 1”, or with a dam of 0 “Foe discards 4”.
help-travel = Travel: “TR +2”, or “TR -1” for a card against the foe. Special: “Draw 3”, “Regain 2” or “See the hand”.
help-track = Up to 13 spaces make the track, from Beowulf’s home to Grendel’s; copy one to put another beside it. “Dane BD 3 GD 1” is the region, and what Beowulf and Grendel draw.
help-hits = A row of the type Hits gives its user the hits in its dam. With 0 copies a card is left out.
