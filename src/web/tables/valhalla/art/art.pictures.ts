import { addressesOf } from '../../../paint/built.ts';
import { planks } from '../../../paint/textures.ts';
import { house, THATCH } from '../../../paint/things/buildings.ts';
import { oak, pine } from '../../../paint/things/plants.ts';
import { deadTree, runeStone, spire } from '../../../paint/things/wilderness.ts';
import { backdrop } from '../../../paint/vista.ts';
import { CHAIN, FENRIR } from './fenrir.ts';

export const pictures = {
  fenrir: FENRIR,
  chain: CHAIN,
  table: planks('#4d2f17', '#2e1b0d'),
  bear: backdrop({ sky: ['#a8551c', '#f3c46e'], land: '#54300f', isRocky: true, things: [pine] }),
  wolf: backdrop({ sky: ['#232b3d', '#8e9bb0'], land: '#2a303c', isNight: true, isRocky: true, things: [pine] }),
  raven: backdrop({ sky: ['#35205e', '#b98ac9'], land: '#2a1c45', isNight: true, things: [deadTree, runeStone] }),
  boar: backdrop({ sky: ['#3f8a5a', '#d8eba8'], land: '#285222', things: [oak] }),
  giants: backdrop({ sky: ['#14507a', '#bfe6f2'], land: '#5f9ab8', isRocky: true, things: [spire('#d8f1fb')] }),
  warrior: backdrop({ sky: ['#6d6252', '#dccfae'], land: '#463a28', things: [runeStone] }),
  tactic: backdrop({ sky: ['#7a1c18', '#ee8a4a'], land: '#4a1410', things: [spire('#3a1410')] }),
  jarl: backdrop({ sky: ['#a8781c', '#ffe9a0'], land: '#5a420c', things: [house(THATCH)] }),
  monster: backdrop({ sky: ['#0c2a2e', '#4f9a8a'], land: '#0f2a28', isNight: true, isRocky: true, things: [deadTree] }),
};

export default addressesOf(pictures);
