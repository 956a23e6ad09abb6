## The titles, the sides and the figures

lesson-duel = A first duel
lesson-magic = A first spell
lesson-geats = geats
lesson-seeress = seeress
lesson-raiders = raiders
lesson-groa = Gróa
lesson-raider = Raider

## The first duel

lesson-duel-initiative = You are Wiglaf. Each turn, one side moves and then the other; then everybody acts. You won the initiative. Move last, and see where he goes.
lesson-duel-approach = He ran more than half his move, so he cannot act in this turn. You can, after up to 4 hexes. Touch the lit hex next to him.
lesson-duel-facing = A figure strikes only into its three front hexes, and is easier to hit from the side or the rear. You face him already, so keep this facing.
lesson-duel-attack = To hit, three dice must be at most your adjusted DX: 14 − 2 for leather = 12. Touch him to attack.
lesson-duel-push = You put hits on him and took none, so you may force him back. Touch the arrow behind him.
lesson-duel-follow = Follow, to keep him engaged: an engaged figure can only shift one hex.
lesson-duel-stay = Stay where you are. The higher adjusted DX acts first, and now that is clearly you.
lesson-duel-farewell = ST is also hit points: at 1 a figure is out. When he aims at you before you have acted, you may give up your action to defend. Play on, and finish him.

## The first spell

lesson-magic-stay = You are Gróa. A wizard who moves more than one hex cannot cast in that turn. He is still far off, so stay where you are.
lesson-magic-summon = Spells cost ST, which is also your life. Your book shows each one’s cost, reach and chance. Open it, and summon a wolf.
lesson-magic-place = A creation appears within 3 or 4 hexes, at no penalty. Put the wolf in his way.
lesson-magic-secret = To him it might be an image, gone at a touch, or an illusion, which bites until he disbelieves it. Move first.
lesson-magic-upkeep = This wolf is real, so it cost 2 ST and costs 1 more each turn. He is not told what you pay. Keep it up.
lesson-magic-send = You move the wolf like any figure of yours. Send it at him, so that he is engaged.
lesson-magic-step = A thrown spell is at −1 for each hex. Step closer: from a violet hex you can still cast.
lesson-magic-bite = The wolf is the quickest. Touch the raider to bite.
lesson-magic-curse = Three hexes off, you have an even chance, and a miss costs only 1 ST. Cast Clumsiness on him.
lesson-magic-strength = Some spells take as much ST as you give. Give 2, for −4 DX.
lesson-magic-farewell = Clumsy, he misses. At 3 ST you would be at −3 DX yourself. When a foe’s being bears a ?, try to disbelieve it. Play on.
