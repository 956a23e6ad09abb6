# The spell book. The names of the spells are in names.ftl.

## A spell's cost, which follows "ST"

cost-up-to = 1 to { $most }
cost-by-st = { $cost }; { $more } at ST { $st }+
cost-by-megahex = 1 a megahex
cost-of-the-weaker = equal to the weaker one’s
cost-with-upkeep = { $cost }, then { $upkeep } a turn

## Its reach

reach-thrown = thrown ahead, −1 a hex
reach-creation = within 3 or 4 hexes
reach-missile = shot ahead
reach-special = where the caster stands
reach-anywhere = anywhere
reach-neighbours = the hexes next to the caster
reach-all-round = { $megahexes } megahexes all round

## What the spells of the chapter Harm do

says-magic-fist = { $damage } for each ST, and at least 1. At { $hits } hits before armour, the victim rolls against ST or adjDX, or falls.
says-fireball = { $damage } for each ST, and at least 1.
says-lightning = { $damage } for each ST. { $hits } hits break a hex of created wall.
says-shock-shield = At the end of each turn, the others in the subject’s hex take { $damage }, which no armour stops.
says-blast = { $damage } to everybody else in or next to the caster’s hex.
says-death-spell = Of caster and victim, the one with less ST dies, and the other loses that much.

## What the spells of the chapter Beings do

says-summon = { CAPITAL($being, "a") }: { $numbers }.
numbers-of-being =
    ST { $st }, DX { $dx }, IQ { $iq }, MA { $ma }, { $damage }{ $stops ->
        [0] {""}
       *[other] , stops { $stops }
    }{ $size ->
        [1] {""}
       *[other] , fills { $size } hexes
    }
says-image = A one-hex being that seems real, and vanishes at a touch.
says-4-hex-image = An image of a giant or a dragon.
says-illusion = A one-hex being that fights for real, until it is disbelieved.
says-4-hex-illusion = An illusion of a giant or a dragon.

## What the spells of the chapter Curses do

says-drop-weapon = The victim drops his weapon, or his shield.
says-break-weapon = Breaks a weapon or a shield. A broken sword or club does half damage.
says-slow-movement = Half MA for { $turns } turns. A second casting adds its time.
says-stop = MA 0 for { $turns } turns.
says-clumsiness = −{ $points } DX for each ST, for { $turns } turns. Against ST { $st } or more, it lasts 1 turn.
says-confusion = −{ $points } IQ for each ST, for { $turns } turns. A wizard cannot cast spells that need more IQ than he has left.
says-dazzle = Everybody else within { $megahexes } megahexes is at −{ $dx } DX for { $turns } turns.
says-trip = The victim falls.
says-rope = Half MA and { $dx } DX, 1 worse each turn, until it is untied. The victim’s ST must be under { $st }.
says-giant-rope = Works like two Ropes, or like one against ST { $st } or more.

## What the spells of the chapter Mastery do

says-avert = The victim must end each move { $hexes } hexes farther from the caster, or roll against adjDX not to fall.
says-megahex-avert = Avert, on everybody else in seven hexes.
says-sleep = The victim sleeps until he is hit or shaken. His ST must be under { $st }.
says-megahex-sleep = Sleep, on everybody else under ST { $st } in seven hexes, or on one figure of up to ST { $most }.
says-freeze = The victim neither moves nor acts for { $turns } turns. His ST must be under { $st }.
says-control-animal = An animal fights for the caster, unless it rolls against IQ. An illusion vanishes.
says-control-person = A person or a giant fights for the caster, unless it rolls against IQ. An illusion vanishes.

## What the spells of the chapter Boons do

says-blur = { $dx } to hit the subject.
says-stone-flesh = Stops { $hits } hits of each attack, on top of armour.
says-iron-flesh = Stops { $hits } hits of each attack, on top of armour. Stone Flesh adds nothing to it.
says-reverse-missiles = A missile or missile spell that would hit the subject hits its sender.
says-mage-sight = The subject sees through blur, shadow and invisibility.
says-spell-shield = No new thrown, missile or special spell affects the subject.
says-invisibility = { $dx } to hit the subject, who moves unseen.
says-aid = +1 DX, ST or IQ for each ST, for { $turns } turns.
says-speed-movement = Double MA for { $turns } turns. A second casting adds its time.
says-staff = A weapon that does { $damage }. A wizard who knows this spell starts the fight with a staff, at no cost.
says-teleport = The caster goes to any free hex. If a hidden foe stands there, the caster dies.

## What the spells of the chapter Ground do

says-fire = A hex of fire: { $crossed } hits to cross; { $stoppedIn } hits and { $dx } DX to stop there.
says-3-hex-fire = Fire on three joined hexes.
says-7-hex-fire = Fire on seven joined hexes.
says-create-wall = A wall on an empty hex. It stops figures, missiles and spells.
says-3-hex-wall = A wall on three joined hexes.
says-7-hex-wall = A wall on seven joined hexes.
says-shadow = A hex of shadow: { $into } to strike or cast into it, { $through } from or through it.
says-3-hex-shadow = Shadow on three joined hexes.
says-7-hex-shadow = Shadow on seven joined hexes.
says-slippery-floor = Seven hexes. Whoever else stands there, and anybody who enters one or stands up on one, rolls against adjDX or falls.

## What the spells of the chapter Undoing do

says-destroy-creation = Removes a hex of fire, wall or shadow, a rope, an image or an illusion, but no summoned being.
says-remove-thrown-spell = Ends one thrown spell, except Spell Shield.
says-dispel-illusions = Every illusion within { $megahexes } megahexes vanishes, the caster’s own too.
