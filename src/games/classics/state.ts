// The whole position of a fight, as plain JSON.
import type { Move, Outcome, Seat } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import type { BoardId } from './board/boards.ts';
import type { Hex } from './board/hex.ts';
import type { Layout } from './board/terrain.ts';
import type { WeaponId } from './combat/arms.ts';
import { copyFigure, type Figure, fights, type Origin, type SpellId } from './figure.ts';

export const LAST_TURN = 100;

/** The title that a state holds if its file gives none. */
export const UNTITLED = 'A fight';

/** What a spell has put on a hex. */
export interface Patch {
  kind: 'fire' | 'wall' | 'shadow' | 'slippery';
  at: Hex;
  until: number;
  origin: Origin;
}

/** What the player has chosen so far for a spell. Unlike a `Casting`, it is stored in the state. */
export interface CastingChoices {
  spell: SpellId;
  target?: number;
  form?: string;
  hexes: Hex[];
  /** The target is to be of the side that the spell is not meant for. */
  isUnusual?: true;
  /** The caster wants no more hexes. */
  isPlaced?: true;
  st?: number;
}

/** A part of the turn that is still to be done. Figures are named by index. */
export type Step =
  | { kind: 'turn' | 'actions' | 'retreats' | 'turn-ends' | 'movement-ends' }
  | { kind: 'initiative'; side: string; order: string[] }
  | { kind: 'movement'; side: string; figure: number }
  | { kind: 'face' | 'act' | 'upkeep'; figure: number }
  | { kind: 'casting'; figure: number; casting: CastingChoices }
  | { kind: 'react'; figure: number; attacker: number; mode: Mode; casting?: CastingChoices }
  | { kind: 'consent'; figure: number; attacker: number }
  | { kind: 'push'; figure: number; victim: number }
  | { kind: 'follow'; figure: number; to: Hex; others?: Hex[] }
  | { kind: 'offer'; figure: number; move: Move };

export type StepOf<Kind extends Step['kind']> = Step & { kind: Kind };

/** The ways to attack. */
export type Mode = 'attack' | 'throw' | 'shoot' | 'breathe';

/** What a roll to hit is for: a weapon or breath, or a missile spell. */
export type RollMode = Mode | 'spell';

/** What a special rule of one of the article's fights can test. The catalogue has an ending for each. */
export type Condition =
  'grendel-has-fled' | 'beowulf-is-down' | 'control-worked' | 'control-failed' | 'giant-is-down' | 'spear-is-broken';

/** A way for a side to win. Figures are named by index, and `says` is the text that a file gives the ending. */
export type Goal = { side: string; says?: string } & (
  | { kind: 'reach'; figures: number[]; hexes: Hex[]; thing?: string }
  | { kind: 'slay'; figures: number[] }
  | { kind: 'survive'; turn: number }
  | { kind: 'count'; count: string }
  | { kind: 'spent'; figure: number }
  | { kind: 'when'; condition: Condition }
);

export interface State {
  /** The id of a built-in scenario, or `custom`. Only the bots, the words and the table look at it. */
  scenario: string;
  title: string;
  story?: string;
  board: BoardId;
  /** Present if the scenario changes the board. It never changes during the fight. */
  layout?: Layout;
  place: string;
  sides: string[];
  /** The sides that players run. A special rule runs any other. */
  seats: Seat[];
  goals: Goal[];
  /** The state of each special rule in play, by the rule's id. Read it with `ruleState`, and change it with `updateRule`. */
  ruleStates: Record<string, object>;
  lightMail: boolean;
  turn: number;
  /** In the order of their `index`. */
  figures: Figure[];
  /** How many beings of each form have vanished. It is replaced with each change. */
  vanished?: Record<string, number>;
  ground: LyingWeapon[];
  /** Shadows that no spell made. Each covers a hex and the six around it. */
  shadows: { at: Hex; until: number }[];
  /** Present from the first spell that is cast, and replaced with each change. */
  patches?: Patch[];
  /** A stack: the last step is the present one. */
  agenda: Step[];
  outcome: Outcome | null;
}

export interface LyingWeapon {
  weapon: WeaponId;
  at: Hex;
}

/** Undefined for a being that has vanished. */
export function findFigure({ figures }: State, index: number | undefined): Figure | undefined {
  if (index === undefined || index < 0) return undefined;
  const figure = figures[index];
  return figure?.index === index ? figure : figures.findLast((other) => other.index === index);
}

export const figureAt = (state: State, index: number): Figure => findFigure(state, index) as Figure;
export const figureNamed = (state: State, id: string): Figure =>
  state.figures.find((figure) => figure.id === id) as Figure;
export const present = (state: State): Step => state.agenda[state.agenda.length - 1] as Step;

/** A turn is in the first of these phases whose step is still on the agenda. */
const STEP_AHEAD = {
  initiative: 'initiative',
  movement: 'movement-ends',
  actions: 'actions',
  retreats: 'turn',
} as const;
export const PHASES = keysOf(STEP_AHEAD);

export type Phase = (typeof PHASES)[number];

export const phaseOf = ({ agenda }: State): Phase =>
  PHASES.find((phase) => agenda.some(({ kind }) => kind === STEP_AHEAD[phase])) ?? 'retreats';

/** Whether a spell has been cast. Until then, the rules skip all that only magic can bring about. */
export const isMagical = ({ patches }: State): boolean => patches !== undefined;
export const foesOf = (state: State, { side }: Figure): Figure[] =>
  state.figures.filter((other) => other.side !== side && fights(other));

/** Copies what a move may change in place, and shares the rest. */
export function clone(state: State): State {
  return {
    ...state,
    figures: state.figures.map(copyFigure),
    ground: state.ground.slice(),
    shadows: state.shadows.slice(),
    agenda: state.agenda.map((step) => ({ ...step })),
  };
}
