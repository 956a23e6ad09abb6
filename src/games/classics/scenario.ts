// The format of a scenario: of a user's file, and of the built-in fights.
import { z } from 'zod';
import { keysOf } from '../../engine/lists.ts';
import { ARMOURS, SHIELDS, WEAPONS } from './arms.ts';
import { BOARDS } from './boards.ts';
import { FARTHEST } from './hex.ts';
import { SPELLS } from './state.ts';

export const MOST_FIGURES = 200;
export const MOST_SIDES = 6;
const PLACES = ['arena', 'hall', 'mere', 'tower', 'plain', 'cave', 'valley', 'river'] as const;
const LOOKS = [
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
] as const;

const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const weapons = keysOf(WEAPONS);

export const figureFormat = z.strictObject({
  name: z.string().min(1).max(60),
  st: whole(2, 100).describe('Strength, which is also hit points.'),
  dx: whole(1, 30).describe('Skill.'),
  iq: whole(1, 30).optional().describe('Wits; 8 unless given.'),
  ma: whole(1, 20).optional().describe('Hexes a turn; 10 unless given, and never more than the armour allows.'),
  size: z.literal([1, 3, 4]).optional().describe('Hexes filled: 3 is a giant, 4 a dragon with breath and tail.'),
  weapon: z.enum([...weapons, 'none']).optional(),
  carries: z.array(z.enum(weapons)).max(6).optional().describe('Weapons that must be readied before use.'),
  armour: z.enum(keysOf(ARMOURS)).optional(),
  shield: z.enum(keysOf(SHIELDS)).optional(),
  spells: z.array(z.enum(SPELLS)).max(SPELLS.length).optional(),
  at: z
    .tuple([whole(-FARTHEST, FARTHEST), whole(-FARTHEST, FARTHEST)])
    .optional()
    .describe('An axial hex [q, r]; [0, 0] is the centre. Without it, the side’s entrance.'),
  facing: whole(0, 5).optional().describe('0 looks toward +q, and each next is a turn to the right.'),
  look: z.enum(LOOKS).optional().describe('The picture on the counter.'),
});

export const scenarioFormat = z.strictObject({
  title: z.string().max(120).optional(),
  board: z.enum(keysOf(BOARDS)).optional(),
  place: z.enum(PLACES).optional().describe('How the board is drawn.'),
  sides: z.record(z.string(), z.array(figureFormat).min(1).max(MOST_FIGURES)).describe('Each side is a seat.'),
});

export type FigureEntry = z.infer<typeof figureFormat>;
export type Scenario = z.infer<typeof scenarioFormat>;

export type Path = readonly PropertyKey[];

/** What is wrong with a scenario, and where. */
export class ScenarioError extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }

  get field(): string {
    return (
      this.path
        .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
        .join('')
        .slice(1) || 'the scenario'
    );
  }
}
