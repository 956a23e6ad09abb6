// What the bots of the latest matches remember. It is in this process alone, since they can do without it.
// People's wishes cannot be lost, and so are stored with the match.

import { LRUCache } from 'lru-cache';
import { type Reply, SharedNotebook } from '../../bots/shared-notebook.ts';
import type { Question, Thought } from '../../bots/think.ts';
import { fingerprint } from '../../engine/match/record.ts';
import { gameById } from '../../games/index.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { say } from '../messages/index.ts';
import type { StoredMatch } from '../storage/stored-match.ts';
import type { BotTask } from './bot.worker.ts';
import type { Lane } from './scheduler.ts';

interface Entry {
  notebook: SharedNotebook;
  /** The lane in which its latest request runs. */
  lane: Lane;
  /** The position and the wishes that the kept replies are about. */
  about: string;
  replies: Map<string, Promise<Reply<Question>>>;
}

export class Notebooks {
  private readonly entries = new LRUCache<string, Entry>({ max: LIMITS.notebooks });
  private waiting = 0;

  constructor(private readonly run: (task: BotTask, lane: Lane) => Promise<Thought>) {}

  private entryFor({ id, game }: StoredMatch): Entry {
    const entry: Entry = this.entries.get(id) ?? {
      notebook: new SharedNotebook((question, notebook) =>
        this.run({ match: id, game, question, notebook }, entry.lane),
      ),
      lane: 'deep',
      about: '',
      replies: new Map(),
    };
    if (gameById(game).bot.plans) this.entries.set(id, entry);
    return entry;
  }

  ask<Asked extends Question>(match: StoredMatch, question: Asked, lane: Lane = 'deep'): Promise<Reply<Asked>> {
    const { chairs, wishes = [] } = match.meta;
    const people = chairs.filter(({ bot }) => !bot).map(({ seat }) => seat);
    return Object.assign(this.entryFor(match), { lane }).notebook.ask(question, people, wishes);
  }

  /** For hints and briefings: the answer is computed once for each position and set of wishes, however many people ask. */
  askOnce<Asked extends Question>(match: StoredMatch, question: Asked): Promise<Reply<Asked>> {
    const entry = this.entryFor(match);
    const about = fingerprint([match.version, match.meta.wishes ?? []]);
    if (entry.about !== about) Object.assign(entry, { about, replies: new Map() });
    const { replies } = entry;
    const key = `${question.kind} ${question.view.seat}`;
    const known = replies.get(key);
    if (known) return known as Promise<Reply<Asked>>;
    if (this.waiting >= LIMITS.waitingPlans)
      throw new HttpError(429, 'bots-busy', say('too-many-plans', { plans: LIMITS.waitingPlans }));
    this.waiting++;
    const reply = this.ask(match, question).finally(() => this.waiting--);
    replies.set(key, reply);
    reply.catch(() => replies.delete(key));
    return reply;
  }
}
