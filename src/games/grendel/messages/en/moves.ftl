## The game, and its options

title = Grendel & Beowulf
card-played = Card played
mother-help = When Grendel falls, his mother takes his place in a second game. Beowulf must win both.
range-option = Weapon range
range-help = Whether a ranged attack also reaches a nearer foe.
range-exact = The exact distance
range-up-to = Any distance up to it
sloth-option = Sloth (our house rule)
sloth-help = Against waiting at home: ending a turn in your own lands with more than { $limit } cards costs 1 hit.
hits = Hits
hits-help = What each fighter begins with, unless a card list says otherwise. The printed game has { $hits }.

## Moves

pass =
    { $phase ->
        [travel] Keep the roll
        [hinder] Let the roll stand
        [attack] End the turn
        [defend] Take the blow
       *[other] Pass
    }
go = Go { FORM($place, "to") }
stay = Stay { FORM($place, "in") }
play-card = Play { $card } ({ $effect })
    .brief = Play { $card }
discard-card = Discard { $card } ({ $effect })
    .brief = Discard { $card }

## What a player is asked

ask-travel = The roll is { $roll }, worth { stride }. Keep it, or play a card first.
ask-hinder = { $name } may travel { stride }. Hinder the roll, or let it stand.
ask-move =
    { $stride ->
        [0] The roll is too low to travel.
       *[other] Move { stride } either way, or stay.
    }
ask-attack = The foe is at range { $distance }. Attack, or end the turn.
ask-defend = { $name } attacks with { $card } for { $amount } damage. Defend, or take the blow.
ask-discard =
    { $owed ->
        [one] Discard { $owed } more card.
       *[other] Discard { $owed } more cards.
    }
ask-ending = Discard down to { $limit } cards.
sloth-reminder = Over { $limit } cards in your own lands cost a hit.
game-over = The game is over.

## Why a move cannot be made

only-for = Only { $name } can use { $card }.
played-in-own-turn = You can play { $card } only in your own turn.
played-after-roll = You can play { $card } only right after your travel roll.
played-on-foes-roll = You can play { $card } only on the foe’s travel roll.
played-after-move = You can play { $card } only after you move.
played-against-attack = You can play { $card } only against an attack.
played-after-move-or-against-attack = You can play { $card } only after you move, or against an attack.
out-of-range =
    { FORM($card, "number") ->
        [plural] { $card } have range { $range }, and the foe is at range { $distance }.
       *[other] { $card } has range { $range }, and the foe is at range { $distance }.
    }
not-in-hand = You do not hold { $card }.
exact-stride = The roll is worth exactly { stride }.
not-time-to-move = It is not the time to move.
no-discarding = No rule lets you discard now.

## Hints

hint-keep-cards = Your cards are worth more later.
hint-discard = It is the card that you will miss least.
hint-reach = From there you reach the foe with { $card }, and you draw { $draws } a turn.
hint-draws = There you draw { $draws } a turn.

## The position in the terminal

picture-track = Hall { $track } Pit
card-count =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
picture-fighter =
    { $hits ->
        [one] { $name }: { $hits } hit, { card-count }, { FORM($place, "in") }
       *[other] { $name }: { $hits } hits, { card-count }, { FORM($place, "in") }
    }
picture-hand =
    { COUNT($cards) ->
        [0] Your cards: none
       *[other] Your cards: { LIST($cards, type: "commas") }
    }
picture-seen = Seen in the foe’s hand: { LIST($cards, type: "commas") }
