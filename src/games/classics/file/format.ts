// The format of a scenario: of a user's file, and of the built-in fights.
import { z } from 'zod';
import { HINTS, whole, withSize } from '../../../engine/files/schema.ts';
import { keysOf } from '../../../engine/lists.ts';
import { BOARDS } from '../board/boards.ts';
import { FARTHEST } from '../board/hex.ts';
import { ARMOURS, SHIELDS, WEAPONS } from '../combat/arms.ts';
import { SPELLS } from '../magic/book/index.ts';
import { LAST_TURN } from '../state.ts';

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

const drawn = (min: number, max: number): z.ZodInt => whole(min, max).register(HINTS, { isDrawn: true });
const name = z.string().min(1).max(60);
const sentence = z.string().max(200);
const hex = z.tuple([whole(-FARTHEST, FARTHEST), whole(-FARTHEST, FARTHEST)]).register(HINTS, {
  misfit: 'is not a hex on the board. Write two whole numbers, as in [0, 0], which is the centre.',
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
  .register(HINTS, { misfit: 'is not a damage. Write 1 to 4 dice and what is added, as in 2d+1.' });

/** A built-in one, or one of the file's own. */
const weapon = z.union([z.enum(keysOf(WEAPONS)), name]);
const armour = z.union([z.enum(keysOf(ARMOURS)), name]);
const shield = z
  .enum(keysOf(SHIELDS))
  .register(HINTS, { otherWords: { none: ['noshield'], small: ['smallshield'], large: ['largeshield'] } });

export const weakSpotFormat = z.strictObject({
  roll: whole(3, 15).describe('A hit with a roll of at most this fells the figure.'),
  by: z
    .array(z.enum(['attack', 'throw', 'shoot']))
    .min(1)
    .max(3)
    .optional()
    .describe('The kinds of attack that can find it; all unless given.'),
  range: whole(1, 20).optional().describe('The roll is 1 less for every so many hexes, down to 4.'),
  says: sentence.optional().describe('What the log says when it is found.'),
});

export const figureFormat = z.strictObject({
  name,
  st: whole(2, 100).describe('Strength, which is also hit points.'),
  dx: whole(1, 30).describe('Skill.'),
  iq: whole(1, 30).optional().describe('Wits; 8 unless given.'),
  ma: whole(1, 20).optional().describe('Hexes a turn; 10 unless given, and never more than the armour allows.'),
  size: z.literal([1, 3, 4]).optional().describe('Hexes filled: 3 is a giant, 4 a dragon with breath and tail.'),
  weapon: z.union([z.enum(['none']), ...weapon.options]).optional(),
  carries: z.array(weapon).max(6).optional().describe('Weapons that must be readied before use.'),
  armour: armour.register(HINTS, { alsoCalled: ['armor'] }).optional(),
  shield: shield.optional(),
  spells: z.array(z.enum(SPELLS)).max(SPELLS.length).optional(),
  animal: z.boolean().optional().describe('Control Animal works on it, and Control Person does not.'),
  at: hex.optional().describe('An axial hex [q, r]; [0, 0] is the centre. Without it, the side’s entrance.'),
  facing: drawn(0, 5).optional().describe('0 looks toward +q, and each next is a turn to the right.'),
  look: z.enum(LOOKS).optional().describe('The picture on the counter.'),
  enters: whole(1, LAST_TURN).optional().describe('The turn in which it comes.'),
  asleep: z
    .union([whole(0, 6), z.boolean()])
    .optional()
    .describe('It wakes when it is hit, or after a turn on a die of at most this; true is 2.'),
  morale: z
    .union([whole(3, 18), z.boolean()])
    .optional()
    .describe('After a turn in which it is hurt or a friend falls, it rolls against this or flees; true is its IQ.'),
  shots: whole(1, 100).optional().describe('How often it can shoot.'),
  never: z.array(z.enum(FORSWORN)).max(FORSWORN.length).optional().describe('What it will not do; act is everything.'),
  weakSpot: weakSpotFormat.optional(),
});

export const weaponFormat = z.strictObject({
  damage: damage.describe('As in 2d+1.'),
  st: whole(1, 100).optional().describe('The ST needed to wield it.'),
  throws: z.boolean().optional(),
  shoots: z.boolean().optional(),
  pole: z.boolean().optional().describe('It strikes first and double in a charge.'),
  twoHands: z.boolean().optional(),
  natural: z.boolean().optional().describe('Part of the body: never dropped or broken, and used hand-to-hand too.'),
});

export const armourFormat = z.strictObject({
  stops: whole(0, 20).describe('Hits taken off each blow.'),
  dx: whole(-10, 0).optional(),
  ma: whole(1, 20).optional().describe('The most that its wearer can move.'),
});

export const countFormat = z.strictObject({
  to: whole(1, 600).describe('It rises by a die at the end of each turn, up to this.'),
});

export const goalFormat = z.strictObject({
  reach: z
    .strictObject({
      figure: name.optional().describe('Any figure of the side unless given.'),
      hexes: hexes.min(1),
      with: name.optional().describe('A thing that it must bear.'),
    })
    .optional(),
  slay: z.array(name).min(1).max(MOST_FIGURES).optional().describe('All of these are dead, unconscious or fled.'),
  survive: whole(1, LAST_TURN).optional().describe('The side lasts until the end of that turn.'),
  count: name.optional().describe('That count is full.'),
  spent: name.optional().describe('That figure ends a turn with no shots left.'),
  says: sentence.optional().describe('The words of the ending.'),
});

const lyingFormat = z.strictObject({
  weapon: weapon.optional(),
  thing: name.optional().describe('Something for a goal to ask for.'),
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
    .describe('A built-in board, a rectangle of hexes, or a list of hexes.'),
  place: z.enum(PLACES).optional().describe('How the board is drawn.'),
  terrain: z
    .strictObject({
      wall: terrain(['walls']),
      water: terrain([]),
      rough: terrain(['roughground']),
      door: terrain(['doors']),
    })
    .optional(),
  entrances: named(hexes.min(1), 0, MOST_SIDES).optional().describe('Where each side comes in and flees to.'),
  weapons: named(weaponFormat, 0, MOST_OF_A_KIND).optional(),
  armours: named(armourFormat, 0, MOST_OF_A_KIND)
    .register(HINTS, { alsoCalled: ['armour', 'armor', 'armors'] })
    .optional(),
  sides: named(z.array(figureFormat).min(1).max(MOST_FIGURES), 2, MOST_SIDES).describe('Each side is a seat.'),
  order: z
    .array(z.string().max(40))
    .max(MOST_SIDES)
    .optional()
    .describe('The sides in the order of their seats. Only a program needs it, and only for sides named by numbers.'),
  lying: z.array(lyingFormat).max(50).optional(),
  counts: named(countFormat, 0, MOST_OF_A_KIND).optional(),
  drowning: whole(1, 20)
    .optional()
    .describe('Whoever is forced back beside water, with so many hits in that turn, can be thrown in.'),
  goals: named(z.array(goalFormat).max(MOST_OF_A_KIND), 0, MOST_SIDES)
    .optional()
    .describe('Any one wins for its side, and so does being the last side standing.'),
});

export type FigureEntry = z.infer<typeof figureFormat>;
export type GoalEntry = z.infer<typeof goalFormat>;
export type Scenario = z.infer<typeof scenarioFormat>;
export type Coordinates = z.infer<typeof hex>;
