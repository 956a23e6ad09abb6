// What a written legend adds to a position.

import type * as base from '../base/legend.ts';
import type { HeroId, Ids } from '../base/pieces.ts';
import type { State as BaseState } from '../base/state.ts';
import type { Good } from '../base/step.ts';
import type { WrittenEvent } from './events.ts';

/** `here` is the space on which the card was set off. */
export type Step =
  | { kind: 'read-card'; card: string; here: number }
  | { kind: 'roll-for-card'; card: string; here: number }
  | { kind: 'choose'; hero: HeroId; card: string; here: number }
  | { kind: 'change-each'; good: Good; amount: number }
  | { kind: 'letter-reached' }
  | { kind: 'last-letter' };

interface Fields {
  /** The checked file as JSON. As one string, it costs nothing to copy. */
  legend: string;
  /** The cards and variants that have been read, in that order. */
  read: string[];
  /** For each goal and trigger, the space of each deed that has counted. */
  progress: Record<string, number[]>;
  /** The ids of goals. */
  met: string[];
  missed: string[];
  /** The foes of whom one has fallen today. */
  fallenToday: string[];
  /** The box holds one of each gift. These have been taken out. */
  gifts: string[];
  /** The last day whose sunrise has set off its cards. */
  dawned: number;
}

/** Of a loss. Its id also names the goal, foe or thing, or has the card's own words. */
export type LossKind = 'late' | 'arrives' | 'outlasts-the-day' | 'left-alone' | 'story';

export interface Written extends Ids {
  loss: `${LossKind}:${string}`;
  event: WrittenEvent;
  step: Step;
  fields: Fields;
}

export type State = BaseState<Written>;
export type Context = base.Context<Written>;
export type Card = base.Card<Written>;
export type Foe = base.Foe<Written>;

export const heroesIn = ({ order }: State): number => order.length;

export const hasRead = ({ read }: State, card: string | undefined): boolean =>
  card === undefined || read.includes(card);
