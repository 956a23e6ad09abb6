// `npm test` must stay quick on two slow cores. `npm run test:long` runs the same trials at full length.
import { test } from 'vitest';

export const isLong = import.meta.env.MODE === 'long';

export const longTest = test.runIf(isLong);
export const shortOrLong = (short, long) => (isLong ? long : short);
