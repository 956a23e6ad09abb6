## The lab's page

no-study = This address holds no study.
not-whole = { $what ->
       *[seed] The seed must be a whole number.
        [lowest] The lowest value must be a whole number.
        [highest] The highest value must be a whole number.
        [share] The wanted share must be a whole number.
    }
choose-number = Choose the number to find.
lab-not-loaded = The lab’s program did not load. Reload the page.
number-gone = { $work } no longer has the number { $number }.
mend-file-first = Mend or remove the file first.
lab-of = Lab: { $game }
edit = Edit
stop = Stop
run = Run
invitation = Bots play many games, and the figures fill in as they go.
no-such-game = This study has no such game.

## The form

measure = Measure
find = Find a value
run-size = { NUMBER($games) }
rules-numbers = Rules
nothing = Nothing
number-now = { $name } (now { $value })
values-of = Values of { $name }
usual-values = The usual
the-study = The study
aim = Aim
sweep-over = Sweep over
and-over = And over
number-to-find = Number to find
lowest-value = Lowest value
highest-value = Highest value
the-side = The side
should-win = Should win, in %
first-seat = First seat
other-seats = Other seats
also-swapped = Also with the sides swapped
games-a-run = Games a run
seed = Seed
new-seed = A new one each time

## The results

which-run = Run
game-number = Number of the game
replay = Replay
progress = { $done } of { $planned } games, seed { $seed }
progress-stopped = { progress }. It was stopped.
set-up-and-intervals = { $setUp }. Each black line is a 95% interval.
link = Link
study-link = Link to this study
the-value = The value
use-value = Use { $value }
see-one-of = See one: { $label }
see-one = See one
all-rows = All { $count }
from-the-lab = From the lab
