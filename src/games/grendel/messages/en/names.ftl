## The fighters

fighter-beowulf = Beowulf
fighter-grendel = Grendel
fighter-mother = Grendel’s Mother

## The printed cards. A name that is a plural says so, for the verb that follows it.

card-name-dagger = Dagger
card-name-sword = Sword
card-name-axe = Axe
card-name-spear = Spear
card-name-fire-trap = Fire Trap
card-name-arrows = Arrows
    .number = plural
card-name-bow = Bow
card-name-claws = Claws
    .number = plural
card-name-bite = Bite
card-name-maul = Maul
card-name-boulder = Boulder
card-name-rocks = Rocks
    .number = plural
card-name-pit-trap = Pit Trap
card-name-swing-trap = Swing Trap
card-name-helmet = Helmet
card-name-chainmail = Chainmail
card-name-shield = Shield
card-name-slimy-skin = Slimy Skin
card-name-thick-hide = Thick Hide
card-name-massive-bulk = Massive Bulk
card-name-darkness = Darkness
card-name-geat-warriors = Geat Warriors
    .number = plural
card-name-dane-warriors = Dane Warriors
    .number = plural
card-name-swede-warriors = Swede Warriors
    .number = plural
card-name-crunch-bones = Crunch Bones
card-name-arm-twist = Arm Twist
card-name-giant-rat-swarm = Giant Rat Swarm
card-name-vampire-bats = Vampire Bats
    .number = plural
card-name-ogres = Ogres
    .number = plural
card-name-pathfinder = Pathfinder
card-name-longship = Longship
card-name-horses = Horses
    .number = plural
card-name-godspeed = Godspeed
card-name-forest-walk = Forest Walk
card-name-swamp-walk = Swamp Walk
card-name-mountain-walk = Mountain Walk
card-name-ice-walk = Ice Walk
card-name-haste = Haste
card-name-great-strength = Great Strength
card-name-cunning = Cunning
card-name-horror = Horror
card-name-courage = Courage
card-name-heal = Heal
card-name-drinking-horn = Drinking Horn
card-name-regenerate = Regenerate
card-name-witches-vision = Witches Vision
card-name-injury = Injury
card-name-lost = Lost
card-name-storm = Storm
card-name-foul-stench = Foul Stench
card-name-cornered = Cornered

## The printed places, with the forms that say where a fighter is, goes and comes from

place-name-great-hall = Great Hall
    .in = in the Great Hall
    .to = to the Great Hall
    .from = from the Great Hall
place-name-villages = Villages
    .in = in the Villages
    .to = to the Villages
    .from = from the Villages
place-name-coast = Coast
    .in = on the Coast
    .to = to the Coast
    .from = from the Coast
place-name-forests = Forests
    .in = in the Forests
    .to = to the Forests
    .from = from the Forests
place-name-hills = Hills
    .in = in the Hills
    .to = to the Hills
    .from = from the Hills
place-name-tors = Tors
    .in = on the Tors
    .to = to the Tors
    .from = from the Tors
place-name-tundra = Tundra
    .in = on the Tundra
    .to = to the Tundra
    .from = from the Tundra
place-name-taiga = Taiga
    .in = in the Taiga
    .to = to the Taiga
    .from = from the Taiga
place-name-marsh = Marsh
    .in = in the Marsh
    .to = to the Marsh
    .from = from the Marsh
place-name-bog = Bog
    .in = in the Bog
    .to = to the Bog
    .from = from the Bog
place-name-fen = Fen
    .in = in the Fen
    .to = to the Fen
    .from = from the Fen
place-name-caves = Caves
    .in = in the Caves
    .to = to the Caves
    .from = from the Caves
place-name-endless-pit = Endless Pit
    .in = in the Endless Pit
    .to = to the Endless Pit
    .from = from the Endless Pit
# A space of a user's card list.
own-place = { $name }
    .in = in { $name }
    .to = to { $name }
    .from = from { $name }
region =
    { $region ->
       *[Dane] Dane
        [Wild] Wild
        [Cold] Cold
        [Swamp] Swamp
        [Evil] Evil
    }

## What a card does

effect-attack = { $amount } damage at range { $range }
effect-defence = Stops { $amount } damage
effect-ally = Deals { $amount } at range { $range }, or stops { $amount }
effect-bonus = { SIGNED($amount) } to your travel roll
effect-hindrance = { SIGNED($amount) } to the foe’s travel roll
effect-draw =
    { $amount ->
        [one] Draw { $amount } card
       *[other] Draw { $amount } cards
    }
effect-heal =
    { $amount ->
        [one] Regain { $amount } lost hit
       *[other] Regain { $amount } lost hits
    }
effect-vision = See the foe’s hand
effect-rout = Range { $range }: the foe discards { $amount }
effect-of-foes-card = the foe’s card
