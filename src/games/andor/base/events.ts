// What the base rules tell. `words/events.ts` puts each kind into words.
// A legend may tell any of these too. It lists further kinds in `Ids['event']`, and words them in `Legend.events`.
import type { GameEvent } from '../../../engine/game.ts';
import type { Sum } from '../../../engine/sum.ts';
import type { Cause, Favour } from './causes.ts';
import type { CreatureKind, FogFace, HeroId, Ids, Item, Letter, Opponent, Ware } from './pieces.ts';
import type { Roll } from './state.ts';
import type { Good, SunrisePart } from './step.ts';

type HeroEvent =
  /** `change` is below 0 for a loss, and `now` is what the hero then has. */
  | { kind: 'good-changed'; hero: HeroId; good: Good; change: number; now: number; cause: Cause }
  | { kind: 'hero-beaten'; hero: HeroId; willpower: number }
  /** `passing` is the hero again, so that the log shows only the last step of a walk. */
  | { kind: 'stepped'; hero: HeroId; from: number; to: number; passing: HeroId }
  | { kind: 'waited'; hero: HeroId }
  | { kind: 'overtime-paid'; hero: HeroId; hour: number; price: number; willpower: number }
  | { kind: 'time-turned-back'; hero: HeroId; marker: number; hour: number }
  | { kind: 'day-ended' | 'marker-retired'; hero: HeroId; marker: number }
  | { kind: 'put-to-sleep'; hero: HeroId }
  | { kind: 'well-emptied' | 'raven-sent' | 'witch-found'; hero: HeroId; space: number }
  | { kind: 'leading-began'; hero: HeroId; figures: string[] }
  | { kind: 'leading-went-on'; hero: HeroId }
  | { kind: 'favour-refused'; asker: HeroId; owner: HeroId; favour: Favour }
  /** One die outside battle. Without a hero, it is rolled for the whole party. */
  | { kind: 'die-rolled'; hero?: HeroId; die: number };

type ItemEvent =
  /** With `leftOn`, the hero had no room, and the item lies on that space. */
  | { kind: 'item-received'; hero: HeroId; item: Item; cause: Cause; leftOn?: number }
  | { kind: 'item-given'; from: HeroId; to: HeroId; item: Item }
  | { kind: 'item-taken' | 'item-left' | 'log-dropped'; hero: HeroId; item: Item; space: number }
  | { kind: 'item-placed' | 'item-removed' | 'token-turned'; item: Item; space: number }
  /** `gold` is what the hero then has. */
  | { kind: 'ware-bought'; hero: HeroId; ware: Ware; price: number; gold: number }
  | { kind: 'gem-sold'; hero: HeroId; price: number; gold: number }
  | { kind: 'used-for-the-road'; hero: HeroId; item: Item; spaces: number }
  | { kind: 'falcon-sent'; hero: HeroId; partner: HeroId }
  /** The wizard may have turned the die from what was `rolled`. */
  | { kind: 'flute-played'; hero: HeroId; rolled: number; die: number }
  | { kind: 'hourglass-turned' | 'torch-swung' | 'telescope-used' | 'herb-eaten'; hero: HeroId };

type BoardEvent =
  | { kind: 'creature-appeared' | 'creature-removed' | 'march-blocked'; creature: CreatureKind; space: number }
  | { kind: 'creature-moved'; creature: CreatureKind; from: number; to: number }
  /** In the order of their march. It is told in parts where one of them enters the castle. */
  | { kind: 'creatures-marched'; creature: CreatureKind; ways: [from: number, to: number][] }
  /** `shields` is how many the castle then has. */
  | { kind: 'castle-entered'; creature: CreatureKind; shields: number }
  | { kind: 'shields-changed'; change: number; shields: number }
  | { kind: 'farmer-saved'; shields: number }
  | { kind: 'farmer-lost'; space: number; how: 'killed' | 'ill' }
  | { kind: 'gem-lost'; creature: CreatureKind; space: number; item: Item }
  | { kind: 'figure-appeared' | 'figure-removed'; figure: string; space: number }
  | { kind: 'figure-moved'; figure: string; from: number; to: number }
  | { kind: 'fog-lifted'; space: number; face: FogFace };

type SunriseEvent =
  | { kind: 'sunrise'; day: number }
  /** An event card, by its printed number. */
  | { kind: 'event-drawn' | 'event-foreseen'; event: number }
  | { kind: 'event-warded-off'; hero: HeroId; event: number }
  | { kind: 'part-skipped'; hero: HeroId; part: SunrisePart }
  | { kind: 'wells-refilled'; spaces: number[] }
  | { kind: 'narrator-moved'; from: Letter; to: Letter; atSunrise: boolean };

/** A hero's roll as it was scored. */
export interface ScoredRoll extends Roll {
  /** The places in `dice` of those that count. */
  counted: number[];
  /** What the roll adds, with helm, brew and herb. */
  worth: number;
}

/** A round, once both sides have rolled. The losses follow as `foe-hit`, `good-changed` and `shield-raised`. */
export interface Clash {
  kind: 'clash';
  round: number;
  foe: Opponent;
  rolls: ScoredRoll[];
  /** The foe's dice, of which the first `black` are black. `counted` has the places of those that count. */
  foeRoll: { dice: number[]; black: number; counted: number[]; worth: number };
  /** Every strength, roll, bonus and handicap of each side. Their totals are the battle values. */
  sums: [heroes: Sum, foe: Sum];
  values: { heroes: number; foe: number };
}

type BattleEvent =
  /** `willpower` is the foe's. */
  | { kind: 'round-began'; round: number; foe: Opponent; willpower: number; fighters: HeroId[] }
  | { kind: 'foe-weakened'; foe: Opponent }
  | { kind: 'horn-blown' | 'brew-drunk' | 'shield-raised'; hero: HeroId }
  /** `stands` is for a first die that counts beside the last, where they are rolled one at a time. */
  | { kind: 'dice-rolled'; hero: HeroId; die: Roll['die']; dice: number[]; stands?: true }
  /** `trick` is the id of a `DieTrick`. */
  | { kind: 'die-turned' | 'die-rerolled'; trick: string; hero: HeroId; from: number; to: number }
  | { kind: 'herb-used'; hero: HeroId; value: number }
  | { kind: 'horned-falcon-dived'; hero: HeroId; foe: Opponent }
  | Clash
  | { kind: 'foe-hit'; foe: Opponent; loss: number; willpower: number }
  | { kind: 'battle-left'; hero: HeroId; why: 'choice' | 'time' | 'reach' }
  | { kind: 'battle-won'; foe: Opponent; fighters: HeroId[] }
  /** The battle is over, and the foe still stands. A foe that `settles` its rounds tells its own result instead. */
  | { kind: 'foe-survived'; foe: Opponent }
  | { kind: 'boulders-held'; space: number }
  | { kind: 'boulder-cleared'; hero: HeroId; space: number; size: number };

/** What `tellStory` adds to an event. The table shows such an event as a card, so its words are a `passage`. */
export interface StoryFlags {
  isStory: true;
  /** The page that has all its rules. */
  card?: string;
}

type LegendEvent =
  /** The story and the first rule of one of `Legend.pages`. */
  | ({ kind: 'card-read'; card: string } & StoryFlags)
  /** `Legend.goalNames` names it. */
  | { kind: 'goal-met' | 'goal-missed'; goal: string };

export type BaseEvent = GameEvent & (HeroEvent | ItemEvent | BoardEvent | SunriseEvent | BattleEvent | LegendEvent);

/** A legend's own events. In the base it is `never`, so that the base cannot tell any. */
export type OwnEvent<Own extends Ids> = string extends Own['event']['kind'] ? never : Own['event'];

export type AndorEvent<Own extends Ids = Ids> = BaseEvent | OwnEvent<Own>;
