import { mapValues } from '../../engine/lists.ts';
import type { Picture } from './picture.ts';

/**
 * The default export of a file `*.pictures.ts`, which also exports its `pictures`. The build paints them, and puts their
 * addresses in the file's place, so no painting code reaches the page. Only tests in Node call this.
 */
export const addressesOf = <Name extends string>(pictures: Record<Name, Picture>): Record<Name, string> =>
  mapValues(pictures, () => 'unpainted.webp');
