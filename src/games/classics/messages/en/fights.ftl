# The built-in fights. Their names are in names.ftl.

## How each is won, or its story. A story must match the one in the fight's published file.

how-to-win-grendel = Beowulf wins if Grendel dies or flees. Grendel wins if Beowulf falls.
how-to-win-hag = Whoever of the two falls has lost. Only one of the three swords on the wall bites on the hag.
how-to-win-dragon = The Geats win if the dragon dies, whoever is left. The dragon wins when no warrior is left.
how-to-win-iliad = The side whose hero falls has lost, whoever strikes the blow.
how-to-win-cyclops = Blind the cyclops with the spear. When he stumbles against the stone, talk him into rolling it away. Do not kill him.
story-goliath = David has five stones to find Goliath’s brow: a roll of 9 or less within 2 hexes, and 1 less for each 3 hexes more.
story-horatius = Three Romans hold the bridge while the axes cut it down behind them.
story-labyrinth = Theseus has the thread, and the way out is to the west. At dawn the gate is barred.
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
ending-control-failed = The cyclops will not listen, and the stone stays shut.
ending-giant-is-down = The cyclops is down, and nobody can move the stone.
ending-spear-is-broken = The only spear is broken, and the cyclops can still see.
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
note-hall = The Geats wake on { $most } or less
note-hall-wakes = The Geats wake after this turn
note-ambush = The ambush holds until Beowulf strikes first
note-arm = Grendel has lost his arm

## Beowulf and the hag

event-magic-sword = The blade blazes: this is the magic sword, and stone flesh is nothing to it.
event-shatter = The sword shatters on the hag.
event-mail =
    { $left ->
        [0] Beowulf’s mail falls away in shreds.
       *[other] The mail is torn: its ST is { $left }.
    }
note-swords = Swords on the wall: { $count }
note-take-sword = Beowulf may ready one on its hex
note-mail = Mail: ST { $st }

## Beowulf and the dragon

event-resolve =
    { $works ->
        [true] Wiglaf finds his courage (a { $die }).
       *[false] Wiglaf wavers (a { $die }).
    }
event-revenge = Wiglaf rushes in to avenge his king.
note-wiglaf = Wiglaf comes on { $most } or less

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
event-cowed = { $figure } is frozen for this turn.
event-dread = { $figure } turns tail before { $by }.
note-gifts =
    { COUNT($gifts) ->
        [0] { $hero } has used all divine help
       *[other] Divine help left for { $hero }: { LIST($gifts, type: "commas") }
    }
gift-aid = aid
gift-breath = Athena’s breath
gift-return = the spear’s return
gift-war-cry = war cry
gift-shadows = shadow ×{ $count }

## Odysseus and the cyclops

event-hand = { $figure } hands the spear to { $target }.
event-blinded = Polyphemos is blinded!
event-stumble = Polyphemos lurches { $direction }, for up to { hexes-moved }.
event-hits-wall = He runs into the wall, and takes { hits-taken }.
event-stone = He stumbles against the stone. Odysseus may now try control, once.
event-takes-hold = { $spell } takes hold of { $figure }.
note-cyclops-sees = The cyclops can still see
note-cyclops-blind = Blind: wait until he stumbles against the stone in the east
note-stone-met = He has met the stone: Odysseus may try control, once

## David and Goliath

event-goliaths-brow = The stone finds the bare brow under the helmet.
