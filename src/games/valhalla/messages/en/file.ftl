## A card list as a whole

same-names = Each card needs a name of its own.
too-few-cards = For { $players } players the set needs at least { $cards } warriors and tactics, { $warriors } of them warriors.
too-few-jarls = For { $players } players the set needs at least { $players } jarls.

## One cell. Each of these follows "Row 3, column effects:". The file's notation stays English.

not-a-choice = { $value } is not valid here. Choose from: { LIST($choices, type: "commas") }.
needs-weapons = a warrior needs 1 to 3 of: { LIST($weapons, type: "commas") }.
effect-too-large = { $effect } adds up to { $sum }; the limit is { $most }.
needs-effect = { FORM($kind, "a") } needs an effect, such as "attack 2".
too-long = the limit is 60 characters.
needs-name = a card needs a name with a letter or a digit.
name-reserved = { $name } is taken by the wolf. Use another name.
name-taken = { $name } is taken by row { $row }. Use the column copies, or another name.
fenrir-row = Fenrir has rules of his own, and the option fenrir adds him. This row is left out.

## The grid in the workshop

column-kind = kind
column-name = name
column-copies = copies
column-clan = clan
column-strength = strength
column-weapons = weapons
column-glory = glory
column-cost = cost
column-effects = effects
add-card = Add a card
help-cards = A warrior has strength, glory and 1 to 3 weapons out of { LIST($weapons, type: "commas") }. A monster has a cost in cards. Effects are joined by +.
effect-example = “{ $notation }” is { $meaning }.
help-warrior = On a warrior: { LIST($examples, type: "sentences") }
help-tactic = On a tactic or a monster: { LIST($examples, type: "sentences") }
help-jarl = A jarl may also have sight (more cards to choose from), and plunder, hearth or skald (glory for each captured shield, own shield or clan).
