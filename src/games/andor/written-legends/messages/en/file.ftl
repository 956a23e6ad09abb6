### Faults and warnings of a legend's file. The names of fields, such as “like” and “when”, stay in English.

legend = legend
    .a = a legend
too-much-yaml = The file holds too much: the limit for a legend is { $cards } cards.
legend-too-long = The legend is too long: the limit is { $kilobytes } kB without comments.
legend-damaged = This game is damaged: its legend cannot be read. { $fault }

## Names

bad-name = { $name } will not do as a name. Choose another, which begins with a letter.
no-such-letter = There is no letter { $name }. Choose from: A to N, or a longer name.
name-taken = The name { $name } is taken. Choose another.
unknown-name =
    { COUNT($choices) ->
        [0] { $name } is not known. Name it under { $group } first.
       *[other] { $name } is not known. Choose from: { LIST($choices, type: "commas") }.
    }

## Goals and triggers

no-space = { $value } is no space. Choose from: 0 to 72, 81 to 84.
no-space-or-word = { $value } is no space. Choose from: 0 to 72, 81 to 84, { LIST($words, type: "commas") }.
needs-a-deed = Say one of: { LIST($fields, type: "commas") }.
too-many-deeds = Say only one of { $fields } here.
deed-needs-space = { $deed } needs a space: add “{ $field }”.
stray-fields =
    { COUNT($fields) ->
        [one] { $fields } means nothing beside { $deed }.
       *[other] { $fields } mean nothing beside { $deed }.
    }
space-twice = Space { $space } is listed twice.

## Cards

own-pieces-notation = Your own pieces are written as { "{" } foe: chief, space: 51 { "}" }.
placement-needs-space = Say where it goes: add “space”.
space-without-piece = space goes with a foe, thing or figure. Write any other piece as { "{" } gor: 17 { "}" }.
placement-needs-piece = Say what is placed, as in { "{" } gor: 17 { "}" }.
rolled-and-by-party = A space is either rolled or by the number of heroes.
only-one-of-it = There is only one of it. A foe can be on several spaces if it is “like” a creature.
reads-a-variant = { $variant } is a variant, and only its card can be read.
ending-needs-words = Write the words with which the legend ends, or leave { $field } out.
wins-and-loses = Say either win or lose.
not-on-a-die = { $faces } is not on a die. Write 1 to 6, or a run such as 1-3.
faces-overlap = { $faces } shares a face with { $other }.
letter-with-trigger = Card { $letter } is read at its letter. Give a card with “when” a longer name.
endless-chain = These cards read one another for ever: { $chain }.
long-chain = More than { $most } cards read one another in a row from here.
too-many-pieces = With this, the cards name more than { $most } pieces to place.
too-much-work = With this, one game could read and place more than { $most } cards and pieces.

## Foes and things

foe-needs-strength = Give it a strength, or make it “like” a creature.
foe-needs-willpower = Give it willpower from 1 to 20, or make it “like” a creature.
foe-like-with-way = A foe that is “like” a creature follows the arrows as one. Remove like or way.
foe-like-with-look = A foe that is “like” a creature looks like one. Remove like or look.
foe-still-with-way = It cannot both stand still and have a way.
foe-needs-way = Give it a way to move along: a list of spaces, or arrows.
foe-moves-with-hour = Say either moves or hour.
door-needless = Anybody can take that step already.
door-twice = A space can have only one door.

## What has no effect

each-without-goods = each goes with gold, strength or willpower, and changes nothing else.
piece-unused = No card brings this into play.
still-anyway = Only a foe that is “like” a creature marches. This one stands still anyway.
same-day-alone = There is only one of it, unless it is “like” a creature.

## What can never happen

card-never-read =
    { $why ->
       *[unlinked] This card is never read: it is on no letter, has no “when”, and no card that is read reads it.
        [never-missed] This card is never read: only an optional goal can be missed.
        [impossible] This card is never read: what sets it off can never happen.
    }
# $why is one of the sentences below.
goal-never-met = This goal can never be met. { $why }
goal-never-met-with = This goal can never be met with { LIST($parties, type: "or") } heroes. { $why }
hindrance-tower-shut = No way leads to { $tower }, unless a thing that “opens” it is placed.
hindrance-too-few-spaces = It asks for more spaces than it lists.
hindrance-figure-stands = The figure { $figure } has no “moves”.
hindrance-led-to-tower = No figure can be led to { $tower }.
hindrance-card-late = Card { $card } is not read before { $letter }.
hindrance-goal-late = It waits for { $goal }, which cannot be met before { $letter }.
hindrance-piece-late =
    { $count ->
        [1] No card places { $piece } within reach before { $letter }.
       *[other] Fewer than { $count } of { $piece } can come within reach before { $letter }.
    }
