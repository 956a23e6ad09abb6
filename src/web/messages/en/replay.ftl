## Stepping through a game

move = Move
to-start = To the start
step-back = Step back
pause = Pause
run-replay = Play
step-forward = Step forward
to-end = To the end
replay-of = Replay: { $title }
export = Export
play-on-from-here = Play on from here
back-to-lab = Back to the lab
move-of = Move { $at } of { $last }.
review = Review
seen-by = Seen by
a-spectator = A spectator
other-rules = Other rules
other-rules-text = Today’s rules play this record differently after move { $move }. From there the log is as it was saved, and the table shows the last position.
not-over = This game is not over
would-see-secrets = You would see all the secrets of { $name }, which may spoil it.
show-secrets = Show them
play-on-text = A new game on this device goes on after move { $move }, with fresh luck. The original stays as it is.
play-on-secrets = What was hidden stays as it was, and is hidden again: the bots do not know it, but you may have seen it here.

## The chances of winning

party-chances = The party’s chances
seat-chances = { $name }’s chances
turning-points = Turning points
estimated-by-companions = As the companions estimate them.
guessed-by-bots = A rough guess by the bots.
chart-of-chances = { $title }, move by move
from-to = { PERCENT($from) } → { PERCENT($to) }
swing = { $change } at move { $move }. { $event }
chances-failed = The chances could not be worked out: { $failure }
looking-for-slip = Looking for where the game slipped away… { PERCENT($share) }
end-not-judged = Today’s rules play this game differently, so its end cannot be judged.
no-slip = No one move lost this game: the bots see no sharp fall in the chances.
not-lost-yet = It was not lost yet: the bots still saw a chance of { PERCENT($chance) }.
slipped-away = It slipped away at move { $move }, from { PERCENT($from) } to { PERCENT($to) }.
go-before-slip = Go to just before it
where-it-slipped = Where it slipped away
