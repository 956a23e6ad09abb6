import { sure } from '../../../../engine/errors.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { count } from '../../../../engine/words.ts';
import { doNothing, NONE, single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { moveFigure } from '../../base/board/creatures.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { turnBack } from '../../base/heroes/time.ts';
import { clearAway, fromSupply, lay, lift, restock, usable, useUp } from '../../base/items/items.ts';
import { figureOf, partyOf } from '../../base/state.ts';
import { shuffled } from '../../base/sunrise/deck.ts';
import { foeDice, oneOf } from '../../planner/model/foe-dice.ts';
import { COMBAT_NUMBERS } from '../ids.ts';
import type { Action, Context, Figure, IrlokStep, Item, Part, State, StepRules, Token } from '../state.ts';
import { behaves, champion, enemy } from './enemy.ts';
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

/** The spaces on the forest bank, downstream. */
const RIVER = [63, 56, 47, 48, 49];
/** The spaces that face each of those across the water. */
const ACROSS: Record<number, number[]> = { 63: [64], 56: [64], 47: [46], 48: [16, 32], 49: [12, 13] };
const BRIDGES: Record<number, number> = { 47: 46, 48: 16 };
const WAYS = { up: -1, down: 1 };

const monsterOf = (state: State): Figure => sure(figureOf(state, 'irlok'));
const along = (state: State, way: keyof typeof WAYS): number | undefined =>
  RIVER[RIVER.indexOf(monsterOf(state).space) + WAYS[way]];
const baitOn = (state: State, at: number): Token | undefined =>
  state.tokens.find(({ id, space }) => id === 'drifting-mead' && space === at);
const isSkin = ({ kind, id }: Item): boolean => kind === 'wineskin' && !id;

const monster = champion('Irlok', {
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
  context.tell?.({ kind: 'irlok', text: 'Irlok drinks the drifting mead.' });
  loseStar(context);
}

const steer: Action = withChoices({
  verb: 'star-shield',
  choices: ({ state }, hero) =>
    usable(hero, 'star-shield') && !irlokOf(state).steered
      ? keysOf(WAYS).filter((way) => along(state, way) !== undefined)
      : NONE,
  subject: (way) => way,
  words: ({ state }, _, way) => `Star Shield: move Irlok ${way}river, to ${along(state, way)}`,
  effect(context, hero, way) {
    irlokOf(context.state).steered = true;
    useUp(context, hero, sure(usable(hero, 'star-shield')));
    context.tell?.({ kind: 'shield', text: `${nameOf(hero)} raises the Star Shield, and the current obeys.` });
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
    ask: (_, __, { space }) => `Who gives up a wineskin for space ${space}?`,
    answers: [
      single({
        move: 'supply',
        when: ({ state }) => hasSpareSkin(state),
        words: 'From the supply',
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
          context.tell?.({ kind: 'drop', text: `${nameOf(hero)}’s wineskin drifts off to ${space}.` });
          float(context, space, hero.items.find(isSkin));
        },
      }),
    ],
  },

  sip: {
    ask: (_, hero) => `${nameOf(hero)} may drink the drifting mead for two hours back. Irlok then keeps a star.`,
    answers: [
      doNothing('decline', 'Leave it'),
      single({
        move: 'drink',
        words: 'Drink it',
        effect(context, hero) {
          restock(context, lift(context, sure(baitOn(context.state, hero.space))));
          context.tell?.({ kind: 'use', text: `${nameOf(hero)} drinks the drifting mead.` });
          turnBack(context, hero, 2);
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
    title: 'Irlok',
    story:
      '“Friend in the river,” says the Troll. “Lots of arms. Said he’d carry them for me.” And there go Gilda’s barrels, bobbing toward the sea in a neat row, each with a tentacle round it. Irlok has opened one already, and he is not a happy drunk.',
    rules: (heroes) => [
      'Defeat Irlok before he reaches the sea.',
      'He starts in the river beside 56. Whenever the narrator moves, he swims one space down: to 47, 48 and 49. From 49 he escapes with the narrator’s next step, and the legend is lost.',
      'Beside 47 he blocks the bridge to 46, and beside 48 the bridge to 16. Only the water spirit can cross then, and creatures wait before it.',
      'Fight him from the forest space that he is beside. Whoever can shoot may also do so from across the water. When he is beside 56 or 63, that is 64; beside 47, it is 46; beside 48, it is 16 or 32; beside 49, it is 12 or 13.',
      `He has ${strengthFor(heroes)} strength and 20 willpower, and his wounds do not heal between battles. Each round a card of his combat deck says what he adds, and what comes of it.`,
      'He starts with four stars, which make most of those cards stronger.',
      'Mead drifts on 47, 48 and 49. Where Irlok comes to some he drinks it, and loses a star. A hero who enters such a space may drink it first, for 2 hours back; one who already stands there may not.',
      'The mead takes three wineskins: from the supply, else from the board, else from heroes.',
      'Once, a use of the Star Shield moves him one space up or down the river. Upriver of 56 is 63.',
    ],
    deck: { page: heavyCombatPage, now: combatStanding },
    begin(context) {
      const { state } = context;
      state.figures.push({ id: 'irlok', space: 56, foe: 'irlok' });
      const deck = shuffled(keysOf(COMBAT_NUMBERS));
      state.marks.irlok = { willpower: 20, stars: STARRED.length, steered: false, deck, card: null, dieTurned: false };
      for (const space of [47, 48, 49]) queue(context, { kind: 'float-bait', hero: state.active, space });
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
        way: { by: 'letter', spaces: RIVER.slice(RIVER.indexOf(monsterOf(state).space) + 1) },
      }),
    progress(state) {
      const { willpower } = state.battle?.foe === 'irlok' ? state.battle : irlokOf(state);
      return `Beside ${monsterOf(state).space}, with ${willpower} willpower and ${count(irlokOf(state).stars, 'star')}. Past 49 he escapes.`;
    },
  }),
  steps: { ...STEPS, ...COMBAT_STEPS },
  foes: { irlok: monster },
  figures: {
    irlok: {
      name: 'Irlok',
      about: 'He swims a space down with each step of the narrator. Each round, a card adds to his strength.',
    },
  },
  items: {
    'drifting-mead': {
      name: 'drifting mead',
      slot: 'small',
      about:
        'If Irlok comes here he drinks it, and loses a star. A hero who enters may drink it first, for 2 hours back.',
    },
  },
  losses: { 'irlok-escapes': lossWords('Irlok has reached the sea.', 'Irlok would reach the sea.') },
} satisfies Part;
