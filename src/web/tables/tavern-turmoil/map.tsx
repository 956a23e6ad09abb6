import { memo, type ReactNode } from 'react';
import { arrowFrom, CASTLE, PLACES, TOWER } from '../../../games/andor/board.ts';
import type { Forecast } from '../../../games/andor/foresight.ts';
import { heroOf } from '../../../games/andor/state.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { View } from '../../../games/tavern-turmoil/state.ts';
import { Glyph } from '../../parts/icon.tsx';
import { Chart, Spot } from '../../parts/map.tsx';
import { useSeated } from '../table.ts';
import { type Content, contentsOf } from './contents.ts';
import { BORDERS, BOX, type Border, centreOf, PEAKS, type Point, REGIONS, SEA_OUTLINE, TRAILS } from './land.ts';
import { LANDMARKS } from './pictures.ts';
import { PlanOnMap } from './plan-on-map.tsx';

const SCENERY = {
  meadow: icon('wheat'),
  forest: icon('pine-tree'),
  highland: icon('high-grass'),
  mountain: icon('peaks'),
};

const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];
const angle = ([x, y]: Point, [toX, toY]: Point): number => (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
const paths = (...kinds: Border['kind'][]): string =>
  BORDERS.filter(({ kind }) => kinds.includes(kind))
    .map(({ path }) => path)
    .join('');

const Land = memo(
  (): ReactNode => (
    <g className="land">
      <rect className="peaks" x={BOX[0]} y={BOX[1]} width={BOX[2]} height={BOX[3]} />
      {PEAKS.map(([x, y]) => (
        <Glyph key={x} className="peak" path={icon('peaks')} size={62} x={x} y={y} />
      ))}
      <path className="sea" d={SEA_OUTLINE} />
      <Glyph className="ship" path={icon('drakkar')} size={40} x={350} y={30} />
      {REGIONS.map(({ space, terrain, outline }) => (
        <path key={space} className={`region ${terrain}`} d={outline} />
      ))}
      {REGIONS.flatMap(({ space, terrain, corners }) =>
        corners
          .map((corner) => between(centreOf(space), corner, 0.66))
          .map(
            ([x, y], index) =>
              (terrain === 'forest' || index % 3 === 0) && (
                <Glyph
                  key={`${space} ${x} ${y}`}
                  className={`growth ${terrain}`}
                  path={SCENERY[terrain]}
                  size={terrain === 'forest' ? 21 : 14}
                  x={x}
                  y={y}
                />
              ),
          ),
      )}
      <path className="ridge" d={paths('ridge')} />
      <path className="bank" d={paths('river', 'bridge')} />
      <path className="river" d={paths('river', 'bridge')} />
      {BORDERS.filter(({ kind }) => kind === 'bridge').map(({ ends: [from, to], path }) => (
        <rect
          key={path}
          className="bridge"
          x={-7}
          y={-14}
          width={14}
          height={28}
          rx={3}
          transform={`translate(${between(from, to, 0.5)}) rotate(${angle(from, to)})`}
        />
      ))}
      {TRAILS.map(([a, b]) => (
        <path
          key={`${a} ${b}`}
          className="trail"
          d={`M${between(centreOf(a), centreOf(b), 0.22)}L${between(centreOf(a), centreOf(b), 0.78)}`}
        />
      ))}
      {Object.entries(LANDMARKS).map(([space, picture]) => (
        <Glyph
          key={space}
          className="landmark"
          path={picture}
          size={Number(space) === CASTLE ? 74 : 42}
          x={centreOf(Number(space))[0]}
          y={centreOf(Number(space))[1] - 6}
        />
      ))}
      {REGIONS.map(
        ({ space }) =>
          space !== CASTLE &&
          space !== TOWER && (
            <path
              key={space}
              className="arrow"
              d="M-4-3 4 0-4 3Z"
              transform={`translate(${between(centreOf(space), centreOf(arrowFrom(space)), 0.42)}) rotate(${angle(centreOf(space), centreOf(arrowFrom(space)))})`}
            />
          ),
      )}
    </g>
  ),
);

/** More than this many share a space only in its panel. */
const SHOWN = 6;

function Crowd({ space, contents }: { space: number; contents: Content[] }): ReactNode {
  const [x, y] = centreOf(space);
  const shown = contents.slice(0, contents.length > SHOWN ? SHOWN - 1 : SHOWN);
  const size = Math.min(contents.length, SHOWN);
  const place = (index: number): string =>
    `translate(${x + ((index % 3) - (Math.min(3, index < 3 ? size : size - 3) - 1) / 2) * 21}px, ${y + 3 + Math.floor(index / 3) * 19}px)`;
  return (
    <g className="crowd">
      <text className="number" x={x} y={contents.length > 0 || LANDMARKS[space] ? y - 12 : y + 4}>
        {space}
      </text>
      {shown
        .map(({ key, shape, look, picture }, index) => (
          <g key={key} className={`marker ${shape} ${look}`} style={{ transform: place(index) }}>
            {shape === 'beast' ? (
              <rect x={-12} y={-12} width={24} height={24} rx={4} />
            ) : (
              <circle r={shape === 'thing' ? 10 : 12} />
            )}
            <Glyph path={picture} size={shape === 'thing' ? 15 : 19} />
          </g>
        ))
        .reverse()}
      {shown.length < contents.length && (
        <text className="number" y={5} style={{ transform: place(SHOWN - 1) }}>
          +{contents.length - shown.length}
        </text>
      )}
    </g>
  );
}

interface Props {
  chosen: number | undefined;
  onChoose(space: number): void;
  way: number[];
  marches: Forecast['marches'];
}

export function Andor({ chosen, onChoose, way, marches }: Props): ReactNode {
  const { view, moves, movesBySeat, play, game } = useSeated<View>();
  const hero = heroOf(view, view.active);
  const goals = view.goals.flatMap(({ spaces }) => spaces);
  const context = contextFor(view);
  const contents = REGIONS.map(({ space }) => contentsOf(context, space));
  return (
    <Chart label="The map of Andor" box={BOX} narrowZoom={2.3} following={`${hero.id} ${hero.space}`}>
      <Land />
      {REGIONS.map(({ space, outline }, index) => {
        const move = moves.find((one) => one === `to:${space}`);
        const leads = [...new Set([...moves, ...(movesBySeat.tracker ?? [])])].filter(
          (one) => one === `go:${space}` || one === `raven:${space}`,
        );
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
            onPress={() => (move ? play(move) : onChoose(space))}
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
          <Crowd key={space} space={space} contents={contents[index] ?? []} />
        ))}
      </g>
    </Chart>
  );
}
