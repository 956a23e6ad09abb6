// What a legend shows on the table that its rules do not say.
import { createContext, useContext } from 'react';
import { sure } from '../../../../engine/errors.ts';
import type { Context } from '../../../../games/andor/base/legend.ts';
import type { Figure, Letter } from '../../../../games/andor/base/pieces.ts';
import type { State } from '../../../../games/andor/base/state.ts';
import type { Content } from './map/contents.ts';

export interface LegendTheme {
  /** The letters that bear a star, and why. */
  letters(state: State): Partial<Record<Letter, string>>;
  /** The hours at which a foe moves, each with the end of a sentence. */
  hours(state: State): Partial<Record<number, string>>;
  figure(context: Context, figure: Figure): Content[];
}

export const ThemeContext = createContext<LegendTheme | undefined>(undefined);

export const useLegendTheme = (): LegendTheme => sure(useContext(ThemeContext));
