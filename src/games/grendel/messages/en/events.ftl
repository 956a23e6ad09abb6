## A turn

# What a travel roll is worth. Other messages refer to it.
stride =
    { $stride ->
        [one] { $stride } space
       *[other] { $stride } spaces
    }
turn =
    { $draws ->
        [one] { $name } draws { $draws } card { FORM($place, "in") }.
       *[other] { $name } draws { $draws } cards { FORM($place, "in") }.
    }
drawn =
    { COUNT($cards) ->
        [0] Drawn: nothing.
       *[other] Drawn: { $cards }.
    }
reshuffle = The discards are shuffled into a new deck.
roll = { $name } rolls { $die } to travel: { stride }.
travel-card = { $name } plays { $card } ({ SIGNED($change) }): the roll is worth { stride }.
moves = { $name } moves { FORM($place, "to") }.
stays = { $name } stays { FORM($place, "in") }.
discard = { $name } discards { $card }.

## Blows

attack = { $name } plays { $card } and attacks for { $amount }.
defend = { $name } plays { $card } to stop { $amount }.
wound =
    { $damage ->
        [0] { $name } is unharmed.
        [one] { $name } loses { $damage } hit and has { $hits } left.
       *[other] { $name } loses { $damage } hits and has { $hits } left.
    }
sloth = { $name } loses { $damage } hit to sloth, and has { $hits } left.
rout =
    { $discards ->
        [one] { $name } plays { $card }: { $foe } must discard { $discards } card.
       *[other] { $name } plays { $card }: { $foe } must discard { $discards } cards.
    }
mother = Grendel is slain. His mother rises from the pit, and all begins anew.

## Special cards

draw-card =
    { $draws ->
        [one] { $name } plays { $card } and draws { $draws } card.
       *[other] { $name } plays { $card } and draws { $draws } cards.
    }
heal =
    { $regained ->
        [one] { $name } plays { $card } and regains { $regained } hit.
       *[other] { $name } plays { $card } and regains { $regained } hits.
    }
vision = { $name } plays { $card } and sees the foe’s hand.
hand-seen =
    { COUNT($cards) ->
        [0] { $name } holds no cards.
       *[other] { $name } holds { $cards }.
    }

## Sums and dice

sum-travel = Travel roll
term-die = die
term-travel-card = travel card
term-hindrance = hindrance
sum-damage = Damage
term-never-below-0 = never below 0
travel-die = { $name }’s travel roll

## The end

dead-position = Drawn: neither fighter can ever get a card that would wound the other.
slain = { $winner } has slain { $loser }.
died-of-sloth = { $loser } has died of sloth.
standoff-without-wound = Nobody has lost a hit for { $turns } turns.
standoff-without-progress = For { $turns } turns, neither fighter has come nearer to death than before.
