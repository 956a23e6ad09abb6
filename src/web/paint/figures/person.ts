// Anybody who stands on two legs. A person looks a little to the right.

import { range } from '../../../engine/lists.ts';
import type { Point } from '../../parts/map/geometry.ts';
import type { Brush, Thing } from '../brush.ts';
import { mixed, shaded } from '../colour.ts';
import { oval, rectangle } from '../shapes.ts';
import { carve, crease, GOLD, LEATHER, limb, onBothSides, STEEL } from './carving.ts';

interface Build {
  /** The heights of the hips, the shoulders and the middle of the head. */
  hips: number;
  shoulders: number;
  head: number;
  /** From the middle to a shoulder, and to a hip. */
  chest: number;
  waist: number;
  arm: number;
  headSize: number;
}

export const BUILDS = {
  slim: { hips: 33, shoulders: 61, head: 75, chest: 13, waist: 9.5, arm: 6.5, headSize: 1 },
  broad: { hips: 32, shoulders: 61, head: 75, chest: 17, waist: 12.5, arm: 8.5, headSize: 1.03 },
  squat: { hips: 20, shoulders: 45, head: 56, chest: 19, waist: 16.5, arm: 9, headSize: 1.12 },
  hunched: { hips: 23, shoulders: 48, head: 54, chest: 17, waist: 11, arm: 7.5, headSize: 1.15 },
  huge: { hips: 32, shoulders: 74, head: 80, chest: 27, waist: 21, arm: 14, headSize: 1.08 },
} satisfies Record<string, Build>;

export interface Person {
  build: keyof typeof BUILDS;
  skin: string;
  /** Drawn around the middle of a head that is 24 units across. */
  head: Thing;
  wears: 'tunic' | 'robe' | 'mail' | 'plate' | 'loincloth';
  colour: string;
  /** Of plate and mail. */
  metal?: string;
  cloak?: string;
  /** What the hand on the left of the picture holds, and the other one. Drawn around the grip. */
  weapon?: Thing | undefined;
  carries?: Thing | undefined;
  /** Behind the body, and on top of it. Drawn around the middle between the shoulders. */
  behind?: Thing;
  adorned?: Thing;
}

function cloak(brush: Brush, { shoulders, chest }: Build, colour: string): void {
  const hem = chest + 11;
  carve(
    brush,
    `M${-chest} ${-shoulders}H${chest}Q${hem - 1} -35 ${hem} -9Q${hem / 2} -4 0 -8T${-hem - 4} -11Q${3 - hem} -35 ${-chest} ${-shoulders}Z`,
    shaded(colour, 0.15),
  );
  crease(brush, `M${-chest - 1} -36L${4 - hem} -11M${chest + 1} -34L${hem - 5} -10`, colour);
}

function legs(brush: Brush, { hips, waist, arm }: Build, { wears, skin, metal = STEEL }: Person): void {
  const isBare = wears === 'loincloth';
  const [colour, boot] = isBare ? [skin, skin] : wears === 'plate' ? [metal, metal] : ['#4d4038', LEATHER];
  const x = waist * 0.55 + 3;
  onBothSides(brush, () => {
    limb(brush, `M${waist * 0.45} ${-hips}Q${x + 2} ${-hips / 2} ${x} ${-arm / 2 - 3}`, colour, arm + 1.5);
    const [half, top] = [arm / 2 + 1, isBare ? -7 : -hips * 0.42];
    carve(brush, `M${x - half} 0V${top}H${x + half}V-7Q${x + half + 6} -6 ${x + half + 5} 0Z`, boot, 2);
  });
}

function trunk(
  brush: Brush,
  { hips, shoulders, chest, waist }: Build,
  { wears, colour, skin, metal = STEEL }: Person,
): void {
  const [hem, flare] = wears === 'robe' ? [-1, waist + 10] : [-hips * 0.62, waist + 4];
  const belt = -hips - 4;
  const body = `M${-waist} ${belt}Q${-chest - 2} ${14 - shoulders} ${-chest} ${3 - shoulders}Q0 ${-shoulders - 7} ${chest} ${3 - shoulders}Q${chest + 2} ${14 - shoulders} ${waist} ${belt}Z`;
  const skirt =
    wears === 'loincloth'
      ? `M${-waist} ${belt}H${waist}l2 11-7-2-4 9-${waist - 9} -3-${waist - 9} 3-4-9-7 2Z`
      : `M${-waist} ${belt}H${waist}L${flare} ${hem}Q0 ${hem + 5} ${-flare} ${hem}Z`;
  const top = { tunic: colour, robe: colour, mail: metal, plate: metal, loincloth: skin }[wears];
  carve(brush, skirt, colour);
  crease(
    brush,
    [-0.5, 0.1, 0.6]
      .map((side) => `M${side * waist} ${belt + 7}L${side * flare} ${wears === 'loincloth' ? belt + 11 : hem}`)
      .join(''),
    colour,
  );
  carve(brush, body, top, 4);
  if (wears === 'mail') {
    const rings = range(0, 7).map(
      (row) => `M${-chest - 3 + (row % 2) * 2} ${row * 4 - shoulders}${'q2 3 4 0'.repeat(chest)}`,
    );
    brush.within(body, () => crease(brush, rings.join(''), metal, 0.7));
  }
  if (wears === 'loincloth' || wears === 'plate')
    crease(
      brush,
      `M${-chest * 0.65} ${14 - shoulders}Q${-chest * 0.3} ${20 - shoulders} 1 ${15 - shoulders}Q${chest * 0.35} ${20 - shoulders} ${chest * 0.7} ${14 - shoulders}M1 ${15 - shoulders}V${belt - 3}`,
      top,
      1.2,
    );
  carve(brush, rectangle(-waist - 0.5, belt - 2.5, 2 * waist + 1, 5), LEATHER, 1);
  brush.flat(rectangle(-1.5, belt - 2.8, 5.6, 5.6), GOLD, 0.9);
}

function arm(brush: Brush, { shoulders, chest, arm: width }: Build, person: Person, side: 1 | -1): void {
  const { wears, colour, skin, metal = STEEL } = person;
  const held = side < 0 ? person.weapon : person.carries;
  const shoulder: Point = [side * (chest - 1), 5 - shoulders];
  const hand: Point = [side * (chest + width * 0.5 + (held ? 7 : 3)), (held ? 0.33 : 0.45) * shoulders - shoulders];
  const sleeve = { tunic: colour, robe: colour, mail: colour, plate: mixed(metal, colour, 0.15), loincloth: skin }[
    wears
  ];
  limb(brush, `M${shoulder}Q${side * (chest + width * 0.75)} ${shoulder[1] + shoulders * 0.24} ${hand}`, sleeve, width);
  if (wears === 'plate')
    carve(brush, oval([shoulder[0] + side * 2, shoulder[1] - 1], width * 0.9, width * 0.75), metal, 2);
  const fist = (): void => carve(brush, oval(hand, width * 0.42 + 1.2), skin, 1.5);
  // A weapon is gripped, and a shield hides the hand.
  if (side > 0) fist();
  if (held) brush.place(held, hand, Math.max(1, width / 11));
  if (side < 0) fist();
}

export const person =
  (who: Person): Thing =>
  (brush) => {
    const build = BUILDS[who.build];
    if (who.behind) brush.place(who.behind, [0, -build.shoulders]);
    if (who.cloak) cloak(brush, build, who.cloak);
    if (who.wears !== 'robe') legs(brush, build, who);
    trunk(brush, build, who);
    if (who.adorned) brush.place(who.adorned, [0, -build.shoulders]);
    arm(brush, build, who, 1);
    brush.place(who.head, [who.build === 'hunched' ? 4 : 1, -build.head], build.headSize);
    arm(brush, build, who, -1);
  };
