// A hero's turn: move, fight, pass or end the day.
import { remove } from '../../../engine/lists.ts';
import { type Ask, type Deed, deed, followedBy, type Offer, present, question } from './agenda.ts';
import { offerFights } from './battle.ts';
import { CASTLE, neighbours, PLACES, SPACES, TREE, waysFrom } from './board.ts';
import { inPlay } from './cards.ts';
import { moveFigure } from './creatures.ts';
import { explore } from './fog.ts';
import { offerFreeActions, offerGifts, offerHandling } from './free-actions.ts';
import { addStrength, highestRank, nameOf } from './heroes.ts';
import { distinct, idOf, itemName, useUp } from './items.ts';
import {
  creatureOn,
  type Figure,
  figureOf,
  type Hero,
  type HeroId,
  heroesOn,
  heroOf,
  type Item,
  partyOf,
  type State,
  type Tale,
  tell,
} from './state.ts';
import { sunrise } from './sunrise.ts';
import { canSpend, endDay, hourOf, markerOf, RETIRED, sharesTime, spend } from './time.ts';

const STEPS = new Map(
  SPACES.map((space) => [
    space,
    [`go:${space}`, `Go to ${space}${PLACES[space] ? ` (${PLACES[space]})` : ''}`] as const,
  ]),
);

function isBarred(state: State, hero: Hero | undefined, from: number, to: number): boolean {
  for (const { kind, space } of state.tokens)
    if (kind === 'rubble' && (space === to || (hero && space === from))) return true;
  for (const card of inPlay(state)) if (card.bars?.(state, hero, from, to)) return true;
  return false;
}

/** Where a hero, or without one a led figure, can step from a space. */
export function stepsFrom(state: State, hero: Hero | undefined, from: number): number[] {
  const steps: number[] = [];
  for (const to of neighbours(from)) if (!isBarred(state, hero, from, to)) steps.push(to);
  if (!hero) return steps;
  for (const card of inPlay(state)) {
    const door = card.opens?.(state, hero, from);
    if (door !== undefined && !isBarred(state, hero, from, door)) steps.push(door);
  }
  return steps;
}

export const hoursPerStep = (state: State, hero: Hero): number =>
  inPlay(state).some((card) => card.slows?.(state, hero)) ? 2 : 1;

function compelled(state: State, hero: Hero, offer: Offer): Offer {
  const allowed = inPlay(state).reduce<string[] | undefined>(
    (found, card) => found ?? card.compels?.(state, hero),
    undefined,
  );
  return allowed
    ? (move, words, effect) =>
        allowed.some((start) => move.startsWith(start)) ? offer(move, words, effect) : undefined
    : offer;
}

const isFarmer = ({ kind }: Item): boolean => kind === 'farmer';

/** An ordinary farmer dies on a creature's space, and is a shield in the castle. */
function mindFarmers(tale: Tale): void {
  const { state } = tale;
  for (const { space, items } of [
    ...partyOf(state),
    ...state.tokens.filter(isFarmer).map((token) => ({ space: token.space, items: [token] })),
  ]) {
    for (const farmer of items.filter(
      (item) => isFarmer(item) && !item.name && (space === CASTLE || creatureOn(state, space)),
    )) {
      remove<Item>(items, farmer);
      remove<Item>(state.tokens, farmer);
      state.shields += Number(space === CASTLE);
      tell(
        tale,
        'farmer',
        space === CASTLE ? 'A farmer mans the castle: one more shield.' : `The farmer on ${space} is killed.`,
      );
    }
  }
}

function offerSteps(tale: Tale, hero: Hero, offer: Offer, again: () => void): void {
  const { state } = tale;
  const pace = hoursPerStep(state, hero);
  const hours = Math.max(0, pace - hero.freeHours);
  for (const to of canSpend(state, hero, hours) ? stepsFrom(state, hero, hero.space) : []) {
    const [move, words] = STEPS.get(to) as readonly [string, string];
    offer(move, words, () => {
      const from = hero.space;
      hero.freeHours -= pace - hours;
      hero.space = to;
      tale.table.tell?.({ kind: 'step', passing: hero.id, text: `${nameOf(hero)} goes to ${to}.` });
      spend(tale, hero, hours);
      if (hero.items.some(isFarmer)) mindFarmers(tale);
      for (const card of inPlay(state)) card.entered?.(tale, hero, from);
      walk(tale, hero.id);
    });
  }
  if (hero.items.length === 0) return;
  for (const item of distinct(
    hero.items.filter(({ kind, name }) => !name && (kind === 'wineskin' || kind === 'mead' || kind === 'herb')),
  )) {
    offer(
      `stride:${idOf(item)}`,
      `Use the ${itemName(item)}: ${item.value ?? 1} free ${item.value ? 'spaces' : 'space'}`,
      () => {
        tell(tale, 'use', `${nameOf(hero)} uses the ${itemName(item)} for the road.`);
        hero.freeHours += item.value ?? 1;
        useUp(tale, hero, item);
        again();
      },
    );
  }
}

const walk: Ask = question('walk', {
  always: true,
  ask: (state, hero) => `Passing ${hero.space}, at hour ${hourOf(state, hero)}. Go on, or stop here.`,
  offers(tale, hero, offer) {
    const again = (): void => walk(tale, hero.id);
    offer('stop', 'Stop here', () => endTurn(tale, hero.id));
    offerSteps(tale, hero, compelled(tale.state, hero, offer), again);
    if (hero.items.some(isFarmer) || tale.state.tokens.some(isFarmer))
      offerHandling(tale, hero, followedBy(offer, again), isFarmer);
  },
});

const leadOn: Ask<{ figure: string; spaces: number }> = question('lead', {
  ask: (state, _, { figure, spaces }) => `Move ${figureOf(state, figure)?.name} up to ${spaces} spaces.`,
  offers(tale, _, offer, { figure: id, spaces }) {
    const figure = figureOf(tale.state, id) as Figure;
    for (const space of waysFrom(
      figure.space,
      id === 'spirit' ? neighbours : (from) => stepsFrom(tale.state, undefined, from),
      spaces,
    ).keys()) {
      offer(
        `to:${space}`,
        space === figure.space ? `Leave ${figure.name} on ${space}` : `Move ${figure.name} to ${space}`,
        () => space !== figure.space && moveFigure(tale, figure, space),
      );
    }
  },
});

/** For an hour, each of these figures goes up to so many spaces. */
export function offerLeading(
  tale: Tale,
  hero: Hero,
  offer: Offer,
  what: string,
  figures: string[],
  spaces: number,
): void {
  offer(`lead:${what}`, `Move the ${what.replace('-', ' ')} up to ${spaces} spaces`, () => {
    spend(tale, hero);
    for (const figure of figures) leadOn(tale, hero.id, { figure, spaces });
  });
}

export const takeTurn: Ask = question('turn', {
  always: true,
  ask: (state, hero) => `On ${hero.space} at hour ${hourOf(state, hero)}: move, fight, wait or end the day.`,
  offers(tale, hero, free) {
    const { state } = tale;
    const offer = compelled(state, hero, free);
    const ending = (): void => endTurn(tale, hero.id);
    const action = followedBy(offer, ending);
    offerSteps(tale, hero, offer, () => takeTurn(tale, hero.id));
    if (canSpend(state, hero)) {
      offerFights(tale, hero, action);
      if (hero.id === 'protector') offerLeading(tale, hero, action, 'spirit', ['spirit'], 4);
      for (const card of inPlay(state)) card.actions?.(tale, hero, action);
      action('pass', 'Wait an hour', () => {
        tell(tale, 'pass', `${nameOf(hero)} waits an hour.`);
        spend(tale, hero);
      });
    }
    // A hero with no hour left may end the day, whatever a card compels.
    (canSpend(state, hero) ? action : followedBy(free, ending))(
      'end-day',
      sharesTime(state) ? 'Retire a time marker' : 'End the day',
      () => endDay(tale, hero),
    );
  },
});

/** What happens "as soon as" something is so. */
export const settleUp: Deed = deed('settle-up', (tale) => {
  const { state } = tale;
  const pupils = state.marks.teaching ? heroesOn(state, TREE) : [];
  if (pupils.length > 0) {
    state.marks.teaching = 0;
    addStrength(tale, highestRank(pupils), 1);
  }
  if (state.tokens.some(isFarmer) || partyOf(state).some(({ items }) => items.some(isFarmer))) mindFarmers(tale);
  for (const card of inPlay(state)) card.check?.(tale);
  for (const creature of state.creatures) if (creature.mark === 'from-fog') delete creature.mark;
});

export const beginTurn: Deed<HeroId | undefined> = deed('turn-begins', (tale, id = tale.state.active) => {
  tale.state.active = id;
  for (const card of inPlay(tale.state)) card.turnBegins?.(tale, heroOf(tale.state, id));
  takeTurn(tale, id);
});

const nextTurn: Deed = deed('next-turn', (tale) => {
  const { order, active } = tale.state;
  const at = order.indexOf(active);
  const next = [...order.slice(at + 1), ...order.slice(0, at + 1)].find((id) => !heroOf(tale.state, id).asleep);
  if (!next) {
    sunrise(tale);
    settleUp(tale);
  }
  beginTurn(tale, next);
});

export const arrive: Deed<HeroId> = deed('arrive', (tale, id) => explore(tale, heroOf(tale.state, id)));

const endTurn: Deed<HeroId> = deed('turn-ends', (tale, id) => {
  const hero = heroOf(tale.state, id);
  hero.freeHours = 0;
  for (const card of inPlay(tale.state)) card.turnEnds?.(tale, hero);
  arrive(tale, id);
  settleUp(tale);
  nextTurn(tale);
});

/** What a hero may do beside answering the present question. */
export function offerAsides(tale: Tale, hero: Hero, offer: Offer): void {
  const { state } = tale;
  const { kind, hero: asked } = present(state);
  if (hero.asleep) return;
  if (kind === 'go-on' && state.battle?.fighters.includes(hero.id)) offerGifts(tale, hero, offer);
  if (
    sharesTime(state) &&
    hero.id === asked &&
    (kind === 'turn' || kind === 'walk' || kind === 'go-on' || kind === 'answer-call')
  ) {
    for (const [marker, hour] of state.markers.entries()) {
      if (hour !== RETIRED && hour !== hourOf(state, hero) && state.markers.indexOf(hour) === marker)
        offer(`marker:${marker + 1}`, `Use marker ${marker + 1} (hour ${hour})`, () => Object.assign(hero, { marker }));
    }
    if (hero.marker === markerOf(state, hero))
      offer('marker:earliest', 'Always use the earliest marker', () => Object.assign(hero, { marker: -1 }));
  }
  if (kind === 'turn')
    offerFreeActions(
      tale,
      hero,
      followedBy(offer, () => settleUp(tale)),
    );
}
