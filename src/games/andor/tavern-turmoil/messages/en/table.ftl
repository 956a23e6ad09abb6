## The tracks and the map

letter-d = Gilda must be cured by now. A horde arrives.
letter-h = The alpha wolf must be tamed by now. The search for the Drunken Troll begins.
letter-n = The legend ends.
varkurs-hour = Varkur leaps at this hour.
guard =
      { $trolls ->
          [one] His guard of { $trolls } Troll
         *[other] His guard of { $trolls } Trolls
      }
# $numbers is as in “14 strength and 20 willpower”.
guard-numbers =
    { $trolls ->
        [one] It has { $numbers }
       *[other] Each has { $numbers }
    }

## All the cards, in the rules

spoilers-title = Spoilers ahead.
spoilers = These cards tell the whole story: every task, what waits at each letter, and all nine final enemies. You need none of them to play. Each card can be read at the table from the moment it is in play.
spoilers-show = Show me all the same
numbers-for = With the numbers for

## Scenes

triumph-gilda-cured = Gilda is cured!
triumph-wolf-home = The wolf is home!
triumph-tavern-repaired = The tavern is repaired!
triumph-troll-talked = The Drunken Troll talks!
triumph-troll-home = The Drunken Troll is home!
triumph-enemy-defeated = The final enemy is defeated!
scene-drinking = The drinking game
scene-drink-won = This round goes to { $side }
scene-drink-tied = This round is a tie
scene-drinking-score = It stands { $won } to { $lost }. Two rounds win the game.

## The ending, and the lobby

summary-defeat-enemy = Defeat { $enemy }

scenario-level =
    { $level ->
       *[printed] The printed level
        [easy] The easy level
        [family] The family level
    }
