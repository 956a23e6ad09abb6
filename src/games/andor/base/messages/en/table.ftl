## Used all over the table

# A bold title, which a text follows.
lead-in = { CAPITAL($title) }.
amount-of = { $amount } { $good }
# The same on a hero's board, where $amount is set in bold.
# $count: the same number, to select a plural
bold-amount-of = { $amount } { $good }
change = { SIGNED($change) }

## The tracks of hours and letters

# $hour is one of the three messages below, and $markers those whose time markers stand on it.
hour-with-markers =
    { COUNT($markers) ->
        [0] { $hour }.
       *[other] { $hour }: { LIST($markers) }.
    }
hour =
    { $price ->
        [0] Hour { $hour }
       *[other] Hour { $hour } costs { $price } willpower
    }
hour-missing = Hour { $hour } does not exist today
hour-retired = The day has ended
shared-marker = marker { $marker }
narrator-is-here = The narrator is here, and moves on at each sunrise and each kill.
castle-shields = Shields
about-shields =
    { $shields ->
        [one] { $shields } free shield in the castle.
       *[other] { $shields } free shields in the castle.
    } A creature that finds none loses you the legend.

## The map

map = The map of Andor
space-title = { $place } { $space }
unnamed-place = Space
chosen-space = The chosen space
close-space = Close the space
nothing-here = Nothing is here.
space-details = Details
merchant = Merchant
about-merchant = Strength and articles for { $price } gold.
well = Well
empty-well = Empty well
about-well = { $gain } willpower. It refills at sunrise, unless a hero stands here.
about-reserved-well = Its water is needed for a goal, so nobody may drink from it now.
fog-with = Fog with { $face }
about-fog = A move that ends here sets it off.
# $sum is a foe's strength, as in “6 strength” or “6 strength + 1 rage = 7”.
foe-numbers = { $sum }; { $willpower } willpower.
foe-strength = { $sum }.
single-term = { $amount } { $why }
about-still = It does not march.
about-worthless = Its fall brings no reward, and does not move the narrator.
call-raven = Send the raven…
raven-called = Touch a lit space, and the raven turns up its token.
cancel-raven = Cancel

## The way to a space

journey =
    { $hours ->
        [one] { $hours } hour.
       *[other] { $hours } hours.
    }
journey-by-way-of =
    { $hours ->
        [one] { $hours } hour, by way of { LIST($way, type: "commas") }.
       *[other] { $hours } hours, by way of { LIST($way, type: "commas") }.
    }
journey-none = No way leads there now.
journey-today = Today reaches { $space }.
journey-not-today = Today reaches no further.
journey-goes-round = It goes round the danger on { LIST($spaces) }.
journey-overtime = Overtime costs { $price } willpower.
# $danger is a whole sentence.
journey-danger = Danger! { $danger }
step-here = Step here, and go on

## The dock

# It stands above the job, on the button that carries it out. $days is the time until the job is done.
suggested =
    { $days ->
        [0] Do the suggested job
        [1] Start on tomorrow’s job
       *[other] Start on a later job
    }
touch-a-space = Touch a space on the map to see the way there.
touch-a-lit-space = Touch a lit space.
or-touch-a-hero = Or touch another hero.
share-evenly = Share it evenly
share-loss-fairly = Take it from those who have most
share-otherwise = Share it out
share-less = Less { $good } for { $hero }
share-more = More { $good } for { $hero }
share-all = All
share-all-to = All { $good } for { $hero }
share-done = Done
share-left = { $left } left to share
open-market = Buy…
trade-with-own-hero = Touch a thing to hand it across.
trade-with-other-hero = Touch a thing to send it, or to ask for it.
about-traded-item = { CAPITAL($item) }, from { $hero }. { $about }

## Buttons that open a list of answers

folded-buy = Buy an article
folded-barter = Give a thing for strength
folded-fight = Fight
folded-invite = Invite
folded-lead = Move a figure
folded-take = Pick up
folded-next = Choose the next event
folded-remove = Remove an event
folded-trade = Trade
folded-from = Fetch
folded-flip = Turn a die over
folded-turn = Turn a die over
folded-reroll = Reroll a die
folded-knife = Use the knife
folded-herb = Use a herb
folded-skip = Skip a step

## The heroes' boards

party = The heroes
heroes = Heroes
hero-board = { $hero }’s board: { LIST($goods, type: "commas") }
hero-stands-on = on { $space }
asleep = asleep
rank = Rank { $rank }.
about-strength = Strength { $strength }: added to every roll in battle. At most { $most }.
about-willpower = Willpower { $willpower }: lost in battle and to overtime. At most { $most }.
about-dice =
    { $dice ->
        [one] { $dice } die.
       *[other] { $dice } dice.
    }
carried = Carried
one-use-left = One use is left.
free-slots = Free slots: { $small } small, { $large } large, { $helm } helm.
give-to = Give to { $to }
give-coin-to = Give 1 to { $to }
for-sale = For sale
for-sale-here = For sale here
about-strength-for-sale = Added to every roll in battle.
cannot-buy =
    { $lack ->
       *[gold] Too little gold.
        [strength] As strong as can be.
        [stock] Sold out.
        [room] No room for it.
    }

## Battle

bring-all-heroes = Bring all my heroes
fight-it-out = Fight it out
fight-it-out-how = with the usual choices
about-fight-it-out = Plays the usual choices, round after round. It stops before overtime, before anything is used up, and when it is time to leave.
# $move is “Bring all my heroes” or “Fight it out”.
with-overtime-for = { $move } (overtime for { LIST($payers) })
about-odds = The share of { $trials } trial battles won, with everybody fighting on for as long as they can.
odds =
    { $who ->
       *[as-they-are] { $chance } to win
        [alone] { $chance } alone
        [without-the-rest] { $chance } if no more join
        [with-the-rest] { $chance } if all join
        [with-help] { $chance } with help
        [together] { $chance } together
    }
odds-with-supplies =
    { $who ->
       *[as-they-are] { $chance } to win, { $withSupplies } using supplies
        [alone] { $chance } alone, { $withSupplies } using supplies
        [without-the-rest] { $chance } if no more join, { $withSupplies } using supplies
        [with-the-rest] { $chance } if all join, { $withSupplies } using supplies
        [with-help] { $chance } with help, { $withSupplies } using supplies
        [together] { $chance } together, { $withSupplies } using supplies
    }
odds-tiny = under 1%
odds-nearly-sure = over 99%

## Goals

goals = Goals
goals-tell-why = The goals say why.
goal-deadline = before { $letter }
next-sunrise = The next sunrise
goals-at-sunrise = At the sunrise after day { $day }:
goals-marches =
    { COUNT($marches) ->
        [0] Nothing moves.
       *[other] { LIST($marches, type: "commas") }.
    }
goals-march = { CAPITAL($name) } { $from } → { $to }
goals-shields-lost =
    { $shields ->
        [one] The castle loses { $shields } shield.
       *[other] The castle loses { $shields } shields.
    }

## The plan

plan = The plan
plan-chance = Chance to win: { $chance }
# These three are bold headings, which a job follows. $days is the time until it is done.
plan-hero =
    { $days ->
        [0] { $hero }:
        [1] { $hero }, tomorrow:
       *[other] { $hero }, in { $days } days:
    }
plan-hero-suggested =
    { $days ->
        [0] { $hero } (suggested):
        [1] { $hero } (suggested), tomorrow:
       *[other] { $hero } (suggested), in { $days } days:
    }
plan-heroes = { LIST($heroes) }:
plan-job = { $job }.
plan-no-job = No job.
plan-later =
    { $jobs ->
        [one] After that: { $jobs } job
       *[other] After that: { $jobs } jobs
    }
plan-on-map = Show it on the map
plan-how-to-send = To send a companion somewhere, touch the space.
plan-thinking = The party is thinking…
plan-failed = The plan could not be brought up to date: { $failure }
claim = Claim
claim-for = Claim for { $hero }: { $job }
about-claim = { $hero } takes this on, and the rest is planned around it.
send-companion = Send a companion
send-here = Send { $hero } here
wishes = Wishes
wish-send = { $hero } is sent to { $space }.
wish-claim = { $hero } has claimed: { $job }.
wish-claim-unknown = { $hero } has claimed a job.
withdraw = Withdraw
withdraw-wish = Withdraw: { $wish }

## The story

story = Story
story-all-rules = All its rules

## A choice of the size of the party

party-size = { $heroes } heroes
