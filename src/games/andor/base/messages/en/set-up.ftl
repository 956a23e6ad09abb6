## Options

option-heroes = Heroes
option-heroes-help = Two to six. They are also the seats.
option-heroes-wrong = Choose 2 to 6 different heroes out of: { LIST($heroes, type: "commas") }.
option-hero = { CAPITAL($hero, "the") }
option-level = Level
option-level-help = Easy and family are ours, not the legend’s: the castle has more shields, and the party more gold.
level-printed = As printed
level-easy = Easy
level-family = Family
level-gives = { $shields } more shields, and { $gold } more gold.
level-as-written = The legend as its author wrote it.

## Opening a stored game

unknown-step = This game is damaged: its agenda holds a step of the unknown kind { $step }.
unknown-card = This game is damaged: it has the unknown card { $card } in play.
