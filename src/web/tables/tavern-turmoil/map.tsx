import './map.css';
import type { ReactNode } from 'react';
import type { Move } from '../../../engine/game.ts';
import { neighbours, PLACES } from '../../../games/andor/board.ts';
import type { Forecast } from '../../../games/andor/foresight.ts';
import { heroOf } from '../../../games/andor/state.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import type { Point } from '../../parts/geometry.ts';
import { Glyph } from '../../parts/icon.tsx';
import { Chart, Spot } from '../../parts/map.tsx';
import { useSeated } from '../table.ts';
import { type Content, contentsOf } from './contents.ts';
import { BOX, centreOf, REGIONS } from './land.ts';
import { LANDMARKS } from './pictures.ts';
import { PlanOnMap } from './plan-on-map.tsx';
import { angle, between, Land } from './scenery.tsx';

/** The narrowest spaces are about so far across. */
const SPACE_SIZE = 56;
/** More than this many share a space only in its panel. */
const SHOWN = 9;
const ROW = 3;
const CORNERS = REGIONS.map(({ corners }) => corners);
const LAYERS = ['thing', 'friend', 'hero', 'beast'];

/** In rows, from the middle of the space down. */
function placeIn(space: number, index: number, crowd: number): string {
  const [x, y] = centreOf(space);
  const row = Math.floor(index / ROW);
  const inTheRow = Math.min(ROW, Math.min(crowd, SHOWN) - row * ROW);
  return `translate(${x + ((index % ROW) - (inTheRow - 1) / 2) * 22}px, ${y + 3 + row * 19}px)`;
}

/** All in one list and in a steady order, so that each slides when it moves. */
function Markers({ contents }: { contents: Content[][] }): ReactNode {
  const markers = REGIONS.flatMap(({ space }, region) => {
    const crowd = contents[region] ?? [];
    const shown = crowd.slice(0, crowd.length > SHOWN ? SHOWN - 1 : SHOWN);
    return shown.map((content, index) => ({ ...content, transform: placeIn(space, index, crowd.length) }));
  });
  markers.sort((a, b) => LAYERS.indexOf(a.shape) - LAYERS.indexOf(b.shape) || a.key.localeCompare(b.key));
  return markers.map(({ key, shape, look, picture, transform }) => (
    <g key={key} className={`marker ${shape} ${look}`} style={{ transform }}>
      {shape === 'beast' ? (
        <rect x={-12} y={-12} width={24} height={24} rx={4} />
      ) : (
        <circle r={shape === 'thing' ? 10 : 12} />
      )}
      <Glyph path={picture} size={shape === 'thing' ? 15 : 19} />
    </g>
  ));
}

function Numeral({ space, crowd }: { space: number; crowd: number }): ReactNode {
  const [x, y] = centreOf(space);
  return (
    <>
      <text className="number" x={x} y={crowd > 0 || LANDMARKS[space] ? y - 12 : y + 4}>
        {space}
      </text>
      {crowd > SHOWN && (
        <text className="number" y={5} style={{ transform: placeIn(space, SHOWN - 1, crowd) }}>
          +{crowd - SHOWN + 1}
        </text>
      )}
    </>
  );
}

/** The points that must be in sight. A lit space is shown whole, so that a finger has all of it. */
function actionIn(view: View, moves: readonly Move[], way: number[]): Point[] {
  const { space } = heroOf(view, view.active);
  const named = (verb: RegExp): number[] =>
    moves.filter((move) => verb.test(move)).map((move) => Number(move.split(':')[1]));
  const lit = named(/^(to|raven):\d/);
  if (lit.length > 0) return REGIONS.filter((region) => lit.includes(region.space)).flatMap(({ corners }) => corners);
  if (way.length > 0) return [space, ...way].map(centreOf);
  const near = view.battle ? [view.battle.space] : [...neighbours(space), ...named(/^go:/)];
  return [space, ...near].map(centreOf);
}

interface Props {
  chosen: number | undefined;
  onChoose(space: number): void;
  /** The raven's moves, while he has been called. The map then answers nothing else. */
  flights: readonly Move[];
  way: number[];
  marches: Forecast['marches'];
}

export function Andor({ chosen, onChoose, flights, way, marches }: Props): ReactNode {
  const { view, moves, play, game, question } = useSeated<View>();
  const isFlying = flights.length > 0;
  const answers = isFlying ? flights : moves.filter((move) => !move.startsWith('raven:'));
  const seat = isFlying ? 'tracker' : undefined;
  const hero = heroOf(view, view.active);
  const goals = view.goals.flatMap(({ spaces }) => spaces);
  const context = contextFor(view);
  const contents = REGIONS.map(({ space }) => contentsOf(context, space));
  return (
    <Chart
      label="The map of Andor"
      box={BOX}
      places={CORNERS}
      placeSize={SPACE_SIZE}
      action={actionIn(view, answers, way)}
      question={question}
      ground={<Land />}
    >
      {REGIONS.map(({ space, outline }, index) => {
        const move = answers.find((one) => one === `to:${space}` || one === `raven:${space}`);
        const leads = answers.filter((one) => one === `go:${space}`);
        const says = move
          ? game.describe(view, move)
          : [`${PLACES[space] ?? 'Space'} ${space}`, ...(contents[index] ?? []).map(({ name }) => name)].join(', ');
        return (
          <Spot
            key={space}
            className={`space ${move ? 'open' : ''} ${space === chosen ? 'chosen' : ''}`}
            move={move}
            leads={leads}
            says={says}
            onPress={() => (move ? play(move, seat) : onChoose(space))}
          >
            <path d={outline} />
          </Spot>
        );
      })}
      <g className="overlay">
        <circle r={1} cx={centreOf(hero.space)[0]} cy={centreOf(hero.space)[1]} fill="none" data-centre />
        {[...new Set(goals)].map((space) => (
          <circle key={space} className="goal" r={27} cx={centreOf(space)[0]} cy={centreOf(space)[1]} />
        ))}
        {marches.map(({ name, from, to }) => (
          <g key={`${name} ${from}`} className="march">
            <path d={`M${centreOf(from)}L${between(centreOf(from), centreOf(to), 0.8)}`} />
            <path
              className="tip"
              d="M-7-6 6 0-7 6Z"
              transform={`translate(${between(centreOf(from), centreOf(to), 0.8)}) rotate(${angle(centreOf(from), centreOf(to))})`}
            />
          </g>
        ))}
        <PlanOnMap />
        {way.length > 0 && <path className="way" d={`M${[hero.space, ...way].map(centreOf).join('L')}`} />}
        {REGIONS.map(({ space }, index) => (
          <Numeral key={space} space={space} crowd={contents[index]?.length ?? 0} />
        ))}
        <Markers contents={contents} />
      </g>
    </Chart>
  );
}
