import { range } from '../../../../engine/lists.ts';
import { t } from '../../../../games/andor/base/messages/index.ts';

/** The label of each size of party, for a list to choose from. */
export const partySizes = (): Record<string, string> =>
  Object.fromEntries(range(2, 6).map((heroes) => [heroes, t('party-size', { heroes })]));
