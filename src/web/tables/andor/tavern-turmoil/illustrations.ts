// How set-up shows the legend. The odds are those of `docs/balance.md`.
import { keysOf } from '../../../../engine/lists.ts';
import { percent } from '../../../../engine/words.ts';
import { LEVELS, type LevelId } from '../../../../games/andor/base/options.ts';
import { WINS } from '../../../../games/andor/tavern-turmoil/difficulty.ts';
import type { EnemyId, TaskId } from '../../../../games/andor/tavern-turmoil/ids.ts';
import type { Illustration, Illustrations, QuickStart } from '../../table.ts';
import { HERO_PICTURES, levelPicture } from '../base/option-pictures.ts';
import { BEASTS } from '../base/pictures.ts';
import { FIGURES } from './pictures.ts';

export const quickStart: QuickStart = {
  label: 'Play one hero, with three companions',
  text: 'You are the warrior, on the family level. Three strong bots play the others, and suggest a job for you.',
  options: { difficulty: 'family' },
  bots: { archer: 'strong', dwarf: 'strong', wizard: 'strong' },
};

const level = (id: LevelId): Illustration => ({
  ...levelPicture(id),
  odds: `Strong bots win ${percent(WINS[id].strong)}, casual ones ${percent(WINS[id].casual)}.`,
});

const AT_RANDOM = { picture: icon('perspective-dice-six-faces-random') };

const task = (picture: string, text: string, won: string): Illustration => ({
  picture,
  colour: '#37652f',
  text,
  odds: `Strong bots won ${won}.`,
});

const TASKS: Record<TaskId, Illustration> = {
  'curative-waters': task(
    icon('evil-tower'),
    'A well in a locked tower, and an old Gor who knows of the key.',
    '16 of 23',
  ),
  'fog-gor': task(icon('fog'), 'The witch’s recipe takes a herb, river water and a Gor who can be paid.', '21 of 31'),
  'gildas-herb': task(icon('herbs-bundle'), 'Her own notes lead to it, by a trail of little lights.', '21 of 31'),
  'truffle-potion': task(icon('mushroom'), 'Find the recipe, and the truffles that it asks for.', '25 of 29'),
  'journey-of-the-past': task(icon('footprint'), 'Walk her to the places that she has forgotten.', '22 of 28'),
  'healing-potion': task(
    icon('standing-potion'),
    'Carry herb and water home from the forest, past hungry Gors.',
    '22 of 24',
  ),
  spell: task(icon('spell-book'), 'The dwarves have it, and want gems for it.', '30 of 34'),
};

/** Enemies have no description, since they are the story's secret. */
const enemy = (picture: string, won: string): Illustration => ({
  picture,
  colour: '#4d1410',
  odds: `Strong bots won ${won}.`,
});

const ENEMIES: Record<EnemyId, Illustration> = {
  korat: enemy(FIGURES.korat, '22 of 30'),
  'black-heralds': enemy(FIGURES['west-herald'], '19 of 25'),
  irlok: enemy(FIGURES.irlok, '14 of 18'),
  'ken-dorr': enemy(FIGURES['ken-dorr'], '20 of 22'),
  krahder: enemy(FIGURES.krahder, '17 of 24'),
  merrik: enemy(FIGURES.merrik, '16 of 17'),
  skrabak: enemy(FIGURES.skrabak, '18 of 19'),
  'skral-trio': enemy(BEASTS.skral, '19 of 19'),
  varkur: enemy(FIGURES.varkur, '12 of 13'),
};

export const illustrations: Illustrations = {
  heroes: HERO_PICTURES,
  difficulty: Object.fromEntries(keysOf(LEVELS).map((id) => [id, level(id)])),
  task: { random: AT_RANDOM, ...TASKS },
  enemy: { random: AT_RANDOM, ...ENEMIES },
  helpers: {
    none: { picture: icon('tavern-sign'), text: 'The heroes are on their own.', odds: 'Casual bots win 58%.' },
    aehm: {
      picture: FIGURES.antigor,
      text: 'A friendly Gor, mead for the road, a bird who fetches things, and a die to turn in each round.',
      odds: 'Casual bots win 63%.',
    },
    dglm: {
      picture: icon('poison-bottle'),
      text: 'A say in the events, two doses of poison, a day of free overtime, and a last gift of strength or brew.',
      odds: 'Casual bots win 77%.',
    },
  },
};
