// How each task is done. The first list comes before the castle's defence, the second after it.
import { best, total } from '../../../engine/lists.ts';
import { MINE, TAVERN, TOWER } from '../andor/board.ts';
import { holderOf, named, whereIs } from '../andor/items.ts';
import { type Creature, partyOf, type State } from '../andor/state.ts';
import { LAIR } from '../tasks/curative-waters.ts';
import { waitingGor } from '../tasks/fog-gor.ts';
import { lightIn } from '../tasks/gildas-herb.ts';
import { placesLeft, visitsDue } from '../tasks/journey-of-the-past.ts';
import { price } from '../tasks/spell.ts';
import { rightPage } from '../tasks/truffle-potion.ts';
import { carry, type Errand, fetch, only, relays, slay } from './errands.ts';
import { apart } from './reckoning.ts';

type Errands = [needed: Errand[], helpful: Errand[]];

const marked = (state: State, mark: string): Creature | undefined =>
  state.creatures.find((creature) => creature.mark === mark);
const home = (state: State, name: string, stops = [TAVERN]): Errands => [
  carry(state, named(name), stops),
  relays(state, named(name), stops),
];
const join = (...lists: Errands[]): Errands => [
  lists.flatMap(([needed]) => needed),
  lists.flatMap(([, helpful]) => helpful),
];
const post = (space: number, why: string): Errand => ({ why, space, standBy: true });

/** The shortest round from a space through so many of the places, to the tavern. */
function tour(from: number, places: number[], visits: number): { stops: number[]; length: number } {
  if (visits === 0) return { stops: [TAVERN], length: apart(from, TAVERN) };
  const rounds = places.map((place) => {
    const rest = tour(
      place,
      places.filter((other) => other !== place),
      visits - 1,
    );
    return { stops: [place, ...rest.stops], length: apart(from, place) + rest.length };
  });
  return best(rounds, ({ length }) => -length);
}

function curativeWaters(state: State): Errands {
  const gor = marked(state, 'ancient-gor');
  const forTheKey = post(40, 'waits where the key is likely to be');
  if (gor) return [[slay(state, gor, 'fights the ancient Gor')], [forTheKey]];
  if (state.tokens.some(named('Gor’s lair')))
    return [[0, 1].map(() => ({ why: 'seeks the ancient Gor', space: LAIR, urgent: true })), [forTheKey]];
  if (!state.tokens.some(({ space, kind }) => space === TOWER && kind === 'wineskin'))
    return home(state, 'curative water');
  const [needed] = home(state, 'key', [TOWER, TAVERN]);
  return [
    needed.map((errand) => ({ ...errand, moves: [...(errand.moves ?? []), 'take:curative-water'] })),
    [post(43, 'waits to carry the water on')],
  ];
}

function fogGor(state: State): Errands {
  const goods = join(home(state, 'river water'), home(state, 'river herb'));
  if (whereIs(state, named('fog Gor')) !== undefined) return join(home(state, 'fog Gor'), goods);
  const gor = waitingGor(state);
  const party = partyOf(state);
  const payer = best(party, ({ gold }) => gold);
  const coins = state.tokens.filter(({ kind }) => kind === 'gold');
  const short = total(party, ({ gold }) => gold) < state.order.length && coins.length > 0;
  const purse: Errand[] = short
    ? [best(coins, ({ space }) => -apart(payer.space, space) - apart(space, gor?.space ?? 16))].map((coin) =>
        fetch(coin.space, coin, { suits: only(payer), urgent: true }),
      )
    : party
        .filter(({ gold }) => gor && gold > 0)
        .map((hero) => ({
          why: 'brings gold to the fog Gor',
          space: gor?.space,
          moves: ['bribe'],
          suits: only(hero),
          urgent: true,
          standBy: true,
        }));
  const banks = state.fog
    .filter(({ face }) => !gor && (face ?? 'gor') === 'gor')
    .sort((a, b) => apart(a.space, TAVERN) - apart(b.space, TAVERN));
  const search = banks.slice(0, 2).map(({ space }) => ({ why: 'searches the fog', space }));
  return [[...purse, ...goods[0], ...search], gor ? [post(gor.space, 'waits to lead the Gor')] : []];
}

function gildasHerb(state: State): Errands {
  const [guard, light] = [marked(state, 'notes-guard'), lightIn(state)];
  if (guard)
    return [
      [slay(state, guard, 'fights for Gilda’s notes')],
      [post(54, 'waits for the first light'), post(47, 'waits for the lights')],
    ];
  return light
    ? [
        [{ why: 'follows the lights', space: light.space, urgent: true }],
        (state.marks.lights ?? 0) > 10 ? [post(54, 'waits where the herb may grow')] : [],
      ]
    : home(state, 'Gilda’s herb');
}

function trufflePotion(state: State): Errands {
  const [gor, page] = [marked(state, 'truffle-gor'), rightPage(state)];
  const unread = state.tokens.filter(({ kind, faceDown }) => kind === 'parchment' && faceDown);
  const bestSoFar = Math.max(
    ...[...state.tokens, ...partyOf(state).flatMap(({ items }) => items)].map(({ kind, value = 0 }) =>
      kind === 'parchment' ? value : 0,
    ),
  );
  const reading = page
    ? []
    : unread
        .sort((a, b) => apart(b.space, TAVERN) - apart(a.space, TAVERN))
        .map(({ space }) => ({ why: 'reads a parchment', space, urgent: true }));
  const pages = carry(
    state,
    ({ kind, value }) => kind === 'parchment' && value === bestSoFar && (page !== undefined || value >= 14),
    [TAVERN],
  );
  return [
    [...(gor ? [slay(state, gor, 'fights for the truffle')] : home(state, 'truffle')[0]), ...pages, ...reading],
    [],
  ];
}

function journeyOfThePast(state: State): Errands {
  const at = whereIs(state, named('Gilda')) ?? TAVERN;
  const gors = state.marks.witnessed ? [] : state.creatures.filter(({ kind }) => kind === 'gor');
  const gor = gors.length > 0 ? best(gors, ({ space }) => -apart(at, space) - apart(space, 49)) : undefined;
  const { stops } = tour(gor?.space ?? at, placesLeft(state), visitsDue(state));
  if (!gor) return home(state, 'Gilda', stops);
  const [needed, helpful] = home(state, 'Gilda', [gor.space, ...stops]);
  const fight = slay(state, gor, 'fights before Gilda’s eyes', { wait: at !== gor.space });
  return [at === gor.space ? [fight] : [...needed, fight], helpful];
}

function healingPotion(state: State): Errands {
  const bearer = holderOf(state, named('well herb'));
  const water = state.tokens.find(named('well water'));
  if (bearer && water?.space === bearer.space && water.space !== TAVERN)
    return [[fetch(water.space, water, { suits: only(bearer) })], []];
  const [herb] = home(state, 'well herb');
  return [
    [...herb, ...(state.marks.plucked ? home(state, 'well water')[0] : [])].map(({ baton: _, ...errand }) => errand),
    [],
  ];
}

function spell(state: State): Errands {
  const isGem = named('dwarves’ gem');
  if (!state.tokens.some(({ name, fixed }) => name === 'spell' && fixed)) return home(state, 'spell');
  const errands = carry(state, isGem, [MINE]);
  const lying = errands
    .filter(({ baton }) => !baton)
    .sort((a, b) => apart(a.space ?? 0, MINE) - apart(b.space ?? 0, MINE));
  const wanted = lying.slice(0, Math.max(0, lying.length - (5 - price(state)))).reverse();
  return [[...errands.filter(({ baton }) => baton), ...wanted], []];
}

const BY_TASK = [curativeWaters, fogGor, gildasHerb, trufflePotion, journeyOfThePast, healingPotion, spell];

export const taskErrands = (state: State): Errands => BY_TASK[state.marks.task ?? 0]?.(state) ?? [[], []];
