## The turn

event-goal = { $title }. { $goals }
turn = Turn { $turn }
event-roll-off =
    { $purpose ->
       *[initiative] Initiative: { LIST($rolls) }.
        [action] Roll for who acts first: { LIST($rolls) }.
    }
die-of-side = { $side } { $die }
event-initiative =
    { $moves ->
       *[first] { $side } will move first.
        [last] { $side } will move last.
    }
event-groping = A step cannot be taken back while a foe is unseen.

## Movement

hexes-moved =
    { $hexes ->
        [one] { $hexes } hex
       *[other] { $hexes } hexes
    }
event-move =
    { $gait ->
       *[walk] { $figure } moves { hexes-moved }.
        [shift] { $figure } shifts { hexes-moved }.
        [enter] { $figure } enters and moves { hexes-moved }.
        [onward] { $figure } goes on for { hexes-moved }.
    }
event-turns = { $figure } turns.
event-stand = { $figure } stands up.
event-prone = { $figure } drops prone.
event-stoop = { $figure } stoops for a weapon.
event-averted = { $figure } cannot get as far away as { spell-avert } demands.
event-disengage = { $figure } disengages.
event-follow = { $figure } follows.
event-bump = { $figure } runs into { $target }.
event-shoved = { $by } pushes { $figure } aside.
event-retreat =
    { $isCornered ->
        [true] { $by } forces { $figure } back, with nowhere to go.
       *[false] { $by } forces { $figure } back.
    }
event-hides = { $figure } slips out of sight.
event-found = { $figure } is no longer hidden.

## Combat. The rolls to hit are in rolls.ftl.

event-defend = { $figure } defends.
event-dodge = { $figure } dodges.
event-tail = { $figure } sweeps its tail.
event-breath-cost = { $figure } pays { $st } ST to breathe fire.
# These two are about a missile.
event-stopped = Its flight ends at { $figure }, and does no harm.
event-reversed = It turns at { $figure }, and flies back at { $target }.
event-burn = The fire burns { $figure }.
event-unhurt = { $figure } is unhurt.
event-wound =
    { $hits ->
        [one] { $figure } takes { $hits } hit: ST { $left } left.
       *[other] { $figure } takes { $hits } hits: ST { $left } left.
    }
# For a wizard whose ST is a secret.
event-secret-wound =
    { $hits ->
        [one] { $figure } takes { $hits } hit.
       *[other] { $figure } takes { $hits } hits.
    }
event-fall = { $figure } is knocked down.
event-panic = { $figure } panics.
event-waking =
    { $die ->
        [0] { $figure } wakes.
       *[other] { $figure } wakes (a { $die }).
    }
event-shaken-awake = { $figure } wakes, shaken by { $by }.
event-out =
    { $cause ->
       *[wounds]
            { $isDead ->
                [true] { $figure } is dead.
               *[false] { $figure } falls unconscious.
            }
        [exhaustion]
            { $isDead ->
                [true] { $figure } is dead, drained by the spell.
               *[false] { $figure } falls unconscious, drained by the spell.
            }
        [weak-spot] { $figure } is felled.
        [teleport] { $figure } comes out where another stands, and is dead.
        [escaped] { $figure } has fled, and will not return.
        [driven-off] { $figure } is driven off the field.
        [resigned] { $figure } leaves the field.
    }

## Hand-to-hand

event-refuse = { $figure } will not be drawn into a grapple.
event-grapple =
    { $targetDraws ->
        [true] { $figure } drags { $target } down (a { $die }), but { $target } draws a dagger.
       *[false] { $figure } drags { $target } down (a { $die }).
    }
event-joins-brawl = { $figure } joins the brawl.
event-untangled =
    { COUNT($figures) ->
        [one] The brawl is over, and { LIST($figures) } lies prone.
       *[other] The brawl is over, and { LIST($figures) } lie prone.
    }
event-kept-off =
    { $strikes ->
        [true] { $figure } rolls { $die } and keeps { $target } off, with a free hit.
       *[false] { $figure } rolls { $die } and keeps { $target } off.
    }
event-draw-dagger =
    { $works ->
        [true] { $figure } rolls { $die } and draws a dagger.
       *[false] { $figure } rolls { $die } and cannot reach the dagger.
    }
event-break-free =
    { $works ->
        [true] { $figure } rolls { $die } against { $needed }, and breaks free.
       *[false] { $figure } rolls { $die } against { $needed }, and is held fast.
    }

## Weapons and shields

event-ready =
    { $source ->
       *[spare] { $figure } readies the { $weapon }.
        [ground] { $figure } picks up the { $weapon }.
        [wall] { $figure } takes down the { $weapon }.
        [spell] { $figure } holds a new { $weapon }.
    }
event-drop = { $figure } drops the { $item }.
event-break =
    { $cause ->
       *[fumble] { $figure } breaks the { $item }.
        [spell] { $figure }’s { $item } breaks.
    }
event-lost = The { $weapon } is lost.
event-free-hands = { $figure } puts down the { LIST($arms) }.

## Magic. The rolls to cast are in rolls.ftl.

event-cost =
    { $isSecret ->
        [true] { $figure } pays { $st } ST for { $spell }, in secret.
       *[false] { $figure } pays { $st } ST.
    }
event-upkeep =
    { $isSecret ->
        [true] { $figure } pays { $st } ST for summoned beings, in secret.
       *[false] { $figure } pays { $st } ST of upkeep.
    }
# For a wizard whose ST is a secret.
event-weakened = { $figure } is visibly weak, with ST { $left } at most.
event-lent =
    { $st ->
        [0] { $figure } loses the borrowed ST.
       *[other] { $figure } borrows { $st } ST.
    }
event-teleports = { $figure } vanishes, and comes out { hexes-moved } away.
event-ends = { $spell } ends on { $figure }.
event-appears = { $figure } appears, and obeys { $master }.
# The first four must fit a real being and an unreal one alike.
event-vanished =
    { $cause ->
       *[slain] { $figure } is slain, and vanishes.
        [left] { $figure } leaves the field, and vanishes.
        [spell-ended] { $figure } vanishes, because its spell has ended.
        [master-lost] { $figure } vanishes, because its wizard can no longer keep it up.
        [touched] { $figure } vanishes at the touch: it was only an image.
        [seen-through] { $figure } fades away: it was never real.
        [dispelled] { $figure } fades away: it was an illusion.
    }
event-proven = { $figure } is real.
event-shielded = The spell dies on { $figure }’s spell shield.
event-lulled = { $figure } falls asleep.
event-frozen =
    { $turns ->
        [one] { $figure } is frozen for { $turns } turn.
       *[other] { $figure } is frozen for { $turns } turns.
    }
event-shock = { $figure }’s shock shield stings { $target }.
hits-taken =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }
event-wall =
    { $breaks ->
        [true] The wall takes { hits-taken }, and crumbles.
       *[false] The wall takes { hits-taken }, and holds.
    }

## The special rules of a file

event-arrives = { $figure } joins the fight.
event-sleeps-on = { $figure } sleeps on (a { $die }).
event-takes = { $figure } takes { $thing }.
event-count = { CAPITAL($count) }: { $die } more, { $now } of { $to }.
event-weak-spot = It finds { $figure }’s weak spot.
# A sentence from a user's file.
own-words = { $says }
