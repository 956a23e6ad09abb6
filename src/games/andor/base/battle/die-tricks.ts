// The ways to change a die after it is rolled: the wizard's, the tracker's knife, and those that cards add.
import { sure } from '../../../../engine/errors.ts';
import { NONE, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { nameOf } from '../heroes/heroes.ts';
import type { Action, Context, DieTrick } from '../legend.ts';
import { battleOf, presentRoll } from '../state.ts';
import { OPPOSITE, throwDice } from './dice.ts';
import { looseFaces, turnHelps, withFace } from './roll-choices.ts';

export const WIZARDS_TURN: DieTrick = {
  by: 'Wizard',
  turn: 'turn',
  onlyStraightAfterARoll: true,
  when: (state) => battleOf(state).fighters.includes('wizard') && !battleOf(state).round.wizardTurned,
  spend(state) {
    battleOf(state).round.wizardTurned = true;
  },
};

const KNIFE: DieTrick = {
  by: 'The knife',
  reroll: 'knife',
  when: ({ today }, { hero, die }) => hero === 'tracker' && die === 'hero' && !today.toolsUsed.includes('knife'),
  spend: ({ today }) => void today.toolsUsed.push('knife'),
};

/** The tricks that a hero plays on that hero's own roll. */
export const ownTricks = ({ cards }: Context): DieTrick[] => [KNIFE, ...cards.flatMap((card) => card.dieTricks ?? [])];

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
    words: ({ state }, _, face) => `${trick.by}: turn the ${face} to ${OPPOSITE[presentRoll(state).die](face)}`,
    effect(context, _, face) {
      const roll = presentRoll(context.state);
      const other = OPPOSITE[roll.die](face);
      trick.spend(context.state);
      roll.dice = withFace(roll, face, other).dice;
      context.tell?.({
        kind: 'die',
        text: `${trick.by} turns ${nameOf({ id: roll.hero })}’s ${face} to ${other}.`,
        die: other,
      });
    },
    asksAgain: true,
  });

const rerolling = (trick: DieTrick, verb: string): Action =>
  withChoices({
    verb,
    choices: ({ state }) => (trick.when(state, presentRoll(state)) ? looseFaces(presentRoll(state)) : NONE),
    subject: (face) => face,
    words: (_, __, face) => `${trick.by}: reroll the ${face}`,
    effect(context, _, face) {
      const roll = presentRoll(context.state);
      const other = sure(throwDice(context, roll.hero, roll.die, 1)[0]);
      trick.spend(context.state);
      roll.dice = withFace(roll, face, other).dice;
      context.tell?.({
        kind: 'die',
        text: `${trick.by} rerolls ${nameOf({ id: roll.hero })}’s ${face}, and gets ${other}.`,
        die: other,
      });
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
