// What the heroes' dice and strength add up to.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { total } from '../../../../engine/lists.ts';
import type { Term } from '../../../../engine/sum.ts';
import type { ScoredRoll } from '../events.ts';
import { usable } from '../items/items.ts';
import type { Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import { byHero } from '../pieces.ts';
import { battleOf, heroOf, type Roll, type Round, type State, TOGETHER } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { countedPlaces, paired } from './dice.ts';
import { foeOf, RUBBLE } from './foes.ts';

const helmWorks = (state: State, roll: Roll): boolean =>
  roll.left === TOGETHER && !roll.brew && usable(heroOf(state, roll.hero), 'helm') !== undefined;

const highestFirst = (dice: number[]): number[] => dice.toSorted((a, b) => b - a);

/** The sets of equal dice, from the highest face down. */
const setsIn = (dice: number[]): number[][] =>
  [...new Set(highestFirst(dice))].map((face) => dice.filter((other) => other === face));

function countedWith(hasHelm: boolean, { dice, brew }: Roll, counts: Round['counts']): number[] {
  // Under a helm, equal dice are one die of their sum.
  const isSummed = hasHelm && counts === 'high-and-low';
  const [high = 0, ...rest] = highestFirst(isSummed ? setsIn(dice).map((set) => total(set)) : dice);
  const times = brew ? 2 : 1;
  if (counts === 'second') return [times * (rest[0] ?? high)];
  if (counts === 'high-and-low') return [times * high, ...rest.slice(-1)];
  const most = hasHelm ? paired(dice) : high;
  return most > high ? sure(setsIn(dice).find((set) => total(set) === most)) : [times * high];
}

/** The dice of a roll that count, after helm and brew. */
export const counted = (state: State, roll: Roll): number[] =>
  countedWith(helmWorks(state, roll), roll, battleOf(state).round.counts);

export const worthOf = (state: State, roll: Roll): number => total(counted(state, roll)) + roll.herb;

export function scored(state: State, roll: Roll): ScoredRoll {
  const values = counted(state, roll).map((value, index) => (roll.brew && index === 0 ? value / 2 : value));
  return { ...roll, dice: [...roll.dice], counted: countedPlaces(roll.dice, values), worth: worthOf(state, roll) };
}

const LABELS = byHero((id) => {
  const args = { hero: nameOf({ id }) };
  return {
    strength: say('term-hero-strength', args),
    dice: say('term-hero-dice', args),
    helm: say('term-helm', args),
    brew: say('term-brew', args),
    herb: say('term-herb', args),
  };
});

function diceLabel(state: State, roll: Roll): Phrase {
  const labels = LABELS[roll.hero];
  if (roll.brew) return labels.brew;
  const bare = (): number => total(countedWith(false, roll, battleOf(state).round.counts));
  return helmWorks(state, roll) && total(counted(state, roll)) > bare() ? labels.helm : labels.dice;
}

/** What others add to the battle. Nobody helps in a duel, or with boulders. */
export function supportIn(context: Context): Term[] {
  const { state, cards } = context;
  const battle = battleOf(state);
  if (foeOf(context, battle).duel || battle.foe === RUBBLE) return [];
  return cards.flatMap((card) => {
    const term = card.supports?.(state, battle);
    return term ? [term] : [];
  });
}

/** The heroes' battle value so far. */
export function heroTerms(context: Context): Term[] {
  const { state } = context;
  const battle = battleOf(state);
  const foe = foeOf(context, battle);
  const onlyDice = foe.countsOnlyDice?.(state);
  const terms: Term[] = onlyDice ? [] : battle.fighters.map((id) => [heroOf(state, id).strength, LABELS[id].strength]);
  for (const roll of battle.rolls)
    terms.push([total(counted(state, roll)), diceLabel(state, roll)], [roll.herb, LABELS[roll.hero].herb]);
  if (!onlyDice) terms.push(...supportIn(context));
  const handicap = foe.hampers?.(state, battle);
  return handicap ? [...terms, handicap] : terms;
}
