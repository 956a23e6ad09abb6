## The sections of a report

wins-title = Wins
wins-by-bot-title = Wins by bot
ending-title = How games ended
lost-at-title = When games were lost
length-title = Length in moves
# The group is what a seat did or had, such as "Card played".
factor-title = { $group }: how often that side won

## Its rows

the-party = the party
bot =
    { $bot ->
        [random] random
        [casual] casual
        [strong] strong
       *[other] { $bot }
    }
seat-and-bot = { CAPITAL($name) } ({ bot })
no-winner = No winner
unfinished = Unfinished
unfinished-at-cap = Unfinished at the cap on moves.
no-games = no games
# The rate is from 0 to 1. The ends of its interval are in percent.
rate = { PERCENT($rate, digits: 1) } ({ NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }–{ NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) })
count-of = { $count } of { $of }

## What a report begins with

headline = { $game }: { $done } of { $planned } games, seed { $seed }. Intervals are 95%.
own-file = Own { $file }
own-titled-file = Own { $file }: { $title }
option-value = { $option }: { $value }
bots = Bots: { LIST($bots, type: "commas") }
bots-swapped = { bots }, and swapped with the next seed
move-cap = At most { $maxMoves } moves a game
no-difference = Every setting gave the same games: { $swept } made no difference to these bots.
the-file = The { $file }
report-title = Meadhall lab

## Finding a value

bad-range = Give a range from a lower to a higher value, not { $from } to { $to }.
bad-target = The wanted share of wins is from 1% to 99%.
found = Nearest to { PERCENT($target) } is { $setting }: there { $winner } wins { $rate }.
not-found = The range does not reach { PERCENT($target) }. Nearest is { $setting }: there { $winner } wins { $rate }. Try a wider one, or another number.

## Sweeps

with-setting = With { $setting }: { $fault }
too-many-sweeps = A study sweeps one or two things.
swept-twice = { $name } is swept twice.
too-many-settings = That makes { $count } settings; the limit is { $most }.
unknown-option = Unknown { $game } option { $name }. Choose from: { LIST($options, type: "commas") }.
unknown-option-or-number = Unknown { $game } option { $name }. Choose from: { LIST($options, type: "commas") }; or a number of the { $file }, such as { LIST($numbers, type: "commas") }.
option-values = { $option }: { $count } ({ $value })
sweep-size = A sweep of { $name } is a list of 1 to { $most } values.
replaced-by-file = The option { $name } means nothing beside { FORM($file, "a") }, so it cannot be swept.
