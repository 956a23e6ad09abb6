## The lesson, in its order

lesson-first-step = You play two heroes, who win or lose together. First fetch the farmer from 21. Each space costs an hour, and a day has seven free ones. Touch space 4, and step there.
lesson-to-the-farmer = A move can be as long as you like. Go on to 21.
lesson-take-farmer = Picking things up takes no time. Take the farmer along.
lesson-way-back = He would die on a creature’s space, but this way is clear. Back to 4…
lesson-into-the-castle = …and into the castle.
lesson-give-gold = A goal is met, and he adds a shield: each shield stops one creature. He has brought you gold, too. Touch the dwarf to give it to him.
lesson-stop-in-castle = Stop here. That ends the warrior’s turn.
lesson-dwarf-sets-out = Now the dwarf. Gold buys strength at the market, on 18. Step to 2…
lesson-past-the-gor = …through 14, for creatures never hinder a move…
lesson-to-the-market = …and to the market.
lesson-stop-at-market = Stop.
lesson-warrior-sets-out = The Gor on 14 marches on the castle, as its red arrow shows. Send the warrior to 2…
lesson-to-the-gor = …and to 14.
lesson-stop-at-gor = Stop. A turn is either a move or a battle.
lesson-buy-strength = Strength is added to every roll in battle. Let the dwarf buy a point.
lesson-buy-more = And another.
lesson-join-warrior = Now join the warrior on 14.
lesson-stop-beside-warrior = Stop.
lesson-fight = Each round of a battle costs each fighter an hour. Fight the Gor.
lesson-invite = Heroes on its space can fight together. Invite the dwarf.
lesson-join = Each adds strength and best die. If the sum beats the Gor’s, it loses the difference from its 4 willpower. If not, you lose it from yours.
lesson-reward = The reward is gold or willpower. More willpower means more dice: give it to the warrior. But mark the price: each kill moves the narrator a letter on.
lesson-dwarf-ends-day = Hours past the seventh cost willpower. Let the dwarf end the day.
lesson-warrior-ends-day = And the warrior. At sunrise an event is drawn, the creatures march, the wells refill, and the narrator moves on.
lesson-farewell = Old Splittooth has come, and must be beaten before G. Bring both heroes to him on 38, and fight together. Touch a far space to see the way. Play on; the plan suggests a job for each hero, and Hint the next move.
