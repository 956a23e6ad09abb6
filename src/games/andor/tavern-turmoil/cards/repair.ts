// "Gilda remembers" and "The first mead".

import { sure } from '../../../../engine/errors.ts';
import { total } from '../../../../engine/lists.ts';
import { withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { rubbleTarget } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { read } from '../../base/cards.ts';
import { ADD } from '../../base/heroes/heroes.ts';
import { award } from '../../base/heroes/sharing.ts';
import { clearAway, fresh, fromSupply, gathered, itemsIn, lay, receive } from '../../base/items/items.ts';
import type { Gift } from '../../base/pieces.ts';
import { LOGS } from '../../base/set-up.ts';
import { byHeroCount, heroesOn } from '../../base/state.ts';
import { nameOf } from '../../base/words/names.ts';
import { itemParts } from '../../base/words/pages.ts';
import { say } from '../messages/index.ts';
import type { Action, Aim, Context, Item, Page, Part, State } from '../state.ts';
import { because } from '../state.ts';
import { LEGEND } from './letters.ts';

export const WOOD = 8;
export const QUARRY = 67;
export const QUARRY_EDGE = 66;

const SMALL_LOG = Math.min(...LOGS);
/** Where the two small logs lie. */
export const SMALL_LOGS = [24, 31];
/** A die is added to this for the space of each other log. */
const FOREST = 50;
/** The first mead gives one or the other. */
const FIRST_MEAD = { strength: 2, willpower: 5 };

/** By the face of a die. */
const GIFTS: Record<number, Gift[]> = {
  1: ['flute', 'horned-falcon'],
  2: ['flute', 'torch'],
  3: ['flute', 'hourglass'],
  4: ['horned-falcon', 'torch'],
  5: ['horned-falcon', 'hourglass'],
  6: ['torch', 'hourglass'],
};

export const stoneNeeded = (heroes: number): number => byHeroCount(heroes, 2, 3, 4);

export const repairPage: Page = (heroes) => ({
  id: 'repair',
  group: LEGEND,
  title: say('repair'),
  story: say('repair-story'),
  rules: [
    say('repair-goal', { tavern: TAVERN, boulders: stoneNeeded(heroes), wood: WOOD }),
    say('repair-logs', {
      small: SMALL_LOG,
      spaces: SMALL_LOGS,
      others: LOGS.filter((value) => value > SMALL_LOG),
      lowest: FOREST + 1,
      highest: FOREST + 6,
    }),
    say('repair-carrying', { small: SMALL_LOG, strength: SMALL_LOG + 1 }),
    say('repair-quarry', { boulders: stoneNeeded(heroes), quarry: QUARRY, edge: QUARRY_EDGE }),
    say('repair-boulders'),
    say('repair-gifts'),
  ],
  parts: itemParts(['flute', 'horned-falcon', 'torch', 'hourglass']),
});

export const firstMeadPage: Page = () => ({
  id: 'first-mead',
  group: LEGEND,
  title: say('first-mead'),
  story: say('first-mead-story'),
  rules: [say('first-mead-rule', { strength: FIRST_MEAD.strength, willpower: FIRST_MEAD.willpower })],
  parts: itemParts(['star-shield']),
});

const isLog = ({ kind }: Item): boolean => kind === 'log';
const isBoulder = ({ kind }: Item): boolean => kind === 'boulder';

const woodAtHand = (state: State): number => total(gathered(state, TAVERN).filter(isLog), ({ value = 0 }) => value);
const stoneAtHand = (state: State): number => gathered(state, TAVERN).filter(isBoulder).length;

function repairAims(state: State): Aim[] {
  const stone = stoneNeeded(state.order.length);
  const aims: Aim[] = [];
  if (woodAtHand(state) < WOOD) aims.push({ kind: 'deliver', item: { kind: 'log' }, to: TAVERN, worth: WOOD });
  if (itemsIn(state).filter(isBoulder).length < stone)
    aims.push({ kind: 'defeat', targets: [rubbleTarget(QUARRY)], from: QUARRY_EDGE });
  if (stoneAtHand(state) < stone) aims.push({ kind: 'deliver', item: { kind: 'boulder' }, to: TAVERN, count: stone });
  return aims;
}

function layOut(context: Context): void {
  const { state, table } = context;
  read(context, 'repair');
  const gifts = sure(GIFTS[table.roll(6, { name: say('die-gifts') })]).map(fresh);
  for (const gift of gifts) lay(context, TAVERN, gift);
  context.tell?.({ kind: 'gifts-put-out', gifts: gifts.map((gift) => ({ ...gift })) });
  for (const space of SMALL_LOGS) lay(context, space, { kind: 'log', value: SMALL_LOG });
  while (state.bags.log.length > 0)
    lay(context, FOREST + table.roll(6, { name: say('die-log') }), {
      kind: 'log',
      value: table.draw(state.bags.log),
    });
  for (let stone = 0; stone < stoneNeeded(state.order.length) && state.bags.rubble.length > 0; stone++)
    lay(context, QUARRY, { kind: 'rubble', value: table.draw(state.bags.rubble), fixed: true, owner: 'repair' });
}

function finishRepair(context: Context): void {
  const { state } = context;
  state.repaired = true;
  context.tell?.({ kind: 'tavern-repaired' });
  clearAway(context, (item) => isLog(item) || isBoulder(item));
  read(context, 'first-mead');
  queue(context, { kind: 'first-mead', hero: state.active });
  award(context, fromSupply(context, 'wineskin'));
  const guests = heroesOn(state, TAVERN).map(({ id }) => id);
  if (guests.length > 0) award(context, fresh('star-shield'), guests);
  else lay(context, TAVERN, fresh('star-shield'));
}

const toast = (good: keyof typeof FIRST_MEAD, amount = FIRST_MEAD[good]): Action =>
  withChoices({
    verb: good,
    choices: ({ state }) => heroesOn(state, TAVERN),
    subject: ({ id }) => `${id}:${amount}`,
    words: (_, __, hero) => say('move-first-mead', { hero: nameOf(hero), amount, good }),
    effect: (context, _, hero) => ADD[good](context, hero, amount, because('first-mead')),
  });

export const repair = {
  card: {
    pages: ({ repaired }) => (repaired ? [repairPage, firstMeadPage] : [repairPage]),
    goals: ({ state }) => [
      {
        id: 'repair-tavern',
        deadline: 'N',
        done: state.repaired,
        aims: state.repaired ? [] : repairAims(state),
        card: 'repair',
        text: say('goal-repair-tavern'),
        progress: state.repaired
          ? say('goal-done')
          : say('repair-tavern-progress', {
              wood: woodAtHand(state),
              woodNeeded: WOOD,
              boulders: stoneAtHand(state),
              bouldersNeeded: stoneNeeded(state.order.length),
            }),
      },
    ],
    begin: layOut,
    boulderCleared(context, hero, { owner }) {
      if (owner === 'repair') receive(context, hero, { kind: 'boulder' }, because('quarry'));
    },
    check(context) {
      const { state } = context;
      if (!state.repaired && woodAtHand(state) >= WOOD && stoneAtHand(state) >= stoneNeeded(state.order.length))
        finishRepair(context);
    },
  },
  steps: {
    'first-mead': { ask: () => say('ask-first-mead'), answers: [toast('strength'), toast('willpower')] },
  },
} satisfies Part;
