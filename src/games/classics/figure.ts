// A figure on the board, and the questions that need nothing but the figure.
import type { Hex } from './board/hex.ts';
import type { ArmourId, OwnArms, ShieldId, WeaponId } from './combat/arms.ts';

/** A figure with this much ST or less is at −3 DX. */
export const BADLY_HURT = 3;

/** The id of a spell in the spell book, as in `magic-fist`. */
export type SpellId = string;
export type SpellKind = 'thrown' | 'creation' | 'missile' | 'special';

/** The casting that made an effect, a patch or a being. A wizard casts once a turn, so `by` and `turn` tell castings apart. */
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
  /** Absent if a special rule caused it, and not a spell. */
  origin?: Origin;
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
  /** Its side chose `hold` during movement, so it is not asked for an action that could gain nothing. */
  held: boolean;
  /** Its side chose `hold` during the actions, so it is asked only if it can strike, shoot or cast. */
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
  /** Foes who have disengaged from it, and at whom it may still strike with a penalty. */
  parting: [figure: number, penalty: number][];
  /** What it has already tried, of the things that can be tried only once a turn. */
  spent: ('attack' | 'breathe' | 'tail' | 'grapple')[];
}

/** `effects` and the optional parts are replaced, and never changed, so a clone shares them. */
export interface Figure extends Strength {
  /** Its number for the whole fight. For a scenario's figures, but not for beings, it is the place in `figures`. */
  index: number;
  id: string;
  /** For users' own bots, and in English if we gave it. `nameOf` gives the name that a player reads. */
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
  /** The weapons and armours that its scenario defines. They are here so that `heldBy` needs no state. */
  arms?: OwnArms;
  /** A large figure's head. */
  at: Hex;
  /** Only in a view: `at` as a move writes it, for users' own bots. */
  hex?: string;
  facing: number;
  /** Where the foes last saw it. Present only while it is hidden. */
  lastSeen?: Hex;
  /**
   * `away` figures may come later; `entering` ones come in by a door with their next move. A `vanished` being leaves
   * the state before the next decision.
   */
  status: 'fighting' | 'entering' | 'away' | 'unconscious' | 'dead' | 'fled' | 'vanished';
  posture: 'standing' | 'prone' | 'asleep' | 'brawling';
  /** Where a fleeing figure runs: to its side's entrance, to the nearest door or edge, or in one direction. */
  flight: 'home' | 'door' | 'edge' | number | null;
  /** It may come in by any side's entrance. */
  usesAnyEntrance?: true;
  /** It took heavy hits in the turn before. */
  reeling: boolean;
  effects: Effect[];
  turn: TurnState;
}

export const freshTurnState = (from: Hex): TurnState => ({
  from,
  moved: -1,
  engaged: false,
  acted: false,
  held: false,
  excused: undefined,
  pinned: undefined,
  stoopsFor: undefined,
  stance: 'none',
  taken: 0,
  shock: 0,
  wounded: [],
  parting: [],
  spent: [],
});

export const fights = (figure: Figure): boolean => figure.status === 'fighting';
export const isStanding = (figure: Figure): boolean => fights(figure) && figure.posture === 'standing';
export const isDown = (figure: Figure): boolean => figure.status === 'dead' || figure.status === 'unconscious';
export const isOut = (figure: Figure): boolean =>
  isDown(figure) || figure.status === 'fled' || figure.status === 'vanished';
export const strengthLeft = (figure: Figure): number => figure.st - figure.hits + (figure.lent ?? 0);
/** In a view too, where the spells that make beings are left out. */
export const isAWizard = ({ spells, conjures }: Figure): boolean => spells.length > 0 || conjures === true;
export const isAnImage = ({ being }: Figure): boolean => being?.secret?.nature === 'image';
export const effectOn = (figure: Figure, kind: Effect['kind']): Effect | undefined =>
  figure.effects.length === 0 ? undefined : figure.effects.find((effect) => effect.kind === kind);

const copyTurn = (turn: TurnState): TurnState =>
  ({
    from: turn.from,
    moved: turn.moved,
    engaged: turn.engaged,
    acted: turn.acted,
    held: turn.held,
    excused: turn.excused,
    pinned: turn.pinned,
    stoopsFor: turn.stoopsFor,
    stance: turn.stance,
    taken: turn.taken,
    shock: turn.shock,
    wounded: turn.wounded.slice(),
    parting: turn.parting.slice(),
    spent: turn.spent.slice(),
  }) satisfies Record<keyof TurnState, unknown>;

/**
 * A copy that shares only what is never changed in place. Every field is named, so that all copies have one shape.
 * The bots copy figures constantly, and V8 reads objects of one shape much faster.
 */
export function copyFigure(figure: Figure): Figure {
  return {
    index: figure.index,
    id: figure.id,
    name: figure.name,
    look: figure.look,
    side: figure.side,
    home: figure.home,
    st: figure.st,
    dx: figure.dx,
    iq: figure.iq,
    ma: figure.ma,
    size: figure.size,
    hits: figure.hits,
    lent: figure.lent,
    shown: figure.shown,
    animal: figure.animal,
    being: figure.being,
    weapon: figure.weapon,
    carried: figure.carried.slice(),
    armour: figure.armour,
    shield: figure.shield,
    spells: figure.spells,
    conjures: figure.conjures,
    arms: figure.arms,
    at: figure.at,
    facing: figure.facing,
    lastSeen: figure.lastSeen,
    status: figure.status,
    posture: figure.posture,
    flight: figure.flight,
    usesAnyEntrance: figure.usesAnyEntrance,
    reeling: figure.reeling,
    effects: figure.effects.slice(),
    hex: undefined,
    turn: copyTurn(figure.turn),
  } satisfies Record<keyof Figure, unknown>;
}

export const copyWith = (figure: Figure, changes: Partial<Figure>): Figure =>
  Object.assign(copyFigure(figure), changes);
