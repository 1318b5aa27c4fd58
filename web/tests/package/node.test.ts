import { execFileSync } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { afterAll, describe, expect, test } from 'vitest';

import { records, suan } from '../browser';
import { ENDLESS, INSTALLED, library, node, write } from './consumer';

const { Engine, InputError, UndecidedError } = library;
const read = (name: string) => readFileSync(join(INSTALLED, name), 'utf8');

/** The command's records, also where its exit code says no. */
function native(words: string, ...more: string[]) {
  try {
    return records(...words.split(' '), ...more);
  } catch (error) {
    return [JSON.parse((error as { stdout: string }).stdout) as unknown];
  }
}

test('the package has the version of the command, a licence, few names and no dependency', () => {
  const manifest = JSON.parse(read('package.json')) as { version: string };
  expect(suan('--version').split(/\s/)).toContain(manifest.version);
  expect(Object.keys(manifest).join()).not.toMatch(/dependencies|scripts/i);
  expect(read('LICENSE')).toContain('MIT');
  const names = Object.keys(library).sort();
  expect(names).toEqual(['Engine', 'EngineError', 'InputError', 'UndecidedError']);
});

test('the examples of the README print what their comments say', () => {
  const examples = [...read('README.md').matchAll(/```js\n(.*?)```/gs)];
  expect(examples).toHaveLength(3);
  for (const [, example = ''] of examples) {
    expect(node(example)).toEqual([...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line));
  }
});

describe.each([true, false])('with worker: %s', (worker) => {
  const engine = new Engine({ worker });
  const { numbers, sticks } = engine;
  afterAll(() => engine.close());

  test('it solves, checks, hints, rates, deals and draws as the command does', async () => {
    const seed = 2n ** 64n - 1n;
    const calls = {
      'numbers solve 3,3,8,8 --all --detail': numbers.solve([3, 3, 8, 8], {
        all: true,
        detail: true,
      }),
      'numbers solve 1,1,1,1': numbers.solve('1 1 1 1'),
      'numbers check 3,3,8,8 --answer 8*3 --lang zh': numbers.check('3 3 8 8', '8*3', {
        lang: 'zh',
      }),
      'numbers hint 3,3,8,8 --steps 8/3': numbers.hint('3 3 8 8', { steps: ['8/3'] }),
      'numbers rate 4,4,6,8': numbers.rate([4, 4, 6, 8]),
      [`numbers generate --count 3 --seed ${seed}`]: numbers.generate({ count: 3, seed }),
      'sticks solve 6+4=4 --leading-zeros': sticks.solve('6+4=4', { leadingZeros: true }),
      'sticks check 6+4=4 --answer 8-4=4': sticks.check('6+4=4', '8-4=4'),
      'sticks hint 6+4=4': sticks.hint('6+4=4'),
      'sticks rate 6+4=4': sticks.rate('6+4=4'),
      'sticks generate --moves 1..2 --seed 7': sticks.generate({ moves: [1, 2], seed: 7 }),
      'sticks largest 508': engine.call('largest', { family: 'sticks', puzzle: '508' }),
    };
    for (const [words, call] of Object.entries(calls)) {
      expect([await call].flat(), words).toEqual(native(words));
    }
    expect((await numbers.draw([4, 6])).svg).toBe(suan('numbers', 'draw', '4,6'));
    expect((await sticks.draw('6+4=4')).svg).toBe(suan('sticks', 'draw', '6+4=4'));
  });

  test('a deal with no seed has a new one', async () => {
    const deals = await Promise.all([1, 2, 3].map(() => numbers.generate()));
    expect(new Set(deals.map(([deal]) => deal?.seed)).size).toBe(3);
  });

  test('bad input is an InputError that names the cause', async () => {
    const calls = {
      "'x' is not a number": () => numbers.solve('3 x 8'),
      "no option '--time-limt'": () => engine.call('solve', { puzzle: '4 6', timeLimt: 1 }),
      "no verb 'slove'": () => engine.call('slove', { puzzle: '4 6' }),
      'may have been rounded': () => numbers.solve([2 ** 53, 1]),
      'NaN is not a finite number': () => numbers.solve([4, 6], { target: NaN }),
      'only 1 puzzle exists': () => numbers.generate({ count: 2, size: 2, range: [4, 6] }),
      "use call('solve')": () => numbers.solve([4, 6], { targets: '1..2' } as object),
    };
    for (const [cause, call] of Object.entries(calls)) {
      await expect(call()).rejects.toThrow(InputError);
      await expect(call()).rejects.toThrow(cause);
    }
  });

  test('a large integer is never rounded', async () => {
    const odd = 2n ** 53n + 1n;
    const near = await numbers.solve([odd, 1], { target: `${odd + 2n}`, closest: true });
    expect(near).toMatchObject({ status: 'unsolvable', numbers: [`${odd}`, 1] });
    expect(near.closest?.value).toBe(`${odd + 1n}`);
    const rows = `{"nums":[4,6],"keys":[-${odd},7,0.12345678901234566],"text":"\\":${odd}"}\n{"nums":"x"}`;
    expect(await engine.call('solve', { family: 'numbers', rows })).toMatchObject([
      { status: 'solved', keys: [`-${odd}`, 7, 0.12345678901234566], text: `":${odd}` },
      { status: 'error', line: 2 },
    ]);
  });

  test('a search that is cut short is undecided', async () => {
    const limit = { timeLimit: 0.05 };
    expect(await numbers.solve(ENDLESS, limit)).toMatchObject({ status: 'undecided' });
    expect(await numbers.hint(ENDLESS, limit)).toMatchObject({ solvable: null });
    expect(await numbers.check(ENDLESS, 'no solution', limit)).toMatchObject({ correct: null });
    const drawing = numbers.draw(ENDLESS, { ...limit, solution: true });
    await expect(drawing).rejects.toThrow(UndecidedError);
  });

  test('deep brackets fit the stack', async () => {
    for (const depth of [50, 100, 200, 500, 1000, 20_000]) {
      const answer = `${'('.repeat(depth)}4*6${')'.repeat(depth)}`;
      const expected = native('numbers check 4,6 --answer', `<answer>${answer}</answer>`);
      expect([await numbers.check([4, 6], `<answer>${answer}</answer>`)]).toEqual(expected);
    }
  });

  test('a call that is cancelled before it begins never runs', async () => {
    const fresh = new Engine({ worker });
    const stop = new AbortController();
    const options = { signal: stop.signal, timeLimit: 600 };
    const call = fresh.numbers.solve(ENDLESS, options);
    stop.abort();
    await expect(call).rejects.toBe(stop.signal.reason);
    await expect(fresh.numbers.solve(ENDLESS, options)).rejects.toBe(stop.signal.reason);
    expect((await fresh.numbers.solve([4, 6])).status).toBe('solved');
    fresh.close();
  });

  const program = (first: string) => `
    import { Engine } from 'suan';
    const { numbers } = new Engine({ worker: ${String(worker)} });
    console.log(await ${first}.then(({ status }) => status, ({ name }) => name));
    console.log((await numbers.solve([3, 3, 8, 8])).status);`;

  test('the call after a trap works', () => {
    // The clock traps in the middle of the first search of the process.
    const trap = write(
      'trap.cjs',
      `const { threadId } = require('node:worker_threads');
      const now = performance.now.bind(performance);
      let readings = 0;
      const value = () => {
        const isEngine = new Error().stack.includes('wasm');
        if (isEngine && threadId < 2 && ++readings === 3) throw new WebAssembly.RuntimeError('trap');
        return now();
      };
      Object.defineProperty(performance, 'now', { value });`,
    );
    const lines = node(program(`numbers.solve('${ENDLESS}')`), '--require', trap);
    expect(lines).toEqual(['EngineError', 'solved']);
  });

  test('the call after the memory runs out works', () => {
    const thirtyTwoMegabytes = '--wasm-max-mem-pages=512';
    const hungry = `numbers.solve('2 3 5 7 11 13 17 19 23 29 = 987654323', { timeLimit: 600 })`;
    expect(node(program(hungry), thirtyTwoMegabytes)).toEqual(['undecided', 'solved']);
  });
});

test('a signal stops a search, and the calls behind it go on', async () => {
  const engine = new Engine();
  const stop = new AbortController();
  await engine.numbers.solve([4, 6], { signal: stop.signal });
  expect(getEventListeners(stop.signal, 'abort')).toEqual([]);
  const search = engine.numbers.solve(ENDLESS, { signal: stop.signal, timeLimit: 600 });
  const next = engine.sticks.solve('6+4=4');
  await setTimeout(50);
  stop.abort();
  await expect(search).rejects.toBe(stop.signal.reason);
  expect((await next).count).toBe(2);
  engine.close();
});

test('closing aborts every call, and a later call starts again', async () => {
  const engine = new Engine();
  await engine.numbers.solve([4, 6]);
  const calls = [engine.numbers.solve(ENDLESS, { timeLimit: 600 }), engine.numbers.solve([4, 6])];
  engine.close();
  const aborted = { status: 'rejected', reason: { name: 'AbortError' } };
  expect(await Promise.allSettled(calls)).toMatchObject([aborted, aborted]);
  expect((await engine.numbers.solve([4, 6])).status).toBe('solved');
  engine.close();
});

test('the signature script prints the bytes that the command does', () => {
  const script = fileURLToPath(
    new URL('../../../tests/platforms/signature/main.mjs', import.meta.url),
  );
  const deal = (family: string) => JSON.stringify({ family, verb: 'generate', count: 3, seed: 7 });
  const input = `${deal('numbers')}\n\n${deal('sticks')}\n`;
  const flags = ['--count', '3', '--seed', '7', '--format', 'jsonl'];
  expect(execFileSync(process.execPath, [script, INSTALLED], { input, encoding: 'utf8' })).toBe(
    suan('numbers', 'generate', ...flags) + suan('sticks', 'generate', ...flags),
  );
});
