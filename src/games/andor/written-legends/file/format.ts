// A legend as its author writes it. The JSON Schema and the editor's completions are read off this.
import { z } from 'zod';
import { HINTS, whole } from '../../../../engine/files/schema.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { WARES } from '../../base/items/item-rules.ts';
import { LETTERS } from '../../base/pieces.ts';
import {
  amount,
  letter,
  name,
  named,
  nameOf,
  optional,
  space,
  spaces,
  spots,
  startingSpace,
  story,
  text,
} from './fields.ts';

export const MOST_CARDS = 100;

export const CREATURE_KINDS = keysOf(CREATURES);
/** What a card can give into a hero's hands, beside the legend's own things. */
const ARTICLES = [
  ...WARES,
  'brew',
  'herb',
  'gem',
  'flute',
  'hourglass',
  'torch',
  'horned-falcon',
  'star-shield',
] as const;
export const TOKENS = ['farmer', 'gold', 'rune-stone', 'boulder', ...ARTICLES] as const;
export const DICE = ['red', 'black', '1 red', '2 red', '3 red', '1 black', '2 black', '3 black', 'none'] as const;
export const LOOKS = [
  'brute',
  'knight',
  'mage',
  'giant',
  'dragon',
  'beast',
  'robber',
  'ghost',
  'noble',
  'wanderer',
] as const;
const LIKENESSES = ['parchment', 'key', 'herb', 'mushroom', 'wineskin', 'boulder', 'gem', 'light', 'farmer'] as const;

export type Token = (typeof TOKENS)[number];

const title = optional(text(60), 'Its heading.');
const about = optional(text(300), 'What players are told of it.');
const look = optional(z.enum(LOOKS), 'Its picture on the map.');

const whereEachGoes = <Kind extends string>(kinds: readonly Kind[]) =>
  Object.fromEntries(kinds.map((kind) => [kind, optional(spots, 'On this space, or one on each of these.')])) as Record<
    Kind,
    z.ZodOptional<typeof spots>
  >;

const placement = z
  .strictObject({
    ...whereEachGoes(CREATURE_KINDS),
    foe: optional(nameOf(['foes']), 'One of your foes. Say its space.'),
    thing: optional(nameOf(['things']), 'One of your things. Say its space.'),
    figure: optional(nameOf(['figures']), 'One of your figures. Say its space.'),
    space: optional(spots, 'Where the foe, thing or figure goes.'),
    heroes: optional(whole(2, 6), 'Only with at least so many heroes.'),
    ...whereEachGoes(TOKENS),
  })
  .register(HINTS, { misfit: 'Your own pieces are written as { foe: chief, space: 51 }.' });

const changes = {
  gold: optional(amount(0, 50), 'So much gold.'),
  strength: optional(amount(0, 20), 'So much strength.'),
  willpower: optional(amount(0, 50), 'So much willpower.'),
  each: optional(z.boolean(), 'For each hero. Without this, the party shares it out.'),
  shields: optional(amount(0, 10), 'So many of the castle’s shields.'),
};

const effects = {
  text: optional(story({ alsoCalled: ['story'] }), 'The story that is read out.'),
  remove: optional(
    z.array(nameOf(['foes', 'things', 'figures'], [...CREATURE_KINDS, 'farmer', 'boulder'])).max(20),
    'All of these leave the board.',
  ),
  place: optional(z.array(placement).max(30), 'What comes onto the board.'),
  take: optional(z.strictObject(changes), 'What the heroes lose.'),
  give: optional(
    z.strictObject({
      ...changes,
      items: optional(z.array(nameOf(['things'], ARTICLES)).max(10), 'Articles and things.'),
    }),
    'What the heroes get.',
  ),
  read: optional(z.array(nameOf(['cards'])).max(10), 'The cards that are read next.'),
  win: optional(text(200), 'The legend is won, with these words.'),
  lose: optional(text(200), 'The legend is lost, with these words.'),
};

const branch = z.strictObject(effects);

const deed = {
  deliver: optional(nameOf(['things'], ['farmer']), 'Bring it to the space named by `to`.'),
  lead: optional(nameOf(['figures']), 'Move this figure to the space named by `to`.'),
  to: optional(space, 'Where it must come.'),
  defeat: optional(nameOf(['foes'], [...CREATURE_KINDS, 'creature']), 'A foe, a kind of creature, or any creature.'),
  pay: optional(amount(1, 50), 'So much gold, on the space named by `at`.'),
  at: optional(space, 'Where the gold is paid.'),
  count: optional(amount(1, 10), 'How many.'),
  with: optional(nameOf(['things']), 'This thing must be there.'),
  from: optional(nameOf(['cards']), 'It counts only once this card or variant has been read.'),
};

const trigger = z.strictObject({
  enter: optional(spaces, 'A hero enters one of these spaces.'),
  sunrise: optional(z.union([z.enum(['every']), whole(2, LETTERS.length)]), 'The day that dawns, or every day.'),
  met: optional(nameOf(['goals']), 'This goal is met.'),
  missed: optional(nameOf(['goals']), 'This optional goal is missed.'),
  ...deed,
});

const card = z.strictObject({
  title,
  when: optional(trigger, 'What sets the card off.'),
  ...effects,
  variants: optional(named(z.strictObject({ title, ...effects }), 1, 10), 'One of these is drawn.'),
  roll: optional(named(branch, 1, 6), 'What a die brings, by faces such as 1-3.'),
  choose: optional(
    z
      .array(z.strictObject({ answer: text(80).min(1).describe('The words on its button.'), ...effects }))
      .min(2)
      .max(6),
    'The heroes choose one of these.',
  ),
});

const goal = z.strictObject({
  visit: optional(spaces.max(10), 'Enter all of these spaces, or `count` of them.'),
  hold: optional(letter, 'Hold the castle until this letter.'),
  ...deed,
  before: optional(letter.exclude(['A']), 'The letter that the narrator must not reach first. N, unless you say.'),
  after: optional(z.array(nameOf(['goals'])).max(10), 'These goals must be met first.'),
  optional: optional(z.boolean(), 'Missing it does not lose the legend.'),
  name: optional(name(), 'For other goals and cards to call it by.'),
  text: optional(text(120), 'The goal in your own words.'),
});

const foe = z.strictObject({
  name: optional(text(60), 'Within a sentence, as in “the Skral chief”.'),
  about,
  look,
  like: optional(z.enum(CREATURE_KINDS), 'It is such a creature, and marches as one.'),
  still: optional(z.boolean(), 'Though it is a creature, it does not march.'),
  strength: optional(amount(0, 99), 'Its strength.'),
  perHero: optional(whole(0, 20), 'More strength for each hero in the game.'),
  perAttacker: optional(whole(0, 20), 'More strength for each hero who begins the battle.'),
  mirrors: optional(z.boolean(), 'It adds the strength of its attackers to its own.'),
  willpower: optional(amount(1, 20), 'Its willpower.'),
  dice: optional(z.enum(DICE), 'Red is 3 dice and black 2, with one fewer below 7 willpower.'),
  reward: optional(amount(0, 20), 'Gold and willpower for beating it.'),
  sameDay: optional(z.boolean(), 'Where there are several, all must fall on one day.'),
  way: optional(z.union([z.enum(['arrows']), spaces]), 'Its spaces. The last one loses the legend.'),
  moves: optional(z.enum(['sunrise', 'letter']), 'It takes a step of its way at each of these.'),
  hour: optional(amount(1, 10), 'It steps whenever a time marker reaches this hour.'),
});

const thing = z.strictObject({
  name: optional(text(60), 'As in “silver bell”. A capital makes it a proper name.'),
  about,
  like: optional(z.enum(LIKENESSES), 'The token that stands for it.'),
  heavy: optional(z.boolean(), 'No falcon carries it.'),
  slow: optional(z.boolean(), 'Each step with it takes two hours.'),
  frail: optional(z.boolean(), 'Alone with a creature, it loses the legend.'),
  opens: optional(z.strictObject({ from: space, to: space }), 'Its bearer can step between two spaces.'),
});

const figure = z.strictObject({
  name: optional(text(60), 'Within a sentence, as in “the ferryman”.'),
  about,
  look,
  helps: optional(amount(0, 20), 'What it adds to a battle on its space.'),
  moves: optional(whole(1, 10), 'For an hour, any hero moves it up to so many spaces.'),
});

export const USUAL_START = { space: 0, strength: 1, willpower: 7, gold: 0 };

const start = z.strictObject({
  space: optional(startingSpace, 'The castle, unless you say. With `rank`, each hero’s rank. Or name each hero’s.'),
  strength: optional(amount(1, 14), '1, unless you say.'),
  willpower: optional(amount(1, 20), '7, unless you say.'),
  gold: optional(amount(0, 20), 'None, unless you say.'),
});

export const legendFormat = z
  .strictObject({
    title: optional(text(60), 'The legend’s name.'),
    author: optional(text(60), 'Who wrote it.'),
    story: optional(story(), 'What it is about.'),
    start: optional(start, 'How each hero begins.'),
    shields: optional(amount(0, 10), 'The castle’s shields: 3, 2 and then 1 by heroes, unless you say.'),
    cards: named(card, 1, MOST_CARDS).describe('By the letters A to N, or by names of your own.'),
    foes: optional(named(foe, 0, 20), 'Your own enemies, by name.'),
    things: optional(named(thing, 0, 20), 'What heroes carry, by name.'),
    figures: optional(named(figure, 0, 10), 'Friends on the board, by name.'),
    goals: z.array(goal).min(1).max(20).describe('All must be met, and the castle must hold.'),
    victory: optional(text(200), 'The last words, when it is won.'),
  })
  .meta({ title: 'A legend of Andor, for Meadhall' });

export type LegendFile = z.infer<typeof legendFormat>;
export type CardEntry = z.infer<typeof card>;
export type Effects = z.infer<typeof branch>;
export type Changes = NonNullable<Effects['take']>;
export type Placement = z.infer<typeof placement>;
export type Trigger = z.infer<typeof trigger>;
export type GoalEntry = z.infer<typeof goal>;
export type FoeEntry = z.infer<typeof foe>;
export type ThingEntry = z.infer<typeof thing>;
export type FigureEntry = z.infer<typeof figure>;
