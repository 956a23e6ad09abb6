## Every task. Its name stands within a sentence. An item's name has the form “the”, unless it is a proper name.

group-tasks = Tasks
task-needs = What the task needs cannot be used up or sold. When it is done, all that it put on the board goes, and the story moves on.
task-first =
      { $first ->
         *[lowest] The lowest rank begins.
          [highest] The highest rank begins.
          [second-highest] The second highest rank begins.
      }
goal-cure-gilda = Cure Gilda
goal-cure-gilda-by = Cure Gilda: { $task }

## The spell

task-spell = the spell
spell-story = When the keepers last counted their scrolls, one was missing: the spell that puts memories back where they belong. The dwarves say that they have not got it, have never seen it, and could not possibly let it go for less than a handful of gems.
spell-goal = Bring { $gems } gems to the mine, space { $mine }, and then the spell from there to the tavern, before the narrator reaches D.
spell-gems = Five gems lie on { $spaces }. They take no slot, and count whether they lie in the mine or are in the hands of heroes there.
spell-creatures = Creatures ignore the gems.
spell-price = Once the price is paid, all gems are gone and the spell can be picked up. No falcon carries it.
spell-progress-paying = Gems in the mine: { $paid } of { $due }.
spell-progress-too-few = Creatures have taken too many gems: { $left } are left, and the dwarves ask { $due }.
spell-progress-paid = Bring the spell to the tavern.
item-dwarves-gem = dwarves’ gem
    .the = the dwarves’ gem
about-dwarves-gem = Bring it to the mine. Creatures ignore it.
item-spell = spell
    .the = the spell
about-spell = Once the dwarves have their gems, pick it up and bring it to the tavern. No falcon carries it.

## The fog Gor

task-fog-gor = the fog Gor
fog-gor-story = One of the heroes once sat up late with the witch, and came away with a headache and a recipe. Her cure for forgetting takes a herb, a skin of river water, and one drop of blood from a fog Gor, fresh. The Gor need not be willing. He need only be paid.
fog-gor-goal = Bring the river herb from { $herb }, the river water from { $water } and a fog Gor to the tavern before the narrator reaches D.
fog-gor-finding = The first Gor found in the fog is the fog Gor; he does not march, and cannot be fought. Two of the { $tokens } tokens hide a Gor, and the second is an ordinary one.
fog-gor-price = For { $gold } gold, paid on his space by the heroes there, he comes along. The gold is gone. Three coins lie about the land, on spaces chosen by two dice.
fog-gor-leading = Each space with him takes { $hours } hours. He never moves alone, but can be handed over or left to wait. He will not enter the castle.
fog-gor-creatures = He ignores other creatures, and they leap over him.
fog-gor-afterwards = Afterwards he is an ordinary Gor at the tavern. He sits out the next sunrise, and marches from then on.
fog-gor-progress-search = Find a Gor in the fog.
fog-gor-progress-pay = Bring { $gold } gold to the Gor on { $space }.
fog-gor-progress-lead = Lead the Gor to the tavern.
fog-gor-progress-rest = The herb and the water must come to the tavern too.
move-bribe = Give the fog Gor { $gold } gold
job-search-fog = Search the fog on { $space } for a Gor
foe-fog-gor = the fog Gor
about-waiting-fog-gor = He cannot be fought. For 1 gold for each hero of the party, he comes along.
about-resting-gor = He sits out the next sunrise, and after that marches like any other.
item-river-herb = river herb
    .the = the river herb
item-river-water = river water
    .the = the river water
about-fog-gor-ingredient = One of the three things that must come to the tavern.
item-fog-gor = fog Gor
    .the = the fog Gor
about-fog-gor = Lead him to the tavern. Each space with him takes { $hours } hours, and he will not enter the castle.

## Curative waters

task-curative-waters = curative waters
curative-waters-story = Every grandmother in Andor knows what mends a cracked head: water from the well in the Abandoned Tower. But the gate has been locked since the night the tower fell, and of all who were there only one is still alive. He is a Gor, he is very old, and he has never told anybody anything.
curative-waters-goal = Bring the curative water from the tower, space { $tower }, to the tavern before the narrator reaches D.
curative-waters-gor = The ancient Gor appears when a hero reaches { $lair }. He does not march. His strength is that of all who attack him together; he has a Gor’s { $willpower } willpower and its dice.
curative-waters-beating = Beating him brings no reward, and does not move the narrator. He gets up at the next sunrise, and after that marches like any Gor.
curative-waters-key = Beaten, he gives up all but two of the { COUNT($lights) } lights, which show { $lights }. The key lies on the space that they add up to: from { $lowest } to { $highest }.
curative-waters-tower = The hero who carries the key can step from { $gate } into the tower. Anybody can step out again.
curative-waters-progress-gor = Find and beat the ancient Gor on { $lair }.
curative-waters-progress-key = Fetch the key from { $space }.
curative-waters-progress-tower = Carry the key to the tower, by way of { $gate }, and pick up the water.
curative-waters-progress-water = Bring the water to the tavern.
foe-ancient-gor = the ancient Gor
about-ancient-gor = He is as strong as all who attack him together. Beating him brings no reward, and does not move the narrator.
foe-stunned-gor = the stunned Gor
about-stunned-gor = He cannot be fought. He gets up at the next sunrise, and after that marches like any other.
item-gors-lair = Gor’s lair
    .the = the Gor’s lair
about-gors-lair = The ancient Gor appears when a hero reaches this space.
item-tower-key = key
    .the = the key
about-tower-key = Its bearer can step from { $gate } into the tower.
item-curative-water = curative water
    .the = the curative water
about-cure = Bring it to the tavern to cure Gilda.

## Gilda's herb

gildas-herb = Gilda’s herb
gildas-herb-story = Gilda writes everything down. Pinned to her berry basket is this morning’s last thought: she has seen a herb that she has not smelled since she was six, and must go back for it. Where? That was on the next sheet, and the wind has given the next sheet to a Gor.
gildas-herb-goal = Find Gilda’s herb, and bring it to the tavern before the narrator reaches D.
gildas-herb-gor = A Gor sits on her notes, on a space from { $lowest } to { $highest }. He does not march. Beating him brings the usual reward, moves the narrator, and turns up the notes.
gildas-herb-notes = The notes show { LIST($values, type: "or") }. The first light shines on the space that is that much higher.
gildas-herb-collecting = A hero who enters a light’s space collects it, also in passing. One who already stands there must leave and come back.
gildas-herb-lights = A light shows { LIST($values, type: "or") }, and the next shines on the space that is that much lower; on { $beside } instead of { $bed }.
gildas-herb-found = Once the lights add up to more than { $needed }, the herb lies on the space that the lights and the notes add up to.
gildas-herb-progress-gor = Beat the Gor on { $space }.
gildas-herb-progress-lights = The lights add up to { $lights }, and must pass { $needed }. The next is on { $space }.
gildas-herb-progress-herb = Bring the herb to the tavern.
die-notes = where the notes are
job-collect-light = Collect the light on { $space }
job-collect-likely-light = Collect a light, likely near { $space }
about-notes-guard = He sits on Gilda’s notes. Beat him to read them.
about-gildas-notes = Gilda’s notes, which are read when the Gor on them is beaten. Their number leads to the first light, and counts toward the herb’s space.
about-trail-light = Enter its space to collect it, also in passing. The next one shines lower by its number.

## The truffle potion

task-truffle-potion = the truffle potion
truffle-potion-story = Under a cupboard lies the witch’s own cookery book, or what the Troll has left of it. “For a lost memory,” it says, “take one truffle, and whatever you do, never”, and there the page ends. The rest is blowing about the countryside. The only truffle of the season has just been dug up by a Gor.
truffle-potion-goal = Bring the truffle, and the parchment with the highest number, to the tavern before the narrator reaches D.
truffle-potion-gor = A Gor starts on { $space } with the truffle, and takes it along as he marches. Beat him, and it lies on his space.
truffle-potion-parchments = Parchments lie face down on { $spaces }. They are drawn from { $values }. A move that ends on one turns it up, as do the telescope and the raven.
truffle-potion-highest = A parchment counts as the highest once no unread one could be higher.
truffle-potion-falcon = No falcon carries the truffle or a parchment.
truffle-potion-progress-gor = Beat the Gor on { $space } for the truffle.
truffle-potion-progress-truffle = Bring the truffle to the tavern.
truffle-potion-progress-unread = Parchments still unread: { $spaces }.
truffle-potion-progress-parchment = Bring parchment { $value } to the tavern.
job-read-parchment = Read a parchment
about-truffle-gor = He carries the truffle, and drops it when he is beaten.
about-recipe-page = A move that ends on it turns it up. The one with the highest number must come to the tavern. No falcon carries it.
item-truffle = truffle
    .the = the truffle
about-truffle = It must come to the tavern. No falcon carries it.

## The healing potion

task-healing-potion = the healing potion
healing-potion-story = Beside the well in the Watchful Forest grows a small grey herb that remembers every rain that ever fell on it. Steeped in that well’s own water, it lends the gift to whoever drinks. It must be carried as gently as an egg. Gors, unfortunately, are mad about the smell.
healing-potion-goal = Bring the herb and the water from the well on { $well } to the tavern before the narrator reaches D. No falcon carries them.
healing-potion-gors = Once both are picked up, that well is emptied without giving willpower, and lurking Gors appear on { $spaces }. They march like any others. Until then, nobody may drink from that well.
healing-potion-ambush = A hero who enters a lurking Gor’s space with the herb or the water must stop, and fight it with the next turn. Others may join. Unless it falls in the first round, the legend is lost, even where another hero attacks it first.
healing-potion-overnight = If that hero has no hour left, the Gor waits there overnight, and the fight is the hero’s first turn of the morning.
healing-potion-afterwards = Afterwards the lurking Gors are ordinary ones.
healing-potion-progress-fetch = Fetch the herb and the water from { $well }.
healing-potion-progress-carry = Bring both to the tavern, and keep off the lurking Gors.
healing-potion-progress-ambush = The lurking Gor on { $space } must fall in a single round.
duty-beat-lurking-gor = { $hero } must beat the lurking Gor in a single round, or the legend is lost.
foe-lurking-gor = the lurking Gor
about-lurking-gor = A hero who enters his space with the herb or the water must stop, and with the next turn beat him in a single round, or the legend is lost.
warning-lurking-gor = This Gor has waylaid the potion’s bearer. Unless he falls in the first round, the legend is lost.
item-well-herb = well herb
    .the = the well herb
item-well-water = well water
    .the = the well water
about-well-ingredient = Carry it to the tavern by hand, and keep off the spaces of the lurking Gors.
lost-potion-spoiled = The lurking Gor outlasted the first round, and spoiled the potion.
would-lose-potion-spoiled = The lurking Gor would spoil the potion.

## A journey into the past

task-journey = a journey into the past
journey-story = If Gilda cannot come to her memories, the heroes will walk her to them: the castle where she danced, the farm where she stole plums, the shore, the great tree. And since nothing clears the head like a good fright, they will show her a Gor as well. She takes an arm, and asks again who everybody is.
journey-goal = Take Gilda to { $places } of the places that she knows, beat a creature on her space, and bring her back to the tavern before the narrator reaches D.
journey-places = The places are { $spaces }. Passing through with her is enough.
journey-taking = She starts at the tavern. A hero takes her along, leaves her or hands her on, also in passing; she takes no slot and no extra time.
journey-danger = With a hero on her space she is safe. Alone on a creature’s space she dies, and the legend is lost.
journey-castle = She never becomes a shield in the castle, and the event of the sick farmer does not touch her.
journey-progress =
      Places: { $visited } of { $needed }. { $witnessed ->
          [true] She has seen a creature beaten.
         *[false] She has yet to see a creature beaten.
      } Then back to the tavern.
item-gilda = Gilda
about-gilda = She is taken along and left in passing. Alone on a creature’s space she dies, and the legend is lost.
item-memory-place = place from Gilda’s past
    .the = the place from Gilda’s past
about-memory-place = It counts once a hero enters it with Gilda, also in passing.
lost-gilda-left-alone = Gilda was left alone with a creature.
would-lose-gilda-left-alone = A creature would find Gilda alone.
