// The Troll's two games.
import { sure } from '../../../engine/errors.ts';
import { sumOf } from '../../../engine/sum.ts';
import { type Ask, type Deed, deed, question } from '../andor/agenda.ts';
import { battleFor, beginRound } from '../andor/battle.ts';
import { foe, paired, pairing, red } from '../andor/foes.ts';
import { nameOf } from '../andor/heroes.ts';
import { herbsOf, useUp } from '../andor/items.ts';
import { type Hero, type HeroId, heroOf, type Tale, tell } from '../andor/state.ts';
import { TROLL } from './places.ts';
import { slipsAway, talks } from './thoughts.ts';

const TROLL_WILLPOWER = 10;

interface Bout {
  hero: HeroId;
  won: number;
  lost: number;
}

function drain(tale: Tale, hero: Hero, bout: Bout, dice: number[], herb: number): void {
  const his = red(tale, 3);
  const ours = sumOf(nameOf(hero), [
    [hero.willpower, 'willpower'],
    [paired(dice), `roll of ${dice.join(', ')}`],
    [herb, 'herb'],
  ]);
  const theirs = sumOf('Troll', [
    [TROLL_WILLPOWER, 'willpower'],
    [paired(his), `roll of ${his.join(', ')}`],
  ]);
  const next = {
    hero: hero.id,
    won: bout.won + Number(ours.total > theirs.total),
    lost: bout.lost + Number(ours.total < theirs.total),
  };
  tell(tale, 'drinking', `${ours.total} against the Troll’s ${theirs.total}: it stands ${next.won} to ${next.lost}.`, {
    dice: his,
    sums: [ours, theirs],
  });
  if (next.won === 2) talks(tale, hero);
  else if (next.lost === 2) slipsAway(tale, hero);
  else pour(tale, next);
}

const gulp: Ask<{ bout: Bout; dice: number[] }> = question('gulp', {
  ask: (_, hero, { dice }) =>
    `${nameOf(hero)} has ${hero.willpower + paired(dice)}; the Troll has ${TROLL_WILLPOWER} and three dice. Use a herb?`,
  offers(tale, hero, offer, { bout, dice }) {
    offer('keep', 'Drink as it is', () => drain(tale, hero, bout, dice, 0));
    for (const herb of herbsOf(hero)) {
      offer(`herb:${herb.value}`, `Use the herb: +${herb.value}`, () => {
        useUp(tale, hero, herb);
        drain(tale, hero, bout, dice, herb.value ?? 0);
      });
    }
  },
});

const pour: Deed<Bout> = deed('pour', (tale, bout) =>
  gulp(tale, bout.hero, { bout, dice: [1, 2, 3].map(() => tale.table.roll(6, { name: `the ${bout.hero}` })) }),
);

export const drinkingGame = (tale: Tale, hero: HeroId): void => pour(tale, { hero, won: 0, lost: 0 });

const wrestler = foe({
  id: 'arm-wrestling',
  duel: true,
  name: () => 'the Drunken Troll',
  strength: () => [[4, 'strength']],
  willpower: () => 6,
  roll: (tale) => pairing(red(tale, 2)),
  usual: 5,
  defeated: (tale, { asked: [id] }) => talks(tale, heroOf(tale.state, sure(id))),
  survived: (tale, { asked: [id] }) => slipsAway(tale, heroOf(tale.state, sure(id))),
});

export function armWrestle(tale: Tale, hero: Hero): void {
  tale.state.battle = {
    ...battleFor(tale.state, { foe: wrestler.id, figure: TROLL, space: hero.space }, [hero]),
    asked: [hero.id],
  };
  beginRound(tale);
}
