## What each item does

about-wineskin = Two uses. Each pays for one hour of a move.
about-telescope = Standing still, turn up the tokens on neighbouring spaces without setting them off.
about-helm = Equal dice add up; not with brew, nor when rolling one at a time.
about-shield = Two uses. Each cancels your own loss in a round, or a harmful event for all, even after your day has ended.
about-bow = Fight from a neighbouring space, there rolling one die at a time.
about-falcon = Once a day, outside battle: trade small things, helms, gold and gems with a hero anywhere.
about-brew = Two uses, one a round. Each doubles your die, straight after the roll.
about-herb = One use: its value in free spaces, in willpower, or in battle points straight after a roll.
about-rune-stone = With one of each of the three colours, roll a black die in battle: { LIST($faces, type: "or") }.
about-gem = Worth its value in gold at a merchant.
about-gold = A merchant asks { $price } for a point of strength or an article.
about-parchment = A numbered page.
about-light = A numbered light.
about-log = Takes no slot, but the logs that you carry must add up to less than your strength.
about-boulder = A boulder that has been broken loose. No falcon carries it.
about-rubble = No hero enters or leaves its space, and creatures wait before it. Fight it from there or next door: a battle value of at least its number clears it, and what is left over may clear more.
about-farmer = Picked up and left in passing. Dies on a creature’s space, and adds a shield in the castle.
about-star = Marks a place of the legend.
about-key = Opens a door.
about-mushroom = An ingredient.
about-flute = Once a day: roll a die. Every hero on or next to your space gains that much willpower.
about-horned-falcon = Once a day: it trades as a falcon does, or makes a creature anywhere roll one die for a round. Not against a final enemy.
about-torch = Once a day, outside battle: drive a creature from your space to a free neighbour. Not a final enemy.
about-hourglass = Once a day: one hero’s time goes back exactly { $hours } hours.
about-star-shield = Two uses. Each works as a shield, or skips one step of a sunrise: the event, one kind’s march, the wells or the narrator.
about-companion = Goes along with a hero.
# $about is one of the texts above.
about-face-down-item = A move that ends here turns it up. { $about }
about-used-item = { $about } It has been used today.
