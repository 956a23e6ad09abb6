import { Component, lazy, type ReactNode, Suspense } from 'react';
import { messageOf } from '../engine/errors.ts';
import { Lobby } from './lobby/lobby.tsx';
import { Explainer } from './parts/explainer.tsx';
import { ErrorPage, Waiting } from './parts/page.tsx';
import { useRoute } from './route.ts';

const PAGES = {
  new: lazy(() => import('./lobby/set-up.tsx')),
  game: lazy(() => import('./room/local-room.tsx')),
  learn: lazy(() => import('./room/lesson-room.tsx')),
  lab: lazy(() => import('./lab/lab-page.tsx')),
  workshop: lazy(() => import('./workshop/workshop-page.tsx')),
  edit: lazy(() => import('./workshop/edit-page.tsx')),
  shared: lazy(() => import('./workshop/shared-page.tsx')),
  print: lazy(() => import('./workshop/legend/print-page.tsx')),
  online: lazy(() => import('./online/room/online-room.tsx')),
  key: lazy(() => import('./online/keys/key-page.tsx')),
  backup: lazy(() => import('./storage/backup-page.tsx')),
  replay: lazy(() => import('./room/replay/replay-page.tsx')),
};

class ErrorBoundary extends Component<{ children: ReactNode }, { errorMessage?: string }> {
  override state: { errorMessage?: string } = {};

  static getDerivedStateFromError = (error: unknown): { errorMessage: string } => ({ errorMessage: messageOf(error) });

  override render(): ReactNode {
    return this.state.errorMessage ? <ErrorPage message={this.state.errorMessage} /> : this.props.children;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  const [name = '', id = '', ...more] = route;
  const Page = Object.hasOwn(PAGES, name) ? PAGES[name as keyof typeof PAGES] : undefined;
  return (
    <ErrorBoundary key={route.join('/')}>
      <Suspense fallback={<Waiting />}>{Page ? <Page id={id} more={more} /> : <Lobby />}</Suspense>
      <Explainer />
    </ErrorBoundary>
  );
}
