// What the camera must keep in sight, and the signposts to what it cannot.

import type { Move } from '../../../../engine/game.ts';
import { words } from '../../../../engine/language/words.ts';
import { best, range } from '../../../../engine/lists.ts';
import type { LogEntry } from '../../../../engine/match/log.ts';
import { eventOf } from '../../../../engine/match/log.ts';
import { asLabel } from '../../../../engine/phrases.ts';
import { bodyOf, gapBetween } from '../../../../games/classics/board/bodies.ts';
import { distance } from '../../../../games/classics/board/hex.ts';
import { boardOf } from '../../../../games/classics/board/terrain.ts';
import { activeIn } from '../../../../games/classics/combat/odds.ts';
import type { FightEvent } from '../../../../games/classics/events.ts';
import { fights } from '../../../../games/classics/figure.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import { hasVerb, hexIn } from '../../../../games/classics/notation.ts';
import { isInTheCave } from '../../../../games/classics/scenarios/cyclops-steps.ts';
import { swordsToTake } from '../../../../games/classics/scenarios/hag.ts';
import { thingsIn, whereIs } from '../../../../games/classics/special-rules/things.ts';
import { foesOf, present } from '../../../../games/classics/state.ts';
import type { View } from '../../../../games/classics/view.ts';
import { thingName } from '../../../../games/classics/words/names.ts';
import type { Point } from '../../../parts/map/geometry.ts';
import type { Signpost } from '../../../parts/map/signposts.tsx';
import { STONE, stoneBeside } from './cave.tsx';
import { pointOf } from './ground.tsx';
import type { StagedView } from './marks.tsx';
import { arrowAt } from './targets.tsx';

/** Whoever decides, all that can be touched for it, and the foes beside it, or else the nearest foe and wizard. */
function questionIn(view: View, moves: readonly Move[]): Point[] {
  const active = activeIn(view);
  const onTheField = view.figures.filter(fights);
  const hexes = moves.flatMap((move) => hexIn(move) ?? []);
  const flags = view.goals.flatMap((goal) => (goal.kind === 'reach' ? goal.hexes.slice(0, 1) : []));
  if (!active) return [...onTheField.flatMap(bodyOf), ...flags].map(pointOf);
  if (!fights(active)) return [...hexes, ...boardOf(view).entrances.flat(), ...onTheField.flatMap(bodyOf)].map(pointOf);
  const foes = foesOf(view, active);
  if (moves.length > 0 && present(view).kind === 'face') {
    const threats = foes.flatMap(bodyOf).filter((hex) => distance(hex, active.at) <= 2);
    return [...range(0, 5).map((facing) => arrowAt(active, facing)), ...threats.map(pointOf)];
  }
  // A spell's target is chosen in the book, so it need not make the hexes beside the wizard small.
  const aims = hexes.length > 0 ? moves.filter((move) => !hasVerb(move, 'cast')) : moves;
  const named = onTheField.filter(({ id }) => aims.some((move) => move.endsWith(`:${id}`)));
  const neighbours = foes.filter((foe) => gapBetween(foe, active) <= 1);
  const wizards = foes.filter(({ spells }) => spells.length > 0);
  const nearest = [foes, wizards]
    .filter((some) => some.length > 0)
    .map((some) => best(some, ({ at }) => -distance(at, active.at)));
  const watched = neighbours.length > 0 ? neighbours : nearest;
  return [...hexes, ...[active, ...named, ...watched].flatMap(bodyOf)].map(pointOf);
}

/** The figure that has just moved. */
function moverIn(view: View, log: readonly LogEntry[]): Point[] {
  const event = eventOf<FightEvent>(log.findLast(({ slight }) => !slight));
  const mover = event?.kind === 'move' ? view.figures.find(({ id }) => id === event.figure) : undefined;
  return mover ? [pointOf(mover.at)] : [];
}

export function actionIn(view: StagedView, moves: readonly Move[], log: readonly LogEntry[]): Point[] {
  const { marks } = view;
  const action = marks?.inSight.length
    ? marks.inSight.map(pointOf)
    : [...questionIn(view, moves), ...(moves.length === 0 ? moverIn(view, log) : [])];
  return isInTheCave(view) ? [...action, ...stoneBeside(action)] : action;
}

/** The places that the viewer's side must get to. */
export function signpostsIn(view: View): Signpost[] {
  if (isInTheCave(view)) return [{ at: STONE, label: t('the-stone') }];
  const swords = view.scenario === 'hag' ? swordsToTake(view) : [];
  if (swords.length > 0) return swords.slice(0, 1).map((hex) => ({ at: pointOf(hex), label: t('the-swords') }));
  const goal = view.goals.find((one) => one.kind === 'reach' && one.side === view.seat);
  if (goal?.kind !== 'reach') return [];
  const thing = thingsIn(view).find(({ name }) => name === goal.thing);
  const lying = thing && whereIs(view, thing);
  if (thing && lying && !lying.bearer)
    return [{ at: pointOf(lying.at), label: words(asLabel(thingName(view, thing.name))) }];
  return goal.hexes.slice(0, 1).map((hex) => ({ at: pointOf(hex), label: t('the-flag') }));
}
