import './dock.css';
import './table.css';
import './heroes/heroes.css';
import { type ReactNode, useMemo, useState } from 'react';
import { journeyTo } from '../../../../games/andor/base/board/journeys.ts';
import { forecast } from '../../../../games/andor/base/forecast.ts';
import type { HeroId } from '../../../../games/andor/base/pieces.ts';
import { heroOf, present } from '../../../../games/andor/base/state.ts';
import { Dock, usePlaces } from '../../places.tsx';
import { useSeated } from '../../table.ts';
import { BattleBoard } from './battle/battle-board.tsx';
import { Choices, QuestionUnderHint } from './choices.tsx';
import { AgreeingForOwnHeroes } from './consent.tsx';
import { Goals } from './goals.tsx';
import { HeroesSheet } from './heroes/hero-board.tsx';
import { PartyRow } from './heroes/party.tsx';
import { contextFor, type View } from './legend.ts';
import { Andor } from './map/map.tsx';
import { spacesOf } from './map/move-spaces.ts';
import { flightsIn, RavenPanel } from './map/raven.tsx';
import { SpacePanel } from './map/space-panel.tsx';
import { Plan } from './plan/plan.tsx';
import { Story } from './story.tsx';
import { type LegendTheme, ThemeContext } from './theme.ts';
import { Tracks } from './tracks.tsx';

/** A choice that lapses when the key changes. */
function useChoice<Value>(key: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [choice, setChoice] = useState<{ key: unknown; value: Value | undefined }>();
  if (choice && choice.key !== key) setChoice(undefined);
  return [choice?.value, (value) => setChoice({ key, value })];
}

/** Names the hero's turn, if that is what is asked. It stays the same while others trade or buy. */
function turnIn(view: View): string | undefined {
  if (view.outcome || present(view).kind !== 'turn' || view.active !== view.seat) return undefined;
  return `${view.active} on ${heroOf(view, view.active).space}, day ${view.day}, hours ${view.markers}`;
}

function Table(): ReactNode {
  const seated = useSeated<View>();
  const { game, view, moves, question, party, scene } = seated;
  const { openSheet, showBoard } = usePlaces();
  const [space, chooseSpace] = useChoice<number>(turnIn(view) ?? question);
  const [hero, chooseHero] = useChoice<HeroId>(view.seat);
  const [isRavenCalled, setRavenCalled] = useChoice<boolean>(question);
  const flights = isRavenCalled ? flightsIn(seated) : [];
  // A scene's board is half way through a move, and nothing can be foreseen from it.
  const isStaged = scene?.board !== undefined;
  const ahead = useMemo(() => (isStaged ? undefined : forecast(contextFor(game, view))), [view, isStaged]);
  const needsTheMap =
    flights.length > 0 ||
    spacesOf(moves, 'to').length > 0 ||
    Boolean(view.spotlight?.spaces.length || view.spotlight?.ways.length);
  const isFighting = view.battle !== null && !view.outcome && !needsTheMap;
  const walker = heroOf(view, view.active);
  const maySetOut = space !== undefined && space !== walker.space && spacesOf(moves, 'go').length > 0;
  const journey = maySetOut ? journeyTo(contextFor(game, view), walker, space) : undefined;
  const way = journey?.way ?? [];
  function openBoard(id: HeroId): void {
    chooseHero(id);
    openSheet('heroes');
  }
  function callTheRaven(): void {
    chooseSpace(undefined);
    setRavenCalled(true);
    showBoard();
  }
  function touchSpace(touched: number): void {
    setRavenCalled(false);
    chooseSpace(touched);
  }
  function dock(): ReactNode {
    if (flights.length > 0) return <RavenPanel onClose={() => setRavenCalled(false)} />;
    if (space === undefined) return <Choices onOpen={openBoard} />;
    return <SpacePanel space={space} journey={journey} onClose={() => chooseSpace(undefined)} />;
  }
  return (
    <div className="legend">
      <Tracks view={view} />
      <div className="country" inert={isFighting}>
        <Andor chosen={space} onChoose={touchSpace} flights={flights} way={way} marches={ahead?.marches ?? []} />
      </div>
      {isFighting && <BattleBoard />}
      <PartyRow onOpen={openBoard} />
      <Dock>
        <QuestionUnderHint />
        {dock()}
      </Dock>

      <Goals ahead={ahead}>{party && <Plan party={party} />}</Goals>
      <HeroesSheet
        shown={hero ?? view.order.find((id) => id === view.seat) ?? view.active}
        onShow={chooseHero}
        onRaven={callTheRaven}
      />
      <Story />
    </div>
  );
}

export const tableWith = (theme: LegendTheme) => (): ReactNode => (
  <ThemeContext value={theme}>
    <AgreeingForOwnHeroes>
      <Table />
    </AgreeingForOwnHeroes>
  </ThemeContext>
);
