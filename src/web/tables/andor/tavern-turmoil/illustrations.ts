// How set-up shows the legend. The odds are those of `docs/balance.md`.
import type { Phrase } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { LEVELS, type LevelId } from '../../../../games/andor/base/options.ts';
import { WINS } from '../../../../games/andor/tavern-turmoil/difficulty.ts';
import type { EnemyId, TaskId } from '../../../../games/andor/tavern-turmoil/ids.ts';
import { say } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { Illustration, Illustrations, QuickStart } from '../../table.ts';
import { HERO_PICTURES, levelPicture } from '../base/option-pictures.ts';
import { BEASTS } from '../base/pictures.ts';
import { FIGURES } from './pictures.ts';

export const quickStart: QuickStart = {
  label: say('quick-start'),
  text: say('quick-start-text'),
  options: { difficulty: 'family' },
  bots: { archer: 'strong', dwarf: 'strong', wizard: 'strong' },
};

const level = (id: LevelId): Illustration => ({
  ...levelPicture(id),
  odds: say('odds-of-level', WINS[id]),
});

const AT_RANDOM = { picture: icon('perspective-dice-six-faces-random') };

const task = (picture: string, text: Phrase, won: number, games: number): Illustration => ({
  picture,
  colour: '#37652f',
  text,
  odds: say('odds-of-card', { won, games }),
});

const TASKS: Record<TaskId, Illustration> = {
  'curative-waters': task(icon('evil-tower'), say('teaser-curative-waters'), 16, 23),
  'fog-gor': task(icon('fog'), say('teaser-fog-gor'), 21, 31),
  'gildas-herb': task(icon('herbs-bundle'), say('teaser-gildas-herb'), 21, 31),
  'truffle-potion': task(icon('mushroom'), say('teaser-truffle-potion'), 25, 29),
  'journey-of-the-past': task(icon('footprint'), say('teaser-journey'), 22, 28),
  'healing-potion': task(icon('standing-potion'), say('teaser-healing-potion'), 22, 24),
  spell: task(icon('spell-book'), say('teaser-spell'), 30, 34),
};

/** Enemies have no description, since they are the story's secret. */
const enemy = (picture: string, won: number, games: number): Illustration => ({
  picture,
  colour: '#4d1410',
  odds: say('odds-of-card', { won, games }),
});

const ENEMIES: Record<EnemyId, Illustration> = {
  korat: enemy(FIGURES.korat, 22, 30),
  'black-heralds': enemy(FIGURES['west-herald'], 19, 25),
  irlok: enemy(FIGURES.irlok, 14, 18),
  'ken-dorr': enemy(FIGURES['ken-dorr'], 20, 22),
  krahder: enemy(FIGURES.krahder, 17, 24),
  merrik: enemy(FIGURES.merrik, 16, 17),
  skrabak: enemy(FIGURES.skrabak, 18, 19),
  'skral-trio': enemy(BEASTS.skral, 19, 19),
  varkur: enemy(FIGURES.varkur, 12, 13),
};

export const illustrations: Illustrations = {
  heroes: HERO_PICTURES,
  difficulty: Object.fromEntries(keysOf(LEVELS).map((id) => [id, level(id)])),
  task: { random: AT_RANDOM, ...TASKS },
  enemy: { random: AT_RANDOM, ...ENEMIES },
  helpers: {
    none: {
      picture: icon('tavern-sign'),
      text: say('teaser-no-helpers'),
      odds: say('odds-of-helpers', { share: 0.58 }),
    },
    aehm: {
      picture: FIGURES.antigor,
      text: say('teaser-aehm'),
      odds: say('odds-of-helpers', { share: 0.63 }),
    },
    dglm: {
      picture: icon('poison-bottle'),
      text: say('teaser-dglm'),
      odds: say('odds-of-helpers', { share: 0.77 }),
    },
  },
};
