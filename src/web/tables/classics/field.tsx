import { type ReactNode, useMemo } from 'react';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { best, range } from '../../../engine/lists.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { asPercent, lines } from '../../../engine/phrases.ts';
import { bodyOf, frontOf, gapBetween } from '../../../games/classics/board/bodies.ts';
import { around, distance, labelOf } from '../../../games/classics/board/hex.ts';
import { isHidden, isHiddenFrom } from '../../../games/classics/board/hiding.ts';
import { boardOf, plainBoardOf } from '../../../games/classics/board/terrain.ts';
import { activeIn, oddsOf } from '../../../games/classics/combat/odds.ts';
import { type Figure, fights, isDown } from '../../../games/classics/figure.ts';
import { t } from '../../../games/classics/messages/index.ts';
import { goTo, hexIn, parseMove } from '../../../games/classics/notation.ts';
import { rulesIn } from '../../../games/classics/scenarios/index.ts';
import { foesOf, present } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { summaryOf } from '../../../games/classics/words/figures.ts';
import { describe } from '../../../games/classics/words/moves.ts';
import { oddsInWords } from '../../../games/classics/words/sums.ts';
import { Glyph } from '../../parts/icon.tsx';
import type { Point } from '../../parts/map/geometry.ts';
import { Spot, Upright, ZoomableMap } from '../../parts/map/map.tsx';
import { useSeated } from '../table.ts';
import { Blow, hexOfFigure, isASpell, lastRoll } from './blows.tsx';
import { Counter, Footing, isInACrowd } from './counter.tsx';
import { DroppedWeapons, GoalMarkers } from './goal-markers.tsx';
import { boxOf, Ground, outlines, placesOf, pointOf, SPACING } from './ground.tsx';
import { Patches, Planned } from './spell-effects.tsx';
import { arrowAt, Facings, isOnAHex, Targets } from './targets.tsx';

export const sideClass = (view: View, side: string): string => `side-${view.sides.indexOf(side)}`;

/** What must be in sight: whoever decides, all that can be touched for it, and the foes beside it, or else the nearest foe and wizard. */
function actionIn(view: View, moves: readonly Move[]): Point[] {
  const active = activeIn(view);
  const onTheField = view.figures.filter(fights);
  const hexes = moves.flatMap((move) => hexIn(move) ?? []);
  const flags = view.goals.flatMap((goal) => (goal.kind === 'reach' ? goal.hexes.slice(0, 1) : []));
  if (!active) return [...onTheField.flatMap(bodyOf), ...flags].map(pointOf);
  if (!fights(active)) return [...hexes, ...boardOf(view).entrances.flat(), ...onTheField.flatMap(bodyOf)].map(pointOf);
  const foes = foesOf(view, active);
  if (moves.length > 0 && present(view).kind === 'face') {
    const threats = foes.flatMap(bodyOf).filter((hex) => distance(hex, active.at) <= 2);
    return [...range(0, 5).map((facing) => arrowAt(active, facing)), ...threats.map(pointOf)];
  }
  const named = onTheField.filter(({ id }) => moves.some((move) => move.endsWith(`:${id}`)));
  const neighbours = foes.filter((foe) => gapBetween(foe, active) <= 1);
  const wizards = foes.filter(({ spells }) => spells.length > 0);
  const nearest = [foes, wizards]
    .filter((some) => some.length > 0)
    .map((some) => best(some, ({ at }) => -distance(at, active.at)));
  const watched = neighbours.length > 0 ? neighbours : nearest;
  return [...hexes, ...[active, ...named, ...watched].flatMap(bodyOf)].map(pointOf);
}

/** While others decide, the last spell stays in sight from its caster to where it fell. */
function lastSpellIn(view: View, log: readonly LogEntry[]): Point[] {
  const event = lastRoll(log)?.event;
  if (!event || !isASpell(event)) return [];
  const ends = [event.figure, event.target].flatMap((id) => hexOfFigure(view, log, id) ?? []);
  return [...ends, ...(event.kind === 'cast' ? event.hexes : [])].map(pointOf);
}

/** A wizard who is down still casts toward the hexes that he faced. */
const showsFront = ({ posture, spells }: Figure): boolean =>
  posture === 'standing' || (posture === 'prone' && spells.length > 0);

function Fighter({ figure, active }: { figure: Figure; active: boolean }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const move = ['attack', 'shoot', 'throw', 'breathe', 'select', 'on']
    .map((verb) => `${verb}:${figure.id}`)
    .concat(goTo(figure.at), `at:${labelOf(figure.at)}`, `strike-at:${labelOf(figure.at)}`)
    .find((one) => moves.includes(one));
  const touchPlays = isInACrowd(view, figure) ? undefined : move;
  const odds = move ? oddsOf(view, parseMove(move)) : undefined;
  const isATarget = odds !== undefined && move !== `at:${labelOf(figure.at)}`;
  const says = words(
    lines(touchPlays && describe(view, touchPlays), odds && oddsInWords(view, odds), summaryOf(view, figure)),
  );
  return (
    <g className={sideClass(view, figure.side)}>
      <Spot
        className={`${active ? 'active' : ''} ${isATarget && figure.side !== view.seat ? 'aimed' : ''}`}
        move={touchPlays}
        says={says}
        onPress={() => touchPlays && play(touchPlays)}
      >
        <Footing view={view} figure={figure} />
      </Spot>
      <Counter
        view={view}
        figure={figure}
        active={active}
        tag={isATarget ? words(asPercent(odds.chance)) : undefined}
      />
    </g>
  );
}

export function Field({ showsShortCuts }: { showsShortCuts: boolean }): ReactNode {
  const { view, moves, question, log } = useSeated<View>();
  const active = activeIn(view);
  const board = plainBoardOf(view);
  const places = useMemo(() => placesOf(board), [board]);
  // A hex can be touched through a large figure or a crowd, and where a hidden figure was last seen.
  const liesLow = (figure: Figure): boolean =>
    figure.size > 1 || isInACrowd(view, figure) || isHiddenFrom(figure, view.seat ?? '');
  const fighters = view.figures.filter(fights);
  const counterOf = (figure: Figure): ReactNode => (
    <Fighter key={figure.index} figure={figure} active={figure === active} />
  );
  const landmark = view.scenario === 'cyclops' ? 'stone' : view.board === 'bridge' ? 'bridge' : undefined;
  return (
    <ZoomableMap
      label={t('the-field')}
      box={boxOf(board)}
      places={places}
      placeSize={SPACING}
      action={[...actionIn(view, moves), ...(moves.length === 0 ? lastSpellIn(view, log) : [])]}
      question={question}
      viewer={view.seat}
      hasSecrets={view.figures.some(isHidden) || rulesIn(view).some(({ secret }) => secret)}
      ground={<Ground board={board} place={view.place} landmark={landmark} />}
      mayTurn
    >
      <GoalMarkers view={view} />
      <Patches view={view} />
      {view.figures.filter(isDown).map(({ index, at }) => (
        <Upright key={index} at={pointOf(at)}>
          <Glyph className="fallen" path={icon('death-skull')} size={26} />
        </Upright>
      ))}
      <path className="shadow" d={outlines(view.shadows.flatMap(({ at }) => [at, ...around(at)]))} />
      {active && fights(active) && showsFront(active) && <path className="front" d={outlines(frontOf(active), 0.8)} />}
      <DroppedWeapons view={view} />
      {fighters.filter(liesLow).map(counterOf)}
      <Planned view={view} />
      {active && moves.some(isOnAHex) && <Targets figure={active} showsShortCuts={showsShortCuts} />}
      {fighters.filter((figure) => !liesLow(figure)).map(counterOf)}
      {active && present(view).kind === 'face' && <Facings figure={active} />}
      <Blow />
    </ZoomableMap>
  );
}
