// Carrying out the plan: the next move of a hero whose turn it is.
import type { Advice, Move } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { count, listed } from '../../../engine/words.ts';
import { partsOf } from '../../andor/actions.ts';
import { waysFrom, wayTo } from '../../andor/board.ts';
import { nameOf } from '../../andor/heroes.ts';
import { hoursPerStep, stepsFrom } from '../../andor/movement.ts';
import { creatureOn, partyOf, present } from '../../andor/state.ts';
import { fightMove, reaches, rubbleTarget } from '../../andor/targets.ts';
import { FREE_HOURS, sharesTime } from '../../andor/time.ts';
import type { Context, Hero, State } from '../state.ts';
import { isIngredient } from '../tasks/healing-potion.ts';
import { type Post, postOf } from './plan.ts';
import { apart, hoursLeft, lead } from './reckoning.ts';
import { needsABribe } from './windfalls.ts';

const SKINS = ['stride:half-used-mead', 'stride:mead', 'stride:half-used-wineskin', 'stride:wineskin'];
const TAKE_AN_HOUR = ['fight', 'lead', 'pass'];

function wayFor(context: Context, hero: Hero, goal: number): number[] {
  const wary = hero.items.some(isIngredient);
  const ways = waysFrom(hero.space, (from) =>
    stepsFrom(context, hero, from).filter((to) => !wary || creatureOn(context.state, to)?.mark !== 'lurking-gor'),
  );
  return wayTo(
    ways,
    best([...ways.keys()], (space) => -apart(space, goal)),
  );
}

function strike(context: Context, { errand: { foe, wait, all, urgent }, crew }: Post): Move | undefined {
  if (!foe || wait) return undefined;
  const { state } = context;
  const there = crew.filter((hero) => reaches(context, hero, foe) && hoursLeft(state, hero, 1) > 0);
  const coming = crew.some((hero) => !there.includes(hero) && apart(hero.space, foe.space) < hoursLeft(state, hero, 1));
  const [margin, willpower] = lead(context, foe, there);
  const lastChance = !coming && (margin > (urgent && !all ? -4 : -1) || state.narrator === 'M');
  return margin >= willpower / (all ? 2 : 1.5) || lastChance ? fightMove(foe) : undefined;
}

function reasonFor(context: Context, hero: Hero, { errand, crew }: Post, way: number[]): string {
  const others = crew.filter((other) => other !== hero).map(({ id }) => `the ${id}`);
  const where = errand.space === undefined ? '' : ` (space ${errand.space})`;
  const company = others.length > 0 ? `, with ${listed(others)}` : '';
  const hours = count(way.length * hoursPerStep(context, hero), 'hour');
  const route = way.length > 0 ? ` The way is ${way.join(', ')}: ${hours}.` : '';
  return `The plan: ${nameOf(hero)} ${errand.why}${where}${company}.${route}`;
}

const isWorthAStop = (state: State, at: number): boolean =>
  (needsABribe(state) && state.fog.some(({ space }) => space === at)) ||
  state.wells.some(({ space, full }) => full && space === at) ||
  state.tokens.some(({ space, kind }) => space === at && kind === 'gold');

const othersAwake = (state: State, hero: Hero): Hero[] =>
  partyOf(state).filter((other) => other !== hero && !other.asleep);

/** What the errand asks of a hero who is there, as far as the hours allow. */
function deeds(context: Context, hero: Hero, post: Post, spare: number): (Move | undefined)[] {
  const { state } = context;
  const { moves = [], urgent } = post.errand;
  // A hero with no hour left takes up nothing that a fresher one should carry.
  const isSpent =
    hoursLeft(state, hero, 1) < hoursPerStep(context, hero) + Number(needsABribe(state)) &&
    othersAwake(state, hero).length > 0;
  const affordable = moves.filter((move) => {
    const [verb] = partsOf(move);
    return (spare > 0 || !TAKE_AN_HOUR.includes(verb)) && !(isSpent && verb === 'take');
  });
  return [...affordable, spare > 1 || urgent ? strike(context, post) : undefined];
}

const canBeRelieved = (state: State, hero: Hero): boolean =>
  othersAwake(state, hero).some(
    (other) =>
      apart(other.space, hero.space) + 2 <= hoursLeft(state, other, 1) && !other.items.some(({ owner }) => owner),
  );

const awaitsOthers = (state: State, hero: Hero, { errand: { standBy, foe, wait } }: Post): boolean =>
  (standBy === true || (foe !== undefined && !wait)) &&
  othersAwake(state, hero).some((other) => hoursLeft(state, other, 1) > 0) &&
  hoursLeft(state, hero, 7) > (standBy ? 1 : 0);

export function conduct(context: Context, hero: Hero, moves: readonly Move[], keen: boolean): Advice {
  const { state } = context;
  const walking = present(state).kind === 'walk';
  const first = (...wanted: (Move | undefined | false)[]): Move | undefined =>
    wanted.find((move): move is Move => typeof move === 'string' && moves.includes(move));
  const rest = first('stop', 'end-day', 'pass') ?? (moves[0] as Move);
  const post = postOf(context, hero, keen);
  if (!post) return { move: rest, why: `${nameOf(hero)} has nothing useful to do for now.` };

  const { space = hero.space, foe, urgent, baton } = post.errand;
  const there = space === hero.space || (foe !== undefined && reaches(context, hero, foe));
  const way = there ? [] : wayFor(context, hero, space);
  const why = reasonFor(context, hero, post, way);
  const pace = hoursPerStep(context, hero);
  // Overtime is kept for the last day on which it can help.
  const spare = hoursLeft(state, hero, urgent && keen ? 1 : 7);
  if (way.length > 0 && !(walking && isWorthAStop(state, hero.space))) {
    const needsASkin = hero.freeHours === 0 && spare < way.length;
    const step = first(...(needsASkin ? SKINS : []), spare + hero.freeHours >= pace && `go:${way[0]}`);
    if (step) return { move: step, why };
  }
  if (walking) return { move: 'stop', why };

  const deed = first(fightMove(rubbleTarget(hero.space)), ...(there ? deeds(context, hero, post, spare) : []));
  if (deed) return { move: deed, why };

  const handsOver = keen && !there && spare < pace && canBeRelieved(state, hero);
  // A shared marker is retired only when it is spent, or when nobody has a use for it.
  const lendsTime = sharesTime(state) && Math.max(...state.markers) < FREE_HOURS;
  const waits = (there && awaitsOthers(state, hero, post)) || lendsTime;
  return { move: first(handsOver && baton, waits && 'pass') ?? rest, why };
}
