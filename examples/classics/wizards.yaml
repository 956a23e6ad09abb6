# yaml-language-server: $schema=../../schemas/scenario.schema.json
title: Three claims to one tower
board: wizard
place: tower
sides:
  wizards:
    - {
        name: Gróa,
        st: 14,
        dx: 14,
        iq: 14,
        carries: [dagger],
        spells: [stone flesh, shadow, aid, confusion, control person],
      }
    - { name: Guard, st: 13, dx: 12, weapon: halberd, carries: [dagger], armour: leather }
  giants:
    - { name: Hrungnir, st: 30, dx: 9, size: 3, weapon: giant club }
  hunters:
    - { name: Egil, st: 11, dx: 14, weapon: longbow, carries: [shortsword] }
    - { name: Orm, st: 12, dx: 13, weapon: small axe, carries: [spear], shield: small }
