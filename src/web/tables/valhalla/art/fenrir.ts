// The great wolf comes at the viewer, jaws open. His left half is his right half mirrored, and the light is added last.

import { range } from '../../../../engine/lists.ts';
import type { Brush } from '../../../paint/brush.ts';
import { faded, lit, mixed, shaded } from '../../../paint/colour.ts';
import { BONE, carve, DARK, limb, onBothSides } from '../../../paint/figures/carving.ts';
import type { Picture } from '../../../paint/picture.ts';
import { oval, rectangle } from '../../../paint/shapes.ts';
import type { Box, Point } from '../../../parts/map/geometry.ts';

const BOX: Box = [-110, -112, 220, 224];
const FUR = { dark: '#262636', middle: '#4a4d63', pale: '#a9aec2' };
const FIRE = '#ff7a1e';

/** A lock of fur that points away from the middle of the face. */
function lock(brush: Brush, [x, y]: Point, length: number, colour: string): void {
  const bend = brush.between(-4, 4);
  const shape = `M0 ${-length * 0.2}Q${length * 0.6} ${bend - length * 0.2} ${length} ${bend}Q${length * 0.5} ${bend + length * 0.12} 0 ${length * 0.2}`;
  brush.place(
    () => {
      brush.fill(
        shape,
        brush.gradient([0, 0], [length, 0], [faded(shaded(colour, 0.3), 0), colour, colour, lit(colour, 0.2)]),
      );
      brush.stroke(shape, brush.gradient([0, 0], [length, 0], [faded(DARK, 0), DARK]), 0.8);
    },
    [x, y],
    1,
    Math.atan2(y + 22, x) + brush.between(-0.15, 0.15),
  );
}

function ruff(brush: Brush, radius: number, length: number, colour: string, fromTurn: number): void {
  for (let turn = fromTurn; turn < Math.PI / 2; turn += 7 / radius)
    for (const side of [-1, 1])
      lock(
        brush,
        [side * Math.cos(turn) * radius, Math.sin(turn) * radius * 1.05 - 2],
        length * brush.between(0.8, 1.15),
        colour,
      );
}

function ear(brush: Brush): void {
  carve(brush, 'M18-54Q34-84 62-104Q72-70 56-30Z', FUR.middle, 4);
  brush.flat('M33-55Q42-76 58-89Q62-66 52-43L47-52 43-46 41-56Z', '#2a1420', 1);
}

function jaws(brush: Brush): void {
  carve(brush, 'M-30 22Q-30 70-16 88Q0 98 16 88Q30 70 30 22Z', FUR.pale, 4);
  const throat = 'M-27 18Q-25 60-13 78Q0 86 13 78Q25 60 27 18Z';
  brush.flat(throat, '#3a0810', 2);
  brush.within(throat, () => brush.glow([0, 46], 22, 24, '#e0301e', 0.9));
  carve(brush, 'M-11 58Q0 50 11 58Q12 76 0 78T-11 58Z', '#c4404a', 2);
  onBothSides(brush, () => {
    for (const tooth of [
      'M11 80Q13 66 18 56Q21 68 17 75Z',
      'M1 83 3 74 6 82Z',
      'M6 82 8.5 73 11 80Z',
      'M21 60 18 50 24 52Z',
    ])
      carve(brush, tooth, BONE, 1);
    for (const tooth of ['M14 28Q15 48 20 58Q26 44 25 24Z', 'M1 32 4 42 7 32Z', 'M7 32 11 42 14 30Z'])
      carve(brush, tooth, BONE, 1.5);
  });
}

function face(brush: Brush): void {
  carve(
    brush,
    'M0-66Q30-66 48-44L60-26 52-24 66-2 54-4 60 16 46 10 44 28 30 18H-30L-44 28-46 10-60 16-54-4-66-2-52-24-60-26-48-44Q-30-66 0-66Z',
    FUR.middle,
    5,
  );
  onBothSides(brush, () => {
    brush.fill('M22-6Q40-12 52-20L60-5 50-7 54 10 43 5 41 20 28 12Z', mixed(FUR.middle, FUR.pale, 0.65));
    brush.fill('M8-14Q14-36 46-42Q42-16 18-8Z', DARK);
    brush.glow([27, -23], 24, 17, FIRE, 0.6);
    brush.fill('M14-15Q22-29 41-34Q37-17 14-15Z', brush.gradient([0, -32], [0, -15], [FIRE, '#fff08a']));
    brush.fill(oval([27, -23], 2, 5.5), DARK);
    carve(brush, 'M5-18Q14-42 50-48L44-38Q22-32 9-13Z', FUR.pale, 1.5);
    brush.stroke('M3-24Q4-42 10-56M16-48 22-58', faded(DARK, 0.6), 1.4);
  });
  carve(
    brush,
    'M-10-18Q0-24 10-18Q16-4 27 8Q33 20 26 29Q18 26 13 32Q6 35 0 31Q-6 35-13 32Q-18 26-26 29Q-33 20-27 8Q-16-4-10-18Z',
    FUR.pale,
    3,
  );
  brush.stroke('M-11-10Q0-18 11-10M-14-3Q0-12 14-3M-18 4Q-12-1-7-2M18 4Q12-1 7-2M0 22V31', faded(DARK, 0.7), 1.5);
  carve(brush, 'M-13 8Q0 2 13 8Q14 18 0 24Q-14 18-13 8Z', '#23202c', 2);
  brush.fill(oval([-4, 8.5], 4.5, 1.5), faded('#fff', 0.45));
  brush.stroke('M-34-52-22-36M-21-11-17 0', '#c9707a', 1.8);
}

export function wolf(brush: Brush): void {
  brush.fill(oval([0, 0], 70, 76), FUR.dark);
  ruff(brush, 62, 42, FUR.dark, -1.1);
  ruff(brush, 48, 38, mixed(FUR.dark, FUR.middle, 0.6), -0.9);
  onBothSides(brush, ear);
  ruff(brush, 36, 36, FUR.middle, -0.5);
  jaws(brush);
  face(brush);
}

function wolfInFirelight(brush: Brush): void {
  wolf(brush);
  brush.canvas.globalCompositeOperation = 'source-atop';
  brush.fill(
    rectangle(...BOX),
    brush.gradient(
      [-70, -90],
      [60, 110],
      [faded('#cfe0ff', 0.2), faded('#cfe0ff', 0), faded('#ff4b2b', 0.03), faded('#ff4b2b', 0.28)],
    ),
  );
}

/** It is laid over the wolf's picture. */
function chain(brush: Brush): void {
  onBothSides(brush, () => {
    for (const link of range(0, 7)) {
      const at: Point = [32 + link * 10.5, 72 - link * 9 + (link - 3.5) ** 2 * -0.9 + 11];
      brush.place(
        () => limb(brush, link % 2 ? 'M-7 0H7' : oval([0, 0], 9, 5), '#e9c25a', 3.4),
        at,
        1,
        -0.25 - link * 0.12,
      );
    }
  });
}

export const FENRIR: Picture = { box: BOX, scale: 3, paint: wolfInFirelight };
export const CHAIN: Picture = { box: BOX, scale: 2, paint: chain };
