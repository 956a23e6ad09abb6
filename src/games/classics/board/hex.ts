// A hex is one small number, so that a neighbour is an addition and a map is a typed array.
export type Hex = number;

export const HEXES = 1024;
/** The largest coordinate that a hex can hold. */
export const FARTHEST = 15;

export const hexAt = (q: number, r: number): Hex => (q + 16) * 32 + r + 16;
export const qOf = (hex: Hex): number => (hex >> 5) - 16;
export const rOf = (hex: Hex): number => (hex & 31) - 16;

/** On a drawing whose hexes are 1 apart. */
export const xOf = (hex: Hex): number => qOf(hex) + rOf(hex) / 2;
export const yOf = (hex: Hex): number => rOf(hex) * 0.8660254;

export const DIRECTIONS = [0, 1, 2, 3, 4, 5];
export const COMPASS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'] as const;
export const STEPS = [32, 1, -31, -32, -1, 31];

export const beside = (hex: Hex, direction: number): Hex => hex + (STEPS[direction % 6] as number);
export const around = (hex: Hex): Hex[] => STEPS.map((step) => hex + step);

export function distance(a: Hex, b: Hex): number {
  const q = (a >> 5) - (b >> 5);
  const r = (a & 31) - (b & 31);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** The bearing from one hex to another in hexsides, from 0 up to 6. */
export const bearing = (from: Hex, to: Hex): number =>
  ((Math.atan2(yOf(to) - yOf(from), xOf(to) - xOf(from)) * 3) / Math.PI + 6) % 6;

export const directionTo = (from: Hex, to: Hex): number => Math.round(bearing(from, to) + 1e-4) % 6;

/** The hex that lies `steps` along the straight line from one hex through another. */
export function along(from: Hex, through: Hex, steps: number): Hex {
  const share = steps / distance(from, through);
  const q = qOf(from) + (qOf(through) - qOf(from)) * share + 1e-6;
  const r = rOf(from) + (rOf(through) - rOf(from)) * share + 2e-6;
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)];
  if (offQ > offR && offQ > offS) return hexAt(-nearR - nearS, nearR);
  return offR > offS ? hexAt(nearQ, -nearQ - nearS) : hexAt(nearQ, nearR);
}

const LABELS = Array.from({ length: HEXES }, (_, hex) => `${qOf(hex)},${rOf(hex)}`);
const BY_LABEL = new Map(LABELS.map((label, hex) => [label, hex]));

export const labelOf = (hex: Hex): string => LABELS[hex] as string;
export const hexOf = (label: string): Hex => BY_LABEL.get(label) ?? -1;

const IN_A_MEGAHEX = [0, ...STEPS];

/** A megahex is a hex and the six around it. They are laid out so that one has `from` at its centre. */
export function megahexesBetween(from: Hex, to: Hex): number {
  // The centres of the megahexes are a grid of hexes too, whose steps are [2, 1] and [−1, 3].
  for (const step of IN_A_MEGAHEX) {
    const hex = to + step;
    const [q, r] = [qOf(hex) - qOf(from), rOf(hex) - rOf(from)];
    const [across, down] = [(3 * q + r) / 7, (2 * r - q) / 7];
    if (Number.isInteger(across)) return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2;
  }
  return Infinity;
}
