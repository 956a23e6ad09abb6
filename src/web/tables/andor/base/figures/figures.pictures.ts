import { mapValues } from '../../../../../engine/lists.ts';
import { addressesOf } from '../../../../paint/built.ts';
import { figure, prop } from '../../../../paint/figures/figure.ts';
import { person } from '../../../../paint/figures/person.ts';
import { HEROES } from './heroes.ts';
import { OTHERS } from './others.ts';
import { PROPS } from './props.ts';

export const pictures = {
  ...mapValues({ ...mapValues(HEROES, person), ...OTHERS }, figure),
  ...mapValues(PROPS, prop),
};

export default addressesOf(pictures);
