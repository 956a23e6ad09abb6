import type { ReactNode } from 'react';
import manual from '../../../../docs/legends.md?raw';
import { t } from '../../../games/andor/written-legends/messages/index.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { ToolButton } from '../../parts/page.tsx';
import { Manual } from '../../room/rules.tsx';

const helpDialog = (close: () => void): ReactNode => (
  <Dialog title={t('editor-help-title')} wide onClose={close}>
    <Manual manual={manual} />
  </Dialog>
);

export default function Help(): ReactNode {
  return <ToolButton label={t('editor-help')} path={icon('open-book')} opens={helpDialog} />;
}
