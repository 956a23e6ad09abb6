// Irlok's five cards, one for each round.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { best, keysOf, remove, total } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { amountOf, type Term } from '../../../../engine/sum.ts';
import { withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { foeLoses } from '../../base/battle/battle.ts';
import { black, pairing, red } from '../../base/battle/dice.ts';
import { eachLoses, groupLoses } from '../../base/battle/losses.ts';
import { counted } from '../../base/battle/value.ts';
import { CREATURES, scaled } from '../../base/board/creatures.ts';
import { tellStory } from '../../base/cards.ts';
import { award, share } from '../../base/heroes/sharing.ts';
import { canSpend, spend, turnBack } from '../../base/heroes/time.ts';
import { fromSupply } from '../../base/items/items.ts';
import type { CreatureKind } from '../../base/pieces.ts';
import { battleOf, byHeroCount, fightersIn, heroOf, type Round } from '../../base/state.ts';
import { drawCard } from '../../base/sunrise/deck.ts';
import { creatureName, nameOf } from '../../base/words/names.ts';
import { packOf } from '../cards/wolves.ts';
import { COMBAT_NUMBERS, type CombatId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type {
  Battle,
  CombatStep,
  Context,
  Creature,
  DieTrick,
  Figure,
  Foe,
  Marks,
  Page,
  State,
  StepRules,
} from '../state.ts';
import { because } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
import { FINAL_ENEMIES } from './enemy.ts';

interface Combat {
  rules(heroes: number): [fight: Phrase, won: Phrase, lost: Phrase];
  counts?: Round['counts'];
  /** What it adds to his strength. */
  more(state: State): Term[];
  dice(context: Context): number[];
  hampers?(state: State, battle: Battle): Term;
  won(context: Context, lead: number): void;
  /** Also on a tie. */
  lost(context: Context, by: number): void;
}

/** The creatures that have a star at first. They lose it from the last on. */
export const STARRED: CreatureKind[] = ['gor', 'skral', 'wardrak', 'troll'];

export const irlokOf = ({ marks }: State): NonNullable<Marks['irlok']> => sure(marks.irlok);
export const strengthFor = (heroes: number): number => byHeroCount(heroes, 20, 30, 40, 45, 50);
const worthOfStar = (heroes: number, kind: CreatureKind): number => scaled(heroes, CREATURES[kind].strength);

const starsLeft = (state: State): CreatureKind[] => STARRED.slice(0, irlokOf(state).stars);

const PER_STAR = 2;
/** How many dice he rolls with each card. */
const DICE = { furious: 2, dogged: 3, diving: 2, clinging: 2 };
/** The most willpower that he loses in a round, and that each hero does, where a card limits it. */
const FURIOUS = { hisLoss: 10, heroLoss: 3, strengthGained: 2 };
const DOGGED = { heroLoss: 4 };
const DIVING = { hisLoss: 5 };

const FROM_STARS = say('term-stars');

const twoForEachStar = (state: State): Term[] => [[PER_STAR * irlokOf(state).stars, FROM_STARS]];
const allyIn = ({ creatures }: State): Creature | undefined =>
  creatures.length > 0 ? best(creatures, ({ space }) => space) : undefined;

export function loseStar(context: Context): void {
  const kind = starsLeft(context.state).at(-1);
  if (!kind) return;
  const stars = --irlokOf(context.state).stars;
  context.tell?.({ kind: 'star-lost', creature: kind, stars });
}

/** The group would choose one that is not helping. */
function wolfToLose(state: State): Figure | undefined {
  const pack = packOf(state);
  return pack.findLast(({ space }) => space !== battleOf(state).space) ?? pack.at(-1);
}

/** What the counted die with the smallest face adds. Of two with that face, the heroes give up the one that is not doubled. */
function smallestDie(state: State, { rolls }: Battle): number {
  const dice = rolls.flatMap((roll) =>
    counted(state, roll).map((adds) => ({ adds, face: roll.brew ? adds / 2 : adds })),
  );
  return dice.sort((a, b) => a.face - b.face || a.adds - b.adds)[0]?.adds ?? 0;
}

const shareTheBlow = (context: Context, by: number): void => groupLoses(context, because('irloks-blow'), by);

const COMBATS: Record<CombatId, Combat> = {
  furious: {
    rules: (heroes) => [
      say('combat-furious-fight', {
        dice: DICE.furious,
        strength: total(STARRED, (kind) => worthOfStar(heroes, kind)),
      }),
      say('combat-furious-won', { most: FURIOUS.hisLoss }),
      say('combat-furious-lost', { most: FURIOUS.heroLoss, strength: FURIOUS.strengthGained }),
    ],
    more: (state) => [[total(starsLeft(state), (kind) => worthOfStar(state.order.length, kind)), FROM_STARS]],
    dice: (context) => black(context, DICE.furious),
    won(context, lead) {
      const wolf = wolfToLose(context.state);
      if (wolf) {
        remove(context.state.figures, wolf);
        context.tell?.({ kind: 'wolf-lost', figure: wolf.id, space: wolf.space });
      }
      foeLoses(context, Math.min(FURIOUS.hisLoss, lead));
    },
    lost(context, by) {
      eachLoses(context, Math.min(FURIOUS.heroLoss, by));
      loseStar(context);
      share(context, because('hardened'), FURIOUS.strengthGained, ['strength']);
    },
  },
  'cross-eyed': {
    rules: () => [
      say('combat-cross-eyed-fight', { perStar: PER_STAR }),
      say('combat-cross-eyed-won'),
      say('combat-cross-eyed-lost'),
    ],
    more(state) {
      const heroes = state.order.length;
      const ally = allyIn(state);
      const terms: Term[] = [[ally ? worthOfStar(heroes, ally.kind) : 0, say('term-ally')], ...twoForEachStar(state)];
      return [...terms, [-Math.floor((strengthFor(heroes) + amountOf(terms)) / 2), say('term-halving')]];
    },
    dice: () => [],
    won(context, lead) {
      const { state } = context;
      const ally = allyIn(state);
      if (ally) {
        remove(state.creatures, ally);
        context.tell?.({ kind: 'ally-fell', creature: ally.kind, space: ally.space });
      }
      foeLoses(context, lead);
      eachLoses(context, 1);
    },
    lost(context, by) {
      shareTheBlow(context, by);
      award(context, fromSupply(context, 'herb'));
    },
  },
  dogged: {
    rules: (heroes) => [
      say('combat-dogged-fight', { dice: DICE.dogged, strength: worthOfStar(heroes, 'skral') }),
      say('combat-dogged-won'),
      say('combat-dogged-lost', { most: DOGGED.heroLoss }),
    ],
    more: (state) => [
      [starsLeft(state).includes('skral') ? worthOfStar(state.order.length, 'skral') : 0, say('term-skrals-star')],
    ],
    dice: (context) => red(context, DICE.dogged),
    hampers: (state, battle) => [-smallestDie(state, battle), say('term-smallest-die')],
    won(context, lead) {
      foeLoses(context, lead);
      share(context, because('hard-fight'), -1, ['strength']);
    },
    lost(context, by) {
      for (const hero of fightersIn(context.state)) turnBack(context, hero, 1);
      eachLoses(context, Math.min(DOGGED.heroLoss, by));
    },
  },
  diving: {
    rules: () => [
      say('combat-diving-fight', { dice: DICE.diving, perStar: PER_STAR }),
      say('combat-diving-won', { most: DIVING.hisLoss }),
      say('combat-diving-lost'),
    ],
    counts: 'second',
    more: twoForEachStar,
    dice: (context) => red(context, DICE.diving),
    won: (context, lead) => foeLoses(context, Math.min(DIVING.hisLoss, lead)),
    lost(context) {
      eachLoses(context, 1);
      queue(context, { kind: 'search-the-river' });
    },
  },
  clinging: {
    rules: () => [
      say('combat-clinging-fight', { dice: DICE.clinging, perStar: PER_STAR }),
      say('combat-clinging-won'),
      say('combat-clinging-lost'),
    ],
    counts: 'high-and-low',
    more: twoForEachStar,
    dice: (context) => black(context, DICE.clinging),
    won(context, lead) {
      foeLoses(context, lead);
      queue(context, { kind: 'rest', hero: context.state.active });
    },
    lost(context, by) {
      shareTheBlow(context, by);
      award(context, fromSupply(context, 'brew'));
    },
  },
};

export const combatRules = (id: CombatId, heroes: number): Phrase[] => COMBATS[id].rules(heroes);

export const heavyCombatPage: Page = (heroes) => ({
  id: 'heavy-combat',
  group: FINAL_ENEMIES,
  title: say('combat-deck'),
  rules: [
    say('combat-deck-drawing', { cards: keysOf(COMBAT_NUMBERS).length, strength: strengthFor(heroes) }),
    say('combat-deck-stars', {
      stars: STARRED.map((kind) =>
        say('star-with-worth', { creature: creatureName(kind), worth: worthOfStar(heroes, kind) }),
      ),
    }),
    say('combat-deck-shields'),
    say('combat-deck-sharing'),
  ],
  parts: keysOf(COMBATS).map((id) => ({ title: say(`combat-${id}`), rules: combatRules(id, heroes) })),
});

export function combatStanding(state: State): Phrase {
  const { top, unseen, bottom } = irlokOf(state).deck;
  const titlesOf = (ids: CombatId[]): Phrase[] => ids.map((id) => say('card-title', { title: say(`combat-${id}`) }));
  return sentences(
    say('stars-left', { creatures: starsLeft(state).map(creatureName) }),
    top.length > 0 && say('combat-deck-top', { titles: titlesOf(top) }),
    bottom.length > 0 &&
      say(unseen.length > 0 ? 'combat-deck-bottom' : 'combat-deck-next', { titles: titlesOf(bottom) }),
  );
}

function combatIn(state: State, { rounds }: Battle): Combat | undefined {
  const { card } = irlokOf(state);
  return rounds > 0 && card ? COMBATS[card] : undefined;
}

const seesDouble = (state: State): boolean =>
  state.battle?.foe === 'irlok' && combatIn(state, state.battle) === COMBATS['cross-eyed'];

export const upend: DieTrick = {
  id: 'squint',
  by: say('irloks-squint'),
  turn: 'upend',
  when: (state) => seesDouble(state) && !irlokOf(state).dieTurned,
  spend(state) {
    irlokOf(state).dieTurned = true;
  },
};

export const heavyCombat: Omit<Foe, 'name' | 'willpower'> = {
  roundBegins(context, { round }) {
    const irlok = irlokOf(context.state);
    const card = sure(drawCard(context.table, irlok.deck, (id) => COMBAT_NUMBERS[id]));
    const combat = COMBATS[card];
    irlok.card = card;
    irlok.dieTurned = false;
    irlok.deck.bottom.push(card);
    round.counts = combat.counts ?? 'best';
    tellStory(context, { kind: 'combat-drawn', combat: card, card: 'heavy-combat' });
  },
  strength: (state, battle) => [
    [strengthFor(state.order.length), STRENGTH],
    ...(combatIn(state, battle)?.more(state) ?? []),
  ],
  roll: (context, battle) => pairing(sure(combatIn(context.state, battle)).dice(context)),
  usual: 12,
  countsOnlyDice: seesDouble,
  hampers: (state, battle) => combatIn(state, battle)?.hampers?.(state, battle),
  settles(context, battle, lead) {
    const combat = sure(combatIn(context.state, battle));
    if (lead > 0) combat.won(context, lead);
    else combat.lost(context, -lead);
  },
};

const SEARCH_DIE = { name: say('die-search') };

export const COMBAT_STEPS: StepRules<CombatStep> = {
  rest: {
    ask: () => say('ask-rest'),
    answers: [
      withChoices({
        verb: 'hour',
        choices: ({ state }) => fightersIn(state).filter((hero) => canSpend(state, hero)),
        subject: ({ id }) => id,
        words: (_, __, hero) => nameOf(hero),
        effect(context, _, hero) {
          context.tell?.({ kind: 'hero-rested', hero: hero.id });
          spend(context, hero);
        },
      }),
    ],
  },

  'search-the-river'(context) {
    const { state, table } = context;
    const hero = heroOf(state, state.active);
    if (canSpend(state, hero)) {
      const die = table.roll(6, SEARCH_DIE);
      context.tell?.({ kind: 'river-searched', hero: hero.id, die });
      spend(context, hero);
      if (die > 3) {
        context.tell?.({ kind: 'irlok-surfaced' });
        return;
      }
    }
    context.tell?.({ kind: 'irlok-stayed-under' });
    const { top, bottom } = irlokOf(state).deck;
    top.push(sure(bottom.pop()));
    battleOf(state).round.isLast = true;
  },
};
