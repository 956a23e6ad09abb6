// The ambush falls to whichever of the two is attacked first, so each would rather wait for the other.

import { faces } from '../../board/bodies.ts';
import { type Figure, isOut, strengthLeft } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import { ambushStage, monsterOf } from '../../scenarios/grendel.ts';
import { figureNamed, foesOf, type State } from '../../state.ts';
import type { Plan } from './plan.ts';

/** The turns for which each holds back. */
const PATIENCE = { grendel: 12, beowulf: 16 };
/** A monster with no more ST than this is finished off at once. */
const NEARLY_DEAD = 5;

const isChampion = ({ id }: Figure): boolean => id === 'beowulf' || id === 'grendel';

function holdsBack(state: State, attacker: Figure, target: Figure): boolean {
  if (!isChampion(attacker) || !isChampion(target) || ambushStage(state) !== 'waiting') return false;
  return state.turn < PATIENCE[attacker.id as 'grendel'] && strengthLeft(monsterOf(state)) > NEARLY_DEAD;
}

export const grendel: Plan = {
  stake: (_, figure) => (isChampion(figure) ? 1 : figure.flight === null && figure.posture !== 'asleep' ? 0.15 : 0.03),
  harm: ({ state }, attacker, target, _, usual) => (holdsBack(state, attacker, target) ? 0 : usual),
  move({ state }, move, figure) {
    const target = (move.verb === 'attack' || move.verb === 'grapple') && figureNamed(state, move.figure);
    return figure && target && holdsBack(state, figure, target) ? -1 : undefined;
  },
  reason(state, figure, move) {
    const isWaiting =
      move.verb === 'pass' && foesOf(state, figure).some((foe) => faces(figure, foe) && holdsBack(state, figure, foe));
    return isWaiting ? say('hint-ambush') : undefined;
  },
  chance(state) {
    const monster = monsterOf(state);
    if (monster.flight) return 0.98;
    const hero = state.figures.find(({ id }) => id === 'beowulf');
    const geats = state.figures.filter((figure) => !isChampion(figure) && !isOut(figure) && figure.flight === null);
    const help = Math.min(4, geats.length * (hero ? 1 : 0.26));
    const ambush = { waiting: 0.6, sprung: 0.3, 'given-up': 0 }[ambushStage(state)];
    const lead = 0.4 + ambush + 0.25 * help + monster.hits / 10 - (hero?.hits ?? 0) / 4.5;
    return 1 / (1 + Math.exp(-lead));
  },
};
