// Why a fight has ended, in words.

import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { Goal, State } from '../state.ts';
import { figureAt, LAST_TURN } from '../state.ts';
import type { Named } from './names.ts';
import { countName, isOurs, nameOf, namesAt, sideName, thingName } from './names.ts';

/** The endings of our fights, by the fight, and by the side and the kind of its goal. */
const OUR_ENDINGS: Record<string, Record<string, Named<'ending'>>> = {
  grendel: { 'beowulf slay': 'grendel-is-slain' },
  hag: { 'beowulf slay': 'hag-is-slain' },
  dragon: { 'beowulf slay': 'dragon-is-slain', 'dragon slay': 'no-warrior-is-left' },
  goliath: { 'goliath spent': 'last-stone-is-spent' },
  horatius: {
    'etruscans reach': 'tiber-is-crossed',
    'horatius slay': 'no-etruscan-is-left',
    'horatius count': 'bridge-falls',
  },
  labyrinth: {
    'athens reach': 'theseus-is-out',
    'athens slay': 'minotaur-is-slain',
    'crete survive': 'gate-is-barred',
  },
  fleece: { 'argonauts reach': 'argo-sails', 'colchis survive': 'army-has-come' },
  circe: { 'circe slay': 'three-more-swine', 'ithaca slay': 'circe-yields' },
};

/** A player who is alone loses when the last turn ends. */
export const endingByTime = ({ seats }: State): Phrase =>
  say(seats.length === 1 ? 'time-has-run-out' : 'nobody-has-won', { turns: LAST_TURN });

/** For a goal that has been met. `runner` is the figure that has met a `reach` goal. */
export function endingOf(state: State, goal: Goal, runner?: Figure): Phrase {
  const own = isOurs(state) ? OUR_ENDINGS[state.scenario]?.[`${goal.side} ${goal.kind}`] : undefined;
  if (own) return say(`ending-${own}`);
  if (goal.says) return goal.says;
  switch (goal.kind) {
    case 'reach': {
      const figure = nameOf(state, sure(runner));
      return goal.thing
        ? say('won-by-bringing', { figure, thing: thingName(state, goal.thing) })
        : say('won-by-reaching', { figure });
    }
    case 'slay':
      return say('won-by-slaying', { figures: namesAt(state, goal.figures) });
    case 'survive':
      return say('won-by-surviving', { side: sideName(state, goal.side), turn: goal.turn });
    case 'count':
      return say('won-by-count', { count: countName(state, goal.count) });
    case 'spent':
      return say('won-by-spent-shots', { figure: nameOf(state, figureAt(state, goal.figure)) });
    case 'when':
      return say(`ending-${goal.condition}`);
  }
}
