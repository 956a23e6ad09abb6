import { type ReactNode, useState } from 'react';
import manual from '../../../../docs/legends.md?raw';
import { Dialog } from '../../parts/dialog.tsx';
import { ToolButton } from '../../parts/page.tsx';
import { Manual } from '../../room/rules.tsx';

export default function Help(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ToolButton label="Help" path={icon('open-book')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Writing a legend" wide onClose={() => setOpen(false)}>
          <Manual manual={manual} />
        </Dialog>
      )}
    </>
  );
}
