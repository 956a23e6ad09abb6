import type { Phrase } from '../../../engine/language/message.ts';
import { type Sum, sumOf, type Term } from '../../../engine/sum.ts';
import { say } from '../messages/index.ts';
import type { Host, Player, State } from '../state.ts';
import { ABILITY, gloryTerms, strengthTerms } from '../strength.ts';
import { cardName } from './names.ts';

export function strengthSum(state: State, host: Host, label: Phrase = say('strength')): Sum {
  const terms = strengthTerms(state, host).map(
    ([amount, source]): Term => [amount, source === ABILITY ? say('term-ability') : cardName(state, source)],
  );
  return sumOf(label, terms.length > 0 ? terms : [[0, say('term-nobody-armed')]]);
}

export const glorySum = (state: State, player: Player): Sum =>
  sumOf(
    say('glory'),
    gloryTerms(state, player).map(([amount, source]) => [amount, say(`glory-of-${source}`)]),
  );
