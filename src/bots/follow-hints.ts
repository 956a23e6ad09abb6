// Carries a hint out whole: its move, and the further moves that belong to it.

import type { Advice, Game, GameEvent, Move, Seat, SeatView } from '../engine/game.ts';

const verbOf = (move: Move): string => move.split(':')[0] ?? move;

export interface Question {
  view: SeatView;
  moves: readonly Move[];
  /** What has happened since the last move that was played for the person. */
  news: readonly GameEvent[];
}

/** For one person at one match. It remembers the job that they last accepted for each of their seats. */
export class HintFollower {
  private readonly jobs = new Map<Seat | null, string>();
  private followUps: readonly string[] = [];

  constructor(
    private readonly game: Game,
    private readonly askForHint: (view: SeatView, moves: readonly Move[]) => Promise<Advice>,
  ) {}

  /** The person has agreed to this hint. */
  accept(seat: Seat | null, { move, job }: Advice): void {
    if (job) this.jobs.set(seat, job);
    this.followUps = this.game.bot.followUps?.[verbOf(move)] ?? [];
  }

  /** Whether any move can belong to the hint that was last accepted. */
  get mayGoOn(): boolean {
    return this.game.bot.plans !== undefined || this.followUps.length > 0;
  }

  /** The person has chosen a move of their own. */
  forget(): void {
    this.jobs.clear();
  }

  /** The next move that needs no new agreement. There is none after a surprise, or when a new job would begin. */
  async next({ view, moves, news }: Question): Promise<Move | undefined> {
    const { plans } = this.game.bot;
    const isFollowUp = (move: Move): boolean => this.followUps.includes(verbOf(move));
    if (plans ? news.some(plans.isSurprise) : !moves.some(isFollowUp)) return undefined;
    const { move, job } = await this.askForHint(view, moves);
    const belongs = plans ? job === undefined || job === this.jobs.get(view.seat) : isFollowUp(move);
    return belongs ? move : undefined;
  }
}
