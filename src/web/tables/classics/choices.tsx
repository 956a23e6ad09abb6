// The answers in the dock. The field plays hexes, facings and the choice of a figure.

import type { ReactNode } from 'react';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { without } from '../../../engine/lists.ts';
import { activeIn, oddsOf } from '../../../games/classics/combat/odds.ts';
import { fights } from '../../../games/classics/figure.ts';
import { t } from '../../../games/classics/messages/index.ts';
import type { Verb } from '../../../games/classics/notation.ts';
import { hasVerb, hexIn, isAttack, parseMove } from '../../../games/classics/notation.ts';
import { caveStepOf, isInTheCave } from '../../../games/classics/scenarios/cyclops-steps.ts';
import { contextOf } from '../../../games/classics/scenarios/index.ts';
import { present } from '../../../games/classics/state.ts';
import { powerOf } from '../../../games/classics/turn/agenda.ts';
import type { View } from '../../../games/classics/view.ts';
import { blowInWords, describe, specialInWords } from '../../../games/classics/words/moves.ts';
import { answerInWords } from '../../../games/classics/words/spells.ts';
import { oddsInWords } from '../../../games/classics/words/sums.ts';
import { Button } from '../../parts/button.tsx';
import { arrowOnScreen } from '../../parts/map/map.tsx';
import { useLayout } from '../../parts/screen.ts';
import { Answers, Folded } from '../answers.tsx';
import { MoveButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { isInACrowd } from './field/counter.tsx';
import { pointOf } from './field/ground.tsx';
import { playedOnHexes, shortCutsIn } from './field/targets.tsx';
import { mainAnswer } from './main-answer.ts';
import { CastButton } from './spell-book.tsx';

/** The verbs whose moves fold into one button, where there are many. */
const FOLDED = [
  'attack',
  'throw',
  'shoot',
  'breathe',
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

/** Where the dock has too little room, these go together under one button. */
const RARE: Verb[] = ['drop', 'dodge', 'defend', 'ready', 'hand', 'grapple', 'hold'];
/** So many buttons fit the dock without making it grow. */
const ROOM = { upright: 3, sideways: 6, wide: 5 };

/** In the cave, these actions only do harm or nothing. */
function isAside(view: View, move: Move): boolean {
  if (move === 'cast:confusion:polyphemos') return caveStepOf(view) !== 'confuse';
  return !specialInWords(view, move) && hasVerb(move, 'attack', 'throw', 'grapple', 'drop', 'dodge');
}

/** What stands on a move's button. */
function Label({ move }: { move: Move }): ReactNode {
  const { view } = useSeated<View>();
  const parsed = parseMove(move);
  const promised = specialInWords(view, move) ?? (isAttack(parsed) ? blowInWords(view, parsed) : undefined);
  if (promised)
    return (
      <>
        {words(promised.label)} <small>{words(promised.effect)}</small>
      </>
    );
  const [hex, active] = [hexIn(move), activeIn(view)];
  const arrow = active && hex !== undefined ? `${arrowOnScreen(pointOf(active.at), pointOf(hex))} ` : '';
  return arrow + words(answerInWords(view, parsed) ?? describe(view, move));
}

function Choice({ move, seat, isMain }: { move: Move; seat?: string; isMain?: boolean }): ReactNode {
  const { view } = useSeated<View>();
  const odds = oddsOf(view, parseMove(move));
  return (
    <MoveButton
      move={move}
      seat={seat}
      className={`${isMain ? 'primary' : ''} ${specialInWords(view, move) ? 'special' : ''}`}
      explain={odds && words(oddsInWords(view, odds))}
    >
      <Label move={move} />
    </MoveButton>
  );
}

interface Props {
  showsShortCuts: boolean;
  onSwitch(): void;
}

function ShortCutSwitch({ showsShortCuts, onSwitch }: Props): ReactNode {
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

export function Choices({ showsShortCuts, onSwitch }: Props): ReactNode {
  const { view, moves, movesBySeat } = useSeated<View>();
  const main = mainAnswer(view, moves);
  const onFigures = view.figures
    .filter((figure) => fights(figure) && !isInACrowd(view, figure))
    .map(({ id }) => `select:${id}`);
  const onHexes = playedOnHexes(moves);
  const active = activeIn(view);
  const casts = active?.spells.length ? moves.filter((move) => hasVerb(move, 'cast')) : [];
  const room = ROOM[useLayout()];
  const aside = isInTheCave(view) ? moves.filter((move) => isAside(view, move)) : [];
  const specials = moves.filter((move) => specialInWords(view, move) && !aside.includes(move));
  const powers = specials.filter((move) => powerOf(contextOf(view), move));
  const shortCuts = shortCutsIn(moves);
  const elsewhere = new Set([...onHexes, ...shortCuts, ...onFigures, ...casts, ...specials]);
  const listed = moves.filter((move) => !elsewhere.has(move) && !hasVerb(move, 'face'));
  const others = specials.length + Number(casts.length > 0) + Number(shortCuts.length > 0);
  const byArrow = onHexes.map((move) => parseMove(move).verb).find((verb) => verb !== 'go' && verb !== 'at');
  const isRare = (move: Move): boolean => move !== main && hasVerb(move, ...RARE);
  const rare = listed.filter((move) => aside.includes(move) || (present(view).kind === 'act' && isRare(move)));
  const more = aside.length > 0 || (listed.length + others - powers.length > room && rare.length > 1) ? rare : [];
  const choiceOf = (move: Move): ReactNode => <Choice key={move} move={move} isMain={move === main} />;
  return (
    <Dock>
      {byArrow && <p>{t('touch-on-field', { verb: byArrow })}</p>}
      {active && casts.length > 0 && <CastButton wizard={active} casts={casts} />}
      {without(specials, powers).map(choiceOf)}
      <Answers
        moves={without(listed, more)}
        labels={Object.fromEntries(FOLDED.map((verb) => [verb, t(`folded-${verb}`)]))}
        others={others + Number(more.length > 0)}
        button={choiceOf}
      />
      {more.length > 0 && (
        <Folded label={t('folded-more')} title={t('more-actions')} moves={more}>
          {more.map(choiceOf)}
        </Folded>
      )}
      {shortCuts.length > 0 && <ShortCutSwitch showsShortCuts={showsShortCuts} onSwitch={onSwitch} />}

      {powers.map(choiceOf)}
      {Object.entries(movesBySeat).flatMap(([seat, outOfTurn = []]) =>
        seat === view.seat ? [] : outOfTurn.map((move) => <Choice key={move} move={move} seat={seat} />),
      )}
    </Dock>
  );
}
