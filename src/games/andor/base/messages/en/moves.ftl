## A hero's turn

ask-turn = On { $space } at hour { $hour }: move, fight, wait or end the day.
ask-turn-without-time = On { $space } at hour { $hour }: no further hour can be paid for, so end the day.
ask-turn-with-provisions = On { $space } at hour { $hour }: no further hour can be paid for. Use a wineskin or a herb to walk on, or end the day.
ask-turn-with-free-step = On { $space } at hour { $hour }: take your free step, or end the day.
# $duty is a whole sentence, which says what a card compels the hero to do.
ask-turn-with-duty = On { $space } at hour { $hour }: { $duty }
ask-walk = Passing { $space }, at hour { $hour }. Go on, or stop here.
ask-walk-with-duty = { $hero } must stop here. { $duty }
# $move is one of the labels in this file.
move-with-overtime = { $move } (overtime: −{ $price } willpower)
move-go = Go to { $place }
move-stop = Stop here
move-stride =
    { $spaces ->
        [one] Use { FORM($item, "the") }: { $spaces } free space
       *[other] Use { FORM($item, "the") }: { $spaces } free spaces
    }
move-pass = Wait an hour
move-end-day = End the day
move-retire-marker = Retire a time marker
move-marker = Use marker { $marker } (hour { $hour })
move-earliest-marker = Always use the earliest marker

## Leading figures

move-lead =
    { $spaces ->
        [one] Move { $whom } { $spaces } space
       *[other] Move { $whom } up to { $spaces } spaces
    }
ask-lead =
    { $spaces ->
        [one] Move { $figure } { $spaces } space.
       *[other] Move { $figure } up to { $spaces } spaces.
    }
move-figure = Move { $figure } to { $space }
move-leave-figure = Leave { $figure } on { $space }
move-another-hour = Spend another hour, for up to { $spaces } spaces

## Free actions

move-well = Empty the well: +{ $gain } willpower
move-well-strength = Empty the well: +1 strength
move-raven = Send the raven to { $space }
move-pick-up = Pick up { FORM($item, "the") }
move-take-along = Take { FORM($item, "the") } along
move-drop = Leave { FORM($item, "the") } here
move-give = Give { FORM($item, "the") } to { $to }
move-buy = Buy { FORM($ware, "a") } for { $price } gold
move-sell = Change { FORM($item, "the") } into gold
move-falcon = Send the falcon to { $partner }
move-flute = Play the flute
move-hourglass = Turn the hourglass for { $hero }
move-torch = Drive { FORM($creature, "the") } to { $space }
move-telescope = Look through the telescope
move-eat = Eat the herb: +{ $gain } willpower

## Trading and sharing

ask-trade = { $hero } trades with { $partner }.
move-send = Send { FORM($item, "the") }
move-fetch = Ask for { FORM($item, "the") }
move-done = Done
# $cause is a heading, such as “The reward”.
ask-share-gain = { $cause }: who gets { $amount } { LIST($goods, type: "or") }?
ask-share-loss = { $cause }: who gives up { $amount } { LIST($goods, type: "or") }?
move-portion = { $hero }: { SIGNED($change) } { $good }
ask-hand-out = Who gets { FORM($item, "the") }?

## Asking another hero. Each favour is what is asked for.

ask-consent = { $asker } asks { $owner } for { $favour }.
move-agree = Agree
move-refuse = Refuse
favour-trade = { FORM($item, "the") }
favour-shield-against-event = { FORM($item, "the") }, to cancel event { $event }
favour-horned-falcon = the horned falcon, to send against { $foe }
favour-part-of-price = { $gold } gold, toward what the party must pay
favour-gold-toward-ransom = up to { $gold } gold, to stop the event

## Sunrise and its event

ask-hold-back = The Star Shield can skip a step of this sunrise. You will be asked again once the event is known.
ask-hold-back-rest = The Star Shield can skip a step of what is left of this sunrise.
move-draw-event = Draw the event
move-let-sun-rise = Let the sun rise
move-allow-part = Allow { $part }, and ask again
move-skip-part = Skip { $part }
# $event is the text of the event card.
ask-fend-off = { $event } A shield can cancel this.
move-let-it-happen = Let it happen
move-shield-of = { $hero } uses { FORM($item, "the") }
move-decline = Decline
move-pay = Pay { $price } { LIST($goods, type: "or") }
move-buy-from-pedlar = Buy { FORM($item, "a") }
move-drink = Drink it
move-pay-minstrel = Pay { $price } gold for { $gain } willpower
move-leave-event = Leave it on top
move-remove-event = Remove event { $event }
move-bargain = { $hero } trades
ask-lose-farmer = Which farmer falls ill?
move-farmer = The one on { $space }
ask-encourage = Which hero with at most { $strength } strength gains 1?
move-nobody = Nobody

## Beginning a battle

move-fight = Fight { $foe } on { $space }
# For a contest that one hero has with the foe.
move-face = Face { $foe } on { $space }
ask-muster = Invite others, or begin the battle.
move-begin-battle = Begin the battle
move-invite = Invite { $hero }
move-weaken = The keeper weakens it: less strength, less reward
ask-answer-call = Does { $hero } join the battle against { $foe }?
move-join = Join

## The heroes' dice

ask-horn = For this round, the horn would give { LIST($gains) }.
horn-gain = { $hero } { $dice } dice
move-save-horn = Save the horn
move-horn = Blow the horn
ask-take-dice = Which dice does { $hero } roll?
move-black-die = The black rune die
move-white-die = The water spirit’s white die
move-own-dice = The hero’s own dice
ask-aim = { $hero } has a { $die }, with { $left } more to roll. Only the last counts.
move-keep = Keep it
move-roll-again = Roll the next
ask-conjure = { $hero } has rolled { LIST($dice) }. The wizard may turn one die in this round.
move-leave-die = Leave it
move-turn-die = { CAPITAL($by) }: turn the { $from } to { $to }
move-reroll-die = { CAPITAL($by) }: reroll the { $face }
ask-improve = { $hero }’s roll is worth { $worth }. Add to it?
move-brew = Drink the brew, for { $worth }
move-herb = Use the herb: +{ $value }

## The end of a round

ask-last-word = The heroes have { $value }. Anything before the foe rolls?
move-let-it-roll = Let it roll
move-horned-falcon = Send the horned falcon: the foe rolls one die
ask-take-loss = { $hero } is about to lose { $loss } willpower.
ask-cover-group = The group is about to lose { $loss } willpower. { $hero }’s shield can stop all of it.
move-take-loss = Take the loss
move-save-shield = Save the shield
move-shield = Use { FORM($item, "the") }
foe-has = { CAPITAL($foe) } has { $willpower } willpower.
foe-has-left = { CAPITAL($foe) } has { $willpower } willpower left.
ask-first-round = Does { $hero } spend an hour on the first round?
ask-fight-on = Does { $hero } fight on?
ask-without-time = { $hero } cannot pay for another hour, unless a free action helps.
move-begin = Begin
move-fight-on = One more round
move-give-up = Give up
move-leave-battle = Leave the battle
ask-clear =
    { $left ->
        [one] Which boulder goes, with { $left } battle point left?
       *[other] Which boulder goes, with { $left } battle points left?
    }
move-clear = Clear the boulder of { $size }

## Warnings before a move

warn-move = This would lose the legend.
warn-sunrise = The next sunrise would lose the legend.
warn-sunrise-unless = The next sunrise would lose the legend, unless the Star Shield skips { LIST($parts) }.
warn-rest-of-sunrise = The rest of this sunrise would lose the legend.
warn-victory = Winning this battle would lose the legend.
warn-victory-moves-narrator = Winning this battle moves the narrator.
castle-would-be-overrun = { CAPITAL($creature, "a") } would enter the castle, and find no shield free.
# $duty is a whole sentence, which says what a card would compel the hero to do.
danger-duty = On { $space }: { $duty }
danger-killed = { CAPITAL($farmer, "the") } would be killed on { $space }.
