### The rules of a legend, which are made from its file. A card shows several of these sentences in a row.

## The overview

group-legend = The legend
start-on-space = Each hero starts on { $place }, with { $goods }.
start-on-rank = Each hero starts on the space of that hero’s rank, with { $goods }.
start-with-goods = Each hero starts with { $goods }.
start-of-hero = { CAPITAL($hero, "the") } starts on { $place }.
start-of-others = Any other hero starts in the castle.
# $count: the largest number in $amount, to select a plural
castle-shields = The castle’s shields, before a gentler level adds any: { $amount }.
how-to-win = The legend is won once every goal is met.
more-goals-to-come = Cards bring more goals.
written-by = Written by { $author }.

## Goals. $deed is an order from deeds.ftl, and $text the author's own name for the goal.

group-goals = Goals
goal =
    { $optional ->
        [true] Optional goal: { $deed }.
       *[false] Goal: { $deed }.
    }
goal-with-text =
    { $optional ->
        [true] Optional goal “{ $text }”: { $deed }.
       *[false] Goal “{ $text }”: { $deed }.
    }
goal-deadline = You have until the narrator reaches { $letter }.
goal-after =
    { COUNT($goals) ->
        [one] The goal { $goals } must be met first.
       *[other] The goals { $goals } must be met first.
    }

## How a goal stands

goal-hold-castle = Hold the castle
hold-castle-progress =
    { $shields ->
        [one] { $shields } shield left.
       *[other] { $shields } shields left.
    } A creature that finds none loses you the legend.
progress-done = Done.
progress-optional = Optional.
progress-deed = { $deed }.
progress-after = After { $goals }.
progress-count = { $done } of { $needed } so far.
progress-missing = Not on the board now: { FORM($piece, "a") }.
progress-spaces = On { $spaces }.

## What a card does

group-story = The story
effect-remove =
    { COUNT($pieces) ->
        [one] { CAPITAL($pieces, "a") } leaves the board.
       *[other] { CAPITAL($pieces, "a") } leave the board.
    }
# The spaces of the next two messages.
placed-onto =
    { COUNT($spots) ->
        [one] { $spots }
       *[other] each of { $spots }
    }
# Where several come onto each space, $piece has their number.
effect-place =
    { $times ->
        [one] { CAPITAL($piece, "a") } comes onto { placed-onto }.
       *[other] { $piece } come onto { placed-onto }.
    }
effect-place-for-party =
    { $times ->
        [one] With { $heroes } or more heroes, { FORM($piece, "a") } comes onto { placed-onto }.
       *[other] With { $heroes } or more heroes, { $piece } come onto { placed-onto }.
    }
effect-give-party = The party gets { $goods }, shared out.
effect-take-party = The party loses { $goods }, shared out.
effect-give-each = Each hero gets { $goods }.
effect-take-each = Each hero loses { $goods }.
effect-give-shields =
    { $count ->
        [one] The castle gets { $amount } shield.
       *[other] The castle gets { $amount } shields.
    }
effect-take-shields =
    { $count ->
        [one] The castle loses { $amount } shield.
       *[other] The castle loses { $amount } shields.
    }
effect-give-items = The party gets { LIST($pieces, form: "a") }.
effect-read =
    { COUNT($cards) ->
        [one] Next comes { $cards }.
       *[other] Next come { $cards }.
    }
effect-win = The legend is won: { $text }
effect-lose = The legend is lost: { $text }
effect-none = Nothing happens.

## A card's branches

draw-a-variant = Shuffle the cards of its variants, and read one.
roll-a-die = Roll a die.
choose-an-answer = Choose one answer that the party can pay for.
branch-variant = Variant { $variant }
branch-face = On a { $low }
branch-faces = On a { $low } to { $high }

## Foes

group-pieces = Foes, friends and things
foe-ordinary = It fights as any { $creature }, and its fall counts as one’s.
# $count: the largest number in $amount, to select a plural
foe-strength = It has { $amount } strength.
# $more is true where another sentence about its strength comes before.
foe-strength-per-hero =
    { $more ->
        [true] Add { $each } for each hero.
       *[false] It has { $each } strength for each hero.
    }
foe-strength-per-attacker =
    { $more ->
        [true] Add { $each } for each hero who begins the battle.
       *[false] It has { $each } strength for each hero who begins the battle.
    }
foe-strength-mirrored =
    { $more ->
        [true] It adds the strength of its attackers to its own.
       *[false] It is as strong as all its attackers together.
    }
# $count: the largest number in $amount, to select a plural
foe-willpower = Its willpower is { $amount }.
foe-red-dice =
    { $dice ->
        [0] It rolls no dice.
        [one] It rolls { $dice } red die.
       *[other] It rolls { $dice } red dice; equal dice add up.
    }
foe-black-dice =
    { $dice ->
        [one] It rolls { $dice } black die.
       *[other] It rolls { $dice } black dice; equal dice add up.
    }
foe-red-dice-or-fewer = It rolls { $dice } red dice, or { $fewer } below { $willpower } willpower; equal dice add up.
foe-black-dice-or-fewer = It rolls { $dice } black dice, or { $fewer } below { $willpower } willpower; equal dice add up.
# $count: the largest number in $amount, to select a plural
foe-reward = Its fall brings a reward of { $amount }, and does not move the narrator.
foe-no-reward = Its fall brings no reward, and does not move the narrator.
foe-same-day = All must fall on one day, or the legend is lost.
foe-stands = It stays where it is.
foe-marches = It marches as { FORM($creature, "a") } does.
foe-follows-arrows =
    { $clock ->
       *[sunrise] At each sunrise, it follows its arrow.
        [letter] Whenever the narrator moves, it follows its arrow.
        [hour] Whenever a time marker reaches hour { $hour }, it follows its arrow.
    }
foe-follows-way =
    { $clock ->
       *[sunrise] At each sunrise, it goes to the next of { $way }.
        [letter] Whenever the narrator moves, it goes to the next of { $way }.
        [hour] Whenever a time marker reaches hour { $hour }, it goes to the next of { $way }.
    }
foe-ends-in-castle = In the castle, it loses you the legend.
foe-ends-on-space = On { $space }, it loses you the legend.
foe-needs-thing = Without { FORM($thing, "the") } on its space, its fall does not count toward the goal.

## Things and figures

thing-small = It takes a small slot.
thing-free = It takes no slot.
thing-in-passing = It is picked up and left in passing.
thing-lures = Left lying, it draws a marching creature from next door, and is then lost.
thing-heavy = No falcon carries it.
thing-slow = Each step with it takes { $hours } hours.
thing-frail = With a creature on its space and no hero, the legend is lost.
thing-opens = Its bearer can step between { $from } and { $to }.
thing-opens-tower = Anybody can leave the tower.
# $count: the largest number in $amount, to select a plural
figure-helps = A battle on the same space gains { $amount }.
figure-moves =
    { $spaces ->
        [one] For an hour, any hero can move this figure { $spaces } space.
       *[other] For an hour, any hero can move this figure up to { $spaces } spaces.
    }
figure-stands = This figure stays put.

## Printed cards. Each says at its head when it is read.

read-first = Read this first.
read-at-letter = Read this when the narrator reaches { $letter }.
read-by-card = Read this when another card says so.
read-when-met = Read this when “{ $goal }” is met.
read-when-missed = Read this when “{ $goal }” is missed.
read-every-sunrise = Read this at every sunrise.
read-at-sunrise = Read this at the first sunrise from day { $day } on.
read-only-after = That counts only after { $card } has been read.
read-as-variant = Variant { $number } of { $count } for { $card }.
read-with-piece = Read this when it comes into play.
read-when-won = Read this when the legend is won.
victory = Victory
mark-letters = Mark the letters that have cards: { $letters }.
lay-out-cards = Lay out the other cards so that only the line at their head shows.
