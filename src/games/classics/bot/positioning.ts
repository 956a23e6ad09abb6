// Where to stand and which way to face: the blow that a figure can deal from there, less the blows that it invites.
// Friends and walls protect its sides and rear, so a side tends to form a line without being told to.
import { best } from '../../../engine/lists.ts';
import {
  bodyOf,
  faces,
  gapBetween,
  gapTo,
  inArc,
  isEngaged,
  isUpright,
  sees,
  shapeOf,
  zoneOf,
} from '../board/bodies.ts';
import { beside, DIRECTIONS, directionTo, distance, type Hex } from '../board/hex.ts';
import { facingsAt } from '../board/reach.ts';
import { boardOf, detour } from '../board/terrain.ts';
import { copyWith, effectOn, type Figure, fights } from '../figure.ts';
import type { Mode } from '../state.ts';
import { missileOf, priorityAgainst } from '../turn/actions.ts';
import { mayStill, mostMoveFor, SHIFT } from '../turn/move-limits.ts';
import { canMove, facingToward } from '../turn/movement.ts';
import { harmOf, hasALastShot, posed } from './blows.ts';
import { destinationOf } from './destination.ts';
import { blowWorth, faceToFace, type Outlook } from './evaluation.ts';
import { magicLeft } from './fighting-value.ts';
import { doubtWorth, riskOfAPin, waitsOut } from './magic/against-wizards.ts';
import {
  fightsFromAfar,
  keepsBack,
  pinningWorth,
  riskOfAThrow,
  risksOfTheWay,
  spellWorthAt,
} from './magic/wizard-positioning.ts';
import type { HexWorth } from './plans/plan.ts';
import { WEIGHTS, WIZARDRY } from './weights.ts';

/** A foe, as far as it can still matter in this turn. */
interface Threat {
  foe: Figure;
  /** The hexes that it may yet move and strike; −1 if it cannot strike at all. */
  reach: number;
  missile: Mode | undefined;
  /** What it would do to a friend, if this figure were not there. */
  otherwise: number;
  /** The blows that have been worked out, by how the two stand. */
  known: Map<string, number>;
}

function threatOf(outlook: Outlook, foe: Figure): Threat {
  const { state } = outlook.context;
  const isHelpless = !isUpright(foe) || foe.turn.acted || foe.flight !== null || effectOn(foe, 'cowed');
  const friends = state.figures.filter(
    (friend) =>
      friend.side === outlook.figure.side && friend !== outlook.figure && fights(friend) && faces(foe, friend),
  );
  const others = { ...state, figures: state.figures.filter((other) => other !== outlook.figure) };
  const isHeld = isEngaged(others, foe);
  // A wizard does not charge, and his spells reach one hex much as they do the next.
  const stride = canMove(foe) ? (isHeld || magicLeft(foe) > 0 ? SHIFT : mostMoveFor(foe, 'strike')) : 0;
  return {
    foe,
    reach: isHelpless || !mayStill(foe, 'strike') ? -1 : stride,
    missile: (isHeld && !hasALastShot(foe)) || isHelpless ? undefined : missileOf(foe),
    otherwise: Math.max(0, ...friends.map((friend) => blowWorth(outlook, foe, friend))),
    known: new Map(),
  };
}

/** Most hexes repeat a few ways of standing to a foe, and each is worked out once. */
function remembered({ known }: Threat, standing: string, workOut: () => number): number {
  const worth = known.get(standing) ?? workOut();
  known.set(standing, worth);
  return worth;
}

export class Positions {
  private readonly threats: Threat[];
  /** 1 where a foe could come to stand. */
  private readonly open: Uint8Array;
  /** What a hex is worth before any blows are counted. */
  readonly progress: HexWorth;
  /** By the hexes to the nearest foe. */
  private readonly spells = new Map<number, number>();
  private readonly doubt: number;
  private readonly hasShadows: boolean;

  /** Unless it `isWary`, a figure counts the blows that it deals and overlooks those that it invites. */
  constructor(
    private readonly outlook: Outlook,
    private readonly isWary: boolean,
  ) {
    const { context, figure, foes } = outlook;
    this.threats = foes.map((foe) => threatOf(outlook, foe));
    this.doubt = doubtWorth(outlook);
    this.hasShadows = context.state.patches?.some(({ kind }) => kind === 'shadow') === true;
    this.open = boardOf(context.state).floor.slice();
    for (const other of context.state.figures)
      if (other !== figure && fights(other)) for (const hex of bodyOf(other)) this.open[hex] = 0;
    const destination = destinationOf(outlook);
    const stake = outlook.stakes[figure.index] as number;
    const riskAt = risksOfTheWay(context.state, figure);
    this.progress = (hex, cost) => destination(hex, cost) - stake * riskAt(hex);
  }

  /** The best spell that a wizard could cast from there. With his back to the foe he has less to choose from. */
  private spellFrom(me: Figure): number {
    if (me.spells.length === 0 || me.turn.acted || !mayStill(me, 'cast')) return 0;
    const gap = Math.min(...this.outlook.foes.map((foe) => gapBetween(me, foe)));
    const worth = this.spells.get(gap) ?? spellWorthAt(this.outlook, me.at, me.turn.moved);
    this.spells.set(gap, worth);
    return this.outlook.foes.some((foe) => inArc(me, foe.at)) ? worth : worth / 2;
  }

  /** The worth of moving there, and then facing the best way. */
  hexWorth(hex: Hex, cost: number): number {
    const { context, figure, foes } = this.outlook;
    const progress = this.progress(hex, cost) - cost / 10_000;
    if (foes.length === 0) return progress;
    const nearest = best(foes, (foe) => -gapTo(foe, hex));
    const isClose = gapTo(nearest, hex) <= (figure.size > 1 ? 2 : 1);
    const me = posed(figure, hex, directionTo(hex, nearest.at), cost);
    if (!isClose) return progress + this.poseWorth(me);
    const facings = facingsAt(context.state, figure, hex).filter((facing) =>
      foes.some((foe) => faces(copyWith(me, { facing }), foe)),
    );
    if (facings.length === 0) return progress + this.poseWorth(me);
    return progress + Math.max(...facings.map((facing) => this.poseWorth(copyWith(me, { facing }))));
  }

  /** The worth of not moving or turning, which wins a tie with turning on the spot. */
  stayWorth(me: Figure): number {
    return this.progress(me.at, 0) + this.poseWorth(me) + 1e-6;
  }

  poseWorth(me: Figure): number {
    const doubt = mayStill(me, 'cast') ? this.doubt : 0;
    let [blow, pinning, danger, later] = [Math.max(this.spellFrom(me), doubt), 0, 0, 0];
    for (const threat of this.threats) {
      const gap = gapBetween(me, threat.foe);
      pinning = Math.max(pinning, pinningWorth(this.outlook, me, threat.foe));
      if (!this.isWary) {
        blow = Math.max(blow, gap <= 1 ? this.blowAt(me, threat) : this.shotAt(me, threat, gap));
        continue;
      }
      const [dealt, taken] =
        gap <= 1 ? [this.blowAt(me, threat), this.blowFrom(me, threat)] : this.apart(me, threat, gap);
      blow = Math.max(blow, dealt);
      danger += Math.max(
        0,
        taken - WEIGHTS.creditForShielding * threat.otherwise,
        riskOfAThrow(this.outlook, me, threat.foe),
      );
      danger += riskOfAPin(this.outlook, threat.foe, gap);
      if (threat.reach <= 0 && threat.otherwise === 0) later = Math.max(later, this.dangerLater(me, threat, gap));
    }
    return blow + pinning - danger - later;
  }

  /**
   * A figure just beyond a foe's charge makes him run, and then strikes first. That does not work against a foe who
   * stands still.
   */
  private dangerLater(me: Figure, threat: Threat, gap: number): number {
    const { foe } = threat;
    const way = gap + detour(boardOf(this.outlook.context.state), me.at, foe.at);
    if (
      foe.turn.moved === 0 ||
      magicLeft(foe) > 0 ||
      way - 1 > mostMoveFor(foe, 'strike') ||
      !isUpright(foe) ||
      foe.flight !== null
    )
      return 0;
    return (
      WEIGHTS.nextCharge *
      remembered(threat, 'charges later', () => {
        const [mine, theirs] = faceToFace(me, foe, true);
        return blowWorth(this.outlook, theirs, mine);
      })
    );
  }

  /** The figure's blow at a neighbour: in this turn if it may still strike, and else a share of the next one's. */
  private blowAt(me: Figure, { foe, otherwise, reach }: Threat): number {
    if (!faces(me, foe)) return 0;
    const willTurnToMeetIt = canMove(foe) && foe.posture === 'standing' && otherwise === 0;
    const target = willTurnToMeetIt ? copyWith(foe, { facing: facingToward(foe, DIRECTIONS, me.at) }) : foe;
    const now = mayStill(me, 'strike') && !me.turn.acted ? 1 : this.nextBlowAt(me, foe);
    const flank = !canMove(foe) && this.isAtFlank(me, foe) ? WEIGHTS.flank : 0;
    const { context } = this.outlook;
    const isTooLate =
      reach >= 0 && faces(target, me) && priorityAgainst(context, target, me) > priorityAgainst(context, me, target);
    const survives = isTooLate ? 1 - WEIGHTS.struckFirst * harmOf(context, target, me, 'attack') : 1;
    const shoots = hasALastShot(me) && isEngaged(context.state, this.outlook.figure);
    return (now + flank) * survives * blowWorth(this.outlook, me, target, shoots ? 'shoot' : 'attack');
  }

  /** A wizard is worth running at for the next turn's blow, unless one of his beings would strike first. */
  private nextBlowAt(me: Figure, target: Figure): number {
    const isAtHisBack = ({ foe, reach }: Threat): boolean => !!foe.being && gapBetween(foe, me) - 1 <= reach;
    return target.spells.length > 0 && !this.threats.some(isAtHisBack) ? WIZARDRY.nextBlow : WEIGHTS.nextBlow;
  }

  /** A neighbour's blow at the figure, from where he stands or from the best place that he can shift to. */
  private blowFrom(me: Figure, { foe, reach }: Threat): number {
    const asHeStands = blowWorth(this.outlook, foe, me, hasALastShot(foe) ? 'shoot' : 'attack');
    const strikesNow = reach > 0 || (reach === 0 && faces(foe, me));
    if (!strikesNow) return isUpright(foe) && foe.flight === null ? WEIGHTS.nextBlow * asHeStands : 0;
    const isPinned = isEngaged({ ...this.outlook.context.state, figures: [me] }, foe);
    const from = this.worstSide(me, foe, isPinned ? Math.min(SHIFT, reach) : reach);
    if (from === undefined) return asHeStands;
    const atWorst = blowWorth(this.outlook, posed(foe, from, directionTo(from, me.at), SHIFT), me);
    return asHeStands + WEIGHTS.foeShifts * Math.max(0, atWorst - asHeStands);
  }

  /** Whether one more shift would bring the figure out of the foe's front. */
  private isAtFlank(me: Figure, foe: Figure): boolean {
    const { side } = shapeOf(foe.size, foe.facing);
    return side.some((offset) => distance(foe.at + offset, me.at) <= SHIFT && this.open[foe.at + offset]);
  }

  /** All shots of one length are alike, unless there is shadow on the map. */
  private lineOf(me: Figure, gap: number): string {
    return this.hasShadows ? `hex ${me.at}` : `${gap} hexes`;
  }

  private shotAt(me: Figure, threat: Threat, gap: number): number {
    const { outlook } = this;
    if (missileOf(me) !== 'shoot' || me.turn.acted || !sees(outlook.context.state, me, threat.foe)) return 0;
    return remembered(threat, `is shot from ${this.lineOf(me, gap)}`, () =>
      blowWorth(outlook, me, threat.foe, 'shoot'),
    );
  }

  private apart(me: Figure, threat: Threat, gap: number): [dealt: number, taken: number] {
    const { outlook } = this;
    const { foe } = threat;
    const { state } = outlook.context;
    const missile = threat.missile && sees(state, foe, me) ? threat.missile : undefined;
    const from = gap - 1 <= threat.reach ? this.worstSide(me, foe, threat.reach) : undefined;
    const hurled = (mode: Mode): number =>
      remembered(threat, `shoots from ${this.lineOf(me, gap)}`, () => blowWorth(outlook, foe, me, mode));
    if (from === undefined) {
      const harm = missile ? hurled(missile) : 0;
      return [this.shotAt(me, threat, gap), missile === 'shoot' ? harm : WEIGHTS.throwAtUs * harm];
    }
    const zone = zoneOf(me, from);
    const charger = (): Figure => posed(foe, from, directionTo(from, me.at), gap);
    const taken = remembered(threat, `charges the ${zone}`, () => blowWorth(outlook, charger(), me));
    // A fighter has to close with an archer, shot at or not. A wizard has the choice.
    if (missile === 'shoot' && fightsFromAfar(state, me)) return [0, Math.max(taken, hurled(missile))];
    const comesToBeMet = zone === 'front' && !keepsBack(state, foe) && !waitsOut(state, foe, me);
    if (!comesToBeMet || !mayStill(me, 'strike')) return [0, taken];
    const meeting = me.turn.moved === 0 ? 'is met standing' : 'is met moving';
    return [WEIGHTS.foeCharges * remembered(threat, meeting, () => blowWorth(outlook, me, charger())), taken];
  }

  /** The open hex beside the figure that a foe can reach and would like best. Going round the front takes a step more. */
  private worstSide(me: Figure, foe: Figure, reach: number): Hex | undefined {
    const { front, side } = shapeOf(me.size, me.facing);
    const rear = me.size === 1 ? [beside(0, me.facing + 3)] : [];
    const board = boardOf(this.outlook.context.state);
    const wayTo = (hex: Hex): number => distance(foe.at, hex) + detour(board, hex, foe.at);
    const roundTheFront = Number(zoneOf(me, foe.at) === 'front' && gapTo(me, foe.at) > 1);
    for (const offsets of [rear, side, front]) {
      const steps = reach - (offsets === front ? 0 : roundTheFront);
      for (const offset of offsets)
        if (this.open[me.at + offset] && wayTo(me.at + offset) <= steps) return me.at + offset;
    }
    return undefined;
  }
}
