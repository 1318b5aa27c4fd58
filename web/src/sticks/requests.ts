// Questions about an equation that take the library more than a plain request.
import { InputError, type SticksResult } from 'suan';

import { ask, type Options, QUICK } from '../app/library';
import { useTask } from '../app/useTask';
import { present, useText } from '../text';
import type { Scene } from './records';

/** Longer equations are too small to follow. */
export const MOST_DRAWN_SYMBOLS = 60;

/** An equation that is to be drawn, with one solution. */
export async function solve(puzzle: Options, signal: AbortSignal): Promise<SticksResult> {
  const solved = await ask<SticksResult>(
    'sticks',
    'solve',
    { ...puzzle, ...QUICK, limit: 1 },
    signal,
  );
  if (solved.equation.length <= MOST_DRAWN_SYMBOLS) return solved;
  throw new InputError(present.get().tooLong(MOST_DRAWN_SYMBOLS));
}

/** How the puzzle, which is its equation or ID and its rules, becomes another equation. */
export function useScene(puzzle: Options, becomes: string | undefined): Scene | undefined {
  const { language } = useText();
  return useTask(becomes && language + becomes, (signal) =>
    ask<Scene>('sticks', 'scene', { ...puzzle, becomes }, signal),
  ).value;
}
