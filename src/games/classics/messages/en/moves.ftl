## What a player is asked

ask-initiative = You have the initiative. Move first, or wait and move last?
ask-move = Move { $figure }. To attack in this turn, go at most { hexes-moved }.
ask-move-wizard = Move { $figure }. To cast in this turn, go at most { hexes-moved }.
ask-move-archer = Move { $figure }. To shoot in this turn, go at most { hexes-moved }.
ask-boxed-in = { $figure } is boxed in, and waits for the others. Who moves next?
ask-move-speaker = Move { $figure }. After more than { hexes-moved }, he cannot talk in this turn.
ask-move-together = Move { $figure }. The Greeks must end up side by side.
ask-enter = { $figure } is outside, and comes in by a door. To attack in this turn, go at most { hexes-moved }.
ask-shift =
    { $hasAShot ->
        [true] { $figure } is engaged, and may shift one hex before one last shot.
       *[false] { $figure } is engaged, and may shift one hex.
    }
ask-stand =
    { $casts ->
        [true] { $figure } is down. Standing up takes the turn; staying down leaves a spell.
       *[false] { $figure } is down. Standing up takes the turn.
    }
ask-averted = { spell-avert } drives { $figure } away from its caster.
ask-face = Which way does { $figure } face?
ask-act = Choose an action for { $figure }.
ask-act-in-shadow = { $figure } is in the shadow, and attacks at { SIGNED($dx) }.
hands-are-full = No spell with the { LIST($arms) } ready.
ask-react = { $attacker } aims at { $figure }, with { PERCENT($chance) } to hit.
ask-react-to-spell = { $attacker } aims { $spell } at { $figure }, with { PERCENT($chance) } to hit.
ask-guard =
    { $dodges ->
        [true] Dodging makes it { PERCENT($chance) }, and costs { $figure }’s action.
       *[false] Defending makes it { PERCENT($chance) }, and costs { $figure }’s action.
    }
ask-consent = { $attacker } wants to grapple { $figure }.
ask-push = { $figure } may force { $victim } back one hex.
ask-follow = { $figure } may follow.
ask-offer = { $figure } may ask for aid, once in the fight.
ask-target = { $spell }: on whom?
ask-hex = { $spell }: choose the hex.
ask-next-hex = { $spell }: choose hex { $number } of up to { $most }.
ask-megahex = { $spell }: choose the middle one of its seven hexes.
# The spell's text follows these two.
ask-variant = { $spell }: which?
ask-st = { $spell }: how much of { $figure }’s { $st } ST?
ask-upkeep = Does { $figure } keep up { LIST($spells) }? ST { $st } is left.
too-weak-for-upkeep = That is too little, since { $least } must be left.
# What the other sides are told.
ask-secret-upkeep = { $figure } chooses which spells to keep up.

## Moves before the actions

move-first = Move first
move-last = Move last
move-select = Move { $target } next
move-hold = All stay
move-all-pass = All pass
promise-of-all-pass = except those who can strike
move-stay = Stay
move-turn = Turn on the spot
# The foes are the nearest, and the gap is the distance to them. The actions are those that are left after this move.
move-walk =
    Move { hexes-moved }{ $gap ->
        [0] {""}
        [1] , next to { LIST($foes) }
       *[other] , ending { $gap } from { LIST($foes) }
    }{ $hits ->
        [0] {""}
       *[other] , through fire for { hits-taken }
    }{ $slips ->
        [0] {""}
        [one] , with { $slips } roll not to slip
       *[other] , with { $slips } rolls not to slip
    }; { COUNT($actions) ->
        [0] then no action
       *[other] then { LIST($actions, type: "or") }
    }
# The foes are those that the figure could then strike.
move-face =
    { $steps ->
       *[0] Keep this facing
        [1] Turn one step clockwise
        [2] Turn two steps clockwise
        [3] Turn round
        [4] Turn two steps anticlockwise
        [5] Turn one step anticlockwise
    }{ COUNT($foes) ->
        [0] {""}
       *[other] , towards { LIST($foes) }
    }
move-stand = Stand up
move-stand-on-slippery = Stand up on the slippery floor: { PERCENT($chance) }
move-pick-up = Pick up the { $weapon }

## Actions

# The chance to hit, and the least and the most hits of an ordinary hit.
blow-odds =
    { $isFixed ->
        [true]
            { $most ->
                [one] { PERCENT($chance) }, { $most } hit
               *[other] { PERCENT($chance) }, { $most } hits
            }
       *[false] { PERCENT($chance) }, { $least }–{ $most } hits
    }
move-attack = Attack { $target }
move-throw = Throw at { $target }
move-shoot = Shoot at { $target }
move-breathe = Breathe on { $target }
move-with-odds = { $label }: { $effect }
move-tail = Sweep the tail
move-defend = Defend
promise-of-defend = blows need four dice
move-dodge = Dodge
promise-of-dodge = missiles need four dice
move-drop = Drop prone
move-ready = Ready the { $weapon }
move-disengage-to = Disengage by one hex
move-grapple = Grapple { $target }
move-agree = Accept the grapple
move-draw-dagger = Draw the dagger (1–{ $most } on a die)
move-break-free = Break free: { PERCENT($chance) }
move-disbelieve = Disbelieve { $target }
promise-of-disbelieve = { PERCENT($chance) } if unreal
move-untie = Untie { $target }: { PERCENT($chance) }
move-untie-self = Untie the rope: { PERCENT($chance) }
move-wake = Shake { $target } awake
move-strike-at = Strike blindly: { PERCENT($chance) }, if somebody is there
move-pass =
    { $question ->
        [act] No action
        [react] Stand firm
        [consent] Refuse
        [push] Do not push
        [follow] Stay here
        [offer] Not now
       *[other] Pass
    }

## Forced retreats

move-push-to = Push the foe back one hex
move-push-off = Drive him off the field
move-push-down = Push: he rolls DX or falls
move-follow = Follow
move-follow-to = Follow into another hex

## Casting and upkeep

# As in "Fireball on Ulf for 2 ST: 62%". It leaves out what is not yet chosen.
move-casting =
    { $aim ->
       *[none] { $spell }
        [figure] { $spell } on { $target }
        [friend] { $spell } on a friend
        [foe] { $spell } on a foe
        [hexes] { $spell } on { hexes-moved }
    }{ $st ->
        [0] {""}
       *[other] {" "}for { $st } ST
    }{ $upkeep ->
        [0] {""}
       *[other] {" "}and { $upkeep } a turn
    }: { PERCENT($chance) }
move-cast = Cast { move-casting }
image-of = { $spell } of { FORM($being, "a") }
with-variant = { $spell } ({ $variant })
move-done = Cast it on these
move-cancel = Choose another action
move-free-hands = Drop arms, to cast
# What a wizard keeps up: a being, or a spell on others.
kept-being = the { $being }
kept-on = { $spell } ({ LIST($figures) })
upkeep-price =
    { $st ->
        [0] free
       *[other] { $st } ST
    }
move-keep =
    { $count ->
        [1] Keep it up: { upkeep-price }
       *[other] Keep all up: { upkeep-price }
    }
move-end-all = End all { $count } spells
move-end =
    { $st ->
        [0] End { $kept }
       *[other] End { $kept }: saves { $st } ST
    }
move-dismiss =
    { $st ->
        [0] Dismiss { $kept }
       *[other] Dismiss { $kept }: saves { $st } ST
    }

## The special moves of the built-in fights

move-hand = Hand the spear to { $target }
# A button shows the label, and the effect under it.
move-special = { $label } ({ $effect })
move-aid = Ask { $god } for aid
promise-of-aid = { PERCENT($chance) }: +{ $dx } DX for { $turns } turns
move-war-cry = Shout the war cry
promise-of-war-cry =
    { $foes ->
        [one] { PERCENT($chance) }: the foe may only defend, at −{ $penalty } DX
       *[other] About { PERCENT($chance) } of the foes lose their nerve
    }
move-shadow = Call Apollo’s shadow
promise-of-shadow = { PERCENT($chance) }: attacks into it { SIGNED($into) }, Hector’s own { SIGNED($through) }
promise-of-shadow-on-blow = { PERCENT($chance) }: all in it at { SIGNED($dx) }, so Hector’s blow { PERCENT($now) } → { PERCENT($then) }
move-eye = Stab at his eye
promise-of-eye = { PERCENT($chance) } to blind him; { $least }–{ $most } hits
move-confuse = Confuse him
promise-of-confuse = { PERCENT($chance) }: he resists less
move-command = Ask him to move the stone
promise-of-command = { PERCENT($chance) } to win; one try

## Warnings before a move

warning-own-death = If it works, it is the end of { $figure } too.
warning-one-try = There is only one try, and its chance is { PERCENT($chance) }. Confuse him first to raise it.
warning-loss = A hit could lose the fight: “{ $reason }”

## Why a move is not allowed

cannot-go-there = { $figure } cannot end a move there.
cannot-go-to = { $figure } cannot end a move on { $hex }.
cannot-attack = { $figure } can strike only a foe in a front hex, after at most half a move.
cannot-shoot = { $figure } is engaged, and the turn for one last shot is over.
cannot-disbelieve = A figure can disbelieve only a foe’s being that it sees, after a move of at most { hexes-moved }. A being cannot disbelieve.
no-such-spell = There is no such spell.
cannot-cast-unknown = { $figure } does not know { $spell }.
cannot-cast-controlled = A controlled wizard casts nothing.
cannot-cast-armed = { $figure } must first put down the { LIST($arms) }.
cannot-cast-moved = { $figure } has moved more than { hexes-moved }.
cannot-cast-confused = { $figure } is confused, and has IQ { $iq }.
cannot-cast-tired = { $figure } has { $st } ST, and must keep { $least }.
cannot-cast-now = It would do nothing now.
cannot-cast-on-anything = Nothing that it works on is in reach.
