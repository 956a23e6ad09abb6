import type { ReactNode } from 'react';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { useStore } from '../../store.ts';
import { type Notifying, notifying, turnOff, turnOn } from './subscription.ts';

const WORDS: Record<Notifying, string> = {
  impossible: 'Notifications need HTTPS, and on an iPhone the page on the home screen.',
  blocked: 'This browser blocks notifications from here. Its site settings can allow them.',
  off: '',
  'by-page': 'You are told of your turn while a table is open. Web Push is not to be had here.',
  'by-push': 'You are told of your turn, also when the page is closed.',
};

export function NotifyButton(): ReactNode {
  const state = useStore(notifying);
  const [attempt, failure] = useAttempt();
  return (
    <>
      {state === 'off' && (
        <button type="button" onClick={() => attempt(turnOn)}>
          Notify me
        </button>
      )}
      {(state === 'by-page' || state === 'by-push') && (
        <button type="button" onClick={() => attempt(turnOff)}>
          Stop notifying
        </button>
      )}
      <small role="status">{WORDS[state]}</small>
      <Alert>{failure}</Alert>
    </>
  );
}
