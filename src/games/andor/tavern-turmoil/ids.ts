// The legend's ids. A record stores a random draw as the number given here, so these numbers must never change.

export const TASK_NUMBERS = {
  'curative-waters': 0,
  'fog-gor': 1,
  'gildas-herb': 2,
  'truffle-potion': 3,
  'journey-of-the-past': 4,
  'healing-potion': 5,
  spell: 6,
};
export type TaskId = keyof typeof TASK_NUMBERS;

export const ENEMY_NUMBERS = {
  korat: 0,
  'black-heralds': 1,
  irlok: 2,
  'ken-dorr': 3,
  krahder: 4,
  merrik: 5,
  skrabak: 6,
  'skral-trio': 7,
  varkur: 8,
};
export type EnemyId = keyof typeof ENEMY_NUMBERS;

/** The cards "When Trolls think…". */
export const THOUGHT_NUMBERS = {
  'hurled-barrel': 0,
  'body-blow': 1,
  begging: 2,
  toppling: 3,
  charge: 4,
  'drinking-game': 5,
  'arm-wrestling': 6,
  riddle: 7,
  kick: 8,
  tree: 9,
  chase: 10,
  'nimble-throw': 11,
  tackle: 12,
  feint: 13,
  mud: 14,
  boulder: 15,
};
export type ThoughtId = keyof typeof THOUGHT_NUMBERS;

/** Irlok's cards "Heavy combat". */
export const COMBAT_NUMBERS = { furious: 0, 'cross-eyed': 1, dogged: 2, diving: 3, clinging: 4 };
export type CombatId = keyof typeof COMBAT_NUMBERS;

export type HelperId = 'antigor' | 'ent' | 'horus' | 'markus' | 'doro' | 'gecko' | 'lucy' | 'mjolnir';

export type HelpersId = 'aehm' | 'dglm';

export type GentleLevelId = 'easy' | 'family';

export type CardId = 'legend' | 'drunken-troll' | 'wolves' | 'repair' | TaskId | EnemyId | HelpersId | GentleLevelId;

export type PageId =
  | 'opening'
  | 'horde'
  | 'ending'
  | 'wolves'
  | 'troll-wakes'
  | 'find-the-troll'
  | 'thoughts'
  | 'repair'
  | 'first-mead'
  | 'heavy-combat'
  | TaskId
  | EnemyId
  | HelpersId
  | GentleLevelId;

export type WolfId = 'alpha-wolf' | 'grey-wolf' | 'brown-wolf';
export type HeraldId = 'west-herald' | 'east-herald';

export type FigureId =
  | 'drunken-troll'
  | 'antigor'
  | WolfId
  | HeraldId
  | 'korat'
  | 'irlok'
  | 'ken-dorr'
  | 'krahder'
  | 'merrik'
  | 'skrabak'
  | 'varkur';

export type FoeId =
  | 'ancient-gor'
  | 'tipped'
  | 'fog-gor'
  | 'resting-gor'
  | 'notes-guard'
  | 'truffle-gor'
  | 'lurking-gor'
  | 'taming'
  | 'arm-wrestling'
  | 'korat'
  | 'black-herald'
  | 'irlok'
  | 'ken-dorr'
  | 'ken-dorr-escort'
  | 'krahder'
  | 'merrik'
  | 'skrabak'
  | 'waiting-troll'
  | 'skral-brother'
  | 'varkur';

export type ItemId =
  | 'gors-lair'
  | 'tower-key'
  | 'curative-water'
  | 'river-herb'
  | 'river-water'
  | 'fog-gor'
  | 'gildas-notes'
  | 'trail-light'
  | 'gildas-herb'
  | 'recipe-page'
  | 'truffle'
  | 'gilda'
  | 'memory-place'
  | 'well-herb'
  | 'well-water'
  | 'dwarves-gem'
  | 'spell'
  | 'mead'
  | 'gildas-gem'
  | 'herald-parchment'
  | 'drifting-mead'
  | 'merchants-gem'
  | 'red-gem'
  | 'green-lure'
  | 'blue-lure';

export type GoalId =
  | 'defend-castle'
  | 'cure-gilda'
  | 'tame-wolf'
  | 'bring-wolf'
  | 'repair-tavern'
  | 'question-troll'
  | 'lead-troll'
  | 'defeat-enemy'
  | 'lead-antigor';

export const CAUSE_IDS = [
  'purse',
  'training',
  'fog-gor',
  'first-mead',
  'quarry',
  'troll',
  'horus',
  'mjolnir',
  'hardened',
  'hard-fight',
  'irloks-blow',
] as const;
export type CauseId = (typeof CAUSE_IDS)[number];

export type PurposeId = 'fog-gor' | 'stop-event';

export type LossId =
  | 'gilda-not-cured'
  | 'gilda-left-alone'
  | 'potion-spoiled'
  | 'wolf-left'
  | 'wolf-not-tamed'
  | 'out-of-time'
  | 'korat-attacks'
  | 'herald-arrives'
  | 'irlok-escapes'
  | 'ken-dorr-arrives'
  | 'krahder-escapes'
  | 'merrik-reaches-gem'
  | 'skrabak-arrives'
  | 'trio-reaches-castle'
  | 'trio-survives'
  | 'varkur-arrives';
