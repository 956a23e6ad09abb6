## Jobs. $what is an item or a figure, and $place a space that may have a name.

job-bring = Bring { FORM($what, "the") } to { FORM($place, "the") }
job-take = Take { FORM($what, "the") } to { FORM($place, "the") }
job-go = Go to { FORM($place, "the") }
job-pay = Pay { $gold } gold on { $space }
job-lead = Lead { $figure } to { FORM($place, "the") }
# $packs are the figures that help in a fight, such as “the water spirit”.
job-fight =
    { COUNT($packs) ->
        [0] Fight { $foe } on { $space }
       *[other] Fight { $foe } on { $space }, with { LIST($packs) }
    }
# The foe is on $from now.
job-fight-coming =
    { COUNT($packs) ->
        [0] Fight { $foe }, coming from { $from }, on { $space }
       *[other] Fight { $foe }, coming from { $from }, on { $space }, with { LIST($packs) }
    }
# The foe's space is not known yet.
job-fight-somewhere =
    { COUNT($packs) ->
        [0] Fight { $foe }
       *[other] Fight { $foe }, with { LIST($packs) }
    }
unnamed-foe = the foe
job-send-pack = Send { $pack } to { $space }, for { LIST($fighters) }
job-break-boulder = Break a boulder loose from { $space }
job-fetch = Fetch { FORM($what, "the") } from space { $space }
job-fetch-somewhere = Fetch { FORM($what, "the") } from wherever it turns up, likely near { $space }
job-buy-helm = Buy a helm at { FORM($place, "the") }
job-buy-strength = Buy strength at { FORM($place, "the") }
job-pool = Meet on { $space }, so that { $hero } has all the gold
job-drink = Drink at the well on { $space }
job-skip = Skip { $part } with the Star Shield
# These two stand for a job whose card has not been read yet.
job-be-ready = Be ready on { $space }
job-head-for = Head for { $space }

## What a job is good for

reason-untold = A card that is still to come will tell why.
reason-wish = A player has asked for it.
reason-goal = It serves the goal “{ $goal }”, due before { $deadline }.
reason-threat = Left alone, it would help to overrun the castle.
reason-prize-gold = Its reward buys strength for the battles to come.
reason-prize-willpower = Its reward gives the willpower that the next jobs take.
reason-prize-quiet = It can be killed without moving the narrator.
reason-last-battle = That makes the last battle easier.
reason-rune-stone = Three colours give the black die, which is worth about five strength.
reason-gold = The gold will be needed.
reason-strength = The battles to come take more strength than the party has.
reason-willpower = Willpower brings dice, and pays for overtime.
reason-nearer = It is nearer to what comes next.
reason-gains-day = That gains a day.
reason-holds-foe = That holds the foe back for a day.
