## Amounts

# As in "2d+1": two dice, and 1 more.
damage-dice =
    { $adds ->
        [0] { $dice }d
       *[other] { $dice }d{ SIGNED($adds) }
    }
st-amount = { $st } ST

## The labels of sums

sum-adj-dx = adjDX
sum-iq = IQ
sum-needed = Needed
sum-hits = Hits

## The terms of a roll. Each follows its number, as in "12 DX − 2 reeling + 4 rear".

term-st = ST
term-dx = DX
term-iq = IQ
term-adj-dx = adjDX
term-morale = morale
term-shield = shield
term-reeling = reeling
term-badly-hurt = badly hurt
term-in-fire = in fire
# A wizard uses a weapon that is not his staff.
term-wizards-weapon = wizard’s weapon
term-side = side
term-rear = rear
term-range = range
# A pole weapon meets a charge.
term-braced = braced
term-hand-to-hand = hand-to-hand
term-foe-disengaged = foe disengaged
term-from-shadow = from shadow
term-into-shadow = into shadow
term-through-shadow = through shadow
term-unseen = unseen
# The eye of the cyclops.
term-small-mark = a small mark

## The terms of damage

term-dice = rolled ({ $dice }d)
term-bare-hands = bare hands
term-fire = fire
term-doubled = doubled
term-tripled = tripled
term-asleep = tripled: asleep
term-ambush = tripled: ambush
term-pole-charge = pole charge
term-broken = broken
term-feeble = half a die
term-shattered = halved: shattered
term-at-least-0 = never below 0
term-at-least-st = at least the ST spent
