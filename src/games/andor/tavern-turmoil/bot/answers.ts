// Rules of thumb for the questions that only this legend asks.

import { present } from '../../base/state.ts';
import { gaining, harms } from '../../planner/acting/answers.ts';
import { byVerb, type Worth, yesIf } from '../../planner/acting/worth.ts';
import type { Context } from '../state.ts';

/** The events that push a creature on, cost strength, or take most willpower. */
const WORST_EVENTS = [18, 27, 33, 7, 2, 24, 31, 5, 11];
/** What Horus68 is sent for, the best first. */
const WORTH_FETCHING = ['brew', 'herb', 'hourglass', 'flute', 'gold', 'wineskin'];
/** What is worth more than the strength that Mjölnir gives for it. */
const NOT_FOR_BARTER = ['star-shield', 'helm', 'brew', 'boulder', 'log', 'hourglass'];

const always = (): number => 1;
const rankIn = <Entry>(list: Entry[], isIt: (entry: Entry) => boolean): number => {
  const place = list.findIndex(isIt);
  return place < 0 ? -1 : list.length - place;
};

export function ruleOfThumb({ state }: Context): Worth | undefined {
  switch (present(state).kind) {
    case 'first-mead':
      return gaining(state);
    case 'doro':
      return byVerb({ cull: always });
    case 'sort-events':
      return (_, event) => -harms(Number(event));
    case 'cull-events':
      return (_, event) => rankIn(WORST_EVENTS, (number) => number === Number(event));
    case 'wings':
      return byVerb({ fetch: (item) => rankIn(WORTH_FETCHING, (kind) => item.startsWith(kind)) });
    case 'mjolnir':
      return byVerb({ brew: (id) => 1 + (Object.values(state.heroes).find((hero) => hero.id === id)?.willpower ?? 0) });
    case 'barter':
      return byVerb({ barter: (item) => yesIf(!NOT_FOR_BARTER.some((kind) => item.includes(kind))) });
    case 'fetch-mead':
    case 'gulp':
    case 'repeat-event':
      return byVerb({ pay: always, herb: always });
    default:
      return undefined;
  }
}
