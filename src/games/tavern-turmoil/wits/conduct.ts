// Carrying out the plan: the next move of a hero whose turn it is.
import type { Advice, Move } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { present } from '../andor/agenda.ts';
import { fightMove, reaches } from '../andor/battle.ts';
import { MINE, waysFrom, wayTo } from '../andor/board.ts';
import { nameOf } from '../andor/heroes.ts';
import { creatureOn, type Hero, partyOf, type State } from '../andor/state.ts';
import { hourOf, RETIRED, sharesTime } from '../andor/time.ts';
import { hoursPerStep, stepsFrom } from '../andor/turn.ts';
import { lurker } from '../tasks/healing-potion.ts';
import { type Post, postOf } from './plan.ts';
import { apart, hoursLeft, lead } from './reckoning.ts';

/** What is worth doing on the spot, at no cost in time. */
function windfall(state: State, hero: Hero, moves: readonly Move[]): Advice | undefined {
  const savesGold =
    (!state.marks.cured && state.marks.task === 1) || (hero.id === 'dwarf' && hero.space !== MINE && !state.marks.told);
  const staysWeak = !state.marks.wolves && hero.strength <= 2 && hero.id === 'archer';
  const wanted: [RegExp | false, string][] = [
    [/^bribe$/, 'The Gor will come along for this.'],
    [hero.willpower <= 17 && /^(well|flute)$/, 'Willpower brings dice, and pays for overtime.'],
    [/^take:(gold|star-shield|flute|hourglass|herb-\d)$/, 'It costs nothing to take.'],
    [hourOf(state, hero) >= 7 && new RegExp(`^hourglass:${hero.id}`), 'Three more hours.'],
    [!savesGold && !staysWeak && /^buy:(2-)?strength$/, 'Strength counts in every round.'],
    [hero.id !== 'dwarf' && !state.marks.told && /^give:gold:dwarf$/, 'The dwarf buys strength at half the price.'],
  ];
  for (const [pattern, why] of wanted) {
    const move = pattern && moves.find((one) => pattern.test(one));
    if (move) return { move, why };
  }
  return undefined;
}

function wayFor(state: State, hero: Hero, goal: number): number[] {
  const wary = hero.items.some(({ name }) => name?.startsWith('well '));
  const ways = waysFrom(hero.space, (from) =>
    stepsFrom(state, hero, from).filter((to) => !wary || creatureOn(state, to)?.mark !== lurker.id),
  );
  const nearest = ways.has(goal) ? goal : [...ways.keys()].reduce((a, b) => (apart(b, goal) < apart(a, goal) ? b : a));
  return wayTo(ways, nearest);
}

function strike(state: State, { errand: { foe, wait, all, urgent }, crew }: Post): Move | undefined {
  if (!foe || wait) return undefined;
  const there = crew.filter((hero) => reaches(state, hero, foe) && hoursLeft(state, hero, 1) > 0);
  const coming = crew.some((hero) => !there.includes(hero) && apart(hero.space, foe.space) < hoursLeft(state, hero, 1));
  const [margin, willpower] = lead(state, foe, there);
  const lastChance = !coming && (margin > (urgent && !all ? -4 : -1) || state.narrator === 'M');
  return margin >= willpower / (all ? 2 : 1.5) || lastChance ? fightMove(foe) : undefined;
}

export function conduct(state: State, hero: Hero, moves: readonly Move[], keen: boolean): Advice {
  const walking = present(state).kind === 'walk';
  const found = walking ? undefined : windfall(state, hero, moves);
  // A hero with no hour left takes up nothing that a fresher one should carry.
  const spent =
    hoursLeft(state, hero, 1) < hoursPerStep(state, hero) + Number(state.marks.task === 1 && !state.marks.cured) &&
    partyOf(state).some((other) => other !== hero && !other.asleep);
  if (found) return found;
  const post = postOf(state, hero, keen);
  const first = (...wanted: (Move | undefined | false)[]): Move | undefined =>
    wanted.find((move): move is Move => typeof move === 'string' && moves.includes(move));
  const rest = first('stop', 'end-day', 'pass') ?? (moves[0] as Move);
  if (!post) return { move: rest, why: `${nameOf(hero)} has nothing useful to do for now.` };

  const { errand, crew } = post;
  const there =
    errand.space === undefined ||
    errand.space === hero.space ||
    (errand.foe !== undefined && reaches(state, hero, errand.foe));
  const way = there ? [] : wayFor(state, hero, errand.space ?? hero.space);
  const company =
    crew.length > 1
      ? `, with the ${crew
          .filter((other) => other !== hero)
          .map(({ id }) => id)
          .join(' and the ')}`
      : '';
  const why = `The plan: ${nameOf(hero)} ${errand.why}${errand.space === undefined ? '' : ` (space ${errand.space})`}${company}.${way.length > 0 ? ` The way is ${way.join(', ')}: ${count(way.length * hoursPerStep(state, hero), 'hour')}.` : ''}`;
  // Overtime is kept for the last day on which it can help.
  const spare = hoursLeft(state, hero, !errand.urgent || !keen ? 7 : 1);
  const pause =
    walking &&
    ((state.marks.task === 1 && !state.marks.cured && state.fog.some(({ space }) => space === hero.space)) ||
      state.wells.some(({ space, full }) => full && space === hero.space) ||
      state.tokens.some(({ space, kind }) => space === hero.space && kind === 'gold'));
  if (way.length > 0 && !pause) {
    const stride =
      hero.freeHours === 0 && spare < way.length
        ? moves.find((move) => /^stride:.*(wineskin|mead)/.test(move))
        : undefined;
    const step = stride ?? first(spare + hero.freeHours >= hoursPerStep(state, hero) && `go:${way[0]}`);
    if (step) return { move: step, why };
  }
  if (walking) return { move: 'stop', why };
  const walledIn = moves.find((move) => move === `fight:boulders-${hero.space}`);
  const affordable = (errand.moves ?? []).filter(
    (move) => (spare > 0 || !/^(fight|lead|pass)/.test(move)) && !(spent && move.startsWith('take:')),
  );
  const deed =
    walledIn ??
    (there ? first(...affordable, spare > 1 || errand.urgent ? strike(state, post) : undefined) : undefined);
  if (deed) return { move: deed, why };

  const others = partyOf(state).filter((other) => other !== hero && !other.asleep);
  const fresher =
    keen &&
    !there &&
    spare < hoursPerStep(state, hero) &&
    others.some(
      (other) =>
        apart(other.space, hero.space) + 2 <= hoursLeft(state, other, 1) && !other.items.some(({ owner }) => owner),
    );
  const awaited =
    there &&
    (errand.standBy || (errand.foe && !errand.wait)) &&
    others.some((other) => hoursLeft(state, other, 1) > 0) &&
    hoursLeft(state, hero, 7) > (errand.standBy ? 1 : 0);
  // A shared marker is retired only when it is spent, or when nobody has a use for it.
  const lends = sharesTime(state) && Math.max(...state.markers.filter((hour) => hour !== RETIRED)) < 7;
  return { move: first(fresher && errand.baton, (awaited || lends) && 'pass') ?? rest, why };
}
