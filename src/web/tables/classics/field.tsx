import type { ReactNode } from 'react';
import { formatSum } from '../../../engine/sum.ts';
import { percent } from '../../../engine/words.ts';
import { halfMove } from '../../../games/classics/actions.ts';
import { displayName } from '../../../games/classics/arms.ts';
import { frontOf } from '../../../games/classics/bodies.ts';
import { around, hexOf } from '../../../games/classics/hex.ts';
import { goTo, reachOf } from '../../../games/classics/movement.ts';
import { type Figure, fights, isDown, partsOf, present } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { activeIn, describe, describeWalk, oddsOf, summaryOf } from '../../../games/classics/words.ts';
import { Glyph } from '../../parts/icon.tsx';
import { Chart, Spot } from '../../parts/map.tsx';
import { useSeated } from '../table.ts';
import { Counter, Footing } from './counter.tsx';
import { boxOf, Ground, outline, pointOf } from './ground.tsx';

/** Whether a move is played by touching a hex. */
export const isOnAHex = (move: string): boolean => /^[\w-]+:-?\d+,-?\d+$/.test(move);

export const sideClass = (view: View, side: string): string => `side-${view.sides.indexOf(side)}`;

/** The hexes that a move can be played on. */
function Targets({ figure }: { figure: Figure }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const { hexes, costs } = reachOf(view, figure);
  const costOf = new Map(hexes.map((hex, index) => [goTo(hex), costs[index] ?? 0]));
  return moves.filter(isOnAHex).map((move) => {
    const hex = hexOf(partsOf(move)[1]);
    const cost = costOf.get(move);
    const far = cost !== undefined && cost > Math.max(1, halfMove(figure));
    return (
      <Spot
        key={move}
        className={far ? 'target far' : 'target'}
        move={move}
        says={cost === undefined ? describe(view, move) : describeWalk(view, figure, hex, cost)}
        onPress={() => play(move)}
      >
        <path d={outline(hex, 0.9)} />
        {cost !== 0 && (
          <text x={pointOf(hex)[0]} y={pointOf(hex)[1] + 5} fontSize={15}>
            {far ? '·' : (cost ?? '➤')}
          </text>
        )}
      </Spot>
    );
  });
}

function Facings({ figure }: { figure: Figure }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const [x, y] = pointOf(figure.at);
  return moves
    .filter((move) => move === 'stay' || move.startsWith('face:'))
    .map((move) => {
      const facing = move === 'stay' ? figure.facing : Number(partsOf(move)[1]);
      return (
        <Spot
          key={move}
          className={move === 'stay' ? 'arrow chosen' : 'arrow'}
          move={move}
          says={describe(view, move)}
          onPress={() => play(move)}
        >
          <path
            d="M27-14 54 0 27 14 31 0Z"
            transform={`translate(${x} ${y}) rotate(${facing * 60 + (figure.size > 1 ? 30 : 0)})`}
          />
        </Spot>
      );
    });
}

function Fighter({ figure, active }: { figure: Figure; active: boolean }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const move = ['attack', 'shoot', 'throw', 'breathe', 'select']
    .map((verb) => `${verb}:${figure.id}`)
    .concat(goTo(figure.at))
    .find((one) => moves.includes(one));
  const odds = move ? oddsOf(view, move) : undefined;
  const says = [move && describe(view, move), odds && `adjDX: ${formatSum(odds.sum)}`, summaryOf(view, figure)]
    .filter(Boolean)
    .join('\n');
  return (
    <g className={sideClass(view, figure.side)}>
      <Spot
        className={`${active ? 'active' : ''} ${odds ? 'aimed' : ''}`}
        move={move}
        says={says}
        onPress={() => move && play(move)}
      >
        <Footing view={view} figure={figure} />
      </Spot>
      <Counter view={view} figure={figure} active={active} tag={odds && percent(odds.chance)} />
    </g>
  );
}

export function Field(): ReactNode {
  const { view, moves } = useSeated<View>();
  const active = activeIn(view);
  const glyphAt = (hex: number): { x: number; y: number } => ({ x: pointOf(hex)[0], y: pointOf(hex)[1] });
  const lying = new Map(
    view.ground.map(({ at }) => [
      at,
      view.ground.filter((item) => item.at === at).map(({ weapon }) => displayName(weapon)),
    ]),
  );
  return (
    <Chart label="The field" box={boxOf(view.board)} narrowZoom={1.9} following={`${active?.id} ${active?.at}`}>
      <Ground board={view.board} place={view.place} />
      {view.figures.filter(isDown).map(({ index, at }) => (
        <Glyph key={index} className="fallen" path={icon('death-skull')} size={26} {...glyphAt(at)} />
      ))}
      <path
        className="shadow"
        d={view.shadows
          .flatMap(({ at }) => [at, ...around(at)])
          .map((hex) => outline(hex))
          .join('')}
      />
      {active && fights(active) && active.posture === 'standing' && (
        <path
          className="front"
          d={frontOf(active)
            .map((hex) => outline(hex, 0.8))
            .join('')}
        />
      )}
      {[...lying].map(([at, weapons]) => (
        <Spot key={at} className="lying" says={`Here: ${weapons.join(', ')}.`}>
          <path d={outline(at, 0.7)} />
          <Glyph
            path={weapons.includes('spear') ? icon('barbed-spear') : icon('broadsword')}
            size={30}
            {...glyphAt(at)}
          />
        </Spot>
      ))}
      {view.figures
        .filter((figure) => fights(figure) && figure.size > 1)
        .map((figure) => (
          <Fighter key={figure.index} figure={figure} active={figure === active} />
        ))}
      {active && moves.some(isOnAHex) && <Targets figure={active} />}
      {view.figures
        .filter((figure) => fights(figure) && figure.size === 1)
        .map((figure) => (
          <Fighter key={figure.index} figure={figure} active={figure === active} />
        ))}
      {active && present(view).kind === 'face' && <Facings figure={active} />}
    </Chart>
  );
}
