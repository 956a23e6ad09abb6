## The options, each with its help

option-scenario = Scenario
help-scenario = Which fight to play.
option-monsters = Two small monsters
help-monsters = With the hag: they drag Beowulf in, and shred his mail.
option-retinue = The king’s retinue
help-retinue = With the dragon: Wiglaf and eleven warriors come too, and the eleven may flee.
option-warriors = Warriors a side
help-warriors = In the Iliad: ordinary spearmen beside each hero.
option-panic = Panic
help-panic = In the Iliad: a war cry sends warriors running instead of freezing them.
option-dread = Dread
help-dread = In the Iliad: a warrior whom a hero attacks may turn tail.
option-chainmail = Chainmail
help-chainmail = Later editions made it lighter.
chainmail-classic = { $dx } DX, as in 1977
chainmail-later = { $dx } DX

## The fights in the set-up form: what each is about, and how often a side wins

about-grendel = Heorot, by night. The monster comes for the sleepers, and one of them is awake.
odds-grendel = Between bots, Beowulf wins { PERCENT($share, digits: 1) }.
about-hag = A hall under the mere. Only one of three swords will bite on her.
odds-hag = Between bots, Beowulf wins { PERCENT($share, digits: 1) }.
about-dragon = The hoard’s tower. An old king goes to his last fight.
odds-dragon = Between bots, the Geats win { PERCENT($share, digits: 1) }.
about-iliad = The plain of Troy. Two heroes meet, and each has a god at his elbow.
odds-iliad = Between bots, Achilles wins { PERCENT($share, digits: 1) }.
about-cyclops = A cave, for one player. Blind your host, who alone can move the stone.
odds-cyclops = A bot escapes in { PERCENT($share, digits: 1) }.
about-goliath = A valley between two armies. A shepherd has five stones.
odds-goliath = Between bots, David wins { PERCENT($share, digits: 1) }.
about-horatius = The Tiber. Hold the bridge until it is cut down behind you.
odds-horatius = Between bots, Rome wins { PERCENT($share, digits: 1) }.
about-labyrinth = Knossos. Slay what lives in the maze, or find the way out before dawn.
odds-labyrinth = Between bots, Theseus wins { PERCENT($share, digits: 1) }.
about-fleece = A grove in Colchis. Fetch the fleece while the serpent sleeps.
odds-fleece = Between bots, the Argonauts win { PERCENT($share, digits: 1) }.
about-singers = A frozen marsh. Väinämöinen of Kalevala duels a young wizard of Lapland.
odds-singers = Between bots, Kalevala wins { PERCENT($share, digits: 1) }.
about-circe = A house in the woods of Aeaea. One sorceress meets three heroes.
odds-circe = Between bots, Circe wins { PERCENT($share, digits: 1) }.
