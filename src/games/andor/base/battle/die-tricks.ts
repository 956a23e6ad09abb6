// The ways to change a die after it is rolled: the wizard's, the tracker's knife, and those that cards add.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { NONE, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import type { Action, Context, DieTrick, Reader } from '../legend.ts';
import { say } from '../messages/index.ts';
import { battleOf, presentRoll } from '../state.ts';
import { OPPOSITE, throwDice } from './dice.ts';
import { looseFaces, turnHelps, withFace } from './roll-choices.ts';

export const WIZARDS_TURN: DieTrick = {
  id: 'wizard',
  by: say('hero-wizard'),
  turn: 'turn',
  onlyStraightAfterARoll: true,
  when: (state) => battleOf(state).fighters.includes('wizard') && !battleOf(state).round.wizardTurned,
  spend(state) {
    battleOf(state).round.wizardTurned = true;
  },
};

const KNIFE: DieTrick = {
  id: 'knife',
  by: say('the-knife'),
  reroll: 'knife',
  when: ({ today }, { hero, die }) => hero === 'tracker' && die === 'hero' && !today.toolsUsed.includes('knife'),
  spend: ({ today }) => void today.toolsUsed.push('knife'),
};

/** The tricks that a hero plays on that hero's own roll. */
export const ownTricks = ({ cards }: Context): DieTrick[] => [KNIFE, ...cards.flatMap((card) => card.dieTricks ?? [])];

export function trickName({ rules }: Reader, id: string): Phrase {
  const ofCards = [...rules.cards.values()].flatMap((card) => card.dieTricks ?? []);
  return sure([WIZARDS_TURN, KNIFE, ...ofCards].find((trick) => trick.id === id)).by;
}

/** Lets the wizard answer the present roll, if she fights. */
export function askTheWizard(context: Context): void {
  const { state } = context;
  if (battleOf(state).fighters.includes('wizard'))
    queue(context, { kind: 'conjure', hero: 'wizard', roller: presentRoll(state).hero });
}

const turning = (trick: DieTrick, verb: string): Action =>
  withChoices({
    verb,
    choices(context) {
      const { state } = context;
      const roll = presentRoll(state);
      if (!trick.when(state, roll)) return NONE;
      const others = [WIZARDS_TURN, ...ownTricks(context)].filter(
        (other) => other !== trick && other.when(state, roll),
      );
      return looseFaces(roll).filter((face) => turnHelps(context, face, others));
    },
    subject: (face) => face,
    words: ({ state }, _, face) =>
      say('move-turn-die', { by: trick.by, from: face, to: OPPOSITE[presentRoll(state).die](face) }),
    effect(context, _, face) {
      const roll = presentRoll(context.state);
      const other = OPPOSITE[roll.die](face);
      trick.spend(context.state);
      roll.dice = withFace(roll, face, other).dice;
      context.tell?.({ kind: 'die-turned', trick: trick.id, hero: roll.hero, from: face, to: other });
    },
    asksAgain: true,
  });

const rerolling = (trick: DieTrick, verb: string): Action =>
  withChoices({
    verb,
    choices: ({ state }) => (trick.when(state, presentRoll(state)) ? looseFaces(presentRoll(state)) : NONE),
    subject: (face) => face,
    words: (_, __, face) => say('move-reroll-die', { by: trick.by, face }),
    effect(context, _, face) {
      const roll = presentRoll(context.state);
      const other = sure(throwDice(context, roll.hero, roll.die, 1)[0]);
      trick.spend(context.state);
      roll.dice = withFace(roll, face, other).dice;
      context.tell?.({ kind: 'die-rerolled', trick: trick.id, hero: roll.hero, from: face, to: other });
      askTheWizard(context);
    },
    asksAgain: true,
  });

const built = new WeakMap<DieTrick, Action[]>();

export function actionsOf(trick: DieTrick): Action[] {
  const known = built.get(trick);
  if (known) return known;
  const { turn, reroll } = trick;
  const actions = [...(turn ? [turning(trick, turn)] : []), ...(reroll ? [rerolling(trick, reroll)] : [])];
  built.set(trick, actions);
  return actions;
}
