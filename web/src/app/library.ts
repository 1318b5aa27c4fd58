// The library as the page uses it: in the reader's language, and within the page's limits.
import { Engine, InputError, type Level } from 'suan';

import { present } from '../text';

export type FamilyName = 'numbers' | 'sticks';

/** Options are named like the flags of the command, as they are in links. */
export type Options = Record<string, string | number | boolean | undefined>;

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const satisfies Level[];

/** For the searches behind a game, which nobody should have to wait for. */
export const QUICK = { 'time-limit': 5, 'memory-limit': 256 };
/** For searches that the user can stop. Phones end a page that takes much more memory. */
export const PATIENT = { 'time-limit': 600, 'memory-limit': 768 };

/** The version of the generator for new deals. A seed that names none deals by version 1. */
export const GENERATOR = '2';

const engine = new Engine();
/** It has a worker of its own, so that typing never waits for a long search. */
const typingEngine = new Engine();

export function askAll<T>(
  family: FamilyName,
  verb: string,
  options: Options,
  signal?: AbortSignal,
): Promise<T[]> {
  return engine.call<T>(verb, { lang: present.get().language, ...options, family, signal });
}

export async function ask<T>(...request: Parameters<typeof askAll>): Promise<T> {
  const [record] = await askAll<T>(...request);
  if (record === undefined) throw new Error('the engine gave no record');
  return record;
}

/** Whether the library takes the text for a hand or for an equation. */
export async function familyOf(puzzle: string): Promise<FamilyName> {
  try {
    const [record] = await typingEngine.call<{ family: FamilyName }>('family', { puzzle });
    return record?.family ?? 'numbers';
  } catch (error) {
    if (error instanceof InputError) return 'numbers';
    throw error;
  }
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
