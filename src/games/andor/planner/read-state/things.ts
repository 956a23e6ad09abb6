// What the needs ask to have carried, and the gold and rune stones that lies about, read into the model's things.
import { isWanted, type Wanted } from '../../base/goals.ts';
import { rulesOfItem } from '../../base/items/item-rules.ts';
import type { Context } from '../../base/legend.ts';
import type { Item } from '../../base/pieces.ts';
import { partyOf } from '../../base/state.ts';
import type { ModelHero, Need, Thing } from '../model/entities.ts';
import { carry } from '../model/errands.ts';
import type { Find, Outlook } from '../outlook.ts';

interface Reader {
  context: Context;
  outlook: Outlook;
  heroes: ModelHero[];
  needs: Need[];
}

type Sighting = Find & { holder?: ModelHero | undefined };

function sightings({ context: { state }, heroes }: Reader, wanted: Wanted): Sighting[] {
  const carried = partyOf(state).flatMap(({ items, space }, seat) =>
    items.map((item) => ({ item, space, holder: heroes[seat] })),
  );
  const lying = state.tokens
    .filter(({ fixed, faceDown }) => !fixed && !faceDown)
    .map((item) => ({ item, space: item.space }));
  return [...carried, ...lying].filter(({ item }) => isWanted(wanted, item));
}

const worthTo = ({ prospect: { aim } }: Need, { value = 1 }: Item): number =>
  aim.kind === 'deliver' && aim.worth !== undefined ? value : 1;

function thingOf({ context, outlook, needs }: Reader, need: Need | null, seen: Sighting): Thing {
  const { item, space, holder = null } = seen;
  const { slot, slows } = rulesOfItem(context, item);
  const worth = need ? worthTo(need, item) : 1;
  return {
    key: `${item.id ?? item.kind}-${worth}`,
    item,
    need,
    after: need?.after ?? 0,
    spread: seen.spread ?? 0,
    worth,
    weight: item.kind === 'log' ? (item.value ?? 0) : 0,
    slots: Number(slot === 'small'),
    slows: Number(slows === true),
    wary: Number(outlook.shunned?.by(item) === true),
    escorted: 0,
    rubble: seen.rubble ?? null,
    follows: false,
    bearer: needs.find(({ key }) => key === need?.prospect.bearer) ?? null,
    startSpace: space,
    startHolder: holder,
    space,
    holder,
    moved: false,
    delivered: false,
  };
}

/** What is where it should be already is taken off what is due. */
function toDeliver(reader: Reader, need: Need, wanted: Wanted): Thing[] {
  const things: Thing[] = [];
  for (const seen of sightings(reader, wanted)) {
    if (seen.space === need.space && need.after === 0) need.startAmount -= worthTo(need, seen.item);
    else things.push(thingOf(reader, need, seen));
  }
  return [...things, ...(need.prospect.finds ?? []).map((find) => thingOf(reader, need, find))];
}

function toEscort(reader: Reader, need: Need, figure: string, friend: string): Thing {
  const { space } = reader.context.state.figures.find(({ id }) => id === figure) ?? need.prospect.finds?.[0] ?? need;
  const thing = thingOf(reader, need, { item: { kind: 'companion' }, space });
  const leader = thing.bearer ? undefined : reader.heroes.find(({ id }) => id === friend);
  thing.key = figure;
  thing.follows = true;
  thing.bearer ??= leader ?? null;
  thing.startHolder = leader?.start.space === space ? leader : null;
  return thing;
}

/** Something that must be along for a visit or a battle may also be due somewhere afterwards. */
function toTakeAlong(reader: Reader, need: Need, wanted: Wanted, known: Thing[]): Thing[] {
  const [seen] = sightings(reader, wanted);
  if (!seen) return [];
  const same = known.find(({ item }) => item === seen.item);
  need.carrying = same ?? thingOf(reader, need, seen);
  need.carrying.after = 0;
  need.carrying.escorted = 1;
  return same ? [] : [need.carrying];
}

function loadUp(hero: ModelHero, things: Thing[]): void {
  const loaded = { ...hero, ...hero.start };
  for (const thing of things) if (thing.startHolder === hero) carry(loaded, thing, 1);
  const { freeSlots, load, slowed, wary, escorting } = loaded;
  Object.assign(hero.start, { freeSlots, load, slowed, wary, escorting });
}

export function readThings(reader: Reader): Thing[] {
  const things: Thing[] = [];
  for (const need of reader.needs) {
    const { aim } = need.prospect;
    if (aim.kind === 'deliver') need.things = toDeliver(reader, need, aim.item);
    if (aim.kind === 'escort') need.things = [toEscort(reader, need, aim.figure, aim.hero)];
    things.push(...need.things);
  }
  for (const need of reader.needs) {
    const { aim } = need.prospect;
    if ('carrying' in aim && aim.carrying) things.push(...toTakeAlong(reader, need, aim.carrying, things));
  }
  things.push(...sightings(reader, { kind: 'gold' }).map((coin) => thingOf(reader, null, coin)));
  const stones = reader.context.state.tokens.filter(({ kind }) => kind === 'rune-stone');
  things.push(...stones.map((item) => thingOf(reader, null, { item, space: item.space })));
  for (const hero of reader.heroes) loadUp(hero, things);
  return things;
}
