// The floor of each place, and of the terrain that any of them may have.

import { addressesOf } from '../../../paint/built.ts';
import { bedrock, flagstones, grass, planks, ripples, sand } from '../../../paint/textures.ts';

export const pictures = {
  arena: sand('#94794c', '#7a5e38'),
  hall: planks('#8f6538', '#5e3c1e'),
  mere: bedrock('#4a7470', '#2c5a48'),
  tower: bedrock('#756c62', '#6e4a3a'),
  plain: sand('#987c44', '#75773a'),
  cave: bedrock('#6e6259', '#4d443f'),
  valley: grass('#727c3c', '#8c7e44'),
  river: grass('#6d8a48', '#4f7a44'),
  water: ripples('#2f6a8a', '#1f4a6e'),
  wall: flagstones('#4a443f', '#2b2622'),
};

export default addressesOf(pictures);
