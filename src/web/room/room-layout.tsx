// The frame of every table. It fills the window and never scrolls. `room-layout.css` has its three layouts.
import './room-layout.css';
import './room.css';
import { type ComponentProps, type ReactNode, useMemo, useState } from 'react';
import { t } from '../messages/index.ts';
import { useWide } from '../parts/screen.ts';
import { Moving } from '../tables/motion.tsx';
import { type PlaceId, type Places, PlacesContext } from '../tables/places.tsx';
import { type Seated, SeatedContext, type TableModule } from '../tables/table.ts';
import { TextFallback } from './text-fallback.tsx';

/** The open sheet, and whether it lies over the board. */
export function useSheet(first = 'log'): Omit<Places, 'nodes'> & { covers: boolean } {
  const wide = useWide();
  const [beside, setBeside] = useState(first);
  const [over, setOver] = useState<string>();
  if (wide) return { sheet: beside, covers: false, openSheet: (id) => id && setBeside(id) };
  return { sheet: over, covers: over !== undefined, openSheet: setOver };
}

/** `ref` and `onPointerDown` are for the room as a whole. */
interface Props extends Pick<ComponentProps<'div'>, 'ref' | 'onPointerDown'> {
  table: TableModule;
  seated: Seated;
  position: number;
  sheets: ReturnType<typeof useSheet>;
  header: ReactNode;
  /** The top of the dock. */
  status: ReactNode;
  /** Notices, sheets and answers of the room's own. */
  children: ReactNode;
}

export function RoomLayout({ table, seated, position, sheets, header, status, children, ...room }: Props): ReactNode {
  const { game, Table } = table;
  const { sheet, openSheet, covers } = sheets;
  const [nodes, setNodes] = useState<Places['nodes']>({});
  const refs = useMemo(() => {
    const keep = (id: PlaceId) => (node: HTMLElement | null) => setNodes((known) => ({ ...known, [id]: node }));
    return { answers: keep('answers'), notices: keep('notices'), tabs: keep('tabs'), sheets: keep('sheets') };
  }, []);
  return (
    <div className={`room ${game.id}`} {...room}>
      {header}
      <main onKeyDown={({ key }) => key === 'Escape' && openSheet(undefined)}>
        <PlacesContext value={{ nodes, sheet, openSheet }}>
          <SeatedContext value={seated}>
            <div className="table" inert={covers}>
              <Moving position={position} viewer={seated.view.seat}>
                <TextFallback seated={seated}>
                  <Table />
                </TextFallback>
              </Moving>
            </div>
            {children}
          </SeatedContext>
        </PlacesContext>
        <nav className="tab-bar" aria-label={t('sheets')} ref={refs.tabs} />
        <div className="sheets" ref={refs.sheets} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
        <div className="notices" ref={refs.notices} tabIndex={0} />
        <section className="dock" aria-label={t('dock')}>
          {status}
          <div className="answers" ref={refs.answers} />
        </section>
      </main>
    </div>
  );
}
