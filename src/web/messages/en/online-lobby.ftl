## Time

date = { DATETIME($time, dateStyle: "medium") }
live-pace = Live, { DURATION($seconds) } a move
slow-pace = { DURATION($seconds) } a move
time-left = { DURATION($seconds) } left
overdue = overdue

## Setting up a table

your-name = Your name
pace = Pace
pace-help = When a player takes longer, the others may give the seat away. Nothing happens by itself.
list-table = List this table in the lobby
list-table-help = Anybody who visits this server can then take a free seat.
delete-table = Delete this table…
confirm-delete-table = Delete this table?
delete-table-text = Nobody has joined it yet. Its link stops working, and it counts for nothing.
delete-table-yes = Delete the table
copied = Copied
copy = Copy
qr-code = The link as a QR code

## The lists of the lobby

with-company = With { $company }
left-by-choice = You left
left-overdue = Your time ran out
left-by-choice-others-play = You left, and the others play on
left-overdue-others-play = Your time ran out, and the others play on
seat-still-free = and a seat is still free
# The clock is "time-left", "overdue" or "seat-still-free".
your-move-with-clock = ● Your move, { $clock }
out-others-play = You are out, and the others play on
waiting-for-friend = Waiting for a friend to sit down
bots-are-playing = The bots are playing
a-friend = a friend
waiting-with-clock = Waiting for { $names }, { $clock }
you-won = You won
no-opponent = Ended without an opponent
another-player = another player
others-won = { $names } won
standings = Standings
standings-caption = In the finished games that you played in
standings-player = Player
standings-won = Won
standings-drawn = Drawn
standings-lost = Lost
name-of-you = { $name } (you)
played-before = Have you played online here before?
my-games = My games online
none-under-way = None is under way.
open = Open
finished-games =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
key-not-saved = Only this browser has the key to these games. Save it, or they go with the browser’s storage.
open-key = Your key…
save-key = Save your key…
open-tables = Tables with a free seat
free-seat-count =
    { $count ->
        [one] { $count } free seat
       *[other] { $count } free seats
    }
under-way = under way
somebody-there = somebody is there now
nobody-there = nobody is there now
join = Join
server-of-games-lost = The server with your online games cannot be reached. Trying again…

## Notifications

notifying-impossible = Notifications need HTTPS, and on an iPhone the page on the home screen.
notifying-blocked = This browser blocks notifications from here. Its site settings can allow them.
notifying-by-page = You are told of your turn while a table is open. Web Push is not to be had here.
notifying-by-push = You are told of your turn, also when the page is closed.
notify-me = Notify me
stop-notifying = Stop notifying
your-move-title = ● Your move · { $title }
