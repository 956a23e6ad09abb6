// Our own legends. They are files like anybody's, and `scripts/published.js` writes them to `examples/`.
import { DROWNED_BELL } from './drowned-bell.ts';
import { FIRST_WATCH } from './first-watch.ts';

export const OUR_LEGENDS = {
  'first-watch': { title: 'The first watch', text: FIRST_WATCH },
  'drowned-bell': { title: 'The drowned bell', text: DROWNED_BELL },
};
