import { useEffect, useState } from 'react';
import { useSeated } from './table.ts';

interface Result {
  /** Its place in the log; −1 for none. */
  place: number;
  /** Somebody has since gone on to something else. */
  isPast: boolean;
  /** It concerns a seat of this device. */
  isMine: boolean;
  /** This device is asked how a turn of its own begins. */
  isMyTurn: boolean;
}

/** One's own result stays until it is put away, or one plays on. That of others goes when they do. */
export function useUntilSeen({ place, isPast, isMine, isMyTurn }: Result): [isShown: boolean, putAway: () => void] {
  const { question } = useSeated();
  const [seen, setSeen] = useState(isPast ? place : -1);
  useEffect(() => (isMyTurn ? () => setSeen(place) : undefined), [question, isMyTurn]);
  return [place >= 0 && place !== seen && (isMine || !isPast), () => setSeen(place)];
}
