# The built-in fights. Their names are in names.ftl.

## How each is won, or its story. A story must match the one in the fight's published file.

how-to-win-grendel = Beowulf wins if Grendel dies or flees. Grendel wins if Beowulf falls.
how-to-win-hag = Whoever of the two falls has lost. Only one of the three swords on the wall bites on the hag.
how-to-win-dragon = The Geats win if the dragon dies, whoever is left. The dragon wins when no warrior is left.
how-to-win-iliad = The side whose hero falls has lost, whoever strikes the blow.
how-to-win-cyclops = Lure the cyclops to the stone, and blind him with the spear. When he has stumbled against the stone, confuse him, and talk him into rolling it away. You lose if he or Odysseus falls, or when turn 100 ends.
story-goliath = David has five stones to find Goliath’s brow: a roll of 9 or less within 2 hexes, and 1 less for each 3 hexes more.
story-horatius = Three Romans hold the bridge while the axes cut it down behind them.
story-labyrinth = Theseus has the thread, and a flag marks the way out. At dawn the gate is barred.
story-fleece = Medea has sung the serpent to sleep, but not for long, and the king’s men are on their way. The Argo waits.
story-singers = Two sledges meet on the ice, and neither driver will give way. Each sets out to sing the other into the bog.
story-circe = Half the crew are swine. Odysseus comes to the house in the wood with two who are not, to make its mistress yield.

## Their endings

ending-grendel-has-fled = Grendel has fled the hall.
ending-grendel-is-slain = Grendel is slain.
ending-beowulf-is-down = Beowulf has fallen.
ending-hag-is-slain = The hag is slain.
ending-dragon-is-slain = The dragon is slain.
ending-no-warrior-is-left = No warrior is left.
ending-control-worked = The cyclops rolls the stone away, and the Greeks are free.
ending-control-failed = The one try at talking him round has failed, and the stone stays shut.
ending-giant-is-down = The cyclops is down from his wounds, and nobody else can move the stone.
ending-spear-is-broken = The only spear is broken or lost, and the cyclops can still see.
ending-last-stone-is-spent = The last stone is spent, and David must run.
ending-tiber-is-crossed = An Etruscan has crossed the Tiber.
ending-no-etruscan-is-left = No Etruscan is left.
ending-bridge-falls = The bridge falls, and Rome is saved.
ending-theseus-is-out = Theseus has followed the thread out.
ending-minotaur-is-slain = The Minotaur is slain.
ending-gate-is-barred = It is dawn, and the gate is barred.
ending-argo-sails = The fleece is aboard, and the Argo sails.
ending-army-has-come = The king’s army has come.
ending-three-more-swine = Three more swine go into the sty.
ending-circe-yields = Circe yields, and the swine are men again.

## Beowulf and Grendel. A note is a few words that stand above the field.

event-hall-sleeps = The Geats sleep on (a { $die }).
event-hall-wakes =
    { $die ->
        [0] The Geats wake!
       *[other] The Geats wake (a { $die })!
    }
event-ambush-in-disguise = Grendel reaches for { $sleeper } and misses. It is Beowulf, wide awake, and he has the monster by the wrist!
event-ambush = Grendel reaches for Beowulf and misses. The hero was waiting for this, and has the monster by the wrist!
event-arm =
    { $works ->
        [true] A { $die }: Beowulf tears off Grendel’s arm! The monster thinks only of the door.
       *[false] Grendel’s arm holds (a { $die }).
    }
note-disguise = Beowulf lies hidden as { $sleeper }
note-hall = The Geats wake if a die shows { $most } or less
note-hall-wakes = The Geats wake after this turn
note-ambush = If Grendel attacks first, Beowulf seizes him for triple damage
note-arm = Grendel has lost his arm, and runs for a door. Beowulf wins when he is out

## Beowulf and the hag

event-magic-sword = The blade blazes: this is the magic sword, and stone flesh is nothing to it.
event-shatter = The sword shatters on the hag.
event-mail =
    { $left ->
        [0] Beowulf’s mail falls away in shreds.
       *[other] The mail is torn: its ST is { $left }.
    }
note-swords = Swords on the wall: { $count }
note-own-sword = Beowulf’s own sword must shatter on her before he may take one from the wall
note-take-sword = Beowulf needs a sword from the wall ({ $count } left): he stands on its hex, and readies it
note-try-sword = A hit on the hag will show whether this sword is the magic one
note-magic-sword = Beowulf has the magic sword
note-mail = Mail: ST { $st }

## Beowulf and the dragon

event-resolve =
    { $works ->
        [true] Wiglaf finds his courage (a { $die }).
       *[false] Wiglaf wavers (a { $die }).
    }
event-revenge = Wiglaf rushes in to avenge his king.
note-wiglaf = In each turn, Wiglaf joins the fight if a die shows { $most } or less

## Achilles and Hector

event-god-helps =
    { $gift ->
       *[aid] { $god } guides the hand of { $figure }.
        [shadow] { $god } wraps { $figure } in shadow.
        [rescue] { $god } sees the wound, and wraps { $figure } in shadow.
        [breath] { $god } blows the weapon aside.
        [return] { $god } puts the spear back in his hand.
    }
event-war-cry = { $figure } shouts his war cry.
event-cowed = { $figure } is cowed, and may only defend in this turn.
event-dread = { $figure } turns tail before { $by }.
note-gifts =
    { COUNT($gifts) ->
        [0] no divine help left
       *[other] divine help left: { LIST($gifts, type: "commas") }
    }
gift-aid = aid
gift-breath = Athena’s breath
gift-return = the spear’s return
gift-war-cry = war cry
gift-shadows = shadow ×{ $count }

## Odysseus and the cyclops

event-hand = { $figure } hands the spear to { $target }.
event-blinded = Polyphemos is blinded!
event-stumble =
    { $isToTheStone ->
        [true] Polyphemos lurches towards the stone’s end of the cave, for up to { hexes-moved }.
       *[false] Polyphemos lurches towards the back of the cave, for up to { hexes-moved }.
    }
event-hits-wall = He runs into the wall, and takes { hits-taken }.
event-stone = He stumbles against the stone. Odysseus now has one try at talking him into rolling it away.
event-takes-hold = { $spell } takes hold of { $figure }.
# What to do now. Each has two short lines above the field.
note-cave-lure = Run for the stone, and he will follow. He strikes the Greek in the red ring: guard Odysseus.
note-cave-blind = Let him come, bring the spear next to him, and stab. He strikes the Greek in the red ring.
note-cave-spear = The spear is on the ground. Stand on it, and pick it up in the next turn.
note-cave-wait = Keep away, and do not strike. He stumbles at random until he finds the stone.
note-cave-hemmed-in = He hardly moves while Greeks stand next to him. Step away, and do not strike.
note-cave-blind-far = It is too late to lure him. Stab him here, and hope that he finds the stone blind.
note-cave-confuse = Bring Odysseus within 2 hexes of him. Then move at most 1 hex, and confuse him.
note-cave-command = Now ask him to move the stone. You have one try, and each hex nearer helps.

## David and Goliath

event-goliaths-brow = The stone finds the bare brow under the helmet.
