// The front of Andor's board.

import {
  CASTLE,
  MARKET,
  MINE,
  neighbours,
  SPACES,
  TAVERN,
  TOWER,
  TREE,
} from '../../../../../games/andor/base/board/graph.ts';
import { BRIDGES, FOREST, LAYOUT } from '../../../../../games/andor/base/board/spaces.ts';
import type { Point } from '../../../../parts/map/geometry.ts';
import type { Board, Landmark, Terrain } from './board.ts';

const LANDMARKS: Record<number, Landmark> = {
  [CASTLE]: 'castle',
  [MARKET]: 'market',
  [TAVERN]: 'tavern',
  [TREE]: 'tree',
  [MINE]: 'mine',
  [TOWER]: 'tower',
};

const SEA: Point[] = [
  [250, 0],
  [290, 55],
  [345, 90],
  [345, 128],
  [410, 50],
  [470, 15],
  [540, -5],
  [380, 10],
  [620, -22],
  [700, 5],
  [780, -12],
  [860, -22],
  [945, -20],
];
const PEAKS: Point[] = [
  [930, 420],
  [915, 510],
  [870, 580],
  [830, 650],
  [760, 480],
  [700, 505],
  [620, 500],
  [540, 530],
  [460, 565],
  [370, 610],
  [600, 620],
  [780, 400],
  [722, 562],
  [958, 295],
];

export const centreOf = (space: number): Point => [LAYOUT[space]?.[0] ?? 0, LAYOUT[space]?.[1] ?? 0];

function terrainOf(space: number): Terrain {
  if (FOREST.includes(space)) return 'forest';
  if (space <= 36 || space === 38 || space === TAVERN) return 'meadow';
  return space === 61 || space >= 65 ? 'mountain' : 'highland';
}

export const FRONT_BOARD: Board = {
  box: [-15, -15, 975, 675],
  spaces: SPACES.map((space) => ({
    space,
    at: centreOf(space),
    neighbours: neighbours(space),
    terrain: terrainOf(space),
    landmark: LANDMARKS[space],
  })),
  bridges: BRIDGES,
  wilds: [...SEA.map((at) => ({ at, kind: 'sea' as const })), ...PEAKS.map((at) => ({ at, kind: 'peaks' as const }))],
};
