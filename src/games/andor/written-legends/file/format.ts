// A legend as its author writes it. The JSON Schema and the editor's completions are read off this.
import { z } from 'zod';
import { HINTS, whole } from '../../../../engine/files/schema.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { WARES } from '../../base/items/item-rules.ts';
import { LETTERS } from '../../base/pieces.ts';
import { say } from '../messages/index.ts';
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

const title = optional(text(60), say('help-title'));
const about = optional(text(300), say('help-about'));
const look = optional(z.enum(LOOKS), say('help-look'));

const whereEachGoes = <Kind extends string>(kinds: readonly Kind[]) =>
  Object.fromEntries(kinds.map((kind) => [kind, optional(spots, say('help-spaces'))])) as Record<
    Kind,
    z.ZodOptional<typeof spots>
  >;

const placement = z
  .strictObject({
    ...whereEachGoes(CREATURE_KINDS),
    foe: optional(nameOf(['foes']), say('help-placement-foe')),
    thing: optional(nameOf(['things']), say('help-placement-thing')),
    figure: optional(nameOf(['figures']), say('help-placement-figure')),
    space: optional(spots, say('help-placement-space')),
    heroes: optional(whole(2, 6), say('help-placement-heroes')),
    ...whereEachGoes(TOKENS),
  })
  .register(HINTS, { misfit: say('own-pieces-notation') });

const changes = {
  gold: optional(amount(0, 50), say('help-changes-gold')),
  strength: optional(amount(0, 20), say('help-changes-strength')),
  willpower: optional(amount(0, 50), say('help-changes-willpower')),
  each: optional(z.boolean(), say('help-changes-each')),
  shields: optional(amount(0, 10), say('help-changes-shields')),
};

const effects = {
  text: optional(story({ alsoCalled: ['story'] }), say('help-effects-text')),
  remove: optional(
    z.array(nameOf(['foes', 'things', 'figures'], [...CREATURE_KINDS, 'farmer', 'boulder'])).max(20),
    say('help-effects-remove'),
  ),
  place: optional(z.array(placement).max(30), say('help-effects-place')),
  take: optional(z.strictObject(changes), say('help-effects-take')),
  give: optional(
    z.strictObject({
      ...changes,
      items: optional(z.array(nameOf(['things'], ARTICLES)).max(10), say('help-effects-items')),
    }),
    say('help-effects-give'),
  ),
  read: optional(z.array(nameOf(['cards'])).max(10), say('help-effects-read')),
  win: optional(text(200), say('help-effects-win')),
  lose: optional(text(200), say('help-effects-lose')),
};

const branch = z.strictObject(effects);

const deed = {
  deliver: optional(nameOf(['things'], ['farmer']), say('help-deed-deliver')),
  lead: optional(nameOf(['figures']), say('help-deed-lead')),
  to: optional(space, say('help-deed-to')),
  defeat: optional(nameOf(['foes'], [...CREATURE_KINDS, 'creature']), say('help-deed-defeat')),
  pay: optional(amount(1, 50), say('help-deed-pay')),
  at: optional(space, say('help-deed-at')),
  count: optional(amount(1, 10), say('help-deed-count')),
  with: optional(nameOf(['things']), say('help-deed-with')),
  from: optional(nameOf(['cards']), say('help-deed-from')),
};

const trigger = z.strictObject({
  enter: optional(spaces, say('help-trigger-enter')),
  sunrise: optional(z.union([z.enum(['every']), whole(2, LETTERS.length)]), say('help-trigger-sunrise')),
  met: optional(nameOf(['goals']), say('help-trigger-met')),
  missed: optional(nameOf(['goals']), say('help-trigger-missed')),
  ...deed,
});

const card = z.strictObject({
  title,
  when: optional(trigger, say('help-card-when')),
  ...effects,
  variants: optional(named(z.strictObject({ title, ...effects }), 1, 10), say('help-card-variants')),
  roll: optional(named(branch, 1, 6), say('help-card-roll')),
  choose: optional(
    z
      .array(
        z.strictObject({
          answer: text(80)
            .min(1)
            .register(HINTS, { help: say('help-card-answer') }),
          ...effects,
        }),
      )
      .min(2)
      .max(6),
    say('help-card-choose'),
  ),
});

const goal = z.strictObject({
  visit: optional(spaces.max(10), say('help-goal-visit')),
  hold: optional(letter, say('help-goal-hold')),
  ...deed,
  before: optional(letter.exclude(['A']), say('help-goal-before')),
  after: optional(z.array(nameOf(['goals'])).max(10), say('help-goal-after')),
  optional: optional(z.boolean(), say('help-goal-optional')),
  name: optional(name(), say('help-goal-name')),
  text: optional(text(120), say('help-goal-text')),
});

const foe = z.strictObject({
  name: optional(text(60), say('help-foe-name')),
  about,
  look,
  like: optional(z.enum(CREATURE_KINDS), say('help-foe-like')),
  still: optional(z.boolean(), say('help-foe-still')),
  strength: optional(amount(0, 99), say('help-foe-strength')),
  perHero: optional(whole(0, 20), say('help-foe-per-hero')),
  perAttacker: optional(whole(0, 20), say('help-foe-per-attacker')),
  mirrors: optional(z.boolean(), say('help-foe-mirrors')),
  willpower: optional(amount(1, 20), say('help-foe-willpower')),
  dice: optional(z.enum(DICE), say('help-foe-dice')),
  reward: optional(amount(0, 20), say('help-foe-reward')),
  sameDay: optional(z.boolean(), say('help-foe-same-day')),
  way: optional(z.union([z.enum(['arrows']), spaces]), say('help-foe-way')),
  moves: optional(z.enum(['sunrise', 'letter']), say('help-foe-moves')),
  hour: optional(amount(1, 10), say('help-foe-hour')),
});

const thing = z.strictObject({
  name: optional(text(60), say('help-thing-name')),
  about,
  like: optional(z.enum(LIKENESSES), say('help-thing-like')),
  heavy: optional(z.boolean(), say('help-thing-heavy')),
  slow: optional(z.boolean(), say('help-thing-slow')),
  frail: optional(z.boolean(), say('help-thing-frail')),
  opens: optional(z.strictObject({ from: space, to: space }), say('help-thing-opens')),
});

const figure = z.strictObject({
  name: optional(text(60), say('help-figure-name')),
  about,
  look,
  helps: optional(amount(0, 20), say('help-figure-helps')),
  moves: optional(whole(1, 10), say('help-figure-moves')),
});

export const USUAL_START = { space: 0, strength: 1, willpower: 7, gold: 0 };

const start = z.strictObject({
  space: optional(startingSpace, say('help-start-space')),
  strength: optional(amount(1, 14), say('help-start-strength')),
  willpower: optional(amount(1, 20), say('help-start-willpower')),
  gold: optional(amount(0, 20), say('help-start-gold')),
});

export const legendFormat = z
  .strictObject({
    title: optional(text(60), say('help-legend-title')),
    author: optional(text(60), say('help-legend-author')),
    story: optional(story(), say('help-legend-story')),
    start: optional(start, say('help-legend-start')),
    shields: optional(amount(0, 10), say('help-legend-shields')),
    cards: named(card, 1, MOST_CARDS).register(HINTS, { help: say('help-legend-cards') }),
    foes: optional(named(foe, 0, 20), say('help-legend-foes')),
    things: optional(named(thing, 0, 20), say('help-legend-things')),
    figures: optional(named(figure, 0, 10), say('help-legend-figures')),
    goals: z
      .array(goal)
      .min(1)
      .max(20)
      .register(HINTS, { help: say('help-legend-goals') }),
    victory: optional(text(200), say('help-legend-victory')),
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
