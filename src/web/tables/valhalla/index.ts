import manual from '../../../../docs/games/valhalla.md?raw';
import { sure } from '../../../engine/errors.ts';
import { valhalla } from '../../../games/valhalla/index.ts';
import { say } from '../../../games/valhalla/messages/index.ts';
import type { Options } from '../../../games/valhalla/options.ts';
import { playerOf } from '../../../games/valhalla/state.ts';
import type { TableModule } from '../table.ts';
import { illustrations } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { EMBLEMS, FENRIRS_LOOK } from './pieces/pictures.ts';
import { scenesOf } from './scenes/index.tsx';
import { Summary } from './summary.tsx';
import { Table } from './table.tsx';

export const table: TableModule = {
  game: valhalla,
  Table,
  manual,
  lesson,
  illustrations,
  scenesOf,
  Summary,
  scenarioOf: ({ players, fenrir, cards }: Options) => ({
    name: say(cards ? 'scenario-own-cards' : fenrir ? 'scenario-fenrir' : 'scenario-plain', { players }),
    picture: fenrir ? FENRIRS_LOOK.picture : undefined,
  }),
  seatLook: (seat) => ({ picture: sure(EMBLEMS[playerOf(seat)]) }),
  usualOptions: { fenrirFirst: true },
};
