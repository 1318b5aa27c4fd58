// Questions about a hand that take the library more than a plain request.
import type { NumbersVerdict } from 'suan';

import { ask, type Options, QUICK } from '../app/library';
import type { Hand, Solved, Working } from './records';

export function solve(puzzle: Options, signal: AbortSignal): Promise<Solved> {
  return ask<Solved>('numbers', 'solve', { ...puzzle, ...QUICK, detail: true }, signal);
}

/** With the solution that a person is likeliest to find, unless the hand is too large to rate. */
export async function likeliest(puzzle: Options, signal: AbortSignal): Promise<Solved> {
  const solved = await solve(puzzle, signal);
  if (solved.status !== 'solved') return solved;
  const options = { ...puzzle, ...QUICK, detail: true };
  const rated = await ask<Partial<Working>>('numbers', 'rate', options, signal).catch(
    () => undefined,
  );
  const { typeset, steps } = rated ?? {};
  return typeset && steps ? { ...solved, details: [{ typeset, steps }] } : solved;
}

/** A typed answer may start from the cards that were dealt, or go on from those on the table. */
export async function checkTyped(
  puzzle: Options,
  hand: Hand,
  typed: string,
  signal?: AbortSignal,
): Promise<NumbersVerdict> {
  const check = (answer: string): Promise<NumbersVerdict> =>
    ask<NumbersVerdict>('numbers', 'check', { ...puzzle, ...QUICK, detail: true, answer }, signal);
  const alone = await check(typed);
  return alone.reason === 'wrong_numbers' && hand.working ? check(hand.working + typed) : alone;
}
