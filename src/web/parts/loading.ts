import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';

type Result<Value> = { value: Value } | { error: unknown };

async function resultOf<Value>(load: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { value: await load() };
  } catch (error) {
    return { error };
  }
}

/** Loads once, and closes what it loaded when the page is left. A failure goes to the nearest error boundary. */
export function useLoaded<Value>(load: () => Promise<Value>, close?: (value: Value) => void): Value | undefined {
  const [first] = useState({ load, close });
  const [result, setResult] = useState<Result<Value>>();
  // Loading begins in an effect. React may throw a first render away, and a game loaded by it would play on unseen.
  useEffect(() => {
    const loading = resultOf(first.load);
    loading.then(setResult);
    return () => void loading.then((loaded) => 'value' in loaded && first.close?.(loaded.value));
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
