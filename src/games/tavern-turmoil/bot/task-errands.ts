// How each task is done. The first list comes before the castle's defence, the second after it.
import { best, total } from '../../../engine/lists.ts';
import { MINE, TAVERN, TOWER } from '../../andor/board.ts';
import { holderOf, itemsIn, whereIs } from '../../andor/items.ts';
import { partyOf } from '../../andor/state.ts';
import type { ItemId, TaskId } from '../ids.ts';
import { type Context, isItem, marked } from '../state.ts';
import { isLockedAway, LAIR } from '../tasks/curative-waters.ts';
import { waitingGor } from '../tasks/fog-gor.ts';
import { lightIn } from '../tasks/gildas-herb.ts';
import { placesLeft, visitsDue } from '../tasks/journey-of-the-past.ts';
import { price, unpaidSpell } from '../tasks/spell.ts';
import { rightPage, unreadPages } from '../tasks/truffle-potion.ts';
import { carry, type Errand, fetch, only, relays, slay } from './errands.ts';
import { apart } from './reckoning.ts';

type Errands = [needed: Errand[], helpful: Errand[]];

const home = (context: Context, id: ItemId, stops = [TAVERN]): Errands => [
  carry(context, isItem(id), stops),
  relays(context, isItem(id), stops),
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

function curativeWaters(context: Context): Errands {
  const { state } = context;
  const [gor] = marked(state, 'ancient-gor');
  const forTheKey = post(40, 'waits where the key is likely to be');
  if (gor) return [[slay(gor, 'fights the ancient Gor')], [forTheKey]];
  if (state.tokens.some(isItem('gors-lair')))
    return [[0, 1].map(() => ({ why: 'seeks the ancient Gor', space: LAIR, urgent: true })), [forTheKey]];
  if (!isLockedAway(state)) return home(context, 'curative-water');
  const [needed] = home(context, 'tower-key', [TOWER, TAVERN]);
  return [
    needed.map((errand) => ({ ...errand, moves: [...(errand.moves ?? []), 'take:curative-water'] })),
    [post(43, 'waits to carry the water on')],
  ];
}

function fogGor(context: Context): Errands {
  const { state } = context;
  const goods = join(home(context, 'river-water'), home(context, 'river-herb'));
  if (whereIs(state, isItem('fog-gor')) !== undefined) return join(home(context, 'fog-gor'), goods);
  const gor = waitingGor(state);
  const party = partyOf(state);
  const payer = best(party, ({ gold }) => gold);
  const coins = state.tokens.filter(({ kind }) => kind === 'gold');
  const short = total(party, ({ gold }) => gold) < state.order.length && coins.length > 0;
  const purse: Errand[] = short
    ? [best(coins, ({ space }) => -apart(payer.space, space) - apart(space, gor?.space ?? 16))].map((coin) =>
        fetch(context, coin.space, coin, { suits: only(payer), urgent: true }),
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

function gildasHerb(context: Context): Errands {
  const { state } = context;
  const [guard] = marked(state, 'notes-guard');
  const light = lightIn(state);
  if (guard)
    return [
      [slay(guard, 'fights for Gilda’s notes')],
      [post(54, 'waits for the first light'), post(47, 'waits for the lights')],
    ];
  return light
    ? [
        [{ why: 'follows the lights', space: light.space, urgent: true }],
        (state.marks.trail?.lights ?? 0) > 10 ? [post(54, 'waits where the herb may grow')] : [],
      ]
    : home(context, 'gildas-herb');
}

function trufflePotion(context: Context): Errands {
  const { state } = context;
  const [gor] = marked(state, 'truffle-gor');
  const page = rightPage(state);
  const bestSoFar = Math.max(...itemsIn(state).map(({ kind, value = 0 }) => (kind === 'parchment' ? value : 0)));
  const reading = page
    ? []
    : unreadPages(state)
        .sort((a, b) => apart(b, TAVERN) - apart(a, TAVERN))
        .map((space) => ({ why: 'reads a parchment', space, urgent: true }));
  const pages = carry(
    context,
    ({ kind, value }) => kind === 'parchment' && value === bestSoFar && (page !== undefined || value >= 14),
    [TAVERN],
  );
  return [[...(gor ? [slay(gor, 'fights for the truffle')] : home(context, 'truffle')[0]), ...pages, ...reading], []];
}

function journeyOfThePast(context: Context): Errands {
  const { state } = context;
  const at = whereIs(state, isItem('gilda')) ?? TAVERN;
  const gors = state.marks.journey?.witnessed ? [] : state.creatures.filter(({ kind }) => kind === 'gor');
  const gor = gors.length > 0 ? best(gors, ({ space }) => -apart(at, space) - apart(space, 49)) : undefined;
  const { stops } = tour(gor?.space ?? at, placesLeft(state), visitsDue(state));
  if (!gor) return home(context, 'gilda', stops);
  const [needed, helpful] = home(context, 'gilda', [gor.space, ...stops]);
  const fight = slay(gor, 'fights before Gilda’s eyes', { wait: at !== gor.space });
  return [at === gor.space ? [fight] : [...needed, fight], helpful];
}

function healingPotion(context: Context): Errands {
  const { state } = context;
  const bearer = holderOf(state, isItem('well-herb'));
  const water = state.tokens.find(isItem('well-water'));
  if (bearer && water?.space === bearer.space && water.space !== TAVERN)
    return [[fetch(context, water.space, water, { suits: only(bearer) })], []];
  const [herb] = home(context, 'well-herb');
  return [
    [...herb, ...(state.marks.potion?.plucked ? home(context, 'well-water')[0] : [])].map(
      ({ baton: _, ...errand }) => errand,
    ),
    [],
  ];
}

function spell(context: Context): Errands {
  const { state } = context;
  const isGem = isItem('dwarves-gem');
  if (!unpaidSpell(state)) return home(context, 'spell');
  const errands = carry(context, isGem, [MINE]);
  const lying = errands
    .filter(({ baton }) => !baton)
    .sort((a, b) => apart(a.space ?? 0, MINE) - apart(b.space ?? 0, MINE));
  const wanted = lying.slice(0, Math.max(0, lying.length - (5 - price(state.order.length)))).reverse();
  return [[...errands.filter(({ baton }) => baton), ...wanted], []];
}

const BY_TASK: Record<TaskId, (context: Context) => Errands> = {
  'curative-waters': curativeWaters,
  'fog-gor': fogGor,
  'gildas-herb': gildasHerb,
  'truffle-potion': trufflePotion,
  'journey-of-the-past': journeyOfThePast,
  'healing-potion': healingPotion,
  spell,
};

export const taskErrands = (context: Context): Errands => BY_TASK[context.state.task](context);
