import { useLayoutEffect, useState } from 'preact/hooks';

export interface Task<T> {
  value?: T;
  error?: unknown;
  running: boolean;
  stopped: boolean;
  stop: () => void;
}

interface Run<T> {
  key: string;
  controller: AbortController;
  outcome?: { value?: T; error?: unknown; stopped?: true };
}

/** Runs `work` whenever `key` changes, and cancels the run before. With no key, nothing runs. */
export function useTask<T>(
  key: string | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Task<T> {
  const [latest, setLatest] = useState<Run<T>>();

  useLayoutEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const end = (outcome: Run<T>['outcome']): void => {
      if (!controller.signal.aborted) setLatest({ key, controller, outcome });
    };
    setLatest({ key, controller });
    work(controller.signal).then(
      (value) => end({ value }),
      (error: unknown) => end({ error }),
    );
    return () => controller.abort();
  }, [key]);

  const run = latest?.key === key ? latest : undefined;
  return {
    stopped: false,
    ...run?.outcome,
    running: key !== undefined && !run?.outcome,
    stop() {
      if (!run || run.outcome) return;
      run.controller.abort();
      setLatest({ ...run, outcome: { stopped: true } });
    },
  };
}
