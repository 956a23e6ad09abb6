import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import type { Favour } from '../causes.ts';
import type { Reader } from '../legend.ts';
import { say } from '../messages/index.ts';
import { itemName, opponentName } from './names.ts';

/** What a hero is asked for, as in "2 gold, to stop the event". */
export function favourName(reader: Reader, favour: Favour): Phrase {
  switch (favour.kind) {
    case 'trade':
      return say('favour-trade', { item: itemName(reader, favour.item) });
    case 'shield-against-event':
      return say('favour-shield-against-event', { item: itemName(reader, favour.item), event: favour.event });
    case 'horned-falcon':
      return say('favour-horned-falcon', { foe: opponentName(reader, favour.foe) });
    case 'legend':
      return sure(reader.rules.purposes.get(favour.id))(favour.gold);
    default:
      return say(`favour-${favour.kind}`, { gold: favour.gold });
  }
}
