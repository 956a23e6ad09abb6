// How `casual` fights: it runs at the nearest foe, and strikes the best blow that it sees.

import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { total } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import { amountOf } from '../../../engine/sum.ts';
import { faces, fills, gapTo, isEngaged, isUpright, zoneOf } from '../board/bodies.ts';
import { distance, type Hex, hexOf } from '../board/hex.ts';
import { reachOf } from '../board/reach.ts';
import { boardOf, detour, isInSight, NO_WAY, stepsTo } from '../board/terrain.ts';
import { hasABow, heldBy, type WeaponId, weaponOf } from '../combat/arms.ts';
import { lineOfFlight } from '../combat/attacks.ts';
import { isCornered } from '../combat/brawl.ts';
import { damageOf, protectionOf } from '../combat/injury.ts';
import { activeIn } from '../combat/odds.ts';
import { contextOf } from '../scenarios/index.ts';
import { traitsOf } from '../staging/marks.ts';
import {
  type Context,
  effectOn,
  type Figure,
  figureNamed,
  foesOf,
  isAnImage,
  isMagical,
  isOut,
  type Mode,
  partsOf,
  present,
  type State,
  strengthLeft,
} from '../state.ts';
import { mostMoveFor } from '../turn/move-limits.ts';
import { goTo, weaponPickedUp, weaponsWithinUse } from '../turn/movement.ts';
import { deedWorth } from './actions.ts';
import { canPin, hasALastShot, hitChance } from './blows.ts';
import { magicLeft } from './fighting-value.ts';
import { stepsFromHisStand } from './magic/against-wizards.ts';
import { magicWorth } from './magic/spells.ts';
import { castsLying, hasASpellToCast, risksOfTheWay, shunsWeapon, stepsFromHisPlace } from './magic/wizard-position.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { planOf } from './plans/index.ts';
import { isNeverWeighed } from './plans/plan.ts';

const ABOVE_A_BLOW = 15;

/** What it adds to a blow that it is at a wizard, whose spells fall with him. */
const WIZARD_FIRST = 2;

/** What it is worth to reach him too late for a blow, and to a being to reach an archer so. */
const PINNING = 6;

/** The hits that a blow can be expected to put through. */
function expectedHits(attacker: Figure, target: Figure, mode: Mode): number {
  const [dice, adds] = damageOf(attacker, mode);
  const through = 3.5 * dice + adds + amountOf(protectionOf(target, attacker.at, attacker.weapon === 'magic-sword'));
  return Math.max(through, 0.5 + through / 6, 0.05);
}

function blowWorth(context: Context, attacker: Figure, target: Figure, mode: Mode): number {
  const chance = hitChance(context, attacker, target, mode);
  const asAWizard = target.spells.length > 0 ? WIZARD_FIRST : 0;
  const worth = chance * (expectedHits(attacker, target, mode) * (1 + 3 / strengthLeft(target)) + asAWizard);
  if (mode === 'attack') return 1 + worth;
  if (effectOn(target, 'reversing')) return -1;
  const line = lineOfFlight(context.state, attacker, target);
  const friends = context.state.figures.filter(
    (other) =>
      other.side === attacker.side && other !== attacker && !isOut(other) && line.some((hex) => fills(other, hex)),
  ).length;
  const hasSpare = attacker.carried.includes(attacker.weapon ?? 'dagger');
  return worth - friends - { shoot: 0, breathe: 3.2, throw: hasSpare ? 0.25 : 2.5 }[mode];
}

/** What a walk is weighed with. */
interface Walk {
  context: Context;
  figure: Figure;
  foes: Figure[];
  pull: ((hex: Hex) => number) | undefined;
  wizard: ((hex: Hex, cost: number) => number) | undefined;
}

function hexWorth({ context, figure, foes, pull, wizard }: Walk, hex: Hex, cost: number): number {
  const override = planOf(context.state).thumb?.hex?.(context, figure, hex, cost);
  if (override !== undefined) return override;
  if (wizard && !pull) return wizard(hex, cost);
  const { state } = context;
  const board = boardOf(state);
  if (!pull && !figure.weapon && figure.size === 1 && state.ground.length > 0) {
    const arms = weaponsWithinUse(context, figure);
    if (arms.length > 0 && figure.carried.length === 0)
      return 6 - Math.min(...arms.map(({ at }) => distance(at, hex) + detour(board, hex, at))) - cost / 50;
  }
  const strikes = cost <= mostMoveFor(figure, 'strike');
  let [nearest, blow, danger] = [99, 0, 0];
  for (const foe of foes) {
    const gap = gapTo(foe, hex);
    nearest = Math.min(nearest, gap === 0 ? 2 : gap + detour(board, hex, foe.at));
    if (gap !== 1) continue;
    const zone = zoneOf(foe, hex);
    const asAWizard = foe.spells.length > 0 ? WIZARD_FIRST : 0;
    if (strikes)
      blow = Math.max(blow, 5 + (zone === 'rear' ? 2 : zone === 'side' ? 1 : 0) + 2 / strengthLeft(foe) + asAWizard);
    else if (asAWizard || canPin(figure, foe)) blow = Math.max(blow, PINNING);
    if (zone === 'front') danger++;
  }
  if (pull) return blow - 0.3 * danger + pull(hex) - cost / 50;
  if (!hasABow(figure)) return blow - 0.3 * danger - nearest / 4 - cost / 50;
  if (!foes.some((foe) => isInSight(board, hex, foe.at))) return -20 - nearest;
  // A wizard is given no time, however long the shot.
  const isInRange = nearest <= 8 || foes.some(({ spells }) => spells.length > 0);
  const shoots = nearest > 3 && isInRange && cost <= mostMoveFor(figure, 'shoot');
  return shoots ? 8 - nearest / 10 : -Math.abs(nearest - 8) - cost / 50;
}

function facingWorth(figure: Figure, foes: Figure[], facing: number): number {
  const turned = { ...figure, facing };
  return total(
    foes,
    (foe) =>
      (faces(turned, foe) ? 2 : 0) +
      (isUpright(foe) && zoneOf(turned, foe.at) !== 'front' ? -1 / gapTo(foe, figure.at) ** 2 || 0 : 0),
  );
}

const isCutOff = (state: State, figure: Figure): boolean =>
  state.layout !== undefined &&
  foesOf(state, figure).every(({ at }) => (stepsTo(boardOf(state), at)[figure.at] as number) >= NO_WAY);

/** A bow is of no use to one who is engaged, after his last shot. But one whose shots are counted is there to shoot them. */
const needsAWeapon = (state: State, figure: Figure): boolean =>
  !figure.weapon ||
  (hasABow(figure) && isEngaged(state, figure) && !hasALastShot(figure) && traitsOf(state, figure).shots === undefined);

/** A beast drags an archer down, since he drops his bow and it keeps its teeth. An image would vanish at the touch. */
function grappleWorth(state: State, figure: Figure, foe: Figure): number {
  const isABeast = heldBy(figure)?.natural && !isAnImage(figure);
  if (isABeast && canPin(figure, foe) && isCornered(state, figure, foe)) return ABOVE_A_BLOW;
  return heldBy(figure)?.close ? 6 : -0.5;
}

function actionWorth(context: Context, figure: Figure, move: Move): number {
  const { state } = context;
  const [verb, subject] = partsOf(move);
  if (verb === 'attack' || verb === 'throw' || verb === 'shoot' || verb === 'breathe')
    return blowWorth(context, figure, figureNamed(state, subject), verb);
  if (verb === 'pass') return 0;
  if (verb === 'stand' || verb === 'tail') return 20;
  if (verb === 'pick-up') return figure.weapon ? -20 : 20;
  if (verb === 'ready' && !hasABow(figure) && weaponOf(figure, subject as WeaponId).shoots && isCutOff(state, figure))
    return 3;
  if (verb === 'ready' || verb === 'draw-dagger')
    return needsAWeapon(state, figure) ? 3 + (weaponOf(figure, (subject || 'dagger') as WeaponId).st ?? 0) / 10 : -2;
  if (verb === 'dodge') return present(state).kind === 'react' && !hasABow(figure) && magicLeft(figure) === 0 ? 1 : -1;
  if (verb === 'defend') return -0.5;
  if (verb === 'grapple') return grappleWorth(state, figure, figureNamed(state, subject));
  if (verb === 'push') return subject === 'off' ? 20 : subject === 'down' ? 1 : -0.1;
  if (verb === 'follow') return 1;
  return -1;
}

/** Whether a move would cost a wizard the spell that he means to cast. */
function isAgainstHisArt(outlook: Outlook, move: Move): boolean {
  const { context, figure } = outlook;
  if (figure.spells.length === 0) return false;
  const [verb, subject] = partsOf(move);
  if (verb === 'stand') return castsLying(outlook);
  if (verb === 'pick-up') return shunsWeapon(outlook, sure(weaponPickedUp(context, figure, move)));
  return (verb === 'ready' || verb === 'draw-dagger') && shunsWeapon(outlook, (subject || 'dagger') as WeaponId);
}

/** `casual` asks the spell book too, but misjudges each answer by up to a half. It casts only what beats a blow. */
function magicWorths(outlook: Outlook, moves: readonly Move[], random: Random): (number | undefined)[] {
  const { context } = outlook;
  const isAnAction = present(context.state).kind === 'act';
  const blows = moves.filter((move) => /^(attack|shoot):/.test(move)).map((move) => deedWorth(outlook, move));
  const blow = Math.max(0, ...blows);
  return moves.map((move) => {
    if (isAgainstHisArt(outlook, move)) return -20;
    const worth = magicWorth(outlook, move);
    if (worth === undefined || !isAnAction) return worth;
    const felt = (worth * (50 + random.below(101))) / 100;
    return felt > blow ? ABOVE_A_BLOW + felt : -1;
  });
}

/** A wizard stands still when he has a spell to cast, and else goes to his place. So does a fighter who awaits him. */
function wizardsPull(outlook: Outlook): Walk['wizard'] {
  const casts = hasASpellToCast(outlook);
  const steps = stepsFromHisPlace(outlook, casts) ?? stepsFromHisStand(outlook);
  if (!steps && !casts) return undefined;
  return (hex, cost) => (casts && cost === 0 ? ABOVE_A_BLOW : 0) - (steps?.(hex) ?? 0) / 4 - cost / 50;
}

export function thumbWorths(state: State, moves: readonly Move[], random: Random): number[] {
  const context = contextOf(state);
  const figure = activeIn(state);
  const { kind } = present(state);
  const foes = figure ? foesOf(state, figure) : [];
  const isAmongSpells = isMagical(state) || (!!figure && [figure, ...foes].some(({ spells }) => spells.length > 0));
  const outlook = figure && isAmongSpells ? outlookOf(context, figure) : undefined;
  const magic = outlook ? magicWorths(outlook, moves, random) : [];
  const walks = new Map<Move, number>();
  if (figure && kind === 'movement' && figure.posture === 'standing') {
    const { hexes, costs } = reachOf(state, figure);
    const walk = {
      context,
      figure,
      foes,
      pull: planOf(state).thumb?.pull?.(context, figure),
      wizard: outlook && wizardsPull(outlook),
    };
    const riskAt = risksOfTheWay(state, figure);
    for (const [index, hex] of hexes.entries())
      walks.set(goTo(hex), hexWorth(walk, hex, costs[index] ?? 0) - ABOVE_A_BLOW * riskAt(hex));
    // Staying is turning on the spot, unless a foe is already in front.
    walks.set('stay', (walks.get(goTo(figure.at)) ?? 0) + (foes.some((foe) => faces(figure, foe)) ? 0.01 : -0.01));
  }
  return moves.map((move, index) => {
    const known = walks.get(move) ?? magic[index] ?? planOf(state).thumb?.move?.(context, move, figure);
    if (known !== undefined) return known;
    if (!figure) return Number(move === 'first');
    if (isNeverWeighed(move)) return -Infinity;
    if (kind === 'face')
      return move === 'stay'
        ? facingWorth(figure, foes, figure.facing) + 0.01
        : facingWorth(figure, foes, Number(move.slice(5)));
    return move.startsWith('disengage:')
      ? -1 + Math.min(...foes.map((foe) => gapTo(foe, hexOf(move.slice(10))))) / 100
      : actionWorth(context, figure, move);
  });
}
