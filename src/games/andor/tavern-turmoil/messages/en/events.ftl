## The tasks

fog-gor-paid = The fog Gor bites each coin, and follows { $hero }.
light-collected = The lights add up to { $lights }. The next shines on { $next }.
bearer-waylaid = The lurking Gor waylays { $hero }, and must fall in one round.
place-remembered = Gilda knows this place: { $visited } of { $needed }.

## Turns of the story in the tasks. Each is read out as a card: a title, a story and a rule.

dwarves-paid = The dwarves’ price
dwarves-paid-story = The gems are counted, weighed, and counted again. Then somebody happens to find the spell.
dwarves-paid-rule = It lies ready in the mine.
fog-gor-found = The fog Gor
fog-gor-found-story = A small damp Gor looks the heroes over, and rubs a finger and thumb together.
fog-gor-found-rule = For { $price } gold he will come along. Each space with him takes { $hours } hours.
ancient-gor-woke = The ancient Gor
ancient-gor-woke-story = What looked like a mossy stump opens its eyes.
key-revealed = The Gor’s secret
# $sum is written as in “4 + 5 + 6 + 8 + 9”.
key-revealed-story = Five lights rise from the stunned Gor, and circle his head: { $sum }.
key-revealed-rule = The key lies on { $space }, and opens the tower from { $gate }.
notes-read = Gilda’s notes
notes-read-story = “Follow the little lights,” they say, under a muddy paw print.
notes-read-rule = The first shines on { $next }. Collect them until they add up to more than { $needed }.
herb-revealed = The herb
herb-revealed-story = The lights swarm together, and drift off in a line.
herb-revealed-rule = Their { $lights } and the { $notes } of the notes point to { $space }.
potion-plucked = At the well
potion-plucked-story = The herb comes up with a scent that carries for miles, and two snouts lift in the undergrowth.
potion-plucked-rule = A bearer who enters the space of either Gor must stop and kill it in a single round, or the legend is lost.

## The wolves

wolf-tamed = The Friend of the Wolves
wolf-tamed-story = The alpha holds { $hero }’s gaze for a long time, and then sits down.
wolf-tamed-rule = Once it has been brought to Gilda, each wolf adds { $strength } to a battle on its space.
wolf-left = The wolf on { $space } slinks away for good.
wolf-lost = A brave wolf is lost in the struggle.
gifts-put-out = Gilda puts out { LIST($gifts, form: "the") }.

## The Drunken Troll

# The title of a card “When Trolls think…” as it is read out.
troll-questioned = { $hero } questions the Drunken Troll
troll-stayed = The Drunken Troll stays on { $space }.
troll-talked = The Drunken Troll sits down with a thump, and tells who put him up to it.
hero-shoved = The Drunken Troll sends { $hero } reeling to { $to }.
walled-in = Boulders wall in space { $space }.
mead-fetched = { $hero } spends an hour finding mead.
# The title of an event card as it is read out.
event-repeated = Event { $event }, again
drinking-round = { $hero } rolls { $dice } for { $total }, and the Drunken Troll { $trollDice } for { $trollTotal }. It stands { $won } to { $lost }.

## The Tavern Heroes

antigor-turned = Antigor’s eyes turn red: he is a Gor like any other.
event-removed = Doro takes event { $event } out of the deck, so it will never be drawn.
poison-used = The heroes use the poison.
item-bartered = { $hero } gives up { FORM($item, "the") }.

## The final enemies

creature-fled = { CAPITAL($creature, "the") } on { $space } flees the land before the Herald.
rune-seized = Korat seizes the rune stone on { $space }.
runes-flew = Every rune stone in the land flies to Korat.
troll-banded = The Troll on { $space } joins Skrabak’s band.
gem-shown =
    { $gain ->
        [1] The merchant shows a green gem: Merrik gains { $gain } strength and { $gain } willpower.
       *[other] The merchant shows a blue gem: Merrik gains { $gain } strength and { $gain } willpower.
    }
red-gem-found = The red gem
red-gem-found-story =
    { $merchant ->
       *[market] The market trader cannot wrap it fast enough: he has not made a good bargain since he got it.
        [tree] The keeper lifts it out of a hollow in the Tree of Songs, with tongs.
        [mine] The dwarf hands it over for nothing, and has to sit down afterwards. He does want that map finished.
    } Far off, a small figure stops dead, turns, and begins to run.
red-gem-found-rule = At each sunrise Merrik makes for the gem: { $first } spaces, then { $second }, then { $third }. Carrying it takes { $hours } hours a space.
varkur-mark-moved = The Star Shield moves Varkur’s mark to hour { $hour }.

## Irlok

irlok-drank = Irlok drinks the drifting mead.
irlok-steered = { $hero } raises the Star Shield, and the current obeys.
wineskin-floated = { $hero }’s wineskin drifts off to { $space }.
mead-sipped = { $hero } drinks the drifting mead.
star-lost = Irlok loses { FORM($creature, "the") }’s star.
ally-fell = His ally, { FORM($creature, "the") } from { $space }, falls.
hero-rested = { $hero } needs an hour’s rest.
river-searched = { $hero } searches the river for an hour, and rolls { $die }.
irlok-surfaced = Irlok surfaces.
irlok-stayed-under = Irlok stays under water, and the battle is over for now.

## Why the heroes gain or lose something. Each heads the question of who does.

cause-purse = The party’s purse
cause-training = The party’s training
cause-fog-gor = The fog Gor’s price
cause-first-mead = The first mead
cause-quarry = The quarry
cause-troll = The Drunken Troll
cause-horus = Horus68
cause-mjolnir = Mjölnir
cause-hardened = Hardened by the fight
cause-hard-fight = A hard fight
cause-irloks-blow = Irlok’s blow

## What one hero asks another for. Each ends the sentence “Warrior asks Dwarf for …”.

purpose-fog-gor = { $gold } gold, to pay the fog Gor
purpose-stop-event = { $gold } gold, to stop the event

## The terms of sums, each after its number: “4 from the herb”

term-strength = strength
term-willpower = willpower
term-dice = from the dice
term-herb = from the herb
term-mirrored = strength, as his attackers have
term-taming = ({ $times } times the hero’s strength)
term-wolves = from the wolves
term-antigor = from Antigor
term-strength-by-hero = strength ({ $each } for each hero)
term-strength-by-attacker = strength ({ $each } for each attacker)
term-heroes = for the heroes ({ $each } each)
term-other-heroes = for the other heroes ({ $each } each)
term-parchment = from the parchment
term-gems = from the gems
term-trolls = from the Trolls on the board
term-stars = from the stars
term-skrals-star = from the Skral’s star
term-ally = from his ally
term-halving = for the halving
term-smallest-die = for the smallest die

## Goals that are met

gilda-cured = Gilda is cured.
wolf-brought-home = The alpha wolf has been brought to Gilda.
tavern-repaired = The tavern is repaired.
