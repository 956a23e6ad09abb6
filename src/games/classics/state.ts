import type { Move, Outcome, Seat, Table } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import type { Sum, Term } from '../../engine/sum.ts';
import { capital } from '../../engine/words.ts';
import type { BoardId } from './board/boards.ts';
import type { Hex } from './board/hex.ts';
import type { Layout } from './board/terrain.ts';
import type { ArmourId, OwnArms, ShieldId, WeaponId } from './combat/arms.ts';
import type { Staging } from './staging/staging.ts';

export const LAST_TURN = 100;

/** At so much ST, or less, a figure is at −3 DX. */
export const BADLY_HURT = 3;

/** A key of the spell book. */
export type SpellId = string;
export type SpellKind = 'thrown' | 'creation' | 'missile' | 'special';

/** The casting that a thing comes from. A wizard casts once a turn, so `by` and `turn` tell castings apart. */
export interface Origin {
  spell: SpellId;
  kind: SpellKind;
  by: number;
  turn: number;
  /** The ST that it costs in each turn after `freeUntil`. */
  upkeep: number;
  freeUntil: number;
}

type EffectKind =
  // These add `amount` to DX, IQ or ST, or take it off. A rope also halves MA, and tightens each turn.
  | 'aid'
  | 'clumsy'
  | 'roped'
  | 'clever'
  | 'confusion'
  | 'strong'
  // It may only defend, and loses `amount` DX.
  | 'cowed'
  // MA is multiplied by `amount`.
  | 'pace'
  // It stops `amount` hits.
  | 'stone-flesh'
  // Its own blows, or those at it, lose `amount` DX.
  | 'blind'
  | 'blurred'
  | 'invisible'
  // It must end each move `amount` hexes farther from the caster.
  | 'averted'
  // `amount` dice of hits to the others in its hex.
  | 'shocking'
  | 'controlled'
  | 'frozen'
  | 'slumber'
  | 'keen-sighted'
  | 'reversing'
  | 'spell-shield';

export interface Effect {
  kind: EffectKind;
  amount: number;
  /** The last turn in which it holds. */
  until: number;
  /** Absent for a scenario's own. */
  origin?: Origin;
}

export interface Patch {
  kind: 'fire' | 'wall' | 'shadow' | 'slippery';
  at: Hex;
  until: number;
  origin: Origin;
}

export type Nature = 'real' | 'illusion' | 'image';

/** What is known of a figure that a spell made. */
export interface Being {
  master: number;
  form: string;
  /** A roll against IQ, or a spell, has shown it to be real. */
  isProven?: true;
  /** Left out of the other sides' views. */
  secret?: { nature: Nature; origin: Origin; until: number };
}

/** A spell, with as much as has been chosen for it. */
export interface Casting {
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

export interface Strength {
  hits: number;
  /** ST from an Aid spell, which is lost first. */
  lent?: number;
}

/** What a figure has done and suffered in this turn. */
export interface TurnState {
  from: Hex;
  /** Hexes moved; −1 until it has had its move. */
  moved: number;
  /** It was engaged when its move came. */
  engaged: boolean;
  acted: boolean;
  /** It stayed because its side held the rest, and is not asked for an action that could gain nothing. */
  held: boolean;
  /** Its side held the rest during the actions, so it is asked only if it can strike, shoot or cast. */
  excused?: true;
  /** An archer who began the turn engaged, and has had the turn for his last shot. */
  pinned?: true;
  /** The weapon that it stoops for, where that is not the heaviest at its feet. */
  stoopsFor?: WeaponId;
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

/** `effects` and the optional parts are replaced, and never changed, so a clone shares them. */
export interface Figure extends Strength {
  /** Its number for the whole fight. For a scenario's figures, but not for beings, it is the place in `figures`. */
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
  /** Its ST as the other sides know it, where they know less. */
  shown?: Strength;
  animal?: true;
  being?: Being;
  weapon: WeaponId | null;
  carried: WeaponId[];
  armour: ArmourId;
  shield: ShieldId;
  spells: SpellId[];
  /** In a view: it also knows spells that make beings, which are left out of `spells`. */
  conjures?: true;
  /** Its scenario's own weapons and armours, so that the figure alone tells what its arms do. */
  arms?: OwnArms;
  /** A large figure's head. */
  at: Hex;
  facing: number;
  /** Only while it is hidden. */
  lastSeen?: Hex;
  /**
   * `away` figures may come later; `entering` ones come in by a door with their next move. A `vanished` being leaves
   * the state before the next decision.
   */
  status: 'fighting' | 'entering' | 'away' | 'unconscious' | 'dead' | 'fled' | 'vanished';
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
  | { kind: 'face' | 'act' | 'upkeep'; figure: number }
  | { kind: 'casting'; figure: number; casting: Casting }
  | { kind: 'react'; figure: number; attacker: number; mode: Mode; casting?: Casting }
  | { kind: 'consent'; figure: number; attacker: number }
  | { kind: 'push'; figure: number; victim: number }
  | { kind: 'follow'; figure: number; to: Hex; others?: Hex[] }
  | { kind: 'offer'; figure: number; move: Move };

export type StepOf<Kind extends Step['kind']> = Step & { kind: Kind };

export type Mode = 'attack' | 'throw' | 'shoot' | 'breathe';

/** What a roll to hit is for: a weapon or breath, or a missile spell. */
export type RollMode = Mode | 'spell';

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
  /** In the order of their `index`. */
  figures: Figure[];
  /** How many beings of each form have vanished. It is replaced with each change. */
  vanished?: Record<string, number>;
  ground: { weapon: WeaponId; at: Hex }[];
  /** Apollo's, each over seven hexes. */
  shadows: { at: Hex; until: number }[];
  /** There from the first spell that is cast, and replaced with each change. */
  patches?: Patch[];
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

/** The roll that a move needs, and the chance that the move does what it is for. */
export interface Odds {
  sum: Sum;
  chance: number;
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
  odds?(state: State, figure: Figure, move: Move): Odds | undefined;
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

/** Nothing for a being that has vanished. */
export function findFigure({ figures }: State, index: number | undefined): Figure | undefined {
  if (index === undefined || index < 0) return undefined;
  const figure = figures[index];
  return figure?.index === index ? figure : figures.findLast((other) => other.index === index);
}

export const figureAt = (state: State, index: number): Figure => findFigure(state, index) as Figure;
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
export const isOut = (figure: Figure): boolean =>
  isDown(figure) || figure.status === 'fled' || figure.status === 'vanished';
export const strengthLeft = (figure: Figure): number => figure.st - figure.hits + (figure.lent ?? 0);
/** In a view too, where the spells that make beings are left out. */
export const isAWizard = ({ spells, conjures }: Figure): boolean => spells.length > 0 || conjures === true;
export const isAnImage = ({ being }: Figure): boolean => being?.secret?.nature === 'image';
/** Whether a spell has been cast. Until then, the rules skip all that only magic can bring about. */
export const isMagical = ({ patches }: State): boolean => patches !== undefined;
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
