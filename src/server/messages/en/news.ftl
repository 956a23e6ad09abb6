## What happens at a table, beside the game

takes-over = { $name } plays { $seats } now.
has-left = { $name } has left.
stayed-away = { $name } stayed away too long.
seats-to-bot =
    { COUNT($seats) ->
        [one] A bot plays { $seats } now.
       *[other] Bots play { $seats } now.
    }
seats-to-free =
    { COUNT($seats) ->
        [one] The seat of { $seats } is free.
       *[other] The seats of { $seats } are free.
    }
link-reissued = The server’s host has given out a new link for { $seats }.
take-back-refused = { $name } does not allow the take-back.
taken-back =
    { $count ->
        [one] { $count } move was taken back for { $name }.
       *[other] { $count } moves were taken back for { $name }.
    }

## Notifications

you-have-won = You have won
game-has-ended = Your game has ended
asked-for-take-back = You are asked for a take-back
your-move-and-draw = Your move, and a draw is offered
your-move = Your move
draw-offered = You are offered a draw
time-ran-out = Your time ran out
goes-on-without-you = { $game } goes on without you
game-with = { $game }, with { $names }
