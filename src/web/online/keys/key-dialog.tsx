import '../online.css';
import type { ReactNode } from 'react';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { download } from '../../parts/forms/fields.tsx';
import { href } from '../../route.ts';
import { useStore } from '../../store.ts';
import { addressOf, Link, QrCode } from '../link.tsx';
import { changeKeys, keys, playerKey } from './key.ts';

const markSaved = (): void => changeKeys({ isSaved: true });

export function KeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const { former, isSaved } = useStore(keys);
  const address = addressOf(href('key', playerKey()));
  function saveFile(): void {
    download('meadhall-key.txt', `Open this link to get your Meadhall seats back:\n${address}\n`, 'text/plain');
    markSaved();
  }
  return (
    <Dialog title="Your key" onClose={onClose}>
      <div className="column key">
        <p>
          This link holds all your seats on this server, now and later. Open or scan it on another device to play there
          too. <b>Keep a copy</b>, since a browser may clear its storage, and show it to nobody.
        </p>
        <QrCode address={address} />
        <Link label="Link with your key" address={address} onCopied={markSaved} />
        <div className="row">
          <Button className="primary" onClick={saveFile}>
            Save as a file
          </Button>
          {isSaved ? <small role="status">Saved.</small> : <Button onClick={markSaved}>I have a copy</Button>}
        </div>
        {former.map((key, index) => (
          <a key={key} className="button" href={href('key', key)}>
            Go back to an earlier key{former.length > 1 && ` (${index + 1})`}
          </a>
        ))}
      </div>
    </Dialog>
  );
}
