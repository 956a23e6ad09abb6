import type { Game } from '../../engine/game.ts';
import { copy } from '../../engine/lists.ts';
import { capital } from '../../engine/words.ts';
import { asked, present } from './andor/agenda.ts';
import type { HeroId, State } from './andor/state.ts';
import { ENEMIES } from './enemies/index.ts';
import { warning } from './foresight.ts';
import { type Options, options } from './options.ts';
import { picture } from './picture.ts';
import { apply, menuOf, movesOf, setUp } from './rules.ts';
import { TASKS } from './tasks/index.ts';
import { imagine, type View, view } from './view.ts';
import { wits } from './wits/index.ts';

const MILESTONES = { cured: 'task done', wolves: 'wolf tamed', repaired: 'tavern repaired', told: 'enemy revealed' };

export const tavernTurmoil: Game<State, View, Options> = {
  id: 'tavern-turmoil',
  title: 'Tavern Turmoil',
  options,
  cooperative: true,
  seats: ({ heroes }) => [...heroes],
  seatName: capital,
  hasSecrets: () => false,
  setUp,
  toMove: (state) => (state.outcome ? [] : [present(state).hero as HeroId]),
  moves: (state, seat) => movesOf(state, seat as HeroId),
  apply: (state, seat, move, table) => apply(state, seat as HeroId, move, table),
  outcome: (state) => state.outcome ?? undefined,
  view,
  imagine,
  clone: copy,
  describe: (seen, move) => (seen.seat && menuOf(seen, seen.seat).get(move)) ?? move,
  warning: (seen, move) => (seen.seat ? warning(imagine(seen), seen.seat, move) : undefined),
  prompt: (seen) => seen.outcome?.reason ?? asked(seen),
  picture,
  formality: (_, moves) => (moves.length === 1 && moves[0] === 'stop' ? 'stop' : undefined),
  factors({ marks, order }, seat) {
    if (seat !== order[0]) return [];
    const reached = Object.entries(MILESTONES).filter(([mark]) => marks[mark]);
    return [
      ['Task', TASKS[marks.task ?? 0]?.id ?? ''],
      ['Enemy', ENEMIES[marks.enemy ?? -1]?.id ?? 'never revealed'],
      ...reached.map(([, name]): [string, string] => ['Reached', name]),
    ];
  },
  bot: wits,
};
