// Whatever can be fought: the common creatures, rubble, and what a legend defines.
import { rollDice } from '../../../engine/chance.ts';
import type { Die } from '../../../engine/game.ts';
import { remove, total } from '../../../engine/lists.ts';
import type { Term } from '../../../engine/sum.ts';
import { capital } from '../../../engine/words.ts';
import { type Ask, question } from './agenda.ts';
import { neighbours } from './board.ts';
import { inPlay } from './cards.ts';
import { CREATURES, scaled } from './creatures.ts';
import { lift, receive } from './items.ts';
import { share } from './sharing.ts';
import {
  type Battle,
  type Creature,
  type CreatureKind,
  creatureOn,
  type Hero,
  heroOf,
  type State,
  type Tale,
  tell,
  tokensOn,
} from './state.ts';
import { advanceNarrator } from './sunrise.ts';

export interface Foe {
  id: string;
  /** The torch, the horned falcon and poison do not touch it. */
  final?: true;
  /** One hero faces it alone, and nothing supports that hero. */
  duel?: true;
  /** The battle ends after one round. */
  oneRound?: true;
  name(state: State, battle: Battle): string;
  strength(state: State, battle: Battle): Term[];
  willpower(state: State, battle: Battle): number;
  /** The dice that it rolls, and what they add. */
  roll(tale: Tale, battle: Battle): [dice: number[], value: number];
  /** What its roll adds on average, for the bots. */
  usual: number;
  /** From where a hero can fight it, where that is not the usual. */
  reach?(state: State, hero: Hero, space: number): 'near' | 'far' | undefined;
  roundBegins?(tale: Tale, battle: Battle): void;
  /** Changes the terms of the heroes' battle value. */
  hampers?(state: State, battle: Battle, terms: Term[]): Term[];
  /** Takes the place of the usual loss of willpower. `lead` is the heroes' value less its own. */
  settles?(tale: Tale, battle: Battle, lead: number): void;
  defeated(tale: Tale, battle: Battle): void;
  survived?(tale: Tale, battle: Battle): void;
}

const FOES = new Map<string, Foe>();

export function foe(definition: Foe): Foe {
  FOES.set(definition.id, definition);
  return definition;
}

export const foeById = (id: string): Foe | undefined => FOES.get(id);
export const foeOf = (battle: Battle): Foe => FOES.get(battle.foe) as Foe;

export const BLACK = [6, 6, 8, 10, 10, 12];
const BLACK_DIE: Die = { name: 'the foe (a black die)', faces: BLACK };
const RED_DIE: Die = { name: 'the foe (a red die)' };

export const red = ({ table }: Tale, count: number): number[] => rollDice(table, count, RED_DIE);
export const black = ({ table }: Tale, count: number): number[] =>
  rollDice(table, count, BLACK_DIE).map((side) => BLACK[side - 1] as number);

/** The best of the highest die and the sums of equal dice. */
export const paired = (dice: number[]): number =>
  Math.max(0, ...dice.map((face) => face * dice.filter((other) => other === face).length));
export const pairing = (dice: number[]): [number[], number] => [dice, paired(dice)];

const WEAKER: Record<CreatureKind, CreatureKind | undefined> = {
  gor: undefined,
  skral: 'gor',
  wardrak: 'skral',
  troll: 'wardrak',
};

const creatureIn = (state: State, battle: Battle): Creature => creatureOn(state, battle.space) as Creature;

function measure(state: State, battle: Battle, what: 'strength' | 'reward'): number {
  const { kind } = creatureIn(state, battle);
  const counts = battle.weakened ? WEAKER[kind] : kind;
  return counts ? scaled(state, CREATURES[counts][what]) : 0;
}

export const rage = ({ today }: State): Term => [today.includes('rage') ? 1 : 0, 'rage'];

export const redByWillpower = (tale: Tale, { willpower, used }: Battle): [number[], number] =>
  pairing(red(tale, used.includes('horned-falcon') ? 1 : willpower >= 7 ? 3 : 2));

/** Takes the beaten creature off the board. */
export function bury(tale: Tale, battle: Battle): Creature {
  const creature = creatureIn(tale.state, battle);
  remove(tale.state.creatures, creature);
  for (const card of inPlay(tale.state)) card.beaten?.(tale, creature);
  return creature;
}

export const common = foe({
  id: 'creature',
  name: (state, battle) => `the ${capital(creatureIn(state, battle).kind)}`,
  strength: (state, battle) => [[measure(state, battle, 'strength'), 'strength'], rage(state)],
  willpower: (state, battle) => CREATURES[creatureIn(state, battle).kind].willpower,
  roll: (tale, battle) =>
    creatureIn(tale.state, battle).kind === 'wardrak'
      ? pairing(black(tale, battle.willpower >= 7 && !battle.used.includes('horned-falcon') ? 2 : 1))
      : redByWillpower(tale, battle),
  usual: 5.5,
  defeated(tale, battle) {
    const { state } = tale;
    const reward = measure(state, battle, 'reward');
    const creature = bury(tale, battle);
    if (battle.used.includes('poison') || inPlay(state).some((card) => card.worthless?.(state, creature))) return;
    share(tale, 'The reward', reward, ['gold', 'willpower'], { among: [...battle.fighters] });
    advanceNarrator(tale, false);
  },
});

const clear: Ask<{ space: number; left: number }> = question('clear', {
  ask: (_, __, { left }) => `Which boulder goes, with ${left} battle points left?`,
  offers(tale, hero, offer, { space, left }) {
    const rubble = tokensOn(tale.state, space)
      .filter(({ kind, value = 0 }) => kind === 'rubble' && value <= left)
      .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
    const all = total(rubble, ({ value = 0 }) => value) <= left;
    for (const token of all
      ? rubble.slice(0, 1)
      : rubble.filter(({ value }, index) => value !== rubble[index - 1]?.value)) {
      const { value = 0, owner } = token;
      offer(`clear:${value}`, `Clear the ${value}`, () => {
        lift(tale, token);
        tell(tale, 'rubble', `The boulder of ${value} is cleared.`);
        // A boulder that a card has put there can be carried off.
        if (owner) receive(tale, hero, { kind: 'boulder', heavy: true, owner });
        clear(tale, hero.id, { space, left: left - value });
      });
    }
  },
});

export const rubble = foe({
  id: 'rubble',
  oneRound: true,
  final: true,
  name: () => 'the boulders',
  strength: (state, { space }) => [
    [
      Math.min(...tokensOn(state, space).map(({ kind, value = 0 }) => (kind === 'rubble' ? value : 99))),
      'the smallest boulder',
    ],
  ],
  willpower: () => 1,
  roll: () => [[], 0],
  usual: 0,
  reach: (_, hero, space) => (hero.space === space || neighbours(space).includes(hero.space) ? 'near' : undefined),
  settles(tale, { space, last, fighters: [first] }) {
    if (first) clear(tale, heroOf(tale.state, first).id, { space, left: last?.heroes ?? 0 });
  },
  defeated: () => undefined,
});
