// Faces, hair and hats, drawn around the middle of a head that is 24 units across.

import type { Brush, Thing } from '../brush.ts';
import { faded, lit, shaded } from '../colour.ts';
import { oval } from '../shapes.ts';
import { BONE, carve, crease, DARK, GOLD, onBothSides, shine } from './carving.ts';

export const SKINS = { fair: '#f0c39a', tanned: '#d9a06f', brown: '#a86f47', pale: '#e3d3c4' };
export const HAIR = { blond: '#e0b552', red: '#bd5426', brown: '#6f4526', black: '#33282b', white: '#e9e6df' };

const EYES = [-3, 5.6];

export const face =
  (skin: string, mood: 'calm' | 'stern' = 'stern'): Thing =>
  (brush) => {
    carve(brush, 'M-11-3Q-11-12.5 0-12.5T11-3Q11.5 7 5 11Q1 13-3 11.5Q-11 8-11-3Z', skin, 2);
    for (const x of EYES) {
      brush.fill(oval([x, 0], 2.3, 1.9), '#fffaf0');
      brush.fill(oval([x + 0.6, 0], 1.35, 1.8), DARK);
    }
    brush.stroke(
      mood === 'stern' ? 'M-6-3.8-.5-2.2M3.4-2.2 8.5-3.8' : 'M-5.5-3.2Q-3-4.6-.8-3.6M3.6-3.6Q6-4.6 8.2-3.2',
      DARK,
      1.2,
    );
    crease(brush, 'M2.2 1.5 3.4 4.3H1.5', skin);
    brush.stroke(mood === 'stern' ? 'M-1.2 7.8H4' : 'M-1.4 7.2Q1.5 9.2 4.2 7.2', faded('#6e2a22', 0.9), 1.1);
  };

export const shortHair =
  (colour: string): Thing =>
  (brush) =>
    carve(brush, 'M-11.5 4Q-16-14-1-15.5Q14-16 11.8-1L9-7 5-5.5 4-8-2-5.5-3-8-8-4Z', colour, 2);

/** It goes behind the face. */
export const longHair =
  (colour: string): Thing =>
  (brush) =>
    carve(brush, 'M-12-6Q0-20 12-6Q15 6 16 22Q9 18 9 8H-8Q-8 19-17 24Q-16 8-12-6Z', colour);

export const beard =
  (colour: string, length: number): Thing =>
  (brush) => {
    carve(
      brush,
      `M-11 1Q-7 7 1.5 4.5Q8 7 11.2 1Q13 ${length * 0.6} 6 ${length - 3}L2 ${length + 2}-3 ${length - 3}Q-13 ${length * 0.6}-11 1Z`,
      colour,
      2.5,
    );
    crease(brush, `M-5 11-3 ${length - 6}M2 12V${length - 3}M7 11 6 ${length - 6}M-4 8.5Q1.5 5 7 8.5`, colour);
  };

export const helmet =
  (metal: string): Thing =>
  (brush) => {
    carve(brush, 'M-12.5-4Q-12-15 0-20Q12-15 12.5-4Z', metal);
    carve(brush, 'M-13-7.5H13V-3.5H2.8V3L1.3 4.5-.2 3V-3.5H-13Z', GOLD, 0.8);
    crease(brush, 'M0-19Q1.5-13 1.2-8', metal);
  };

/** It takes the place of a face. */
export const closedHelm =
  (metal: string, eyes: string): Thing =>
  (brush) => {
    carve(brush, 'M-11.5-6Q-11-15 0-16T11.5-6V8L2 14-11.5 8Z', metal);
    brush.fill('M-8-3 2-1 10-3V1L3.5 2.5V11H.5V2.5L-8 1Z', DARK);
    for (const x of EYES) shine(brush, [x, 0], 1.1, eyes);
  };

export const plume =
  (colour: string): Thing =>
  (brush) =>
    carve(brush, 'M2-12Q7-30-8-29Q-20-27-23-9Q-17-17-14-14Q-9-20-4-12Z', colour, 2);

export const horns =
  (size: number, colour = BONE): Thing =>
  (brush) =>
    onBothSides(brush, () => brush.place(() => carve(brush, 'M-2-3Q7-3 7-15Q17 1 0 4Z', colour, 1.5), [10, -9], size));

/** `inside` is the face. */
export const hood =
  (colour: string, inside: Thing): Thing =>
  (brush) => {
    const opening = 'M2-10.5Q11-7 10 3Q9 11 1 12.5Q-9 10-9 2Q-8-7 2-10.5Z';
    carve(brush, 'M-4-20Q14-15 14.5 4Q14 11 19 17Q1 25-18 17Q-13 11-14.5 2Q-15-10-4-20Z', colour);
    brush.fill(opening, DARK);
    brush.within(opening, () => {
      inside(brush);
      brush.glow([1, -10], 15, 8, DARK, 0.8);
    });
    brush.stroke(opening, shaded(colour, 0.6), 1.4);
  };

export const eyesInTheDark =
  (colour: string): Thing =>
  (brush) => {
    for (const x of EYES) shine(brush, [x, 1], 1.5, colour);
  };

export const pointedHat =
  (colour: string): Thing =>
  (brush) => {
    carve(brush, oval([0, -8], 20, 4.6), colour, 2);
    carve(brush, 'M-11-9Q-6-20-5-28Q-9-30-15-27Q-8-38 1-33Q7-22 11-9Q0-5.5-11-9Z', colour);
    brush.stroke('M-9.3-11.5Q0-8.5 9.3-11.5', GOLD, 2.4);
  };

export const cap =
  (colour: string, feather: string): Thing =>
  (brush) => {
    carve(brush, 'M-5-11Q-10-24-21-24Q-17-13-7-8Z', feather, 1.5);
    carve(brush, 'M-13.5-4Q-11-18 0-17Q9-15 18-5Q2-9-13.5-4Z', colour, 2);
  };

export function strawHat(brush: Brush): void {
  carve(brush, oval([0, -9], 20, 4.5), '#dcb957', 2);
  carve(brush, 'M-10-10Q-9-21 0-21T10-10Q0-7-10-10Z', '#dcb957', 2);
}

export function crown(brush: Brush): void {
  carve(brush, 'M-11-7-13-20-6.5-14 0-23 6.5-14 13-20 11-7Q0-9.5-11-7Z', GOLD, 1.5);
  brush.flat(oval([0.5, -12], 1.8), '#c22f35');
}

export function mask(brush: Brush): void {
  carve(brush, 'M-11 3Q2 1 11.5 3Q10 11 3 18Q-9 12-11 3Z', '#9e2c26', 2);
}

export const pointedEars =
  (skin: string, size = 1): Thing =>
  (brush) =>
    onBothSides(brush, () =>
      brush.place(
        () => {
          carve(brush, 'M0-3Q6-5 13-11Q11 3 0 5Z', skin, 1.5);
          crease(brush, 'M2 1 8-4', skin);
        },
        [10, 0],
        size,
      ),
    );

export const wildEyes =
  (colour: string): Thing =>
  (brush) => {
    for (const eye of ['M-8-5-.5-2Q-2 1.5-5 .5T-8-5Z', 'M10-5 3.5-2Q5 1.5 7.5 .5T10-5Z']) brush.flat(eye, colour, 0.8);
    brush.stroke('M-3.8-2.4V-.2M6.4-2.4V-.2', DARK, 1.3);
    brush.stroke('M-9-6 0-2.2M11-6 3-2.2', DARK, 1.7);
  };

/** A wide face with a mouth full of fangs. */
export const snarl =
  (skin: string, eyes: string): Thing =>
  (brush) => {
    carve(brush, 'M-12-3Q-11-13 0-13T12-3Q15 9 6 13H-4Q-14 9-12-3Z', skin);
    wildEyes(eyes)(brush);
    brush.flat('M-7 4.5Q2 3 10 4.5Q9 11 2 11T-7 4.5Z', '#40121a', 0.9);
    brush.fill('M-6 4.4-4 8.5-2.5 4-.5 6.8 1.5 3.8 3.5 6.8 5.5 4 7 8.5 9 4.4Z', BONE);
  };

/** A small skull on a heavy jaw, with tusks and a lump of a nose. */
export const jowls =
  (skin: string, eyes: Thing): Thing =>
  (brush) => {
    carve(brush, 'M-10-3Q-9-12 0-12T10-3Q17 4 14 12Q2 20-12 12Q-15 4-10-3Z', skin);
    eyes(brush);
    brush.stroke('M-8 10Q2 6.5 11 10', DARK, 1.4);
    for (const x of [-6.5, 9]) brush.flat(`M${x - 2} 10Q${x - 2.5} 4 ${x} 1Q${x + 1} 6 ${x + 2} 9Z`, BONE, 0.9);
    carve(brush, oval([2, 2.5], 3.8, 3.2), lit(skin, 0.1), 1.2);
  };

export const lizardHead =
  (skin: string, crest: string): Thing =>
  (brush) => {
    carve(brush, 'M4-10 1-21-4-13-10-21-11-10-20-13-15-3-22 0-11 7Z', crest, 2);
    carve(brush, 'M-8 4 17 6Q16 12 6 13Q-6 14-8 4Z', lit(skin, 0.2), 1.5);
    brush.fill('M2 4H18L16 8 14 5.5 12 9 10 5.5 8 9 6 5.5 4 8Z', BONE);
    carve(brush, 'M-12 0Q-12-13 1-12Q8-11 10-6Q21-4 20 2Q19 5 2 4.5L-4 9Q-12 8-12 0Z', skin);
    brush.flat('M-1-7 7-3.5Q4 0 1-1.5T-1-7Z', '#ffd84a', 0.8);
    brush.stroke('M3-4.5V-1.8M16-1.5H17M-2.5-8 8-3.5', DARK, 1.4);
  };

export const bullHead =
  (fur: string): Thing =>
  (brush) => {
    horns(1.35)(brush);
    onBothSides(brush, () => carve(brush, 'M9-3Q16-5 20 1Q13 4 9 2Z', fur, 1));
    carve(brush, 'M-11-5Q-10-14 0-14T11-5L9 10H-7Z', fur);
    carve(brush, oval([1.5, 9], 9, 6), lit(fur, 0.4), 2);
    brush.stroke('M-2.5 8V9M5.5 8V9', DARK, 2.2);
    brush.stroke(oval([1.5, 13.5], 3), GOLD, 1.3);
    wildEyes('#fffaf0')(brush);
  };

export const circlet =
  (gem: string): Thing =>
  (brush) => {
    brush.stroke('M-11.5-7Q1-11 11.5-7', GOLD, 1.8);
    shine(brush, [1.5, -9], 1.8, gem);
  };

export const braids =
  (colour: string): Thing =>
  (brush) =>
    onBothSides(brush, () => {
      for (const knot of [24, 19, 14, 9, 4])
        carve(brush, oval([11 + knot * 0.1, knot], 3.2 - knot * 0.03, 3.4), colour, 1);
    });

/** A beast's scalp, worn as a hood. */
export const pelt =
  (fur: string, ears: 'round' | 'pointed'): Thing =>
  (brush) => {
    onBothSides(brush, () => carve(brush, ears === 'round' ? oval([11, -18], 5) : 'M4-18 14-30 15-12Z', fur, 1.5));
    carve(brush, 'M-15 12Q-19-21 0-21T15 12L11 6V-4Q0-8-11-4V6Z', fur);
    brush.flat('M-6-7-4.5-2-3-7ZM4-7 5.5-2 7-7Z', BONE, 0.6);
    carve(brush, oval([0.5, -10], 7, 4.5), lit(fur, 0.3), 1.5);
    brush.fill(oval([0.5, -11.5], 2.6, 1.8) + oval([-7, -15], 1.3) + oval([7.5, -15], 1.3), DARK);
  };

export const wings =
  (colour: string): Thing =>
  (brush) =>
    onBothSides(brush, () => carve(brush, 'M10-7Q11-22 22-30L21-22 24-22 20-15 23-14Q18-7 10-7Z', colour, 1.5));

export function warPaint(brush: Brush): void {
  brush.stroke('M-7 3-5 7M-4 3-3 5M7 3 8 6', '#2f5fb3', 1.5);
}

export function eyePatch(brush: Brush): void {
  brush.stroke('M-10-6 11 3', DARK, 1);
  brush.fill(oval([5.6, 0], 3.2), DARK);
}

export const oneEye: Thing = (brush) => {
  brush.flat(oval([2, -4], 5.5, 4.2), '#fffaf0', 0.9);
  brush.fill(oval([2.6, -3.6], 2.6), '#8a3b16');
  brush.fill(oval([2.6, -3.6], 1.3), DARK);
  brush.stroke('M-5-9 2-7 9-9', DARK, 2);
};

export const skull =
  (eyes: string): Thing =>
  (brush) => {
    carve(brush, 'M-11-3Q-11-13 0-13T11-3Q11 5 7 6V12H-5V6Q-11 5-11-3Z', '#b9c9bd', 2);
    brush.fill(`${EYES.map((x) => oval([x, -0.5], 3.4)).join('')}M1.5 3 3 6H0Z`, DARK);
    brush.stroke('M-2.5 8.5V12M1 8.5V12M4.5 8.5V12', DARK, 0.8);
    eyesInTheDark(eyes)(brush);
  };
