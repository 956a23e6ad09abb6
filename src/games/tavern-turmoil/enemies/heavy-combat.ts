// Irlok's five cards, one for each round. A state holds one by its place in the list.

import { sure } from '../../../engine/errors.ts';
import { best, remove, total } from '../../../engine/lists.ts';
import type { Term } from '../../../engine/sum.ts';
import { amountOf } from '../../../engine/sum.ts';
import { type Ask, type Deed, deed, question } from '../andor/agenda.ts';
import { eachLoses, foeLoses } from '../andor/battle.ts';
import { CREATURES, scaled } from '../andor/creatures.ts';
import { black, type Foe, pairing, red } from '../andor/foes.ts';
import { addWillpower, nameOf } from '../andor/heroes.ts';
import { fromSupply } from '../andor/items.ts';
import { battleOf, counted } from '../andor/rolls.ts';
import { award, share } from '../andor/sharing.ts';
import {
  type Battle,
  byHeroCount,
  type Creature,
  type Deck,
  drawCard,
  heroOf,
  markOf,
  type State,
  story,
  type Tale,
  tell,
} from '../andor/state.ts';
import { canSpend, spend, turnBack } from '../andor/time.ts';
import { packOf } from '../legend/wolves.ts';

interface Combat {
  text: string;
  counts?: Battle['counts'];
  more(state: State): Term[];
  dice(tale: Tale): number[];
  hampers?(state: State, terms: Term[]): Term[];
  won(tale: Tale, lead: number): void;
  /** Also on a tie. */
  lost(tale: Tale, by: number): void;
}

const base = (state: State): number => byHeroCount(state, 20, 30, 40, 45, 50);
const starred = (state: State): number[] =>
  Object.values(CREATURES)
    .slice(0, markOf(state, 'stars'))
    .map(({ strength }) => scaled(state, strength));
const perStar = (state: State): Term[] => [[2 * markOf(state, 'stars'), 'stars']];
const allyIn = ({ creatures }: State): Creature | undefined =>
  creatures.length > 0 ? best(creatures, ({ space }) => space) : undefined;
const among = (tale: Tale): { among: Battle['fighters'] } => ({ among: [...battleOf(tale.state).fighters] });

const rest: Ask = question('rest', {
  ask: () => 'Which hero loses an hour?',
  offers(tale, _, offer) {
    for (const hero of battleOf(tale.state).fighters.map((id) => heroOf(tale.state, id)))
      if (canSpend(tale.state, hero)) offer(`hour:${hero.id}`, nameOf(hero), () => spend(tale, hero));
  },
});

const search: Deed = deed('search-the-river', (tale) => {
  const { state } = tale;
  const hero = heroOf(state, state.active);
  const die = canSpend(state, hero) ? tale.table.roll(6, { name: 'the search for Irlok' }) : 0;
  if (die > 0) spend(tale, hero);
  tell(
    tale,
    'search',
    die > 3 ? `A ${die}: Irlok surfaces.` : 'Irlok stays under water, and the battle is over for now.',
  );
  if (die > 3) return;
  const { top, bottom } = sure(state.decks.combat);
  top.push(sure(bottom.pop()));
  battleOf(state).used.push('broken-off');
});

const COMBATS: Combat[] = [
  {
    text: 'He rages with the strength of every starred creature, and two black dice.',
    more: (state) => [[total(starred(state)), 'starred creatures']],
    dice: (tale) => black(tale, 2),
    won(tale, lead) {
      if (remove(tale.state.figures, packOf(tale.state).at(-1)))
        tell(tale, 'wolf', 'A brave wolf is lost in the struggle.');
      foeLoses(tale, Math.min(10, lead));
    },
    lost(tale, by) {
      eachLoses(tale, Math.min(3, by));
      tale.state.marks.stars = Math.max(0, markOf(tale.state, 'stars') - 1);
      share(tale, 'Hardened by the fight', 2, ['strength']);
    },
  },
  {
    text: 'He sees double, and calls the creature on the highest space. His value is halved, but only the heroes’ dice count; one may be turned.',
    more(state) {
      const ally = allyIn(state);
      const terms: Term[] = [[ally ? scaled(state, CREATURES[ally.kind].strength) : 0, 'his ally'], ...perStar(state)];
      return [...terms, [-Math.floor((base(state) + amountOf(terms)) / 2), 'halved']];
    },
    dice: () => [],
    hampers: (_, terms) => terms.filter(([, why]) => why.endsWith('dice') || why.endsWith('herb')),
    won(tale, lead) {
      if (remove(tale.state.creatures, allyIn(tale.state))) tell(tale, 'victory', 'His ally falls.');
      foeLoses(tale, lead);
      for (const id of among(tale).among) addWillpower(tale, heroOf(tale.state, id), -1);
    },
    lost(tale, by) {
      share(tale, 'Irlok’s blow', -by, ['willpower'], among(tale));
      award(tale, fromSupply(tale, 'herb'));
    },
  },
  {
    text: 'The mead gives him a Skral’s strength while that star is left, and three red dice. The heroes lose the smallest die that counts.',
    more: (state) => [[starred(state)[1] ?? 0, 'the Skral’s star']],
    dice: (tale) => red(tale, 3),
    hampers(state, terms) {
      const dice = battleOf(state).rolls.flatMap((roll) => counted(state, roll));
      return [...terms, [dice.length > 0 ? -Math.min(...dice) : 0, 'smallest die']];
    },
    won(tale, lead) {
      foeLoses(tale, lead);
      share(tale, 'A hard fight', -1, ['strength']);
    },
    lost(tale, by) {
      for (const id of among(tale).among) turnBack(tale, heroOf(tale.state, id), 1);
      eachLoses(tale, Math.min(4, by));
    },
  },
  {
    text: 'He dives, with two red dice. Each hero counts only the second-best die, or the first of those rolled singly, and no helm.',
    counts: 'second',
    more: perStar,
    dice: (tale) => red(tale, 2),
    won: (tale, lead) => foeLoses(tale, Math.min(5, lead)),
    lost(tale) {
      eachLoses(tale, 1);
      search(tale);
    },
  },
  {
    text: 'He clings to the mead, with two black dice. The witch helps: each hero counts the highest and the lowest die.',
    counts: 'high-and-low',
    more: perStar,
    dice: (tale) => black(tale, 2),
    won(tale, lead) {
      foeLoses(tale, lead);
      rest(tale, tale.state.active);
    },
    lost(tale, by) {
      share(tale, 'Irlok’s blow', -by, ['willpower'], among(tale));
      award(tale, fromSupply(tale, 'brew'));
    },
  },
];

export const freshCombat = (): Deck => ({ top: [], unseen: [...COMBATS.keys()], bottom: [] });

const combatIn = (state: State, { round }: Battle): Combat | undefined =>
  round > 0 ? COMBATS[markOf(state, 'combat')] : undefined;

export const heavyCombat: Pick<Foe, 'strength' | 'roll' | 'usual' | 'roundBegins' | 'hampers' | 'settles'> = {
  roundBegins(tale, battle) {
    const number = sure(drawCard(tale, 'combat'));
    const { text, counts = 'best' } = sure(COMBATS[number]);
    tale.state.marks.combat = number;
    tale.state.decks.combat?.bottom.push(number);
    battle.counts = counts;
    if (number === 1) battle.used.push('one-may-turn');
    story(tale, 'Heavy combat', text);
  },
  strength: (state, battle) => [[base(state), 'strength'], ...(combatIn(state, battle)?.more(state) ?? [])],
  roll: (tale, battle) => pairing(sure(combatIn(tale.state, battle)).dice(tale)),
  usual: 12,
  hampers: (state, battle, terms) => combatIn(state, battle)?.hampers?.(state, terms) ?? terms,
  settles: (tale, battle, lead) =>
    lead > 0 ? combatIn(tale.state, battle)?.won(tale, lead) : combatIn(tale.state, battle)?.lost(tale, -lead),
};
