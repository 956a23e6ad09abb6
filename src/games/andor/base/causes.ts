// The reasons that steps store and events tell.
import type { Ids, Item, Opponent } from './pieces.ts';

/** Why a hero gains or loses something. */
export type Cause<Own extends Ids = Ids> =
  | { kind: 'well' | 'fog' | 'flute' | 'herb' | 'purchase' | 'award' | 'battle' | 'beaten' | 'reward' | 'price' }
  /** An event card, by its printed number. */
  | { kind: 'event'; event: number }
  /** `Legend.causes` names it. */
  | { kind: 'legend'; id: Own['cause'] };

/** What one hero asks of another, and what for. */
export type Favour<Own extends Ids = Ids> =
  | { kind: 'trade'; item: Item }
  | { kind: 'shield-against-event'; item: Item; event: number }
  | { kind: 'horned-falcon'; foe: Opponent }
  | { kind: 'part-of-price' | 'gold-toward-ransom'; gold: number }
  /** Gold for a purpose that `Legend.purposes` words. */
  | { kind: 'legend'; id: Own['purpose']; gold: number };
