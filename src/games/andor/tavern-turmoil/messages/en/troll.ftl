## The cards “When Trolls think…”: each has a title, a story and a rule. “He” is the Troll.

thought-hurled-barrel = The hurled barrel
thought-hurled-barrel-story = He considers the question carefully, answers it with a barrel, and runs.
thought-hurled-barrel-rule = On 1–3 he talks. On 4–6 he slips away.
thought-body-blow = The body blow
thought-body-blow-story = He lowers his head and comes on like a landslide. There is an oak just behind the hero.
thought-body-blow-rule = On 1–3 he talks. On 4–6 the hero loses { $loss } willpower, and a new card is drawn.
thought-begging = One more drop
thought-begging-story = A head like a haystack sinks onto the hero’s shoulder. He would talk, he sighs, if only he were not so dry.
thought-begging-rule = On 1–3 the hero loses an hour and a new card is drawn; instead of paying overtime, the hero may end the day. On 4–6 he talks.
thought-toppling = Too much thinking
thought-toppling-story = He frowns. He frowns harder. Then the effort fells him, and somebody goes for a bucket.
thought-toppling-rule = On 1–3 the last event happens again without moving him (1 gold stops it, but no shield does), and a new card is drawn. On 4–6 he talks.
thought-charge = Doro’s cards
thought-charge-story = He charges, and out of nowhere Doro flings a whole deck of cards under his feet.
thought-charge-rule = On 1–3 he slips away. On 4–6 he talks.
thought-drinking-game = The drinking game
thought-drinking-game-story = Suddenly he speaks quite clearly. Two barrels, he proposes, and no breathing.
thought-drinking-game-rule = Each rolls { $dice } dice, and adds the highest, or the sum of equal ones, to their willpower; his is { $willpower }. The hero may add a herb. Ties are rolled again, and it takes no time. If the hero wins two rounds first, he talks; if not, he slips away.
thought-arm-wrestling = Arm wrestling
thought-arm-wrestling-story = He upends a barrel, plants an elbow on it, and holds out a hand the size of a saddle.
thought-arm-wrestling-rule = A battle of this hero alone, at an hour a round; herbs and brew help. He has { $strength } strength, { $willpower } willpower and { $dice } red dice. If he is beaten, he talks. If the hero is beaten, or gives up before any round, he slips away.
thought-riddle = The full barrel
thought-riddle-story = One of his barrels still has mead in it. Guess which, he says, looking hard at one of them.
thought-riddle-rule = On 1–3 he talks. On 4–6 he runs to the space that is higher by { $run }.
thought-kick = The kick
thought-kick-story = He roars and draws back a leg, forgetting that he needs both to stand on.
thought-kick-rule = On 1–2 the hero flies to the lowest neighbouring space. On 3–4 the hero loses { $loss } willpower, and a new card is drawn. On 5–6 he talks.
thought-tree = The tree
thought-tree-story = He plucks a fir as if it were a daisy, and tosses it over.
thought-tree-rule = With { $willpower } willpower or more, he talks. Otherwise he runs to the space that is higher by the hero’s willpower.
thought-chase = The chase
thought-chase-story = He bolts through the brambles. Drunk or not, each of his strides is three of anybody else’s.
thought-chase-rule = With { $strength } strength or more, he talks. Otherwise he runs to the space that is higher by the hero’s strength.
thought-nimble-throw = The nimble throw
thought-nimble-throw-story = With a flick of the wrist that nobody expected of him, he lobs his last full barrel.
thought-nimble-throw-rule = With at least as much willpower as strength, he talks. Otherwise he runs to the space that is higher by the roll of a black die.
thought-tackle = The tackle
thought-tackle-story = He spreads his arms wide. It is not a hug.
thought-tackle-rule = On 1–2 the hero’s day ends, and he slips away. On 3–4 a new card is drawn. On 5–6 he talks.
thought-feint = The feint
thought-feint-story = He gazes fondly at his barrels, leans on a rock, and is off. An empty keg lies handy.
thought-feint-rule = On 1–3 he slips away. On 4–6 he talks.
thought-mud = Mud and mead
thought-mud-story = The barrel misses, and bursts. The hero stands to the shins in sweet black mud, and the wasps have noticed.
thought-mud-rule = He slips away, and the hero must wait out the next turn, or may end the day instead of paying overtime for it.
thought-boulder = The boulder
thought-boulder-story = He sets his barrels down very gently, and picks up a piece of the hillside instead.
thought-boulder-rule = On 1–3 he talks. On 4–6 two boulders wall the hero in until somebody clears them, and he runs to the space that is higher by { $run }.
thought-once = This card then leaves the game.

## Their deck, and the questions that they ask

thoughts = When Trolls think…
thoughts-drawing = The hero who questions the Drunken Troll draws one of these { $cards } cards. It then goes under the deck.
thoughts-results = When he talks, the final enemy appears. When he slips away, he goes to the highest open neighbouring space, never the tavern. Unless he talks or a new card is drawn, he must be found again.
thoughts-drawn = Already drawn: { $titles }.
ask-fetch-mead = Finding mead takes an hour of overtime.
move-fetch-mead = Spend the hour
move-end-day = End the day
ask-repeat-event = The last event strikes again, unless 1 gold is paid.
move-let-it-happen = Let it happen
move-stop-event = { $hero } pays 1 gold
ask-gulp = { $hero } has { $value }; the Drunken Troll has { $willpower } and { $dice } dice. Use a herb?
move-drink-as-it-is = Drink as it is
move-drink-with-herb = Use the herb: +{ $value }

## The Troll wakes

troll-wakes = The Drunken Troll wakes
troll-wakes-story = The howling gets through to him at last. One eye opens, and a good while later the other. He gathers up his barrels, and sets off in several directions.
troll-wakes-events = Whenever an event is drawn, the Drunken Troll staggers to the space with its number.
troll-wakes-occupying = He occupies his space: a creature that is there, or comes there, moves on along the arrows. Wolves share it freely. Until H, so do heroes, but they cannot enter { $bed } while he is there.
troll-wakes-walls = Sent to a space that does not exist or is walled off, he goes to the highest lower one that a hero can walk to.
figure-drunken-troll = the Drunken Troll
about-drunken-troll = Until H, no hero can enter { $bed } while he is there. Awake, he staggers to the number of each event. From H he can be questioned, and once he has talked he is led { $spaces } spaces for an hour. Whenever he is awake, creatures leap over him.

## Card H

search = Find the Drunken Troll
search-story = Something has been nagging at Gilda. The Troll has pinched a barrel before, but he has never hurt a fly on purpose, and he has certainly never had a plan. Somebody gave him this one. Somebody should ask him who, and it had better be somebody large.
search-goal = End a turn on the Drunken Troll’s space to question him. It takes as much strength as the digits of that space add up to: 11 for space 29.
search-weak = A weaker hero cannot enter his space. One who is on it, or to whom he comes, is pushed to the lowest neighbouring space, and then turns up any fog there.
search-strong = Each hero is measured alone. A hero who is strong enough and still awake also questions him when he comes to that hero’s space. Of several, the highest rank does.
search-cards = Questioning him draws a card “When Trolls think…”.
search-deadline = This is card H. If the alpha wolf is not tamed by then, the legend is lost.
goal-question-troll = Question the Drunken Troll
question-troll-progress = On { $space }: it takes { $strength } strength.
goal-lead-troll = Lead the Drunken Troll to the tavern
lead-troll-progress = He is on { $space }.
duty-wash = { $hero } must spend this turn washing off the Drunken Troll’s mud.
