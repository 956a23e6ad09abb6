import type { ReactNode } from 'react';
import { useMemo } from 'react';
import type { Move } from '../../../../engine/game.ts';
import { words } from '../../../../engine/language/words.ts';
import { asPercent, lines } from '../../../../engine/phrases.ts';
import { frontOf } from '../../../../games/classics/board/bodies.ts';
import { around } from '../../../../games/classics/board/hex.ts';
import { isHidden, isHiddenFrom } from '../../../../games/classics/board/hiding.ts';
import { plainBoardOf } from '../../../../games/classics/board/terrain.ts';
import { activeIn, oddsOf } from '../../../../games/classics/combat/odds.ts';
import type { Odds } from '../../../../games/classics/context.ts';
import type { Figure } from '../../../../games/classics/figure.ts';
import { fights, isDown } from '../../../../games/classics/figure.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import { hasVerb, parseMove } from '../../../../games/classics/notation.ts';
import { isInTheCave } from '../../../../games/classics/scenarios/cyclops-steps.ts';
import { rulesIn } from '../../../../games/classics/scenarios/index.ts';
import { present } from '../../../../games/classics/state.ts';
import type { View } from '../../../../games/classics/view.ts';
import { placeInWords, summaryOf } from '../../../../games/classics/words/figures.ts';
import { describe } from '../../../../games/classics/words/moves.ts';
import { oddsInWords } from '../../../../games/classics/words/sums.ts';
import { Glyph } from '../../../parts/icon.tsx';
import { Spot, Upright, ZoomableMap } from '../../../parts/map/map.tsx';
import { useSeated } from '../../table.ts';
import { sideClass } from '../looks.ts';
import { moveByTouchOn } from '../main-answer.ts';
import { Cave, Prey, withTheStone } from './cave.tsx';
import { Counter, Footing, isInACrowd, Tag } from './counter.tsx';
import { actionIn, signpostsIn } from './framing.ts';
import { DroppedWeapons, GoalMarkers } from './goal-markers.tsx';
import { boxOf, Ground, outlines, placesOf, pointOf, SPACING } from './ground.tsx';
import type { StagedView } from './marks.tsx';
import { Impact, Stroke } from './marks.tsx';
import { Patches, Planned } from './spell-effects.tsx';
import { Facings, isOnAHex, Targets } from './targets.tsx';

/** A wizard who is down still casts toward the hexes that he faced. */
const showsFront = ({ posture, spells }: Figure): boolean =>
  posture === 'standing' || (posture === 'prone' && spells.length > 0);

/** The odds of the blow or the spell that a touch on the figure aims at it. */
function oddsOn(view: View, moves: readonly Move[], figure: Figure): Odds | undefined {
  const move = moveByTouchOn(view, moves, figure);
  return move && !hasVerb(move, 'at') ? oddsOf(view, parseMove(move)) : undefined;
}

function Chances(): ReactNode {
  const { view, moves } = useSeated<View>();
  return view.figures.filter(fights).map((figure) => {
    const odds = oddsOn(view, moves, figure);
    return odds && <Tag key={figure.index} view={view} figure={figure} text={words(asPercent(odds.chance))} />;
  });
}

function Fighter({ figure, active }: { figure: Figure; active: boolean }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const move = moveByTouchOn(view, moves, figure);
  // The hexes of a large figure lie over it, and each plays its own move.
  const isBeneathItsHex = figure.size > 1 && move !== undefined && isOnAHex(move);
  const touchPlays = isInACrowd(view, figure) || isBeneathItsHex ? undefined : move;
  const odds = oddsOn(view, moves, figure);
  const says = words(
    lines(touchPlays && describe(view, touchPlays), odds && oddsInWords(view, odds), summaryOf(view, figure)),
  );
  return (
    <g className={sideClass(view, figure.side)}>
      <Spot
        className={`${active ? 'active' : ''} ${odds && figure.side !== view.seat ? 'aimed' : ''}`}
        move={touchPlays}
        says={says}
        where={words(placeInWords(figure, view.seat))}
        onPress={() => touchPlays && play(touchPlays)}
      >
        <Footing view={view} figure={figure} />
      </Spot>
      <Counter view={view} figure={figure} active={active} />
    </g>
  );
}

export function Field({ showsShortCuts }: { showsShortCuts: boolean }): ReactNode {
  const { view, moves, question, log } = useSeated<StagedView>();
  const { marks } = view;
  const active = marks ? view.figures.find(({ id }) => id === marks.actor) : activeIn(view);
  const board = plainBoardOf(view);
  const places = useMemo(() => placesOf(board), [board]);
  // A hex can be touched through a large figure or a crowd, and where a hidden figure was last seen.
  const liesLow = (figure: Figure): boolean =>
    figure.size > 1 || isInACrowd(view, figure) || isHiddenFrom(figure, view.seat ?? '');
  const fighters = view.figures.filter(fights);
  const counterOf = (figure: Figure): ReactNode => (
    <Fighter key={figure.index} figure={figure} active={figure === active} />
  );
  const isACave = isInTheCave(view);
  return (
    <ZoomableMap
      label={t('the-field')}
      box={isACave ? withTheStone(boxOf(board)) : boxOf(board)}
      places={places}
      placeSize={SPACING}
      action={actionIn(view, moves, log)}
      signposts={signpostsIn(view)}
      question={question}
      viewer={view.seat}
      hasSecrets={view.figures.some(isHidden) || rulesIn(view).some(({ secret }) => secret)}
      ground={<Ground board={board} place={view.place} hasPlanks={view.board === 'bridge'} />}
      mayTurn
      isCloseUp
    >
      {isACave && <Cave view={view} />}
      <GoalMarkers view={view} />
      <Patches view={view} />
      {view.figures.filter(isDown).map(({ index, at }) => (
        <Upright key={index} at={pointOf(at)}>
          <Glyph className="fallen" path={icon('death-skull')} size={26} />
        </Upright>
      ))}
      <path className="shadow" d={outlines(view.shadows.flatMap(({ at }) => [at, ...around(at)]))} />
      {active && fights(active) && showsFront(active) && !isHiddenFrom(active, view.seat ?? '') && (
        <path className="front" d={outlines(frontOf(active), 0.8)} />
      )}
      <DroppedWeapons view={view} />
      {marks && <Stroke marks={marks} />}
      {fighters.filter(liesLow).map(counterOf)}
      {!marks && <Planned view={view} />}
      {active && moves.some(isOnAHex) && <Targets figure={active} showsShortCuts={showsShortCuts} />}
      {fighters.filter((figure) => !liesLow(figure)).map(counterOf)}
      {isACave ? <Prey view={view} /> : <Chances />}
      {active && present(view).kind === 'face' && <Facings figure={active} />}
      {marks && <Impact marks={marks} />}
    </ZoomableMap>
  );
}
