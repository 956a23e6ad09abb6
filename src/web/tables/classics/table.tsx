import { words } from '../../../engine/language/words.ts';
import { t } from '../../../games/classics/messages/index.ts';
import { oddsInWords } from '../../../games/classics/words/sums.ts';
import './table.css';
import './magic.css';
import { type ReactNode, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import { activeIn, oddsOf } from '../../../games/classics/combat/odds.ts';
import { fights } from '../../../games/classics/figure.ts';
import { hasVerb, parseMove, type Verb } from '../../../games/classics/notation.ts';
import type { View } from '../../../games/classics/view.ts';
import { warning } from '../../../games/classics/words/moves.ts';
import { answerInWords } from '../../../games/classics/words/spells.ts';
import { Button } from '../../parts/button.tsx';
import { changeSettings, settings } from '../../settings.ts';
import { useStore } from '../../store.ts';
import { Answers } from '../answers.tsx';
import { MoveButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { Report } from './blows.tsx';
import { isInACrowd } from './counter.tsx';
import { Field } from './field.tsx';
import { Rosters } from './rosters.tsx';
import { CastButton, SpellSheet } from './spell-book.tsx';
import { playedOnHexes, shortCutsIn } from './targets.tsx';

/** The verbs whose moves fold into one button, where there are many. */
const FOLDED = [
  'attack',
  'throw',
  'shoot',
  'breathe',
  'cast',
  'grapple',
  'ready',
  'select',
  'hand',
  'st',
  'on',
  'as',
  'end',
  'disbelieve',
  'wake',
  'untie',
  'strike-at',
  'pick-up',
] as const;

const USUAL: Verb[] = ['attack', 'shoot', 'stay', 'stand', 'keep', 'done'];

function Choice({ move }: { move: Move }): ReactNode {
  const { view, moves } = useSeated<View>();
  const odds = oddsOf(view, parseMove(move));
  const answer = answerInWords(view, parseMove(move));
  const isUsual = hasVerb(move, ...USUAL) && !moves.some((other) => hasVerb(other, 'go')) && !warning(view, move);
  return (
    <MoveButton move={move} className={isUsual ? 'primary' : ''} explain={odds && words(oddsInWords(view, odds))}>
      {answer && words(answer)}
    </MoveButton>
  );
}

function FacingSwitch(): ReactNode {
  const { askFacing } = useStore(settings);
  return (
    <Button
      aria-pressed={askFacing}
      data-explain={t('facing-switch-help')}
      onClick={() => changeSettings({ askFacing: !askFacing })}
    >
      {t('facing-switch')}
    </Button>
  );
}

interface ShortCutProps {
  showsShortCuts: boolean;
  onSwitch(): void;
}

function ShortCutSwitch({ showsShortCuts, onSwitch }: ShortCutProps): ReactNode {
  const { moves } = useSeated<View>();
  return (
    <Button
      aria-pressed={showsShortCuts}
      data-leads={shortCutsIn(moves).join(' ')}
      data-explain={t('short-cut-switch-help')}
      onClick={onSwitch}
    >
      {t('short-cut-switch')}
    </Button>
  );
}

/** The field plays hexes, facings and the choice of a figure. */
function Choices({ showsShortCuts, onSwitch }: ShortCutProps): ReactNode {
  const { view, moves, movesBySeat, isScripted } = useSeated<View>();
  const onTheField = view.figures
    .filter((figure) => fights(figure) && !isInACrowd(view, figure))
    .map(({ id }) => `select:${id}`);
  const onHexes = playedOnHexes(moves);
  const active = activeIn(view);
  const casts = active?.spells.length ? moves.filter((move) => hasVerb(move, 'cast')) : [];
  const shortCuts = shortCutsIn(moves);
  const elsewhere = new Set([...onHexes, ...shortCuts, ...onTheField, ...casts]);
  const listed = moves.filter((move) => !elsewhere.has(move) && !hasVerb(move, 'face'));
  const isMoving = !isScripted && moves.some((move) => hasVerb(move, 'go'));
  const byArrow = onHexes.map((move) => parseMove(move).verb).find((verb) => verb !== 'go' && verb !== 'at');
  return (
    <Dock>
      {byArrow && <p>{t('touch-on-field', { verb: byArrow })}</p>}
      {active && casts.length > 0 && <CastButton wizard={active} casts={casts} />}
      <Answers
        moves={listed}
        labels={Object.fromEntries(FOLDED.map((verb) => [verb, t(`folded-${verb}`)]))}
        others={Number(isMoving) + Number(casts.length > 0) + Number(shortCuts.length > 0)}
        button={(move) => <Choice move={move} />}
      />
      {shortCuts.length > 0 && <ShortCutSwitch showsShortCuts={showsShortCuts} onSwitch={onSwitch} />}
      {isMoving && <FacingSwitch />}
      {Object.entries(movesBySeat).flatMap(([seat, more = []]) =>
        seat === view.seat ? [] : more.map((move) => <MoveButton key={move} move={move} seat={seat} />),
      )}
    </Dock>
  );
}

export function Table(): ReactNode {
  const { view, moves, question } = useSeated<View>();
  // The switch holds for one question only.
  const [switchedAt, setSwitchedAt] = useState<typeof question>();
  const showsShortCuts = switchedAt !== undefined && switchedAt === question && shortCutsIn(moves).length > 0;
  return (
    <div className={`fight ${view.place}`}>
      <Report />
      <Field showsShortCuts={showsShortCuts} />
      <Choices showsShortCuts={showsShortCuts} onSwitch={() => setSwitchedAt(showsShortCuts ? undefined : question)} />
      <Rosters />
      <SpellSheet />
    </div>
  );
}
