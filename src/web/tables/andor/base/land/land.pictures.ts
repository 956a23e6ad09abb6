import { addressesOf } from '../../../../paint/built.ts';
import { FRONT_BOARD } from './front-board.ts';
import { pictureOf } from './painting.ts';

export const pictures = { andor: pictureOf(FRONT_BOARD) };

export default addressesOf(pictures);
