// What the base rules work on: a state, and the special rules that are in play. The base rules call the hooks of each
// special rule in turn, and never ask which scenario is being played.

import { sure } from '../../engine/errors.ts';
import type { Move, Seat, Table } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import type { Random } from '../../engine/random.ts';
import type { Hex } from './board/hex.ts';
import type { WeaponId } from './combat/arms.ts';
import type { Modifier, Multiplier } from './combat/modifiers.ts';
import type { FightEvent } from './events.ts';
import type { Figure } from './figure.ts';
import type { ParsedMove } from './notation.ts';
import type { Condition, LyingWeapon, Mode, State } from './state.ts';

export interface Context {
  state: State;
  rules: readonly SpecialRule[];
}

/** A context in which dice can be rolled and events told. */
export interface Fight extends Context {
  table: Table<FightEvent>;
}

/** A blow that has struck, before armour is taken off. */
export interface Blow {
  attacker: Figure;
  target: Figure;
  mode: Mode;
  weapon: WeaponId | null;
  /** The roll to hit, and the adjDX that it was made against. */
  roll: number;
  adjDx: number;
  terms: Modifier[];
  /** The multiplier, and the reason for it. Only the greatest counts, but a pole charge doubles it again. */
  times: [number, Multiplier] | undefined;
  /** It goes through stone flesh. */
  magic: boolean;
}

/** The roll that a move needs, and the chance that the move does what it is for. */
export interface Odds {
  against: 'adj-dx' | 'iq';
  terms: Modifier[];
  chance: number;
}

/** A figure's chance to turn aside a missile that would strike it, and the roll for that. */
export interface Deflection {
  chance: number;
  roll(fight: Fight): boolean;
}

/** A special move that takes no action. */
export interface Power {
  move: Move;
  label: Phrase;
  /** What it would do now, and with what chance. */
  effect(state: State): Phrase;
  seat: Seat;
  /** An `any-time` power is also open while the other side decides, and an `offered` one only in an `offer` step. */
  timing: 'own-decision' | 'any-time' | 'offered';
  isOpen(state: State): boolean;
  use(fight: Fight): void;
}

/** Moments at which a special rule can do something. */
interface Triggers {
  setUp?(fight: Fight): void;
  turnStarts?(fight: Fight): void;
  movementEnds?(fight: Fight): void;
  turnEnds?(fight: Fight): void;
  /** A figure takes an action. Return true if the rule has carried it out, in place of the base rules. */
  acts?(fight: Fight, figure: Figure, move: ParsedMove): boolean;
  /** Before the roll to hit. */
  attacking?(fight: Fight, attacker: Figure, target: Figure): void;
  /** After the damage is rolled. The rule may change the blow. */
  striking?(fight: Fight, blow: Blow): void;
  /** After the target has taken its hits. `absorbed` is what its armour stopped. */
  struck?(fight: Fight, blow: Blow, hits: number, absorbed: number): void;
}

/** How a special rule changes what may be done. */
interface Choices {
  /** The hexes on which a figure may end its move. */
  mayEnd?(state: State, figure: Figure): (hex: Hex) => boolean;
  /** Whether all who have not moved may stay where they are. */
  mayHold?(state: State): boolean;
  mayAttack?(state: State, attacker: Figure): boolean;
  mayPickUp?(item: LyingWeapon): boolean;
  mayBeDrivenOff?(state: State, figure: Figure): boolean;
  /** Adds to a figure's actions, or removes some. `acts` carries out those that it adds. */
  actions?(state: State, figure: Figure, usual: Move[]): Move[];
  /** For an action that it adds. */
  odds?(state: State, figure: Figure, move: ParsedMove): Odds | undefined;
  powers?: Power[];
  /** Moves and acts for the figures of a side that has no seat. */
  commands?: { move(fight: Fight, figure: Figure): void; action(state: State, figure: Figure, moves: Move[]): Move };
}

/** How a special rule changes what weapons do. */
interface WeaponRules {
  /** Whether the figure holds on to its weapon when it is grappled. */
  keepsWeapon?(figure: Figure): boolean;
  /** The hexes of range that cost a thrown weapon 1 DX. */
  throwStep?(weapon: WeaponId | null): number;
  deflection?(state: State, target: Figure, mode: Mode): Deflection | undefined;
  /** Return true if a weapon that missed is back in the thrower's hand. */
  returns?(fight: Fight, thrower: Figure, weapon: WeaponId): boolean;
}

/** One special rule. `Own` is the state that it keeps, which must be plain JSON. */
export interface SpecialRule<Own extends object = object> extends Triggers, Choices, WeaponRules {
  /** Stored states hold it, so it never changes. */
  id: string;
  /** Its state when a fight begins. A rule that files can ask for reads this from the file instead. */
  start?: Own;
  /** The numbers of its state that the lab can sweep, as `SUBJECT.FIELD`, with their least and greatest values. */
  numbers?: { subject: string; limits: Record<string, [min: number, max: number]> };
  /** Conditions that a `when` goal can name. */
  conditions?: Partial<Record<Condition, (state: State) => boolean>>;
  /** For a rule with a secret: `conceal` takes it out of a seat's view, and `imagine` guesses it again. */
  secret?: { conceal(view: State, seat: Seat | undefined): void; imagine(state: State, random: Random): void };
  /** How the rule stands, in a few words for each note. */
  notes?(state: State): Phrase[];
  notesOn?(state: State, figure: Figure): Phrase[];
}

/** Undefined if the rule is not in play. */
export const findRuleState = <Own extends object>(state: State, rule: SpecialRule<Own>): Own | undefined =>
  state.ruleStates[rule.id] as Own | undefined;

export const ruleState = <Own extends object>(state: State, rule: SpecialRule<Own>): Own =>
  sure(findRuleState(state, rule));

/** The states are replaced and never changed in place, so a clone of the fight can share them. */
export function updateRule<Own extends object>(state: State, rule: SpecialRule<Own>, changes: Partial<Own>): void {
  state.ruleStates = { ...state.ruleStates, [rule.id]: { ...ruleState(state, rule), ...changes } };
}

export function powersIn({ rules }: Context): Power[] {
  const all: Power[] = [];
  for (const { powers } of rules) if (powers) all.push(...powers);
  return all;
}

/** Only for a fight in which a side has no seat. */
export const commandsIn = ({ rules }: Context): NonNullable<SpecialRule['commands']> =>
  sure(rules.find(({ commands }) => commands)?.commands);
