export const DROWNED_BELL = `title: The drowned bell
author: Meadhall
story: >-
  For three hundred years a bell has rung the castle’s evening, and whatever sleeps under the river has
  stayed asleep. Last week it went to the dwarves to have a crack mended. The barge did not arrive.
start: { space: 0, strength: { 2: 4, 3: 2 }, gold: 2 }
shields: { 2: 4, 3: 2, 4: 1, 6: 2 }

cards:
  A:
    title: A silent evening
    text: >-
      The creatures have noticed the quiet. The ferryman on 28 saw the barge go down, but he has not said
      a word for nothing in his life.
    place:
      - gor: [19, 36]
      - { gor: 48, heroes: 3 }
      - { skral: 27, heroes: 4 }
      - farmer: [24, 40]
      - rune-stone: [22, 30, 43, 50, 54]
    variants:
      thief:
        title: The thief
        text: The clapper was washed ashore, and a Gor has made off with it. He thinks that it is a club. Beat him for it.
        place: [{ foe: clapper-thief, space: 41 }]
      magpie:
        title: The magpie
        text: The clapper was washed ashore, and a very large magpie has taken it to the forest.
        place: [{ thing: clapper, space: { roll: [52, 55, 59] } }]
      pedlar:
        title: The pedlar
        text: The clapper was washed ashore. A pedlar at the Tree of Songs, on 57, has it, and will part with it for 3 gold.

  thief-beaten:
    title: Not a club
    when: { defeat: clapper-thief }
    text: He drops it on his own foot, which settles the matter.
    place: [{ thing: clapper, space: here }]

  pedlar-paid:
    title: A fair price
    when: { pay: 3, at: 57, from: pedlar }
    text: He wraps it in a leaf, and asks whether you would care for a bell rope.
    place: [{ thing: clapper, space: 57 }]

  ferryman:
    title: The ferryman
    when: { met: ask }
    text: >-
      “Off the south bank,” he says at last. “And it did not sink. It was pulled.” He has a pole and a strong back,
      and both are for hire.
    place: [{ thing: bell, space: 33 }]
    choose:
      - answer: Hire him
        take: { gold: 2 }
        text: He spits on his hands.
        place: [{ figure: ferryman, space: 28 }]
      - answer: Thank him and go
        text: He gives you a skin of something that he calls wine.
        give: { items: [wineskin] }

  C:
    title: Wet footprints
    text: Things are coming out of the river that never lived in it.
    place:
      - gor: 32
      - { skral: 42, heroes: 3 }

  E:
    title: The river rises
    text: By morning the meadows shine like a shield. Everything depends on the wind.
    roll:
      1-2:
        text: It blows from the east, and drives the water and the Wardraks before it.
        place: [{ wardrak: 64 }]
      3-5:
        text: It drops. You spend a cold night hauling sandbags.
        take: { willpower: 2, each: true }
        place: [{ skral: 49 }]
      6:
        text: It turns, and the water goes down and leaves something green behind.
        place: [{ herb: 18 }, { gor: 49 }]

  mended:
    title: The bell is whole
    when: { met: clapper }
    text: The dwarves fit the clapper, and are so pleased with the sound that they forget to send a bill.
    give: { strength: 2 }

  hung:
    title: The bell is hung
    when: { met: bell }
    text: The whole castle turns out to pull on the rope. People stand straighter.
    give: { shields: 1, willpower: 3, each: true }

  G:
    title: The sleeper wakes
    text: Seven quiet evenings were enough. The bell will not put it to sleep again, but it may give you heart.
    place:
      - gor: 31
      - { gor: 51, heroes: 4 }
    variants:
      eel:
        title: The Eel King
        text: He comes up the river as thick as an oak, and a little nearer each morning.
        place: [{ foe: eel-king, space: 64 }]
      widow:
        title: The Reed Widow
        text: She was a queen here before the castle was built. Each time the story moves on, so does she.
        place: [{ foe: reed-widow, space: 37 }]
      bargemen:
        title: The drowned bargemen
        text: They have come to deliver their cargo. Beat one and let a night pass, and the other will raise him.
        place: [{ foe: bargeman, space: [41, 43] }]

  J:
    title: The last of the flood
    text: Whatever was still hiding in the reeds makes for the walls.
    place: [{ gor: 17 }, { troll: 48 }]

foes:
  clapper-thief: { name: the thieving Gor, like: gor, about: He carries the clapper. }
  eel-king:
    name: the Eel King
    look: dragon
    strength: 3
    perHero: 10
    willpower: 14
    dice: black
    way: [64, 46, 47, 48, 16, 13, 0]
  reed-widow:
    name: the Reed Widow
    about: The more who come at her, the more reeds rise to meet them.
    look: ghost
    strength: 4
    perHero: 7
    perAttacker: 3
    willpower: 16
    dice: 3 red
    way: [37, 41, 40, 39, 38, 16, 13, 6, 0]
    moves: letter
  bargeman:
    name: the drowned bargeman
    like: skral
    strength: 2
    perHero: 10
    willpower: 14
    sameDay: true

things:
  bell: { name: the bell, like: boulder, heavy: true, slow: true, about: It is full of river. }
  clapper: { name: the clapper, like: key }

figures:
  ferryman: { name: the ferryman, look: wanderer, helps: 3, moves: 4 }

goals:
  - { name: ask, visit: 28, before: D, text: Ask the ferryman }
  - { name: clapper, deliver: clapper, to: 71, before: H, text: Take the clapper to the dwarves }
  - { name: bell, deliver: bell, to: 0, before: J, from: ferryman, text: Bring the bell home }
  - { defeat: eel-king, from: eel }
  - { defeat: reed-widow, from: widow }
  - { defeat: bargeman, from: bargemen, text: Defeat both bargemen on one day }

victory: That evening the bell rings, a little flat, and the river lies still.
`;
