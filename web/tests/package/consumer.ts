// Ways to use the installed package.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { inject } from 'vitest';

export const CONSUMER = inject('consumer');
export const INSTALLED = join(CONSUMER, 'node_modules/suan');

export const library = (await import(
  pathToFileURL(join(INSTALLED, 'index.js')).href
)) as typeof import('suan');

/** No search decides it within a test. */
export const ENDLESS = '2 3 5 7 11 13 17 19 23 29 31 37 = 987654321987';

export function write(name: string, text: string) {
  const path = join(CONSUMER, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** The lines that a program prints. It must end by itself. */
export function node(program: string, ...flags: string[]) {
  const words = [...flags, write('program.js', program)];
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined };
  const output = execFileSync(process.execPath, words, { encoding: 'utf8', timeout: 50_000, env });
  return output.trim().split('\n');
}
