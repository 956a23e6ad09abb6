import { sure } from '../../../../engine/errors.ts';
import { range, total } from '../../../../engine/lists.ts';
import { listed } from '../../../../engine/words.ts';
import { common, rage } from '../../base/battle/foes.ts';
import { spawn } from '../../base/board/creatures.ts';
import { TOWER } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { clearAway, fromSupply, holderOf } from '../../base/items/items.ts';
import { LIGHTS } from '../../base/set-up.ts';
import { creatureOn, heroesOn, heroOf } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect, spotAmong } from '../../planner/outlook.ts';
import { GATE } from '../cards/places.ts';
import { type Aim, type Foe, isItem, marked, type Part, type State } from '../state.ts';
import { beat, bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

const LAIR = 52;

const isLair = isItem('gors-lair');
const isKey = isItem('tower-key');

const ancientGor: Foe = {
  ...common,
  ordinary: false,
  name: () => 'the ancient Gor',
  about:
    'He is as strong as all who attack him together. Beating him brings no reward, and does not move the narrator.',
  strength: (state, { fighters }) => [
    [total(fighters, (id) => heroOf(state, id).strength), 'strength, as his attackers have'],
    rage(state),
  ],
  defeated(context, { space }) {
    const { state, table } = context;
    const lights = range(1, 5).map(() => table.draw(state.bags.light));
    state.bags.light.push(...lights);
    sure(creatureOn(state, space)).mark = 'tipped';
    layForTask(context, total(lights), 'tower-key', { kind: 'key' });
    tellStory(context, {
      title: 'The Gor’s secret',
      story: `Five lights rise from the stunned Gor, and circle his head: ${lights.join(' + ')}.`,
      rule: `The key lies on ${total(lights)}, and opens the tower from ${GATE}.`,
    });
  },
};

const tipped: Foe = {
  ...common,
  peaceful: true,
  name: () => 'the stunned Gor',
  about: 'He cannot be fought. He gets up at the next sunrise, and after that marches like any other.',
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

function progress(state: State): string {
  if (!isLockedAway(state)) return 'Bring the water to the tavern.';
  if (holderOf(state, isKey)) return `Carry the key to the tower, by way of ${GATE}, and pick up the water.`;
  const key = state.tokens.find(isKey);
  return key ? `Fetch the key from ${key.space}.` : `Find and beat the ancient Gor on ${LAIR}.`;
}

/** For each two lights that stay in the bag, what the other five add up to. */
const KEY_SPACES = LIGHTS.flatMap((one, at) => LIGHTS.slice(at + 1).map((other) => total(LIGHTS) - one - other));
const KEYS_SPOT = spotAmong(KEY_SPACES);
const AS_HIS_ATTACKERS = { strength: 0, mirrors: true } as const;

function foresee(state: State, present: Prospect[]): Outlook {
  const key = { kind: 'key', id: 'tower-key' } as const;
  const gor = toCure(
    { kind: 'defeat', targets: [{ foe: 'ancient-gor', figure: null, space: LAIR }] },
    { foe: { ...AS_HIS_ATTACKERS, name: 'the ancient Gor', willpower: 4 }, doubt: 2 },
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
    title: 'curative waters',
    story:
      'Every grandmother in Andor knows what mends a cracked head: water from the well in the Abandoned Tower. But the gate has been locked since the night the tower fell, and of all who were there only one is still alive. He is a Gor, he is very old, and he has never told anybody anything.',
    rules: () => [
      `Bring the curative water from the tower, space ${TOWER}, to the tavern before the narrator reaches D.`,
      `The ancient Gor appears when a hero reaches ${LAIR}. He does not march. His strength is that of all who attack him together; he has a Gor’s 4 willpower and its dice.`,
      'Beating him brings no reward, and does not move the narrator. He gets up at the next sunrise, and after that marches like any Gor.',
      `Beaten, he gives up five of the seven lights, which show ${listed(LIGHTS)}. The key lies on the space that they add up to: from ${Math.min(...KEY_SPACES)} to ${Math.max(...KEY_SPACES)}.`,
      `The hero who carries the key can step from ${GATE} into the tower. Anybody can step out again.`,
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
      tellStory(context, {
        title: 'The ancient Gor',
        story: 'What looked like a mossy stump opens its eyes.',
        rule: ancientGor.about,
        card: 'curative-waters',
      });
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
    'gors-lair': { name: 'Gor’s lair', slot: 'free', about: 'The ancient Gor appears when a hero reaches this space.' },
    'tower-key': {
      name: 'key',
      spelling: 'key',
      slot: 'small',
      about: `Its bearer can step from ${GATE} into the tower.`,
    },
    'curative-water': { name: 'curative water', slot: 'small', about: 'Bring it to the tavern to cure Gilda.' },
  },
} satisfies Part;
