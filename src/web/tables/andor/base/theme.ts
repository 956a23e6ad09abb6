// What a legend shows on the table that its rules do not say.

import { createContext, useContext } from 'react';
import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import type { LogEntry } from '../../../../engine/match/log.ts';
import type { Context } from '../../../../games/andor/base/legend.ts';
import type { Figure, Letter } from '../../../../games/andor/base/pieces.ts';
import type { State } from '../../../../games/andor/base/state.ts';
import type { Scene } from '../../../stage/scene.ts';
import type { Content } from './map/contents.ts';

/** How a legend stages an event, where that is not the usual way. */
export interface Staging {
  picture?: string | undefined;
  /** A card that goes by itself, once there has been time to read it. */
  isBrief?: boolean;
  /** The event meets a goal, which is celebrated under this headline. */
  triumph?: Phrase;
  scene?: Pick<Scene, 'content' | 'time'>;
}

export interface LegendTheme {
  /** The letters that bear a star, and why. */
  letters(state: State): Partial<Record<Letter, Phrase>>;
  /** The hours at which a foe moves, each with a whole sentence, as in “Varkur leaps at this hour.” */
  hours(state: State): Partial<Record<number, Phrase>>;
  figure(context: Context, figure: Figure): Content[];
  staging?(event: LogEntry, state: State): Staging | undefined;
  /** For the ending: all goals that the players know of, but for the castle. */
  goals(state: State): { text: Phrase; isMet: boolean }[];
}

export const ThemeContext = createContext<LegendTheme | undefined>(undefined);

export const useLegendTheme = (): LegendTheme => sure(useContext(ThemeContext));
