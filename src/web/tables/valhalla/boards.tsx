// The players' boards: one's own to play on, the others' in brief, and all of them in full in a sheet.

import type { ReactNode } from 'react';
import { remove } from '../../../engine/lists.ts';
import { say, t } from '../../../games/valhalla/messages/index.ts';
import { BOARD_SIZE, cardOf, playerAt, type State, seatOf } from '../../../games/valhalla/state.ts';
import { gloryOf } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { cardNames, nameOfCard, rulesOf } from '../../../games/valhalla/words/names.ts';
import { glorySum } from '../../../games/valhalla/words/sums.ts';
import { Button } from '../../parts/button.tsx';
import { CardRows } from '../../parts/card-rows.tsx';
import { Change } from '../../parts/change.tsx';
import { Drawn, Fact, Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { type Travels, travels } from '../motion.tsx';
import { Sheet, usePlaces } from '../places.tsx';
import { useSeated } from '../table.ts';
import { aboutCard, CardPicture, named, PlayingCard } from './card.tsx';
import { Wolf } from './fenrir.tsx';
import { useNames } from './names.ts';

interface Props {
  state: State;
  index: number;
}

interface Laid {
  name: string;
  id: string;
  isArmed: boolean;
  travels: Travels;
}

/** The warriors and the monster. Each comes from the hand or the middle, and leaves for Valhalla if it was armed. */
function laidOut({ state, index }: Props): Laid[] {
  const seat = seatOf(index);
  const { warriors, monster } = playerAt(state, index);
  const armed = state.battle?.hosts.find((host) => host.player === index)?.armed.slice() ?? [];
  return named(monster ? [...warriors, monster] : warriors).map(([name, id]) => {
    const isArmed = remove(armed, id);
    const from = [`hand/${id}/0`, `choice/${id}/0`, id === monster ? 'monster' : `${seat}-glory`];
    const to = isArmed ? [`${seat}-glory`] : ['wolf', 'monster', 'deck'];
    return { name, id, isArmed, travels: travels(`${seat}/${name}`, from, to) };
  });
}

function Standing({ state, index }: Props): ReactNode {
  const player = playerAt(state, index);
  const fallen = cardNames(state, player.valhalla);
  const jarl = player.jarl && cardOf(state, player.jarl);
  return (
    <>
      <Total sum={glorySum(state, player)}>
        <span {...travels(`${seatOf(index)}-glory`)}>★{gloryOf(state, player)}</span>
        <Change value={gloryOf(state, player)} />
      </Total>
      <Fact says={t('about-shields', { shields: player.shields, captured: player.captured })}>
        <Icon path={icon('viking-shield')} />
        {player.shields}
        <Change value={player.shields} />
      </Fact>
      <Fact says={t('about-valhalla', { fallen })}>
        <Icon path={icon('winged-emblem')} />
        {fallen.length}
      </Fact>
      {jarl && (
        <Fact says={t('about-jarl', { card: nameOfCard(jarl), rules: rulesOf(jarl) })}>
          <Icon path={icon('crown')} />
        </Fact>
      )}
    </>
  );
}

export function OwnBoard({ state, index }: Props): ReactNode {
  const { toMove } = useSeated<View>();
  const { nameOf } = useNames();
  const verbsFor = ({ id, isArmed }: Laid): string[] =>
    cardOf(state, id).kind === 'monster'
      ? ['unleash']
      : [...(isArmed ? ['disarm', 'hold-back'] : ['arm']), 'replace', 'sacrifice'];
  return (
    <section
      className={`panel board mine ${toMove.includes(seatOf(index)) ? 'active' : ''}`}
      aria-label={nameOf(index)}
    >
      <div className="standing">
        <h2>{nameOf(index)}</h2>
        <Wolf index={index} />
        <Standing state={state} index={index} />
      </div>
      <CardRows places={BOARD_SIZE}>
        {laidOut({ state, index }).map((card) => (
          <PlayingCard key={card.name} {...card} verbs={verbsFor(card)} />
        ))}
      </CardRows>
    </section>
  );
}

export function Rival({ state, index }: Props): ReactNode {
  const { toMove } = useSeated<View>();
  const { nameOf, noteOn } = useNames();
  const { openSheet } = usePlaces();
  const seat = seatOf(index);
  const player = playerAt(state, index);
  const glory = gloryOf(state, player);
  const cards = laidOut({ state, index });
  const holdings = [
    say('shield-count', { shields: player.shields }),
    ...cardNames(
      state,
      cards.map(({ id }) => id),
    ),
  ];
  return (
    <Button
      className={`panel board rival ${toMove.includes(seat) ? 'active' : ''}`}
      onClick={() => openSheet('players')}
    >
      <Drawn says={t('about-rival', { name: nameOf(index), glory, holdings })}>
        <span className="standing">
          <b className="who">
            {nameOf(index)} <small>{noteOn(index)}</small>
          </b>
          <Wolf index={index} />
          <span {...travels(`${seat}-glory`)}>
            ★{glory}
            <Change value={glory} />
          </span>
          <span>
            <Icon path={icon('viking-shield')} />
            {player.shields}
            <Change value={player.shields} />
          </span>
        </span>
        <CardRows places={BOARD_SIZE}>
          {cards.map((card) => (
            <CardPicture key={card.name} {...card} />
          ))}
        </CardRows>
      </Drawn>
    </Button>
  );
}

export function PlayersSheet({ state }: { state: State }): ReactNode {
  const { nameOf, noteOn } = useNames();
  return (
    <Sheet id="players" label={t('players')} picture={icon('viking-helmet')} className="all-players">
      {[...state.players.entries()].map(([index, { jarl, hand }]) => (
        <div key={index}>
          <div className="standing">
            <h2>
              {nameOf(index)} <small>{noteOn(index)}</small>
            </h2>
            <Standing state={state} index={index} />
          </div>
          <ul>
            {jarl && <li>{aboutCard(cardOf(state, jarl))}</li>}
            {laidOut({ state, index }).map(({ name, id }) => (
              <li key={name}>{aboutCard(cardOf(state, id))}</li>
            ))}
            <li>{t('in-hand', { cards: hand.length })}</li>
          </ul>
        </div>
      ))}
    </Sheet>
  );
}
