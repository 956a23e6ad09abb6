import type { ReactNode } from 'react';
import manual from '../../../../docs/legends.md?raw';
import { Dialog } from '../../parts/dialog.tsx';
import { ToolButton } from '../../parts/page.tsx';
import { Manual } from '../../room/rules.tsx';

const helpDialog = (close: () => void): ReactNode => (
  <Dialog title="Writing a legend" wide onClose={close}>
    <Manual manual={manual} />
  </Dialog>
);

export default function Help(): ReactNode {
  return <ToolButton label="Help" path={icon('open-book')} opens={helpDialog} />;
}
