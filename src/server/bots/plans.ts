// What people ask of a match's companions: their plan, a hint out of it, and wishes.

import type { AnswerTo, Question } from '../../bots/think.ts';
import { withoutWishFor, withWish } from '../../bots/wishes.ts';
import { quote } from '../../engine/errors.ts';
import type { Advice, Seat } from '../../engine/game.ts';
import { checkSeat, movesAt, waitedFor } from '../../engine/match/position.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import { HttpError } from '../limits.ts';
import { changed, removeWishes } from '../matches/moves.ts';
import { holds, rulesFor, withMeta } from '../matches/seats.ts';
import type { MatchService } from '../matches/service.ts';
import { say } from '../messages/index.ts';
import type { Change, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import type { Notebooks } from './notebooks.ts';

function checkHasPlan(match: StoredMatch): void {
  const { game } = rulesFor(match);
  if (!game.bot.plans) throw new HttpError(404, 'no-plan', say('no-plan', { game: game.title }));
  if (match.position.outcome) throw new HttpError(409, 'over', say('nothing-to-plan'));
}

const isBot = ({ meta }: StoredMatch, seat: Seat): boolean =>
  meta.chairs.some((entry) => entry.seat === seat && entry.bot);

const withWishes = (match: StoredMatch, wishes: Wish[]): Change => changed(withMeta(match, { wishes }));

export class Plans {
  constructor(
    private readonly service: MatchService,
    private readonly notebooks: Notebooks,
  ) {}

  private async ask<Asked extends Question>(match: StoredMatch, question: Asked): Promise<AnswerTo<Asked>> {
    const { answer, struck } = await this.notebooks.askOnce(match, question);
    if (struck.length > 0) await this.service.change(match.id, (now) => changed(removeWishes(now, struck)));
    return answer;
  }

  /** It is made from a spectator's view, so anybody may have it. */
  briefing(match: StoredMatch): Promise<Briefing> {
    checkHasPlan(match);
    return this.ask(match, { kind: 'briefing', view: rulesFor(match).game.view(match.position.state, undefined) });
  }

  hint(match: StoredMatch, held: SeatEntry[]): Promise<Advice> {
    checkHasPlan(match);
    const rules = rulesFor(match);
    const waited = waitedFor(rules, match.position);
    const seat = waited.find((one) => holds(held, one));
    if (!seat) throw new HttpError(403, 'not-this-seat', say('waiting-for', { seats: waited }));
    const view = rules.game.view(match.position.state, seat);
    return this.ask(match, { kind: 'hint', view, moves: movesAt(rules, match.position, seat) });
  }

  async checkWish(match: StoredMatch, held: SeatEntry[], wish: Wish): Promise<void> {
    checkHasPlan(match);
    const rules = rulesFor(match);
    checkSeat(rules, wish.seat);
    if (wish.kind === 'send') {
      if (!isBot(match, wish.seat)) throw new HttpError(403, 'not-this-seat', say('only-bots-are-sent'));
      if (!rules.game.spaces?.includes(wish.space))
        throw new HttpError(422, 'no-such-space', say('no-such-space', { space: wish.space }));
      return;
    }
    if (!holds(held, wish.seat)) throw new HttpError(403, 'not-this-seat', say('not-this-seat'));
    const { jobs, next } = await this.briefing(match);
    const open = [...jobs, ...next.map(({ job }) => job)];
    if (!open.some(({ id, claimable }) => id === wish.job && claimable))
      throw new HttpError(422, 'no-such-job', say('no-such-job', { job: quote(wish.job) }));
  }
}

export const makeWish = (match: StoredMatch, wish: Wish): Change =>
  withWishes(match, withWish(match.meta.wishes ?? [], wish));

/** Any seated player may cancel a bot's errand, whoever gave it. */
export function withdrawWish(match: StoredMatch, held: SeatEntry[], seat: Seat): Change {
  checkHasPlan(match);
  checkSeat(rulesFor(match), seat);
  if (!holds(held, seat) && !isBot(match, seat)) throw new HttpError(403, 'not-this-seat', say('neither-own-nor-bot'));
  return withWishes(match, withoutWishFor(match.meta.wishes ?? [], seat));
}
