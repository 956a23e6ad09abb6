// The lettered cards A, D and N, which frame the legend.

import type { Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { spawn } from '../../base/board/creatures.ts';
import { CASTLE, TAVERN, TOWER } from '../../base/board/graph.ts';
import { lose, lossWords, read, win } from '../../base/cards.ts';
import { MARKERS } from '../../base/heroes/time.ts';
import { fromSupply, lay } from '../../base/items/items.ts';
import type { CreatureKind } from '../../base/pieces.ts';
import { FIRST_WILLPOWER, shieldsFor } from '../../base/set-up.ts';
import { figureOf, hasReached } from '../../base/state.ts';
import { FIRST_STRENGTH, PRINTED_PURSE, TRAINING } from '../difficulty.ts';
import { say } from '../messages/index.ts';
import { type Context, marked, type Page, type Part, type State } from '../state.ts';
import { anyOpenSpace, GATE, TROLL_RANGE, TROLLS_BED } from './places.ts';

export const LEGEND = say('group-legend');

const spacesOf = (kind: CreatureKind, creatures: [CreatureKind, number][]): number[] =>
  creatures.flatMap(([its, space]) => (its === kind ? space : []));

export const openingPage: Page = (heroes) => ({
  id: 'opening',
  group: LEGEND,
  title: say('opening'),
  story: say('opening-story'),
  rules: [
    say('opening-goal'),
    say('opening-shields', { shields: shieldsFor(heroes) }),
    say('opening-narrator'),
    say('opening-heroes', {
      tavern: TAVERN,
      strength: FIRST_STRENGTH,
      willpower: FIRST_WILLPOWER,
      gold: PRINTED_PURSE,
      training: TRAINING,
    }),
    say('opening-creatures', { gors: spacesOf('gor', FIRST_CREATURES), skral: spacesOf('skral', FIRST_CREATURES) }),
    say('opening-troll', { bed: TROLLS_BED }),
    say('opening-passing'),
    say('opening-events'),
    ...(heroes > 4 ? [say('opening-large-party', { heroes, markers: MARKERS })] : []),
  ],
});

const PLUNDERED_STONES = 5;

export const hordePage: Page = () => ({
  id: 'horde',
  group: LEGEND,
  title: say('horde'),
  story: say('horde-story'),
  rules: [
    say('horde-creatures', {
      gors: spacesOf('gor', HORDE),
      skrals: spacesOf('skral', HORDE),
      trolls: spacesOf('troll', HORDE),
    }),
    say('horde-plunder', { stones: PLUNDERED_STONES, bed: TROLLS_BED }),
    say('horde-deadline'),
  ],
});

export const endingPage: Page = () => ({
  id: 'ending',
  group: LEGEND,
  title: say('ending'),
  story: say('ending-story'),
  rules: [
    say('ending-goal', { tavern: TAVERN }),
    say('ending-last-blow'),
    say('ending-leading', { spaces: TROLL_RANGE }),
    say('ending-occupying'),
  ],
});

const FIRST_CREATURES: [CreatureKind, number][] = [
  ['gor', 17],
  ['gor', 20],
  ['skral', 33],
];

export const HORDE: [CreatureKind, number][] = [
  ['gor', 34],
  ['gor', 53],
  ['skral', 32],
  ['skral', 37],
  ['skral', 42],
  ['troll', 45],
  ['troll', 63],
];

function horde(context: Context): void {
  read(context, 'horde');
  for (const [kind, space] of HORDE) spawn(context, kind, space);
  for (let stone = 0; stone < PLUNDERED_STONES; stone++)
    lay(context, anyOpenSpace(context), { kind: 'rune-stone', faceDown: true });
  lay(context, anyOpenSpace(context), fromSupply(context, 'herb'));
}

/** What would lose the legend if the narrator reached N now. */
const shortcomings = (state: State): Phrase[] => [
  ...(state.repaired ? [] : [say('tavern-not-repaired')]),
  ...(figureOf(state, 'drunken-troll')?.space === TAVERN ? [] : [say('troll-not-home')]),
  ...(state.vanquished ? [] : [say('enemy-not-defeated')]),
];

function judge(context: Context): void {
  if (shortcomings(context.state).length > 0) lose(context, 'out-of-time');
  else win(context, say('won'));
}

export const letters = {
  card: {
    pages: (state) => [
      openingPage,
      ...(hasReached(state, 'D') ? [hordePage] : []),
      ...(state.told ? [endingPage] : []),
    ],
    goals: ({ state }) => [
      {
        id: 'defend-castle',
        deadline: 'N',
        done: false,
        aims: [{ kind: 'defend', space: CASTLE }],
        card: 'creatures',
        text: say('goal-defend-castle'),
        progress: say('defend-castle-progress', { shields: state.shields }),
      },
    ],
    begin(context) {
      read(context, 'opening');
      for (const [kind, space] of FIRST_CREATURES) spawn(context, kind, space);
    },
    narratorMoved(context, letter) {
      const { cured, wolves } = context.state;
      if (letter === 'N') judge(context);
      else if (letter === 'D' && !cured) lose(context, 'gilda-not-cured');
      else if (letter === 'D') horde(context);
      else if (letter === 'H' && !wolves) lose(context, 'wolf-not-tamed');
    },
    // These two rules last beyond their tasks: the ancient Gor and the fog Gor wake once the others have marched, and a
    // hero in the tower can leave it.
    wellsRefill({ state }) {
      for (const gor of [...marked(state, 'tipped'), ...marked(state, 'resting-gor')]) {
        delete gor.mark;
        delete gor.still;
      }
    },
    opens: (_, __, from) => (from === TOWER ? GATE : undefined),
  },
  losses: {
    'gilda-not-cured': lossWords(say('lost-gilda-not-cured'), say('would-lose-gilda-not-cured')),
    'wolf-not-tamed': lossWords(say('lost-wolf-not-tamed'), say('would-lose-wolf-not-tamed')),
    'out-of-time': {
      reason: (state) => sentences(say('lost-out-of-time'), ...shortcomings(state)),
      warning: (state) => sentences(say('would-lose-out-of-time'), ...shortcomings(state)),
    },
  },
} satisfies Part;
