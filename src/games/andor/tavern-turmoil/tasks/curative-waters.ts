import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { range, total } from '../../../../engine/lists.ts';
import { common, rage } from '../../base/battle/foes.ts';
import { CREATURES, spawn } from '../../base/board/creatures.ts';
import { TOWER } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { clearAway, fromSupply, holderOf } from '../../base/items/items.ts';
import { LIGHTS } from '../../base/set-up.ts';
import { creatureOn, heroesOn, heroOf } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect, spotAmong } from '../../planner/outlook.ts';
import { GATE } from '../cards/places.ts';
import { say } from '../messages/index.ts';
import { type Aim, type Foe, isItem, marked, type Part, type State } from '../state.ts';
import { beat, bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

const LAIR = 52;

const isLair = isItem('gors-lair');
const isKey = isItem('tower-key');

const MIRRORED = say('term-mirrored');

const ancientGor: Foe = {
  ...common,
  ordinary: false,
  name: () => say('foe-ancient-gor'),
  about: say('about-ancient-gor'),
  strength: (state, { fighters }) => [[total(fighters, (id) => heroOf(state, id).strength), MIRRORED], rage(state)],
  defeated(context, { space }) {
    const { state, table } = context;
    const lights = range(1, 5).map(() => table.draw(state.bags.light));
    state.bags.light.push(...lights);
    sure(creatureOn(state, space)).mark = 'tipped';
    layForTask(context, total(lights), 'tower-key', { kind: 'key' });
    tellStory(context, { kind: 'key-revealed', lights, space: total(lights) });
  },
};

const tipped: Foe = {
  ...common,
  peaceful: true,
  name: () => say('foe-stunned-gor'),
  about: say('about-stunned-gor'),
};

const isLockedAway = (state: State): boolean =>
  state.tokens.some(({ id, space }) => id === 'curative-water' && space === TOWER);

function aims(state: State): Aim[] {
  const [gor] = marked(state, 'ancient-gor');
  if (gor) return [beat(gor)];
  if (state.tokens.some(isLair)) return [{ kind: 'visit', spaces: [LAIR], count: 1, stop: false }];
  if (!isLockedAway(state) || heroesOn(state, TOWER).length > 0) return bringHome(state, 'wineskin', 'curative-water');
  return [{ kind: 'deliver', item: { kind: 'key', id: 'tower-key' }, to: TOWER }];
}

function progress(state: State): Phrase {
  if (!isLockedAway(state)) return say('curative-waters-progress-water');
  if (holderOf(state, isKey)) return say('curative-waters-progress-tower', { gate: GATE });
  const key = state.tokens.find(isKey);
  return key
    ? say('curative-waters-progress-key', { space: key.space })
    : say('curative-waters-progress-gor', { lair: LAIR });
}

/** For each two lights that stay in the bag, what the other five add up to. */
const KEY_SPACES = LIGHTS.flatMap((one, at) => LIGHTS.slice(at + 1).map((other) => total(LIGHTS) - one - other));
const KEYS_SPOT = spotAmong(KEY_SPACES);
const AS_HIS_ATTACKERS = { strength: 0, mirrors: true } as const;

function foresee(state: State, present: Prospect[]): Outlook {
  const key = { kind: 'key', id: 'tower-key' } as const;
  const gor = toCure(
    { kind: 'defeat', targets: [{ foe: 'ancient-gor', figure: null, space: LAIR }] },
    { foe: { ...AS_HIS_ATTACKERS, name: say('foe-ancient-gor'), willpower: 4 }, doubt: 2 },
  );
  const unlock = toCure({ kind: 'deliver', item: key, to: TOWER }, { finds: [{ item: key, ...KEYS_SPOT }] });
  const water = toBringHome('wineskin', 'curative-water', {
    bearer: unlock.key,
    doubt: state.tokens.some(isKey) ? 1 : 2,
  });
  const steps = [gor, unlock, water];
  const done = steps.findLastIndex((step) => present.some((now) => now.key === step.key));
  return {
    prospects: inTurn([...present, ...steps.slice(done + 1)]),
    doors: [[GATE, TOWER]],
    traits: ({ foe }) => (foe === 'ancient-gor' ? AS_HIS_ATTACKERS : undefined),
  };
}

export const curativeWaters = {
  card: task({
    id: 'curative-waters',
    title: say('task-curative-waters'),
    story: say('curative-waters-story'),
    rules: () => [
      say('curative-waters-goal', { tower: TOWER }),
      say('curative-waters-gor', { willpower: CREATURES.gor.willpower, lair: LAIR }),
      say('curative-waters-beating'),
      say('curative-waters-key', { lights: LIGHTS, lowest: Math.min(...KEY_SPACES), highest: Math.max(...KEY_SPACES) }),
      say('curative-waters-tower', { gate: GATE }),
    ],
    first: 'lowest',
    begin(context) {
      layForTask(context, TOWER, 'curative-water', fromSupply(context, 'wineskin'));
      layForTask(context, LAIR, 'gors-lair', { kind: 'star', fixed: true });
    },
    check(context) {
      const { state } = context;
      if (heroesOn(state, LAIR).length === 0 || !state.tokens.some(isLair)) return;
      clearAway(context, isLair);
      tellStory(context, { kind: 'ancient-gor-woke', space: LAIR, card: 'curative-waters' });
      spawn(context, 'gor', LAIR, { mark: 'ancient-gor', still: true });
    },
    opens: (_, hero, from) => (from === GATE && hero.items.some(isKey) ? TOWER : undefined),
    aims,
    progress,
    foresee,
    done: (state) => isDelivered(state, 'curative-water'),
  }),
  foes: { 'ancient-gor': ancientGor, tipped },
  items: {
    'gors-lair': { name: say('item-gors-lair'), slot: 'free', about: say('about-gors-lair') },
    'tower-key': {
      name: say('item-tower-key'),
      spelling: 'key',
      slot: 'small',
      about: say('about-tower-key', { gate: GATE }),
    },
    'curative-water': { name: say('item-curative-water'), slot: 'small', about: say('about-cure') },
  },
} satisfies Part;
