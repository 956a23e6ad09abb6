// A legend that tells the planner nothing is played from its goals alone.
import { expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { contextOf, queue, run } from '../base/agenda.ts';
import { bury, common } from '../base/battle/foes.ts';
import { creatureTarget } from '../base/battle/targets.ts';
import { spawn } from '../base/board/creatures.ts';
import { bringIn, lose, lossWords, win } from '../base/cards.ts';
import { andorGame } from '../base/game.ts';
import { gathered } from '../base/items/items.ts';
import { rulesFor } from '../base/rules.ts';
import { checklist } from '../base/set-up.ts';
import { companions } from './index.ts';

const isKeyHome = (state) => gathered(state, 0).some(({ kind }) => kind === 'key');

const raid = {
  pages: () => [],
  begin(context) {
    context.state.tokens.push({ kind: 'key', space: 61 });
    spawn(context, 'skral', 51, { mark: 'chief', still: true });
    for (const space of [17, 19, 20]) spawn(context, 'gor', space);
  },
  goals: ({ state }) => [
    {
      id: 'key',
      text: 'Bring the key',
      deadline: 'G',
      aims: isKeyHome(state) ? [] : [{ kind: 'deliver', item: { kind: 'key' }, to: 0 }],
    },
    {
      id: 'chief',
      text: 'Defeat the chief',
      deadline: 'N',
      last: true,
      aims: state.creatures
        .filter(({ mark }) => mark)
        .map((one) => ({ kind: 'defeat', targets: [creatureTarget(one)] })),
    },
  ],
  narratorMoved(context, letter) {
    if (letter === 'N' || (letter === 'G' && !isKeyHome(context.state))) lose(context, 'late');
  },
};

const chief = {
  ...common,
  ordinary: false,
  strength: () => [[10, 'strength']],
  defeated(context, battle) {
    bury(context, battle);
    if (isKeyHome(context.state)) win(context, 'Saved.');
    else lose(context, 'late');
  },
};

const rules = rulesFor({
  cards: { raid },
  foes: { chief },
  losses: { late: lossWords('Too late.', 'It would be too late.') },
  steps: {},
  figures: {},
  items: {},
  events: {},
  causes: {},
  purposes: {},
});

const knowledgeOf = () => ({ rules });

function wins(seed) {
  const [game, bot, random, notebook] = [andorGame(knowledgeOf), companions(knowledgeOf), seeded(seed), {}];
  const context = contextOf(rules, checklist(['warrior', 'keeper'], 0, 3), random);
  const { state } = context;
  state.shields = 1;
  bringIn(context, 'raid');
  queue(context, { kind: 'turn-begins' });
  run(context);
  while (!state.outcome) {
    const [seat] = game.toMove(state);
    game.apply(state, seat, bot.casual(game.view(state, seat), game.moves(state, seat), random, notebook), random);
  }
  return state.outcome.winners.length > 0;
}

test('the companions hold the castle, fetch what a goal wants, and only then strike the last blow', () => {
  expect(range(1, 10).filter(wins).length).toBeGreaterThanOrEqual(7);
});
