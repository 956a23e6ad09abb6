import { z } from 'zod';
import { fileContent } from '../../engine/options.ts';
import { checkCards, lackOf } from './card-reader.ts';

export const options = z
  .strictObject({
    players: z.int().min(2).max(6).default(2).meta({ label: 'Players', help: 'Two to six.' }),
    fenrir: z.boolean().default(true).meta({ label: 'Fenrir', help: 'The wolf is among the monsters.' }),
    fenrirFirst: z.boolean().default(false).meta({
      label: 'Fenrir first',
      help: 'He is the first monster to be turned up, so that every game can have him.',
    }),
    confuses: z
      .enum(['receiver', 'sender'])
      .default('receiver')
      .meta({
        label: 'Fenrir confuses',
        help: 'Who may play no tactics in his battle. The rules can be read either way.',
        labels: { receiver: 'Whom he is sent to', sender: 'Who sends him' },
      }),
    cards: fileContent(checkCards),
  })
  .superRefine(({ cards, players }, context) => {
    const message = Array.isArray(cards) ? lackOf(cards, players) : undefined;
    if (message) context.addIssue({ code: 'custom', message });
  });

export type Options = z.infer<typeof options>;
