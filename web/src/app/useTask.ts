import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from 'suan';

import { useText } from '../text';

export interface Task<T> {
  value?: T;
  error?: unknown;
  running: boolean;
  stopped: boolean;
  stop: () => void;
  restart: () => void;
}

type Outcome<T> = Partial<Pick<Task<T>, 'value' | 'error' | 'stopped'>>;

/** Runs `work` whenever `key` changes, and cancels the run before. With no key, nothing runs. */
export function useTask<T>(
  key: string | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Task<T> {
  const [restarts, setRestarts] = useState(0);
  // An outcome belongs to its run, so a key that comes back never finds an old one.
  const run = useMemo(() => new AbortController(), [key, restarts]);
  const [ended, setEnded] = useState<{ run: AbortController; outcome: Outcome<T> }>();
  const outcome = ended?.run === run ? ended.outcome : undefined;
  const restart = (): void => setRestarts(restarts + 1);

  function end(result: Outcome<T>): void {
    if (!run.signal.aborted) setEnded({ run, outcome: result });
  }

  useLayoutEffect(() => {
    if (key === undefined) return;
    work(run.signal).then(
      (value) => end({ value }),
      (error: unknown) => end({ error }),
    );
    return () => run.abort();
  }, [run]);

  // The library words a refusal, so another language needs another request.
  useLayoutEffect(() => {
    if (outcome?.error instanceof InputError) restart();
  }, [useText()]);

  return {
    stopped: false,
    ...outcome,
    running: key !== undefined && !outcome,
    restart,
    stop() {
      if (!outcome) end({ stopped: true });
      run.abort();
    },
  };
}
