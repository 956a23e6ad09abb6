/** What a new legend begins as. */
export const TEMPLATE = `title: My legend
start: { space: 0, strength: 2, gold: 1 } # for each hero

# A card is read when the narrator reaches its letter.
cards:
  A:
    text: Raiders come for the harvest.
    place:
      - gor: 17
      - farmer: 24
  C:
    text: Their chief shows himself.
    place:
      - skral: 37
      - { foe: chief, space: 51 }

foes:
  chief:
    name: the Skral chief
    strength: 10
    willpower: 6
    dice: red

# All must be met, and the castle must hold.
goals:
  - { deliver: farmer, to: 0, before: F }
  - { defeat: chief, before: N }
`;
