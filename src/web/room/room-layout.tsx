// The frame of every table. It fills the window and never scrolls. `room-layout.css` has its three layouts.
import './room-layout.css';
import './room.css';
import { type ComponentProps, type ReactNode, useMemo, useState } from 'react';
import { t } from '../messages/index.ts';
import { useBackButton } from '../parts/back-button.ts';
import { Header } from '../parts/page.tsx';
import { useLayout } from '../parts/screen.ts';
import type { SceneQueue } from '../stage/scene-queue.ts';
import { Stage } from '../stage/stage.tsx';
import { Moving } from '../tables/motion.tsx';
import { type PlaceId, type Places, PlacesContext } from '../tables/places.tsx';
import { type Seated, SeatedContext, type TableModule } from '../tables/table.ts';
import { TextFallback } from './text-fallback.tsx';

/** The open sheet, and whether it lies over the board. A wide screen begins with the `first` one open. */
export function useSheet(first?: string): Omit<Places, 'nodes' | 'isBoardHidden'> & { covers: boolean } {
  const isWide = useLayout() === 'wide';
  const [beside, setBeside] = useState(first);
  const [over, setOver] = useState<string>();
  const covers = !isWide && over !== undefined;
  const showBoard = (): void => setOver(undefined);
  useBackButton(covers ? showBoard : undefined);
  return { sheet: isWide ? beside : over, openSheet: isWide ? setBeside : setOver, showBoard, covers };
}

/** `ref` and `onPointerDown` are for the room as a whole. */
interface Props extends Pick<ComponentProps<'div'>, 'ref' | 'onPointerDown'> {
  table: TableModule;
  seated: Seated;
  position: number;
  queue: SceneQueue;
  sheets: ReturnType<typeof useSheet>;
  title: string;
  /** The buttons of the bar. */
  tools: ReactNode;
  /** The top of the dock. */
  status: ReactNode;
  /** What takes the board's place for now, such as the ending. */
  instead?: ReactNode;
  /** Notices, sheets and answers of the room's own. */
  children: ReactNode;
}

export function RoomLayout(props: Props): ReactNode {
  const { table, seated, position, queue, sheets, title, tools, status, instead, children, ...room } = props;
  const { game, Table } = table;
  const { scene } = seated;
  const { covers, ...places } = sheets;
  const isBoardHidden = scene !== undefined || Boolean(instead);
  const layout = useLayout();
  const [nodes, setNodes] = useState<Places['nodes']>({});
  const refs = useMemo(() => {
    const keep = (id: PlaceId) => (node: HTMLElement | null) => setNodes((known) => ({ ...known, [id]: node }));
    return { answers: keep('answers'), notices: keep('notices'), tabs: keep('tabs'), sheets: keep('sheets') };
  }, []);
  const tabs = <nav className="tab-bar" aria-label={t('sheets')} ref={refs.tabs} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys that are pressed on its controls
    <div
      className={`room ${game.id} ${layout}`}
      onKeyDown={({ key }) => key === 'Escape' && places.showBoard()}
      {...room}
    >
      <PlacesContext value={{ nodes, ...places, isBoardHidden }}>
        <SeatedContext value={seated}>
          <Header title={title} hasSettings={layout !== 'upright'}>
            {layout !== 'sideways' && tabs}
            {tools}
          </Header>
          <main>
            <div className="table" inert={covers || isBoardHidden}>
              <Moving position={scene?.board ?? position} viewer={seated.view.seat}>
                <TextFallback seated={seated}>
                  <Table />
                </TextFallback>
              </Moving>
            </div>
            {scene && <Stage queue={queue} scene={scene} />}
            {instead}
            {children}
            <div className="sheets" ref={refs.sheets} />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
            <div className="notices" ref={refs.notices} tabIndex={0} />
            <section className="dock" aria-label={t('dock')}>
              <div className="question">{status}</div>
              <div className="answers" ref={refs.answers} />
            </section>
            {layout === 'sideways' && tabs}
          </main>
        </SeatedContext>
      </PlacesContext>
    </div>
  );
}
