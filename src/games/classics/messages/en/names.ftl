# The names that we give. Code finds each by its id, as `spell-trip` for the spell `trip`.

title = Classics Simulated
untitled = A fight

## The built-in fights

fight-grendel = Beowulf and Grendel
fight-hag = Beowulf and the hag
fight-dragon = Beowulf and the dragon
fight-iliad = Achilles and Hector
fight-cyclops = Odysseus and the cyclops
fight-goliath = David and Goliath
fight-horatius = Horatius at the bridge
fight-labyrinth = Theseus in the labyrinth
fight-fleece = Jason and the Golden Fleece
fight-singers = The singing match
fight-circe = Circe and the Ithacans

## Their sides

side-achilles = Achilles
side-argonauts = Argonauts
side-athens = Athens
side-beowulf = Beowulf
side-circe = Circe
side-colchis = Colchis
side-crete = Crete
side-cyclops = Cyclops
side-david = David
side-dragon = Dragon
side-etruscans = Etruscans
side-goliath = Goliath
side-grendel = Grendel
side-hag = Hag
side-hector = Hector
side-horatius = Horatius
side-ithaca = Ithaca
side-kalevala = Kalevala
side-lapland = Lapland
side-odysseus = Odysseus

## Their figures. Each name serves as a proper name, as in "Serpent attacks Jason".

# One of several, as in "Geat 3".
numbered = { $name } { $number }
figure-achilles = Achilles
figure-beowulf = Beowulf
figure-circe = Circe
figure-colchian = Colchian
figure-david = David
figure-etruscan = Etruscan
figure-eurylochus = Eurylochus
figure-geat = Geat
figure-goliath = Goliath
figure-greek = Greek
figure-grendel = Grendel
figure-guard = Guard
figure-hag = Hag
figure-hector = Hector
figure-herminius = Herminius
figure-horatius = Horatius
figure-jason = Jason
figure-joukahainen = Joukahainen
figure-lartius = Lartius
figure-lion = Lion
figure-minotaur = Minotaur
figure-monster = Monster
figure-odysseus = Odysseus
figure-peleus = Peleus
figure-polites = Polites
figure-polyphemos = Polyphemos
figure-sailor = Sailor
figure-serpent = Serpent
figure-shield-bearer = Shield-bearer
figure-theseus = Theseus
figure-trojan = Trojan
figure-vainamoinen = Väinämöinen
figure-wiglaf = Wiglaf

## The beings that spells make

figure-wolf = Wolf
    .a = a wolf
figure-myrmidon = Myrmidon
    .a = a myrmidon
figure-bear = Bear
    .a = a bear
figure-gargoyle = Gargoyle
    .a = a gargoyle
figure-giant = Giant
    .a = a giant
figure-dragon = Dragon
    .a = a dragon

## Gods, things and counts

god-athena = Athena
god-apollo = Apollo
golden-fleece = the Golden Fleece
# The count of the work of cutting down Horatius's bridge.
the-axes = the axes

## Weapons

weapon-dagger = dagger
weapon-rapier = rapier
weapon-club = club
weapon-hammer = hammer
weapon-cutlass = cutlass
weapon-shortsword = shortsword
weapon-mace = mace
weapon-small-axe = small axe
weapon-broadsword = broadsword
weapon-morningstar = morningstar
weapon-two-handed-sword = two-handed sword
weapon-battleaxe = battleaxe
weapon-javelin = javelin
weapon-spear = spear
weapon-halberd = halberd
weapon-pike-axe = pike axe
weapon-sling = sling
weapon-small-bow = small bow
weapon-longbow = longbow
weapon-staff = staff
weapon-giant-club = giant club
weapon-talons = talons
weapon-claws = claws
weapon-small-claws = small claws
weapon-wall-sword = wall sword
weapon-magic-sword = magic sword
weapon-horns = horns
weapon-fangs = fangs
weapon-bite = bite
weapon-paws = paws
weapon-fists = fists
weapon-broken-rapier = broken rapier
weapon-broken-cutlass = broken cutlass
weapon-broken-shortsword = broken shortsword
weapon-broken-broadsword = broken broadsword
weapon-broken-two-handed-sword = broken two-handed sword
weapon-broken-club = broken club
weapon-broken-giant-club = broken giant club

## Armour and shields

armour-none = no armour
    .label = none
armour-leather = leather
armour-chainmail = chainmail
armour-plate = plate
armour-hide = hide
armour-fitted-bronze = fitted bronze
armour-divine-plate = divine plate
armour-scales = scales
shield = shield
small-shield = small shield
large-shield = large shield

## Spells

spell-magic-fist = Magic Fist
spell-fireball = Fireball
spell-lightning = Lightning
spell-shock-shield = Shock Shield
spell-blast = Blast
spell-death-spell = Death Spell
spell-summon-wolf = Summon Wolf
spell-summon-myrmidon = Summon Myrmidon
spell-summon-bear = Summon Bear
spell-summon-gargoyle = Summon Gargoyle
spell-summon-giant = Summon Giant
spell-summon-small-dragon = Summon Small Dragon
spell-image = Image
spell-4-hex-image = 4-Hex Image
spell-illusion = Illusion
spell-4-hex-illusion = 4-Hex Illusion
spell-drop-weapon = Drop Weapon
spell-break-weapon = Break Weapon
spell-slow-movement = Slow Movement
spell-stop = Stop
spell-clumsiness = Clumsiness
spell-confusion = Confusion
spell-dazzle = Dazzle
spell-trip = Trip
spell-rope = Rope
spell-giant-rope = Giant Rope
spell-avert = Avert
spell-megahex-avert = Megahex Avert
spell-sleep = Sleep
spell-megahex-sleep = Megahex Sleep
spell-freeze = Freeze
spell-control-animal = Control Animal
spell-control-person = Control Person
spell-blur = Blur
spell-stone-flesh = Stone Flesh
spell-iron-flesh = Iron Flesh
spell-reverse-missiles = Reverse Missiles
spell-mage-sight = Mage Sight
spell-spell-shield = Spell Shield
spell-invisibility = Invisibility
spell-aid = Aid
spell-speed-movement = Speed Movement
spell-staff = Staff
spell-teleport = Teleport
spell-fire = Fire
spell-3-hex-fire = 3-Hex Fire
spell-7-hex-fire = 7-Hex Fire
spell-create-wall = Create Wall
spell-3-hex-wall = 3-Hex Wall
spell-7-hex-wall = 7-Hex Wall
spell-shadow = Shadow
spell-3-hex-shadow = 3-Hex Shadow
spell-7-hex-shadow = 7-Hex Shadow
spell-slippery-floor = Slippery Floor
spell-destroy-creation = Destroy Creation
spell-remove-thrown-spell = Remove Thrown Spell
spell-dispel-illusions = Dispel Illusions

## The variants that a caster chooses from: what Aid raises, what is dropped or broken, and what is destroyed

variant-dx = DX
variant-st = ST
variant-iq = IQ
variant-weapon = weapon
variant-shield = shield
variant-rope = rope
variant-being = being
variant-fire = fire
variant-wall = wall
variant-shadow = shadow

## The effects that the special rules of the built-in fights cause

effect-aid = aid
effect-blind = blind
effect-confusion = confusion
effect-controlled = controlled
effect-cowed = cowed
effect-stone-flesh = stone flesh

## Actions, as they stand in lists such as "then attack, throw or defend" and "will not dodge"

action-act = act
action-attack = attack
action-throw = throw
action-shoot = shoot
action-breathe = breathe
action-tail = sweep the tail
action-grapple = grapple
action-defend = defend
action-dodge = dodge
action-disengage = disengage
action-ready = change weapons
action-pick-up = pick up
action-push = push
action-talk = talk
action-cast = cast
action-disbelieve = disbelieve
action-aid = ask for aid
action-war-cry = shout the war cry
action-shadow = call the shadow

## Directions

direction-east = east
direction-south-east = south-east
direction-south-west = south-west
direction-west = west
direction-north-west = north-west
direction-north-east = north-east
