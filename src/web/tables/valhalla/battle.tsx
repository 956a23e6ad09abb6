import type { ReactNode } from 'react';
import { sumOf } from '../../../engine/sum.ts';
import { count } from '../../../engine/words.ts';
import { cardOf, type Host, nameOf, present, type State, seatOf } from '../../../games/valhalla/state.ts';
import { strengthTerms } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { FACE_PICTURES } from './card.tsx';

const ROLES = { attack: 'attacks', defence: 'defends', ragnarok: 'at Ragnarok' };

export function HostPanel({ state, host }: { state: State; host: Host }): ReactNode {
  const { view } = useSeated<View>();
  const mine = seatOf(host.player) === view.seat;
  const verb = present(view).kind === 'pick' ? 'pick' : 'give-up';
  const notes = [
    host.confused && 'confused by Fenrir: no tactics',
    host.rerolls > 0 && count(host.rerolls, 'free reroll'),
    host.turns > 0 && `may turn ${count(host.turns, 'die', 'dice')}`,
    ...host.played.map((id) => cardOf(view, id).name),
  ];
  return (
    <section className="panel host" aria-label={`The dice of ${nameOf(host.player)}`}>
      <span>
        {nameOf(host.player)} {ROLES[host.role]}
        {host.role !== 'ragnarok' && (
          <>
            : strength <Total sum={sumOf('Strength', strengthTerms(state, host))} />
          </>
        )}{' '}
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <div className="row">
        {[...host.dice.entries()].map(([place, face]) => (
          <Piece
            key={`${place} ${face}`}
            move={mine ? `${verb}:${face}` : undefined}
            says={`A die showing ${face}.${mine && verb === 'give-up' ? ' Touch it to give it up for a reroll.' : ''}`}
            className={`weapon-die ${face}`}
          >
            <Icon path={FACE_PICTURES[face]} />
          </Piece>
        ))}
        {[...host.picked.entries()].map(([place, face]) => (
          <Piece key={place} move={undefined} says={`This ${face} will be rerolled.`} className="weapon-die picked">
            <Icon path={icon('rolling-dices')} />
          </Piece>
        ))}
      </div>
    </section>
  );
}
