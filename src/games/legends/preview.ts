// The board at each letter, for an author: by the real rules, with idle heroes and without events.
import { copy } from '../../engine/lists.ts';
import { seeded } from '../../engine/random.ts';
import { contextOf, queue } from '../andor/agenda.ts';
import { playOut } from '../andor/foresight.ts';
import type { Context } from '../andor/legend.ts';
import { HERO_IDS, LETTERS } from '../andor/pieces.ts';
import { rulesFor } from '../andor/rules.ts';
import { sunrise } from '../andor/sunrise.ts';
import { bookOf } from './book.ts';
import { compile } from './compile.ts';
import type { LegendFile } from './file/format.ts';
import { beginStory, firstState } from './set-up.ts';
import type { Written } from './state.ts';

/** So many that every creature gets to march. */
const SHIELDS_TO_SPARE = 1000;

/** Goes on past any end of the legend. */
function playOn(context: Context): void {
  const { state } = context;
  for (playOut(context); state.outcome; playOut(context)) state.outcome = null;
}

/** One for each letter, where only the sunrise moves the narrator. */
export function previewOf(file: LegendFile, heroes: number, seed: number): Context[] {
  const book = bookOf(file);
  const rules = rulesFor(compile(book));
  const state = firstState(file, HERO_IDS.slice(0, heroes));
  const context = contextOf<Written>(rules, state, seeded(seed));
  return LETTERS.map((letter) => {
    state.shields = SHIELDS_TO_SPARE;
    if (letter === 'A') beginStory(context, book);
    else {
      sunrise(context);
      state.today.skipped.push('event');
      queue(context, { kind: 'settle-up' });
    }
    playOn(context);
    return contextOf(rules, copy(state));
  });
}
