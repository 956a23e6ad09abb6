// A move that uses another hero's things waits for that hero to agree. Where the same person plays both heroes,
// the one touch does both.
import type { ReactNode } from 'react';
import { SeatedContext, useSeated } from '../../table.ts';
import { withOwnConsent } from './consent-orders.ts';
import type { View } from './legend.ts';

export function AgreeingForOwnHeroes({ children }: { children: ReactNode }): ReactNode {
  const seated = useSeated<View>();
  const play: typeof seated.play = (moves, seat) =>
    seated.play(typeof moves === 'string' ? withOwnConsent(seated, moves, seat) : moves, seat);
  return <SeatedContext value={{ ...seated, play }}>{children}</SeatedContext>;
}
