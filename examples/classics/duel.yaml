# yaml-language-server: $schema=../../schemas/scenario.schema.json
title: A mirrored duel
board: melee
sides:
  red:
    - { name: Ragna, st: 12, dx: 12, weapon: broadsword, armour: leather, shield: small }
  blue:
    - { name: Ulf, st: 12, dx: 12, weapon: broadsword, armour: leather, shield: small }
