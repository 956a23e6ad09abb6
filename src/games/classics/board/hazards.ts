// What fire, a slippery floor and an unseen foe do to one who comes upon them.

import { hurt, keepFeet } from '../combat/injury.ts';
import type { Fight } from '../context.ts';
import { type Figure, fights } from '../figure.ts';
import type { State } from '../state.ts';
import { fills } from './bodies.ts';
import type { Hex } from './hex.ts';
import { isHiddenFrom, notice } from './hiding.ts';
import { FIRE, hasPatch, standsIn } from './patches.ts';

export function burn(fight: Fight, figure: Figure, hits: number): void {
  notice(fight, figure);
  fight.table.tell?.({ kind: 'burn', figure: figure.id });
  hurt(fight, figure, { terms: [[hits, 'fire']] }, { cause: 'fire' });
}

export function burnThoseInFire(fight: Fight): void {
  for (const figure of fight.state.patches ? fight.state.figures : [])
    if (fights(figure) && standsIn(fight.state, figure, 'fire')) burn(fight, figure, FIRE.stoppedIn);
}

export const isAHazard = (state: State, hex: Hex): boolean =>
  hasPatch(state, hex, 'fire') || hasPatch(state, hex, 'slippery');

/** One who ends a move in a fire is burnt when all have moved, and not here. */
export function enterHex(fight: Fight, figure: Figure, endsAMove = false): void {
  const { state } = fight;
  if (!endsAMove && fights(figure) && hasPatch(state, figure.at, 'fire')) burn(fight, figure, FIRE.crossed);
  if (fights(figure) && hasPatch(state, figure.at, 'slippery')) keepFeet(fight, figure);
}

export const hiddenFoeOn = (state: State, hex: Hex, side: string): Figure | undefined =>
  state.figures.find((other) => fights(other) && isHiddenFrom(other, side) && fills(other, hex));
