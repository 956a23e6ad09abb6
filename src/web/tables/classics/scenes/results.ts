// What comes of a beat, in words.

import type { Phrase } from '../../../../engine/language/message.ts';
import { words } from '../../../../engine/language/words.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { reelsAt } from '../../../../games/classics/combat/injury.ts';
import type { FightEvent } from '../../../../games/classics/events.ts';
import { fights } from '../../../../games/classics/figure.ts';
import { say } from '../../../../games/classics/messages/index.ts';
import { nameById, nameOf } from '../../../../games/classics/words/names.ts';
import type { Kind, Moment } from './beats.ts';
import { findIn, isRollFor, textOfEvent } from './beats.ts';
import { storyOfEvent } from './stories.ts';

/** These are shown by a scene of their own, or by the board alone. */
const UNSAID: Kind[] = ['untangled', 'lent', 'takes-hold', 'cowed', 'panic'];

/** Many figures may roll for courage at once, so only those who lose it are named. */
function courageIn(moment: Moment): Phrase[] {
  const { events, after } = moment;
  const namesOf = (...kinds: Kind[]): Phrase[] =>
    events.flatMap((event) => (kinds.includes(event.kind) && 'figure' in event ? nameById(after, event.figure) : []));
  const [fleeing, cowed] = [namesOf('panic'), namesOf('cowed')];
  const [roll, another] = events.filter((event) => isRollFor(event, 'courage'));
  const isACry = moment.head.kind === 'war-cry';
  return [
    ...(isACry && roll && !another ? [textOfEvent(roll)] : []),
    ...(isACry && fleeing.length + cowed.length === 0 ? [say('scene-nobody-flinches')] : []),
    ...(fleeing.length > 0 ? [say('scene-panic', { figures: fleeing, count: fleeing.length })] : []),
    ...(cowed.length > 0 ? [say('scene-cowed', { figures: cowed, count: cowed.length })] : []),
  ];
}

/** The wound has made its figure reel, and no worse. */
function reelingIn(moment: Moment): Phrase[] {
  const wound = findIn(moment, 'wound');
  const figure = moment.after.figures.find(({ id }) => id === wound?.figure);
  if (!wound || !figure || !fights(figure) || findIn(moment, 'fall')) return [];
  const isNew = figure.turn.taken >= reelsAt(figure) && figure.turn.taken - wound.damage < reelsAt(figure);
  return isNew ? [say('scene-reels', { figure: nameOf(moment.after, figure) })] : [];
}

function isSaid(event: FightEvent): boolean {
  // A secret cost would stay on the screen of a device that is handed on.
  if (event.kind === 'cost') return !event.isSecret;
  return !UNSAID.includes(event.kind) && !isRollFor(event, 'courage', 'upright') && !storyOfEvent(event);
}

export const resultsOf = (moment: Moment): Phrase[] => [
  ...moment.events.slice(1).filter(isSaid).map(textOfEvent),
  ...reelingIn(moment),
  ...courageIn(moment),
];

export const resultText = (moment: Moment, ...first: (Phrase | false | undefined)[]): string =>
  words(sentences(...first, ...resultsOf(moment)));
