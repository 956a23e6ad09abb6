title: Jason and the Golden Fleece
story: Medea has sung the serpent to sleep, but not for long, and the king’s men are on their way. The Argo waits.
board: {width: 15, height: 9}
place: valley
terrain:
  wall: [[5, -4], [1, -3], [-2, -2], [5, -2], [1, 0], [-3, 2], [2, 2], [-3, 4], [3, 4]]
  water: [[-5, -4], [-4, -4], [-5, -3], [-6, -2], [-6, -1], [-7, 0], [-7, 1], [-8, 2], [-8, 3], [-9, 4], [-8, 4]]
  rough: [[0, -4], [1, -4], [9, -4], [0, -3], [4, -3], [5, -3], [4, -2], [1, -1], [2, -1], [0, 0], [-3, 1], [-2, 1], [-4, 2], [1, 2], [0, 3], [1, 3], [6, 3], [4, 4], [5, 4]]
entrances:
  argonauts: [[-5, -1], [-6, 0], [-6, 1]]
  colchis: [[2, -4], [3, -4], [-1, 4], [0, 4]]
weapons:
  fangs: {damage: 2d, natural: true}
armours:
  scales: {stops: 2}
sides:
  argonauts:
    - {name: Jason, st: 13, dx: 13, weapon: broadsword, shield: small, at: [-5, 0], look: hero}
    - {name: Peleus, st: 12, dx: 12, weapon: spear, carries: [shortsword], at: [-5, 1], look: sailor}
  colchis:
    - {name: Serpent, st: 22, dx: 11, ma: 8, weapon: fangs, armour: scales, at: [5, 0], look: dragon, asleep: 2}
    - {name: Colchian 1, st: 11, dx: 11, weapon: shortsword, enters: 3, morale: 10}
    - {name: Colchian 2, st: 11, dx: 11, weapon: shortsword, enters: 3, morale: 10}
lying:
  - {thing: the Golden Fleece, at: [6, 0]}
goals:
  argonauts:
    - {reach: {hexes: [[-5, -1], [-6, 0], [-6, 1]], with: the Golden Fleece}, says: "The fleece is aboard, and the Argo sails."}
  colchis:
    - {slay: [Jason]}
    - {survive: 20, says: The king’s army has come.}
