// The decisions of a wizard: the rest of a casting, and which spells to keep up.

import { notice } from '../board/hiding.ts';
import type { Fight } from '../context.ts';
import { type Figure, fights } from '../figure.ts';
import { parseMove } from '../notation.ts';
import { type CastingChoices, figureAt, isMagical, type State, type Step } from '../state.ts';
import { mayReact } from '../turn/actions.ts';
import { finish, type Handlers, takesOrders } from '../turn/steps.ts';
import { spellOf } from './book/index.ts';
import { cast, fliesAsAShot } from './casting.ts';
import { answered, castingOf, questionFor } from './choices.ts';
import { canKeep, endSpell, keptBy, payUpkeep } from './upkeep.ts';

/** There is a step for every wizard, even one with nothing to keep up, since the agenda is public. */
export const upkeepSteps = (state: State): Step[] =>
  isMagical(state)
    ? state.figures.filter(({ spells }) => spells.length > 0).map(({ index }) => ({ kind: 'upkeep', figure: index }))
    : [];

function release(fight: Fight, caster: Figure, choices: CastingChoices): void {
  const casting = castingOf(fight.state, caster, choices);
  const { target } = casting;
  caster.turn.acted = true;
  if (!target || !fliesAsAShot(spellOf(choices.spell), casting) || !mayReact(fight, target, 'shoot')) {
    cast(fight, caster, choices);
    return;
  }
  notice(fight, caster);
  fight.state.agenda.push({
    kind: 'react',
    figure: target.index,
    attacker: caster.index,
    mode: 'shoot',
    casting: choices,
  });
}

export const MAGIC: Handlers<'casting' | 'upkeep'> = {
  casting: {
    settle(fight, step) {
      const { state } = fight;
      const caster = figureAt(state, step.figure);
      const { target } = castingOf(state, caster, step.casting);
      const question = questionFor(state, caster, step.casting);
      // A third side has resigned, and taken the target with it.
      if ((step.casting.target !== undefined && !(target && fights(target))) || question?.answers.length === 0)
        return finish(fight, { kind: 'act', figure: step.figure });
      if (!question) {
        finish(fight);
        release(fight, caster, step.casting);
        return false;
      }
      const [only = '', another] = question.answers;
      // No spell falls on an unusual target before the player has named it.
      if (another || (step.casting.isUnusual && question.kind === 'figure')) return true;
      step.casting = answered(state, step.casting, parseMove(only));
      return false;
    },
    moves: ({ state }, step) => [
      ...(questionFor(state, figureAt(state, step.figure), step.casting)?.answers ?? []),
      'cancel',
    ],
    answer(fight, step, move) {
      if (move.verb === 'cancel') finish(fight, { kind: 'act', figure: step.figure });
      else step.casting = answered(fight.state, step.casting, move);
    },
  },
  upkeep: {
    settle(fight, step) {
      const wizard = figureAt(fight.state, step.figure);
      const kept = keptBy(fight.state, wizard);
      if (kept.length > 0 && takesOrders(fight.state, wizard)) return true;
      for (const one of kept) endSpell(fight, one, 'master-lost');
      return finish(fight);
    },
    moves({ state }, step) {
      const wizard = figureAt(state, step.figure);
      const kept = keptBy(state, wizard);
      const ends = kept.length > 1 ? kept.map(({ key }) => `end:${key}`) : [];
      return [...(canKeep(wizard, kept) ? ['keep'] : []), ...ends, 'pass'];
    },
    answer(fight, step, move) {
      const wizard = figureAt(fight.state, step.figure);
      for (const kept of keptBy(fight.state, wizard))
        if (move.verb === 'pass' || (move.verb === 'end' && move.key === kept.key))
          endSpell(fight, kept, 'spell-ended');
      if (move.verb === 'keep') payUpkeep(fight, wizard);
      if (move.verb !== 'end') finish(fight);
    },
  },
};
