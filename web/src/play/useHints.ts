import { useLayoutEffect } from 'preact/hooks';
import type { NumbersHints, SticksHints } from 'suan';

import { useTask } from '../app/useTask';
import { afterHints, payForHints } from '../progress/games';
import { update } from '../progress/storage';
import { useText } from '../text';
import type { Play, Position } from './usePlay';

type HintRecord = NumbersHints | SticksHints;

export interface Hints<H> {
  record?: H;
  /** What to tell the player now. */
  saying?: string;
  /** How many hints are still held back, once one has been asked for. */
  left?: number;
  /** How many stars the next one costs. */
  cost: number;
}

/** The hints for the present position, revealed one at a time. */
export function useHints<H extends HintRecord>(
  play: Play<Position>,
  fetch: (signal: AbortSignal) => Promise<H>,
): Hints<H> {
  const text = useText();
  const { link, game, path, worth } = play;
  const asked = game.shown ?? 0;
  const task = useTask(
    asked > 0 && path !== undefined ? `${text.language} ${path}` : undefined,
    fetch,
  );
  const record = task.value;
  // Being told of a dead end costs nothing.
  const shown = Math.min(asked, record?.hints.length ?? 0);
  useLayoutEffect(() => {
    if (shown > 0 && path !== undefined) update(payForHints(link, path, shown));
  }, [shown, path]);

  const isFree = shown === record?.hints.length || asked < (game.paid?.[path ?? ''] ?? 0);
  const pending = task.running ? text.thinking : task.error ? text.noHint : undefined;
  return {
    record,
    saying: record ? (record.hints[shown - 1] ?? record.message) : pending,
    left: record && shown > 0 ? record.hints.length - shown : undefined,
    cost: isFree ? 0 : worth - afterHints(worth, 1),
  };
}
