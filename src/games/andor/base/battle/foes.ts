// The foes of the base: the common creatures, and boulders.

import { sure } from '../../../../engine/errors.ts';
import { remove, total } from '../../../../engine/lists.ts';
import type { Term } from '../../../../engine/sum.ts';
import { withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { CREATURES, scaled } from '../board/creatures.ts';
import { neighbours } from '../board/graph.ts';
import { share } from '../heroes/sharing.ts';
import { lift } from '../items/items.ts';
import type { Context, Foe, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { BaseFoeId, Creature, CreatureKind, Target, Token } from '../pieces.ts';
import { type Battle, battleOf, creatureOn, type State, tokensOn } from '../state.ts';
import type { ClearStep } from '../step.ts';
import { black, pairing, red } from './dice.ts';

export const COMMON: BaseFoeId = 'creature';
export const RUBBLE: BaseFoeId = 'rubble';

export const foeOf = ({ rules }: Context, { foe }: Pick<Target, 'foe'>): Foe => sure(rules.foes.get(foe));

/** The foe of the battle that is being fought. */
export const presentFoe = (context: Context): Foe => foeOf(context, battleOf(context.state));

/** What the keeper makes of a kind: a Gor has none weaker, and a Troll cannot be weakened. */
const WEAKER: Record<CreatureKind, CreatureKind | null> = { gor: null, skral: 'gor', wardrak: 'skral', troll: 'troll' };

export const creatureIn = (state: State, { space }: Pick<Battle, 'space'>): Creature => sure(creatureOn(state, space));

function measure(state: State, battle: Battle, what: 'strength' | 'reward'): number {
  const { kind } = creatureIn(state, battle);
  const countsAs = battle.weakened ? WEAKER[kind] : kind;
  return countsAs ? scaled(state.order.length, CREATURES[countsAs][what]) : 0;
}

const STRENGTH = say('term-strength');
const RAGE = say('term-rage');
const SMALLEST_BOULDER = say('term-smallest-boulder');

export const rage = ({ today }: State): Term => [today.effects.includes('rage') ? 1 : 0, RAGE];

/** A foe with less willpower than this rolls one die fewer. */
export const WOUNDED_BELOW = 7;

/** How many dice of each colour a foe rolls until it is wounded. */
export const FOE_DICE = { red: 3, black: 2 };

export const colourOfDice = (kind: CreatureKind): keyof typeof FOE_DICE => (kind === 'wardrak' ? 'black' : 'red');

/** The usual roll in a colour: all its dice, one fewer once wounded, or just one against the horned falcon. */
export const usualDice =
  (colour: keyof typeof FOE_DICE): Foe['roll'] =>
  (context, { willpower, round }) => {
    const dice = round.falconSent ? 1 : FOE_DICE[colour] - Number(willpower < WOUNDED_BELOW);
    return pairing(colour === 'red' ? red(context, dice) : black(context, dice));
  };

export const noDice: Foe['roll'] = () => [[], 0];

/** Takes the beaten creature off the board. */
export function bury(context: Context, battle: Battle): Creature {
  const creature = creatureIn(context.state, battle);
  remove(context.state.creatures, creature);
  for (const card of context.cards) card.beaten?.(context, creature);
  return creature;
}

export const common: Foe = {
  ordinary: true,
  name: ({ creature }) => say(`foe-${sure(creature)}`),
  strength: (state, battle) => [[measure(state, battle, 'strength'), STRENGTH], rage(state)],
  willpower: (state, battle) => CREATURES[creatureIn(state, battle).kind].willpower,
  roll: (context, battle) => usualDice(colourOfDice(creatureIn(context.state, battle).kind))(context, battle),
  usual: 5.5,
  defeated(context, battle) {
    const { state } = context;
    const reward = measure(state, battle, 'reward');
    const creature = bury(context, battle);
    if (battle.round.lethal || context.cards.some((card) => card.worthless?.(state, creature))) return;
    share(context, { kind: 'reward' }, reward, ['gold', 'willpower'], { among: [...battle.fighters] });
    queue(context, { kind: 'narrator', atSunrise: false });
  },
};

const sizeOf = ({ value = 0 }: Token): number => value;

/** The boulders on a space, the largest first. */
const bouldersOn = (state: State, space: number): Token[] =>
  tokensOn(state, space)
    .filter(({ kind }) => kind === 'rubble')
    .sort((a, b) => sizeOf(b) - sizeOf(a));

const rubble: Foe = {
  oneRound: true,
  name: () => say('foe-rubble'),
  strength: (state, { space }) => [[bouldersOn(state, space).at(-1)?.value ?? 0, SMALLEST_BOULDER]],
  willpower: () => 1,
  roll: noDice,
  usual: 0,
  reach: (hero, space) => (hero.space === space || neighbours(space).includes(hero.space) ? 'near' : undefined),
  settles(context, { space, round, fighters: [hero] }, lead) {
    if (lead < 0) context.tell?.({ kind: 'boulders-held', space });
    else if (hero) queue(context, { kind: 'clear', hero, space, left: sure(round.result).heroes });
  },
};

export const FOES: Record<BaseFoeId, Foe> = { creature: common, rubble };

/** The boulders to choose among. Empty if the heroes can clear all that are small enough. */
function clearable(state: State, { space, left }: ClearStep): Token[] {
  const fitting = bouldersOn(state, space).filter((boulder) => sizeOf(boulder) <= left);
  if (total(fitting, sizeOf) <= left) return fitting.slice(0, 1);
  return fitting.filter(({ value }, index) => value !== fitting[index - 1]?.value);
}

export const CLEAR_STEPS: StepRules<ClearStep> = {
  clear: {
    ask: (_, __, { left }) => say('ask-clear', { left }),
    answers: [
      withChoices({
        verb: 'clear',
        choices: ({ state }, _, step) => clearable(state, step),
        subject: sizeOf,
        words: (_, __, boulder) => say('move-clear', { size: sizeOf(boulder) }),
        effect(context, hero, boulder, step) {
          lift(context, boulder);
          context.tell?.({ kind: 'boulder-cleared', hero: hero.id, space: step.space, size: sizeOf(boulder) });
          for (const card of context.cards) card.boulderCleared?.(context, hero, boulder);
          queue(context, { ...step, left: step.left - sizeOf(boulder) });
        },
      }),
    ],
  },
};
