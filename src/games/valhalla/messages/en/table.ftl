## Cards

# The sort is a warrior's clan, or else the kind of card.
about-card = { $card }, { $sort }: { $rules }.
is-armed = Armed.

## The players' boards

has-left = has left
about-shields = { shield-count } left, and { $captured } captured.
about-valhalla =
    { COUNT($fallen) ->
        [0] In Valhalla: nobody.
       *[other] In Valhalla: { $fallen }.
    }
about-jarl = { $card }: { $rules }.
about-rival = { $name }: { $glory } glory, { $holdings }. Show all players.
in-hand = { card-count } in hand.

## The middle of the table

printed-strength = printed strength { $strength }
no-warriors = no warriors
turn-a-die = Turn a die
scores = The scores
about-deck = { card-count } in the deck. When it runs out, Ragnarok comes.
to-choose-from = To choose from
the-monster = The monster
your-hand = Your hand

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
last-battle = The last battle

## Fenrir

about-fenrir = Fenrir costs a warrior, and a card in each of your turns. Sent into a battle, he devours a warrior, confuses that side, and stays there.
costs-a-warrior = costs a warrior
about-pile = Fenrir is with { $name }, has had { card-count }, and leaves at { $full }. { about-fenrir }
fenrir-has-left = Fenrir has had his fill, and left.
pile = Fenrir’s pile

## Setting up

without-fenrir = Only the monsters that serve for one battle.
with-fenrir = He must be fed, devours a rival’s warrior when sent, and then stays there.
fenrir-shuffled = Shuffled among the monsters, he may never come.
fenrir-face-up = He lies face up from the start.
