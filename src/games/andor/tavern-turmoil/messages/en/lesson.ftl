## The lesson, in its order

lesson-share-gold = You play two heroes, who win or lose together. Goals says how. First share out the party’s purse: touch the dwarf to give him the gold.
lesson-share-strength = Strength is added to every roll in battle. Give both points to the warrior.
lesson-to-the-market = Each space costs an hour, and a day has seven free ones. Touch the market, space 18, and step there.
lesson-stop-at-market = A move can be as long as you like. Stop here.
lesson-warrior-sets-out = Now the warrior. The Gor on 17 marches on the castle, as its red arrow shows. Step to 18…
lesson-to-the-gor = …and on to 17.
lesson-stop-at-gor = Stop. Creatures never hinder a move.
lesson-buy-strength = Buying, picking up and drinking from wells take no time. At this merchant, let the dwarf buy a point of strength.
lesson-wait = Let the dwarf wait an hour.
lesson-fight = A round of battle costs an hour: strength plus your best die, against the Gor’s. It loses the difference from its 4 willpower. Fight!
lesson-reward = Take the reward in gold. But mark the price: each kill, like each sunrise, moves the narrator a letter on, and Gilda must be cured before D.
lesson-farewell = So kill only what would overrun the castle. Now fetch the herb and the water from 55: touch a far space to see the way. Play on; the plan suggests a job for each hero, and Hint the next move.
