## The fighters

seen-cards = Seen in the foe’s hand: { $cards }.

## The dock

play-instead = Play a card instead
attack-with = Attack with { $card }
defend-with = Defend with { $card }

## The track, and what lies beside it

card-brings-you = { $card } would bring you here.
about-space = { $name }, space { $space } ({ region }). Beowulf draws { $beowulf } here, and { $monster } draws { $grendel }.
is-here = { $name } is here.
reach-from-here = From here you reach the foe with { $cards }.
track = The track
about-card = { $card }: { $effect }.
discards = Discards: { LIST($discards, type: "commas") }.
about-roll = Travel roll: { $sum }, which is worth { stride }.
about-deck = { card-count } in the deck.

## The hand

travel-change = { SIGNED($amount) }
card-user =
    { $user ->
        [beowulf] Only for Beowulf
        [grendel] Only for Grendel
       *[either] For either side
    }
card-action =
    { $verb ->
        [discard] Discard it
       *[play] Play it
    }
hindrance-setting = The settings say when you are asked about it.
your-hand = Your hand

## Touches that make several moves

go-with-card = Go { FORM($place, "to") } with { $card }
# The journey is one of the messages "go", "stay" and "go-with-card".
go-and-attack = { $journey }, and attack with { $card }
with-card = with { $card }
from-place = { FORM($place, "from") }
discard-useless = Discard { card-count } that only { $name } can use

## Scenes

blow-title = { $name } attacks
no-defence = No defence
blow-verdict =
    { $damage ->
        [0] { $name } is unharmed
        [one] { $name } loses { $damage } hit
       *[other] { $name } loses { $damage } hits
    }
blow-slays = { $name } is slain
blow-sum = An attack of { $amount }, less a defence of { $stopped }, leaves { $damage } damage.
blow-unmet = Nothing stops the attack of { $amount }.
scene-plays = { $name } plays { $card }
scene-travel = With { SIGNED($change) }, the travel roll is worth { stride }.
scene-rout = { $name } must discard { card-count }.
scene-draw = { $name } draws { card-count }.
scene-heal =
    { $regained ->
        [0] { $name } has lost no hits, and regains none.
        [one] { $name } regains { $regained } hit, and has { $hits }.
       *[other] { $name } regains { $regained } hits, and has { $hits }.
    }
scene-vision = { $name } sees the foe’s whole hand.
scene-hand = { $name } holds { card-count }
scene-sloth =
    { $hits ->
        [0] { $name } dies of sloth
        [one] Sloth leaves { $name } { $hits } hit
       *[other] Sloth leaves { $name } { $hits } hits
    }
scene-mother = { $name } rises
scene-mother-text = She comes out of the pit to avenge her son. Both begin anew at home, with full hits and no cards, and Beowulf must win again.

## The ending

summary-hits = Hits left
summary-attacks = Attacks
summary-damage = Damage dealt
summary-turns = Turns played
summary-hardest = Hardest blow
summary-parried = Blows stopped

## Setting up

scenario-hunt = The hunt for Grendel
scenario-mother = Grendel and his Mother
scenario-own-cards = A duel with your own cards

one-hunt = One hunt, from the hall to the pit.
mother-rises = She rises when her son falls, and all begins anew.
odds = Between bots, Beowulf wins { PERCENT($share, digits: 1) }.
without-sloth = As printed: whoever waits at home cannot be beaten there.
with-sloth = Waiting at home bleeds you, so both must come out.
exact-range = A bow is no use against a foe at arm’s length.
nearer-too = A weapon also strikes a foe who is nearer.

## The lesson

lesson-horses = You are Beowulf. Each turn you draw the blue number of cards on your space, and roll to travel. A 3 is worth two spaces. Touch Horses to make it a 5.
lesson-travel = Now the roll is worth three spaces: the whole way in either direction, or none. Touch the Forests.
lesson-range = Your Spear strikes at range 1 exactly, and Grendel is five spaces off. End the turn.
lesson-one-deck = One deck serves you both, so you drew Claws, which only Grendel can use. Touch any unlit card to read it large. Keep your roll.
lesson-close-in = The swords on the track show where your weapons would reach him. Step into the Hills, onto his space.
lesson-strike = At range 0 the Axe deals 3. You make one attack a turn. Strike!
lesson-defend = He softened your blow, and now he mauls you for 3. One defence may meet each attack. Raise your Shield.
lesson-farewell = That is the whole game: bring him from 20 hits to 0. You draw more near the hall and he near the pit, so choose where you fight. From now on, touching a lit space or weapon also keeps the roll. Play on!
