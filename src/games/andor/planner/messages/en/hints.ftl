## A hint in a turn names the hero's next job, its reason, and what to do for it now.

# The first of $heroes is the one whose turn it is.
next-job =
    { $days ->
        [0] { LIST($heroes) }, today: { $job }.
        [1] { LIST($heroes) }, tomorrow: { $job }.
       *[other] { LIST($heroes) }, in { $days } days: { $job }.
    }
now-end-day = Nothing more can be done for it today.
now-send-pack = First send { $pack } toward { $space }.
now-wait = The others must act first.
now-stop = A stop costs no time, and the others may yet change the plan.
now-set-out = Set out today.
now-way = The way is { LIST($way, type: "commas") }.
now-overtime = This hour is overtime, and costs { $price } willpower.
now-hand-over = { $hero } will take it on from here.
now-no-job = The plan has no further job for { $hero }.

## Free actions, and stops on the way

hint-well-strength = Strength counts in every round.
hint-take = It costs nothing to take.
hint-make-room = The Star Shield is worth more.
hint-hourglass = It gives three more hours.
hint-ship = Strength is never cheaper.
hint-deliver = This is where { FORM($item, "the") } is needed.
hint-pick-up = Pick up { FORM($item, "the") } on the way.
hint-scout = It is better known before anybody stops there.
hint-out-of-turn = The game is not waiting for this hero.

## Other questions

hint-muster = The plan calls as many as this battle takes, and no more, as each pays an hour a round.
hint-answer-call = The battle counts on this hero.
hint-consent = The party wins or loses together.
hint-aim = A die is kept if the dice that are left are unlikely to do better.
hint-lead = That is nearest to where the plan needs the figure next.
hint-go-on = A battle is given up only where it is likely to be lost, and can wait.
hint-share-gold = This hero can turn gold into strength in time.
hint-share-strength = This hero’s battles and loads gain most by it.
hint-share-willpower = This hero needs it for dice and overtime.
hint-share-loss = This hero can best spare it.
hint-tried-out = Of all the answers, it leaves the plan the best chance.
hint-see-event = See the event first: the other steps can still be skipped then.
hint-skip = The plan gains more by this skip than by any later one.
hint-save-star-shield = The plan has a better use for the Star Shield.
hint-rule-of-thumb = It serves the party best, by rule of thumb.
