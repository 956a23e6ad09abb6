## The players

player = Player { $number }

## Our cards

fenrir = Fenrir
card-name-bear-cub = Bear Cub
card-name-hall-guard = Hall Guard
card-name-berserker = Berserker
card-name-housecarl = Housecarl
card-name-troll-wrestler = Troll-Wrestler
card-name-bear-champion = Bear Champion
card-name-young-raider = Young Raider
card-name-pack-runner = Pack Runner
card-name-wolfskin = Wolfskin
card-name-outlaw = Outlaw
card-name-sea-reaver = Sea Reaver
card-name-wolf-champion = Wolf Champion
card-name-lookout = Lookout
card-name-fowler = Fowler
card-name-keen-eye = Keen-Eye
card-name-rune-carver = Rune-Carver
card-name-valkyrie = Valkyrie
card-name-raven-champion = Raven Champion
card-name-farmhand = Farmhand
card-name-shield-boy = Shield-Boy
card-name-shieldmaiden = Shieldmaiden
card-name-spear-wall = Spear Wall
card-name-boar-hunter = Boar Hunter
card-name-boar-champion = Boar Champion
card-name-rime-thrall = Rime Thrall
card-name-ice-hurler = Ice Hurler
card-name-mountain-jotun = Mountain Jotun
card-name-war-cry = War Cry
card-name-boar-s-snout = Boar’s Snout
card-name-shield-wall = Shield Wall
card-name-raven-banner = Raven Banner
card-name-norns-favour = Norns’ Favour
card-name-spare-blade = Spare Blade
card-name-fresh-arms = Fresh Arms
card-name-odin-s-eye = Odin’s Eye
card-name-the-red-jarl = The Red Jarl
card-name-the-grey-jarl = The Grey Jarl
card-name-the-lucky-jarl = The Lucky Jarl
card-name-the-rich-jarl = The Rich Jarl
card-name-the-sea-jarl = The Sea Jarl
card-name-the-hearth-jarl = The Hearth Jarl
card-name-the-cunning-jarl = The Cunning Jarl
card-name-the-banner-jarl = The Banner Jarl
card-name-draugr = Draugr
card-name-huldra = Huldra
card-name-hraesvelg = Hraesvelg
card-name-garm = Garm
card-name-kraken = Kraken
card-name-lindworm = Lindworm

## Kinds of card, clans, and the faces of a die

kind-warrior = warrior
    .a = a warrior
kind-tactic = tactic
    .a = a tactic
kind-jarl = jarl
    .a = a jarl
kind-monster = monster
    .a = a monster
clan-bear = bear
clan-wolf = wolf
clan-raven = raven
clan-boar = boar
clan-giants = frost giants
face-axe = axe
face-sword = sword
face-spear = spear
face-bow = bow
face-shield = shield
face-miss = miss

## What a card says

warrior-rules =
    strength { $strength }, glory { $glory }, needs { LIST($weapons, type: "plus") }{ COUNT($effects) ->
        [0] { "" }
       *[other] ; { $effects }
    }
monster-rules =
    { $cost ->
        [0] { LIST($effects) } in one battle; costs no card
        [one] { LIST($effects) } in one battle; costs { $cost } card
       *[other] { LIST($effects) } in one battle; costs { $cost } cards
    }
other-rules = { LIST($effects) }
effect-strength = +{ $amount } strength
effect-attack = +{ $amount } in attack
effect-defence = +{ $amount } in defence
effect-rally = +{ $amount } for each armed warrior
effect-reroll =
    { $amount ->
        [one] { $amount } free reroll
       *[other] { $amount } free rerolls
    }
effect-die =
    { $amount ->
        [one] { $amount } more die
       *[other] { $amount } more dice
    }
effect-turn =
    { $amount ->
        [one] turn { $amount } die to any face
       *[other] turn { $amount } dice to any face
    }
effect-kin = +{ $amount } beside a kinsman
effect-lone = +{ $amount } if armed alone
effect-outnumbered = +{ $amount } if outnumbered
effect-giant-slayer = +{ $amount } against giants
effect-offering = { $amount } glory if given to capture Fenrir
effect-sight =
    { $amount ->
        [one] draws { $amount } more card to choose from
       *[other] draws { $amount } more cards to choose from
    }
effect-plunder = +{ $amount } glory a captured shield
effect-hearth = +{ $amount } glory an own shield
effect-skald = +{ $amount } glory a clan in Valhalla

## Counts that other messages refer to

card-count =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
shield-count =
    { $shields ->
        [one] { $shields } shield
       *[other] { $shields } shields
    }
