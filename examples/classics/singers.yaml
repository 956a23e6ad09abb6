title: The singing match
story: Two sledges meet on the ice, and neither driver will give way. Each sets out to sing the other into the bog.
board: {width: 13, height: 9}
place: mere
sides:
  kalevala:
    - {name: Väinämöinen, st: 19, dx: 13, iq: 13, at: [-5, 0], spells: [staff, magic-fist, summon-bear, illusion, image, sleep, rope, slippery-floor, create-wall, stone-flesh, reverse-missiles, destroy-creation, mage-sight]}
  lapland:
    - {name: Joukahainen, st: 18, dx: 13, iq: 12, at: [5, 0], spells: [staff, magic-fist, drop-weapon, summon-wolf, summon-myrmidon, illusion, invisibility, blur, 3-hex-fire, trip, clumsiness, dazzle]}
