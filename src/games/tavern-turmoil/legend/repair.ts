// "Gilda remembers" and "The first mead".
import { range, total } from '../../../engine/lists.ts';
import { type Ask, question } from '../andor/agenda.ts';
import { TAVERN } from '../andor/board.ts';
import { bringIn, card } from '../andor/cards.ts';
import { addStrength, addWillpower, nameOf } from '../andor/heroes.ts';
import { clearAway, fresh, fromSupply, gathered, lay } from '../andor/items.ts';
import { award } from '../andor/sharing.ts';
import { byHeroCount, heroesOn, type ItemKind, type State, story, type Tale } from '../andor/state.ts';

export const WOOD = 8;
const QUARRY = 67;

const GIFTS: [ItemKind, ItemKind][] = [
  ['flute', 'horned-falcon'],
  ['flute', 'torch'],
  ['flute', 'hourglass'],
  ['horned-falcon', 'torch'],
  ['horned-falcon', 'hourglass'],
  ['torch', 'hourglass'],
];

export const stoneNeeded = (state: State): number => byHeroCount(state, 2, 3, 4);
const woodAtHand = (state: State): number =>
  total(gathered(state, TAVERN), ({ kind, value = 0 }) => (kind === 'log' ? value : 0));
const stoneAtHand = (state: State): number => gathered(state, TAVERN).filter(({ kind }) => kind === 'boulder').length;

const firstMead: Ask = question('first-mead', {
  ask: () => 'Who drinks the first mead?',
  offers(tale, _, offer) {
    for (const hero of heroesOn(tale.state, TAVERN)) {
      offer(`strength:${hero.id}:2`, `${nameOf(hero)}: +2 strength`, () => addStrength(tale, hero, 2));
      offer(`willpower:${hero.id}:5`, `${nameOf(hero)}: +5 willpower`, () => addWillpower(tale, hero, 5));
    }
  },
});

const repair = card({
  id: 'repair',
  check(tale) {
    const { state } = tale;
    if (state.marks.repaired || woodAtHand(state) < WOOD || stoneAtHand(state) < stoneNeeded(state)) return;
    state.marks.repaired = 1;
    clearAway(state, ({ kind }) => kind === 'log' || kind === 'boulder');
    story(
      tale,
      'The first mead',
      'The tavern stands again. Gilda pours the first cup, fills a wineskin, and takes the Star Shield from the wall.',
    );
    firstMead(tale, state.active);
    award(tale, fromSupply(tale, 'wineskin'));
    const guests = heroesOn(state, TAVERN).map(({ id }) => id);
    if (guests.length > 0) award(tale, fresh('star-shield'), guests);
    else lay(tale, TAVERN, fresh('star-shield'));
  },
  goals: (state) => [
    {
      text: 'Repair the tavern',
      progress: state.marks.repaired
        ? 'Done.'
        : `At the tavern: wood ${woodAtHand(state)} of ${WOOD}, boulders ${stoneAtHand(state)} of ${stoneNeeded(state)}.`,
      deadline: 'N',
      done: state.marks.repaired === 1,
      spaces: state.marks.repaired
        ? []
        : [
            ...state.tokens
              .filter(({ kind, owner }) => owner === 'repair' && kind !== 'rubble')
              .map(({ space }) => space),
            ...(state.tokens.some(({ space }) => space === QUARRY) ? [66] : []),
          ],
    },
  ],
});

export function gildaRemembers(tale: Tale): void {
  const { state, table } = tale;
  state.marks.remembered = 1;
  const gifts = GIFTS[table.roll(6, { name: 'Gilda’s gifts' }) - 1] ?? [];
  story(
    tale,
    'Gilda remembers',
    `The wolf lays its head in her lap, and she knows it all again. She puts out the ${gifts.join(' and the ').replace('-', ' ')}. Her tavern needs logs worth ${WOOD}, and ${stoneNeeded(state)} boulders, which are broken loose from 66.`,
  );
  for (const kind of gifts) lay(tale, TAVERN, fresh(kind));
  for (const space of [24, 31]) lay(tale, space, { kind: 'log', value: 2, heavy: true, owner: repair.id });
  for (const _ of range(1, 3))
    lay(tale, 50 + table.roll(6, { name: 'the place of a log' }), {
      kind: 'log',
      value: table.draw(state.bags.log),
      heavy: true,
      owner: repair.id,
    });
  for (const _ of range(1, Math.min(stoneNeeded(state), state.bags.rubble.length)))
    lay(tale, QUARRY, { kind: 'rubble', value: table.draw(state.bags.rubble), fixed: true, owner: repair.id });
  bringIn(state, repair);
}
