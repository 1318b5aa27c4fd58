// The shipped types must say what the engine takes and gives.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

import type { Numbers, Sticks } from 'suan';
import { afterAll, expect, test } from 'vitest';

import { CONSUMER, ENDLESS, library, write } from './consumer';

const engine = new library.Engine();
afterAll(() => engine.close());

/** A value for each option of some verbs: the compiler refuses this file if one is left out. */
type Every<Options> = Required<Omit<NonNullable<Options>, 'signal'>>;

const COMMON = { timeLimit: 20, memoryLimit: 100, lang: 'zh', detail: true } as const;
const CHECKING = { strict: true, requireTags: true };
const DEALING = {
  count: 2,
  seed: 2n ** 60n,
  generator: 1,
  level: 'easy:1,hard:1',
  difficulty: [0.2, 0.6],
  oneSolution: true,
  unsolvable: 1,
  split: 'test',
  shard: '0/2',
} as const;

const HAND = {
  ...COMMON,
  rules: 'make10',
  target: 25n,
  use: 'any',
  values: 'integer',
  ops: '+-*/r',
  fixedOrder: true,
  noBrackets: true,
  faces: 10,
  closest: true,
} as const;
const NUMBERS = {
  solve: { ...HAND, all: true, limit: 1 } satisfies Every<Parameters<Numbers['solve']>[1]>,
  check: { ...HAND, ...CHECKING } satisfies Every<Parameters<Numbers['check']>[2]>,
  hint: { ...HAND, steps: '4*4', noWinning: true } satisfies Every<Parameters<Numbers['hint']>[1]>,
  rate: { ...HAND, generator: 1 } satisfies Every<Parameters<Numbers['rate']>[1]>,
  draw: { ...HAND, solution: true } satisfies Every<Parameters<Numbers['draw']>[1]>,
  generate: {
    ...HAND,
    ...DEALING,
    exclude: ['3 3 8 8'],
    size: [3, 4],
    deck: [1, 2, 3, 4, 6],
    range: '1..9',
    large: 1,
    targets: [10, 20],
    needsFractions: true,
    noTrivial: true,
    shuffle: true,
    splitBy: 'hand',
  } satisfies Every<Parameters<Numbers['generate']>[0]>,
};

const EQUATION = {
  ...COMMON,
  rules: 'digits',
  moves: [1, 2],
  add: 1,
  remove: 1,
  ops: '*/',
  leadingZeros: true,
  upsideDown: true,
  chains: true,
  font: 'no-tails',
} as const;
const STICKS = {
  solve: { ...EQUATION, all: true, limit: 0 } satisfies Every<Parameters<Sticks['solve']>[1]>,
  check: { ...EQUATION, ...CHECKING } satisfies Every<Parameters<Sticks['check']>[2]>,
  hint: { ...EQUATION, steps: ['1.upright -> 0.b'], noWinning: true } satisfies Every<
    Parameters<Sticks['hint']>[1]
  >,
  rate: { ...EQUATION, generator: 1 } satisfies Every<Parameters<Sticks['rate']>[1]>,
  draw: {
    ...EQUATION,
    solution: true,
    answer: '8-4=4',
    animate: true,
    labels: true,
    places: true,
  } satisfies Every<Parameters<Sticks['draw']>[1]>,
  generate: {
    ...EQUATION,
    ...DEALING,
    exclude: '6+4=4',
    shape: 'a+b=c',
    signs: '+',
    digits: 1,
  } satisfies Every<Parameters<Sticks['generate']>[0]>,
};

const HURRIED = { timeLimit: 0.02 };
const ENDLESS_EQUATION = { puzzle: '1234*5678=91011213', moves: 6, rules: 'free', ...HURRIED };
const FAMILIES = [
  {
    family: 'numbers',
    verbs: NUMBERS,
    usual: { puzzle: '4 4 6 8', answer: '4*4=16; 16+6=23' },
    unusual: [
      { puzzle: '1 1 1 1', closest: true, answer: 'no solution' },
      { puzzle: '3 3 8 8', answer: '8/(3-8/3)' },
      { puzzle: '3 3 8 8 = 25', rules: 'countdown', answer: '3*8' },
      { puzzle: ENDLESS, answer: 'no solution', ...HURRIED },
    ],
  },
  {
    family: 'sticks',
    verbs: STICKS,
    usual: { puzzle: '6+4=4', answer: '8-4=4' },
    unusual: [
      { puzzle: '1=88', answer: '?' },
      { puzzle: '6+1=8', moves: 2, upsideDown: true, answer: '6+1=8' },
      { ...ENDLESS_EQUATION, answer: 'no solution' },
    ],
  },
] as const;

/** Tries each option alone, and puzzles with rare outcomes. Gives a typed line for each record. */
async function realRecords() {
  const lines = [];
  for (const { family, verbs, usual, unusual } of FAMILIES) {
    for (const [verb, options] of Object.entries<object>(verbs)) {
      const given = ({ answer, ...puzzle }: { answer: string }) =>
        verb === 'generate' ? { seed: 1 } : verb === 'check' ? { ...puzzle, answer } : puzzle;
      const requests = [
        ...Object.entries(options).map((option) => ({
          ...given(usual),
          ...Object.fromEntries<unknown>([option]),
        })),
        ...unusual.map(given),
      ];
      for (const request of requests) {
        const all = { family, detail: true, ...request };
        for (const record of await engine.call(verb, all)) {
          const type = `One<Awaited<ReturnType<Engine['${family}']['${verb}']>>>`;
          lines.push(`(${JSON.stringify(record)}) satisfies ${type};`);
        }
      }
    }
  }
  return lines;
}

const PROGRAM = `
import { Engine, InputError, type Level, type NumbersResult, type Status } from 'suan';

const { numbers, sticks } = new Engine({ worker: false });
const result: NumbersResult = await numbers.solve([3n, '8/3', 8], { target: 24, timeLimit: 1 });
const status: Status = result.status;
const levels: Level[] = (await sticks.generate({ moves: [1, 2] })).map(({ level }) => level);
const error: Error = new InputError('bad');
// @ts-expect-error: there is no such game.
await numbers.solve([4, 6], { rules: 'chess' });
// @ts-expect-error: the option is the other family's.
await sticks.solve('6+4=4', { target: 24 });
// @ts-expect-error: it may be undecided.
const correct: boolean = (await numbers.check([4, 6], '4*6')).correct;

type One<T> = T extends (infer Item)[] ? Item : T;
`;

// A literal that has a field which its type lacks is an error too.
test('a program and real records fit the types, and the engine takes every typed option', async () => {
  const lines = await realRecords();
  expect(lines.length).toBeGreaterThan(200);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'node16',
    target: 'es2022',
    types: [],
  };
  write('typed/main.ts', PROGRAM + lines.join('\n'));
  write('typed/tsconfig.json', JSON.stringify({ compilerOptions }));
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const words = [tsc, '--project', 'typed', '--skipDefaultLibCheck'];
  const { status, stdout } = spawnSync(process.execPath, words, {
    cwd: CONSUMER,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
