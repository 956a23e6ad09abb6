## The card that opens a fight

line-up-side =
    { $isMine ->
        [true] { $side } (you)
       *[false] { $side }
    }
cave-story = Five Greeks are shut in a cave, and only the cyclops can move the stone at its mouth.
cave-plan-lure = Run to the stone, so that he follows.
cave-plan-blind = Blind him there with the spear.
cave-plan-wait = Wait until he stumbles against the stone.
cave-plan-confuse = Have Odysseus confuse him.
cave-plan-command = Talk him into rolling it away, in one try.
cave-plan-losses = You lose if he or Odysseus falls, if the spear is lost too soon, or when turn { $last } ends.

## A roll

roll-against =
    { $isWithin ->
        [true] { $roll } ≤ { $needed }
       *[false] { $roll } > { $needed }
    }
roll-needs = Needs at most { $sum }
lone-term = { $amount } { $why }
scene-roll = The roll is { $roll }, and { $needed } or less was needed.
scene-brief-roll =
    { $isASpell ->
        [true]
            { $works ->
                [true] { $roll }: it works.
               *[false] { $roll }: it fails.
            }
       *[false]
            { $works ->
                [true] { $roll }: a hit.
               *[false] { $roll }: a miss.
            }
    }
scene-forced-roll =
    { $works ->
        [true] A roll of { $roll } always succeeds.
       *[false] A roll of { $roll } always fails.
    }
scene-four-dice = Four dice are rolled against a figure that defends or dodges.
health =
    { $mayBeLess ->
        [true] ST at most
       *[false] ST
    }

## A blow, a spell and a grapple

scene-blow =
    { $way ->
       *[attack] { $figure } attacks { $target }
        [throw] { $figure } throws at { $target }
        [shoot] { $figure } shoots at { $target }
        [breathe] { $figure } breathes fire at { $target }
        [stray] { $figure }’s miss goes on towards { $target }
        [tail-blow] { $figure }’s tail sweeps at { $target }
        [blind-strike] { $figure } strikes blindly
    }
scene-casts = { $figure } casts { $spell }
# It must fit a summoning, an image and an illusion alike.
scene-calls-up = { $figure } calls up a being
verdict-of-blow =
    { $result ->
        [triple] Triple damage!
        [double] Double damage!
        [hit] A hit!
       *[miss] A miss
        [drop] A fumble!
        [break] A fumble!
    }
verdict-stopped = A hit that does no harm
verdict-of-spell =
    { $result ->
        [triple] It works threefold!
        [double] It works twofold!
        [hit] The spell works
       *[miss] The spell fails
        [drop] It fails at full cost
        [break] It fails, and recoils!
    }
verdict-resisted = The spell is resisted
scene-grapple =
    { $kind ->
       *[grapple] { $figure } grapples { $target }
        [kept-off] { $target } tries to grapple { $figure }
        [ambush] { $figure } ambushes { $target }
    }
verdict-of-grapple =
    { $kind ->
       *[grapple] Both go down!
        [kept-off] Kept off!
        [ambush] Triple damage!
    }
scene-grapple-die =
    { $isKeptOff ->
       *[false] It takes a { $least } or more to keep a grappler off. Both drop weapon and shield, and strike at +4.
        [true] A { $least } keeps a grappler off, and a 6 also hits him.
    }
scene-draws-dagger = { $figure } draws a dagger.
scene-reels = { $figure } reels: −2 DX in the next turn.
scene-panic =
    { $count ->
        [one] { LIST($figures) } panics and runs.
        [2] { LIST($figures) } panic and run.
       *[other] { $count } figures panic and run.
    }
scene-cowed =
    { $count ->
        [one] { LIST($figures) } is cowed, and may only defend in this turn.
       *[other] { $count } figures are cowed, and may only defend in this turn.
    }
scene-nobody-flinches = Nobody flinches.

## Other rolls that have the stage

scene-attempt =
    { $purpose ->
        [eye] { $figure } goes for the eye
        [confusion] { $figure } talks in riddles
        [control-person] { $figure } asks him to move the stone
        [athena] { $figure } prays to Athena
        [disbelieve] { $figure } doubts { $target }
        [shadow] { $figure } calls for Apollo’s shadow
       *[apollo] { $figure } prays to Apollo
    }
verdict-of-attempt =
    { $works ->
        [true]
            { $purpose ->
                [control-person] He hears, but resists
               *[other] The roll is made
            }
       *[false]
            { $purpose ->
                [eye] The spear misses the eye
                [confusion] He is not confused
                [control-person] He will not listen
                [disbelieve] It still seems real
               *[other] No answer comes
            }
    }

## The turns of a story

story-title-hall-wakes = The hall wakes!
story-text-hall-wakes = The Geats start up from their benches, and Beowulf is known among them.
story-title-ambush = Ambush!
story-title-arm = The arm is torn off!
story-text-arm = After so hard a blow, a low die lets Beowulf wrench Grendel’s arm from its socket. Now the monster can only run for the door.
story-title-magic-sword = The giants’ sword!
story-title-shatter = The sword shatters!
story-text-shatter = A common blade does half damage to the hag, and breaks. Take another from the wall: one of them is magic.
story-title-resolve = Wiglaf comes!
story-text-resolve = He alone of the king’s men finds his courage, and enters the fight.
story-title-revenge = Wiglaf’s revenge
story-text-revenge = The king is down. Wiglaf rushes at the dragon, and may strike in this turn.
story-title-war-cry = The war cry
story-title-blinded = Polyphemos is blinded!
story-text-blinded = From now on dice decide where he stumbles, and each wall costs him 1 ST. Keep out of his reach, do not strike him, and wait until he meets the stone.
story-title-stone = He has found the stone
story-text-stone = Now Odysseus can talk him into rolling it away, but he has only one try. Bring him close, confuse the cyclops, and then ask.
story-title-confused = He is confused
story-text-confused = “Nobody is my name,” says Odysseus. For three turns the cyclops has 2 less IQ to resist with.
story-title-commanded = The stone rolls away!
story-text-commanded = The cyclops heaves it aside, and daylight falls into the cave.
story-title-weak-spot = The weak spot!
story-title-takes = The prize is taken!
story-title-god = { $god } steps in
# It follows the sentence that says what the god does.
story-text-gift =
    { $gift ->
        [aid] He has +{ $dx } DX for { $turns } turns.
        [breath] She does so only once.
        [return] She does so only once.
        [rescue] { what-shadow-does }
       *[shadow] { what-shadow-does }
    }
what-shadow-does = Until the next turn ends, attacks into it are at { SIGNED($into) }. Attacks from inside it are at { SIGNED($through) }, even Hector’s own.

## The ending

cause-blow = { $by } felled { $figure } with a last blow of { hits-taken }.
cause-walls = Blind, he ran into the walls once too often. Blinded beside the stone, he finds it sooner.
summary-figures = Figures left
summary-hits = Hits dealt
summary-turns =
    { $turns ->
        [one] turn
       *[other] turns
    }
summary-spells =
    { $spells ->
        [one] spell cast
       *[other] spells cast
    }
summary-share = { $some }/{ $of }
summary-landed = blows landed
summary-hardest = hardest blow
