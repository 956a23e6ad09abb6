import type { Seat } from '../engine/game.ts';
import type { Notebook, Wish } from '../engine/plans.ts';
import type { AnswerTo, Question, Thought } from './think.ts';
import { withoutWishes } from './wishes.ts';

export interface Reply<Asked extends Question> {
  answer: AnswerTo<Asked>;
  /** The wishes that the planner has struck out. People may have made others meanwhile. */
  struck: Wish[];
}

/** The memory of one table's bots, which think elsewhere. Questions take turns, so each builds on the one before. */
export class SharedNotebook {
  private memory: unknown;
  private queue: Promise<unknown> = Promise.resolve();
  /** The wishes of the questions that wait. What is struck out before their turn must not come back with them. */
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
