import { quote, Refusal, sure } from '../../../../engine/errors.ts';
import { checkStored } from '../../base/rules.ts';
import { withCauses, withPresentLights } from '../../base/upgrade.ts';
import type { CauseId } from '../ids.ts';
import { say } from '../messages/index.ts';
import { RULES } from '../rules.ts';
import { STATE_FORMAT, type State } from '../state.ts';
import type { OldState } from './format-1.ts';
import { fromFormat1 } from './from-format-1.ts';

const RELEASED_HEADINGS = new Map<string, CauseId>([
  ['The party’s purse', 'purse'],
  ['The party’s training', 'training'],
  ['Hardened by the fight', 'hardened'],
  ['A hard fight', 'hard-fight'],
  ['Irlok’s blow', 'irloks-blow'],
]);

/** A stored state of any format, as today's. The first format did not name itself. */
export function upgrade(stored: unknown): State {
  const { format = 1 } = stored as { format?: unknown };
  if (format !== 1 && format !== STATE_FORMAT)
    throw new Refusal('bad-record', say('format-too-new', { format: quote(format), known: STATE_FORMAT }));
  const current = withPresentLights(format === 1 ? fromFormat1(stored as OldState) : (stored as State));
  const state = withCauses(current, (heading) => sure(RELEASED_HEADINGS.get(heading)));
  checkStored(RULES, state);
  return state;
}
