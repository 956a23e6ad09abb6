## How a fight is won. A side's name may be a plural, as "Etruscans" is, so no verb agrees with it.

goals-of-side = A win for { $side }: { $goals }.
goal-or-goal = { $one }, or { $other }
goal-reach =
    { $isAnyone ->
        [true] one of them reaches { $flags }
       *[false] { LIST($figures, type: "or") } reaches { $flags }
    }
goal-bring =
    { $isAnyone ->
        [true] one of them brings { $thing } to { $flags }
       *[false] { LIST($figures, type: "or") } brings { $thing } to { $flags }
    }
goal-flags =
    { $count ->
        [one] the flag
       *[other] a flag
    }
goal-slay =
    { COUNT($figures) ->
        [one] { LIST($figures) } falls
       *[other] { LIST($figures) } fall
    }
goal-slay-many = all { $count } from { $first } to { $last } fall
goal-survive = turn { $turn } ends
goal-count = the count of { $count } reaches { $to }
goal-spent = { $figure } runs out of shots
last-side-wins =
    { $hasGoals ->
        [true] The last side standing wins too.
       *[false] The last side standing wins.
    }

## Why it has ended

won-by-reaching = { $figure } has reached the goal.
won-by-bringing = { $figure } has reached the goal with { $thing }.
won-by-slaying =
    { COUNT($figures) ->
        [one] { LIST($figures) } has fallen.
       *[other] { LIST($figures) } have fallen.
    }
won-by-surviving = { $side } held out to the end of turn { $turn }.
won-by-count = The count of { $count } is full.
won-by-spent-shots = { $figure } has no shot left.
last-side-stands = Victory for { $side }, the last side standing.
nobody-stands = Nobody is left standing.
time-has-run-out = Time has run out: turn { $turns } was the last.
nobody-has-won = Nobody has won after { $turns } turns.

## A figure

summary-of-figure =
    { $mayBeLess ->
        [true] { $figure } ({ $side }): ST at most { $left } of { $st }; adjDX { $adjDx }; { $facts }.
       *[false] { $figure } ({ $side }): ST { $left } of { $st }; adjDX { $adjDx }; { $facts }.
    }
fact-and-fact = { $one }; { $other }
spare-weapon = spare { $weapon }
stands-at = at { $hex } facing { $direction }
last-seen-at = last seen at { $hex }
lasting-spell =
    { $isEnding ->
        [true] { $spell } (this turn)
       *[false] { $spell } (to turn { $until })
    }
being-of =
    { $nature ->
       *[unknown] { $master }’s, real or not
        [real] { $master }’s, real
        [illusion] { $master }’s, an illusion
        [image] { $master }’s, an image
    }
condition-entering = entering
condition-away = away
condition-unconscious = unconscious
condition-dead = dead
condition-fled = fled
condition-vanished = vanished
condition-prone = prone
condition-asleep = asleep
condition-brawling = brawling
condition-engaged = engaged
condition-defending = defending
condition-dodging = dodging
condition-stooping = stooping
condition-fleeing = fleeing
condition-reeling = reeling
condition-hidden = hidden

## What the special rules of a file add to a figure's condition

note-comes = comes in turn { $turn }
note-never = will not { LIST($actions, type: "or") }
note-morale = morale { $needed }
note-shots =
    { $shots ->
        [one] { $shots } shot left
       *[other] { $shots } shots left
    }
note-wakes = wakes on a die of { $most } or less
note-bears = bears { $thing }
note-weak-spot =
    { COUNT($actions) ->
        [0] felled by a roll of { $roll } or less to hit
       *[other] felled by a roll of { $roll } or less to { LIST($actions, type: "or") }
    }{ $range ->
        [0] {""}
        [one] , 1 less for each hex
       *[other] , 1 less for each { $range } hexes
    }

## How those rules stand

note-count = { CAPITAL($count) }: { $now } of { $to }
note-shots-of = { $figure }: { note-shots }
note-drowning = Whoever is forced back beside water with { hits-taken } can be thrown in

## The field in the terminal

picture-heading = { $title }, turn { $turn }. Each row begins at the hex named; q rises to the right.
picture-key = █ wall, ~ water, ^ rough, + door, : entrance, ! goal, / weapon, * thing.
picture-magic-key = & fire, ░ shadow, = slippery, ? hidden, or last seen there.
picture-figure = { $letter } { $summary }
picture-book = { $figure }’s spells:
picture-spell = {"  "}{ $spell } (ST { $cost }; { $reach }): { $says }

## In the lab: what a side did or lost

factor-deed = Deed
factor-spell = Spell
factor-lost = Figure lost
factor-of-side = { $side }: { $name }
