import type { Game } from '../../../../../engine/game.ts';
import type { Briefing } from '../../../../../engine/plans.ts';
import { stepsFrom } from '../../../../../games/andor/base/board/movement.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { partyOf } from '../../../../../games/andor/base/state.ts';
import { contextFor, type View } from '../legend.ts';

/**
 * What is left of each hero's planned way, from the hero's own space on. The briefing may be some moves old:
 * a hero who has since left the way has none.
 */
export function routesIn(game: Game, view: View, { next }: Briefing): { hero: HeroId; spaces: number[] }[] {
  return partyOf(view).flatMap((hero) => {
    const way = next.find(({ seat }) => seat === hero.id)?.way ?? [];
    const ahead = way.slice(way.indexOf(hero.space) + 1);
    const [first] = ahead;
    if (first === undefined || !stepsFrom(contextFor(game, view), hero, hero.space).includes(first)) return [];
    return [{ hero: hero.id, spaces: [hero.space, ...ahead] }];
  });
}
