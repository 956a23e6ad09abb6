import { z } from 'zod';
import { fileContent, refusing } from '../../engine/options.ts';
import { checkCards, lackOf } from './card-reader.ts';
import { say } from './messages/index.ts';

export const options = z
  .strictObject({
    players: z
      .int()
      .min(2)
      .max(6)
      .default(2)
      .meta({ label: say('players'), help: say('players-help') }),
    fenrir: z
      .boolean()
      .default(true)
      .meta({ label: say('fenrir'), help: say('fenrir-help') }),
    fenrirFirst: z
      .boolean()
      .default(false)
      .meta({
        label: say('fenrir-first'),
        help: say('fenrir-first-help'),
      }),
    confuses: z
      .enum(['receiver', 'sender'])
      .default('receiver')
      .meta({
        label: say('confuses'),
        help: say('confuses-help'),
        labels: { receiver: say('confuses-receiver'), sender: say('confuses-sender') },
      }),
    cards: fileContent(checkCards),
  })
  .superRefine(({ cards, players }, context) => {
    const lack = Array.isArray(cards) ? lackOf(cards, players) : undefined;
    if (lack) context.addIssue({ code: 'custom', ...refusing(lack) });
  });

export type Options = z.infer<typeof options>;
