// The format of a scenario: of a user's file, and of the built-in fights.

import { z } from 'zod';
import { HINTS, WRONG_VALUE, whole, withSize } from '../../../engine/files/schema.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { keysOf } from '../../../engine/lists.ts';
import { BOARDS } from '../board/boards.ts';
import { FARTHEST } from '../board/hex.ts';
import { ARMOURS, SHIELDS, WEAPONS } from '../combat/arms.ts';
import { SPELLS } from '../magic/book/index.ts';
import { say } from '../messages/index.ts';
import { LAST_TURN } from '../state.ts';
import type { Named } from '../words/names.ts';

export const MOST_FIGURES = 200;
export const MOST_SIDES = 6;
/** Of own weapons, of own armours, of counts, and of the goals of a side. */
const MOST_OF_A_KIND = 12;
/** The largest coordinate on a board of one's own, which leaves room for a rim and a dragon's tail. */
export const OWN_FARTHEST = 13;
const MOST_HEXES = (2 * OWN_FARTHEST + 1) ** 2;

export const PLACES = ['arena', 'hall', 'mere', 'tower', 'plain', 'cave', 'valley', 'river'] as const;
export const LOOKS = [
  'warrior',
  'hero',
  'hoplite',
  'sailor',
  'shepherd',
  'wizard',
  'hag',
  'beast',
  'giant',
  'cyclops',
  'dragon',
  'minotaur',
  'witch',
  'wolf',
  'bear',
  'lion',
  'gargoyle',
] as const;
export const TERRAINS = ['wall', 'water', 'rough', 'door'] as const;
export const FORSWORN = [
  'act',
  'attack',
  'throw',
  'shoot',
  'grapple',
  'defend',
  'dodge',
  'disengage',
  'cast',
  'breathe',
  'tail',
] as const;

const help = (field: Named<'field'>): { help: Phrase } => ({ help: say(`field-${field}`) });

const drawn = (min: number, max: number): z.ZodInt => whole(min, max).register(HINTS, { isDrawn: true });
const name = z.string().min(1).max(60);
const sentence = z.string().max(200);
const hex = z.tuple([whole(-FARTHEST, FARTHEST), whole(-FARTHEST, FARTHEST)]).register(HINTS, {
  misfit: say('fault-no-hex', WRONG_VALUE),
});
const hexes = z.array(hex).max(MOST_HEXES);
const named = <Format extends z.ZodType>(
  format: Format,
  least: number,
  most: number,
): z.ZodRecord<z.ZodString, Format> => withSize(z.record(z.string().max(40), format), least, most);

const damage = z
  .string()
  .max(12)
  .regex(/^[1-4] ?[dD]6?( ?[-+−–] ?1?\d)?$/)
  .register(HINTS, { misfit: say('fault-no-damage', WRONG_VALUE), help: say('field-damage') });

/** A built-in one, or one of the file's own. */
const weapon = z.union([z.enum(keysOf(WEAPONS)), name]);
const armour = z.union([z.enum(keysOf(ARMOURS)), name]);
const shield = z
  .enum(keysOf(SHIELDS))
  .register(HINTS, { otherWords: { none: ['noshield'], small: ['smallshield'], large: ['largeshield'] } });

export const weakSpotFormat = z.strictObject({
  roll: whole(3, 15).register(HINTS, help('weak-spot-roll')),
  by: z
    .array(z.enum(['attack', 'throw', 'shoot']))
    .min(1)
    .max(3)
    .optional()
    .register(HINTS, help('weak-spot-by')),
  range: whole(1, 20).optional().register(HINTS, help('weak-spot-range')),
  says: sentence.optional().register(HINTS, help('weak-spot-says')),
});

export const figureFormat = z.strictObject({
  name,
  st: whole(2, 100).register(HINTS, help('figure-st')),
  dx: whole(1, 30).register(HINTS, help('figure-dx')),
  iq: whole(1, 30).optional().register(HINTS, help('figure-iq')),
  ma: whole(1, 20).optional().register(HINTS, help('figure-ma')),
  size: z.literal([1, 3, 4]).optional().register(HINTS, help('figure-size')),
  weapon: z.union([z.enum(['none']), ...weapon.options]).optional(),
  carries: z.array(weapon).max(6).optional().register(HINTS, help('figure-carries')),
  armour: armour.register(HINTS, { alsoCalled: ['armor'] }).optional(),
  shield: shield.optional(),
  spells: z.array(z.enum(SPELLS)).max(SPELLS.length).optional(),
  animal: z.boolean().optional().register(HINTS, help('figure-animal')),
  at: hex.optional().register(HINTS, help('figure-at')),
  facing: drawn(0, 5).optional().register(HINTS, help('figure-facing')),
  look: z.enum(LOOKS).optional().register(HINTS, help('figure-look')),
  enters: whole(1, LAST_TURN).optional().register(HINTS, help('figure-enters')),
  asleep: z
    .union([whole(0, 6), z.boolean()])
    .optional()
    .register(HINTS, help('figure-asleep')),
  morale: z
    .union([whole(3, 18), z.boolean()])
    .optional()
    .register(HINTS, help('figure-morale')),
  shots: whole(1, 100).optional().register(HINTS, help('figure-shots')),
  never: z.array(z.enum(FORSWORN)).max(FORSWORN.length).optional().register(HINTS, help('figure-never')),
  weakSpot: weakSpotFormat.optional(),
});

export const weaponFormat = z.strictObject({
  damage,
  st: whole(1, 100).optional().register(HINTS, help('weapon-st')),
  throws: z.boolean().optional(),
  shoots: z.boolean().optional(),
  pole: z.boolean().optional().register(HINTS, help('weapon-pole')),
  twoHands: z.boolean().optional(),
  natural: z.boolean().optional().register(HINTS, help('weapon-natural')),
});

export const armourFormat = z.strictObject({
  stops: whole(0, 20).register(HINTS, help('armour-stops')),
  dx: whole(-10, 0).optional(),
  ma: whole(1, 20).optional().register(HINTS, help('armour-ma')),
});

export const countFormat = z.strictObject({
  to: whole(1, 600).register(HINTS, help('count-to')),
});

export const goalFormat = z.strictObject({
  reach: z
    .strictObject({
      figure: name.optional().register(HINTS, help('goal-figure')),
      hexes: hexes.min(1),
      with: name.optional().register(HINTS, help('goal-with')),
    })
    .optional(),
  slay: z.array(name).min(1).max(MOST_FIGURES).optional().register(HINTS, help('goal-slay')),
  survive: whole(1, LAST_TURN).optional().register(HINTS, help('goal-survive')),
  count: name.optional().register(HINTS, help('goal-count')),
  spent: name.optional().register(HINTS, help('goal-spent')),
  says: sentence.optional().register(HINTS, help('goal-says')),
});

const lyingFormat = z.strictObject({
  weapon: weapon.optional(),
  thing: name.optional().register(HINTS, help('lying-thing')),
  at: hex,
});

const terrain = (also: string[]): z.ZodOptional<typeof hexes> =>
  hexes.clone().register(HINTS, { alsoCalled: also }).optional();

export const scenarioFormat = z.strictObject({
  title: z.string().max(120).optional(),
  story: z.string().max(2000).register(HINTS, { isStory: true }).optional(),
  board: z
    .union([z.enum(keysOf(BOARDS)), z.strictObject({ width: drawn(3, 19), height: drawn(1, 17) }), hexes.min(2)])
    .optional()
    .register(HINTS, help('scenario-board')),
  place: z.enum(PLACES).optional().register(HINTS, help('scenario-place')),
  terrain: z
    .strictObject({
      wall: terrain(['walls']),
      water: terrain([]),
      rough: terrain(['roughground']),
      door: terrain(['doors']),
    })
    .optional(),
  entrances: named(hexes.min(1), 0, MOST_SIDES).optional().register(HINTS, help('scenario-entrances')),
  weapons: named(weaponFormat, 0, MOST_OF_A_KIND).optional(),
  armours: named(armourFormat, 0, MOST_OF_A_KIND)
    .register(HINTS, { alsoCalled: ['armour', 'armor', 'armors'] })
    .optional(),
  sides: named(z.array(figureFormat).min(1).max(MOST_FIGURES), 2, MOST_SIDES).register(HINTS, help('scenario-sides')),
  order: z.array(z.string().max(40)).max(MOST_SIDES).optional().register(HINTS, help('scenario-order')),
  lying: z.array(lyingFormat).max(50).optional(),
  counts: named(countFormat, 0, MOST_OF_A_KIND).optional(),
  drowning: whole(1, 20).optional().register(HINTS, help('scenario-drowning')),
  goals: named(z.array(goalFormat).max(MOST_OF_A_KIND), 0, MOST_SIDES)
    .optional()
    .register(HINTS, help('scenario-goals')),
});

export type FigureEntry = z.infer<typeof figureFormat>;
export type GoalEntry = z.infer<typeof goalFormat>;
export type Scenario = z.infer<typeof scenarioFormat>;
export type Coordinates = z.infer<typeof hex>;
