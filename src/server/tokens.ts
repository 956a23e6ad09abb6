import { hash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(24).toString('base64url');
export const newMatchId = (): string => randomBytes(12).toString('hex');

/** A key is a token that its holder has made, for all their matches. No token of the server's is so long. */
export const isKey = (token: string | undefined): token is string => /^key_[\w-]{32,200}$/.test(token ?? '');

/** Only this is stored. A token is too long to guess, so it needs no salt. */
export const hashOf = (token: string): string => hash('sha256', token, 'base64url');
