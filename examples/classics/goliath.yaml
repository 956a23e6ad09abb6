title: David and Goliath
story: "David has five stones to find Goliath’s brow: a roll of 9 or less within 2 hexes, and 1 less for each 3 hexes more."
board: wizard
place: valley
sides:
  david:
    - {name: David, st: 9, dx: 14, iq: 14, ma: 12, weapon: sling, carries: [club], look: shepherd, shots: 5}
  goliath:
    - {name: Goliath, st: 18, dx: 12, weapon: spear, carries: [broadsword], armour: chainmail, look: hoplite, never: [dodge], weakSpot: {roll: 9, by: [shoot], range: 3, says: The stone finds the bare brow under the helmet.}}
    - {name: Shield-bearer, st: 10, dx: 10, armour: chainmail, shield: large, never: [act]}
goals:
  david:
    - {slay: [Goliath]}
  goliath:
    - {slay: [David]}
    - {spent: David, says: "The last stone is spent, and David must run."}
