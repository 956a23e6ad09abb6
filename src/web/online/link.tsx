// An address to pass on: to copy, to share, or to scan.

import { type ReactNode, useState } from 'react';
import { encode } from 'uqr';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';

export const addressOf = (route: string): string => new URL(route, location.href).href;

interface Props {
  label: string;
  address: string;
  onCopied?(): void;
}

export function Link({ label, address, onCopied }: Props): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const [field, setField] = useState<HTMLInputElement | null>(null);
  async function copy(): Promise<void> {
    field?.select();
    // Without HTTPS there is only the old way.
    const copyOldWay = (): boolean => document.execCommand('copy');
    const isDone = await (navigator.clipboard?.writeText(address).then(() => true, copyOldWay) ?? copyOldWay());
    setCopied(isDone);
    if (isDone) onCopied?.();
  }
  return (
    <span className="row link">
      <input
        readOnly
        ref={setField}
        aria-label={label}
        value={address}
        onFocus={({ target }) => target.select()}
        onCopy={onCopied}
      />
      <Button onClick={copy}>{isCopied ? t('copied') : t('copy')}</Button>
    </span>
  );
}

export function QrCode({ address }: { address: string }): ReactNode {
  const { data, size } = encode(address, { border: 4 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('qr-code')}>
      <path d={squares.join('')} />
    </svg>
  );
}
