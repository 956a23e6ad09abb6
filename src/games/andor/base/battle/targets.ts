// What can be fought, and from where.
import type { Move } from '../../../../engine/game.ts';
import { neighbours } from '../board/graph.ts';
import { HEROES } from '../heroes/heroes.ts';
import { usable } from '../items/items.ts';
import type { Context } from '../legend.ts';
import type { Creature, Figure, Hero, Ids, Target } from '../pieces.ts';
import { type Battle, freshRound } from '../state.ts';
import { COMMON, foeOf, RUBBLE } from './foes.ts';

export const creatureTarget = <Own extends Ids>({ mark, space }: Creature<Own>): Target<Own> => ({
  foe: mark ?? COMMON,
  figure: null,
  space,
});

export const figureTargets = <Own extends Ids>(figures: Figure<Own>[]): Target<Own>[] =>
  figures.flatMap(({ id, foe, space }) => (foe ? { foe, figure: id, space } : []));

export const rubbleTarget = <Own extends Ids>(space: number): Target<Own> => ({ foe: RUBBLE, figure: null, space });

export function targetsIn<Own extends Ids>(context: Context<Own>): Target<Own>[] {
  const { creatures, figures, tokens } = context.state;
  const targets: Target<Own>[] = [];
  for (const creature of creatures) {
    const target = creatureTarget<Own>(creature);
    if (!creature.mark || !foeOf(context, target).peaceful) targets.push(target);
  }
  for (const { id, foe, space } of figures) if (foe) targets.push({ foe, figure: id, space });
  for (const { kind, space } of tokens)
    if (kind === 'rubble' && !targets.some((other) => other.foe === RUBBLE && other.space === space))
      targets.push(rubbleTarget(space));
  return targets;
}

/** How far a hero stands from a target, if within any reach. */
export function distanceTo(context: Context, hero: Hero, target: Target): 'near' | 'far' | undefined {
  const { reach, duel } = foeOf(context, target);
  if (reach) return reach(hero, target.space);
  if (hero.space === target.space) return 'near';
  return !duel && neighbours(target.space).includes(hero.space) ? 'far' : undefined;
}

export const shoots = (hero: Hero): boolean => HEROES[hero.id].shoots === true || usable(hero, 'bow') !== undefined;

export function reaches(context: Context, hero: Hero, target: Target): boolean {
  const distance = distanceTo(context, hero, target);
  return distance === 'near' || (distance === 'far' && shoots(hero));
}

export const spellTarget = ({ foe, figure, space }: Target): string | number =>
  figure ?? (foe === RUBBLE ? `boulders-${space}` : space);

export const fightMove = (target: Target): Move => `fight:${spellTarget(target)}`;

/** A battle as it would begin. */
export function battleFor<Own extends Ids>(
  context: Context<Own>,
  { foe, figure, space }: NoInfer<Target<Own>>,
  fighters: Hero[],
): Battle<Own> {
  const battle: Battle<Own> = {
    foe,
    figure,
    space,
    fighters: fighters.map(({ id }) => id),
    invited: [],
    party: fighters.length,
    willpower: 0,
    weakened: false,
    rounds: 0,
    round: freshRound(),
    rolls: [],
  };
  battle.willpower = foeOf(context, battle).willpower(context.state, battle);
  return battle;
}
