// Creatures that do not stand on two legs. They look to the right.

import { range } from '../../../engine/lists.ts';
import type { Brush, Thing } from '../brush.ts';
import { faded, lit, shaded } from '../colour.ts';
import { oval } from '../shapes.ts';
import { BONE, carve, crease, DARK, limb, onBothSides, shine } from './carving.ts';
import { wildEyes } from './heads.ts';

export interface Hound {
  fur: string;
  eyes: string;
  /** A fierce one bares its fangs. */
  isFierce?: boolean;
  /** The colour of the spines on its back. */
  spines?: string;
  /** It is drawn behind the head. */
  mane?: Thing;
}

/** Drawn around the middle of the skull. */
const houndHead =
  ({ fur, eyes, isFierce }: Hound): Thing =>
  (brush) => {
    carve(brush, 'M0-9 5-23 10-7Z', shaded(fur, 0.2), 1.5);
    if (isFierce) brush.fill('M2 3 24 3 20 13 2 10Z', '#5a1620');
    brush.place(
      () => {
        if (isFierce) brush.flat('M12 1 14-4 16 1ZM17 1 19-5 20.5 1Z', BONE, 0.6);
        carve(brush, 'M0 0H21Q20 5 10 6T0 0Z', lit(fur, 0.35), 1);
      },
      [1, 5],
      1,
      isFierce ? 0.38 : 0,
    );
    if (isFierce) brush.flat('M9 4 11 9 13 4ZM14 4 16 8 17.5 4ZM19 4 21.5 11 23 4Z', BONE, 0.6);
    carve(brush, 'M-11-6-9-24 0-11Q8-11 11-5L25-1Q27 4 22 5.5L6 6-1 13-4 10-10 15-10 9-17 9-13 3-18-1Z', fur, 2.5);
    brush.fill('M-8.3-9-7.6-18-3.3-11Z', faded(DARK, 0.55));
    brush.fill(oval([24, 0], 2.8, 2.2), DARK);
    brush.flat('M1-6 9-2.5Q5 .8 3-1T1-6Z', eyes, 0.8);
    brush.stroke('M5-3.6V-1.4M-.5-7 10-2.5', DARK, 1.3);
  };

export const hound =
  (who: Hound): Thing =>
  (brush) => {
    const { fur, spines } = who;
    for (const leg of ['M-16-28-11-16-15-3H-10', 'M17-30 23-15 24-3H28']) limb(brush, leg, shaded(fur, 0.3), 6);
    carve(
      brush,
      spines
        ? 'M-26-38Q-46-34-44-52L-49-50-42-66-35-52-39-53Q-39-42-24-45Z'
        : 'M-26-42Q-46-44-47-17L-42-22-40-15Q-33-24-26-33Z',
      fur,
      2,
    );
    if (spines)
      for (const place of range(0, 4)) carve(brush, `M${-24 + place * 8} ${-43 - place * 2}l-2-13 10 10Z`, spines, 1.5);
    carve(
      brush,
      'M-30-36Q-29-47-14-45Q2-47 10-56L28-52Q31-36 22-25L19-28 14-20 10-24Q-2-22-11-28Q-28-22-30-36Z',
      fur,
      4,
    );
    for (const leg of ['M-23-31-20-20-28-13-27-3H-22', 'M11-30 10-15 11-3H16']) limb(brush, leg, fur, 7);
    brush.fill(oval([-21, -33], 7, 8.5) + oval([11.5, -34], 6, 6), fur);
    crease(brush, 'M-17-41Q-11-34-16-24', fur, 1.3);
    crease(brush, 'M-8-39-4-36M-1-42 3-38M-3-32 1-30M10-46 8-39 13-41 12-33 17-37', fur);
    who.mane?.(brush);
    brush.place(houndHead(who), [22, -54]);
  };

export const wing =
  (bone: string, skin: string): Thing =>
  (brush) => {
    carve(brush, 'M0 0-10-46-48-40Q-36-34-42-18Q-28-22-27-4Q-16-12-8 6Z', skin);
    limb(brush, 'M0 0-10-46-48-40M-10-46-41-19M-10-46-27-5', bone, 1.8);
    brush.flat('M-12-46-7-55-7-45Z', BONE, 0.9);
  };

export const dragon =
  (scales: string, belly: string): Thing =>
  (brush) => {
    brush.mirrored(() => brush.place(wing(shaded(scales), shaded(belly, 0.5)), [-4, -56], 0.9));
    brush.place(wing(scales, shaded(belly, 0.2)), [-3, -52]);
    carve(brush, 'M-14-28Q-28-10-40-16Q-44-20-41-27L-36-25-43-40-51-26-46-27Q-51-4-28-3Q-14-3-4-10Z', scales);
    limb(brush, 'M14-22 20-14 17-4H25', shaded(scales, 0.25), 7);
    const body = 'M-20-20Q-20-42-4-54Q2-62-2-74Q0-88 14-84L17-72Q14-66 19-54Q29-30 14-10Q-14 0-20-20Z';
    carve(brush, body, scales, 4);
    brush.within(body, () => {
      carve(brush, 'M12-74Q6-66 10-54Q14-34 0-8H30V-70Z', belly, 2);
      crease(
        brush,
        range(0, 8)
          .map((row) => `M${11 - Math.max(0, row - 4) * 2} ${-66 + row * 6.5}q8 3 16 0`)
          .join(''),
        belly,
      );
    });
    limb(brush, 'M-8-22-2-14-9-4H0', scales, 9);
    carve(brush, oval([-9, -24], 11, 12), scales);
    limb(brush, 'M6-46 14-37 25-42', scales, 5);
    brush.flat('M25-46 32-43 27-41 31-37 24-38ZM1-8 8-1H1ZM26-7 33-1H26Z', BONE, 0.9);
    brush.place(dragonHead(scales), [10, -83]);
  };

const dragonHead =
  (scales: string): Thing =>
  (brush) => {
    for (const horn of ['M2-8Q0-18-10-23Q-4-14-5-7Z', 'M-5-6Q-12-14-22-14Q-14-8-10 0Z']) carve(brush, horn, BONE, 1);
    brush.glow([20, 7], 13, 7, '#ff9d2e', 0.95);
    carve(brush, 'M-6 3 21 11Q17 16 6 14Q-6 12-6 3Z', scales, 1.5);
    brush.flat('M8 3 10 7 12 3ZM14 3 16 7 18 3ZM20 3 22 9 24 3Z', BONE, 0.5);
    carve(brush, 'M-11 0Q-10-11 2-10L10-6 21-5 24-8Q28-3 26 3L4 4-3 9Q-11 8-11 0Z', scales, 2.5);
    brush.flat('M0-6 8-3Q5 .5 2-1T0-6Z', '#ffd84a', 0.8);
    brush.stroke('M4-4V-1.6M-1.5-7 9-3', DARK, 1.3);
  };

/** It rises out of a ring of water. */
export const kraken =
  (skin: string): Thing =>
  (brush) => {
    const arms = [
      'M-14-6Q-44-8-38-40Q-34-58-44-64',
      'M14-6Q46-10 38-44Q34-64 45-72',
      'M-10-4Q-30-6-26-26Q-22-36-29-40',
      'M10-4Q32-4 28-22Q26-30 32-33',
    ];
    for (const [place, arm] of arms.entries()) limb(brush, arm, shaded(skin, place < 2 ? 0.25 : 0), place < 2 ? 7 : 6);
    carve(brush, 'M-17-4Q-12-24-21-46Q-27-84 2-88Q28-82 22-46Q13-24 18-4Z', skin, 6);
    for (const [x, y] of [
      [-9, -72],
      [4, -78],
      [9, -66],
      [-13, -60],
      [-2, -64],
    ] as const)
      brush.fill(oval([x, y], 2.6), faded(lit(skin, 0.6), 0.6));
    brush.place(wildEyes('#ffe36a'), [-1, -44], 1.7);
    brush.flat('M-8-32Q1-37 10-32Q8-19 1-19T-8-32Z', '#40121a', 1);
    brush.fill('M-7-32-4-26-2-34 1-27 4-34 6-26 9-32Z', BONE);
    carve(
      brush,
      'M-34 0Q-36-9-27-13Q-27-7-19-8Q-14-15-9-8Q0-13 7-7Q14-15 19-8Q28-7 28-14Q37-8 34 0Q0 8-34 0Z',
      '#7cc4d4',
      2,
    );
  };

/** A being of mist or water, which trails away to the ground. */
export const spirit =
  (colour: string, eyes: string): Thing =>
  (brush: Brush) => {
    brush.glow([0, -46], 34, 46, colour, 0.45);
    carve(
      brush,
      'M0-88Q15-86 15-68Q16-60 30-58Q35-50 31-42L26-49Q19-46 15-44Q16-22 0-14Q-6-8 6-2Q-20-2-12-24Q-18-34-15-44Q-20-46-25-49L-30-42Q-34-52-28-58Q-16-60-14-68Q-15-86 0-88Z',
      colour,
      4,
    );
    crease(brush, 'M-6-46Q-8-34 0-24M6-48Q8-38 4-32', colour);
    for (const x of [-4, 7]) {
      brush.fill(oval([x, -71], 3.2, 4.4), shaded(colour, 0.8));
      shine(brush, [x + 0.5, -71], 1.2, eyes);
    }
  };

export const eagle =
  (feathers: string): Thing =>
  (brush) => {
    onBothSides(brush, () => {
      carve(brush, 'M6-56Q22-92 60-96L53-85 60-82 49-72 55-68 42-60 46-54 33-50 34-43 22-42 20-35 8-38Z', feathers, 4);
      crease(brush, 'M16-60 50-85M17-55 46-70M17-51 38-58', feathers);
      limb(brush, 'M6-24 8-8M8-8 3-2M8-8 8-1M8-8 14-3', '#e2b33c', 2.6);
    });
    carve(brush, 'M0-68Q17-62 13-36Q9-22 15-14L0-19-15-14Q-9-22-13-36Q-17-62 0-68Z', feathers, 4);
    carve(brush, 'M-11-60Q-14-84 2-83Q12-82 11-60L6-64 1-56-4-63Z', '#f1ece0', 2);
    carve(brush, 'M7-78Q22-78 19-65L15-69 7-68Z', '#e2b33c', 1);
    brush.stroke('M-1-78 6-75M3-75V-73.5', DARK, 1.8);
  };

export const serpent =
  (scales: string, belly: string): Thing =>
  (brush) => {
    limb(brush, 'M-20-10Q-52-6-46-30Q-42-40-48-48', scales, 8);
    const coils = 'M-24-11Q30-2 30-20Q28-32 0-34Q-22-40-8-60Q0-70 0-80';
    limb(brush, coils, scales, 17);
    brush.stroke('M6-72Q3-62-3-55Q-10-44 2-41', belly, 5);
    brush.place(dragonHead(scales), [4, -85], 1.3);
  };
