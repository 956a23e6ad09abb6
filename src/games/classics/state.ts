import type { Move, Outcome, Seat, Table } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import type { Term } from '../../engine/sum.ts';
import { capital } from '../../engine/words.ts';
import type { ArmourId, OwnArms, ShieldId, WeaponId } from './arms.ts';
import type { BoardId } from './boards.ts';
import type { Hex } from './hex.ts';
import type { Staging } from './staging/staging.ts';
import type { Layout } from './terrain.ts';

export const LAST_TURN = 100;

export const SPELLS = ['stone-flesh', 'shadow', 'aid', 'confusion', 'control-person'] as const;
export type Spell = (typeof SPELLS)[number];

export interface Effect {
  /** `cowed`: it may only defend, and loses `amount` DX. */
  kind: 'stone-flesh' | 'aid' | 'confusion' | 'controlled' | 'cowed' | 'blind';
  amount: number;
  /** The last turn in which it holds. */
  until: number;
}

/** What a figure has done and suffered in this turn. */
export interface TurnState {
  from: Hex;
  /** Hexes moved; −1 until it has had its move. */
  moved: number;
  /** It was engaged when its move came. */
  engaged: boolean;
  acted: boolean;
  /** It is asked for an action only if it has somebody to strike. */
  held: boolean;
  stance: 'none' | 'defending' | 'dodging' | 'stooping';
  taken: number;
  /** Counts toward reeling like hits, and does no harm. */
  shock: number;
  /** The figures that it put hits on, hand to hand. */
  wounded: number[];
  /** Slower than a foe who disengaged, it may still strike: the foe, and the penalty. */
  parting: [figure: number, penalty: number][];
  /** What it has tried that can be tried once a turn. */
  spent: string[];
}

export interface Figure {
  index: number;
  id: string;
  name: string;
  look: string;
  /** The side that it fights for now, and its own. */
  side: string;
  home: string;
  st: number;
  dx: number;
  iq: number;
  ma: number;
  size: 1 | 3 | 4;
  hits: number;
  weapon: WeaponId | null;
  carried: WeaponId[];
  armour: ArmourId;
  shield: ShieldId;
  spells: Spell[];
  /** Its scenario's own weapons and armours, so that the figure alone tells what its arms do. */
  arms?: OwnArms;
  /** A large figure's head. */
  at: Hex;
  facing: number;
  /** `away` figures may come later; `entering` ones come in by a door with their next move. */
  status: 'fighting' | 'entering' | 'away' | 'unconscious' | 'dead' | 'fled';
  posture: 'standing' | 'prone' | 'asleep' | 'brawling';
  /** A fleeing figure runs itself: to a door, to the nearest edge, or in one direction. */
  flight: 'door' | 'edge' | number | null;
  /** It took heavy hits in the turn before. */
  reeling: boolean;
  effects: Effect[];
  turn: TurnState;
}

export type Step =
  | { kind: 'turn' | 'actions' | 'retreats' | 'turn-ends' | 'movement-ends' }
  | { kind: 'initiative'; side: string; order: string[] }
  | { kind: 'movement'; side: string; figure: number }
  | { kind: 'face' | 'act'; figure: number }
  | { kind: 'react'; figure: number; attacker: number; mode: Mode }
  | { kind: 'consent'; figure: number; attacker: number }
  | { kind: 'push'; figure: number; victim: number }
  | { kind: 'follow'; figure: number; to: Hex }
  | { kind: 'offer'; figure: number; move: Move };

export type StepOf<Kind extends Step['kind']> = Step & { kind: Kind };

export type Mode = 'attack' | 'throw' | 'shoot' | 'breathe';

export interface State {
  scenario: string;
  title: string;
  board: BoardId;
  /** These two come from a scenario file that needs them, and never change. */
  layout?: Layout;
  staging?: Staging;
  place: string;
  sides: string[];
  seats: Seat[];
  lightMail: boolean;
  turn: number;
  figures: Figure[];
  ground: { weapon: WeaponId; at: Hex }[];
  shadows: { at: Hex; until: number }[];
  /** The last step is the present one. */
  agenda: Step[];
  /** What the scenario's special rules keep count of. */
  marks: Record<string, number>;
  /** Known to the scenario's `secretHolder` alone; −1 for nothing. */
  secret: number;
  outcome: Outcome | null;
}

/** A blow that has struck, on its way to the armour. */
export interface Blow {
  attacker: Figure;
  target: Figure;
  mode: Mode;
  weapon: WeaponId | null;
  /** The roll to hit, and the adjDX that it was made against. */
  roll: number;
  adjDx: number;
  terms: Term[];
  /** The greatest multiplier holds; a pole charge doubles it again. */
  times: [number, string];
  /** It goes through stone flesh. */
  magic: boolean;
}

/** A special move that takes no action. */
export interface Power {
  move: Move;
  label: string;
  seat: Seat;
  /** `any-time` powers are also open while the other side decides; `offered` ones only when the scenario asks. */
  timing: 'own-decision' | 'any-time' | 'offered';
  open(context: Context): boolean;
  use(fight: Fight): void;
}

/** A scenario's special rules. The base rules call these, and never ask which scenario it is. */
export interface Special {
  goal: string;
  /** Without it, every side is a seat. */
  seats?: Seat[];
  secretHolder?: Seat;
  /** What the secret might be, for one who does not know it. */
  guesses?(state: State): number[];
  powers?: Power[];
  setUp?(fight: Fight): void;
  turnStarts?(fight: Fight): void;
  movementEnds?(fight: Fight): void;
  turnEnds?(fight: Fight): void;
  /** Narrows where a figure may end its move. */
  mayEnd?(context: Context, figure: Figure): (hex: Hex) => boolean;
  /** Whether all who have not moved may stay where they are. */
  mayHold?(context: Context): boolean;
  mayAttack?(context: Context, attacker: Figure, target: Figure): boolean;
  mayPickUp?(item: State['ground'][number]): boolean;
  /** Whether it holds on to any weapon when it is grappled. */
  keepsWeapon?(figure: Figure): boolean;
  mayBeDrivenOff?(context: Context, figure: Figure): boolean;
  /** Changes the list of a figure's actions. `acts` carries out those that it adds. */
  actions?(context: Context, figure: Figure, usual: Move[]): Move[];
  acts?(fight: Fight, figure: Figure, move: Move): boolean;
  /** Moves and acts for the figures of a side that has no seat. */
  runs?: { move(fight: Fight, figure: Figure): void; action(context: Context, figure: Figure, moves: Move[]): Move };
  /** The hexes of range that cost a thrown weapon 1 DX. */
  throwStep?(weapon: WeaponId | null): number;
  /** Called as an attack is declared. True if it takes the attack's place. */
  attacked?(fight: Fight, attacker: Figure, target: Figure): boolean;
  /** True if a weapon that struck counts as a miss after all. */
  turnsAside?(fight: Fight, target: Figure, mode: Mode): boolean;
  /** The chance of that, for the odds that are shown. */
  chanceToTurnAside?(state: State, target: Figure, mode: Mode): number;
  /** True if a weapon that missed is back in the thrower's hand. */
  returns?(fight: Fight, thrower: Figure, weapon: WeaponId): boolean;
  striking?(fight: Fight, blow: Blow): void;
  struck?(fight: Fight, blow: Blow, hits: number, absorbed: number): void;
  /** Without it, the last side standing wins. */
  outcome?(state: State): Outcome | undefined;
  /** How the special rules stand, in a few words each. */
  notes?(state: State): string[];
}

export interface Context {
  state: State;
  special: Special;
}

export interface Fight extends Context {
  table: Table;
}

export const freshTurnState = (from: Hex): TurnState => ({
  from,
  moved: -1,
  engaged: false,
  acted: false,
  held: false,
  stance: 'none',
  taken: 0,
  shock: 0,
  wounded: [],
  parting: [],
  spent: [],
});

export const figureAt = (state: State, index: number): Figure => state.figures[index] as Figure;
export const figureNamed = (state: State, id: string): Figure =>
  state.figures.find((figure) => figure.id === id) as Figure;
export const present = (state: State): Step => state.agenda[state.agenda.length - 1] as Step;

/** Each phase of a turn is known by the step that is still to come in it. */
const STEP_AHEAD = {
  initiative: 'initiative',
  movement: 'movement-ends',
  actions: 'actions',
  retreats: 'turn',
} as const;
export const PHASES = keysOf(STEP_AHEAD);

export const phaseOf = ({ agenda }: State): (typeof PHASES)[number] =>
  PHASES.find((phase) => agenda.some(({ kind }) => kind === STEP_AHEAD[phase])) ?? 'retreats';

export const fights = (figure: Figure): boolean => figure.status === 'fighting';
export const isDown = (figure: Figure): boolean => figure.status === 'dead' || figure.status === 'unconscious';
export const isOut = (figure: Figure): boolean => isDown(figure) || figure.status === 'fled';
export const strengthLeft = (figure: Figure): number => figure.st - figure.hits;
export const effectOn = (figure: Figure, kind: Effect['kind']): Effect | undefined =>
  figure.effects.length === 0 ? undefined : figure.effects.find((effect) => effect.kind === kind);
export const foesOf = (state: State, { side }: Figure): Figure[] =>
  state.figures.filter((other) => other.side !== side && fights(other));

export const won = (seat: Seat, reason: string): Outcome => ({ winners: [seat], reason });

export function lastSideStanding({ figures }: State): Outcome | undefined {
  const first = figures.find((figure) => !isOut(figure));
  if (!first) return { winners: [], reason: 'Nobody is left standing.' };
  return figures.some((figure) => !isOut(figure) && figure.home !== first.home)
    ? undefined
    : won(first.home, `${capital(first.home)} is the last side standing.`);
}

/** A move's verb, and what follows its first colon. */
export function partsOf(move: Move): [verb: string, subject: string] {
  const colon = move.indexOf(':');
  return colon < 0 ? [move, ''] : [move.slice(0, colon), move.slice(colon + 1)];
}

export function clone(state: State): State {
  return {
    ...state,
    figures: state.figures.map((figure) => {
      const { turn } = figure;
      return {
        ...figure,
        carried: figure.carried.slice(),
        effects: figure.effects.slice(),
        turn: { ...turn, wounded: turn.wounded.slice(), parting: turn.parting.slice(), spent: turn.spent.slice() },
      };
    }),
    ground: state.ground.slice(),
    shadows: state.shadows.slice(),
    agenda: state.agenda.map((step) => ({ ...step })),
    marks: { ...state.marks },
  };
}
