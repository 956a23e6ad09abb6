import type { LogEntry } from '../../../../../engine/match/log.ts';
import { formatSum, type Sum, sumOf } from '../../../../../engine/sum.ts';
import { foeOf } from '../../../../../games/andor/base/battle/foes.ts';
import { heroTerms } from '../../../../../games/andor/base/battle/value.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import { battleOf } from '../../../../../games/andor/base/state.ts';

/** A sum of one term needs no total. */
export const inFull = (sum: Sum): string => (sum.terms.length > 1 ? formatSum(sum) : sum.terms.flat().join(' '));

/**
 * Both sides' sums in the present round. Once it is fought they come from the log, because its
 * outcome may have changed what they were made of: a hero's strength, a star, Irlok's ally.
 */
export function battleSums(context: Context, log: readonly LogEntry[]): { heroes: Sum; foe: Sum; fought: boolean } {
  const battle = battleOf(context.state);
  const [heroes, foe] = (battle.round.result && log.findLast(({ kind }) => kind === 'clash')?.sums) || [];
  if (heroes && foe) return { heroes, foe, fought: true };
  return {
    heroes: sumOf('The heroes so far', heroTerms(context)),
    foe: sumOf('Before its dice', foeOf(context, battle).strength(context.state, battle)),
    fought: false,
  };
}
