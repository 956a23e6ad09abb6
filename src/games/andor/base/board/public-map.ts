// The board of Andor as the library gives it to users' own bots.
import { LAYOUT, MERCHANTS, WELLS } from './spaces.ts';

export interface AndorSpace {
  neighbours: number[];
  /** Where a creature marches from here. Null for the castle and the tower. */
  arrow: number | null;
  hasWell: boolean;
  hasMerchant: boolean;
}

/** By the number of the space. */
export const andorMap: Record<number, AndorSpace> = Object.fromEntries(
  Object.entries(LAYOUT).map(([number, [, , arrow, neighbours]]) => [
    number,
    {
      neighbours: [...neighbours],
      arrow,
      hasWell: WELLS.includes(Number(number)),
      hasMerchant: MERCHANTS.includes(Number(number)),
    },
  ]),
);
