// What figures hold, drawn around the grip.

import { range } from '../../../engine/lists.ts';
import type { Brush, Thing } from '../brush.ts';
import { faded, lit } from '../colour.ts';
import { oval } from '../shapes.ts';
import { BONE, carve, crease, GOLD, LEATHER, limb, onBothSides, STEEL, shine, WOOD } from './carving.ts';

export const sword =
  (length = 44, metal = STEEL): Thing =>
  (brush) => {
    limb(brush, 'M0 7V-6', LEATHER, 2.5);
    carve(brush, `M-3.4-6V${6 - length}L0 ${-length - 2}L3.4 ${6 - length}V-6Z`, lit(metal, 0.25), 2.6);
    limb(brush, 'M-7.5-6.5Q0-5 7.5-6.5', GOLD, 2.2);
    carve(brush, oval([0, 8], 2.4), GOLD, 1);
  };

export function cleaver(brush: Brush): void {
  limb(brush, 'M0 8V-8', LEATHER, 3);
  carve(brush, 'M3-6Q6-28-1-46L-14-37-9-33-12-28-7-25-9-19-4-16-4-6Z', '#8d939c', 2);
}

export function greatAxe(brush: Brush): void {
  limb(brush, 'M0 22V-38', WOOD, 3.2);
  onBothSides(brush, () => carve(brush, 'M1-33Q8-33 11-40Q19-28 11-16Q8-24 1-24Z', lit(STEEL, 0.15), 2));
}

export function spear(brush: Brush): void {
  limb(brush, 'M0 38V-48', WOOD, 2.6);
  carve(brush, 'M0-46Q-7-52 0-68Q7-52 0-46Z', lit(STEEL), 2);
}

export function pitchfork(brush: Brush): void {
  limb(brush, 'M0 39V-58M-7-57V-46Q0-38 7-46V-57', WOOD, 2.4);
}

export function club(brush: Brush): void {
  carve(brush, 'M-2.5 9-3-10Q-11-32-6-39Q1-44 7-38Q10-30 3-10L2.5 9Z', WOOD);
  crease(brush, 'M-2-18-4-30M2-24 3-35', WOOD);
  for (const spike of ['M-7-34-14-34-7-29Z', 'M7-33 14-32 7-28Z', 'M-2-41 0-47 3-41Z']) brush.flat(spike, BONE, 1);
}

export function bow(brush: Brush): void {
  brush.stroke('M8-35V33', BONE, 0.9);
  limb(brush, 'M9-37Q8-30 2-23Q-3-13 0-1Q-3 11 2 21Q8 28 9 35', '#b07c3c', 2.6);
}

/** With a light at its top. */
export const staff =
  (light: string, wood = WOOD): Thing =>
  (brush) => {
    limb(brush, 'M1 39Q-2 0 0-34Q-9-40-5-50M0-34Q8-39 5-48', wood, 2.8);
    shine(brush, [0, -44], 4, light);
  };

export const banner =
  (colour: string): Thing =>
  (brush) => {
    limb(brush, 'M0 38V-62', '#4a3a30', 2.4);
    carve(brush, 'M0-60Q-9-63-21-58L-15-50-22-40Q-10-44 0-40Z', colour, 2);
  };

export const roundShield =
  (colour: string, other = BONE): Thing =>
  (brush) => {
    const disc = oval([-3, 0], 14, 15.5);
    carve(brush, disc, colour);
    brush.within(disc, () => brush.fill('M-3 0V-16H12ZM-3 0 13 0V16ZM-3 0V16H-18ZM-3 0H-19V-16Z', faded(other, 0.9)));
    limb(brush, disc, STEEL, 1.2);
    carve(brush, oval([-3, 0], 4), STEEL, 1.5);
  };

export const kiteShield =
  (colour: string, sign: string): Thing =>
  (brush) => {
    const shape = 'M-15-14Q-3-19 9-14Q11 10-3 21Q-17 10-15-14Z';
    carve(brush, shape, colour);
    brush.within(shape, () => brush.fill('M-17 2-3-8 11 2V9L-3-1-17 9Z', sign));
    limb(brush, shape, GOLD, 0.9);
  };

export const claws =
  (side: 1 | -1): Thing =>
  (brush) => {
    for (const place of range(-1, 1))
      brush.place(
        () => carve(brush, `M-2 0Q${side * 5 - 2} 10 0 19Q${side * 5 + 3} 10 2 0Z`, BONE, 1),
        [place * 2, 1],
        1,
        -place * 0.35 - side * 0.3,
      );
  };

export const flame =
  (colour: string): Thing =>
  (brush) => {
    brush.glow([1, -12], 14, 16, colour, 0.55);
    brush.fill('M1-4Q-8-8-3-18Q-2-14 0-14Q-1-22 5-27Q4-19 8-13T1-4Z', colour);
    brush.fill('M1-5Q-3-8 2-15Q7-8 1-5Z', lit(colour, 0.75));
  };

export function tankard(brush: Brush): void {
  carve(brush, 'M-7-14H7L8 5H-8Z', '#a9763c', 2);
  brush.stroke('M-7-9H7M-7.5 1H7.5', STEEL, 1.6);
  carve(brush, 'M-8-13Q-11-20-4-20Q0-24 4-20Q11-20 8-13V-8Q5-6 4-12Z', '#fff8e6', 1);
}

export function scroll(brush: Brush): void {
  carve(brush, 'M-7-14H9Q6-3 9 9H-7Q-10-3-7-14Z', '#ecd9a4', 1.5);
  brush.stroke('M-4 5Q3 3-1-2T2-7M2-11 6-7M6-11 2-7', '#b3261e', 1.1);
}

export function purse(brush: Brush): void {
  carve(brush, 'M-3 2Q-12 16-4 19H5Q12 16 3 2Z', '#b48a4c', 2);
  brush.flat(oval([0, 12], 3), GOLD, 0.8);
}

export function raven(brush: Brush): void {
  carve(brush, 'M-10 0-5-9Q-4-17 1-18Q2-24 7-22L13-19 8-17Q9-5 0-4Z', '#2c2b3d', 1.5);
  brush.fill(oval([6, -20], 0.9), BONE);
}

/** It goes behind the shoulders. */
export function quiver(brush: Brush): void {
  for (const place of range(0, 2))
    brush.place(
      () => carve(brush, 'M0 0V-10L-2.5-14V-21L0-18 2.5-21V-14L0-10Z', BONE, 0.5),
      [12 + place * 2, 0],
      1,
      0.2 + place * 0.2,
    );
  limb(brush, 'M15-2 6 22', LEATHER, 8);
}

/** It goes on the shoulders. */
export const furCollar =
  (colour: string, half: number): Thing =>
  (brush) =>
    carve(brush, `M${-half} -1Q0-9 ${half} -1l3 7-5-1-1 6-5-3-3 6L0 10 ${11 - half} 14l-3-6-5 3-1-6-5 1Z`, colour, 2);

export function strap(brush: Brush): void {
  limb(brush, 'M11 1-9 23', LEATHER, 3);
}

export function axe(brush: Brush): void {
  limb(brush, 'M0 14V-38', WOOD, 3);
  carve(brush, 'M3-36H-5Q-10-36-14-40Q-19-27-13-15L-8-19Q-9-27 3-28Z', lit(STEEL, 0.15), 2);
}

export function horn(brush: Brush): void {
  carve(brush, 'M-7-17 7-19Q9 0-2 8Q-8 12-15 9Q-2 3-7-17Z', BONE, 2);
  limb(brush, 'M-7-16 7-18M-5-4 5.5-2', GOLD, 1.8);
}

export const rock =
  (colour: string): Thing =>
  (brush) => {
    carve(brush, 'M-11-8-8-20 3-24 12-15 10-3-3 0Z', colour);
    crease(brush, 'M-8-20-2-12 12-15M-2-12-3 0', colour);
  };
