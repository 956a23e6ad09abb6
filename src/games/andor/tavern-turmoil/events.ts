// What this legend tells beside the base's events. `words/events.ts` puts each kind into words.
import type { GameEvent } from '../../../engine/game.ts';
import type { Sum } from '../../../engine/sum.ts';
import type { CreatureKind, HeroId, Item } from '../base/pieces.ts';
import type { CombatId, EnemyId, HelperId, ThoughtId } from './ids.ts';

type TaskEvent =
  | { kind: 'dwarves-paid'; gems: number }
  | { kind: 'fog-gor-found'; space: number; price: number }
  | { kind: 'fog-gor-paid' | 'bearer-waylaid'; hero: HeroId; space: number }
  | { kind: 'ancient-gor-woke' | 'potion-plucked'; space: number }
  /** The lights add up to the key's space. */
  | { kind: 'key-revealed'; lights: number[]; space: number }
  /** The first light shines on `next`, and the lights must add up to more than `needed`. */
  | { kind: 'notes-read'; notes: number; next: number; needed: number }
  /** `lights` is the sum of all that have been collected. */
  | { kind: 'light-collected'; hero: HeroId; value: number; lights: number; next: number }
  | { kind: 'herb-revealed'; hero: HeroId; lights: number; notes: number; space: number }
  | { kind: 'place-remembered'; space: number; visited: number; needed: number };

type WolfEvent =
  /** `strength` is what each wolf will add to a battle. */
  | { kind: 'wolf-tamed'; hero: HeroId; strength: number }
  | { kind: 'wolf-left' | 'wolf-lost'; figure: string; space: number }
  | { kind: 'gifts-put-out'; gifts: Item[] };

type TrollEvent =
  | { kind: 'troll-questioned'; hero: HeroId; thought: ThoughtId }
  | { kind: 'troll-stayed'; space: number }
  | { kind: 'troll-talked'; enemy: EnemyId }
  | { kind: 'hero-shoved'; hero: HeroId; from: number; to: number }
  | { kind: 'walled-in'; hero: HeroId; space: number }
  | { kind: 'mead-fetched'; hero: HeroId }
  /** An event card, by its printed number. */
  | { kind: 'event-repeated'; event: number; isStory: true }
  /** `won` and `lost` are the hero's rounds so far, with this one. */
  | {
      kind: 'drinking-round';
      hero: HeroId;
      dice: number[];
      trollDice: number[];
      sums: [hero: Sum, troll: Sum];
      won: number;
      lost: number;
    };

type HelperEvent =
  | { kind: 'helper-came'; helper: HelperId }
  | { kind: 'antigor-turned'; space: number }
  | { kind: 'event-removed'; event: number }
  | { kind: 'poison-used'; dosesLeft: number }
  | { kind: 'item-bartered'; hero: HeroId; item: Item };

type EnemyEvent =
  | { kind: 'creature-fled'; creature: CreatureKind; space: number }
  | { kind: 'rune-seized' | 'troll-banded' | 'red-gem-found'; space: number }
  | { kind: 'runes-flew' }
  /** Merrik gains so much strength, and as much willpower. */
  | { kind: 'gem-shown'; space: number; gain: number }
  | { kind: 'varkur-mark-moved'; hero: HeroId; hour: number };

type IrlokEvent =
  | { kind: 'combat-drawn'; combat: CombatId }
  | { kind: 'irlok-drank'; space: number }
  | { kind: 'irlok-steered'; hero: HeroId; way: 'up' | 'down' }
  | { kind: 'wineskin-floated' | 'mead-sipped'; hero: HeroId; space: number }
  /** `stars` is how many he then has. */
  | { kind: 'star-lost'; creature: CreatureKind; stars: number }
  | { kind: 'ally-fell'; creature: CreatureKind; space: number }
  | { kind: 'hero-rested'; hero: HeroId }
  | { kind: 'river-searched'; hero: HeroId; die: number }
  | { kind: 'irlok-surfaced' | 'irlok-stayed-under' };

type GoalEvent = { kind: 'gilda-cured' | 'wolf-brought-home' | 'tavern-repaired' };

export type TavernEvent = GameEvent &
  (GoalEvent | TaskEvent | WolfEvent | TrollEvent | HelperEvent | EnemyEvent | IrlokEvent);
