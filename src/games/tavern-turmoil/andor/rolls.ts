// A hero's dice in a round of battle, and all that can be done with them.
import { rollDice } from '../../../engine/chance.ts';
import type { Die } from '../../../engine/game.ts';
import { remove } from '../../../engine/lists.ts';
import type { Term } from '../../../engine/sum.ts';
import { type Ask, followedBy, nothing, type Offer, question } from './agenda.ts';
import { inPlay } from './cards.ts';
import { BLACK, foeOf, paired } from './foes.ts';
import { addWillpower, CALLINGS, diceOf, nameOf } from './heroes.ts';
import { herbsOf, usable, useUp } from './items.ts';
import {
  type Battle,
  figureOf,
  type Hero,
  type HeroId,
  heroOf,
  type Roll,
  type State,
  type Tale,
  tell,
} from './state.ts';

const FACES: Record<Roll['die'], number[]> = {
  hero: [1, 2, 3, 4, 5, 6],
  black: BLACK,
  white: [4, 4, 5, 5, 6, 7],
};

/** The white die's opposite faces are ours. */
const OPPOSITE: Record<Roll['die'], (face: number) => number> = {
  hero: (face) => 7 - face,
  black: (face) => (face < 10 ? face + 4 : face - 4),
  white: (face) => 11 - face,
};

export const battleOf = (state: State): Battle => state.battle as Battle;
const rollOf = (state: State, hero: HeroId): Roll => battleOf(state).rolls.find((roll) => roll.hero === hero) as Roll;

function throwDice({ table }: Tale, { hero, die }: Roll, count: number): number[] {
  const kind: Die = {
    name: `the ${hero}${die === 'hero' ? '' : ` (the ${die} die)`}`,
    ...(die !== 'hero' && { faces: FACES[die] }),
  };
  return rollDice(table, count, kind).map((side) => FACES[die][side - 1] as number);
}

/** The dice of a roll that count, after helm and brew. */
export function counted(state: State, roll: Roll): number[] {
  const { counts } = battleOf(state);
  const sorted = roll.dice.toSorted((a, b) => b - a);
  const [high = 0, second = high] = sorted;
  const top = counts === 'second' ? second : high;
  const helmed =
    counts !== 'second' &&
    roll.left < 0 &&
    !roll.brew &&
    usable(heroOf(state, roll.hero), 'helm') &&
    paired(sorted) > high;
  const face = helmed
    ? sorted.find((one) => one * sorted.filter((other) => other === one).length === paired(sorted))
    : undefined;
  const main = face ? sorted.filter((one) => one === face) : [roll.brew ? 2 * top : top];
  const rest = face ? sorted.filter((one) => one !== face) : sorted.slice(1);
  return counts === 'high-and-low' ? [...main, ...rest.slice(-1)] : main;
}

export const worthOf = (state: State, roll: Roll): number =>
  counted(state, roll).reduce((sum, face) => sum + face, roll.herb);

/** The heroes' battle value so far. */
export function heroTerms(state: State): Term[] {
  const battle = battleOf(state);
  const foe = foeOf(battle);
  const terms: Term[] = battle.fighters.map((id) => [heroOf(state, id).strength, `${id}’s strength`]);
  for (const roll of battle.rolls)
    terms.push([worthOf(state, roll) - roll.herb, `${roll.hero}’s dice`], [roll.herb, `${roll.hero}’s herb`]);
  for (const card of foe.duel ? [] : inPlay(state)) terms.push(card.supports?.(state, battle.space) ?? [0, '']);
  return foe.hampers?.(state, battle, terms) ?? terms;
}

/** The dice that may still change. Of those rolled one at a time, that is the last. */
const loose = (roll: Roll): number[] => (roll.left < 0 ? [...new Set(roll.dice)] : roll.dice.slice(-1));

function replace(tale: Tale, roll: Roll, face: number, by: number, how: string): void {
  roll.dice[roll.dice.lastIndexOf(face)] = by;
  tell(tale, 'die', `${how} makes the ${face} a ${by}.`, { die: by });
}

/** Offers each turn of a die that would help. */
export function offerTurns(tale: Tale, roll: Roll, offer: Offer, verb: string, who: string, used: string): void {
  const { state } = tale;
  if (battleOf(state).used.includes(used)) return;
  for (const face of loose(roll)) {
    const other = OPPOSITE[roll.die](face);
    if (worthOf(state, { ...roll, dice: roll.dice.with(roll.dice.lastIndexOf(face), other) }) <= worthOf(state, roll))
      continue;
    offer(`${verb}:${face}`, `Turn the ${face} to ${other}`, () => {
      battleOf(state).used.push(used);
      replace(tale, roll, face, other, who);
    });
  }
}

export function offerRerolls(tale: Tale, roll: Roll, offer: Offer, verb: string, who: string, spend: () => void): void {
  for (const face of loose(roll)) {
    offer(`${verb}:${face}`, `${who}: reroll the ${face}`, () => {
      spend();
      replace(tale, roll, face, throwDice(tale, roll, 1)[0] as number, who);
    });
  }
}

const improve: Ask = question('improve', {
  ask: (state, hero) => `${nameOf(hero)}’s roll is worth ${worthOf(state, rollOf(state, hero.id))}. Add to it?`,
  offers(tale, hero, offer) {
    const { state } = tale;
    const roll = rollOf(state, hero.id);
    const andOn = followedBy(offer, () => improve(tale, hero.id));
    offer('keep', 'Keep it', nothing);
    const brew = usable(hero, 'brew');
    if (brew && !roll.brew) {
      andOn('brew', `Drink the brew: ${worthOf(state, { ...roll, brew: true })}`, () => {
        useUp(tale, hero, brew);
        roll.brew = true;
        tell(tale, 'brew', `${nameOf(hero)} drinks the brew.`);
      });
    }
    for (const herb of herbsOf(hero)) {
      andOn(`herb:${herb.value}`, `Use the herb: +${herb.value}`, () => {
        useUp(tale, hero, herb);
        roll.herb += herb.value ?? 0;
        tell(tale, 'herb', `${nameOf(hero)} uses a herb of ${herb.value}.`);
      });
    }
    if (hero.id === 'tracker' && !state.today.includes('knife'))
      offerRerolls(tale, roll, andOn, 'knife', 'The knife', () => state.today.push('knife'));
    if (hero.id === 'tracker' && !state.today.includes('horn') && hero.willpower < 20) {
      andOn('horn', `Blow the horn: +${Math.max(...roll.dice)} willpower`, () => {
        state.today.push('horn');
        addWillpower(tale, hero, Math.max(...roll.dice));
      });
    }
    if (battleOf(state).used.includes('one-may-turn')) offerTurns(tale, roll, andOn, 'upend', nameOf(hero), 'upended');
    for (const card of inPlay(state)) card.afterRoll?.(tale, roll, andOn);
  },
});

const conjure: Ask<HeroId> = question('conjure', {
  ask: (state, _, roller) =>
    `The ${roller} rolled ${rollOf(state, roller).dice.join(', ')}. The wizard may turn one die in this round.`,
  offers(tale, _, offer, roller) {
    offer('keep', 'Leave it', nothing);
    offerTurns(tale, rollOf(tale.state, roller), offer, 'turn', 'The wizard', 'wizard');
  },
});

function rolled(tale: Tale, roll: Roll): void {
  if (battleOf(tale.state).fighters.includes('wizard')) conjure(tale, 'wizard', roll.hero);
  improve(tale, roll.hero);
}

function shoot(tale: Tale, roll: Roll): void {
  roll.dice.push(...throwDice(tale, roll, 1));
  roll.left--;
  tell(tale, 'roll', `${nameOf({ id: roll.hero })} rolls a ${roll.dice.at(-1)}.`, { die: roll.dice.at(-1) });
  aim(tale, roll.hero);
}

const aim: Ask = question('aim', {
  ask: (state, hero) =>
    `${nameOf(hero)} has a ${rollOf(state, hero.id).dice.at(-1)}, with ${rollOf(state, hero.id).left} more to roll. Only the last counts.`,
  offers(tale, hero, offer) {
    const roll = rollOf(tale.state, hero.id);
    offer('keep', 'Keep it', () => rolled(tale, roll));
    if (roll.left === 0 || roll.dice.at(-1) === 6) return;
    offer('roll-again', 'Roll the next', () => {
      roll.dice.pop();
      shoot(tale, roll);
    });
  },
});

function cast(tale: Tale, hero: Hero, die: Roll['die']): void {
  const battle = battleOf(tale.state);
  const count = die === 'hero' ? diceOf(hero) : 1;
  const singly =
    count === 1 ||
    CALLINGS[hero.id].shoots ||
    (foeOf(battle).reach?.(tale.state, hero, battle.space) ?? (hero.space === battle.space ? 'near' : 'far')) === 'far';
  const roll: Roll = {
    hero: hero.id,
    die,
    dice: [],
    left: singly ? (battle.counts === 'second' ? 1 : count) : -1,
    brew: false,
    herb: 0,
  };
  battle.rolls.push(roll);
  if (die === 'white') battle.used.push('spirit');
  if (singly && battle.counts === 'high-and-low') {
    roll.dice = throwDice(tale, roll, 1);
    roll.left = Math.max(1, count - 1);
  }
  if (singly) shoot(tale, roll);
  else {
    roll.dice = throwDice(tale, roll, count);
    tell(tale, 'roll', `${nameOf(hero)} rolls ${roll.dice.join(', ')}.`, { dice: roll.dice });
    rolled(tale, roll);
  }
}

export const hasRunes = (hero: Hero): boolean =>
  new Set(hero.items.filter(({ kind }) => kind === 'rune-stone').map(({ value }) => value)).size === 3;

export const takeDice: Ask = question('take-dice', {
  ask: (_, hero) => `Which dice does ${nameOf(hero)} roll?`,
  offers(tale, hero, offer) {
    const battle = battleOf(tale.state);
    if (!battle.fighters.includes(hero.id)) return;
    if (hasRunes(hero)) offer('roll:black', 'The black rune die', () => cast(tale, hero, 'black'));
    if (figureOf(tale.state, 'spirit')?.space === hero.space && !battle.used.includes('spirit'))
      offer('roll:white', 'The water spirit’s white die', () => cast(tale, hero, 'white'));
    offer('roll', 'The hero’s own dice', () => cast(tale, hero, 'hero'));
  },
});

export function leave(tale: Tale, hero: Hero, why: string): void {
  remove(battleOf(tale.state).fighters, hero.id);
  tell(tale, 'leave', `${nameOf(hero)} ${why}.`);
}
