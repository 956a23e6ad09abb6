## The server as a whole

body-too-large = The limit for a body is { $kilobytes } kB.
unavailable = The server could not read or store the match. Try again.
not-found = There is no such page or route.
rate-limit = The limit is { $most } requests a minute. Try again in { DURATION($seconds) }.
overloaded = The server has too much to do. Nothing was stored; try again.
too-many-sockets = A match takes { $spectators } spectators, a seat { $perSeat } connections, and a server { $perServer }.
too-many-plans = The bots have { $plans } plans to make. Try again soon.

## Matches and moves

busy = The match is changing too fast. Nothing was stored; try again.
no-such-match = There is no such match. It may have been cancelled or deleted.
stale-version = The match is at version { $version }, not { $expected }.
not-this-seat = This token does not hold that seat.
waiting-for = The game is waiting for { LIST($seats, type: "commas") }.
bots-alone = Bots are already playing { $matches } matches by themselves. Try again later.
record-is-secret = The record holds every secret, so it is given out only when the match has ended.
joined = Only a table that nobody has joined can be cancelled.
rematch-too-early = A rematch can begin once this match has ended.
draw-too-soon = A draw can be offered again { $moves } moves after the last offer.
chat-full = A match has room for { $remarks } remarks.
take-back-earlier-rules = Nothing can be taken back: the moves before it were made under earlier rules.
take-back-stops = Nothing can be taken back: it stops at the last roll, draw, reveal or bot’s move.

## Seats

unknown-token = This token holds no seat in this match.
seen-secrets = You have seen the secrets of { $known }, so you cannot play { $wanted }.
over = The match has ended.
seat-taken = That seat is taken.
seat-out = That seat is out of the game.
too-many-changes = Seats have been left { $times } times in this match. Only a bot can take one now.
not-seated = Only a token with a seat in this match can do that.
never-overdue = { $name } is never overdue.
not-waited-for = { $name } is not being waited for.
has-time-left = { $name } has { DURATION($seconds) } left.
has-grace-left = { $name } has { DURATION($seconds) } more, because the server was away.
no-opponent = Nobody wins this game from a companion. Vacate the seat instead.
unknown-push-service = This server does not post to that push service.
take-a-seat-first = Take a seat in a match first.

## The companions' plan

no-plan = The bots of { $game } make no plan for a party.
nothing-to-plan = The match has ended, so there is nothing to plan.
only-bots-are-sent = Only a bot can be sent somewhere.
no-such-space = The board has no space { $space }.
no-such-job = The plan has no job { $job } that can be claimed now.
neither-own-nor-bot = That seat is neither this token’s nor a bot’s.
