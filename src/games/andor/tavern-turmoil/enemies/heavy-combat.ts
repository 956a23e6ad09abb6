// Irlok's five cards, one for each round.

import { sure } from '../../../../engine/errors.ts';
import { best, remove, total } from '../../../../engine/lists.ts';
import { amountOf, type Term } from '../../../../engine/sum.ts';
import { listed } from '../../../../engine/words.ts';
import { withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { foeLoses } from '../../base/battle/battle.ts';
import { black, pairing, red } from '../../base/battle/dice.ts';
import { eachLoses, groupLoses } from '../../base/battle/losses.ts';
import { counted } from '../../base/battle/value.ts';
import { CREATURES, scaled } from '../../base/board/creatures.ts';
import { tellStory } from '../../base/cards.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { award, share } from '../../base/heroes/sharing.ts';
import { canSpend, spend, turnBack } from '../../base/heroes/time.ts';
import { fromSupply } from '../../base/items/items.ts';
import type { CreatureKind } from '../../base/pieces.ts';
import { battleOf, byHeroCount, fightersIn, heroOf, type Round } from '../../base/state.ts';
import { drawCard } from '../../base/sunrise/deck.ts';
import { packOf } from '../cards/wolves.ts';
import { COMBAT_NUMBERS, type CombatId } from '../ids.ts';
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
import { FINAL_ENEMIES } from './enemy.ts';

interface Combat {
  title: string;
  story: string;
  rules(heroes: number): [fight: string, won: string, lost: string];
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
const twoForEachStar = (state: State): Term[] => [[2 * irlokOf(state).stars, 'from the stars']];
const allyIn = ({ creatures }: State): Creature | undefined =>
  creatures.length > 0 ? best(creatures, ({ space }) => space) : undefined;

export function loseStar(context: Context): void {
  const kind = starsLeft(context.state).at(-1);
  if (!kind) return;
  irlokOf(context.state).stars--;
  context.tell?.({ kind: 'irlok', text: `Irlok loses the ${CREATURES[kind].name}’s star.` });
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

const shareTheBlow = (context: Context, by: number): void => groupLoses(context, 'Irlok’s blow', by);

const COMBATS: Record<CombatId, Combat> = {
  furious: {
    title: 'He rages',
    story: 'The river stands up on end. It is his mead, and he found it first.',
    rules: (heroes) => [
      `He adds the strength of every creature that still has a star, at first ${total(STARRED, (kind) => worthOfStar(heroes, kind))}, and rolls 2 black dice.`,
      'If you win, he loses at most 10 willpower, and one wolf is lost for good: one that is elsewhere, if there is any.',
      'If you tie or lose, each hero loses at most 3 willpower, he loses a star, and the group gains 2 strength.',
    ],
    more: (state) => [[total(starsLeft(state), (kind) => worthOfStar(state.order.length, kind)), 'from the stars']],
    dice: (context) => black(context, 2),
    won(context, lead) {
      if (remove(context.state.figures, wolfToLose(context.state)))
        context.tell?.({ kind: 'wolf', text: 'A brave wolf is lost in the struggle.' });
      foeLoses(context, Math.min(10, lead));
    },
    lost(context, by) {
      eachLoses(context, Math.min(3, by));
      loseStar(context);
      share(context, 'Hardened by the fight', 2, ['strength']);
    },
  },
  'cross-eyed': {
    title: 'He sees double',
    story: 'He counts the heroes, gets twice the right answer, and bawls for help.',
    rules: () => [
      'He adds the strength of the creature on the highest space, and 2 for each star; the whole is halved and rounded up. He rolls no dice. The heroes count only their dice, without strength or wolves, and one of them may turn a die over.',
      'If you win, he loses the difference, that creature dies without moving the narrator, and each hero loses 1 willpower.',
      'If you tie or lose, the fighters lose the difference between them, not each, and one hero gets a herb.',
    ],
    more(state) {
      const heroes = state.order.length;
      const ally = allyIn(state);
      const terms: Term[] = [[ally ? worthOfStar(heroes, ally.kind) : 0, 'from his ally'], ...twoForEachStar(state)];
      return [...terms, [-Math.floor((strengthFor(heroes) + amountOf(terms)) / 2), 'for the halving']];
    },
    dice: () => [],
    won(context, lead) {
      const { state } = context;
      const ally = allyIn(state);
      if (ally) {
        remove(state.creatures, ally);
        context.tell?.({
          kind: 'victory',
          text: `His ally, the ${CREATURES[ally.kind].name} from ${ally.space}, falls.`,
        });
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
    title: 'He digs in',
    story: 'The mead has reached his furthest tentacles, and every one of them feels splendid.',
    rules: (heroes) => [
      `He adds ${worthOfStar(heroes, 'skral')} while the Skral has its star, and rolls 3 red dice. Of all the heroes’ dice that count, the smallest is taken away: a helm’s 4, 4, 6 becomes a single 4. A die that a brew has doubled is as small as its face, and takes its doubling with it.`,
      'If you win, he loses the difference, and the group loses 1 strength.',
      'If you tie or lose, each hero loses at most 4 willpower, and gets an hour back.',
    ],
    more: (state) => [
      [starsLeft(state).includes('skral') ? worthOfStar(state.order.length, 'skral') : 0, 'from the Skral’s star'],
    ],
    dice: (context) => red(context, 3),
    hampers: (state, battle) => [-smallestDie(state, battle), 'for the smallest die'],
    won(context, lead) {
      foeLoses(context, lead);
      share(context, 'A hard fight', -1, ['strength']);
    },
    lost(context, by) {
      for (const hero of fightersIn(context.state)) turnBack(context, hero, 1);
      eachLoses(context, Math.min(4, by));
    },
  },
  diving: {
    title: 'He dives',
    story: 'He takes a deep breath and goes under, with the heroes hanging on to whatever they can reach.',
    rules: () => [
      'He adds 2 for each star, and rolls 2 red dice. Each hero counts only the second-best die; a hero with one die, or who rolls one at a time, counts the first roll. Helms do not work.',
      'If you win, he loses at most 5 willpower.',
      'If you tie or lose, each hero loses 1 willpower, and the hero whose turn it is pays an hour and rolls a die. On 1–3 the battle ends, and this card comes again next time. On 4–6 it can go on.',
    ],
    counts: 'second',
    more: twoForEachStar,
    dice: (context) => red(context, 2),
    won: (context, lead) => foeLoses(context, Math.min(5, lead)),
    lost(context) {
      eachLoses(context, 1);
      queue(context, { kind: 'search-the-river' });
    },
  },
  clinging: {
    title: 'He clings to the mead',
    story: 'He wraps himself three times round the last barrel. On the bank, the witch sighs and uncorks something.',
    rules: () => [
      'He adds 2 for each star, and rolls 2 black dice. Each hero counts the highest and the lowest die; a hero who rolls one at a time, or has a single die of any colour, counts the first roll, and then rolls for a second. Under a helm, equal dice count as one die of their sum.',
      'If you win, he loses the difference, and one hero loses an hour.',
      'If you tie or lose, the fighters lose the difference between them, not each, and one hero gets a witch’s brew.',
    ],
    counts: 'high-and-low',
    more: twoForEachStar,
    dice: (context) => black(context, 2),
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

export const heavyCombatPage: Page = (heroes) => ({
  id: 'heavy-combat',
  group: FINAL_ENEMIES,
  title: 'Irlok’s combat deck',
  rules: [
    `Each round against Irlok begins with one of these five cards, which then goes under the deck. Each adds to his ${strengthFor(heroes)} strength. Equal dice of his add up.`,
    `He starts with four stars, for the ${listed(STARRED.map((kind) => `${CREATURES[kind].name} (${worthOfStar(heroes, kind)})`))}, and loses them from the Troll down.`,
    'A shield stops a hero’s loss of willpower, but nothing else that a card does.',
    'Where the fighters lose willpower between them, one shield stops all of it. Otherwise a hero who is beaten bears no more of that loss.',
  ],
  parts: Object.values(COMBATS).map(({ title, rules }) => ({ title, rules: rules(heroes) })),
});

export function combatStanding(state: State): string {
  const { top, unseen, bottom } = irlokOf(state).deck;
  const titles = (ids: CombatId[]): string => ids.map((id) => `“${COMBATS[id].title}”`).join(', ');
  return [
    `Stars left: ${listed(starsLeft(state).map((kind) => CREATURES[kind].name)) || 'none'}.`,
    top.length > 0 && `On top of the deck: ${titles(top)}.`,
    bottom.length > 0 && `${unseen.length > 0 ? 'Under the deck' : 'Then come'}, in this order: ${titles(bottom)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function combatIn(state: State, { rounds }: Battle): Combat | undefined {
  const { card } = irlokOf(state);
  return rounds > 0 && card ? COMBATS[card] : undefined;
}

const seesDouble = (state: State): boolean =>
  state.battle?.foe === 'irlok' && combatIn(state, state.battle) === COMBATS['cross-eyed'];

export const upend: DieTrick = {
  by: 'Irlok’s squint',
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
    tellStory(context, {
      title: combat.title,
      story: combat.story,
      rule: combat.rules(context.state.order.length).join(' '),
      card: 'heavy-combat',
    });
  },
  strength: (state, battle) => [
    [strengthFor(state.order.length), 'strength'],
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

const SEARCH_DIE = { name: 'the search for Irlok' };

export const COMBAT_STEPS: StepRules<CombatStep> = {
  rest: {
    ask: () => 'Which hero loses an hour?',
    answers: [
      withChoices({
        verb: 'hour',
        choices: ({ state }) => fightersIn(state).filter((hero) => canSpend(state, hero)),
        subject: ({ id }) => id,
        words: (_, __, hero) => nameOf(hero),
        effect(context, _, hero) {
          context.tell?.({ kind: 'pass', text: `${nameOf(hero)} needs an hour’s rest.` });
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
      context.tell?.({ kind: 'roll', text: `${nameOf(hero)} searches the river for an hour, and rolls ${die}.`, die });
      spend(context, hero);
      if (die > 3) {
        context.tell?.({ kind: 'search', text: 'Irlok surfaces.' });
        return;
      }
    }
    context.tell?.({ kind: 'search', text: 'Irlok stays under water, and the battle is over for now.' });
    const { top, bottom } = irlokOf(state).deck;
    top.push(sure(bottom.pop()));
    battleOf(state).round.isLast = true;
  },
};
