## Why the bot advises a move, by its kind

hint-first = Here it matters who gets there first.
hint-last = Moving last lets you choose your ground, and the foe cannot turn to meet you.
hint-attack = No other action is likely to do as much.
hint-throw = The cast is worth more than the weapon in the hand.
hint-shoot = No other target is likely to suffer as much.
hint-breathe = The fire is likely to cost the foe more than it costs the dragon.
hint-tail = It costs nothing, and may knock them down.
hint-grapple = You have the better of it hand-to-hand, where all strike at +4 and no shield counts.
hint-agree = You have the better of it hand-to-hand.
hint-break-free = You do better on your feet, and the foe is left lying.
hint-draw-dagger = A dagger does far more in a pile than bare hands.
hint-disengage = You do better from a distance than toe to toe.
hint-defend = Your own blow is worth less than what this saves.
hint-dodge = Your own action is worth less than what this saves.
hint-ready = That weapon will do more in the next turns.
hint-pick-up = The weapon is worth a turn of stooping.
hint-stand = A figure that is down cannot act, and is struck at +4.
hint-free-hands = A wizard casts nothing with a weapon or shield in hand, and his spells are worth more.
hint-cast = No other action gains as much, for its chance and its ST.
hint-on = The spell does most on that figure.
hint-at = The spell does most on that hex.
hint-as = The spell does most in that form.
hint-st = That much ST gains the most for what it costs the caster.
hint-done = No further hex would help.
hint-keep = Every spell still does more than its upkeep costs.
hint-end = That spell no longer does enough for its upkeep.
hint-disbelieve = It may well be an illusion, and a roll against IQ is the quickest way to be rid of one.
hint-wake = A friend who sleeps is lost to the fight.
hint-untie = The rope gets worse with every turn.
hint-strike-at = The unseen foe is likeliest to be there.
hint-push = The foe is worse off there.
hint-follow = It keeps the foe engaged.
hint-pass = Nothing else gains more than it costs.
hint-facing = That leaves the least open at your sides and rear.
hint-drag-archer = An archer who is dragged down drops his bow.
hint-cast-lying = A wizard can cast where he lies, and standing up would take the turn.
hint-power = A blow that matters is about to fall, so this is the moment for it.

## Why it advises a hex

hint-strike-from =
    { $zone ->
       *[front] From there { $figure } can strike { $foe } from the front
        [side] From there { $figure } can strike { $foe } from the side
        [rear] From there { $figure } can strike { $foe } from the rear
    }{ $charges ->
        [true] , and a charge doubles the damage.
       *[false] {"."}
    }
hint-still-cast =
    { $hasFullHands ->
        [true] From there { $figure } can still get ready to cast.
       *[false] From there { $figure } can still cast a spell.
    }
hint-pin-archer = From there { $figure } engages { $foe }, who then has at most one last shot.
hint-elude = From there { $figure } can still shoot, and { $foe } cannot come up in this turn.
hint-await-beings = The wizard is too far off to rush. Let his beings come, and { $figure } can try to disbelieve on each turn of their way.
hint-still-disbelieve = From there { $figure } can still try to disbelieve.
hint-safe = No foe can charge that hex in this turn.
hint-meet = It is the best ground on which to meet { LIST($foes) }.
hint-meet-any = It is the best ground on which to meet the foe.
hint-run = It is the best way on toward the goal.
hint-bar = It bars the foe’s way to the goal.
hint-evade = Time is on this side, so it keeps out of reach.

## In the built-in fights

hint-ambush = The ambush is sprung only if Grendel attacks first, so wait for the other.
hint-wall-sword = Only a sword from the wall can hurt her.
hint-confuse-cyclops = Confused, he is less likely to resist Odysseus’s words.
hint-control-cyclops = There is only one try, and waiting is not likely to bring a better one.
hint-approach-cyclops = Odysseus must come close to speak, and the Greeks keep together.
hint-avoid-cyclops = Keep out of his way until he meets the stone.
hint-lure-cyclops = Draw him to the stone before you blind him.
hint-room-to-sling = Only a stone can fell him, and that needs room.
hint-david = David wants to stand and shoot as Goliath’s run ends just short of him.
hint-goliath = A David who is engaged has only one last shot.
hint-romans = Rome needs only time, and a line without a gap.
hint-etruscans = One gap in their line is enough.
