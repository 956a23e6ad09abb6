// The answers in the dock. The field plays hexes, facings and the choice of a figure.

import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { waysOf } from '../../../games/classics/board/reach.ts';
import { breaksFreeOn } from '../../../games/classics/combat/brawl.ts';
import { activeIn, oddsOf } from '../../../games/classics/combat/odds.ts';
import type { Figure } from '../../../games/classics/figure.ts';
import { t } from '../../../games/classics/messages/index.ts';
import { hasVerb, hexIn, parseMove } from '../../../games/classics/notation.ts';
import { giantOf } from '../../../games/classics/scenarios/cyclops-giant.ts';
import { caveStepOf, isInTheCave } from '../../../games/classics/scenarios/cyclops-steps.ts';
import { mustWait } from '../../../games/classics/turn/shortcuts.ts';
import type { View } from '../../../games/classics/view.ts';
import { actionInWords, describe, specialInWords } from '../../../games/classics/words/moves.ts';
import { answerInWords } from '../../../games/classics/words/spells.ts';
import { oddsInWords } from '../../../games/classics/words/sums.ts';
import { Button } from '../../parts/button.tsx';
import { arrowOnScreen } from '../../parts/map/map.tsx';
import { useLayout } from '../../parts/screen.ts';
import { Answers, Folded } from '../answers.tsx';
import { MoveButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { type NextOrder, useSeated } from '../table.ts';
import { dockOf } from './dock.ts';
import { pointOf } from './field/ground.tsx';
import { playedOnHexes, shortCutsIn, useWalk } from './field/targets.tsx';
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

/** So many buttons fit the dock without making it grow. */
const ROOM = { upright: 3, sideways: 6, wide: 5 };

/** What stands on a move's button. */
function Label({ move }: { move: Move }): ReactNode {
  const { view } = useSeated<View>();
  const parsed = parseMove(move);
  const promised = specialInWords(view, move) ?? actionInWords(view, parsed);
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

/** The main answer, where that is a hex of the cave. It saves the touch that magnifies the map. */
function CaveWalk({ greek, move }: { greek: Figure; move: Move }): ReactNode {
  const { view } = useSeated<View>();
  const walk = useWalk();
  const onClick = (): void => walk(greek, move, waysOf(view, greek).safest(sure(hexIn(move))).moved);
  return (
    <Button className="primary" data-move={move} onClick={onClick}>
      {t(caveStepOf(view) === 'lure' ? 'walk-to-the-stone' : 'walk-to-the-others')}
    </Button>
  );
}

/** Plays the main answers until he meets the stone, or a Greek is hurt. */
function WaitForHim(): ReactNode {
  const { playOn } = useSeated<View>();
  const next: NextOrder<View> = ({ view, movesBySeat, news }) => {
    const isHurt = news.some(({ kind, figure, damage }) => kind === 'wound' && figure !== giantOf(view).id && damage);
    const move = caveStepOf(view) === 'wait' && !isHurt && mainAnswer(view, movesBySeat[view.seat ?? ''] ?? []);
    return move ? { move } : undefined;
  };
  return (
    <Button className="primary" onClick={() => playOn(next)}>
      {t('wait-for-him')} <small>{t('wait-for-him-until')}</small>
    </Button>
  );
}

/** Says what the arrows on the field do, if there are any. */
function ArrowAdvice({ figure }: { figure: Figure }): ReactNode {
  const { view, moves } = useSeated<View>();
  const verb = playedOnHexes(moves)
    .map((move) => parseMove(move).verb)
    .find((one) => one !== 'go' && one !== 'at');
  return verb && <p>{t('touch-on-field', { verb, chance: breaksFreeOn(view, figure) / 6 })}</p>;
}

export function Choices({ showsShortCuts, onSwitch }: Props): ReactNode {
  const { view, moves, movesBySeat } = useSeated<View>();
  const [usual, active] = [mainAnswer(view, moves), activeIn(view)];
  const mayWait = usual !== undefined && isInTheCave(view) && caveStepOf(view) === 'wait';
  const main = mayWait && !mustWait(moves) ? undefined : usual;
  const { casts, specials, listed, more, hasShortCuts, powers } = dockOf(view, moves, main, ROOM[useLayout()]);
  const others =
    specials.length + powers.length + [casts.length > 0, more.length > 0, hasShortCuts].filter(Boolean).length;
  const choiceOf = (move: Move): ReactNode => <Choice key={move} move={move} isMain={move === main} />;
  return (
    <Dock>
      {active && <ArrowAdvice figure={active} />}
      {mayWait && !main && <WaitForHim />}
      {active && main && hasVerb(main, 'go') && <CaveWalk greek={active} move={main} />}
      {active && casts.length > 0 && <CastButton wizard={active} casts={casts} />}
      {specials.map(choiceOf)}
      <Answers
        moves={listed}
        labels={Object.fromEntries(FOLDED.map((verb) => [verb, t(`folded-${verb}`)]))}
        alwaysFolded={listed.filter((move) => hasVerb(move, 'disbelieve')).length > 1 ? ['disbelieve'] : []}
        others={others}
        button={choiceOf}
      />
      {more.length > 0 && (
        <Folded label={t('folded-more')} title={t('more-actions')} moves={more}>
          {more.map(choiceOf)}
        </Folded>
      )}
      {hasShortCuts && <ShortCutSwitch showsShortCuts={showsShortCuts} onSwitch={onSwitch} />}
      {powers.map(choiceOf)}
      {Object.entries(movesBySeat).flatMap(([seat, outOfTurn = []]) =>
        seat === view.seat ? [] : outOfTurn.map((move) => <Choice key={move} move={move} seat={seat} />),
      )}
    </Dock>
  );
}
