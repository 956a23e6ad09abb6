// What bots that plan for a whole party remember, what people may ask of them, and what they tell people.
import type { Phrase } from './language/message.ts';
import type { Random } from './random.ts';

/** A person takes on one of the plan's jobs, or sends a companion to a space. `seat` is who is to do it. */
export type Wish = { kind: 'claim'; seat: string; job: string } | { kind: 'send'; seat: string; space: number };

/**
 * What the bots of one match remember between moves, as plain JSON. They change it in place, and still play if it is
 * lost.
 */
export interface Notebook {
  /** Only the planner reads it. */
  memory?: unknown;
  /** The seats that people play, where the caller knows. */
  people?: string[];
  /** At most one for a seat. The planner strikes out those that are fulfilled, or can no longer be. */
  wishes?: Wish[];
}

export interface PlannedJob {
  /** What a claim names. It holds for as long as the job is open. */
  id: string;
  /** Without the heroes who do it, as in “Fight the Skral on 16”. */
  text: Phrase;
  /** What it is good for, as a sentence. */
  why: Phrase;
  seats: string[];
  /** 0 for today. */
  inDays: number;
  /** Null for what can be done from anywhere. */
  space: number | null;
  /** Whether a person can take it on. */
  claimable: boolean;
  /** The job is in the plan because a person asked for it. */
  wished: boolean;
}

export interface Briefing<Job extends PlannedJob = PlannedJob> {
  /** The planner's estimate that the party wins, from 0 to 1. */
  chance: number;
  /** In the order in which they are to be done. */
  jobs: Job[];
  /** For each seat that has one: its next job, and the spaces on the way there. For a person it is a suggestion. */
  next: { seat: string; job: Job; way: number[] }[];
  /** Those who have lately done something else. The companions plan without them until they take up a job. */
  notCountedOn: string[];
}

/** `brief` and `estimate` may search for some tenths of a second, so a page calls them on another thread. */
export interface Plans<View> {
  /** Whether a job that is being carried out for a person stops after this event. */
  isSurprise(event: { kind: string }): boolean;
  /** It takes any seat's view, or a spectator's. */
  brief(view: View, random: Random, notebook: Notebook): Briefing;
  /**
   * The chance alone, with less effort. For a whole game, pass its positions in order with one fresh notebook.
   * After the first, there is none for a position in the middle of a turn.
   */
  estimate(view: View, random: Random, notebook: Notebook): number | undefined;
}
