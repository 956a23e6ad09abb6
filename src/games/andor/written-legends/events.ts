// What a written legend tells beside the base's events. `words/events.ts` puts each kind into words.
// `source` is the id of a card in the file.
import type { GameEvent } from '../../../engine/game.ts';
import type { LevelId } from '../base/options.ts';
import type { HeroId, Item } from '../base/pieces.ts';

export type GentleLevel = Exclude<LevelId, 'printed'>;

export type WrittenEvent = GameEvent &
  (
    | { kind: 'legend-began' }
    /** What the level adds to the castle and to the party's purse. */
    | { kind: 'level-applied'; level: GentleLevel; shields: number; gold: number }
    /** `goals` are those that the card and its variant bring into play. */
    | { kind: 'story-read'; source: string; variant?: string; goals: string[] }
    /** `faces` is the key of the branch that the die leads to, if there is one. */
    | { kind: 'card-rolled'; source: string; die: number; faces?: string }
    | { kind: 'roll-read'; source: string; faces: string }
    /** `answer` is its place on the card, from 0. */
    | { kind: 'answer-chosen' | 'answer-read'; source: string; hero: HeroId; answer: number }
    /** The creature that has just appeared is this foe of the file. */
    | { kind: 'foe-named'; foe: string }
    | { kind: 'item-delivered'; item: Item; space: number }
  );
