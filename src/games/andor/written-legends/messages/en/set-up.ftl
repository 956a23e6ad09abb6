## The game and its options

title = Andor
option-story = Legend
option-story-help = One of ours, where you bring none of your own.

## The set-up page

quick-start = Play the first watch, with a companion
quick-start-text = You are the warrior. A strong bot plays the dwarf, and suggests a job for you.
about-first-watch = Twenty minutes. A farmer to fetch and a raid to beat off, with cards that teach as they come.
about-drowned-bell = An evening. Bring the castle’s bell home, and face what its silence has woken.
odds =
    { $share ->
        [1] Four strong bots win { PERCENT($share) }.
       *[other] Four strong bots win { PERCENT($share, digits: 1) }.
    }

## The lab

factor-variant = Variant of { $card }
factor-goals-met = Goals that were met
