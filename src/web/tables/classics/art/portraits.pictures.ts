import { mapValues } from '../../../../engine/lists.ts';
import { addressesOf } from '../../../paint/built.ts';
import { closeUp } from '../../../paint/figures/figure.ts';
import { LOOKS } from './looks.ts';

export const pictures = mapValues(LOOKS, ({ whole, head }) => closeUp(whole, head));

export default addressesOf(pictures);
