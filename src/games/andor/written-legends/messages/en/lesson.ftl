## The lesson, in its order

lesson-to-the-well = You play two heroes, who win or lose together. Each space costs an hour, and a day has seven free ones. Touch the well on space 5, and then “Go to”.
lesson-to-the-market = Now the dwarf. Gold buys strength at the market. Touch any far space to see the way there: go to 18. Creatures never hinder a move.
lesson-well = Willpower brings more dice in battle. Drinking takes no time, and the well fills again overnight. Let the warrior empty it.
lesson-to-the-farmer = The farmer on 21 must be brought home. Touch his space, and step there without ending the move.
lesson-take-farmer = Picking things up takes no time. Take the farmer along.
lesson-into-the-castle = He would die on a creature’s space, but this way is clear. Go to the castle, space 0.
lesson-give-gold = The farmer adds a shield, and each shield stops one creature. He has brought you gold, too. Give it to the dwarf.
lesson-stop-in-castle = Stop here. That ends the warrior’s turn.
lesson-buy-strength = Strength is added to every roll in battle. Let the dwarf buy a point.
lesson-buy-more = And another.
lesson-to-the-gor = The Gor on 14 marches on the castle, as its red arrow shows. Send the dwarf there. A turn is either a move or a battle.
lesson-join-dwarf = Let the warrior join him on 14.
lesson-fight = Each round of a battle costs each fighter an hour. Fight the Gor.
lesson-invite = Heroes on its space can fight together. Invite the warrior.
lesson-join = Each adds strength and best die. If the sum beats the Gor’s, it loses the difference from its 4 willpower. If not, you lose it from yours.
lesson-reward = The reward is gold or willpower. Give the warrior the gold. But mark the price: each kill moves the narrator a letter on.
lesson-warrior-ends-day = Hours past the seventh cost willpower. Let the warrior end the day.
lesson-into-the-fog = Fog hides a gift, an event or a Gor. It lifts when a move ends in it. Send the dwarf into the fog on 16.
lesson-dwarf-ends-day = End the day. At sunrise an event is drawn, the creatures march, the wells refill, and the narrator moves on.
lesson-back-to-market = Old Splittooth must be beaten before G, and you are too weak for him yet. Take the warrior’s gold to the market, on 18.
lesson-to-splittooth = The dwarf can go ahead to 38. No foe ever attacks first.
lesson-buy-for-warrior = Let the warrior buy a point of strength.
lesson-gather = Now you are strong enough. Join the dwarf on 38.
lesson-farewell = Fight Old Splittooth with both heroes: the button tells your chances. In any game, the gold button carries out the job that the plan suggests, and Hint says why.
