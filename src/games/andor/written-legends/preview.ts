// The board at each letter, for an author: by the real rules, with idle heroes and without events.
import { copy } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { contextOf, queue } from '../base/agenda.ts';
import { playOut } from '../base/forecast.ts';
import type { Context, Rules } from '../base/legend.ts';
import { HERO_IDS, LETTERS } from '../base/pieces.ts';
import { rulesFor } from '../base/rules.ts';
import { sunrise } from '../base/sunrise/sunrise.ts';
import { compile } from './compile.ts';
import type { LegendFile } from './file/format.ts';
import { type Book, bookOf } from './legend-index.ts';
import { beginStory, firstState } from './set-up.ts';
import type { Written } from './state.ts';
import { variantsDrawn } from './variants.ts';

/** The preview gives the castle this many shields, so that it never falls and stops a march. */
const SHIELDS_TO_SPARE = 1000;

/** Goes on past any end of the legend. */
function playOn(context: Context): void {
  const { state } = context;
  for (playOut(context); state.outcome; playOut(context)) state.outcome = null;
}

/** No deadline is kept and no foe ends it in the castle, so that nothing stops a sunrise halfway. */
function lenientRules(book: Book): Rules {
  const legend = compile({ ...book, goals: book.goals.map((goal) => ({ ...goal, optional: true })) });
  for (const card of Object.values(legend.cards)) delete card.reachedCastle;
  return rulesFor(legend);
}

export interface Preview {
  context: Context;
  /** Below 0 once the castle would have fallen. */
  shields: number;
  /** The titles of the variants that have been drawn. */
  variants: string[];
}

/** One for each letter, where only the sunrise moves the narrator. */
export function previewOf(file: LegendFile, heroes: number, seed: number): Preview[] {
  const book = bookOf(file);
  const rules = lenientRules(book);
  const state = firstState(file, HERO_IDS.slice(0, heroes));
  const context = contextOf<Written>(rules, state, seeded(seed));
  state.shields += SHIELDS_TO_SPARE;
  return LETTERS.map((letter) => {
    if (letter === 'A') beginStory(context, book);
    else {
      sunrise(context);
      state.today.skipped.push('event');
      queue(context, { kind: 'settle-up' });
    }
    playOn(context);
    const variants = variantsDrawn(book, state).map(({ title }) => title);
    return { context: contextOf(rules, copy(state)), shields: state.shields - SHIELDS_TO_SPARE, variants };
  });
}
