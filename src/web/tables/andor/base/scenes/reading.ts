import { type LogEntry, textOf } from '../../../../../engine/match/log.ts';

export const textsOf = (entries: readonly LogEntry[]): string => entries.map(textOf).join(' ');

/** So many characters are read in the time for a roll. */
const READING_SPEED = 22;

/** The time that a scene needs, from a first look to its last word. */
export const timeToRead = (text: string, firstLook: number): number => firstLook + text.length / READING_SPEED;
