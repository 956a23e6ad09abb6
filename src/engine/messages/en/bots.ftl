## Hints

hint-only-move = It is the only move.
hint-odds = Played out many times, it gives you about { PERCENT($chance) } to win.
hint-odds-level = Played out many times, it gives you about { PERCENT($chance) } to win, as does “{ FORM($rival, "brief") }”.
hint-odds-ahead = Played out many times, it gives you about { PERCENT($chance) } to win, against { PERCENT($itsChance) } for “{ FORM($rival, "brief") }”.

## The companions' plan

chance-tiny = under 1%
chance-nearly-sure = over 99%
chance-about = about { PERCENT($chance) }
in-days =
    { $days ->
        [0] today
        [1] tomorrow
       *[other] in { $days } days
    }
not-counted-on = The plan does not count on { $names } for now. To be counted on again, head for the suggested job, or claim one.

## The bots' names

bot-random = Random bot
bot-casual = Casual bot
bot-strong = Strong bot
