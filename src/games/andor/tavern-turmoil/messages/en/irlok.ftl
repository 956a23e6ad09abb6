## The cards of Irlok’s combat deck: a title and a story for each

combat-furious = He rages
combat-furious-story = The river stands up on end. It is his mead, and he found it first.
combat-cross-eyed = He sees double
combat-cross-eyed-story = He counts the heroes, gets twice the right answer, and bawls for help.
combat-dogged = He digs in
combat-dogged-story = The mead has reached his furthest tentacles, and every one of them feels splendid.
combat-diving = He dives
combat-diving-story = He takes a deep breath and goes under, with the heroes hanging on to whatever they can reach.
combat-clinging = He clings to the mead
combat-clinging-story = He wraps himself three times round the last barrel. On the bank, the witch sighs and uncorks something.

## Their rules: how he fights, and what a won and a lost round bring

combat-furious-fight = He adds the strength of every creature that still has a star, at first { $strength }, and rolls { $dice } black dice.
combat-furious-won = If you win, he loses at most { $most } willpower, and one wolf is lost for good: one that is elsewhere, if there is any.
combat-furious-lost = If you tie or lose, each hero loses at most { $most } willpower, he loses a star, and the group gains { $strength } strength.
combat-cross-eyed-fight = He adds the strength of the creature on the highest space, and { $perStar } for each star; the whole is halved and rounded up. He rolls no dice. The heroes count only their dice, without strength or wolves, and one of them may turn a die over.
combat-cross-eyed-won = If you win, he loses the difference, that creature dies without moving the narrator, and each hero loses 1 willpower.
combat-cross-eyed-lost = If you tie or lose, the fighters lose the difference between them, not each, and one hero gets a herb.
combat-dogged-fight = He adds { $strength } while the Skral has its star, and rolls { $dice } red dice. Of all the heroes’ dice that count, the smallest is taken away: a helm’s 4, 4, 6 becomes a single 4. A die that a brew has doubled is as small as its face, and takes its doubling with it.
combat-dogged-won = If you win, he loses the difference, and the group loses 1 strength.
combat-dogged-lost = If you tie or lose, each hero loses at most { $most } willpower, and gets an hour back.
combat-diving-fight = He adds { $perStar } for each star, and rolls { $dice } red dice. Each hero counts only the second-best die; a hero with one die, or who rolls one at a time, counts the first roll. Helms do not work.
combat-diving-won = If you win, he loses at most { $most } willpower.
combat-diving-lost = If you tie or lose, each hero loses 1 willpower, and the hero whose turn it is pays an hour and rolls a die. On 1–3 the battle ends, and this card comes again next time. On 4–6 it can go on.
combat-clinging-fight = He adds { $perStar } for each star, and rolls { $dice } black dice. Each hero counts the highest and the lowest die; a hero who rolls one at a time, or has a single die of any colour, counts the first roll, and then rolls for a second. Under a helm, equal dice count as one die of their sum.
combat-clinging-won = If you win, he loses the difference, and one hero loses an hour.
combat-clinging-lost = If you tie or lose, the fighters lose the difference between them, not each, and one hero gets a witch’s brew.
# What turns a die over while he sees double.
irloks-squint = Irlok’s squint
die-search = the search for Irlok
ask-rest = Which hero loses an hour?

## The deck

combat-deck = Irlok’s combat deck
combat-deck-drawing = Each round against Irlok begins with one of these { $cards } cards, which then goes under the deck. Each adds to his { $strength } strength. Equal dice of his add up.
combat-deck-stars = He starts with { COUNT($stars) } stars, for the { $stars }, and loses them from the Troll down.
star-with-worth = { $creature } ({ $worth })
combat-deck-shields = A shield stops a hero’s loss of willpower, but nothing else that a card does.
combat-deck-sharing = Where the fighters lose willpower between them, one shield stops all of it. Otherwise a hero who is beaten bears no more of that loss.
stars-left =
    { COUNT($creatures) ->
        [0] Stars left: none.
       *[other] Stars left: { $creatures }.
    }
combat-deck-top = On top of the deck: { LIST($titles, type: "commas") }.
combat-deck-bottom = Under the deck, in this order: { LIST($titles, type: "commas") }.
combat-deck-next = Then come, in this order: { LIST($titles, type: "commas") }.

## Irlok's own card

irlok = Irlok
about-irlok = He swims a space down with each step of the narrator. Each round, a card adds to his strength.
irlok-story = “Friend in the river,” says the Troll. “Lots of arms. Said he’d carry them for me.” And there go Gilda’s barrels, bobbing toward the sea in a neat row, each with a tentacle round it. Irlok has opened one already, and he is not a happy drunk.
irlok-goal = Defeat Irlok before he reaches the sea.
irlok-swimming = He starts in the river beside { $start }. Whenever the narrator moves, he swims one space down: to { $way }. From { $mouth } he escapes with the narrator’s next step, and the legend is lost.
irlok-bridges = Beside { $upper } he blocks the bridge to { $upperEnd }, and beside { $lower } the bridge to { $lowerEnd }. Only the water spirit can cross then, and creatures wait before it.
irlok-reach = Fight him from the forest space that he is beside. Whoever can shoot may also do so from across the water.
# One of these follows for each space on the river.
irlok-across = Beside { $space }, he can be shot from { LIST($across, type: "or") }.
irlok-numbers = He has { $strength } strength and { $willpower } willpower, and his wounds do not heal between battles. Each round a card of his combat deck says what he adds, and what comes of it.
irlok-stars = He starts with { $stars } stars, which make most of those cards stronger.
irlok-mead = Mead drifts on { $spaces }. Where Irlok comes to some he drinks it, and loses a star. A hero who enters such a space may drink it first, for { $hours } hours back; one who already stands there may not.
irlok-wineskins = The mead takes { $wineskins } wineskins: from the supply, else from the board, else from heroes.
irlok-star-shield = Once, a use of the Star Shield moves him one space up or down the river. Upriver of { $start } is { $source }.
irlok-progress =
      { $stars ->
          [one] Beside { $space }, with { $willpower } willpower and { $stars } star.
         *[other] Beside { $space }, with { $willpower } willpower and { $stars } stars.
      } Past { $mouth } he escapes.
move-steer-irlok =
      { $way ->
         *[up] Star Shield: move Irlok upriver, to { $space }
          [down] Star Shield: move Irlok downriver, to { $space }
      }
ask-float-bait = Who gives up a wineskin for space { $space }?
move-wineskin-from-supply = From the supply
ask-sip = { $hero } may drink the drifting mead for { $hours } hours back. Irlok then keeps a star.
move-leave-mead = Leave it
move-drink-mead = Drink it
item-drifting-mead = drifting mead
    .the = the drifting mead
about-drifting-mead = If Irlok comes here he drinks it, and loses a star. A hero who enters may drink it first, for { $hours } hours back.
lost-irlok-escapes = Irlok has reached the sea.
would-lose-irlok-escapes = Irlok would reach the sea.
