import { textOf } from '../../../../../engine/match/log.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { goodName, nameOf } from '../../../../../games/andor/base/words/names.ts';
import type { Told } from './episodes.ts';

/** Heroes who gain or lose the same share one sentence. */
export function textsOf(events: readonly Told[]): string {
  const changes = events.filter((event) => event.kind === 'good-changed');
  const sentences = events.flatMap((event) => {
    if (event.kind !== 'good-changed') return textOf(event);
    const alike = changes.filter(({ good, change }) => good === event.good && change === event.change);
    const heroes = new Set(alike.map(({ hero }) => hero));
    if (alike.length === 1 || heroes.size < alike.length) return textOf(event);
    if (event !== alike.at(-1)) return [];
    return t(event.change > 0 ? 'scene-each-gains' : 'scene-each-loses', {
      heroes: [...heroes].map((id) => nameOf({ id })),
      amount: Math.abs(event.change),
      good: goodName(event.good),
    });
  });
  return sentences.join(' ');
}

/** So many characters are read in the time for a roll. */
const READING_SPEED = 22;

/** The time that a scene needs, from a first look to its last word. */
export const timeToRead = (text: string, firstLook: number): number => firstLook + text.length / READING_SPEED;
