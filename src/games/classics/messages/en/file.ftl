# A scenario file. Its field names and values stay English in every language.

scenario-file = scenario file
    .a = a scenario file

## Faults

choose-from = Choose from: { LIST($choices, type: "commas") }.
fault-too-much = The file holds too much: the limit for a scenario is { $most } figures.
fault-many-figures = There are { $count } figures; the limit is { $most }.
fault-no-hex = { $value } is not a hex on the board. Write two whole numbers, as in [0, 0], which is the centre.
fault-no-damage = { $value } is not a damage. Write 1 to 4 dice and what is added, as in 2d+1.
fault-board-too-large = A board reaches from { $min } to { $max }.
fault-no-floor = No hex is left to stand on.
fault-off-board = { $hex } is off the board.
fault-off-our-board = { $hex } is off the { $board } board. [0, 0] is its centre, and its middle row ends at ±{ $end }.
fault-no-footing = { $hex } is off the board, or a wall or water.
fault-second-terrain = { $hex } has another terrain already.
fault-no-room =
    { $obstacle ->
       *[rival] { $figure } has no room at { $hex }: { $rival } is on the same hex. Choose a free hex.
        [floor] { $figure } has no room at { $hex }: part of it is off the floor. Choose a free hex.
        [board] { $figure } has no room at { $hex }: part of it is off the board. Choose a free hex.
    }
fault-board-full = The board has no room left for { $figure }. Use fewer figures, or a larger board.
fault-our-board-full = The { $board } board has no room left for { $figure }. Use fewer figures, or the wizard board.
fault-late-sleeper = { $figure } cannot both come later and be asleep.
fault-arm-name = Give this a name of its own, with a letter or a digit.
fault-unknown-arm = { $name } is not known.
fault-too-heavy = The { $weapon } is too heavy: it needs ST { $needed }, and { $figure } has { $st }.
fault-two-hands = The { $weapon } takes two hands, so the shield must be none.
fault-lying = Name either a weapon or a thing.
fault-same-thing = Give each thing a name of its own.
fault-no-side = There is no side { $name }.
fault-no-figure = There is no figure { $name }.
fault-no-thing = There is no thing { $name }.
fault-no-count = There is no count { $name }.
fault-goal-kind = A goal has exactly one of { LIST($fields, type: "or") }.
fault-other-side = { $figure } is not on the side { $side }.
fault-won-at-once = A figure begins on one of these hexes, so it would win at once.
fault-slay-own = Name a foe, and not a figure of { $side }.
fault-no-shots = Give { $figure } a number of shots, or they never run out.
nothing-to-shoot = { $figure } has nothing to shoot with.

## Warnings

warning-slay-own = { $figure } is on the side { $side } itself, and is left out of this goal.
warning-no-way = No way leads { $side } to the goal: walls or water cut it off.
warning-no-meeting = No way leads from one side to another, so they can never fight.
warning-full-hands = { $figure } must drop the weapon or shield in hand before casting. A weapon can be carried as a spare instead.
warning-slow-armour = { $figure } moves no more than the { hexes-moved } that the armour allows.
warning-no-such-action = { $figure } has no action "{ $action }" to give up.
warning-unused-weapon = No figure has this weapon, and it lies nowhere.
warning-unused-armour = No figure wears this armour.
warning-unused-count = No goal asks for this count, so nothing happens when it is full.
warning-unused-thing = No goal asks for { $thing }, so nobody can take it.
warning-no-water = The board has no water.
warning-low-iq = { $figure } has IQ { $iq }, which is too low for { LIST($spells) }.
with-its-iq = { $spell } (IQ { $iq })
warning-many-spells = { $figure } knows { $count } spells, and IQ { $iq } allows { $iq }.
warning-many-points = { $figure } has { $points } points, and a beginning wizard has { $most }.
warning-few-points = A wizard has at least { $least } in each of ST, DX and IQ.

## What the published JSON Schema says about each field

field-damage = As in 2d+1.
field-weak-spot-roll = A hit with a roll of at most this fells the figure.
field-weak-spot-by = The kinds of attack that can find it; all unless given.
field-weak-spot-range = The roll is 1 less for every so many hexes, down to 4.
field-weak-spot-says = What the log says when it is found.
field-figure-st = Strength, which is also hit points.
field-figure-dx = Skill.
field-figure-iq = Wits; 8 unless given.
field-figure-ma = Hexes a turn; 10 unless given, and never more than the armour allows.
field-figure-size = Hexes filled: 3 is a giant, 4 a dragon with breath and tail.
field-figure-carries = Weapons that must be readied before use.
field-figure-animal = Control Animal works on it, and Control Person does not.
field-figure-at = An axial hex [q, r]; [0, 0] is the centre. Without it, the side’s entrance.
field-figure-facing = 0 looks toward +q, and each next is a turn to the right.
field-figure-look = The picture on the counter.
field-figure-enters = The turn in which it comes.
field-figure-asleep = It wakes when it is hit, or after a turn on a die of at most this; true is 2.
field-figure-morale = After a turn in which it is hurt or a friend falls, it rolls against this or flees; true is its IQ.
field-figure-shots = How often it can shoot.
field-figure-never = What it will not do; act is everything.
field-weapon-st = The ST needed to wield it.
field-weapon-pole = It strikes first and double in a charge.
field-weapon-natural = Part of the body: never dropped or broken, and used hand-to-hand too.
field-armour-stops = Hits taken off each blow.
field-armour-ma = The most that its wearer can move.
field-count-to = It rises by a die at the end of each turn, up to this.
field-goal-figure = Any figure of the side unless given.
field-goal-with = A thing that it must bear.
field-goal-slay = All of these are dead, unconscious or fled.
field-goal-survive = The side lasts until the end of that turn.
field-goal-count = That count is full.
field-goal-spent = That figure ends a turn with no shots left.
field-goal-says = The words of the ending.
field-lying-thing = Something for a goal to ask for.
field-scenario-board = A built-in board, a rectangle of hexes, or a list of hexes.
field-scenario-place = How the board is drawn.
field-scenario-entrances = Where each side comes in and flees to.
field-scenario-sides = Each side is a seat.
field-scenario-order = The sides in the order of their seats. Only a program needs it, and only for sides named by numbers.
field-scenario-drowning = Whoever is forced back beside water, with so many hits in that turn, can be thrown in.
field-scenario-goals = Any one wins for its side, and so does being the last side standing.
