## The field

the-field = The field
lying-here = Here: { LIST($things, type: "commas") }.
patch-until = { $spell }, to the end of turn { $until }.
the-stone = The stone
the-swords = The swords
the-flag = The flag
hex-named = Hex { $hex }
# It appears on the figure that was aimed at.
blow-mark =
    { $isAMiss ->
        [true] miss
       *[false]
            { $hits ->
                [0] unhurt
               *[other] −{ $hits }
            }
    }

## The bar above the field

turn-of = Turn { $turn }/{ $last }
st-of-side =
    { $mayBeLess ->
        [true] ST ≤{ $st }
       *[false] ST { $st }
    }
figures-left = { $left } of { $of }
figures-of-side =
    { $count ->
        [one] { $count } figure
       *[other] { $count } figures
    }
touch-for-goals = Touch here to read how this fight is won.
cave-step-lure = Lure
cave-step-blind = Blind
cave-step-wait = Wait
cave-step-confuse = Confuse
cave-step-command = Talk

## The choices

touch-on-field =
    { $verb ->
        [strike-at] Touch a ? on the field to strike blindly.
        [disengage] Touch an arrow on the field to disengage.
        [break-free] Touch an arrow on the field to break free: { PERCENT($chance) }.
        [push] Touch an arrow on the field to push.
       *[other] Touch an arrow on the field to follow.
    }
walk-to-the-stone = Run for the stone
walk-to-the-others = Join the others
wait-for-him = Keep away and wait
wait-for-him-until = until he finds the stone
facing-switch = Ask for the facing after every move
facing-switch-help = Otherwise a figure faces the nearest foe, and you are asked only where two are near, or it would turn from a target.
short-cut-switch = Take a short cut
short-cut-switch-help = Shows the hexes where going through a fire or over a slippery floor leaves an action that going round would cost.

## Buttons that each open several moves of one kind

folded-more = More
more-actions = More actions
folded-attack = Attack
folded-throw = Throw
folded-shoot = Shoot
folded-breathe = Breathe
folded-cast = Cast a spell
folded-grapple = Grapple
folded-ready = Change weapons
folded-select = Bring another in first
folded-hand = Hand the spear over
folded-st = Choose the ST
folded-on = Choose a figure
folded-as = Choose which
folded-end = End one spell
folded-disbelieve = Disbelieve
folded-wake = Shake awake
folded-untie = Untie
folded-strike-at = Strike blindly
folded-pick-up = Pick up

## The sheet of figures

sheet-figures = Figures
title-in-line = { $title }.
figures-of = The figures of { $side }
st-of = { $figure }’s ST
# $adjDx: the number that $shownAdjDx shows
numbers-of-figure = adjDX { $shownAdjDx } IQ { $iq } · MA { $ma } · { $gear }
st-is-secret = may have less ST, since what beings cost is secret
out-of-the-fight = Out: { LIST($figures, type: "commas") }
with-condition = { $figure } ({ $condition })

## The spell book

sheet-spells = Spells
no-wizard = No wizard is on the field.
book-of = { $figure }’s spells
book-with-st = { $figure }’s spells: ST{"\u00A0"}{ $st }
st-is = ST { $st }
how-to-read = Touch a spell to read it. Its chance may change as figures move.
chapter-harm = Harm
chapter-beings = Beings
chapter-curses = Curses
chapter-mastery = Mastery
chapter-boons = Boons
chapter-ground = Ground
chapter-undoing = Undoing
# The least and the greatest chance among a spell's targets. The first is a number from 0 to 100.
chances = { $least }–{ PERCENT($most) }
chance-at-most = ≤{ PERCENT($chance) }
chance-up-to = up to { PERCENT($chance) }
# The names of the spells follow.
# $count: how many follow
rival-knows =
    { $conjures ->
        [true] { $figure } knows spells that make beings, real or not, and also:
       *[false] { $figure } knows:
    }
rival-knows-only-beings = { $figure } knows spells that make beings, real or not.
known-spell = { $spell }: ST { $cost }. { $says }

## The buttons that cast a spell

aim-plain = Cast
aim-at-hex = Choose a hex
aim-otherwise = Another way…
aim-at-friend = On a friend…
aim-at-foe = On a foe…
# As in "Ulf (+2 DX)".
aim-with-bonus = { $figure } (+{ $st } { $variant })
aim-with-st = { $figure } (for { $st } ST)
aim-in-full = { $spell }: { $aim }, { PERCENT($chance) }
aim-with-chance = { $aim }: { PERCENT($chance) }. { $details }
