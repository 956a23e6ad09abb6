// Who does what. Errands are listed by weight, and each takes the heroes who can get there first.
// A plan is made anew for every decision; it holds from step to step because walking only brings a hero nearer.
import { best, range, remove, total } from '../../../engine/lists.ts';
import { CASTLE, MINE, TAVERN } from '../../andor/board.ts';
import { isFinal } from '../../andor/creatures.ts';
import { foeOf } from '../../andor/foes.ts';
import { diceOf, mostStrength } from '../../andor/heroes.ts';
import { gathered, hasRoom, usable } from '../../andor/items.ts';
import { MERCHANTS } from '../../andor/spaces.ts';
import { figureOf, heroOf, partyOf } from '../../andor/state.ts';
import { fightMove, rubbleTarget, targetsIn } from '../../andor/targets.ts';
import { LEAD_ANTIGOR } from '../cards/helpers-aehm.ts';
import { QUARRY, QUARRY_EDGE, stoneNeeded, WOOD } from '../cards/repair.ts';
import { LEAD_TROLL } from '../cards/troll-card.ts';
import { digitSum, isSought, trollOf } from '../cards/troll-moves.ts';
import { LEAD_WOLVES, packOf } from '../cards/wolves.ts';
import { merchantsToAsk } from '../enemies/merrik.ts';
import type { Context, Hero, Item, State, Target } from '../state.ts';
import { carry, type Errand, fetch, only, slay } from './errands.ts';
import { apart, arrival, arrivals, hoursLeft, lead, stepsToSpare, stepsUntil } from './reckoning.ts';
import { taskErrands } from './task-errands.ts';
import { needsABribe } from './windfalls.ts';

export interface Post {
  errand: Errand;
  crew: Hero[];
}

/** The creatures that must die, by how many sunrises they are from the castle. Each death costs a step of the narrator. */
function defence(context: Context, keen: boolean): [now: Errand[], soon: Errand[]] {
  const { state } = context;
  const threats = arrivals(state)
    .slice(state.shields)
    .filter(([creature]) => !isFinal(context, creature));
  const budget = stepsUntil(state, 'M');
  const due = threats.filter(([, day], index) => (keen && state.cured ? day + index + 1 <= budget : day <= 2));
  const errands = due.map(([creature, day]) => {
    const early = !state.cured || (!state.wolves && stepsToSpare(state) <= 1);
    return {
      day,
      errand: slay(creature, `stops the ${creature.kind} before the castle`, {
        wait: stepsToSpare(state) <= 0 || (early && day > 1),
        urgent: day === 1,
        standBy: day === 1,
      }),
    };
  });
  return [
    errands.filter(({ day }) => day === 1).map(({ errand }) => errand),
    errands.filter(({ day }) => day > 1).map(({ errand }) => errand),
  ];
}

/** Once Gilda is cured there is an hour to spare, and Antigor is led out of the castle. */
function antigorErrands(state: State): Errand[] {
  const isDue = figureOf(state, 'antigor')?.space === CASTLE && state.cured;
  const suits = only(heroOf(state, state.active));
  return isDue ? [{ why: 'leads Antigor out of the castle', moves: [LEAD_ANTIGOR], suits, urgent: true }] : [];
}

const friendOf = (state: State): Hero | undefined => (state.wolves ? heroOf(state, state.wolves.friend) : undefined);

/** How likely a hero is to tame the alpha in one try. */
function tamingChance(hero: Hero): number {
  const face = Math.ceil((3 * hero.strength - (usable(hero, 'herb')?.value ?? 0)) / (usable(hero, 'brew') ? 2 : 1));
  return face > 6 ? 0.01 / hero.strength : 1 - ((face - 1) / 6) ** (hero.id === 'wizard' ? 2 : diceOf(hero));
}

function wolfErrands(state: State): Errand[] {
  const [alpha, friend] = [figureOf(state, 'alpha-wolf'), friendOf(state)];
  if (!alpha || state.wolves?.home) return [];
  if (friend)
    return [
      {
        why: 'brings the alpha wolf to Gilda',
        space: alpha.space === friend.space ? TAVERN : alpha.space,
        suits: only(friend),
        urgent: true,
      },
    ];
  const tamer = best(
    partyOf(state),
    (hero) =>
      tamingChance(hero) * (1 + hero.strength) * (hero.willpower > 3 ? 1 : 0.6) - apart(hero.space, alpha.space) / 12,
  );
  return [{ why: 'tames the alpha wolf', space: alpha.space, moves: ['fight:alpha-wolf'], suits: only(tamer) }];
}

const isBoulder = ({ kind }: Item): boolean => kind === 'boulder';
const isLog = ({ kind }: Item): boolean => kind === 'log';

function stoneErrands(context: Context): Errand[] {
  const { state } = context;
  if (!state.cured || state.repaired) return [];
  const carried = partyOf(state).flatMap(({ items, space }) => (space === TAVERN ? [] : items.filter(isBoulder)));
  const lacking = stoneNeeded(state.order.length) - carried.length - gathered(state, TAVERN).filter(isBoulder).length;
  const loose = state.tokens.find((token) => isBoulder(token) && token.space !== TAVERN);
  const space = loose?.space ?? QUARRY_EDGE;
  const loading = (hero: Hero): boolean =>
    lacking > 0 && hero.space === space && hasRoom(context, hero, { kind: 'boulder' });
  const bearers = carry(context, isBoulder, [TAVERN], {}).filter(
    ({ baton, suits }) => baton && !partyOf(state).some((hero) => suits?.(hero) && loading(hero)),
  );
  const room = total(partyOf(state).filter(loading), ({ items }) => items.filter(isBoulder).length);
  const quarry: Errand = {
    why: 'breaks boulders for the tavern',
    space,
    moves: ['take:boulder', fightMove(rubbleTarget(QUARRY))],
    suits: (hero) => hasRoom(context, hero, { kind: 'boulder' }) && (loading(hero) || !hero.items.some(isBoulder)),
  };
  return [
    ...bearers.map(({ baton: _, ...errand }) => errand),
    ...range(1, lacking > 0 ? Math.ceil((lacking + room) / 3) : 0).map(() => quarry),
  ];
}

function woodErrands(context: Context): Errand[] {
  const { state } = context;
  if (!state.wolves?.home || state.repaired) return [];
  const party = partyOf(state);
  let lacking =
    WOOD -
    total(
      [...state.tokens.filter(({ space }) => space === TAVERN), ...party.flatMap(({ items }) => items)].filter(isLog),
      ({ value = 0 }) => value,
    );
  const logs = state.tokens
    .filter(
      (token) => isLog(token) && token.space !== TAVERN && party.some(({ strength }) => strength > (token.value ?? 0)),
    )
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  const fetches: Errand[] = [];
  while (lacking > 0 && logs.length > 0) {
    const log =
      logs.findLast(({ value = 0 }) => value >= lacking) ??
      (logs.some(({ value }) => value === 2) && lacking === 4 ? logs.at(-1) : logs[0]);
    if (!log) break;
    remove(logs, log);
    lacking -= log.value ?? 0;
    fetches.push(fetch(context, log.space, log));
  }
  const onTheWay = fetches.flatMap((errand) =>
    party
      .filter((hero) => hero.items.some(isLog) && errand.suits?.(hero) && apart(hero.space, errand.space ?? 0) <= 3)
      .map((hero) => ({ ...errand, suits: only(hero) })),
  );
  return [
    ...onTheWay,
    ...carry(context, isLog, [TAVERN], {}).flatMap(({ baton, ...errand }) => (baton ? errand : [])),
    ...fetches,
  ];
}

const finalTargets = (context: Context): Target[] =>
  targetsIn(context)
    .filter((target) => foeOf(context, target).final || target.foe === 'ken-dorr-escort')
    .sort((a, b) => a.space - b.space);

function endgame(context: Context): [first: Errand[], last: Errand[]] {
  const { state } = context;
  const troll = trollOf(state);
  if (isSought(state))
    return [
      [
        {
          why: 'questions the Troll',
          space: troll.space,
          moves: ['pass'],
          suits: ({ strength }) => strength >= digitSum(troll.space),
        },
      ],
      [],
    ];
  if (!state.told) return [[], []];
  const [target, another] = finalTargets(context);
  const ready = state.repaired && troll.space === TAVERN;
  const chores: Errand[] = [
    ...(troll.space === TAVERN ? [] : [{ why: 'leads the Troll home', moves: [LEAD_TROLL], urgent: ready }]),
    ...(target && packOf(state).some(({ space }) => space !== target.space) && friendOf(state)
      ? [
          {
            why: 'sends the wolves to the enemy',
            moves: [LEAD_WOLVES],
            suits: (hero: Hero) => hero === friendOf(state),
          },
        ]
      : []),
  ];
  if (!target)
    return [
      chores,
      merchantsToAsk(state).map((space) => ({
        why: 'asks a merchant for the red gem',
        space,
      })),
    ];
  const harmless = target.foe === 'ken-dorr-escort' || (another !== undefined && target.foe === 'black-herald');
  const fresh = target.foe !== 'skral-brother' || finalTargets(context).length < 3 || Math.max(...state.markers) <= 4;
  return [
    chores,
    [
      {
        why: 'faces the final enemy',
        space: target.space,
        foe: target,
        all: true,
        urgent: ready,
        wait: !(ready || harmless) || !fresh,
      },
    ],
  ];
}

const nearest = (hero: Hero, spaces: number[]): number => best(spaces, (space) => -apart(hero.space, space));

function buyingStrength(state: State, hero: Hero): Errand | undefined {
  if (hero.gold < 2 || needsABribe(state) || hero.strength >= mostStrength(hero)) return undefined;
  return { why: 'buys strength', space: hero.id === 'dwarf' ? MINE : nearest(hero, MERCHANTS), suits: only(hero) };
}

function selfCare(context: Context, hero: Hero): Errand | undefined {
  const { state } = context;
  const wells = state.wells
    .filter(({ full, space }) => full && apart(hero.space, space) <= 3)
    .map(({ space }) => space);
  const herb = state.tokens.find(({ kind, id, space }) => kind === 'herb' && !id && apart(hero.space, space) <= 3);
  if (herb && hasRoom(context, hero, herb)) return fetch(context, herb.space, herb);
  return hero.willpower < 14 && wells.length > 0 ? { why: 'drinks at a well', space: nearest(hero, wells) } : undefined;
}

/** A hero whose gold is worth a trip, or who needs strength for a goal. */
function shopping({ state }: Context): Errand[] {
  const hungry = partyOf(state).filter(
    (hero) => hero.gold >= (hero.id === 'dwarf' ? 3 : 4) && !hero.items.some((item) => isBoulder(item) || isLog(item)),
  );
  return hungry.flatMap((hero) => buyingStrength(state, hero) ?? []);
}

/** The Friend of the Wolves sends them ahead to the next battle. */
function packErrands(state: State, [battle]: Errand[]): Errand[] {
  const friend = friendOf(state);
  if (!battle || !friend || !state.wolves?.home || packOf(state).every(({ space }) => space === battle.space))
    return [];
  return [{ why: 'sends the wolves ahead', moves: [LEAD_WOLVES], suits: only(friend), urgent: battle.urgent }];
}

/** Where the wolves are wanted. */
export function nextBattle(context: Context): number | undefined {
  const { state } = context;
  const [[now], [soon]] = defence(context, true);
  return (stepsToSpare(state) > 0 ? now?.space : undefined) ?? finalTargets(context)[0]?.space ?? soon?.space;
}

function errandsIn(context: Context, keen: boolean): Errand[] {
  const { state } = context;
  const [now, soon] = defence(context, keen);
  if (!state.cured) {
    const [needed, helpful] = taskErrands(context);
    const bound = needed.filter(({ baton }) => baton);
    const ahead: Errand[] = [
      { why: 'waits near the quarry', space: 45 },
      { why: 'waits for the wolves', space: 23 },
    ];
    return [
      ...bound,
      ...now,
      ...needed.filter((errand) => !bound.includes(errand)),
      ...(keen ? [...helpful, ...shopping(context), ...soon, ...ahead] : soon),
    ];
  }
  const [chores, battles] = endgame(context);
  const [stone, wood] = [stoneErrands(context), woodErrands(context)];
  const lastDay = stepsToSpare(state) === 0 && state.told;
  // The next two are hunted early: the gold comes sooner, and those behind them have fewer to leap over.
  const hunts = lastDay ? [] : [...now, ...soon.slice(0, 2)];
  const urgent = hunts.slice(0, now.length);
  return [
    ...antigorErrands(state),
    ...(keen ? packErrands(state, hunts) : []),
    ...urgent,
    ...wolfErrands(state),
    ...chores,
    ...hunts.slice(now.length),
    ...(keen && !lastDay ? shopping(context) : []),
    ...stone,
    ...wood,
    ...battles,
  ];
}

function crewFor(context: Context, errand: Errand, free: Hero[]): Hero[] {
  const { state } = context;
  const { space, foe, suits, all } = errand;
  const when = (hero: Hero): number =>
    arrival(state, hero, space ?? hero.space) +
    (foe ? (hoursLeft(state, hero, 1) <= apart(hero.space, foe.space) + 1 ? 4 : 0) - hero.strength / 4 : 0);
  const able = free.filter((hero) => suits?.(hero) ?? true).sort((a, b) => when(a) - when(b));
  if (!foe || all) return all ? able : able.slice(0, 1);
  const enough = range(1, able.length).find((size) => {
    const [margin, willpower] = lead(context, foe, able.slice(0, size));
    return margin >= willpower / 1.5;
  });
  return able.slice(0, enough ?? (errand.urgent ? able.length : 0));
}

export function postOf(context: Context, hero: Hero, keen: boolean): Post | undefined {
  const { state } = context;
  const free = partyOf(state);
  for (const errand of errandsIn(context, keen)) {
    const crew = crewFor(context, errand, free);
    if (crew.includes(hero)) return { errand, crew };
    for (const member of crew) remove(free, member);
  }
  const errand = buyingStrength(state, hero) ?? selfCare(context, hero);
  return errand && { errand, crew: [hero] };
}
