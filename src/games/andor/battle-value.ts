// What the heroes' dice and strength add up to.
import { total } from '../../engine/lists.ts';
import type { Term } from '../../engine/sum.ts';
import { paired } from './dice.ts';
import { foeOf } from './foes.ts';
import { nameOf } from './heroes.ts';
import { usable } from './items.ts';
import type { Context } from './legend.ts';
import { HERO_IDS, type HeroId } from './pieces.ts';
import { battleOf, heroOf, type Roll, type State, TOGETHER } from './state.ts';

/** The equal dice that a helm adds up, where they beat the highest. */
function helmed(state: State, roll: Roll): number[] | undefined {
  if (roll.left !== TOGETHER || roll.brew || !usable(heroOf(state, roll.hero), 'helm')) return undefined;
  const most = paired(roll.dice);
  if (most === Math.max(...roll.dice)) return undefined;
  const sets = roll.dice.toSorted((a, b) => b - a).map((face) => roll.dice.filter((other) => other === face));
  return sets.find((set) => total(set) === most);
}

/** The dice of a roll that count, after helm and brew. */
export function counted(state: State, roll: Roll): number[] {
  const { counts } = battleOf(state).round;
  const sorted = roll.dice.toSorted((a, b) => b - a);
  const [high = 0, second = high] = sorted;
  const times = roll.brew ? 2 : 1;
  if (counts === 'second') return [times * second];
  const set = helmed(state, roll);
  const main = set ?? [times * high];
  if (counts === 'best') return main;
  const rest = set ? sorted.filter((face) => !set.includes(face)) : sorted.slice(1);
  return [...main, ...rest.slice(-1)];
}

export const worthOf = (state: State, roll: Roll): number => total(counted(state, roll)) + roll.herb;

const labelsOf = (id: HeroId) => ({
  strength: `${nameOf({ id })}’s strength`,
  dice: `${nameOf({ id })}’s dice`,
  helm: `${nameOf({ id })}’s equal dice, by the helm`,
  brew: `${nameOf({ id })}’s die, doubled by the brew`,
  herb: `${nameOf({ id })}’s herb`,
});
const LABELS = Object.fromEntries(HERO_IDS.map((id) => [id, labelsOf(id)])) as Record<
  HeroId,
  ReturnType<typeof labelsOf>
>;

function diceLabel(state: State, roll: Roll): string {
  const labels = LABELS[roll.hero];
  if (roll.brew) return labels.brew;
  return battleOf(state).round.counts !== 'second' && helmed(state, roll) ? labels.helm : labels.dice;
}

export const supportOn = ({ state, cards }: Context, space: number): Term[] =>
  cards.flatMap((card) => {
    const term = card.supports?.(state, space);
    return term ? [term] : [];
  });

/** The heroes' battle value so far. */
export function heroTerms(context: Context): Term[] {
  const { state } = context;
  const battle = battleOf(state);
  const foe = foeOf(context, battle);
  const onlyDice = foe.countsOnlyDice?.(state);
  const terms: Term[] = onlyDice ? [] : battle.fighters.map((id) => [heroOf(state, id).strength, LABELS[id].strength]);
  for (const roll of battle.rolls)
    terms.push([total(counted(state, roll)), diceLabel(state, roll)], [roll.herb, LABELS[roll.hero].herb]);
  if (!onlyDice && !foe.duel) terms.push(...supportOn(context, battle.space));
  const handicap = foe.hampers?.(state, battle);
  return handicap ? [...terms, handicap] : terms;
}
