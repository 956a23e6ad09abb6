### What the editor and the published JSON Schema say about each field. Names and values of fields stay in English.

## Fields that several groups have

help-for-party = From { $heroes } heroes on.
help-drawn-space = One of these, at random.
help-title = Its heading.
help-about = What players are told of it.
help-look = Its picture on the map.
help-spaces = On this space, or one on each of these.

## A placement

help-placement-foe = One of your foes. Say its space.
help-placement-thing = One of your things. Say its space.
help-placement-figure = One of your figures. Say its space.
help-placement-space = Where the foe, thing or figure goes.
help-placement-heroes = Only with at least so many heroes.

## What is given or taken

help-changes-gold = So much gold.
help-changes-strength = So much strength.
help-changes-willpower = So much willpower.
help-changes-each = For each hero. Without this, the party shares it out.
help-changes-shields = So many of the castle’s shields.

## Effects

help-effects-text = The story that is read out.
help-effects-remove = All of these leave the board.
help-effects-place = What comes onto the board.
help-effects-take = What the heroes lose.
help-effects-items = Articles and things.
help-effects-give = What the heroes get.
help-effects-read = The cards that are read next.
help-effects-win = The legend is won, with these words.
help-effects-lose = The legend is lost, with these words.

## Deeds

help-deed-deliver = Bring it to the space named by `to`.
help-deed-lead = Move this figure to the space named by `to`.
help-deed-to = Where it must come.
help-deed-defeat = A foe, a kind of creature, or any creature.
help-deed-pay = So much gold, on the space named by `at`.
help-deed-at = Where the gold is paid.
help-deed-count = How many.
help-deed-with = This thing must be there.
help-deed-from = It counts only once this card or variant has been read.

## Triggers

help-trigger-enter = A hero enters one of these spaces.
help-trigger-sunrise = The day that dawns, or every day.
help-trigger-met = This goal is met.
help-trigger-missed = This optional goal is missed.

## A card

help-card-when = What sets the card off.
help-card-variants = One of these is drawn.
help-card-roll = What a die brings, by faces such as 1-3.
help-card-answer = The words on its button.
help-card-choose = The heroes choose one of these.

## A goal

help-goal-visit = Enter all of these spaces, or `count` of them.
help-goal-hold = Hold the castle until this letter.
help-goal-before = The letter that the narrator must not reach first. N, unless you say.
help-goal-after = These goals must be met first.
help-goal-optional = Missing it does not lose the legend.
help-goal-name = For other goals and cards to call it by.
help-goal-text = The goal in your own words.

## A foe

help-foe-name = Within a sentence, as in “the Skral chief”.
help-foe-like = It is such a creature, and marches as one.
help-foe-still = Though it is a creature, it does not march.
help-foe-strength = Its strength.
help-foe-per-hero = More strength for each hero in the game.
help-foe-per-attacker = More strength for each hero who begins the battle.
help-foe-mirrors = It adds the strength of its attackers to its own.
help-foe-willpower = Its willpower.
help-foe-dice = Red is 3 dice and black 2, with one fewer below 7 willpower.
help-foe-reward = Gold and willpower for beating it.
help-foe-same-day = Where there are several, all must fall on one day.
help-foe-way = Its spaces. The last one loses the legend.
help-foe-moves = It takes a step of its way at each of these.
help-foe-hour = It steps whenever a time marker reaches this hour.

## A thing

help-thing-name = Within a sentence, as in “the silver bell”.
help-thing-like = The token that stands for it.
help-thing-heavy = No falcon carries it.
help-thing-slow = Each step with it takes two hours.
help-thing-frail = Alone with a creature, it loses the legend.
help-thing-opens = Its bearer can step between two spaces.

## A figure

help-figure-name = Within a sentence, as in “the ferryman”.
help-figure-helps = What it adds to a battle on its space.
help-figure-moves = For an hour, any hero moves it up to so many spaces.

## The start

help-start-space = The castle, unless you say. With `rank`, each hero’s rank. Or name each hero’s.
help-start-strength = 1, unless you say.
help-start-willpower = 7, unless you say.
help-start-gold = None, unless you say.

## The legend

help-legend-title = The legend’s name.
help-legend-author = Who wrote it.
help-legend-story = What it is about.
help-legend-start = How each hero begins.
help-legend-shields = The castle’s shields: 3, 2 and then 1 by heroes, unless you say.
help-legend-cards = By the letters A to N, or by names of your own.
help-legend-foes = Your own enemies, by name.
help-legend-things = What heroes carry, by name.
help-legend-figures = Friends on the board, by name.
help-legend-goals = All must be met, and the castle must hold.
help-legend-victory = The last words, when it is won.
