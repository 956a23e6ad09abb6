// Format 1 kept what a step needs in an untyped `data`.
import type { HeroId } from '../../base/pieces.ts';
import type { SunrisePart } from '../../base/step.ts';
import type { TaskId } from '../ids.ts';
import type { Bout, State } from '../state.ts';
import type { OldItem, OldStep } from './format-1.ts';
import { upgradeItem } from './items.ts';

type OldBout = Bout & { hero: HeroId };

/** The field that takes a step's data, where that was a single value. */
const FIELDS: Record<string, string> = {
  'turn-begins': 'who',
  'turn-ends': 'who',
  arrive: 'who',
  'dressing-down': 'who',
  narrator: 'atSunrise',
  'fend-off': 'event',
  'event-happens': 'event',
  event: 'event',
  encourage: 'chosen',
  'take-loss': 'loss',
  conjure: 'roller',
  'float-bait': 'space',
  'sort-events': 'events',
  'cull-events': 'left',
};

function fieldsOf({ kind, data }: OldStep, task: TaskId): object {
  const field = FIELDS[kind];
  if (data === undefined) return {};
  if (field) return { [field]: data };
  switch (kind) {
    case 'sunrise':
      return { part: data, asks: (data as SunrisePart) === 'gor' };
    case 'hand-out':
      return { ...data, item: upgradeItem((data as { item: OldItem }).item, task) };
    case 'pour': {
      const { hero, won, lost } = data as OldBout;
      return { who: hero, bout: { won, lost } };
    }
    case 'gulp': {
      const { bout, dice } = data as { bout: OldBout; dice: number[] };
      return { bout: { won: bout.won, lost: bout.lost }, dice };
    }
    default:
      return { ...data };
  }
}

/** A step of an unknown kind is passed on as it is, to be refused with those of any other format. */
export function upgradeAgenda(old: OldStep[], task: TaskId): State['agenda'] {
  // One step now stands for a part of the sunrise and all after it; so does the question before them.
  const nextPart = old.some(({ kind }) => kind === 'hold-back')
    ? undefined
    : old.findLast(({ kind }) => kind === 'sunrise');
  const steps = old.flatMap((step): object[] => {
    const { kind, hero } = step;
    if (kind === 'sunrise' && step !== nextPart) return [];
    if (kind === 'hold-back') return [{ kind, hero, part: 'event' }];
    // The end of a turn now waits under it from the start.
    if (kind === 'turn' || kind === 'walk') return [{ kind: 'turn-ends', who: hero }, step];
    return [{ kind, ...(hero && { hero }), ...fieldsOf(step, task) }];
  });
  return steps as State['agenda'];
}
