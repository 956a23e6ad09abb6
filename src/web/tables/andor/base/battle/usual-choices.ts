// Fighting on with the usual choices, which are the companions' rules of thumb, until something needs deciding.

import type { Game, Move } from '../../../../../engine/game.ts';
import { partsOf } from '../../../../../games/andor/base/actions.ts';
import { askedIn } from '../../../../../games/andor/base/agenda.ts';
import { priceOfHours } from '../../../../../games/andor/base/heroes/time.ts';
import { answersOf } from '../../../../../games/andor/base/rules.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import type { NextOrder, Now, Order } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { usualOf } from '../usual-answer.ts';

/** The verbs that use up nothing but an hour. */
const ROUTINE = ['fight-on', 'roll', 'keep', 'roll-again', 'turn', 'flip', 'upend'];

type Position = Pick<Now<View>, 'view' | 'movesBySeat'>;

/** What a companion would answer in the place of the hero who is asked. */
export function usualAnswer(game: Game, { view, movesBySeat }: Position): Move | undefined {
  if (!view.battle || view.outcome) return undefined;
  const [context, seat] = [contextFor(game, view), askedIn(view)];
  const answers = answersOf(context, seat).filter((move) => movesBySeat[seat]?.includes(move));
  return answers.length > 0 ? usualOf({ game, view }, answers) : undefined;
}

export const isRoutine = (move: Move): boolean => ROUTINE.includes(partsOf(move)[0]);

/** Overtime needs deciding, and so does a round after a blow that the hero could not take a second time. */
function isRisky(view: View): boolean {
  const hero = heroOf(view, askedIn(view));
  const { heroes = 0, foe = 0 } = view.battle?.round.result ?? {};
  return priceOfHours(view, hero, 1) > 0 || foe - heroes >= hero.willpower;
}

/** The player has decided on the round that comes next from `start`, whatever it costs. */
export const fightingOnFrom =
  (game: Game, start: View): NextOrder<View> =>
  (now): Order | undefined => {
    const move = usualAnswer(game, now);
    if (!move || !isRoutine(move)) return undefined;
    const isDecided = Boolean(start.battle?.round.result) && start.battle?.rounds === now.view.battle?.rounds;
    return move === 'fight-on' && !isDecided && isRisky(now.view) ? undefined : { move, seat: askedIn(now.view) };
  };
