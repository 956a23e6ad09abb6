// Carrying out the plan: the next move of a hero whose turn it is.

import type { Advice, Move } from '../../../../engine/game.ts';
import { total } from '../../../../engine/lists.ts';
import { fightMove, rubbleTarget } from '../../base/battle/targets.ts';
import { neighbours } from '../../base/board/graph.ts';
import { hoursPerStep } from '../../base/board/movement.ts';
import { isWanted } from '../../base/goals.ts';
import { hourOf, sharesTime } from '../../base/heroes/time.ts';
import { spellItem } from '../../base/items/item-rules.ts';
import { hasRoom } from '../../base/items/items.ts';
import type { Context } from '../../base/legend.ts';
import type { Hero } from '../../base/pieces.ts';
import { heroOf, present, tokensOn } from '../../base/state.ts';
import { itemName } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import { type Act, takesTime } from '../model/schedule.ts';
import { crewOf } from '../model/world.ts';
import type { Fight, Job, JobOf } from '../plan.ts';
import { nextAct, type SearchResult } from '../thinking.ts';
import { dueHere, firstLegal, roomFor, treasureHere, windfall } from './free-actions.ts';
import { isSafeToStop, wayFor } from './walking.ts';
import { costOfAPause, costOfStaying } from './what-if.ts';

export interface Turn {
  context: Context;
  hero: Hero;
  legal: readonly Move[];
  result: SearchResult;
  /** The hero goes a step at a time, until it is known what the others will do. */
  isCautious: boolean;
}

/** So much of the plan's score is given up for caution: to see what others do first, or to keep out of the fog. */
const PRICE_OF_CAUTION = 0.15;

const isWalking = ({ context }: Turn): boolean => present(context.state).kind === 'walk';

/** Whether others still have jobs that take time today. Free actions do not count, since they can wait until morning. */
const areOthersBusy = ({ context, hero, result }: Turn): boolean =>
  result.schedule.some((act) => act.day === context.state.day && act.hero.id !== hero.id && takesTime(act));

/** The free hours that a hero can spend on a later day's job, without reaching an hour at which a foe moves. */
function freeHours(turn: Turn): number {
  const { hero } = turn;
  const [{ state }, { world }] = [turn.context, turn.result];
  if (sharesTime(state)) return world.alarm > 0 && !areOthersBusy(turn) ? 0 : Math.min(world.start.pool, 2);
  const hour = hourOf(state, hero);
  return (hour < world.alarm ? world.alarm - 1 : world.start.lastFreeHour) - hour;
}

/** Whether something that others do today may yet change the plan. */
const isNewsPending = ({ context, hero, result }: Turn): boolean =>
  result.schedule.some(
    ({ kind, job, day, hero: { id } }) =>
      kind === 'work' && day === context.state.day && id !== hero.id && (job.kind === 'fight' || job.kind === 'pursue'),
  );

function strideMove({ context, hero, legal }: Turn): Move | undefined {
  const skins = hero.items.filter(({ kind }) => kind === 'wineskin').sort((a, b) => Number(!a.id) - Number(!b.id));
  return hero.freeHours > 0
    ? undefined
    : firstLegal(legal, ...skins.map((skin) => `stride:${spellItem(context, skin)}`));
}

const hasFullWell = ({ context: { state } }: Turn, at: number): boolean =>
  state.wells.some(({ space, full }) => space === at && full);

function walkToday(turn: Turn, act: Extract<Act, { kind: 'walk' }>, way: number[]): Move | undefined {
  const { context, hero, legal, result } = turn;
  // This turn is the first of those that the walk may take, and each further one needs a step of its own.
  const dawdles = turn.isCautious || way.length < act.turns || (act.turns > 1 && hasFullWell(turn, hero.space));
  const mayStop = isWalking(turn) && dawdles && isSafeToStop(context.state, result, hero.space);
  if (mayStop && costOfAPause(result, hero.id) < PRICE_OF_CAUTION) return 'stop';
  return firstLegal(legal, act.strides > 0 && strideMove(turn), `go:${way[0]}`, strideMove(turn));
}

/** Starts walking toward a later day's job. It uses only free hours, and stops only where that is safe or worth the risk. */
function walkEarly(turn: Turn, way: number[]): Move | undefined {
  const { context, hero, legal, result } = turn;
  const { state } = context;
  const isDry = (at: number): boolean => state.wells.some(({ space, full }) => space === at && !full);
  const isRestful = (space: number): boolean => isSafeToStop(state, result, space) && !isDry(space);
  // If others need the shared hours today, the hero takes one step a turn, which costs no more than waiting.
  const hours =
    sharesTime(state) && areOthersBusy(turn) ? Math.min(freeHours(turn), isWalking(turn) ? 0 : 1) : freeHours(turn);
  const reach = way.slice(0, Math.floor(hours / hoursPerStep(context, hero)));
  const isWorthTheFog = (space: number): boolean =>
    !isDry(space) &&
    !result.world.perils.includes(space) &&
    costOfStaying(result, hero.id) > PRICE_OF_CAUTION + (result.world.hazards[space] as number);
  if (!reach.some(isRestful) && !reach.slice(-1).some(isWorthTheFog)) return undefined;
  const lingers = turn.isCautious || hasFullWell(turn, hero.space) || isNewsPending(turn) || sharesTime(state);
  return isWalking(turn) && lingers && isRestful(hero.space) ? 'stop' : firstLegal(legal, `go:${way[0]}`);
}

function walk(turn: Turn, act: Extract<Act, { kind: 'walk' }>): Move | undefined {
  const { context, hero, legal, result } = turn;
  const way = wayFor(context, result, hero, act.space);
  if (way.length === 0)
    return firstLegal(legal, ...[hero.space, ...neighbours(hero.space)].map((at) => fightMove(rubbleTarget(at))));
  if (act.day === context.state.day) return walkToday(turn, act, way);
  return act.early > 0 ? walkEarly(turn, way) : undefined;
}

function fetchMove({ context, hero, legal }: Turn, { target: { item, rubble } }: JobOf<'fetch'>): Move | undefined {
  const wanted = { kind: item.kind, ...(item.id && { id: item.id }), ...(item.value && { value: item.value }) };
  const token = tokensOn(context.state, hero.space).find((one) => isWanted(wanted, one));
  const room = token && !hasRoom(context, hero, token) && roomFor(context, hero, token);
  const lastUse = room === 'drop:hourglass' && `hourglass:${hero.id}`;
  if (token) return firstLegal(legal, `take:${spellItem(context, token)}`, lastUse, room);
  return rubble ? firstLegal(legal, fightMove(rubbleTarget(rubble.space))) : undefined;
}

function pursuitMove({ hero, legal, result }: Turn, { target: need }: JobOf<'pursue'>): Move | undefined {
  const { aim } = need.prospect;
  if (aim.kind === 'lead') result.memory.leadingTo = need.space;
  if (aim.kind === 'lead' || aim.kind === 'pay') return firstLegal(legal, aim.move);
  // A hero who already stands on a space that must be entered has to leave it first.
  if (aim.kind === 'visit' && !aim.stop) return firstLegal(legal, ...neighbours(hero.space).map((to) => `go:${to}`));
  return firstLegal(legal, 'pass');
}

function attack({ legal, result: { world, memory, outlook } }: Turn, job: Fight): Move | undefined {
  const { target } = job.target;
  if (!target) return undefined;
  const crew = crewOf(world, job.crew).map(({ id }) => id);
  memory.battle = { space: target.space, crew, quietMove: (job.prize === 'quiet' && outlook.quietMove) || null };
  return firstLegal(legal, fightMove(target));
}

function work(turn: Turn, job: Job): Move | undefined {
  const { context, hero, legal, result } = turn;
  switch (job.kind) {
    case 'fight':
      return attack(turn, job);
    case 'fetch':
      return fetchMove(turn, job);
    case 'pursue':
      return pursuitMove(turn, job);
    case 'buy':
      return firstLegal(legal, job.target === 'helm' && 'buy:helm', 'buy:strength');
    case 'pool': {
      const givers = crewOf(result.world, job.crew).filter(({ id }) => id !== hero.id);
      const awaited = total(givers, ({ id }) => heroOf(context.state, id).gold);
      return firstLegal(legal, hero.id === job.hero.id ? awaited > 0 && 'pass' : `give:gold:${job.hero.id}`);
    }
    case 'go':
    case 'skip':
      return undefined;
  }
}

function lead(turn: Turn, act: Extract<Act, { kind: 'lead' }>): Move | undefined {
  const { context, legal, result } = turn;
  const usesPack = ({ job }: Act): boolean => (act.pack === result.world.pack ? job.withPack : job.withSpirit);
  const isNext = result.schedule.find(usesPack)?.job === act.job;
  if (act.day > context.state.day && (act.early === 0 || freeHours(turn) <= 0)) return undefined;
  result.memory.leadingTo = act.space;
  return isNext ? firstLegal(legal, act.pack.move) : undefined;
}

/** What the act asks for now. Undefined where it is for another day, or the rules do not allow it. */
function moveFor(turn: Turn, act: Act): Move | undefined {
  const { context, hero, legal } = turn;
  const isToday = act.day === context.state.day;
  if (act.kind === 'walk') return walk(turn, act);
  if (isWalking(turn)) return 'stop';
  switch (act.kind) {
    case 'lead':
      return lead(turn, act);
    case 'drop': {
      const item = hero.items.find((held) => isWanted(act.thing.item, held));
      return item && (isToday || act.thing.escorted === 0)
        ? firstLegal(legal, `drop:${spellItem(context, item)}`)
        : undefined;
    }
    case 'drink':
      return firstLegal(legal, 'well:strength', 'well');
    case 'wait':
      return isToday ? firstLegal(legal, 'pass') : undefined;
    case 'work':
      return isToday ? work(turn, act.job) : undefined;
  }
}

/** The raven looks where the plan will first have a hero stop, or else at a rune stone. */
function ravenMove({ context, hero, legal, result }: Turn): Move | undefined {
  if (hero.id !== 'tracker') return undefined;
  const stops = result.schedule.filter(({ kind }) => kind === 'walk').map(({ space }) => space);
  const stones = context.state.tokens.filter(({ kind }) => kind === 'rune-stone').map(({ space }) => space);
  return firstLegal(
    legal,
    ...[...stops, ...stones].map((space) => `raven:${space}`),
    legal.find((move) => move.startsWith('raven')),
  );
}

/** With nothing to do, a hero stays up for as long as that is free and the plan may still change. */
function idle(turn: Turn): Move {
  const { context, hero, legal, result } = turn;
  const { state } = context;
  const othersSetOut =
    freeHours(turn) > 0 && result.world.heroes.some(({ id }) => id !== hero.id && nextAct(result, id)?.early);
  // Ending the day retires a shared marker, whose overtime the others then lose. So waiting is worth paying for.
  const staysUp = sharesTime(state) ? areOthersBusy(turn) || othersSetOut : isNewsPending(turn) && freeHours(turn) > 0;
  return firstLegal(legal, 'stop', staysUp && 'pass', 'end-day') ?? (legal[0] as Move);
}

/** `why` is empty if the reason is simply the plan's job. */
export function turnMove(turn: Turn): Advice {
  const { context, hero, legal, result } = turn;
  const due = dueHere(context, hero);
  const delivery = due && firstLegal(legal, `drop:${spellItem(context, due)}`, 'stop');
  if (due && delivery) return { move: delivery, why: say('hint-deliver', { item: itemName(context, due) }) };

  const treasure = isWalking(turn) && treasureHere(context, hero);
  if (treasure) return { move: 'stop', why: say('hint-pick-up', { item: itemName(context, treasure) }) };

  const scouting = !isWalking(turn) && ravenMove(turn);
  if (scouting) return { move: scouting, why: say('hint-scout') };

  const isPromised = result.schedule.some(
    ({ kind, space, day, job, hero: { id } }) =>
      id !== hero.id &&
      space === hero.space &&
      day === context.state.day &&
      (kind === 'drink' || (job.kind === 'fetch' && !job.target.need)),
  );
  const act = nextAct(result, hero.id);
  const needsRoom = act?.job.kind === 'fetch' && act.kind === 'work';
  const found = isWalking(turn) ? undefined : windfall(context, hero, legal, !isPromised && !needsRoom);
  if (found && !(found.move.startsWith('hourglass') && result.world.alarm > 0)) return found;
  return { move: (act && moveFor(turn, act)) ?? idle(turn), why: '' };
}
