// The dock's answers. Cards are played from the hand, and the usual one from here too.

import type { ReactNode } from 'react';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { cardsById } from '../../../games/grendel/card-lookup.ts';
import { t } from '../../../games/grendel/messages/index.ts';
import { lastSpace } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { cardName, effectOf } from '../../../games/grendel/words/names.ts';
import { Answers } from '../answers.tsx';
import { MoveButton, ShortcutButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { going, routesFor, sheddingUseless, strikesFrom, usualCard } from './shortcuts.ts';
import { foldedColumn } from './track.tsx';

/** As in `track.css`, with the room's gaps. */
const isTrackFolded = (): boolean => innerWidth < 580;
const spaceOf = (move: Move): number => Number(move.slice('go:'.length));

export function Choices(): ReactNode {
  const seated = useSeated<View>();
  const { view, moves, isScripted } = seated;
  const columnOf = (space: number): number => (isTrackFolded() ? foldedColumn(space, lastSpace(view)) : space);
  const routes = view.phase === 'travel' ? routesFor(seated).filter(({ card }) => !card) : [];
  const steps = moves.filter((move) => move.startsWith('go:'));
  const spaces = [...routes.map(({ space }) => space), ...steps.map(spaceOf)];
  const toStrike = spaces.find((space) => cardsById(view, view.hand).some((card) => strikesFrom(view, card, space)));
  const classOf = (space: number): string => (space === toStrike && !isScripted ? 'primary' : '');
  const shedding = sheddingUseless(seated);
  const plays = view.phase === 'ending' ? moves.filter((move) => move.startsWith('play:')) : [];
  const usual = usualCard(seated);
  return (
    <Dock>
      {routes
        .toSorted((a, b) => columnOf(a.space) - columnOf(b.space))
        .map((route) => (
          <ShortcutButton key={route.space} shortcut={going(view, route)} className={classOf(route.space)} />
        ))}
      {steps
        .toSorted((a, b) => columnOf(spaceOf(a)) - columnOf(spaceOf(b)))
        .map((move) => (
          <MoveButton key={move} move={move} className={classOf(spaceOf(move))} />
        ))}
      {shedding && <ShortcutButton shortcut={shedding} className="primary" />}
      <Answers
        moves={plays}
        labels={{ play: t('play-instead') }}
        others={4}
        button={(move) => <MoveButton move={move} />}
      />
      {usual && (
        <MoveButton move={`play:${usual.id}`} className="primary">
          {t(view.phase === 'attack' ? 'attack-with' : 'defend-with', { card: cardName(usual) })}
          <small>{words(effectOf(usual))}</small>
        </MoveButton>
      )}
      <MoveButton move="pass" className={routes.length > 0 || usual ? '' : 'primary'} />
    </Dock>
  );
}
