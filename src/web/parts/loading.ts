import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';

/** Loads once, and closes what it loaded when the page is left. A failure goes to the nearest error boundary. */
export function useLoaded<Value>(load: () => Promise<Value>, close?: (value: Value) => void): Value | undefined {
  const [first] = useState({ load, close });
  const [result, setResult] = useState<{ value: Value } | { error: unknown }>();
  // Loading begins in an effect. React may throw a first render away, and a game loaded by it would play on unseen.
  useEffect(() => {
    const loading = Promise.resolve().then(first.load);
    loading.then(
      (value) => setResult({ value }),
      (error) => setResult({ error }),
    );
    return () => void loading.then(first.close, () => undefined);
  }, [first]);
  if (result && 'error' in result) throw result.error;
  return result?.value;
}

/** Runs what a person asked for, and keeps the reason if it fails. Asking again meanwhile does nothing. */
export function useAttempt(): [
  attempt: (act: () => unknown) => Promise<void>,
  failure: string,
  fail: (reason: string) => void,
] {
  const [failure, setFailure] = useState('');
  const running = useRef(false);
  const attempt = async (act: () => unknown): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setFailure('');
    try {
      await act();
    } catch (error) {
      setFailure(messageOf(error));
    }
    running.current = false;
  };
  return [attempt, failure, setFailure];
}
