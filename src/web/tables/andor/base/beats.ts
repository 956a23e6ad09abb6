// What the lessons of all legends are made of.

import type { Chance } from '../../../../engine/chance.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { FOG_FACES } from '../../../../games/andor/base/board/fog.ts';
import type { FogFace } from '../../../../games/andor/base/pieces.ts';
import type { Beat } from '../../table.ts';

/** A whole move, which the learner makes with “Go to”. `found` is what is drawn where it ends. */
export const walk = (say: Phrase, way: number[], found: Chance[] = []): Beat[] => [
  ...way.map((space, step) => ({ move: `go:${space}`, ...(step === 0 && { say }) })),
  { move: 'stop', chance: found },
];

export const inTheFog = (face: FogFace): Chance[] => [FOG_FACES[face].number];
