import type { Seat } from '../engine/game.ts';
import type { Notebook, Wish } from '../engine/plans.ts';
import type { AnswerTo, Question, Thought } from './think.ts';
import { withoutWishes } from './wishes.ts';

export interface Reply<Asked extends Question> {
  answer: AnswerTo<Asked>;
  /** The wishes that the planner has fulfilled or dropped. People may have added others in the meantime. */
  struck: Wish[];
}

/** The notebook of one match's bots, which run on a worker. Requests run one at a time, so each gets the last one's plan. */
export class SharedNotebook {
  private memory: unknown;
  private queue: Promise<unknown> = Promise.resolve();
  /** The wishes of the queued requests. A wish that is dropped meanwhile is removed from them, or it would come back. */
  private readonly waiting = new Set<{ wishes: Wish[] }>();

  constructor(private readonly think: (question: Question, notebook: Notebook) => Promise<Thought>) {}

  ask<Asked extends Question>(question: Asked, people: Seat[], wishes: Wish[]): Promise<Reply<Asked>> {
    const asked = { wishes };
    this.waiting.add(asked);
    const reply = this.queue.then(async () => {
      this.waiting.delete(asked);
      const { answer, notebook } = await this.think(question, { memory: this.memory, people, wishes: asked.wishes });
      this.memory = notebook.memory;
      const struck = withoutWishes(asked.wishes, notebook.wishes ?? []);
      for (const later of this.waiting) later.wishes = withoutWishes(later.wishes, struck);
      return { answer: answer as AnswerTo<Asked>, struck };
    });
    // A failure is for the one who asked, and does not hold up the next.
    this.queue = reply.catch(() => undefined);
    return reply;
  }
}
