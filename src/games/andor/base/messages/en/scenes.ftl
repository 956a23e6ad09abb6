## A battle, on the board and in its scenes

battle = The battle
the-heroes = the heroes
battle-round =
    { $round ->
        [0] Before the battle
       *[other] Round { $round }
    }
battle-round-fought = After round { $round }
battle-willpower = Willpower
# The foe's battle value before it has rolled.
battle-value-so-far = { $value } + ?
# On the die that the brew doubles.
battle-doubled = ×2
battle-card = Round { $round }: { $title }
battle-heroes = The heroes: { $sum }.
battle-foe = { CAPITAL($foe) }: { $sum }.
battle-rolled = { $hero } rolled { LIST($dice, type: "commas") }.
# These two follow their number, as in “+5 from the lit die”.
term-counted-dice =
    { $count ->
        [one] from the lit die
       *[other] from the lit dice
    }
term-equal-dice = from equal dice, which add up
# $side is a hero, “the heroes” or the foe.
scene-round-won = { $high } to { $low } for { $side }
scene-tie-is-enough = { $high } to { $low } is enough for { $side }
scene-round-tied = A tie at { $value }: nobody is hurt
# $lead is the difference between the two battle values.
scene-last-blow = A lead of { $lead } takes the last { $willpower } willpower of { $foe }.
scene-blow-too-weak = A lead of { $lead } is too small: { $foe } falls only to { $needed } or more in one round.
scene-blow-limited = The lead is { $lead }, but { $foe } can lose only { $loss } willpower in this round.
scene-party-loses = Each hero loses { $loss } willpower.
scene-loss-to-come = The blow costs { $loss } willpower, unless a shield takes it.
scene-victors = A victory for { $heroes }
scene-reward = Reward: { $amount } gold or willpower

## The sunrise, and other captions on the map

scene-sunrise = The sun rises on day { $day }.
scene-day = Day { $day }
scene-march =
    { $count ->
        [one] { CAPITAL($creature, "the") } marches.
       *[other] The { FORM($creature, "plural") } march.
    }
scene-creatures-appear =
    { $count ->
        [one] A creature appears.
       *[other] { $count } creatures appear.
    }
scene-items-appear =
    { $count ->
        [one] A thing is put on the board.
       *[other] { $count } things are put on the board.
    }
scene-deadline =
    { $steps ->
        [one] { CAPITAL($goal) }. The next step, to { $letter }, is too late.
       *[other] { CAPITAL($goal) }. { $letter } is { $steps } steps away.
    }
# $heroes are two or more.
scene-each-gains = { LIST($heroes) } each gain { $amount } { $good }.
scene-each-loses = { LIST($heroes) } each lose { $amount } { $good }.
scene-goal-met = A goal is met.

## The ending. Each label stands below its number.

summary-castle = Defend the castle
summary-days =
    { $days ->
        [one] day
       *[other] days
    }
summary-victories =
    { $victories ->
        [one] battle won
       *[other] battles won
    }
summary-best-value = best battle value
summary-shields =
    { $shields ->
        [one] shield left
       *[other] shields left
    }
