## Every final enemy. Its name stands within a sentence.

goal-defeat-unknown-enemy = Defeat the final enemy
unknown-enemy = the final enemy
group-enemies = Final enemies
enemy-last-blow = Victory sends the narrator straight to N: have the tavern repaired and the Drunken Troll at home before the last blow.
goal-defeat-enemy = Last of all, defeat { $enemy }

## Korat

enemy-korat = the dragon Korat
figure-korat = Korat
about-korat = At sunrise he flies to the highest rune stone, or with none left to the castle.
korat-story = “Big lizard,” mumbles the Troll. “Said keep them busy. Wanted the shiny stones.” A shadow slides over the meadow, and takes a long time to pass. Korat is gathering the runes, and when he has them all he means to try them on the castle.
korat-goal = Defeat Korat before he attacks the castle.
korat-start = He starts on { $start } with the sixth rune stone. All rune stones on the board are turned up, and a herb lands on a space chosen by two dice.
korat-flying = At each sunrise, when the wells refill, he flies to the rune stone on the highest space and takes it. Nothing hinders him. With none left on the board he attacks the castle, and the legend is lost.
korat-carried = He ignores the stones that heroes carry. One that is put down on his space is his at once, and he still flies at sunrise.
korat-occupying = He occupies his space: a creature that is there, or comes there, moves on along the arrows.
korat-numbers = He has { $strength } strength and { $willpower } willpower, and recovers if he survives a battle.
korat-battle = As a battle begins he gets all { $stones } rune stones, also those that heroes carry: nobody rolls the black die, and the next sunrise takes him to the castle.
korat-stones = He rolls no dice. Each round he shows { $shown } of the { $stones } stones: two yellow ({ $yellow }), two green ({ $green }), two blue ({ $blue }). Three colours add { $highest }; a pair adds { LIST($pairs, type: "or") }.
korat-progress = On { $space }. At sunrise he flies to { $to }.
warning-korat = A battle gives Korat every rune stone. Unless he falls today, he attacks the castle at sunrise.
lost-korat-attacks = With no rune stone left to hunt, Korat has attacked the castle.
would-lose-korat-attacks = With no rune stone left to hunt, Korat would attack the castle.

## The Black Heralds

enemy-black-heralds = the two Black Heralds
foe-black-herald = the Black Herald
figure-west-herald = the Black Herald of the west
figure-east-herald = the Black Herald of the east
about-herald = The parchment under him is his willpower, and adds to his strength. If he survives a round, he comes a space nearer to the tavern.
heralds-story = “Two tall ones. No faces. Very polite.” They wanted the cellar opened, and it was not for the mead: under it lie three gems that Gilda has never mentioned to anybody. The Heralds are in no hurry. They stand in the road, reading, and wait for somebody to strike too softly.
heralds-goal = Defeat both Heralds, each in a single round. If one reaches the tavern, the legend is lost.
heralds-start = They start on { $starts }. A creature is removed from any space on which a Herald starts or steps. Each has { $strength } strength, and rolls no dice.
heralds-parchments = A face-down parchment lies on each space of their ways. They show { $values }. Only a battle turns one up, once its hour is paid.
heralds-numbers = That number is the Herald’s willpower, and is also added to his strength. With an { $parchment } he has { $strength } strength and { $parchment } willpower, so it takes a battle value of { $needed }.
# Each way is the message below.
heralds-moving = A Herald moves only when he survives a round. His parchment goes, and he steps on. One goes from { $westStart } to { LIST($west, type: "commas") } and the tavern, and the other from { $eastStart } to { LIST($east, type: "commas") } and the tavern. So the third failure against either one loses.
heralds-losses = The heroes lose no willpower to a Herald. The first one’s fall brings no reward, and does not move the narrator.
heralds-occupying = Creatures leap over a Herald; heroes, wolves and items share his space. The three gems at the tavern cannot be taken.
heralds-progress = Each must fall in one round.
heralds-progress-one =
    { $left ->
        [0] The one on { $space } must not survive another.
       *[other] The one on { $space } may survive { $left } more.
    }
warning-herald = Unless this Herald falls in this one round, he reaches the tavern and the legend is lost.
item-gildas-gem = Gilda’s gem
about-gildas-gem = What the Heralds have come for. It cannot be taken, and creatures ignore it.
about-herald-parchment = Only a battle with a Herald here turns it up. Its number is his willpower, and adds to his strength.
lost-herald-arrives = A Black Herald has reached the tavern.
would-lose-herald-arrives = A Black Herald would reach the tavern.

## Ken Dorr

ken-dorr = Ken Dorr
about-ken-dorr = His Trolls must fall first. While one is left, he moves toward the tavern with each step of the narrator.
foe-ken-dorrs-troll = a Troll of Ken Dorr’s
ken-dorr-story = “Little man. Nice hat. Said the door was stuck, could I give it a push.” Ken Dorr has had his eye on Gilda’s strongbox for years, and now there is no door in front of it. He is strolling up from the river with his hands in his pockets, in the shade of some very large friends.
ken-dorr-goal =
      { $trolls ->
          [one] Defeat Ken Dorr’s guard of { $trolls } Troll, and then Ken Dorr himself.
         *[other] Defeat Ken Dorr’s guard of { $trolls } Trolls, and then Ken Dorr himself.
      } Each takes a battle of its own.
ken-dorr-moving = They start on { $start }. While a Troll is with him, they move whenever the narrator does: to { $first }, { $second } and the tavern, where the legend is lost. Without Trolls he stands still. Creatures leap over them.
ken-dorr-trolls = Each Troll has { $strength } strength and { $willpower } willpower, and rolls { $dice } red dice, or { $fewerDice } below { $wounded } willpower; equal dice add up. Its fall brings no reward, and does not move the narrator.
ken-dorr-numbers = Ken Dorr has { $strength } strength and { $willpower } willpower. He rolls 1 black die, and turns it over if that is better, so it adds { LIST($values, type: "or") }.
ken-dorr-recovering = Whoever survives a battle recovers.
ken-dorr-progress =
      { $trolls ->
          [one] On { $space }, behind { $trolls } Troll.
         *[other] On { $space }, behind { $trolls } Trolls.
      } His way is { LIST($way, type: "commas") }.
ken-dorr-progress-alone = On { $space }, alone. He no longer moves.
lost-ken-dorr-arrives = Ken Dorr and his Trolls have reached the tavern.
would-lose-ken-dorr-arrives = Ken Dorr and his Trolls would reach the tavern.

## The Krahder

krahder = the Krahder
about-krahder = He climbs toward { $border } at each sunrise. The more attack him, the stronger he is.
krahder-story = The Troll lowers his voice, which is a thing that nobody has heard him do. “Bigger than me. Had a whip.” A slaver from beyond the mountains has taken the mead as a sample, and is on his way home to tell his brothers what a soft, sweet land this is. He must not arrive.
krahder-goal = Defeat the Krahder before he leaves Andor.
krahder-start = He starts on { $start }, even if boulders still lie there; they are cleared as usual. Creatures leap over him.
krahder-moving = At each sunrise, when the wells refill, he climbs two spaces: at the first to { $first }, at the second to { $second }, and at the third to { $border }. From there he leaves with the narrator’s next step, which is in that same sunrise, and the legend is lost.
krahder-strength = He has { $perAttacker } strength for each hero who begins the battle, and { $perOther } for each who does not: { $againstOne } against one hero, { $againstAll } against the whole party. That does not change when heroes leave.
krahder-willpower = He has { $willpower } willpower, and recovers if he survives a battle. He rolls { $dice } black dice, which add up if they are equal, or { $fewerDice } below { $wounded } willpower.
krahder-progress = On { $space }. His way is { LIST($way, type: "commas") }; from { $border } he escapes with the narrator’s next step.
lost-krahder-escapes = The Krahder has left Andor.
would-lose-krahder-escapes = The Krahder would leave Andor.

## Merrik

enemy-merrik = the cursed Merrik
figure-merrik = Merrik
about-merrik = At each sunrise he runs for the red gem, a space further each time.
merrik-story = “The map man. Only his eyes were wrong.” Merrik has put on an amulet that he found in a cave, and now it is wearing him. It has an empty socket, and it had the tavern torn apart to look for the stone. If it ever finds that red gem, there will be nothing of Merrik left to save.
merrik-goal = Find the red gem at one of the three merchants, and then defeat Merrik before he reaches it.
merrik-gems =
      { $gems ->
          [one] { $gems } face-down gem lies on each of { $spaces }.
         *[other] { $gems } face-down gems lie on each of { $spaces }.
      } Only one gem in all is red. A hero who ends or begins a turn there turns up all on that space; the telescope and the raven cannot.
merrik-other-gems = Each green gem that is turned up gives Merrik 1 strength and 1 willpower, and each blue one 2. They cannot be carried or spent, and creatures ignore them.
merrik-start = When the red gem is found, Merrik appears: on { $start } if it was on { $market } or { $tree }, and on { $mineStart } if it was on { $mine }. He and the creatures ignore each other.
merrik-running = At each sunrise, when the wells refill, he runs toward the gem by the shortest way: { $first } spaces, then { $second }, then { $third }, and so on. If his run reaches it, the legend is lost.
merrik-carrying = A hero may carry the gem away, or even to him, at { $hours } hours a space. No falcon carries it.
merrik-numbers = He has { $strength } strength and { $willpower } willpower before the gems, and at most { $most } willpower. He recovers if he survives a battle. He rolls { $dice } red dice, or { $fewerDice } below { $wounded } willpower; equal dice add up.
merrik-progress-search = Find the red gem on { LIST($spaces, type: "or") }.
merrik-progress-running = On { $space }. At sunrise he runs { $stride } spaces toward the gem on { $gem }.
merrik-progress-gems = The gems found so far add { $gems } to his strength and willpower.
job-ask-merchant = Ask a merchant for the red gem
about-merchants-gem = Until the red gem is found, a turn that ends here turns it up. Any other gem makes Merrik stronger.
item-red-gem = red gem
    .the = the red gem
about-red-gem = If Merrik’s run at sunrise reaches it, the legend is lost. Carrying it takes { $hours } hours a space; no falcon can.
lost-merrik-reaches-gem = Merrik has reached the red gem, and the curse is his for ever.
would-lose-merrik-reaches-gem = Merrik would reach the red gem.

## Skrabak

skrabak = Skrabak
about-skrabak = He rides toward the tavern at each sunrise. Every Troll on the board strengthens him.
about-waiting-troll = It waits to join Skrabak.
skrabak-story = “Chief said go and taste it. Chief said if it’s good, everybody’s coming.” It was good. Out of the southern woods rides Skrabak on a Wardrak, with a drinking horn as long as a boat, and all along the road his cousins are crawling out from under the bridges.
skrabak-goal = Defeat Skrabak before he reaches the tavern.
skrabak-moving = He starts on { $start }. When the narrator moves at sunrise, but not for a kill, he rides on: to { $first }, { $second } and the tavern, where the legend is lost. Creatures leap over him.
skrabak-trolls = Two marked Trolls wait on { $waiting }, and do not march. When he comes to one it joins his band, and can no longer be fought by itself. Two ordinary Trolls appear on { $others }.
skrabak-strength = He has { $strength } strength, and { $perTroll } more for every Troll on the board that has not joined him. The Drunken Troll does not count.
skrabak-willpower = He has { $willpower } willpower, and { $perTroll } more for each Troll in his band. He recovers if he survives a battle.
skrabak-dice =
      { $dice ->
          [one] He rolls 1 black die and { $dice } red die, and adds them all up.
         *[other] He rolls 1 black die and { $dice } red dice, and adds them all up.
      }
skrabak-rewards = From now on a Troll’s fall brings no reward, and does not move the narrator.
skrabak-progress = On { $space }. His way is { LIST($way, type: "commas") }.
lost-skrabak-arrives = Skrabak has reached the tavern.
would-lose-skrabak-arrives = Skrabak would reach the tavern.

## The Skral trio

enemy-skral-trio = the Skral trio
foe-skral-brother = the Skral of the trio
about-skral-brother = If he reaches the castle, the legend is lost. All three must fall on one day.
skral-trio-story = “Three brothers. She threw them out, once. With a broom.” Skrals do not forget a thing like that. The tavern was only the beginning: they mean to burn the castle that lets such a woman keep a broom. They have sworn that while one of them sees a sunrise, the oath stands.
skral-trio-goal = Defeat all three Skrals on one day. A day that ends with only one or two beaten loses the legend.
skral-trio-start = All other Skrals leave the board. The three start on { $spaces }, and march at sunrise as Skrals do. If one reaches the castle the legend is lost, whatever shields are left.
skral-trio-numbers = Each has { $strength } strength and { $willpower } willpower, and recovers if he survives a battle. He rolls { $dice } red dice, or { $fewerDice } below { $wounded } willpower; equal dice add up.
skral-trio-rewards = The fall of one brings no reward, and does not move the narrator. No event moves them, and the keeper cannot weaken them.
skral-trio-lures = The dwarves put out a green and a blue gem in the mine, space { $mine }. They buy nothing. At sunrise, in the usual order, a creature next to one steps onto it instead of following its arrow, and that gem is gone. Next to both, it takes the blue.
skral-trio-progress = On { $spaces }. All must fall on one day.
item-green-lure = green gem
    .the = the green gem
item-blue-lure = blue gem
    .the = the blue gem
about-lure = Leave it next to a creature: at sunrise that one steps onto it instead of following its arrow, and the gem is gone. Blue draws more than green. It buys nothing.
lost-trio-reaches-castle = A Skral of the trio has reached the castle.
would-lose-trio-reaches-castle = A Skral of the trio would reach the castle.
lost-trio-survives = The day has ended with the Skral trio only partly beaten.
would-lose-trio-survives = The day would end with the Skral trio only partly beaten.

## Varkur

varkur = Varkur
about-varkur = He leaps { $leap } spaces lower whenever a time marker reaches the marked hour.
varkur-story = “Man in a hood. Said all he wanted was a bit of your time.” And he has had it: every hour spent on Gilda has gone into Varkur’s spell. Now he stands far off in the east, and each time a certain hour strikes for one of the heroes, he is suddenly standing somewhere nearer.
varkur-goal = Defeat Varkur before he reaches the castle.
varkur-leaping = He starts on { $start }, and hour { $hour } of the time track is marked. Whenever any time marker moves forward onto that hour, also in a battle, he leaps to the space { $leap } lower: { LIST($way, type: "commas") }, and then the castle, where the legend is lost.
varkur-star-shield = Once, a use of the Star Shield moves the mark to another hour from 1 to { $lastHour }.
varkur-numbers = He has { $strength } strength and { $willpower } willpower, and recovers if he survives a battle. He always rolls { $dice } black dice, which add up if they are equal.
varkur-occupying = Creatures leap over him.
varkur-progress = On { $space }. When a marker next reaches hour { $hour }, he leaps to { $to }.
varkur-progress-last = On { $space }. When a marker next reaches hour { $hour }, he leaps to the castle, and the legend is lost.
move-varkurs-mark = Star Shield: move Varkur’s mark to hour { $hour }
lost-varkur-arrives = Varkur has reached the castle.
would-lose-varkur-arrives = Varkur would reach the castle.
