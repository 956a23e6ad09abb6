// Format 1 knew the legend's items by their names, and what had been used today by flags on the state.
import { sure } from '../../../../engine/errors.ts';
import { itemsIn } from '../../base/items/items.ts';
import { heroOf } from '../../base/state.ts';
import type { ItemId, TaskId } from '../ids.ts';
import type { Item, State } from '../state.ts';
import type { OldItem } from './format-1.ts';

const BY_NAME: Record<string, ItemId> = {
  'Gor’s lair': 'gors-lair',
  key: 'tower-key',
  'curative water': 'curative-water',
  'river herb': 'river-herb',
  'river water': 'river-water',
  'fog Gor': 'fog-gor',
  'Gilda’s herb': 'gildas-herb',
  truffle: 'truffle',
  Gilda: 'gilda',
  'place from Gilda’s past': 'memory-place',
  'well herb': 'well-herb',
  'well water': 'well-water',
  'dwarves’ gem': 'dwarves-gem',
  spell: 'spell',
  'Gilda’s gem': 'gildas-gem',
  'drifting mead': 'drifting-mead',
  'red gem': 'red-gem',
  'green lure': 'green-lure',
  'blue lure': 'blue-lure',
};

function idOf({ kind, name, owner }: OldItem, task: TaskId): ItemId | undefined {
  if (name) return sure(BY_NAME[name]);
  if (kind === 'mead') return 'mead';
  if (kind === 'light') return 'trail-light';
  if (kind === 'gem') return 'merchants-gem';
  if (kind !== 'parchment') return undefined;
  if (!owner) return 'herald-parchment';
  return task === 'gildas-herb' ? 'gildas-notes' : 'recipe-page';
}

export function upgradeItem(old: OldItem, task: TaskId): Item {
  const { kind, name: _, heavy: __, owner, ...rest } = old;
  const item: Item = { ...rest, kind: kind === 'mead' ? 'wineskin' : kind };
  const id = idOf(old, task);
  if (id) item.id = id;
  if (owner === 'task') item.owner = task;
  if (owner === 'repair' && kind === 'rubble') item.owner = 'repair';
  return item;
}

export function markUsedItems(state: State, today: string[]): void {
  for (const item of itemsIn(state)) if (today.includes(item.kind)) item.usedToday = true;
  const isFreshFalcon = ({ kind, usedToday }: Item): boolean => kind === 'falcon' && !usedToday;
  for (const id of state.order.filter((one) => today.includes(`falcon:${one}`))) {
    // The sender may have handed it on since.
    const falcon = heroOf(state, id).items.find(isFreshFalcon) ?? itemsIn(state).find(isFreshFalcon);
    if (falcon) falcon.usedToday = true;
  }
}
