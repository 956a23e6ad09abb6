## The connection

unreachable = The server cannot be reached.
move-no-longer-open = The game has gone on, and that move is no longer open.
not-sent = Your move has not reached the server yet. Keep this page open, and it will be sent.
contact-lost = The connection is lost. Trying again…
contact-deleted = This match has been cancelled or deleted.
a-free-seat = a free seat
ask-again = The game has gone on. Ask again.
unreachable-retrying = The server cannot be reached. Trying again…

## Clocks, and people who are overdue

waited = { DURATION($seconds) } so far, { $left }
you-are-overdue = You are overdue.
seats-to-bots =
    { $seats ->
        [1] Hand the seat to a bot
        [2] Hand both seats to bots
       *[other] Hand all { $seats } seats to bots
    }
free-their-seats =
    { $seats ->
        [1] Free the seat
        [2] Free both seats
       *[other] Free all { $seats } seats
    }
go-on-without = Go on without { $name }?
seats-to-bots-help = The game is played to the end, and { $name } cannot come back.
free-their-seats-help = Anybody with the link can sit down, also { $name }.
claim-game = Claim the game
claim-game-help = It ends, and { $name } loses it.
put-out = Put { $name } out
put-out-help = The rest of you play on.
keep-waiting = Keep waiting
open-overdue = Go on without…
overdue-notice = Overdue
is-overdue = { $name } is overdue.
table-has-waited = The table has waited { DURATION($seconds) }.

## Free seats

free-seats = Free seats
table-link = Link to this table
waiting-room = Waiting room
go-to-table = Go to the table meanwhile
watch-game = Just watch
show-qr-code = QR code
seat-a-bot = Seat a bot
play-this-too = Play this one too
send-link = Send this link to your friends:
invitation-link = Invitation link
play-as = Play as { $name }
no-free-seat = No free seat
last-seat-taken = Somebody else has just taken the last free seat. You can stay and watch.

## Notices

asks-take-back = { $name } asks to take back a move.
also-undoes =
    { $count ->
        [one] That also undoes { $count } later move, by { $movers }.
       *[other] That also undoes { $count } later moves, by { $movers }.
    }
a-take-back = A take-back
allow = Allow it
never-mind = Never mind
refuse = Refuse
news = News
seat-key-not-saved = Only this browser has the key to your seat.

## People, and their chat

seat-free = free
here = ● here
away = ○ away
seat-out = out
spectators =
    { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
chat = Chat
remark = Your remark
remark-hint = A word to the table
send-remark = Say

## A rematch

join-rematch = Join the rematch
rematch = Rematch
absent =
    { COUNT($names) ->
        [0] Everybody is at the table now.
       *[other] Not at the table now: { $names }.
    }
leave-seats-free = Leave their seats free
leave-seats-free-help = For a bot, or anybody with the link.
keep-seats = Keep their seats
keep-seats-help = They find the rematch among their games.

## Leaving a seat

leave-hero = Leave a hero
leave-seat = Leave your seat
leave-text = The game goes on. A bot keeps a seat for good; a free one can be taken by anybody with this link.
to-companion = To a companion
to-bot = To a bot
to-friend = To a friend
key-for-device = Your key, for another device…
open-leave-hero = Leave a hero…
open-leave-seat = Leave your seat…
