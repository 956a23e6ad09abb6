// A state of format 1, as format 2. The position stays as it was, even where a corrected rule would not have led to it.
import { sure } from '../../../../engine/errors.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { FOG_FACES } from '../../base/board/fog.ts';
import type { CreatureKind, HeroId } from '../../base/pieces.ts';
import type { Today } from '../../base/state.ts';
import { SUNRISE_PARTS } from '../../base/step.ts';
import type { Deck } from '../../base/sunrise/deck.ts';
import { COMBAT_NUMBERS, ENEMY_NUMBERS, type LossId, TASK_NUMBERS, type TaskId, THOUGHT_NUMBERS } from '../ids.ts';
import { type Battle, type Creature, type Figure, type Marks, STATE_FORMAT, type State } from '../state.ts';
import { upgradeAgenda } from './agenda.ts';
import type { OldBattle, OldState } from './format-1.ts';
import { markUsedItems, upgradeItem } from './items.ts';

const idWith = <Id extends string>(numbers: Record<Id, number>, number: number | undefined): Id =>
  sure(keysOf(numbers).find((id) => numbers[id] === number));

function deckOfIds<Id extends string>(numbers: Record<Id, number>, { top, unseen, bottom }: Deck<number>): Deck<Id> {
  const ids = (cards: number[]): Id[] => cards.map((number) => idWith(numbers, number));
  return { top: ids(top), unseen: ids(unseen), bottom: ids(bottom) };
}

/** Format 1 kept only the sentence. These are its beginnings. */
const LOSSES: Record<LossId, string> = {
  'gilda-not-cured': 'The narrator has reached D',
  'wolf-not-tamed': 'The narrator has reached H',
  'out-of-time': 'The narrator has reached N',
  'gilda-left-alone': 'Gilda was left',
  'potion-spoiled': 'The lurking Gor',
  'wolf-left': 'The alpha wolf',
  'korat-attacks': 'With no rune stone',
  'herald-arrives': 'A Black Herald',
  'irlok-escapes': 'Irlok',
  'ken-dorr-arrives': 'Ken Dorr',
  'krahder-escapes': 'The Krahder',
  'merrik-reaches-gem': 'Merrik',
  'skrabak-arrives': 'Skrabak',
  'trio-reaches-castle': 'A Skral of the trio',
  'trio-survives': 'The day has ended',
  'varkur-arrives': 'Varkur',
};

function lossOf({ outcome }: OldState): State['loss'] {
  if (!outcome || outcome.winners.length > 0) return null;
  const [, intruder] = outcome.reason.match(/^A (\w+) has entered the castle/) ?? [];
  if (intruder) return { kind: 'castle-overrun', creature: intruder.toLowerCase() as CreatureKind };
  return { kind: sure(keysOf(LOSSES).find((id) => outcome.reason.startsWith(LOSSES[id]))) };
}

const heroesMarked = ({ order, marks }: OldState, mark: string): HeroId[] =>
  order.filter((id) => marks[`${mark}:${id}`]);

function taskMarks(old: OldState, task: TaskId): Marks {
  const { notes = 0, lights = 0, visited = 0, witnessed, plucked } = old.marks;
  if (task === 'gildas-herb') return { trail: { notes, lights } };
  if (task === 'journey-of-the-past') return { journey: { visited, witnessed: Boolean(witnessed) } };
  if (task === 'healing-potion')
    return { potion: { plucked: Boolean(plucked), waylaid: heroesMarked(old, 'waylaid') } };
  return {};
}

function enemyMarks({ marks, decks, cards, battle }: OldState): Marks {
  const { irlok = 0, stars = 0, combat, escort = 0, gems = 0, stride = 2, banded = 0, hour = 0 } = marks;
  const steered = Boolean(marks.steered);
  if (cards.includes('ken-dorr')) return { kenDorr: { escort } };
  if (cards.includes('merrik')) return { merrik: { gems, stride } };
  if (cards.includes('skrabak')) return { skrabak: { banded } };
  if (cards.includes('varkur')) return { varkur: { hour, steered } };
  if (!decks.combat) return {};
  const deck = deckOfIds(COMBAT_NUMBERS, decks.combat);
  const card = combat === undefined ? null : idWith(COMBAT_NUMBERS, combat);
  return {
    irlok: { willpower: irlok, stars, steered, deck, card, dieTurned: battle?.used.includes('upended') ?? false },
  };
}

const helperMarks = ({ marks, cards, narrator, battle }: OldState): Marks => ({
  ...(marks.poison !== undefined && { gecko: { doses: marks.poison } }),
  ...(cards.includes('aehm') &&
    narrator === 'M' && { markus: { usedThisRound: battle?.used.includes('markus') ?? false } }),
});

function upgradeToday(flags: string[]): Today {
  const among = <Id extends string>(ids: readonly Id[], prefix = ''): Id[] =>
    [...new Set(flags)].flatMap((flag) => ids.filter((id) => prefix + id === flag));
  return {
    effects: among(['short-day', 'hard-day', 'long-day', 'rage']),
    freeOvertime: flags.includes('calm'),
    skipped: among(SUNRISE_PARTS, 'skip:'),
    toolsUsed: among(['knife', 'raven', 'horn']),
  };
}

function upgradeBattle({ foe, figure, asked, round, counts, used, last, ...rest }: OldBattle, old: OldState): Battle {
  const isFought = !old.agenda.some(({ kind }) => kind === 'last-word');
  return {
    ...rest,
    foe: foe as Battle['foe'],
    figure: (figure || null) as Battle['figure'],
    invited: foe === 'arm-wrestling' ? [] : asked,
    rounds: round,
    round: {
      counts,
      wizardTurned: used.includes('wizard'),
      whiteDieTaken: used.includes('spirit'),
      hornBlown: false,
      falconSent: used.includes('horned-falcon'),
      lethal: used.includes('poison'),
      isLast: used.includes('broken-off'),
      result: isFought ? last : null,
    },
  };
}

function upgradeCreatures(old: OldState): Creature[] {
  const ambushes = heroesMarked(old, 'waylaid').map((id) => old.heroes[id]?.space);
  return old.creatures.map(({ mark, ...creature }) => ({
    ...creature,
    ...(mark && mark !== 'from-fog' && { mark: mark as Creature['mark'] }),
    ...(mark === 'lurking-gor' && ambushes.includes(creature.space) && { still: true }),
  }));
}

export function fromFormat1(old: OldState): State {
  const { marks, decks, today, ...same } = old;
  const task = idWith(TASK_NUMBERS, marks.task);
  const muddied = heroesMarked(old, 'muddy');
  const washing = muddied.find((id) => old.agenda.some(({ kind, hero }) => kind === 'turn' && hero === id)) ?? null;
  const state: State = {
    ...same,
    heroes: Object.fromEntries(
      Object.entries(old.heroes).map(([id, hero]) => [
        id,
        { ...hero, items: hero.items.map((item) => upgradeItem(item, task)) },
      ]),
    ),
    creatures: upgradeCreatures(old),
    figures: old.figures.map(({ name: _, ...figure }) => figure as Figure),
    tokens: old.tokens.map((token) => ({ ...upgradeItem(token, task), space: token.space })),
    bags: {
      ...old.bags,
      fog: old.bags.fog.map((number) => sure(keysOf(FOG_FACES).find((face) => FOG_FACES[face].number === number))),
    },
    events: decks.events,
    lastEvent: old.lastEvent || null,
    waiting: { lesson: Boolean(marks.teaching), ship: Boolean(marks.ship) },
    today: upgradeToday(today),
    cards: old.cards as State['cards'],
    battle: old.battle && upgradeBattle(old.battle, old),
    agenda: upgradeAgenda(old.agenda, task),
    loss: lossOf(old),
    format: STATE_FORMAT,
    task,
    enemy: marks.enemy === undefined ? null : idWith(ENEMY_NUMBERS, marks.enemy),
    cured: Boolean(marks.cured),
    wolves: marks.wolves
      ? { friend: sure(old.order[marks.friend ?? 0]), strength: marks.wolves, home: Boolean(marks.remembered) }
      : null,
    repaired: Boolean(marks.repaired),
    told: Boolean(marks.told),
    vanquished: Boolean(marks.vanquished),
    thoughts: deckOfIds(THOUGHT_NUMBERS, decks.thoughts),
    muddied: muddied.filter((id) => id !== washing),
    washing,
    marks: { ...taskMarks(old, task), ...enemyMarks(old), ...helperMarks(old) },
  };
  markUsedItems(state, today);
  return state;
}
