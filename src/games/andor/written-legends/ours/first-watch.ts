export const FIRST_WATCH = `title: The first watch
author: Meadhall
story: >-
  The king has ridden north and taken every seasoned guard with him. That leaves you, a bunch of keys,
  and his parting advice: “Nothing ever happens here in autumn.”
start: { space: 0, strength: 2, gold: 2 }
shields: { 2: 3, 3: 2 }

cards:
  A:
    title: Smoke in the west
    text: >-
      A farmer waves from his roof, and he is not being friendly. Walk to him, take him along and bring him home:
      in the castle he adds a shield. Keep him away from the Gors, who march along their arrows at each sunrise.
    place:
      - farmer: 21
      - gor: [14, 36]
      - { gor: 23, heroes: 3 }

  B:
    title: The story moves on
    text: >-
      Each sunrise moves the narrator one letter, and so does each creature that you beat. So time is dearer than
      gold. Fight what would overrun the castle, and spend the reward on strength at the market, space 18.
    place:
      - gor: 48

  C:
    title: Old Splittooth
    text: >-
      Now you see who sent them. Old Splittooth has been driven from this castle three times, and has made
      camp to wait for more of his kin. Nobody beats him alone. Gather on his space, and let one of you begin the battle and invite
      the others: all your strength and dice then add up.
    place:
      - { foe: splittooth, space: 38 }

  E:
    title: Stragglers
    text: >-
      More of them come out of the woods. Willpower brings you more dice, and pays for hours past the seventh.
      A well gives some back, and fills again overnight.
    place:
      - gor: 25
      - { skral: 49, heroes: 4 }

  thanks:
    title: A farmer’s thanks
    when: { met: rescue }
    text: He has saved one thing from the fire, and presses it on you. It is a sock full of coins.
    give: { gold: 2 }

foes:
  splittooth:
    name: Old Splittooth
    about: A grey Skral with a long memory.
    look: brute
    strength: 2
    perHero: 4
    willpower: 8
    dice: red

goals:
  - { name: rescue, deliver: farmer, to: 0, before: E }
  - { defeat: splittooth, from: C, before: G }

victory: Old Splittooth limps back to the hills. When the king asks, you tell him that nothing happened.
`;
