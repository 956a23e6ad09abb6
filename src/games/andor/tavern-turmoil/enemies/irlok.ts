import { sure } from '../../../../engine/errors.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { doNothing, NONE, single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { moveFigure } from '../../base/board/creatures.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { turnBack } from '../../base/heroes/time.ts';
import { clearAway, fromSupply, lay, lift, restock, usable, useUp } from '../../base/items/items.ts';
import { figureOf, partyOf } from '../../base/state.ts';
import { shuffled } from '../../base/sunrise/deck.ts';
import { nameOf } from '../../base/words/names.ts';
import { foeDice, oneOf } from '../../planner/model/foe-dice.ts';
import { COMBAT_NUMBERS } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Action, Context, Figure, IrlokStep, Item, Part, State, StepRules, Token } from '../state.ts';
import { behaves, champion, enemy, FULL_WILLPOWER } from './enemy.ts';
import {
  COMBAT_STEPS,
  combatStanding,
  heavyCombat,
  heavyCombatPage,
  irlokOf,
  loseStar,
  STARRED,
  strengthFor,
  upend,
} from './heavy-combat.ts';

const [SOURCE, START, MOUTH] = [63, 56, 49];
const [UPPER_BRIDGE, LOWER_BRIDGE] = [47, 48];
const DOWNRIVER = [UPPER_BRIDGE, LOWER_BRIDGE, MOUTH];
/** The spaces on the forest bank, downstream. */
const RIVER = [SOURCE, START, ...DOWNRIVER];
/** What a hero gets back for drinking the drifting mead. */
const MEAD_HOURS = 2;
/** The spaces that face each of those across the water. */
const ACROSS: Record<number, number[]> = { 63: [64], 56: [64], 47: [46], 48: [16, 32], 49: [12, 13] };
const BRIDGES: Record<number, number> = { [UPPER_BRIDGE]: 46, [LOWER_BRIDGE]: 16 };
const WAYS = { up: -1, down: 1 };

const monsterOf = (state: State): Figure => sure(figureOf(state, 'irlok'));
const placeInRiver = (state: State): number => RIVER.indexOf(monsterOf(state).space);
const along = (state: State, way: keyof typeof WAYS): number | undefined => RIVER[placeInRiver(state) + WAYS[way]];
const baitOn = (state: State, at: number): Token | undefined =>
  state.tokens.find(({ id, space }) => id === 'drifting-mead' && space === at);
const isSkin = ({ kind, id }: Item): boolean => kind === 'wineskin' && !id;

const monster = champion(say('irlok'), {
  ...heavyCombat,
  willpower: (state) => irlokOf(state).willpower,
  reach(hero, space) {
    if (hero.space === space) return 'near';
    return ACROSS[space]?.includes(hero.space) ? 'far' : undefined;
  },
  survived({ state }, { willpower }) {
    irlokOf(state).willpower = willpower;
  },
});

function swim(context: Context, way: keyof typeof WAYS): void {
  const { state } = context;
  const space = along(state, way);
  if (space === undefined) {
    lose(context, 'irlok-escapes');
    return;
  }
  moveFigure(context, monsterOf(state), space);
  const bait = baitOn(state, space);
  if (!bait) return;
  restock(context, lift(context, bait));
  context.tell?.({ kind: 'irlok-drank', space });
  loseStar(context);
}

const steer: Action = withChoices({
  verb: 'star-shield',
  choices: ({ state }, hero) =>
    usable(hero, 'star-shield') && !irlokOf(state).steered
      ? keysOf(WAYS).filter((way) => along(state, way) !== undefined)
      : NONE,
  subject: (way) => way,
  words: ({ state }, _, way) => say('move-steer-irlok', { way, space: sure(along(state, way)) }),
  effect(context, hero, way) {
    irlokOf(context.state).steered = true;
    useUp(context, hero, sure(usable(hero, 'star-shield')));
    context.tell?.({ kind: 'irlok-steered', hero: hero.id, way });
    swim(context, way);
  },
});

/** Puts out a wineskin of the supply, to which the given one returns first. */
function float(context: Context, space: number, skin: Item | undefined): void {
  clearAway(context, (item) => item === skin);
  lay(context, space, { ...sure(fromSupply(context, 'wineskin')), id: 'drifting-mead', fixed: true });
}

const hasSpareSkin = ({ stock, tokens }: State): boolean => stock.wineskin > 0 || tokens.some(isSkin);

const STEPS: StepRules<IrlokStep> = {
  'float-bait': {
    ask: (_, __, { space }) => say('ask-float-bait', { space }),
    answers: [
      single({
        move: 'supply',
        when: ({ state }) => hasSpareSkin(state),
        words: say('move-wineskin-from-supply'),
        effect(context, _, { space }) {
          const { stock, tokens } = context.state;
          float(context, space, stock.wineskin > 0 ? undefined : tokens.find(isSkin));
        },
      }),
      withChoices({
        verb: 'from',
        choices: ({ state }) => (hasSpareSkin(state) ? NONE : partyOf(state).filter(({ items }) => items.some(isSkin))),
        subject: ({ id }) => id,
        words: (_, __, hero) => nameOf(hero),
        effect(context, _, hero, { space }) {
          context.tell?.({ kind: 'wineskin-floated', hero: hero.id, space });
          float(context, space, hero.items.find(isSkin));
        },
      }),
    ],
  },

  sip: {
    ask: (_, hero) => say('ask-sip', { hours: MEAD_HOURS, hero: nameOf(hero) }),
    answers: [
      doNothing('decline', say('move-leave-mead')),
      single({
        move: 'drink',
        words: say('move-drink-mead'),
        effect(context, hero) {
          restock(context, lift(context, sure(baitOn(context.state, hero.space))));
          context.tell?.({ kind: 'mead-sipped', hero: hero.id, space: hero.space });
          turnBack(context, hero, MEAD_HOURS);
        },
      }),
    ],
  },
};

/**
 * The companions treat his five cards as one roll. Each card has three values, which estimate what it adds or takes
 * from the heroes.
 */
const USUAL_CARDS = foeDice(oneOf([40, 40, 40, 22, 25, 28, 12, 15, 18, 15, 18, 21, 2, 6, 12]), undefined, 2);

export const irlok = {
  card: enemy({
    id: 'irlok',
    title: say('irlok'),
    story: say('irlok-story'),
    rules: (heroes) => [
      say('irlok-goal'),
      say('irlok-swimming', { start: START, way: DOWNRIVER, mouth: MOUTH }),
      say('irlok-bridges', {
        upper: UPPER_BRIDGE,
        upperEnd: sure(BRIDGES[UPPER_BRIDGE]),
        lower: LOWER_BRIDGE,
        lowerEnd: sure(BRIDGES[LOWER_BRIDGE]),
      }),
      sentences(
        say('irlok-reach'),
        ...RIVER.map((space) => say('irlok-across', { space, across: sure(ACROSS[space]) })),
      ),
      say('irlok-numbers', { willpower: FULL_WILLPOWER, strength: strengthFor(heroes) }),
      say('irlok-stars', { stars: STARRED.length }),
      say('irlok-mead', { spaces: DOWNRIVER, hours: MEAD_HOURS }),
      say('irlok-wineskins', { wineskins: DOWNRIVER.length }),
      say('irlok-star-shield', { start: START, source: SOURCE }),
    ],
    deck: { page: heavyCombatPage, now: combatStanding },
    begin(context) {
      const { state } = context;
      state.figures.push({ id: 'irlok', space: START, foe: 'irlok' });
      const deck = shuffled(keysOf(COMBAT_NUMBERS));
      state.marks.irlok = {
        willpower: FULL_WILLPOWER,
        stars: STARRED.length,
        steered: false,
        deck,
        card: null,
        dieTurned: false,
      };
      for (const space of DOWNRIVER) queue(context, { kind: 'float-bait', hero: state.active, space });
    },
    narratorMoved(context, letter) {
      if (letter !== 'N') swim(context, 'down');
    },
    entered(context, hero) {
      if (baitOn(context.state, hero.space)) queue(context, { kind: 'sip', hero: hero.id });
    },
    bars(state, _, from, to) {
      const { space } = monsterOf(state);
      return (from === space && to === BRIDGES[space]) || (to === space && from === BRIDGES[space]);
    },
    freeActions: [steer],
    dieTricks: [upend],
    foresee: (state, present) =>
      behaves(present, 'irlok', {
        dice: USUAL_CARDS,
        way: { by: 'letter', spaces: RIVER.slice(placeInRiver(state) + 1) },
      }),
    progress(state) {
      const { willpower } = state.battle?.foe === 'irlok' ? state.battle : irlokOf(state);
      return say('irlok-progress', {
        space: monsterOf(state).space,
        willpower,
        stars: irlokOf(state).stars,
        mouth: MOUTH,
      });
    },
  }),
  steps: { ...STEPS, ...COMBAT_STEPS },
  foes: { irlok: monster },
  figures: {
    irlok: {
      name: say('irlok'),
      about: say('about-irlok'),
    },
  },
  items: {
    'drifting-mead': {
      name: say('item-drifting-mead'),
      slot: 'small',
      about: say('about-drifting-mead', { hours: MEAD_HOURS }),
    },
  },
  losses: { 'irlok-escapes': lossWords(say('lost-irlok-escapes'), say('would-lose-irlok-escapes')) },
} satisfies Part;
