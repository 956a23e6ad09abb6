import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { keysOf, remove } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { foeLoses } from '../../base/battle/battle.ts';
import { noDice } from '../../base/battle/foes.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import { lay, turnUp } from '../../base/items/items.ts';
import { PARCHMENTS } from '../../base/set-up.ts';
import { byHeroCount, creatureOn, figureOf } from '../../base/state.ts';
import { foeDice, oneOf } from '../../planner/model/foe-dice.ts';
import type { Outlook, Prospect } from '../../planner/outlook.ts';
import type { HeraldId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Context, Figure, Part, State, Token } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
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

function standing({ id, space }: Figure): Phrase {
  return say('heralds-progress-one', { space, left: failuresLeft({ figure: id, space }) });
}

function removeCreatureOn(context: Context, space: number): void {
  const creature = creatureOn(context.state, space);
  if (!creature) return;
  remove(context.state.creatures, creature);
  context.tell?.({ kind: 'creature-fled', creature: creature.kind, space });
}

const FROM_PARCHMENT = say('term-parchment');

const herald = champion(say('foe-black-herald'), {
  oneRound: true,
  warns: (_, target) => (failuresLeft(target) === 0 ? say('warning-herald') : undefined),
  strength: (state, { space }) => [
    [strengthFor(state.order.length), STRENGTH],
    [parchmentOn(state, space)?.value ?? 0, FROM_PARCHMENT],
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

const ABOUT = say('about-herald');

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
    title: say('enemy-black-heralds'),
    story: say('heralds-story'),
    rules: (heroes) => [
      say('heralds-goal'),
      say('heralds-start', {
        starts: Object.values(WAYS).map(([start]) => sure(start)),
        strength: strengthFor(heroes),
      }),
      say('heralds-parchments', { values: PARCHMENTS }),
      say('heralds-numbers', {
        parchment: USUAL_PARCHMENT,
        strength: strengthFor(heroes) + USUAL_PARCHMENT,
        needed: strengthFor(heroes) + 2 * USUAL_PARCHMENT,
      }),
      say('heralds-moving', {
        westStart: sure(WAYS['west-herald'][0]),
        west: WAYS['west-herald'].slice(1, -1),
        eastStart: sure(WAYS['east-herald'][0]),
        east: WAYS['east-herald'].slice(1, -1),
      }),
      say('heralds-losses'),
      say('heralds-occupying'),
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
    progress: (state) => sentences(say('heralds-progress'), ...heraldsIn(state).map(standing)),
  }),
  foes: { 'black-herald': herald },
  figures: {
    'west-herald': { name: say('figure-west-herald'), about: ABOUT },
    'east-herald': { name: say('figure-east-herald'), about: ABOUT },
  },
  items: {
    'gildas-gem': {
      name: say('item-gildas-gem'),
      slot: 'free',
      about: say('about-gildas-gem'),
    },
    'herald-parchment': {
      name: ITEMS.parchment.name,
      numbered: true,
      slot: 'small',
      about: say('about-herald-parchment'),
    },
  },
  losses: {
    'herald-arrives': lossWords(say('lost-herald-arrives'), say('would-lose-herald-arrives')),
  },
} satisfies Part;
