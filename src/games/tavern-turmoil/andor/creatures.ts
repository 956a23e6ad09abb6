import { remove } from '../../../engine/lists.ts';
import { capital } from '../../../engine/words.ts';
import { arrowFrom, CASTLE } from './board.ts';
import { inPlay } from './cards.ts';
import {
  byHeroCount,
  type Creature,
  type CreatureKind,
  creatureOn,
  type Figure,
  lose,
  type State,
  type Tale,
  tell,
} from './state.ts';

export const CREATURES: Record<CreatureKind, { strength: number; willpower: number; reward: number; figures: number }> =
  {
    gor: { strength: 2, willpower: 4, reward: 2, figures: 16 },
    skral: { strength: 6, willpower: 6, reward: 4, figures: 5 },
    wardrak: { strength: 10, willpower: 7, reward: 6, figures: 2 },
    troll: { strength: 14, willpower: 12, reward: 6, figures: 7 },
  };

/** Ours: strength and reward for five and six heroes. */
export const scaled = (state: State, amount: number): number =>
  Math.ceil(amount * byHeroCount(state, 1, 1, 1, 1.25, 1.5));

export const isOccupied = (state: State, space: number, but?: Creature): boolean =>
  state.creatures.some((other) => other !== but && other.space === space) ||
  state.figures.some((figure) => figure.solid && figure.space === space) ||
  inPlay(state).some((card) => card.occupies?.(state, space));

/** Puts a creature on a space, or on the first free one along the arrows. */
function settle(tale: Tale, creature: Creature, wanted: number): void {
  const { state } = tale;
  let space = wanted;
  while (space !== CASTLE && isOccupied(state, space, creature)) space = arrowFrom(space);
  creature.space = space;
  if (space !== CASTLE) return;
  remove(state.creatures, creature);
  for (const card of inPlay(state)) card.reachedCastle?.(tale, creature);
  if (state.shields === 0) lose(tale, `A ${capital(creature.kind)} has entered the castle, and no shield was free.`);
  else {
    state.shields--;
    tell(tale, 'castle', `A ${capital(creature.kind)} enters the castle and takes a shield: ${state.shields} left.`, {
      damage: 1,
    });
  }
}

export function spawn(tale: Tale, kind: CreatureKind, space: number, more: Partial<Creature> = {}): void {
  const { state } = tale;
  if (state.stock[kind] === 0) return;
  state.stock[kind]--;
  // One that must stay where a card puts it makes room for itself.
  const ousted = more.still ? creatureOn(state, space) : undefined;
  const creature = { kind, space, ...more };
  state.creatures.push(creature);
  if (ousted) settle(tale, ousted, space);
  else if (!more.still) settle(tale, creature, space);
  tell(tale, 'creature', `A ${capital(kind)} appears on ${creature.space}.`);
}

export function advance(tale: Tale, creature: Creature, to = arrowFrom(creature.space)): void {
  if (!creature.still) settle(tale, creature, to);
}

/** One kind marches, from the lowest space up. */
export function march(tale: Tale, kind: CreatureKind): void {
  const { state } = tale;
  const column = state.creatures
    .filter((creature) => creature.kind === kind && !creature.still)
    .sort((a, b) => a.space - b.space);
  const from = column.map(({ space }) => space);
  for (const creature of column) {
    if (!state.outcome)
      advance(
        tale,
        creature,
        inPlay(state).reduce<number | undefined>((to, card) => to ?? card.lures?.(tale, creature), undefined),
      );
  }
  if (column.length > 0)
    tell(
      tale,
      'march',
      `${capital(kind)}s march: ${column.map(({ space }, index) => `${from[index]} → ${space}`).join(', ')}.`,
    );
}

/** Moves a figure. A solid one sends a creature there on along the arrows. */
export function moveFigure(tale: Tale, figure: Figure, space: number): void {
  figure.space = space;
  tell(tale, 'figure', `${capital(figure.name)} is now on ${space}.`);
  const creature = figure.solid ? creatureOn(tale.state, space) : undefined;
  if (creature) advance(tale, creature);
}

export function addFigure(tale: Tale, figure: Figure): void {
  tale.state.figures.push(figure);
  moveFigure(tale, figure, figure.space);
}
