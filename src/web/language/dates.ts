import { t } from '../messages/index.ts';

/** A date with its time of day, from milliseconds. */
export const dateAndTime = (time: number): string => t('date-and-time', { time });
export const dateOnly = (time: number): string => t('date', { time });
