// The willpower that heroes lose in a round of battle, and the shields that can stop it.

import { sure } from '../../../../engine/errors.ts';
import { single } from '../actions.ts';
import { queue } from '../agenda.ts';
import type { Cause } from '../events.ts';
import { addWillpower, nameOf } from '../heroes/heroes.ts';
import { share } from '../heroes/sharing.ts';
import { theItem } from '../items/item-rules.ts';
import { shieldOf, useUp } from '../items/items.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import type { Hero, Ids } from '../pieces.ts';
import { battleOf, fightersIn } from '../state.ts';
import type { LossStep } from '../step.ts';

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
  const bearer = fighters.slice(declined ? fighters.indexOf(declined) + 1 : 0).find(shieldOf);
  if (bearer) queue(context, { kind: 'cover-group', hero: bearer.id, loss, cause });
  else share(context, cause, -loss, ['willpower'], { among: fighters.map(({ id }) => id) });
}

const raiseShield: Action = single({
  move: 'shield',
  when: (_, hero) => shieldOf(hero) !== undefined,
  words: (context, hero) => `Use ${theItem(context, sure(shieldOf(hero)))}`,
  effect(context, hero) {
    useUp(context, hero, sure(shieldOf(hero)));
    context.tell?.({ kind: 'shield', text: `${nameOf(hero)}’s shield takes the blow.` });
  },
});

export const LOSS_STEPS: StepRules<LossStep> = {
  'take-loss': {
    ask: (_, hero, { loss }) => `${nameOf(hero)} is about to lose ${loss} willpower.`,
    answers: [
      single({
        move: 'decline',
        words: 'Take the loss',
        effect: (context, hero, { loss }) => addWillpower(context, hero, -loss),
      }),
      raiseShield,
    ],
  },

  'cover-group': {
    ask: (_, hero, { loss }) =>
      `The group is about to lose ${loss} willpower. ${nameOf(hero)}’s shield can stop all of it.`,
    answers: [
      single({
        move: 'decline',
        words: 'Save the shield',
        effect: (context, hero, { cause, loss }) => groupLoses(context, cause, loss, hero),
      }),
      raiseShield,
    ],
  },
};
