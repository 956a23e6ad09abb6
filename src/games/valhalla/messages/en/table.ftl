## Cards

# The sort is a warrior's clan, or else the kind of card.
about-card = { $card }, { $sort }: { $rules }.
is-armed = Armed.
card-action =
    { $verb ->
        [jarl] Follow this jarl
        [draft] Draft this warrior
        [keep] Keep it
        [discard] Discard it
        [feed] Feed it to Fenrir
        [sacrifice] Give this warrior to Fenrir
        [replace] Replace this warrior
        [hold-back] Keep this warrior on the board
        [arm] Arm this warrior
        [disarm] Take the dice back
        [tactic] Use it
        [unleash] Unleash it
       *[play] Play it
    }

## The players' boards

has-left = has left
is-out = Out
about-shields = { shield-count } left, and { $captured } captured.
about-valhalla =
    { COUNT($fallen) ->
        [0] In Valhalla: nobody.
       *[other] In Valhalla: { $fallen }.
    }
about-camp = { $name }: { $glory } glory, { $holdings }.
shows-players = Show all players.
in-hand = { card-count } in hand.

## The middle of the table

fallen-of =
    { $warriors ->
        [one] { $name } has { $warriors } warrior in Valhalla.
       *[other] { $name } has { $warriors } warriors in Valhalla.
    }
cards-left = { card-count } left
about-deck = { card-count } in the deck. When it runs out, Ragnarok comes.
to-choose-from = To choose from
your-hand = Your hand

## The dock

attack-a-rival = Attack
printed-strength = against strength { $strength }
no-warriors = who has no warriors
capture-monster = Capture { $card }
costs-a-warrior = for a warrior
costs-cards =
    { $cards ->
        [0] for free
       *[other] for { card-count }
    }
fenrir-devours = He devours a warrior of theirs
reroll = Reroll
costs-a-die = give up the { $face }
keep-and-roll = Keep { $kept }: { PERCENT($chance) } to arm another
turn-a-die = Turn a die
armed-strength = strength { $strength }
armed-count = { $warriors } armed

## A battle

no-tactics = no tactics
may-turn =
    { $turns ->
        [one] may turn { $turns } die
       *[other] may turn { $turns } dice
    }
about-die = A die showing { $face }.
about-die-to-give-up = { about-die } Touch it to give it up for a reroll.
about-picked-die = This { $face } will be rerolled.
host-role =
    { $role ->
       *[attack] { $name } attacks
        [defence] { $name } defends
        [ragnarok] { $name } at Ragnarok
    }
free-dice =
    { COUNT($dice) ->
        [0] Free dice: none
       *[other] Free dice: { LIST($dice, type: "commas") }
    }
dice-of = The dice of { $name }


## Fenrir

about-fenrir = Fenrir costs a warrior, and a card in each of your turns. Send him into a battle, and he devours one of the foe’s warriors and stays there.
about-pile = Fenrir is with { $name }, has had { card-count }, and leaves at { $full }.
fenrir-with = With { $name }
fenrir-is-free = Fenrir is loose
pile-count = Fed { $cards }/{ $full }

## Scenes

under-attack = { $name } attacks { $foe }!
clash-taken = { $name } wins the battle
clash-held = { $name } beats off the attack
clash-stronger = A strength of { $more } beats { $less }.
clash-tied = The attacker wins a tie.
clash-yielded = The defender yields without a roll.
clash-unarmed = { $name } armed no warrior with the dice.
clash-undefended = { $name } has no warriors to defend with.
ascent =
    { $warriors ->
        [one] { $name } sends a warrior to Valhalla: { $glory } glory
       *[other] { $name } sends { $warriors } warriors to Valhalla: { $glory } glory
    }
shield-taken =
    { $name } takes a shield, worth 2 glory. { $shields ->
        [0] { $foe } has none left.
       *[other] { $foe } has { shield-count } left.
    }
player-out = { $name } is out, and the others play on.
monster-appears = A monster can be captured
fenrir-appears = Fenrir is loose
captured-title = { $name } captures Fenrir
captured-text = He devours { $card }, and { $name } must now feed him a card in every turn.
sent-title = { $name } sends Fenrir at { $foe }
sent-text = { $foe } must give him a warrior, and then keep him. { $confused } can play no tactics in this battle.
leaves-title = Fenrir breaks his chain
ragnarok-title = Ragnarok
deck-is-empty = The deck has run out.
last-shield-lost = { $name } has no shield left.
ragnarok-text = Everybody rolls once more, and all armed warriors go to Valhalla. Then the most glory wins.

## The ending

heading-fallen = Warriors
heading-captured = Shields taken
heading-shields = Shields kept
heading-offering = Offering
heading-jarl = Jarl
summary-battles = Battles fought
summary-strongest = Greatest strength
summary-fallen = In Valhalla

## Setting up

scenario-fenrir = { $players } jarls and Fenrir
scenario-plain = { $players } jarls, without Fenrir
scenario-own-cards = { $players } jarls, with your own cards
without-fenrir = Only the monsters that serve for one battle.
with-fenrir = He must be fed, devours a rival’s warrior when sent, and then stays there.
fenrir-shuffled = Shuffled among the monsters, he may never come.
fenrir-face-up = He lies face up from the start.
