// What a legend shows on the table that its rules do not say.

import { createContext, useContext } from 'react';
import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import type { Context } from '../../../../games/andor/base/legend.ts';
import type { Figure, Letter } from '../../../../games/andor/base/pieces.ts';
import type { State } from '../../../../games/andor/base/state.ts';
import type { Content } from './map/contents.ts';

export interface LegendTheme {
  /** The letters that bear a star, and why. */
  letters(state: State): Partial<Record<Letter, Phrase>>;
  /** The hours at which a foe moves, each with a whole sentence, as in “Varkur leaps at this hour.” */
  hours(state: State): Partial<Record<number, Phrase>>;
  figure(context: Context, figure: Figure): Content[];
}

export const ThemeContext = createContext<LegendTheme | undefined>(undefined);

export const useLegendTheme = (): LegendTheme => sure(useContext(ThemeContext));
