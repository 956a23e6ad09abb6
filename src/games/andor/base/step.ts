// The steps that the base puts on the agenda. One with a `hero` is a question for that hero.

import type { Move } from '../../../engine/game.ts';
import type { Cause, Favour } from './causes.ts';
import type { HeroId, Item, Letter } from './pieces.ts';

export const SUNRISE_PARTS = [
  'event',
  'gor',
  'skral',
  'wardrak',
  'troll',
  'wardrak-again',
  'wells',
  'narrator',
] as const;
export type SunrisePart = (typeof SUNRISE_PARTS)[number];

export const GOODS = ['gold', 'strength', 'willpower'] as const;
export type Good = (typeof GOODS)[number];

/** What the group gains or loses together. */
export interface Share {
  /** Its name heads the question. */
  cause: Cause;
  goods: Good[];
  /** Below 0 for a loss. */
  amount: number;
  among: HeroId[];
  /** A price, which may not bring anybody to 0 willpower. */
  price?: true;
  /** Those who have already agreed to pay with their gold, and are not asked again. */
  agreed?: HeroId[];
}

export type TurnStep =
  /** Without `who`, the active hero's. */
  | { kind: 'turn-begins'; who?: HeroId }
  | { kind: 'turn'; hero: HeroId }
  | { kind: 'walk'; hero: HeroId }
  /** `spaces` are for each hour. The first hour is paid, and so are `moreHours`. */
  | { kind: 'lead'; hero: HeroId; figure: string; spaces: number; moreHours?: number }
  | { kind: 'turn-ends'; who: HeroId }
  | { kind: 'arrive'; who: HeroId }
  | { kind: 'settle-up' }
  | { kind: 'next-turn' };

export type SharingStep =
  ({ kind: 'share'; hero: HeroId } & Share) | { kind: 'hand-out'; hero: HeroId; item: Item; among: HeroId[] };

/** A falcon refuses what is heavy, but takes helms and gems. By `magic`, anything small goes. */
export type TradeStep = { kind: 'trade'; hero: HeroId; partner: HeroId; magic: boolean };

export type SunriseStep =
  /** This part and all that follow it. With `asks`, the Star Shield's bearer is asked first. */
  | { kind: 'sunrise'; part: SunrisePart; asks: boolean }
  | { kind: 'hold-back'; hero: HeroId; part: SunrisePart }
  | { kind: 'narrator'; atSunrise: boolean }
  | { kind: 'letter'; card: string; letter: Letter; atSunrise: boolean }
  | { kind: 'wake' };

export type EventStep =
  | { kind: 'draw-event' }
  | { kind: 'fend-off'; hero: HeroId; event: number }
  | { kind: 'event-happens'; event: number }
  | { kind: 'event'; hero: HeroId; event: number }
  | { kind: 'lose-farmer'; hero: HeroId }
  | { kind: 'encourage'; hero: HeroId; chosen: HeroId[] };

export type BattleStep =
  | { kind: 'muster'; hero: HeroId }
  | { kind: 'answer-call'; hero: HeroId }
  | { kind: 'round' }
  | { kind: 'last-word'; hero: HeroId }
  | { kind: 'round-ends' }
  | { kind: 'go-on'; hero: HeroId }
  | { kind: 'battle-ends' };

export type LossStep =
  | { kind: 'take-loss'; hero: HeroId; loss: number }
  /** The fighters are about to share a loss, which this one may take upon a shield. */
  | { kind: 'cover-group'; hero: HeroId; loss: number; cause: Cause };

export type RollStep =
  | { kind: 'horn'; hero: HeroId }
  | { kind: 'take-dice'; hero: HeroId }
  | { kind: 'aim'; hero: HeroId }
  | { kind: 'conjure'; hero: HeroId; roller: HeroId }
  | { kind: 'improve'; hero: HeroId };

export type ClearStep = { kind: 'clear'; hero: HeroId; space: number; left: number };

export type ConsentStep =
  /** `asker` wants to make a move that uses something of this hero's. */
  | { kind: 'consent'; hero: HeroId; asker: HeroId; favour: Favour }
  /** The move to make once its owners have agreed. It lies on the agenda beneath their `consent` steps. */
  | { kind: 'agreed'; who: HeroId; move: Move };

export type BaseStep =
  | TurnStep
  | SharingStep
  | TradeStep
  | ConsentStep
  | SunriseStep
  | EventStep
  | BattleStep
  | LossStep
  | RollStep
  | ClearStep;

export type StepOf<Kind extends BaseStep['kind']> = Extract<BaseStep, { kind: Kind }>;
