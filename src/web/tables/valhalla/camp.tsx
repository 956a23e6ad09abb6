// A player's place at the table: the banner, and beside it the warriors and the monster.

import './camp.css';
import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { range, remove } from '../../../engine/lists.ts';
import { sentences } from '../../../engine/phrases.ts';
import { say } from '../../../games/valhalla/messages/index.ts';
import { BOARD_SIZE, cardOf, DICE, playerOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { cardNames } from '../../../games/valhalla/words/names.ts';
import { Button } from '../../parts/button.tsx';
import { Drawn } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { named } from '../cards/named.ts';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { JarlsBanner } from './pieces/banner.tsx';
import { CardPicture, type CardProps } from './pieces/card.tsx';
import { type Arming, freeDie } from './pieces/dice.tsx';
import { FENRIRS_LOOK } from './pieces/pictures.ts';
import { TouchedCard, type Verb } from './pieces/touched-card.tsx';
import { keeperOfFenrir, usePlayers } from './players.ts';
import { useShowPlayer } from './players-sheet.tsx';

function armingOf(seat: Seat, warrior: string): Arming {
  const lastFirst = (weapon: string): string[] =>
    range(0, DICE).map((copy) => freeDie(seat, `${weapon}/${DICE - copy}`));
  return { flightOf: (weapon, place) => travels(`${warrior}/die/${place}`, lastFirst(weapon)) };
}

/** Each card comes from the hand or the middle, and leaves for Valhalla if it was armed. */
function laidOut(view: View, seat: Seat): [name: string, card: CardProps][] {
  const { warriors, monster } = sure(view.players[seat]);
  const armed = view.battle?.hosts.find((host) => host.player === playerOf(seat))?.armed.slice() ?? [];
  return named(monster ? [...warriors, monster] : warriors).map(([name, id]) => {
    const piece = `${seat}/${name}`;
    const arming = remove(armed, id) ? armingOf(seat, piece) : undefined;
    const from = [`hand/${id}/0`, `choice/${id}/0`, id === monster ? 'monster' : `${seat}-banner`];
    return [name, { id, arming, travels: travels(piece, from, arming ? ['hall'] : ['wolf', 'deck']) }];
  });
}

function useCamp(seat: Seat): { says: string; className: string; colour: string | undefined } {
  const { view, toMove, looks } = useSeated<View>();
  const { nameOf, isOut } = usePlayers();
  const { glory, shields, warriors, monster } = sure(view.players[seat]);
  const holdings = [say('shield-count', { shields }), ...cardNames(view, monster ? [...warriors, monster] : warriors)];
  const name = nameOf(seat);
  const standing = isOut(seat) ? say('picture-player-out', { name }) : say('about-camp', { name, glory, holdings });
  return {
    says: words(sentences(standing, say('shows-players'))),
    className: `camp ${toMove.includes(seat) ? 'active' : ''} ${isOut(seat) ? 'out' : ''}`,
    colour: isOut(seat) ? '#55504a' : looks[seat]?.colour,
  };
}

/** The cards in their places, and Fenrir if he is here. He leaps when he is sent. */
function Ranks({ seat, draw }: { seat: Seat; draw(name: string, card: CardProps): ReactNode }): ReactNode {
  const { view } = useSeated<View>();
  const cards = laidOut(view, seat).map(([name, card]) => draw(name, card));
  const { length } = sure(view.players[seat]).warriors;
  const empty = range(length + 1, BOARD_SIZE).map((place) => <span key={place} className="empty-place" />);
  return (
    <span className="ranks">
      {cards.toSpliced(length, 0, ...empty)}
      {keeperOfFenrir(view) === seat && (
        <span className="wolf-token" {...travels('wolf', ['lair'])} data-leaps>
          <Icon path={FENRIRS_LOOK.picture} />
        </span>
      )}
    </span>
  );
}

export function OwnCamp({ seat }: { seat: Seat }): ReactNode {
  const { view } = useSeated<View>();
  const { says, className, colour } = useCamp(seat);
  const showPlayer = useShowPlayer();
  const verbsFor = ({ id, arming }: CardProps): Verb[] =>
    cardOf(view, id).kind === 'monster'
      ? ['unleash']
      : [...(arming ? (['disarm', 'hold-back'] as const) : (['arm'] as const)), 'replace', 'sacrifice'];
  return (
    <section className={`${className} own`} style={{ '--colour': colour }} aria-label={usePlayers().nameOf(seat)}>
      <div className="camp-ground">
        <Button className="bare" onClick={() => showPlayer(seat)}>
          <Drawn says={says}>
            <JarlsBanner seat={seat} />
          </Drawn>
        </Button>
        <Ranks seat={seat} draw={(name, card) => <TouchedCard key={name} {...card} verbs={verbsFor(card)} />} />
      </div>
    </section>
  );
}

export function RivalCamp({ seat }: { seat: Seat }): ReactNode {
  const { says, className, colour } = useCamp(seat);
  const showPlayer = useShowPlayer();
  return (
    <Button className={className} style={{ '--colour': colour }} onClick={() => showPlayer(seat)}>
      <Drawn says={says}>
        <span className="camp-ground">
          <JarlsBanner seat={seat} />
          <Ranks seat={seat} draw={(name, card) => <CardPicture key={name} {...card} />} />
        </span>
      </Drawn>
    </Button>
  );
}
