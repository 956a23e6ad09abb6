// What is allowed in a scenario, and yet probably not meant.
import { capital } from '../../engine/words.ts';
import { type WeaponId, weaponOf } from './arms.ts';
import { warningsOnSpells } from './magic/limits.ts';
import type { Scenario } from './scenario.ts';
import { initialState } from './set-up.ts';
import { type Figure, fights, type State } from './state.ts';
import { boardOf, NO_WAY, stepsTo } from './terrain.ts';

const strikesFromAfar = (figure: Figure): boolean =>
  figure.size === 4 ||
  figure.spells.length > 0 ||
  [figure.weapon ?? [], ...figure.carried]
    .flat()
    .some((id: WeaponId) => weaponOf(figure, id).shoots || weaponOf(figure, id).throws);

function hasAWay(state: State, figure: Figure, hexes: number[]): boolean {
  const board = boardOf(state);
  const entrance = board.entrances[state.sides.indexOf(figure.side) % board.entrances.length]?.[0];
  const start = fights(figure) ? figure.at : (state.staging?.traits[figure.index]?.appearsAt ?? entrance);
  return (stepsTo(board, hexes)[start ?? 0] as number) < NO_WAY;
}

function warningsOnWays(state: State): string[] {
  if (!state.layout) return [];
  const { goals = [], things = [] } = state.staging ?? {};
  const cutOff = goals.flatMap((goal) => {
    if (goal.kind !== 'reach') return [];
    const runners = state.figures.filter(({ index }) => goal.figures.includes(index));
    const stops = [goal.hexes, ...things.filter(({ name }) => name === goal.thing).map(({ at }) => [at])];
    const isOpen = runners.some((runner) => stops.every((hexes) => hasAWay(state, runner, hexes)));
    return isOpen ? [] : `No way leads ${capital(goal.side)} to its goal: walls or water cut it off.`;
  });
  const canMeet = state.sides.some((side) => {
    const foes = state.figures.filter((figure) => figure.side !== side && fights(figure)).map(({ at }) => at);
    const own = state.figures.filter((figure) => figure.side === side);
    return foes.length === 0 || own.some((figure) => strikesFromAfar(figure) || hasAWay(state, figure, foes));
  });
  return canMeet ? cutOff : [...cutOff, 'No way leads from one side to another, so they can never fight.'];
}

export function warningsOn(scenario: Scenario): string[] {
  const state = initialState(scenario);
  return [...warningsOnWays(state), ...state.figures.flatMap(warningsOnSpells)];
}
