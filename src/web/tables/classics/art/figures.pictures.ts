import { mapValues } from '../../../../engine/lists.ts';
import { addressesOf } from '../../../paint/built.ts';
import { figure } from '../../../paint/figures/figure.ts';
import { LOOKS } from './looks.ts';

export const pictures = mapValues(LOOKS, ({ whole }) => figure(whole));

export default addressesOf(pictures);
