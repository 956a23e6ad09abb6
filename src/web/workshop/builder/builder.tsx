// The map with its tools, and beside it the forms.
import { sure } from '../../../engine/errors.ts';
import './builder.css';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { copy } from '../../../engine/lists.ts';
import { capital } from '../../../engine/words.ts';
import { fills } from '../../../games/classics/board/bodies.ts';
import type { Hex } from '../../../games/classics/board/hex.ts';
import { type Coordinates, type Scenario, TERRAINS } from '../../../games/classics/file/format.ts';
import { coordinatesOf, shapeOfScenario } from '../../../games/classics/file/layout.ts';
import { Button } from '../../parts/button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { ArmsTab } from './arms-tab.tsx';
import { Canvas } from './canvas.tsx';
import { Drawing } from './drawing.tsx';
import { addFigure, type Edit, entryOf, keyFor, put, type Who } from './edits.ts';
import { FiguresTab } from './figures-tab.tsx';
import { GoalsTab } from './goals-tab.tsx';
import { named, PickBox } from './inputs.tsx';
import {
  cutAway,
  fringeOf,
  holds,
  lay,
  paintEntrance,
  paintFlag,
  paintTerrain,
  removeLying,
  type Terrain,
} from './painting.ts';
import { sceneOf, weaponIdsOf } from './scene.ts';
import { StoryTab } from './story-tab.tsx';

const TOOLS = {
  move: [icon('move'), 'Touch a figure to edit it, and then a free hex to move it there.'],
  figure: [icon('barbute'), 'Touch a free hex to put a new figure there.'],
  wall: [icon('stone-wall'), 'Nobody passes a wall, and nothing flies through it.'],
  water: [icon('waves'), 'Nobody enters water, but missiles fly over it.'],
  rough: [icon('high-grass'), 'A rough hex counts as two.'],
  door: [icon('wooden-door'), 'A door ends a move, and nothing flies through it.'],
  floor: [icon('broom'), 'Clears a hex. Beyond the edge, it makes the board larger.'],
  cut: [icon('scissors'), 'Takes a hex off the board.'],
  flag: [icon('flying-flag'), 'The side wins by reaching one of its flags. Touch one again to remove it.'],
  entrance: [icon('entry-door'), 'Where the side’s latecomers enter, and where it flees to.'],
  item: [icon('locked-chest'), 'Touch a hex to lay it there, and again to remove it.'],
} as const;
type Tool = keyof typeof TOOLS;

const TABS = ['figures', 'goals', 'arms', 'story'] as const;

interface Props {
  scenario: Scenario;
  onChange(scenario: Scenario, goesOn?: boolean): void;
}

export function Builder({ scenario, onChange }: Props): ReactNode {
  const [tool, setTool] = useState<Tool>('move');
  const [tab, setTab] = useState<(typeof TABS)[number]>('figures');
  const [chosen, setChosen] = useState<Who>();
  const [aim, setAim] = useState<{ side?: string; goal?: number }>({});
  const [isLarge, setLarge] = useState(false);
  const [item, setItem] = useState('');
  /** Whether this stroke lays flags or entrances, or takes them up, and whether it has changed anything yet. */
  const stroke = useRef({ lays: true, hasChanged: false });
  const scene = useMemo(() => sceneOf(scenario), [scenario]);
  const { state, board, whos } = scene;
  const side = state.sides.find((one) => one === aim.side) ?? state.sides[0] ?? '';
  const chosenIndex = whos.findIndex((who) => who.side === chosen?.side && who.place === chosen.place);
  const figureOn = (hex: Hex): number => state.figures.findIndex((figure) => fills(figure, hex));

  const edit: Edit = (change, goesOn) => {
    const draft = copy(scenario);
    change(draft);
    onChange(draft, goesOn);
  };
  function paint(change: (draft: Scenario) => void): void {
    edit(change, stroke.current.hasChanged);
    stroke.current.hasChanged = true;
  }
  function choose(who: Who | undefined): void {
    setChosen(who);
    setTab('figures');
  }
  function placeFigure(hex: Hex, goesOn: boolean): void {
    const there = figureOn(hex);
    if (there >= 0 && !goesOn) choose(whos[there]);
    else if (!board.floor[hex] || (there >= 0 && there !== chosenIndex)) return;
    else if (tool === 'figure' && !goesOn) {
      paint((draft) => put(addFigure(draft, side), 'at', coordinatesOf(hex)));
      choose({ side, place: scenario.sides[side]?.length ?? 0 });
    } else if (chosenIndex >= 0)
      paint((draft) => Object.assign(entryOf(draft, chosen) ?? {}, { at: coordinatesOf(hex) }));
  }
  function paintHex(draft: Scenario, hex: Hex): void {
    const { lays } = stroke.current;
    const isUnderAFigure = figureOn(hex) >= 0;
    switch (tool) {
      case 'flag':
        if (board.floor[hex]) paintFlag(draft, hex, lays, side, aim.goal);
        return;
      case 'entrance':
        if (board.floor[hex]) paintEntrance(draft, hex, lays, side);
        return;
      case 'cut':
        if (!isUnderAFigure) cutAway(draft, hex);
        return;
      case 'floor':
        paintTerrain(draft, hex);
        return;
      default: {
        const wouldBury = isUnderAFigure && (tool === 'wall' || tool === 'water');
        if (!wouldBury && shapeOfScenario(draft).includes(hex)) paintTerrain(draft, hex, tool as Terrain);
      }
    }
  }
  /** What the tool would take up again. */
  function marksOfTheTool(): Coordinates[] | undefined {
    const { goals, entrances, lying } = scenario;
    if (tool === 'flag') return goals?.[keyFor(goals, side)]?.flatMap(({ reach }) => reach?.hexes ?? []);
    return tool === 'entrance' ? entrances?.[keyFor(entrances, side)] : lying?.map(({ at }) => at);
  }
  function onHexes(hexes: Hex[], goesOn: boolean): void {
    const last = sure(hexes.at(-1));
    if (!goesOn) stroke.current = { lays: !holds(marksOfTheTool(), last), hasChanged: false };
    if (tool === 'move' || tool === 'figure') placeFigure(last, goesOn);
    else if (tool !== 'item')
      paint((draft) => {
        for (const hex of hexes) paintHex(draft, hex);
      });
    else if (!goesOn && board.floor[last])
      paint((draft) => (stroke.current.lays ? lay(draft, last, item) : removeLying(draft, last)));
  }
  function flag(goalSide: string, goal: number): void {
    setTool('flag');
    setAim({ side: goalSide, goal });
  }
  const describe = (hex: Hex): string =>
    state.figures[figureOn(hex)]?.name ??
    TERRAINS.find((kind) => holds(scenario.terrain?.[kind], hex)) ??
    (board.floor[hex] ? 'floor' : 'no floor');

  return (
    <main className="builder classics">
      <div className="easel">
        <div className="tools" role="toolbar" aria-label="Tools">
          {Object.entries(TOOLS).map(([id, [picture]]) => (
            <Button key={id} aria-pressed={tool === id} onClick={() => setTool(id as Tool)}>
              <Icon path={picture} /> {capital(id)}
            </Button>
          ))}
          <Button aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
            <Icon path={icon('magnifying-glass')} /> Enlarge
          </Button>
        </div>
        <div className="tool-help">
          <small>{TOOLS[tool][1]}</small>
          {['figure', 'flag', 'entrance'].includes(tool) && (
            <PickBox
              label="For"
              value={side}
              choices={state.sides.map((one) => [one, capital(one)])}
              onChange={(one) => setAim({ side: one })}
            />
          )}
          {tool === 'item' && (
            <PickBox
              label="Lay"
              value={item}
              choices={[['', 'A thing to fetch'], ...named(weaponIdsOf(scenario))]}
              onChange={setItem}
            />
          )}
        </div>
        <Canvas
          place={state.place}
          hexes={shapeOfScenario(scenario)}
          fringe={fringeOf(scenario)}
          showsFringe={tool === 'floor'}
          {...{ isLarge, describe, onHexes }}
        >
          <Drawing scenario={scenario} scene={scene} chosen={chosenIndex} />
        </Canvas>
      </div>
      <div className="forms parchment">
        <div className="tabs">
          {TABS.map((one) => (
            <Button key={one} aria-pressed={tab === one} onClick={() => setTab(one)}>
              {capital(one)}
            </Button>
          ))}
        </div>
        <div className="column">
          {tab === 'figures' && <FiguresTab {...{ scenario, edit, scene, chosen }} onChoose={setChosen} />}
          {tab === 'goals' && <GoalsTab {...{ scenario, edit }} onFlag={flag} />}
          {tab === 'arms' && <ArmsTab {...{ scenario, edit }} />}
          {tab === 'story' && <StoryTab {...{ scenario, edit }} />}
        </div>
      </div>
    </main>
  );
}
