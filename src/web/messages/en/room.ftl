## The frame

sheets = Sheets
dock = What can be done now
undo = Undo
hint = Hint
skip-ahead = Skip ahead ››
go-on = Go on
touch-to-go-on = Touch the table to go on.
stop-playing-on = Stop, and ask me
show-again = Show the last scene again
lesson-over = The lesson is over
lesson-step = Step { $step } of { $steps }.
take-care = Take care
do-it-anyway = Do it anyway
watch = Watch what happens…
# A move whose description also spells out a card has a form without that.
hinted-move = { FORM($move, "brief") }.
the-hint = The hint
do-it = Do it
thinking = Thinking…
set-up-a-game = Set up a game
play-again = Play again

## The status line, and the end

seat-and-player = { $seat } ({ $player })
waiting-for = Waiting for { $seats }…
game-goes-on = The game goes on…
your-move = Your move
you-are-out = You are out.
you-are-watching = You are watching.
defeat = Defeat
a-draw = A draw
victory = Victory!
winners =
    { COUNT($winners) ->
        [one] { $winners } wins
       *[other] { $winners } win
    }
the-end = The end
see-board = See the board
see-result = See the result
goal-is-met = Met:
goal-is-missed = Missed:
close-sheet = Close: { $label }

## The log

repeated = ({ $times } times)
log-region = What has happened
show-earlier = Show earlier
log = Log

## The menu, and the rules

takeover-sees-secrets = Whoever takes over a seat sees its secrets.
play-on = Play on
resigning-for-party = The game ends, and the whole party loses it.
resigning-among-several = { $name } is out of the game, and the others play on.
resigning = The game ends, and { $name } loses it.
menu = Menu
this-game = This game
change-who-plays = Change who plays
export-record = Export the record
offer-draw = Offer a draw
too-soon-for-draw = Too soon to offer a draw again
resign = Resign
confirm-resign = Resign?
no-rule-matches = Nothing in the rules matches.
search-rules = Search the rules
rules = Rules
how-to-play = How to play
all-cards = All cards

## Questions beside the moves

hand-over = Hand the device to { $name }
show-my-side = I am { $name }: show my side
what-was-rolled = What did you roll?
roll-for = Roll a die for { $die }.
roll-for-move = Roll a die for this move.
rolled-so-far = Entered so far: { LIST($rolled, type: "commas") }.
you-offered-draw = You have offered a draw.
a-standoff = A standoff
draw-offered-by = A draw is offered by { $names }.
accept-as = Accept as { $name }
accept = Accept
confirm-draw = Agree to a draw?
confirm-draw-text = Once all have agreed, the game ends and nobody wins.
agree-to-draw = Agree to the draw
decline = Decline
trouble = Trouble

## A game on this device

not-saved-storage = This browser’s storage is full or blocked, so the game is not being saved. You can play on; export the record from the menu to keep it.
not-saved-other-tab = This game has gone on in another tab, so nothing more is saved from here. Reload to take it up again.
you = You
bot-failed = The bot could not move. { $why }
bots-not-loaded = The bots’ program did not load. Check the connection.
