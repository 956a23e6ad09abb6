// A row for each free die, with the faces that it can be turned to.

import './turn-a-die.css';
import type { ReactNode } from 'react';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { FACES } from '../../../games/valhalla/cards.ts';
import { t } from '../../../games/valhalla/messages/index.ts';
import { Folded } from '../answers.tsx';
import { MoveButton } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { WeaponDie } from './pieces/dice.tsx';

export function TurnADie({ moves }: { moves: readonly Move[] }): ReactNode {
  const { game, view } = useSeated();
  const rows = FACES.map((from) => ({
    from,
    turns: FACES.map((to) => ({ to, move: `turn:${from}:${to}` })).filter(({ move }) => moves.includes(move)),
  })).filter(({ turns }) => turns.length > 0);
  return (
    <Folded label={t('turn-a-die')} className="special" wide={false} moves={moves}>
      {rows.map(({ from, turns }) => (
        <div key={from} className="die-turns">
          <WeaponDie face={from} />
          <b aria-hidden="true">→</b>
          {turns.map(({ to, move }) => (
            <MoveButton key={to} move={move} label={words(game.describe(view, move))}>
              <WeaponDie face={to} />
            </MoveButton>
          ))}
        </div>
      ))}
    </Folded>
  );
}
