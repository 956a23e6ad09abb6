import { mapValues } from '../../../../engine/lists.ts';
import { addressesOf } from '../../../paint/built.ts';
import { figure } from '../../../paint/figures/figure.ts';
import { OTHERS } from './others.ts';
import { WARRIORS } from './warriors.ts';

export const pictures = mapValues({ ...WARRIORS, ...OTHERS }, figure);

export default addressesOf(pictures);
