// The map with its tools, and beside it the forms. A short phone shows either, and has a tab for the map.

import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { keysOf } from '../../../engine/lists.ts';
import { useIsShortPhone } from '../../parts/screen.ts';
import { say, t } from './messages/index.ts';
import { weaponNameIn } from './scene.ts';
import './builder.css';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { copy } from '../../../engine/lists.ts';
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
  move: icon('move'),
  figure: icon('barbute'),
  wall: icon('stone-wall'),
  water: icon('waves'),
  rough: icon('high-grass'),
  door: icon('wooden-door'),
  floor: icon('broom'),
  cut: icon('scissors'),
  flag: icon('flying-flag'),
  entrance: icon('entry-door'),
  item: icon('locked-chest'),
};
type Tool = keyof typeof TOOLS;

const TABS = ['figures', 'goals', 'arms', 'story'] as const;

interface Props {
  scenario: Scenario;
  onChange(scenario: Scenario, goesOn?: boolean): void;
}

export function Builder({ scenario, onChange }: Props): ReactNode {
  const [tool, setTool] = useState<Tool>('move');
  const [tab, setTab] = useState<(typeof TABS)[number]>('figures');
  const isShort = useIsShortPhone();
  const [wantsTheMap, setWantsTheMap] = useState(true);
  const showsOnlyTheMap = isShort && wantsTheMap;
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
    setWantsTheMap(true);
    setAim({ side: goalSide, goal });
  }
  function describe(hex: Hex): Phrase {
    const ground =
      TERRAINS.find((kind) => holds(scenario.terrain?.[kind], hex)) ?? (board.floor[hex] ? 'floor' : 'none');
    return state.figures[figureOn(hex)]?.name ?? say(`ground-${ground}`);
  }

  function open(one: typeof tab): void {
    setTab(one);
    setWantsTheMap(false);
  }

  const tabs = (
    <div className="tabs">
      {isShort && (
        <Button aria-pressed={wantsTheMap} onClick={() => setWantsTheMap(true)}>
          {t('tab-map')}
        </Button>
      )}
      {TABS.map((one) => (
        <Button key={one} aria-pressed={tab === one && !showsOnlyTheMap} onClick={() => open(one)}>
          {t(`tab-${one}`)}
        </Button>
      ))}
    </div>
  );

  return (
    <main className={isShort ? 'builder classics one-pane' : 'builder classics'}>
      {isShort && tabs}
      <div className="easel" hidden={isShort && !wantsTheMap}>
        <div className="tools" role="toolbar" aria-label={t('tools')}>
          {keysOf(TOOLS).map((id) => (
            <Button key={id} aria-pressed={tool === id} onClick={() => setTool(id)}>
              <Icon path={TOOLS[id]} /> {t(`tool-${id}`)}
            </Button>
          ))}
          <Button aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
            <Icon path={icon('magnifying-glass')} /> {t('enlarge')}
          </Button>
        </div>
        <div className="tool-help">
          <small>{t('help-of-tool', { tool: say(`tool-${tool}`) })}</small>
          {['figure', 'flag', 'entrance'].includes(tool) && (
            <PickBox
              label={t('for-side')}
              value={side}
              choices={named(state.sides, String)}
              onChange={(one) => setAim({ side: one })}
            />
          )}
          {isShort && (tool === 'move' || tool === 'figure') && chosenIndex >= 0 && (
            <Button onClick={() => open('figures')}>{t('edit-figure')}</Button>
          )}
          {tool === 'item' && (
            <PickBox
              label={t('lay')}
              value={item}
              choices={[['', t('thing-to-fetch')], ...named(weaponIdsOf(scenario), (id) => weaponNameIn(scenario, id))]}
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
      <div className="forms parchment" hidden={showsOnlyTheMap}>
        {!isShort && tabs}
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
