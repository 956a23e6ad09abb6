import { mapValues } from '../../../../engine/lists.ts';
import { addressesOf } from '../../../paint/built.ts';
import { BEOWULF, GRENDEL, MOTHER } from '../../../paint/figures/beowulf.ts';
import { figure, portrait } from '../../../paint/figures/figure.ts';
import { person } from '../../../paint/figures/person.ts';
import { house, THATCH } from '../../../paint/things/buildings.ts';
import { oak, pine } from '../../../paint/things/plants.ts';
import { deadTree, reeds, tor } from '../../../paint/things/wilderness.ts';
import { backdrop } from '../../../paint/vista.ts';

import { PANORAMA } from './panorama.ts';

export const pictures = {
  panorama: PANORAMA,
  ...mapValues({ beowulf: person(BEOWULF), grendel: person(GRENDEL), mother: person(MOTHER) }, figure),
  'beowulf-face': portrait(BEOWULF),
  'grendel-face': portrait(GRENDEL),
  'mother-face': portrait(MOTHER),
  'beowulf-land': backdrop({ sky: ['#2c5f9e', '#b9d6e6'], land: '#2c4a66', things: [house(THATCH), oak, oak] }),
  'grendel-land': backdrop({ sky: ['#16301f', '#7fa05e'], land: '#1f3520', isNight: true, things: [deadTree, reeds] }),
  'either-land': backdrop({ sky: ['#a85c22', '#f3cf84'], land: '#5a3c18', isRocky: true, things: [pine, tor] }),
};

export default addressesOf(pictures);
