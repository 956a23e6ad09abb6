// "Gilda remembers" and "The first mead".
import { sure } from '../../../../engine/errors.ts';
import { total } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { rubbleTarget } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { read } from '../../base/cards.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { ADD, award } from '../../base/heroes/sharing.ts';
import { theItem } from '../../base/items/item-rules.ts';
import { clearAway, fresh, fromSupply, gathered, itemsIn, lay, receive } from '../../base/items/items.ts';
import type { Gift } from '../../base/pieces.ts';
import { byHeroCount, heroesOn } from '../../base/state.ts';
import { itemParts } from '../../base/words/pages.ts';
import type { Action, Aim, Context, Item, Page, Part, State } from '../state.ts';
import { LEGEND } from './letters.ts';

export const WOOD = 8;
export const QUARRY = 67;
export const QUARRY_EDGE = 66;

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
  title: 'Gilda remembers',
  story:
    'The great grey beast walks straight up to her and lays its chin on her knee, and it all comes back: her name, her recipes, who owes her what. She hugs everybody, and digs two treasures out of a chest. Then she sees the state of her tavern, and the hugging stops.',
  rules: [
    `Before N, bring ${stoneNeeded(heroes)} boulders, and logs worth ${WOOD}, to the tavern, space 72. They may lie there or be in the hands of heroes there.`,
    'Logs of 2 lie on 24 and 31. Three more, of 4, 4 and 6, lie on spaces from 51 to 56, chosen by a die.',
    'Logs take no slot, but those that a hero carries must add up to less than that hero’s strength: even a log of 2 takes strength 3. Whoever gets weaker drops what no longer fits.',
    `${stoneNeeded(heroes)} boulders lie on ${QUARRY}, and are fought from ${QUARRY_EDGE}, alone or together, at an hour an attempt. A battle value of at least a boulder’s number breaks it loose; one that reaches the sum of several breaks them all.`,
    'A loose boulder takes a small slot. It can be handed over, put down and picked up, but no falcon carries it.',
    'A die chooses two of these four gifts, which lie at the tavern to be picked up.',
  ],
  parts: itemParts(['flute', 'horned-falcon', 'torch', 'hourglass']),
});

export const firstMeadPage: Page = () => ({
  id: 'first-mead',
  group: LEGEND,
  title: 'The first mead',
  story:
    'The last beam drops into place. From under a flagstone that no Troll could have found, Gilda produces one small cask. Then she climbs on the new bar, and takes down the old shield that has hung there so long that everybody took it for decoration.',
  rules: [
    'One hero at the tavern gains 2 strength or 5 willpower, one there gets the Star Shield, and the party gets a wineskin.',
  ],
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
  read(context, repairPage);
  const gifts = sure(GIFTS[table.roll(6, { name: 'Gilda’s gifts' })]).map(fresh);
  for (const gift of gifts) lay(context, TAVERN, gift);
  context.tell?.({ kind: 'item', text: `Gilda puts out ${listed(gifts.map((gift) => theItem(context, gift)))}.` });
  for (const space of [24, 31]) lay(context, space, { kind: 'log', value: 2 });
  while (state.bags.log.length > 0)
    lay(context, 50 + table.roll(6, { name: 'the place of a log' }), {
      kind: 'log',
      value: table.draw(state.bags.log),
    });
  for (let stone = 0; stone < stoneNeeded(state.order.length) && state.bags.rubble.length > 0; stone++)
    lay(context, QUARRY, { kind: 'rubble', value: table.draw(state.bags.rubble), fixed: true, owner: 'repair' });
}

function finishRepair(context: Context): void {
  const { state } = context;
  state.repaired = true;
  clearAway(context, (item) => isLog(item) || isBoulder(item));
  read(context, firstMeadPage);
  queue(context, { kind: 'first-mead', hero: state.active });
  award(context, fromSupply(context, 'wineskin'));
  const guests = heroesOn(state, TAVERN).map(({ id }) => id);
  if (guests.length > 0) award(context, fresh('star-shield'), guests);
  else lay(context, TAVERN, fresh('star-shield'));
}

const toast = (good: 'strength' | 'willpower', amount: number): Action =>
  withChoices({
    verb: good,
    choices: ({ state }) => heroesOn(state, TAVERN),
    subject: ({ id }) => `${id}:${amount}`,
    words: (_, __, hero) => `${nameOf(hero)}: +${amount} ${good}`,
    effect: (context, _, hero) => ADD[good](context, hero, amount),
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
        text: 'Repair the tavern',
        progress: state.repaired
          ? 'Done.'
          : `At the tavern: wood ${woodAtHand(state)} of ${WOOD}, boulders ${stoneAtHand(state)} of ${stoneNeeded(state.order.length)}.`,
      },
    ],
    begin: layOut,
    boulderCleared(context, hero, { owner }) {
      if (owner === 'repair') receive(context, hero, { kind: 'boulder' });
    },
    check(context) {
      const { state } = context;
      if (!state.repaired && woodAtHand(state) >= WOOD && stoneAtHand(state) >= stoneNeeded(state.order.length))
        finishRepair(context);
    },
  },
  steps: {
    'first-mead': { ask: () => 'Who drinks the first mead?', answers: [toast('strength', 2), toast('willpower', 5)] },
  },
} satisfies Part;
