import { expect } from 'vitest';

/** For what another process brings about in its own time. */
export const soon = (look) => expect.poll(look, { timeout: 40_000, interval: 25 });
