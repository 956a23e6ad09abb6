## The game and its options

title = Tavern Turmoil
option-task = Task
option-task-help = How Gilda is to be cured.
option-enemy = Final enemy
option-enemy-help = A random one stays unknown until the Drunken Troll tells.
option-random = At random
option-helpers = Tavern Heroes
option-helpers-help = Four helpers who make the legend easier.
option-helpers-none = None
option-helpers-aehm = At A, E, H and M
option-helpers-dglm = At D, G, L and M
format-too-new = This game’s position has format { $format }; this Meadhall reads up to { $known }. A newer one may open it.

## The lab

factor-task = Task
factor-enemy = Enemy
factor-no-enemy = never revealed
factor-reached = Reached
milestone-cured = task done
milestone-wolves = wolf tamed
milestone-repaired = tavern repaired
milestone-told = enemy revealed

## The set-up page

quick-start = Play one hero, with three companions
quick-start-text = You are the warrior, on the family level. Three strong bots play the others, and suggest a job for you.
teaser-curative-waters = A well in a locked tower, and an old Gor who knows of the key.
teaser-fog-gor = The witch’s recipe takes a herb, river water and a Gor who can be paid.
teaser-gildas-herb = Her own notes lead to it, by a trail of little lights.
teaser-truffle-potion = Find the recipe, and the truffles that it asks for.
teaser-journey = Walk her to the places that she has forgotten.
teaser-healing-potion = Carry herb and water home from the forest, past hungry Gors.
teaser-spell = The dwarves have it, and want gems for it.
teaser-no-helpers = The heroes are on their own.
teaser-aehm = A friendly Gor, mead for the road, a bird who fetches things, and a die to turn in each round.
teaser-dglm = A say in the events, two doses of poison, a day of free overtime, and a last gift of strength or brew.
odds-of-level = Strong bots win { PERCENT($strong) }, casual ones { PERCENT($casual) }.
odds-of-card = Strong bots won { $won } of { $games }.
odds-of-helpers = Casual bots win { PERCENT($share) }.
