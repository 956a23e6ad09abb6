import { sure } from '../../../engine/errors.ts';
import { type Ask, nothing, question } from '../andor/agenda.ts';
import { moveFigure } from '../andor/creatures.ts';
import { nameOf } from '../andor/heroes.ts';
import { clearAway, fromSupply, lay, lift, restock, usable, useUp } from '../andor/items.ts';
import {
  type Figure,
  figureOf,
  type Item,
  lose,
  markOf,
  partyOf,
  type State,
  type Tale,
  type Token,
  tell,
} from '../andor/state.ts';
import { turnBack } from '../andor/time.ts';
import { champion, enemy } from './enemy.ts';
import { freshCombat, heavyCombat } from './heavy-combat.ts';

const RIVER = [63, 56, 47, 48, 49];
/** The spaces that face each of those across the water. */
const ACROSS: Record<number, number[]> = { 63: [64], 56: [64], 47: [46], 48: [16, 32], 49: [12, 13] };
const BRIDGES: Record<number, number> = { 47: 46, 48: 16 };

const monsterOf = (state: State): Figure => sure(figureOf(state, 'irlok'));
const baitOn = (state: State, at: number): Token | undefined =>
  state.tokens.find(({ name, space }) => name === 'drifting mead' && space === at);
const isSkin = ({ kind, name }: Item): boolean => kind === 'wineskin' && !name;

const monster = champion('Irlok', {
  id: 'irlok',
  willpower: (state) => markOf(state, 'irlok'),
  reach: (_, hero, space) => (hero.space === space ? 'near' : ACROSS[space]?.includes(hero.space) ? 'far' : undefined),
  ...heavyCombat,
  survived({ state }, { willpower }) {
    state.marks.irlok = willpower;
  },
});

function swim(tale: Tale, by: number): void {
  const { state } = tale;
  const space = RIVER[RIVER.indexOf(monsterOf(state).space) + by];
  if (space === undefined) {
    lose(tale, 'Irlok has reached the sea.');
    return;
  }
  moveFigure(tale, monsterOf(state), space);
  const bait = baitOn(state, space);
  if (!bait) return;
  restock(state, lift(tale, bait));
  state.marks.stars = Math.max(0, markOf(state, 'stars') - 1);
  tell(tale, 'irlok', 'Irlok drinks the mead, and loses a star.');
}

const floatBait: Ask<number> = question('float-bait', {
  ask: (_, __, space) => `Who gives up a wineskin for space ${space}?`,
  offers(tale, _, offer, space) {
    const { state } = tale;
    const float = (): void =>
      lay(tale, space, { ...sure(fromSupply(tale, 'wineskin')), name: 'drifting mead', fixed: true });
    const from = (skin: Item | undefined) => (): void => {
      clearAway(state, (item) => item === skin);
      float();
    };
    const lying = state.tokens.find(isSkin);
    if (state.stock.wineskin > 0 || lying)
      offer('supply', 'From the supply', from(state.stock.wineskin > 0 ? undefined : lying));
    else
      for (const hero of partyOf(state))
        if (hero.items.some(isSkin)) offer(`from:${hero.id}`, nameOf(hero), from(hero.items.find(isSkin)));
  },
});

const sip: Ask = question('sip', {
  ask: (_, hero) => `${nameOf(hero)} may drink the drifting mead for two hours back. Irlok then keeps a star.`,
  offers(tale, hero, offer) {
    offer('decline', 'Leave it', nothing);
    offer('drink', 'Drink it', () => {
      restock(tale.state, lift(tale, sure(baitOn(tale.state, hero.space))));
      turnBack(tale, hero, 2);
    });
  },
});

export const irlok = enemy({
  id: 'irlok',
  title: 'Irlok',
  story:
    'The water monster is making off with the mead. He swims a space down the river with each step of the narrator, and blocks any bridge that he is at. Fight him from the forest bank, or shoot across. His wounds do not heal.',
  begin(tale) {
    const { state } = tale;
    state.figures.push({ id: 'irlok', name: 'Irlok', space: 56, foe: monster.id });
    Object.assign(state.marks, { irlok: 20, stars: 4 });
    state.decks.combat = freshCombat();
    for (const space of [47, 48, 49]) floatBait(tale, state.active, space);
  },
  narratorMoved: (tale, letter) => (letter === 'N' ? undefined : swim(tale, 1)),
  entered: (tale, hero) => (baitOn(tale.state, hero.space) ? sip(tale, hero.id) : undefined),
  bars(state, _, from, to) {
    const { space } = monsterOf(state);
    return (from === space && to === BRIDGES[space]) || (to === space && from === BRIDGES[space]);
  },
  freeActions(tale, hero, offer) {
    const { state } = tale;
    const shield = usable(hero, 'star-shield');
    for (const [way, by] of shield && !state.marks.steered
      ? ([
          ['up', -1],
          ['down', 1],
        ] as const)
      : []) {
      if (RIVER[RIVER.indexOf(monsterOf(state).space) + by] === undefined) continue;
      offer(`star-shield:${way}`, `Star Shield: move Irlok ${way}river`, () => {
        state.marks.steered = 1;
        useUp(tale, hero, sure(shield));
        swim(tale, by);
      });
    }
  },
  next: (state) => [
    `Beside ${monsterOf(state).space}, with ${state.battle?.figure === 'irlok' ? state.battle.willpower : state.marks.irlok} willpower. Stars: ${state.marks.stars}. Past 49 he escapes.`,
    [monsterOf(state).space],
  ],
});
