// All faults and warnings of a file, each with a way to its place where the editor has one.
import type { ReactNode } from 'react';
import type { Finding, Findings } from '../../../engine/files/findings.ts';
import { count, listed } from '../../../engine/words.ts';
import { Button } from '../button.tsx';

interface Props extends Findings {
  onShow?: ((finding: Finding) => void) | undefined;
}

export const findingsCounted = ({ faults, warnings }: Findings): string =>
  listed([
    ...(faults.length > 0 ? [count(faults.length, 'fault')] : []),
    ...(warnings.length > 0 ? [count(warnings.length, 'warning')] : []),
  ]);

export function FindingList({ faults, warnings, onShow }: Props): ReactNode {
  const findings = [...faults, ...warnings];
  if (findings.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul className="plain-list findings" aria-label={findingsCounted({ faults, warnings })} tabIndex={0}>
      {[...findings.entries()].map(([place, finding]) => (
        <li key={place} className={place < faults.length ? 'alert' : 'alert warning'}>
          {onShow && (finding.line ?? finding.row) !== undefined && (
            <Button onClick={() => onShow(finding)}>Show</Button>
          )}
          {finding.message}
        </li>
      ))}
    </ul>
  );
}
