// All faults and warnings of a file, each with a way to its place where the editor has one.

import type { ReactNode } from 'react';
import type { Finding, Findings } from '../../../engine/files/findings.ts';
import { words } from '../../../engine/language/words.ts';
import { listOf } from '../../../engine/phrases.ts';
import { say, t } from '../../messages/index.ts';
import { Button } from '../button.tsx';

interface Props extends Findings {
  onShow?: ((finding: Finding) => void) | undefined;
}

export const findingsCounted = ({ faults, warnings }: Findings): string =>
  words(
    listOf([
      ...(faults.length > 0 ? [say('faults', { count: faults.length })] : []),
      ...(warnings.length > 0 ? [say('warnings', { count: warnings.length })] : []),
    ]),
  );

export function FindingList({ faults, warnings, onShow }: Props): ReactNode {
  const findings = [...faults, ...warnings];
  if (findings.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul className="plain-list findings" aria-label={findingsCounted({ faults, warnings })} tabIndex={0}>
      {[...findings.entries()].map(([place, finding]) => (
        <li key={place} className={place < faults.length ? 'alert' : 'alert warning'}>
          {onShow && (finding.line ?? finding.row) !== undefined && (
            <Button onClick={() => onShow(finding)}>{t('show-finding')}</Button>
          )}
          {words(finding.message)}
        </li>
      ))}
    </ul>
  );
}
