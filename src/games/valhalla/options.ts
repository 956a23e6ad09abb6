import { z } from 'zod';
import { messageOf } from '../../engine/errors.ts';
import { cardFormat, lackOf, MOST_ROWS, readCards } from './card-reader.ts';
import type { Card } from './cards.ts';

/** They are counted first, since each card that is looked at may have its faults. */
const CARDS = z.array(z.unknown()).max(MOST_ROWS).pipe(z.array(cardFormat));

function cardsFrom(given: unknown, context: z.RefinementCtx): Card[] {
  try {
    if (typeof given === 'string') return readCards(given.slice(0, 2 ** 20));
    const { data, error } = CARDS.safeParse(given);
    if (data) return data;
    throw new Error(
      `The cards must be the text of a card list, or the cards of a record. ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`,
    );
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
    return z.NEVER;
  }
}

export const options = z
  .strictObject({
    players: z.int().min(2).max(6).default(2).meta({ title: 'Players', description: 'Two to six.' }),
    fenrir: z.boolean().default(true).meta({ title: 'Fenrir', description: 'The wolf is among the monsters.' }),
    fenrirFirst: z.boolean().default(false).meta({
      title: 'Fenrir first',
      description: 'He is the first monster to be turned up, so that every game can have him.',
    }),
    confuses: z
      .enum(['receiver', 'sender'])
      .default('receiver')
      .meta({
        title: 'Fenrir confuses',
        description: 'Who may play no tactics in his battle. The rules can be read either way.',
        labels: { receiver: 'Whom he is sent to', sender: 'Who sends him' },
      }),
    cards: z.unknown().transform(cardsFrom).optional(),
  })
  .superRefine(({ cards, players }, context) => {
    const message = Array.isArray(cards) ? lackOf(cards, players) : undefined;
    if (message) context.addIssue({ code: 'custom', message });
  });

export type Options = z.infer<typeof options>;
