import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import type { Random } from '../../engine/random.ts';

const FINENESS = 2 ** 30;

/** From 0 to just under 1. */
export const fractionFrom = (random: Random): number => random.below(FINENESS) / FINENESS;

/** Smooth noise from −1 to 1, whose hills are about one unit across. */
export const noiseFrom = (random: Random): NoiseFunction2D => createNoise2D(() => fractionFrom(random));
