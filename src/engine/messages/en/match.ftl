## Setting up

unknown =
    { $what ->
       *[game] Unknown game { $value }.
        [seat] Unknown seat { $value }.
        [bot] Unknown bot { $value }.
        [winner] Unknown winner { $value }.
        [number] Unknown number { $value }.
    } Choose from: { LIST($valid, type: "commas") }.
unknown-option = Unknown { $game } option { $value }. Choose from: { LIST($valid, type: "commas") }.
option-needs-flag = Option { $option } must be true or false, not { $value }.
option-needs-number = Option { $option } must be a whole number from { $min } to { $max }, not { $value }.
option-needs-choice = Option { $option } must be one of { LIST($choices, type: "commas") }, not { $value }.
option-needs-choices = Option { $option } must be a list out of { LIST($choices, type: "commas") }, not { $value }.
options-not-a-group = The options must be a group of named values, not { $value }.
bad-option = Option { $option }: { $detail }.
bad-seed = A seed is a whole number, not { $value }.
takes-no-file = { $game } takes no file.

## Moves

choose-a-move = Choose a move.
illegal-move = { $seat } cannot play { $move }. { $why }
seat-is-out = That seat is out of the game.
waiting-for = The game is waiting for { $seats }.
legal-moves =
    Legal moves: { LIST($moves, type: "commas") }{ $more ->
        [true] , …
       *[false] .
    }
game-is-over = The game is over. { $reason }
nothing-to-undo = Nothing can be taken back: undo stops at the last roll, draw or reveal.
position-not-reached = Today’s rules do not reach this position. Choose an earlier move.
position-is-over = The game is over here. Choose an earlier move.

## Leaving, and draws

is-out = { $name } is out of the game.
resigns = { $name } resigns.
resigned = { $name } resigned.
runs-out-of-time = { $name } has run out of time.
ran-out-of-time = { $name } ran out of time.
no-more-moves = No more moves are allowed.
move-limit-reached = The match has reached the server’s limit of moves.
nobody-to-draw-with = There is no opponent to draw with. Resign instead.
draw-already-offered = { $name } has already offered a draw.
no-draw-offered = Nobody has offered a draw.
offers-draw = { $name } offers a draw.
accepts-draw = { $name } accepts the draw.
declines-draw = { $name } declines the draw.
drawn-by-agreement = Drawn by agreement.
drawn-after-standoff = Drawn by agreement, after a long standoff.

## Records

not-a-record = This is not a Meadhall record.
record-not-json = This is not a Meadhall record: it is not JSON.
record-cut-off = This record is cut off or damaged: it is not complete JSON.
record-is-backup = This is a backup of a whole browser. Restore it with “Back up or restore” in the lobby.
record-too-deep = This record is damaged: it is nested too deeply.
record-field-wrong = This record is damaged: { $field } is missing or wrong.
record-edited = This record was edited after it was saved: its checksum does not match.
record-not-of-this-game = This record is damaged: it does not replay, and its last position is not one of this game.
record-too-new = This record has format version { $version }; this Meadhall reads up to { $known }. A newer one may open it.
rules-too-new = This game follows version { $stated } of the rules of { $game }; this Meadhall knows them up to version { $known }. A newer one may open it.
