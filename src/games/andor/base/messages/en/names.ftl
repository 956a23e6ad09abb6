## Heroes. A sentence uses the plain name, as in “Warrior goes to 5”.

hero-warrior = Warrior
    .the = the warrior
hero-archer = Archer
    .the = the archer
hero-dwarf = Dwarf
    .the = the dwarf
hero-wizard = Wizard
    .the = the wizard
hero-tracker = Tracker
    .the = the tracker
hero-protector = Protector
    .the = the protector
hero-taurean = Taurean
    .the = the taurean
hero-keeper = Keeper
    .the = the keeper

## Creatures

creature-gor = Gor
    .a = a Gor
    .the = the Gor
    .plural = Gors
creature-skral = Skral
    .a = a Skral
    .the = the Skral
    .plural = Skrals
creature-wardrak = Wardrak
    .a = a Wardrak
    .the = the Wardrak
    .plural = Wardraks
creature-troll = Troll
    .a = a Troll
    .the = the Troll
    .plural = Trolls

## Foes and figures, as they stand within a sentence. A legend adds its own, such as “Splittooth”.

foe-gor = the Gor
foe-skral = the Skral
foe-wardrak = the Wardrak
foe-troll = the Troll
foe-rubble = the boulders
figure-witch = the witch
figure-spirit = the water spirit

## Goods

good-gold = gold
good-strength = strength
good-willpower = willpower

## Spaces

space = { $space }
    .on = on { $space }
space-castle = the castle
    .on = at the castle
space-with-place = { $space } ({ $place })
    .the = { FORM($place, "the") } ({ $space })
place-castle = Castle
    .the = the Castle
place-market = Market
    .the = the Market
place-tree = Tree of Songs
    .the = the Tree of Songs
place-mine = Mine
    .the = the Mine
place-tavern = Tavern
    .the = the Tavern
place-tower = Abandoned Tower
    .the = the Abandoned Tower

## Items. A legend's own need the form `the` too, unless the name takes no article, as a person’s does not.

item-wineskin = wineskin
    .a = a wineskin
    .the = the wineskin
item-telescope = telescope
    .a = a telescope
    .the = the telescope
item-helm = helm
    .a = a helm
    .the = the helm
item-shield = shield
    .a = a shield
    .the = the shield
item-bow = bow
    .a = a bow
    .the = the bow
item-falcon = falcon
    .a = a falcon
    .the = the falcon
item-brew = brew
    .a = a brew
    .the = the brew
item-herb = herb
    .a = a herb
    .the = the herb
item-rune-stone = rune stone
    .a = a rune stone
    .the = the rune stone
item-gem = gem
    .a = a gem
    .the = the gem
item-gold = gold
    .a = 1 gold
    .the = 1 gold
item-parchment = parchment
    .a = a parchment
    .the = the parchment
item-light = light
    .a = a light
    .the = the light
item-log = log
    .a = a log
    .the = the log
item-boulder = boulder
    .a = a boulder
    .the = the boulder
item-rubble = boulder
    .a = a boulder
    .the = the boulder
item-farmer = farmer
    .a = a farmer
    .the = the farmer
    .plural = farmers
item-star = star
    .a = a star
    .the = the star
item-key = key
    .a = a key
    .the = the key
item-mushroom = mushroom
    .a = a mushroom
    .the = the mushroom
item-flute = flute
    .a = a flute
    .the = the flute
item-horned-falcon = horned falcon
    .a = a horned falcon
    .the = the horned falcon
item-torch = torch
    .a = a torch
    .the = the torch
item-hourglass = hourglass
    .a = an hourglass
    .the = the hourglass
item-star-shield = Star Shield
    .a = a Star Shield
    .the = the Star Shield
item-companion = companion
    .a = a companion
    .the = the companion

## An item in a certain condition. $item is one of the names above, or a legend's own.

item-face-down = face-down { $item }
    .the = the face-down { $item }
item-half-used = half-used { $item }
    .the = the half-used { $item }
item-yellow = yellow { $item }
    .the = the yellow { $item }
item-green = green { $item }
    .the = the green { $item }
item-blue = blue { $item }
    .the = the blue { $item }
item-numbered = { $item } { $value }
    .the = the { $item } of { $value }

## What the fog holds, as in “The fog on 8 holds a Gor”

in-fog-event = an event
in-fog-gold = 1 gold
in-fog-gor = a Gor
in-fog-strength = { $amount } strength
in-fog-willpower = { $amount } willpower
in-fog-wineskin = a wineskin

## The parts of a sunrise, as in “Skip the wells”

part-event = the event
part-gor = the Gors’ march
part-skral = the Skrals’ march
part-wardrak = the Wardraks’ first march
part-troll = the Trolls’ march
part-wardrak-again = the Wardraks’ second march
part-wells = the wells
part-narrator = the narrator’s step

## Why heroes gain or lose something, as a heading

cause =
    { $kind ->
       *[reward] The reward
        [price] The price
        [well] The well
        [fog] The fog
        [flute] The flute
        [herb] The herb
        [purchase] A purchase
        [award] A gift
        [battle] The battle
        [beaten] A defeat
    }
cause-event =
    { $event ->
        [7] A sleepless night
        [33] A fall
       *[other] { event-title }
    }

## Other things

the-knife = the knife
# What a merchant sells beside items.
ware-strength = { $amount } strength

## What a die is rolled for, when the players roll real dice

die-hero = { FORM($hero, "the") }
die-hero-black = { FORM($hero, "the") } (the black die)
die-hero-white = { FORM($hero, "the") } (the white die)
die-foe-red = the foe (a red die)
die-foe-black = the foe (a black die)
die-flute = the flute
die-event = the event
die-tens = a place on the board (the tens)
die-ones = a place on the board (the ones)
