## A turn

deck =
    { $times ->
        [1] This game draws { $cards } cards.
       *[other] This game draws { $cards } cards. The list has only { $listed }, so it is shuffled in { $times } times.
    }
monster-turned-up = { $card } is turned up.
jarl = { $name } follows { $card }.
draft = { $name } drafts { $card }.
drawn = Drawn: { $cards }.
turn = { $name }’s turn
extra-draw = { $name } takes an extra draw.
play = { $name } plays { $card }.
replace = { $name } sends { $card } home.
capture =
    { $cost ->
        [0] { $name } captures { $card }.
        [one] { $name } captures { $card }, for { $cost } card.
       *[other] { $name } captures { $card }, for { $cost } cards.
    }

## A battle

attack = { $name } attacks { $foe }.
yield = { $name } yields.
weapon-dice = { $name }’s weapons
roll = { $name } rolls { $dice }.
turn-die = { $name } turns a die from { $from } to { $to }.
tactic = { $name } plays { $card }: { $effects }.
unleash = { $name } unleashes { $card }: { $effects }.
armed =
    { COUNT($cards) ->
        [0] { $name } arms nobody.
       *[other] { $name } arms { $cards }: strength { $strength }.
    }
attacker-wins = { $attacker } wins by { $attack } to { $defence }, and takes a shield from { $defender }.
defender-wins = { $defender } beats off the attack, by { $defence } to { $attack }.
called-off = The attack is called off.
held-back = { $name } keeps { $card } on the board.
valhalla = To Valhalla: { $cards }.
strength = Strength
term-ability = its ability
term-nobody-armed = nobody armed

## Fenrir

fenrir-captured = { $name } captures Fenrir. He devours { $name }’s { $card }.
offering = { $name } earns { $glory } glory for the offering.
upkeep = { $name } feeds Fenrir a card: { $pile } on his pile.
fenrir-sent = { $name } sends Fenrir at { $foe }. { $confused } can play no tactics in this battle.
devoured = Fenrir devours { $name }’s { $card }.
fenrir-stays = Fenrir stays with { $name }.
fenrir-is-full = With { $pile } cards on his pile, Fenrir leaves the game.
fenrir-leaves-with = Fenrir leaves the game with { $name }.

## The end

ragnarok = Ragnarok! Everybody rolls once more, and armed warriors go to Valhalla.
armed-at-ragnarok =
    { COUNT($cards) ->
        [0] { $name } arms nobody.
       *[other] { $name } arms { $cards }.
    }
score = { $name } has { $glory } glory.
glory = Glory
glory-of-fallen = in Valhalla
glory-of-captured = for captured shields
glory-of-shields = for own shields
glory-of-offering = for the offering to Fenrir
glory-of-jarl = from the jarl
won =
    { $end ->
       *[deck] The deck has run out.
        [shields] { $loser } has no shield left.
    } { $by ->
       *[glory] { $name } has the most glory.
        [warriors] { $name } wins a tie in glory by more warriors in Valhalla.
        [seat] { $name } wins a tie in glory by the worse seat.
    }
