// What a seed deals in the page must be what it deals natively.
import { execFileSync } from 'node:child_process';

import { expect, test } from 'vitest';

import { button, follow, hashOf, open, records, sees } from './browser';

type Dealt = { numbers?: number[]; target?: number; equation?: string };

const GAMES = [
  ['numbers', 'rules', '24'],
  ['numbers', 'rules', 'countdown'],
  ['sticks', 'moves', '1'],
  ['sticks', 'moves', '2'],
  ['sticks', 'moves', '3'],
] as const;

test('a seed deals the same puzzle as the command, in every game and level', async () => {
  const page = await open('#solve');
  let seed = 18446744073709551000n;
  for (const [family, option, variant] of GAMES) {
    for (const level of ['easy', 'medium', 'hard', 'expert']) {
      const flags = [`--${option}`, variant, '--level', level, '--seed', String(++seed)];
      if (level === 'easy' && variant === '3') continue;
      if (level === 'easy' && family === 'sticks') flags.push('--digits', '1');
      const [native] = records<Dealt>(family, 'generate', '--count', '1', ...flags);
      await follow(page, `#${family}&${option}=${variant}&level=${level}&seed=${seed}`);
      await expect.poll(() => hashOf(page), { interval: 20 }).not.toContain('seed');
      const [puzzle, ...options] = hashOf(page).split('&');
      expect(puzzle).toBe(`#${family}=${native?.equation ?? native?.numbers?.join(',')}`);
      if (variant === 'countdown') expect(options).toContain(`target=${native?.target}`);
    }
  }
});

test('the daily puzzle follows the date, and a win starts a streak', async () => {
  const page = await open('#solve');
  await page.clock.setFixedTime(new Date(2027, 0, 6, 12));
  await page.getByRole('link', { name: 'Daily' }).click();
  await sees(page, 'h1', 'Wednesday, January 6');
  await page.locator('.invitation.numbers').click();

  const flags = ['--count', '1', '--seed', '20270106', '--level', 'medium'];
  const [native] = records<Dealt & { solution: string }>('numbers', 'generate', ...flags);
  await page.getByLabel('Or type your answer').fill(native?.solution ?? '');
  expect(await page.locator('.card').allTextContents()).toEqual(native?.numbers?.map(String));
  await button(page, 'Check').click();
  await button(page, 'Daily puzzles').click();
  await sees(page, '.totals', 'Days in a row1Puzzles solved1Stars3');

  await page.clock.setFixedTime(new Date(2027, 0, 8, 12));
  await follow(page, '#daily');
  await sees(page, '.totals', 'Days in a row0');
});

test.each([
  ['numbers', 'a4', 'A4'],
  ['sticks', 'letter', 'letter'],
])('a %s worksheet prints on %s paper, a sheet a page', async (family, paper, size) => {
  const page = await open(`#print=${family}&seed=7&count=8&level=easy&paper=${paper}`);
  await page.getByLabel('Title').fill('Class <3b> & co');
  await expect.poll(() => hashOf(page)).toContain('title=Class%20%3C3b%3E%20%26%20co');
  const sheets = page.locator('.sheets img');
  await sheets.first().waitFor();
  await page.evaluate(() => (window.print = () => (document.title = 'printed')));
  await button(page, 'Print or save as PDF').click();
  expect(await page.title()).toBe('printed');

  const input = await page.pdf({ preferCSSPageSize: true });
  const facts = execFileSync('pdfinfo', ['-'], { input, encoding: 'utf8' });
  expect(facts).toMatch(new RegExp(`Pages: +${await sheets.count()}\\n`));
  expect(facts).toContain(`(${size})`);
  const words = execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' });
  expect(words).toContain('Class <3b> & co');
  expect(words).not.toContain('Make a worksheet');

  const flags = ['--count', '8', '--seed', '7', '--level', 'easy'];
  const key = words.replace(/[ −×÷]/g, (sign) => ({ '−': '-', '×': '*', '÷': '/' })[sign] ?? '');
  for (const { solution } of records<{ solution: string }>(family, 'generate', ...flags)) {
    expect(key).toContain(solution);
  }
});
