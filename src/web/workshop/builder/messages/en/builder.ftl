## The names that new things begin with. They become the author's own text.

new-fight = My fight
new-first-side = blue
new-second-side = red
new-side = green
new-hero = Hero
new-foe = Foe
new-figure = Fighter
new-weapon = new weapon
new-armour = new armour
new-count = the work
new-thing = the treasure

## The tools, each with its help

tools = Tools
tool-move = Move
    .help = Touch a figure to edit it, and then a free hex to move it there.
tool-figure = Figure
    .help = Touch a free hex to put a new figure there.
tool-wall = Wall
    .help = Nobody passes a wall, and nothing flies through it.
tool-water = Water
    .help = Nobody enters water, but missiles fly over it.
tool-rough = Rough
    .help = A rough hex counts as two.
tool-door = Door
    .help = A door ends a move, and nothing flies through it.
tool-floor = Floor
    .help = Clears a hex. Beyond the edge, it makes the board larger.
tool-cut = Cut
    .help = Takes a hex off the board.
tool-flag = Flag
    .help = The side wins by reaching one of its flags. Touch one again to remove it.
tool-entrance = Entrance
    .help = Where the side’s latecomers enter, and where it flees to.
tool-item = Item
    .help = Touch a hex to lay it there, and again to remove it.
help-of-tool = { FORM($tool, "help") }
enlarge = Enlarge
# The side for which the tool paints.
for-side = For
# What the tool Item lays on a hex.
lay = Lay
thing-to-fetch = A thing to fetch

## The map

map = The map
map-with-keys = The map. Arrow keys choose a hex, and Enter uses the tool.
on-hex = { $hex }: { $what }
ground-wall = wall
ground-water = water
ground-rough = rough
ground-door = door
ground-floor = floor
ground-none = no floor
# On the counter of a figure that comes in that turn. There is room for three or four characters.
turn-tag = T{ $turn }

## The tabs, and what they share

edit-figure = Edit
tab-map = Map
tab-figures = Figures
tab-goals = Goals
tab-arms = Arms
tab-story = Story
name = Name
none = None
remove = Remove
remove-named = Remove { $name }

## Sides

the-side = The side { $side }
side-with-points = Side, with { $points } points
figure-in-brief = ST { $st }, adjDX { $adjDx }
add-figure = Add a figure
add-figure-to = Add a figure to { $side }
copy = Copy
copy-named = Copy { $name }
add-side = Add a side
about-points = Points are ST and DX, and IQ for a wizard. A beginner has { $fighter }, and a wizard { $wizard }.

## A figure

# Each number comes twice: in bold to be shown, and plain to select a plural. $damage is dice, such as 2d+1.
# $adjDx: the total of $boldAdjDx, which may be a whole sum
# $ma: the hexes that the figure can move
reckoning =
    { $points ->
        [one] { $boldPoints } point
       *[other] { $boldPoints } points
    } · adjDX { $boldAdjDx } · MA { $boldMa } · damage { $damage }
number-st = ST
number-dx = DX
number-iq = IQ
number-ma = MA
weapon = Weapon
weapon-choice =
    { $st ->
        [0] { CAPITAL($weapon) }, { $damage }
       *[other] { CAPITAL($weapon) }, { $damage }, ST { $st }
    }
spare-weapon =
    { $number ->
        [1] Spare weapon
       *[other] Spare weapon { $number }
    }
armour = Armour
shield = Shield
shield-none = None
shield-small = Small
shield-large = Large
size = Size
size-1 = One hex
size-3 = Giant
size-4 = Dragon
facing = Facing
picture = Picture
look-warrior = Warrior
look-hero = Hero
look-hoplite = Hoplite
look-sailor = Sailor
look-shepherd = Shepherd
look-wizard = Wizard
look-hag = Hag
look-beast = Beast
look-giant = Giant
look-cyclops = Cyclops
look-dragon = Dragon
look-minotaur = Minotaur
look-witch = Witch
look-wolf = Wolf
look-bear = Bear
look-lion = Lion
look-gargoyle = Gargoyle

## Its special rules. A message `empty-…` stands in a field that is left empty, and says what then holds.

special-rules = Special rules
number-enters = Comes in turn
empty-enters = there
number-asleep = Asleep: wakes on a die up to
empty-asleep = awake
number-morale = Morale: flees on a roll above
empty-morale = never
number-shots = Shots
empty-shots = any
weak-spot = Weak spot: felled by a roll up to
empty-weak-spot = none
weak-spot-range = …which is 1 less every so many hexes
weak-spot-by = The weak spot is found only by
never = It will never
for-control = For spells of control, it is
an-animal = An animal

## Its spells

spells =
    { $count ->
        [0] Spells
       *[other] Spells: { $count } of { $iq }
    }
spells-past-limits = Spells: { $count } of { $iq }, past a wizard’s limits
iq-level = IQ { $iq }
about-spell = ST { $cost }; { $reach }. { $says }
next-level = IQ { $iq } would add { LIST($spells, type: "commas") }.
plays-all-the-same = It plays all the same.

## Goals

about-goals = Any one goal wins for its side, and so does being the last side standing.
goals-of = The goals of { $side }
add-goal = Add a goal:
remove-goal = Remove goal { $number }
goal-reach = Escape to a flag
goal-slay = Slay
goal-survive = Hold out
goal-count = Fill a count
goal-spent = Outlast a foe’s shots
runner = Who
any-runner = Any of the side
bearing = Bearing
nothing-borne = Nothing
place-flags =
    { $hexes ->
        [one] Place the flags ({ $hexes } hex)
       *[other] Place the flags ({ $hexes } hexes)
    }
all-of = All of
whose-shots = Whose
until-turn = To the end of turn
count-name = It rises by a die each turn, and is called
count-full = Full at
own-ending = The words of the ending, if your own

## Arms

about-arms = What you make here can be given to any figure, under Figures.
own-weapon = Weapon, { $damage }
damage = Damage, as in 2d+1
st-needed = ST needed
empty-st-needed = any
qualities = Qualities
quality-throws = Can be thrown
quality-shoots = Shoots
quality-pole = Pole weapon
quality-two-hands = Two hands
quality-natural = Part of the body
armour-stops = Stops
armour-dx = DX, as in −2
armour-ma = Most MA
add-weapon = Add a weapon
add-armour = Add an armour
thing = A thing on the map

## The story and the board

title = Title
story = Story
board = Board
board-melee = Melee, 17 × 9
board-wizard = Wizard, 21 × 15
board-bridge = The bridge
board-rectangle = A rectangle
board-own = Your own shape
width = Width
height = Height
scenery = Scenery
place-arena = Arena
place-hall = Hall
place-mere = Mere
place-tower = Tower
place-plain = Plain
place-cave = Cave
place-valley = Valley
place-river = River
drowning = Hits in a turn with which a figure can be pushed into water
empty-drowning = never

## A draft's faults

needs-figure = { CAPITAL($side) } must have at least one figure.
needs-flag = { CAPITAL($side) } must reach a flag, and has none. Put one on the map with the Flag tool.
needs-quarry = Tick whom { CAPITAL($side) } must slay.
needs-turn = Say to which turn { CAPITAL($side) } must hold out.
needs-full-count = Say at which number { $count } is full, from { $min } to { $max }.
in-goal = { CAPITAL($side) }’s goal { $number }: { $fault }
in-figure = { $figure }: { $fault }
in-field-of-figure = { $figure }’s { $field }: { $fault }
unnamed-figure = A figure
# The path is a part of the fight, and the names and fields within it.
in-part = { CAPITAL($path) }: { $fault }

## The fields that such a fault names

field-name = name
field-st = ST
field-dx = DX
field-iq = IQ
field-ma = MA
field-weapon = weapon
field-carries = spare weapons
field-armour = armour
field-shield = shield
field-spells = spells
field-at = place
field-enters = arrival
field-asleep = sleep
field-morale = morale
field-shots = shots
field-never = forbidden actions
field-weak-spot = weak spot
field-title = title
field-story = story
field-board = board
field-terrain = terrain
field-entrances = entrances
field-weapons = weapons
field-damage = damage
field-armours = armours
field-stops = stops
field-counts = counts
field-drowning = drowning
