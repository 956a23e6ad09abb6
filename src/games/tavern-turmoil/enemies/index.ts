import { sure } from '../../../engine/errors.ts';
import { bringIn } from '../andor/cards.ts';
import { story, type Tale } from '../andor/state.ts';
import { blackHeralds } from './black-heralds.ts';
import { irlok } from './irlok.ts';
import { kenDorr } from './ken-dorr.ts';
import { korat } from './korat.ts';
import { krahder } from './krahder.ts';
import { merrik } from './merrik.ts';
import { skrabak } from './skrabak.ts';
import { skralTrio } from './skral-trio.ts';
import { varkur } from './varkur.ts';

/** A state holds an enemy by its place in this list. */
export const ENEMIES = [korat, blackHeralds, irlok, kenDorr, krahder, merrik, skrabak, skralTrio, varkur];

/** A random enemy is drawn only now, so that no earlier state holds it. */
export function darkIntentions(tale: Tale): void {
  const { state, table } = tale;
  state.marks.enemy ??= table.draw([...ENEMIES.keys()]);
  state.marks.told = 1;
  const chosen = sure(ENEMIES[state.marks.enemy]);
  story(
    tale,
    'Dark intentions',
    `${chosen.story} The Troll now goes where he is led, 4 spaces for an hour. He must be home, and the tavern repaired, before the last blow falls.`,
  );
  bringIn(state, chosen);
  chosen.begin(tale);
}
