import { createHash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(24).toString('base64url');
export const newMatchId = (): string => randomBytes(12).toString('hex');

/** Only this is stored. A token is too long to guess, so it needs no salt. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
