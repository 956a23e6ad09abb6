## The lesson, in its order

lesson-share-gold = You play two heroes, who win or lose together. Goals says how. First share out the party’s purse: give the gold to the dwarf.
lesson-share-strength = Strength is added to every roll in battle. Give both points to the warrior.
lesson-to-the-market = Each space costs an hour, and a day has seven free ones. Touch the market, space 18, and then “Go to”.
lesson-to-the-gor = Now the warrior. The Gor on 17 marches on the castle, as its red arrow shows. Touch any far space to see the way there: go to 17.
lesson-buy-strength = Buying and picking things up take no time. At this merchant, let the dwarf buy a point of strength.
lesson-to-the-well = Willpower brings more dice, and pays for hours past the seventh. Wells give some. Send the dwarf to the well on 35.
lesson-fight = A round of battle costs an hour: strength plus your best die, against the Gor’s. It loses the difference from its 4 willpower. Fight!
lesson-reward = Take the reward in gold. But mark the price: each kill, like each sunrise, moves the narrator a letter on, and Gilda must be cured before D.
lesson-well = Drinking takes no time, and the well fills again overnight. Let the dwarf empty it.
lesson-wait = A hero with nothing to do can wait an hour, or end the day. Let the dwarf wait.
lesson-into-the-fog = Fog hides a gift, an event or a Gor. It lifts when a move ends in it. Send the warrior into the fog on 16.
lesson-farewell = Kill only what would overrun the castle. Now fetch the herb and the water from 55. The gold button carries out the job that the plan suggests, and Hint says why.
