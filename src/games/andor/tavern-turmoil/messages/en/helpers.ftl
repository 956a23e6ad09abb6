## Both cards of Tavern Heroes

group-helpers = Tavern Heroes
helpers-title = The Tavern Heroes at { $letters }
helpers-story = Gilda’s regulars have nowhere to drink, and so for once they have time on their hands.
helpers-rule = Each helper comes when the narrator reaches that letter, after all other cards have acted.
helper-at-letter = { $letter }: { $helper }

## Each helper's name, story and rule

helper-antigor = Antigor
helper-antigor-story = A Gor has knocked at the castle gate, wiped his feet, and offered to help. He says that it will not last.
helper-antigor-rule = He starts in the castle, and is no creature. Any hero, from anywhere, moves him up to { $spaces } spaces for an hour. He adds { $help } to a battle if one of the fighting heroes stands on his space. At E he becomes an ordinary Gor where he stands: in the castle, he takes a shield.
helper-ent = Ent
helper-ent-story = Ent goes round with a brew of his own that makes the road feel downhill both ways.
helper-ent-rule = Each hero gets a mead. It works as a wineskin and takes no slot, but cannot change hands, and spoils at sunrise.
helper-horus = Horus68
helper-horus-story = A shadow with a great many feathers drops out of the sky, and asks whether anybody needs anything.
helper-horus-rule = Now, once, each hero may have one face-up small thing or 1 gold fetched from any space, or else trade any small things and gold with one other hero.
helper-markus = MarkusW
helper-markus-story = MarkusW rolls up his sleeves. He has never left a fight before the end, and does not mean to start.
helper-markus-rule = From now on, in each round of battle, one hero may turn over or reroll one of their own dice, straight after the roll.
helper-doro = Doro
helper-doro-story = Doro picks up the deck of fate, riffles it once, and asks how you would like it.
helper-doro-rule = See the next { $events } events and put them back in any order; or remove { $events } events of your choice, and shuffle the rest.
helper-gecko = Gecko
helper-gecko-story = Gecko has eaten worse things than Gors, and has kept a little of what made them worse.
helper-gecko-rule = The party gets { $doses } doses of poison. Use one after the heroes’ dice and before the creature’s: if the heroes win that round, it dies outright, for no reward and no step of the narrator. Not against a final enemy.
helper-lucy = Lucy-von-Andor
helper-lucy-story = Lucy sits down among the heroes and says nothing at all. Somehow there is plenty of time.
helper-lucy-rule = Today overtime costs no willpower, whatever an event says.
helper-mjolnir = Mjölnir
helper-mjolnir-story = Mjölnir tells of the old heroes until everybody stands a little taller.
helper-mjolnir-rule = Either each hero may from now on, once, give a merchant one item for 1 strength; or one hero may now give { $price } willpower for a witch’s brew.

## Antigor, Ent and Horus68 in play

about-antigor = He adds { $help } to a battle that a hero fights from here, and goes up to { $spaces } spaces for an hour. At E he becomes an ordinary Gor.
goal-lead-antigor = Lead Antigor out of the castle
lead-antigor-progress = At E he becomes a Gor, and would take a shield.
lead-antigor-done = At E he becomes a Gor on { $space }.
warning-antigor = At E, Antigor would become a Gor inside the castle and take a shield.
item-mead = mead
    .the = the mead
about-mead = Two uses. Each pays for one hour of a move. It cannot change hands, and spoils at sunrise.
ask-wings = Horus68 fetches { $hero } one small thing from anywhere, or carries a trade.
move-fetch-nothing = Nothing
move-fetch = Fetch { FORM($item, "the") } from { $space }
move-trade = Trade with { $hero }

## Doro, Gecko and Mjölnir in play

ask-doro = Doro rules the cards.
move-sort-events = See and sort the next { $events } events
move-cull-events = Remove { $events } events of your choice
ask-sort-events = Which of these events comes next?
ask-cull-events = Remove { $left } more from the events.
move-choose-event = { $event }: { $text }
move-poison = Use the poison ({ $doses } left)
poison-now = Doses of poison left: { $doses }.
ask-mjolnir = Mjölnir’s tales are worth strength for all, or a brew for one.
move-open-bartering = Each hero may trade an item for 1 strength, at a merchant
move-buy-brew = { $hero } gives { $price } willpower for a brew
ask-barter = { $hero } may give one item for 1 strength.
move-barter = Give { FORM($item, "the") } for 1 strength
move-not-now = Not now
