// The willpower that heroes lose in a round of battle, and the shields that can stop it.

import { sure } from '../../../../engine/errors.ts';
import { single } from '../actions.ts';
import { queue } from '../agenda.ts';
import type { Cause } from '../causes.ts';
import { addWillpower } from '../heroes/heroes.ts';
import { share } from '../heroes/sharing.ts';
import { shieldOf, useUp } from '../items/items.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, Ids } from '../pieces.ts';
import { battleOf, fightersIn } from '../state.ts';
import type { LossStep } from '../step.ts';
import { itemName, nameOf } from '../words/names.ts';

export function eachLoses(context: Context, loss: number): void {
  if (loss > 0) for (const hero of battleOf(context.state).fighters) queue(context, { kind: 'take-loss', hero, loss });
}

/**
 * The fighters may divide a shared loss as they like, so one with a shield can take all of it and cancel it. This asks
 * each in turn, starting after the one who `declined`.
 */
export function groupLoses<Own extends Ids>(
  context: Context<Own>,
  cause: NoInfer<Cause<Own>>,
  loss: number,
  declined?: Hero,
): void {
  if (loss === 0) return;
  const fighters = fightersIn(context.state);
  const bearer = fighters.slice(fighters.findIndex(({ id }) => id === declined?.id) + 1).find(shieldOf);
  if (bearer) queue(context, { kind: 'cover-group', hero: bearer.id, loss, cause });
  else share(context, cause, -loss, ['willpower'], { among: fighters.map(({ id }) => id) });
}

const raiseShield: Action = single({
  move: 'shield',
  when: (_, hero) => shieldOf(hero) !== undefined,
  words: (context, hero) => say('move-shield', { item: itemName(context, sure(shieldOf(hero))) }),
  effect(context, hero) {
    useUp(context, hero, sure(shieldOf(hero)));
    context.tell?.({ kind: 'shield-raised', hero: hero.id });
  },
});

export const LOSS_STEPS: StepRules<LossStep> = {
  'take-loss': {
    ask: (_, hero, { loss }) => say('ask-take-loss', { hero: nameOf(hero), loss }),
    answers: [
      single({
        move: 'decline',
        words: say('move-take-loss'),
        effect: (context, hero, { loss }) => addWillpower(context, hero, -loss, { kind: 'battle' }),
      }),
      raiseShield,
    ],
  },

  'cover-group': {
    ask: (_, hero, { loss }) => say('ask-cover-group', { hero: nameOf(hero), loss }),
    answers: [
      single({
        move: 'decline',
        words: say('move-save-shield'),
        effect: (context, hero, { cause, loss }) => groupLoses(context, cause, loss, hero),
      }),
      raiseShield,
    ],
  },
};
