import manual from '../../../../docs/games/grendel.md?raw';
import { grendel } from '../../../games/grendel/index.ts';
import { say } from '../../../games/grendel/messages/index.ts';
import type { Options } from '../../../games/grendel/state.ts';
import type { View } from '../../../games/grendel/view.ts';
import type { TableModule } from '../table.ts';
import { illustrations } from './illustrations.ts';
import { lesson } from './lesson.ts';
import { fighterIn, LOOKS } from './looks.ts';
import { scenesOf } from './scenes/index.tsx';
import { Summary } from './summary.tsx';
import { Table } from './table.tsx';

export const table: TableModule = {
  game: grendel,
  Table,
  manual,
  lesson,
  illustrations,
  scenesOf,
  Summary,
  scenarioOf: ({ mother, cards }: Options) => ({
    name: say(cards ? 'scenario-own-cards' : mother ? 'scenario-mother' : 'scenario-hunt'),
    picture: LOOKS[mother ? 'mother' : 'grendel'].picture,
  }),
  seatLook: (seat, _, view?: View) => LOOKS[fighterIn(seat, view)],
};
