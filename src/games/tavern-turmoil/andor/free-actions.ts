// What costs no time, and is also open out of turn.
import { remove } from '../../../engine/lists.ts';
import { capital } from '../../../engine/words.ts';
import { type Ask, nothing, type Offer, question } from './agenda.ts';
import { CASTLE, MINE, neighbours, SPACES } from './board.ts';
import { inPlay } from './cards.ts';
import { advance, isOccupied } from './creatures.ts';
import { WARES } from './events.ts';
import { foeById } from './foes.ts';
import { hidesSomething, inSight, lookAt } from './fog.ts';
import { addStrength, addWillpower, MOST_WILLPOWER, mostStrength, nameOf } from './heroes.ts';
import {
  distinct,
  fromSupply,
  hasRoom,
  herbsOf,
  ITEMS,
  idOf,
  itemName,
  lay,
  lift,
  receive,
  usable,
  useUp,
} from './items.ts';
import { MERCHANTS } from './spaces.ts';
import {
  byHeroCount,
  creatureOn,
  figureOf,
  type Hero,
  type HeroId,
  heroOf,
  type Item,
  partyOf,
  type Tale,
  tell,
  tokensOn,
} from './state.ts';
import { hourOf, sharesTime, turnBack } from './time.ts';

const SHIP = 9;
const COIN: Item = { kind: 'gold' };

const belongings = (hero: Hero): Item[] => [
  ...(hero.gold > 0 ? [COIN] : []),
  ...distinct(hero.items).filter(({ kind }) => kind !== 'mead'),
];

function part(hero: Hero, item: Item): Item {
  if (item === COIN) hero.gold--;
  else remove(hero.items, item);
  return { ...item };
}

/** Picking up and putting down, of the items that `wanted` picks. */
export function offerHandling(
  tale: Tale,
  hero: Hero,
  offer: Offer,
  wanted: (item: Item) => boolean = () => true,
): void {
  for (const token of distinct(
    tokensOn(tale.state, hero.space).filter((one) => !one.fixed && !one.faceDown && wanted(one)),
  )) {
    if (hasRoom(hero, token))
      offer(`take:${idOf(token)}`, `Pick up the ${itemName(token)}`, () => receive(tale, hero, lift(tale, token)));
  }
  for (const item of belongings(hero).filter(wanted)) {
    offer(`drop:${idOf(item)}`, `Put down the ${itemName(item)}`, () => {
      lay(tale, hero.space, part(hero, item));
      tell(tale, 'drop', `${nameOf(hero)} puts down the ${itemName(item)}.`);
    });
  }
}

export function offerGifts(tale: Tale, hero: Hero, offer: Offer): void {
  for (const other of partyOf(tale.state)) {
    if (other === hero || other.space !== hero.space || other.asleep) continue;
    for (const item of belongings(hero)) {
      if (hasRoom(other, item))
        offer(`give:${idOf(item)}:${other.id}`, `Give the ${itemName(item)} to ${nameOf(other)}`, () =>
          receive(tale, other, part(hero, item)),
        );
    }
  }
}

/** Two heroes anywhere trade small things. By magic anything small goes; a falcon refuses what is heavy, but also takes helms and gems. */
export const trade: Ask<{ partner: HeroId; magic: boolean }> = question('trade', {
  ask: (_, hero, { partner }) => `${nameOf(hero)} trades with the ${partner}.`,
  offers(tale, hero, offer, data) {
    const partner = heroOf(tale.state, data.partner);
    const flies = ({ kind, heavy }: Item): boolean =>
      kind === 'gold' ||
      (data.magic
        ? ITEMS[kind].slot === 'small'
        : !heavy && (ITEMS[kind].slot === 'small' || kind === 'helm' || kind === 'gem'));
    offer('done', 'Done', nothing);
    for (const [verb, from, to] of [
      ['send', hero, partner],
      ['fetch', partner, hero],
    ] as const) {
      for (const item of belongings(from).filter((one) => flies(one) && hasRoom(to, one))) {
        offer(`${verb}:${idOf(item)}`, `${capital(verb)} the ${itemName(item)}`, () => {
          receive(tale, to, part(from, item));
          trade(tale, hero.id, data);
        });
      }
    }
  },
});

function offerPurchases(tale: Tale, hero: Hero, offer: Offer): void {
  const { state } = tale;
  const sell = (what: string, price: number, deliver: () => void): void => {
    if (hero.gold < price) return;
    offer(`buy:${what}`, `Buy ${what.replace('-', ' ')} for ${price} gold`, () => {
      hero.gold -= price;
      tell(tale, 'buy', `${nameOf(hero)} pays ${price} gold.`);
      deliver();
    });
  };
  const merchant = MERCHANTS.includes(hero.space);
  const witch = figureOf(state, 'witch')?.space === hero.space;
  if (merchant && hero.strength < mostStrength(hero))
    sell('strength', hero.id === 'dwarf' && hero.space === MINE ? 1 : 2, () => addStrength(tale, hero, 1));
  for (const kind of [...(merchant ? WARES : []), ...(witch ? ['brew' as const] : [])]) {
    if (state.stock[kind] > 0 && hasRoom(hero, { kind }))
      sell(kind, kind === 'brew' ? byHeroCount(state, 3, 4, 5) - Number(hero.id === 'archer') : 2, () =>
        receive(tale, hero, fromSupply(tale, kind)),
      );
  }
  if (hero.space === SHIP && state.marks.ship) {
    sell('2-strength', 2, () => {
      state.marks.ship = 0;
      addStrength(tale, hero, 2);
    });
  }
  for (const gem of merchant || witch ? distinct(hero.items.filter(({ kind, name }) => kind === 'gem' && !name)) : []) {
    offer(`sell:${idOf(gem)}`, `Pay in the ${itemName(gem)}`, () => {
      hero.gold += gem.value ?? 0;
      useUp(tale, hero, gem);
    });
  }
}

function offerDailies(tale: Tale, hero: Hero, offer: Offer): void {
  const { state, table } = tale;
  const daily = (flag: string, move: string, words: string, effect: () => void): void => {
    if (state.today.includes(flag)) return;
    offer(move, words, () => {
      state.today.push(flag);
      tell(tale, 'use', `${nameOf(hero)}: ${words}.`);
      effect();
    });
  };
  const awake = (): Hero[] => partyOf(state).filter(({ asleep }) => !asleep);
  const bird = usable(hero, 'falcon') ?? usable(hero, 'horned-falcon');
  for (const other of bird ? awake() : []) {
    if (other !== hero)
      daily(
        bird?.kind === 'falcon' ? `falcon:${hero.id}` : 'horned-falcon',
        `falcon:${other.id}`,
        `Send the falcon to ${nameOf(other)}`,
        () => trade(tale, hero.id, { partner: other.id, magic: false }),
      );
  }
  if (usable(hero, 'flute')) {
    daily('flute', 'flute', 'Play the flute', () => {
      const die = table.roll(6, { name: 'the flute' });
      for (const other of partyOf(state))
        if (other.space === hero.space || neighbours(hero.space).includes(other.space)) addWillpower(tale, other, die);
    });
  }
  for (const other of usable(hero, 'hourglass') ? awake() : []) {
    if ((sharesTime(state) && other.marker < 0 ? Math.max(...state.markers) : hourOf(state, other)) >= 3)
      daily('hourglass', `hourglass:${other.id}`, `Turn the hourglass for ${nameOf(other)}`, () =>
        turnBack(tale, other, 3),
      );
  }
  const creature = usable(hero, 'torch') && creatureOn(state, hero.space);
  for (const space of creature && !creature.still && !foeById(creature.mark ?? '')?.final
    ? neighbours(hero.space)
    : []) {
    if (creature && space !== CASTLE && !isOccupied(state, space))
      daily('torch', `torch:${space}`, `Drive the ${capital(creature.kind)} to ${space}`, () =>
        advance(tale, creature, space),
      );
  }
  for (const space of hero.id === 'tracker' && !state.today.includes('raven') ? SPACES : []) {
    if (hidesSomething(state, space))
      daily('raven', `raven:${space}`, `Send the raven to ${space}`, () => lookAt(tale, space));
  }
}

export function offerFreeActions(tale: Tale, hero: Hero, offer: Offer): void {
  const { state } = tale;
  const well = state.wells.find(({ space, full }) => space === hero.space && full);
  const drink = (move: string, words: string, gain: () => void): void =>
    offer(move, words, () => {
      if (well) well.full = false;
      gain();
    });
  const water = hero.id === 'warrior' ? 5 : 3;
  if (well && hero.willpower < MOST_WILLPOWER)
    drink('well', `Empty the well: +${water} willpower`, () => addWillpower(tale, hero, water));
  if (well && hero.id === 'taurean')
    drink('well:strength', 'Empty the well: +1 strength', () => addStrength(tale, hero, 1));
  offerHandling(tale, hero, offer);
  offerGifts(tale, hero, offer);
  offerPurchases(tale, hero, offer);
  if (hero.items.length > 0 || hero.id === 'tracker') offerDailies(tale, hero, offer);
  if (usable(hero, 'telescope') && inSight(state, hero).length > 0) {
    offer('telescope', 'Look through the telescope', () => {
      for (const space of inSight(state, hero)) lookAt(tale, space);
    });
  }
  for (const herb of herbsOf(hero)) {
    offer(`eat:${idOf(herb)}`, `Eat the herb: +${herb.value} willpower`, () => {
      useUp(tale, hero, herb);
      addWillpower(tale, hero, herb.value ?? 0);
    });
  }
  for (const card of inPlay(state)) card.freeActions?.(tale, hero, offer);
}
