import './table.css';
import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { remove } from '../../../engine/lists.ts';
import { sumOf } from '../../../engine/sum.ts';
import { count } from '../../../engine/words.ts';
import { FENRIR, inWords } from '../../../games/valhalla/cards.ts';
import { cardOf, FULL_PILE, nameOf, playerAt, playerOf, type State, seatOf } from '../../../games/valhalla/state.ts';
import { gloryTerms } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { sampleState } from '../../../games/valhalla/words.ts';
import { Fact, Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { MoveButton, Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { HostPanel } from './battle.tsx';
import { PlayingCard } from './card.tsx';

const ABOUT_FENRIR =
  'Fenrir costs a warrior, and a card in each of your turns. Sent into a battle, he devours a warrior, confuses that side, and stays there.';

/** Keys that stay with the copies of a card. */
const keyed = (ids: string[]): [string, string][] =>
  ids.map((id, place) => [`${id} ${ids.slice(0, place).filter((other) => other === id).length}`, id]);

function Board({ state, index }: { state: State; index: number }): ReactNode {
  const { view, names, toMove } = useSeated<View>();
  const seat = seatOf(index);
  const player = playerAt(state, index);
  const mine = seat === view.seat;
  const armed = state.battle?.hosts.find((host) => host.player === index)?.armed.slice() ?? [];
  const jarl = player.jarl && cardOf(view, player.jarl);
  return (
    <section
      className={`panel board ${mine ? 'mine' : ''} ${toMove.includes(seat) ? 'active' : ''}`}
      data-board={seat}
      aria-label={nameOf(index)}
    >
      <div className="row">
        <h2>
          {nameOf(index)} <small>{names[seat]}</small>
        </h2>
        <Total sum={sumOf('Glory', gloryTerms(state, player))}>★{view.players[seat]?.glory}</Total>
        <Fact says={`${count(player.shields, 'shield')} left, and ${player.captured} captured.`}>
          <Icon path={icon('viking-shield')} />
          {player.shields}
        </Fact>
        <Fact says={`${count(player.hand.length, 'card')} in hand.`}>
          <Icon path={icon('poker-hand')} />
          {player.hand.length}
        </Fact>
        <Fact says={`In Valhalla: ${player.valhalla.map((id) => cardOf(view, id).name).join(', ') || 'nobody'}.`}>
          <Icon path={icon('winged-emblem')} />
          {player.valhalla.length}
        </Fact>
        {jarl && (
          <Fact says={`${jarl.name}: ${inWords(jarl)}.`}>
            <Icon path={icon('crown')} />
          </Fact>
        )}
        <MoveButton move={`attack:${seat}`} className="danger">
          Attack
        </MoveButton>
      </div>
      <div className="cards">
        {keyed(player.warriors).map(([key, id]) => {
          const isArmed = remove(armed, id);
          return (
            <PlayingCard
              key={key}
              id={id}
              armed={isArmed}
              verbs={mine ? [isArmed ? 'disarm' : 'arm', 'replace', 'sacrifice'] : []}
            />
          );
        })}
        {player.monster && <PlayingCard id={player.monster} verbs={mine ? ['unleash'] : []} />}
        {player.warriors.length === 0 && <small>No warriors</small>}
      </div>
    </section>
  );
}

/** He sits on the corner of a board, and leaps when he is sent. */
function Wolf({ seat }: { seat: string }): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const wolf = ref.current;
    const board = wolf?.parentElement?.querySelector<HTMLElement>(`[data-board="${seat}"]`);
    if (!wolf?.parentElement || !board) return undefined;
    const watcher = new ResizeObserver(() =>
      Object.assign(wolf.style, {
        left: `${board.offsetLeft + board.offsetWidth}px`,
        top: `${board.offsetTop + board.offsetHeight}px`,
      }),
    );
    watcher.observe(wolf.parentElement);
    return () => watcher.disconnect();
  }, [seat]);
  return (
    <span ref={ref} className="wolf" aria-hidden="true">
      <Icon key={seat} path={icon('wolf-head')} />
    </span>
  );
}

function Middle(): ReactNode {
  const { view } = useSeated<View>();
  const { deckSize, fenrir } = view;
  // A battle needs the room.
  const monster = view.battle ? null : view.monster;
  return (
    <div className="middle">
      <Fact says={`${count(deckSize, 'card')} in the deck. When it runs out, Ragnarok comes.`}>
        <Icon path={icon('card-draw')} /> <b>{deckSize}</b>
      </Fact>
      {monster === FENRIR ? (
        <Piece move="capture:fenrir" says={ABOUT_FENRIR} className="card fenrir">
          <Icon path={icon('wolf-head')} />
          <b>Fenrir</b>
          <span className="effect">costs a warrior</span>
        </Piece>
      ) : (
        monster && <PlayingCard id={monster} verbs={['capture']} />
      )}
      {fenrir.pile > 0 && (
        <div className="pile">
          <Fact
            says={
              fenrir.gone
                ? 'Fenrir has had his fill, and left.'
                : `Fenrir is with ${nameOf(playerOf(fenrir.owner ?? ''))}, and leaves at ${FULL_PILE} cards. ${ABOUT_FENRIR}`
            }
          >
            <Icon path={icon('wolf-head')} />{' '}
            {fenrir.owner ? `Fenrir: ${nameOf(playerOf(fenrir.owner))}` : 'Fenrir has left'}
          </Fact>
          <Meter label="Fenrir’s pile" value={fenrir.pile} most={FULL_PILE} />
        </div>
      )}
    </div>
  );
}

export function Table(): ReactNode {
  const { view, moves } = useSeated<View>();
  const state = useMemo(() => sampleState(view), [view]);
  const me = view.seat ? playerOf(view.seat) : -1;
  const bitten = view.battle?.bitten ?? -1;
  const lair = view.fenrir.gone ? null : bitten >= 0 ? seatOf(bitten) : view.fenrir.owner;
  const choices = view.drawn.length > 0 ? view.drawn : view.offer;
  return (
    <div className={`column layout of-${state.players.length}`}>
      <div className="boards">
        {[...state.players.keys()].map((index) => index !== me && <Board key={index} state={state} index={index} />)}
      </div>
      <Middle />
      {state.battle && (
        <div className="boards">
          {state.battle.hosts.map((host) => (
            <HostPanel key={host.player} state={state} host={host} />
          ))}
        </div>
      )}
      {choices.length > 0 && (
        <section className="cards choices" aria-label="To choose from">
          {keyed(choices).map(([key, id]) => (
            <PlayingCard key={key} id={id} verbs={['keep', 'jarl', 'draft']} />
          ))}
        </section>
      )}
      <div className="actions">
        {moves
          .filter((move) => (!move.includes(':') && move !== 'unleash') || move.startsWith('turn:'))
          .map((move) => (
            <MoveButton
              key={move}
              move={move}
              className={['arm-best', 'roll', 'defend', 'send-fenrir'].includes(move) ? 'primary' : ''}
            />
          ))}
      </div>
      {me >= 0 && <Board state={state} index={me} />}
      {view.hand.length > 0 && (
        <section className="cards choices" aria-label="Your hand">
          {keyed(view.hand).map(([key, id]) => (
            <PlayingCard
              key={key}
              id={id}
              verbs={[cardOf(view, id).kind === 'tactic' ? 'tactic' : 'play', 'discard', 'feed']}
            />
          ))}
        </section>
      )}
      {lair && <Wolf seat={lair} />}
    </div>
  );
}
