import './table.css';
import type { ReactNode } from 'react';
import type { Move } from '../../../engine/game.ts';
import { formatSum } from '../../../engine/sum.ts';
import { displayName } from '../../../games/classics/arms.ts';
import { oddsOf } from '../../../games/classics/odds.ts';
import { fights } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { warning } from '../../../games/classics/words.ts';
import { changeSettings, settings } from '../../settings.ts';
import { useStore } from '../../store.ts';
import { Answers, verbOf } from '../answers.tsx';
import { MoveButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { Report } from './blows.tsx';
import { Field } from './field.tsx';
import { Rosters } from './rosters.tsx';
import { isOnAHex } from './targets.tsx';

const FOLDED = {
  attack: 'Attack',
  throw: 'Throw',
  shoot: 'Shoot',
  breathe: 'Breathe',
  cast: 'Cast a spell',
  grapple: 'Grapple',
  ready: 'Change weapons',
  select: 'Bring another in first',
  hand: 'Hand the spear over',
};

const USUAL = ['attack', 'shoot', 'stay', 'stand'];

function Choice({ move }: { move: Move }): ReactNode {
  const { view, moves } = useSeated<View>();
  const odds = oddsOf(view, move);
  const isUsual =
    USUAL.includes(verbOf(move)) && !moves.some((other) => verbOf(other) === 'go') && !warning(view, move);
  return (
    <MoveButton move={move} className={isUsual ? 'primary' : ''} explain={odds && `adjDX: ${formatSum(odds.sum)}`} />
  );
}

function FacingSwitch(): ReactNode {
  const { askFacing } = useStore(settings);
  return (
    <button
      type="button"
      aria-pressed={askFacing}
      data-explain="Otherwise a figure faces the nearest foe, and you are asked only where two are near."
      onClick={() => changeSettings({ askFacing: !askFacing })}
    >
      Choose the facing too
    </button>
  );
}

/** The field plays hexes, facings and the choice of a figure. */
function Choices(): ReactNode {
  const { view, moves, movesBySeat, isScripted } = useSeated<View>();
  const onTheField = view.figures.filter(fights).map(({ id }) => `select:${id}`);
  const listed = moves.filter((move) => !isOnAHex(move) && verbOf(move) !== 'face' && !onTheField.includes(move));
  const isMoving = !isScripted && moves.some((move) => verbOf(move) === 'go');
  const byArrow = moves.find((move) => isOnAHex(move) && verbOf(move) !== 'go');
  return (
    <Dock>
      {byArrow && <p>Touch an arrow on the field to {displayName(verbOf(byArrow))}.</p>}
      <Answers moves={listed} labels={FOLDED} others={Number(isMoving)} button={(move) => <Choice move={move} />} />
      {isMoving && <FacingSwitch />}
      {Object.entries(movesBySeat).flatMap(([seat, more = []]) =>
        seat === view.seat ? [] : more.map((move) => <MoveButton key={move} move={move} seat={seat} />),
      )}
    </Dock>
  );
}

export function Table(): ReactNode {
  const { view } = useSeated<View>();
  return (
    <div className={`fight ${view.place}`}>
      <Report />
      <Field />
      <Choices />
      <Rosters />
    </div>
  );
}
