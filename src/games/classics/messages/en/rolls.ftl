## Rolls to hit

# How each of these sentences ends. A result is forced if the dice decide it whatever number was needed.
hit-result =
    { $roll }{ $dice ->
        [4] {" "}on four dice
       *[other] {""}
    } against { $needed }, { $result ->
        [triple] a hit for triple damage{ hit-is-forced }
        [double] a hit for double damage{ hit-is-forced }
        [hit] a hit{ hit-is-forced }
       *[miss] a miss{ hit-is-forced }
        [drop] a fumble
        [break] a fumble
    }
hit-is-forced =
    { $isForced ->
        [true] , as a { $roll } always is
       *[false] {""}
    }
event-attack = { $figure } attacks { $target }: { hit-result }.
event-throw = { $figure } throws at { $target }: { hit-result }.
event-shoot = { $figure } shoots at { $target }: { hit-result }.
event-breathe = { $figure } breathes fire at { $target }: { hit-result }.
event-missile-spell = { $figure } casts { $spell } ({ $st } ST) at { $target }: { hit-result }.
# The blow or the missile has missed the figure that it was meant for.
event-stray-blow = { $figure } swings on into the pile, at { $target }: { hit-result }.
event-stray-missile = { $figure }’s missile flies on towards { $target }: { hit-result }.
event-blind-hit = { $figure } strikes blindly: { $roll } against { $needed }, and hits { $target }.
event-blind-miss =
    { $works ->
        [true] { $figure } strikes blindly: { $roll } against { $needed }, and finds only air.
       *[false] { $figure } strikes blindly: { $roll } against { $needed }, and misses.
    }
event-tail-blow =
    { $works ->
        [true] The tail hits { $target }: { $roll } against { $needed }.
       *[false] The tail misses { $target }: { $roll } against { $needed }.
    }

## Rolls to cast

# How each of these sentences ends.
cast-result =
    { $result ->
        [triple] { $roll } against { $needed }, and it works threefold
        [double] { $roll } against { $needed }, and it works twofold
        [hit] { $roll } against { $needed }, and it works
       *[miss] { $roll } against { $needed }, and it fails
        [drop] { $roll } against { $needed }, and it fails at full cost
        [break] { $roll } against { $needed }, and it fails at full cost, and recoils
    }
event-cast = { $figure } casts { $spell }: { cast-result }.
event-cast-on = { $figure } casts { $spell } on { $target }: { cast-result }.
# It must fit a summoning, an image and an illusion alike.
event-cast-being = { $figure } calls up a being: { cast-result }.

## Other rolls of three dice

# How most of these sentences end.
plain-result =
    { $works ->
        [true] { $roll } against { $needed }, and succeeds
       *[false] { $roll } against { $needed }, and fails by rolling too high
    }
# For an attempt that can come to nothing even so, as when a real being is disbelieved.
attempt-result =
    { $works ->
        [true] { $roll } against { $needed }, and makes the roll
       *[false] { $roll } against { $needed }, and fails by rolling too high
    }
roll-miss = { $figure } rolls to miss { $target }: { plain-result }.
roll-upright = { $figure } rolls to stay upright: { plain-result }.
roll-stand-up = { $figure } rolls to stand up on the slippery floor: { plain-result }.
roll-resist = { $figure } rolls to resist: { plain-result }.
roll-courage = { $figure } rolls for courage: { plain-result }.
roll-untie = { $figure } rolls to untie { $target }: { attempt-result }.
roll-untie-self = { $figure } rolls to untie the rope: { attempt-result }.
roll-disbelieve = { $figure } rolls to disbelieve { $target }: { attempt-result }.
roll-eye = { $figure } rolls for the eye: { plain-result }.
roll-confusion = { $figure } rolls to confuse him: { plain-result }.
roll-control-person = { $figure } rolls to talk him round: { plain-result }.
roll-athena = { $figure } rolls for Athena’s aid: { plain-result }.
roll-apollo = { $figure } rolls for Apollo’s aid: { plain-result }.
roll-shadow = { $figure } rolls for Apollo’s shadow: { plain-result }.
roll-breath = { $figure } rolls for Athena’s breath: { plain-result }.
roll-return = { $figure } rolls for the spear’s return: { plain-result }.

## The names of rolls, with which a player is asked for real dice

die-for-initiative = { $side }’s initiative
die-for-action = { $side }’s roll for who acts first
die-to-hit = { $figure }’s roll to hit { $target }
die-to-hit-blindly = { $figure }’s roll to hit
die-to-cast = { $figure }’s roll to cast
die-damage = { $figure }’s damage
die-against-grapple = { $figure }’s defence against the grapple
die-for-dagger = { $figure }’s reach for the dagger
die-to-break-free = { $figure }’s roll to break free
die-shock = { $figure }’s shock shield
die-frozen = the turns for which { $figure } is frozen
die-waking = { $figure }’s waking
die-panic = the way that { $figure } runs
die-hall = the Geats’ waking
die-arm = Grendel’s arm
die-resolve = Wiglaf’s resolve
die-stumble-way = the way that the cyclops stumbles
die-stumble-hexes = how far the cyclops stumbles
die-miss = { $figure }’s roll to miss { $target }
die-upright = { $figure }’s roll to stay upright
die-stand-up = { $figure }’s roll to stand up on the slippery floor
die-resist = { $figure }’s roll to resist
die-courage = { $figure }’s roll for courage
die-untie = { $figure }’s roll to untie { $target }
die-untie-self = { $figure }’s roll to untie the rope
die-disbelieve = { $figure }’s roll to disbelieve { $target }
die-eye = { $figure }’s roll for the eye
die-confusion = { $figure }’s roll to cast { spell-confusion }
die-control-person = { $figure }’s roll to cast { spell-control-person }
die-athena = { $figure }’s roll for Athena’s aid
die-apollo = { $figure }’s roll for Apollo’s aid
die-shadow = { $figure }’s roll for Apollo’s shadow
die-breath = { $figure }’s roll for Athena’s breath
die-return = { $figure }’s roll for the spear’s return
