import { useEffect, useState } from 'preact/hooks';

import { useTask } from '../engine/useTask';
import { useText } from '../text';
import type { Play, Position } from './usePlay';

export interface HintRecord {
  solvable: boolean | null;
  message: string;
  /** Each reveals more than the one before. */
  hints: string[];
}

export interface Hints<H> {
  record?: H;
  /** What to tell the player now. */
  saying?: string;
  /** How many hints are still held back, once one has been asked for. */
  left?: number;
  askForMore: () => void;
}

/** The hints for the present position, revealed one at a time. */
export function useHints<H extends HintRecord>(
  play: Play<Position>,
  fetch: (signal: AbortSignal) => Promise<H>,
): Hints<H> {
  const text = useText();
  const position = play.attempt.moves.join(' ');
  const [asked, setAsked] = useState({ position, times: 0 });
  if (asked.position !== position) setAsked({ position, times: 0 });
  const times = asked.position === position ? asked.times : 0;

  const task = useTask(times > 0 ? `${text.language} ${position}` : undefined, fetch);
  const record = task.value;
  const shown = Math.min(times, record?.hints.length ?? 0);

  // Being told of a dead end costs nothing, and nor does the same hint in another language.
  const [counted, setCounted] = useState<string[]>([]);
  useEffect(() => {
    const hint = `${shown} ${position}`;
    if (shown === 0 || counted.includes(hint)) return;
    setCounted([...counted, hint]);
    play.countHint();
  }, [shown, position]);

  const pending = task.running ? text.thinking : task.error ? text.noHint : undefined;
  return {
    record,
    saying: record ? (record.hints[shown - 1] ?? record.message) : pending,
    left: record && shown > 0 ? record.hints.length - shown : undefined,
    askForMore: () => setAsked({ position, times: times + 1 }),
  };
}
