// The buttons of the room's bar. On a narrow screen the menu has those that play does not need.

import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { CardsButton } from '../parts/cards.tsx';
import { SettingsButton, ToolButton } from '../parts/page.tsx';
import { useLayout } from '../parts/screen.ts';
import type { Session, Snapshot } from '../session/session.ts';
import type { Scene } from '../stage/scene.ts';
import type { TableModule } from '../tables/table.ts';
import { Menu } from './menu.tsx';
import { RulesButton } from './rules.tsx';

interface Props {
  table: TableModule;
  session: Session;
  snapshot: Snapshot;
  isBusy: boolean;
  /** Absent while this device is not asked. */
  onHint: (() => void) | undefined;
  lastScenes: readonly Scene[];
  /** Further entries of the menu. */
  children: ReactNode;
}

export function Tools({ table, isBusy, onHint, ...menu }: Props): ReactNode {
  const { session, snapshot } = menu;
  const isNarrow = useLayout() === 'upright';
  const books = (
    <>
      <CardsButton game={session.game} view={snapshot.view} />
      <RulesButton table={table} />
    </>
  );
  const folded = (
    <>
      {books}
      <SettingsButton />
    </>
  );
  return (
    <>
      <ToolButton
        label={t('undo')}
        path={icon('anticlockwise-rotation')}
        disabled={!snapshot.canUndo || isBusy}
        onClick={() => session.undo()}
      />
      <ToolButton label={t('hint')} path={icon('light-bulb')} disabled={!onHint} onClick={onHint} />
      {!isNarrow && books}
      <Menu {...menu} tools={isNarrow && folded} />
    </>
  );
}
