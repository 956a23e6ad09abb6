// What a legend tells the planner beyond the goals in view: what is still to come, and how its foes behave.
// All of it is a best guess that a player who knows the cards could make. A legend that tells nothing is
// planned from its present goals alone.

import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { best, total } from '../../../engine/lists.ts';
import { SPACES } from '../base/board/graph.ts';
import { goalsOf } from '../base/cards.ts';
import type { Aim } from '../base/goals.ts';
import type { Context } from '../base/legend.ts';
import type { CreatureKind, HeroId, Item, Letter, Target } from '../base/pieces.ts';
import { apart, openBoard } from './model/distances.ts';
import type { FoeDice } from './model/foe-dice.ts';

/** A placeholder for a space: the one on which the last of the prerequisite prospects was met. */
export const THERE = -1;

/** A letter, or the keys of prospects that must all be met. A goal's id stands for all of its prospects. */
export type When = Letter | string[];

/** Something that will lie on the board. */
export interface Find {
  item: Item;
  space: number;
  /** If its exact space is not known yet: its average distance from `space`. */
  spread?: number;
  /** Boulders on a neighbouring space that must be cleared first. */
  rubble?: { space: number; size: number };
}

/**
 * The event that moves a foe one step along its way. `wells` is the part of each sunrise that refills the wells, and
 * `letter` is any step of the narrator. `alarm` is a time marker reaching the marked hour.
 */
export type Clock = 'wells' | 'letter' | 'letter-at-sunrise' | 'alarm';

/** A battle as the model has set it up. */
export interface Encounter {
  heroes: number;
  /** The heroes' strength, support and usual dice. */
  power: number;
  rounds: number;
  /** The willpower that the heroes can lose. */
  stamina: number;
  /** Sunrises and letters since the foe appeared. */
  days: number;
  letters: number;
  /** How many more sunrises the legend allows. */
  daysLeft: number;
}

/** A foe's special rules, and overrides of its strength, willpower and dice. */
export interface Traits {
  name?: Phrase;
  strength?: number;
  willpower?: number;
  dice?: FoeDice;
  /** It adds the strength of its attackers to its own. */
  mirrors?: true;
  /** One hero tries, an hour at a time, to roll this multiple of that hero's strength. */
  rollToBeat?: number;
  /** Where it goes. One step past the end loses the legend. */
  way?: { by: Clock; spaces: number[] };
  /** It gains this much strength for each creature of this kind on the board. */
  drawsOn?: { kind: CreatureKind; strength: number };
  /** When it steps onto a creature that does not march, it removes that creature and gains this much willpower. */
  absorbs?: number;
  /** Nobody rolls the black die against it. */
  takesRunes?: true;
  mostRounds?: number;
  hoursPerRound?: number;
  /** All foes of its goal must be defeated on the same day. It is `today` once the first has been defeated. */
  sameDay?: 'any' | 'today';
  /** In the castle it loses the legend, whatever shields are left. */
  fatal?: true;
  /** Computes the chance of winning the battle, instead of the tables of odds. */
  chance?(encounter: Encounter): number;
}

/** An aim of a goal, either open now or expected later. */
export interface Prospect {
  /** The goal's id, a slash and a subject. An aim has the same key when it is foreseen as when it has come. */
  key: string;
  aim: Aim;
  /** Its goal, in words. */
  goal: Phrase;
  deadline: Letter;
  after?: string[];
  /**
   * It cannot be met before this letter. A `defend` aim is met automatically at its letter, so other prospects can wait
   * for a letter by waiting for it.
   */
  from?: Letter;
  last?: true | undefined;
  optional?: true | undefined;
  /** The job's description, if the default for its aim does not fit. `helpers` are the figures that join in a fight. */
  text?(space: number, helpers: Phrase[]): Phrase;
  /** If its exact space is not known yet: its average distance from the aim's space. */
  spread?: number;
  /** Where it will be after a sunrise, if it does not stay. */
  tomorrow?: { space: number; spread: number };
  /** Hours that it takes on the spot. */
  hours?: number;
  /** By how many hours the estimate may be out. The greater, the more the planner likes to be early. */
  doubt?: number;
  /** The chance that a hero meets it, with so much strength and so many hours and days to spare. */
  chance?(strength: number, spareHours: number, today: boolean, daysLeft: number): number;
  /** Items to deliver that are not on the board yet. */
  finds?: Find[];
  /** What is to be paid may be more than one hero has, so heroes meet to pool their gold. */
  pools?: true;
  /** Only the hero who met this prospect can pick it up. */
  bearer?: string;
  /** The foe to defeat, where it is not on the board yet. */
  foe?: Traits;
}

export interface Arrival {
  when: When;
  kind: CreatureKind;
  space: number;
}

/** A reward that the story will give. Strength and followers go to the hero who earns it. */
export interface Boon {
  when: When;
  strength?: number;
  /** Uses of the Star Shield. */
  skips?: number;
  /** Free spaces for each hero, on that day. */
  strides?: number;
  /** Added to every round of battle. */
  battleValue?: number;
  /** Kills that take one won round, bring no reward, and do not move the narrator. */
  quietKills?: number;
  freeOvertime?: true;
  befriendsPack?: true;
}

/** Figures that heroes lead to a battle, where they add their strength. */
export interface Followers {
  /** Within a sentence. */
  name: Phrase;
  move: Move;
  spaces: number[];
  /** What each adds. Without it, the strength of the hero who befriends them. */
  strength?: number | undefined;
  friend?: HeroId | undefined;
  /** One leaves at each of these letters, unless they have a friend by then. */
  leaveAt?: Letter[];
  /** Spaces for an hour: led by their friend, and by any other hero. */
  range: [friend: number, other: number];
  after?: string[];
}

export interface Outlook {
  /** The aims of the present goals, and then the expected ones. Each comes after its prerequisites. */
  prospects: Prospect[];
  arrivals?: Arrival[];
  boons?: Boon[];
  pack?: Followers | undefined;
  traits?(target: Target): Traits | undefined;
  /** Ways that are not on the map. */
  doors?: [number, number][];
  /** Spaces that the bearer of certain items must keep off. */
  shunned?: { spaces: number[]; by(item: Item): boolean };
  /**
   * A figure that is no foe, but that creatures skip over: in the present sunrise, or until these prospects are met.
   */
  obstacle?: { space: number; until: 'today' | string[] } | undefined;
  /** Any hero may be needed today for something unforeseeable, so the plan should not spend hours on other jobs. */
  staysReady?: boolean;
  /** Spaces on which a turn must not end by chance. */
  perils?: number[];
  /** The marked hour, for a foe that moves by `alarm`. */
  alarm?: number;
  /** The `battleValue` and `quietKills` of the boons that the heroes already have. */
  battleValue?: number;
  quietKills?: number;
  /** The move that makes a round's kill a quiet one. */
  quietMove?: Move;
}

function subjectOf(aim: Aim): string {
  switch (aim.kind) {
    case 'deliver':
      return aim.item.id ?? aim.item.kind;
    case 'defeat':
      return aim.carrying ? 'any' : (aim.targets[0]?.figure ?? aim.targets[0]?.foe ?? 'any');
    case 'escort':
    case 'lead':
      return aim.figure;
    case 'visit':
    case 'pay':
    case 'defend':
      return aim.kind;
  }
}

export const keyOf = (goal: string, aim: Aim): string => `${goal}/${subjectOf(aim)}`;

export const goalIn = (key: string): string => key.slice(0, key.indexOf('/'));

/** The aims of the goals in view. Defending the castle is part of every plan. */
export const presentProspects = (context: Context): Prospect[] =>
  goalsOf(context).flatMap(({ id, aims, text, deadline, last, optional }) =>
    aims
      .filter(({ kind }) => kind !== 'defend')
      .map((aim) => ({ key: keyOf(id, aim), aim, goal: text, deadline, last, optional })),
  );

/** The space nearest on average to all of these spaces, and that average distance. */
export function spotAmong(spaces: number[]): { space: number; spread: number } {
  const farness = (from: number): number => total(spaces, (to) => apart(openBoard(), from, to)) / spaces.length;
  const space = best(SPACES, (one) => -farness(one));
  return { space, spread: Math.round(farness(space)) };
}

/** Chains the prospects, so that each waits for the one before it. */
export const inTurn = (prospects: Prospect[]): Prospect[] =>
  prospects.map((prospect, index) => {
    const before = prospects[index - 1];
    return { after: before ? [before.key] : [], ...prospect };
  });
