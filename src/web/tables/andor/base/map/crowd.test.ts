import { expect, test } from 'vitest';
import { range } from '../../../../../engine/lists.ts';
import { distance } from '../../../../parts/map/geometry.ts';
import { arranged } from './crowd.ts';

const crowdOf = (figures, tokens) => [
  ...range(1, figures).map((place) => ({ key: `hero ${place}`, shape: 'hero', figure: 'hero.webp' })),
  ...range(1, tokens).map((place) => ({ key: `token ${place}`, shape: 'thing' })),
];

test.each(range(1, 14))(
  'with %i figures and any tokens, no piece lies on another, and the rest are counted',
  (figures) => {
    for (const tokens of range(0, 8)) {
      const { pieces, more, moreAt } = arranged(crowdOf(figures, tokens));
      const places = [...pieces.map(({ at }) => at), ...(more > 0 ? [moreAt] : [])];
      const gaps = places.flatMap((at, place) => places.slice(place + 1).map((other) => distance(at, other)));
      expect(Math.min(...gaps)).toBeGreaterThan(14);
      expect(more > 0).toBe(figures > 12 || tokens > 6);
    }
  },
);
