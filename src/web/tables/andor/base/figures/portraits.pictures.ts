import { mapValues } from '../../../../../engine/lists.ts';
import { addressesOf } from '../../../../paint/built.ts';
import { portrait } from '../../../../paint/figures/figure.ts';
import { HEROES } from './heroes.ts';

export const pictures = mapValues(HEROES, portrait);

export default addressesOf(pictures);
