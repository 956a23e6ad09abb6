## Events

level-easy = The easy level
level-family = The family level
level-rule = The castle has { $shields } more shields, and the party shares out { $gold } more gold.
# Heads the question of who gets the gold.
cause-purse = The king’s purse
card-rolled = The die shows { $die }.
card-rolled-blank = The die shows { $die }, and nothing comes of it.
answer-chosen = The party chooses: { $answer }.
# Follows the appearance of a creature that is one of the legend's own foes.
foe-named = It is { $foe }.
item-delivered = { CAPITAL($item, "the") } has come to { $space }.

## Questions and moves

die-for-card = the card “{ $card }”
ask-answer = { $card }: what does the party do?
# $price is one or two whole sentences.
move-answer-with-price = { $answer } ({ $price })
# Ends the sentence “Warrior asks Dwarf for …”.
purpose-answer = up to { $gold } gold, to answer “{ $answer }”
move-pay = Pay { $gold } gold
move-pay-for = Pay { $gold } gold: { $purpose }

## Endings, each with its warning

won = Every goal is met, and the castle stands.
lost-late = The narrator has reached { $letter }, and a goal is not met: { $goal }.
would-lose-late = The narrator would reach { $letter }, with a goal not met: { $goal }.
lost-no-goal = The narrator has reached N, and the heroes have not found what there was to do.
would-lose-no-goal = The narrator would reach N.
lost-arrives = { CAPITAL($foe) } has reached { $space }.
would-lose-arrives = { CAPITAL($foe) } would reach { $space }.
lost-outlasts-the-day = The day has ended with { $foe } only partly beaten.
would-lose-outlasts-the-day = The day would end with { $foe } only partly beaten.
lost-left-alone = A creature has found { FORM($thing, "the") } alone.
would-lose-left-alone = A creature would find { FORM($thing, "the") } alone.
would-lose-story = A card that is still to be read would end it.

## The tracks of the table

letter-goal-due = Due by now: { $goal }.
letter-has-card = A card is read.
letter-last = The legend ends.
hour-of-foe = { CAPITAL($foe) } moves at this hour.
