import './map.css';
import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import { words } from '../../../../../engine/language/words.ts';
import { neighbours } from '../../../../../games/andor/base/board/graph.ts';
import type { Forecast } from '../../../../../games/andor/base/forecast.ts';
import { hourOf } from '../../../../../games/andor/base/heroes/time.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { between, boxAround, middleOf, type Point } from '../../../../parts/map/geometry.ts';
import { Spot, ZoomableMap } from '../../../../parts/map/map.tsx';
import { useSeated } from '../../../table.ts';
import { contextFor, type Spotlight, type View } from '../legend.ts';
import { PlanOnMap } from '../plan/plan-on-map.tsx';
import { useLegendTheme } from '../theme.ts';
import { contentsOf } from './contents.ts';
import { BOX, centreOf, REGIONS } from './land.ts';
import { lessonWalkIn } from './lesson-walk.ts';
import { Pieces, spaceWords } from './markers.tsx';
import { spacesOf } from './move-spaces.ts';
import { along, MAP } from './scenery.tsx';

/** A notice reaches a little over the map's top, and the map's button lies at its bottom. */
const CLEARANCE = 14;

const WHOLE = { x: BOX[0], y: BOX[1], width: BOX[2], height: BOX[3] };

/** A rosy morning, a clear day, a golden evening, and dusk in overtime. */
const DAYLIGHT = [
  '#ffb38a1f',
  '#ffd9a012',
  '#fff0',
  '#fff0',
  '#fff0',
  '#ffc46a12',
  '#ff9d3c1f',
  '#c2573026',
  '#3b2c6e40',
  '#1c22604d',
  '#10164d5c',
];
const lightAt = (hour: number): string | undefined => DAYLIGHT[hour] ?? DAYLIGHT.at(-1);

function keptClear(space: number): Point[] {
  const [x, y] = middleOf(boxAround(REGIONS.find((region) => region.space === space)?.corners ?? []));
  return [centreOf(space), [x, y - CLEARANCE], [x, y + CLEARANCE]];
}

/** The points that must be in sight. A lit space is shown whole, so that a finger has all of it. */
function actionIn(view: View, moves: readonly Move[], way: number[]): Point[] {
  const shown = [...(view.spotlight?.spaces ?? []), ...(view.spotlight?.ways.flat() ?? [])];
  if (shown.length > 0) return shown.map(centreOf);
  const { space } = heroOf(view, view.active);
  const lit = spacesOf(moves, 'to', 'raven');
  if (lit.length > 0) return REGIONS.filter((region) => lit.includes(region.space)).flatMap(({ corners }) => corners);
  const near = view.battle ? [view.battle.space] : [...neighbours(space), ...spacesOf(moves, 'go')];
  return [space, ...near, ...way].flatMap(keptClear);
}

const March = ({ from, to }: { from: number; to: number }): ReactNode => (
  <g className="march">
    <path d={`M${centreOf(from)}L${between(centreOf(from), centreOf(to), 0.8)}`} />
    <path className="tip" d="M-7-6 6 0-7 6Z" transform={along(centreOf(from), centreOf(to), 0.8)} />
  </g>
);

const Spotlit = ({ spotlight: { spaces, ways, isDawn } }: { spotlight: Spotlight }): ReactNode => (
  <g className="spotlight">
    {isDawn && <rect className="dawn" {...WHOLE} />}
    {REGIONS.filter(({ space }) => spaces.includes(space) || ways.some(([, to]) => to === space)).map(
      ({ space, outline }) => (
        <path key={space} className="lit" d={outline} />
      ),
    )}
    {[...ways.entries()].map(([place, [from, to]]) => (
      <March key={place} from={from} to={to} />
    ))}
  </g>
);

interface Props {
  chosen: number | undefined;
  onChoose(space: number): void;
  /** The raven's moves, while he has been called. The map then answers nothing else. */
  flights: readonly Move[];
  way: number[];
  marches: Forecast['marches'];
}

export function Andor({ chosen, onChoose, flights, way, marches }: Props): ReactNode {
  const seated = useSeated<View>();
  const { view, moves, play, game, question } = seated;
  const taught = lessonWalkIn(seated);
  const { figure } = useLegendTheme();
  const isFlying = flights.length > 0;
  const answers = isFlying ? flights : moves.filter((move) => !move.startsWith('raven:'));
  const seat = isFlying ? 'tracker' : undefined;
  const hero = heroOf(view, view.active);
  const goals = view.goals.flatMap(({ spaces }) => spaces);
  const context = contextFor(game, view);
  const contents = REGIONS.map(({ space }) => contentsOf(context, space, figure));
  return (
    <ZoomableMap {...MAP} action={actionIn(view, answers, taught?.way ?? way)} question={view.spotlight ?? question}>
      {REGIONS.map(({ space, outline }, index) => {
        const move = answers.find((one) => one === `to:${space}` || one === `raven:${space}`);
        const leads = answers.filter((one) => (taught ? space === taught.way.at(-1) : one === `go:${space}`));
        const says = move ? words(game.describe(view, move)) : spaceWords(space, contents[index]);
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
        <rect className="daylight" {...WHOLE} fill={lightAt(hourOf(view, hero))} />
        <circle r={1} cx={centreOf(hero.space)[0]} cy={centreOf(hero.space)[1]} fill="none" data-centre />
        {[...new Set(goals)].map((space) => (
          <circle key={space} className="goal" r={27} cx={centreOf(space)[0]} cy={centreOf(space)[1]} />
        ))}
        {[...marches.entries()].map(([place, { from, to }]) => (
          <March key={place} from={from} to={to} />
        ))}
        {view.spotlight ? <Spotlit spotlight={view.spotlight} /> : <PlanOnMap />}
        {way.length > 0 && <path className="way" d={`M${[hero.space, ...way].map(centreOf).join('L')}`} />}
        <Pieces contents={contents} />
      </g>
    </ZoomableMap>
  );
}
