// The lettered cards A, D and N, which frame the legend.
import { count, listed } from '../../../../engine/words.ts';
import { spawn } from '../../base/board/creatures.ts';
import { CASTLE, TAVERN, TOWER } from '../../base/board/graph.ts';
import { lose, lossWords, read, win } from '../../base/cards.ts';
import { fromSupply, lay } from '../../base/items/items.ts';
import type { CreatureKind } from '../../base/pieces.ts';
import { shieldsFor } from '../../base/set-up.ts';
import { figureOf, hasReached } from '../../base/state.ts';
import { type Context, marked, type Page, type Part, type State } from '../state.ts';
import { anyOpenSpace, GATE } from './places.ts';

export const LEGEND = 'The legend';

export const openingPage: Page = (heroes) => ({
  id: 'opening',
  group: LEGEND,
  title: 'Turmoil in the tavern',
  story:
    'The spring has been so quiet that the heroes hear the farmer before they see him. “The tavern!” he gasps. “The Troll has been at the mead!” They find the door in two pieces and the cellar dry, and from the southern woods comes a snore like a rockfall. Under what was once a table something groans: Gilda, the landlady, with a lump on her brow like a goose egg. She looks about her politely. “What a dreadful mess,” she says. “Whose place is this?”',
  rules: [
    `Defend the castle, which has ${count(shieldsFor(heroes), 'shield')}, and cure Gilda before the narrator reaches D.`,
    'The narrator moves one letter at each sunrise, and one for each creature that you kill. More cards wait at D, H and N, where the legend ends.',
    'All start at the tavern, space 72, with 2 strength and 7 willpower. The party shares out 3 gold and 2 more strength.',
    'Gors start on 17 and 20, and a Skral on 33.',
    'The Drunken Troll sleeps on 25. No hero can enter that space, creatures ignore him, and events do not move him.',
    'What happens when something reaches a space also happens in passing through it.',
    'Events never move a final enemy, nor a creature that a card holds still. The torch and the horned falcon do not work on a final enemy.',
    ...(heroes > 4
      ? [
          `The ${heroes} of you share four time markers: each hour goes on one of them, and ending the day retires one. Creatures have ${heroes === 5 ? '1¼' : '1½'} times their usual strength and reward, rounded up.`,
        ]
      : []),
  ],
});

export const hordePage: Page = () => ({
  id: 'horde',
  group: LEGEND,
  title: 'The horde',
  story:
    'For days nobody has walked the borders, and it has been noticed. Smoke stands over the eastern farms. They are coming by every road at once, in such a hurry that they shed their plunder as they run.',
  rules: [
    'Gors appear on 34 and 53, Skrals on 32, 37 and 42, and Trolls on 45 and 63.',
    'Five rune stones, face down, and a herb land on spaces chosen by two dice, from 11 to 66, but never under the Drunken Troll on 25.',
    'This is card D. If Gilda is not cured by then, the legend is lost.',
  ],
});

export const endingPage: Page = () => ({
  id: 'ending',
  group: LEGEND,
  title: 'How the legend ends',
  story: 'Gilda has chalked a day on the door for the reopening, and she is not a woman who moves a date.',
  rules: [
    'When the narrator reaches N you win if Gilda is cured, the tavern is repaired, the Drunken Troll is on 72, the final enemy is defeated and the castle has held. Otherwise you lose.',
    'The final enemy’s fall sends the narrator straight to N, and the letters between do nothing. So do all else first.',
    'Now that the Troll has talked, he no longer follows the events or pushes heroes away. Any hero, from anywhere, can move him up to 4 spaces for an hour.',
    'He still occupies his space, so take care where he is led: a creature that is there, or comes there, moves on along the arrows.',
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
  read(context, hordePage);
  for (const [kind, space] of HORDE) spawn(context, kind, space);
  for (let stone = 0; stone < 5; stone++) lay(context, anyOpenSpace(context), { kind: 'rune-stone', faceDown: true });
  lay(context, anyOpenSpace(context), fromSupply(context, 'herb'));
}

/** What would lose the legend if the narrator reached N now. */
const shortcomings = (state: State): string[] => [
  ...(state.repaired ? [] : ['the tavern is not repaired']),
  ...(figureOf(state, 'drunken-troll')?.space === TAVERN ? [] : ['the Drunken Troll is not at the tavern']),
  ...(state.vanquished ? [] : ['the final enemy is not defeated']),
];

function judge(context: Context): void {
  if (shortcomings(context.state).length > 0) lose(context, 'out-of-time');
  else
    win(context, 'Gilda is cured, her tavern stands, the Troll is home, the enemy is beaten and the castle has held.');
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
        text: 'Defend the castle',
        progress: `Free shields: ${state.shields}.`,
      },
    ],
    begin(context) {
      read(context, openingPage);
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
    'gilda-not-cured': lossWords(
      'The narrator has reached D, and Gilda is not cured.',
      'The narrator would reach D, and Gilda is not cured.',
    ),
    'wolf-not-tamed': lossWords(
      'The narrator has reached H, and the alpha wolf is not tamed.',
      'The narrator would reach H, and the alpha wolf is not tamed.',
    ),
    'out-of-time': {
      reason: (state) => `The narrator has reached N, and ${listed(shortcomings(state))}.`,
      warning: (state) => `The narrator would reach N while ${listed(shortcomings(state))}.`,
    },
  },
} satisfies Part;
