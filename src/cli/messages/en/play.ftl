## Playing in the terminal

help = Type a number or a move. Also: moves, hint, plan, cards, undo, draw, resign, quit.
welcome = { $game }. { help }
file-holds-finished = { $file } holds a finished game. Save to a new file.
file-holds-another = { $file } holds another game. Save to a new file.
going-on = Going on with the game in { $file }.
or-type = Or type one of: { $moves }
no-plan = This game has no plan for a party. Try hint.
hint = { $description } [{ $move }]. { $why }
nothing-to-undo = Nothing can be taken back: undo stops at the last roll, draw or reveal.
no-such-number = There is no move number { $number }.
question = { $name }: { $prompt }
standoff = { $standoff } Type draw to offer a draw.
saved = Saved. The same command goes on from here.
left-unfinished = The game is left unfinished.

## Cards

no-cards = This game has no cards to read here.
to-read-one = To read one, type:
unknown-card = Unknown card { $card }. Choose from: { LIST($ids, type: "commas") }.
card-now = Now: { $now }

## The companions' plan

suggested-for = { $name } (a suggestion)
next-job = { $who }: { $job }, { $day }.
the-way = The way: { LIST($way, type: "commas") }.
day = { CAPITAL($day) }:
later-job = { $who }: { $job }.
party-chance = The party’s chance to win is { $chance }.
next = Next:

## Replaying a record

other-rules = Today’s rules play this record differently. Its log and its last position are shown as they were saved.
unfinished-after = Unfinished after { $moves } moves.
