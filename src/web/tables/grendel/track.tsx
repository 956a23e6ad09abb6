import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { listed } from '../../../engine/words.ts';
import { attacks, cardById, mayUse, SEATS } from '../../../games/grendel/cards.ts';
import { reaches } from '../../../games/grendel/state.ts';
import { TRACK } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { nameIn } from '../../../games/grendel/words.ts';
import { Icon } from '../../parts/icon.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { PAWNS, SCENERY } from './pictures.ts';

/** The weapons in hand that would reach the foe from a space. */
function weaponsFrom(view: View, space: number): string[] {
  const distance = Math.abs(space - view.space[view.seat === 'grendel' ? 'beowulf' : 'grendel']);
  return view.hand
    .map(cardById)
    .filter((card) => attacks(card) && mayUse(card, view.seat) && reaches(view.options, card.range, distance))
    .map(({ name }) => name);
}

export function Track(): ReactNode {
  const { view } = useSeated<View>();
  return (
    <section className="track" aria-label="The track">
      <svg className="land" viewBox="0 0 130 30" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 13Q10 9 20 14T34 11 45 8 52 9L56 4 60 9 65 6 70 10 75 7 81 13Q95 16 108 13L114 6 119 10 124 17 130 9V30H0Z" />
        <path d="M0 17Q14 14 24 19 34 14 46 15T70 15 92 19 112 16L121 19 125 27 130 18V30H0Z" />
      </svg>
      {TRACK.map(({ name, region, draws: [grendel, beowulf] }, index) => {
        const space = index + 1;
        const weapons = weaponsFrom(view, space);
        const here = SEATS.filter((seat) => view.space[seat] === space).map(
          (seat) => ` ${nameIn(view, seat)} is here.`,
        );
        const says = `${name}, space ${space} (${region}). Beowulf draws ${beowulf}, Grendel ${grendel}.${here.join('')}${weapons.length > 0 ? ` From here you reach the foe with ${listed(weapons)}.` : ''}`;
        return (
          <Piece key={name} move={view.phase === 'move' ? `go:${space}` : undefined} says={says} className="place">
            <span className="name">{name}</span>
            <Icon path={sure(SCENERY[index])} className="scenery" />
            <span className="reach">{weapons.length > 0 && <Icon path={icon('crossed-swords')} />}</span>
            <span className="draws">
              <span>B{beowulf}</span> <span>G{grendel}</span>
            </span>
          </Piece>
        );
      })}
      {SEATS.map((seat) => (
        <span
          key={seat}
          className={`pawn ${seat}-side`}
          style={{ left: `${((view.space[seat] - 0.5) / TRACK.length) * 100}%` }}
        >
          <Icon path={PAWNS[seat]} />
        </span>
      ))}
    </section>
  );
}
