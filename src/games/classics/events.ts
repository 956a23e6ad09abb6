// What happens in a fight. Figures are named by their ids, as in moves, so an event can name a being that has left the
// state. `words/events.ts` puts the events into words.
import type { GameEvent } from '../../engine/game.ts';
import type { Hex } from './board/hex.ts';
import type { WeaponId } from './combat/arms.ts';

import type { SpellId } from './figure.ts';
import type { Mode } from './state.ts';

type FigureId = string;

/** `figure` is the one that acts, or to which something happens. */
type About<Kind extends string, Facts = unknown> = { kind: Kind; figure: FigureId } & Facts;

/** Where a figure ends up. A large one may have to turn to fit there. */
export interface Placed {
  to: Hex;
  facing: number;
}

/** The dice must come to `needed` or less. The event's sum shows how `needed` is made up. */
export interface Roll {
  dice: number[];
  needed: number;
  works: boolean;
}

/** `drop` and `break` are fumbles, named for what they do to a weapon. */
export type Result = 'triple' | 'double' | 'hit' | 'miss' | 'drop' | 'break';

/** A roll to hit or to cast, in which the lowest and the highest sums decide by themselves. */
export interface JudgedRoll extends Roll {
  result: Result;
}

/** What a plain roll is for. Odysseus's words are named by the spells that they work like. */
export type Purpose =
  | 'miss'
  | 'upright'
  | 'stand-up'
  | 'resist'
  | 'courage'
  | 'untie'
  | 'untie-self'
  | 'disbelieve'
  | 'eye'
  | 'confusion'
  | 'control-person'
  | God
  | 'shadow'
  | 'breath'
  | 'return';

export type God = 'athena' | 'apollo';

export type WoundCause =
  | { cause: 'blow'; by: FigureId; mode: Mode; weapon: WeaponId | null }
  | { cause: 'spell'; by: FigureId; spell: SpellId }
  | { cause: 'fire' };

/** Why a figure leaves the fight. `exhaustion` is the cost of its own spell. */
export type OutCause = 'wounds' | 'exhaustion' | 'weak-spot' | 'teleport' | 'escaped' | 'driven-off' | 'resigned';

/**
 * Why a being vanishes. Only the last three tell that it was unreal, and the rules then say so openly. A spell that runs
 * out counts as `spell-ended`, like one that its wizard gives up, since only unreal beings have a time limit.
 */
export type VanishCause = 'slain' | 'left' | 'spell-ended' | 'master-lost' | 'touched' | 'seen-through' | 'dispelled';

type TurnEvent =
  | { kind: 'goal' }
  | { kind: 'turn'; turn: number }
  | { kind: 'roll-off'; purpose: 'initiative' | 'action'; sides: string[]; dice: number[] }
  | { kind: 'initiative'; side: string; moves: 'first' | 'last' }
  // A step cannot be taken back while a foe is hidden.
  | { kind: 'groping'; slight: true };

type MovementEvent =
  // A figure that enters comes from no hex. `via` has the hexes on the way, if there are any. A move is told in legs:
  // each ends at a fire or a slippery floor, and a figure that is still on its feet goes `onward`.
  | About<'move', Placed & { gait: 'walk' | 'shift' | 'enter' | 'onward'; hexes: number; from?: Hex; via?: Hex[] }>
  | About<'turns', { facing: number; slight: true }>
  | About<'stand' | 'prone' | 'stoop' | 'averted'>
  | About<'disengage' | 'follow', Placed>
  | About<'bump', { target: FigureId }>
  | About<'shoved', Placed & { by: FigureId }>
  | About<'retreat', (Placed | { to: 'off' | 'down' }) & { by: FigureId }>
  | About<'hides', { at: Hex }>
  | About<'found', { at: Hex; facing: number }>;

type CombatEvent =
  // A stray blow or missile has missed the figure that it was meant for, and goes on to this target.
  | About<'attack', JudgedRoll & { target: FigureId; mode: Mode; weapon: WeaponId | null; isStray: boolean }>
  // It has a target only if it hits a hidden figure.
  | About<'blind-strike', JudgedRoll & { at: Hex; target?: FigureId; weapon: WeaponId | null }>
  | About<'tail-blow', JudgedRoll & { target: FigureId }>
  | About<'roll', Roll & { purpose: Purpose; target?: FigureId }>
  // `stopped` is what shield, armour and spells took off. The ST that is `left` is missing where it is a secret.
  | About<'wound', WoundCause & { damage: number; dice?: number[]; stopped: number; left?: number }>
  | About<'tail' | 'defend' | 'dodge' | 'fall' | 'panic' | 'burn' | 'stopped'>
  | About<'reversed' | 'refuse', { target: FigureId }>
  | About<'waking', { by?: FigureId; die?: number }>
  | About<'dead' | 'unconscious' | 'fled', { cause: OutCause }>
  | About<'breath-cost', { st: number; slight: true }>
  // Both go down `at` one hex, with any others who are `dragged` there. A figure that joins a brawl needs no die.
  | About<'grapple', { target: FigureId; at: Hex; dragged?: FigureId[]; die?: number; targetDraws: boolean }>
  // The brawl is over, and all who were left in it lie prone.
  | { kind: 'untangled'; figures: (Placed & { figure: FigureId })[]; slight: true }
  | About<'kept-off', { target: FigureId; die: number; strikes: boolean }>
  | About<'draw-dagger', { die: number; works: boolean }>
  | About<'break-free', Placed & { die: number; needed: number; works: boolean }>;

type ArmsEvent =
  | About<'ready', { weapon: WeaponId; source: 'spare' | 'ground' | 'wall' | 'spell' }>
  // Without a weapon, it is the shield.
  | About<'drop' | 'break', { weapon?: WeaponId; cause: 'fumble' | 'spell' }>
  | About<'lost', { weapon: WeaponId }>
  | About<'free-hands', { weapon: WeaponId | null; shield: boolean }>;

type MagicEvent =
  // `spell` is missing for any spell that makes a being, since it would tell whether the being is real.
  // The other sides then take it to cost `shownCost`.
  | About<'cast', JudgedRoll & { spell?: SpellId; shownCost?: number; target?: FigureId; hexes: Hex[] }>
  | About<'missile-spell', JudgedRoll & { spell: SpellId; st: number; target: FigureId; isStray: boolean }>
  // Only the wizard's own side hears of a cost that is secret.
  | About<'cost', { st: number; spell: SpellId; isSecret: boolean; slight: true }>
  | About<'upkeep', { st: number; isSecret: boolean; slight: true }>
  // A wizard whose ST is a secret turns out to be badly hurt. `lost` is how much less he has than the others thought.
  | About<'weakened', { lost: number; left: number; slight: true }>
  // It replaces any earlier loan of ST, and 0 ends one.
  | About<'lent', { st: number; slight: true }>
  // One who leaves a brawl in this way is on his feet.
  | About<'teleports', Placed & { from: Hex }>
  | About<'ends', { spell: SpellId }>
  | About<'appears', { master: FigureId; form: string; at: Hex; facing: number }>
  | About<'vanished', { at: Hex; cause: VanishCause }>
  | About<'proven' | 'shielded'>
  // Only one who falls asleep in a brawl is moved.
  | About<'lulled', Partial<Placed>>
  | About<'frozen', { dice: number[]; turns: number }>
  | About<'shock', { target: FigureId }>
  | { kind: 'wall'; hexes: Hex[]; dice: number[]; damage: number; breaks: boolean };

/** Of the special rules that a file can ask for. */
type FileRuleEvent =
  // A figure that has no hex yet will enter with a move.
  | About<'arrives', { at?: Hex; facing?: number }>
  | About<'weak-spot'>
  | About<'sleeps-on', { die: number }>
  | About<'takes', { thing: string }>
  | { kind: 'count'; count: string; die: number; now: number; to: number };

/** Of the article's fights. `disguise` is the id that Beowulf had until now, as one of the sleepers. */
type StoryEvent =
  | { kind: 'hall-sleeps'; die: number }
  // Every sleeper now lies prone.
  | { kind: 'hall-wakes'; die?: number; disguise?: FigureId }
  // Both go down `at` one hex.
  | About<'ambush', { target: FigureId; at: Hex; disguise?: FigureId }>
  | About<'arm' | 'resolve', { die: number; works: boolean }>
  | About<'mail', { lost: number; left: number }>
  | About<'revenge', { at: Hex; facing: number }>
  // He goes in a straight line, and may be stopped before he has gone all the `hexes`.
  | About<'stumble', Placed & { from: Hex; dice: number[]; direction: number; hexes: number }>
  | About<'hits-wall', { damage: number }>
  | About<'takes-hold', { spell: SpellId }>
  | About<'hand', { target: FigureId }>
  | About<'dread', { by: FigureId }>
  | About<'magic-sword' | 'shatter' | 'stone' | 'blinded' | 'war-cry' | 'cowed'>
  // Apollo gives the `rescue`, which is a shadow, unasked after a heavy wound.
  | About<'god-helps', { god: God; gift: 'aid' | 'shadow' | 'rescue' | 'breath' | 'return' }>;

export type FightEvent = GameEvent &
  (TurnEvent | MovementEvent | CombatEvent | ArmsEvent | MagicEvent | FileRuleEvent | StoryEvent);

export type EventOf<Kind extends FightEvent['kind']> = FightEvent & { kind: Kind };
