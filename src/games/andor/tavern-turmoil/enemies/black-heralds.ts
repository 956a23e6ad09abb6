import { sure } from '../../../../engine/errors.ts';
import { keysOf, remove } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { foeLoses } from '../../base/battle/battle.ts';
import { noDice } from '../../base/battle/foes.ts';
import { addFigure, CREATURES, moveFigure } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { lay, turnUp } from '../../base/items/items.ts';
import { PARCHMENTS } from '../../base/set-up.ts';
import { byHeroCount, creatureOn, figureOf } from '../../base/state.ts';
import { foeDice, oneOf } from '../../planner/model/foe-dice.ts';
import type { Outlook, Prospect } from '../../planner/outlook.ts';
import type { HeraldId } from '../ids.ts';
import type { Context, Figure, Part, State, Token } from '../state.ts';
import { champion, enemy, nextOn, vanquish } from './enemy.ts';

const WAYS: Record<HeraldId, number[]> = { 'west-herald': [26, 25, 23, TAVERN], 'east-herald': [38, 36, 18, TAVERN] };
/** What a face-down parchment shows on average. */
const USUAL_PARCHMENT = 11;

const strengthFor = (heroes: number): number => byHeroCount(heroes, 20, 30, 40, 45, 50);
const heraldsIn = (state: State): Figure[] => state.figures.filter(({ foe }) => foe === 'black-herald');
const parchmentOn = (state: State, at: number): Token | undefined =>
  state.tokens.find(({ id, space }) => id === 'herald-parchment' && space === at);

/** How many more rounds a Herald may survive without reaching the tavern. */
function failuresLeft({ figure, space }: { figure: string | null; space: number }): number {
  const way = WAYS[figure as HeraldId];
  return way.indexOf(TAVERN) - way.indexOf(space) - 1;
}

function standing({ id, space }: Figure): string {
  const left = failuresLeft({ figure: id, space });
  return `The one on ${space} ${left === 0 ? 'must not survive another' : `may survive ${left} more`}.`;
}

function removeCreatureOn(context: Context, space: number): void {
  const creature = creatureOn(context.state, space);
  if (!creature) return;
  remove(context.state.creatures, creature);
  context.tell?.({
    kind: 'creature',
    text: `The ${CREATURES[creature.kind].name} on ${space} flees the land before the Herald.`,
  });
}

const herald = champion('the Black Herald', {
  oneRound: true,
  warns: (_, target) =>
    failuresLeft(target) === 0
      ? 'Unless this Herald falls in this one round, he reaches the tavern and the legend is lost.'
      : undefined,
  strength: (state, { space }) => [
    [strengthFor(state.order.length), 'strength'],
    [parchmentOn(state, space)?.value ?? 0, 'from the parchment'],
  ],
  willpower: () => USUAL_PARCHMENT,
  roundBegins(context, battle) {
    const parchment = sure(parchmentOn(context.state, battle.space));
    turnUp(context, parchment);
    battle.willpower = sure(parchment.value);
  },
  roll: noDice,
  usual: USUAL_PARCHMENT,
  settles(context, _, lead) {
    if (lead > 0) foeLoses(context, lead);
  },
  defeated(context, { figure }) {
    const { state } = context;
    remove(state.figures, figureOf(state, sure(figure)));
    if (heraldsIn(state).length === 0) vanquish(context);
  },
  survived(context, { figure, space, rounds }) {
    if (rounds === 0) return;
    const { state } = context;
    const next = nextOn(WAYS[figure as HeraldId], space);
    remove(state.tokens, parchmentOn(state, space));
    removeCreatureOn(context, next);
    moveFigure(context, sure(figureOf(state, sure(figure))), next);
    if (next === TAVERN) lose(context, 'herald-arrives');
  },
});

const ABOUT =
  'The parchment under him is his willpower, and adds to his strength. If he survives a round, he comes a space nearer to the tavern.';

/** To the companions, each round is one blow that must beat twice the parchment, and costs nothing if it fails. */
function foresee(state: State, prospects: Prospect[]): Outlook {
  const dice = foeDice(oneOf(state.bags.parchment.map((value) => 2 * value - 1)), undefined, 0);
  const blow = { strength: strengthFor(state.order.length), willpower: 1, dice, hoursPerRound: 2 };
  return {
    prospects,
    traits: (target) => (target.foe === 'black-herald' ? { ...blow, mostRounds: failuresLeft(target) + 1 } : undefined),
  };
}

export const blackHeralds = {
  card: enemy({
    id: 'black-heralds',
    title: 'the two Black Heralds',
    story:
      '“Two tall ones. No faces. Very polite.” They wanted the cellar opened, and it was not for the mead: under it lie three gems that Gilda has never mentioned to anybody. The Heralds are in no hurry. They stand in the road, reading, and wait for somebody to strike too softly.',
    rules: (heroes) => [
      'Defeat both Heralds, each in a single round. If one reaches the tavern, the legend is lost.',
      `They start on 26 and 38. A creature is removed from any space on which a Herald starts or steps. Each has ${strengthFor(heroes)} strength, and rolls no dice.`,
      `A face-down parchment lies on each space of their ways. The six show ${listed(PARCHMENTS)}. Only a battle turns one up, once its hour is paid.`,
      `That number is the Herald’s willpower, and is also added to his strength. With an 11 he has ${strengthFor(heroes) + 11} strength and 11 willpower, so it takes a battle value of ${strengthFor(heroes) + 22}.`,
      'A Herald moves only when he survives a round. His parchment goes, and he steps on: from 26 to 25, 23 and the tavern; from 38 to 36, 18 and the tavern. So the third failure against either one loses.',
      'The heroes lose no willpower to a Herald. The first one’s fall brings no reward, and does not move the narrator.',
      'Creatures leap over a Herald; heroes, wolves and items share his space. The three gems at the tavern cannot be taken.',
    ],
    begin(context) {
      for (let gem = 0; gem < 3; gem++) lay(context, TAVERN, { kind: 'gem', id: 'gildas-gem', fixed: true });
      for (const id of keysOf(WAYS)) {
        const way = WAYS[id].slice(0, -1);
        removeCreatureOn(context, sure(way[0]));
        addFigure(context, { id, space: sure(way[0]), solid: true, foe: 'black-herald' });
        for (const space of way)
          lay(context, space, { kind: 'parchment', id: 'herald-parchment', faceDown: true, fixed: true });
      }
    },
    foresee,
    progress: (state) => ['Each must fall in one round.', ...heraldsIn(state).map(standing)].join(' '),
  }),
  foes: { 'black-herald': herald },
  figures: {
    'west-herald': { name: 'the Black Herald of the west', about: ABOUT },
    'east-herald': { name: 'the Black Herald of the east', about: ABOUT },
  },
  items: {
    'gildas-gem': {
      name: 'Gilda’s gem',
      proper: true,
      slot: 'free',
      about: 'What the Heralds have come for. It cannot be taken, and creatures ignore it.',
    },
    'herald-parchment': {
      name: 'parchment',
      numbered: true,
      slot: 'small',
      about: 'Only a battle with a Herald here turns it up. Its number is his willpower, and adds to his strength.',
    },
  },
  losses: {
    'herald-arrives': lossWords('A Black Herald has reached the tavern.', 'A Black Herald would reach the tavern.'),
  },
} satisfies Part;
