# Three tasks and three final enemies of Tavern Turmoil, restated as data.
# The wolves, the repair and the Drunken Troll are left out. In their place, card F gives the strength that they would bring.
title: Tavern tales
story: The innkeeper has lost her memory, and somebody is behind it.
start: { space: 72, strength: 2 }

cards:
  A:
    title: The cure
    give: { gold: 3, strength: 2 }
    place:
      - gor: [17, 20]
    variants:
      spell:
        title: The spell
        text: The dwarves have a spell that would cure her, and want gems for it.
        place:
          - { thing: dwarves-gem, space: [5, 26, 40, 52, 66] }
      journey:
        title: A journey into the past
        text: Walk her to the places that she knows, and let her see a creature beaten.
        place:
          - { thing: gilda, space: 72 }
      waters:
        title: Curative waters
        text: The water is locked in the Abandoned Tower. An ancient Gor on 52 knows where the key is.
        place:
          - { thing: curative-water, space: 83 }

  price:
    title: The dwarves’ price
    when: { met: gems }
    text: The gems are counted twice, and somebody happens to find the spell.
    place: [{ thing: spell, space: 71 }]

  lair:
    title: The ancient Gor
    when: { enter: 52, from: waters }
    text: A mossy stump opens its eyes.
    place: [{ foe: ancient-gor, space: 52 }]

  secret:
    title: The Gor’s secret
    when: { defeat: ancient-gor }
    text: Five of the seven lights from 5 to 11 circle his head. The key lies where they add up to.
    place:
      - thing: key
        space: { roll: [35, 36, 37, 37, 38, 38, 39, 39, 39, 40, 40, 40, 41, 41, 41, 42, 42, 43, 43, 44, 45] }

  gor-gets-up:
    when: { sunrise: 2, from: secret }
    text: The stunned Gor gets up, and marches like any other.
    place: [{ gor: 52 }]

  F:
    title: The enemy
    give: { strength: 6, willpower: 6, each: true }
    variants:
      slaver:
        title: The Krahder
        text: A slaver from beyond the mountains is on his way home with the news.
        place: [{ foe: krahder, space: 67 }]
      mage:
        title: Varkur
        text: Each time his hour strikes, he stands somewhere nearer.
        place: [{ foe: varkur, space: { 2: 56, 3: 70, 4: 84 } }]
      trio:
        title: The Skral trio
        text: Three brothers mean to burn the castle. The dwarves put out two gems to lure them.
        remove: [skral]
        place:
          - { foe: brother, space: [17, 21, 33] }
          - { thing: lure, space: [71, 71] }

foes:
  ancient-gor: { name: the ancient Gor, like: gor, still: true, mirrors: true }
  krahder:
    name: the Krahder
    look: giant
    perHero: 2
    perAttacker: 8 # so 10 for each who attacks, and 2 for each who does not
    willpower: 20
    dice: black
    way: [67, 69, 81, 84]
  varkur:
    name: Varkur
    look: mage
    perHero: 10
    willpower: 20
    dice: 2 black
    way: [84, 70, 56, 42, 28, 14, 0]
    hour: { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6 }
  brother:
    name: the Skral of the trio
    like: skral
    strength: 8
    perHero: 2
    willpower: 15
    sameDay: true

things:
  dwarves-gem: { name: the dwarves’ gem, like: light } # A thing that is like a gem would lure creatures.
  spell: { like: parchment, heavy: true }
  gilda: { name: Gilda, like: farmer, heavy: true, frail: true }
  key: { like: key, opens: { from: 65, to: 83 } }
  curative-water: { like: wineskin }
  lure: { like: gem }

goals:
  - { from: spell, name: gems, deliver: dwarves-gem, to: 71, count: { 2: 3, 3: 4, 4: 5 }, before: D }
  - { from: spell, deliver: spell, to: 72, before: D }

  - from: journey
    name: places
    visit: [0, 40, 49, 57, 61, 71]
    count: { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6 }
    with: gilda
    before: D
  - { from: journey, name: fright, defeat: creature, with: gilda, before: D }
  - { from: journey, deliver: gilda, to: 72, after: [places, fright], before: D }

  - { from: waters, name: unlock, deliver: key, to: 83, before: D }
  - { from: waters, deliver: curative-water, to: 72, after: unlock, before: D }

  - { from: slaver, defeat: krahder }
  - { from: mage, defeat: varkur }
  - { from: trio, defeat: brother, text: Defeat all three Skrals on one day }
