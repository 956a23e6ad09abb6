## Card A

group-legend = The legend
opening = Turmoil in the tavern
opening-story = The spring has been so quiet that the heroes hear the farmer before they see him. “The tavern!” he gasps. “The Troll has been at the mead!” They find the door in two pieces and the cellar dry, and from the southern woods comes a snore like a rockfall. Under what was once a table something groans: Gilda, the landlady, with a lump on her brow like a goose egg. She looks about her politely. “What a dreadful mess,” she says. “Whose place is this?”
opening-goal = Defend the castle, and cure Gilda before the narrator reaches D.
opening-shields =
    { $shields ->
        [one] On the printed level, the castle has { $shields } shield.
       *[other] On the printed level, the castle has { $shields } shields.
    }
opening-narrator = The narrator moves one letter at each sunrise, and one for each creature that you kill. More cards wait at D, H and N, where the legend ends.
opening-heroes = All start at the tavern, space { $tavern }, with { $strength } strength and { $willpower } willpower. The party shares out { $gold } gold and { $training } more strength.
opening-creatures = Gors start on { $gors }, and a Skral on { $skral }.
opening-troll = The Drunken Troll sleeps on { $bed }. No hero can enter that space, creatures ignore him, and events do not move him.
opening-passing = What happens when something reaches a space also happens in passing through it.
opening-events = Events never move a final enemy, nor a creature that a card holds still. The torch and the horned falcon do not work on a final enemy.
opening-large-party =
      The { $heroes } of you share { $markers } time markers: each hour goes on one of them, and ending the day retires one. { $heroes ->
          [5] Creatures have 1¼ times their usual strength and reward, rounded up.
         *[other] Creatures have 1½ times their usual strength and reward, rounded up.
      }
goal-defend-castle = Defend the castle
defend-castle-progress = Free shields: { $shields }.
# The progress of a goal that has been met.
goal-done = Done.
# The title of a card, as another card refers to it.
card-title = “{ $title }”

## Card D

horde = The horde
horde-story = For days nobody has walked the borders, and it has been noticed. Smoke stands over the eastern farms. They are coming by every road at once, in such a hurry that they shed their plunder as they run.
horde-creatures = Gors appear on { $gors }, Skrals on { $skrals }, and Trolls on { $trolls }.
horde-plunder = { $stones } rune stones, face down, and a herb land on spaces chosen by two dice, from 11 to 66, but never under the Drunken Troll on { $bed }.
horde-deadline = This is card D. If Gilda is not cured by then, the legend is lost.
lost-gilda-not-cured = The narrator has reached D, and Gilda is not cured.
would-lose-gilda-not-cured = The narrator would reach D, and Gilda is not cured.

## Card N

ending = How the legend ends
ending-story = Gilda has chalked a day on the door for the reopening, and she is not a woman who moves a date.
ending-goal = When the narrator reaches N you win if Gilda is cured, the tavern is repaired, the Drunken Troll is on { $tavern }, the final enemy is defeated and the castle has held. Otherwise you lose.
ending-last-blow = The final enemy’s fall sends the narrator straight to N, and the letters between do nothing. So do all else first.
ending-leading = Now that the Drunken Troll has talked, he no longer follows the events or pushes heroes away. Any hero, from anywhere, can move him up to { $spaces } spaces for an hour.
ending-occupying = He still occupies his space, so take care where he is led: a creature that is there, or comes there, moves on along the arrows.
won = Gilda is cured, her tavern stands, the Drunken Troll is home, the enemy is beaten and the castle has held.
# One or more of the three sentences below follow each of these two.
lost-out-of-time = The narrator has reached N.
would-lose-out-of-time = The narrator would reach N.
tavern-not-repaired = The tavern is not repaired.
troll-not-home = The Drunken Troll is not at the tavern.
enemy-not-defeated = The final enemy is not defeated.

## The wolves

lost-wolf-not-tamed = The narrator has reached H, and the alpha wolf is not tamed.
would-lose-wolf-not-tamed = The narrator would reach H, and the alpha wolf is not tamed.
wolves = Back in the tavern
wolves-story = Gilda blinks, and for a moment the heroes dare to hope. “There was a cub,” she says slowly. “I fed him from a spoon. Where is my cub?” Nothing else will come until she has seen him. Far off in the southern woods, something that is no longer a cub begins to howl.
wolves-goal = Tame the alpha wolf on { $den } before the narrator reaches H, and bring it to Gilda at the tavern.
wolves-taming = An attempt is one round of battle, by one hero alone on its space. Strength and roll must reach { $times } times that hero’s strength, so the weak tame most easily. Brew and herbs help. A failure costs the difference in willpower.
wolves-leaving = Two more wolves wait on { $spaces }. Unless the alpha is tamed, the wolf on the highest space leaves at F, and the next at G. If the alpha leaves, the legend is lost.
wolves-friend = The tamer is the Friend of the Wolves. The alpha follows only that hero, and takes no extra time.
wolves-help = Once the alpha has reached the tavern, each wolf adds to a battle on its space the strength that the Friend had at the taming.
wolves-leading = From then on a hero, from anywhere, can spend a turn on moving the wolves. For each hour, the Friend moves each wolf up to { $friendRange } spaces, and any other hero up to { $otherRange }.
wolves-troll = The taming also wakes the Drunken Troll.
wolves-now = { $hero } is the Friend, and each wolf is worth { $strength }.
goal-tame-wolf = Tame the alpha wolf
tame-wolf-progress = On { $space }. One hero’s strength and roll must reach { $times } times that strength. A wolf leaves at F, and another at G.
job-tame-wolf =
    { COUNT($helpers) ->
        [0] Tame the alpha wolf on { $space }
       *[other] Tame the alpha wolf on { $space }, with { LIST($helpers) }
    }
wolf-is-tamed = The alpha wolf is tamed.
goal-bring-wolf = Bring the alpha wolf to Gilda
bring-wolf-progress = It follows { $hero }.
the-wolves = the wolves
figure-alpha-wolf = the alpha wolf
figure-grey-wolf = the grey wolf
figure-brown-wolf = the brown wolf
about-alpha-wolf = Tamed, it follows its Friend.
about-wolf = Once the alpha has been brought to Gilda, it adds its strength to a battle on its space.
lost-wolf-left = The alpha wolf has left.
would-lose-wolf-left = The alpha wolf would leave.

## The repair

repair = Gilda remembers
repair-story = The great grey beast walks straight up to her and lays its chin on her knee, and it all comes back: her name, her recipes, who owes her what. She hugs everybody, and digs two treasures out of a chest. Then she sees the state of her tavern, and the hugging stops.
repair-goal = Before N, bring { $boulders } boulders, and logs worth { $wood }, to the tavern, space { $tavern }. They may lie there or be in the hands of heroes there.
repair-logs = Logs of { $small } lie on { $spaces }. Others, of { $others }, lie on spaces from { $lowest } to { $highest }, chosen by a die.
repair-carrying = Logs take no slot, but those that a hero carries must add up to less than that hero’s strength: even a log of { $small } takes strength { $strength }. Whoever gets weaker drops what no longer fits.
repair-quarry = { $boulders } boulders lie on { $quarry }, and are fought from { $edge }, alone or together, at an hour an attempt. A battle value of at least a boulder’s number breaks it loose; one that reaches the sum of several breaks them all.
repair-boulders = A loose boulder takes a small slot. It can be handed over, put down and picked up, but no falcon carries it.
repair-gifts = A die chooses two of these four gifts, which lie at the tavern to be picked up.
goal-repair-tavern = Repair the tavern
repair-tavern-progress = At the tavern: wood { $wood } of { $woodNeeded }, boulders { $boulders } of { $bouldersNeeded }.
die-gifts = Gilda’s gifts
die-log = the place of a log

## The first mead

first-mead = The first mead
first-mead-story = The last beam drops into place. From under a flagstone that no Troll could have found, Gilda produces one small cask. Then she climbs on the new bar, and takes down the old shield that has hung there so long that everybody took it for decoration.
first-mead-rule = One hero at the tavern gains { $strength } strength or { $willpower } willpower, one there gets the Star Shield, and the party gets a wineskin.
ask-first-mead = Who drinks the first mead?
move-first-mead =
      { $good ->
         *[strength] { $hero }: +{ $amount } strength
          [willpower] { $hero }: +{ $amount } willpower
      }

## The gentler levels

level-easy = The easy level
level-family = The family level
level-story = Word of the trouble has reached the king. He doubles the watch, and sends a rider after you with a purse.
level-rule = The castle starts with { $shields } shields instead of { $printedShields }, and the party shares out { $gold } gold instead of { $printedGold }.
level-ours = This level is ours, and no part of the published legend. All other rules are as printed.
