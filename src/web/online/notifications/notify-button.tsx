import type { ReactNode } from 'react';
import { Button } from '../../parts/button.tsx';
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
      {state === 'off' && <Button onClick={() => attempt(turnOn)}>Notify me</Button>}
      {(state === 'by-page' || state === 'by-push') && <Button onClick={() => attempt(turnOff)}>Stop notifying</Button>}
      <small role="status">{WORDS[state]}</small>
      <Alert>{failure}</Alert>
    </>
  );
}
