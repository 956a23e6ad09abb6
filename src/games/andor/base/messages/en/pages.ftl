## The headings under which cards are listed

group-heroes = Heroes
group-land = The land
group-events = Events

## Heroes

ability-well = A well gives { $gain } willpower instead of { $usual }.
ability-shoots = Fights from a neighbouring space too. Always rolls one die at a time, stops at will, and keeps the last.
ability-cheap-brew = Pays { $discount } gold less for the witch’s brew.
ability-mine = Buys strength for { $price } gold at the mine, space { $space }.
ability-turn = Once a round, straight after a roll, turns one die of any fighting hero to its opposite face.
ability-flute = Also turns her own roll with the flute, whenever that helps.
ability-knife = The knife, once a day: he rerolls one of his own hero dice.
ability-raven = The raven, once a day: he turns up a token on any space.
ability-horn = The horn, once a day, as a round of his begins: every fighting hero rolls their greatest number of dice.
ability-spirit = For an hour, moves her water spirit up to { $spaces } spaces. It crosses boulders and blocked bridges.
ability-white-die = In each round, one fighting hero who stands with the spirit may roll the white die instead: { LIST($faces, type: "or") }.
ability-well-strength = With { $willpower } willpower or more, may take 1 strength from a well instead of willpower.
ability-spear = His spear works as a bow: he fights from a neighbouring space too, and there rolls one die at a time.
ability-few-slots = Wears no helm, and carries nothing large.
ability-weaken = Before the first round, may give a Gor, Skral or Wardrak the strength and reward of the next weaker kind (a Gor: 0). Never a Troll.
page-one-die = Rolls 1 die at any willpower.
page-dice = Rolls { LIST($bands) } willpower.
# One of the bands above. $from and $to are amounts of willpower.
page-dice-band =
    { $dice ->
        [one] { $dice } die at { $from }–{ $to }
       *[other] { $dice } dice at { $from }–{ $to }
    }
page-rank = Rank { $rank }. At most { $strength } strength and { $willpower } willpower.

## Figures

about-witch = She sells her brew: { $two } gold with two heroes, { $three } with three, { $more } with more.
about-spirit = The protector moves it up to { $spaces } spaces for an hour. Each round, one fighter here may roll the white die.

## Creatures

page-creatures = Creatures
page-creatures-castle =
    { $shields ->
        [one] On the printed level, the castle starts with { $shields } shield.
       *[other] On the printed level, the castle starts with { $shields } shields.
    } A creature that enters takes one; with none free, the legend is lost.
page-creatures-march = At sunrise the Gors march one arrow, then the Skrals, the Wardraks, the Trolls and the Wardraks again, each kind from the lowest space up. One that comes to an occupied space leaps on along the arrows.
page-creatures-wait = A creature waits where boulders or a blocked bridge are in its way. It ignores gems, unless a card says that they lure.
page-creatures-battle = A creature adds its highest die to its strength, or the sum of equal dice if that is more. One that survives a battle recovers wholly.
page-creatures-reward = The reward is taken as gold and willpower in any mix. Each kill moves the narrator one letter.
page-creature = Strength { $strength }, willpower { $willpower }, reward { $reward }.
page-creature-dice =
    { $colour ->
       *[red] Rolls { $dice } red dice, or { $fewer } below { $willpower } willpower.
        [black] Rolls { $dice } black dice, or { $fewer } below { $willpower } willpower.
    }

## Merchants, wells and articles

page-articles = Merchants, wells and articles
page-articles-merchants = The merchants on { LIST($spaces) } ask { $price } gold for a point of strength, or for a { LIST($wares, type: "or") }.
page-articles-witch = The witch hides in the fog. Whoever finds her gets a brew, and from then on she asks { $price } gold for one.
page-articles-wells = The wells on { LIST($spaces) } give { $gain } willpower. They refill at sunrise, except under a hero.
page-articles-slots = A hero has three small slots, one large, and one for a helm. What does not fit is put on the hero’s space.
# The slot that an item takes.
page-slot =
    { $slot ->
       *[small] A small slot.
        [large] The large slot.
        [helm] The helm’s slot.
        [free] No slot.
    }

## Fog

page-fog = Fog
page-fog-rule = A move that ends on fog turns the token up, and it takes effect. Passing through does nothing.
page-fog-tokens = The { $tokens } tokens hold: { LIST($faces) }.
page-fog-face = { $face } ({ $tokens })

## Events

page-events = All events
page-events-drawn = One is drawn at each sunrise, and for some of the fog.
page-events-never-move = An event never moves a final enemy, nor a creature that a card holds still.
page-events-in-force = Events in force
page-events-to-come = The next events
page-shield-cancels = A shield cancels it.
