title: Horatius at the bridge
story: Three Romans hold the bridge while the axes cut it down behind them.
board: bridge
place: river
sides:
  horatius:
    - {name: Horatius, st: 14, dx: 14, weapon: broadsword, carries: [dagger], armour: fitted-bronze, shield: large, at: [2, 0], facing: 0, look: hoplite}
    - {name: Lartius, st: 12, dx: 13, weapon: shortsword, carries: [dagger], armour: fitted-bronze, shield: large, at: [3, -1], facing: 0, look: hoplite}
    - {name: Herminius, st: 12, dx: 13, weapon: shortsword, carries: [dagger], armour: fitted-bronze, shield: large, at: [2, 1], facing: 0, look: hoplite}
  etruscans:
    - {name: Etruscan 1, st: 12, dx: 12, weapon: broadsword, carries: [dagger], armour: leather, shield: small}
    - {name: Etruscan 2, st: 12, dx: 12, weapon: broadsword, carries: [dagger], armour: leather, shield: small}
    - {name: Etruscan 3, st: 12, dx: 12, weapon: broadsword, carries: [dagger], armour: leather, shield: small}
    - {name: Etruscan 4, st: 12, dx: 12, weapon: broadsword, carries: [dagger], armour: leather, shield: small}
    - {name: Etruscan 5, st: 12, dx: 12, weapon: broadsword, carries: [dagger], armour: leather, shield: small}
counts:
  the axes: {to: 24}
drowning: 3
goals:
  etruscans:
    - {slay: [Horatius]}
    - {reach: {hexes: [[-6, -4], [-5, -4], [-4, -4], [-3, -4], [-7, -3], [-6, -3], [-5, -3], [-4, -3], [-8, -2], [-7, -2], [-6, -2], [-5, -2], [-4, -2], [-8, -1], [-7, -1], [-6, -1], [-5, -1], [-9, 0], [-8, 0], [-7, 0], [-6, 0], [-5, 0], [-9, 1], [-8, 1], [-7, 1], [-6, 1], [-10, 2], [-9, 2], [-8, 2], [-7, 2], [-6, 2], [-10, 3], [-9, 3], [-8, 3], [-7, 3], [-10, 4], [-9, 4], [-8, 4], [-7, 4]]}, says: An Etruscan has crossed the Tiber.}
  horatius:
    - {slay: [Etruscan 1, Etruscan 2, Etruscan 3, Etruscan 4, Etruscan 5], says: No Etruscan is left.}
    - {count: the axes, says: "The bridge falls, and Rome is saved."}
