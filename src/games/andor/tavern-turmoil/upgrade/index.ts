import { quote, Refusal } from '../../../../engine/errors.ts';
import { checkStored } from '../../base/rules.ts';
import { withPresentLights } from '../../base/upgrade.ts';
import { RULES } from '../rules.ts';
import { STATE_FORMAT, type State } from '../state.ts';
import type { OldState } from './format-1.ts';
import { fromFormat1 } from './from-format-1.ts';

/** A stored state of any format, as today's. The first format did not name itself. */
export function upgrade(stored: unknown): State {
  const { format = 1 } = stored as { format?: unknown };
  if (format !== 1 && format !== STATE_FORMAT)
    throw new Refusal(
      'bad-record',
      `This game’s position has format ${quote(format)}; this Meadhall reads up to ${STATE_FORMAT}. A newer one may open it.`,
    );
  const state = withPresentLights(format === 1 ? fromFormat1(stored as OldState) : (stored as State));
  checkStored(RULES, state);
  return state;
}
