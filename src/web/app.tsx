import { Component, type ReactNode } from 'react';
import { messageOf } from '../engine/errors.ts';
import { Lobby } from './lobby/lobby.tsx';
import { Explainer } from './parts/explainer.tsx';
import { onDemand } from './parts/on-demand.tsx';
import { ErrorPage, Waiting } from './parts/page.tsx';
import { type PageProps, useRoute } from './route.ts';

const PAGE_MODULES = {
  new: () => import('./lobby/set-up.tsx'),
  game: () => import('./room/local-room.tsx'),
  learn: () => import('./room/lesson-room.tsx'),
  lab: () => import('./lab/lab-page.tsx'),
  workshop: () => import('./workshop/workshop-page.tsx'),
  edit: () => import('./workshop/edit-page.tsx'),
  shared: () => import('./workshop/shared-page.tsx'),
  print: () => import('./workshop/legend/print-page.tsx'),
  online: () => import('./online/room/online-room.tsx'),
  key: () => import('./online/keys/key-page.tsx'),
  backup: () => import('./storage/backup-page.tsx'),
  replay: () => import('./room/replay/replay-page.tsx'),
};
const PAGES = new Map(
  Object.entries(PAGE_MODULES).map(([name, load]) => [name, onDemand<PageProps>(load, <Waiting />)]),
);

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
  const Page = PAGES.get(name);
  return (
    <ErrorBoundary key={route.join('/')}>
      {Page ? <Page id={id} more={more} /> : <Lobby />}
      <Explainer />
    </ErrorBoundary>
  );
}
