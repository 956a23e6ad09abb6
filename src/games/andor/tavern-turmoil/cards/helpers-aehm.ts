// The Tavern Heroes who come at A, E, H and M.
import { sure } from '../../../../engine/errors.ts';
import { remove } from '../../../../engine/lists.ts';
import { doNothing, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { spawn } from '../../base/board/creatures.ts';
import { CASTLE } from '../../base/board/graph.ts';
import { leading } from '../../base/board/leading.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { isSmallOrGold, looseOn } from '../../base/items/handling.ts';
import { spellItem, theItem } from '../../base/items/item-rules.ts';
import { clearAway, hasRoom, lift, receive } from '../../base/items/items.ts';
import { figureOf, heroOf, partyOf } from '../../base/state.ts';
import { type Action, type Context, type DieTrick, type Goal, isItem, type Part, type State } from '../state.ts';
import { type Helpers, helpersPage, introduce } from './helpers.ts';

const HELPERS: Helpers = {
  A: {
    name: 'Antigor',
    story: 'A Gor has knocked at the castle gate, wiped his feet, and offered to help. He says that it will not last.',
    rule: 'He starts in the castle, and is no creature. Any hero, from anywhere, moves him up to 4 spaces for an hour. He adds 2 to a battle if one of the fighting heroes stands on his space. At E he becomes an ordinary Gor where he stands: in the castle, he takes a shield.',
  },
  E: {
    name: 'Ent',
    story: 'Ent goes round with a brew of his own that makes the road feel downhill both ways.',
    rule: 'Each hero gets a mead. It works as a wineskin and takes no slot, but cannot change hands, and spoils at sunrise.',
  },
  H: {
    name: 'Horus68',
    story: 'A shadow with a great many feathers drops out of the sky, and asks whether anybody needs anything.',
    rule: 'Now, once, each hero may have one face-up small thing or 1 gold fetched from any space, or else trade any small things and gold with one other hero.',
  },
  M: {
    name: 'MarkusW',
    story: 'MarkusW rolls up his sleeves. He has never left a fight before the end, and does not mean to start.',
    rule: 'From now on, in each round of battle, one hero may turn over or reroll one of their own dice, straight after the roll.',
  },
};

export const aehmPage = helpersPage('aehm', HELPERS);

export const LEAD_ANTIGOR = 'lead:anti-gor';

const leadAntigor: Action = leading({
  move: LEAD_ANTIGOR,
  whom: 'Antigor',
  figures: ({ figures }) => figures.filter(({ id }) => id === 'antigor'),
  spaces: () => 4,
});

const markus: DieTrick = {
  by: 'MarkusW',
  turn: 'flip',
  reroll: 'reroll',
  when: ({ marks }) => marks.markus?.usedThisRound === false,
  spend({ marks }) {
    sure(marks.markus).usedThisRound = true;
  },
};

function antigorGoals(state: State): Goal[] {
  const space = figureOf(state, 'antigor')?.space;
  if (space === undefined) return [];
  const done = space !== CASTLE;
  return [
    {
      id: 'lead-antigor',
      deadline: 'E',
      done,
      optional: true,
      aims: done ? [] : [{ kind: 'lead', figure: 'antigor', move: LEAD_ANTIGOR, from: CASTLE }],
      card: 'aehm',
      text: 'Lead Antigor out of the castle',
      progress: done ? `At E he becomes a Gor on ${space}.` : 'At E he becomes a Gor, and would take a shield.',
    },
  ];
}

function entComes(context: Context): void {
  const { state } = context;
  const antigor = sure(figureOf(state, 'antigor'));
  context.tell?.({ kind: 'figure', text: 'Antigor’s eyes turn red: he is a Gor like any other.' });
  remove(state.figures, antigor);
  spawn(context, 'gor', antigor.space);
  for (const hero of partyOf(state)) hero.items.push({ kind: 'wineskin', id: 'mead', uses: 2 });
}

export const aehm = {
  card: {
    last: true,
    pages: () => [aehmPage],
    goals: ({ state }) => antigorGoals(state),
    caution: (state) =>
      figureOf(state, 'antigor')?.space === CASTLE
        ? { letter: 'E', text: 'At E, Antigor would become a Gor inside the castle and take a shield.' }
        : undefined,
    begin(context) {
      context.state.figures.push({ id: 'antigor', space: CASTLE });
      introduce(context, 'aehm', HELPERS.A);
    },
    narratorMoved(context, letter) {
      const { state } = context;
      introduce(context, 'aehm', HELPERS[letter]);
      if (letter === 'E') entComes(context);
      else if (letter === 'H') for (const hero of state.order) queue(context, { kind: 'wings', hero });
      else if (letter === 'M') state.marks.markus = { usedThisRound: false };
    },
    dayEnds: (context) => clearAway(context, isItem('mead')),
    roundBegins({ state: { marks } }) {
      if (marks.markus) marks.markus.usedThisRound = false;
    },
    actions: [leadAntigor],
    dieTricks: [markus],
    supports(state, { fighters }) {
      const space = figureOf(state, 'antigor')?.space;
      return fighters.some((id) => heroOf(state, id).space === space) ? [2, 'from Antigor'] : undefined;
    },
  },
  steps: {
    wings: {
      ask: (_, hero) => `Horus68 fetches ${nameOf(hero)} one small thing from anywhere, or carries a trade.`,
      answers: [
        doNothing('decline', 'Nothing'),
        withChoices({
          verb: 'fetch',
          choices: (context, hero) =>
            [...new Set(context.state.tokens.map(({ space }) => space))]
              .flatMap((space) => looseOn(context, space))
              .filter((token) => isSmallOrGold(context, token) && hasRoom(context, hero, token)),
          subject: (token, context) => `${spellItem(context, token)}:${token.space}`,
          words: (context, _, token) => `Fetch ${theItem(context, token)} from ${token.space}`,
          effect: (context, hero, token) => receive(context, hero, lift(context, token)),
        }),
        withChoices({
          verb: 'trade',
          choices: ({ state }, hero) => state.order.filter((id) => id !== hero.id),
          subject: (id) => id,
          words: (_, __, id) => `Trade with ${nameOf({ id })}`,
          effect: (context, hero, partner) => queue(context, { kind: 'trade', hero: hero.id, partner, magic: true }),
        }),
      ],
    },
  },
  figures: {
    antigor: {
      name: 'Antigor',
      about:
        'He adds 2 to a battle that a hero fights from here, and goes up to 4 spaces for an hour. At E he becomes an ordinary Gor.',
    },
  },
  items: {
    mead: {
      name: 'mead',
      slot: 'free',
      paysHours: true,
      personal: true,
      extra: true,
      about: 'Two uses. Each pays for one hour of a move. It cannot change hands, and spoils at sunrise.',
    },
  },
} satisfies Part;
