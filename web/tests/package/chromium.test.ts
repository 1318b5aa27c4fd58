import { join } from 'node:path';

import { build } from 'vite';
import { expect, test } from 'vitest';

import { open } from '../browser';
import { serve } from '../host';
import { CONSUMER, ENDLESS, write } from './consumer';

/** Cancels a search, then solves in the engine's worker, in place, and inside another worker. */
function writeSite(folder: string, specifier: string) {
  const solving = `
    import { Engine } from '${specifier}';
    const engine = new Engine();
    const solve = async ({ numbers }) => (await numbers.solve([3, 3, 8, 8])).solutions[0];
    const results = () => Promise.all([solve(engine), solve(new Engine({ worker: false }))]);`;
  write(`${folder}/inner.js`, `${solving} results().then((both) => postMessage(both));`);
  write(
    `${folder}/main.js`,
    `${solving}
    const inner = new Worker(new URL('./inner.js', import.meta.url), { type: 'module' });
    const fromInner = new Promise((resolve) => (inner.onmessage = ({ data }) => resolve(data)));
    const options = { signal: AbortSignal.timeout(500), timeLimit: 600 };
    const stopped = engine.numbers.solve('${ENDLESS}', options).catch(({ name }) => name);
    window.outcome = Promise.all([stopped, results(), fromInner]);`,
  );
  write(
    `${folder}/index.html`,
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
  );
}

async function expectToWork(folder: string, path: string) {
  const { address } = await serve(folder);
  const page = await open('#more', { offline: false });
  await page.goto(address + path);
  const both = ['8/(3-8/3)', '8/(3-8/3)'];
  expect(await page.evaluate('outcome')).toEqual(['TimeoutError', both, both]);
}

test('the package works from a static server, with no bundler', async () => {
  writeSite('plain', '../node_modules/suan/index.js');
  await expectToWork(CONSUMER, 'plain/index.html');
});

test('the package works through Vite, with no settings of its own', async () => {
  writeSite('bundled', 'suan');
  const root = join(CONSUMER, 'bundled');
  await build({ root, base: './', configFile: false, logLevel: 'error' });
  await expectToWork(join(root, 'dist'), '');
});
