title: Theseus in the labyrinth
story: Theseus has the thread, and a flag marks the way out. At dawn the gate is barred.
board: {width: 15, height: 9}
place: tower
terrain:
  wall: [[1, -4], [-4, -3], [-3, -3], [-2, -3], [1, -3], [3, -3], [4, -3], [5, -3], [6, -3], [-2, -2], [3, -2], [7, -2], [-6, -1], [-5, -1], [-2, -1], [-1, -1], [1, -1], [3, -1], [7, -1], [-3, 0], [1, 0], [5, 0], [-6, 1], [-4, 1], [1, 1], [2, 1], [4, 1], [-6, 2], [-4, 2], [-3, 2], [-1, 2], [3, 2], [5, 2], [6, 2], [-6, 3], [-1, 3], [1, 3], [-4, 4], [0, 4]]
  rough: [[-4, 0], [-5, 1]]
  door: [[0, -1], [-2, 2]]
entrances:
  athens: [[7, 0]]
  crete: [[-7, 0]]
weapons:
  horns: {damage: 2d, natural: true}
sides:
  athens:
    - {name: Theseus, st: 14, dx: 14, weapon: broadsword, shield: small, at: [7, 0], look: hero}
  crete:
    - {name: Minotaur, st: 20, dx: 10, weapon: horns, at: [-1, 0], look: minotaur}
    - {name: Guard, st: 11, dx: 11, weapon: spear, look: hoplite, enters: 4, morale: 10}
goals:
  athens:
    - {reach: {figure: Theseus, hexes: [[-7, 0]]}, says: Theseus has followed the thread out.}
    - {slay: [Minotaur], says: The Minotaur is slain.}
  crete:
    - {survive: 15, says: "It is dawn, and the gate is barred."}
