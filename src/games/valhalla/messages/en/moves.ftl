## The game, and its options

title = Valhalla
players = Players
players-help = Two to six.
fenrir-help = The wolf is among the monsters.
fenrir-first = Fenrir first
fenrir-first-help = He is the first monster to be turned up, so that every game can have him.
confuses = Fenrir confuses
confuses-help = Who may play no tactics in his battle. The rules can be read either way.
confuses-receiver = Whom he is sent to
confuses-sender = Who sends him

## Moves

move-jarl = Follow { $card } ({ $rules })
    .brief = Follow { $card }
move-draft = Draft { $card } ({ $rules })
    .brief = Draft { $card }
move-keep = Keep { $card } ({ $rules })
    .brief = Keep { $card }
move-discard = Discard { $card } ({ $rules })
    .brief = Discard { $card }
move-feed = Feed { $card } to Fenrir ({ $rules })
    .brief = Feed { $card } to Fenrir
move-play = Play { $card } ({ $rules })
    .brief = Play { $card }
move-replace = Replace { $card } ({ $rules })
    .brief = Replace { $card }
move-sacrifice = Give { $card } to Fenrir ({ $rules })
    .brief = Give { $card } to Fenrir
move-arm = Arm { $card } ({ $rules })
    .brief = Arm { $card }
move-disarm = Disarm { $card } ({ $rules })
    .brief = Disarm { $card }
move-tactic = Play { $card } ({ $rules })
    .brief = Play { $card }
move-capture = Capture { $card } ({ $rules })
    .brief = Capture { $card }
move-capture-fenrir = Capture Fenrir, for a warrior
move-draw = Draw an extra card
move-no-second = No second warrior
move-attack = Attack { $name }
move-send-fenrir = Send Fenrir
move-keep-fenrir = Keep Fenrir
move-defend = Defend
move-yield = Yield
move-arm-best = Arm the best
move-unleash = Unleash { $card }
move-turn = Turn the { $from } to { $to }
move-give-up = Give up the { $face }, to reroll
move-free-reroll = Take a free reroll
move-pick = Reroll the { $face }
move-roll =
    { $dice ->
        [one] Roll this die: { PERCENT($chance) } to arm another
       *[other] Roll these { $dice } dice: { PERCENT($chance) } to arm another
    }
move-roll-all =
    { $dice ->
        [one] Roll the last die: { PERCENT($chance) } to arm another
       *[other] Roll all { $dice }: { PERCENT($chance) } to arm another
    }
move-done = Done
move-hold-back = Keep { $card } on the board
move-ascend = Send { $cards } to Valhalla

## What a player is asked

ask-jarl = Choose your jarl.
ask-draft = Choose your first warrior.
ask-keep = Keep one of the cards drawn.
ask-discard = Discard { card-count }.
ask-action = Play a warrior, attack, capture the monster, or draw.
ask-must-play = Your board is empty, so you must play a warrior.
ask-second =
    { $weapons ->
        [one] You may add a warrior who needs at most { $weapons } weapon.
       *[other] You may add a warrior who needs at most { $weapons } weapons.
    }
ask-replace = Your board is full. Whose place does { $card } take?
ask-upkeep = Fenrir is hungry: feed him a card from your hand.
ask-sacrifice = Choose the warrior that Fenrir devours.
ask-fenrir = You may send Fenrir. He devours one of their warriors, and then stays with them.
strength-to-beat = You need more than { $strength }.
ask-guard = Defend, or yield a shield.
ask-dice = Arm warriors, or give up a die to reroll others.
ask-pick = Choose the dice to reroll.
ask-ascend = Send the armed warriors to Valhalla, or first choose any to keep.

## Why a move cannot be made

confused = Fenrir’s confusion forbids tactics in this battle.
tactics-in-battle = Tactics are played in a battle, after your roll.
weapons-missing = The free dice do not show its weapons.
pair-too-heavy = Two warriors may need at most { $weapons } weapons together.
must-play = With an empty board, you must play a warrior if you hold one.
fenrir-costs-warrior = He costs a warrior from your board.
monster-costs-cards = It takes its cost in cards, and you may hold only one monster.
attack-needs-warrior = An attack takes a warrior.

## Hints

hint-reroll = Another warrior is within reach of a reroll.
hint-send-fenrir = They lose a warrior, and must feed him afterwards.

## What the lab counts

factor-jarl = Jarl
factor-play = Warrior played
factor-tactic = Tactic played
factor-capture = Monster captured
factor-captured = captured
factor-sent = sent

## The position in the terminal

picture-deck = Deck: { $cards }.
picture-monster = Monster: { $card }.
picture-no-monster = Monster: none.
picture-fenrir = Fenrir is with { $name }; his pile has { $pile } of { $full }.
picture-fenrir-gone = Fenrir has left.
picture-player = { $name }: { $glory } glory, { shield-count }, { card-count }
picture-player-out = { $name } has left the game.
picture-card = { "    " }{ $card } ({ $rules })
picture-host =
    { host-role }: strength { $strength }; armed: { COUNT($armed) ->
        [0] nobody
       *[other] { LIST($armed, type: "commas") }
    }. { free-dice }
picture-hand = Your hand:
