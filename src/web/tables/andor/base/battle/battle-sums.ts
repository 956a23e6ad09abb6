import type { Phrase } from '../../../../../engine/language/message.ts';
import type { LogEntry } from '../../../../../engine/match/log.ts';
import { sumsOf } from '../../../../../engine/match/log.ts';
import { formatSum, type Sum, sumOf } from '../../../../../engine/sum.ts';
import { foeOf } from '../../../../../games/andor/base/battle/foes.ts';
import { heroTerms } from '../../../../../games/andor/base/battle/value.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import { say } from '../../../../../games/andor/base/messages/index.ts';
import { battleOf } from '../../../../../games/andor/base/state.ts';

/** A sum of one term needs no total. */
export const inFull = (sum: Sum): Phrase => {
  const [only, second] = sum.terms;
  return only && !second ? say('single-term', { amount: only[0], why: only[1] }) : formatSum(sum);
};

/**
 * Both sides' sums in the present round. Once it is fought they come from the log, because its
 * outcome may have changed what they were made of: a hero's strength, a star, Irlok's ally.
 */
export function battleSums(context: Context, log: readonly LogEntry[]): { heroes: Sum; foe: Sum; fought: boolean } {
  const battle = battleOf(context.state);
  const clash = battle.round.result && log.findLast(({ kind }) => kind === 'clash');
  const [heroes, foe] = clash ? sumsOf(clash) : [];
  if (heroes && foe) return { heroes, foe, fought: true };
  return {
    heroes: sumOf(say('sum-heroes'), heroTerms(context)),
    foe: sumOf(say('sum-foe'), foeOf(context, battle).strength(context.state, battle)),
    fought: false,
  };
}
