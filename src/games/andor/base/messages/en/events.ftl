## Gold, strength and willpower. $now is what the hero then has.

# $now: the hero's gold
gold-gained = { $hero } gets { $amount } gold.
# $now: the hero's gold
gold-lost = { $hero } pays { $amount } gold.
strength-gained = { $hero } gains { $amount } strength, and has { $now }.
strength-lost = { $hero } loses { $amount } strength, and has { $now }.
willpower-gained = { $hero } gains { $amount } willpower, and has { $now }.
willpower-lost = { $hero } loses { $amount } willpower, and has { $now }.
hero-beaten = { $hero } is beaten, and comes round with { $willpower } willpower.

## A hero's turn

stepped = { $hero } goes to { $to }.
waited = { $hero } waits an hour.
overtime-paid = Hour { $hour } costs { $hero } { $price } willpower.
time-turned-back = { $hero }’s time goes back to hour { $hour }.
day-ended = { $hero } ends the day.
marker-retired = { $hero } retires a time marker.
put-to-sleep = { $hero }’s day is over.
well-emptied = { $hero } empties the well.
raven-sent = { $hero } sends the raven to { $space }.
witch-found = { $hero } has found the witch, who sells her brew from now on.
leading-began = { $hero } spends an hour moving { LIST($figures) }.
leading-went-on = { $hero } spends another hour on it.
favour-refused = { $asker } asks for { $favour }. { $owner } refuses.
die-rolled = The die shows { $die }.

## Items

item-received = { $hero } gets { FORM($item, "the") }.
item-received-without-room = { $hero } gets { FORM($item, "the") }, and leaves it on the ground for want of room.
item-given = { $from } gives { FORM($item, "the") } to { $to }.
item-taken = { $hero } takes { FORM($item, "the") }.
item-left = { $hero } leaves { FORM($item, "the") } on { $space }.
log-dropped = { $hero } can no longer carry a log, and drops it.
item-placed = { CAPITAL($item, "the") } is put on { $space }.
item-removed = { CAPITAL($item, "the") } is taken off { $space }.
token-turned = On { $space } lies { FORM($item, "the") }.
ware-bought = { $hero } pays { $price } gold.
gem-sold = { $hero } changes a gem into { $price } gold.
used-for-the-road = { $hero } uses { FORM($item, "the") } for the road.
falcon-sent = { $hero } sends the falcon to { $partner }.
flute-played = { $hero } plays the flute, and rolls { $die }.
# Only the wizard does this.
flute-played-and-turned = { $hero } plays the flute, and rolls { $rolled }, which she turns to { $die }.
hourglass-turned = { $hero } turns the hourglass.
torch-swung = { $hero } swings the torch.
telescope-used = { $hero } looks through the telescope.
herb-eaten = { $hero } eats a herb.

## The board

creature-appeared = { CAPITAL($creature, "a") } appears { FORM($space, "on") }.
creature-removed = { CAPITAL($creature, "the") } { FORM($space, "on") } leaves the board.
creature-moved = { CAPITAL($creature, "the") } moves from { $from } to { $to }.
creatures-marched =
    { COUNT($ways) ->
        [one] { CAPITAL($creature, "the") } marches: { LIST($ways, type: "commas") }.
       *[other] The { FORM($creature, "plural") } march: { LIST($ways, type: "commas") }.
    }
way = { $from } → { $to }
march-blocked = { CAPITAL($creature, "the") } { FORM($space, "on") } waits, as its way is blocked.
castle-entered =
    { $shields ->
        [0] { CAPITAL($creature, "a") } enters the castle and takes the last shield.
        [one] { CAPITAL($creature, "a") } enters the castle and takes a shield, which leaves { $shields } shield.
       *[other] { CAPITAL($creature, "a") } enters the castle and takes a shield, which leaves { $shields } shields.
    }
shields-changed =
    { $shields ->
        [one] The castle now has { $shields } shield.
       *[other] The castle now has { $shields } shields.
    }
farmer-saved = A farmer mans the castle: one more shield.
farmer-lost =
    { $how ->
       *[killed] The farmer on { $space } is killed.
        [ill] The farmer on { $space } falls ill, and is lost.
    }
gem-lost = { CAPITAL($creature, "the") } on { $space } takes { FORM($item, "the") }, which is lost.
figure-appeared = { CAPITAL($figure) } appears { FORM($space, "on") }.
figure-moved = { CAPITAL($figure) } is now { FORM($space, "on") }.
figure-removed = { CAPITAL($figure) } { FORM($space, "on") } leaves the board.
fog-lifted = The fog on { $space } holds { $face }.

## Sunrise

sunrise = Sunrise: day { $day } begins.
event-foreseen = The next event would be { $event }. { $text }
event-warded-off = { $hero }’s shield wards it off.
part-skipped = The Star Shield holds back { $part }.
wells-refilled =
    { COUNT($spaces) ->
        [one] The well on { $spaces } fills again.
       *[other] The wells on { $spaces } fill again.
    }
narrator-moved = The narrator moves to { $letter }.

## Battle

round-began = Round { $round }: { LIST($heroes) } against { $foe }.
foe-weakened = Keeper weakens { $foe }.
horn-blown = { $hero } blows the horn: all roll their most dice.
dice-rolled = { $hero } rolls { LIST($dice) }.
first-die-rolled = { $hero } first rolls { LIST($dice) }, which stands.
# $by is a hero or a thing, such as “the knife”.
die-turned =
    { $isOwn ->
        [true] { CAPITAL($by) } turns a { $from } to { $to }.
       *[false] { CAPITAL($by) } turns { $hero }’s { $from } to { $to }.
    }
die-rerolled = { CAPITAL($by) } rerolls { $hero }’s { $from }, and gets { $to }.
brew-drunk = { $hero } drinks the brew.
herb-used = { $hero } uses a herb of { $value }.
horned-falcon-dived = The horned falcon dives at { $foe }.
clash = The heroes have { $ours }, and { $foe } has { $theirs }.
clash-with-boulders = The heroes reach { $ours }, and the smallest boulder takes { $size }.
foe-hit = { CAPITAL($foe) } loses { $loss } willpower, and has { $willpower }.
shield-raised = { $hero }’s shield takes the blow.
battle-left =
    { $why ->
       *[choice] { $hero } leaves the battle.
        [time] { $hero } has no time left.
        [reach] { $hero } can no longer reach the foe.
    }
battle-won = { CAPITAL($foe) } is overcome.
# The legend has a sentence of its own for this foe.
battle-won-otherwise = { $victory }
foe-survived = The battle with { $foe } ends without a victory.
boulders-held = No boulder gives way.
boulder-cleared = { $hero } clears the boulder of { $size }.

## The sums of a round. A term follows its number, as in “3 Warrior’s strength”.

sum-heroes = Heroes
sum-foe = Foe
term-hero-strength = { $hero }’s strength
term-hero-dice = { $hero }’s dice
term-helm = { $hero }’s equal dice, by the helm
term-brew = { $hero }’s die, doubled by the brew
term-herb = { $hero }’s herb
term-strength = strength
term-rage = rage
term-smallest-boulder = for the smallest boulder
term-foe-dice = from a roll of { LIST($dice) }

## Goals, and the end

goal-met = A goal is met: { $goal }.
goal-missed = A goal is missed: { $goal }.
castle-overrun = { CAPITAL($creature, "a") } has entered the castle, and no shield was free.
# The lab groups lost games by this.
lost-at = At letter { $letter }
